"""`hydra-env train`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from training.cli.common import (
    JsonOption,
    PresetArgument,
    SeedOption,
    SetOption,
    console,
    game_options,
    messages,
    note_if_interpreted,
    parse_settings,
    print_json,
)

if TYPE_CHECKING:
    from training.ppo import Run

_INTERRUPTED = 130


class Algorithm(StrEnum):
    """The trainers."""

    PPO = "ppo"
    MASKABLE_PPO = "maskable-ppo"


def train(
    preset: PresetArgument,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="Wall-clock time to train for.  [default: 3]")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(metavar="N", help="Decisions to train for, instead.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder.  [default: runs/PRESET]")
    ] = None,
    algo: Annotated[
        Algorithm | None,
        typer.Option(help="The trainer: our own, or sb3-contrib's MaskablePPO.  [default: ppo]"),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in DIR.")] = False,
    seed: SeedOption = 0,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Cores to use.  [default: 2]")
    ] = None,
    device: Annotated[str, typer.Option(help="Where to learn: auto, cpu or cuda.")] = "auto",
    overrides: SetOption = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML file of training settings.")
    ] = None,
    tune: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Override a training setting. Repeatable."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Train an agent by self-play."""
    options = game_options(preset, overrides)
    tuned = parse_settings(tune)

    from training import ppo
    from training.ppo.display import display
    from training.ppo.settings import read_settings

    begun: list[Run] = []
    try:
        with display(messages) as show:

            def progress(run: "Run") -> None:
                if not begun:
                    begun.append(run)
                    note_if_interpreted()
                    messages.print(f"Training on {preset}, in {run.folder}", soft_wrap=True)
                show(run)

            run = ppo.train(
                preset,
                minutes=minutes,
                steps=steps,
                out=out,
                algo=algo.value if algo else None,
                resume=resume,
                seed=seed,
                workers=workers,
                device=device,
                settings=read_settings(config) | tuned,
                progress=progress,
                **options,
            )
    except KeyboardInterrupt:
        if begun:
            messages.print(
                f"Stopped after {begun[0].steps:,} steps, and saved in {begun[0].folder}. "
                "Add --resume to go on.",
                soft_wrap=True,
            )
        raise typer.Exit(_INTERRUPTED) from None
    if as_json:
        scores = {name: each.model_dump(exclude={"opponent"}) for name, each in run.scores.items()}
        print_json(run.model_dump(mode="json", exclude={"rules", "budget"}) | {"scores": scores})
    else:
        _report(run)


def _report(run: "Run") -> None:
    from shlex import quote

    pace = f"{run.seconds:,.0f} s, {run.steps / run.seconds:,.0f} steps a second"
    lines = [
        f"Trained for {run.steps:,} steps and {run.games:,} games in {pace}.",
        *(
            f"Score against {name}: {each.score:.2f} ({each.low:.2f} to {each.high:.2f}) "
            f"over {each.games:,} games."
            for name, each in run.scores.items()
        ),
        f"The agent and its learning curve are in {run.folder}. To measure it more closely:",
        f"  hydra-env arena {quote(run.preset)} {quote(str(run.folder))} heuristic",
    ]
    console.print("\n".join(lines), soft_wrap=True)
