"""Many games stepped together, for learners that act on arrays."""

import operator
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hydra_env.core.arguments import whole_number
from hydra_env.core.batch_loop import BatchLoop
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.layout import Layout
from hydra_env.core.rng import to_seed
from hydra_env.envs.truncation import is_out
from hydra_env.games import new_game
from hydra_env.variants.house import HouseRule

MAX_SIZE = 32_768


def as_array(values: ArrayLike) -> NDArray[Any]:
    """`np.asarray`, but ragged values give an array of objects and not an error."""
    try:
        return np.asarray(values)
    except ValueError:
        return np.fromiter(values, dtype=object)  # type: ignore[arg-type]


def whole_numbers(actions: ArrayLike, size: int) -> NDArray[np.integer[Any]]:
    """An action for each of `size` games, legal or not. Anything else raises `IllegalMove`."""
    array = as_array(actions)
    if array.shape != (size,) or array.dtype.kind not in "iu":
        raise IllegalMove(
            f"step needs {size} whole numbers, one for each game, "
            f"not {array.dtype} values of shape {array.shape}"
        )
    return array


class Batch:
    """`size` games under one rule set. A game that ends is replaced at once by a new deal.

    `step` updates the arrays in place: copy what you keep, and do not write to them.
    """

    observations: NDArray[np.int16]
    """(size, layout.size): what the deciding seat of each game knows."""
    masks: NDArray[np.int8]
    """(size, layout.num_actions): 1 for each legal action."""
    players: NDArray[np.int64]
    """(size,): the deciding seat."""
    done: NDArray[np.bool_]
    """(size,): whether the last step ended the game, by its rules or by truncation."""
    truncated: NDArray[np.bool_]
    """(size,): whether a limit ended it."""
    returns: NDArray[np.float32]
    """(size, num_players): each seat's result where `done`, and 0 elsewhere."""
    final_observations: NDArray[np.int16]
    """(size, num_players, layout.size): each seat's view of the last game to end in that slot."""

    def __init__(
        self,
        preset: str | Path = "hydra",
        size: SupportsIndex = 256,
        seed: SupportsIndex | None = None,
        house_rules: Sequence[HouseRule] = (),
        **options: Any,
    ) -> None:
        count = whole_number("size", size, 1, MAX_SIZE)
        rules = new_game(preset, 0, house_rules, **options)
        self.__setstate__(BatchLoop(rules, count, to_seed(seed)))

    @classmethod
    def _with_rules(cls, rules: Game, size: int, seed: int) -> Self:
        """A batch under a game's rules, from a size and a seed that are already checked."""
        batch = cls.__new__(cls)
        batch.__setstate__(BatchLoop(rules, size, seed))
        return batch

    @property
    def num_players(self) -> int:
        """The number of seats in each game."""
        return self[0].num_players

    @property
    def layout(self) -> Layout:
        """The sizes and named views of the observations and actions."""
        return self[0].layout

    @property
    def card_features(self) -> NDArray[np.float32]:
        """A read-only row of features for each card number in an observation."""
        return self[0].card_features

    @property
    def terminated(self) -> NDArray[np.bool_]:
        """(size, num_players), a fresh array: `done`, but not for a seat that a limit cut short."""
        were_out = is_out(self.layout, self.final_observations)
        return self.done[:, None] & (were_out | ~self.truncated[:, None])

    def step(self, actions: ArrayLike) -> None:
        """Make one move in each game; -1 leaves a game alone.

        One illegal action raises `IllegalMove` before any game moves.
        """
        self._loop.step(whole_numbers(actions, len(self)).tolist())

    def _set_game(self, slot: int, game: Game) -> None:
        """Put a game in a slot. It must have the same rules, and must not be over."""
        self._loop.games[slot] = game
        self._loop._write_decision(slot)

    def __len__(self) -> int:
        return len(self._loop.games)

    def __getitem__(self, slot: SupportsIndex) -> Game:
        """The game in a slot: not a copy, so clone it before you make a move in it."""
        return self._loop.games[operator.index(slot)]

    def __iter__(self) -> Iterator[Game]:
        return iter(self._loop.games)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __getstate__(self) -> BatchLoop:
        return self._loop

    def __setstate__(self, loop: BatchLoop) -> None:
        # Copied arrays would no longer view the copied buffers, so they are always made here.
        self._loop = loop
        size, seats = loop.size, loop.seats
        self.observations = np.frombuffer(loop.observations, np.int16).reshape(size, -1)
        self.masks = np.frombuffer(loop.masks, np.int8).reshape(size, -1)
        self.players = np.frombuffer(loop.players, "<i8")
        self.done = np.frombuffer(loop.done, np.bool_)
        self.truncated = np.frombuffer(loop.truncated, np.bool_)
        self.returns = np.frombuffer(loop.returns, np.float32).reshape(size, seats)
        finals = np.frombuffer(loop.final_observations, np.int16)
        self.final_observations = finals.reshape(size, seats, -1)
