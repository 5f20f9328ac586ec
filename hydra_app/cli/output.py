"""What the commands print: results on standard output, and all else on standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress

import typer
from rich.cells import cell_len
from rich.console import Console


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """End quietly when a reader such as `head` has left. A `SystemExit` is blamed on users."""
        with suppress(SystemExit):
            super().on_broken_pipe()
        raise typer.Exit(1)


# Without markup, brackets and colons in a user's names stay text.
stdout = _Console(markup=False, emoji=False, highlight=False)
stderr = _Console(markup=False, emoji=False, highlight=False, stderr=True)

_STDOUT, _STDERR = 1, 2


def print_lines(*lines: str, to: Console = stdout) -> None:
    """Print lines unwrapped. They may hold users' names, so control characters become spaces."""
    from hydra_env.core.text import printable

    for line in lines:  # a pipe on Windows cannot encode even a minus sign
        to.print(printable(line).encode(to.encoding, "replace").decode(to.encoding), soft_wrap=True)


def notify(*lines: str) -> None:
    """Print lines on standard error."""
    print_lines(*lines, to=stderr)


def print_json(result: object) -> None:
    """Write a result, and nothing else, on standard output."""
    sys.stdout.write(json.dumps(result, indent=2) + "\n")


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The lines of a table. Rich's tables would cut figures short to fit a narrow terminal."""
    from hydra_env.core.text import printable

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for name, *figures in cells:
        padded = [name + " " * (widths[0] - cell_len(name))]
        for figure, width in zip(figures, widths[1:], strict=True):
            padded.append(" " * (width - cell_len(figure)) + figure)
        yield "  ".join(padded)


@contextmanager
def stdout_to_stderr() -> Iterator[None]:
    """Keep what agents print out of the result, be it from Python, a C library or a worker."""
    sys.stdout.flush()
    kept = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, _STDOUT)
        os.close(kept)


def note_if_interpreted() -> None:
    """Say that the engine is not compiled. Call it once the input is known to be good."""
    import hydra_env

    if not hydra_env.COMPILED:
        remedy = "installing with a C compiler present compiles it"
        notify(f"note: the engine is interpreted, and so several times slower; {remedy}")


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, float], None]]:
    """Yields a function of (done, total) that moves a bar, shown on a terminal only."""
    from rich.progress import Progress

    with Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as progress:
        task = progress.add_task(title, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
