"""The policy and value network: embed each entity, pool by zone and side, score legal actions."""

from typing import Any, Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn
from torch.nn import functional

from agents.network.fields import ENCODERS, SectionEncoder
from agents.network.lookahead import LookaheadHead
from agents.network.packing import Bags, PackedBatch, Pooling
from hydra_env.core import actions

MASKED_LOGIT: Final = -1e9  # finite, so that its probability times its logarithm is 0
HINT_BONUS: Final = 3.0  # added to the hinted option's logit, so an untrained network takes hints
MOST_PREVIEWED_TURNS: Final = 8

_TYPICAL_LEAD: Final = 4.0  # of one logit over another
_UNPREVIEWED_PENALTY: Final = 30.0  # taken from the logit of an option that a preview leaves out


class NetworkShape(BaseModel):
    """The widths of a network's layers, and what it is shown besides its observation."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    card_features: int = Field(ge=1, le=8192)
    entity: int = Field(ge=1, le=512)
    trunk: int = Field(ge=1, le=2048)
    scorer: int = Field(ge=1, le=1024)
    hinted: bool = False  # whether it is shown the heuristic's move
    previews: int = Field(0, ge=0, le=MOST_PREVIEWED_TURNS)  # in turns; only with hints


class NetworkOutput(NamedTuple):
    """The network's output for a batch of decisions."""

    log_policy: Tensor  # a row for each decision: its options in order, then padding
    values: Tensor  # the return that each deciding seat expects
    unhinted_log_policy: Tensor  # the policy head's, which sees no hint and learns to guess it
    logits: Tensor  # one for each option, padding included, and then one for each move sequence


class Network(nn.Module):
    """One set of weights for any preset, any cards, and any number of seats and rows."""

    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        self.shape = shape
        self.precision = torch.float32  # of the arithmetic; the weights stay float32
        entity, trunk, scorer = shape.entity, shape.trunk, shape.scorer
        self.card = nn.Linear(shape.card_features, 2 * entity)
        sections = {name: _SectionEmbedding(each, entity) for name, each in ENCODERS.items()}
        self.sections = nn.ModuleDict(sections)
        self.entity_mlp = _mlp(entity, 2 * entity)

        # A row with links is embedded again, together with what it links to.
        self.linker = nn.Linear(entity, 2 * entity)
        self.links = _linear_per_field(ENCODERS["rows"].links, entity, 2 * entity)
        self.linked = nn.Linear(2 * entity, entity)

        pooled = len(Pooling) * entity
        self.trunk_input = nn.Sequential(nn.Linear(pooled, trunk), nn.LayerNorm(trunk))
        self.trunk_mlp = _mlp(trunk, trunk)
        self.value_head = nn.Linear(trunk, 1)

        self.subject = nn.Linear(2 * entity, scorer, bias=False)
        self.action = nn.Embedding(actions.ROW + 1, scorer)  # all rows share the last
        self.policy_head = _PolicyHead(shape)
        if shape.hinted:
            self.hint_head = _PolicyHead(shape)
            self.hint = nn.Linear(scorer, scorer, bias=False)
            self.hint_markers = nn.Parameter(0.5 * torch.randn(2, scorer))
        if shape.previews:
            self.lookahead_head = LookaheadHead(scorer)

        for module in self.modules():
            if isinstance(module, nn.Linear):
                nn.init.normal_(module.weight, std=module.in_features**-0.5)
                if module.bias is not None:
                    nn.init.zeros_(module.bias)
        with torch.no_grad():
            self.action.weight *= 0.5
            # Start with a uniform policy and a value near 0.
            self.value_head.weight *= 0.01
            for module in self.modules():
                if isinstance(module, _PolicyHead):
                    module.context.weight[scorer:] *= 0.01
                    module.score.weight *= 0.01
        if shape.previews:
            self.lookahead_head.shrink_weights()

    def forward(self, packed: PackedBatch) -> NetworkOutput:
        """The policy and the value of each decision in a batch."""
        reduced = self.precision is torch.bfloat16
        decisions = self._tensor(packed.decisions)
        with torch.autocast(self.value_head.weight.device.type, torch.bfloat16, enabled=reduced):
            entities = self._embed_entities(packed)
            state = self.trunk_input(self._sum(entities, packed.pools).view(packed.size, -1))
            state = (state + self.trunk_mlp(state.relu())).relu_()
            values = self.value_head(state).squeeze(1).float()
            sources = entities.index_select(0, self._tensor(packed.sources))
            options = self._embed_options(packed, entities)
            scores = self.policy_head(state, sources, options, decisions)
            unhinted = self._log_policy(packed, scores)
            if not self.shape.hinted:
                return NetworkOutput(unhinted, values, unhinted, scores)

            # The hint head sees each option beside the hint, and how the policy head ranks the two.
            assert packed.hints is not None
            hints = self._tensor(packed.hints)
            is_hint = torch.zeros_like(scores).index_fill_(0, hints, 1)
            lead = (scores - scores[hints[decisions]]).detach().div_(_TYPICAL_LEAD).tanh_()
            marked = options + torch.stack([is_hint, lead], dim=1) @ self.hint_markers
            hint = self.hint(options.index_select(0, hints))
            scores = self.hint_head(state, sources, marked, decisions, hint) + HINT_BONUS * is_hint
            logits = scores
            if self.shape.previews:
                scores, logits = self._with_previews(packed, scores)
            return NetworkOutput(self._log_policy(packed, scores), values, unhinted, logits)

    def _with_previews(self, packed: PackedBatch, scores: Tensor) -> tuple[Tensor, Tensor]:
        """The score of each option, which is that of its best move sequence, and all the logits."""
        shown = packed.sequences
        first_moves, decisions = self._tensor(shown.options), packed.decisions[shown.options]
        inputs: list[NDArray[Any]] = [shown.features, shown.values, shown.kinds, shown.hints]
        logits = scores[first_moves] + self.lookahead_head(*map(self._tensor, inputs))
        previewed = self._tensor(np.isin(packed.decisions, decisions))
        lowered = scores - _UNPREVIEWED_PENALTY * previewed
        best = lowered.scatter_reduce(0, first_moves, logits, "amax", include_self=False)
        return best, torch.cat([scores, logits])

    def _log_policy(self, packed: PackedBatch, scores: Tensor) -> Tensor:
        logits = scores.new_full((packed.size, packed.ranks.max(initial=0) + 1), MASKED_LOGIT)
        count = len(packed.ranks)
        logits[self._tensor(packed.decisions[:count]), self._tensor(packed.ranks)] = scores[:count]
        return logits.log_softmax(1)

    def _embed_entities(self, packed: PackedBatch) -> Tensor:
        cards = self.card(self._tensor(packed.cards)).relu()
        embedded = torch.cat([self.sections[n](each, cards) for n, each in packed.records.items()])
        embedded = self.entity_mlp(embedded.relu()).add_(embedded).relu_()
        embedded = functional.pad(embedded, (0, 0, 1, 0))

        ends = embedded.index_select(0, self._tensor(packed.linked.T.ravel()))
        own, *targets = ends.view(1 + len(self.links), len(packed.linked), self.shape.entity)
        pair = self.linker(own)
        for layer, target in zip(self.links.values(), targets, strict=True):
            pair = pair + layer(target)
        return torch.cat([embedded, own + self.linked(pair.relu())])

    def _embed_options(self, packed: PackedBatch, entities: Tensor) -> Tensor:
        subjects = entities.index_select(0, self._tensor(packed.subjects))
        neighbours = self._sum(entities, packed.neighbours)
        options: Tensor = self.subject(torch.cat([subjects, neighbours], dim=1))
        kinds = self._tensor(np.minimum(packed.actions, actions.ROW))
        return options.add_(self.action.weight.to(options.dtype).index_select(0, kinds))

    def _sum(self, entities: Tensor, bags: Bags) -> Tensor:
        return functional.embedding_bag(
            self._tensor(bags.members),
            entities,
            self._tensor(bags.starts),
            mode="sum",
            per_sample_weights=self._tensor(bags.weights).to(entities.dtype),
        )

    def _tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(array).to(self.value_head.weight.device)


class _PolicyHead(nn.Module):
    """Gives each option a logit, from its decision's state, its source and any hint."""

    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        width = shape.scorer
        self.context = nn.Linear(shape.trunk, 2 * width)
        self.source = nn.Linear(shape.entity, width, bias=False)
        self.hidden = nn.Linear(width, width)
        self.score = nn.Linear(width, 1, bias=False)

    def forward(
        self,
        state: Tensor,
        sources: Tensor,
        options: Tensor,
        decisions: Tensor,
        hint: Tensor | int = 0,
    ) -> Tensor:
        context, query = self.context(state).chunk(2, dim=1)
        context = (context + self.source(sources) + hint).index_select(0, decisions)
        # A dot product matches like with like, such as a sleeve with one's lands. A sum is slow to
        # learn that.
        match = (query.index_select(0, decisions) * options).sum(1) * options.shape[1] ** -0.5
        scores: Tensor = self.score(self.hidden(context.add_(options).relu_()).relu_()).squeeze(1)
        return scores.add(match).float()


class _SectionEmbedding(nn.Module):
    """Embeds the records of one section."""

    def __init__(self, encoder: SectionEncoder, width: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.flags = nn.Parameter(0.2 * torch.randn(width, encoder.num_flags))
        self.numbers = nn.Parameter(0.2 * torch.randn(width, encoder.num_numbers))
        self.cards = _linear_per_field(encoder.cards, 2 * width, width)

    def forward(self, records: NDArray[np.int16], cards: Tensor) -> Tensor:
        used, inputs = (torch.from_numpy(a).to(cards.device) for a in self.encoder.inputs(records))
        weights = torch.cat([self.flags, self.numbers], dim=1).index_select(1, used)
        embedded = functional.linear(inputs.T, weights)
        for name, at in self.encoder.cards.items():
            numbers = torch.from_numpy(records[:, at].astype(np.int64)).to(cards.device)
            embedded += self.cards[name](cards).index_select(0, numbers)
        return embedded


def _mlp(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, hidden), nn.ReLU(inplace=True), nn.Linear(hidden, width))


def _linear_per_field(names: dict[str, int], inputs: int, outputs: int) -> nn.ModuleDict:
    return nn.ModuleDict({name: nn.Linear(inputs, outputs, bias=False) for name in names})
