"""Bradley–Terry ratings on the Elo scale, with bootstrap intervals.

All of it works on tables of wins, in which `wins[a, b]` is how often `a` beat `b`.
"""

import math

import numpy as np
from numpy.typing import NDArray

Wins = NDArray[np.float64]

_ELO_PER_LOG_ODDS = 400 / math.log(10)
_RESAMPLES = 1000
_NEWTON_STEPS = 200
_LEAST_LUCK = 1e-3  # of a resample's extra wins, against their mean: keeps every rating finite


def pairwise_wins(won: NDArray[np.float64], seats: NDArray[np.float64]) -> Wins:
    """The wins in games with a row each, from each agent's share of the game and its seats.

    A seat that wins beats each seat of the other agents, so holding more seats gains nothing.
    """
    rivals = (seats.sum(axis=1, keepdims=True) - seats).clip(min=1)
    wins = won.T @ seats
    np.fill_diagonal(wins, 0)
    return wins / np.float64(rivals[seats > 0].mean()) if wins.any() else wins


def extra_draws(meetings: NDArray[np.bool_]) -> Wins:
    """Wins that give each agent one draw more, spread over those that it can meet."""
    draws: Wins = meetings / (2 * np.maximum(meetings.sum(axis=1), 1).min())
    return draws


def ratings(wins: Wins, start: NDArray[np.float64] | None = None) -> NDArray[np.float64]:
    """The most likely ratings, which average 0, for one table of wins or for a stack of them."""
    agents = wins.shape[-1]
    strength = np.zeros(wins.shape[:-1]) + (0 if start is None else start / _ELO_PER_LOG_ODDS)
    tables, rows = wins.reshape(-1, agents, agents), strength.reshape(-1, agents)
    unsettled = np.arange(len(rows))
    for _ in range(_NEWTON_STEPS):
        step = _newton_step(tables[unsettled], rows[unsettled])
        longest = np.abs(step).max(axis=1)
        rows[unsettled] += step / np.maximum(longest, 1)[:, None]
        unsettled = unsettled[longest > 1e-6]
        if not len(unsettled):
            break
    elo: NDArray[np.float64] = _ELO_PER_LOG_ODDS * (strength - strength.mean(-1, keepdims=True))
    return elo


def _newton_step(wins: Wins, strength: NDArray[np.float64]) -> NDArray[np.float64]:
    odds = np.exp(strength)
    chance = odds[:, :, None] / (odds[:, :, None] + odds[:, None, :])
    upsets = wins * chance.swapaxes(1, 2)
    slope = upsets.sum(axis=2) - upsets.sum(axis=1)
    bonds = upsets * chance
    bonds += bonds.swapaxes(1, 2)
    # Only differences matter, so the 1 holds the ratings' sum where it is.
    curvature = np.eye(wins.shape[-1]) * bonds.sum(axis=2, keepdims=True) - bonds + 1
    step: NDArray[np.float64] = np.linalg.solve(curvature, slope[..., None])[..., 0]
    return step


def resampled_ratings(samples: Wins, draws: Wins, seed: int) -> NDArray[np.float64]:
    """A row of ratings for each resample of a stack of independent tables of wins.

    The extra `draws` get random weights, as in Jeffreys' interval for a proportion. Otherwise an
    unbeaten agent would have the same rating in every resample, and an interval of no width.
    """
    rng = np.random.default_rng(seed)
    count = len(samples)
    picks = rng.multinomial(count, np.full(count, 1 / count), _RESAMPLES).astype(np.float64)
    luck = rng.gamma(draws, size=(_RESAMPLES, *draws.shape)) + _LEAST_LUCK * draws
    return ratings(np.tensordot(picks, samples, 1) + luck, ratings(samples.sum(axis=0) + draws))
