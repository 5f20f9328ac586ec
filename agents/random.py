"""The uniformly random agent, which every other should beat."""

from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.agent import Agent
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng, to_seed

_STREAM = 1 << 20  # apart from the streams of a game that is given the same seed


class RandomAgent(Agent):
    """Takes each legal action with the same probability."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._rng = Rng(to_seed(seed), _STREAM)

    def act(self, game: Game) -> int:
        """A legal action, at random."""
        if game.is_over:
            raise IllegalMove("no action is legal: the game is over")
        return game._random_action(self._rng)

    def policy(self, game: Game) -> NDArray[np.float32]:
        """An equal share for each legal action."""
        mask = game.action_mask().astype(np.float32)
        return mask / np.float32(max(mask.sum(), 1))
