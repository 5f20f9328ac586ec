"""Options in, game out: the one place that puts variants together."""

from hydra_env.games.assembly import new_game
from hydra_env.games.decks.building import BuiltDeck, LeftOut, build_deck
from hydra_env.games.decks.checking import DeckReport, check_deck
from hydra_env.games.decks.substituting import Swap, SwappedDeck, substitute_cards
from hydra_env.games.families.squads import season_cards
from hydra_env.games.positions.magic import position
from hydra_env.games.preset_files import describe_preset, presets, resolve_options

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
