"""What a run asks of a trainer, and what it gives one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from agents.network.agent import torch_threads
from agents.network.model import Network
from hydra_env.variants.house import HouseRule
from training.run.mix import RuleSet
from training.run.plan import choose_workers
from training.run.record import Run
from training.run.settings import Settings
from training.workers.cluster import Cluster, RayPool
from training.workers.pool import InProcessPool, WorkerPool
from training.workers.processes import ProcessPool
from training.workers.worker import JobFunction


@dataclass(frozen=True)
class Setup:
    """A checked request, and the network to train, which is still on the processor."""

    run: Run
    settings: Settings
    network: Network
    device: torch.device
    cores: int
    cluster: Cluster | None
    mix: Sequence[RuleSet]  # the preset's first
    house_rules: Sequence[HouseRule]

    def fresh_seed(self, stream: int) -> int:
        """One of the run's seeds, which differ each time that it is resumed."""
        return int(np.random.default_rng([self.run.seed, self.run.steps, stream]).integers(1 << 62))


class Trainer(ABC):
    """Improves `network`. Whatever must end with the run goes on `stack`."""

    def __init__(self, setup: Setup, stack: ExitStack) -> None:
        self.network, self.settings = setup.network, setup.settings

    @abstractmethod
    def updates(self, run: Run) -> Iterator[dict[str, float]]:
        """Learn until the budget is spent, counting in `run` and yielding each update's figures."""

    @abstractmethod
    def tensors(self) -> dict[str, Mapping[str, Tensor]]:
        """All that resuming needs besides the network, by file. Not copies: resuming fills them."""


def hire(work: JobFunction, setup: Setup, stack: ExitStack, most: int) -> WorkerPool:
    """Up to `most` workers to play, for as long as the run lasts. The other cores learn."""
    cores = setup.cores
    stack.enter_context(
        torch_threads(choose_workers(None) if setup.cluster else max(1, cores // 2))
    )
    if setup.cluster:
        return stack.enter_context(RayPool(work, min(cores, most), setup.cluster))
    if cores == 1:
        return InProcessPool(work)
    # Playing takes longer than learning, so one more player than half fills the learner's waits.
    return stack.enter_context(ProcessPool(work, min(cores // 2 + 1, most), fork=True))


def count_rollout(run: Run, steps: int, games: int, truncated: int) -> dict[str, float]:
    """Add a rollout's steps and ended games to the run. Returns the figures to log of them."""
    run.steps += steps
    run.games += games
    run.stages[-1].steps += steps
    return {"truncated": truncated / games} if games else {}
