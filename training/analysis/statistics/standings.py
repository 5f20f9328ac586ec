"""Each strategy's line in a report: its score, and those that it beats."""

from collections.abc import Mapping, Sequence

import numpy as np

from training.analysis.experiments.matchups import PayoffTable
from training.analysis.results import Estimate, StrategyStanding
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.population import Population
from training.matches import statistics


def opponents_of(
    contenders: Sequence[Contender], population: Population
) -> dict[Contender, list[Contender]]:
    """Those against which each is scored: the field's other decks, or if there are none, all.

    So a deck's own variants do not pull its score towards even, and a deck with many variants
    weighs no more than another in the scores of the rest.
    """
    has_decks = len({contender.loadout.deck_name for contender in population.contenders}) > 1

    def deck(
        contender: Contender,
    ) -> str:  # with one deck for all, a Vanguard is what a player brings
        return contender.loadout.deck_name if has_decks else contender.loadout.vanguard

    plain = set(map(deck, population.plain))
    decks = [
        *population.plain,
        *(each for each in population.contenders if deck(each) not in plain),
    ]
    if len(set(map(deck, decks))) == 1:
        return {
            contender: [each for each in contenders if each is not contender]
            for contender in contenders
        }
    return {
        contender: [each for each in decks if deck(each) != deck(contender)]
        for contender in contenders
    }


def scores_of(
    table: PayoffTable, opponents: Mapping[Contender, Sequence[Contender]]
) -> list[Estimate]:
    """Each one's share of the wins against its opponents, or its team's win rate."""
    size, scores = len(table.contenders), []
    for at, contender in enumerate(table.contenders):
        if table.wins:
            bounds = statistics.interval(table.wins[at], comparisons=size)
            scores.append(Estimate(float(table.wins[at].mean()), *bounds))
        else:
            gains = table.gains[at, [table.contenders.index(each) for each in opponents[contender]]]
            scores.append(table.scale.score(table.scale.gain(gains.mean(axis=0), size)))
    return scores


def standings_of(
    table: PayoffTable,
    opponents: Mapping[Contender, Sequence[Contender]],
    weights: Sequence[Estimate],
) -> list[StrategyStanding]:
    """In the table's order."""
    beats, dominates = table.beats(), table.dominates()
    names = [contender.name for contender in table.contenders]
    return [
        StrategyStanding(
            contender.name,
            contender.description,
            contender.origin,
            contender.loadout.deck
            if contender.loadout.changes and isinstance(contender.loadout.deck, dict)
            else None,
            score,
            weights[at],
            [names[other] for other in np.flatnonzero(beats[at])],
            [names[other] for other in np.flatnonzero(dominates[:, at])],
            [] if table.wins else [each.name for each in opponents[contender]],
        )
        for at, (contender, score) in enumerate(
            zip(table.contenders, scores_of(table, opponents), strict=True)
        )
    ]
