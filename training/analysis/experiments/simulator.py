"""Spending an analysis's budget: playing batches of fresh deals on the workers."""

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
from training.analysis.statistics.payoffs import GainScale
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
_GROWTH: Final = 6  # a batch has at most this many times the deals that were timed before it
_TIME_MARGIN: Final = 0.7  # the share of the time left that a batch may be expected to take
_CACHED_RULES: Final = 400
_STREAMS: Final = 5 << 28  # far from those of games, batches and the arena


@dataclass(frozen=True)
class AnalysisBudget:
    """`seconds` of wall-clock time, or else a number of `games`."""

    seconds: float = 0.0
    games: int = 0


@dataclass(frozen=True)
class StageGames:
    """The results of equally many deals under each of several seatings."""

    shares: _Floats  # of the win, by seating, deal and side
    stories: list[list[GameSummary]]  # by seating and deal, with `track_usage`


@dataclass(frozen=True)
class AnalysisStage:
    """The result of one call of `Simulator.play`, and what had been spent by its end.

    Its fields, and those of the classes in it, are the keys of `unfinished.json`.
    """

    key: str  # a digest of who played
    played: StageGames
    games: int
    seconds: float


class Simulator:
    """Plays an analysis's games. Each call gets fresh deals, so no figure has selection bias.

    Each call adds to `stages`. Any that are there at the start, from an interrupted analysis,
    answer the first calls. Those calls are the same again, as the clock is read only within a call.
    """

    def __init__(
        self,
        setup: GameSetup,
        pilot: AgentSpec,
        pool: WorkerPool,
        budget: AnalysisBudget,
        seed: int,
        progress: Callable[[float], None],
        stages: list[AnalysisStage],
    ) -> None:
        self.pilot, self.scale = PickledOnce(pilot), GainScale(setup.sides)
        self.games, self.seconds = 0, 0.0
        self._setup, self._pool, self._budget, self._progress = setup, pool, budget, progress
        self._stages, self._calls = stages, 0
        self._rng, self._began = Rng(seed, _STREAMS), time.monotonic()
        self._rules: dict[tuple[Loadout, ...], PickledOnce[Game]] = {}
        self._plans: dict[Contender, PickledOnce[Sequence[Plan]]] = {}

    @property
    def spent(self) -> float:
        """The share of the budget that is gone."""
        if self._budget.games:
            return self.games / self._budget.games
        return self.seconds / self._budget.seconds

    def games_in(self, fraction: float) -> float:
        """About how many games this fraction of the remaining budget would buy."""
        return fraction * max(1 - self.spent, 0) * self.games / max(self.spent, 1e-9)

    def play(
        self,
        seatings: Sequence[Seating],
        fraction: float,
        most: int = 1_000_000,
        track_usage: bool = False,
        group: int = 0,
    ) -> StageGames:
        """Spend a fraction of the remaining budget, on at most `most` games and at least two deals.

        All the seatings get the same deals, or else each `group` of them in a row gets its own.
        """
        deals_seed, agents_seed, stages = self._rng.seed(), self._rng.seed(), self._stages

        def job(at: int, deals: range) -> Job:
            stream = Rng(deals_seed, at // group if group else 0).seed()
            seeds = [Rng(stream, deal).seed() for deal in deals]
            plans = [self._plans.setdefault(it, PickledOnce(it.plans)) for it in seatings[at]]
            seed = Rng(Rng(agents_seed, at).seed(), deals.start).seed()
            return Job(self._rules_for(seatings[at]), plans, self.pilot, seeds, seed, track_usage)

        names = [[contender.name for contender in seating] for seating in seatings]
        key = sha256(ascii((str(self.pilot.value), names)).encode()).hexdigest()[:16]
        if self._calls < len(stages) and (stage := stages[self._calls]).key == key:
            self.games, self.seconds = stage.games, stage.seconds
            self._began = time.monotonic() - stage.seconds
        else:
            del stages[self._calls :]
            played = self._spend(fraction, job, len(seatings), most)
            stages.append(AnalysisStage(key, played, self.games, self.seconds))
        self._calls += 1
        return stages[self._calls - 1].played

    def _spend(
        self, fraction: float, job: Callable[[int, range], Job], seatings: int, most: int
    ) -> StageGames:
        """Play batches of deals, in which `job` makes the job for a seating and some deals."""
        self.seconds = time.monotonic() - self._began
        until = self.spent + fraction * max(1 - self.spent, 0)
        results: list[JobResult] = []
        done, cost = 0, seatings / self._budget.games if self._budget.games else 0.0
        while count := self._next_batch(done, cost, until, most // seatings):
            before, deals = self.spent, range(done, done + count)
            chunks = [deals[at : at + _DEALS_A_JOB] for at in range(0, count, _DEALS_A_JOB)]
            results += self._run([job(at, chunk) for chunk in chunks for at in range(seatings)])
            done, cost = done + count, (self.spent - before) / count
        by_seating = [results[at::seatings] for at in range(seatings)]
        return StageGames(
            np.array([np.concatenate([each.shares for each in own]) for own in by_seating]),
            [[summary for each in own for summary in each.summaries] for own in by_seating],
        )

    def _run(self, jobs: list[Job]) -> list[JobResult]:
        total = self.games + sum(len(job.deals) for job in jobs)
        self._pool.start(jobs)
        try:
            results = self._pool.finish(self._count)
        except ChildProcessError as problem:
            pilot = str(self.pilot.value)
            raise ChildProcessError(f"with the pilot {pilot!r}, {problem}") from None
        self._count(total - self.games)  # a cluster's workers report nothing meanwhile
        return results

    def _count(self, games: int) -> None:
        self.games += games
        self.seconds = time.monotonic() - self._began
        self._progress(min(self.spent, 1))

    def _next_batch(self, done: int, cost: float, until: float, most: int) -> int:
        """How many more deals to play, if each takes the share `cost` of the budget."""
        room = min((until - self.spent) / cost + 1e-6, most - done) if cost else 0
        if self._budget.games:
            return 0 if done else max(int(room), _LEAST_DEALS)
        if not done:
            return _LEAST_DEALS
        return min(max(int(_TIME_MARGIN * room), 1), _GROWTH * done) if room >= 1 else 0

    def _rules_for(self, seating: Seating) -> PickledOnce[Game]:
        loadouts = tuple(contender.loadout for contender in seating)
        if loadouts not in self._rules:
            if len(self._rules) >= _CACHED_RULES:
                del self._rules[next(iter(self._rules))]
            self._rules[loadouts] = PickledOnce(self._setup.game_for(loadouts))
        return self._rules[loadouts]
