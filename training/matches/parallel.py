"""Sharing shards among workers. A job is one rotation of one shard."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Final

from training.matches.shards import GameResult, Outcomes, Shard, play_rotation, warm_up
from training.matches.timed_process import TimedProcess
from training.workers.cluster import Cluster, RayPool
from training.workers.pool import InProcessPool, WorkerPool
from training.workers.processes import ProcessPool
from training.workers.worker import ProgressCallback

_GAMES_A_REPORT: Final = 4


def play_shards(
    shards: Sequence[Shard],
    workers: int,
    cluster: Cluster | None,
    played: Callable[[int], None],
    time_limit: float | None,
    has_users_code: bool,
    isolate: bool,
) -> list[Outcomes]:
    """Each shard's outcomes. `played` is told how many more games are over.

    If an agent is a user's code, no worker process plays two rotations, so that what it keeps in a
    module or a class cannot pass from one seating of a deal to another. A single worker plays them
    all in this process, unless told to `isolate` them.
    """
    rotations = range(len(shards[0].entrants))
    jobs = [(at, rotation) for rotation in rotations for at in range(len(shards))]
    size = min(workers, len(jobs))
    needs_process = (
        isolate and has_users_code and time_limit is None
    )  # `TimedProcess` starts its own
    is_alone = size == 1 and cluster is None and not needs_process
    if not is_alone:  # the longest go first, so that the workers finish together
        jobs.sort(key=lambda job: -len(shards[job[0]].deals))
    with closing(_RotationRunner(shards, time_limit, has_users_code, is_alone)) as work:
        pool: WorkerPool
        if cluster:
            pool = RayPool(work, size, cluster)
        else:
            pool = InProcessPool(work) if is_alone else ProcessPool(work, size)
        with pool:
            pool.start(jobs, [rotation for _, rotation in jobs] if has_users_code else None)
            outcomes = dict(zip(jobs, pool.finish(played), strict=True))
    return [
        Outcomes.interleaved([outcomes[at, rotation] for rotation in rotations])
        for at in range(len(shards))
    ]


class _RotationRunner:
    """What a worker runs: a job is the numbers of a shard and of a rotation."""

    def __init__(
        self, shards: Sequence[Shard], time_limit: float | None, has_users_code: bool, is_here: bool
    ) -> None:
        self._shards, self._time_limit, self._has_users_code = shards, time_limit, has_users_code
        self._games_a_report = 1 if is_here else _GAMES_A_REPORT
        self._is_warm = is_here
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
