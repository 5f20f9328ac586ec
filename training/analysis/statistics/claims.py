"""What a payoff table shows: a dominant strategy, cycles, and better and dominated strategies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, Literal

import numpy as np

from training.analysis.statistics.payoffs import PayoffTable
from training.analysis.statistics.solvers import cycles
from training.analysis.strategies.contenders import Contender

_CLOSEST: Final = 3  # how many of a dominant strategy's matchups are played again
_MOST_CYCLES: Final = 2
_MOST_DOMINATED: Final = 2


@dataclass(frozen=True)
class Claim:
    """A claim about some rows of the table. In each of `matchups` the first is said to win."""

    kind: Literal["dominant", "cycle", "better", "dominated"]
    strategies: list[int]
    matchups: list[tuple[int, int]]
    trait: str = ""  # the part of a dominant strategy that matters, if its variants are as good


def claims_in(table: PayoffTable, weights: Sequence[float]) -> list[Claim]:
    """The table's claims, the most important first. Each rests on significant matchups."""
    beats, dominates = table.beats(), table.dominates()
    dominant = _dominant(table, beats)
    found = [dominant] if dominant else []
    for cycle in sorted(cycles(beats, weights), key=lambda it: -sum(weights[at] for at in it)):
        if sum(each.kind == "cycle" for each in found) < _MOST_CYCLES:
            found.append(Claim("cycle", cycle, [*pairwise([*cycle, cycle[0]])]))
    claimed = {at for claim in found for at in claim.strategies}
    found += [each for each in _better(table, beats) if each.strategies[0] not in claimed][:1]
    scores = table.gains.mean(axis=(1, 2))
    for worse in np.argsort(scores, kind="stable").tolist():
        contender, betters = table.contenders[worse], np.flatnonzero(dominates[:, worse]).tolist()
        is_choice = contender.origin == "yours" or (contender.loadout.name and not contender.plans)
        room = sum(each.kind == "dominated" for each in found) < _MOST_DOMINATED
        if (betters := [at for at in betters if at not in claimed]) and is_choice and room:
            better = max(betters, key=lambda at: scores[at])
            found.append(Claim("dominated", [worse, better], [(better, worse)]))
    return found


def _dominant(table: PayoffTable, beats: np.ndarray) -> Claim | None:
    """What dominates, if anything: a listed deck, or else one strategy, or else a shared part.

    A listed deck that only beats its own variants is not dominant: no change improves it.
    """
    rows = table.contenders
    order = np.argsort(-table.gains.mean(axis=(1, 2)), kind="stable").tolist()
    variants = {at: [n for n in order if _is_variant(rows[n], rows[at])] for at in order}
    traits = dict.fromkeys(trait for at in order for trait in rows[at].traits)
    bearers = {trait: [at for at in order if trait in rows[at].traits] for trait in traits}
    # Each explanation has those that must win, those that need not be beaten, and what they share.
    explanations = [
        ([at], own, next(iter(rows[at].traits), "")) for at, own in variants.items() if own
    ]
    explanations += [([at], [at], "") for at in order if len(variants[at]) < len(rows)]
    explanations += [(own, own, trait) for trait, own in bearers.items()]
    for winners, spared, trait in explanations:
        others = [at for at in order if at not in spared]
        if others and beats[np.ix_(winners, others)].all():
            best = winners[0]
            others.sort(key=lambda other: table.gains[best, other].mean())
            matchups = [(best, other) for other in others[:_CLOSEST]]
            return Claim("dominant", [best], matchups, trait if len(spared) > 1 else "")
    return None


def _better(table: PayoffTable, beats: np.ndarray) -> Iterator[Claim]:
    """Each strategy that beats the listed deck of which it is a variant, the best first."""
    found = [
        (at, base)
        for at, contender in enumerate(table.contenders)
        for base, other in enumerate(table.contenders)
        if beats[at, base] and _is_variant(contender, other)
    ]
    for pair in sorted(found, key=lambda pair: -table.gains[pair].mean()):
        yield Claim("better", list(pair), [pair])


def _is_variant(contender: Contender, base: Contender) -> bool:
    """Whether `base` is a listed deck with no plans, and `contender` is it or a change to it."""
    is_baseline = base.origin != "found" and not base.plans and not base.label
    # With one deck for all, a Vanguard is all that a player brings.
    decks = {each.loadout.deck_name or each.loadout.vanguard for each in (contender, base)}
    return is_baseline and len(decks) == 1
