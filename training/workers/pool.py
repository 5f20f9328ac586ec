"""Handing jobs to workers, wherever they are, and handing out again those that are lost."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Collection, Hashable, Sequence
from types import TracebackType
from typing import Any, Final, Self

import cloudpickle

from training.workers.worker import (
    JobDone,
    JobFailed,
    JobFunction,
    Message,
    ProgressCallback,
    WorkerLost,
)

MAX_ATTEMPTS: Final = 3
"""A job that so many workers have died of is given up."""


def too_many_deaths(last: WorkerLost) -> ChildProcessError:
    """The error for a job that is given up."""
    return ChildProcessError(
        f"{MAX_ATTEMPTS} workers died on the same games, the last with {last.cause}: an agent crashed "
        'them, memory ran out, or a script lacks its `if __name__ == "__main__":` guard'
    )


class WorkerPool(ABC):
    """`size` workers, numbered from 0, which end with the `with` block however that ends."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._jobs: Sequence[Any] = ()
        self._waiting: dict[Hashable, deque[int]] = {}  # by group
        self._groups: dict[int, Hashable] = {}  # by worker
        self._busy: dict[int, int] = {}

    def start(self, jobs: Sequence[Any], groups: Sequence[Hashable] | None = None) -> None:
        """Hand out jobs. Each worker gets the one with its number, and then the next that waits.

        If the jobs have `groups`, a worker keeps to one. Once no more of those wait, a fresh
        worker takes its place.
        """
        self._jobs, self._waiting, self._groups = jobs, {}, {}
        for job in range(len(jobs)):
            self._waiting.setdefault(groups[job] if groups else None, deque()).append(job)
        for worker in range(self.size):
            self._occupy(worker)

    def finish(self, report: ProgressCallback = lambda _: None) -> list[Any]:
        """The results of those jobs, in their order. What one raised is raised here.

        `report` hears of progress as the work tells it, and of a negative amount for a lost job.
        """
        results: dict[int, Any] = {}
        losses: Counter[int] = Counter()
        reported: Counter[int] = Counter()
        while self._busy:
            worker, news = self._receive(self._busy, report)
            job = self._busy[worker]
            match news:
                case JobDone(result):
                    results[self._busy.pop(worker)] = result
                    self._occupy(worker)
                case JobFailed(error):
                    raise cloudpickle.loads(error)
                case WorkerLost() as lost:
                    losses[job] += 1
                    if losses[job] == MAX_ATTEMPTS:
                        raise too_many_deaths(lost)
                    report(-reported.pop(job, 0))
                    self._replace(worker, idle=False)
                    self._send(worker, self._jobs[job])
                case amount:
                    reported[job] += amount
                    report(amount)
        return [results[job] for job in range(len(self._jobs))]

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._dismiss(idle=not self._busy)

    def _occupy(self, worker: int) -> None:
        waiting, groups = self._waiting, self._groups
        if not waiting:
            return
        if worker not in groups or groups[worker] not in waiting:
            if worker in groups:
                self._replace(worker, idle=True)
            staff = Counter(groups.values())
            groups[worker] = max(
                waiting, key=lambda group: len(waiting[group]) / (staff[group] + 1)
            )
        self._busy[worker] = waiting[groups[worker]].popleft()
        if not waiting[groups[worker]]:
            del waiting[groups[worker]]
        self._send(worker, self._jobs[self._busy[worker]])

    @abstractmethod
    def _send(self, worker: int, job: Any) -> None:
        """Give a job to a free worker. If that has died, `_receive` says so."""

    @abstractmethod
    def _receive(self, workers: Collection[int], report: ProgressCallback) -> tuple[int, Message]:
        """Wait for news from one of these workers."""

    @abstractmethod
    def _replace(self, worker: int, idle: bool) -> None:
        """Start a fresh worker under the number of one that is idle, or else lost."""

    @abstractmethod
    def _dismiss(self, idle: bool) -> None:
        """End all the workers."""


class InProcessPool(WorkerPool):
    """This process does each job, once its result is asked for."""

    def __init__(self, work: JobFunction) -> None:
        super().__init__(1)
        self._work = work

    def _send(self, worker: int, job: Any) -> None:
        self._job = job

    def _receive(self, workers: Collection[int], report: ProgressCallback) -> tuple[int, Message]:
        return 0, JobDone(self._work(self._job, report))

    def _replace(self, worker: int, idle: bool) -> None:
        """It is never lost, and there is no other."""

    def _dismiss(self, idle: bool) -> None:
        """There is nobody else."""
