"""A session: people and agents at one table, for one game after another."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple

from hydra_app.table.hints import HintProvider
from hydra_env.core.agent import Agent, is_bundled
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.replays.log import Line
from hydra_env.replays.recorder import Recorder, Step
from hydra_env.replays.replay import Replay
from hydra_env.replays.wording import YOU, Data, display_names
from training.matches.runners import fresh_agent

HUMAN: Final = "human"

_AGENT_STREAMS: Final = 1 << 20  # a random stream that the game with the same seed does not use


class Refused(Exception):
    """A person asked for something that is not allowed now. Nothing has changed."""


@dataclass(frozen=True)
class SessionConfig:
    """What is played, and by whom."""

    deal: Callable[[int], Game]
    """From a seed to a new game."""
    seats: Sequence[str]
    """`HUMAN`, or an agent's name, for each."""
    seed: int
    preset: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    hint_agent: str = "trained"
    save: Path | None = None


class _UndoPoint(NamedTuple):
    """The session just before a person's move."""

    seat: int
    game: Game
    steps: int
    failure: str


class Session:
    """Between calls, the game is over or waits for a person. It is not thread-safe."""

    def __init__(self, config: SessionConfig, report: Callable[[str], None]) -> None:
        """`report` prints in the host's terminal, so its messages may name hidden cards."""
        self.config, self._report = config, report
        seats = config.seats
        self.people = [seat for seat, name in enumerate(seats) if name == HUMAN]
        person = YOU if len(self.people) == 1 else "Person"
        self.names = display_names([person if name == HUMAN else name for name in seats])
        self.hints = HintProvider(config.hint_agent)
        self.saved_to = config.save
        self._replay: Replay | None = None
        self._failure = ""
        self._start_game(config.seed)

    @property
    def game(self) -> Game:
        """The true game, which hides nothing."""
        return self.recorder.game

    @property
    def steps(self) -> list[Step]:
        """All that each seat has been shown of the game."""
        return self.recorder._steps

    def view(self, seat: int) -> Data:
        """What a person's seat sees now."""
        self._check_is_human(seat)
        return self.steps[-1].views[seat]

    def log(self, seat: int, since: int = 0) -> list[Line]:
        """A person's log, from step `since` on."""
        self._check_is_human(seat)
        return [line for step in self.steps[since:] for line in step.lines[seat]]

    def move(self, seat: int, action: int | None) -> None:
        """Make a person's move, or with `None` concede, and let the agents play on."""
        self._check_asked(seat)
        if action is not None and action not in self.game.legal_actions():
            raise Refused("That move is not on offer.")
        point = _UndoPoint(seat, self.game.clone(), len(self.steps), self._failure)
        try:
            self.recorder.forfeit() if action is None else self.recorder.apply(action)
            self._play_agents()
        except BaseException:
            self._restore(point)
            raise
        self._undo_points.append(point)
        self._publish()

    def can_undo(self, seat: int) -> bool:
        """Whether the last move that any person made was this seat's."""
        return bool(self._undo_points) and self._undo_points[-1].seat == seat

    def undo(self, seat: int) -> None:
        """Take back the seat's last move, and all that followed it."""
        if not self.can_undo(seat):
            raise Refused("You have no move to take back.")
        self._restore(self._undo_points.pop())
        self._publish()

    def again(self, seat: int) -> None:
        """Deal the next game, once this one is over. It is saved beside the last."""
        self._check_is_human(seat)
        if not self.game.is_over:
            raise Refused("The game is not over.")
        if first := self.config.save:
            later = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
            self.saved_to = next(path for path in later if not path.exists())
        self._start_game(self.seed + 1)

    def hint(self, seat: int) -> Data:
        """The hint agent's advice on a person's decision."""
        self._check_asked(seat)
        try:
            return self.hints.hint(self.game, self.view(seat))
        except (Exception, SystemExit) as problem:  # noqa: BLE001 (it may be a user's own)
            self._report(f"{self.hints.name} gave no hint: {type(problem).__name__}: {problem}")
            raise Refused(f"{self.hints.name} could give no hint.") from None

    def replay_file(self) -> bytes:
        """The replay as a file. It hides nothing, so it is refused until the game is over."""
        if not self.game.is_over:
            raise Refused("The replay is ready once the game is over.")
        return self.recorder._encoded()

    def replay(self) -> Replay:
        """The replay of the finished game."""
        if self._replay is None:
            self._replay = Replay(json.loads(self.replay_file()))
        return self._replay

    def _check_is_human(self, seat: int) -> None:
        if seat not in self.people:
            raise Refused("No person has that seat.")

    def _check_asked(self, seat: int) -> None:
        if self.view(seat)["decision"] is None:
            raise Refused("It is not your decision.")

    def _restore(self, point: _UndoPoint) -> None:
        self.recorder._rewind(point.game, point.steps)
        self._failure = point.failure

    def _start_game(self, seed: int) -> None:
        config = self.config
        game = config.deal(seed)
        if len(config.seats) != game.num_players:
            raise ConfigError(f"{len(config.seats)} players are named for {game.num_players} seats")
        self._rng = Rng(seed, _AGENT_STREAMS)
        self._agents = {
            seat: fresh_agent(name, self._rng.seed())
            for seat, name in enumerate(config.seats)
            if name != HUMAN
        }
        self.seed, self._failure = seed, ""
        self._started: set[int] = set()
        self._undo_points: list[_UndoPoint] = []
        self.recorder = Recorder(
            game, self.names, preset=config.preset, options=config.options, seed=seed
        )
        self._play_agents()
        self._publish()

    def _play_agents(self) -> None:
        while not self.game.is_over and (seat := self.game.player) in self._agents:
            try:
                action = self._ask(self._agents[seat], seat)
            except (Exception, SystemExit) as problem:  # noqa: BLE001 (any error forfeits)
                self._report(f"{self.names[seat]} forfeits: {type(problem).__name__}: {problem}")
                self._failure = f"{self.names[seat]} broke down, and forfeited."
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

    def _publish(self) -> None:
        self.ticket = secrets.token_urlsafe(12)
        """Identifies the state that a page shows. A counter would reveal others' decisions."""
        self.notice = self._failure
        """What has gone wrong, in words that any seat may read."""
        self._replay = None
        if self.saved_to:
            try:
                self.recorder.save(self.saved_to)
            except OSError as problem:
                self.notice = f"The replay could not be saved: {problem.strerror}."
                self._report(f"cannot write {self.saved_to}: {problem.strerror}")
