"""A report's plots, each as the address of an SVG picture that holds it."""

import base64
import warnings
from collections.abc import Sequence
from io import BytesIO
from typing import Any, Final

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from training.analysis.comparing import Measure
from training.analysis.results import Estimate
from training.matches.sheet import printable

_BETTER, _WORSE, _UNSURE = "#1b6ca8", "#c2501d", "#8a8f98"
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


@rc_context(_STYLE)
def intervals(
    rows: Sequence[tuple[str, Estimate]], even: float | None, caption: str, as_points: bool = False
) -> str:
    """A dot and a line for each row, coloured where that is clear of `even`."""
    figure = Figure(figsize=(_WIDTH, 0.8 + 0.26 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for at, (_, each) in enumerate(rows):
        colour = _BETTER if even is None or each.low > even else _UNSURE
        colour = _WORSE if even is not None and each.high < even else colour
        axes.plot([each.low, each.high], [at, at], color=colour, linewidth=2)
        axes.plot(each.value, at, "o", color=colour, markersize=6)
    if even is not None:
        axes.axvline(even, color="0.3", linewidth=0.8, linestyle="--")
    axes.set_yticks(range(len(rows)), [_label(name) for name, _ in rows])
    axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel=caption)
    axes.xaxis.set_major_formatter(_points if as_points else _percent)
    axes.grid(alpha=0.2)
    return _address(figure)


@rc_context(_STYLE)
def lengths(counts: Sequence[tuple[int, int]]) -> str:
    """How long the games were."""
    figure = Figure(figsize=(_WIDTH, 2.3), layout="constrained")
    axes = figure.subplots()
    turns, games = zip(*counts, strict=True)
    step = 2 * (1 + (turns[-1] - turns[0]) // 120)  # even, or the first player's wins would show
    bins = [edge - 0.5 for edge in range(turns[0], turns[-1] + step + 1, step)]
    axes.hist(turns, bins, weights=[each / sum(games) for each in games], color=_BETTER, rwidth=0.9)
    axes.set(xlabel="turns, counting every player's", ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(_percent)
    return _address(figure)


@rc_context(_STYLE)
def trends(labels: Sequence[str], measures: Sequence[Measure]) -> str:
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
    return _address(figure)


def _trend(axes: Axes, measure: Measure) -> None:
    for at, each in enumerate(measure.values):
        if each:
            axes.plot([each.low, each.high], [at, at], color=_BETTER, linewidth=2)
            axes.plot(each.value, at, "o", color=_BETTER, markersize=6)
    axes.set_title(_label(measure.name[0].upper() + measure.name[1:]), loc="left", fontsize=10)
    axes.xaxis.set_major_locator(MaxNLocator(5))
    if measure.unit != "number":
        axes.xaxis.set_major_formatter(_percent)
    axes.grid(alpha=0.2)


def _label(name: str) -> str:
    name = printable(name)
    return name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"


def _address(figure: Figure) -> str:
    picture = BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(picture.getvalue()).decode()}"
