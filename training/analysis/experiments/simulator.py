"""Spending an analysis's budget: fresh deals, shared among workers, until a part of it is gone."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray
from pydantic import PlainSerializer, PlainValidator

from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from training.analysis.experiments.jobs import Job, JobResult, PickledOnce
from training.analysis.experiments.usage import GameSummary
from training.analysis.strategies.contenders import Contender, Loadout
from training.analysis.strategies.definitions import Plan
from training.analysis.strategies.game_setup import GameSetup
from training.matches.runners import AgentSpec
from training.workers.pool import WorkerPool

Seating: TypeAlias = tuple[Contender, ...]
"""The strategy of each side."""
_Floats: TypeAlias = Annotated[
    NDArray[np.float64],
    PlainValidator(lambda lists: np.array(lists, np.float64)),
    PlainSerializer(np.ndarray.tolist),
]

_LEAST_DEALS: Final = 2
_DEALS_A_JOB: Final = 48
_GROWTH: Final = 6  # of one batch of deals over those before it, whose speed is known
_CAUTION: Final = 0.7  # the share of the time left that a batch may be expected to take
_KEPT_RULES: Final = 400
_STREAMS: Final = 5 << 28  # apart from those of games, batches and the arena


@dataclass(frozen=True)
class AnalysisBudget:
    """`seconds` of wall-clock time, or else a number of `games`."""

    seconds: float = 0.0
    games: int = 0


@dataclass(frozen=True)
class StageGames:
    """Equally many deals under each of several seatings."""

    shares: _Floats  # of the win, by seating, deal and side
    stories: list[list[GameSummary]]  # by seating and deal, if they were watched


@dataclass(frozen=True)
class AnalysisStage:
    """What one call of `Lab.play` gave, and what had been spent by its end."""

    key: str  # a digest of who played
    played: StageGames
    games: int
    seconds: float


class Simulator:
    """Every call plays deals that no earlier one has, so no figure leans on what chose it.

    Each adds to `stages`. Those that are there at the start answer the first calls, which are the
    same as when they were played, because the clock is read only during a call.
    """

    def __init__(
        self,
        setup: GameSetup,
        pool: WorkerPool,
        budget: AnalysisBudget,
        seed: int,
        progress: Callable[[float], None],
        stages: list[AnalysisStage],
    ) -> None:
        self.setup, self.games, self.seconds = setup, 0, 0.0
        self._stages, self._calls = stages, 0
        self._pool, self._budget, self._progress = pool, budget, progress
        self._rng, self._began = Rng(seed, _STREAMS), time.monotonic()
        self._rules: dict[tuple[Loadout, ...], PickledOnce[Game]] = {}
        self._plans: dict[Contender, PickledOnce[Sequence[Plan]]] = {}

    @property
    def spent(self) -> float:
        """The share of the budget that is gone."""
        if self._budget.games:
            return self.games / self._budget.games
        return self.seconds / self._budget.seconds

    def games_in(self, part: float) -> float:
        """About how many games this part of the remaining budget would buy."""
        return part * max(1 - self.spent, 0) * self.games / max(self.spent, 1e-9)

    def play(
        self,
        seatings: Sequence[Seating],
        pilot: PickledOnce[AgentSpec],
        part: float,
        most: int = 1_000_000,
        track_usage: bool = False,
        group: int = 0,
    ) -> StageGames:
        """Spend this part of the remaining budget: on up to `most` games, and two deals or more.

        All the seatings get the same deals, or else each `group` of them in a row gets its own.
        """
        deals, dice, stages = self._rng.seed(), self._rng.seed(), self._stages
        players = (
            str(pilot.value),
            [[contender.name for contender in seating] for seating in seatings],
        )
        key = sha256(ascii(players).encode()).hexdigest()[:16]
        if self._calls < len(stages) and (stage := stages[self._calls]).key == key:
            self.games, self._began = stage.games, time.monotonic() - stage.seconds
            self.seconds = stage.seconds
        else:
            del stages[self._calls :]
            played = self._play(seatings, pilot, part, most, track_usage, group, deals, dice)
            stages.append(AnalysisStage(key, played, self.games, self.seconds))
        self._calls += 1
        return stages[self._calls - 1].played

    def _play(
        self,
        seatings: Sequence[Seating],
        pilot: PickledOnce[AgentSpec],
        part: float,
        most: int,
        track_usage: bool,
        group: int,
        deals: int,
        dice: int,
    ) -> StageGames:
        self.seconds = time.monotonic() - self._began
        until = self.spent + part * max(1 - self.spent, 0)
        batches: list[list[JobResult]] = [[] for _ in seatings]
        done, cost = 0, len(seatings) / self._budget.games if self._budget.games else 0.0
        while count := self._next_batch(done, cost, until, most // len(seatings)):
            before, jobs, owners = self.spent, [], []
            for first in range(done, done + count, _DEALS_A_JOB):
                numbers = range(first, min(first + _DEALS_A_JOB, done + count))
                for at, seating in enumerate(seatings):
                    stream = Rng(deals, at // group if group else 0).seed()
                    seeds = [Rng(stream, number).seed() for number in numbers]
                    plans = [self._sealed_plans(contender) for contender in seating]
                    seed = Rng(Rng(dice, at).seed(), first).seed()
                    jobs.append(
                        Job(self._sealed_rules(seating), plans, pilot, seeds, seed, track_usage)
                    )
                    owners.append(at)
            for at, played in zip(owners, self._carry_out(jobs), strict=True):
                batches[at].append(played)
            done, cost = done + count, (self.spent - before) / count
        return StageGames(
            np.array([np.concatenate([each.shares for each in own]) for own in batches]),
            [[summary for each in own for summary in each.summaries] for own in batches],
        )

    def _carry_out(self, jobs: list[Job]) -> list[JobResult]:
        total = self.games + sum(len(job.deals) for job in jobs)
        self._pool.start(jobs)
        try:
            played = self._pool.finish(self._count)
        except ChildProcessError as problem:
            pilot = str(jobs[0].pilot.value)
            raise ChildProcessError(f"with the pilot {pilot!r}, {problem}") from None
        self._count(total - self.games)  # a cluster's workers report nothing meanwhile
        return played

    def _count(self, games: int) -> None:
        self.games += games
        self.seconds = time.monotonic() - self._began
        self._progress(min(self.spent, 1))

    def _next_batch(self, done: int, cost: float, until: float, most: int) -> int:
        """How many more deals to play, if each takes this share of the budget."""
        room = min((until - self.spent) / cost + 1e-6, most - done) if cost else 0
        if self._budget.games:
            return 0 if done else max(int(room), _LEAST_DEALS)
        if not done:
            return _LEAST_DEALS
        return min(max(int(_CAUTION * room), 1), _GROWTH * done) if room >= 1 else 0

    def _sealed_rules(self, seating: Seating) -> PickledOnce[Game]:
        loadouts = tuple(contender.loadout for contender in seating)
        if loadouts not in self._rules:
            if len(self._rules) >= _KEPT_RULES:
                del self._rules[next(iter(self._rules))]
            self._rules[loadouts] = PickledOnce(self.setup.game_for(loadouts))
        return self._rules[loadouts]

    def _sealed_plans(self, contender: Contender) -> PickledOnce[Sequence[Plan]]:
        return self._plans.setdefault(contender, PickledOnce(contender.plans))
