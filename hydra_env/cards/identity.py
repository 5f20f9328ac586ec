"""The colours by which EDH and Commander limit a deck."""

import dataclasses
from functools import lru_cache

from hydra_env.cards import terms
from hydra_env.cards.mana import Mana, kinds_held
from hydra_env.cards.model import Ability, Card, Yield
from hydra_env.cards.pool import EVERY_CARD


@lru_cache(maxsize=1 << 10)
def colour_identity(card: Card) -> int:
    """A card's colour identity (903.4), with the colours of its basic land types (903.5d)."""
    colours = int(card.cost.colours | card.identity | card.colours)
    for at, land in enumerate(terms.BASIC_LAND_TYPES):
        colours |= (land in card.subtypes) << at
    # The notation of a bundled card does not state its identity.
    return colours | mana_symbols(card) if EVERY_CARD.get(card.name) == card else colours


def mana_symbols(part: object) -> int:
    """The colours of all the mana symbols on a card. A basic land type has its symbol."""
    if isinstance(part, Mana):
        return int(part.colours)
    if isinstance(part, Yield):
        return int(kinds_held(part.mana) & terms.ALL_COLOURS)
    if isinstance(part, Ability) and len(part.yields) == len(terms.COLOUR_NAMES):
        return mana_symbols(part.cost)  # "one mana of any colour" is words
    if dataclasses.is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in dataclasses.fields(part))
    colours = 0
    for each in part if isinstance(part, tuple) else ():
        colours |= mana_symbols(each)
    return colours
