"""From games' returns to scores and their intervals."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_PRIOR_SPREAD = 0.5  # that of a lost and a won deal, so that equal scores claim no certainty
_ROUNDING = 1e-9  # the returns of a series are means, summed in different orders


def shares(returns: Floats) -> Floats:
    """Each seat's share of each win: the seats with the best return share it, unless all lost.

    In a draw those are the seats still playing, since one that is out has a loser's return.
    """
    best = returns.max(axis=1, keepdims=True)
    winners = (returns >= best - _ROUNDING) & (best >= -_ROUNDING)
    won: Floats = winners / np.maximum(winners.sum(axis=1, keepdims=True), 1)
    return won


def deal_scores(seatings: NDArray[np.int64], returns: Floats, agent: int, agents: int) -> Floats:
    """An agent's score on each deal, from a row for each game: `agents` games a deal."""
    wins, games = deal_totals(seatings, shares(returns), agent, agents)
    return wins / games


def deal_totals(
    seatings: NDArray[np.int64], won: Floats, agent: int, agents: int
) -> tuple[Floats, NDArray[np.int64]]:
    """An agent's wins on each deal, and its games, from each seat's share of each game."""
    games, seats = np.nonzero(seatings == agent)
    deals = len(seatings) // agents
    wins = np.bincount(games // agents, won[games, seats], deals).astype(np.float64)
    played = np.bincount(games[np.diff(games, prepend=-1) > 0] // agents, minlength=deals)
    return wins.round(12), played  # so that six sixths are a whole win


def critical_z(comparisons: int) -> float:
    """The z-score for 95% intervals that hold together over `comparisons`, by Bonferroni's rule."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


def interval(
    deal_scores: Floats,
    games: NDArray[np.int64] | None = None,
    seeds: NDArray[np.int64] | None = None,
    comparisons: int = 1,
) -> tuple[float, float]:
    """The 95% interval of the mean of scores from 0 to 1, weighted by their `games`.

    It is Agresti and Coull's interval for a proportion, from as many independent games as would
    vary as much as these deals do. The scores are independent, except for those with the same
    number in `seeds`, whose likeness widens the interval. All of `comparisons` such intervals hold
    together 95% of the time, by Bonferroni's rule.
    """
    count, z = len(deal_scores), critical_z(comparisons)
    weights = np.ones(count) if games is None else games / games.mean()
    mean = float((weights * deal_scores).mean())
    errors = weights * (deal_scores - mean)
    spread = float(np.square(errors).sum())
    if seeds is not None:
        spread = max(spread, float(np.square(np.bincount(seeds, errors)).sum()))
    trials = count * (count * mean * (1 - mean) + _PRIOR_SPREAD) / (spread + _PRIOR_SPREAD)
    centre = (trials * mean + z**2 / 2) / (trials + z**2)
    margin = z * math.sqrt(centre * (1 - centre) / (trials + z**2))
    return max(0.0, centre - margin), min(1.0, centre + margin)
