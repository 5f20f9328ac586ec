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
from typing import Any, Final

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

_SECONDS_TO_EXIT: Final = 2


class ProcessPool(WorkerPool):
    """A process for each worker. They end if their parent is killed.

    With `fork` they start at once on Linux, and need no `__main__` guard in the user's script. The
    jobs must then keep torch to one thread, since a forked process can hang with more.
    """

    def __init__(self, function: JobFunction, size: int, fork: bool = False) -> None:
        super().__init__(size)
        self._forks = fork and sys.platform == "linux"
        self._context: Any = multiprocessing.get_context("fork" if self._forks else "spawn")
        self._function = function if self._forks else pickle_for_worker(function)
        self._pipes: dict[int, Connection] = {}
        self._processes: dict[int, BaseProcess] = {}
        self._lacking_function: set[int] = set()

    def _start(self, worker: int, after_death: bool = False) -> None:
        self._pipes[worker], child_end = self._context.Pipe()
        # Passing the pickled function here would delay the next worker until this one had started.
        given = (self._function, [*self._pipes.values()]) if self._forks else (None, [])
        process = self._context.Process(target=_serve, args=(child_end, *given))
        with _ignoring_ctrl_c():
            process.start()
            self._processes[worker] = process
        child_end.close()
        if not self._forks:
            self._lacking_function.add(worker)

    def _send(self, worker: int, job: Any) -> None:
        with suppress(OSError):
            if worker in self._lacking_function:
                self._lacking_function.remove(worker)
                self._pipes[worker].send(self._function)
            self._pipes[worker].send(job)

    def _receive(self, workers: Collection[int], report: ProgressCallback) -> tuple[int, Message]:
        ready = wait([self._pipes[worker] for worker in workers])
        worker = next(worker for worker in workers if self._pipes[worker] in ready)
        try:
            return worker, self._pipes[worker].recv()
        except (EOFError, OSError):
            self._processes[worker].join(_SECONDS_TO_EXIT)
            code = self._processes[worker].exitcode or 0
            return worker, WorkerLost(f"signal {-code}" if code < 0 else f"exit status {code}")

    def _stop(self, workers: Collection[int], idle: bool) -> None:
        for worker in self._pipes.keys() & workers:
            self._pipes.pop(worker).close()
        for worker in self._processes.keys() & workers:
            process = self._processes[worker]
            if idle:
                process.join(_SECONDS_TO_EXIT)  # so that the agents' own files are flushed
            process.kill()
            process.join()
            del self._processes[worker]


class Subprocess(ProcessPool):
    """One worker, whose jobs may report any object. The caller deals with its death."""

    def __init__(self, function: JobFunction) -> None:
        super().__init__(function, 1)
        self._is_idle = True
        self._at_exit: Finalize[None] | None = None

    def do(self, job: Any) -> Iterator[Any]:
        """What a job reports, then `WorkerLost` if the worker dies. The next job gets a new one."""
        if not self._processes:
            # Or this process, at its end, would wait for a child that waits for its next job.
            self._at_exit = Finalize(None, self.close, exitpriority=0)
            self._start(0)
        self._is_idle = False
        self._send(0, job)
        while not isinstance(message := self._receive([0], lambda _: None)[1], JobDone | JobFailed):
            if isinstance(message, WorkerLost):
                self.close()
                yield message
                return
            yield message
        self._is_idle = True
        if isinstance(message, JobFailed):
            raise cloudpickle.loads(message.error)

    def close(self) -> None:
        """End the worker, if there is one."""
        self._stop([0], self._is_idle)
        if self._at_exit:
            self._at_exit.cancel()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A child that starts in this block ignores Ctrl-C for good, so only its parent reports it."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Connection, function: JobFunction | None, inherited: Sequence[Connection]) -> None:
    for other_end in inherited:
        other_end.close()  # or no worker would notice that the parent has closed its pipe
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        worker = Worker(pipe.recv() if function is None else function)
        while True:
            pipe.send(worker.run(pipe.recv(), pipe.send))


def _exit_with_parent() -> None:
    """End this worker, in the middle of a job if need be, once its parent has ended."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
