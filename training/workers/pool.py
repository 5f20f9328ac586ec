"""A pool of workers that share jobs, and retry those whose worker dies."""

import os
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Collection, Hashable, Sequence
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
"""A job is given up once so many workers have died while running it."""


def too_many_deaths(last: WorkerLost) -> ChildProcessError:
    """The error for a job that is given up."""
    return ChildProcessError(
        f"{MAX_ATTEMPTS} workers died on the same games, the last with {last.cause}: an agent "
        'crashed them, memory ran out, or a script lacks its `if __name__ == "__main__":` guard'
    )


def usable_cores() -> int:
    """How many cores this process may run on."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


class WorkerPool(ABC):
    """`size` workers, numbered from 0, which end with the `with` block however that ends."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._jobs: Sequence[Any] = ()
        self._waiting: dict[Hashable, deque[int]] = {}  # by group
        self._groups: dict[int, Hashable] = {}  # by worker
        self._busy: dict[int, int] = {}  # the job of each worker that has one

    def start(self, jobs: Sequence[Any], groups: Sequence[Hashable] | None = None) -> None:
        """Start some jobs. Each worker gets the one with its number, and then the next that waits.

        If the jobs have `groups`, each worker runs jobs of one group only. Once no more of those
        wait, a fresh worker replaces it.
        """
        self._jobs, self._waiting, self._groups = jobs, {}, {}
        for job in range(len(jobs)):
            self._waiting.setdefault(groups[job] if groups else None, deque()).append(job)
        for worker in range(self.size):
            self._assign_next_job(worker)

    def finish(self, report: ProgressCallback = lambda _: None) -> list[Any]:
        """The results of the started jobs, in their order. A job's exception is raised here.

        `report` is given the jobs' progress, and a negative amount when a job must start again.
        """
        results: dict[int, Any] = {}
        deaths: Counter[int] = Counter()
        reported: Counter[int] = Counter()
        while self._busy:
            worker, message = self._receive(self._busy, report)
            job = self._busy[worker]
            match message:
                case JobDone(result):
                    results[self._busy.pop(worker)] = result
                    self._assign_next_job(worker)
                case JobFailed(error):
                    raise cloudpickle.loads(error)
                case WorkerLost() as lost:
                    deaths[job] += 1
                    if deaths[job] == MAX_ATTEMPTS:
                        raise too_many_deaths(lost)
                    report(-reported.pop(job, 0))
                    self._stop([worker], idle=False)
                    self._start(worker, after_death=True)
                    self._send(worker, self._jobs[job])
                case amount:
                    reported[job] += amount
                    report(amount)
        return [results[job] for job in range(len(self._jobs))]

    def __enter__(self) -> Self:
        try:
            for worker in range(self.size):
                self._start(worker)
        except BaseException:
            self._stop(range(self.size), idle=False)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop(range(self.size), idle=not self._busy)

    def _assign_next_job(self, worker: int) -> None:
        waiting, groups = self._waiting, self._groups
        if not waiting:
            return
        if worker not in groups or groups[worker] not in waiting:
            if worker in groups:
                self._stop([worker], idle=True)
                self._start(worker)
            workers_in = Counter(groups.values())
            groups[worker] = max(
                waiting, key=lambda group: len(waiting[group]) / (workers_in[group] + 1)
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
        """Wait for a message from one of these workers."""

    def _start(self, worker: int, after_death: bool = False) -> None:  # noqa: B027
        """Start a fresh worker under this number, if workers are processes."""

    def _stop(self, workers: Collection[int], idle: bool) -> None:  # noqa: B027
        """End those of these that were started. If `idle`, they get time to exit by themselves."""


class InProcessPool(WorkerPool):
    """Runs each job in this process, once its result is asked for."""

    def __init__(self, function: JobFunction) -> None:
        super().__init__(1)
        self._function = function

    def _send(self, worker: int, job: Any) -> None:
        self._job = job

    def _receive(self, workers: Collection[int], report: ProgressCallback) -> tuple[int, Message]:
        return 0, JobDone(self._function(self._job, report))
