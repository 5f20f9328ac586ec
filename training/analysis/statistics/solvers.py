"""Game theory on a table of payoffs: a Nash mixture, alpha-rank, and cycles."""

from itertools import pairwise
from typing import Final

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import linprog
from scipy.sparse.csgraph import connected_components, shortest_path

from training.matches.statistics import Floats

_ALPHA: Final = 100.0
_POPULATION: Final = 50


def nash(payoffs: ArrayLike) -> tuple[Floats, float]:
    """The row player's best mixture in a zero-sum game, and the payoff that it guarantees."""
    table = np.asarray(payoffs, np.float64)
    rows, columns = table.shape
    solved = linprog(
        np.append(np.zeros(rows), -1),
        A_ub=np.column_stack([-table.T, np.ones(columns)]),
        b_ub=np.zeros(columns),
        A_eq=[[*[1.0] * rows, 0.0]],
        b_eq=[1.0],
        bounds=[*[(0, None)] * rows, (None, None)],
    )
    assert solved.x is not None
    mixture = np.clip(solved.x[:-1], 0, None)
    return mixture / mixture.sum(), float(solved.x[-1])


def alpha_rank(leads: ArrayLike, alpha: float = _ALPHA, population: int = _POPULATION) -> Floats:
    """The share of the time that a population of players who copy winners spends on each strategy.

    `leads[a][b]` is by how much a lone `a` outscores each `b` at its table. This is the form of
    alpha-rank (Omidshafiei and others, 2019) for symmetric games, which has one population.
    """
    pull = alpha * np.asarray(leads, np.float64)
    size, strength = len(pull), np.maximum(np.abs(pull), 1e-12)
    # The logarithm of the chance that one mutant takes over, which may be too small for a float.
    fixation = np.log(np.expm1(-strength) / np.expm1(-population * strength))
    flows = (fixation + (population - 1) * np.minimum(pull, 0)).T
    # The stationary distribution, by GTH elimination. It never subtracts, so tiny flows count.
    for last in range(size - 1, 0, -1):
        flows[:last, last] -= np.logaddexp.reduce(flows[last, :last])
        detours = flows[:last, last, None] + flows[last, :last]
        flows[:last, :last] = np.logaddexp(flows[:last, :last], detours)
    logs = np.zeros(size)
    for at in range(1, size):
        logs[at] = np.logaddexp.reduce(logs[:at] + flows[:at, at])
    shares: Floats = np.exp(logs - np.logaddexp.reduce(logs))
    return shares


def cycles(beats: ArrayLike, weights: ArrayLike | None = None) -> list[list[int]]:
    """A shortest cycle in each strongly connected component. Each member beats the next.

    Among cycles of one length it takes that whose members have the most weight.
    """
    graph = np.asarray(beats, bool)
    weight = np.zeros(len(graph)) if weights is None else np.asarray(weights, np.float64)
    _, groups = connected_components(graph, connection="strong")
    steps = graph * (1 - weight[None, :] / (1 + len(graph) * weight.sum()))
    _, previous = shortest_path(steps, return_predecessors=True)
    best: dict[int, tuple[float, list[int]]] = {}
    for last, first in zip(*np.nonzero(graph & (groups[:, None] == groups)), strict=True):
        cycle = [int(last)]
        while cycle[0] != first:
            cycle.insert(0, int(previous[first, cycle[0]]))
        length = sum(steps[a, b] for a, b in pairwise([*cycle, cycle[0]]))
        start = cycle.index(min(cycle))
        found = round(float(length), 9), cycle[start:] + cycle[:start]
        best[groups[first]] = min(best.get(groups[first], found), found)
    return [cycle for _, cycle in sorted(best.values())]
