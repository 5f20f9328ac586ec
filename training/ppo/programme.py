"""`train all`: a generalist and then each family's specialist, as `configs/training` lays down."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final, Literal, SupportsIndex

from pydantic import BaseModel, Field, ValidationError

from agents.network.checkpoint import MANIFEST, Checkpoint
from hydra_env.core import arguments
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text, write_atomically
from hydra_env.core.rng import to_seed
from hydra_env.core.toml_files import read_toml
from training.folders import choose_folder, locked, reserved_folder
from training.matches import replays
from training.ppo.loop import train
from training.run import plan, saving
from training.run.fingerprints.digests import as_json
from training.run.record import Run
from training.run.settings import SettingsSource, read_settings, resolve_settings, sources_in
from training.workers.cluster import connect_to_ray

REQUEST: Final = "all.json"
_PROGRAMME: Final = CONFIGS / "training" / "all.toml"
_REQUEST_LIMIT: Final = 1 << 20


class Course(BaseModel):
    """One run of the programme. Its settings are its `family`'s, with its mix, and then `tune`."""

    name: str
    family: str
    preset: str
    algo: str
    steps: int = Field(gt=0)
    init: str | None = None
    tune: dict[str, Any] = {}


class _Request(BaseModel):
    """What resuming must know to begin the runs that are still to come."""

    format: Literal["hydra-env train all"] = "hydra-env train all"
    version: Literal[1] = 1
    courses: list[Course] = Field(min_length=1)
    minutes: float | None
    steps: int | None
    seed: int
    settings: dict[str, Any]


def courses() -> list[Course]:
    """The bundled programme."""
    return [Course(**each) for each in read_toml(_PROGRAMME)["runs"]]


def _settings_of(course: Course, changes: dict[str, Any]) -> list[SettingsSource]:
    """A run plays its whole family, so a score on its preset alone is not worth the time."""
    mix = read_toml(_PROGRAMME)["mixes"].get(course.family, [])
    return [course.family, {"mix": mix, "opponents": []}, course.tune, changes]


def train_all(
    *,
    minutes: float | None = None,
    steps: SupportsIndex | None = None,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    seed: SupportsIndex | None = 0,
    workers: SupportsIndex | None = None,
    ray: str | None = None,
    device: str = "auto",
    settings: SettingsSource | list[SettingsSource] = None,
    progress: Callable[[Run], object] | None = None,
    save_games: SupportsIndex = 0,
) -> list[Run]:
    """Train a generalist and the specialists, and return their runs. Their folder is an agent.

    `minutes` or `steps` is shared among the runs; by default each has its tuned number of steps.
    `settings` overrides those of every family. `resume` finishes what was asked for at first. The
    other arguments are those of `train`.
    """
    resume, tell = arguments.flag("resume", resume), arguments.callback("progress", progress)
    root = choose_folder(out, "all", resume)
    changes: dict[str, Any] = {}
    for source in sources_in(settings):
        changes |= read_settings(source)
    cores = None if workers is None else plan.choose_workers(workers)
    plan.choose_device(device)
    kept = replays.checked_games_to_save(save_games)
    if not resume:
        request = _new_request(root, minutes, steps, seed, changes)
    else:
        request = _saved_request(root)
        budget = plan.checked_budget(minutes, steps)
        repeated = budget in [(None, None), (request.minutes, request.steps)]
        if not repeated or as_json(changes) not in ({}, request.settings):
            raise ConfigError("`all` resumes as it began: give it no other budget or settings")

    with connect_to_ray(ray) as cluster, ExitStack() as stack:
        if cluster:
            cluster.workers(cores)
        if resume:
            stack.enter_context(locked(root, "training"))
        else:
            root = stack.enter_context(reserved_folder(out, "all", resume))
            stack.enter_context(saving.claim(root, resume=False))
            write_atomically(root / REQUEST, request.model_dump_json(indent=1).encode())
        shared: dict[str, Any] = {
            "workers": cores,
            "ray": ray,
            "device": device,
            "save_games": kept,
        }
        return [_run(each, request, root, progress=tell, **shared) for each in request.courses]


def _new_request(
    root: Path,
    minutes: float | None,
    steps: SupportsIndex | None,
    seed: SupportsIndex | None,
    changes: dict[str, Any],
) -> _Request:
    if os.path.exists(root / REQUEST):  # noqa: PTH110 (it never raises)
        raise ConfigError(f"{root} already holds a run: resume it, or choose another folder")
    (length, count), folded = plan.checked_budget(minutes, steps), to_seed(seed)
    for course in courses():
        sources = _settings_of(course, changes)
        plan.check_names(resolve_settings(*sources, algorithm=course.algo))
    return _Request(
        courses=courses(),
        minutes=length,
        steps=count,
        seed=folded,
        settings=as_json(changes),
    )


def _saved_request(root: Path) -> _Request:
    if not os.path.isfile(root / REQUEST):  # noqa: PTH113 (it never raises)
        raise ConfigError(f"there is no run of `all` to resume in {root}")
    try:
        return _Request.model_validate_json(read_text(root / REQUEST, _REQUEST_LIMIT, ConfigError))
    except ValidationError:
        raise ConfigError(f"{root / REQUEST} is damaged, or from a newer hydra-env") from None


def _run(course: Course, request: _Request, root: Path, **shared: Any) -> Run:
    out = root / Path(course.name).name
    if (out / MANIFEST).exists():
        run = saving.saved_run(Checkpoint.open(out))
        return run if run.finished else train(course.preset, out=out, resume=True, **shared)
    share = course.steps / sum(each.steps for each in request.courses)
    if request.minutes:
        shared["minutes"] = request.minutes * share
    else:
        shared["steps"] = max(1, round(request.steps * share)) if request.steps else course.steps
    return train(
        course.preset,
        out=out,
        algo=course.algo,
        init=root / course.init if course.init else None,
        seed=request.seed,
        settings=_settings_of(course, request.settings),
        **shared,
    )
