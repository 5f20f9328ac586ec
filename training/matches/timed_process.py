"""Playing under a time limit, in a child process that is ended if an agent hangs."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from training.matches.shards import GameResult, Shard, play_rotation, warm_up
from training.matches.time_limit import DecisionTimer, TimedCall
from training.workers.pool import MAX_ATTEMPTS, too_many_deaths
from training.workers.processes import Subprocess
from training.workers.worker import WorkerLost


@dataclass
class _Attempt:
    """A rotation of a shard, and what the earlier attempts at it found."""

    shard: int
    rotation: int
    finished: set[int] = field(default_factory=set)
    """The deals that need not be played again."""
    hung: set[tuple[int, int]] = field(default_factory=set)
    """The entrant and the deal of each call that never ended."""
    one_at_a_time: bool = False
    """Set once a call for a batch has hung, to find which game is to blame."""


class TimedProcess:
    """Plays rotations of shards. After a hang, a new process plays the unfinished games."""

    def __init__(self, shards: Sequence[Shard], limit: float) -> None:
        self._process = Subprocess(_AttemptRunner(shards, limit))

    def play(self, shard: int, rotation: int, game_over: Callable[[GameResult], None]) -> None:
        """`play_rotation` of the shard with this number, in the child process."""
        attempt, deaths = _Attempt(shard, rotation), 0
        while True:
            before: object = None
            last: object = None
            for message in self._process.do(attempt):
                before, last = last, message
                if isinstance(message, GameResult):
                    attempt.finished.add(message.deal)
                    game_over(message)
            if not isinstance(last, WorkerLost):
                return
            if not isinstance(before, TimedCall) or time.monotonic() < before.deadline:
                deaths += 1
                if deaths == MAX_ATTEMPTS:
                    raise too_many_deaths(last)
            elif len(before.deals) > 1:
                attempt.one_at_a_time = True
            else:
                attempt.hung.add((before.entrant, before.deals[0]))

    def close(self) -> None:
        """End the process. The next rotation to be played starts a new one."""
        self._process.close()


class _AttemptRunner:
    """What the child process runs."""

    def __init__(self, shards: Sequence[Shard], limit: float) -> None:
        self._shards, self._limit, self._is_warm = shards, limit, False

    def __call__(self, attempt: _Attempt, send: Callable[[Any], None]) -> None:
        shard = self._shards[attempt.shard]
        if not self._is_warm:
            warm_up(shard)
            self._is_warm = True
        timer = DecisionTimer(self._limit, send, attempt.hung)
        play_rotation(shard, attempt.rotation, send, timer, attempt.finished, attempt.one_at_a_time)
