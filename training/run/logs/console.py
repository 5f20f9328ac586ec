"""Showing a run's progress: a bar on a terminal, and plain lines anywhere else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from training.run.record import Run

_SECONDS_BETWEEN_LINES: Final = 30


def summary(run: Run) -> str:
    """One line on how far a run has got, with any scores measured at this point."""
    minutes, seconds = divmod(int(run.seconds), 60)
    scores = [
        f"  {each.score:.2f} v {opponent}"
        for opponent, each in run.scores.items()
        if each.steps == run.steps
    ]
    counts = f"{run.steps:>10,} steps  {run.games:>7,} games"
    return f"{run.spent:4.0%}  {minutes:2}:{seconds:02}  {counts}{''.join(scores)}"


@contextmanager
def progress_display(console: Console) -> Iterator[Callable[[Run], None]]:
    """Yields a function to give `train` as `progress`."""
    bar = Progress(
        TextColumn("Training"),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}"),
        console=console,
        transient=True,
        auto_refresh=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=1)
    last_line = 0.0

    def show(run: Run) -> None:
        nonlocal last_line
        measured = any(each.steps == run.steps for each in run.scores.values())
        overdue = not console.is_terminal and abs(run.seconds - last_line) >= _SECONDS_BETWEEN_LINES
        if measured or overdue:
            console.print(summary(run), soft_wrap=True)
            last_line = run.seconds
        counts = f"{run.steps:,} steps, {run.steps / max(run.seconds, 1e-3):,.0f} a second"
        bar.start()
        bar.update(task, completed=run.spent, description=counts, refresh=True)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
