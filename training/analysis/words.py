"""Findings and balance in words that a player can read without any game theory."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from training.analysis.balance import SLIPS
from training.analysis.claims import Claim
from training.analysis.matchups import Payoffs
from training.analysis.results import Balance, Estimate, Finding, Status

STATUSES: Final[dict[Status, str]] = {
    "confirmed": "Confirmed: its closest matchups held on fresh deals, and with a second pilot.",
    "one pilot only": "Its closest matchups held on fresh deals. No second pilot confirmed it.",
    "depends on the pilot": "It held on fresh deals, but the second pilot turned a matchup round.",
    "not resolved": "It did not surely hold on fresh deals, so it is not resolved at this budget.",
}
_RARE: Final = 0.01  # of the players
_MANY_DRAWS: Final = 0.05
_MOST_NAMED: Final = 4


def percent(share: float) -> str:
    """A share, in whole percent."""
    return f"{share:.0%}"


def points(gain: float) -> str:
    """A difference between shares, in signed percentage points."""
    return f"{100 * gain:+.1f}".replace("-0.0", "+0.0").replace("-", "−")


def share_in(estimate: Estimate, offset: float = 0) -> str:
    """A share with its interval."""
    value, low, high = (offset + each for each in (estimate.value, estimate.low, estimate.high))
    return f"{percent(value)} ({percent(low)} to {percent(high)})"


def gain_in(gain: Estimate) -> str:
    """A gain with its interval."""
    return f"{points(gain.value)} points ({points(gain.low)} to {points(gain.high)})"


def mean_in(mean: Estimate, digits: int = 1) -> str:
    """A mean with its interval."""
    return f"{mean.value:.{digits}f} ({mean.low:.{digits}f} to {mean.high:.{digits}f})"


def listing(names: Sequence[str]) -> str:
    """A few names in a sentence."""
    shown = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    shown = shown if len(names) > _MOST_NAMED + 1 else list(names)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def quoted(name: str) -> str:
    """A strategy's name, set off from the sentence."""
    return f"“{name}”"


def result_against(gain: Estimate, other: str, sides: int) -> str:
    """What follows a strategy's name to say how it does against another."""
    if sides == 1:
        return f"wins {gain_in(gain)} more often than {quoted(other)}"
    if sides == 2:
        return f"wins {share_in(gain, 0.5)} against {quoted(other)}"
    fair = f"where a fair share is {percent(1 / sides)}"
    return f"wins {share_in(gain, 1 / sides)} at a table of {quoted(other)}, {fair}"


def tell(claim: Claim, table: Payoffs, weights: Sequence[float]) -> tuple[str, str]:
    """A claim's title and text."""
    names = [quoted(table.entries[at].name) for at in claim.strategies]
    results = [
        result_against(table.cell(a, b), table.entries[b].name, table.scale.sides)
        for a, b in claim.matchups
    ]
    first = table.entries[claim.strategies[0]]
    if claim.kind == "cycle":
        steps = [f"{name} {result}." for name, result in zip(names, results, strict=True)]
        parts = [
            f"{percent(weights[at])} {n}" for at, n in zip(claim.strategies, names, strict=True)
        ]
        advice = f"The best mixture has {listing(parts)}."
        is_played = any(weights[at] > 0.005 for at in claim.strategies)
        text = " ".join([*steps, advice if is_played else "The best mixture has none of them."])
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
        is_whole_kit = not first.plans and len(first.traits) > 1  # whose parts were not told apart
        title = f"{names[0] if is_whole_kit else f'The {kind} {quoted(claim.trait)}'} dominates"
        return title, f"{names[0]} beats every strategy here without that {kind}. {closest}"
    return f"{names[0]} dominates", f"It beats every other strategy here. {closest}"


def verdict(table: Payoffs, findings: Sequence[Finding]) -> str:
    """The answer to "is anything broken?"."""
    for finding in findings:
        if finding.kind == "dominant" and finding.status != "not resolved":
            doubt = "" if finding.status == "confirmed" else ", with the first pilot at least"
            return f"{finding.title}{doubt}."
    beats, size = table.beats(), len(table.entries)
    unbeaten = np.flatnonzero(~beats.any(axis=0)).tolist()
    if not unbeaten:
        return "Nothing dominates: every strategy loses to some other."
    names = [quoted(table.entries[at].name) for at in unbeaten]
    if beats[unbeaten[0]].sum() == size - 1 and all(each.kind != "dominant" for each in findings):
        return f"Nothing dominates: no strategy does as well as {names[0]}."
    most = max(min(table.cell(a, b).high for b in range(size) if b != a) for a in unbeaten)
    limit = f"{100 * most:.0f} points" if most >= 0.015 else "a point or so"
    open_question = (
        f"Which is best of {listing(names)}" if len(names) > 1 else f"Whether {names[0]} is best"
    )
    return (
        f"No strategy was shown to dominate. {open_question} is not resolved at this budget, "
        f"but none leads all the others by more than {limit}."
    )


def twins(table: Payoffs) -> Iterator[str]:
    """A warning for each plan of the user's that may never have applied."""
    for at, entry in enumerate(table.entries):
        for other, gains in zip(table.entries, table.gains, strict=True):
            is_plainer = len(other.plans) < len(entry.plans) and other.kit == entry.kit
            if entry.origin == "yours" and is_plainer and np.allclose(gains, table.gains[at]):
                yield (
                    f"{quoted(entry.name)} and {quoted(other.name)} had the same result on every "
                    "deal, so its plans may never have applied. Check how its moves are spelt."
                )
                break


def remarks(balance: Balance, sides: int) -> Iterator[str]:
    """The balance."""
    yield _seats(balance.sides)
    length = f"A game lasts {mean_in(balance.turns)} turns in all."
    if balance.drawn.value >= _MANY_DRAWS:
        length += f" Nobody wins {share_in(balance.drawn)} of the games."
    if balance.truncated.value >= _RARE:
        length += f" The turn limit ends {share_in(balance.truncated)}."
    yield length
    if len(balance.colours) > 1:
        ranked = sorted(balance.colours, key=lambda rate: rate.wins.value)
        worst, best = ranked[0], ranked[-1]
        if best.wins.low > worst.wins.high:
            yield (
                f"Players whose main colour is {best.name} win {share_in(best.wins)}, and those in "
                f"{worst.name} {share_in(worst.wins)}. That is a correlation."
            )
        else:
            yield "No main colour surely wins more often than another."
    if rare := [quoted(rule.name) for rule in balance.rules if rule.players < _RARE]:
        yield f"In these games fewer than one player in a hundred did this: {listing(rare)}."
    if balance.skill and balance.luck:
        cost = gain_in(balance.skill) if sides == 1 else share_in(balance.skill, 1 / sides)
        yield (
            f"Against a careless copy, which makes one move in {1 / SLIPS:.0f} at random, the "
            f"pilot {'is ahead by' if sides == 1 else 'wins'} {cost}. When careless copies play "
            f"one deal twice, it ends the same way {share_in(balance.luck)} of the time."
        )


def _seats(sides: Sequence[Estimate]) -> str:
    if len(sides) == 1:
        return f"The team wins {share_in(sides[0])} of its games."
    fair = 1 / len(sides)
    if len(sides) == 2:
        lean = "an advantage" if sides[0].low > fair else "a disadvantage"
        lean = "no clear advantage" if sides[0].low <= fair <= sides[0].high else lean
        return f"Going first is {lean}: that side wins {share_in(sides[0])}."
    uneven = [
        f"seat {at} wins {share_in(side)}"
        for at, side in enumerate(sides, 1)
        if not side.low <= fair <= side.high
    ]
    if not uneven:
        return f"No seat surely wins more or less than its fair share, {percent(fair)}."
    return f"A fair share is {percent(fair)}, but {listing(uneven)}."
