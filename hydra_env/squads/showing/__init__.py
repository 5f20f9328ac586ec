"""Moves, views and text, for people and tools."""
