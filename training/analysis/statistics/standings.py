"""Each strategy's line in a report: its score, and those that it beats."""

from collections.abc import Mapping, Sequence

import numpy as np

from training.analysis.experiments.matchups import Payoffs
from training.analysis.results import Estimate, Standing
from training.analysis.strategies.contenders import Entry
from training.analysis.strategies.population import Field
from training.matches import statistics


def opponents_of(entries: Sequence[Entry], field: Field) -> dict[Entry, list[Entry]]:
    """Those against which each is scored: the field's other decks, or if there are none, all.

    So a deck's own variants do not pull its score towards even, and a deck with many variants
    weighs no more than another in the scores of the rest.
    """
    has_decks = len({entry.kit.deck_name for entry in field.entries}) > 1

    def deck(entry: Entry) -> str:  # with one deck for all, a Vanguard is what a player brings
        return entry.kit.deck_name if has_decks else entry.kit.vanguard

    plain = set(map(deck, field.plain))
    decks = [*field.plain, *(each for each in field.entries if deck(each) not in plain)]
    if len(set(map(deck, decks))) == 1:
        return {entry: [each for each in entries if each is not entry] for entry in entries}
    return {entry: [each for each in decks if deck(each) != deck(entry)] for entry in entries}


def scores_of(table: Payoffs, opponents: Mapping[Entry, Sequence[Entry]]) -> list[Estimate]:
    """Each one's share of the wins against its opponents, or its team's win rate."""
    size, scores = len(table.entries), []
    for at, entry in enumerate(table.entries):
        if table.wins:
            bounds = statistics.interval(table.wins[at], comparisons=size)
            scores.append(Estimate(float(table.wins[at].mean()), *bounds))
        else:
            gains = table.gains[at, [table.entries.index(each) for each in opponents[entry]]]
            scores.append(table.scale.score(table.scale.gain(gains.mean(axis=0), size)))
    return scores


def standings_of(
    table: Payoffs, opponents: Mapping[Entry, Sequence[Entry]], weights: Sequence[Estimate]
) -> list[Standing]:
    """In the table's order."""
    beats, dominates = table.beats(), table.dominates()
    names = [entry.name for entry in table.entries]
    return [
        Standing(
            entry.name,
            entry.description,
            entry.origin,
            entry.kit.deck if entry.kit.changes and isinstance(entry.kit.deck, dict) else None,
            score,
            weights[at],
            [names[other] for other in np.flatnonzero(beats[at])],
            [names[other] for other in np.flatnonzero(dominates[:, at])],
            [] if table.wins else [each.name for each in opponents[entry]],
        )
        for at, (entry, score) in enumerate(
            zip(table.entries, scores_of(table, opponents), strict=True)
        )
    ]
