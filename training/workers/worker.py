"""The worker's side of a job, and the messages that it sends back."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import cloudpickle

from hydra_env.core.errors import ConfigError

ProgressCallback: TypeAlias = Callable[[int], None]
"""Called with how much more of a job is done."""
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


Message: TypeAlias = int | JobDone | JobFailed | WorkerLost  # a number reports progress


def pickle_for_worker(thing: object) -> bytes:
    """A job function or its data as bytes, for a worker that shares no memory with this process."""
    try:
        # Unlike pickle, cloudpickle also carries lambdas and the classes of a notebook.
        return bytes(cloudpickle.dumps(thing))
    except Exception as problem:
        raise ConfigError(
            f"an agent, a plan or a house rule cannot be sent to a worker: {problem}; "
            "use one worker, with no time limit or isolate, or give the agent as module:attribute"
        ) from problem


class Worker:
    """Runs a job function, which may arrive pickled, on one job after another."""

    def __init__(self, function: JobFunction | bytes) -> None:
        self._function = function

    def run(self, job: Any, report: ProgressCallback) -> JobDone | JobFailed:
        """A job's result, or whatever it raised."""
        try:
            if isinstance(self._function, bytes):
                self._function = cast("JobFunction", cloudpickle.loads(self._function))
            return JobDone(self._function(job, report))
        except BaseException as problem:  # noqa: BLE001 (the process that gave the job raises it)
            return JobFailed(_pickled_error(problem))
        finally:
            sys.stdout.flush()


def _pickled_error(problem: BaseException) -> bytes:
    trace = "".join(traceback.format_exception(problem))
    problem.add_note(f"In a worker:\n{trace}")
    with suppress(Exception):
        pickled = bytes(cloudpickle.dumps(problem))
        cloudpickle.loads(pickled)
        return pickled
    return bytes(cloudpickle.dumps(RuntimeError(trace)))
