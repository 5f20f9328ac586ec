"""`hydra-env arena`."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hydra_app.cli import flags, output

if TYPE_CHECKING:
    from training.matches import ArenaResult


def arena(
    preset: Annotated[
        str,
        typer.Argument(metavar="PRESET", help="A bundled preset, a TOML file of options, or all."),
    ],
    agents: Annotated[
        list[str],
        typer.Argument(
            metavar="AGENT",
            help="A name such as random or heuristic, a run's folder, or module:attribute.",
        ),
    ],
    games: Annotated[
        int, typer.Option(help="Games on each preset, rounded up to whole deals.")
    ] = 1000,
    overrides: flags.Overrides = None,
    house_rules: flags.HouseRules = None,
    seed: flags.Seed = 0,
    workers: Annotated[
        int | None,
        typer.Option(min=1, help="Processes to play in.  [default: 1, or the cluster's cores]"),
    ] = None,
    ray: flags.Ray = None,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="An agent that takes longer to decide forfeits."),
    ] = None,
    save_games: Annotated[
        int, typer.Option(metavar="N", help="Save the first N games of each preset as replays.")
    ] = 0,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder for those.  [default: runs/PRESET-games]"),
    ] = None,
    as_json: flags.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the result as CSV.")] = False,
) -> None:
    """Score and rate agents on paired deals with rotated seats."""
    from training.matches import csv_export, tournament

    if as_json and as_csv:
        raise typer.BadParameter("give it or --json, not both", param_hint="--csv")
    options = flags.parse_key_values(overrides)
    # Check the options first, or one called `games` would be taken for the argument of that name.
    tournament.rule_sets_of(preset, (), options)
    with output.stdout_to_stderr(), output.progress_bar("Playing") as progress:
        shared: dict[str, Any] = {"seed": seed, "workers": workers, "ray": ray}
        shared |= {"save_games": save_games, "out": out, "progress": progress}
        shared |= {"time_limit": time_limit, "isolate": True}
        shared["house_rules"] = flags.load_house_rules(house_rules)
        result = tournament.arena(preset, agents, games, **shared, **options)
    output.note_if_interpreted()
    if as_json:
        output.print_json(asdict(result))
    elif as_csv:
        sys.stdout.write(csv_export.as_csv(result))
    else:
        show(result)
    if as_json or as_csv:
        output.notify(*_remarks(result))


def show(result: "ArenaResult") -> None:
    """Print an arena's result as tables."""
    from hydra_env.core.text import counted

    if result.presets:
        scope = f"on {counted(len(result.presets), 'preset')}"
    else:
        scope = f"of {counted(result.players or 0, 'player')}"
    heading = f"{result.preset}: {counted(result.games, 'game')} {scope}"
    lines = [f"{heading}, {result.truncated:,} truncated", *_standings(result)]
    if result.anchor is None and len(result.agents) > 1:
        lines.append("The ratings average 0. Add `random` to anchor them.")
    if len(result.agents) > 1:
        lines += ["", *_head_to_head(result)]
    if result.presets:
        lines += ["", *_by_preset(result)]
    if remarks := list(_remarks(result)):
        lines += ["", *remarks]
    output.print_lines(*lines)


def _standings(result: "ArenaResult") -> Iterator[str]:
    columns = ["Games", "Score", "95% interval", "Elo", "95% interval", "Forfeits"]
    rows = [["Agent", *columns, "ms/decision", "Longest"]]
    for agent in result.agents:
        score = [f"{agent.score:.3f}", f"{agent.low:.3f} to {agent.high:.3f}"]
        bounds = f"{round(agent.elo_low)} to {round(agent.elo_high)}"
        elo = [str(round(agent.elo)), "anchor" if agent.label == result.anchor else bounds]
        times = [_milliseconds(each, agent.decisions) for each in (agent.mean_ms, agent.longest_ms)]
        rows.append([agent.label, f"{agent.games:,}", *score, *elo, f"{agent.forfeits:,}", *times])
    return output.aligned(rows)


def _head_to_head(result: "ArenaResult") -> Iterator[str]:
    rows = [["Head to head", *(f"vs {at + 1}" for at in range(len(result.agents)))]]
    for at, (agent, scores) in enumerate(zip(result.agents, result.head_to_head, strict=True)):
        cells = ("-" if score is None else f"{score:.3f}" for score in scores)
        rows.append([f"{at + 1} {agent.label}", *cells])
    return output.aligned(rows)


def _by_preset(result: "ArenaResult") -> Iterator[str]:
    rows = [["Score on", *(agent.label for agent in result.agents), "Forfeits"]]
    for part in result.presets:
        forfeits = sum(agent.forfeits for agent in part.agents)
        rows.append([part.preset, *(f"{each.score:.3f}" for each in part.agents), f"{forfeits:,}"])
    return output.aligned(rows)


def _remarks(result: "ArenaResult") -> Iterator[str]:
    """Lines on substitutes, skipped presets, agents that forfeited, and replays."""
    from hydra_env.core.text import counted

    yield from (f"The {line}" for line in result.substitutes)
    for reason in dict.fromkeys(result.skipped.values()):
        names = ", ".join(name for name, each in result.skipped.items() if each == reason)
        yield f"Skipped {names}: {reason}"
    for at, agent in enumerate(result.agents):
        if agent.forfeits:
            where = (f" on {part.preset}" for part in result.presets if part.agents[at].forfeits)
            count = f"{agent.forfeits:,} of {counted(agent.games, 'game')}"
            yield f"{agent.label} forfeited {count}, first{next(where, '')} {agent.error}"
    if result.replays:
        yield f"The replays are in {result.replays}: `hydra-env replay FILE` shows one."


def _milliseconds(time: float, decisions: int) -> str:
    return "-" if not decisions else f"{time:.3f}" if time < 1 else f"{time:,.1f}"
