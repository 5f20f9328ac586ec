"""From games' returns to scores, intervals and ratings."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

_Z = NormalDist().inv_cdf(0.975)
_ELO_PER_LOG_ODDS = 400 / math.log(10)
_NEWTON_STEPS = 200


def shares(returns: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each seat's share of each game's win. With no winner, those that did not lose share it."""
    level = returns == 0
    drawn = level / np.maximum(level.sum(axis=1, keepdims=True), 1)
    return np.where((returns > 0).any(axis=1, keepdims=True), np.maximum(returns, 0), drawn)


def deal_scores(
    seatings: NDArray[np.int64], returns: NDArray[np.float64], agent: int, agents: int
) -> NDArray[np.float64]:
    """An agent's score on each deal, from a row for each game: `agents` games a deal."""
    seats = seatings == agent
    # Seats on one team each win in full, but their agent wins the game once.
    scores = np.minimum((shares(returns) * seats).sum(axis=1), 1).reshape(-1, agents)
    means: NDArray[np.float64] = scores.sum(axis=1) / seats.any(axis=1).reshape(-1, agents).sum(1)
    return means


def team_rating(deal_scores: NDArray[np.float64]) -> float:
    """The Elo rating of a team against a game rated 0, given one draw more to keep it finite."""
    wins = float(deal_scores.sum())
    return _ELO_PER_LOG_ODDS * math.log((wins + 0.5) / (len(deal_scores) - wins + 0.5))


def interval(deal_scores: NDArray[np.float64]) -> tuple[float, float]:
    """The 95% interval of the mean of independent scores from 0 to 1.

    As in Agresti and Coull's interval for a proportion, about two lost and two won deals are
    added first, so that a run of equal scores does not claim certainty.
    """
    added = _Z**2 / 2
    count = len(deal_scores) + 2 * added
    mean = (float(deal_scores.sum()) + added) / count
    variance = (float(np.square(deal_scores).sum()) + added) / count - mean**2
    margin = _Z * math.sqrt(variance / count)
    return max(0.0, mean - margin), min(1.0, mean + margin)


def ratings(
    seatings: NDArray[np.int64], won: NDArray[np.float64], agents: int
) -> NDArray[np.float64]:
    """Elo ratings that average 0, from the agent in each seat of each game and its share.

    They are the most likely ones if a seat wins in proportion to 10 ** (rating / 400). Each agent
    is also given one draw against a rating of 0, which keeps an unbeaten agent's rating finite.
    """
    tables, table_of = np.unique(np.sort(seatings, axis=1), axis=0, return_inverse=True)
    seats_held = np.stack([(tables == agent).sum(axis=1) for agent in range(agents)], axis=1)
    wins_at = np.bincount(table_of.ravel(), won.sum(axis=1))
    wins = np.bincount(seatings.ravel(), won.ravel(), minlength=agents)

    strength = np.zeros(agents)
    for _ in range(_NEWTON_STEPS):
        chance = seats_held * np.exp(strength)
        chance /= chance.sum(axis=1, keepdims=True)
        expected = wins_at @ chance
        prior = 1 / (1 + np.exp(-strength))
        curvature = np.diag(expected + prior * (1 - prior)) - (chance.T * wins_at) @ chance
        step = np.linalg.solve(curvature, wins + 0.5 - expected - prior)
        longest = float(np.abs(step).max())
        strength += step / max(longest, 1)
        if longest < 1e-9:
            break
    return _ELO_PER_LOG_ODDS * (strength - float(strength.mean()))
