"""Running an agent in the game loop: loading it, hiding what it may not see, and timing it."""

import operator
from collections.abc import Callable, Sequence
from contextlib import ExitStack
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
from training.agent_errors import describe_error
from training.matches.copies import copy_of
from training.matches.seated_game import SeatedGame
from training.matches.seeding import seeded_generators
from training.matches.time_limit import DecisionTimer

AgentSpec = str | Path | Agent
"""An agent, or a name or folder that `agents.load` takes."""
_Answer = TypeVar("_Answer")


def fresh_agent(spec: AgentSpec, seed: int) -> Agent:
    """An agent that shares no state with any other made from `spec`."""
    try:
        if isinstance(spec, Agent):
            return copy_of(spec)
        agent = agents.load(spec, seed)
        # `module:attribute` and entry points may give the same object every time.
        return copy_of(agent) if runs_users_code(agent) or ":" in str(spec) else agent
    except (ConfigError, KeyboardInterrupt):
        raise
    except BaseException as problem:
        cause = describe_error(problem)
        raise ConfigError(f"cannot load the agent {str(spec)!r}: {cause}") from problem


def runs_users_code(agent: Agent) -> bool:
    """Whether an agent runs a user's code, which unlike ours may remember what it sees."""
    return not is_bundled(agent) or isinstance(agent, PolicyAgent)


class AgentRunner:
    """An entrant in up to `seats` seats of a game. Its generators stay seeded until `undo` closes.

    It may play many deals, but never the same one twice: that takes another `AgentRunner`.
    """

    def __init__(
        self,
        spec: AgentSpec,
        seats: int,
        rng: Rng,
        undo: ExitStack,
        timer: DecisionTimer | None = None,
    ) -> None:
        first = fresh_agent(spec, rng.seed())
        self.name, self._copies, self._timer = str(spec), [first], timer
        self._is_bundled, self._is_users = is_bundled(first), runs_users_code(first)
        self.batches, self._has_start = overrides(first, "act_batch"), overrides(first, "start")
        # Such an agent could not tell apart the determinized copies of several games.
        self.remembers = self._has_start and not self._is_bundled
        if self._is_users:  # it must not carry what one seat knows to another
            self._copies += [fresh_agent(spec, rng.seed()) for _ in range(seats - 1)]
        for agent in self._copies:
            undo.enter_context(seeded_generators(agent, Rng(rng.seed())))
        self._rng = Rng(rng.seed())

    def act(self, seated: SeatedGame) -> int:
        """The agent's action in a game. It may be illegal."""
        agent, game = self._copies[self._copy_for(seated)], self._show(seated)
        action, seconds = self._timed([seated], lambda: _action(agent.act(game)))
        seated.stats[seated.entrant].count(seconds)
        return action

    def act_batch(self, games: Sequence[SeatedGame]) -> list[int]:
        """Its actions in several games, from one call of each of its copies."""
        copies = [self._copy_for(seated) for seated in games]
        answers = {
            copy: iter(self._ask(copy, [*compress(games, (each == copy for each in copies))]))
            for copy in dict.fromkeys(copies)
        }
        return [next(answers[copy]) for copy in copies]

    def _ask(self, copy: int, games: Sequence[SeatedGame]) -> list[int]:
        agent, shown = self._copies[copy], [self._show(seated) for seated in games]
        actions, seconds = self._timed(games, lambda: _actions(agent.act_batch(shown)))
        if len(actions) != len(games):
            raise IllegalMove(f"act_batch gave {len(actions)} actions for {len(games)} games")
        for seated in games:
            seated.stats[seated.entrant].count(seconds / len(games))
        return actions

    def _copy_for(self, seated: SeatedGame) -> int:
        """The number of the copy that plays the deciding seat. Calls its `start` if that is due."""
        if len(self._copies) == 1 and not self._has_start:
            return 0
        seat = seated.game.player
        copy = seated.seating[:seat].count(seated.entrant) if self._is_users else 0
        if self._has_start and seat not in seated.started:
            game = self._show(seated)
            _, seconds = self._timed([seated], lambda: self._copies[copy].start(game, seat))
            seated.stats[seated.entrant].seconds += seconds
            seated.started.add(seat)
        return copy

    def _show(self, seated: SeatedGame) -> Game:
        return seated.shown if self._is_bundled else seated.shown.determinize(self._rng.seed())

    def _timed(
        self, games: Sequence[SeatedGame], call: Callable[[], _Answer]
    ) -> tuple[_Answer, float]:
        """The result of calling the agent about these games, and the seconds that it took."""
        if self._timer is None:
            return _with_seconds(call)
        deals, timed = [seated.deal for seated in games], partial(_with_seconds, call)
        # Our own agents are not interrupted, since they hold the real games.
        return self._timer.run(games[0].entrant, deals, timed, interrupt=self._is_users)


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
