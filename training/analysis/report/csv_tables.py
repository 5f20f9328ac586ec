"""A report's tables as CSV."""

from dataclasses import astuple

from training.analysis.report.comparison import Sweep
from training.analysis.results import Analysis, Estimate
from training.matches.csv_export import csv_of

_BOUNDS = ("low", "high")


def payoffs(analysis: Analysis) -> str:
    """A row for each strategy against each other."""
    names = [each.name for each in analysis.strategies]
    rows = [
        (name, other, analysis.games_a_matchup, *astuple(cell))
        for name, cells in zip(names, analysis.payoffs, strict=True)
        for other, cell in zip(names, cells, strict=True)
        if cell
    ]
    return csv_of([("strategy", "against", "games", "score", *_BOUNDS), *rows])


def cards(analysis: Analysis) -> str:
    """A row for each card that was cast often enough."""
    rows = [(card.name, card.players, *astuple(card.wins)) for card in analysis.balance.cards]
    return csv_of([("card", "players", "wins", *_BOUNDS), *rows])


def measures(sweep: Sweep) -> str:
    """A row for each measure at each point."""
    rows = [
        (measure.name, point.label, *astuple(value), *_cells(change))
        for measure in sweep.measures
        for point, value, change in zip(sweep.points, measure.values, measure.changes, strict=True)
        if value
    ]
    changes = ("change", "change_low", "change_high")
    return csv_of([("measure", "rules", "value", *_BOUNDS, *changes), *rows])


def _cells(estimate: Estimate | None) -> tuple[float | None, ...]:
    return astuple(estimate) if estimate else (None, None, None)
