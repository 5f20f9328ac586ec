"""What the network could do in a batch of decisions, and which of those things to probe."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from agents.network.packing import Indices, PackedBatch
from agents.network.previews import Preview
from hydra_env.core.actions import MORE

SHARPNESS: Final = 3.0
"""A move's logit less the hint's is so many times the log odds that it is the better."""

_CURIOSITY: Final = 0.7  # the noise on those odds, when moves are chosen to be tried
_BLINDNESS: Final = 0.7  # taken from them without a preview, where a probe shows mostly luck
# A branch in which starting hands are picked costs as much as fifty others. These are the shares
# of such moves that may be tried, and of those that the network makes against the hint.
_PICKS_TRIED: Final = (0.002, 0.2)


class Choices:
    """The options of each decision that has no preview, and then the lines of those that have."""

    def __init__(
        self, packed: PackedBatch, merits: NDArray[np.float32], previews: Sequence[Preview | None]
    ) -> None:
        assert packed.hints is not None
        sequences, self._previews = packed.sequences, previews
        shown = np.array([each is not None for each in previews])
        blind = np.flatnonzero(~shown[packed.decisions[: len(packed.ranks)]])
        options, seen = (
            np.concatenate([blind, sequences.options]),
            np.arange(len(sequences.options)),
        )

        self.decisions: Indices = packed.decisions[options]
        self.actions: Indices = packed.actions[options]
        self.numbers: Indices = np.concatenate([packed.ranks[blind], seen - sequences.usual])
        hints, self._shown = packed.hints[self.decisions], shown[self.decisions]
        self._is_hint = np.where(self._shown, self.numbers == 0, options == hints)
        places = np.concatenate([blind, len(packed.decisions) + seen])
        self._odds = (merits[places] - merits[hints]) / SHARPNESS
        order = np.lexsort((-self._odds, self.decisions))
        self.favourites: Indices = order[np.searchsorted(self.decisions[order], range(packed.size))]

    def sequence(self, choice: int) -> list[int]:
        """Its moves."""
        preview = self._previews[self.decisions[choice]]
        return preview.sequences[self.numbers[choice]] if preview else [int(self.actions[choice])]

    def worth_trying(
        self, probes: float, picking: NDArray[np.bool_], rng: np.random.Generator
    ) -> Indices:
        """About `probes` for each decision: the network's departures, then the closest others."""
        size = len(self.decisions)
        promise = self._odds + _CURIOSITY * rng.gumbel(size=size) - _BLINDNESS * ~self._shown
        favoured = np.isin(np.arange(size), self.favourites)
        too_dear = picking[self.decisions] & (rng.random(size) > np.take(_PICKS_TRIED, favoured))
        others = np.flatnonzero(~self._is_hint & (self.actions != MORE) & ~too_dear)
        count = int(probes * len(picking) + rng.random())
        return np.sort(others[np.lexsort((-promise[others], ~favoured[others]))[:count]])
