"""Playing strategies against each other, to measure their gains."""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np

from training.analysis.experiments.simulator import Simulator
from training.analysis.statistics.payoffs import PayoffTable
from training.analysis.strategies.contenders import Contender
from training.matches.statistics import Floats

Pair: TypeAlias = tuple[Contender, Contender]


def measure_gains(
    simulator: Simulator, pairs: Sequence[Pair], fraction: float, same_deals: bool = True
) -> Floats:
    """By pair and deal, the first's gain as one side against the second on all the others.

    Each deal is played with the first on each side in turn. In a cooperative game each of the two
    has the whole team to itself. It spends `fraction` of the remaining budget.
    """
    return _gains_and_wins(simulator, pairs, fraction, same_deals)[0]


def measure_payoffs(simulator: Simulator, players: list[Contender], fraction: float) -> PayoffTable:
    """Play every strategy against every other."""
    scale, size = simulator.scale, len(players)
    cells = list((permutations if scale.sides > 2 else combinations)(range(size), 2))
    found, wins = _gains_and_wins(simulator, [(players[a], players[b]) for a, b in cells], fraction)
    gains = np.zeros((size, size, found.shape[1]))
    gains[tuple(np.transpose(cells))] = found
    if scale.sides <= 2:
        gains -= gains.transpose(1, 0, 2).copy()
    return PayoffTable(players, scale, gains, [wins[each] for each in players if wins])


def _gains_and_wins(
    simulator: Simulator, pairs: Sequence[Pair], fraction: float, same_deals: bool = True
) -> tuple[Floats, dict[Contender, Floats]]:
    """The gains, and in a cooperative game each strategy's wins by deal."""
    sides = simulator.scale.sides
    if sides == 1:
        teams = list(dict.fromkeys(each for pair in pairs for each in pair))
        shares = simulator.play([(each,) for each in teams], fraction).shares
        wins = dict(zip(teams, shares[..., 0], strict=True))
        return np.array([wins[first] - wins[second] for first, second in pairs]), wins
    seatings = [
        tuple(first if side == own else second for side in range(sides))
        for first, second in pairs
        for own in range(sides)
    ]
    games = simulator.play(seatings, fraction, group=0 if same_deals else sides)
    shares = games.shares.reshape(len(pairs), sides, -1, sides)
    return np.einsum("psds->pd", shares) / sides - 1 / sides, {}
