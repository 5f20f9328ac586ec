"""The moves that the network could make in a batch of decisions, and which of them to probe."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from agents.network.inputs.options import Options, Sequences
from agents.network.inputs.positions import Indices
from agents.network.previews import Preview
from hydra_env.core.actions import MORE

LOGIT_SCALE: Final = 3.0
"""A move's logit less the hint's is so many times the log odds that it is the better."""

_NOISE: Final = 0.7  # on those log odds, when moves are chosen to be probed
_NO_PREVIEW_PENALTY: Final = 0.7  # since a probe of such a move shows mostly luck
# Probing a pick of a starting hand costs as much as fifty other probes. So only a share of picks
# may be probed: the first of those that the network would not make, the second of its departures.
_PICKS_PROBED: Final = (0.002, 0.2)


class Candidates:
    """The options of each decision without a preview, and then the previews' move sequences."""

    def __init__(
        self, offered: Options, logits: NDArray[np.float32], previews: Sequence[Preview | None]
    ) -> None:
        assert offered.hints is not None
        sequences, self._previews = offered.sequences or Sequences.of_none(), previews
        previewed = np.array([each is not None for each in previews])
        plain = np.flatnonzero(~previewed[offered.decisions])
        options = np.concatenate([plain, sequences.options])
        numbers = np.arange(len(sequences.options))

        self.decisions: Indices = offered.decisions[options]
        self.actions: Indices = offered.actions[options].astype(np.intp)
        self.ranks: Indices = np.concatenate([offered.ranks[plain], numbers - sequences.hints])
        hints, self._previewed = offered.hints[self.decisions], previewed[self.decisions]
        self._is_hint = np.where(self._previewed, self.ranks == 0, options == hints)
        own_logits = logits[np.concatenate([plain, len(offered.decisions) + numbers])]
        self._log_odds = (own_logits - logits[hints]) / LOGIT_SCALE
        order = np.lexsort((-self._log_odds, self.decisions))
        self.greedy: Indices = order[np.searchsorted(self.decisions[order], range(offered.size))]

    def sequence(self, at: int) -> list[int]:
        """One candidate's moves."""
        preview = self._previews[self.decisions[at]]
        return preview.sequences[self.ranks[at]] if preview else [int(self.actions[at])]

    def to_probe(
        self, probes: float, picking: NDArray[np.bool_], rng: np.random.Generator
    ) -> Indices:
        """About `probes` for each decision: the departures from the hint, then the next best."""
        size = len(self.decisions)
        noisy = self._log_odds + _NOISE * rng.gumbel(size=size)
        priority = noisy - _NO_PREVIEW_PENALTY * ~self._previewed
        is_greedy = np.isin(np.arange(size), self.greedy)
        too_slow = picking[self.decisions] & (rng.random(size) > np.take(_PICKS_PROBED, is_greedy))
        others = np.flatnonzero(~self._is_hint & (self.actions != MORE) & ~too_slow)
        count = int(probes * len(picking) + rng.random())
        return np.sort(others[np.lexsort((-priority[others], ~is_greedy[others]))[:count]])
