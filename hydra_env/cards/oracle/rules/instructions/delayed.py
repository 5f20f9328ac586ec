"""Delayed and reflexive triggers: "at the beginning of the next end step", "when you do"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Measure,
    Scope,
    Trigger,
)
from hydra_env.cards.oracle.assembling import (
    close_nested,
    has_x,
    kept_slots,
    linked,
    open_nested,
    rewritten,
)
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.events.parties import LEAVING, TriggerEvent, triggers_on
from hydra_env.cards.oracle.rules.events.players import Deed
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment, if_done
from hydra_env.cards.oracle.rules.instructions.branches import mark
from hydra_env.cards.oracle.rules.instructions.paragraphs import (
    Sentence,
    closed,
    end_sentence,
    finished,
)
from hydra_env.cards.oracle.rules.instructions.payments import unless
from hydra_env.cards.oracle.rules.instructions.sentences import noting_x
from hydra_env.cards.oracle.rules.instructions.steps import uses_what_is_made
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, ability_of, flattened
from hydra_env.cards.vocabulary.amounts import count

G.means(
    "later",
    {
        "at the beginning of the next end step": 0,
        "at the beginning of your next end step": model.IN_YOUR_TURN,
        "at the beginning of the next [turn's] upkeep": model.AT_UPKEEP,
        "at the beginning of your next upkeep": model.AT_UPKEEP | model.IN_YOUR_TURN,
        "at the beginning of your next main phase": model.AT_MAIN | model.IN_YOUR_TURN,
        "at the beginning of your next main phase this turn": (
            model.AT_MAIN | model.IN_YOUR_TURN | model.THIS_TURN
        ),
        "at the beginning of [the next] combat [phase] this turn": model.AT_COMBAT
        | model.THIS_TURN,
        "at the beginning of the next combat": model.AT_COMBAT,
        "at [the] end of combat": model.AT_END_OF_COMBAT,
        "at this turn's next end of combat": model.AT_END_OF_COMBAT | model.THIS_TURN,
    },
)
_PLAIN = (0, model.AT_UPKEEP, model.AT_UPKEEP | model.IN_YOUR_TURN, model.AT_END_OF_COMBAT)


def _put_off(step: Effect, when: int) -> Effect:
    """One plain action. The delayed trigger remembers its objects, which it calls `affected`."""
    first, *others = flattened((step,))
    what = first.what
    is_plain = not others and not first.then and first.to is None and first.by in (None, s.you)
    is_plain = is_plain and first.amount.measure is Measure.ONE and when in _PLAIN
    is_plain = is_plain and first.kind is not EffectKind.EMBLEM and not has_x(first)
    require(
        is_plain and what is not None and what.scope is not Scope.EACH, "it is too much to put off"
    )
    assert what is not None
    later = first if what == s.you else replace(first, what=s.affected)
    return Effect(EffectKind.LATER, what=what, then=(replace(later, into=0),), how=when)


@G.rule("delayed step", "<mark> <step> <later>")
def _plain_later(context: Context, start: Context, step: Effect, when: int) -> Effect:
    effect = _put_off(step, when)
    context.mentions, context.this, context.done = start.mentions, start.this, start.done
    context.mention(UNKNOWN_CARD)
    return effect


@G.rule("sentence", "<later> , <mark> <step>")
def _plain_later_first(context: Context, when: int, start: Context, step: Effect) -> Effect:
    require(len(context.targets) == len(start.targets), "its target is chosen later")
    return _plain_later(context, start, step, when)


@G.rule("nest", "<here>")
def nest(context: Context, _: None = None) -> Context:
    """No words. What follows is a trigger of its own. It means the context outside that."""
    outer = mark(context)
    open_nested(context)
    context.before_modes = context.before_sentence = context.before_doubt = None
    context.pronouns = 0
    if context.sacrificed is not None:
        context.sacrificed = context.sacrificed.as_kept()
    return outer


def unnest(
    context: Context,
    outer: Context,
    instruction: Instruction,
    condition: Condition | None = None,
    watching: Sequence[Trigger] = (),
) -> tuple[tuple[Effect, ...], Ability]:
    """What must be kept for a trigger that `nest` began, and its ability."""
    whole = linked(context, instruction, True, condition)
    ability = ability_of((whole,), condition=condition)
    context.targets = []
    keeps, _ = close_nested(context, e.all_of())
    for name in ("this", "sacrificed", "done", "events", "attacker", "that_much", "before_modes"):
        setattr(context, name, getattr(outer, name))
    context.before_sentence, context.before_doubt = outer.before_sentence, outer.before_doubt
    context.pronouns, context.this_way, context.two_parties = 1, False, False
    context.may_have_left = outer.may_have_left
    used = kept_slots([ability, *watching])
    return tuple(each for each in keeps.then if each.into in used), ability


def _later(context: Context, outer: Context, instruction: Instruction, when: int) -> Effect:
    keeps, ability = unnest(context, outer, instruction)
    return e.all_of(*keeps, e.later(when, ability))


def one_sentence(context: Context, effect: Effect) -> Effect:
    """A trigger's only sentence, as its instructions."""
    return finished(context, [Sentence(effect)])


def continued(context: Context, sentences: list[Sentence]) -> Effect:
    """A trigger's sentences. Those after the first are its own only if they refer back."""
    is_own = all(isinstance(each.meaning, Amendment) or each.refers_back for each in sentences[1:])
    require(is_own, "it is not clear how far the trigger reaches")
    return finished(context, [*sentences])


G.chain("two sentences", "<closed sentence> <paragraph>")


@G.rule("delayed step", "<nest> <step> <later> [<only if>]", fallback=True)
def _step_later(
    context: Context, outer: Context, step: Effect, when: int, condition: Condition | None
) -> Effect:
    require(not context.targets, "its target is chosen now")
    effect = e.if_(condition, step) if condition else step
    return _later(context, outer, one_sentence(context, effect), when)


@G.rule("sentence", "<nest> <first way> <step> <later> <unless> <their price>")
def _later_unless(
    context: Context, outer: Context, _: None, step: Effect, when: int, __: Context, payment: Effect
) -> Effect:
    assert payment.by is not None
    return _step_later(context, outer, unless(payment.by, payment, step), when, None)


@G.rule("sentence", "<later> , <nest> <full sentence>", fallback=True)
def _sentence_later(context: Context, when: int, outer: Context, effect: Effect) -> Effect:
    return _later(context, outer, one_sentence(context, effect), when)


@G.rule("last sentences", "<later> , <nest> <two sentences>", fallback=True)
def _sentences_later(context: Context, when: int, outer: Context, rest: list[Sentence]) -> Sentence:
    return Sentence(_later(context, outer, continued(context, rest), when), True)


@G.rule("sentence", "pay <sum>")
def _pay_up(context: Context, payment: Effect) -> Effect:
    """As in a pact, where the next sentence says what happens if you don't."""
    require(context.actor is None, "it is not clear who does it")
    return payment


@G.rule("put off first", "<mark> <step> <later> .")
def _put_off_first(
    context: Context, start: Context, step: Effect, when: int
) -> tuple[Sentence, int]:
    require(not context.targets, "its target is chosen now")
    return closed(context, start, step), when


@G.rule("last sentences", "<nest> <put off first> <paragraph>", fallback=True)
def _step_later_and_more(
    context: Context, outer: Context, first: tuple[Sentence, int], rest: list[Sentence]
) -> Sentence:
    require(not context.targets, "its target is chosen now")
    return Sentence(_later(context, outer, continued(context, [first[0], *rest]), first[1]), True)


@G.rule("last sentences", "if <did> <nest> <put off first> <paragraph>", fallback=True)
def _if_done_later(
    context: Context,
    is_yours: bool,
    outer: Context,
    first: tuple[Sentence, int],
    rest: list[Sentence],
) -> Sentence:
    later = _step_later_and_more(context, outer, first, rest).meaning
    assert isinstance(later, Effect)
    return Sentence(if_done(context, is_yours, later))


G.same("sentence", "<delayed step>")


@G.rule("sentence", "<step> ([,] and|, then) <delayed step>")
def _now_and_later(_: Context, now: Effect, later: Effect) -> Effect:
    """Only the second is put off, since it needs what the first has made."""
    require(uses_what_is_made(later, (now,)), "it is not clear how much is put off")
    return e.all_of(now, later)


# Reflexive triggers

G.rule("own instructions", "<paragraph>")(finished)
G.same("own instructions", "<modal>")


@G.rule("last sentences", "when <did> <nest> [<intervening>] <no if> <own instructions>")
def _when_you_do(
    context: Context,
    is_yours: bool,
    outer: Context,
    condition: Condition | None,
    _: None,
    instruction: Instruction,
) -> Sentence:
    keeps, ability = unnest(context, outer, instruction, condition=condition)
    end_sentence(context)
    return Sentence(if_done(context, is_yours, e.all_of(*keeps, e.when_you_do(ability))))


# Delayed triggers on events


class Watch(NamedTuple):
    """A delayed trigger's events, how long it lasts, and whether it fires more than once."""

    triggers: list[Trigger]
    span: int
    repeats: bool


G.means("repeats", {"when": False, "whenever": True})
G.means(
    "watch span",
    {
        "(until end of turn|this turn)": model.THIS_TURN,
        "until your next turn": model.UNTIL_YOUR_NEXT_TURN,
        "until the end of your next turn": model.THROUGH_YOUR_NEXT_TURN,
    },
)


def _for_a_span(triggers: list[Trigger], span: int, repeats: bool) -> Watch:
    """Even with "when", it fires each time for an object that stays (rule 603.7b)."""
    stays = all(
        each.subject.scope in (Scope.KEPT, Scope.THIS) and not each.events & LEAVING
        for each in triggers
    )
    return Watch(triggers, span, repeats or stays)


@G.rule("watching", "<here>")
def _watching(context: Context, _: None) -> None:
    """The event's parties take the place of those of any trigger around it."""
    context.events, context.attacker, context.may_have_left = 0, None, False


G.add(
    "watch",
    "<watching> <repeats> <timed event> this turn",
    lambda _, repeats, triggers: _for_a_span(triggers, model.THIS_TURN, repeats),
)
G.add(
    "watch",
    "<watching> <watch span> , <repeats> <timed event>",
    lambda _, span, repeats, triggers: _for_a_span(triggers, span, repeats),
)


@G.rule("watch", "<watching> when you next <player deeds> this turn")
def _next(context: Context, _: None, deeds: list[Deed]) -> Watch:
    return Watch([each for deed in deeds for each in deed(context, s.you)], model.THIS_TURN, False)


@G.rule("watch", "<watching> when <timed event>", fallback=True)
def _some_day(_: Context, __: None, triggers: list[Trigger]) -> Watch:
    is_particular = all(each.subject.scope in (Scope.KEPT, Scope.THIS) for each in triggers)
    require(is_particular and all(each.events & LEAVING for each in triggers), "it would never end")
    return Watch(triggers, model.FOR_GOOD, False)


def _plain_watch(watch: Watch, keeps: tuple[Effect, ...], ability: Ability) -> Effect | None:
    """One step, once before your next turn, on objects that the trigger calls `affected`."""
    step, *others = ability.modes[0].effects
    if others or len(keeps) != 1 or watch[1:] != (model.UNTIL_YOUR_NEXT_TURN, False):
        return None
    plain, trigger = replace(step, what=s.affected), watch.triggers[0]
    is_whole = step.what == s.kept(keeps[0].into) and ability == ability_of((step,))
    if not is_whole or kept_slots([plain, trigger]) or keeps[0].what is None:
        return None
    return e.until_your_next_turn(keeps[0].what, ability_of((plain,), trigger=trigger))


def _watched(
    context: Context, outer: Context, watch: Watch, condition: Condition | None, effect: Effect
) -> Effect:
    require(watch.repeats or len(watch.triggers) == 1, "it would fire more than once")
    require(context.zone == outer.zone, "a delayed trigger works anywhere")
    if noting := noting_x(watch.triggers, effect):
        effect = e.all_of(noting, effect)
    keeps, ability = unnest(context, outer, effect, condition=condition, watching=watch.triggers)
    if context.is_challenge and (plain := _plain_watch(watch, keeps, ability)):
        return plain
    abilities = (replace(ability, trigger=each) for each in watch.triggers)
    return e.all_of(
        *keeps, *(e.watch(each, watch.span, repeats=watch.repeats) for each in abilities)
    )


@G.rule("sentence", "<nest> <watch> , [<intervening>] <no if> <full sentence>")
def _watch(
    context: Context, outer: Context, watch: Watch, condition: Condition | None, _: None, it: Effect
) -> Effect:
    return _watched(context, outer, watch, condition, one_sentence(context, it))


@G.rule("last sentences", "<nest> <watch> , [<intervening>] <no if> <two sentences>")
def _watch_and_more(
    context: Context,
    outer: Context,
    watch: Watch,
    condition: Condition | None,
    _: None,
    sentences: list[Sentence],
) -> Sentence:
    return Sentence(_watched(context, outer, watch, condition, continued(context, sentences)), True)


@G.rule("last sentences", "when <outcome> , <nest> <own instructions>", fallback=True)
def _when_so_done(
    context: Context, condition: Condition, outer: Context, instruction: Instruction
) -> Sentence:
    """A reflexive trigger that names its action: "when you discard a nonland card this way"."""
    counted = condition.amount
    if counted.measure is Measure.COUNT and counted.of and counted.of.scope is Scope.KEPT:
        everything = count(s.kept(counted.of.slot))  # "that many" counts only those described
        instruction = rewritten(instruction, lambda part: counted if part == everything else None)
    keeps, ability = unnest(context, outer, instruction)
    end_sentence(context)
    return Sentence(e.if_(condition, *keeps, e.when_you_do(ability)), True)


@G.rule("outcome", "<clause>")
def _outcome(context: Context, condition: Condition) -> Condition:
    """It must be one thing, or several together, since each would trigger by itself."""
    is_done = kept_slots(condition) & {slot for _, slot in context.done}
    amounts = [each.amount for each, slot in context.done if slot in is_done]
    is_one = all(each in (model.ZERO, Amount(1)) for each in amounts)
    require(is_done and is_one and condition.least == 1, "it is not clear how often it triggers")
    dealt_with = condition.amount.of
    if dealt_with and dealt_with.filter and all(ref.is_player for ref in context.mentions):
        context.mention(Ref(dealt_with, dealt_with.filter))
    return condition


@G.rule("delayed step", "<nest> <step> at the beginning of their next upkeep")
def _in_owners_upkeep(context: Context, outer: Context, step: Effect) -> Effect:
    """As after "under its owner's control"."""
    first = flattened((step,))[0]
    is_owners = first.kind is EffectKind.MOVE and not first.how & model.UNDER_YOUR_CONTROL
    is_clear = is_owners and outer.this.before and not any(ref.is_player for ref in outer.mentions)
    require(is_clear and not context.targets, "it is not clear which player is meant")
    upkeep = Trigger(terms.UPKEEP_BEGINS, s.owner_of(s.this))
    return _watched(context, outer, Watch([upkeep], model.FOR_GOOD, False), None, step)


@G.rule("watched target", "when <target> <nest> <watching> <event> this turn")
def _watched_target(
    context: Context, target: Ref, outer: Context, _: None, event: TriggerEvent
) -> tuple[Context, Watch]:
    """The target is this ability's, and the delayed trigger watches it."""
    kept = [ref for ref in context.mentions if not ref.is_player][-1]
    require(target.is_single, "it would fire more than once")
    return outer, Watch(triggers_on(context, [kept.in_play], event), model.THIS_TURN, False)


@G.rule("sentence", "<watched target> , <full sentence>")
def _watch_target(context: Context, watched: tuple[Context, Watch], effect: Effect) -> Effect:
    return _watched(context, *watched, None, one_sentence(context, effect))


@G.rule("delayed step", "<nest> <optional> <later>", fallback=True)
def _may_later(context: Context, outer: Context, optional: Effect, when: int) -> Effect:
    return _step_later(context, outer, optional, when, None)
