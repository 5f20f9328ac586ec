"""Options in, game out: the one place that puts variants together."""

from hydra_env.games.assembly import new_game
from hydra_env.games.decks.building import build_deck
from hydra_env.games.decks.checking import check_deck
from hydra_env.games.decks.substituting import substitute_cards
from hydra_env.games.families.squads import season_cards
from hydra_env.games.positions.magic import position
from hydra_env.games.preset_files import presets, resolve_options

__all__ = [
    "build_deck",
    "check_deck",
    "new_game",
    "position",
    "presets",
    "resolve_options",
    "season_cards",
    "substitute_cards",
]
