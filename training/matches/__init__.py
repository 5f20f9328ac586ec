"""The arena: agents play each other on paired deals, and get scores with intervals and ratings."""

from training.matches.contest import arena
from training.matches.results import ArenaResult, Standing

__all__ = ["ArenaResult", "Standing", "arena"]
