"""The `ppo` trainer: workers play a league's games while this process learns from the last."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from training.agent_errors import is_user_agent
from training.ppo.league import weights_of
from training.ppo.learner import Learner
from training.ppo.selfplay import Rollout
from training.ppo.tables import Tables, orders
from training.run import plan
from training.run.mix import TaskSampler
from training.run.record import Run
from training.run.settings import SelfPlaySettings
from training.run.snapshots import Snapshots
from training.run.trainer import Setup, Trainer, count_rollout, hire
from training.workers.checkpoint_transfer import with_checkpoint


class SelfPlayTrainer(Trainer):
    """A rollout is played while the one before it is learnt from, so it is one update behind."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        settings, network = setup.settings, setup.network
        assert isinstance(settings, SelfPlaySettings)
        self._settings = settings
        self._rng = np.random.default_rng(setup.fresh_seed(0))
        self._rota = TaskSampler([each.share for each in setup.mix], self._rng)
        network.precision = plan.choose_precision(settings, torch.device("cpu"))
        rival = with_checkpoint(settings.rival) if settings.rival_share else ""
        teacher = with_checkpoint(settings.teacher)
        tables = Tables([each.game for each in setup.mix], network, settings, rival, teacher)
        self._crew = hire(tables, setup, stack, most=settings.games)
        network.precision = plan.choose_precision(settings, setup.device)
        self._learner = Learner(network.to(setup.device), settings)
        self._snapshots = Snapshots(network, settings)

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Play and learn, a rollout at a time."""
        horizon = self._order(run, ordered=0)
        while horizon:
            rollout = self._rollout()
            horizon = self._order(run, ordered=rollout.steps)
            figures = self._learner.learn(rollout, run.spent)
            self._snapshots.advance(run.steps, run.steps + rollout.steps)
            yield figures | count_rollout(run, rollout.steps, rollout.games, rollout.truncated)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state and the snapshots."""
        return {"optimiser": self._learner.optimiser.state(), "pool": self._snapshots.state()}

    def _rollout(self) -> Rollout:
        """The one that was ordered. If workers die of it, any agent of the user's is named."""
        try:
            return Rollout.joined(self._crew.finish())
        except ChildProcessError as problem:
            settings = self._settings
            playing = [settings.rival if settings.rival_share else "", settings.teacher]
            if suspects := " and ".join(map(repr, filter(is_user_agent, dict.fromkeys(playing)))):
                raise ChildProcessError(f"while {suspects} played, {problem}") from None
            raise

    def _order(self, run: Run, ordered: int) -> int:
        """Have the next rollout played, if one is due, and return its horizon."""
        settings, rng = self._settings, self._rng
        horizon = plan.next_horizon(run, settings, ordered)
        if horizon:
            weights, table = weights_of(self.network.state_dict()), self._rota.next()
            snapshot = weights_of(self._snapshots.draw(rng)) if settings.snapshot_share else None
            advised = settings.imitation_weight(run.spent) > 0
            shares = orders(weights, table, horizon, settings, self._crew, rng)
            self._crew.start([replace(it, snapshot=snapshot, advised=advised) for it in shares])
        return horizon
