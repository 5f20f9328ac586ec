"""A network's answers without torch, whose overhead for each call is many times the arithmetic."""

from collections.abc import Sequence
from functools import cache
from threading import RLock
from typing import Any, Final, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from agents.network import kernels
from agents.network.hinted.lookahead import LookaheadEvaluator
from agents.network.hinted.previews import Preview
from agents.network.inputs.arena import NUM_POOLS, Floats
from agents.network.inputs.fields import ATOM_INPUTS, NUM_ATOMS, NUM_TEXT_FIELDS
from agents.network.inputs.growing import aligned, with_room
from agents.network.inputs.options import Options
from agents.network.inputs.positions import Indices, Positions
from agents.network.model import MASKED_LOGIT, TRAIT_WIDTH, Network, NetworkShape
from hydra_env.core.game import Game
from hydra_env.games import new_game

# A store that has more than these starts again. A sheet has 15 bits for a text's number.
_MOST_ENTITIES: Final = 1 << 15
_MOST_TEXTS: Final = 1 << 13
_NONE: Final = np.zeros(0, np.intp)
_HINT_BONUS: Final = 3.0  # added to the hinted option's logit
_UNLEARNT: Final = np.float32(40)  # taken from the logit of a house move that it never met
_TYPICAL_LEAD: Final = 4.0  # of one logit over another, for the hint head


class Judgement(NamedTuple):
    """A network's answers for some positions."""

    options: Options
    log_policy: Floats  # a row for each position: its options in order, then padding
    values: Floats  # the return that each seat expects, from what it may know
    critic_values: Floats  # the same with all hands shown


class NetworkEvaluator:
    """Judges the positions of a store by a copy of a network's weights.

    An entity is embedded once, and that serves every position that has it. So a store
    that has been through `keep` needs a new evaluator, as new weights do.
    """

    def __init__(self, network: Network, positions: Positions | None = None) -> None:
        """By default it has a store of its own, and is for play rather than for training.

        In play it shuns a house move that it has never learnt about, whose logit means nothing.
        """
        self.shape, self._network, self._lock = network.shape, network, RLock()
        self.positions = Positions(network.vocabulary) if positions is None else positions
        self._embedded_texts = self._embedded = 0
        self._vectors = np.empty((0, self.shape.entity), np.float32)
        entity, trunk, scorer = self.shape.entity, self.shape.trunk, self.shape.scorer
        widest = max(NUM_POOLS * entity + trunk, 2 * scorer, self.shape.card_features, TRAIT_WIDTH)
        self._work = kernels.Workspace(
            np.empty(widest + 2, np.int32),
            np.empty(widest + 2, np.float32),
            aligned((5, widest), np.float32),
            np.empty((0, scorer), np.float32),
        )
        self._copy_weights(network)
        self._penalties = _UNLEARNT * network.unlearnt_actions() * np.float32(positions is None)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._network,)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _copy_weights(self, network: Network) -> None:
        self._text_layers = kernels.TextLayers(
            _layer(network.card),
            _array(network.traits),
            _layer(network.structure),
            _with_biases(network.text_weights(), None),
        )
        atoms = ATOM_INPUTS @ _array(network.input_weights())
        layers = network.entity_mlp[0], network.entity_mlp[2], network.linker, network.linked
        self._entity_layers = kernels.EntityLayers(atoms, *map(_layer, layers))
        pools, norm = network.trunk_input
        self._trunk = kernels.TrunkLayers(
            _layer(pools),
            np.stack([_array(each) for each in norm.parameters()]),
            _layer(network.trunk_mlp[0]),
            _layer(network.trunk_mlp[2]),
            _single_output(network.value_head),
            _layer(network.critic_hidden),
            _single_output(network.critic_head),
            _layer(network.subject),
            _array(network.action.weight),
        )
        unused = np.zeros((1, 1), np.float32)
        policy = hinted = _head(network.policy_head, unused, unused)
        if self.shape.hinted:
            hinted = _head(network.hint_head, _layer(network.hint), _array(network.hint_markers))
        self._heads = policy, hinted
        if self.shape.previews:
            self._lookahead = LookaheadEvaluator(network.lookahead_head)

    def __call__(
        self,
        games: list[Game],
        hints: Indices | None = None,
        previews: Sequence[Preview | None] = (),
        seats: list[int] | None = None,
        **sight: bool,
    ) -> Judgement:
        """Judge games of one rule set, in place of its earlier positions. Threads may share it.

        `sight` has any further arguments of `Positions.add`.
        """
        with self._lock:
            try:
                if self._embedded_texts > _MOST_TEXTS:
                    self._start_again()
                elif self._embedded > _MOST_ENTITIES:
                    self.positions.keep(_NONE)
                    self._embedded = 0
                self.positions.forget_positions()
                return self.judge(self.positions.add(games, seats, **sight), hints, previews)
            except BaseException:
                self._start_again()  # Ctrl-C may have left the store half changed
                raise

    def _start_again(self) -> None:
        self.positions = Positions(self._network.vocabulary)
        self._embedded_texts = self._embedded = 0

    def judge(
        self, numbers: range, hints: Indices | None = None, previews: Sequence[Preview | None] = ()
    ) -> Judgement:
        """Judge some of its positions. `hints` and `previews` are for a network that takes them."""
        self._embed()
        arena, work = self.positions.arena, self._work
        starts = arena.option_starts[numbers.start : numbers.stop + 1]
        actions = arena.actions[starts[0] : starts[-1]].copy()
        options = Options(starts - starts[0], actions)
        most = len(actions) if len(numbers) == 1 else int((starts[1:] - starts[:-1]).max())
        if most > len(work.options):
            work = self._work = work._replace(
                options=aligned((most, self.shape.scorer), np.float32)
            )
        scores, values = np.zeros(len(actions), "f"), np.empty((len(numbers), 2), "f")
        hinted = _NONE if hints is None else options.find(np.arange(len(numbers)), hints)
        layers = self._vectors, self._trunk, self._heads
        kernels.judge(arena, numbers.start, hinted, *layers, (scores, values), work)
        scores -= self._penalties.take(actions, mode="clip")
        if len(hinted):
            scores[hinted] += _HINT_BONUS
        if previews:
            scores = self._lookahead(options, previews, scores)
        log_policy = np.empty((len(numbers), most), np.float32)
        kernels.log_softmax(scores, options.starts, log_policy, MASKED_LOGIT)
        return Judgement(options, log_policy, values[:, 0], values[:, 1])

    def _embed(self) -> None:
        """Embed the texts and entities that are new."""
        encoded, width, known = self.positions.encoded, self.shape.entity, self._embedded_texts
        if encoded.count > known:
            end = NUM_ATOMS + NUM_TEXT_FIELDS * encoded.count
            atoms = with_room(self._entity_layers.atoms, end)
            out = atoms[NUM_ATOMS:end].reshape(-1, NUM_TEXT_FIELDS * width)[known:]
            traits = encoded.traits[0][known:], *encoded.traits[1:]
            kernels.embed_texts(
                encoded.features[known : encoded.count], traits, self._text_layers, out, self._work
            )
            self._entity_layers = self._entity_layers._replace(atoms=atoms)
            self._embedded_texts = encoded.count
        if (count := self.positions.num_entities) > self._embedded:
            vectors = self._vectors = with_room(self._vectors, count)
            arena, layers = self.positions.arena, self._entity_layers
            kernels.embed_entities(arena, self._embedded, count, layers, vectors, self._work)
            self._embedded = count


@cache
def compile_kernels() -> None:
    """Load the compiled loops, so that no timed move waits. The first time ever takes a while."""
    with torch.random.fork_rng(devices=[]):
        network = Network(NetworkShape(entity=1, trunk=1, scorer=1))
    NetworkEvaluator(network)([new_game("squads", 0)])


def _array(tensor: Tensor) -> NDArray[np.float32]:
    return np.array(tensor.detach().cpu().numpy(), order="C")


def _with_biases(weight: Tensor, bias: Tensor | None) -> Floats:
    layer = aligned((weight.shape[1] + 1, weight.shape[0]), np.float32)
    layer[:-1], layer[-1] = _array(weight).T, 0 if bias is None else _array(bias)
    return layer


def _layer(linear: nn.Module) -> Floats:
    assert isinstance(linear, nn.Linear)
    return _with_biases(linear.weight, linear.bias)


def _single_output(linear: nn.Module) -> Floats:
    return _layer(linear).ravel()


def _head(head: Any, hint: Floats, markers: Floats) -> kernels.HeadLayers:
    context, source, hidden = map(_layer, (head.context, head.source, head.hidden))
    return kernels.HeadLayers(
        context, source, hidden, _single_output(head.score), hint, markers, _TYPICAL_LEAD
    )
