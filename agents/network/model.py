"""The policy and value network: embed each entity, pool by zone and side, score legal actions."""

from contextlib import nullcontext
from typing import Final, Literal, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn
from torch.nn import functional

from agents.network.hinted.lookahead import LookaheadHead
from agents.network.inputs.arena import NUM_POOLS, OPTION_BAGS, SEEN_POOLS
from agents.network.inputs.batches import NetworkInput
from agents.network.inputs.fields import SECTIONS, Section
from agents.network.inputs.traits import NO_VOCABULARY, Vocabulary
from hydra_env.core import actions

MASKED_LOGIT: Final = -1e9  # finite, so that its probability times its logarithm is 0
TRAIT_WIDTH: Final = 32
HINT_LAYERS: Final = {"hint_head", "hint", "hint_markers", "lookahead_head"}


class NetworkShape(BaseModel):
    """The widths of a network's layers, and what it is shown besides its observation."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    card_features: Literal[256] = 256
    entity: int = Field(ge=1, le=512)
    trunk: int = Field(ge=1, le=2048)
    scorer: int = Field(ge=1, le=1024)
    # Only a saved network has these, and only the evaluator uses the layers that they add.
    hinted: bool = False  # whether it is shown the heuristic's move
    previews: int = Field(default=0, ge=0, le=8)  # in turns; only with hints


class NetworkOutput(NamedTuple):
    """The network's output for a batch of positions."""

    log_policy: Tensor  # a row for each position: its options in order, then padding
    values: Tensor  # the return that each seat expects, from what it may know
    critic_logits: Tensor  # their tanh is the same with all hands shown


class Network(nn.Module):
    """One set of weights for any preset, any cards, and any number of seats and rows.

    `evaluator.py` does the same arithmetic without torch, so the two must change together.
    """

    def __init__(self, shape: NetworkShape, vocabulary: Vocabulary = NO_VOCABULARY) -> None:
        super().__init__()
        self.shape, self.vocabulary = shape, vocabulary
        self.precision = torch.float32  # of the arithmetic; the weights stay float32
        entity, trunk, scorer = shape.entity, shape.trunk, shape.scorer
        self.card = nn.Linear(shape.card_features, 2 * entity)
        self.traits = nn.Parameter(torch.zeros(len(vocabulary), TRAIT_WIDTH))
        self.structure = nn.Linear(TRAIT_WIDTH, 2 * entity, bias=False)
        sections = {name: _SectionWeights(each, entity) for name, each in SECTIONS.items()}
        self.sections = nn.ModuleDict(sections)
        self.entity_mlp = _mlp(entity, 2 * entity)

        # A row with links is embedded again, together with what it links to.
        self.linker = nn.Linear(3 * entity, 2 * entity)
        self.linked = nn.Linear(2 * entity, entity)

        self.trunk_input = nn.Sequential(nn.Linear(SEEN_POOLS * entity, trunk), nn.LayerNorm(trunk))
        self.trunk_mlp = _mlp(trunk, trunk)
        self.value_head = nn.Linear(trunk, 1)
        self.critic_hidden = nn.Linear(trunk + (NUM_POOLS - SEEN_POOLS) * entity, scorer)
        self.critic_head = nn.Linear(scorer, 1)

        self.subject = nn.Linear(OPTION_BAGS * entity, scorer, bias=False)
        self.action = nn.Embedding(actions.ROW + 1, scorer)  # all rows share the last
        self.policy_head = _PolicyHead(shape)
        if shape.hinted:
            self.hint_head = _PolicyHead(shape)
            self.hint = nn.Linear(scorer, scorer, bias=False)
            self.hint_markers = nn.Parameter(torch.zeros(2, scorer))
        if shape.previews:
            self.lookahead_head = LookaheadHead(scorer)
        self._initialise()

    @torch.no_grad()
    def _initialise(self) -> None:
        """Start with a uniform policy and a value near 0.

        Traits, the critic and the facts of seats and rows start with no influence, so a saved
        network that lacks their weights plays the same when it is given these.
        """
        for module in self.modules():
            if isinstance(module, nn.Linear):
                nn.init.normal_(module.weight, std=module.in_features**-0.5)
                if module.bias is not None:
                    nn.init.zeros_(module.bias)
        self.action.weight *= 0.5
        self.action.weight[actions.HOUSE : actions.NUMBER] = 0
        self.value_head.weight *= 0.01
        self.policy_head.context.weight[self.shape.scorer :] *= 0.01
        self.policy_head.score.weight *= 0.01
        for silent in (self.critic_head, self.sections["seat_facts"], self.sections["row_facts"]):
            for weight in silent.parameters():
                weight.zero_()

    @property
    def device(self) -> torch.device:
        """Where its weights are."""
        return self.value_head.weight.device

    def unlearnt_actions(self) -> NDArray[np.bool_]:
        """Which kinds of action are house moves that training never offered: they are still 0."""
        unlearnt = np.zeros(len(self.action.weight), bool)
        house = slice(actions.HOUSE, actions.NUMBER)
        unlearnt[house] = (~self.action.weight[house].any(dim=1)).cpu().numpy()
        return unlearnt

    @torch.no_grad()
    def meet_house_moves(self, count: int) -> None:
        """Give the rating of passing to each of the first `count` that is still unlearnt."""
        for action in np.flatnonzero(self.unlearnt_actions()[: actions.HOUSE + count]).tolist():
            self.action.weight[action] = self.action.weight[actions.PASS]

    def forward(self, batch: NetworkInput) -> NetworkOutput:
        """The policy and the values of each position in a batch."""
        size, reduced = batch.size, self.precision is torch.bfloat16
        with torch.autocast(self.device.type, torch.bfloat16) if reduced else nullcontext():
            counts = [size * SEEN_POOLS, size * (NUM_POOLS - SEEN_POOLS), size]
            sums = batch.bags @ self._embed_entities(batch)
            seen, hidden, sources, picked = torch.split(sums, [*counts, len(sums) - sum(counts)])
            state = self.trunk_input(seen.view(size, -1))
            state = (state + self.trunk_mlp(state.relu())).relu_()
            values = self.value_head(state).squeeze(1).float()
            insight = self.critic_hidden(torch.cat([state, hidden.view(size, -1)], dim=1)).relu_()
            critic = values.detach() + self.critic_head(insight).squeeze(1)

            options = self.subject(picked.view(len(batch.actions), -1))
            kinds = batch.actions.clamp(max=actions.ROW)
            options = options.add_(self.action.weight.to(options.dtype).index_select(0, kinds))
            scores = self.policy_head(state, sources, options, batch.decisions)
            return NetworkOutput(_log_policy(batch, scores), values, critic)

    def input_weights(self) -> Tensor:
        """A row for each input of each section: its flags, and then its numbers."""
        sections = [each for each in self.sections.values() if isinstance(each, _SectionWeights)]
        return torch.cat([part for each in sections for part in (each.flags, each.numbers)], 1).T

    def text_weights(self) -> Tensor:
        """The layer from a text to what it adds to a record, for one field after another."""
        sections = [each for each in self.sections.values() if isinstance(each, _SectionWeights)]
        return torch.cat([weight for each in sections for weight in each.cards.parameters()])

    def _embed_entities(self, batch: NetworkInput) -> Tensor:
        """The records, the linked rows and the piles."""
        width = self.shape.entity
        texts = (self.card(batch.features) + self.structure(batch.traits @ self.traits)).relu_()
        in_fields = functional.linear(texts, self.text_weights()).view(-1, width)
        records = batch.records @ torch.cat([batch.atoms @ self.input_weights(), in_fields])
        records = self.entity_mlp(records.relu()).add_(records).relu_()
        ends = (batch.links @ records).view(-1, 3 * width)
        linked = ends[:, :width] + self.linked(self.linker(ends).relu_())
        return torch.cat([records, linked, batch.piles @ records])


def _log_policy(batch: NetworkInput, scores: Tensor) -> Tensor:
    logits = scores.new_full((batch.size, batch.most_options), MASKED_LOGIT)
    count = len(batch.ranks)
    logits[batch.decisions[:count], batch.ranks] = scores[:count]
    return logits.log_softmax(1)


class _PolicyHead(nn.Module):
    """Gives each option a logit, from its decision's state and its source."""

    def __init__(self, shape: NetworkShape) -> None:
        super().__init__()
        width = shape.scorer
        self.context = nn.Linear(shape.trunk, 2 * width)
        self.source = nn.Linear(shape.entity, width, bias=False)
        self.hidden = nn.Linear(width, width)
        self.score = nn.Linear(width, 1, bias=False)

    def forward(self, state: Tensor, sources: Tensor, options: Tensor, decisions: Tensor) -> Tensor:
        context, query = self.context(state).chunk(2, dim=1)
        context = (context + self.source(sources)).index_select(0, decisions)
        # A dot product matches like with like, such as a sleeve with one's lands. A sum is slow to
        # learn that.
        match = (query.index_select(0, decisions) * options).sum(1) * options.shape[1] ** -0.5
        scores: Tensor = self.score(self.hidden(context.add_(options).relu_()).relu_()).squeeze(1)
        return scores.add(match).float()


class _SectionWeights(nn.Module):
    """What each input and each text of one section adds to a record."""

    def __init__(self, section: Section, width: int) -> None:
        super().__init__()
        self.flags = nn.Parameter(0.2 * torch.randn(width, section.num_flags))
        self.numbers = nn.Parameter(0.2 * torch.randn(width, section.num_numbers))
        layers = {name: nn.Linear(2 * width, width, bias=False) for name in section.cards}
        self.cards = nn.ModuleDict(layers)


def _mlp(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, hidden), nn.ReLU(inplace=True), nn.Linear(hidden, width))
