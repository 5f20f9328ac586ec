"""Instructions that are carried out several times: "for each", "any player may", "repeat"."""

from dataclasses import replace
from functools import partial

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Effect, EffectKind, Measure, Scope, Selector
from hydra_env.cards.oracle.assembling import effects_in, kept_slots, rewritten, target_slots
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.actors import acted, actor
from hydra_env.cards.oracle.rules.instructions.amendments import THEN, Amendment
from hydra_env.cards.oracle.rules.instructions.branches import mark, rejoin
from hydra_env.cards.oracle.rules.instructions.paragraphs import Sentence, joined
from hydra_env.cards.oracle.rules.instructions.payments import asked_of, completed
from hydra_env.cards.oracle.rules.instructions.steps import made_slots, scopes_in, settled_before
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import at_least, count, times
from hydra_env.cards.vocabulary.arithmetic import not_, one_if
from hydra_env.cards.vocabulary.facts import is_noted, shares

_MOST_SEATS = 8  # as the engine has
_AT_ONCE = (EffectKind.CREATE, EffectKind.PUT_COUNTERS, EffectKind.GAIN_LIFE, EffectKind.LOSE_LIFE)
_PAID = "paid"  # noted once one of several players has paid

G.add("looped", "each <every>", lambda noun: Ref(noun.each(), noun.filter))
G.same("looped", "<those>")


@G.rule("looped", "<players>")
def _looped_players(_: Context, who: Ref) -> Ref:
    require(not who.is_single, "there is only one")
    return who


@G.rule("loop", "for <looped> ,")
def _loop(context: Context, each: Ref) -> tuple[Selector, Context]:
    """Within the loop, `that` is no longer the trigger's subject."""
    outer = mark(context)
    context.forget_affected()
    context.mentions = [
        UNKNOWN_CARD if Scope.THAT in scopes_in(ref.selector) else ref
        for ref in context.mentions
        if not (each.is_player and ref.is_player)
    ]
    require(Scope.THAT not in scopes_in(context.this.selector), "it is not clear what is meant")
    context.attacker = None if context.attacker == s.that else context.attacker
    context.mention(Ref(s.that, each.filter))
    return each.known if each.lost else each.selector, outer


def _after_loop(context: Context, outer: Context) -> None:
    """Within a round a slot has what that round kept, and afterwards what they all did."""
    require(len(context.targets) == len(outer.targets), "each would need a target of its own")
    context.forget_affected()
    made = [ref for ref in context.mentions if ref.selector == s.kept(ref.selector.slot)]
    older = [ref.as_kept() for ref in outer.mentions]
    newer = [replace(ref, plural=True, before=None) for ref in made if ref not in older]
    context.mentions = [*older, UNKNOWN_CARD, *newer]
    context.that_much = context.this_way = False


@G.rule("sentence", "<loop> <sentence>", fallback=True)
def _for_each(context: Context, loop: tuple[Selector, Context], body: Effect) -> Effect:
    who, outer = loop
    rivals = [ref for ref in outer.mentions if ref.selector == s.that and not ref.is_player]
    is_clear = not rivals or context.pronouns - outer.pronouns < 2
    require(is_clear, "it is not clear which of the two is meant")
    if len(context.targets) == len(outer.targets) + 1 and who.filter and not who.filter.objects:
        return _one_target_each(context, who, outer, body)
    _after_loop(context, outer)
    moved = [ref for ref in outer.mentions if ref.selector == who and ref.before]
    if (
        moved
        and Scope.THAT in scopes_in(body)
        and Scope.THAT not in scopes_in(rewritten(body, _without_its_controller))
    ):
        who = moved[-1].known  # a token has not become a card
    steps = flattened((body,))
    if len(steps) == 1 and _casts_a_copy_of_that(steps[0]):
        return replace(steps[0], what=who)  # the copies are cast in any order
    is_counted = Scope.THAT not in scopes_in(body) and not any(
        each.watch for each in effects_in(body)
    )
    return _times(count(who), body) if is_counted else _with_order(context, who, body)


def _casts_a_copy_of_that(step: Effect) -> bool:
    return step == replace(e.may_cast(s.that, step.way, HUGE, copy=True), into=step.into)


def _with_order(context: Context, who: Selector, body: Effect) -> Effect:
    """A loop. Owners arrange the cards that it puts at one end of their libraries (rule 401.4)."""
    orders: list[Effect] = []
    for bottom in (False, True):
        move = e.to_library(s.that, bottom=bottom)
        if flattened((body,))[-1].kind is EffectKind.ONE_OF and move in effects_in(body):
            slot = context.new_slot()
            body = rewritten(body, partial(_kept_if, move, slot))
            theirs = e.arrange(s.only(s.kept(slot), s.cards.yours), bottom=bottom)
            orders.append(e.as_each(s.players, theirs))
    loop = e.for_each(who, body)
    return e.all_of(loop, *orders) if orders else loop


def _kept_if(wanted: Effect, slot: int, part: object) -> Effect | None:
    return e.keeping(slot, wanted) if part == wanted else None


def _without_its_controller(part: object) -> Selector | None:
    return s.you if part == s.controller_of(s.that) else None


@G.rule("some of the players", "for any number of <player kinds> ,")
def _some_players(context: Context, players: s.Noun) -> tuple[Selector, Context]:
    return _loop(context, Ref(s.selector(players), players.filter))


@G.rule("sentence", "<some of the players> <sentence>")
def _for_some(context: Context, loop: tuple[Selector, Context], body: Effect) -> Effect:
    """Leaving a player out is taking no target for them."""
    require(len(context.targets) == len(loop[1].targets) + 1, "it is not clear who is left out")
    context.targets[-1] = replace(context.targets[-1], least=0)
    return _one_target_each(context, *loop, body)


def _times(number: Amount, body: Effect) -> Effect:
    """Tokens, counters and life all come at once."""
    first, *rest = steps = flattened((body,))
    if [each.kind for each in steps] == [EffectKind.LOSE_LIFE, EffectKind.GAIN_LIFE]:
        return e.all_of(*(_times(number, each) for each in steps))
    if not rest and first.kind in _AT_ONCE and first.amount.measure is Measure.ONE:
        return replace(first, amount=times(first.amount.times, number))
    return e.repeat(number, body)


def _one_target_each(context: Context, who: Selector, outer: Context, body: Effect) -> Effect:
    """There is a target for each seat that could be one of these players, and no two share one."""
    first, target = len(outer.targets), context.targets[-1]
    is_theirs = target.of == s.that and target.most == 1 and Scope.THAT not in scopes_in(body)
    is_free = not target.least or context.is_spell
    require(is_theirs and is_free and target.filter, "each would need a target of its own")
    assert target.filter is not None
    steps = [each for each in effects_in(body) if not each.then or each.kind is EffectKind.MAY]
    one = Selector(Scope.EARLIER_TARGET, slot=first)
    is_optional = [each.kind for each in steps] == [EffectKind.MAY, EffectKind.MOVE]
    steps = steps[is_optional:]
    is_plain = all(
        target_slots(replace(each, what=None)) == [] or each.kind is EffectKind.CREATE
        for each in steps
    )
    require(
        is_plain and all(each.what in (one, s.you) for each in steps),
        "it is not clear what is meant",
    )
    relation = "controller" if target.filter.zone == terms.BATTLEFIELD else "owner"
    context.targets.pop()
    every = one
    for at in range(_MOST_SEATS - (who == s.selector(s.opponents))):
        wanted = s.Noun(target.filter).where(*[not_(shares(relation, every))] * bool(at))
        number = one_if(at_least(at + 1, count(who)))
        context.targets.append(replace(target, filter=wanted.filter, of=who, number=number))
        every = s.both(every, replace(one, slot=first + at)) if at else one
    context.forget_affected()
    was_moved = any(ref.selector == one and ref.lost for ref in context.mentions)
    context.mentions = [
        *(ref.as_kept() for ref in outer.mentions),
        Ref(every, target.filter, True, lost=was_moved),
    ]
    if is_optional:
        context.forget(lambda ref: ref.selector == every)
        return e.all_of(e.choose_any_number(every), replace(steps[0], what=s.affected))
    whole: Effect = rewritten(body, lambda part: every if part == one else None)
    return whole


G.add("round count", "<each>", lambda number: number, fallback=True)


@G.rule("rounds", "for each <round count> ,", fallback=True)
def _rounds(context: Context, number: Amount) -> tuple[Amount, Context]:
    context.forget_affected()
    context.mention(UNKNOWN_CARD)
    return number, mark(context)


@G.rule("sentence", "<rounds> <sentence>", fallback=True)
def _so_many_times(context: Context, rounds: tuple[Amount, Context], body: Effect) -> Effect:
    require(not context.pronouns, "it is not clear what is meant")
    _after_loop(context, rounds[1])
    return _times(rounds[0], body)


@G.rule("sentence", "<mark> <step> for each <each>", fallback=True)
def _step_for_each(context: Context, outer: Context, step: Effect, number: Amount) -> Effect:
    """Choosing one for each is choosing that many."""
    first, *rest = flattened((step,))
    settled_before(step, number)
    is_choice = (
        first.kind in (EffectKind.CHOOSE, EffectKind.LOOK)
        and first.amount == Amount(1)
        and len(rest) == 1
    )
    is_repeated = not rest and first.kind is EffectKind.EXTRA_TURN
    require(is_choice or is_repeated, "it is not clear what is repeated")
    _after_loop(context, outer)
    return e.all_of(replace(first, amount=number), *rest) if is_choice else e.repeat(number, step)


@G.rule("last sentences", "repeat the following process <number> times . <mark> <paragraph>")
def _following(context: Context, number: Amount, outer: Context, rest: list[Sentence]) -> Sentence:
    body = joined([*rest])
    _after_loop(context, outer)
    return Sentence(e.repeat(number, body))


def _repeatable(before: Effect) -> Effect:
    require(not kept_slots(before) & made_slots(before), "it cannot be repeated")
    return before


G.means("more times", {"once": Amount(1), "twice": Amount(2)})
G.same("more times", "<number> more times")


@G.rule("amendment", "[then] repeat this process <more times>")
def _repeat(context: Context, more: Amount) -> Amendment:
    """The process is clear only if it is all that comes before."""
    start = context.before_sentence
    require(start and not start.done, "it is not clear what is repeated")
    context.forget_affected()
    context.mention(UNKNOWN_CARD)
    return Amendment(lambda before: e.all_of(_repeatable(before), e.repeat(more, before)))


# Any player

G.means("anybody", {"any player": s.players, "any opponent": s.opponents})


@G.rule("any payer", "<anybody>")
def _any_payer(context: Context, players: s.Noun) -> Ref:
    return actor(context, Ref(s.selector(players), players.filter))


def _offered(context: Context, who: Ref, payment: Effect) -> Effect:
    """Each player may pay in turn, even if another has."""
    acted(context, who)
    require(Scope.THAT not in scopes_in(payment), "it is not clear what is meant")
    offer = asked_of(s.that, completed(payment, then=(e.note(_PAID),)))
    return e.all_of(e.note(_PAID, 0), e.for_each(who.selector, offer))


G.rule("sentence", "<any payer> may <price as you>")(_offered)


@G.rule("guarded step", "<first way> <one step> <unless> <any payer> <price as you>")
def _unless_anybody(
    context: Context, _: None, step: Effect, left: Context, who: Ref, payment: Effect
) -> Effect:
    offer = _offered(context, who, settled_before(step, payment))
    rejoin(context, left)
    return e.all_of(offer, e.if_(not_(is_noted(_PAID)), step))


G.means("anybody did", {"(a|any) (player|opponent) does": True, "no one does": False})


@G.rule("amendment", "if <anybody did> , <full sentence>")
def _if_anybody(_: Context, has_paid: bool, then: Effect) -> Amendment:
    def amend(before: Effect) -> Effect:
        require(e.note(_PAID) in effects_in(before), "nothing was in doubt")
        return e.all_of(before, e.if_(is_noted(_PAID) if has_paid else not_(is_noted(_PAID)), then))

    return Amendment(amend, THEN)


@G.rule("sentence", "as many times as you choose , you may <mark> <step>")
def _as_often_as_you_like(context: Context, outer: Context, step: Effect) -> Effect:
    _after_loop(context, outer)
    return e.repeat_while(
        is_noted("once more"), e.note("once more", 0), e.may(step, e.note("once more"))
    )
