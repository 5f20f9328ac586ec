"""What a payoff table shows: a dominant strategy, cycles, and better and dominated strategies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, Literal

import numpy as np

from training.analysis.experiments.matchups import PayoffTable
from training.analysis.statistics.solvers import cycles
from training.analysis.strategies.contenders import Contender

_CLOSEST: Final = 3  # of a dominant strategy's matchups, which are those that are played again
_MOST_CYCLES: Final = 2
_MOST_DOMINATED: Final = 2


@dataclass(frozen=True)
class Claim:
    """Strategies are numbers in the table. In each of `matchups` the first is said to win."""

    kind: Literal["dominant", "cycle", "better", "dominated"]
    strategies: list[int]
    matchups: list[tuple[int, int]]
    trait: str = ""  # the part of a dominant strategy that matters, if its variants are as good


def claims_in(table: PayoffTable, weights: Sequence[float]) -> list[Claim]:
    """The weightiest first. Every one rests on matchups that are resolved."""
    beats, dominates = table.beats(), table.dominates()
    dominant = _dominant(table, beats)
    found = [dominant] if dominant else []
    found_cycles = sorted(
        cycles(beats, weights), key=lambda cycle: -sum(weights[at] for at in cycle)
    )
    found += [
        Claim("cycle", cycle, [*pairwise([*cycle, cycle[0]])])
        for cycle in found_cycles[:_MOST_CYCLES]
    ]
    told = {at for claim in found for at in claim.strategies}
    found += [each for each in _better(table, beats) if each.strategies[0] not in told][:1]
    scores = table.gains.mean(axis=(1, 2))
    for worse in np.argsort(scores, kind="stable").tolist():
        contender, betters = table.contenders[worse], np.flatnonzero(dominates[:, worse]).tolist()
        is_choice = contender.origin == "yours" or (contender.loadout.name and not contender.plans)
        room = sum(each.kind == "dominated" for each in found) < _MOST_DOMINATED
        if (betters := [at for at in betters if at not in told]) and is_choice and room:
            better = max(betters, key=lambda at: scores[at])
            found.append(Claim("dominated", [worse, better], [(better, worse)]))
    return found


def _dominant(table: PayoffTable, beats: np.ndarray) -> Claim | None:
    """The simplest account: a listed deck, or else one strategy, or else a part that some share.

    A plain strategy that only beats its own variants is not dominant: no change helps it.
    """
    contenders = table.contenders
    order = np.argsort(-table.gains.mean(axis=(1, 2)), kind="stable").tolist()
    variants = {
        at: [n for n in order if _comes_from(contenders[n], contenders[at])] for at in order
    }
    traits = dict.fromkeys(trait for at in order for trait in contenders[at].traits)
    bearers = {trait: [at for at in order if trait in contenders[at].traits] for trait in traits}
    # Who must win, who need not be beaten, and what those have in common.
    accounts = [
        ([at], own, next(iter(contenders[at].traits), "")) for at, own in variants.items() if own
    ]
    accounts += [([at], [at], "") for at in order if len(variants[at]) < len(contenders)]
    accounts += [(own, own, trait) for trait, own in bearers.items()]
    for winners, spared, trait in accounts:
        others = [at for at in order if at not in spared]
        if others and beats[np.ix_(winners, others)].all():
            best = winners[0]
            others.sort(key=lambda other: table.gains[best, other].mean())
            matchups = [(best, other) for other in others[:_CLOSEST]]
            return Claim("dominant", [best], matchups, trait if len(spared) > 1 else "")
    return None


def _better(table: PayoffTable, beats: np.ndarray) -> Iterator[Claim]:
    """Each strategy that beats the plain one which it came from, the best first."""
    found = [
        (at, plain)
        for at, contender in enumerate(table.contenders)
        for plain, other in enumerate(table.contenders)
        if beats[at, plain] and _comes_from(contender, other)
    ]
    for pair in sorted(found, key=lambda pair: -table.gains[pair].mean()):
        yield Claim("better", list(pair), [pair])


def _comes_from(contender: Contender, plain: Contender) -> bool:
    is_plain = plain.origin != "found" and not plain.plans and not plain.label
    loadouts = plain.loadout, contender.loadout
    # With one deck for all, a Vanguard is all that a player brings.
    is_same = len({loadout.deck_name or loadout.vanguard for loadout in loadouts}) == 1
    return is_plain and is_same
