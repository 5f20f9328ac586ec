"""The layers that read previews: how much better a move sequence ends than the hint's."""

from typing import Final

import torch
from torch import Tensor, nn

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
