"""A worker's side of `probe`: the network plays, other moves are probed, and gains are packed."""

from collections import Counter
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.network.auxiliary_inputs import AuxiliaryInputMaker
from agents.network.evaluator import NetworkEvaluator
from agents.network.inputs.batches import PackedBatch, pack_batch
from agents.network.inputs.positions import Indices, Positions
from agents.network.model import Network
from agents.network.previews import Preview
from agents.search.agent import is_picking
from hydra_env.core.game import Game
from training.probe.candidates import Candidates
from training.probe.paired_rollouts import PairedRollouts
from training.run.games import Games
from training.run.rollouts import Rollout
from training.run.settings import ProbeSettings

_UNPROBED_SHARE: Final = 0.15  # of the decisions with no probe, kept for imitation


class Minibatch(NamedTuple):
    """Some decisions, and the moves that were probed in them."""

    packed: PackedBatch
    decisions: Indices  # for each probe: its decision,
    moves: Indices  # its move's index in the network's logits,
    hint_values: NDArray[np.float32]  # what the heuristic's move was worth there,
    gains: NDArray[np.float32]  # and what this move gained over it


class _Probe(NamedTuple):
    rank: int  # of its move sequence in the preview, or without one of its option
    hint_value: float
    gain: float


class _Decision(NamedTuple):
    position: int
    hint: int
    preview: Preview | None
    probes: list[_Probe]


class Collector:
    """Games in which the network plays greedily in every seat. They outlast each rollout."""

    def __init__(
        self, settings: ProbeSettings, rules: Game, games: int, network: Network, seed: int
    ) -> None:
        self._settings, self._games = settings, Games(rules, games, seed)
        self._paired_rollouts = PairedRollouts(rules, settings.turns)
        self._positions = Positions(network.vocabulary, for_critic=True)
        self._auxiliary_inputs, self._rng = AuxiliaryInputMaker(seed), np.random.default_rng(seed)

    def collect(self, network: Network, horizon: int) -> Rollout[Minibatch]:
        """Make `horizon` moves in each game."""
        counts = Counter[str]()
        evaluator = NetworkEvaluator(network, self._positions)
        decisions = [each for _ in range(horizon) for each in self._step(evaluator, counts)]
        count = max(1, round(len(decisions) / self._settings.minibatch))
        parts = np.array_split(self._rng.permutation(len(decisions)), count)
        minibatches = [self._minibatch([decisions[at] for at in part]) for part in parts]
        self._positions.keep(np.zeros(0, np.intp))
        return Rollout(minibatches, counts)

    def _step(self, evaluator: NetworkEvaluator, counts: Counter[str]) -> list[_Decision]:
        """Probe some moves and make one in each game. Returns the decisions to learn from."""
        batch, games = self._games, self._games.all
        hints, previews = self._auxiliary_inputs(games, evaluator.shape)
        assert hints is not None
        shown = previews or [None] * len(games)
        numbers = self._positions.add(games)
        judged = evaluator.judge(numbers, hints, previews)
        candidates = Candidates(judged.options, judged.logits, shown)

        picking = np.array([is_picking(game) for game in games])
        probed = candidates.to_probe(self._settings.probes, picking, self._rng)
        slots, ranks = candidates.decisions[probed].tolist(), candidates.ranks[probed].tolist()
        sequences = [candidates.sequence(at) for at in probed]
        hint_values, gains = self._paired_rollouts.compare(games, slots, sequences)
        unprobed = np.flatnonzero(self._rng.random(len(games)) < _UNPROBED_SHARE).tolist()
        probes: dict[int, list[_Probe]] = {slot: [] for slot in unprobed or [0]}
        for slot, *probe in zip(slots, ranks, hint_values, gains, strict=True):
            probes.setdefault(slot, []).append(_Probe(*probe))
        decisions = [
            _Decision(numbers[at], hints[at], shown[at], own) for at, own in probes.items()
        ]

        moves = candidates.actions[candidates.greedy]
        batch.step(moves)
        self._paired_rollouts.note_step(games, (moves != hints) | batch.done)
        counts.update(
            steps=len(games),
            games=int(batch.done.sum()),
            truncated=int(batch.truncated.sum()),
            departures=int((moves != hints).sum()),
            gain=gains[np.isin(probed, candidates.greedy)].sum().item(),
        )
        return decisions

    def _minibatch(self, decisions: list[_Decision]) -> Minibatch:
        """Of each preview it keeps only the move sequences that were probed."""
        numbers, hints, _, probes = zip(*decisions, strict=True)
        previews = [
            preview.only([probe.rank for probe in own]) if preview and own else None
            for *_, preview, own in decisions
        ]
        packed = pack_batch(self._positions, np.array(numbers), np.array(hints), previews)
        options = packed.options
        owners = np.repeat(np.arange(len(decisions)), [len(own) for own in probes])
        table = np.array([probe for own in probes for probe in own], np.float32)
        ranks, hint_values, gains = table.reshape(-1, 3).T.copy()
        moves = (options.starts[owners] + ranks).astype(np.intp)
        if sequences := options.sequences:
            # The logits of move sequences follow those of the options. A hint's is never probed.
            probed = np.flatnonzero(sequences.hints != np.arange(len(sequences.hints)))
            moves[[previews[at] is not None for at in owners]] = len(options.actions) + probed
        return Minibatch(packed, owners, moves, hint_values, gains)
