"""The class of every bundled plan, and the simplest filters."""

from collections.abc import Callable, Container, Iterable
from random import Random
from typing import Any, TypeAlias

from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame
from training.analysis.strategies.definitions import Plan

ActionFilter: TypeAlias = Callable[[Any, list[int]], Iterable[int]]
"""From an engine's state and some actions to those that fit. It looks at no hidden card."""


class BundledPlan(Plan):
    """Filters the answers to some questions. The search gives a strategy one on each `topic`."""

    name = description = ""  # in place of `Plan`'s properties

    def __init__(
        self, topic: str, name: str, description: str, questions: Container[int], keep: ActionFilter
    ) -> None:
        self.topic, self.name, self.description = topic, name, description
        self.questions, self.filter = questions, keep

    def allowed(self, game: Game, actions: list[int], rng: Random) -> Iterable[int]:
        """The actions that pass the filter, or all of them at any other question."""
        assert isinstance(game, MagicGame | SquadGame)
        state = game.state
        return self.filter(state, actions) if state.question in self.questions else actions


def only(wanted: Container[int]) -> ActionFilter:
    """The filter that takes one of these actions whenever it can."""
    return lambda _, actions: [each for each in actions if each in wanted]


def never(unwanted: Container[int]) -> ActionFilter:
    """The filter that takes none of these actions."""
    return lambda _, actions: [each for each in actions if each not in unwanted]
