"""Games between agents, and the arena, which scores and rates agents on paired deals.

`tournament` splits the deals into `shards`, `parallel` hands those to workers, `game_loop` plays
them, and `scoring` sums them up.
"""

from training.matches.results import ArenaResult, Standing
from training.matches.tournament import arena

__all__ = ["ArenaResult", "Standing", "arena"]
