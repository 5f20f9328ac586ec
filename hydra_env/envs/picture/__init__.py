"""A picture of the table, drawn from a seat's view and nothing else."""

from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.arguments import instance
from hydra_env.core.game import Game
from hydra_env.envs.picture.table import HEIGHT, WIDTH, draw_table

__all__ = ["HEIGHT", "WIDTH", "picture"]


def picture(game: Game, seat: SupportsIndex | None = None) -> NDArray[np.uint8]:
    """What a seat may know, as a fresh `HEIGHT` × `WIDTH` × 3 array. `None` hides nothing."""
    view = instance("game", game, Game).view(seat)  # type: ignore[type-abstract]
    return np.array(draw_table(view, None if seat is None else int(seat)))
