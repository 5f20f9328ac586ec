"""`hydra-env train` and `hydra-env exploit`."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hydra_app.cli import flags, output
from hydra_app.cli.stopping import interruptible, users_failure

if TYPE_CHECKING:
    from training.run.record import Run

StepsOption = Annotated[
    int | None, typer.Option("--steps", metavar="N", help="Decisions to train for, instead.")
]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Go on with the run in DIR.")]
WorkersOption = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", help="Cores to use.  [default: 2, or the cluster's]"),
]
DeviceOption = Annotated[str, typer.Option("--device", help="Where to learn: auto, cpu or cuda.")]
ConfigOption = Annotated[
    str | None,
    typer.Option(
        "--config", metavar="FILE", help="A TOML file of training settings, or a family's name."
    ),
]
TuneOption = Annotated[
    list[str] | None,
    typer.Option("--tune", metavar="KEY=VALUE", help="Override a training setting. Repeatable."),
]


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
        Algorithm | None, typer.Option(help="The trainer of a new run.  [default: probe]")
    ] = None,
    init: Annotated[
        str | None,
        typer.Option(
            metavar="AGENT",
            help="Start from this agent, such as a run.  [default for probe: trained]",
        ),
    ] = None,
    resume: ResumeOption = False,
    seed: flags.Seed = 0,
    workers: WorkersOption = None,
    ray: flags.Ray = None,
    device: DeviceOption = "auto",
    overrides: flags.Overrides = None,
    house_rules: flags.HouseRules = None,
    config: ConfigOption = None,
    tune: TuneOption = None,
    save_games: Annotated[
        int, typer.Option(metavar="N", help="Save N games of each measurement, in DIR/games.")
    ] = 0,
    as_json: flags.Json = False,
) -> None:
    """Train an agent by self-play."""
    is_all = preset == "all"
    for_one_preset = {
        "--set": overrides,
        "--house-rule": house_rules,
        "--algo": algo,
        "--init": init,
    }
    for flag, value in for_one_preset.items():
        if is_all and value:
            raise typer.BadParameter("it is for one preset, not for all", param_hint=flag)
    options = {} if is_all else flags.game_options(preset, overrides)
    shared: dict[str, Any] = {"minutes": minutes, "steps": steps, "out": out, "resume": resume}
    shared |= {"seed": seed, "workers": workers, "ray": ray, "device": device}
    shared |= {
        "settings": [config, flags.parse_key_values(tune, "--tune")],
        "save_games": save_games,
    }

    import training
    from training.run.provenance import key_value_flags

    with _training_progress(["train", preset], house_rules, is_all) as progress:
        if is_all:
            runs = training.train_all(progress=progress, **shared)
        else:
            shared |= {"algo": algo and algo.value, "init": init}
            shared["house_rules"] = flags.load_house_rules(house_rules)
            runs = [training.train(preset, progress=progress, **shared, **options)]
    if as_json:
        output.print_json({"runs": [*map(_as_json, runs)]} if is_all else _as_json(runs[0]))
        return
    for run in runs:
        output.print_lines(*_summary(run))
    folder = runs[0].folder.parent if is_all else runs[0].folder
    rules = [*key_value_flags("--set", runs[0].options), *_house_rule_flags(house_rules)]
    arena = ["hydra-env", "arena", preset, str(folder), "heuristic", *rules]
    output.print_lines("To measure the agent more closely:", f"  {shlex.join(arena)}")


def exploit(
    preset: flags.Preset,
    agent: Annotated[
        str,
        typer.Argument(
            metavar="AGENT", help="A name such as trained, a run's folder, or module:attribute."
        ),
    ],
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="Wall-clock time to train for.  [default: 10]")
    ] = None,
    steps: StepsOption = None,
    games: Annotated[int, typer.Option(help="Fresh games in which to measure the gain.")] = 2000,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder in which to keep the response.")
    ] = None,
    resume: ResumeOption = False,
    seed: flags.Seed = 0,
    workers: WorkersOption = None,
    ray: flags.Ray = None,
    device: DeviceOption = "auto",
    overrides: flags.Overrides = None,
    house_rules: flags.HouseRules = None,
    config: ConfigOption = None,
    tune: TuneOption = None,
    as_json: flags.Json = False,
) -> None:
    """Train a best response to an agent, and report what it gains."""
    options = flags.game_options(preset, overrides)
    settings = flags.parse_key_values(tune, "--tune")

    import training

    with _training_progress(["exploit", preset, agent], house_rules, is_kept=bool(out)) as progress:
        result = training.exploit(
            preset,
            agent,
            minutes=minutes,
            steps=steps,
            games=games,
            out=out,
            resume=resume,
            seed=seed,
            workers=workers,
            ray=ray,
            device=device,
            settings=[config, settings],
            house_rules=flags.load_house_rules(house_rules),
            progress=progress,
            **options,
        )
    if as_json:
        output.print_json(asdict(result))
        return
    if result.lower_bound:
        verdict = f"So it can be exploited for at least {result.lower_bound:.3f}."
    else:
        verdict = "That shows no weakness."
    score = f"{result.score:.3f} ({result.low:.3f} to {result.high:.3f})"
    gain = f"where a fair share is {result.fair_share:.3f}: a gain of {result.gain:+.3f}"
    effort = f"{result.steps:,} steps, in {result.seconds:,.0f} s"
    output.print_lines(
        f"A response to {result.agent} trained for {effort}.",
        f"It scores {score} over {result.games:,} games, {gain}.",
        f"{verdict} A longer search may find more.",
        *([f"The response is in {result.folder}."] if result.folder else []),
    )


def _as_json(run: "Run") -> dict[str, Any]:
    scores = {name: each.model_dump(exclude={"opponent"}) for name, each in run.scores.items()}
    record = run.model_dump(mode="json", exclude={"rules", "fingerprint", "budget"})
    return record | {"scores": scores}


def _summary(run: "Run") -> Iterator[str]:
    from hydra_env.core.text import counted

    pace = f"{run.seconds:,.0f} s, {run.steps / run.seconds:,.0f} steps a second"
    yield f"Trained for {run.steps:,} steps and {counted(run.games, 'game')} in {pace}."
    for match in run.generations:
        score = f"{match.score:.3f} ({match.low:.3f} to {match.high:.3f})"
        fate = f"became generation {match.number}" if match.number else "was not kept"
        yield f"At {match.steps:,} steps it scored {score} against the run's agent, and {fate}."
    if run.generations and not any(match.number for match in run.generations):
        yield "So the run's agent is still the network that it started from."
    for name, each in run.scores.items():
        score = f"{each.score:.2f} ({each.low:.2f} to {each.high:.2f})"
        yield f"Score against {name}: {score} over {each.games:,} games."
    saved = "The network and its learning curve are" if run.scores else "The network is"
    yield f"{saved} in {run.folder}."


def _house_rule_flags(names: list[str] | None) -> list[str]:
    return [word for name in names or () for word in ("--house-rule", name)]


@contextmanager
def _training_progress(
    command: list[str], house_rules: list[str] | None, is_all: bool = False, is_kept: bool = True
) -> Iterator[Callable[["Run"], None]]:
    """Yields the `progress` callback. If training stops early, it says how to resume `command`.

    `train all` resumes from the folder above its runs. A run that is not kept has a temporary one.
    """
    from hydra_env.core.errors import ConfigError, IllegalMove
    from training.run.logs.console import progress_display
    from training.run.optimiser import Diverged

    runs: list[Run] = []

    def resume_command() -> str | None:
        if not runs or not runs[-1].folder.exists():
            return None
        folder = runs[-1].folder.parent if is_all else runs[-1].folder
        rules = _house_rule_flags(house_rules)
        return shlex.join(["hydra-env", *command, *rules, "--out", str(folder), "--resume"])

    def stopped() -> None:
        if resume := resume_command():
            saved = f"Stopped after {runs[-1].steps:,} steps, and saved. To go on:"
            output.notify(saved, f"  {resume}")

    def progress(run: "Run") -> None:
        if not runs:
            output.note_if_interpreted()
        if not runs or run is not runs[-1]:
            runs.append(run)
            output.notify(f"Training on {run.preset}" + (f", in {run.folder}" if is_kept else ""))
        show(run)

    with interruptible(stopped):
        try:
            with output.stdout_to_stderr(), progress_display(output.stderr) as show:
                yield progress
        except BaseException as problem:
            is_saved = isinstance(problem, ConfigError | IllegalMove | ChildProcessError)
            cause = users_failure(problem) or (str(problem) if is_saved else None)
            if cause is None or isinstance(problem, Diverged) or not (resume := resume_command()):
                raise
            saved = f"The run is saved after {runs[-1].steps:,} steps. To go on: {resume}"
            raise ConfigError(f"{cause}. {saved}") from problem
