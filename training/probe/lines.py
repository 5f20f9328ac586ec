"""The games that `probe` plays, the probes that branch off them, and what they come to be worth."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from agents.search.rollouts import result_of, step_one_game
from hydra_env.core.game import Game

_SAME: Final = 2e-6  # values this close are of the same position
_ENDLESS: Final = 1 << 60


class Position:
    """A position in a collector's store, as one seat saw it."""

    __slots__ = ("is_for_critic", "log_policy", "number", "seat")

    def __init__(
        self, number: int, seat: int, log_policy: NDArray[np.float32], is_for_critic: bool
    ) -> None:
        self.number, self.seat, self.is_for_critic = number, seat, is_for_critic
        self.log_policy = log_policy  # of the network that played, over the legal actions


class Line:
    """A game in which the network makes its favourite moves, with the value of each turn's start.

    A *main line* is a whole game. A *probe* is a copy of another line, its parent, in which one
    other move is made. It lasts a few turns, and draws the same cards as its parent where it can.
    """

    __slots__ = (
        *("clock", "decisions", "end", "first", "game", "has_merged", "is_running", "kind"),
        *("main", "parent", "samples", "seat", "starts", "turn", "values"),
    )

    def __init__(self, game: Game, parent: "Line | None" = None, turns: int = 0) -> None:
        self.game, self.parent, self.turn = game, parent, game.turn
        self.clock: int = parent.clock if parent else 0  # turns begun, which subgames do not reset
        self.decisions: int = parent.decisions if parent else 0  # in this turn
        self.first = self.clock + 1
        self.end: int = min(self.clock + turns, parent.end) if parent else _ENDLESS
        self.values: list[list[float]] = []  # to each seat, of each turn from `first` on
        self.starts: dict[int, Position] = {}  # the first decisions of some of those turns
        self.is_running, self.has_merged = True, False
        self.seat, self.kind = game.player, 0  # of a probe's other move
        self.main: Line | None = (parent.main or parent) if parent else None
        self.samples: list[
            Sample
        ] = []  # a main line's and its probes', which wait for their values

    @property
    def lacks_value(self) -> bool:
        """Whether it stands at the start of a turn that has not been judged yet."""
        return self.first + len(self.values) <= self.clock

    def step(self, action: int) -> None:
        """Make a move. If the game ends, its result is the value of all later turns."""
        game = self.game
        step_one_game(game, action)
        self.decisions += 1
        if game.is_over:
            self.values.append([result_of(game, seat) for seat in range(game.num_players)])
            self.stop()
        elif game.turn != self.turn:
            self.clock += max(game.turn - self.turn, 1)
            self.turn, self.decisions = game.turn, 0

    def note_value(self, values: list[float]) -> None:
        """Record the value of this turn's start. A probe stops if it has rejoined its parent."""
        self.values += [values] * (self.clock + 1 - self.first - len(self.values))
        parent = self.parent
        if parent and parent.knows(self.clock):
            self.has_merged = abs(parent.value(self.clock, self.seat) - values[self.seat]) < _SAME
        if self.has_merged or self.clock >= self.end:
            self.stop()

    def stop(self) -> None:
        """End it, and free its game."""
        self.is_running = False
        del self.game

    def knows(self, clock: int) -> bool:
        """Whether `value` is final for that turn."""
        if clock < self.first + len(self.values):
            return True
        return self.parent.knows(clock) if self.parent and self.has_merged else not self.is_running

    def value(self, clock: int, seat: int) -> float:
        """That of a turn's start, to a seat."""
        if clock < self.first + len(self.values):
            return self.values[clock - self.first][seat]
        if self.parent and self.has_merged:
            return self.parent.value(clock, seat)
        return self.values[-1][seat]

    def lambda_return(self, first: int, last: int, seat: int, weight: float) -> float:
        """A mean of the values of those turns, in which `weight` is TD(λ)'s λ."""
        total = self.value(last, seat)
        for clock in range(last - 1, first - 1, -1):
            total = weight * total + (1 - weight) * self.value(clock, seat)
        return total


class Sample:
    """A position to learn from, in a line, with the probes that branch off there."""

    __slots__ = ("favourite", "first", "last", "lessons", "line", "position", "probes")

    def __init__(self, position: Position, line: Line, turns: int, favourite: int = 0) -> None:
        self.position, self.line, self.favourite = position, line, favourite
        self.first = line.clock + 1  # the turns whose values make its return
        self.last = min(line.clock + turns, line.end)
        self.probes: list[tuple[int, Line]] = []  # with the rank of each one's move
        self.lessons: list[tuple[int, int, float]] = []  # two moves' ranks, and the first's gain

    def is_settled(self) -> bool:
        """Whether all the values that it needs are known."""
        return self.line.knows(self.last) and all(
            probe.knows(probe.end) and self.line.knows(probe.end) for _, probe in self.probes
        )

    def positions(self) -> list[Position]:
        """All that must stay in the store for it."""
        lines = [self.line, *(probe for _, probe in self.probes)]
        return [self.position, *(it.starts[self.first] for it in lines if self.first in it.starts)]
