"""A report as one page of HTML, which loads nothing and runs nothing."""

from typing import Any, Final

from jinja2 import Environment, PackageLoader, StrictUndefined

from hydra_env.core.text import counted
from training.analysis.experiments.balance import MIN_PLAYERS_A_CARD
from training.analysis.report import comparison, plots, wording
from training.analysis.report.balance_wording import colours_apart
from training.analysis.report.comparison import Sweep, is_significant
from training.analysis.results import Analysis, Estimate

_PLACES: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_MOST_TRENDS: Final = 8
_FULL_SHADE: Final = 0.25  # the gain at which a cell's colour is at its strongest


def analysis_page(analysis: Analysis) -> str:
    """The HTML of an analysis's report."""
    balance, sides, fair = analysis.balance, analysis.sides, analysis.fair_share
    even = fair if sides > 1 else None
    scores = [(each.name, each.score) for each in analysis.strategies]
    pictures = {
        "scores": plots.intervals(scores, even, wording.describe_wins(analysis)),
        "lengths": plots.lengths(balance.lengths),
    }
    if analysis.trials:
        gains = [(trial.name, trial.gain) for trial in analysis.trials]
        caption = "change in games won, in percentage points"
        pictures["trials"] = plots.intervals(gains, 0, caption, as_points=True)
    if balance.colours:
        colours = [(rate.name, rate.wins) for rate in balance.colours]
        # Mark the pair that the text names. The fair share is no baseline here, since players who
        # cast nothing have no colour.
        named = [rate.name for rate in colours_apart(balance.colours) or ()]
        leads = dict(zip(named, (1, -1), strict=False))
        pictures["colours"] = plots.intervals(colours, None, "games won", leads=leads)
    if sides > 1:
        seats = [*zip((f"goes {place}" for place in _PLACES), balance.sides, strict=False)]
        pictures["seats"] = plots.intervals(seats, even, "games won")
    return _render("analysis.html", a=analysis, plots=pictures, least_players=MIN_PLAYERS_A_CARD)


def sweep_page(sweep: Sweep) -> str:
    """The HTML of a sweep's report."""
    changed = [each for each in sweep.measures if any(map(is_significant, each.changes))]
    shown = [*sweep.measures[:2], *(each for each in changed if each not in sweep.measures[:2])]
    trends = plots.trends([point.label for point in sweep.points], shown[:_MOST_TRENDS])
    by_point = zip(*(measure.changes for measure in sweep.measures), strict=True)
    is_changed = [any(map(is_significant, changes)) for changes in by_point]
    return _render("sweep.html", s=sweep, trends=trends, is_changed=is_changed)


def _shade(cell: Estimate, fair: float) -> str:
    """The CSS class of a payoff: how far it is from even, if that is significant."""
    if cell.low <= fair <= cell.high:
        return "even"
    strength = 1 + min(int(3 * abs(cell.value - fair) / _FULL_SHADE), 2)
    return f"{'up' if cell.value > fair else 'down'}{strength}"


def _render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = {"wording": wording, "comparison": comparison, "counted": counted, "shade": _shade}
    return environment.get_template(template).render(helpers | values)
