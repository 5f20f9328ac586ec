"""The `hydra-env` command. Commands import what they need as they run, so `--help` is quick."""

import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from hydra_app.cli import analyze, arena, bench, cards, deck, play, presets, puzzles, train
from hydra_app.cli.stopping import reporting_users_code

_BAD_INPUT = 2
_LONGEST_MESSAGE = 1000
_PACKAGES = ("agents", "configs", "hydra_app", "hydra_env", "training")

app = typer.Typer(
    help="Play Magic: The Gathering variants, and train and measure agents for them.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    presets.presets,
    play.play,
    play.replay,
    train.train,
    arena.arena,
    analyze.analyze,
    analyze.sweep,
    train.exploit,
    puzzles.puzzles,
    bench.bench,
):
    app.command()(reporting_users_code(command))
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"hydra-env {version('hydra-env')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """The options that may come before a command."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Bad input gets one line on standard error."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    _add_cwd_to_path()
    # The commands say this themselves, once their input is known to be good.
    warnings.filterwarnings("ignore", "hydra-env's engine is interpreted.*without a C compiler")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _warning_printer()
            status = app(words or ["--help"], prog_name="hydra-env", standalone_mode=False)
    except typer.TyperException as problem:
        return _refuse(problem.format_message())
    except OSError as problem:
        return _refuse(f"{problem.filename}: {problem.strerror}" if problem.filename else problem)
    except ValueError as problem:
        from hydra_env.core.errors import ConfigError, DeckError, IllegalMove

        if not isinstance(problem, ConfigError | DeckError | IllegalMove):
            raise
        return _refuse(problem)
    return status if isinstance(status, int) else 0


def _add_cwd_to_path() -> None:
    """Let `module:attribute` name a local file, as with `python -m`, but after our own packages."""
    here, home = Path.cwd(), Path(__file__).parents[2]
    is_clash = any((here / name).exists() or (here / f"{name}.py").exists() for name in _PACKAGES)
    # An editable install is searched only after the whole path.
    folders = map(str, (home, here) if is_clash else (here,))
    sys.path += [folder for folder in folders if folder not in sys.path]


def _warning_printer() -> Callable[..., None]:
    """Each different warning gets one line, however many games give it."""
    shown: set[str] = set()

    def show(message: object, *_: object, **__: object) -> None:
        if str(message) not in shown:
            shown.add(str(message))
            _print_error(f"warning: {message}")

    return show


def _refuse(problem: object) -> int:
    _print_error(problem)
    return _BAD_INPUT


def _print_error(message: object) -> None:
    """As `output.notify`, but without importing `hydra_env`, so a usage error comes at once."""
    line = "".join(each if each.isprintable() else " " for each in str(message)[:_LONGEST_MESSAGE])
    sys.stderr.write(f"hydra-env: {line}\n")
