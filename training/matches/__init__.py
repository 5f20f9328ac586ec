"""The arena: agents play each other on paired deals, and get scores with intervals and ratings."""

from training.matches.contest import ArenaResult, Standing, arena

__all__ = ["ArenaResult", "Standing", "arena"]
