"""Options in, game out: the one place that puts variants together."""

from hydra_env.games.assembly import new_game
from hydra_env.games.building import BuiltDeck, LeftOut, build_deck
from hydra_env.games.catalogue import describe_preset, presets, resolve_options
from hydra_env.games.checking import DeckReport, check_deck
from hydra_env.games.positions import position
from hydra_env.games.squads import season_cards
from hydra_env.games.substituting import Swap, SwappedDeck, substitute_cards

__all__ = [
    "BuiltDeck",
    "DeckReport",
    "LeftOut",
    "Swap",
    "SwappedDeck",
    "build_deck",
    "check_deck",
    "describe_preset",
    "new_game",
    "position",
    "presets",
    "resolve_options",
    "season_cards",
    "substitute_cards",
]
