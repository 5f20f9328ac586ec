"""Finding house moves that pay only when they are made again and again.

A probe of one such move shows only its price. So in some games one seat has a *habit*: it makes
that move whenever it can. While a habit does better than the network, the network is taught it.
"""

from collections import deque
from statistics import fmean, stdev
from typing import Final, TypeAlias

from hydra_env.core import actions

Habit: TypeAlias = tuple[int, ...]
"""The moves that are made whenever one is legal."""

_GAMES: Final = 24  # the latest of a habit, by which it is judged
_ERRORS: Final = 3.0  # the standard errors by which it must have done better
_LEAST_GAIN: Final = 0.2


class Habits:
    """How well each does. There is one for each house move, and one for all of them together."""

    def __init__(self, house_moves: int) -> None:
        moves = tuple(range(actions.HOUSE, actions.HOUSE + house_moves))
        self.all: list[Habit] = [(each,) for each in moves] + ([moves] if house_moves > 1 else [])
        self.best: Habit = ()  # the one to teach, if any,
        self.gain = 0.0  # and by how much it beat the network
        self._gains = {habit: deque[float](maxlen=_GAMES) for habit in self.all}
        self._usual = deque[list[float]](maxlen=4 * _GAMES)

    def note_usual(self, results: list[float]) -> None:
        """Note each seat's result in a game without a habit."""
        self._usual.append(results)

    def note_trial(self, habit: Habit, seat: int, results: list[float]) -> None:
        """Compare the result of a seat that had the habit with its results in the usual games."""
        usual = fmean(each[seat] for each in self._usual) if self._usual else 0
        self._gains[habit].append(results[seat] - usual)
        proven = [(fmean(each), moves) for moves, each in self._gains.items() if _is_proven(each)]
        self.gain, self.best = max(proven, default=(0.0, ()))


def _is_proven(gains: deque[float]) -> bool:
    if len(gains) < _GAMES:
        return False
    return fmean(gains) > max(_ERRORS * stdev(gains) / _GAMES**0.5, _LEAST_GAIN)
