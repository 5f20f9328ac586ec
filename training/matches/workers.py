"""Playing heats in other processes, which end with the contest however that ends."""

import multiprocessing
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import cast

import cloudpickle

from hydra_env.core.errors import ConfigError
from training.matches.heats import Heat, Outcomes, play_heat
from training.matches.players import load

_CONTEXT = multiprocessing.get_context("spawn")  # a fork can hang on torch's threads
_GAMES_A_REPORT = 4
_SECONDS_TO_LEAVE = 2


def play_heats(
    heats: Sequence[Heat], workers: int, played: Callable[[int], None]
) -> list[Outcomes]:
    """Each heat's outcomes. `played` is told how many more games are over."""
    if workers == 1 or len(heats) == 1:
        return [play_heat(heat, lambda: played(1)) for heat in heats]
    try:
        # Unlike pickle, cloudpickle also carries lambdas and the classes of a notebook.
        parcel = cloudpickle.dumps(heats)
    except Exception as problem:
        raise ConfigError(
            f"an agent or a house rule cannot be sent to a worker: {problem}; "
            "use one worker, or give the agent as module:attribute"
        ) from problem
    outcomes: dict[int, Outcomes] = {}
    # The longest go first, so that the workers finish together.
    queue = sorted(range(len(heats)), key=lambda at: (len(heats[at].deals), -at))
    with _started(min(workers, len(heats))) as pool:
        playing = {}
        for pipe, process in pool.items():
            playing[pipe] = queue.pop()
            with _death_reported(process):
                pipe.send((parcel, playing[pipe]))
        while playing:
            for pipe in cast("list[Connection]", wait(list(playing))):
                with _death_reported(pool[pipe]):
                    message = pipe.recv()
                    if isinstance(message, Outcomes):
                        outcomes[playing.pop(pipe)] = message
                        if queue:
                            playing[pipe] = queue.pop()
                            pipe.send(playing[pipe])
                if isinstance(message, int):
                    played(message)
                elif isinstance(message, bytes):
                    raise cloudpickle.loads(message)
        for pipe in pool:
            pipe.close()
        for process in pool.values():
            process.join(_SECONDS_TO_LEAVE)  # so that the agents' own files are flushed
    return [outcomes[at] for at in range(len(heats))]


@contextmanager
def _started(count: int) -> Iterator[dict[Connection, BaseProcess]]:
    pool: dict[Connection, BaseProcess] = {}
    try:
        for _ in range(count):
            ours, theirs = _CONTEXT.Pipe()
            process = _CONTEXT.Process(target=_serve, args=(theirs,))
            with _deaf_to_ctrl_c():
                process.start()
                pool[ours] = process
            theirs.close()
        yield pool
    finally:
        for pipe, worker in pool.items():
            worker.kill()
            worker.join()
            pipe.close()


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


@contextmanager
def _death_reported(process: BaseProcess) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        process.join(_SECONDS_TO_LEAVE)
        code = process.exitcode or 0
        cause = f"signal {-code}" if code < 0 else f"exit status {code}"
        raise ChildProcessError(
            f"an arena worker died with {cause}: an agent crashed it, memory ran out, or a script "
            'lacks its `if __name__ == "__main__":` guard'
        ) from None


def _serve(pipe: Connection) -> None:
    with suppress(EOFError, ConnectionError):  # the contest is over, or its process has died
        parcel, at = pipe.recv()
        heats = None
        while True:
            try:
                if heats is None:
                    heats = cloudpickle.loads(parcel)
                    for entrant in heats[0].entrants:
                        load(entrant, 0)  # what an import does must not fall within a heat
                outcomes = _play_reporting(heats[at], pipe)
            except BaseException as problem:  # noqa: BLE001 (the contest's process raises it)
                pipe.send(_packed(problem))
                return
            sys.stdout.flush()
            pipe.send(outcomes)
            at = pipe.recv()


def _play_reporting(heat: Heat, pipe: Connection) -> Outcomes:
    unreported = 0

    def game_over() -> None:
        nonlocal unreported
        unreported += 1
        if unreported == _GAMES_A_REPORT:
            pipe.send(unreported)
            unreported = 0

    outcomes = play_heat(heat, game_over)
    pipe.send(unreported)
    return outcomes


def _packed(problem: BaseException) -> bytes:
    trace = "".join(traceback.format_exception(problem))
    problem.add_note(f"In an arena worker:\n{trace}")
    with suppress(Exception):
        packed = bytes(cloudpickle.dumps(problem))
        cloudpickle.loads(packed)
        return packed
    return bytes(cloudpickle.dumps(RuntimeError(trace)))
