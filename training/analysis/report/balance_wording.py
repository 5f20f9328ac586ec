"""What a report says of the balance, and of how its games were played."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from training.analysis.experiments.balance import RANDOM_MOVE_RATE
from training.analysis.report.wording import (
    format_gain,
    format_mean,
    format_share,
    listing,
    percent,
    quoted,
)
from training.analysis.results import Balance, Estimate, WinRate
from training.analysis.statistics.payoffs import PayoffTable
from training.analysis.strategies.game_setup import GameSetup

_RARE: Final = 0.01  # of the players
_MANY_DRAWS: Final = 0.05


def unused_plan_warnings(table: PayoffTable) -> Iterator[str]:
    """A warning for each plan of the user's that may never have applied."""
    for own, own_gains in zip(table.contenders, table.gains, strict=True):
        for other, gains in zip(table.contenders, table.gains, strict=True):
            is_plainer = len(other.plans) < len(own.plans) and other.loadout == own.loadout
            if own.origin == "yours" and is_plainer and np.allclose(gains, own_gains):
                yield (
                    f"{quoted(own.name)} and {quoted(other.name)} had the same result on every "
                    f"deal, of {gains.shape[-1]:,} a matchup, so its plans may never have applied. "
                    "Check how its moves are spelt."
                )
                break


def colours_apart(colours: Sequence[WinRate]) -> tuple[WinRate, WinRate] | None:
    """The best and the worst colour, if their win rates differ significantly."""
    if not colours:
        return None
    best = max(colours, key=lambda rate: rate.wins.low)
    worst = min(colours, key=lambda rate: rate.wins.high)
    return (best, worst) if best.wins.low > worst.wins.high else None


def describe_balance(balance: Balance, setup: GameSetup) -> Iterator[str]:
    """The sentences that sum up the balance."""
    sides = setup.sides
    yield _seats(balance.sides)
    length = f"A game lasts {format_mean(balance.turns)} turns in all."
    if balance.drawn.value >= _MANY_DRAWS:
        length += f" Nobody wins {format_share(balance.drawn)} of the games."
    if balance.truncated.value >= _RARE:
        length += f" The turn limit ends {format_share(balance.truncated)}."
    yield length
    if getattr(setup.options, "continuous", False):
        yield "A whole series counts as one game here, and its first game says who goes first."
    if getattr(setup.options, "league", False):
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
        cost = format_gain(balance.skill) if sides == 1 else format_share(balance.skill, 1 / sides)
        yield (
            f"Against a careless copy, which makes one move in {1 / RANDOM_MOVE_RATE:.0f} at "
            f"random, the pilot {'is ahead by' if sides == 1 else 'wins'} {cost}. When careless "
            f"copies play one deal twice, it ends the same way {format_share(balance.luck)} of the "
            "time."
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
