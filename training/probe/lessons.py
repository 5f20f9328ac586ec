"""A worker's side of `probe`: the network plays, other moves are tried, and gains are packed."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
import torch
from numpy.typing import NDArray

from agents.heuristic import HeuristicAgent
from agents.network.agent import torch_threads
from agents.network.model import Network
from agents.network.packing import Indices, Packed, pack
from agents.search.agent import is_picking
from hydra_env.core.actions import MORE
from hydra_env.core.game import Game
from hydra_env.envs.batch import Batch
from training.crew.hand import Report
from training.ppo.league import load_weights
from training.ppo.settings import ProbeSettings
from training.ppo.tables import Order
from training.probe.branches import Branches

SHARPNESS: Final = 3.0
"""A move's logit less the hint's is so many times the log odds that it is the better."""

_CURIOSITY: Final = 0.7  # the noise on those odds, when moves are chosen to be tried
_UNTRIED_SHARE: Final = 0.15  # of the decisions with no move tried, kept for imitation
# A branch in which starting hands are picked costs as much as fifty others. These are the shares
# of such moves that may be tried, and of those that the network makes against the hint.
_PICKS_TRIED: Final = (0.002, 0.2)


@dataclass(frozen=True)
class Lesson:
    """A minibatch: some decisions, and the moves that were tried in them."""

    packed: Packed
    tried_in: Indices  # for each move tried: its decision,
    ranks: Indices  # its rank among that decision's options,
    values: NDArray[np.float32]  # what the heuristic's move was worth there,
    gains: NDArray[np.float32]  # and what this one gained over it


@dataclass(frozen=True)
class Harvest:
    """What came of an order."""

    lessons: list[Lesson]
    tally: dict[str, float]


class Prober:
    """Carries out orders. It keeps games under each rule set, which run on between them."""

    def __init__(self, rule_sets: Sequence[Game], network: Network, settings: ProbeSettings):
        self._rule_sets, self._network, self._settings = rule_sets, deepcopy(network), settings
        self._tables: dict[tuple[int, int], Table] = {}

    def __call__(self, order: Order, _: Report) -> Harvest:
        """The harvest."""
        key = order.table, order.games
        if key not in self._tables:
            games = Batch._like(self._rule_sets[order.table], order.games, order.seed)
            self._tables[key] = Table(games, self._settings, order.seed)
        load_weights(self._network, order.weights)
        with torch.inference_mode(), torch_threads(1):
            return self._tables[key].play(self._network, order.horizon)


class Table:
    """Games in which the network makes its favourite move in every seat."""

    def __init__(self, games: Batch, settings: ProbeSettings, seed: int) -> None:
        self._games, self._settings = games, settings
        self._branches, self._heuristic = Branches(games[0], settings.turns), HeuristicAgent()
        self._rng = np.random.default_rng(seed)

    def play(self, network: Network, horizon: int) -> Harvest:
        """Make `horizon` moves in each game."""
        tally = Counter[str]()
        notes = [self._step(network, tally) for _ in range(horizon)]
        observations, masks, hints, counts, ranks, values, gains = map(
            np.concatenate, zip(*notes, strict=True)
        )
        tried_in = np.repeat(np.arange(len(hints)), counts)

        games, lessons = self._games, []
        count = max(1, round(len(hints) / self._settings.minibatch))
        for part in np.array_split(self._rng.permutation(len(hints)), count):
            places = np.full(len(hints), -1)
            places[part] = np.arange(len(part))
            own = places[tried_in] >= 0
            packed = pack(
                observations[part], masks[part], games.layout, games.card_features, hints[part]
            )
            lessons.append(
                Lesson(packed, places[tried_in[own]], ranks[own], values[own], gains[own])
            )
        return Harvest(lessons, dict(tally))

    def _step(self, network: Network, tally: Counter[str]) -> tuple[NDArray[Any], ...]:
        """Try some moves and make one in each game. Returns the decisions to learn from."""
        games, live = self._games, list(self._games)
        hints = np.array(self._heuristic.act_batch(live), np.intp)
        packed = pack(games.observations, games.masks, games.layout, games.card_features, hints)
        log_policy = network(packed).log_policy.numpy()
        favourites = packed.first_options + log_policy.argmax(axis=1)

        tried = self._worth_trying(packed, log_policy, favourites)
        slots, moves = packed.decisions[tried], packed.actions[tried]
        values, gains = self._branches.compare(live, slots.tolist(), moves.tolist())
        counts = np.bincount(slots, minlength=len(live))
        kept = (counts > 0) | (self._rng.random(len(live)) < _UNTRIED_SHARE)
        kept[0] |= not kept.any()
        decisions = games.observations[kept], games.masks[kept], hints[kept], counts[kept]

        games.step(packed.actions[favourites])
        departed = favourites != packed.hints
        self._branches.moved(list(games), departed | games.done)
        tally.update(
            steps=len(live),
            games=int(games.done.sum()),
            truncated=int(games.truncated.sum()),
            departures=int(departed.sum()),
            gain=gains[tried == favourites[slots]].sum().item(),
        )
        return *decisions, packed.ranks[tried], values, gains

    def _worth_trying(
        self, packed: Packed, log_policy: NDArray[np.float32], favourites: Indices
    ) -> Indices:
        """The options to try, in order: the network's departures, then those that come closest."""
        assert packed.hints is not None
        options = np.arange(len(packed.ranks))
        decisions = packed.decisions[options]
        logits, hints = log_policy[decisions, packed.ranks], packed.hints[decisions]
        promise = (logits - logits[hints]) / SHARPNESS
        promise += _CURIOSITY * self._rng.gumbel(size=len(options))
        favoured = options == favourites[decisions]
        picking = np.array([is_picking(game) for game in self._games])[decisions]
        too_dear = picking & (self._rng.random(len(options)) > np.take(_PICKS_TRIED, favoured))
        others = options[(options != hints) & (packed.actions[options] != MORE) & ~too_dear]
        count = int(self._settings.probes * packed.size + self._rng.random())
        return np.sort(others[np.lexsort((-promise[others], ~favoured[others]))[:count]])
