"""The options of a game, each with its default and its meaning."""

from hydra_env.games.options.challenge import (
    ChallengeOptions,
    FaceTheHydraOptions,
    GodOptions,
    HordeOptions,
)
from hydra_env.games.options.common import MagicOptions, Options, TableOptions
from hydra_env.games.options.hydra import PROMISCUOUS, STARTS, HydraOptions
from hydra_env.games.options.seven_cards import (
    DuelOptions,
    EdhOptions,
    MentalOptions,
    OwnDeckOptions,
    SevenCardOptions,
)
from hydra_env.games.options.squads import MOST_SQUAD_CARDS, SquadOptions
from hydra_env.games.options.values import Whole

__all__ = [
    "GAMES",
    "MOST_SQUAD_CARDS",
    "PROMISCUOUS",
    "STARTS",
    "ChallengeOptions",
    "DuelOptions",
    "EdhOptions",
    "FaceTheHydraOptions",
    "GodOptions",
    "HordeOptions",
    "HydraOptions",
    "MagicOptions",
    "MentalOptions",
    "Options",
    "OwnDeckOptions",
    "SevenCardOptions",
    "SquadOptions",
    "TableOptions",
    "Whole",
]

GAMES: dict[str, type[Options]] = {
    "hydra": HydraOptions,
    "duel": DuelOptions,
    "challenge": FaceTheHydraOptions,
    "horde": HordeOptions,
    "god": GodOptions,
    "edh": EdhOptions,
    "mental": MentalOptions,
    "squads": SquadOptions,
}
