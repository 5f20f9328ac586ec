"""`hydra-env train`."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hydra_app.cli.common import (
    HouseRuleOption,
    JsonOption,
    RayOption,
    SeedOption,
    SetOption,
    console,
    game_options,
    house_rules_at,
    parse_settings,
    print_json,
)
from hydra_app.cli.learning import (
    ConfigOption,
    CoresOption,
    DeviceOption,
    ResumeOption,
    StepsOption,
    TuneOption,
    repeated,
    watched,
)

if TYPE_CHECKING:
    from training.run.record import Run


class Algorithm(StrEnum):
    """The trainers."""

    PPO = "ppo"
    MASKABLE_PPO = "maskable-ppo"
    PROBE = "probe"


def train(
    preset: Annotated[
        str,
        typer.Argument(
            metavar="PRESET",
            help="A bundled preset, a TOML file of options, or all: a network for each family.",
        ),
    ],
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="Wall-clock time to train for.  [default: 3]")
    ] = None,
    steps: StepsOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder.  [default: runs/PRESET]")
    ] = None,
    algo: Annotated[
        Algorithm | None,
        typer.Option(help="The trainer of a new run.  [default: ppo]"),
    ] = None,
    init: Annotated[
        str | None,
        typer.Option(metavar="AGENT", help="Start from this agent, such as trained or a run."),
    ] = None,
    resume: ResumeOption = False,
    seed: SeedOption = 0,
    workers: CoresOption = None,
    ray: RayOption = None,
    device: DeviceOption = "auto",
    overrides: SetOption = None,
    house_rules: HouseRuleOption = None,
    config: ConfigOption = None,
    tune: TuneOption = None,
    save_games: Annotated[
        int, typer.Option(metavar="N", help="Save N games of each measurement, in DIR/games.")
    ] = 0,
    as_json: JsonOption = False,
) -> None:
    """Train an agent in a league of itself, its snapshots and a rival."""
    everything = preset == "all"
    for_one = {"--set": overrides, "--house-rule": house_rules, "--algo": algo, "--init": init}
    for flag, value in for_one.items():
        if everything and value:
            raise typer.BadParameter("it is for one preset, not for all", param_hint=flag)
    options = {} if everything else game_options(preset, overrides)
    shared: dict[str, Any] = {"minutes": minutes, "steps": steps, "out": out, "resume": resume}
    shared |= {"seed": seed, "workers": workers, "ray": ray, "device": device}
    shared |= {"settings": [config, parse_settings(tune, "--tune")], "save_games": save_games}

    import training
    from training.run.provenance import key_value_flags

    with watched(["train", preset], house_rules, whole=everything) as progress:
        if everything:
            runs = training.train_all(progress=progress, **shared)
        else:
            name = algo.value if algo else None
            shared["house_rules"] = house_rules_at(house_rules)
            runs = [
                training.train(preset, algo=name, init=init, progress=progress, **shared, **options)
            ]
    if as_json:
        print_json({"runs": [*map(_record, runs)]} if everything else _record(runs[0]))
        return
    for run in runs:
        _report(run)
    folder = runs[0].folder.parent if everything else runs[0].folder
    console.print("To measure the agent more closely:")
    rules = [*key_value_flags("--set", runs[0].options), *repeated("--house-rule", house_rules)]
    arena = ["hydra-env", "arena", preset, str(folder), "heuristic", *rules]
    console.print(f"  {shlex.join(arena)}", soft_wrap=True)


def _record(run: "Run") -> dict[str, Any]:
    scores = {name: each.model_dump(exclude={"opponent"}) for name, each in run.scores.items()}
    return run.model_dump(mode="json", exclude={"rules", "fingerprint", "budget"}) | {
        "scores": scores
    }


def _report(run: "Run") -> None:
    from hydra_env.core.text import counted

    pace = f"{run.seconds:,.0f} s, {run.steps / run.seconds:,.0f} steps a second"
    games = counted(run.games, "game")
    lines = [
        f"Trained for {run.steps:,} steps and {games} in {pace}.",
        *(
            f"Score against {name}: {each.score:.2f} ({each.low:.2f} to {each.high:.2f}) "
            f"over {each.games:,} games."
            for name, each in run.scores.items()
        ),
        f"The network and its learning curve are in {run.folder}.",
    ]
    console.print("\n".join(lines), soft_wrap=True)
