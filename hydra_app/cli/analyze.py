"""`hydra-env analyze`."""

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
    game_options,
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
    from training.analysis import Analysis


def analyze(
    preset: PresetArgument,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The report's folder.  [default: runs/PRESET-analysis]"),
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="The most wall-clock time.  [default: 5]")
    ] = None,
    games: GamesOption = None,
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Go on with this analysis, in --out or its last folder."),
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
    """Report on dominant strategies and the balance."""
    options = game_options(preset, settings)

    from training import analysis
    from training.analysis.report.files import PAGE
    from training.folders import reserved_folder

    stopped = "Stopped, and no report was written. To go on, repeat the command with --resume."
    with (
        reserved_folder(out, preset, resume, "-analysis") as folder,
        watched("Playing", stopped) as progress,
    ):
        result = analysis.analyze(
            preset,
            minutes=minutes,
            games=games,
            out=folder,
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
        print_prose([*_lines(result), "", f"The whole report is {folder / PAGE}"])


def _lines(result: "Analysis") -> Iterator[str]:
    from training.analysis.report import wording

    checked = f" and checked by {result.second_pilot}" if result.second_check == "played" else ""
    yield f"{result.preset}: {result.games:,} games, piloted by {result.pilot}{checked}"
    yield from ("", result.verdict, "")
    for finding in result.findings:
        yield from (
            f"* {finding.title}. {finding.text} {wording.describe_status(finding, result)}",
            "",
        )
    heading = {"nash": ["Best mixture"], "alpha-rank": ["Alpha-rank"]}.get(result.method, [])
    rows = [
        [
            each.name,
            wording.format_share(each.score),
            *[wording.format_share(each.weight)] * len(heading),
        ]
        for each in result.strategies
    ]
    yield from aligned([["Strategy", "Wins", *heading], *rows])
    yield from (f"Wins is the share of {wording.describe_wins(result)}.", "")
    yield from result.remarks
