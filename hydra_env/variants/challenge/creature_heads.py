# Not compiled
"""Ordinary creatures that count as Heads, and how a challenge deck should be built."""

from dataclasses import replace
from functools import cache

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.cards.pool.face_the_hydra import heros_reward
from hydra_env.cards.text import text_of
from hydra_env.variants.challenge.heads import is_head, is_standard_head

ELITE_FROM = 4  # the mana value from which a rare is elite
GREAT_FROM = 6  # and has the greater reward
HEAD_SHARE = (0.25, 0.45)  # around 35% of the deck


@cache
def as_head(card: Card) -> Card:
    """The creature with the type Head, and a Hero's Reward by its rarity and mana value."""
    if is_head(card) or not card.types & terms.CREATURE:
        return card
    size = card.cost.value if card.rarity >= terms.RARE else 0
    is_elite = size >= ELITE_FROM
    reward = heros_reward(4 if size >= GREAT_FROM else 2, card=is_elite)
    text = card.text
    return replace(
        card,
        types=card.types | terms.ELITE * is_elite,
        subtypes=(*card.subtypes, terms.HEAD),
        text=text_of((*text.activated, *text.triggered, *text.tap_mana, reward), text.statics),
    )


def departures(cards: list[Card]) -> list[str]:
    """One sentence for each recommendation that a challenge deck goes against."""
    heads = sum(map(is_head, cards))
    standard = sum(map(is_standard_head, cards))
    creatures = sum(bool(card.types & terms.CREATURE) for card in cards)
    found = []
    if not HEAD_SHARE[0] <= heads / len(cards) <= HEAD_SHARE[1]:
        found.append(f"about 35% of it should be Heads, and {heads} of its {len(cards)} cards are")
    if 2 * standard < creatures:
        found.append(
            f"half of its creatures or more should be standard Heads, and {standard} of"
            f" {creatures} are"
        )
    return found
