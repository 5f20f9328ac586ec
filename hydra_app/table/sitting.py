"""People and agents at one table, for game after game."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple

import agents
from hydra_app.table.hints import Adviser
from hydra_env.core.agent import Agent, is_bundled
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.replays.log import Line
from hydra_env.replays.recorder import Recorder, Step
from hydra_env.replays.replay import Replay
from hydra_env.replays.wording import YOU, Data, display_names

PERSON: Final = "human"

_AGENT_STREAMS: Final = 1 << 20  # apart from those of the game with the same seed


class Refused(Exception):
    """A person may not do this now. Nothing has changed."""


@dataclass(frozen=True)
class Arrangement:
    """What is played, and by whom."""

    deal: Callable[[int], Game]
    """From a seed to a new game."""
    seats: Sequence[str]
    """`PERSON`, or an agent's name, for each."""
    seed: int
    preset: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    adviser: str = "trained"
    save: Path | None = None


def load_agent(name: str, seed: int) -> Agent:
    """The agent with this name. Whatever its own code raises as it loads is a `ConfigError`."""
    try:
        return agents.load(name, seed)
    except ConfigError:
        raise
    except (Exception, SystemExit) as problem:
        cause = f"{type(problem).__name__}: {problem}"
        raise ConfigError(f"cannot load the agent {name!r}: {cause}") from problem


class _Mark(NamedTuple):
    seat: int
    game: Game
    steps: int
    fault: str


class Sitting:
    """Between its calls, the game is over or waits for a person. It is for one thread at a time."""

    def __init__(self, arrangement: Arrangement, report: Callable[[str], None]) -> None:
        """`report` is for the host's terminal, so what it is told may name hidden cards."""
        self.arrangement, self._report = arrangement, report
        seats = arrangement.seats
        self.people = [seat for seat, name in enumerate(seats) if name == PERSON]
        person = YOU if len(self.people) == 1 else "Person"
        self.names = display_names([person if name == PERSON else name for name in seats])
        self.adviser = Adviser(arrangement.adviser)
        self.saved_to = arrangement.save
        self._replay: Replay | None = None
        self._fault = ""
        self._begin(arrangement.seed)

    @property
    def game(self) -> Game:
        """The true game, which hides nothing."""
        return self.recorder.game

    @property
    def steps(self) -> list[Step]:
        """All that each seat has been shown of it."""
        return self.recorder._steps

    def scene(self, seat: int) -> Data:
        """What a person's seat sees now."""
        self._check(seat)
        return self.steps[-1].scenes[seat]

    def log(self, seat: int, since: int = 0) -> list[Line]:
        """What a person's seat has been told, from a step on."""
        self._check(seat)
        return [line for step in self.steps[since:] for line in step.lines[seat]]

    def move(self, seat: int, action: int | None) -> None:
        """Make a person's move, or with `None` concede, and let the agents play on."""
        self._check_asked(seat)
        if action is not None and action not in self.game.legal_actions():
            raise Refused("That move is not on offer.")
        mark = _Mark(seat, self.game.clone(), len(self.steps), self._fault)
        try:
            self.recorder.forfeit() if action is None else self.recorder.apply(action)
            self._play_on()
        except BaseException:
            self._go_back(mark)
            raise
        self._marks.append(mark)
        self._changed()

    def can_undo(self, seat: int) -> bool:
        """Whether the last move that any person made was this seat's."""
        return bool(self._marks) and self._marks[-1].seat == seat

    def undo(self, seat: int) -> None:
        """Take back that move, and all that followed it."""
        if not self.can_undo(seat):
            raise Refused("You have no move to take back.")
        self._go_back(self._marks.pop())
        self._changed()

    def again(self, seat: int) -> None:
        """Deal the next game, once this one is over. It is saved beside the last."""
        self._check(seat)
        if not self.game.is_over:
            raise Refused("The game is not over.")
        if first := self.arrangement.save:
            later = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
            self.saved_to = next(path for path in later if not path.exists())
        self._begin(self.seed + 1)

    def hint(self, seat: int) -> Data:
        """What the adviser makes of a person's decision."""
        self._check_asked(seat)
        try:
            return self.adviser.hint(self.game, self.scene(seat))
        except (Exception, SystemExit) as problem:  # noqa: BLE001 (it may be a user's own)
            self._report(f"{self.adviser.name} gave no hint: {type(problem).__name__}: {problem}")
            raise Refused(f"{self.adviser.name} could give no hint.") from None

    def replay_file(self) -> bytes:
        """The replay hides nothing, so it waits for the end of the game."""
        if not self.game.is_over:
            raise Refused("The replay is ready once the game is over.")
        return self.recorder._encoded()

    def replay(self) -> Replay:
        """That, opened."""
        if self._replay is None:
            self._replay = Replay(json.loads(self.replay_file()))
        return self._replay

    def _check(self, seat: int) -> None:
        if seat not in self.people:
            raise Refused("No person has that seat.")

    def _check_asked(self, seat: int) -> None:
        if self.scene(seat)["decision"] is None:
            raise Refused("It is not your decision.")

    def _go_back(self, mark: _Mark) -> None:
        self.recorder._rewind(mark.game, mark.steps)
        self._fault = mark.fault

    def _begin(self, seed: int) -> None:
        plan = self.arrangement
        game = plan.deal(seed)
        if len(plan.seats) != game.num_players:
            raise ConfigError(f"{len(plan.seats)} players are named for {game.num_players} seats")
        self._rng = Rng(seed, _AGENT_STREAMS)
        self._agents = {
            seat: load_agent(name, self._rng.seed())
            for seat, name in enumerate(plan.seats)
            if name != PERSON
        }
        self.seed, self._fault = seed, ""
        self._started: set[int] = set()
        self._marks: list[_Mark] = []
        self.recorder = Recorder(
            game, self.names, preset=plan.preset, options=plan.options, seed=seed
        )
        self._play_on()
        self._changed()

    def _play_on(self) -> None:
        while not self.game.is_over and (seat := self.game.player) in self._agents:
            try:
                action = self._ask(self._agents[seat], seat)
            except (Exception, SystemExit) as problem:  # noqa: BLE001 (any fault forfeits)
                self._report(f"{self.names[seat]} forfeits: {type(problem).__name__}: {problem}")
                self._fault = f"{self.names[seat]} broke down, and forfeited."
                self.recorder.forfeit()
            else:
                self.recorder.apply(action)

    def _ask(self, agent: Agent, seat: int) -> int:
        def shown() -> Game:
            return self.game if is_bundled(agent) else self.game.determinize(self._rng.seed())

        if seat not in self._started:
            self._started.add(seat)
            agent.start(shown(), seat)
        action = agent.act(shown())
        if not hasattr(action, "__index__") or action not in self.game.legal_actions():
            raise ValueError(f"the action {action!r} is not legal")
        return action

    def _changed(self) -> None:
        self.ticket = secrets.token_urlsafe(12)
        """Names the state that a page was shown. It is random, so it counts nobody's decisions."""
        self.notice = self._fault
        """What has gone wrong, in words that any seat may read."""
        self._replay = None
        if self.saved_to:
            try:
                self.recorder.save(self.saved_to)
            except OSError as problem:
                self.notice = f"The replay could not be saved: {problem.strerror}."
                self._report(f"cannot write {self.saved_to}: {problem.strerror}")
