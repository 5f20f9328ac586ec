"""Playing the next rollout while the learner is busy with the last."""

import multiprocessing
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Final

import torch

from training.ppo.selfplay import Order, Rollout, SelfPlay

# A fork starts at once, and needs no `if __name__ == "__main__"` in the user's script.
_CONTEXT: Final = (
    multiprocessing.get_context("fork")
    if sys.platform == "linux"
    else multiprocessing.get_context("spawn")
)


class Players:
    """Plays rollouts in this process, when they are asked for."""

    def __init__(self, tables: Sequence[SelfPlay]) -> None:
        self._tables = tables

    def start(self, order: Order) -> None:
        """Order a rollout."""
        self._order = order

    def finish(self) -> Rollout:
        """The rollout that was ordered."""
        return Rollout.joined([table.play(self._order) for table in self._tables])


class _Processes(Players):
    def __init__(self, pipes: Sequence[Connection]) -> None:
        self._pipes = pipes

    def start(self, order: Order) -> None:
        with _lost_worker_named():
            for pipe in self._pipes:
                pipe.send(order)

    def finish(self) -> Rollout:
        with _lost_worker_named():
            return Rollout.joined([pipe.recv() for pipe in self._pipes])


@contextmanager
def in_processes(tables: Sequence[SelfPlay]) -> Iterator[Players]:
    """Players with a process for each table. The processes end with the block, or with this one."""
    pipes, processes = [], []
    try:
        for table in tables:
            ours, theirs = _CONTEXT.Pipe()
            process = _CONTEXT.Process(target=_serve, args=(table, theirs, ours), daemon=True)
            process.start()
            theirs.close()
            pipes.append(ours)
            processes.append(process)
        yield _Processes(pipes)
    finally:
        for pipe, process in zip(pipes, processes, strict=True):
            process.kill()
            process.join()
            pipe.close()


def _serve(table: SelfPlay, pipe: Connection, learners_end: Connection) -> None:
    learners_end.close()  # or this process would not notice the learner's death
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(table.play(pipe.recv()))


@contextmanager
def _lost_worker_named() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise ChildProcessError("a self-play worker died; resume the run to go on") from None
