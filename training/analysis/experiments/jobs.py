"""What an analysis's workers run: some deals, with the pilot in every seat under its plans."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from random import Random
from typing import Any, Final, Generic, TypeVar

import cloudpickle
import numpy as np
from numpy.typing import NDArray

from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.games.sides import sides_of
from training.agent_errors import describe_error
from training.analysis.experiments.usage import GameSummary, UsageTracker
from training.analysis.strategies.definitions import Plan
from training.analysis.strategies.masking import MaskedDecision, fresh_copies
from training.matches import statistics
from training.matches.game_loop import play_games
from training.matches.runners import AgentRunner, AgentSpec
from training.matches.seated_game import SeatedGame
from training.matches.seeding import one_torch_thread, seeded_globals
from training.workers.worker import ProgressCallback, pickle_for_worker

_Value = TypeVar("_Value")
_CACHED_VALUES: Final = 512


class PickledOnce(Generic[_Value]):
    """A value that many jobs share. It is pickled once, and each worker unpickles it once."""

    def __init__(self, value: _Value) -> None:
        self.value = value

    @cached_property
    def _pickled(self) -> bytes:
        return pickle_for_worker(self.value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._pickled,)


@lru_cache(_CACHED_VALUES)
def _unpickle(pickled: bytes) -> PickledOnce[Any]:
    return PickledOnce(cloudpickle.loads(pickled))


@dataclass(frozen=True)
class Job:
    """Some deals under one seating."""

    rules: PickledOnce[Game]
    plans: Sequence[PickledOnce[Sequence[Plan]]]  # for each side
    pilot: PickledOnce[AgentSpec]
    deals: Sequence[int]  # their seeds
    seed: int  # for the random choices of the pilot and the plans
    track_usage: bool


@dataclass(frozen=True)
class JobResult:
    """Each side's share of each deal's win, and with `track_usage` a summary of each game."""

    shares: NDArray[np.float64]
    summaries: list[GameSummary]


def run_job(job: Job, report: ProgressCallback) -> JobResult:
    """Play a job's deals. They come out the same in any process.

    No deal comes twice in a job, and each seat has its own copy of a user's pilot and plans. So
    none of them meets a deal that it has seen from another seat.
    """
    rules, rng = job.rules.value, Rng(job.seed)
    sides = sides_of(rules)
    with ExitStack() as undo:
        undo.enter_context(seeded_globals(rng))
        spec, own = job.pilot.value, Rng(rng.seed())
        pilot = _heuristic() if spec == "heuristic" else AgentRunner(spec, len(sides), own, undo)
        undo.enter_context(one_torch_thread())
        plans = [fresh_copies(job.plans[side].value) for side in sides]
        plans_rng, track = Random(rng.seed()), job.track_usage
        games = [_MaskedGame(rules._new_game(it), plans, plans_rng, track) for it in job.deals]
        play_games(games, {0: pilot})
    report(len(games))
    returns = np.array([each.returns() for each in games])
    if rules.cooperative:
        shares = (returns[:, :1] > 0).astype(np.float64)
    else:
        shares = statistics.shares(returns) @ np.eye(max(sides) + 1)[sides]
    return JobResult(shares, [each.usage.summary(each.game) for each in games if each.usage])


@cache
def _heuristic() -> AgentRunner:
    """One for all jobs: it is deterministic, and a new one would have to rate the cards again."""
    return AgentRunner("heuristic", 1, Rng(0), ExitStack())


class _MaskedGame(SeatedGame):
    """A game in which the pilot, as entrant 0, may make only the moves that the plans allow."""

    def __init__(
        self, game: Game, plans: Sequence[Sequence[Plan]], rng: Random, track_usage: bool
    ) -> None:
        super().__init__(game, [0] * game.num_players)
        self.usage = UsageTracker(game) if track_usage else None
        self._plans, self._rng = plans, rng
        self._decision: MaskedDecision | None = None

    @property
    def shown(self) -> Game:
        return self._decision.shown if self._decision else self.game

    def advance(self) -> bool:
        while not self.game.is_over:
            plans = self._plans[self.game.player]
            self._decision = MaskedDecision(self.game, plans, self._rng) if plans else None
            if self._decision is None or len(self._decision.allowed) > 1:
                return True
            self._step(self._decision.allowed[0])
        return False

    def move(self, agent_name: str, action: int) -> None:
        if not (0 <= action < 1 << 16 and self.shown._is_legal(action)):
            cause = f"it chose action {action}, which is not on offer"
            raise IllegalMove(f"the pilot {agent_name!r} broke the rules: {cause}")
        self._step(self._decision.original_action(action) if self._decision else action)

    def fault(self, agent_name: str, problem: BaseException) -> None:
        if isinstance(problem, KeyboardInterrupt):
            raise problem
        cause = describe_error(problem)
        raise ConfigError(f"the pilot {agent_name!r} failed: {cause}") from problem

    def _step(self, action: int) -> None:
        if self.usage:
            self.usage.note(self.game, action)
        self.game._step(action)
