"""Telling whether the layers must be applied again, by what static abilities read of the game.

"As long as you have 30 life" could change at any moment, but seldom does. Asking that one question
again costs far less than applying all the layers.
"""

from typing import Any, Final, final

from hydra_env.cards.model import Amount, Change, Measure, Scope, Static
from hydra_env.engine.state.game_state import Reading, State
from hydra_env.engine.state.objects import Permanent
from hydra_env.engine.state.selection import evaluate_for, holds, select

_NO_AMOUNTS: Final[list[Amount]] = []
_NO_NUMBERS: Final[list[int]] = []


@final
class StaticReading(Reading):
    """A static ability's condition, what it affects and its amounts, as they are now.

    It is taken after the last layer, so it suits only an ability that reads nothing which its own
    layer or a later one settles.
    """

    def __init__(self, static: Static, holder: Permanent, held: bool, numbers: list[int]) -> None:
        self.static = static
        self.holder = holder
        self.held = held
        self.numbers = numbers

    def __reduce__(self) -> tuple[Any, ...]:
        return StaticReading, (self.static, self.holder, self.held, self.numbers)

    def still_holds(self, state: State) -> bool:
        if holds(state, self.static.condition, self.holder) != self.held:
            return False
        return not self.held or _numbers(state, self.static, self.holder) == self.numbers


def take_reading(state: State, static: Static, holder: Permanent) -> Reading:
    """Read a permanent's static ability."""
    held = holds(state, static.condition, holder)
    numbers = _numbers(state, static, holder) if held else _NO_NUMBERS
    return StaticReading(static, holder, held, numbers)


def _numbers(state: State, static: Static, holder: Permanent) -> list[int]:
    """The id of each object that it affects, and the amounts for that object."""
    assert static.change is not None
    who, amounts = static.who, _varying_amounts(static.change)
    if not amounts and who.scope is Scope.THIS and who.filter is None:
        return _NO_NUMBERS
    numbers: list[int] = []
    for thing in select(state, who, holder):
        numbers.append(thing.id)
        for amount in amounts:
            numbers.append(evaluate_for(state, amount, holder, thing))
    return numbers


def _varying_amounts(change: Change) -> list[Amount]:
    found = _with(_with(_NO_AMOUNTS, change.power), change.toughness)
    return _with(_with(found, change.base_power), change.base_toughness)


def _with(amounts: list[Amount], amount: Amount | None) -> list[Amount]:
    if amount is None or amount.measure is Measure.ONE or (amounts and amounts[-1] is amount):
        return amounts
    return [*amounts, amount]
