"""Preventing damage, and replacing it with more, less or other damage."""

from dataclasses import replace
from typing import Any, NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import (
    WHOLE_DAMAGE,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.assembling import effects_in, measures_in, rewritten
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import is_recalled
from hydra_env.cards.oracle.rules.effects.damage import Damage, deal
from hydra_env.cards.oracle.rules.effects.durations import (
    Span,
    open_replacement,
    rule_effect,
    scopes_in,
    whole_span,
)
from hydra_env.cards.oracle.rules.effects.restrictions import sources
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import at_least, plus, that_much, times
from hydra_env.cards.vocabulary.arithmetic import difference, larger_of, part_of, smaller_of, sum_of
from hydra_env.cards.vocabulary.facts import shares
from hydra_env.cards.vocabulary.replacements import damage_becomes, unpreventable

# Where a keyword says it all.
for _pattern, _bits in {
    "damage that would be dealt to": terms.TAKES_NO_DAMAGE,
    "combat damage that would be dealt to": terms.TAKES_NO_COMBAT_DAMAGE,
    "combat damage that would be dealt by": terms.DEALS_NO_COMBAT_DAMAGE,
    "combat damage that would be dealt to and [dealt] by": (
        terms.TAKES_NO_COMBAT_DAMAGE | terms.DEALS_NO_COMBAT_DAMAGE
    ),
}.items():
    G.add(
        "permanent rule",
        f"prevent all {_pattern} <objects>",
        lambda ref, bits=_bits: (ref, [bits]),
    )
G.add(
    "permanent rule",
    "prevent all combat damage <objects> would deal",
    lambda ref: (ref, [terms.DEALS_NO_COMBAT_DAMAGE]),
)
G.means("action", {"prevent all combat damage that would be dealt this turn": e.fog})
G.add(
    "action",
    "prevent the next <number> damage that would be dealt to <recipient> this turn",
    e.prevent,
)

# The parties. Each means a selector.

_ANY_SOURCE = s.selector(s.cards)
_ANYONE = s.selector(s.permanents.and_players)


@G.rule("dealer", "<objects>")
def _particular_source(context: Context, ref: Ref) -> Selector:
    require(not ref.filter.players, "a player deals no damage")
    require(not is_recalled(context, ref), "it would not hold for those that come later")
    return ref.within(terms.BATTLEFIELD, terms.STACK)


G.add("dealer", "<one>", sources)
G.add("dealer", "<plural>", sources, fallback=True)
G.add(
    "dealer", "another <singular>", lambda noun: sources(noun.narrowed(other=True)), fallback=True
)


@G.rule("dealer", "(a|an) <singular> of your choice [<qualifiers>]")
def _chosen_source(context: Context, noun: NounPhrase, more: list[Any] | None) -> Selector:
    """It must still fit when it would deal the damage (rule 609.7)."""
    for qualify in more or ():
        noun = qualify(noun)
    require(noun.kind in ("source", "permanent") and noun.of is None, "that is no source")
    wanted = s.Noun(noun.filter)
    among = s.selector(wanted)
    if noun.kind == "source":
        among = s.sources if wanted == s.cards else s.only(s.sources, wanted)
    require(not context.first_choices, "it needs a choice that cannot be made")
    context.forget_affected()
    context.first_choices.append(e.choose(among))
    return s.affected if wanted == s.cards else s.only(s.affected, wanted)


@G.rule("dealer", "sources of the color of your choice")
def _sources_of_a_colour(context: Context) -> Selector:
    context.first_choices.append(e.choose_quality("colour"))
    return s.selector(s.cards.where(shares("colour")))


@G.rule("victim", "<damaged>")
def _victim(context: Context, ref: Ref) -> Selector:
    require(not is_recalled(context, ref), "it would not hold for those that come later")
    return ref.within(terms.BATTLEFIELD)


G.add("victim", "<one>", lambda noun: noun.each())
G.means(
    "victim",
    {
        "(a player|players)": s.selector(s.players),
        "(an opponent|your opponents)": s.selector(s.opponents),
        "a permanent or player": _ANYONE,
        "a creature or player": s.selector(s.creatures.and_players),
        "a player or planeswalker": s.selector(s.players.and_planeswalkers),
    },
)
G.same("victims", "<victim>")
G.add("victims", "<victim> (and|or|and/or) <victim>", s.both, fallback=True)
G.means("damage kind", {"damage": None, "combat damage": True, "noncombat damage": False})


class Dealing(NamedTuple):
    """The damage that would be dealt."""

    combat: bool | None
    source: Selector | None
    to: Selector | None
    condition: Condition | None = None


class Outcome(NamedTuple):
    """What becomes of it: see `damage_becomes`."""

    number: Amount = Amount(0)
    prevents: bool = False
    instead_to: Selector | None = None
    effects: tuple[Effect, ...] = ()


_PREVENTED = Outcome(prevents=True)


def _static(dealing: Dealing, outcome: Outcome) -> Static:
    is_each = dealing.source and Measure.THAT_MUCH not in measures_in(steps := outcome.effects)
    static = damage_becomes(
        outcome.number,
        *((e.keep(s.that), *steps) if is_each and steps else outcome.effects),  # once per source
        source=dealing.source or _ANY_SOURCE,
        to=dealing.to,
        combat=dealing.combat,
        prevents=outcome.prevents,
        instead_to=outcome.instead_to,
    )
    return replace(static, condition=dealing.condition)


G.add(
    "damage dealt",
    "<damage kind> that would be dealt [<meanwhile>] [to <victims> [<meanwhile>]] [by <dealer>]",
    lambda combat, _, to, __, source: Dealing(combat, source, to),
)
G.add(
    "damage dealt",
    "<damage kind> [that] <dealer> would deal [to <victims>]",
    Dealing,
)
G.add(
    "would deal",
    "<dealer> would deal [<bounds>] <damage kind> [[<meanwhile>] to <victims>] [<meanwhile>]",
    lambda source, size, combat, _, to, __: Dealing(
        combat, source, to, size and Condition(that_much, *size)
    ),
)
G.add(
    "would deal",
    "<damage kind> would be dealt to <victims> [<meanwhile>] [by <dealer>]",
    lambda combat, to, _, source: Dealing(combat, source, to),
)
G.add(
    "would deal",
    "<victims> would be dealt <damage kind> [<meanwhile>]",
    lambda to, combat, _: Dealing(combat, None, to),
)


def _open(context: Context, dealing: Dealing) -> Dealing:
    """A party that is only described can now be spoken of as the event's."""
    open_replacement(context)
    source, to = dealing.source, dealing.to
    if source and source.scope in (Scope.EACH, Scope.AFFECTED):
        context.mention(Ref(s.that, source.filter or Filter()))
    if to and to.scope is Scope.EACH and to.filter:
        context.mention(Ref(s.the_other, to.filter))
    elif to and to.scope is Scope.BOTH:
        context.mention(UNKNOWN_CARD)
    context.two_parties = sum(not ref.is_player for ref in context.mentions) > 1
    return dealing


@G.rule("if dealt", "<would deal> [while <condition>] ,")
def _if_dealt(context: Context, dealing: Dealing, condition: Condition | None) -> Dealing:
    require(not (condition and dealing.condition), "it has two conditions")
    return _open(context, dealing._replace(condition=condition or dealing.condition))


G.rule("opened damage", "<damage dealt>")(_open)

# What becomes of the damage

_TO_THE_SAME = (
    "[to (that (permanent or player|creature or player|player or permanent|player|creature"
    "|permanent|opponent)|it|you|~|equipped creature)]"
)
G.means(
    "new damage",
    {
        "(double that damage|twice that much damage)": times(2, that_much),
        "triple that damage": times(3, that_much),
        "half that damage, rounded down,": part_of(that_much),
    },
)
G.add("new damage", "that much damage plus <COUNT>", lambda more: plus(more, that_much))
G.add("new damage", "<COUNT> damage", Amount)
G.add(
    "new damage",
    "that much damage plus an amount of damage equal to <amount>",
    lambda more: sum_of(that_much, more),
)
G.add("new damage", "that much damage minus <COUNT>", lambda n: larger_of(0, plus(-n, that_much)))
G.means("the dealer", {"(it|that (source|creature|spell))": None})
G.add(
    "damage outcome",
    f"(<the dealer> deals <new damage> {_TO_THE_SAME} instead"
    f"|instead <the dealer> deals <new damage> {_TO_THE_SAME})",
    lambda _, first, __, second: Outcome(first or second),
)
G.means("prevented part", {"(that damage|it)": Amount(0)})
G.add("prevented part", "<number> of that damage", lambda n: larger_of(0, difference(that_much, n)))
G.add("prevented part", "all but <COUNT> of that damage", lambda n: smaller_of(n, that_much))
G.means("prevented part", {"half that damage, rounded up": part_of(that_much)})
G.means("prevented part", {"half that damage, rounded down": part_of(that_much, up=True)})


def _as_whole(part: object) -> Amount | None:
    if isinstance(part, Amount) and part.measure is Measure.THAT_MUCH:
        return replace(part, measure=Measure.NOTE, name=WHOLE_DAMAGE)
    return None


@G.rule("damage outcome", "prevent <prevented part> [[,] and <replacing steps>]")
def _prevent_and(_: Context, left: Amount, then: Effect | None) -> Outcome:
    """615.12: "that many" is all the damage, even if it can't be prevented."""
    return Outcome(left, True, effects=(rewritten(then, _as_whole),) if then else ())


@G.rule("new victim", "<recipient>")
def _new_victim(_: Context, whom: Selector) -> Outcome:
    require(whom.scope is not Scope.EACH, "it is not one recipient")
    return Outcome(instead_to=whom)


G.add(
    "damage outcome",
    "(that damage is dealt|<the dealer> deals that damage) to <new victim> instead",
    lambda _, outcome: outcome,
)
G.add(
    "damage outcome",
    "(instead <replacing steps>|<replacing steps> instead)",
    lambda first, second: Outcome(effects=(first or second,)),
    fallback=True,
)

# What follows a prevention


@G.rule("after prevention", ".")
def _after_prevention(context: Context) -> None:
    context.is_preventing = context.that_much = True


@G.rule("amount", "the [amount of] damage prevented this way")
def _prevented(context: Context) -> Amount:
    require(context.is_preventing, "nothing has been prevented")
    return that_much


G.add("each", "1 damage prevented this way", _prevented, needs_context=True)
G.same("prevention rider", "<replacing steps>")


@G.rule("prevention rider", "for each 1 damage prevented this way, <replacing steps>")
def _for_each_prevented(_: Context, effect: Effect) -> Effect:
    *others, last = flattened((effect,))
    is_counted = last.kind in (EffectKind.PUT_COUNTERS, EffectKind.CREATE, EffectKind.GAIN_LIFE)
    require(is_counted and not others and last.amount.measure is Measure.ONE, "it is not counted")
    return replace(last, amount=times(last.amount.times, that_much))


@G.rule("prevention rider", "if damage is prevented this way, <replacing steps>")
def _if_prevented(_: Context, effect: Effect) -> Effect:
    return e.if_(at_least(1, that_much), effect)


@G.rule("prevention sequel", "<after prevention> <prevention rider>")
def _rider(context: Context, _: None, effect: Effect) -> Effect:
    context.is_preventing = False
    return effect


def _with_rider(outcome: Outcome, rider: Effect | None, is_certain: bool = False) -> Outcome:
    """A spell's next sentence belongs to its prevention only if it speaks of that."""
    if rider is None:
        return outcome
    belongs = is_certain or Measure.THAT_MUCH in measures_in(rider)
    require(belongs and outcome.prevents, "nothing has been prevented")
    return outcome._replace(effects=(*outcome.effects, rider))


# Whole sentences


def _all_prevented(dealing: Dealing) -> list[Static]:
    return [_static(dealing, _PREVENTED)]


G.add("game rule", "prevent all <damage dealt>", _all_prevented, fallback=True)
G.add(
    "game rule",
    "prevent all <damage kind> that would be dealt [<meanwhile>] to and [dealt] by <objects>",
    lambda combat, _, ref: [
        _static(Dealing(combat, None, ref.in_play), _PREVENTED),
        _static(Dealing(combat, ref.in_play, None), _PREVENTED),
    ],
    fallback=True,
)
G.add(
    "game rule",
    "double all <damage dealt>",
    lambda dealing: [_static(dealing, Outcome(times(2, that_much)))],
)
G.add("game rule", "if <if dealt> <damage outcome>", lambda *parts: [_static(*parts)])
G.add(
    "static",
    "if <if dealt> <damage outcome> <prevention sequel>",
    lambda dealing, outcome, rider: [_static(dealing, _with_rider(outcome, rider, True))],
)
G.add(
    "game rule",
    "all <opened damage> [<meanwhile>] is dealt to <new victim> instead",
    lambda dealing, _, outcome: [_static(dealing, outcome)],
)


def _shield(
    context: Context, dealing: Dealing, outcome: Outcome, span: Span | None, **notes: Amount
) -> Effect:
    context.that_much = False
    if outcome.effects:
        context.forget_affected()
    made = rule_effect(context, [_static(dealing, outcome)], whole_span(context, span), **notes)
    size = notes.get("shield")
    if size is None or size.measure is Measure.ONE:
        return made
    return e.if_(at_least(1, size), made)  # an emblem without a shield has no limit


@G.rule("action", "the next time <if dealt> <damage outcome> [<prevention sequel>]")
def _next_time(
    context: Context, dealing: Dealing, outcome: Outcome, rider: Effect | None
) -> Effect:
    _require_one_shield(context, dealing)
    return _shield(context, dealing, _with_rider(outcome, rider), None, uses=Amount(1))


def _require_one_shield(context: Context, dealing: Dealing) -> None:
    """Each of several recipients would have a shield of its own, unless they share yours."""
    to = dealing.to
    if to is None or (to.scope is Scope.BOTH and to.of in (s.you, s.this)):
        return
    is_several = to.scope in (Scope.EACH, Scope.BOTH) or any(
        each.most > 1 for each in context.targets
    )
    require(not is_several, "it would mean each one by itself")


@G.rule(
    "action",
    "prevent the next <number> <opened damage> [<time span>] [<prevention sequel>]",
    fallback=True,
)
def _next_damage(
    context: Context, size: Amount, dealing: Dealing, span: Span | None, rider: Effect | None
) -> Effect:
    _require_one_shield(context, dealing)
    return _shield(context, dealing, _with_rider(_PREVENTED, rider), span, shield=size)


@G.rule("action", "prevent all <opened damage> [<time span>] <prevention sequel>")
def _all_with_rider(context: Context, dealing: Dealing, span: Span | None, rider: Effect) -> Effect:
    return _shield(context, dealing, _with_rider(_PREVENTED, rider), span)


@G.rule(
    "action", "the next <number> <opened damage> [<meanwhile>] is dealt to <new victim> instead"
)
def _redirected(
    context: Context, size: Amount, dealing: Dealing, _: None, outcome: Outcome
) -> Effect:
    _require_one_shield(context, dealing)
    return _shield(context, dealing, outcome, None, shield=size)


# Damage that can't be prevented

G.means("game rule", {"damage can't be prevented": [unpreventable()]})
G.add(
    "game rule",
    "damage that would be dealt by <dealer> can't be prevented",
    lambda source: [unpreventable(source)],
)


def _made_unpreventable(context: Context, effect: Effect) -> Effect:
    """A spell's damage, which can't be prevented. The emblem forgets the spell once it is done."""
    damages = [each for each in effects_in(effect) if each.kind is EffectKind.DAMAGE]
    is_own = context.is_spell and damages and all(each.by == s.this for each in damages)
    require(is_own and Scope.AFFECTED not in scopes_in(effect), "it is not clear what is meant")
    return e.all_of(rule_effect(context, [unpreventable(s.this)], Span(0)), effect)


@G.rule("amendment", "(the|this|that) damage can't be prevented")
def _cannot_be_prevented(context: Context) -> Amendment:
    return Amendment(lambda before: _made_unpreventable(context, before))


@G.rule("action", "<source> deals <damages> and the damage can't be prevented")
def _deals_unpreventable(context: Context, source: Ref, damages: list[Damage]) -> Effect:
    return _made_unpreventable(context, deal(context, source, damages))
