"""A report's plots, each as an SVG picture in a data URL."""

import base64
import warnings
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any, Final

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from hydra_env.core.text import printable
from training.analysis.report.comparison import SweepMeasure
from training.analysis.results import Estimate

_COLOURS: Final = {1: "#1b6ca8", -1: "#c2501d", 0: "#8a8f98"}  # surely above, below, or neither
_LONGEST_LABEL: Final = 44
_WIDTH: Final = 8.0
_STYLE: Final[dict[Any, Any]] = {
    "svg.fonttype": "none",  # the browser has fonts for every alphabet
    "svg.hashsalt": "hydra-env",
    "text.parse_math": False,
    "font.family": "sans-serif",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def _percent(value: float, _: object) -> str:
    return f"{round(100 * value, 6) + 0:g}%"


def _points(value: float, _: object) -> str:
    return f"{round(100 * value, 6):+g}" if abs(value) > 1e-9 else "0"


def lead_of(estimate: Estimate, even: float) -> int:
    """1 if its interval is above `even`, -1 if it is below, and otherwise 0."""
    return int(estimate.low > even) - int(estimate.high < even)


@rc_context(_STYLE)
def intervals(
    rows: Sequence[tuple[str, Estimate]],
    even: float | None,
    caption: str,
    as_points: bool = False,
    leads: Mapping[str, int] | None = None,
) -> str:
    """A dot and a line for each row, coloured where that is clear of `even`, or else by `leads`."""
    figure = Figure(figsize=(_WIDTH, 0.8 + 0.26 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for at, (name, each) in enumerate(rows):
        lead = (leads or {}).get(name, 0) if even is None else lead_of(each, even)
        _interval(axes, at, each, lead)
    if even is not None:
        axes.axvline(even, color="0.3", linewidth=0.8, linestyle="--")
    axes.set_yticks(range(len(rows)), [_label(name) for name, _ in rows])
    axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=caption)
    axes.xaxis.set_major_formatter(_points if as_points else _percent)
    axes.grid(alpha=0.2)
    return _data_url(figure)


@rc_context(_STYLE)
def lengths(counts: Sequence[tuple[int, int]]) -> str:
    """A histogram of the games' lengths."""
    figure = Figure(figsize=(_WIDTH, 2.3), layout="constrained")
    axes = figure.subplots()
    turns, games = zip(*counts, strict=True)
    step = 2 * (1 + (turns[-1] - turns[0]) // 120)  # even, or bars alternate by who won
    bins = [edge - 0.5 for edge in range(turns[0], turns[-1] + step + 1, step)]
    shares = [each / sum(games) for each in games]
    axes.hist(turns, bins, weights=shares, color=_COLOURS[0], rwidth=0.9)
    axes.set(xlabel="turns, counting every player's", ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(_percent)
    return _data_url(figure)


@rc_context(_STYLE)
def trends(labels: Sequence[str], measures: Sequence[SweepMeasure]) -> str:
    """A panel for each measure, with a row for each point of a sweep."""
    lines = -(-len(measures) // 2)
    figure = Figure(figsize=(_WIDTH, lines * (0.8 + 0.24 * len(labels))), layout="constrained")
    panels = figure.subplots(lines, 2, sharey=True, squeeze=False).ravel()
    for axes, measure in zip(panels, measures, strict=False):
        _trend(axes, measure)
        axes.set_yticks(range(len(labels)), [_label(each) for each in labels])
        axes.set_ylim(len(labels) - 0.4, -0.6)
    for spare in panels[len(measures) :]:
        spare.set_axis_off()
    return _data_url(figure)


def _interval(axes: Axes, row: int, estimate: Estimate, lead: int) -> None:
    axes.plot([estimate.low, estimate.high], [row, row], color=_COLOURS[lead], linewidth=2)
    axes.plot(estimate.value, row, "o", color=_COLOURS[lead], markersize=6)


def _trend(axes: Axes, measure: SweepMeasure) -> None:
    for at, (each, change) in enumerate(zip(measure.values, measure.changes, strict=True)):
        if each:
            _interval(axes, at, each, lead_of(change, 0) if change else 0)
    axes.set_title(_label(measure.name[0].upper() + measure.name[1:]), loc="left", fontsize=10)
    axes.xaxis.set_major_locator(MaxNLocator(5))
    if measure.unit != "number":
        axes.xaxis.set_major_formatter(_percent if measure.unit == "share" else _points)
    axes.grid(alpha=0.2)


def _label(name: str) -> str:
    """A name for an axis. A long one loses its middle, as variants differ at their ends."""
    name, half = printable(name), _LONGEST_LABEL // 2
    return name if len(name) <= _LONGEST_LABEL else f"{name[:half]}…{name[1 - half :]}"


def _data_url(figure: Figure) -> str:
    picture = BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(picture.getvalue()).decode()}"
