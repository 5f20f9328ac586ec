"""What a report says of the balance, and of how its games were played."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from training.analysis.experiments.balance import SLIPS
from training.analysis.experiments.matchups import Payoffs
from training.analysis.report.wording import (
    format_share,
    gain_in,
    listing,
    mean_in,
    percent,
    quoted,
)
from training.analysis.results import Balance, Estimate, Rate
from training.analysis.strategies.game_setup import Rulebook

_RARE: Final = 0.01  # of the players
_MANY_DRAWS: Final = 0.05


def twins(table: Payoffs) -> Iterator[str]:
    """A warning for each plan of the user's that may never have applied."""
    for at, entry in enumerate(table.entries):
        for other, gains in zip(table.entries, table.gains, strict=True):
            is_plainer = len(other.plans) < len(entry.plans) and other.kit == entry.kit
            if entry.origin == "yours" and is_plainer and np.allclose(gains, table.gains[at]):
                yield (
                    f"{quoted(entry.name)} and {quoted(other.name)} had the same result on every "
                    f"deal, of {gains.shape[-1]:,} a matchup, so its plans may never have applied. "
                    "Check how its moves are spelt."
                )
                break


def colours_apart(colours: Sequence[Rate]) -> tuple[Rate, Rate] | None:
    """The colour that most surely wins more often than another, and that other, if any does."""
    if not colours:
        return None
    best = max(colours, key=lambda rate: rate.wins.low)
    worst = min(colours, key=lambda rate: rate.wins.high)
    return (best, worst) if best.wins.low > worst.wins.high else None


def remarks_on(balance: Balance, rulebook: Rulebook) -> Iterator[str]:
    """The balance."""
    sides = rulebook.sides
    yield _seats(balance.sides)
    length = f"A game lasts {mean_in(balance.turns)} turns in all."
    if balance.drawn.value >= _MANY_DRAWS:
        length += f" Nobody wins {format_share(balance.drawn)} of the games."
    if balance.truncated.value >= _RARE:
        length += f" The turn limit ends {format_share(balance.truncated)}."
    yield length
    if getattr(rulebook.options, "continuous", False):
        yield "A whole series counts as one game here, and its first game says who goes first."
    if getattr(rulebook.options, "league", False):
        yield "Any table at which one deck holds another's General was played in open play."
    if apart := colours_apart(balance.colours):
        best, worst = apart
        yield (
            f"Players whose main colour is {best.name} win {format_share(best.wins)}, and those in "
            f"{worst.name} {format_share(worst.wins)}. That is a correlation."
        )
    elif len(balance.colours) > 1:
        yield "No main colour surely wins more often than another."
    if rare := [quoted(rule.name) for rule in balance.rules if rule.players < _RARE]:
        games = f"In these {balance.games:,} games"
        yield f"{games} fewer than one player in a hundred did this: {listing(rare)}."
    if balance.skill and balance.luck:
        cost = gain_in(balance.skill) if sides == 1 else format_share(balance.skill, 1 / sides)
        yield (
            f"Against a careless copy, which makes one move in {1 / SLIPS:.0f} at random, the "
            f"pilot {'is ahead by' if sides == 1 else 'wins'} {cost}. When careless copies play "
            f"one deal twice, it ends the same way {format_share(balance.luck)} of the time."
        )


def _seats(sides: Sequence[Estimate]) -> str:
    if len(sides) == 1:
        return f"The team wins {format_share(sides[0])} of its games."
    fair = 1 / len(sides)
    if len(sides) == 2:
        lean = "an advantage" if sides[0].low > fair else "a disadvantage"
        lean = "no clear advantage" if sides[0].low <= fair <= sides[0].high else lean
        return f"Going first is {lean}: that side wins {format_share(sides[0])}."
    uneven = [
        f"seat {at} wins {format_share(side)}"
        for at, side in enumerate(sides, 1)
        if not side.low <= fair <= side.high
    ]
    if not uneven:
        return f"No seat surely wins more or less than its fair share, {percent(fair)}."
    return f"A fair share is {percent(fair)}, but {listing(uneven)}."
