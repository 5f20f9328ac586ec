"""`hydra-env sweep`."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hydra_app.cli.common import (
    HouseRuleOption,
    JsonOption,
    PresetArgument,
    RayOption,
    SeedOption,
    SetOption,
    aligned,
    parse_settings,
    parse_value,
    print_json,
    print_prose,
)
from hydra_app.cli.studying import (
    DeckOption,
    GamesOption,
    OnlyOption,
    PilotOption,
    SecondPilotOption,
    StrategiesOption,
    WorkersOption,
    shared_arguments,
    watched,
)

if TYPE_CHECKING:
    from training.analysis import Sweep


def sweep(
    preset: PresetArgument,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="KEY=A,B,C", help="An option's values. Several give every combination."
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The reports' folder.  [default: runs/PRESET-sweep]"),
    ] = None,
    minutes: Annotated[
        float | None,
        typer.Option(metavar="M", help="The most wall-clock time, in all.  [default: 3 a value]"),
    ] = None,
    games: GamesOption = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with this sweep, in --out or its last folder.")
    ] = False,
    settings: SetOption = None,
    decks: DeckOption = None,
    strategies: StrategiesOption = None,
    only: OnlyOption = False,
    house_rules: HouseRuleOption = None,
    pilot: PilotOption = "heuristic",
    second_pilot: SecondPilotOption = None,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    ray: RayOption = None,
    as_json: JsonOption = False,
) -> None:
    """Analyze each value of an option, and show what changes."""
    options = parse_settings(settings)
    values = {name: _values(given) for name, given in parse_settings(vary, "--vary").items()}

    from hydra_env.games import resolve_options
    from training import analysis
    from training.analysis.report.files import PAGE

    # Or an option called `games` would pass for an argument.
    resolve_options(preset, **(options | {name: each[0] for name, each in values.items() if each}))
    with watched("Sweeping", "Stopped. To go on, repeat the command with --resume.") as progress:
        result = analysis.sweep(
            preset,
            values,
            minutes=minutes,
            games=games,
            out=out,
            resume=resume,
            strategies=strategies or (),
            own_decks=decks or (),
            only=only,
            pilot=pilot,
            second_pilot=second_pilot,
            seed=seed,
            progress=progress,
            **shared_arguments(house_rules, workers, ray),
            **options,
        )
    if as_json:
        print_json(asdict(result))
    else:
        print_prose([*_lines(result), "", f"The whole report is {Path(result.folder) / PAGE}"])


def _values(given: object) -> list[object]:
    """What `--set` would make of each item."""
    items = given if isinstance(given, list) else [given]
    return [parse_value(each) if isinstance(each, str) else each for each in items if each != ""]


def _lines(result: "Sweep") -> Iterator[str]:
    from training.analysis.report.comparison import format_measure, is_significant

    for finding in result.findings:
        yield from (finding, "")
    rows = [["* marks a sure change", *(f"{point.label} " for point in result.points)]]
    for measure in result.measures:
        marks = ["*" if is_significant(change) else " " for change in measure.changes]
        if measure.group == "balance" or "*" in marks:
            cells = [
                format_measure(each.value, measure.unit) if each else "-" for each in measure.values
            ]
            rows.append([measure.name, *map("".join, zip(cells, marks, strict=True))])
    yield from aligned(rows)
    if any("- " in row for row in rows):
        yield "A dash is a figure that was not measured there."
    yield ""
    for point in result.points:
        yield f"{point.label}: {point.analysis.verdict}"
