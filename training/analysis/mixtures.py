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


def mixture(gains: Floats, sides: int, rng: np.random.Generator | None = None) -> Floats:
    """A weight for each strategy, from the mean gain of each against each.

    Those with the same results share their weight evenly, or with `rng` one of them has it all.
    """
    if sides > 2:  # what one side gains, the others lose between them
        return alpha_rank(gains * sides / (sides - 1))
    weights = nash(gains)[0] if sides == 2 else np.eye(len(gains))[gains.sum(axis=1).argmax()]
    twins = np.abs(gains[:, None] - gains).max(axis=-1) < 1e-9
    claims = twins * (rng.random(len(gains)) if rng else 1)
    takers = claims == claims.max(axis=1, keepdims=True)
    shared: Floats = weights @ (takers / takers.sum(axis=1, keepdims=True))
    return shared


def weights_of(gains: Floats, sides: int) -> list[Estimate]:
    """The mixture from each deal's gains, with the range of 95% of its bootstrap resamples."""
    rng, deals = np.random.default_rng(0), gains.shape[-1]
    counts = (rng.multinomial(deals, np.full(deals, 1 / deals)) for _ in range(_RESAMPLES))
    resampled = [mixture(gains @ each / deals, sides, rng) for each in counts]
    lows, highs = np.quantile(resampled, [0.025, 0.975], axis=0)
    return [
        Estimate(float(weight), float(min(low, weight)), float(max(high, weight)))
        for weight, low, high in zip(mixture(gains.mean(axis=-1), sides), lows, highs, strict=True)
    ]
