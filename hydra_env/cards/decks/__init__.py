"""Decks: the bundled lists, users' lists as their programs save them, and `{card: count}`.

`sources` finds a file and tells its format by its content. Each format has a module whose `read`
fills a `Listing` with names and counts, and `deck` turns those into cards.
"""

from hydra_env.cards.decks.deck import (
    Deck,
    deck_of,
    deck_with_warnings,
    load_deck,
    problem_with,
    read_magic_listing,
    why_not_playable,
)
from hydra_env.cards.decks.headings import pile_number
from hydra_env.cards.decks.listing import (
    COLLECTION,
    MOST_BYTES,
    MOST_CARDS,
    Entry,
    Listing,
    copies_of,
)
from hydra_env.cards.decks.sources import (
    Source,
    bundled_decks,
    challenge_decks,
    is_bundled,
    is_squad_deck,
    path_of,
    read_listing,
)
from hydra_env.cards.decks.writing import deck_text

__all__ = [
    "COLLECTION",
    "MOST_BYTES",
    "MOST_CARDS",
    "Deck",
    "Entry",
    "Listing",
    "Source",
    "bundled_decks",
    "challenge_decks",
    "copies_of",
    "deck_of",
    "deck_text",
    "deck_with_warnings",
    "is_bundled",
    "is_squad_deck",
    "load_deck",
    "path_of",
    "pile_number",
    "problem_with",
    "read_listing",
    "read_magic_listing",
    "why_not_playable",
]
