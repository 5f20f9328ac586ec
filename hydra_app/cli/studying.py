"""The options that `analyze` and `sweep` share, and how they watch the work."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from hydra_app.cli.common import (
    INTERRUPTED,
    house_rules_at,
    messages,
    note_if_interpreted,
    prints_on_stderr,
    progress_bar,
    termination_as_ctrl_c,
)

GamesOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Play about so many games instead. A seed then repeats."),
]
DeckOption = Annotated[
    list[str] | None,
    typer.Option("--deck", metavar="DECK", help="A deck of yours to add to the field. Repeatable."),
]
StrategiesOption = Annotated[
    list[Path] | None,
    typer.Option("--strategies", metavar="FILE", help="A TOML file of your own. Repeatable."),
]
OnlyOption = Annotated[
    bool, typer.Option("--only", help="Compare only your decks and strategies, with no search.")
]
PilotOption = Annotated[
    str, typer.Option(metavar="AGENT", help="The agent that makes the moves that plans leave open.")
]
SecondPilotOption = Annotated[
    str | None,
    typer.Option(metavar="AGENT", help="The agent that checks each finding.  [default: trained]"),
]
WorkersOption = Annotated[
    int | None,
    typer.Option(
        min=1, help="Processes to play in.  [default: the cores, up to 8, or a cluster's]"
    ),
]

_USUAL_MOST_WORKERS = 8
_STEPS = 1000
_LINES = 10  # of progress, where there is no terminal for a bar


def shared_arguments(
    house_rules: list[str] | None, workers: int | None, ray: str | None
) -> dict[str, Any]:
    """Those that need more than passing on."""
    if workers is None and ray is None:
        has_affinity = hasattr(os, "sched_getaffinity")
        cores = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
        workers = min(cores, _USUAL_MOST_WORKERS)
    return {"house_rules": house_rules_at(house_rules), "workers": workers, "ray": ray}


@contextmanager
def watched(title: str, if_stopped: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to give as `progress`, and ends the command on Ctrl-C or SIGTERM."""
    told: list[int] = []
    try:
        with prints_on_stderr(), termination_as_ctrl_c(), progress_bar(title) as bar:

            def progress(spent: float) -> None:
                if not told:
                    note_if_interpreted()
                    told.append(0)
                if not messages.is_terminal and (line := int(spent * _LINES)) > told[-1]:
                    told.append(line)
                    messages.print(f"{title}: {line / _LINES:.0%}")
                bar(round(spent * _STEPS), _STEPS)

            yield progress
    except KeyboardInterrupt:
        if told:
            messages.print(if_stopped, soft_wrap=True)
        raise typer.Exit(INTERRUPTED) from None
