"""The form that every bundled plan takes."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame
from training.analysis.strategies.definitions import Plan

ActionFilter: TypeAlias = Callable[[Any, list[int]], Iterable[int]]
"""From an engine's state and some actions to those that fit. It looks at no hidden card."""


@dataclass(frozen=True)
class BundledPlan(Plan):
    """A rule for some of the questions. A strategy has at most one habit on each `topic`."""

    topic: str
    title: str
    sentence: str
    questions: Container[int]
    rule: ActionFilter

    def allowed(self, game: Game, actions: list[int], rng: Random) -> Iterable[int]:
        """As its rule says."""
        assert isinstance(game, MagicGame | SquadGame)
        return self.rule(game.state, actions) if game.state.question in self.questions else actions

    @property
    def name(self) -> str:
        """Its title."""
        return self.title

    @property
    def description(self) -> str:
        """Its sentence."""
        return self.sentence


def only(wanted: Container[int]) -> ActionFilter:
    """The rule that takes one of these actions whenever it can."""
    return lambda _, actions: [each for each in actions if each in wanted]


def never(unwanted: Container[int]) -> ActionFilter:
    """The rule that takes none of these actions."""
    return lambda _, actions: [each for each in actions if each not in unwanted]
