"""Formats with rules of play of their own. `games/construction.py` has those for decks."""
