"""Formats with rules of play of their own. `games/decks/deck_rules.py` has those for decks."""
