"""What the PettingZoo and Gymnasium environments share: spaces, keywords and rendering."""

import sys
import warnings
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hydra_env.core.arguments import one_of
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.core.layout import Layout

Observation = dict[str, NDArray[Any]]

_RENDER_MODES: Final = ["ansi", "human", "rgb_array"]
RENDER_METADATA: Final[dict[str, Any]] = {"render_modes": _RENDER_MODES, "render_fps": 2}
RESET_STREAM: Final = 1 << 21  # a random stream that the game with the same seed does not use


def check_keywords(render_mode: str | None, illegal: str, options: dict[str, Any]) -> None:
    """Refuse a bad `render_mode` or `illegal`, and a seed among a preset's options."""
    if render_mode is not None:
        one_of("render_mode", render_mode, _RENDER_MODES)
    one_of("value of illegal", illegal, ("raise", "forfeit"))
    if "seed" in options:
        raise ConfigError("an environment takes its seed in reset(seed=...)")


def int16_box(size: int) -> spaces.Box:
    """The space of a flat int16 array."""
    limits = np.iinfo(np.int16)
    return spaces.Box(limits.min, limits.max, (size,), np.int16)


def observation_space(layout: Layout) -> spaces.Space[Any]:
    """The space of an observation with its action mask."""
    mask = spaces.Box(0, 1, (layout.num_actions,), np.int8)
    return spaces.Dict(observation=int16_box(layout.size), action_mask=mask)


def render(game: Game, seat: int | None, mode: str | None) -> str | NDArray[np.uint8] | None:
    """A seat's view as text, as printed text or as a picture. A seat of `None` hides nothing."""
    if mode == "rgb_array":
        from hydra_env.envs.picture import picture

        return picture(game, seat)
    if mode == "ansi":
        return game.render(seat)
    if mode == "human":
        sys.stdout.write(game.render(seat) + "\n\n")
    else:
        warnings.warn("render() needs render_mode='ansi', 'human' or 'rgb_array'", stacklevel=3)
    return None
