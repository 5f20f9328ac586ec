"""Sharing shards among workers. A job is one rotation of one shard."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Final

from training.matches.shards import GameResult, Outcomes, Shard, play_rotation, warm_up
from training.matches.timed_process import TimedProcess
from training.workers.cluster import Cluster, RayPool
from training.workers.pool import InProcessPool, WorkerPool
from training.workers.processes import ProcessPool
from training.workers.worker import JobFunction, ProgressCallback

_GAMES_A_REPORT: Final = 4


def worker_pool(run: JobFunction, size: int, cluster: Cluster | None, here: bool) -> WorkerPool:
    """Workers on the cluster if there is one, or else in child processes, or `here` in this one."""
    if cluster:
        return RayPool(run, size, cluster)
    return InProcessPool(run) if here else ProcessPool(run, size)


def play_shards(
    shards: Sequence[Shard],
    workers: int,
    cluster: Cluster | None,
    progress: Callable[[int, int], None],
    time_limit: float | None,
    has_users_code: bool,
    isolate: bool,
) -> list[Outcomes]:
    """Each shard's outcomes. `progress` is called with the games played and their total.

    If an agent is a user's code, no worker process plays two rotations, so that what it keeps in a
    module or a class cannot pass from one seating of a deal to another. A single worker plays them
    all in this process, unless told to `isolate` them.
    """
    rotations = range(len(shards[0].entrants))
    jobs = [(at, rotation) for rotation in rotations for at in range(len(shards))]
    size = min(workers, len(jobs))
    needs_process = isolate and has_users_code and time_limit is None  # else `TimedProcess` is one
    in_process = size == 1 and cluster is None and not needs_process
    if not in_process:  # the longest go first, so that the workers finish together
        jobs.sort(key=lambda job: -len(shards[job[0]].deals))
    done, total = 0, len(rotations) * sum(len(shard.deals) for shard in shards)

    def count(games: int) -> None:
        nonlocal done
        if games:
            progress(done := done + games, total)

    runner = _RotationRunner(shards, time_limit, has_users_code, in_process)
    with closing(runner), worker_pool(runner, size, cluster, in_process) as pool:
        pool.start(jobs, [rotation for _, rotation in jobs] if has_users_code else None)
        outcomes = dict(zip(jobs, pool.finish(count), strict=True))
    return [
        Outcomes.interleaved([outcomes[at, rotation] for rotation in rotations])
        for at in range(len(shards))
    ]


class _RotationRunner:
    """What a worker runs: a job is the numbers of a shard and of a rotation."""

    def __init__(
        self,
        shards: Sequence[Shard],
        time_limit: float | None,
        has_users_code: bool,
        in_process: bool,
    ) -> None:
        self._shards, self._time_limit, self._has_users_code = shards, time_limit, has_users_code
        self._games_a_report = 1 if in_process else _GAMES_A_REPORT
        self._is_warm = in_process
        self._timed: TimedProcess | None = None
        self._rotation = 0

    def __call__(self, job: tuple[int, int], report: ProgressCallback) -> Outcomes:
        at, rotation = job
        shard, games = self._shards[at], []

        def game_over(game: GameResult) -> None:
            games.append(game)
            if len(games) % self._games_a_report == 0:
                report(self._games_a_report)

        if self._time_limit is None:
            if not self._is_warm:
                warm_up(shard)
                self._is_warm = True
            play_rotation(shard, rotation, game_over)
        else:
            if self._has_users_code and rotation != self._rotation:
                self.close()
            self._rotation = rotation
            self._timed = self._timed or TimedProcess(self._shards, self._time_limit)
            self._timed.play(at, rotation, game_over)
        report(len(games) % self._games_a_report)
        return Outcomes.of(games, len(shard.entrants))

    def close(self) -> None:
        if self._timed:
            self._timed.close()
