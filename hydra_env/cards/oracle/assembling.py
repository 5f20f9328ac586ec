"""Putting an ability together from its effects, and walking over those."""

from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any

from hydra_env.cards.model import (
    Amount,
    Change,
    Condition,
    Effect,
    EffectKind,
    Measure,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.vocabulary.abilities import Instruction, Modal

_BRANCHES = (Effect, Selector, Amount, Condition, Change, Static, Modal)
_FIELDS = {kind: [field.name for field in fields(kind)] for kind in _BRANCHES}
# The fields that can hold further parts, in reverse order, since they go on a stack.
_CHILDREN: dict[type, Callable[[Any], tuple[Any, ...]]] = {
    Effect: attrgetter("otherwise", "then", "condition", "change", "amount", "what", "by"),
    Change: attrgetter("toughness", "power", "base_toughness", "base_power"),
    Static: attrgetter("condition", "amount", "change", "who"),
    Selector: lambda selector: (selector.of,),
    Amount: lambda amount: (amount.of,),
    Condition: lambda condition: (condition.amount,),
    Modal: lambda modal: (modal.modes,),
}


def parts_of(value: Any) -> list[Any]:
    """The value and all within it, in the order of the fields. Nested abilities are skipped."""
    found, waiting = [], [value]
    while waiting:
        part = waiting.pop()
        if (read := _CHILDREN.get(type(part))) is not None:
            found.append(part)
            waiting += read(part)
        elif type(part) in (tuple, list):
            waiting += part[::-1]
    return found


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with each part that `change` has an answer for replaced by it."""
    if isinstance(value, tuple):
        return tuple(rewritten(each, change) for each in value)
    if type(value) not in _FIELDS:
        return value
    if (new := change(value)) is not None:
        return new
    parts = {name: rewritten(getattr(value, name), change) for name in _FIELDS[type(value)]}
    return replace(value, **parts)


def effects_in(value: Any) -> list[Effect]:
    """All the effects, nested ones too."""
    return [part for part in parts_of(value) if isinstance(part, Effect)]


def measures_in(value: Any) -> set[Measure]:
    """All that its amounts and descriptions measure."""
    found = set()
    for part in parts_of(value):
        if isinstance(part, Amount):
            found.add(part.measure)
        elif isinstance(part, Selector) and part.filter is not None:
            found |= {bounds.measure for bounds in part.filter.ranges}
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
    require(x or not has_x(instruction), "nothing says what X is")
    require(not target_slots(condition), "its condition has a target")
    require(len(target_slots(instruction)) == len(context.targets), "a target is left unused")
    for payment in (each for each in effects_in(instruction) if each.kind is EffectKind.PAY):
        require(payment.then or payment.otherwise, "paying does nothing")
    for change in (effect.change for effect in effects_in(instruction) if effect.change):
        could_turn = any(size.plus * size.times < 0 for size in (change.power, change.toughness))
        require(not could_turn, "its X could fall below 0")
    require(x or not has_x(condition), "nothing says what X is")
    if isinstance(instruction, Modal):
        return Modal(tuple(_with_targets(context, mode) for mode in instruction.modes))
    return _with_targets(context, instruction)


def _with_targets(context: Context, mode: Effect) -> Effect:
    """The first plain use of each target becomes the target itself."""
    uses = [part for part in parts_of(mode) if isinstance(part, Selector)]
    plain = [use for use in uses if use.filter is None and use.scope is Scope.EARLIER_TARGET]
    order = list(dict.fromkeys(use.slot for use in plain))
    require(set(order) == set(target_slots(mode)), "nothing is done to a target")
    is_apart = any(context.targets[slot].distinct for slot in order)
    require(not is_apart or order == sorted(order), "its targets come in an unusual order")
    for effect in effects_in(mode):
        base = effect.change and (effect.change.base_power, effect.change.base_toughness)
        require(not target_slots(base), "base stats cannot follow a target's")
    waiting = set(order)

    def link(part: Any) -> Selector | None:
        if not isinstance(part, Selector) or part.scope is not Scope.EARLIER_TARGET:
            return None
        if part.filter is None and part.slot in waiting:
            waiting.remove(part.slot)
            return context.targets[part.slot]
        return replace(part, slot=order.index(part.slot))

    whole: Effect = rewritten(mode, link)
    return whole
