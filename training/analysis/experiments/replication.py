"""Playing a claim's matchups again: on fresh deals, and under a second pilot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hydra_env.core.errors import ConfigError, IllegalMove
from training.analysis.experiments.jobs import Sealed
from training.analysis.experiments.matchups import Payoffs, gains_of
from training.analysis.experiments.simulator import Simulator
from training.analysis.request import Request
from training.analysis.results import Check, SecondCheck, Status
from training.analysis.statistics.claims import Claim
from training.matches.runners import AgentSpec


@dataclass(frozen=True)
class Replay:
    """What one pilot made of one claim."""

    checks: list[Check]
    holds: bool  # every matchup went surely as claimed
    reversed: bool  # some matchup went surely the other way


@dataclass(frozen=True)
class SecondOpinion:
    """What the second pilot made of each claim, by its number, or why it made nothing."""

    outcome: SecondCheck
    replays: dict[int, Replay]
    error: Exception | None = None


def replay(
    lab: Simulator, table: Payoffs, claims: Sequence[Claim], pilot: Sealed[AgentSpec], part: float
) -> list[Replay]:
    """A claim needs all its matchups to hold, so their intervals are not widened."""
    if not claims:
        return []
    scale, entries = table.scale, table.entries
    wanted = list(dict.fromkeys(pair for claim in claims for pair in claim.matchups))
    gains = gains_of(lab, [(entries[a], entries[b]) for a, b in wanted], pilot, part)
    games = gains.shape[1] * scale.games_a_deal
    checks = {
        (a, b): Check(str(pilot.thing), entries[a].name, entries[b].name, games, scale.gain(own))
        for (a, b), own in zip(wanted, gains, strict=True)
    }
    found = [[checks[pair] for pair in claim.matchups] for claim in claims]
    return [
        Replay(own, all(c.gain.low > 0 for c in own), any(c.gain.high < 0 for c in own))
        for own in found
    ]


def second_opinion(
    lab: Simulator, table: Payoffs, claims: Mapping[int, Claim], request: Request
) -> SecondOpinion:
    """It takes the rest of the budget. A failure here need not cost what the first pilot found."""
    if not request.has_two_pilots:
        return SecondOpinion("same pilot", {})
    if not claims:
        return SecondOpinion("nothing to check", {})
    try:
        replays = replay(lab, table, list(claims.values()), Sealed(request.second_pilot), 1)
    except (ConfigError, IllegalMove, ChildProcessError) as problem:
        return SecondOpinion("failed", {}, problem)
    return SecondOpinion("played", dict(zip(claims, replays, strict=True)))


def status_of(fresh: Replay, second: Replay | None) -> Status:
    """From the first pilot's fresh deals, and the second pilot's if it played."""
    if not fresh.holds:
        return "not resolved"
    if second and second.reversed:
        return "depends on the pilot"
    return "confirmed" if second and second.holds else "one pilot only"
