"""Workers on a Ray cluster that is already running."""

import logging
import pickle
import socket
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, Final
from urllib.parse import urlsplit

from hydra_env.core.errors import ConfigError
from training.workers.pool import WorkerPool
from training.workers.worker import (
    JobFunction,
    Message,
    ProgressCallback,
    Worker,
    WorkerLost,
    pickle_for_worker,
)

_SECONDS_TO_ANSWER: Final = 5


class Cluster:
    """A connection to a cluster."""

    def __init__(self, ray: Any) -> None:
        self.ray = ray
        self.cores = int(ray.cluster_resources().get("CPU", 0))

    def workers(self, wanted: int | None) -> int:
        """How many workers to use: by default one for each core."""
        if self.cores < (wanted or 1):
            raise ConfigError(
                f"the Ray cluster has {self.cores} cores, too few for {wanted or 1} workers"
            )
        return wanted or self.cores


@contextmanager
def connect_to_ray(address: str | None) -> Iterator[Cluster | None]:
    """The cluster at `HOST:PORT`, or for `auto` this machine's. An open connection is kept."""
    if address is None:
        yield None
        return
    head = None if isinstance(address, str) and address == "auto" else _host_and_port(address)
    try:
        ray: Any = import_module("ray")
    except ImportError:
        raise ConfigError("Ray is not installed: install hydra-env[ray] on every node") from None
    if ray.is_initialized():
        yield Cluster(ray)
        return
    try:
        if head:  # Ray itself goes on trying for minutes
            socket.create_connection(head, _SECONDS_TO_ANSWER).close()
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, RuntimeError, ValueError) as problem:
        ray.shutdown()
        raise ConfigError(f"cannot join a Ray cluster at {address}: {problem}") from None
    try:
        yield Cluster(ray)
    finally:
        ray.shutdown()


def _host_and_port(address: object) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(f"//{address}")
        if isinstance(address, str) and parts.netloc == address and parts.hostname and parts.port:
            return parts.hostname, parts.port
    raise ConfigError(f"a Ray cluster's address is HOST:PORT or auto, not {address!r:.80}")


class RayPool(WorkerPool):
    """A Ray actor for each worker, spread over the nodes. They report no progress within a job."""

    def __init__(self, function: JobFunction, size: int, cluster: Cluster) -> None:
        super().__init__(size)
        self._ray = cluster.ray
        self._function = self._ray.put(pickle_for_worker(function))
        self._actor_class = self._ray.remote(_Actor)
        self._actors: dict[int, Any] = {}
        self._replies: dict[int, Any] = {}

    def _start(self, worker: int, after_death: bool = False) -> None:
        # The actor must not wait for a core that was lost with its node.
        cores = int(not after_death and Cluster(self._ray).cores >= self.size)
        actor_class = self._actor_class.options(num_cpus=cores, scheduling_strategy="SPREAD")
        self._actors[worker] = actor_class.remote(self._function)

    def _send(self, worker: int, job: Any) -> None:
        self._replies[worker] = self._actors[worker].run.remote(pickle.dumps(job))

    def _receive(self, workers: Collection[int], report: ProgressCallback) -> tuple[int, Message]:
        asked = {self._replies[worker]: worker for worker in workers}
        (reply,), _ = self._ray.wait(list(asked))
        errors = self._ray.exceptions
        try:
            return asked[reply], pickle.loads(self._ray.get(reply))
        except errors.RayTaskError:
            raise
        except errors.RayError as problem:
            if getattr(problem, "actor_init_failed", False):
                reason = str(problem).strip().splitlines()[-1]
                raise ConfigError(f"a node of the Ray cluster cannot start: {reason}") from None
            return asked[reply], WorkerLost(f"Ray's {type(problem).__name__}")

    def _stop(self, workers: Collection[int], idle: bool) -> None:
        actors = [self._actors.pop(worker) for worker in workers if worker in self._actors]
        if idle:  # so that their exit handlers run
            leaving = [actor.__ray_terminate__.remote() for actor in actors]
            self._ray.wait(leaving, num_returns=len(leaving), timeout=_SECONDS_TO_ANSWER)
        for actor in actors:
            self._ray.kill(actor)


class _Actor:
    """Jobs and results travel as bytes, since Ray would make their arrays read-only."""

    def __init__(self, function: bytes) -> None:
        self._worker = Worker(function)

    def run(self, job: bytes) -> bytes:
        return pickle.dumps(self._worker.run(pickle.loads(job), lambda _: None))
