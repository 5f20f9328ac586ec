"""Strategies: what each side brings to a game, and the plans that restrict its pilot."""
