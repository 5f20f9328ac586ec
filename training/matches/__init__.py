"""The arena: agents play each other on paired deals, and get scores with intervals and ratings."""

from training.matches.results import ArenaResult, Standing
from training.matches.tournament import arena

__all__ = ["ArenaResult", "Standing", "arena"]
