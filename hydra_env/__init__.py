"""Reinforcement learning environments for Magic: The Gathering variants.

Importing this package registers its environments with PettingZoo and Gymnasium. The engine and the
cards are loaded when a name that needs them is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hydra_env._build import choose_engine

COMPILED: bool = choose_engine()
"""False where the engine runs interpreted."""

if TYPE_CHECKING:
    from hydra_env.cards.importing.importer import import_cards
    from hydra_env.core.agent import Agent
    from hydra_env.core.errors import ConfigError, DeckError, DeckWarning, IllegalMove
    from hydra_env.core.game import Game
    from hydra_env.envs.aec import env
    from hydra_env.envs.batch import Batch
    from hydra_env.envs.parallel import parallel_env
    from hydra_env.games import (
        build_deck,
        check_deck,
        new_game,
        position,
        presets,
        season_cards,
        substitute_cards,
    )
    from hydra_env.replays.recorder import Recorder
    from hydra_env.replays.replay import Replay, load_replay
    from hydra_env.variants.house import HouseRule

__all__ = [
    "COMPILED",
    "Agent",
    "Batch",
    "ConfigError",
    "DeckError",
    "DeckWarning",
    "Game",
    "HouseRule",
    "IllegalMove",
    "Recorder",
    "Replay",
    "build_deck",
    "check_deck",
    "env",
    "import_cards",
    "load_replay",
    "new_game",
    "parallel_env",
    "position",
    "presets",
    "season_cards",
    "substitute_cards",
]

_MODULES = {
    "cards.importing.importer": "import_cards",
    "core.agent": "Agent",
    "core.errors": "ConfigError DeckError DeckWarning IllegalMove",
    "core.game": "Game",
    "envs.aec": "env",
    "envs.batch": "Batch",
    "envs.parallel": "parallel_env",
    "games": "build_deck check_deck new_game position presets season_cards substitute_cards",
    "replays.recorder": "Recorder",
    "replays.replay": "Replay load_replay",
    "variants.house": "HouseRule",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}

if not TYPE_CHECKING:  # so that type checkers still report a misspelt name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


import_module("hydra_env.envs.registry").register()
