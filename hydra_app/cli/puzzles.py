"""`hydra-env puzzles`."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Column, Table

from hydra_app.cli import flags, output

if TYPE_CHECKING:
    from training.puzzles.scoring import Miss, PuzzleResult
    from training.puzzles.suite import LoadedPuzzle


def puzzles(
    agents: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="AGENT",
            help="A bundled agent, a run's folder or module:attribute. None lists the puzzles.",
        ),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Prove and use your own TOML file of puzzles."),
    ] = None,
    select: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this puzzle or kind. Repeatable.")
    ] = None,
    show: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print a puzzle or a kind, with solutions.")
    ] = None,
    tries: Annotated[int, typer.Option(help="Tries at each puzzle, each with its own seed.")] = 5,
    misses: Annotated[bool, typer.Option("--misses", help="Say where each try failed.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same tries.")] = 0,
    as_json: flags.Json = False,
) -> None:
    """Score agents on tactical puzzles with proved answers."""
    from training.puzzles import score_puzzles, suite

    if show is not None:
        if agents or select:
            raise typer.BadParameter("it takes no agent and no --select", param_hint="--show")
        _print_solutions(suite.load_puzzles(file, [show]), as_json)
    elif not agents:
        _print_list(suite.load_puzzles(file, select or ()), as_json)
    else:
        with output.stdout_to_stderr(), output.progress_bar("Solving") as progress:
            result = score_puzzles(
                agents, file, select=select or (), tries=tries, seed=seed, progress=progress
            )
        if as_json:
            output.print_json(asdict(result))
        else:
            _print_scores(result)
            _print_misses(result, with_mistakes=misses)


def _summary(loaded: "LoadedPuzzle") -> dict[str, object]:
    puzzle = loaded.puzzle
    facts = {"name": puzzle.name, "kind": puzzle.kind, "goal": puzzle.task, "text": puzzle.text}
    return {**facts, "chance": loaded.forced.chance}


def _print_list(selection: list["LoadedPuzzle"], as_json: bool) -> None:
    rows = [_summary(loaded) for loaded in selection]
    if as_json:
        output.print_json({"puzzles": rows})
        return
    columns = [Column(name, overflow="fold") for name in ("Puzzle", "Kind", "Goal", "Hint")]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*[str(row[key]) for key in ("name", "kind", "goal", "text")])
    output.stdout.print(table)


def _print_solutions(selection: list["LoadedPuzzle"], as_json: bool) -> None:
    from training.puzzles.proofs import solution_steps

    shown, pages = [], []
    for loaded in selection:
        puzzle, steps = loaded.puzzle, solution_steps(loaded.puzzle, loaded.forced)
        game = loaded.game
        line = [{"seat": step.limited_game.player, "move": step.move} for step in steps]
        view = game.view(game.player)
        shown.append({**_summary(loaded), "plays": puzzle.plays, "view": view, "solution": line})
        seats = " and ".join(f"player_{seat}" for seat in puzzle.plays)
        page = [f"{puzzle.name} ({puzzle.kind}): as {seats}, {puzzle.task}.", puzzle.text, ""]
        page += [game.render(game.player), "", f"{'The only' if puzzle.only else 'A'} solution:"]
        pages.append("\n".join([*page, *(f"  player_{x['seat']}: {x['move']}" for x in line)]))
    if as_json:
        output.print_json({"puzzles": shown})
    else:
        output.print_lines(*"\n\n".join(pages).split("\n"))


def _print_scores(result: "PuzzleResult") -> None:
    from training.puzzles.scoring import by_kind

    def table(*labels: str) -> Table:
        names = ["Chance", *(agent.name for agent in result.agents)]
        figures = [Column(name, justify="right", overflow="fold") for name in names]
        texts = [Column(label, overflow="fold") for label in labels]
        return Table(*texts, *figures, box=None, pad_edge=False)

    each = table("Puzzle", "Kind")
    for at, puzzle in enumerate(result.puzzles):
        scores = [f"{agent.puzzles[at].score:.2f}" for agent in result.agents]
        each.add_row(puzzle.name, puzzle.kind, f"{puzzle.chance:.4f}", *scores)

    kinds = table("Kind", "Puzzles")
    chances = [puzzle.chance for puzzle in result.puzzles]
    counts = Counter(puzzle.kind for puzzle in result.puzzles)
    for kind, chance in by_kind(result.puzzles, chances).items():
        figures = [chance, *(agent.kinds[kind] for agent in result.agents)]
        kinds.add_row(kind, str(counts[kind]), *[f"{figure:.3f}" for figure in figures])
    figures = [fmean(chances), *(agent.score for agent in result.agents)]
    kinds.add_row("All", str(len(chances)), *[f"{figure:.3f}" for figure in figures])
    output.stdout.print(each, "", kinds)


def _print_misses(result: "PuzzleResult", with_mistakes: bool) -> None:
    """Forfeits are always shown. Tries that failed alike share a line."""
    for agent in result.agents:
        lines = Counter(
            f"{puzzle.name}: {_describe_miss(miss)}"
            for puzzle in agent.puzzles
            for miss in puzzle.misses
            if with_mistakes or miss.cause != "mistake"
        )
        if lines:
            failed = sum(len(puzzle.misses) for puzzle in agent.puzzles)
            tries = f"{failed:,} of {result.tries * len(agent.puzzles):,} tries"
            forfeits = f"{agent.forfeits:,} by raising or playing illegally"
            output.print_lines("", f"{agent.name} failed {tries}, {forfeits}:")
            output.print_lines(*(f"  {count} x {line}" for line, count in lines.items()))


def _describe_miss(miss: "Miss") -> str:
    when = f"after {'; '.join(miss.after)}" if miss.after else "at once"
    if miss.cause == "mistake":
        return f"{when}, played {miss.what}, not {' or '.join(miss.better)}"
    return f"{when}, {'raised' if miss.cause == 'error' else 'broke the rules:'} {miss.what}"
