"""An agent in one heat: what it is shown, how long it thinks, and what it does wrong."""

import operator
import traceback
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import compress
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

import agents
from agents.policy import PolicyAgent
from hydra_env.core.agent import Agent, is_bundled, overrides
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from training.matches.copies import LIBRARIES, PACKAGES, copy_of
from training.matches.seeding import seeded_generators
from training.matches.time_limit import DecisionTimer

AgentSpec = str | Path | Agent
_Answer = TypeVar("_Answer")

_LONGEST_ERROR = 400
_OURS = ("agents", "hydra_env", "training")


@dataclass
class AgentStats:
    """How an agent behaved in some games."""

    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0
    forfeits: int = 0
    error: str | None = None
    """Why it first forfeited."""

    def count(self, seconds: float) -> None:
        """Note one more decision, which took so long."""
        self.decisions += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)

    def __add__(self, later: "AgentStats") -> "AgentStats":
        return AgentStats(
            self.decisions + later.decisions,
            self.seconds + later.seconds,
            max(self.longest, later.longest),
            self.forfeits + later.forfeits,
            self.error or later.error,
        )


@dataclass
class SeatedGame:
    """A game, and the entrant in each of its seats."""

    game: Game
    seating: list[int]
    seed: int = 0
    deal: int = 0
    conduct: dict[int, AgentStats] = field(default_factory=lambda: defaultdict(AgentStats))
    """By entrant."""
    started: set[int] = field(default_factory=set)
    """The seats whose agents have been told of this game."""
    forfeited: set[int] = field(default_factory=set)
    """The entrants that have lost it by a fault."""
    _forfeits: list[int] = field(default_factory=list)

    @property
    def entrant(self) -> int:
        """The one that must decide."""
        return self.seating[self.game.player]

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


def fresh_agent(entrant: AgentSpec, seed: int) -> Agent:
    """A fresh agent, which nothing that happens to another can change."""
    try:
        if isinstance(entrant, Agent):
            return copy_of(entrant)
        agent = agents.load(entrant, seed)
        # `module:attribute` and entry points may give the same object every time.
        return copy_of(agent) if runs_users_code(agent) or ":" in str(entrant) else agent
    except (ConfigError, KeyboardInterrupt):
        raise
    except BaseException as problem:
        name = str(entrant)
        raise ConfigError(f"cannot load the agent {name!r}: {describe_error(problem)}") from problem


def runs_users_code(agent: Agent) -> bool:
    """Whether it may remember what it sees. Our own agents never do."""
    return not is_bundled(agent) or isinstance(agent, PolicyAgent)


def describe_error(problem: BaseException) -> str:
    """An error in one line, with the last place in the user's own code that it came through."""
    lines = traceback.format_exception_only(problem)
    text = " ".join("".join(lines).split()).removeprefix(f"{type(problem).__module__}.")
    text = text if len(text) <= _LONGEST_ERROR else f"{text[:_LONGEST_ERROR]}..."
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(problem.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _OURS
    ]
    installed = [place for place in places if place[0].startswith(PACKAGES)]  # as an agent may be
    places = [place for place in places if not place[0].startswith(LIBRARIES)] or installed
    return f"{text} ({Path(places[-1][0]).name}, line {places[-1][1]})" if places else text


class AgentRunner:
    """An entrant that holds up to `seats` seats of a game. Its dice are seeded until `undo`.

    It may play many deals, but never the same one twice: that takes another `AgentRunner`.
    """

    def __init__(
        self,
        entrant: AgentSpec,
        seats: int,
        rng: Rng,
        undo: ExitStack,
        clock: DecisionTimer | None = None,
    ) -> None:
        self.name = str(entrant)
        self._agents = [fresh_agent(entrant, rng.seed())]
        self._bundled = is_bundled(self._agents[0])
        self._users = runs_users_code(self._agents[0])
        self.batches = overrides(self._agents[0], "act_batch")
        self._starts = overrides(self._agents[0], "start")
        # Such an agent cannot tell the copies of several games apart.
        self.remembers = self._starts and not self._bundled
        if self._users:  # it must not carry what one seat knows to another
            self._agents += [fresh_agent(entrant, rng.seed()) for _ in range(seats - 1)]
        for agent in self._agents:
            undo.enter_context(seeded_generators(agent, Rng(rng.seed())))
        self._rng = Rng(rng.seed())
        self._clock = clock
        self.waiting: list[SeatedGame] = []

    def choose(self, table: SeatedGame) -> int:
        """The agent's answer at a table, which may be illegal."""
        agent = self._agents[self._ready(table)]
        game = self._show(table)
        action, seconds = self._timed([table], lambda: _action(agent.act(game)))
        table.conduct[table.entrant].count(seconds)
        return action

    def choose_for_all(self, tables: Sequence[SeatedGame]) -> list[int]:
        """Its answers at several tables, from one call of each of its copies."""
        copies = [self._ready(table) for table in tables]
        answers = {
            copy: iter(self._ask(copy, [*compress(tables, (each == copy for each in copies))]))
            for copy in dict.fromkeys(copies)
        }
        return [next(answers[copy]) for copy in copies]

    def _ask(self, copy: int, tables: Sequence[SeatedGame]) -> list[int]:
        agent, games = self._agents[copy], [self._show(table) for table in tables]
        actions, seconds = self._timed(tables, lambda: _actions(agent.act_batch(games)))
        if len(actions) != len(tables):
            raise IllegalMove(f"act_batch gave {len(actions)} actions for {len(tables)} games")
        for table in tables:
            table.conduct[table.entrant].count(seconds / len(tables))
        return actions

    def _ready(self, table: SeatedGame) -> int:
        """Which copy of the agent plays the deciding seat. It has then been told of the game."""
        if len(self._agents) == 1 and not self._starts:
            return 0
        seat = table.game.player
        copy = table.seating[:seat].count(table.entrant) if self._users else 0
        if self._starts and seat not in table.started:
            game = self._show(table)
            _, seconds = self._timed([table], lambda: self._agents[copy].start(game, seat))
            table.conduct[table.entrant].seconds += seconds
            table.started.add(seat)
        return copy

    def _show(self, table: SeatedGame) -> Game:
        return table.game if self._bundled else table.game.determinize(self._rng.seed())

    def _timed(
        self, tables: Sequence[SeatedGame], call: Callable[[], _Answer]
    ) -> tuple[_Answer, float]:
        """A call of the agent's for these tables, and the seconds that it took."""
        if self._clock is None:
            return _with_seconds(call)
        deals = [table.deal for table in tables]
        # Our own agents are not interrupted, since they hold the real games.
        timed = partial(_with_seconds, call)
        return self._clock.run(tables[0].entrant, deals, timed, interrupt=self._users)


def _with_seconds(call: Callable[[], _Answer]) -> tuple[_Answer, float]:
    began = perf_counter()
    return call(), perf_counter() - began


def _actions(answers: Any) -> list[int]:
    try:
        iter(answers)
    except TypeError:
        raise IllegalMove(f"act_batch must return a list, not {answers!r}") from None
    return [_action(answer) for answer in answers]


def _action(answer: Any) -> int:
    try:
        return operator.index(answer)
    except TypeError:
        raise IllegalMove(f"an action must be a whole number, not {answer!r}") from None
