"""The mixed strategy that a payoff table recommends, with bootstrap intervals."""

from typing import Final

import numpy as np

from training.analysis.results import Estimate
from training.analysis.statistics.solvers import alpha_rank, nash
from training.matches.statistics import Floats

METHODS: Final = {1: "ranking", 2: "nash", 3: "alpha-rank"}
"""How `mixture` weighs the strategies with one side, with two, and with three or more."""

_RESAMPLES: Final = 200


def mixture(gains: Floats, sides: int) -> Floats:
    """A weight for each strategy, from the mean gain of each against each.

    Strategies with identical results share their weight evenly.
    """
    if sides > 2:  # what one side gains, the others lose between them
        return alpha_rank(gains * sides / (sides - 1))
    weights = nash(gains)[0] if sides == 2 else np.eye(len(gains))[gains.sum(axis=1).argmax()]
    identical = np.abs(gains[:, None] - gains).max(axis=-1) < 1e-9
    shared: Floats = weights @ (identical / identical.sum(axis=1, keepdims=True))
    return shared


def mixture_intervals(gains: Floats, sides: int) -> list[Estimate]:
    """Each weight of the mixture, with the range that holds 95% of its bootstrap resamples."""
    rng = np.random.default_rng(0)
    resampled = [mixture(_resampled(gains, sides, rng), sides) for _ in range(_RESAMPLES)]
    lows, highs = np.quantile(resampled, [0.025, 0.975], axis=0)
    return [
        Estimate(float(weight), float(min(low, weight)), float(max(high, weight)))
        for weight, low, high in zip(mixture(gains.mean(axis=-1), sides), lows, highs, strict=True)
    ]


def _resampled(gains: Floats, sides: int, rng: np.random.Generator) -> Floats:
    """Resampled mean gains. An extra won and lost deal keep a few equal ones from seeming sure."""
    size, deals = len(gains), gains.shape[-1] + 2
    won = np.triu(rng.choice([-1, 1], (size, size)), 1) / max(sides, 2)
    counts = rng.multinomial(deals, np.full(deals, 1 / deals))
    means: Floats = (gains @ counts[2:] + (won - won.T) * (counts[0] - counts[1])) / deals
    return means
