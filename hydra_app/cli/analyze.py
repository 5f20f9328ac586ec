"""`hydra-env analyze` and `hydra-env sweep`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hydra_app.cli import flags, output
from hydra_app.cli.stopping import interruptible

if TYPE_CHECKING:
    from training.analysis import Analysis, Sweep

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

_MOST_DEFAULT_WORKERS = 8
_PROGRESS_LINES = 10  # where there is no terminal for a bar


def analyze(
    preset: flags.Preset,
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
    overrides: flags.Overrides = None,
    decks: DeckOption = None,
    strategies: StrategiesOption = None,
    only: OnlyOption = False,
    house_rules: flags.HouseRules = None,
    pilot: PilotOption = "heuristic",
    second_pilot: SecondPilotOption = None,
    seed: flags.Seed = 0,
    workers: WorkersOption = None,
    ray: flags.Ray = None,
    as_json: flags.Json = False,
) -> None:
    """Report on dominant strategies and the balance."""
    options = flags.game_options(preset, overrides)

    from training import analysis
    from training.analysis.report.files import PAGE
    from training.folders import reserved_folder

    stopped = "Stopped, and no report was written. To go on, repeat the command with --resume."
    with (
        reserved_folder(out, preset, resume, "-analysis") as folder,
        _analysis_progress("Playing", stopped) as progress,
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
            house_rules=flags.load_house_rules(house_rules),
            workers=workers or _default_workers(ray),
            ray=ray,
            **options,
        )
    if as_json:
        output.print_json(asdict(result))
    else:
        output.print_lines(*_analysis_lines(result), "", f"The whole report is {folder / PAGE}")


def sweep(
    preset: flags.Preset,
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
    overrides: flags.Overrides = None,
    decks: DeckOption = None,
    strategies: StrategiesOption = None,
    only: OnlyOption = False,
    house_rules: flags.HouseRules = None,
    pilot: PilotOption = "heuristic",
    second_pilot: SecondPilotOption = None,
    seed: flags.Seed = 0,
    workers: WorkersOption = None,
    ray: flags.Ray = None,
    as_json: flags.Json = False,
) -> None:
    """Analyze each value of an option, and show what changes."""
    options = flags.parse_key_values(overrides)
    values = {
        name: _values(given) for name, given in flags.parse_key_values(vary, "--vary").items()
    }

    from hydra_env.games import resolve_options
    from training import analysis
    from training.analysis.report.files import PAGE

    # Check the options first, or one called `games` would be taken for the argument of that name.
    resolve_options(preset, **(options | {name: each[0] for name, each in values.items() if each}))
    stopped = "Stopped. To go on, repeat the command with --resume."
    with _analysis_progress("Sweeping", stopped) as progress:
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
            house_rules=flags.load_house_rules(house_rules),
            workers=workers or _default_workers(ray),
            ray=ray,
            **options,
        )
    if as_json:
        output.print_json(asdict(result))
    else:
        page = Path(result.folder) / PAGE
        output.print_lines(*_sweep_lines(result), "", f"The whole report is {page}")


def _values(given: object) -> list[object]:
    """What `--set` would make of each item."""
    items = given if isinstance(given, list) else [given]
    return [flags.parse_value(it) if isinstance(it, str) else it for it in items if it != ""]


def _analysis_lines(result: "Analysis") -> Iterator[str]:
    from training.analysis.report import wording

    checked = f" and checked by {result.second_pilot}" if result.second_check == "played" else ""
    yield f"{result.preset}: {result.games:,} games, piloted by {result.pilot}{checked}"
    yield from ("", result.verdict, "")
    for finding in result.findings:
        status = wording.describe_status(finding, result)
        yield from (f"* {finding.title}. {finding.text} {status}", "")
    heading = {"nash": ["Best mixture"], "alpha-rank": ["Alpha-rank"]}.get(result.method, [])
    rows = []
    for each in result.strategies:
        shares = [each.score, each.weight] if heading else [each.score]
        rows.append([each.name, *map(wording.format_share, shares)])
    yield from output.aligned([["Strategy", "Wins", *heading], *rows])
    yield from (f"Wins is the share of {wording.describe_wins(result)}.", "")
    yield from result.remarks


def _sweep_lines(result: "Sweep") -> Iterator[str]:
    from training.analysis.report.comparison import format_measure, is_significant

    for finding in result.findings:
        yield from (finding, "")
    rows = [["* marks a sure change", *(f"{point.label} " for point in result.points)]]
    for measure in result.measures:
        marks = ["*" if is_significant(change) else " " for change in measure.changes]
        if measure.group == "balance" or "*" in marks:
            cells = [format_measure(it.value, measure.unit) if it else "-" for it in measure.values]
            rows.append([measure.name, *map("".join, zip(cells, marks, strict=True))])
    yield from output.aligned(rows)
    if any("- " in row for row in rows):
        yield "A dash is a figure that was not measured there."
    yield ""
    for point in result.points:
        yield f"{point.label}: {point.analysis.verdict}"


def _default_workers(ray: str | None) -> int | None:
    from training.workers.pool import usable_cores

    return min(usable_cores(), _MOST_DEFAULT_WORKERS) if ray is None else None


@contextmanager
def _analysis_progress(title: str, if_stopped: str) -> Iterator[Callable[[float], None]]:
    """Yields the `progress` callback. `if_stopped` is printed if work that has begun is stopped."""
    printed: int | None = None  # lines of progress, once the work has begun

    def stopped() -> None:
        if printed is not None:
            output.notify(if_stopped)

    def progress(share: float) -> None:
        nonlocal printed
        if printed is None:
            output.note_if_interpreted()
            printed = 0
        if not output.stderr.is_terminal and int(share * _PROGRESS_LINES) > printed:
            printed = int(share * _PROGRESS_LINES)
            output.notify(f"{title}: {printed / _PROGRESS_LINES:.0%}")
        bar(share, 1)

    with interruptible(stopped), output.stdout_to_stderr(), output.progress_bar(title) as bar:
        yield progress
