"""Decks: the bundled lists, users' lists as their programs save them, and `{card: count}`.

`sources` finds a file and tells its format by its content. Each module of `formats` has a `read`
that fills a `Decklist` with names and counts, and `deck` turns those into cards.
"""

from hydra_env.cards.decks.deck import (
    Deck,
    deck_of,
    deck_with_warnings,
    load_deck,
    problem_with,
    read_magic_decklist,
    why_not_playable,
)
from hydra_env.cards.decks.decklist import (
    COLLECTION,
    MOST_BYTES,
    MOST_CARDS,
    DeckEntry,
    Decklist,
    copies_of,
)
from hydra_env.cards.decks.headings import pile_number
from hydra_env.cards.decks.sources import (
    Source,
    bundled_decks,
    challenge_decks,
    is_bundled,
    is_squad_deck,
    path_of,
    read_decklist,
)
from hydra_env.cards.decks.writing import deck_text

__all__ = [
    "COLLECTION",
    "MOST_BYTES",
    "MOST_CARDS",
    "Deck",
    "DeckEntry",
    "Decklist",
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
    "read_decklist",
    "read_magic_decklist",
    "why_not_playable",
]
