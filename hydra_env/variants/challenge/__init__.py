"""The challenge decks: one team of heroes against a deck that plays itself."""
