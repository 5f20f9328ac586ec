"""`Plan` and `Strategy`, with which users describe their own ways to play."""

import inspect
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from hydra_env.core.game import Game

DeckSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]


class Plan(ABC):
    """Narrows the moves among which the pilot chooses. It keeps nothing between decisions."""

    @abstractmethod
    def allowed(self, game: Game, actions: list[int], rng: Random) -> Iterable[int]:
        """Those of `actions` that fit the plan. If none does, the pilot may take any.

        `game` shows only what the deciding seat may know, and `rng` is for its random choices.
        """

    @property
    def name(self) -> str:
        """What a report calls it."""
        return type(self).__name__

    @property
    def description(self) -> str:
        """What a player who follows it does, in a sentence."""
        return inspect.cleandoc(type(self).__doc__ or "").partition("\n")[0]


@dataclass(frozen=True)
class Strategy:
    """A way to play. What it does not name is the preset's first seat's, or left to the pilot."""

    name: str
    plans: Sequence[Plan | str] = ()
    """Each narrows what those before it left. A string names a bundled plan."""
    deck: DeckSource | None = None
    vanguard: str | None = None
    heroes: Sequence[str] | None = None
