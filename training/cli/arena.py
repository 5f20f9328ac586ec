"""`hydra-env arena`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Column, Table

from training.cli.common import (
    JsonOption,
    PresetArgument,
    SeedOption,
    SetOption,
    WorkersOption,
    console,
    game_options,
    note_if_interpreted,
    print_json,
    progress_bar,
)

if TYPE_CHECKING:
    from training.matches import ArenaResult


def arena(
    preset: PresetArgument,
    agents: Annotated[
        list[str],
        typer.Argument(
            metavar="AGENT", help="random, heuristic, a run's folder or module:attribute."
        ),
    ],
    games: Annotated[int, typer.Option(help="Games, rounded up to whole deals.")] = 1000,
    settings: SetOption = None,
    seed: SeedOption = 0,
    workers: WorkersOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Score agents on paired deals with rotated seats."""
    from training import matches

    options = game_options(preset, settings)
    with progress_bar("Playing") as progress:
        result = matches.arena(
            preset, agents, games, seed=seed, workers=workers, progress=progress, **options
        )
    note_if_interpreted()
    if as_json:
        print_json(asdict(result))
    else:
        show(result)


def show(result: "ArenaResult") -> None:
    """Print a contest's result as a table."""
    players = "1 player" if result.players == 1 else f"{result.players} players"
    console.print(
        f"{result.preset}: {result.games:,} games of {players}, {result.truncated:,} truncated"
    )
    figures = [Column(name, justify="right") for name in ("Games", "Score", "95% interval", "Elo")]
    table = Table(Column("Agent", overflow="fold"), *figures, box=None, pad_edge=False)
    for agent in result.agents:
        table.add_row(
            agent.name,
            f"{agent.games:,}",
            f"{agent.score:.3f}",
            f"{agent.low:.3f} to {agent.high:.3f}",
            str(round(agent.elo)),
        )
    console.print(table)
