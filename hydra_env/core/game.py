"""The interface that every game offers to agents, environments and tools."""

import operator
from abc import abstractmethod
from typing import Any, SupportsIndex

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from hydra_env.core.actions import seat_name
from hydra_env.core.errors import ConfigError, IllegalMove, unknown
from hydra_env.core.layout import Layout
from hydra_env.core.rng import Rng, to_seed


@mypyc_attr(serializable=True)
class Game:
    """A game in progress: always either over, or waiting for one seat's decision.

    Methods with a leading underscore are unchecked, for the project's own compiled loops.
    """

    def __init__(self, history: list[int]) -> None:
        self._history = history

    @property
    @abstractmethod
    def num_players(self) -> int:
        """The number of seats."""

    @property
    def cooperative(self) -> bool:
        """Whether all the seats win or lose together, against the game itself."""
        return False

    @property
    @abstractmethod
    def player(self) -> int:
        """The seat that must decide. Once the game is over, seat 0."""

    @property
    @abstractmethod
    def turn(self) -> int:
        """The number of turns begun, by all seats."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the game has ended, by its rules or by truncation."""

    @property
    @abstractmethod
    def truncated(self) -> bool:
        """Whether a limit ended the game."""

    @property
    @abstractmethod
    def layout(self) -> Layout:
        """The sizes and named views of this rule set's observations and actions."""

    @property
    @abstractmethod
    def card_names(self) -> list[str]:
        """The name for each card number in an observation. Number 0 is an unknown card."""

    @property
    @abstractmethod
    def card_features(self) -> NDArray[np.float32]:
        """A read-only row of features for each card number in an observation."""

    @property
    def history(self) -> list[int]:
        """The actions so far. A determinized copy starts with none."""
        return self._history.copy()

    @abstractmethod
    def legal_actions(self) -> list[int]:
        """The actions on offer, in rising order. Empty only when the game is over."""

    @abstractmethod
    def moves(self) -> dict[str, int]:
        """The actions on offer, by their text."""

    @abstractmethod
    def returns(self) -> list[float]:
        """Each seat's result: all 0 until the game is over."""

    @abstractmethod
    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """What a seat may know, as JSON-ready data. `None` hides nothing."""

    @abstractmethod
    def render(self, seat: SupportsIndex | None = None) -> str:
        """A seat's view as text. `None` hides nothing."""

    @abstractmethod
    def clone(self) -> "Game":
        """An independent copy, which continues exactly as this game would."""

    @abstractmethod
    def determinize(self, seed: SupportsIndex | None = None) -> "Game":
        """A copy in which all that `player` cannot know is resampled."""

    @abstractmethod
    def forfeit(self) -> None:
        """Put `player` out of the game, as if it had lost."""

    def apply(self, action: SupportsIndex) -> None:
        """Make a move by its number. An illegal one raises `IllegalMove` and changes nothing."""
        try:
            number = operator.index(action)
        except TypeError:
            raise IllegalMove(f"an action must be a whole number, not {action!r}") from None
        if not 0 <= number < 1 << 16 or not self._is_legal(number):
            raise IllegalMove(f"action {number} is not legal: {self._moves_text()}")
        self._step(number)

    def play(self, move: object) -> None:
        """Make a move by its text. An illegal one raises `IllegalMove` and changes nothing."""
        moves = self.moves()
        if not isinstance(move, str):
            hint = "; apply() takes an action's number" if hasattr(move, "__index__") else ""
            raise IllegalMove(f"a move must be text, not {move!r}{hint} ({self._moves_text()})")
        if move not in moves:
            problem = unknown("move", move, moves, "").replace("unknown", "illegal", 1)
            raise IllegalMove(f"{problem} ({self._moves_text()})")
        self._step(moves[move])

    def observe(self, seat: SupportsIndex) -> NDArray[np.int16]:
        """What a seat may know, as a fresh array in `layout`."""
        buffer = bytearray(2 * self.layout.size)
        self._write_observation(self._seat(seat), buffer, 0)
        return np.frombuffer(buffer, dtype=np.int16)

    def action_mask(self) -> NDArray[np.int8]:
        """A fresh array with 1 for each legal action."""
        buffer = bytearray(self.layout.num_actions)
        self._write_mask(buffer, 0)
        return np.frombuffer(buffer, dtype=np.int8)

    def playout(self, seed: SupportsIndex | None = None) -> int:
        """Play on to the end with uniformly random moves, and return how many were made."""
        rng = Rng(to_seed(seed))
        decisions: i64 = 0
        while not self.is_over:
            self._step(self._random_action(rng))
            decisions += 1
        return decisions

    def __str__(self) -> str:
        return self.render(None)

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def _seat(self, seat: SupportsIndex) -> i64:
        try:
            number = operator.index(seat)
        except TypeError:
            raise ConfigError(f"a seat must be a whole number, not {seat!r}") from None
        if not 0 <= number < self.num_players:
            raise ConfigError(f"no seat {number}: the seats are 0 to {self.num_players - 1}")
        return number

    def _moves_text(self) -> str:
        if self.is_over:
            return "the game is over"
        moves = ", ".join([f"{move} [{action}]" for move, action in self.moves().items()])
        return f"{seat_name(self.player)} may: {moves}"

    @abstractmethod
    def _is_legal(self, action: i64) -> bool:
        """Whether the action is on offer."""

    def _prefetch(self) -> i64:
        """Bring the game into the processor's cache. The result means nothing."""
        return 0

    @abstractmethod
    def _step(self, action: i64) -> None:
        """Make a legal move, record it, and play on to the next decision."""

    @abstractmethod
    def _random_action(self, rng: Rng) -> i64:
        """A uniformly random legal action."""

    @abstractmethod
    def _new_game(self, seed: i64) -> "Game":
        """A new game under the same rules, from a seed that `to_seed` gave."""

    @abstractmethod
    def _write_observation(self, seat: i64, buffer: bytearray, start: i64) -> None:
        """Write at byte `start`, over zeros or over an earlier observation in this layout."""

    @abstractmethod
    def _write_mask(self, buffer: bytearray, start: i64) -> None:
        """Set the byte of each legal action to 1, counting from `start`. Clears nothing."""
