"""Options in, game out: the one place that puts variants together."""

from hydra_env.games.assembly import new_game
from hydra_env.games.catalogue import describe_preset, presets, resolve_options
from hydra_env.games.checking import DeckReport, check_deck
from hydra_env.games.positions import position
from hydra_env.games.squads import season_cards

__all__ = [
    "DeckReport",
    "check_deck",
    "describe_preset",
    "new_game",
    "position",
    "presets",
    "resolve_options",
    "season_cards",
]
