"""A worker's side of `probe`: the network plays, other moves are tried, and gains are packed."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from agents.network.agent import torch_threads
from agents.network.auxiliary_inputs import AuxiliaryInputMaker
from agents.network.model import Network
from agents.network.packing import Indices, PackedBatch, pack
from agents.network.previews import Preview
from agents.search.agent import is_picking
from hydra_env.core.game import Game
from hydra_env.envs.batch import Batch
from training.ppo.league import load_weights
from training.ppo.tables import Order
from training.probe.choices import Choices
from training.probe.paired_rollouts import PairedRollouts
from training.run.settings import ProbeSettings
from training.workers.worker import ProgressCallback

_UNTRIED_SHARE: Final = 0.15  # of the decisions with no move tried, kept for imitation


@dataclass(frozen=True)
class Lesson:
    """A minibatch: some decisions, and the moves that were tried in them."""

    packed: PackedBatch
    tried_in: Indices  # for each move tried: its decision,
    tried: Indices  # its place among the network's merits,
    values: NDArray[np.float32]  # what the heuristic's move was worth there,
    gains: NDArray[np.float32]  # and what this one gained over it


@dataclass(frozen=True)
class Harvest:
    """What came of an order."""

    lessons: list[Lesson]
    tally: dict[str, float]


class _Probe(NamedTuple):
    number: int  # of its line in the preview, or without one its rank among the options
    value: float
    gain: float


class _Note(NamedTuple):
    observation: NDArray[np.int16]
    mask: NDArray[np.int8]
    hint: int
    preview: Preview | None
    probes: list[_Probe]


class Prober:
    """Carries out orders. It keeps games under each rule set, which run on between them."""

    def __init__(self, rule_sets: Sequence[Game], network: Network, settings: ProbeSettings):
        self._rule_sets, self._network, self._settings = rule_sets, deepcopy(network), settings
        self._tables: dict[tuple[int, int], Table] = {}

    def __call__(self, order: Order, _: ProgressCallback) -> Harvest:
        """The harvest."""
        key = order.table, order.games
        if key not in self._tables:
            games = Batch._with_rules(self._rule_sets[order.table], order.games, order.seed)
            self._tables[key] = Table(games, self._settings, order.seed)
        load_weights(self._network, order.weights)
        with torch.inference_mode(), torch_threads(1):
            return self._tables[key].play(self._network, order.horizon)


class Table:
    """Games in which the network makes its favourite move in every seat."""

    def __init__(self, games: Batch, settings: ProbeSettings, seed: int) -> None:
        self._games, self._settings = games, settings
        self._branches, self._briefer = (
            PairedRollouts(games[0], settings.turns),
            AuxiliaryInputMaker(seed),
        )
        self._rng = np.random.default_rng(seed)

    def play(self, network: Network, horizon: int) -> Harvest:
        """Make `horizon` moves in each game."""
        tally = Counter[str]()
        notes = [note for _ in range(horizon) for note in self._step(network, tally)]
        count = max(1, round(len(notes) / self._settings.minibatch))
        parts = np.array_split(self._rng.permutation(len(notes)), count)
        return Harvest([self._lesson([notes[at] for at in part]) for part in parts], dict(tally))

    def _step(self, network: Network, tally: Counter[str]) -> list[_Note]:
        """Try some moves and make one in each game. Returns the decisions to learn from."""
        games, live = self._games, list(self._games)
        hints, previews = self._briefer(live, network.shape)
        assert hints is not None
        shown = previews or [None] * len(live)
        rules = games.layout, games.card_features
        packed = pack(games.observations, games.masks, *rules, hints, previews)
        choices = Choices(packed, network(packed).merits.numpy(), shown)

        picking = np.array([is_picking(game) for game in live])
        tried = choices.worth_trying(self._settings.probes, picking, self._rng)
        slots = choices.decisions[tried].tolist()
        values, gains = self._branches.compare(live, slots, [choices.sequence(at) for at in tried])
        untried = np.flatnonzero(self._rng.random(len(live)) < _UNTRIED_SHARE).tolist()
        probes: dict[int, list[_Probe]] = {slot: [] for slot in untried or [0]}
        for slot, *probe in zip(slots, choices.numbers[tried].tolist(), values, gains, strict=True):
            probes.setdefault(slot, []).append(_Probe(*probe))
        notes = [
            _Note(games.observations[at].copy(), games.masks[at].copy(), hints[at], shown[at], own)
            for at, own in probes.items()
        ]

        moves = choices.actions[choices.favourites]
        games.step(moves)
        self._branches.note_step(list(games), (moves != hints) | games.done)
        tally.update(
            steps=len(live),
            games=int(games.done.sum()),
            truncated=int(games.truncated.sum()),
            departures=int((moves != hints).sum()),
            gain=gains[np.isin(tried, choices.favourites)].sum().item(),
        )
        return notes

    def _lesson(self, notes: list[_Note]) -> Lesson:
        """Of each preview it keeps only the lines that were tried."""
        observations, masks, hints, _, _ = zip(*notes, strict=True)
        previews = [
            note.preview.only([probe.number for probe in note.probes])
            if note.preview and note.probes
            else None
            for note in notes
        ]
        rules = self._games.layout, self._games.card_features
        packed = pack(np.stack(observations), np.stack(masks), *rules, np.array(hints), previews)
        tried_in = np.repeat(np.arange(len(notes)), [len(note.probes) for note in notes])
        probes = [probe for note in notes for probe in note.probes]
        numbers, values, gains = np.array(probes, np.float32).reshape(-1, 3).T.copy()
        tried = packed.first_options[tried_in] + numbers.astype(np.intp)
        sequences = np.flatnonzero(packed.sequences.usual != np.arange(len(packed.sequences.usual)))
        tried[[previews[at] is not None for at in tried_in]] = len(packed.decisions) + sequences
        return Lesson(packed, tried_in, tried, values, gains)
