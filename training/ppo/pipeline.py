"""The `ppo` trainer: one network in every seat, with play and learning side by side."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from copy import deepcopy
from functools import partial

import torch
from torch import Tensor

import agents
from agents.network.agent import torch_threads
from hydra_env.envs.batch import Batch
from training.ppo import plan
from training.ppo.learner import Learner
from training.ppo.record import Run
from training.ppo.selfplay import SelfPlay
from training.ppo.settings import SelfPlaySettings
from training.ppo.trainer import Setup, Trainer, count_rollout
from training.ppo.workers import Players, in_processes


class SelfPlayTrainer(Trainer):
    """Half of the cores play, each at a table of its own, and the others learn."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        settings, network, cores = setup.settings, setup.network, setup.cores
        assert isinstance(settings, SelfPlaySettings)
        count = min(max(1, cores // 2), settings.games)
        stack.enter_context(torch_threads(max(1, cores - count)))
        network.precision = plan.choose_precision(settings, torch.device("cpu"))
        tables = []
        for table in range(count):
            seed, size = setup.fresh_seed(table), (settings.games + table) // count
            games = Batch(setup.run.preset, size, seed, setup.house_rules, **setup.options)
            teacher = _teacher(settings.teacher, games, seed) if settings.teacher else None
            tables.append(SelfPlay(games, deepcopy(network), settings, seed, teacher))
        self._players = stack.enter_context(in_processes(tables)) if cores > 1 else Players(tables)
        network.precision = plan.choose_precision(settings, setup.device)
        self._learner = Learner(network.to(setup.device), settings)

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Play and learn, a rollout at a time."""
        return updates(run, self._learner, self._players)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state."""
        return {"optimiser": self._learner.optimiser.state()}


def updates(run: Run, learner: Learner, players: Players) -> Iterator[dict[str, float]]:
    """Play and learn until the budget is spent, yielding the figures of each update.

    A rollout is played while the one before it is learnt from, so its weights are one update old.
    """
    settings = learner.settings
    horizon = plan.next_horizon(run, settings, ordered=0)
    players.start(learner.order(horizon, run.spent))
    while horizon:
        rollout = players.finish()
        horizon = plan.next_horizon(run, settings, ordered=rollout.steps)
        if horizon:
            players.start(learner.order(horizon, run.spent))
        figures = learner.learn(rollout, run.spent)
        yield figures | count_rollout(run, rollout.steps, rollout.games, rollout.truncated)


def _teacher(name: str, games: Batch, seed: int) -> Callable[[], list[int]]:
    return partial(_advice, agents.load(name, seed), games)


def _advice(teacher: agents.Agent, games: Batch) -> list[int]:
    return teacher.act_batch(list(games))
