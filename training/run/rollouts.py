"""Rollouts that workers collect while the trainer learns from the last one."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np

from agents.network.model import Network
from hydra_env.core.game import Game
from training.agent_errors import is_user_agent
from training.run.budget import next_horizon
from training.run.hardware import choose_workers, torch_threads
from training.run.mix import TaskSampler
from training.run.networks import Weights, load_weights, weights_of
from training.run.record import Run
from training.run.trainer import Setup
from training.workers.cluster import RayPool
from training.workers.pool import InProcessPool, WorkerPool
from training.workers.processes import ProcessPool
from training.workers.worker import ProgressCallback

_Minibatch = TypeVar("_Minibatch")

CollectorFactory: TypeAlias = Callable[[Game, int, Network, int], Any]
"""From the rules, a number of games, a network and a seed to a trainer's collector.

That keeps a batch of games, and its `collect(network, horizon, **options)` returns a `Rollout`.
"""


class Rollout(NamedTuple, Generic[_Minibatch]):
    """Experience, shuffled and packed."""

    minibatches: list[_Minibatch]
    counts: Counter[str]  # of its `steps`, its ended `games`, those `truncated`, and perhaps more


class RolloutRequest(NamedTuple):
    """One worker's share of a rollout. It holds all that a fresh worker needs to take it over."""

    weights: Weights
    rule_set: int
    games: int
    horizon: int
    seed: int  # for the deals, if the worker has no games under this rule set yet
    options: Mapping[str, Any]  # further arguments of `collect`


class RolloutWorker:
    """A worker's job function. It keeps a collector for each rule set."""

    def __init__(self, factory: CollectorFactory, rules: Sequence[Game], network: Network) -> None:
        self._factory, self._rules, self._network = factory, rules, deepcopy(network)
        self._collectors: dict[tuple[int, int], Any] = {}

    def __call__(self, request: RolloutRequest, _: ProgressCallback) -> Any:
        """The rollout."""
        network, key = self._network, (request.rule_set, request.games)
        with torch_threads(1):
            if key not in self._collectors:
                rules = self._rules[request.rule_set]
                self._collectors[key] = self._factory(rules, request.games, network, request.seed)
            load_weights(network, request.weights)
            return self._collectors[key].collect(network, request.horizon, **request.options)


class RolloutPipeline:
    """Workers that collect rollouts for as long as the run lasts. The other cores learn."""

    def __init__(
        self, factory: CollectorFactory, setup: Setup, stack: ExitStack, rng: np.random.Generator
    ) -> None:
        self._network, self._settings, self._rng = setup.network, setup.settings, rng
        self._task_sampler = TaskSampler([each.share for each in setup.mix], rng)
        worker = RolloutWorker(factory, [each.game for each in setup.mix], setup.network)
        cores, games = setup.cores, setup.settings.games
        threads = choose_workers(None) if setup.cluster else max(1, cores // 2)
        stack.enter_context(torch_threads(threads))
        self._pool: WorkerPool
        if setup.cluster:
            self._pool = RayPool(worker, min(cores, games), setup.cluster)
        elif cores == 1:
            self._pool = InProcessPool(worker)
        else:  # collecting is slower than learning, so it gets one more than half of the cores
            self._pool = ProcessPool(worker, min(cores // 2 + 1, games), fork=True)
        stack.enter_context(self._pool)

    def rollouts(
        self, run: Run, options: Callable[[], Mapping[str, Any]] = dict, interleave: bool = False
    ) -> Iterator[Rollout[Any]]:
        """Rollouts until the budget is spent. The next is requested before each is yielded.

        `options` is called for each request. With `interleave` the workers' minibatches alternate.
        """
        requested = self._request(run, options, pending_steps=0)
        while requested:
            numbered, counts = list[tuple[int, Any]](), Counter[str]()
            for part in self._results():
                numbered += enumerate(part.minibatches)
                counts.update(part.counts)
            if interleave:
                numbered.sort(key=lambda each: each[0])
            requested = self._request(run, options, pending_steps=counts["steps"])
            yield Rollout([minibatch for _, minibatch in numbered], counts)

    def _request(self, run: Run, options: Callable[[], Any], pending_steps: int) -> bool:
        """Start the next rollout, if one is due. All workers play one rule set, to end together."""
        if not (horizon := next_horizon(run, self._settings, pending_steps)):
            return False
        weights, rule_set = weights_of(self._network.state_dict()), self._task_sampler.next()
        games, workers, chosen = self._settings.games, self._pool.size, options()
        requests = [
            RolloutRequest(weights, rule_set, (games + worker) // workers, horizon, seed, chosen)
            for worker, seed in enumerate(self._rng.integers(1 << 62, size=workers).tolist())
        ]
        self._pool.start(requests)
        return True

    def _results(self) -> list[Rollout[Any]]:
        """Each worker's share. If workers keep dying, the error names the user's agents in play."""
        try:
            return self._pool.finish()
        except ChildProcessError as problem:
            playing = dict.fromkeys(self._settings.rollout_agents())
            if suspects := " and ".join(map(repr, filter(is_user_agent, playing))):
                raise ChildProcessError(f"while {suspects} played, {problem}") from None
            raise
