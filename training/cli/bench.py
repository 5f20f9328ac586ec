"""`hydra-env bench`."""

from typing import Annotated, Any

import typer
from rich.table import Column, Table

from training.cli.common import (
    JsonOption,
    SeedOption,
    SetOption,
    console,
    game_options,
    note_if_interpreted,
    print_json,
    progress_bar,
)

_UNITS = ("games", "turns", "decisions", "clones")


def bench(
    peer: Annotated[
        str | None,
        typer.Option(metavar="PYTHON", help="An interpreter that has managym, to compare with."),
    ] = None,
    seconds: Annotated[float, typer.Option(help="The length of each timed round.")] = 1.0,
    rounds: Annotated[int, typer.Option(help="Rounds of each workload; the best counts.")] = 3,
    settings: SetOption = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Measure the engine's speed on one core."""
    from training.bench import report

    options = game_options("hydra", settings)
    with progress_bar("Measuring") as progress:
        result = report.bench(seconds, rounds, seed, peer, options, progress)
    note_if_interpreted()
    if as_json:
        print_json(result)
    else:
        _show(result)


def _show(result: dict[str, Any]) -> None:
    engine = "compiled" if result["compiled"] else "interpreted"
    console.print(f"One core of {result['processor']}, Python {result['python']}, {engine}")
    figures = [Column(f"{unit}/s", justify="right") for unit in _UNITS]
    table = Table(f"Best of {result['rounds']} rounds", *figures, box=None, pad_edge=False)
    for row in result["results"]:
        rates = [row.get(f"{unit}_per_second") for unit in _UNITS]
        table.add_row(row["name"], *["" if rate is None else f"{rate:,.0f}" for rate in rates])
    console.print(table)
    if peer := result["peer"]:
        console.print(
            f"Against managym {peer['version']}: {peer['turns_ratio']:.1f} times the turns a "
            f"second, {peer['games_ratio']:.1f} times the games"
        )
    else:
        console.print("To compare with managym, give --peer an interpreter that has it.")
