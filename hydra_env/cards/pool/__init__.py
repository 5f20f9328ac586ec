"""The bundled cards, and finding one by the name that a person types."""

import unicodedata

from hydra_env.cards.model import Card
from hydra_env.cards.pool import (
    artifacts,
    black,
    blue,
    face_the_hydra,
    green,
    heroes,
    lands,
    multicolour,
    red,
    white,
)
from hydra_env.cards.pool.rarities import with_rarity
from hydra_env.core.errors import DeckError, unknown

__all__ = ["CHALLENGE_CARDS", "EVERY_CARD", "HEROES", "POOL", "find"]

POOL: dict[str, Card] = {
    card.name: with_rarity(card)
    for file in (white, blue, black, red, green, multicolour, artifacts, lands)
    for card in file.CARDS
}
"""The cards that any deck may have."""
CHALLENGE_CARDS: dict[str, Card] = {card.name: card for card in face_the_hydra.CARDS}
"""Those that only a challenge deck may have."""
HEROES: dict[str, Card] = {card.name: card for card in heroes.CARDS}
"""Those that no deck has."""
EVERY_CARD: dict[str, Card] = POOL | CHALLENGE_CARDS | HEROES

_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'")
    | dict.fromkeys("\u2010\u2011\u2013", "-")
    | {"\u00e6": "ae", "\u200b": "", "\ufeff": ""}
)


def _key(name: str) -> str:
    """A name without its letter case, accents, typographic marks and spare spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


_BY_KEY = {_key(name): card for name, card in EVERY_CARD.items()}


def find(name: str) -> Card:
    """The card of this name, however it is typed. A `DeckError` gives the nearest otherwise."""
    card = (EVERY_CARD.get(name) or _BY_KEY.get(_key(name))) if isinstance(name, str) else None
    if card is None:
        raise DeckError(unknown("card", name, EVERY_CARD))
    return card
