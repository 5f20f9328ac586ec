"""What the commands share. Imports here stay light, so that `--help` answers at once."""

import json
import os
import pkgutil
import signal
import sys
import threading
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.cells import cell_len
from rich.console import Console

if TYPE_CHECKING:
    from hydra_env.variants.house import HouseRule

PresetArgument = Annotated[
    str, typer.Argument(metavar="PRESET", help="A bundled preset, or a TOML file of options.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Override an option of the preset. Repeatable."
    ),
]
HouseRuleOption = Annotated[
    list[str] | None,
    typer.Option("--house-rule", metavar="MODULE:ATTRIBUTE", help="A HouseRule. Repeatable."),
]
SeedOption = Annotated[int, typer.Option("--seed", help="The same seed gives the same games.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
RayOption = Annotated[
    str | None,
    typer.Option("--ray", metavar="ADDRESS", help="Play on a Ray cluster: HOST:PORT, or auto."),
]

# Without markup, brackets and colons in a user's names stay text.
console = Console(markup=False, emoji=False, highlight=False)
"""Results, on standard output."""
messages = Console(markup=False, emoji=False, highlight=False, stderr=True)
"""Progress and notices, on standard error."""

INTERRUPTED = 130
"""The exit status after Ctrl-C."""

_LONGEST_SETTING = 100_000
_STDOUT, _STDERR = 1, 2


def reporting_users_code(command: Callable[..., None]) -> Callable[..., None]:
    """The command, with a `ConfigError` in place of an agent's exception or anybody's `sys.exit`.

    This comes before Typer sees them, since it gives some exceptions a meaning of its own.
    """

    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except BaseException as problem:
            if (line := users_failure(problem)) is None:
                raise
            from hydra_env.core.errors import ConfigError

            raise ConfigError(line) from problem

    return run


def users_failure(problem: BaseException) -> str | None:
    """One line on an exception, if a user's agent raised it or a user's code tried to exit."""
    from training.agent_errors import agent_failure

    if (line := agent_failure(problem)) is None and isinstance(problem, SystemExit):
        from training.matches.runners import describe_error

        return f"an agent, a plan or a house rule ended the command: {describe_error(problem)}"
    return line


def game_options(preset: str, settings: list[str] | None) -> dict[str, Any]:
    """The keyword options that `--set` gave, checked against the preset."""
    from hydra_env.games import resolve_options

    options = parse_settings(settings)
    resolve_options(preset, **options)
    return options


def house_rules_at(names: list[str] | None) -> list["HouseRule"]:
    """The rules that `--house-rule` gave. Each `module:attribute` is a rule, or its class."""
    from hydra_env.core.errors import ConfigError
    from hydra_env.variants.house import HouseRule
    from training.matches.runners import describe_error

    rules = []
    for name in names or ():
        try:
            with prints_on_stderr():
                found = pkgutil.resolve_name(name)
                is_class = isinstance(found, type) and issubclass(found, HouseRule)
                rule = found() if is_class else found
        except (Exception, SystemExit) as problem:
            cause = describe_error(problem)
            raise ConfigError(f"cannot load the house rule {name!r}: {cause}") from problem
        if not isinstance(rule, HouseRule):
            raise ConfigError(f"{name!r} is no house rule: give module:attribute of a HouseRule")
        rules.append(rule)
    return rules


def parse_settings(settings: list[str] | None, flag: str = "--set") -> dict[str, Any]:
    """Each `key=value`. A value is JSON or TOML, a list with commas, or else plain text."""
    options = {}
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals or not key.strip():
            raise typer.BadParameter(f"write KEY=VALUE, not {setting[:80]!r}", param_hint=flag)
        if len(setting) > _LONGEST_SETTING:
            raise typer.BadParameter(f"over {_LONGEST_SETTING:,} characters", param_hint=flag)
        options[key.strip().replace("-", "_")] = parse_value(value.strip())
    return options


def parse_value(text: str) -> Any:
    """One value of those."""
    if text.lower() in {"true", "false"}:
        return text.lower() == "true"
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    if text.startswith(("[", "{", "'")):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {text}")["value"]
    with suppress(OSError, ValueError):
        if Path(text).is_file():
            return text
    # A shell strips the quotes from ["a", "b"].
    bracketed = text.startswith("[") and text.endswith("]")
    if bracketed or "," in text:
        return [item.strip() for item in (text[1:-1] if bracketed else text).split(",")]
    return text


def print_json(result: object) -> None:
    """Write a result, and nothing else, on standard output."""
    sys.stdout.write(json.dumps(result, indent=2) + "\n")


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Lines of a table. One of Rich's would cut figures short to fit a narrow terminal."""
    from hydra_env.core.text import printable

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for name, *figures in cells:
        padded = [name + " " * (widths[0] - cell_len(name))]
        for figure, width in zip(figures, widths[1:], strict=True):
            padded.append(" " * (width - cell_len(figure)) + figure)
        yield "  ".join(padded)


def print_prose(lines: Iterable[str]) -> None:
    """Write a result that may hold users' names, none of which can command the terminal."""
    from hydra_env.core.text import printable

    console.print("\n".join(map(printable, lines)), soft_wrap=True)


@contextmanager
def prints_on_stderr() -> Iterator[None]:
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
        messages.print(
            "note: the engine is interpreted, and so several times slower; "
            "installing with a C compiler present compiles it",
            soft_wrap=True,
        )


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function of (done, total) that moves a bar, shown on a terminal only."""
    from rich.progress import Progress

    with Progress(console=messages, transient=True, disable=not messages.is_terminal) as progress:
        task = progress.add_task(title, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)


@contextmanager
def termination_as_ctrl_c() -> Iterator[None]:
    """Let SIGTERM raise `KeyboardInterrupt`, where this thread may set that."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
