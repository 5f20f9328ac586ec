"""The worker's side of a job, and the news that it sends back."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

import cloudpickle

from hydra_env.core.errors import ConfigError

ProgressCallback: TypeAlias = Callable[[int], None]
"""Told how much more of a job is done."""
JobFunction: TypeAlias = Callable[[Any, ProgressCallback], Any]
"""From a job to its result. Each worker has a copy, which may keep things from job to job."""


@dataclass(frozen=True)
class JobDone:
    """A job's result."""

    result: Any


@dataclass(frozen=True)
class JobFailed:
    """The error that a job raised, pickled."""

    error: bytes


@dataclass(frozen=True)
class WorkerLost:
    """The worker is gone, and its job with it."""

    cause: str


Message: TypeAlias = int | JobDone | JobFailed | WorkerLost


def pickle_for_worker(work: object) -> bytes:
    """Work, or what a job needs, for a worker that shares no memory with this process."""
    try:
        # Unlike pickle, cloudpickle also carries lambdas and the classes of a notebook.
        return bytes(cloudpickle.dumps(work))
    except Exception as problem:
        raise ConfigError(
            f"an agent, a plan or a house rule cannot be sent to a worker: {problem}; "
            "use one worker, with no time limit or isolate, or give the agent as module:attribute"
        ) from problem


class Worker:
    """Does one job after another."""

    def __init__(self, work: JobFunction | bytes) -> None:
        self._work = work

    def do(self, job: Any, report: ProgressCallback) -> JobDone | JobFailed:
        """A job's result, or whatever it raised."""
        try:
            work = cloudpickle.loads(self._work) if isinstance(self._work, bytes) else self._work
            self._work = work
            return JobDone(work(job, report))
        except BaseException as problem:  # noqa: BLE001 (the process that gave the job raises it)
            return JobFailed(_packed(problem))
        finally:
            sys.stdout.flush()


def _packed(problem: BaseException) -> bytes:
    trace = "".join(traceback.format_exception(problem))
    problem.add_note(f"In a worker:\n{trace}")
    with suppress(Exception):
        packed = bytes(cloudpickle.dumps(problem))
        cloudpickle.loads(packed)
        return packed
    return bytes(cloudpickle.dumps(RuntimeError(trace)))
