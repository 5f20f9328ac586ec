"""`hydra-env deck`."""

from dataclasses import asdict
from typing import Annotated

import typer

from training.cli.common import JsonOption, SetOption, console, parse_settings, print_json

_HAS_PROBLEMS = 1

app = typer.Typer(help="Work with decklists.", rich_markup_mode=None)


@app.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A decklist, or a bundled deck.")],
    preset: Annotated[
        str | None, typer.Option("--format", metavar="PRESET", help="The game that it is for.")
    ] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """List every problem of a deck. The exit status is 1 if it has any."""
    from hydra_env.games import check_deck

    if settings and preset is None:
        raise typer.BadParameter("it needs --format", param_hint="--set")
    report = check_deck(file, preset, **parse_settings(settings))
    if as_json:
        print_json(asdict(report))
    else:
        sizes = f"{sum(report.main.values())} cards"
        if report.sideboard:
            sizes += f" and {sum(report.sideboard.values())} in the sideboard"
        count = len(report.problems)
        verdict = f"{count} problem{'s' * (count > 1)}" if count else "no problem"
        lines = [f"{file}: {sizes}, {verdict}{f' for {preset}' if preset else ''}"]
        lines += [f"  {problem}" for problem in report.problems]
        lines += [f"  warning: {warning}" for warning in report.warnings]
        for line in lines:
            console.print("".join(c if c.isprintable() else " " for c in line), soft_wrap=True)
    if report.problems:
        raise typer.Exit(_HAS_PROBLEMS)
