"""Playing under a time limit: in a process of its own, which an agent that hangs takes with it."""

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
    """A rotation of a heat, and what the earlier attempts at it found."""

    shard: int
    rotation: int
    finished: set[int] = field(default_factory=set)
    """The deals."""
    hung: set[tuple[int, int]] = field(default_factory=set)
    """The entrant and the deal of each call that never ended."""
    singly: bool = False
    """Whether one for a batch did, so that the games are played one at a time."""


class TimedProcess:
    """Plays rotations of these heats. After a hang, a new process plays the unfinished games."""

    def __init__(self, shards: Sequence[Shard], limit: float) -> None:
        self._process = Subprocess(_Attempts(shards, limit))

    def play(self, shard: int, rotation: int, game_over: Callable[[GameResult], None]) -> None:
        """As `play_rotation` does."""
        attempt, deaths = _Attempt(shard, rotation), 0
        while True:
            before: object = None
            last: object = None
            for news in self._process.do(attempt):
                before, last = last, news
                if isinstance(news, GameResult):
                    attempt.finished.add(news.deal)
                    game_over(news)
            if not isinstance(last, WorkerLost):
                return
            if not isinstance(before, TimedCall) or time.monotonic() < before.deadline:
                deaths += 1
                if deaths == MAX_ATTEMPTS:
                    raise too_many_deaths(last)
            elif len(before.deals) > 1:
                attempt.singly = True
            else:
                attempt.hung.add((before.entrant, before.deals[0]))

    def close(self) -> None:
        """End the process. The next rotation to be played starts a new one."""
        self._process.close()


class _Attempts:
    """The other process's side."""

    def __init__(self, shards: Sequence[Shard], limit: float) -> None:
        self._heats, self._limit, self._is_warm = shards, limit, False

    def __call__(self, attempt: _Attempt, tell: Callable[[Any], None]) -> None:
        shard = self._heats[attempt.shard]
        if not self._is_warm:
            warm_up(shard)
            self._is_warm = True
        clock = DecisionTimer(self._limit, tell, attempt.hung)
        play_rotation(shard, attempt.rotation, tell, clock, attempt.finished, attempt.singly)
