"""Dealing damage and fighting."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    MOST_TARGETS,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import Changed, TimedPredicates, all_changed
from hydra_env.cards.oracle.rules.effects.durations import (
    EACH_ONE,
    as_candidate,
    each_one_of,
    is_about_each,
    scopes_in,
)
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, they
from hydra_env.cards.parts import parts_of, rewritten
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import count, plus, power_of, there_is, toughness_of
from hydra_env.cards.vocabulary.arithmetic import (
    difference,
    larger_of,
    one_if,
    product_of,
)
from hydra_env.cards.vocabulary.facts import damage_on, is_not_among, share


@G.rule("source", "~")
def _this(context: Context) -> Ref:
    """The source is not noted as a mention, so an "it" that takes the damage is something else."""
    return _source(context, context.this)


@G.rule("source", "<host>", "<that>", "<target>", "<it>")
def _source(context: Context, ref: Ref) -> Ref:
    context.says_its = False
    return ref


G.rule("source", "<definite>", fallback=True)(_source)


def _recipient(ref: Ref) -> Selector:
    wanted = ref.filter
    can_be_hurt = not wanted.objects or wanted.types & (terms.CREATURE | terms.PLANESWALKER)
    require(can_be_hurt, "only creatures, planeswalkers and players take damage")
    return ref.within(terms.BATTLEFIELD)


for _part in ("<objects>", "<anything>", "<players>", "<you>"):
    G.same("damaged", _part)
G.add("recipient", "<damaged>", _recipient)
G.add("damaged", "them", they, needs_context=True, fallback=True)


def _merged(first: Selector, second: Selector) -> list[Selector]:
    """Where it can, it makes one selector of "each creature and each player"."""
    for creatures, players in ((first, second), (second, first)):
        if creatures.scope is players.scope is Scope.EACH and creatures.of is None:
            assert creatures.filter
            assert players.filter
            is_plain = players.filter == replace(s.players.filter, whose=creatures.filter.whose)
            if is_plain and not (creatures.filter.where or creatures.filter.alternatives):
                return [replace(creatures, filter=replace(creatures.filter, players=True))]
    return [first, second]


@G.rule("recipients", "<damaged>")
def _one_recipient(context: Context, ref: Ref) -> list[Selector]:
    """An amount that follows "each player" or "each creature" may be about each one."""
    if not ref.is_single and not ref.plural:
        others = [each for each in context.mentions if not (each == ref and ref.is_player)]
        context.mentions = [*others, each_one_of(ref)]
    return [_recipient(ref)]


def _once_each(*groups: Selector) -> list[Selector]:
    """A planeswalker that is also one of the creatures takes the damage only once."""

    def of_type(group: Selector, types: int) -> bool:
        return group.scope is Scope.EACH and (group.filter or Filter()).types == types

    hit = tuple(is_not_among(each) for each in groups if of_type(each, terms.CREATURE))
    return [
        replace(each, filter=replace(each.filter, where=each.filter.where + hit))
        if each.filter and of_type(each, terms.PLANESWALKER)
        else each
        for each in groups
    ]


G.add("recipients", "<recipient> and <recipient>", lambda *both: _merged(*_once_each(*both)))
G.add("recipients", "<recipient> , <recipient> , and <recipient>", _once_each)

Stat = Callable[[Selector], Amount]
Damage = tuple[Amount, list[Selector]]


def _damage(context: Context, amount: Amount, whom: list[Selector]) -> Damage:
    group = Ref(whom[0], whom[0].filter) if whom[0].filter else None
    context.mentions = [
        group if group and ref.selector == EACH_ONE and ref.is_player else ref
        for ref in context.mentions
        if ref.selector != EACH_ONE or ref.is_player
    ]
    return amount, whom


_ITSELF = Selector(Scope.THIS, name="itself")  # until the source is known
G.rule("damage", "damage equal to <amount> to <recipients>")(_damage)
G.add("damage", "<number> damage to itself", lambda amount: (amount, [_ITSELF]))


@G.rule("damage", "[an additional] <number> damage to <recipients> [for each <each>]")
def _so_much(context: Context, amount: Amount, whom: list[Selector], each: Amount | None) -> Damage:
    return _damage(context, for_each(amount, each), whom)


@G.rule("damage", "damage to <recipients> equal to <amount>")
def _equal_to(context: Context, whom: list[Selector], amount: Amount) -> Damage:
    return _damage(context, amount, whom)


@G.rule("damaged", "(another|a third) target")
def _further_target(context: Context) -> Ref:
    require(context.targets[context.first_target :], "it is not clear what it is other than")
    return context.new_target(replace(s.any_target, distinct=True))


# Divided damage

G.means(
    "among how many",
    {"one or two": (1, 2), "one, two, or three": (1, 3), "any number of": (0, MOST_TARGETS)},
)
G.add("among how many", "up to <COUNT>", lambda most: (0, most))


@G.rule("sharers", "<among how many> (targets|target <plural>)")
def _sharers(context: Context, bounds: tuple[int, int], noun: NounPhrase | None) -> Selector:
    target = s.target(s.Noun(noun.placed()), of=noun.of) if noun else s.any_target
    ref = context.new_target(replace(target, least=bounds[0], most=bounds[1]), plural=True)
    return _recipient(ref)


def _divide(context: Context, amount: Amount, among: Selector) -> Amount:
    """The division is announced with the targets, so no effect may decide the amount."""
    is_early = scopes_in(amount) <= {Scope.THIS, Scope.YOU, Scope.EACH, Scope.THAT, Scope.HOST}
    require(is_early and not context.this_way, "it is not known in time")
    context.targets[among.slot] = s.divided(context.targets[among.slot], amount)
    return share


@G.rule(
    "damage",
    "<number> damage divided as you choose among <sharers>",
    "damage equal to <amount> divided as you choose among <sharers>",
)
def _divided(context: Context, amount: Amount, among: Selector) -> Damage:
    return _divide(context, amount, among), [among]


@G.rule("damage", "<number> damage divided evenly, rounded down, among <sharers>")
def _divided_evenly(_: Context, amount: Amount, among: Selector) -> Damage:
    return Amount(1, Measure.QUOTIENT, parts=(amount, count(among))), [among]


@G.rule(
    "action",
    "prevent the next <number> damage that would be dealt this turn to <sharers> , divided as you"
    " choose",
)
def _divided_prevention(context: Context, amount: Amount, among: Selector) -> Effect:
    return e.prevent(_divide(context, amount, among), among)


# Sentences

G.means("own stat", {"power": power_of, "toughness": toughness_of})


@G.rule(
    "action",
    "(<source> deals|have <source> deal) damage equal to its <own stat> to <recipients>",
)
def _deals_its_power(
    context: Context, one: Ref | None, other: Ref | None, stat: Stat, whom: list[Selector]
) -> Effect:
    source = one or other
    assert source is not None
    require(source.filter.types & terms.CREATURE, "only a creature has power")
    return deal(context, source, [_damage(context, stat(source.known), whom)])


@G.rule("action", "<source> deals damage to <recipients> equal to its power")
def _deals_to_equal(context: Context, source: Ref, whom: list[Selector]) -> Effect:
    return _deals_its_power(context, source, None, power_of, whom)


G.list_of("damages", "damage", "and")


@G.rule("action", "<source> [also] deals <damages>", "have <source> deal <damages>")
def deal(context: Context, source: Ref, damages: list[Damage]) -> Effect:
    """One source deals all this damage at once."""
    require(source.is_single, "each would deal its own")
    effects = [
        e.damage(amount, whom, by=source.known)
        for amount, recipients in damages
        for whom in recipients
    ]
    for effect in effects if context.says_its else ():  # "its" could be the source's
        of = effect.amount.of
        is_another = of is not None and of != source.known and of.scope is not Scope.EACH
        could_be = source.filter.types & terms.CREATURE or of == effect.what
        require(not (is_another and could_be), "it is not clear whose is meant")
    require(
        all(each.by != each.what or each.by == s.this for each in effects),
        "it is not clear what is meant",
    )
    reuses = any(each.amount.measure is Measure.THAT_MUCH for each in effects[1:])
    require(not reuses or not context.this_way, "it is not clear how much is meant")
    effects = [
        replace(each, what=_recipient(source)) if each.what == _ITSELF else each for each in effects
    ]
    return e.at_once(
        *(e.each_its_own(as_candidate(each)) if is_about_each(each) else each for each in effects)
    )


@G.rule("action", "<source> deals <damage> if <condition> and <damage> if <condition>")
def _deals_each_if(
    context: Context, source: Ref, one: Damage, first: Condition, other: Damage, second: Condition
) -> Effect:
    cases = ((one, first), (other, second))
    return deal(context, source, [(product_of(one_if(c), size), whom) for (size, whom), c in cases])


@G.rule("action", "<changed> <timed list> and deals <damages>")
def _changes_and_deals(
    context: Context, subject: Changed, timed: list[TimedPredicates], damages: list[Damage]
) -> Effect:
    return e.all_of(all_changed(context, subject, timed), deal(context, subject.ref, damages))


@G.rule(
    "action", "<source> deals damage (to itself equal to its power|equal to its power to itself)"
)
def _deals_its_power_to_itself(_: Context, source: Ref) -> Effect:
    return e.damage(power_of(source.single().known), _recipient(source), by=source.known)


@G.rule(
    "amendment", "[if <condition> ,] excess damage is dealt to that creature's controller instead"
)
def _excess(_: Context, condition: Condition | None) -> Amendment:
    """Damage is excess beyond what is lethal, which from a source with deathtouch is 1."""

    def amend(before: Effect) -> Effect:
        *steps, hit = flattened((before,))
        is_one = hit.what is not None and hit.what.scope is Scope.EARLIER_TARGET
        require(hit.kind is EffectKind.DAMAGE and is_one, "it is not clear what is meant")
        assert hit.what is not None
        assert hit.by is not None
        left = larger_of(0, difference(toughness_of(hit.what), damage_on(hit.what)))
        is_deadly = one_if(there_is(s.only(hit.by, s.cards.having(terms.DEATHTOUCH))))
        spared = product_of(is_deadly, larger_of(0, difference(left, 1)))
        excess = larger_of(0, difference(hit.amount, difference(left, spared)))
        excess = product_of(one_if(condition), excess) if condition else excess
        over = e.damage(excess, s.controller_of(hit.what), by=hit.by)
        return e.all_of(
            *steps, e.at_once(replace(hit, amount=difference(hit.amount, excess)), over)
        )

    return Amendment(amend)


@G.rule("amendment", "if <condition> , (~|it) deals double that damage instead")
def _doubled(_: Context, condition: Condition) -> Amendment:
    def amend(before: Effect) -> Effect:
        *steps, hit = flattened((before,))
        require(hit.kind is EffectKind.DAMAGE and not steps, "it is not clear what is meant")
        return replace(hit, amount=product_of(plus(1, one_if(condition)), hit.amount))

    return Amendment(amend)


# Several sources

G.means("each dealer damage", {"damage equal to (its|their) power": power_of(s.that)})
G.add("each dealer damage", "<COUNT> damage", Amount)
G.same("each dealer victim", "<recipient>")
G.means("each dealer victim", {"its controller": s.controller_of(_ITSELF), "itself": _ITSELF})


@G.rule("action", "<subject> [each] (deal|deals) <each dealer damage> to <each dealer victim>")
def _each_deals(context: Context, ref: Ref, amount: Amount, whom: Selector) -> Effect:
    """Each is `that` in turn, so a victim that was called so is kept first."""
    require(not ref.is_single and ref.filter.types & terms.CREATURE, "they are not several")
    if context.is_challenge and amount.measure is Measure.ONE and _ITSELF not in parts_of(whom):
        return e.damage(amount, whom, by=ref.in_play)  # at once, even if the deck has stand-ins
    steps = []
    if Scope.THAT in scopes_in(whom):
        slot = context.new_slot()
        steps, whom = [e.keeping(slot, e.keep(whom))], s.kept(slot)
    victim = rewritten(whom, lambda part: s.that if part == _ITSELF else None)
    return e.all_of(*steps, e.for_each(ref.in_play, e.damage(amount, victim, by=s.that)))


@G.rule("action", "<subject> deals damage to itself equal to its power")
def _each_to_itself(context: Context, ref: Ref) -> Effect:
    return _each_deals(context, ref, power_of(s.that), _ITSELF)


# Fights

G.means(
    "fighting side",
    {
        "you control": Whose.YOU,
        "you don't control": Whose.NOT_YOU,
        "an opponent controls": Whose.OPPONENT,
    },
)


@G.rule("that", "the creature <fighting side>")
def _the_fighter(context: Context, whose: Whose) -> Ref:
    targets = [ref for ref in context.mentions if ref.selector.scope is Scope.EARLIER_TARGET]
    fitting = [ref for ref in targets if ref.filter.whose is whose and ref.filter.objects]
    require(len(fitting) == 1, "it is not clear what is meant")
    return context.recall(lambda ref: ref in fitting).single()


@G.rule("action", "<source> fights <objects>", "have <source> fight <objects>")
def _fight(_: Context, first: Ref, second: Ref) -> Effect:
    require(first.is_single and second.is_single and first != second, "a fight is between two")
    return e.fight(first.in_play, second.in_play)


@G.rule("action", "<changed> <timed list> [,] (and|then) fights <objects>")
def _changes_and_fights(
    context: Context, subject: Changed, timed: list[TimedPredicates], other: Ref
) -> Effect:
    return e.all_of(all_changed(context, subject, timed), _fight(context, subject.ref, other))


@G.rule("action", "(those|the chosen) creatures fight each other")
def _both_fight(context: Context) -> Effect:
    slots = range(context.first_target, len(context.targets))
    pair = [context.targets[slot] for slot in slots]
    are_two = len(pair) == 2 and all(each.most == 1 for each in pair)
    require(are_two, "a fight is between two")
    context.pronouns += 1
    return e.fight(*(Selector(Scope.EARLIER_TARGET, slot=slot) for slot in slots))


@G.rule("amendment", "<changed> <timed list> before it fights if <condition>")
def _before_it_fights(
    context: Context, subject: Changed, timed: list[TimedPredicates], condition: Condition
) -> Amendment:
    bonus = e.if_(condition, all_changed(context, subject, timed))
    return Amendment(lambda fight: e.all_of(bonus, fight))
