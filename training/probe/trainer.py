"""Workers probe the heuristic's games while this process learns from what they found before."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Final

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from agents.network.model import HINT_BONUS
from training.ppo.league import weights_of
from training.ppo.learner import guess_loss
from training.ppo.tables import orders
from training.probe.choices import SHARPNESS
from training.probe.collector import Harvest, Lesson, Prober
from training.run import plan
from training.run.mix import TaskSampler
from training.run.optimiser import Optimiser
from training.run.record import Run
from training.run.settings import ProbeSettings
from training.run.trainer import Setup, Trainer, count_rollout, hire

_USUAL_GAIN: Final = 0.15  # in size, by which the loss is scaled


class ProbeTrainer(Trainer):
    """One step of policy improvement on the heuristic, by regression."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        super().__init__(setup, stack)
        settings, network = setup.settings, setup.network
        assert isinstance(settings, ProbeSettings)
        self._settings = settings
        self._rng = np.random.default_rng(setup.fresh_seed(0))
        self._rota = TaskSampler([each.share for each in setup.mix], self._rng)
        prober = Prober([each.game for each in setup.mix], network, settings)
        self._crew = hire(prober, setup, stack, most=settings.games)
        network.precision = plan.choose_precision(settings, setup.device)
        self._optimiser = Optimiser(network.to(setup.device))
        self._memory: deque[Lesson] = deque(maxlen=settings.memory)

    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Probe and learn, a rollout at a time."""
        horizon = self._order(run, ordered=0)
        while horizon:
            harvests: list[Harvest] = self._crew.finish()
            tally = {key: sum(each.tally[key] for each in harvests) for key in harvests[0].tally}
            steps, games, truncated = (int(tally[key]) for key in ("steps", "games", "truncated"))
            horizon = self._order(run, ordered=steps)
            figures = self._learn([each for harvest in harvests for each in harvest.lessons], run)
            figures |= {key: tally[key] / steps for key in ("gain", "departures")}
            yield figures | count_rollout(run, steps, games, truncated)

    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """The optimiser's state. The memory of lessons soon fills again."""
        return {"optimiser": self._optimiser.state()}

    def _order(self, run: Run, ordered: int) -> int:
        """Have the next rollout played, if one is due, and return its horizon."""
        horizon = plan.next_horizon(run, self._settings, ordered)
        if horizon:
            weights, table = weights_of(self.network.state_dict()), self._rota.next()
            self._crew.start(orders(weights, table, horizon, self._settings, self._crew, self._rng))
        return horizon

    def _learn(self, fresh: list[Lesson], run: Run) -> dict[str, float]:
        settings, sums = self._settings, Counter[str]()
        self._memory.extend(fresh)
        again = self._rng.integers(len(self._memory), size=len(fresh) * (settings.epochs - 1))
        lessons = [*fresh, *(self._memory[at] for at in again)]
        pace = settings.pace(run.spent)
        for at in self._rng.permutation(len(lessons)):
            losses = self._losses(lessons[at])
            loss = losses["policy_loss"] + settings.value_weight * losses["value_loss"]
            loss += settings.imitation * losses["imitation_loss"]
            loss += settings.caution * losses["boldness"]
            self._optimiser.descend(loss, pace * settings.learning_rate, pace * settings.muon_rate)
            if at < len(fresh):
                sums.update({name: each.item() for name, each in losses.items()})
        return {name: total / len(fresh) for name, total in sums.items()}

    def _losses(self, lesson: Lesson) -> dict[str, Tensor]:
        judged, packed = self.network(lesson.packed), lesson.packed
        assert packed.hints is not None
        hints, tried_in, tried, gains, values = (
            torch.from_numpy(array).to(judged.values.device)
            for array in (
                packed.hints,
                lesson.tried_in,
                lesson.tried,
                lesson.gains - np.float32(self._settings.margin),
                lesson.values,
            )
        )
        odds = (judged.merits[tried] - judged.merits[hints[tried_in]]) / SHARPNESS
        # Its least is where the odds are those of the expected gain to the expected loss.
        regrets = gains.abs() * functional.softplus(-gains.sign() * odds)
        count = max(len(regrets), 1)
        # What the cards alone say of each move tried, beyond what an untrained network would.
        begun = np.concatenate([np.arange(len(packed.decisions)), packed.sequences.options])
        options, usual = torch.from_numpy(begun).to(tried.device)[tried], hints[tried_in]
        opinions = judged.merits[options] - judged.merits[usual] + HINT_BONUS * (options != usual)
        return {
            "policy_loss": regrets.sum() / (_USUAL_GAIN * count),
            "value_loss": (judged.values[tried_in] - values).square().sum() / count,
            "boldness": (opinions / SHARPNESS).square().sum() / count,
            "imitation_loss": guess_loss(judged.log_guess, packed),
        }
