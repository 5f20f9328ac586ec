"""Bradley–Terry ratings on the Elo scale, with likelihood-ratio intervals.

All of it works on tables of wins, in which `wins[a, b]` is how often `a` beat `b`.
"""

import math

import numpy as np
from numpy.typing import NDArray

from training.matches.statistics import Floats

Wins = Floats

_ELO_PER_LOG_ODDS = 400 / math.log(10)
_NEWTON_STEPS = 200
_TOLERANCE = 1e-6
_RIDGE = 1e-6  # or the information would round to a singular matrix far from the fit
_PRIOR_DEALS = 2


def pairwise_wins(won: Floats, seats: Floats) -> Wins:
    """The wins in games with a row each, from each agent's share of the game and its seats.

    A seat that wins beats each seat of the other agents, so holding more seats gains nothing.
    """
    rivals = (seats.sum(axis=1, keepdims=True) - seats).clip(min=1)
    wins = won.T @ seats
    np.fill_diagonal(wins, 0)
    return wins / np.float64(rivals[seats > 0].mean()) if wins.any() else wins


def extra_draws(meetings: NDArray[np.bool_]) -> Wins:
    """A prior of one draw for each agent, spread over the agents that it can meet."""
    draws: Wins = meetings / (2 * np.maximum(meetings.sum(axis=1), 1).min())
    return draws


def ratings(wins: Wins) -> Floats:
    """The maximum-likelihood ratings, by Newton's method. They average 0."""
    strength = np.zeros(len(wins))
    for _ in range(_NEWTON_STEPS):
        step = np.linalg.solve(_information(wins, strength), _gradient(wins, strength))
        strength += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < _TOLERANCE:
            break
    return _ELO_PER_LOG_ODDS * (strength - float(strength.mean()))


def intervals(samples: Wins, draws: Wins, elo: Floats, contrasts: Floats) -> tuple[Floats, Floats]:
    """The bounds of the 95% interval of each row of `contrasts @ elo`. No row may be all 0.

    `samples` has a table of wins for each deal, and `elo` is the fit to their sum and `draws`. This
    is the likelihood-ratio interval, with Rao and Scott's correction: a deal's games are not
    independent, so the drop in likelihood is scaled by the design effect of the deals.
    """
    from scipy.special import stdtrit

    strength, wins, deals = elo / _ELO_PER_LOG_ODDS, samples.sum(axis=0) + draws, len(samples)
    leverage = np.linalg.solve(_information(wins, strength), contrasts.T)
    if_independent = (contrasts.T * leverage).sum(axis=0)
    influences = _gradient(samples, strength) @ leverage  # how far each deal moves each contrast
    observed = deals * influences.var(axis=0)
    # The extra draws add variance, since an unbeaten agent's deals do not vary at all.
    surprise = draws * np.square(1 - _win_chances(strength))
    observed += np.einsum("ab,abc->c", surprise, np.square(leverage[:, None] - leverage[None]))
    # A few deals can look alike by luck. So their variance is pooled with that of some deals of
    # independent games, and is taken as an estimate, by Student's t.
    degrees = deals - 1 + _PRIOR_DEALS
    design_effect = (deals * observed / if_independent + _PRIOR_DEALS) / degrees
    fall = design_effect * stdtrit(degrees, 0.975) ** 2 / 2
    floor = _log_likelihood(wins, strength) - fall
    low = -_profile_bounds(wins, strength, -contrasts, floor)
    high = _profile_bounds(wins, strength, contrasts, floor)
    return _ELO_PER_LOG_ODDS * low, _ELO_PER_LOG_ODDS * high


def _profile_bounds(wins: Wins, best: Floats, directions: Floats, floor: Floats) -> Floats:
    """For each direction, the most `direction @ strength` whose log-likelihood reaches `floor`.

    As in Venzon and Moolgavkar's method, each step solves that for a quadratic likelihood.
    """
    strength = np.tile(best, (len(directions), 1))
    for _ in range(_NEWTON_STEPS):
        gradient, information = _gradient(wins, strength), _information(wins, strength)
        steps = np.linalg.solve(information, np.stack([gradient, directions], axis=-1))
        uphill, outwards = steps[..., 0], steps[..., 1]
        room = 2 * (_log_likelihood(wins, strength) - floor) + (gradient * uphill).sum(axis=1)
        reach = np.sqrt(room.clip(min=0) / (directions * outwards).sum(axis=1))
        step = uphill + outwards * reach[:, None]
        longest = np.abs(step).max(axis=1, keepdims=True)
        strength += step / (1 + longest)  # damped, since long steps overshoot
        if (longest < _TOLERANCE).all():
            break
    furthest: Floats = (directions * strength).sum(axis=1)
    return furthest


# A strength is a rating in log-odds. These functions take a stack of tables or of strengths.


def _win_chances(strength: Floats) -> Floats:
    odds: Floats = np.exp(strength[..., None, :] - strength[..., :, None])
    return 1 / (1 + odds)


def _log_likelihood(wins: Wins, strength: Floats) -> Floats:
    total: Floats = (wins * np.log(_win_chances(strength))).sum(axis=(-2, -1))
    return total


def _gradient(wins: Wins, strength: Floats) -> Floats:
    upsets = wins * _win_chances(-strength)
    gradient: Floats = upsets.sum(axis=-1) - upsets.sum(axis=-2)
    return gradient


def _information(wins: Wins, strength: Floats) -> Floats:
    weights = (wins + wins.T) * _win_chances(strength) * _win_chances(-strength)
    # Only differences matter, so adding 1 keeps the sum of the ratings fixed.
    diagonal = np.eye(len(wins)) * (weights.sum(axis=-1, keepdims=True) + _RIDGE)
    curvature: Floats = diagonal - weights + 1
    return curvature
