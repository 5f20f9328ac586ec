"""Finding house moves that pay only when they are made again and again.

A probe of one such move shows only its price. So in some games one seat has a *habit*: it makes
that move whenever it can. While a habit does better than the network, the network is taught it.
"""

from collections import deque
from statistics import fmean, stdev
from typing import Final

import numpy as np

from hydra_env.core import actions
from training.probe.lines import Line

_GAMES: Final = 24  # the latest of a habit, by which it is judged
_ERRORS: Final = 3.0  # the standard errors by which it must have done better
_LEAST_GAIN: Final = 0.2


class Habits:
    """One for each house move, and one for all of them together."""

    def __init__(self, house_moves: int, rng: np.random.Generator) -> None:
        moves = tuple(range(actions.HOUSE, actions.HOUSE + house_moves))
        habits = [*((each,) for each in moves), moves] if moves else []
        self._gains = {habit: deque[float](maxlen=_GAMES) for habit in habits}
        self._trials: dict[Line, tuple[int, tuple[int, ...]]] = {}
        self._usual = deque[list[float]](maxlen=4 * _GAMES)
        self._rng = rng
        self.best: tuple[int, ...] = ()  # the moves of the habit to teach, if any,
        self.gain = 0.0  # and by how much it beat the network

    def __contains__(self, line: Line) -> bool:
        return line in self._trials

    def begin(self, line: Line) -> None:
        """Try one in a new game, if there are any."""
        if habits := list(self._gains):
            seat, at = self._rng.integers([line.game.num_players, len(habits)]).tolist()
            self._trials[line] = seat, habits[at]

    def move(self, line: Line, favourite: int) -> int:
        """The move to make in a game that tries a habit."""
        (seat, habit), game = self._trials[line], line.game
        legal = [each for each in habit if game.player == seat and game._is_legal(each)]
        return legal[self._rng.integers(len(legal))] if legal else favourite

    def end(self, line: Line) -> None:
        """Note a game's result. A habit's is compared with its seat's in the usual games."""
        results = line.values[-1]
        if line not in self._trials:
            self._usual.append(results)
            return
        seat, habit = self._trials.pop(line)
        usual = fmean(each[seat] for each in self._usual) if self._usual else 0
        self._gains[habit].append(results[seat] - usual)
        proven = [(fmean(each), moves) for moves, each in self._gains.items() if _is_proven(each)]
        self.gain, self.best = max(proven, default=(0.0, ()))


def _is_proven(gains: deque[float]) -> bool:
    if len(gains) < _GAMES:
        return False
    return fmean(gains) > max(_ERRORS * stdev(gains) / _GAMES**0.5, _LEAST_GAIN)
