"""What the commands that train share: their options, and showing progress."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from hydra_app.cli.common import (
    INTERRUPTED,
    messages,
    note_if_interpreted,
    prints_on_stderr,
    termination_as_ctrl_c,
    users_failure,
)

if TYPE_CHECKING:
    from training.run.record import Run

StepsOption = Annotated[
    int | None, typer.Option("--steps", metavar="N", help="Decisions to train for, instead.")
]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Go on with the run in DIR.")]
CoresOption = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", help="Cores to use.  [default: 2, or the cluster's]"),
]
DeviceOption = Annotated[str, typer.Option("--device", help="Where to learn: auto, cpu or cuda.")]
ConfigOption = Annotated[
    str | None,
    typer.Option(
        "--config", metavar="FILE", help="A TOML file of training settings, or a family's name."
    ),
]
TuneOption = Annotated[
    list[str] | None,
    typer.Option("--tune", metavar="KEY=VALUE", help="Override a training setting. Repeatable."),
]


def repeated(flag: str, values: list[str] | None) -> list[str]:
    """The words that give each value to a flag."""
    return [word for value in values or () for word in (flag, value)]


@contextmanager
def watched(
    command: list[str], house_rules: list[str] | None, whole: bool = False, kept: bool = True
) -> Iterator[Callable[["Run"], None]]:
    """Yields a function to give as `progress`, and ends the command on Ctrl-C or SIGTERM.

    If the work is cut short, the user is told how to resume it: by `command`, with the same
    `house_rules`. With `whole` that takes the folder above the run's. A run that is not `kept` is
    in a temporary folder.
    """
    from hydra_env.core.errors import ConfigError, IllegalMove
    from training.run.logs.console import progress_display
    from training.run.optimiser import Diverged

    begun: list[Run] = []

    def resuming() -> str | None:
        if not begun or not begun[-1].folder.exists():
            return None
        folder = begun[-1].folder.parent if whole else begun[-1].folder
        rules = repeated("--house-rule", house_rules)
        return shlex.join(["hydra-env", *command, *rules, "--out", str(folder), "--resume"])

    try:
        with prints_on_stderr(), progress_display(messages) as show, termination_as_ctrl_c():

            def progress(run: "Run") -> None:
                if not begun:
                    note_if_interpreted()
                if not begun or run is not begun[-1]:
                    begun.append(run)
                    where = f", in {run.folder}" if kept else ""
                    messages.print(f"Training on {run.preset}{where}", soft_wrap=True)
                show(run)

            yield progress
    except KeyboardInterrupt:
        if again := resuming():
            stopped = f"Stopped after {begun[-1].steps:,} steps, and saved. To go on:\n  {again}"
            messages.print(stopped, soft_wrap=True)
        raise typer.Exit(INTERRUPTED) from None
    except BaseException as problem:
        is_saved = isinstance(problem, ConfigError | IllegalMove | ChildProcessError)
        cause = users_failure(problem) or (str(problem) if is_saved else None)
        if cause is None or isinstance(problem, Diverged) or not (again := resuming()):
            raise
        saved = f"The run is saved after {begun[-1].steps:,} steps. To go on: {again}"
        raise ConfigError(f"{cause}. {saved}") from problem
