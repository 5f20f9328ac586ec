"""Whole sentences, and the X that they define."""

from dataclasses import replace
from typing import Any

from hydra_env.cards import model, terms
from hydra_env.cards.model import Amount, Effect, EffectKind, Measure, Scope, Trigger
from hydra_env.cards.oracle.assembling import (
    effects_in,
    has_x,
    measures_in,
    rewritten,
    target_slots,
)
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in, uses_what_is_made
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.arithmetic import larger_of

_HURTS = {EffectKind.DAMAGE, EffectKind.GAIN_LIFE, EffectKind.LOSE_LIFE}
_STEADY = {
    *(Measure.COUNT, Measure.POWER, Measure.TOUGHNESS, Measure.MANA_VALUE, Measure.DEVOTION),
    Measure.BASIC_LAND_TYPES,
}


def with_x(value: Any, amount: Amount) -> Any:
    """The value with an amount in place of X."""

    def substitute(part: Any) -> Amount | None:
        if isinstance(part, Amount) and part.measure is Measure.X:
            return a.plus(part.plus, a.times(part.times, amount))
        return None

    require(Measure.X in measures_in(value) and not has_x(amount), "X is not used")
    require(not any(each.mana.x for each in effects_in(value)), "a payment cannot vary")
    return rewritten(value, substitute)


def defines_x(step: Effect) -> bool:
    """Whether this notes what X is from now on."""
    return step.kind is EffectKind.NOTE and step.name == "x" and step.what is None


def _has_delayed_x(value: Any) -> bool:
    triggers = [each.watch for each in effects_in(value) if each.watch]
    effects = [mode.effects for trigger in triggers for mode in trigger.modes]
    return any(
        has_x(each) or _has_delayed_x(each)
        for each in effects
        if not any(map(defines_x, effects_in(each)))
    )


def speaks_of_x(value: Any) -> bool:
    """Whether it or one of its delayed triggers speaks of X, or gives X to an emblem."""
    emblems = [each.token for each in effects_in(value) if each.kind is EffectKind.EMBLEM]
    return has_x(value) or _has_delayed_x(value) or has_x(parts_of(emblems, nested=True))


def _defined(steps: tuple[Effect, ...], definition: Effect) -> tuple[Effect, ...]:
    """X is worked out just before the first step that needs it."""
    at = next(at for at, step in enumerate(steps) if speaks_of_x(step))
    step = replace(steps[at], how=steps[at].how & ~model.CHOOSES_X)
    is_within = step.kind in (EffectKind.IF, EffectKind.MAY) and not has_x(replace(step, then=()))
    if is_within and not speaks_of_x(steps[at + 1 :]):
        return (*steps[:at], replace(step, then=_defined(step.then, definition)), *steps[at + 1 :])
    is_early = not uses_what_is_made(definition, steps[at:]) or uses_what_is_made(
        definition, steps[:at]
    )
    require(is_early, "it is not clear what is meant")
    return (*steps[:at], definition, step, *steps[at + 1 :])


@G.rule("full sentence", "<sentence> , where x is <amount>")
def where_x_is(context: Context, sentence: Effect, amount: Amount) -> Effect:
    """X is determined once. For a target, that is when the target is chosen."""
    steps = flattened((sentence,))
    hurts_it = any(
        each.kind is EffectKind.DAMAGE and each.what == amount.of for each in effects_in(steps)
    )
    require(not (hurts_it and context.says_its), "it is not clear whose is meant")
    earlier = context.outer.done if context.outer else []
    if any(step.kind is EffectKind.SACRIFICE for step, _ in earlier):
        hurt = [each.what for each in effects_in(steps) if each.kind is EffectKind.DAMAGE]
        require(
            not {*target_slots(hurt)} & {*target_slots(amount)}, "it is not clear what is meant"
        )
    require(not has_x(amount), "X is not used")
    if has_x(context.targets):
        is_known = not {Scope.AFFECTED, Scope.KEPT, Scope.REST} & scopes_in(amount)
        require(is_known, "X is not known when the targets are chosen")
        context.targets[:] = with_x(tuple(context.targets), amount)
        if not speaks_of_x(steps):
            return sentence
    require(speaks_of_x(steps), "X is not used")
    return e.all_of(*_defined(steps, e.note("x", amount)))


G.same("full sentence", "<sentence>")


def _is_steady(amount: Amount, steps: tuple[Effect, ...]) -> bool:
    """Whether the amount stays the same from the first of the steps until its last use."""
    parts = [each for each in effects_in(steps) if not each.then or has_x(replace(each, then=()))]
    uses = [at for at, each in enumerate(parts) if has_x(each)]
    if not uses or any(each.mana.x or each.price or each.watch for each in parts[: uses[-1] + 1]):
        return False
    if any(each.kind in (EffectKind.FOR_EACH, EffectKind.REPEAT) for each in effects_in(steps)):
        return False
    could_turn = amount.plus * amount.times < 0
    if could_turn and any(each.change for each in parts if has_x(each)):
        return False
    harmless = {EffectKind.KEEP}
    wanted = amount.of and amount.of.filter
    if amount.measure in _STEADY and not (wanted and (wanted.where or wanted.ranges)):
        harmless |= _HURTS
        if not wanted or wanted.zone != terms.HAND:
            harmless.add(EffectKind.DRAW)
    return {each.kind for each in parts[: uses[-1]]} <= harmless


def _inlined(steps: tuple[Effect, ...]) -> tuple[Effect, ...]:
    done: tuple[Effect, ...] = ()
    for each in reversed(steps):
        step = replace(each, then=_inlined(each.then), otherwise=_inlined(each.otherwise))
        if not defines_x(step):
            done = (step, *done)
        elif _is_steady(step.amount, done) and not any(map(defines_x, effects_in(done))):
            done = with_x(done, step.amount)
        else:
            could_turn = step.amount.plus < 0 or step.amount.times < 0
            done = (e.note("x", larger_of(0, step.amount)) if could_turn else step, *done)
    return done


def without_needless_x(effect: Effect) -> Effect:
    """The same effects, with the amount itself in place of an X that cannot change on the way."""
    if not any(map(defines_x, effects_in(effect))):
        return effect
    plain = _inlined(flattened((effect,)))
    is_defined = any(map(defines_x, effects_in(plain)))
    return effect if speaks_of_x(plain) and not is_defined else e.all_of(*plain)


@G.rule("full sentence", "<step> , where x is <amount> , (then|and) <one step>", fallback=True)
def _where_x_is_then(context: Context, first: Effect, amount: Amount, second: Effect) -> Effect:
    return e.all_of(where_x_is(context, first, amount), second)


def noting_x(triggers: list[Trigger], effect: Effect) -> Effect | None:
    """After "a spell with {X} in its mana cost", X is that spell's (rule 107.3e)."""
    is_cast = [each.events for each in triggers] == [terms.CAST]
    if not is_cast or facts.having_ability("x") not in parts_of(triggers) or not has_x(effect):
        return None
    is_defined = any(map(defines_x, effects_in(effect)))
    return None if is_defined else e.note("x", facts.noted("x", s.that))
