"""A network as the guide of a search."""

import os

import numpy as np
from numpy.typing import NDArray

from agents.network.agent import NetworkAgent
from agents.network.families import FamilyNetworks
from hydra_env.core.game import Game


class NetworkGuide(NetworkAgent):
    """Gives the policy at temperature 1, as in training, and the values of many games at once."""

    def __init__(self, run: str | os.PathLike[str] | FamilyNetworks) -> None:
        """`run` is a folder of networks, or those that were read from one."""
        networks = run if isinstance(run, FamilyNetworks) else FamilyNetworks(run)
        super().__init__(networks, 0, temperature=1.0)

    def values(self, games: list[Game]) -> NDArray[np.float32]:
        """The return that the deciding seat of each game expects."""
        return self._evaluator_for(games[0])(games).values.clip(-1, 1)
