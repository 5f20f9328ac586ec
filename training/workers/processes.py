"""Workers in other processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from multiprocessing.util import Finalize
from typing import Any, Final, Self

import cloudpickle

from training.workers.pool import WorkerPool
from training.workers.worker import (
    JobDone,
    JobFailed,
    JobFunction,
    Message,
    ProgressCallback,
    Worker,
    WorkerLost,
    pickle_for_worker,
)

_SECONDS_TO_LEAVE: Final = 2


class ProcessPool(WorkerPool):
    """A process for each worker. If this one is killed, they end too.

    With `fork` they start at once on Linux, and need no `__main__` guard in the user's script. That
    is only for work that keeps torch to one thread, since a fork can hang on more.
    """

    def __init__(self, work: JobFunction, size: int, fork: bool = False) -> None:
        super().__init__(size)
        self._forks = fork and sys.platform == "linux"
        self._context: Any = multiprocessing.get_context("fork" if self._forks else "spawn")
        self._work = work if self._forks else pickle_for_worker(work)
        self._pipes: dict[int, Connection] = {}
        self._processes: dict[int, BaseProcess] = {}
        self._untold: set[int] = set()

    def __enter__(self) -> Self:
        try:
            for worker in range(self.size):
                self._hire(worker)
        except BaseException:
            self._dismiss(idle=False)
            raise
        return self

    def _hire(self, worker: int) -> None:
        self._pipes[worker], theirs = self._context.Pipe()
        # Giving a parcel here would hold the next worker up until this one had started.
        given = (self._work, [*self._pipes.values()]) if self._forks else (None, [])
        process = self._context.Process(target=_serve, args=(theirs, *given))
        with _deaf_to_ctrl_c():
            process.start()
            self._processes[worker] = process
        theirs.close()
        if not self._forks:
            self._untold.add(worker)

    def _send(self, worker: int, job: Any) -> None:
        with suppress(OSError):
            if worker in self._untold:
                self._untold.remove(worker)
                self._pipes[worker].send(self._work)
            self._pipes[worker].send(job)

    def _receive(self, workers: Collection[int], report: ProgressCallback) -> tuple[int, Message]:
        ready = wait([self._pipes[worker] for worker in workers])
        worker = next(worker for worker in workers if self._pipes[worker] in ready)
        try:
            return worker, self._pipes[worker].recv()
        except (EOFError, OSError):
            self._processes[worker].join(_SECONDS_TO_LEAVE)
            code = self._processes[worker].exitcode or 0
            return worker, WorkerLost(f"signal {-code}" if code < 0 else f"exit status {code}")

    def _replace(self, worker: int, idle: bool) -> None:
        self._pipes[worker].close()
        if idle:
            self._processes[worker].join(_SECONDS_TO_LEAVE)
        self._processes[worker].kill()
        self._processes[worker].join()
        self._hire(worker)

    def _dismiss(self, idle: bool) -> None:
        for pipe in self._pipes.values():
            pipe.close()
        for process in self._processes.values():
            if idle:
                process.join(_SECONDS_TO_LEAVE)  # so that the agents' own files are flushed
            process.kill()
            process.join()


class Subprocess(ProcessPool):
    """One worker, whose work may report anything, and whose death is the caller's to deal with."""

    def __init__(self, work: JobFunction) -> None:
        super().__init__(work, 1)
        self._is_idle = True
        self._at_exit: Finalize[None] | None = None

    def do(self, job: Any) -> Iterator[Any]:
        """What a job reports, and then `WorkerLost` if the worker dies. The next job gets another."""
        if not self._processes:
            # Or this process, at its end, would wait for a child that waits for its next job.
            self._at_exit = Finalize(None, self.close, exitpriority=0)
            self._hire(0)
        self._is_idle = False
        self._send(0, job)
        while not isinstance(news := self._receive([0], lambda _: None)[1], JobDone | JobFailed):
            if isinstance(news, WorkerLost):
                self.close()
                yield news
                return
            yield news
        self._is_idle = True
        if isinstance(news, JobFailed):
            raise cloudpickle.loads(news.error)

    def close(self) -> None:
        """End the worker, if there is one."""
        self._dismiss(self._is_idle)
        self._processes.clear()
        if self._at_exit:
            self._at_exit.cancel()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile stays so, and only this one reports the interruption."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Connection, work: JobFunction | None, inherited: Sequence[Connection]) -> None:
    for other_end in inherited:
        other_end.close()  # or no worker would notice its dismissal
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_outlive_nobody, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        hand = Worker(pipe.recv() if work is None else work)
        while True:
            pipe.send(hand.do(pipe.recv(), pipe.send))


def _outlive_nobody() -> None:
    """End this worker, in the middle of a job if need be, once the process that hired it has."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
