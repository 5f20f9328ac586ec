"""Sentences that may not happen: "you may", "if" and "unless"."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import Condition, Effect, EffectKind, Measure, Scope
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.steps import settled_before
from hydra_env.cards.oracle.rules.phrases.conditions import negated
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened


@G.rule("optional", "you may <steps>")
def _may(context: Context, steps: Effect) -> Effect:
    is_nested = flattened((steps,))[-1].kind in (EffectKind.MAY, EffectKind.PAY)
    require(not is_nested, "it is not clear how far the first `may` reaches")
    if context.times_affected > 1:  # if this is skipped, `affected` stays what it was before
        context.forget_affected()
    return e.may(steps)


G.add("optional", "you may pay <PRICE>", e.may_pay)


def _paying_life(life: int) -> Effect:
    return e.if_(a.at_least(life, a.life_of(s.you)), e.may(e.lose_life(life)))


G.add("optional", "you may pay <COUNT> life", _paying_life)


def _possible(steps: tuple[Effect, ...]) -> Condition | None:
    """The condition under which these can be done in full, as a cost must be. None if always."""
    first, kinds = steps[0], [step.kind for step in steps]
    if (
        kinds == [EffectKind.DRAW]
        or kinds == [EffectKind.GAIN_LIFE]
        or first.kind is EffectKind.CREATE
    ):
        return None
    require(first.amount.measure is Measure.ONE and not first.how & model.UP_TO, "it is no cost")
    if kinds == [EffectKind.DISCARD] and first.amount.times < model.HUGE and first.what is not None:
        hand = s.cards.in_hand.yours if first.what == s.you else s.cards.in_hand.of(first.what)
        return a.at_least(first.amount.times, a.count(hand))
    is_choice = len(steps) == 2 and first.kind is EffectKind.CHOOSE and first.by == s.you
    require(
        is_choice and kinds[1] in (EffectKind.SACRIFICE, EffectKind.MOVE, EffectKind.TAP),
        "it is not known whether that is done",
    )
    assert first.what is not None
    assert first.what.filter is not None
    require(
        kinds[1] is not EffectKind.TAP or first.what.filter.not_status & terms.TAPPED,
        "it may be tapped",
    )
    return a.at_least(first.amount.times, a.count(first.what))


def _sets_affected_if_done(steps: tuple[Effect, ...]) -> bool:
    """Whether `affected` tells if this was done. A token that is moved leaves nothing."""
    step = steps[0]
    is_card = step.what is not None and step.what.scope is Scope.CARD
    return len(steps) == 1 and (
        step.kind is EffectKind.SACRIFICE or (step.kind is EffectKind.MOVE and is_card)
    )


def if_you_do(done: Effect, then: Effect) -> Effect:
    """An effect with another that follows only if it is carried out."""
    steps = flattened((done,))
    last = steps[-1]
    if (
        last.kind is EffectKind.IF
        and not last.otherwise
        and last.then[-1].kind in (EffectKind.MAY, EffectKind.PAY)
    ):
        is_life = [each.kind for each in last.then[-1].then] == [EffectKind.LOSE_LIFE]
        rest = e.may(*last.then[-1].then, then) if is_life else if_you_do(last.then[-1], then)
        return e.all_of(*steps[:-1], replace(last, then=(*last.then[:-1], rest)))
    if last.kind is EffectKind.PAY and not last.otherwise:
        return e.all_of(*steps[:-1], replace(last, then=(then,)))
    is_optional = last.kind is EffectKind.MAY
    require(not is_optional or last.by == s.you, "it is not you who may")
    cost = last.then if is_optional else steps
    if _sets_affected_if_done(cost):
        whole, possible = e.all_of(*cost, e.if_(a.there_is(s.affected), then)), None
    else:
        whole, possible = e.all_of(*cost, then), _possible(cost)
    whole = e.may(whole) if is_optional else whole
    whole = whole if possible is None else e.if_(possible, whole)
    return e.all_of(*steps[:-1], whole) if is_optional else whole


def _unless_you(cost: Effect, otherwise: Effect) -> Effect:
    possible = _possible(flattened((cost,)))
    choice = replace(e.may(cost), otherwise=(otherwise,))
    return choice if possible is None else e.if_(possible, choice, otherwise=otherwise)


def _unless_life(who: Ref, life: int, otherwise: Effect) -> Effect:
    settled_before(otherwise, who.known)
    choice = replace(e.may(e.lose_life(life, who.known), who=who.known), otherwise=(otherwise,))
    return e.if_(a.at_least(life, a.life_of(who.known)), choice, otherwise=otherwise)


G.same("payer", "<you>", "<one player>", "<they as player>")
G.same("one step", "<step>", "<optional>")
G.same("sentence", "<steps>", "<optional>")
G.add("sentence", "<optional> [,] and <optional>", e.all_of)
G.add("sentence", "<first duration> <steps>", lambda _, steps: steps)
G.add("sentence", "if <condition> , <sentence>", e.if_)
G.add("sentence", "<one step> if <condition>", lambda step, c: e.if_(settled_before(step, c), step))
G.add(
    "sentence",
    "<one step> unless <condition>",
    lambda step, c: e.if_(negated(settled_before(step, c)), step),
)
G.add(
    "sentence",
    "<one step> unless <payer> (pay|pays) <MANA>",
    lambda step, who, price: e.unless_pays(settled_before(step, who.known), price, step),
)
G.add(
    "sentence",
    "<one step> unless <payer> (pay|pays) <COUNT> life",
    lambda step, who, life: _unless_life(who, life, step),
)
G.add("sentence", "<one step> unless you <step>", lambda step, cost: _unless_you(cost, step))
