"""Trying moves in the real engine, where the simplified board does not model them."""
