"""Playing a claim's matchups again: on fresh deals, and under a second pilot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hydra_env.core.errors import ConfigError, IllegalMove
from training.analysis.experiments.jobs import PickledOnce
from training.analysis.experiments.matchups import PayoffTable, gains_of
from training.analysis.experiments.simulator import Simulator
from training.analysis.request import AnalysisRequest
from training.analysis.results import MatchupCheck, SecondCheck, Status
from training.analysis.statistics.claims import Claim
from training.matches.runners import AgentSpec


@dataclass(frozen=True)
class Replication:
    """What one pilot made of one claim."""

    checks: list[MatchupCheck]
    holds: bool  # every matchup went surely as claimed
    reversed: bool  # some matchup went surely the other way


@dataclass(frozen=True)
class SecondPilotResult:
    """What the second pilot made of each claim, by its number, or why it made nothing."""

    outcome: SecondCheck
    replications: dict[int, Replication]
    error: Exception | None = None


def replicate(
    simulator: Simulator,
    table: PayoffTable,
    claims: Sequence[Claim],
    pilot: PickledOnce[AgentSpec],
    part: float,
) -> list[Replication]:
    """A claim needs all its matchups to hold, so their intervals are not widened."""
    if not claims:
        return []
    scale, contenders = table.scale, table.contenders
    wanted = list(dict.fromkeys(pair for claim in claims for pair in claim.matchups))
    gains = gains_of(simulator, [(contenders[a], contenders[b]) for a, b in wanted], pilot, part)
    games = gains.shape[1] * scale.games_a_deal
    checks = {
        (a, b): MatchupCheck(
            str(pilot.value), contenders[a].name, contenders[b].name, games, scale.gain(own)
        )
        for (a, b), own in zip(wanted, gains, strict=True)
    }
    found = [[checks[pair] for pair in claim.matchups] for claim in claims]
    return [
        Replication(own, all(c.gain.low > 0 for c in own), any(c.gain.high < 0 for c in own))
        for own in found
    ]


def replicate_with_second_pilot(
    simulator: Simulator, table: PayoffTable, claims: Mapping[int, Claim], request: AnalysisRequest
) -> SecondPilotResult:
    """It takes the rest of the budget. A failure here need not cost what the first pilot found."""
    if not request.has_two_pilots:
        return SecondPilotResult("same pilot", {})
    if not claims:
        return SecondPilotResult("nothing to check", {})
    try:
        replications = replicate(
            simulator, table, list(claims.values()), PickledOnce(request.second_pilot), 1
        )
    except (ConfigError, IllegalMove, ChildProcessError) as problem:
        return SecondPilotResult("failed", {}, problem)
    return SecondPilotResult("played", dict(zip(claims, replications, strict=True)))


def status_of(fresh: Replication, second: Replication | None) -> Status:
    """From the first pilot's fresh deals, and the second pilot's if it played."""
    if not fresh.holds:
        return "not resolved"
    if second and second.reversed:
        return "depends on the pilot"
    return "confirmed" if second and second.holds else "one pilot only"
