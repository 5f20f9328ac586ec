"""The legal actions of some positions, listed end to end as *options*, with hints and previews."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from agents.network.inputs.positions import Indices
from agents.network.previews import Preview
from agents.search.value_features import NUM_VALUE_FEATURES

_ACTION_LIMIT: Final = 1 << 16


class Sequences(NamedTuple):
    """The move sequences of all the previews, end to end."""

    options: Indices  # for each sequence: the option that begins it,
    hints: Indices  # the hint's sequence in the same decision,
    kinds: Indices  # its kind,
    features: NDArray[np.int16]  # and how it ends
    values: NDArray[np.float32]

    @classmethod
    def of_none(cls) -> Self:
        """Those of positions that have no preview."""
        nothing = np.zeros(0, np.intp)
        features = np.zeros((0, NUM_VALUE_FEATURES), np.int16)
        return cls(nothing, nothing, nothing, features, np.zeros(0, np.float32))


@dataclass
class Options:
    """Position `i` has the options from `starts[i]` up to the next start."""

    starts: NDArray[np.int32]
    actions: NDArray[np.int32]
    hints: Indices | None = None  # for each position, the option that the heuristic would take
    sequences: Sequences | None = None

    @classmethod
    def of(
        cls,
        starts: NDArray[np.int32],
        actions: NDArray[np.int32],
        hints: Indices | None,
        previews: Sequence[Preview | None],
    ) -> Self:
        """`hints` has an action for each position."""
        options = cls(starts, actions)
        if hints is not None:
            options.hints = options.find(np.arange(options.size), hints)
        if shown := {at: each for at, each in enumerate(previews) if each}:
            firsts = [(at, moves[0]) for at, each in shown.items() for moves in each.sequences]
            decisions, moves = np.array(firsts, np.intp).T
            options.sequences = Sequences(
                options=options.find(decisions, moves),
                hints=np.searchsorted(decisions, decisions),
                kinds=np.array([kind for each in shown.values() for kind in each.kinds()], np.intp),
                features=np.vstack([each.features for each in shown.values()]),
                values=np.hstack([each.values for each in shown.values()]),
            )
        return options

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
