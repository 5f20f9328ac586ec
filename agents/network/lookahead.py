"""The layers that read previews: how much better a move sequence ends than the hint's."""

from typing import Final

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from agents.network.inputs.options import Sequences
from agents.network.previews import SEQUENCE_KINDS
from agents.search import value_model
from agents.search.value_features import NUM_VALUE_FEATURES

_CLEAR_LEAD: Final = 0.1  # in value; larger leads count for less and less
_LOGIT_SCALE: Final = 3.0
_CLIP: Final = 3.0  # for the standardised features


class LookaheadHead(nn.Module):
    """Untrained, it trusts the value model: a lead of about 0.12 makes up for the hint's bonus.

    It is shown no cards, since it then learns from far fewer probes.
    """

    mean: Tensor
    spread: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        for name, tensor in zip(("mean", "spread"), value_model.feature_scales(), strict=True):
            self.register_buffer(name, torch.tensor(tensor))
        self.change = nn.Linear(NUM_VALUE_FEATURES, width, bias=False)
        self.ending = nn.Linear(NUM_VALUE_FEATURES, width, bias=False)
        self.summary = nn.Linear(6, width)
        self.kind = nn.Embedding(SEQUENCE_KINDS, width)
        self.hidden = nn.Linear(width, width)
        self.bonus = nn.Linear(width, 1, bias=False)
        self.trust = nn.Linear(width, 1, bias=False)

    @torch.no_grad()
    def shrink_weights(self) -> None:
        """Scale down the random weights, so that at first it adds nothing to the value model."""
        self.ending.weight *= 0.3
        self.kind.weight *= 0.3
        self.bonus.weight *= 0.01
        self.trust.weight *= 0.01

    def forward(self, features: Tensor, values: Tensor, kinds: Tensor, hints: Tensor) -> Tensor:
        """What each move sequence adds to its logit. `hints` indexes the hint's, which adds 0."""
        ongoing = features.any(dim=1).float()  # a finished game has no features
        scaled = (features - self.mean) / self.spread
        base, both = scaled[hints], ongoing * ongoing[hints]
        change = (scaled - base).clamp_(-_CLIP, _CLIP) * both[:, None]
        ending = base.clamp(-_CLIP, _CLIP) * ongoing[hints, None]
        lead, level = ((values - values[hints]) / _CLEAR_LEAD).asinh(), values[hints]
        facts = [lead, lead.abs(), level, level.square(), 1 - ongoing, 1 - ongoing[hints]]
        hidden = self.change(change) + self.ending(ending) + self.kind(kinds)
        hidden = self.hidden((hidden + self.summary(torch.stack(facts, dim=1))).relu_()).relu_()
        bonus, trust = self.bonus(hidden).squeeze(1), self.trust(hidden).squeeze(1)
        is_other = hints != torch.arange(len(hints), device=hints.device)
        added: Tensor = _LOGIT_SCALE * (bonus + (1 + trust) * lead) * is_other
        return added.float()


class LookaheadEvaluator:
    """A lookahead head's weights, and its `forward` in NumPy."""

    def __init__(self, head: LookaheadHead) -> None:
        self._weights = {
            name: each.cpu().numpy().copy() for name, each in head.state_dict().items()
        }

    def __call__(self, sequences: Sequences) -> NDArray[np.float32]:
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
