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
from agents.network.packing import Bags, PackedBatch, PoolingGroup
from hydra_env.core import actions

NOT_AN_OPTION: Final = -1e9  # finite, so that its probability times its logarithm is 0
HINT_BONUS: Final = 3.0  # added to the hinted option's logit, so an untrained network takes hints
MOST_PREVIEWED_TURNS: Final = 8

_USUAL_LEAD: Final = 4.0  # of one logit over another
_PASSED_OVER: Final = 30.0  # taken from the logit of an option that a preview leaves out


class NetworkShape(BaseModel):
    """The widths of a network's layers, and what it is shown besides its observation."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    card_features: int = Field(ge=1, le=8192)
    entity: int = Field(ge=1, le=512)
    trunk: int = Field(ge=1, le=2048)
    scorer: int = Field(ge=1, le=1024)
    hinted: bool = False  # the heuristic's move
    previews: int = Field(0, ge=0, le=MOST_PREVIEWED_TURNS)  # turns ahead; only with hints


class NetworkOutput(NamedTuple):
    """What the network makes of a batch of decisions."""

    log_policy: Tensor  # a line for each decision: its options in order, then padding
    values: Tensor  # the return that each deciding seat expects
    log_guess: Tensor  # like `log_policy`, but made without any hint
    merits: Tensor  # a logit for each option, padding included, and then one for each line


class Network(nn.Module):
    """One set of weights for any preset, any cards, and any number of seats and rows."""

    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        self.shape = shape
        self.precision = torch.float32  # of the arithmetic; the weights stay float32
        entity, trunk, scorer = shape.entity, shape.trunk, shape.scorer
        self.card = nn.Linear(shape.card_features, 2 * entity)
        self.sections = nn.ModuleDict({name: _Section(r, entity) for name, r in ENCODERS.items()})
        self.refine = _block(entity, 2 * entity)

        self.linker = nn.Linear(entity, 2 * entity)
        self.links = _by_field(ENCODERS["rows"].links, entity, 2 * entity)
        self.linked = nn.Linear(2 * entity, entity)

        self.gather = nn.Sequential(
            nn.Linear(len(PoolingGroup) * entity, trunk), nn.LayerNorm(trunk)
        )
        self.think = _block(trunk, trunk)
        self.value = nn.Linear(trunk, 1)

        self.subject = nn.Linear(2 * entity, scorer, bias=False)
        self.action = nn.Embedding(actions.ROW + 1, scorer)  # all rows share the last
        self.scorer = _Scorer(shape)
        if shape.hinted:
            self.critic = _Scorer(shape)
            self.hint = nn.Linear(scorer, scorer, bias=False)
            self.standing = nn.Parameter(0.5 * torch.randn(2, scorer))
        if shape.previews:
            self.foresight = LookaheadHead(scorer)

        for module in self.modules():
            if isinstance(module, nn.Linear):
                nn.init.normal_(module.weight, std=module.in_features**-0.5)
                if module.bias is not None:
                    nn.init.zeros_(module.bias)
        with torch.no_grad():
            self.action.weight *= 0.5
            # Start with an even policy and a level value.
            self.value.weight *= 0.01
            for module in self.modules():
                if isinstance(module, _Scorer):
                    module.context.weight[scorer:] *= 0.01
                    module.score.weight *= 0.01
        if shape.previews:
            self.foresight.calm()

    def forward(self, packed: PackedBatch) -> NetworkOutput:
        """Judge a batch."""
        reduced = self.precision is torch.bfloat16
        decisions = self._tensor(packed.decisions)
        with torch.autocast(self.value.weight.device.type, torch.bfloat16, enabled=reduced):
            entities = self._entities(packed)
            state = self.gather(self._sum(entities, packed.pools).view(packed.size, -1))
            state = (state + self.think(state.relu())).relu_()
            values = self.value(state).squeeze(1).float()
            sources = entities.index_select(0, self._tensor(packed.sources))
            options = self._options(packed, entities)
            scores = self.scorer(state, sources, options, decisions)
            log_guess = self._by_decision(packed, scores)
            if not self.shape.hinted:
                return NetworkOutput(log_guess, values, log_guess, scores)

            # The critic sees each option beside the hinted one, and how the scorer ranks the two.
            assert packed.hints is not None
            hints = self._tensor(packed.hints)
            is_hint = torch.zeros_like(scores).index_fill_(0, hints, 1)
            lead = (scores - scores[hints[decisions]]).detach().div_(_USUAL_LEAD).tanh_()
            marked = options + torch.stack([is_hint, lead], dim=1) @ self.standing
            hinted = self.hint(options.index_select(0, hints))
            scores = self.critic(state, sources, marked, decisions, hinted) + HINT_BONUS * is_hint
            merits = scores
            if self.shape.previews:
                scores, merits = self._with_previews(packed, scores)
            return NetworkOutput(self._by_decision(packed, scores), values, log_guess, merits)

    def _with_previews(self, packed: PackedBatch, scores: Tensor) -> tuple[Tensor, Tensor]:
        """The options' logits, each that of its best line, and the merits."""
        sequences = packed.sequences
        begun, decisions = self._tensor(sequences.options), packed.decisions[sequences.options]
        facts: list[NDArray[Any]] = [
            sequences.features,
            sequences.values,
            sequences.kinds,
            sequences.usual,
        ]
        merits = scores[begun] + self.foresight(*map(self._tensor, facts))
        previewed = self._tensor(np.isin(packed.decisions, decisions))
        lowered = scores - _PASSED_OVER * previewed
        best = lowered.scatter_reduce(0, begun, merits, "amax", include_self=False)
        return best, torch.cat([scores, merits])

    def _by_decision(self, packed: PackedBatch, scores: Tensor) -> Tensor:
        logits = scores.new_full((packed.size, packed.ranks.max(initial=0) + 1), NOT_AN_OPTION)
        count = len(packed.ranks)
        logits[self._tensor(packed.decisions[:count]), self._tensor(packed.ranks)] = scores[:count]
        return logits.log_softmax(1)

    def _entities(self, packed: PackedBatch) -> Tensor:
        cards = self.card(self._tensor(packed.cards)).relu()
        plain = torch.cat([self.sections[n](each, cards) for n, each in packed.records.items()])
        plain = self.refine(plain.relu()).add_(plain).relu_()
        plain = functional.pad(plain, (0, 0, 1, 0))

        ends = plain.index_select(0, self._tensor(packed.linked.T.ravel()))
        own, *targets = ends.view(1 + len(self.links), len(packed.linked), self.shape.entity)
        pair = self.linker(own)
        for layer, target in zip(self.links.values(), targets, strict=True):
            pair = pair + layer(target)
        return torch.cat([plain, own + self.linked(pair.relu())])

    def _options(self, packed: PackedBatch, entities: Tensor) -> Tensor:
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
        return torch.from_numpy(array).to(self.value.weight.device)


class _Scorer(nn.Module):
    """Gives each option a logit, from its decision's state and source, and perhaps from more."""

    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        width = shape.scorer
        self.context = nn.Linear(shape.trunk, 2 * width)
        self.source = nn.Linear(shape.entity, width, bias=False)
        self.weigh = nn.Linear(width, width)
        self.score = nn.Linear(width, 1, bias=False)

    def forward(
        self,
        state: Tensor,
        sources: Tensor,
        options: Tensor,
        decisions: Tensor,
        more: Tensor | int = 0,
    ) -> Tensor:
        context, wish = self.context(state).chunk(2, dim=1)
        context = (context + self.source(sources) + more).index_select(0, decisions)
        # A product matches like with like, such as a sleeve with one's lands, which a sum is slow
        # to learn.
        match = (wish.index_select(0, decisions) * options).sum(1) * options.shape[1] ** -0.5
        scores: Tensor = self.score(self.weigh(context.add_(options).relu_()).relu_()).squeeze(1)
        return scores.add(match).float()


class _Section(nn.Module):
    """Embeds the records of one section."""

    def __init__(self, reader: SectionEncoder, entity: int) -> None:
        super().__init__()
        self.reader = reader
        self.flags = nn.Parameter(0.2 * torch.randn(entity, reader.num_flags))
        self.numbers = nn.Parameter(0.2 * torch.randn(entity, reader.num_numbers))
        self.cards = _by_field(reader.cards, 2 * entity, entity)

    def forward(self, records: NDArray[np.int16], cards: Tensor) -> Tensor:
        used, inputs = (torch.from_numpy(a).to(cards.device) for a in self.reader.inputs(records))
        weights = torch.cat([self.flags, self.numbers], dim=1).index_select(1, used)
        embedded = functional.linear(inputs.T, weights)
        for name, at in self.reader.cards.items():
            numbers = torch.from_numpy(records[:, at].astype(np.int64)).to(cards.device)
            embedded += self.cards[name](cards).index_select(0, numbers)
        return embedded


def _block(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, hidden), nn.ReLU(inplace=True), nn.Linear(hidden, width))


def _by_field(names: dict[str, int], inputs: int, outputs: int) -> nn.ModuleDict:
    return nn.ModuleDict({name: nn.Linear(inputs, outputs, bias=False) for name in names})
