"""A game in words: moves, views and text. None of it is on a hot path."""
