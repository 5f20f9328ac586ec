"""An agent made from a function of arrays."""

import operator
from collections.abc import Callable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.agent import Agent
from hydra_env.core.errors import ConfigError, IllegalMove
from hydra_env.core.game import Game

Policy = Callable[[NDArray[np.int16], NDArray[np.int8]], SupportsIndex]


class PolicyAgent(Agent):
    """Plays the action that a function chooses from an observation and an action mask."""

    def __init__(self, choose: Policy) -> None:
        self._choose = choose

    def act(self, game: Game) -> int:
        """The function's choice, given the deciding seat's arrays."""
        action = self._choose(game.observe(game.player), game.action_mask())
        try:
            return operator.index(action)
        except TypeError:
            kind = type(action).__name__
            raise IllegalMove(f"a policy must return one whole number, not a {kind}") from None

    def __str__(self) -> str:
        return getattr(self._choose, "__name__", type(self._choose).__name__)


def from_policy(choose: Policy) -> Agent:
    """The agent that plays `choose(observation, mask)`, given the deciding seat's arrays."""
    if not callable(choose):
        raise ConfigError(f"a policy must be a function of (observation, mask), not {choose!r:.80}")
    return PolicyAgent(choose)
