"""Each strategy's line in a report: its score, and those that it beats."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from training.analysis.results import Estimate, StrategyStanding
from training.analysis.statistics.payoffs import PayoffTable, mean_share
from training.analysis.strategies.contenders import Contender
from training.analysis.strategies.population import Population

Opponents: TypeAlias = dict[Contender, list[Contender]]


def opponents_of(contenders: Sequence[Contender], population: Population) -> Opponents:
    """Those against which each is scored: the other listed decks, or with one deck all the others.

    So a deck's own variants do not pull its score towards even, and a deck with many variants
    weighs no more than another in the scores of the rest.
    """
    has_decks = len({loadout.deck_name for loadout in population.loadouts}) > 1

    def deck(each: Contender) -> str:  # with one deck for all, a Vanguard is what a player brings
        return each.loadout.deck_name if has_decks else each.loadout.vanguard

    known = set(map(deck, population.baselines))
    decks = population.baselines + [it for it in population.contenders if deck(it) not in known]
    if len(set(map(deck, decks))) == 1:
        return {own: [each for each in contenders if each is not own] for own in contenders}
    return {own: [each for each in decks if deck(each) != deck(own)] for own in contenders}


def scores_of(table: PayoffTable, opponents: Opponents) -> list[Estimate]:
    """Each strategy's share of the wins against its opponents, or its team's win rate."""
    rows, scale = table.contenders, table.scale
    if table.wins:
        return [mean_share(wins, len(rows)) for wins in table.wins]
    columns = [[rows.index(each) for each in opponents[row]] for row in rows]
    means = [table.gains[at, own].mean(axis=0) for at, own in enumerate(columns)]
    return [scale.score(scale.gain(gains, len(rows))) for gains in means]


def standings_of(
    table: PayoffTable, opponents: Opponents, weights: Sequence[Estimate]
) -> list[StrategyStanding]:
    """Each strategy's standing, in the table's order."""
    beats, dominates, scores = table.beats(), table.dominates(), scores_of(table, opponents)
    names = [each.name for each in table.contenders]
    return [
        StrategyStanding(
            row.name,
            row.description,
            row.origin,
            deck if isinstance(deck := row.loadout.deck, dict) and row.loadout.changes else None,
            scores[at],
            weights[at],
            [names[other] for other in np.flatnonzero(beats[at])],
            [names[other] for other in np.flatnonzero(dominates[:, at])],
            [] if table.wins else [each.name for each in opponents[row]],
        )
        for at, row in enumerate(table.contenders)
    ]
