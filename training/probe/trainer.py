"""The `probe` trainer's update: it fits the network to the gains that probes have measured."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from typing import Final

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from agents.network.model import HINT_BONUS
from training.probe.candidates import LOGIT_SCALE
from training.probe.collector import Collector, Minibatch
from training.run.hardware import choose_precision
from training.run.networks import critic_loss, hint_loss
from training.run.optimiser import Optimiser
from training.run.record import Run
from training.run.rollouts import RolloutPipeline
from training.run.settings import ProbeSettings
from training.run.trainer import Setup, Trainer, count_rollout, mean_metrics

_TYPICAL_GAIN: Final = 0.15  # in size; the policy loss is divided by it


class ProbeTrainer(Trainer):
    """One step of policy improvement on the heuristic, by regression."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        assert isinstance(setup.settings, ProbeSettings)
        self._settings = settings = setup.settings
        self._rng = np.random.default_rng(setup.fresh_seed(0))
        self._pipeline = RolloutPipeline(partial(Collector, settings), setup, stack, self._rng)
        self.network.precision = choose_precision(settings, setup.device)
        self._optimiser = Optimiser(self.network.to(setup.device))
        self._replay_buffer: deque[Minibatch] = deque(maxlen=settings.memory)

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Probe and learn, a rollout at a time."""
        for minibatches, counts in self._pipeline.rollouts(run):
            metrics = self._update(minibatches, run.spent)
            metrics |= {name: counts[name] / counts["steps"] for name in ("gain", "departures")}
            yield metrics | count_rollout(run, counts)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state. The replay buffer is left out, since it soon fills again."""
        return {"optimiser": self._optimiser.state()}

    def _update(self, fresh: list[Minibatch], spent: float) -> dict[str, float]:
        """Learn from fresh minibatches and replayed ones. Returns the fresh ones' mean losses."""
        settings, buffer, history = self._settings, self._replay_buffer, []
        buffer.extend(fresh)
        replayed = self._rng.integers(len(buffer), size=len(fresh) * (settings.epochs - 1))
        minibatches = [*fresh, *(buffer[at] for at in replayed)]
        for at in self._rng.permutation(len(minibatches)):
            losses = self._losses(minibatches[at])
            loss = settings.value_weight * (losses["value_loss"] + losses["critic_loss"])
            loss += losses["policy_loss"]
            loss += settings.imitation * losses["imitation_loss"]
            loss += settings.caution * losses["boldness"]
            self._optimiser.minimise(loss, settings, spent)
            if at < len(fresh):
                history.append({name: each.item() for name, each in losses.items()})
        return mean_metrics(history)

    def _losses(self, minibatch: Minibatch) -> dict[str, Tensor]:
        packed, *arrays = minibatch
        batch = packed.to(self.network.device)
        _, values, critic_logits, unhinted_log_policy, logits = self.network(batch)
        decisions, moves, hint_values, gains = (
            torch.from_numpy(array).to(values.device) for array in arrays
        )
        assert batch.hints is not None
        own_options = torch.arange(len(batch.ranks), device=values.device)
        all_hints, all_options = batch.hints, torch.cat([own_options, batch.sequences[0]])
        hints, options, count = all_hints[decisions], all_options[moves], max(len(moves), 1)

        # A logistic loss, weighted by the size of the gain. At its minimum the network prefers a
        # move to the hint exactly where the move's expected gain exceeds `margin`.
        gains = gains - self._settings.margin
        log_odds = (logits[moves] - logits[hints]) / LOGIT_SCALE
        regrets = gains.abs() * functional.softplus(-gains.sign() * log_odds)

        # What the hint head adds to those log odds, without previews and the hint's fixed bonus.
        added = logits[options] - logits[hints] + HINT_BONUS * (options != hints)
        return {
            "policy_loss": regrets.sum() / (_TYPICAL_GAIN * count),
            "value_loss": (values[decisions] - hint_values).square().sum() / count,
            "critic_loss": critic_loss(critic_logits[decisions], hint_values).sum() / count,
            "boldness": (added / LOGIT_SCALE).square().sum() / count,  # the L2 penalty of `caution`
            "imitation_loss": hint_loss(unhinted_log_policy, batch),
        }
