# Not compiled: NumPy does the work.
"""Successive elimination: candidates are sampled together until they fall behind, and are dropped.

A sample holds each candidate's value in one determinization, so the luck of the deal cancels.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeAlias

import numpy as np

from agents.heuristic.evaluation.deadline import CutShort
from agents.search.budgets import SearchBudget
from agents.search.value_model import Floats

Simulate: TypeAlias = Callable[[list[int], int, int], Floats]
"""From some candidates, a first sample's number and a count, to a row of values for each sample."""

_FIRST_SAMPLES: Final = 4
_PRIOR_SPREAD: Final = 0.07  # of the difference between two candidates in one sample
_ERRORS_TO_WIN: Final = 0.7  # the standard errors by which a candidate must beat the first
_ERRORS_TO_DROP: Final = 1.5  # and by which it must trail the best to be dropped
_LEAST_GAIN: Final = 0.015  # a smaller gain is not worth more samples
_REFERENCE_SIZE: Final = 100  # the budget for which the last two are set
_LARGEST_ROUND: Final = 1024  # simulations; it bounds memory, and the wait for Ctrl-C


def successive_elimination(
    simulate: Simulate, candidates: int, budget: SearchBudget, began: float
) -> tuple[int, float]:
    """The best candidate and its mean value. The first is chosen unless another proves better.

    It ends early once no worthwhile gain is left to find. A larger budget gives up later. If
    `simulate` raises `CutShort`, the finished rounds decide, and with none the error is passed on.
    """
    scale = max(budget.size / _REFERENCE_SIZE, 0.25)
    errors_to_drop, least_gain = _ERRORS_TO_DROP * scale**0.2, _LEAST_GAIN * scale**-0.5
    running, values = _first_round(simulate, candidates, budget, began)
    spent = values.size
    while True:
        lead, error = _difference(values, 0)
        lower_bound = lead - _ERRORS_TO_WIN * error
        lower_bound[0] = 0
        best = int(lower_bound.argmax())
        lead, error = _difference(values, best)
        kept = lead + errors_to_drop * error > least_gain
        kept[best] = False
        is_open = kept.any() or candidates == 1
        kept[[0, best]] = True
        room = min(budget.left(spent, began), _LARGEST_ROUND) // int(kept.sum())
        samples = min(max(len(values) // 2, 2), room)
        choice = int(running[best]), float(values[:, best].mean())
        if samples < 1 or not is_open:
            return choice
        running = running[kept]
        try:
            more = simulate(running.tolist(), len(values), samples)
        except CutShort:
            return choice
        values = np.concatenate([values[:, kept], more])
        spent += more.size


def _first_round(
    simulate: Simulate, candidates: int, budget: SearchBudget, began: float
) -> tuple[np.typing.NDArray[np.intp], Floats]:
    """The candidates that the budget has room for, and their first values."""
    if budget.simulations:
        samples = max(1, min(_FIRST_SAMPLES, budget.simulations // (2 * candidates)))
        return np.arange(candidates), simulate(list(range(candidates)), 0, samples)
    values = simulate([0], 0, 1)
    with suppress(CutShort):
        while (tried := values.size) < candidates and (room := budget.left(tried, began)) > 0:
            more = simulate(list(range(tried, min(tried + room, candidates))), 0, 1)
            values = np.concatenate([values, more], axis=1)
        samples = min(_FIRST_SAMPLES - 1, budget.left(tried, began) // tried)
        if samples > 0:
            values = np.concatenate([values, simulate(list(range(tried)), 1, samples)])
    return np.arange(values.shape[1]), values


def _difference(values: Floats, candidate: int) -> tuple[Floats, Floats]:
    """The mean by which each candidate beats one of them, and its standard error."""
    differences = values - values[:, candidate, None]
    samples = len(values)
    mean = differences.sum(axis=0) / samples
    squares = np.square(differences - mean).sum(axis=0) + np.float32(_PRIOR_SPREAD**2)
    return mean, np.sqrt(squares) / samples
