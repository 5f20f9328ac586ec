"""Main lines in which one seat departs from the network's play. Nothing is learnt from its moves.

A *wander* is a random start, after which the game is studied like any other. A *trial* of a habit
lasts the whole game, and only its result counts.
"""

from typing import Final, NamedTuple

import numpy as np

from hydra_env.core.rng import Rng
from training.probe.habits import Habit, Habits
from training.probe.lines import Line

_LONGEST_WANDER: Final = 80  # decisions
_MOST_RANDOM: Final = 0.6  # the share of random moves in a wander


class _Wander(NamedTuple):
    seat: int
    left: int  # decisions
    share: float  # of its moves that are random


class _Trial(NamedTuple):
    seat: int
    habit: Habit


class Exploration:
    """A `share` of the games wander, and as many again try one of the habits, if there are any."""

    def __init__(self, share: float, habits: Habits, rng: np.random.Generator) -> None:
        self._share, self._habits, self._rng = share, habits, rng
        self._random_moves = Rng(int(rng.integers(1 << 62)))
        self._departures: dict[Line, _Wander | _Trial] = {}

    def __contains__(self, line: Line) -> bool:
        return line in self._departures

    def begin(self, line: Line) -> None:
        """Decide whether a new game explores."""
        rng, habits = self._rng, self._habits.all
        draw, seat = rng.random(), int(rng.integers(line.game.num_players))
        if draw < self._share:
            length, share = int(rng.integers(_LONGEST_WANDER)), _MOST_RANDOM * rng.random() ** 2
            self._departures[line] = _Wander(seat, length, share)
        elif draw < 2 * self._share and habits:
            self._departures[line] = _Trial(seat, habits[rng.integers(len(habits))])

    def move(self, line: Line, favourite: int) -> int:
        """The move to make in a line that explores, where the network has this favourite."""
        departure, game, rng = self._departures[line], line.game, self._rng
        decides = game.player == departure.seat
        if isinstance(departure, _Trial):
            legal = [each for each in departure.habit if decides and game._is_legal(each)]
            return legal[rng.integers(len(legal))] if legal else favourite
        if departure.left:
            self._departures[line] = departure._replace(left=departure.left - 1)
        else:
            del self._departures[line]
        is_random = decides and rng.random() < departure.share
        return game._random_action(self._random_moves) if is_random else favourite

    def end(self, line: Line) -> None:
        """Give any finished main line's result to the habits."""
        results, departure = line.values[-1], self._departures.pop(line, None)
        if isinstance(departure, _Trial):
            self._habits.note_trial(departure.habit, departure.seat, results)
        else:
            self._habits.note_usual(results)
