"""The learning curve, as a picture."""

from io import BytesIO
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from training.run.record import Run


def draw_curve(run: Run) -> bytes:
    """A PNG of the score against each opponent as training went on."""
    figure = Figure(figsize=(8, 4.5), dpi=120, layout="constrained")
    axes = figure.subplots()
    axes.axhline(0.5, color="0.6", linewidth=0.8, linestyle="--")
    for opponent, latest in run.scores.items():
        points = [each for each in run.measurements if each.opponent == opponent]
        steps = [each.steps for each in points]
        label = f"against {opponent}: {latest.score:.2f}"
        (line,) = axes.plot(
            steps, [each.score for each in points], "o-", label=label, clip_on=False
        )
        lows, highs = [each.low for each in points], [each.high for each in points]
        axes.fill_between(steps, lows, highs, color=line.get_color(), alpha=0.15, linewidth=0)
    if run.measurements:
        for text in axes.legend(loc="lower right", frameon=False).get_texts():
            text.set_parse_math(False)
    title = f"{Path(run.preset).stem}: {run.games:,} games of training"
    axes.set_title(title, loc="left", pad=12, parse_math=False)
    axes.set(xlabel="decisions played", ylabel="score, with its 95% interval")
    axes.set(xlim=(0, max(run.steps, 1)), ylim=(0, 1))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
