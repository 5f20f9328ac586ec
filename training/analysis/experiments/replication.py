"""Playing a claim's matchups again: on fresh deals, and under a second pilot."""

from collections.abc import Mapping
from dataclasses import dataclass

from training.analysis.experiments.matchups import measure_gains
from training.analysis.experiments.simulator import Simulator
from training.analysis.results import MatchupCheck, Status
from training.analysis.statistics.claims import Claim
from training.analysis.statistics.payoffs import PayoffTable


@dataclass(frozen=True)
class Replication:
    """One claim's matchups, as one pilot played them again."""

    checks: list[MatchupCheck]

    @property
    def holds(self) -> bool:
        """Whether every matchup went significantly as claimed."""
        return all(check.gain.low > 0 for check in self.checks)

    @property
    def is_reversed(self) -> bool:
        """Whether some matchup went significantly the other way."""
        return any(check.gain.high < 0 for check in self.checks)


def replicate(
    simulator: Simulator, table: PayoffTable, claims: Mapping[int, Claim], fraction: float
) -> dict[int, Replication]:
    """Play the numbered claims again. Each needs all its matchups, so no interval is widened."""
    if not claims:
        return {}
    cells = dict.fromkeys(cell for claim in claims.values() for cell in claim.matchups)
    pairs = [(table.contenders[row], table.contenders[column]) for row, column in cells]
    gains = measure_gains(simulator, pairs, fraction)
    pilot, games = str(simulator.pilot.value), gains.shape[1] * table.scale.games_a_deal
    checks = {
        cell: MatchupCheck(pilot, winner.name, loser.name, games, table.scale.gain(own))
        for cell, (winner, loser), own in zip(cells, pairs, gains, strict=True)
    }
    return {at: Replication([checks[cell] for cell in it.matchups]) for at, it in claims.items()}


def status_of(first: Replication, second: Replication | None) -> Status:
    """A claim's status, from the first pilot's fresh deals and the second pilot's if it played."""
    if not first.holds:
        return "not resolved"
    if second and second.is_reversed:
        return "depends on the pilot"
    return "confirmed" if second and second.holds else "one pilot only"
