"""Sentences that may not happen: "you may", "if" and "unless"."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import CHOOSES_X, UP_TO, Condition, Effect, EffectKind, Scope
from hydra_env.cards.oracle.assembling import effects_in, kept_slots, rewritten
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.branches import rejoin, rewind
from hydra_env.cards.oracle.rules.instructions.payments import price_of, unless
from hydra_env.cards.oracle.rules.instructions.steps import (
    is_the_rest,
    made_slots,
    scopes_in,
    settled_before,
)
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import X, there_is
from hydra_env.cards.vocabulary.arithmetic import not_


@G.rule("optional", "you may <steps>")
def may(context: Context, steps: Effect) -> Effect:
    """You decide whether these happen."""
    flat = flattened((steps,))
    is_nested = flat[-1].kind in (EffectKind.MAY, EffectKind.PAY)
    require(not is_nested or len(flat) == 1, "it is not clear how far the first `may` reaches")
    if context.times_affected > 1:  # if this is skipped, `affected` stays what it was before
        context.forget_affected()
    is_free = context.events and not context.card.cost.x and flat[0].kind is EffectKind.CHOOSE
    if is_free and flat[0].amount == X and not flat[0].how & UP_TO:
        return replace(price_of(steps), how=CHOOSES_X)
    if flat[0].kind is EffectKind.CHOOSE and flat[0].condition:  # they must add up to enough
        return price_of(steps)
    for at, step in enumerate(flat):
        if at and is_the_rest(step) and kept_slots(step.what) - made_slots(flat):
            return e.all_of(e.may(*flat[:at]), *flat[at:])
    return e.may(steps)


G.same("payer", "<you>", "<one player>", "<they as player>")
G.same("one step", "<step>", "<optional>")
G.same("sentence", "<steps>", "<optional>")
G.add("sentence", "<optional> [,] and <optional>", e.all_of)
G.add("sentence", "<first duration> <steps>", lambda _, steps: steps)


@G.rule("case", "if")
def _case(context: Context) -> int:
    """In a run of cases, each "if it ..." asks about the same thing, whatever else is named."""
    last, start = context.premise, context.before_sentence
    if last is not None and start is not None and start.premise is not last:
        same = last if last in context.mentions else last.as_kept()
        context.mention(same)
    return context.pronouns


@G.rule("premise", "<case> <condition> ,")
def _premise(context: Context, pronouns: int, condition: Condition) -> Condition:
    objects = [ref for ref in context.mentions if not ref.is_player]
    is_about_it = context.pronouns > pronouns and objects and objects[-1].is_single
    context.premise = replace(objects[-1]) if is_about_it else None
    return condition


@G.rule("sentence", "<premise> <sentence>")
def _if(context: Context, condition: Condition, sentence: Effect) -> Effect:
    """607.3: "the exiled card" may be several, and "if it's ..." is asked of each."""
    asked, it = condition.amount.of, context.premise
    is_of_exiled = it is not None and it.selector == s.exiled_with_this
    if is_of_exiled and asked and asked.scope is Scope.EXILED and condition == there_is(asked):
        sentence = rewritten(sentence, lambda part: asked if part == s.exiled_with_this else None)
    return e.if_(condition, sentence)


@G.rule("only if", "if <condition>")
def _only_if(context: Context, condition: Condition) -> Condition:
    context.ends_in_if = True
    return condition


G.add("only if", "unless <condition>", lambda c, it: _only_if(c, not_(it)), needs_context=True)


@G.rule("guarded step", "<one step> <only if>")
def _guarded(_: Context, step: Effect, condition: Condition) -> Effect:
    """A lasting permission's "if" is asked as the card is played, unless it is about the card."""
    permits = any(
        each.token and any(rule.kind == terms.MAY_PLAY for rule in each.token.text.statics)
        for each in effects_in(step)
    )
    is_fixed = scopes_in(condition) & {Scope.AFFECTED, Scope.KEPT, Scope.EARLIER_TARGET}
    require(is_fixed or not permits, "it would be asked only once")
    casts = permits or any(each.kind is EffectKind.CAST for each in effects_in(step))
    asked = condition.amount.of.filter if condition.amount.of else None
    is_spell = is_fixed and asked is not None and asked.zone == terms.STACK
    require(not (casts and is_spell), "it is no spell yet")
    return e.if_(settled_before(step, condition), step)


@G.rule("unless", "unless")
def _unless(context: Context) -> Context:
    """The price is paid in place of the action, so nothing has moved."""
    context.ends_in_if = True
    return rewind(context, context.before_way)


@G.rule("their price", "you <price>")
def _your_price(_: Context, payment: Effect) -> Effect:
    return payment


@G.rule("guarded step", "<first way> <one step> <unless> <their price>")
def _unless_paid(context: Context, _: None, step: Effect, left: Context, payment: Effect) -> Effect:
    context.forget_affected()
    context.mentions += [ref.as_kept() for ref in left.mentions if ref.before and not ref.lost]
    rejoin(context, left)
    assert payment.by is not None
    return unless(payment.by, payment, step)


G.same("sentence", "<guarded step>")
G.add("sentence", "<step> , then <guarded step>", e.all_of)
G.add("sentence", "<step> , then <choice of actions>", e.all_of)
G.add(
    "sentence",
    "<step> , (then|and) if <condition> , <steps>",
    lambda first, condition, steps: e.all_of(first, e.if_(condition, steps)),
)


G.add("sentence", "<optional> , then <optional>", e.all_of)
