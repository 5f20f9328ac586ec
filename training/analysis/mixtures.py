"""Which strategies a table of payoffs says to play, and how sure that is."""

from typing import Final

import numpy as np

from training.analysis.matchups import Floats
from training.analysis.results import Estimate
from training.analysis.solvers import alpha_rank, nash

_RESAMPLES: Final = 200


def method_for(sides: int) -> str:
    """The name of the method that `mixture` uses."""
    return {1: "ranking", 2: "nash"}.get(sides, "alpha-rank")


def mixture(gains: Floats, sides: int) -> Floats:
    """A weight for each strategy, from the mean gain of each against each."""
    if sides == 1:
        best = gains.mean(axis=1) >= gains.mean(axis=1).max() - 1e-12
        weights: Floats = best / best.sum()
        return weights
    # What one side gains, the others lose between them.
    return nash(gains)[0] if sides == 2 else alpha_rank(gains * sides / (sides - 1))


def weights_of(gains: Floats, sides: int) -> list[Estimate]:
    """The mixture from each deal's gains, with the range of 95% of its bootstrap resamples."""
    rng, deals = np.random.default_rng(0), gains.shape[-1]
    counts = (rng.multinomial(deals, np.full(deals, 1 / deals)) for _ in range(_RESAMPLES))
    resampled = [mixture(gains @ each / deals, sides) for each in counts]
    lows, highs = np.quantile(resampled, [0.025, 0.975], axis=0)
    return [
        Estimate(float(weight), float(min(low, weight)), float(max(high, weight)))
        for weight, low, high in zip(mixture(gains.mean(axis=-1), sides), lows, highs, strict=True)
    ]
