"""Decks: the bundled lists, users' lists as their programs save them, and `{card: count}`.

`sources` finds a file and tells its format by its content. Each module of `formats` has a `read`
that fills a `Decklist` with names and counts, and `deck` turns those into cards.
"""

from hydra_env.cards.decks.deck import Deck, load_deck
from hydra_env.cards.decks.sources import bundled_decks, challenge_decks
from hydra_env.cards.decks.writing import deck_text

__all__ = ["Deck", "bundled_decks", "challenge_decks", "deck_text", "load_deck"]
