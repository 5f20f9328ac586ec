"""`hydra-env bench`."""

from typing import Annotated, Any

import typer
from rich.table import Column, Table

from hydra_app.cli import flags, output

_UNITS = ("games", "turns", "decisions", "clones", "samples")


def bench(
    peer: Annotated[
        str | None,
        typer.Option(metavar="PYTHON", help="An interpreter that has managym, to compare with."),
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="PYTHON", help="An interpreter that has another hydra-env, to compare with."
        ),
    ] = None,
    seconds: Annotated[float, typer.Option(help="The length of each timed round.")] = 1.0,
    rounds: Annotated[int, typer.Option(help="Rounds of each workload; the best counts.")] = 3,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PART",
            help="Just this part: engine, network, presets, growth, crowds, memory, training or "
            "arena. Repeatable.",
        ),
    ] = None,
    overrides: flags.Overrides = None,
    seed: flags.Seed = 0,
    as_json: flags.Json = False,
) -> None:
    """Measure speed and memory, beside other engines and trainers."""
    from training.bench import report

    options = flags.game_options("hydra", overrides)
    with output.progress_bar("Measuring") as progress:
        result = report.bench(
            seconds, rounds, seed, peer, baseline, only or report.PARTS, options, progress
        )
    output.note_if_interpreted()
    if as_json:
        output.print_json(result)
    else:
        _show(result)


def _show(result: dict[str, Any]) -> None:
    engine = "compiled" if result["compiled"] else "interpreted"
    output.print_lines(f"{result['processor']}, Python {result['python']}, {engine}")
    if rows := result["results"]:
        units = [unit for unit in _UNITS if any(f"{unit}_per_second" in row for row in rows)]
        figures = [Column(f"{unit}/s", justify="right", no_wrap=True) for unit in units]
        table = Table("Work", *figures, box=None, pad_edge=False)
        for row in rows:
            rates = [row.get(f"{unit}_per_second") for unit in units]
            table.add_row(row["name"], *["" if rate is None else f"{rate:,.0f}" for rate in rates])
        output.stdout.print(table)
    for row in result["ratios"]:
        if row["ratio"] is not None:
            ratio = f"{row['ratio']:.2f} times the {row['unit']} a second"
            output.print_lines(f"{row['name']} has {ratio} of {row['against']}")
    missing = " ".join(row["against"] for row in result["ratios"] if row["ratio"] is None)
    if "managym" in missing:
        output.print_lines("To compare with managym, give --peer an interpreter that has it.")
    if "texas_holdem" in missing:
        output.print_lines("To compare with texas_holdem, install rlcard and pygame-ce.")
    if result["crowds"]:
        _show_crowds(**result["crowds"])
    if result["memory"]:
        _show_memory(**result["memory"])


def _show_crowds(
    creatures: list[int],
    growth: list[dict[str, Any]],
    budget: float,
    overrun: float,
    overrun_where_a_move_fits: float | None,
) -> None:
    titles = [*(f"ms, {count} v {count // 2}" for count in creatures), "Ratio"]
    figures = [Column(title, justify="right", no_wrap=True) for title in titles]
    table = Table("Work", "Creatures", *figures, box=None, pad_edge=False)
    for row in growth:
        times = [f"{1000 * seconds:,.1f}" for seconds in row["seconds"]]
        table.add_row(row["name"], row["board"], *times, f"{row['ratio']:,.1f}")
    output.stdout.print(table)
    output.print_lines(f"search@{1000 * budget:g}ms took at most {overrun:.2f} times its budget")
    if overrun_where_a_move_fits is not None:
        where = "Where one move of the heuristic fits in that"
        output.print_lines(f"{where}, it took at most {overrun_where_a_move_fits:.2f} times")


def _show_memory(
    game_bytes: dict[str, int], batch: list[dict[str, Any]], worker: list[dict[str, int]]
) -> None:
    largest = max(game_bytes, key=game_bytes.__getitem__)
    sizes = (f"{game_bytes[each] / 1000:.0f} KB in {each}" for each in ("hydra", largest))
    output.print_lines("A finished game holds up to {}, and at the most {}".format(*sizes))
    for reading in (batch[0], batch[-1]):
        resident = reading["resident_bytes"]
        also = f", {resident / 1e6:.1f} MB resident" if resident else ""
        blocks = f"{reading['blocks']:,} live blocks{also}"
        output.print_lines(f"After {reading['steps']:,} steps: {blocks}")
    for each in worker[:1] + worker[1:][-1:]:
        size = f"{each['resident_bytes'] / 1e6:.0f} MB resident"
        output.print_lines(f"A training worker after {each['steps']:,} steps: {size}")
