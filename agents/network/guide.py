"""A network as the guide of a search."""

import os

import numpy as np
from numpy.typing import NDArray

from agents.network.agent import NetworkAgent
from agents.network.checkpoint import Checkpoint
from hydra_env.core.game import Game


class NetworkGuide(NetworkAgent):
    """Gives the policy as it was trained, unsharpened, and the values of many games at once."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__(Checkpoint.open(path).network(), 0, temperature=1.0)

    def values(self, games: list[Game]) -> NDArray[np.float32]:
        """The return that the deciding seat of each game expects."""
        return self._judge(games)[2].clip(-1, 1)
