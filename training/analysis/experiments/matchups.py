"""How much one strategy gains against another, deal by deal, and the interval of that gain."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.simulator import Seating, Simulator
from training.analysis.results import Estimate
from training.analysis.strategies.contenders import Contender
from training.matches import statistics
from training.matches.runners import AgentSpec

Floats: TypeAlias = NDArray[np.float64]
Pair: TypeAlias = tuple[Contender, Contender]


@dataclass(frozen=True)
class GainScale:
    """A *gain* is a score less `fair`. In a cooperative game it is a difference of win rates."""

    sides: int

    @property
    def fair(self) -> float:
        """What a strategy scores against itself."""
        return 1 / self.sides if self.sides > 1 else 0.0

    @property
    def games_a_deal(self) -> int:
        """For one pair."""
        return max(self.sides, 2)

    def gain(self, gains: Floats, comparisons: int = 1) -> Estimate:
        """The mean of the deals' gains, in an interval that holds along with so many in all."""
        if self.sides == 1:
            return difference(gains, comparisons)
        low, high = statistics.interval(np.clip(gains + self.fair, 0, 1), comparisons=comparisons)
        return Estimate(float(gains.mean()), low - self.fair, high - self.fair)

    def score(self, gain: Estimate) -> Estimate:
        """The share of the wins that a gain stands for."""
        return Estimate(gain.value + self.fair, gain.low + self.fair, gain.high + self.fair)


def difference(differences: Floats, comparisons: int) -> Estimate:
    """The same for the deals' differences between two scores."""
    low, high = statistics.interval((differences + 1) / 2, comparisons=comparisons)
    return Estimate(float(differences.mean()), 2 * low - 1, 2 * high - 1)


def gains_of(
    simulator: Simulator,
    pairs: Sequence[Pair],
    pilot: PickledOnce[AgentSpec],
    part: float,
    apart: bool = False,
) -> Floats:
    """By pair and deal, the first's gain as one side against the second on all the others.

    Each deal is played with the first on each side in turn. In a cooperative game each of the two
    has the whole team to itself. All the pairs get the same deals, unless they play `apart`.
    """
    return _play(simulator, pairs, pilot, part, apart)[0]


def _play(
    simulator: Simulator,
    pairs: Sequence[Pair],
    pilot: PickledOnce[AgentSpec],
    part: float,
    apart: bool = False,
) -> tuple[Floats, dict[Contender, Floats]]:
    sides = simulator.setup.sides
    if sides == 1:
        teams = list(dict.fromkeys(contender for pair in pairs for contender in pair))
        shares = simulator.play([(each,) for each in teams], pilot, part).shares
        wins = dict(zip(teams, shares[..., 0], strict=True))
        return np.array([wins[first] - wins[second] for first, second in pairs]), wins
    seatings: list[Seating] = [
        tuple(first if side == own else second for side in range(sides))
        for first, second in pairs
        for own in range(sides)
    ]
    games = simulator.play(seatings, pilot, part, group=sides if apart else 0)
    shares = games.shares.reshape(len(pairs), sides, -1, sides)
    return np.einsum("psds->pd", shares) / sides - 1 / sides, {}


@dataclass(frozen=True)
class PayoffTable:
    """Every strategy against every other, on the same deals."""

    contenders: list[Contender]
    scale: GainScale
    gains: Floats  # by row, column and deal
    wins: list[Floats]  # in a cooperative game, by strategy and deal

    @classmethod
    def measure(
        cls,
        simulator: Simulator,
        contenders: list[Contender],
        pilot: PickledOnce[AgentSpec],
        part: float,
    ) -> "PayoffTable":
        """Play them."""
        scale, size = GainScale(simulator.setup.sides), len(contenders)
        cells = list((permutations if scale.sides > 2 else combinations)(range(size), 2))
        found, wins = _play(
            simulator, [(contenders[a], contenders[b]) for a, b in cells], pilot, part
        )
        gains = np.zeros((size, size, found.shape[1]))
        gains[tuple(np.transpose(cells))] = found
        if scale.sides <= 2:
            gains -= gains.transpose(1, 0, 2).copy()
        return cls(contenders, scale, gains, [wins[each] for each in contenders if wins])

    def best_first(self, scores: Sequence[float]) -> "PayoffTable":
        """In the order of these scores, and then of how they do against all the others."""
        order = np.lexsort((-self.gains.mean(axis=(1, 2)), -np.round(scores, 9)))
        wins = [self.wins[at] for at in order if self.wins]
        return PayoffTable(
            [self.contenders[at] for at in order], self.scale, self.gains[order][:, order], wins
        )

    @property
    def comparisons(self) -> int:
        """How many different figures the table has."""
        return (
            len(self.contenders) * (len(self.contenders) - 1) // (1 if self.scale.sides > 2 else 2)
        )

    def cell(self, row: int, column: int) -> Estimate:
        """With an interval that holds along with all the others."""
        return self.scale.gain(self.gains[row, column], self.comparisons)

    def beats(self) -> NDArray[np.bool_]:
        """Whether the row surely gains against the column, and the column loses against the row."""
        numbers = range(len(self.contenders))
        cells = [[self.cell(row, column) for column in numbers] for row in numbers]
        return np.array(
            [[cells[a][b].low > 0 > cells[b][a].high for b in numbers] for a in numbers], bool
        )

    def dominates(self) -> NDArray[np.bool_]:
        """Whether the row surely does better than the column against every strategy."""
        found = self.beats()
        for row, column in zip(*np.nonzero(found), strict=True):
            leads = self.gains[row] - self.gains[column]
            others = [lead for at, lead in enumerate(leads) if at not in (row, column)]
            found[row, column] = all(difference(d, self.comparisons).low > 0 for d in others)
        return found
