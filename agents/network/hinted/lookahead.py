"""The layers that read previews: how much better a move sequence ends than the hint's."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.network.hinted.previews import SEQUENCE_KINDS, Preview
from agents.network.inputs.options import Options
from agents.network.inputs.positions import Indices
from agents.search.value_features import NUM_VALUE_FEATURES

_CLEAR_LEAD: Final = 0.1  # in value; larger leads count for less and less
_LOGIT_SCALE: Final = 3.0
_UNPREVIEWED_PENALTY: Final = 30.0  # taken from the logit of an option that a preview leaves out
_CLIP: Final = 3.0  # for the standardised features


class _Sequences(NamedTuple):
    """The move sequences of all the previews, end to end."""

    options: Indices  # for each sequence: the option that begins it,
    hints: Indices  # the hint's sequence in the same decision,
    kinds: Indices  # its kind,
    features: NDArray[np.int16]  # and how it ends
    values: NDArray[np.float32]

    @classmethod
    def of(cls, options: Options, shown: dict[int, Preview]) -> Self:
        firsts = [(at, moves[0]) for at, each in shown.items() for moves in each.sequences]
        decisions, moves = np.array(firsts, np.intp).T
        return cls(
            options=options.find(decisions, moves),
            hints=np.searchsorted(decisions, decisions),
            kinds=np.array([kind for each in shown.values() for kind in each.kinds()], np.intp),
            features=np.vstack([each.features for each in shown.values()]),
            values=np.hstack([each.values for each in shown.values()]),
        )


class LookaheadHead(nn.Module):
    """Their weights."""

    def __init__(self, width: int) -> None:
        super().__init__()
        for name in ("mean", "spread"):
            self.register_buffer(name, torch.ones(NUM_VALUE_FEATURES))
        self.change = nn.Linear(NUM_VALUE_FEATURES, width, bias=False)
        self.ending = nn.Linear(NUM_VALUE_FEATURES, width, bias=False)
        self.summary = nn.Linear(6, width)
        self.kind = nn.Embedding(SEQUENCE_KINDS, width)
        self.hidden = nn.Linear(width, width)
        self.bonus = nn.Linear(width, 1, bias=False)
        self.trust = nn.Linear(width, 1, bias=False)


class LookaheadEvaluator:
    """A lookahead head's arithmetic."""

    def __init__(self, head: LookaheadHead) -> None:
        self._weights = {
            name: each.cpu().numpy().copy() for name, each in head.state_dict().items()
        }

    def __call__(
        self, options: Options, previews: Sequence[Preview | None], scores: NDArray[np.float32]
    ) -> NDArray[np.float32]:
        """The new score of each option, which is that of its best move sequence."""
        if not (shown := {at: each for at, each in enumerate(previews) if each}):
            return scores
        sequences = _Sequences.of(options, shown)
        logits = scores[sequences.options] + self._added(sequences)
        previewed = np.zeros(options.size, np.float32)
        previewed[list(shown)] = 1
        best = scores - _UNPREVIEWED_PENALTY * previewed[options.decisions]
        best[sequences.options] = -np.inf
        np.maximum.at(best, sequences.options, logits)
        return best

    def _added(self, sequences: _Sequences) -> NDArray[np.float32]:
        """What each move sequence adds to its logit."""
        _, hints, kinds, features, values = sequences
        weights = self._weights
        ongoing = np.array(features.any(axis=1), np.float32)
        scaled = (features - weights["mean"]) / weights["spread"]
        base, both = scaled[hints], ongoing * ongoing[hints]
        change = (scaled - base).clip(-_CLIP, _CLIP) * both[:, None]
        ending = base.clip(-_CLIP, _CLIP) * ongoing[hints, None]
        lead, level = np.arcsinh((values - values[hints]) / _CLEAR_LEAD), values[hints]
        facts = np.array([lead, abs(lead), level, level**2, 1 - ongoing, 1 - ongoing[hints]]).T
        hidden = change @ weights["change.weight"].T + ending @ weights["ending.weight"].T
        hidden += weights["kind.weight"][kinds] + facts @ weights["summary.weight"].T
        hidden = np.maximum(hidden + weights["summary.bias"], 0)
        hidden = np.maximum(hidden @ weights["hidden.weight"].T + weights["hidden.bias"], 0)
        bonus, trust = hidden @ weights["bonus.weight"][0], hidden @ weights["trust.weight"][0]
        is_other = hints != np.arange(len(hints))
        added: NDArray[np.float32] = _LOGIT_SCALE * (bonus + (1 + trust) * lead) * is_other
        return added
