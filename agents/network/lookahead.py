"""The layers that read previews: how much better one line's ending looks than the hint's."""

from typing import Final

import torch
from torch import Tensor, nn

from agents.network.previews import SEQUENCE_KINDS
from agents.search import value_model
from agents.search.value_features import NUM_VALUE_FEATURES

_PLAIN_LEAD: Final = 0.1  # in value; larger leads count for less and less
_USUAL_LOGIT: Final = 3.0
_FURTHEST: Final = 3.0  # from the usual, in spreads


class LookaheadHead(nn.Module):
    """Untrained, it trusts the estimator: a lead of about 0.12 makes up for the hint's bonus.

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
        self.weigh = nn.Linear(width, width)
        self.bonus = nn.Linear(width, 1, bias=False)
        self.trust = nn.Linear(width, 1, bias=False)

    @torch.no_grad()
    def calm(self) -> None:
        """Scale down random weights, so that it starts with no opinion of its own."""
        self.ending.weight *= 0.3
        self.kind.weight *= 0.3
        self.bonus.weight *= 0.01
        self.trust.weight *= 0.01

    def forward(self, features: Tensor, values: Tensor, kinds: Tensor, usual: Tensor) -> Tensor:
        """What each line adds to its option's logit. `usual` is the hint's line, which adds 0."""
        going = features.any(dim=1).float()
        scaled = (features - self.mean) / self.spread
        base, both = scaled[usual], going * going[usual]
        change = (scaled - base).clamp_(-_FURTHEST, _FURTHEST) * both[:, None]
        ending = base.clamp(-_FURTHEST, _FURTHEST) * going[usual, None]
        lead, level = ((values - values[usual]) / _PLAIN_LEAD).asinh(), values[usual]
        facts = [lead, lead.abs(), level, level.square(), 1 - going, 1 - going[usual]]
        hidden = self.change(change) + self.ending(ending) + self.kind(kinds)
        hidden = self.weigh((hidden + self.summary(torch.stack(facts, dim=1))).relu_()).relu_()
        bonus, trust = self.bonus(hidden).squeeze(1), self.trust(hidden).squeeze(1)
        is_other = usual != torch.arange(len(usual), device=usual.device)
        added: Tensor = _USUAL_LOGIT * (bonus + (1 + trust) * lead) * is_other
        return added.float()
