"""An agent in one heat: what it is shown, how long it thinks, and what it does wrong."""

import operator
import sysconfig
import traceback
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from typing import Any

import agents
from hydra_env.core.agent import Agent, is_bundled, overrides
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from training.matches.dice import seeded_generators

Entrant = str | Path | Agent

_LONGEST_ERROR = 400
_OURS = ("agents", "hydra_env", "training")
_PACKAGES = sysconfig.get_path("purelib")
_LIBRARIES = (sysconfig.get_path("stdlib"), _PACKAGES, "<frozen")


@dataclass
class Conduct:
    """How an agent behaved in some games."""

    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    forfeits: int = 0
    error: str | None = None
    """Why it first forfeited."""

    def __add__(self, later: "Conduct") -> "Conduct":
        return Conduct(
            self.decisions + later.decisions,
            self.seconds + later.seconds,
            max(self.longest, later.longest),
            self.forfeits + later.forfeits,
            self.error or later.error,
        )


@dataclass
class Table:
    """A game, and the entrant in each of its seats."""

    game: Game
    seating: list[int]
    seed: int = 0
    started: set[int] = field(default_factory=set)
    """The seats whose agents have been told of this game."""
    forfeited: set[int] = field(default_factory=set)
    """The entrants that have lost it by a fault."""
    _forfeits: list[int] = field(default_factory=list)

    def forfeit(self) -> None:
        """Put the deciding seat out."""
        self._forfeits.append(len(self.game.history))
        self.game.forfeit()

    def actions(self) -> list[int | None]:
        """The game's history, with `None` for each forfeit."""
        actions: list[int | None] = [*self.game.history]
        for at in reversed(self._forfeits):
            actions.insert(at, None)
        return actions


def load(entrant: Entrant, seed: int) -> Agent:
    """A fresh agent, which nothing that happens to another can change."""
    if isinstance(entrant, Agent):
        agent = entrant
    else:
        try:
            agent = agents.load(entrant, seed)
        except (ConfigError, KeyboardInterrupt):
            raise
        except BaseException as problem:
            name = str(entrant)
            raise ConfigError(f"cannot load the agent {name!r}: {describe(problem)}") from problem
        if is_bundled(agent) and ":" not in str(entrant):
            return agent
    with suppress(Exception):  # one that holds a connection or a lock has to play as it is
        return deepcopy(agent)
    return agent


def describe(problem: BaseException) -> str:
    """An error in one line, with the last place in the user's own code that it came through."""
    lines = traceback.format_exception_only(problem)
    text = " ".join("".join(lines).split()).removeprefix(f"{type(problem).__module__}.")
    text = text if len(text) <= _LONGEST_ERROR else f"{text[:_LONGEST_ERROR]}..."
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(problem.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _OURS
    ]
    installed = [place for place in places if place[0].startswith(_PACKAGES)]  # as an agent may be
    places = [place for place in places if not place[0].startswith(_LIBRARIES)] or installed
    return f"{text} ({Path(places[-1][0]).name}, line {places[-1][1]})" if places else text


class Player:
    """An entrant that holds up to `seats` seats of a game. Its dice are seeded until `undo`."""

    def __init__(self, entrant: Entrant, seats: int, rng: Rng, undo: ExitStack) -> None:
        self.name = str(entrant)
        self._agents = [load(entrant, rng.seed())]
        self._bundled = is_bundled(self._agents[0])
        self.batches = overrides(self._agents[0], "act_batch")
        self._starts = overrides(self._agents[0], "start")
        # Such an agent cannot tell the copies of several games apart, and must not carry what one
        # seat knows to another.
        self.remembers = self._starts and not self._bundled
        if self.remembers:
            self._agents += [load(entrant, rng.seed()) for _ in range(seats - 1)]
        for agent in self._agents:
            undo.enter_context(seeded_generators(agent, Rng(rng.seed())))
        self._rng = Rng(rng.seed())
        self.conduct = Conduct()
        self.waiting: list[Table] = []

    def choose(self, table: Table) -> int:
        """The agent's answer at a table, which may be illegal."""
        agent = self._ready(table)
        game = self._show(table)
        began = perf_counter()
        answer = agent.act(game)
        self._count(1, perf_counter() - began)
        return _action(answer)

    def choose_for_all(self, tables: Sequence[Table]) -> list[int]:
        """Its answers at several tables, from one call."""
        for table in tables:
            agent = self._ready(table)
        games = [self._show(table) for table in tables]
        began = perf_counter()
        answers: Any = agent.act_batch(games)
        try:
            iter(answers)
        except TypeError:
            raise IllegalMove(f"act_batch must return a list, not {answers!r}") from None
        answers = list(answers)
        seconds = perf_counter() - began
        if len(answers) != len(tables):
            raise IllegalMove(f"act_batch gave {len(answers)} actions for {len(tables)} games")
        actions = [_action(answer) for answer in answers]
        self._count(len(tables), seconds)
        return actions

    def _ready(self, table: Table) -> Agent:
        """The copy of the agent that plays the deciding seat, once it knows of the game."""
        if not self._starts:
            return self._agents[0]
        seat = table.game.player
        earlier_seats = table.seating[:seat].count(table.seating[seat])
        agent = self._agents[earlier_seats if self.remembers else 0]
        if seat not in table.started:
            game = self._show(table)
            began = perf_counter()
            agent.start(game, seat)
            self.conduct.seconds += perf_counter() - began
            table.started.add(seat)
        return agent

    def _show(self, table: Table) -> Game:
        return table.game if self._bundled else table.game.determinize(self._rng.seed())

    def _count(self, decisions: int, seconds: float) -> None:
        conduct = self.conduct
        conduct.decisions += decisions
        conduct.seconds += seconds
        if seconds > conduct.longest * decisions:
            conduct.longest = seconds / decisions


def _action(answer: Any) -> int:
    try:
        return operator.index(answer)
    except TypeError:
        raise IllegalMove(f"an action must be a whole number, not {answer!r}") from None
