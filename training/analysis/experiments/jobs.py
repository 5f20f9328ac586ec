"""A worker's side of an analysis: playing some deals with a pilot in every seat."""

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
from training.analysis.experiments.usage import Record, Usage
from training.analysis.strategies.definitions import Plan
from training.analysis.strategies.masking import Choice, fresh_copies
from training.matches import statistics
from training.matches.runners import AgentRunner, AgentSpec, SeatedGame, describe_error
from training.matches.seeding import seeded_globals
from training.matches.shards import one_torch_thread
from training.workers.worker import ProgressCallback, pickle_for_worker

_Thing = TypeVar("_Thing")
_KEPT_OPEN: Final = 512


class Sealed(Generic[_Thing]):
    """Something that many jobs share. It is pickled once, and each worker unpickles it once."""

    def __init__(self, thing: _Thing) -> None:
        self.thing = thing

    @cached_property
    def _parcel(self) -> bytes:
        return pickle_for_worker(self.thing)

    def __reduce__(self) -> tuple[Any, ...]:
        return _opened, (self._parcel,)


@lru_cache(_KEPT_OPEN)
def _opened(parcel: bytes) -> Sealed[Any]:
    return Sealed(cloudpickle.loads(parcel))


@dataclass(frozen=True)
class Job:
    """Some deals under one seating."""

    rules: Sealed[Game]
    plans: Sequence[Sealed[Sequence[Plan]]]  # for each side
    pilot: Sealed[AgentSpec]
    deals: Sequence[int]  # their seeds
    seed: int  # for the dice of the pilot and the plans
    watched: bool


@dataclass(frozen=True)
class Story:
    """What happened in a game that was watched."""

    turns: int
    drawn: bool
    truncated: bool
    seats: list[Record]


@dataclass(frozen=True)
class Played:
    """Each side's share of each deal's win, and the stories if they were watched."""

    shares: NDArray[np.float64]
    stories: list[Story]


def play(job: Job, report: ProgressCallback) -> Played:
    """Play a job's deals. They come out the same in any process.

    No deal comes twice in a job, and each seat has its own copy of a user's pilot and plans. So
    none of them meets a deal that it has seen from another seat.
    """
    rules, rng = job.rules.thing, Rng(job.seed)
    sides = sides_of(rules)
    games = [rules._new_game(seed) for seed in job.deals]
    watchers = [Usage(game) for game in games] if job.watched else []
    with ExitStack() as undo:
        undo.enter_context(seeded_globals(rng))
        pilot = _pilot(job.pilot.thing, len(sides), Rng(rng.seed()), undo)
        undo.enter_context(one_torch_thread())
        plans, dice = [fresh_copies(job.plans[side].thing) for side in sides], Random(rng.seed())
        sittings = [
            _Sitting(game, watchers[at] if watchers else None, plans, dice)
            for at, game in enumerate(games)
        ]
        for together in [sittings] if pilot.batches and not pilot.remembers else zip(sittings):
            _play_out(together, pilot)
    report(len(games))
    returns = np.array([game.returns() for game in games])
    if rules.cooperative:
        shares = (returns[:, :1] > 0).astype(np.float64)
    else:
        shares = statistics.shares(returns) @ np.eye(max(sides) + 1)[sides]
    stories = [
        Story(usage.turns(game), _is_drawn(game), game.truncated, usage.seats)
        for game, usage in zip(games, watchers, strict=False)
    ]
    return Played(shares, stories)


def _is_drawn(game: Game) -> bool:
    """A challenge deck wins whenever the heroes do not."""
    return not game.cooperative and not game.view(None)["winners"]


def _pilot(entrant: AgentSpec, seats: int, rng: Rng, undo: ExitStack) -> AgentRunner:
    return _heuristic() if entrant == "heuristic" else AgentRunner(entrant, seats, rng, undo)


@cache
def _heuristic() -> AgentRunner:
    """It rolls no dice, and a new one would spend a short job on appraising the deck again."""
    return AgentRunner("heuristic", 1, Rng(0), ExitStack())


class _Sitting:
    """A game, with each seat's plans."""

    def __init__(
        self, game: Game, usage: Usage | None, plans: Sequence[Sequence[Plan]], dice: Random
    ) -> None:
        self._game, self._usage, self._plans, self._dice = game, usage, plans, dice
        self._choice: Choice | None = None
        self.table = SeatedGame(game, [0] * game.num_players)  # as the pilot is to see it

    def needs_pilot(self) -> bool:
        """Make the moves that the plans leave no doubt about. False once the game is over."""
        game = self._game
        while not game.is_over:
            plans = self._plans[game.player]
            self._choice = choice = Choice(game, plans, self._dice) if plans else None
            if choice is None or len(choice.allowed) > 1:
                self.table.game = choice.shown if choice else game
                return True
            self._make(choice.allowed[0])
        return False

    def answer(self, action: int) -> None:
        """Make the pilot's move."""
        if not (0 <= action < 1 << 16 and self.table.game._is_legal(action)):
            raise IllegalMove(f"it chose action {action}, which is not on offer")
        self._make(self._choice.meant_by(action) if self._choice else action)

    def _make(self, action: int) -> None:
        if self._usage:
            self._usage.note(self._game, action)
        self._game._step(action)


def _play_out(sittings: Sequence[_Sitting], pilot: AgentRunner) -> None:
    while sittings := [each for each in sittings if each.needs_pilot()]:
        tables = [each.table for each in sittings]
        try:
            answers = pilot.choose_for_all(tables) if pilot.batches else [pilot.choose(tables[0])]
        except KeyboardInterrupt:
            raise
        except BaseException as problem:  # `sys.exit` too
            raise ConfigError(
                f"the pilot {pilot.name!r} failed: {describe_error(problem)}"
            ) from problem
        try:
            for sitting, answer in zip(sittings, answers, strict=True):
                sitting.answer(answer)
        except IllegalMove as problem:
            raise IllegalMove(f"the pilot {pilot.name!r} broke the rules: {problem}") from None
