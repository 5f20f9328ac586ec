"""Putting an ability together from its effects, and walking over those."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hydra_env.cards import parts
from hydra_env.cards.model import (
    CHOOSES_X,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
)
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.vocabulary import selectors
from hydra_env.cards.vocabulary.abilities import Instruction, Modal
from hydra_env.cards.vocabulary.effects.flow import all_of
from hydra_env.cards.vocabulary.effects.memory import keep, keeping


def parts_of(value: Any) -> list[Any]:
    """The value and all within it, in the order of the fields. Nested abilities are skipped."""
    return parts.parts_of(value.modes if isinstance(value, Modal) else value)


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with each part that `change` has an answer for replaced by it."""
    if isinstance(value, Modal):
        return replace(value, modes=parts.rewritten(value.modes, change))
    return parts.rewritten(value, change)


def effects_in(value: Any) -> list[Effect]:
    """All the effects, nested ones too."""
    return [part for part in parts_of(value) if isinstance(part, Effect)]


def measures_in(value: Any) -> set[Measure]:
    """All that its amounts and descriptions measure."""
    found = set()
    for part in parts_of(value):
        if isinstance(part, Amount):
            found.add(part.measure)
        elif isinstance(part, Filter):
            found |= {bounds.measure for bounds in part.ranges}
    return found


def has_x(value: Any) -> bool:
    """Whether it speaks of X."""
    return Measure.X in measures_in(value) or any(each.mana.x for each in effects_in(value))


def target_slots(value: Any) -> list[int]:
    """The targets that it speaks of, each once."""
    uses = [part for part in parts_of(value) if isinstance(part, Selector)]
    return list(dict.fromkeys(use.slot for use in uses if use.scope is Scope.EARLIER_TARGET))


def linked(
    context: Context, instruction: Instruction, x: bool, condition: Condition | None = None
) -> Instruction:
    """Instructions, checked and with their targets. `x` says whether a cost gives X a value."""
    x = x or any(each.how & CHOOSES_X or each.name == "x" for each in effects_in(instruction))
    require(x or not has_x([instruction, context.targets]), "nothing says what X is")
    require(not target_slots(condition), "its condition has a target")
    require(len(target_slots(instruction)) == len(context.targets), "a target is left unused")
    for payment in (each for each in effects_in(instruction) if each.kind is EffectKind.PAY):
        require(payment.then or payment.otherwise, "paying does nothing")
    for change in (effect.change for effect in effects_in(instruction) if effect.change):
        could_turn = any(size.plus * size.times < 0 for size in (change.power, change.toughness))
        require(not could_turn, "its X could fall below 0")
    require(x or not has_x(condition), "nothing says what X is")
    if isinstance(instruction, Modal):
        modes = (_with_targets(context, _without_unused_slots(each)) for each in instruction.modes)
        return replace(instruction, modes=tuple(modes))
    return _with_targets(context, _without_unused_slots(instruction))


def kept_slots(value: Any) -> set[int]:
    """The slots of kept objects that it reads, its delayed triggers included."""
    uses = (each for each in parts.parts_of(value, nested=True) if isinstance(each, Selector))
    return {each.slot for each in uses if each.scope is Scope.KEPT}


def _without_unused_slots(mode: Effect) -> Effect:
    """The effects, keeping only what something reads."""
    used = kept_slots(mode)

    def cleared(part: Any) -> Any:
        if isinstance(part, Effect) and part.into and part.into not in used:
            bare = all_of() if part.kind is EffectKind.KEEP else replace(part, into=0)
            return rewritten(bare, cleared)
        return None if isinstance(part, Effect) else part

    whole: Effect = rewritten(mode, cleared)
    return whole


def open_nested(context: Context) -> None:
    """The words that follow are a delayed or a reflexive trigger, which has its own targets.

    What pronouns can mean is kept for it as it is now.
    """
    keeps: list[Effect] = []

    def kept(ref: Ref | None) -> Ref | None:
        if ref is None or ref.selector in (selectors.this, selectors.you):
            return ref
        if ref.lost and ref.before is None and ref.selector.scope in (Scope.AFFECTED, Scope.EACH):
            return ref
        slot = context.new_slot()
        keeps.append(keeping(slot, keep(ref.selector)))
        plural = not ref.is_single
        return replace(
            ref, selector=selectors.kept(slot), before=kept(ref.before), plural=plural, slot=0
        )

    outer = replace(context, mentions=context.mentions.copy())
    context.mentions = [ref for ref in map(kept, context.mentions) if ref]
    context.this = kept(context.this) or context.this
    context.outer, context.keeps = outer, keeps
    context.targets, context.first_target, context.duration = [], 0, None


def close_nested(context: Context, effect: Effect) -> tuple[Effect, Effect]:
    """What must be done just before the trigger is made, and its instructions and targets."""
    outer = context.outer
    assert outer is not None
    require(len(target_slots(effect)) == len(context.targets), "a target is left unused")
    before, whole = all_of(*context.keeps), _with_targets(context, _without_unused_slots(effect))
    context.mentions, context.this, context.targets = outer.mentions, outer.this, outer.targets
    context.first_target, context.outer, context.keeps = (
        outer.first_target,
        outer.outer,
        outer.keeps,
    )
    context.mention(UNKNOWN_CARD)
    return before, whole


def _with_targets(context: Context, mode: Effect) -> Effect:
    """The first plain use of each target becomes the target itself."""
    uses = [part for part in parts_of(mode) if isinstance(part, Selector)]
    plain = [use for use in uses if use.filter is None and use.scope is Scope.EARLIER_TARGET]
    order = list(dict.fromkeys(use.slot for use in plain))
    owner = context.targets[order[0]].of if order else None
    if (
        owner and owner in plain and selectors.affected not in uses
    ):  # whose they are is chosen first
        return _with_targets(context, all_of(keep(owner), mode))
    require(set(order) == set(target_slots(mode)), "nothing is done to a target")
    is_apart = any(context.targets[slot].distinct for slot in order)
    require(not is_apart or order == sorted(order), "its targets come in an unusual order")
    waiting = set(order)

    def rewritten_within(target: Selector) -> Selector:
        """A target's description may speak of an earlier one."""
        inner = (target.filter, target.of, target.number, target.divides)
        require(waiting.isdisjoint(target_slots(inner)), "its targets come in an unusual order")
        wanted, of, number, divides = rewritten(inner, link)
        return replace(target, filter=wanted, of=of, number=number, divides=divides)

    def link(part: Any) -> Selector | None:
        if not isinstance(part, Selector) or part.scope is not Scope.EARLIER_TARGET:
            return None
        if part.filter is None and part.slot in waiting:
            waiting.remove(part.slot)
            return rewritten_within(context.targets[part.slot])
        return rewritten_within(replace(part, slot=order.index(part.slot)))

    whole: Effect = rewritten(mode, link)
    return whole
