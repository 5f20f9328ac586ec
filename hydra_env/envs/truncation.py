"""Whether an episode ends by termination or by truncation, for one seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hydra_env.core.game import Game
from hydra_env.core.layout import Layout, SeatStatus


def is_out(layout: Layout, observations: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether the observer is out of the game, for an observation or an array of them."""
    status = layout.named(observations)["seats"]["status"][..., 0]
    return np.asarray(status & SeatStatus.IN_GAME == 0)


def is_truncated(game: Game, seat: int) -> bool:
    """Whether a limit ended the game while this seat played on. One that was out is terminated."""
    return game.truncated and not is_out(game.layout, game.observe(seat))
