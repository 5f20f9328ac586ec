"""The `probe` trainer's update: the policy learns the probes' gains, and the values the returns."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Final

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from agents.network.model import Network
from training.probe.collector import Collector
from training.probe.generations import challenge
from training.probe.minibatches import Minibatch
from training.run.hardware import choose_precision
from training.run.networks import critic_loss
from training.run.optimiser import Optimiser
from training.run.record import Run
from training.run.rollouts import RolloutPipeline
from training.run.settings import ProbeSettings
from training.run.trainer import Setup, Trainer, count_rollout, mean_metrics

_LOGIT_SCALE: Final = 2.0  # a lead of so many logits stands for odds of e to 1
_YOUNG_AVERAGE: Final = 12  # so early in a run, the average spans about the last quarter of it
_TYPICAL_GAIN: Final = 1 / 6  # in size; the policy loss is divided by it


def losses_of(network: Network, minibatch: Minibatch) -> dict[str, Tensor]:
    """Each part of the loss, before its weight."""
    batch = minibatch.positions.to(network.device)
    log_policy, values, critic_logits = network(batch)
    played, returns, weights, probes, gains, siblings, differences = (
        torch.from_numpy(array).to(values.device) for array in minibatch[1:]
    )

    # A logistic loss, weighted by the size of the gain. At its minimum the network prefers the
    # probed move exactly where its expected gain is positive.
    positions, probed, made = probes.T
    lead = (log_policy[positions, probed] - log_policy[positions, made]) / _LOGIT_SCALE
    regrets = _LOGIT_SCALE * gains.abs() * functional.softplus(-gains.sign() * lead)
    by_option = log_policy[batch.decisions[: len(played)], batch.ranks]

    # Siblings share their luck, so the way they drift apart says much about their difference.
    signs, apart = differences[:, :2], differences[:, 2]
    critic_apart, own_apart = (
        (each[siblings] * signs).diff(dim=1).squeeze(1).neg()
        for each in (critic_logits.float().tanh(), values)
    )
    same_seat = signs[:, 0] == signs[:, 1]
    errors = (critic_apart - apart).square() + same_seat * (own_apart - apart).square()
    own, for_critic = weights / weights.sum(dim=1, keepdim=True).clamp(min=1)
    return {
        "policy_loss": regrets.sum() / (_TYPICAL_GAIN * max(len(gains), 1)),
        "value_loss": (own * (values - returns).square()).sum(),
        "critic_loss": (for_critic * critic_loss(critic_logits, returns)).sum(),
        "sibling_loss": errors.sum() / max(len(errors), 1),
        "kl": (played.exp() * (played - by_option)).sum() / batch.size,
    }


class ProbeTrainer(Trainer):
    """It has three sets of weights.

    The *learner* takes the gradient steps. Its moving *average*, which is much less noisy, plays
    the games. `network` is the latest generation: the last average not to lose to the one before.
    """

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        assert isinstance(setup.settings, ProbeSettings)
        self._setup, self._settings = setup, setup.settings
        self._rng = np.random.default_rng(setup.fresh_seed(0))
        self._learner = deepcopy(self.network)
        self._learner.meet_house_moves(setup.house_moves)
        self._average = deepcopy(self._learner)
        collector, playing = (
            partial(Collector, self._settings, house_moves=setup.house_moves),
            replace(setup, network=self._average),
        )
        self._pipeline = RolloutPipeline(collector, playing, stack, self._rng)
        self._learner.precision = choose_precision(self._settings, setup.device)
        self._optimiser = Optimiser(self._learner.to(setup.device))
        means = self._average.to(setup.device).state_dict().values()
        self._averaged = list(zip(means, self._learner.state_dict().values(), strict=True))

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Probe and learn, a rollout at a time."""
        for minibatches, counts in self._pipeline.rollouts(run):
            metrics = self._update(minibatches, run)
            yield (
                metrics
                | {"probes": counts["probes"] / counts["steps"]}
                | count_rollout(run, counts)
            )

    def end_generation(self, run: Run) -> None:
        """The average plays the latest generation, and takes its place unless it loses."""
        challenge(self._average, self.network, self._setup)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state, the learner and its average."""
        return {
            "optimiser": self._optimiser.state(),
            "learner": self._learner.state_dict(),
            "average": self._average.state_dict(),
        }

    def _update(self, minibatches: list[Minibatch], run: Run) -> dict[str, float]:
        """Learn from a rollout's minibatches. Returns their mean losses."""
        settings, history = self._settings, []
        span = min(settings.averaging, 1 + run.steps / (_YOUNG_AVERAGE * settings.minibatch))
        for minibatch in minibatches * settings.epochs:
            losses = losses_of(self._learner, minibatch)
            of_values = losses["value_loss"] + 2 * losses["critic_loss"] + losses["sibling_loss"]
            loss = losses["policy_loss"] + settings.value_weight * of_values
            self._optimiser.minimise(loss + settings.caution * losses["kl"], settings, run.spent)
            for mean, weight in self._averaged:
                mean.lerp_(weight, 1 / span)
            history.append({name: each.item() for name, each in losses.items()})
        return mean_metrics(history)
