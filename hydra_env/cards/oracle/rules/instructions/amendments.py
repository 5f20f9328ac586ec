"""Sentences that change the one before them: "if you do", "if you can't", "otherwise"."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import model, terms
from hydra_env.cards.mana import FREE
from hydra_env.cards.model import Condition, Effect, EffectKind, Scope, Selector
from hydra_env.cards.oracle.assembling import effects_in, kept_slots, rewritten
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.actors import acted, actor
from hydra_env.cards.oracle.rules.instructions.branches import rejoin
from hydra_env.cards.oracle.rules.instructions.payments import (
    asked_of,
    can_fail,
    completed,
    last_way,
    paid_by,
    price_of,
)
from hydra_env.cards.oracle.rules.instructions.steps import made_slots, scopes_in
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened

THEN, OTHERWISE = "then", "otherwise"
_SURVEILLED = e.announce("surveil")  # which is done wherever the cards go
_ALWAYS_DONE = (
    EffectKind.DRAW,
    EffectKind.GAIN_LIFE,
    EffectKind.CREATE,
    EffectKind.ADD_MANA,
    EffectKind.ROLL,
)


class Amendment(NamedTuple):
    """A sentence that changes the one before it. It may leave a branch of that one open."""

    amend: Callable[[Effect], Effect]
    opens: str = ""


class Answer(NamedTuple):
    """What follows from whether an action is carried out."""

    branch: str
    effect: Effect
    is_yours: bool = True


def _tests_outcome(step: Effect) -> bool:
    """Whether this asks if an earlier step kept anything."""
    of = step.condition.amount.of if step.kind is EffectKind.IF and step.condition else None
    return of is not None and of == s.kept(of.slot) and step.condition == a.there_is(of)


def _by_outcome(context: Context, steps: tuple[Effect, ...], answer: Answer) -> Effect | None:
    """An action that may deal with nothing is done if it deals with something."""
    free = [
        each
        for each in effects_in(steps)
        if each.kind is EffectKind.CAST
        or (each.kind in (EffectKind.CHOOSE, EffectKind.DISCARD) and each.how & model.UP_TO)
    ]
    if len(free) != 1 or free[0].how & model.TO_BOTTOM or not answer.is_yours:
        return None
    if _SURVEILLED in effects_in(steps):
        return None
    slot = free[0].into or context.new_slot()
    kept = rewritten(steps, lambda part: e.keeping(slot, part) if part is free[0] else None)
    return e.all_of(*kept, _filled(e.if_(a.there_is(s.kept(slot))), answer))


def _filled(step: Effect, answer: Answer) -> Effect:
    if step.kind is EffectKind.PAY:
        require((step.by == s.you) == answer.is_yours, "it is not clear who does it")
        is_settled = getattr(last_way(step), answer.branch)
        require(not is_settled, "it is not clear what was in doubt")
        return completed(step, **{answer.branch: (answer.effect,)})
    require(not getattr(step, answer.branch), "it is not clear what was in doubt")
    if answer.branch == THEN:
        return replace(step, then=(answer.effect,))
    return replace(step, otherwise=(answer.effect,))


def _doer(steps: tuple[Effect, ...]) -> Selector:
    first = steps[0]
    on_player = (EffectKind.DISCARD, EffectKind.MILL, EffectKind.LOSE_LIFE, *_ALWAYS_DONE)
    is_players = first.kind in on_player and first.amount != model.ZERO
    who = first.what if is_players else first.by if first.kind is EffectKind.CHOOSE else None
    return who or s.you


def _follows(step: Effect) -> bool:
    """Whether it only carries on with what the step before it has dealt with."""
    return step.kind is not EffectKind.CHOOSE and step.what == s.affected


def as_payment(steps: tuple[Effect, ...]) -> tuple[tuple[Effect, ...], Effect]:
    """The last action of a sentence as a payment, and the steps that come before it."""
    last = steps[-1]
    if last.kind is EffectKind.PAY:
        return steps[:-1], last
    if last.kind is EffectKind.FOR_EACH and last.how & model.AS_THEM and last.what:
        earlier, payment = as_payment(last.then)
        require(
            payment.by == s.you and not payment.then + last_way(payment).otherwise,
            "it is not clear what was in doubt",
        )
        return (*steps[:-1], *[replace(last, then=earlier)] * bool(earlier)), asked_of(
            last.what, payment
        )
    if last.kind is EffectKind.MAY and last.by and not last.otherwise:
        return steps[:-1], price_of(*last.then) if last.by == s.you else paid_by(last.by, last.then)
    tested = [at for at, each in enumerate(steps) if can_fail(each) and not _follows(each)]
    tested = [at for at in tested if steps[at].kind is not EffectKind.MILL] or tested[-1:]
    certain = [at for at, each in enumerate(steps) if each.kind in _ALWAYS_DONE]
    if not tested and not certain and can_fail(last):
        tested = [len(steps) - 1]
    require(len(tested) == 1 or (certain and not tested), "it is not known whether that is done")
    start = (tested or certain)[0]
    earlier, cost = steps[:start], steps[start:]
    require(
        not tested or not certain or certain[-1] < start, "it is not known whether that is done"
    )
    who = _doer(cost)
    payment = price_of(*cost) if who == s.you else paid_by(who, cost)
    return earlier, replace(payment, how=model.MANDATORY)


def _ends_in_offer(step: Effect) -> bool:
    """Whether the last thing in its branch is a "may" of its own."""
    inner = flattened(step.then)[-1]
    if inner.kind is EffectKind.IF and inner.then and not inner.otherwise:
        return _ends_in_offer(inner)
    return inner.kind in (EffectKind.MAY, EffectKind.PAY) and not last_way(inner).otherwise


def answered(context: Context, before: Effect, answer: Answer) -> Effect:
    """A sentence, with what follows if its last action is carried out, or if it is not."""
    *steps, last = whole = flattened((before,))
    if _tests_outcome(last) and not getattr(last, answer.branch):
        return e.all_of(*steps, _filled(last, answer))
    if last == _SURVEILLED and answer.branch == THEN and answer.is_yours:
        return e.all_of(*whole, answer.effect)
    is_taken = last.kind is EffectKind.PAY and last.then and answer.branch == THEN
    is_taken = is_taken or (last.kind is EffectKind.MAY and _ends_in_offer(last))
    if (last.kind is EffectKind.IF or is_taken) and not last_way(last).otherwise:
        require(answer.branch == THEN, "it is not clear what was in doubt")
        inner = (answered(context, e.all_of(*last.then), answer),)
        return e.all_of(*steps, completed(last, then=inner))
    if last.kind in (EffectKind.IF, EffectKind.PAY) and last_way(last).otherwise and last.then:
        inner = (answered(context, e.all_of(*last_way(last).otherwise), answer),)
        return e.all_of(*steps, completed(last, otherwise=inner))
    if last.kind is not EffectKind.PAY and (tested := _by_outcome(context, whole, answer)):
        return tested
    earlier, payment = as_payment(whole)
    assert payment.by is not None
    require(payment.by.scope is not Scope.EACH, "each would pay for itself")
    is_unless = answer.is_yours and last_way(payment).otherwise
    require(not is_unless, "it is not clear what was in doubt")
    return e.all_of(*earlier, _filled(payment, answer))


G.means("doer", {"you": True, "(they|(that|the) player|that opponent)": False})
G.add("did", "<doer> (do|does|pay|pays) ,", lambda is_yours: is_yours)


@G.rule("amendment", "if <did> <full sentence>")
def if_done(context: Context, is_yours: bool, then: Effect) -> Amendment:
    """What follows only if the action is carried out."""
    return Amendment(lambda done: answered(context, done, Answer(THEN, then, is_yours)), THEN)


@G.rule("amendment", "if (the|that) player does , they <you do>", fallback=True)
def _if_they_do(context: Context, action: Callable[[Selector], Effect]) -> Amendment:
    """Of several players who have been named, "they" is the one who was offered the action."""

    def amend(before: Effect) -> Effect:
        offer = flattened((before,))[-1]
        who = as_payment((offer,))[1].by
        require(who and who != s.you and who.scope is not Scope.EACH, "it is not clear who does it")
        assert who is not None
        return answered(context, before, Answer(THEN, action(who), False))

    return Amendment(amend, THEN)


@G.rule("amendment", "if <doer> (don't|doesn't) [pay] , <else> <full sentence>")
def _if_not_done(context: Context, is_yours: bool, left: Context, then: Effect) -> Amendment:
    rejoin(context, left)
    answer = Answer(OTHERWISE, then, is_yours)
    return Amendment(lambda done: answered(context, done, answer), OTHERWISE)


@G.rule("amendment", "if <doer> can't , <undone> <full sentence>")
def _if_unable(context: Context, is_yours: bool, left: Context, then: Effect) -> Amendment:
    """A payment is then no choice."""
    otherwise = _if_not_done(context, is_yours, left, then)

    def amend(before: Effect) -> Effect:
        *steps, last = flattened((before,))
        if last.kind is EffectKind.PAY and not last.then:
            require(last.mana == FREE, "nobody has to make mana")
            before = e.all_of(*steps, replace(last, how=last.how | model.MANDATORY))
        return otherwise.amend(before)

    return Amendment(amend, OTHERWISE)


def _in_any_case(before: Effect, then: Effect) -> Effect:
    """An effect for when an optional action is not carried out, whatever the reason."""
    *steps, last = flattened((before,))
    if last.kind is EffectKind.IF and not last.otherwise:
        inner = _in_any_case(e.all_of(*last.then), then)
        return e.all_of(*steps, replace(last, then=(inner,), otherwise=(then,)))
    require(last.kind is EffectKind.MAY and not last.otherwise, "nothing was in doubt")
    return e.all_of(*steps, replace(last, otherwise=(then,)))


@G.rule("amendment", "otherwise , <else> <full sentence>")
def _otherwise(context: Context, left: Context, then: Effect) -> Amendment:
    rejoin(context, left)
    start = context.before_doubt
    is_after = start is not None and start.ends_in_if
    if start and start.premise and start.is_one_case and start.before_sentence:
        require(not start.before_sentence.is_one_case, "it is not clear which case was in doubt")

    def amend(before: Effect) -> Effect:
        *steps, last = flattened((before,))
        is_open = last.kind in (EffectKind.IF, EffectKind.PAY) and not last_way(last).otherwise
        is_action = bool(left.done) and left.done[-1][0] == last
        require(is_open and not is_action, "nothing was in doubt")
        if last.kind is EffectKind.IF and last.then[-1].kind is EffectKind.MAY and is_after:
            return _in_any_case(before, then)
        is_plain = last.kind is EffectKind.PAY or all(
            each.kind is not EffectKind.MAY for each in last.then
        )
        require(is_plain, "it is not clear what was in doubt")
        return e.all_of(*steps, completed(last, otherwise=(then,)))

    return Amendment(amend, OTHERWISE)


@G.rule("amendment", "if you do or if <condition> , <full sentence>")
def _if_done_or(context: Context, condition: Condition, then: Effect) -> Amendment:
    def amend(before: Effect) -> Effect:
        done = answered(context, before, Answer(THEN, then))
        return answered(context, done, Answer(OTHERWISE, e.if_(condition, then)))

    return Amendment(amend)


# Each of several players

G.means("whether", {"(doesn't|can't|didn't)": OTHERWISE, "does": THEN})


class Who(NamedTuple):
    """The players of one kind who have carried out an action, or who have not."""

    players: s.Noun
    branch: str


@G.rule("each who", "each <player kind> who <whether>")
def each_who(context: Context, players: s.Noun, branch: str) -> Who:
    """In the words that follow, "that player" is one of these."""
    uses_that = any(Scope.THAT in scopes_in(ref.selector) for ref in context.mentions)
    context.forget_affected()
    context.mentions = [
        ref
        for ref in context.mentions
        if not ref.is_player and not (uses_that and Scope.THAT in scopes_in(ref.selector))
    ]
    context.mention(player(s.that))
    return Who(players, branch)


def for_each_who(context: Context, who: Who, then: Effect) -> Amendment:
    """What follows once for each of these players."""
    context.mentions = [ref for ref in context.mentions if ref != player(s.that)]
    context.forget_affected()

    def amend(before: Effect) -> Effect:
        earlier, payment = as_payment(flattened((before,)))
        assert payment.by is not None
        require(payment.by.scope is Scope.EACH, "it is not clear who does it")
        require(Scope.THAT not in scopes_in(payment), "it is not clear what is meant")
        require(
            not kept_slots((payment, then)) & made_slots((payment, then)), "it cannot be repeated"
        )
        are_fewer = who.players != s.players and payment.by != s.selector(who.players)
        theirs = e.if_(a.there_is(s.only(s.that, who.players)), then) if are_fewer else then
        own = _filled(asked_of(s.that, payment), Answer(who.branch, theirs, is_yours=False))
        return e.all_of(*earlier, e.for_each(payment.by, own))

    return Amendment(amend)


G.add("amendment", "for <each who> , <full sentence>", for_each_who, needs_context=True)
G.add(
    "one who",
    "<each who>",
    lambda c, who: (who, actor(c, player(s.that))),
    needs_context=True,
)


@G.rule("amendment", "<one who> <as you>")
def _each_who_does(context: Context, one: tuple[Who, Ref], effect: Effect) -> Amendment:
    acted(context, one[1])
    return for_each_who(context, one[0], e.as_each(s.that, effect))


# Details of an action


def _on_only(kind: EffectKind, change: Callable[[Effect], Effect]) -> Amendment:
    def amend(before: Effect) -> Effect:
        steps = [each for each in effects_in(before) if each.kind is kind]
        require(len(steps) == 1, "it is not clear what is meant")
        amended: Effect = rewritten(before, lambda part: change(part) if part is steps[0] else None)
        return amended

    return Amendment(amend)


@G.rule("amendment", "<plural> destroyed this way can't be regenerated")
def _none_regenerated(_: Context, __: NounPhrase) -> Amendment:
    def amend(before: Effect) -> Effect:
        steps = [each for each in effects_in(before) if each.kind is EffectKind.DESTROY]
        steps = [each for each in steps if not each.how & model.NO_REGENERATION]
        require(len(steps) == 1, "it is not clear what is meant")
        whole: Effect = rewritten(before, lambda it: _unregenerated(it) if it is steps[0] else None)
        return whole

    return Amendment(amend)


def _unregenerated(effect: Effect) -> Effect:
    return replace(effect, how=effect.how | model.NO_REGENERATION)


for _pattern, _kind in {
    "(it|they|that creature|those creatures) can't be regenerated": EffectKind.DESTROY,
    "a creature destroyed this way can't be regenerated": EffectKind.DESTROY,
    "a creature dealt damage this way can't be regenerated this turn": EffectKind.DAMAGE,
}.items():
    G.means("amendment", {_pattern: _on_only(_kind, _unregenerated)})


@G.rule(
    "amendment",
    "if that spell is countered this way, exile it instead of putting it into its owner's"
    " graveyard",
)
def _countered_into_exile(context: Context) -> Amendment:
    for step, slot in context.done[-1:]:
        if step.kind is EffectKind.COUNTER and "ou may cast that card" in context.text:
            context.mention(Ref(s.kept(slot), model.Filter(terms.EXILE)))
    return _on_only(EffectKind.COUNTER, lambda effect: replace(effect, zone=terms.EXILE))
