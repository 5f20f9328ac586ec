"""The payoff table: each strategy's gain against each other, deal by deal, with intervals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from training.analysis.results import Estimate
from training.analysis.strategies.contenders import Contender
from training.matches.statistics import Floats, interval


def mean_share(shares: ArrayLike, comparisons: int = 1) -> Estimate:
    """The mean of independent figures from 0 to 1, in one of `comparisons` joint intervals."""
    values = np.asarray(shares, np.float64).ravel()
    return Estimate(float(values.mean()), *interval(values, comparisons=comparisons))


def mean_difference(differences: Floats, comparisons: int) -> Estimate:
    """The same for differences between two shares, which run from -1 to 1."""
    low, high = interval((differences + 1) / 2, comparisons=comparisons)
    return Estimate(float(differences.mean()), 2 * low - 1, 2 * high - 1)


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
        """How many games it takes to compare two strategies on one deal."""
        return max(self.sides, 2)

    def gain(self, gains: Floats, comparisons: int = 1) -> Estimate:
        """The mean of the deals' gains, in one of `comparisons` joint intervals."""
        if self.sides == 1:
            return mean_difference(gains, comparisons)
        low, high = interval(np.clip(gains + self.fair, 0, 1), comparisons=comparisons)
        return Estimate(float(gains.mean()), low - self.fair, high - self.fair)

    def score(self, gain: Estimate) -> Estimate:
        """The share of the wins that a gain stands for."""
        return Estimate(gain.value + self.fair, gain.low + self.fair, gain.high + self.fair)


@dataclass(frozen=True)
class PayoffTable:
    """Every strategy against every other, on the same deals."""

    contenders: list[Contender]
    scale: GainScale
    gains: Floats  # by row, column and deal
    wins: list[Floats]  # in a cooperative game, by strategy and deal

    def best_first(self, scores: Sequence[float]) -> "PayoffTable":
        """The table sorted by these scores, and then by the mean gain against all strategies."""
        order = np.lexsort((-self.gains.mean(axis=(1, 2)), -np.round(scores, 9)))
        contenders = [self.contenders[at] for at in order]
        wins = [self.wins[at] for at in order if self.wins]
        return PayoffTable(contenders, self.scale, self.gains[order][:, order], wins)

    @property
    def comparisons(self) -> int:
        """How many different figures the table has. With two sides, half mirror the others."""
        return len(self.gains) * (len(self.gains) - 1) // (1 if self.scale.sides > 2 else 2)

    def cell(self, row: int, column: int) -> Estimate:
        """The row's gain against the column. The intervals of all the cells hold together."""
        return self.scale.gain(self.gains[row, column], self.comparisons)

    def beats(self) -> NDArray[np.bool_]:
        """Whether the row significantly gains against the column, which loses against the row."""
        numbers = range(len(self.gains))
        cells = [[self.cell(row, column) for column in numbers] for row in numbers]
        return np.array(
            [[cells[a][b].low > 0 > cells[b][a].high for b in numbers] for a in numbers], bool
        )

    def dominates(self) -> NDArray[np.bool_]:
        """Whether the row does significantly better than the column against every strategy."""
        found = self.beats()
        for row, column in zip(*np.nonzero(found), strict=True):
            leads = np.delete(self.gains[row] - self.gains[column], [row, column], axis=0)
            found[row, column] = all(mean_difference(d, self.comparisons).low > 0 for d in leads)
        return found
