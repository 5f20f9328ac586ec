"""Building a deck, checking it against a game, and substituting its unplayable cards."""
