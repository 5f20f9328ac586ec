"""A network as the guide of a search."""

import os

import numpy as np
from numpy.typing import NDArray

from agents.network.agent import NetworkAgent
from agents.network.families import Families
from agents.network.trained import shipped
from hydra_env.core.game import Game


class NetworkGuide(NetworkAgent):
    """Gives the policy as it was trained, unsharpened, and the values of many games at once."""

    def __init__(self, path: str | os.PathLike[str] | None) -> None:
        """The network is that in a run's folder, or with `None` the shipped one for each game."""
        super().__init__(shipped() if path is None else Families(path), 0, temperature=1.0)

    def values(self, games: list[Game]) -> NDArray[np.float32]:
        """The return that the deciding seat of each game expects."""
        return self._judge(games, previews=False)[2].clip(-1, 1)
