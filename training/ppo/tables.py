"""A worker's side of training: it keeps games under each rule set, and plays what is ordered."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

import numpy as np

import agents
from agents.network.agent import torch_threads
from agents.network.model import Network
from hydra_env.core.game import Game
from training.agent_errors import blaming_agent
from training.ppo.league import League, Weights, load_weights
from training.ppo.selfplay import Rollout, SelfPlay
from training.run.settings import SelfPlaySettings, Settings
from training.workers.pool import WorkerPool
from training.workers.worker import ProgressCallback


@dataclass(frozen=True)
class Order:
    """A rollout to play. It holds all that a fresh worker needs to take it over."""

    weights: Weights
    table: int  # which rule set
    games: int
    horizon: int
    seed: int  # for the deals, if the worker has no games under these rules yet
    snapshot: Weights | None = None
    advised: bool = False  # whether to ask the teacher what it would do


def orders(
    weights: Weights,
    table: int,
    horizon: int,
    settings: Settings,
    crew: WorkerPool,
    rng: np.random.Generator,
) -> list[Order]:
    """A share of the games for each worker. All play one rule set, so that they finish together."""
    return [
        Order(weights, table, (settings.games + worker) // crew.size, horizon, seed)
        for worker, seed in enumerate(rng.integers(1 << 62, size=crew.size).tolist())
    ]


class Tables:
    """Plays orders. `rival` and `teacher` name agents as the worker can find them."""

    def __init__(
        self,
        rule_sets: Sequence[Game],
        network: Network,
        settings: SelfPlaySettings,
        rival: str,
        teacher: str,
    ) -> None:
        self._rule_sets, self._network, self._settings = rule_sets, deepcopy(network), settings
        self._rival, self._teacher = rival, teacher
        self._tables: dict[tuple[int, int], SelfPlay] = {}

    def __call__(self, order: Order, _: ProgressCallback) -> Rollout:
        """The rollout."""
        with torch_threads(1):
            table = self._table(order)
            load_weights(self._network, order.weights)
            if order.snapshot is not None:
                table.league.use_snapshot(order.snapshot)
            return table.play(self._network, order.horizon, order.advised)

    def _table(self, order: Order) -> SelfPlay:
        key, settings, seed = (order.table, order.games), self._settings, order.seed
        if key not in self._tables:
            with blaming_agent(self._teacher):
                teacher = agents.load(self._teacher, seed) if self._teacher else None
            rules = self._rule_sets[order.table]
            league = League(rules, order.games, self._network, settings, self._rival, teacher, seed)
            self._tables[key] = SelfPlay(league, settings, seed)
        return self._tables[key]
