"""The bundled cards, and finding one by the name that a person types."""

from hydra_env.cards.model import Card
from hydra_env.cards.pool import (
    artifacts,
    black,
    blue,
    face_the_hydra,
    green,
    heroes,
    lands,
    legends,
    multicolour,
    red,
    table_cards,
    tribes,
    vanguards,
    white,
)
from hydra_env.cards.pool.rarities import with_rarity
from hydra_env.core.errors import DeckError, unknown
from hydra_env.core.names import name_key

__all__ = [
    "CHALLENGE_CARDS",
    "EVERY_CARD",
    "HEROES",
    "POOL",
    "VANGUARDS",
    "find",
    "is_known",
]

POOL: dict[str, Card] = {
    card.name: with_rarity(card)
    for file in (
        *(white, blue, black, red, green, multicolour),
        *(legends, tribes, artifacts, lands, table_cards),
    )
    for card in file.CARDS
}
"""The cards that any deck may have."""
CHALLENGE_CARDS: dict[str, Card] = {card.name: card for card in face_the_hydra.CARDS}
"""Those that only a challenge deck may have."""
HEROES: dict[str, Card] = {card.name: card for card in heroes.CARDS}
VANGUARDS: dict[str, Card] = {card.name: card for card in vanguards.CARDS}
"""Those that no deck has."""
EVERY_CARD: dict[str, Card] = POOL | CHALLENGE_CARDS | HEROES | VANGUARDS

_BY_KEY = {name_key(name): card for name, card in EVERY_CARD.items()}


def is_known(name: str) -> bool:
    """Whether `find` finds it."""
    return isinstance(name, str) and name_key(name) in _BY_KEY


def find(name: str) -> Card:
    """The card of this name, however it is typed. A `DeckError` gives the nearest otherwise."""
    card = (EVERY_CARD.get(name) or _BY_KEY.get(name_key(name))) if isinstance(name, str) else None
    if card is None:
        raise DeckError(unknown("card", name, EVERY_CARD))
    return card
