"""One trajectory for each seat of each game."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

NONE: Final = -1


class Trajectories:
    """Chains numbered decisions, so that each leads to the same seat's next one or to its result.

    A seat's latest decision in a running game leads nowhere yet. It is *open*: its value stands in
    for the rest of the game, and it is learnt from in a later rollout.
    """

    def __init__(self, games: int, seats: int, steps: int) -> None:
        self.capacity = games * (seats + 2 * steps)  # a step may add a bystander's position too
        self._latest = np.full((games, seats), NONE)
        self.following = np.full(self.capacity, NONE)  # the same seat's next decision
        self.results = np.zeros(self.capacity, np.float32)
        self.values = np.zeros(self.capacity, np.float32)
        self.steps = [slice(0, 0)]  # the decisions that were added together

    def add_decisions(
        self, games: NDArray[np.intp], players: NDArray[Any], values: NDArray[np.float32]
    ) -> slice:
        """Add one decision in each of some games, and return their numbers."""
        start = self.steps[-1].stop
        step = slice(start, start + len(games))
        self.steps.append(step)
        self.values[step] = values
        numbers = start + np.arange(len(games))
        earlier = self._latest[games, players]
        self.following[earlier[earlier != NONE]] = numbers[earlier != NONE]
        self._latest[games, players] = numbers
        return step

    def end_games(self, done: NDArray[Any], returns: NDArray[Any]) -> None:
        """Give every seat of the games that ended its result, whoever moved last."""
        games = np.flatnonzero(done)
        latest = self._latest[games]
        self.results[latest[latest != NONE]] = returns[games][latest != NONE]
        self._latest[games] = NONE

    def closed(self) -> NDArray[np.bool_]:
        """Whether each place holds a decision that leads to another, or to a result."""
        closed = np.arange(self.capacity) < self.steps[-1].stop
        closed[self._open()] = False
        return closed

    def keep_open_decisions(self) -> NDArray[np.intp]:
        """Keep only the open decisions, renumbered from 0, and return their old numbers."""
        kept = self._open()
        self.values[: len(kept)] = self.values[kept]
        self._latest[self._latest != NONE] = np.arange(len(kept))
        self.following[:] = NONE
        self.steps = [slice(0, len(kept))]
        return kept

    def _open(self) -> NDArray[np.intp]:
        return np.extract(self._latest != NONE, self._latest)
