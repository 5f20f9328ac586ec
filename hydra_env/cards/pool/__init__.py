"""The bundled cards, by name."""

from hydra_env.cards.model import Card
from hydra_env.cards.pool import (
    artifacts,
    battle_the_horde,
    black,
    blue,
    defeat_a_god,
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

POOL: dict[str, Card] = {
    card.name: with_rarity(card)
    for file in (
        *(white, blue, black, red, green, multicolour),
        *(legends, tribes, artifacts, lands, table_cards),
    )
    for card in file.CARDS
}
"""The cards that any deck may have."""
CHALLENGE_CARDS: dict[str, Card] = {
    card.name: card
    for deck in (face_the_hydra, battle_the_horde, defeat_a_god)
    for card in deck.CARDS
}
"""The printed cards of the challenge decks."""
HEROES: dict[str, Card] = {card.name: card for card in heroes.CARDS}
VANGUARDS: dict[str, Card] = {card.name: card for card in vanguards.CARDS}
"""Heroes and Vanguards are chosen by options, and no deck has them."""
EVERY_CARD: dict[str, Card] = POOL | CHALLENGE_CARDS | HEROES | VANGUARDS
