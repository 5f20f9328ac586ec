# Not compiled: NumPy does the work.
"""Sharing a budget among lines of play: each is tried in the same worlds until it falls behind."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypeAlias

import numpy as np

from agents.search.value_model import Floats

Trial: TypeAlias = Callable[[list[int], int, int], Floats]
"""From some lines' numbers, a first world and a count of worlds, to a row of values a world."""

_FIRST_WORLDS: Final = 4
_USUAL_SPREAD: Final = 0.07  # of the difference between two lines in one world, before any is seen
_DOUBT: Final = 0.7  # the standard errors by which another line must beat the first
_PATIENCE: Final = 1.5  # and those by which a line may trail and go on
_WORTHWHILE: Final = 0.015  # a gain of less is not worth finding out
_USUAL_SIZE: Final = 100  # the budget for which the last two are set
_LARGEST_ROUND: Final = 1024  # simulations; it bounds memory, and the wait for Ctrl-C
_USUAL_SECONDS: Final = 0.0002  # of a simulation
_CAUTION: Final = 0.5  # the share of the time left that one round may be expected to take


@dataclass(frozen=True)
class SearchBudget:
    """The most that one decision may take: `simulations`, or else `seconds`."""

    simulations: int = 0
    seconds: float = 0.0

    @property
    def size(self) -> int:
        """About how many simulations it allows."""
        return self.simulations or max(int(self.seconds / _USUAL_SECONDS), 1)

    def left(self, spent: int, began: float) -> int:
        """The simulations that the next round may have."""
        if self.simulations:
            return self.simulations - spent
        elapsed = max(time.perf_counter() - began, 1e-6)
        return int(_CAUTION * (self.seconds - elapsed) * spent / elapsed)


def race(trial: Trial, lines: int, budget: SearchBudget, began: float) -> tuple[int, float]:
    """The best of some lines, and its mean value. The first stands unless another proves better.

    The race ends early once nothing worthwhile is left to find. A larger budget gives up later.
    """
    scale = max(budget.size / _USUAL_SIZE, 0.25)
    patience, worthwhile = _PATIENCE * scale**0.2, _WORTHWHILE * scale**-0.5
    running, values = _first_round(trial, lines, budget, began)
    spent = values.size
    while True:
        lead, error = _difference(values, 0)
        merit = lead - _DOUBT * error
        merit[0] = 0
        best = int(merit.argmax())
        lead, error = _difference(values, best)
        kept = lead + patience * error > worthwhile
        kept[best] = False
        is_open = kept.any() or lines == 1
        kept[[0, best]] = True
        room = min(budget.left(spent, began), _LARGEST_ROUND) // int(kept.sum())
        worlds = min(max(len(values) // 2, 2), room)
        if worlds < 1 or not is_open:
            return int(running[best]), float(values[:, best].mean())
        running = running[kept]
        more = trial(running.tolist(), len(values), worlds)
        values = np.concatenate([values[:, kept], more])
        spent += more.size


def _first_round(
    trial: Trial, lines: int, budget: SearchBudget, began: float
) -> tuple[np.typing.NDArray[np.intp], Floats]:
    """The lines that there is room for, and their first values."""
    if budget.simulations:
        worlds = max(1, min(_FIRST_WORLDS, budget.simulations // (2 * lines)))
        return np.arange(lines), trial(list(range(lines)), 0, worlds)
    values = trial([0], 0, 1)
    while (tried := values.size) < lines and (room := budget.left(tried, began)) > 0:
        more = trial(list(range(tried, min(tried + room, lines))), 0, 1)
        values = np.concatenate([values, more], axis=1)
    tried = values.size
    worlds = min(_FIRST_WORLDS - 1, budget.left(tried, began) // tried)
    if worlds > 0:
        values = np.concatenate([values, trial(list(range(tried)), 1, worlds)])
    return np.arange(tried), values


def _difference(values: Floats, line: int) -> tuple[Floats, Floats]:
    """The mean by which each line beats one of them, and its standard error."""
    differences = values - values[:, line, None]
    worlds = len(values)
    mean = differences.sum(axis=0) / worlds
    squares = np.square(differences - mean).sum(axis=0) + np.float32(_USUAL_SPREAD**2)
    return mean, np.sqrt(squares) / worlds
