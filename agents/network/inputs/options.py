"""The legal actions of some positions, listed end to end as *options*."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from agents.network.inputs.positions import Indices

_ACTION_LIMIT: Final = 1 << 16


@dataclass
class Options:
    """Position `i` has the options from `starts[i]` up to the next start."""

    starts: NDArray[np.int32]
    actions: NDArray[np.int32]

    @property
    def size(self) -> int:
        """The number of positions."""
        return len(self.starts) - 1

    @cached_property
    def decisions(self) -> Indices:
        """For each option, its position."""
        return np.arange(self.size).repeat(self.starts[1:] - self.starts[:-1])

    @cached_property
    def ranks(self) -> Indices:
        """For each option, its place among those of its position."""
        return np.arange(len(self.actions)) - self.starts[self.decisions]

    def find(self, positions: Indices, actions: Indices) -> Indices:
        """The option for a legal action in each of some positions."""
        keys = self.decisions * _ACTION_LIMIT + self.actions
        return keys.searchsorted(positions * _ACTION_LIMIT + actions)

    def sample(
        self, logits: NDArray[Any], rng: np.random.Generator, temperature: float = 1
    ) -> tuple[Indices, Indices]:
        """An option for each row of logits, by the Gumbel-max trick: its rank, and its action."""
        ranks = (logits + rng.gumbel(0, temperature, logits.shape)).argmax(axis=1)
        return ranks, self.actions.take(self.starts[:-1] + ranks)
