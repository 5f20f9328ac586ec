"""Figures and findings in words that a player can read without any game theory."""

from collections.abc import Sequence
from math import ceil
from typing import Final

import numpy as np

from training.analysis.results import Analysis, Estimate, Finding, Trial
from training.analysis.statistics.claims import Claim
from training.analysis.statistics.payoffs import PayoffTable

_CHECKED: Final = {
    "dominant": "its closest matchups",
    "cycle": "its matchups",
    "better": "the matchup",
    "dominated": "the head-to-head",
}
_SMALL_GAIN: Final = 0.05  # "nothing dominates" needs the trials to rule out any more than this
_MOST_NAMED: Final = 4


def percent(share: float) -> str:
    """A share, in whole percent."""
    return f"{share:.0%}".replace("-0%", "0%")


def points(gain: float) -> str:
    """A difference between shares, in signed percentage points."""
    return f"{100 * gain:+.1f}".replace("-0.0", "+0.0").replace("-", "−")


def format_share(estimate: Estimate, offset: float = 0) -> str:
    """A share with its interval."""
    value, low, high = (offset + each for each in (estimate.value, estimate.low, estimate.high))
    return f"{percent(value)} ({percent(low)} to {percent(high)})"


def format_gain(gain: Estimate) -> str:
    """A gain with its interval."""
    return f"{points(gain.value)} points ({points(gain.low)} to {points(gain.high)})"


def format_mean(mean: Estimate, digits: int = 1) -> str:
    """A mean with its interval."""
    return f"{mean.value:.{digits}f} ({mean.low:.{digits}f} to {mean.high:.{digits}f})"


def listing(names: Sequence[str]) -> str:
    """A few names as a list in a sentence. More are only counted."""
    shown = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    shown = shown if len(names) > _MOST_NAMED + 1 else list(names)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def quoted(name: str) -> str:
    """A strategy's name, set off from the sentence."""
    return f"“{name}”"


def result_against(gain: Estimate, other: str, sides: int) -> str:
    """What follows a strategy's name to say how it does against another."""
    if sides == 1:
        return f"wins {format_gain(gain)} more often than {quoted(other)}"
    if sides == 2:
        return f"wins {format_share(gain, 0.5)} against {quoted(other)}"
    fair = f"where a fair share is {percent(1 / sides)}"
    return f"wins {format_share(gain, 1 / sides)} at a table of {quoted(other)}, {fair}"


def describe_claim(claim: Claim, table: PayoffTable, weights: Sequence[float]) -> tuple[str, str]:
    """A claim's title and text."""
    names = [quoted(table.contenders[at].name) for at in claim.strategies]
    results = [
        result_against(table.cell(a, b), table.contenders[b].name, table.scale.sides)
        for a, b in claim.matchups
    ]
    first = table.contenders[claim.strategies[0]]
    if claim.kind == "cycle":
        steps = [f"{name} {result}." for name, result in zip(names, results, strict=True)]
        parts = [
            f"{percent(weights[at])} {n}" for at, n in zip(claim.strategies, names, strict=True)
        ]
        mixture = "The best mixture" if table.scale.sides == 2 else "The mixture in the long run"
        is_played = any(weights[at] > 0.005 for at in claim.strategies)
        advice = f"{mixture} has {listing(parts) if is_played else 'none of them'}."
        text = " ".join([*steps, advice])
        return f"Rock, paper, scissors: {listing(names)}", text
    if claim.kind == "better":
        does = f" {first.description}" if first.plans else ""
        return f"{names[0]} improves on {names[1]}", f"It {results[0]}.{does}"
    if claim.kind == "dominated":
        text = f"{names[1]} does better against every strategy here, and {results[0]}."
        return f"{names[0]} is not worth playing", text
    closest = f"In its closest matchup it {results[0]}."
    if claim.trait:
        kind = first.traits[claim.trait]
        is_whole = not first.plans and len(first.traits) > 1  # its parts were not told apart
        title = f"{names[0] if is_whole else f'The {kind} {quoted(claim.trait)}'} dominates"
        return title, f"{names[0]} beats every strategy here without that {kind}. {closest}"
    return f"{names[0]} dominates", f"It beats every other strategy here. {closest}"


def verdict(
    table: PayoffTable,
    findings: Sequence[Finding],
    left_out: Sequence[Trial] = (),
    games_a_trial: int = 0,
) -> str:
    """The answer to "is anything broken?". `left_out` has the trials that are not in the table."""
    dominant = next((each for each in findings if each.kind == "dominant"), None)
    if dominant and dominant.status != "not resolved":
        doubt = "" if dominant.status == "confirmed" else ", with the first pilot at least"
        return f"{dominant.title}{doubt}."
    beats, size = table.beats(), len(table.contenders)
    unbeaten = np.flatnonzero(~beats.any(axis=0)).tolist()
    names = [quoted(table.contenders[at].name) for at in unbeaten]
    room = max((each.gain.high for each in left_out), default=0)
    outside = ""
    if room > 0:
        outside = (
            f" The changes that are not in the table had only their trials, of {games_a_trial:,} "
            f"games each, which leave room for a gain of up to {_about(room)}."
        )
    if dominant:
        shown = f"The lead of {quoted(dominant.strategies[0])} did not surely hold on fresh deals."
    elif not unbeaten or beats[unbeaten[0]].sum() == size - 1:
        reason = "every strategy loses to some other"
        reason = f"no strategy does as well as {names[0]}" if unbeaten else reason
        if room <= _SMALL_GAIN:
            return f"Nothing dominates: {reason}.{outside}"
        shown = f"In the table, {reason}. Beyond it, that is not resolved at this budget."
    else:
        most = max(min(table.cell(a, b).high for b in range(size) if b != a) for a in unbeaten)
        which = f"Which is best of {listing(names)}"
        shown = (
            f"{which if len(names) > 1 else f'Whether {names[0]} is best'} is not resolved at this "
            f"budget, but none in the table leads all the others by more than {_about(most)}."
        )
    return f"No strategy was shown to dominate. {shown}{outside}"


def _about(bound: float) -> str:
    return f"{ceil(100 * bound)} points" if bound > 0.01 else "a point or so"


def describe_status(finding: Finding, analysis: Analysis) -> str:
    """What came of playing a finding's matchups again."""
    held = f"{_CHECKED[finding.kind]} held on fresh deals"
    if finding.status == "not resolved":
        return "It did not surely hold on fresh deals, so it is not resolved at this budget."
    if finding.status == "confirmed":
        return f"Confirmed: {held}, and with a second pilot."
    held = held[0].upper() + held[1:]
    if finding.status == "depends on the pilot":
        return f"{held}, but the second pilot turned a matchup round."
    if analysis.second_check == "played":
        return f"{held}. The second pilot's games left it open."
    return f"{held}. No second pilot checked it."


def describe_second_pilot(analysis: Analysis) -> str:
    """Whether the findings were checked with another pilot."""
    name = quoted(analysis.second_pilot)
    return {
        "played": f"The findings that held on fresh deals were played again by {name}.",
        "same pilot": "No second pilot played, because the first was named for that too.",
        "nothing to check": "No second pilot played, because there was no finding to check.",
        "failed": f"No finding was checked by the second pilot, because {name} failed.",
        None: "",
    }[analysis.second_check]


def describe_wins(analysis: Analysis) -> str:
    """Against whom the strategies' scores were measured."""
    if analysis.sides == 1:
        return "games that the team wins"
    others = len(analysis.strategies) - 1
    if all(each.against is None or len(each.against) == others for each in analysis.strategies):
        return "games won against all the other strategies"
    return "games won against the other decks, not counting variants"
