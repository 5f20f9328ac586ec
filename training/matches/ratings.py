"""Bradley–Terry ratings on the Elo scale, with likelihood-ratio intervals.

All of it works on tables of wins, in which `wins[a, b]` is how often `a` beat `b`.
"""

import math

import numpy as np
from numpy.typing import NDArray

Wins = NDArray[np.float64]

_ELO_PER_LOG_ODDS = 400 / math.log(10)
_NEWTON_STEPS = 200
_SETTLED = 1e-6
_LEAST_CURVATURE = 1e-6  # or far from the fit there would be none, to rounding
_PRIOR_DEALS = 2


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


def ratings(wins: Wins) -> NDArray[np.float64]:
    """The most likely ratings, which average 0."""
    strength = np.zeros(len(wins))
    for _ in range(_NEWTON_STEPS):
        step = np.linalg.solve(_curvature(wins, strength), _slope(wins, strength))
        strength += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < _SETTLED:
            break
    return _ELO_PER_LOG_ODDS * (strength - float(strength.mean()))


def intervals(
    samples: Wins, draws: Wins, elo: NDArray[np.float64], contrasts: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The bounds of the 95% interval of each row of `contrasts @ elo`. No row may be all 0.

    `samples` has a table of wins for each deal, and `elo` is the fit to their sum and `draws`. This
    is the likelihood-ratio interval, with Rao and Scott's correction: a deal's games are not
    independent, so the likelihood may fall further or less far by how much the deals vary.
    """
    from scipy.special import stdtrit

    strength, wins, deals = elo / _ELO_PER_LOG_ODDS, samples.sum(axis=0) + draws, len(samples)
    leverage = np.linalg.solve(_curvature(wins, strength), contrasts.T)
    if_independent = (contrasts.T * leverage).sum(axis=0)
    pulls = _slope(samples, strength) @ leverage  # how far each deal moves each contrast
    observed = deals * pulls.var(axis=0)
    # The extra draws count as doubt, or an unbeaten agent's deals would not vary at all.
    surprise = draws * np.square(1 - _chances(strength))
    observed += np.einsum("ab,abc->c", surprise, np.square(leverage[:, None] - leverage[None]))
    # A few deals can look alike by luck. So their variance is pooled with that of some deals of
    # independent games, and is taken as an estimate, by Student's t.
    freedom = deals - 1 + _PRIOR_DEALS
    design_effect = (deals * observed / if_independent + _PRIOR_DEALS) / freedom
    fall = design_effect * stdtrit(freedom, 0.975) ** 2 / 2
    floor = _log_likelihood(wins, strength) - fall
    low, high = (_furthest(wins, strength, way * contrasts, floor) * way for way in (-1, 1))
    return _ELO_PER_LOG_ODDS * low, _ELO_PER_LOG_ODDS * high


def _furthest(
    wins: Wins, best: NDArray[np.float64], ways: NDArray[np.float64], floor: NDArray[np.float64]
) -> NDArray[np.float64]:
    """For each way, the most `way @ strength` with a log-likelihood of at least its `floor`.

    As in Venzon and Moolgavkar's method, each step solves that for a quadratic likelihood.
    """
    strength = np.tile(best, (len(ways), 1))
    for _ in range(_NEWTON_STEPS):
        slope = _slope(wins, strength)
        steps = np.linalg.solve(_curvature(wins, strength), np.stack([slope, ways], axis=-1))
        uphill, outwards = steps[..., 0], steps[..., 1]
        room = 2 * (_log_likelihood(wins, strength) - floor) + (slope * uphill).sum(axis=1)
        step = (
            uphill + outwards * np.sqrt(room.clip(min=0) / (ways * outwards).sum(axis=1))[:, None]
        )
        longest = np.abs(step).max(axis=1, keepdims=True)
        strength += step / (1 + longest)  # long ones overshoot
        if (longest < _SETTLED).all():
            break
    furthest: NDArray[np.float64] = (ways * strength).sum(axis=1)
    return furthest


# These take a stack of tables or a stack of strengths, which are ratings in log-odds.


def _chances(strength: NDArray[np.float64]) -> NDArray[np.float64]:
    odds: NDArray[np.float64] = np.exp(strength[..., None, :] - strength[..., :, None])
    return 1 / (1 + odds)


def _log_likelihood(wins: Wins, strength: NDArray[np.float64]) -> NDArray[np.float64]:
    total: NDArray[np.float64] = (wins * np.log(_chances(strength))).sum(axis=(-2, -1))
    return total


def _slope(wins: Wins, strength: NDArray[np.float64]) -> NDArray[np.float64]:
    upsets = wins * _chances(-strength)
    slope: NDArray[np.float64] = upsets.sum(axis=-1) - upsets.sum(axis=-2)
    return slope


def _curvature(wins: Wins, strength: NDArray[np.float64]) -> NDArray[np.float64]:
    bonds = (wins + wins.T) * _chances(strength) * _chances(-strength)
    # Only differences matter, so the 1 holds the ratings' sum where it is.
    diagonal = np.eye(len(wins)) * (bonds.sum(axis=-1, keepdims=True) + _LEAST_CURVATURE)
    curvature: NDArray[np.float64] = diagonal - bonds + 1
    return curvature
