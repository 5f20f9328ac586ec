"""One trajectory for each seat of each game, and their advantages."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

_NONE: Final = -1


class Trajectories:
    """Chains numbered decisions, so that each leads to the same seat's next one or to its result.

    A seat's latest decision in a running game leads nowhere yet. It is *open*: its value stands in
    for the rest of the game, and it is learnt from in a later rollout.
    """

    def __init__(self, games: int, seats: int, steps: int) -> None:
        self.capacity = games * (seats + steps)
        self._latest = np.full((games, seats), _NONE)
        self._next = np.full(self.capacity, _NONE)
        self._results = np.zeros(self.capacity, np.float32)
        self._values = np.zeros(self.capacity, np.float32)
        self._blocks = [slice(0, 0)]

    def decide(
        self, games: NDArray[np.intp], players: NDArray[Any], values: NDArray[np.float32]
    ) -> slice:
        """Note one decision in each of some games, and return their numbers."""
        start = self._blocks[-1].stop
        block = slice(start, start + len(games))
        self._blocks.append(block)
        self._values[block] = values
        numbers = start + np.arange(len(games))
        earlier = self._latest[games, players]
        self._next[earlier[earlier != _NONE]] = numbers[earlier != _NONE]
        self._latest[games, players] = numbers
        return block

    def finish(self, done: NDArray[Any], returns: NDArray[Any]) -> None:
        """Give every seat of the games that ended its result, whoever moved last."""
        games = np.flatnonzero(done)
        latest = self._latest[games]
        self._results[latest[latest != _NONE]] = returns[games][latest != _NONE]
        self._latest[games] = _NONE

    def advantages(
        self, discount: float, gae_lambda: float
    ) -> tuple[NDArray[np.intp], NDArray[np.float32], NDArray[np.float32]]:
        """The decisions that are not open, with their advantages and their value targets."""
        closed = np.arange(self.capacity) < self._blocks[-1].stop
        closed[self._open()] = False
        advantages = np.zeros(self.capacity, np.float32)
        for block in reversed(self._blocks):
            following = self._next[block]
            onward = discount * (self._values[following] + gae_lambda * advantages[following])
            outcome = np.where(following == _NONE, self._results[block], onward)
            advantages[block] = (outcome - self._values[block]) * closed[block]
        return np.flatnonzero(closed), advantages[closed], (advantages + self._values)[closed]

    def restart(self) -> NDArray[np.intp]:
        """Keep only the open decisions, renumbered from 0, and return their old numbers."""
        kept = self._open()
        self._values[: len(kept)] = self._values[kept]
        self._latest[self._latest != _NONE] = np.arange(len(kept))
        self._next[:] = _NONE
        self._blocks = [slice(0, len(kept))]
        return kept

    def _open(self) -> NDArray[np.intp]:
        return np.extract(self._latest != _NONE, self._latest)
