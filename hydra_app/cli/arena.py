"""`hydra-env arena`."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hydra_app.cli.common import (
    HouseRuleOption,
    JsonOption,
    RayOption,
    SeedOption,
    SetOption,
    aligned,
    console,
    house_rules_at,
    messages,
    note_if_interpreted,
    parse_settings,
    print_json,
    prints_on_stderr,
    progress_bar,
)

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
    settings: SetOption = None,
    house_rules: HouseRuleOption = None,
    seed: SeedOption = 0,
    workers: Annotated[
        int | None,
        typer.Option(min=1, help="Processes to play in.  [default: 1, or the cluster's cores]"),
    ] = None,
    ray: RayOption = None,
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
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the result as CSV.")] = False,
) -> None:
    """Score and rate agents on paired deals with rotated seats."""
    from training.matches import csv_export, tournament

    if as_json and as_csv:
        raise typer.BadParameter("give it or --json, not both", param_hint="--csv")
    options = parse_settings(settings)
    tournament.rule_sets_of(preset, (), options)  # or one called `games` would pass for an argument
    with prints_on_stderr(), progress_bar("Playing") as progress:
        shared: dict[str, Any] = {"seed": seed, "workers": workers, "ray": ray}
        shared |= {"save_games": save_games, "out": out, "progress": progress}
        shared |= {"time_limit": time_limit, "isolate": True}
        shared["house_rules"] = house_rules_at(house_rules)
        result = tournament.arena(preset, agents, games, **shared, **options)
    note_if_interpreted()
    if as_json:
        print_json(asdict(result))
    elif as_csv:
        sys.stdout.write(csv_export.as_csv(result))
    else:
        show(result)
    if as_json or as_csv:
        for line in _remarks(result):
            messages.print(line, soft_wrap=True)


def show(result: "ArenaResult") -> None:
    """Print a contest's result as tables."""
    from hydra_env.core.text import counted, printable

    if result.presets:
        scope = f"on {counted(len(result.presets), 'preset')}"
    else:
        scope = f"of {counted(result.players or 0, 'player')}"
    heading = f"{result.preset}: {counted(result.games, 'game')} {scope}"
    lines = [printable(f"{heading}, {result.truncated:,} truncated"), *_standings(result)]
    if result.anchor is None and len(result.agents) > 1:
        lines.append("The ratings average 0. Add `random` to anchor them.")
    if len(result.agents) > 1:
        lines += ["", *_head_to_head(result)]
    if result.presets:
        lines += ["", *_by_preset(result)]
    if remarks := list(_remarks(result)):
        lines += ["", *remarks]
    console.print("\n".join(lines), soft_wrap=True)


def _standings(result: "ArenaResult") -> Iterator[str]:
    columns = ["Games", "Score", "95% interval", "Elo", "95% interval", "Forfeits"]
    rows = [["Agent", *columns, "ms/decision", "Longest"]]
    for agent in result.agents:
        bounds = f"{round(agent.elo_low)} to {round(agent.elo_high)}"
        rows.append(
            [
                agent.label,
                f"{agent.games:,}",
                f"{agent.score:.3f}",
                f"{agent.low:.3f} to {agent.high:.3f}",
                str(round(agent.elo)),
                "anchor" if agent.label == result.anchor else bounds,
                f"{agent.forfeits:,}",
                _milliseconds(agent.mean_ms) if agent.decisions else "-",
                _milliseconds(agent.longest_ms) if agent.decisions else "-",
            ]
        )
    return aligned(rows)


def _head_to_head(result: "ArenaResult") -> Iterator[str]:
    rows = [["Head to head", *(f"vs {at + 1}" for at in range(len(result.agents)))]]
    for at, (agent, scores) in enumerate(zip(result.agents, result.head_to_head, strict=True)):
        cells = ("-" if score is None else f"{score:.3f}" for score in scores)
        rows.append([f"{at + 1} {agent.label}", *cells])
    return aligned(rows)


def _by_preset(result: "ArenaResult") -> Iterator[str]:
    rows = [["Score on", *(agent.label for agent in result.agents), "Forfeits"]]
    for part in result.presets:
        forfeits = sum(agent.forfeits for agent in part.agents)
        rows.append([part.preset, *(f"{each.score:.3f}" for each in part.agents), f"{forfeits:,}"])
    return aligned(rows)


def _remarks(result: "ArenaResult") -> Iterator[str]:
    """A line for each reason to skip presets, for each agent that forfeited, and for replays."""
    from hydra_env.core.text import counted, printable

    for reason in dict.fromkeys(result.skipped.values()):
        names = ", ".join(name for name, each in result.skipped.items() if each == reason)
        yield printable(f"Skipped {names}: {reason}")
    for at, agent in enumerate(result.agents):
        if agent.forfeits:
            where = (f" on {part.preset}" for part in result.presets if part.agents[at].forfeits)
            count = f"{agent.forfeits:,} of {counted(agent.games, 'game')}"
            yield printable(
                f"{agent.label} forfeited {count}, first{next(where, '')} {agent.error}"
            )
    if result.replays:
        yield printable(f"The replays are in {result.replays}: `hydra-env replay FILE` shows one.")


def _milliseconds(time: float) -> str:
    return f"{time:.3f}" if time < 1 else f"{time:,.1f}"
