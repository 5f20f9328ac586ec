"""Who sits where. One agent plays all the seats of a side."""

from collections.abc import Sequence

from hydra_env.core.rng import Rng

_ROUND_STREAMS = 3 << 29  # between those of the deals and of the shards


def seatings(entrants: int, sides: Sequence[int], seed: int, deal: int) -> list[list[int]]:
    """The entrant in each seat of a deal's games, such that each takes each seat once.

    In every round of `entrants` - 1 deals, each plays the first side once with each other entrant
    on the second. Further sides are drawn at random.
    """
    round_number, step = divmod(deal, max(entrants - 1, 1))
    rng = Rng(seed, _ROUND_STREAMS + round_number)
    order = sorted(range(entrants), key=lambda _: rng.word())
    step_rng = Rng(rng.seed(), step)
    rest = [gap for gap in range(1, entrants) if gap != step + 1]
    gaps = [0, step + 1, *sorted(rest, key=lambda _: step_rng.word())]
    return [
        [order[(shift + gaps[side % entrants]) % entrants] for side in sides]
        for shift in range(entrants)
    ]
