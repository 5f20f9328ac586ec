"""What a run asks of a trainer, and what it gives one."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from agents.network.model import Network
from hydra_env.variants.house import HouseRule
from training.run.mix import RuleSet
from training.run.record import Run
from training.run.settings import Settings
from training.workers.cluster import Cluster


@dataclass(frozen=True)
class Setup:
    """A checked request, and the network to train, which is still on the CPU."""

    run: Run
    settings: Settings
    network: Network
    device: torch.device
    cores: int
    cluster: Cluster | None
    mix: Sequence[RuleSet]  # the preset's first
    house_rules: Sequence[HouseRule]

    @property
    def house_moves(self) -> int:
        """How many moves the house rules add."""
        return sum(len(rule.moves) for rule in self.house_rules)

    def fresh_seed(self, stream: int) -> int:
        """One of the run's seeds, which differ each time that it is resumed."""
        return int(np.random.default_rng([self.run.seed, self.run.steps, stream]).integers(1 << 62))


class Trainer(ABC):
    """Improves `network`. Whatever must end with the run goes on `stack`."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        self.network = setup.network

    @abstractmethod
    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Learn until the budget is spent, counting in `run` and yielding each update's metrics."""

    def end_generation(self, run: Run) -> None:  # noqa: B027
        """Called before `network` is measured, for a trainer that does not train it directly."""

    @abstractmethod
    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """All that resuming needs besides the network, by file. Not copies: resuming fills them."""


def count_rollout(run: Run, counts: Counter[str]) -> dict[str, float]:
    """Add a rollout's `steps` and ended `games` to the run. Returns the metrics to log of them."""
    run.steps += counts["steps"]
    run.games += counts["games"]
    run.stages[-1].steps += counts["steps"]
    return {"truncated": counts["truncated"] / counts["games"]} if counts["games"] else {}


def mean_metrics(history: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """The mean of each metric over some gradient steps."""
    return {name: fmean(step[name] for step in history) for name in (history[0] if history else ())}
