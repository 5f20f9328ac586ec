"""`train_all`: every run of the curriculum, in one folder."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final, SupportsIndex

from agents.network.checkpoint import MANIFEST, Checkpoint
from hydra_env.core import arguments
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import write_atomically
from hydra_env.core.rng import to_seed
from training.folders import choose_folder, locked, reserved_folder
from training.launch.train import train
from training.matches import replays
from training.run import saving
from training.run.budget import checked_budget
from training.run.curriculum import Curriculum, PlannedRun, bundled_runs
from training.run.fingerprints.digests import as_json
from training.run.hardware import choose_device, choose_workers
from training.run.mix import rule_sets_in_mix
from training.run.record import Run
from training.run.settings import SettingsSource, read_settings, resolve_settings, sources_in
from training.run.starting import check_agents
from training.workers.cluster import connect_to_ray

_CURRICULUM_FILE: Final = "all.json"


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
    resume, report = arguments.flag("resume", resume), arguments.callback("progress", progress)
    root = choose_folder(out, "all", resume)
    overrides: dict[str, Any] = {}
    for source in sources_in(settings):
        overrides |= read_settings(source)
    cores = None if workers is None else choose_workers(workers)
    choose_device(device)
    shared = {"workers": cores, "ray": ray, "device": device, "progress": report}
    shared["save_games"] = replays.checked_games_to_save(save_games)
    has_begun = os.path.isfile(root / _CURRICULUM_FILE)  # noqa: PTH113 (it never raises)
    if has_begun and not resume:
        raise ConfigError(f"{root} already holds a run: resume it, or choose another folder")
    if resume and not has_begun:
        raise ConfigError(f"there is no run of `all` to resume in {root}")
    length, count = checked_budget(minutes, steps)
    if resume:
        curriculum = Curriculum.read(root / _CURRICULUM_FILE)
        same_budget = (length, count) in [(None, None), (curriculum.minutes, curriculum.steps)]
        if not same_budget or as_json(overrides) not in ({}, curriculum.settings):
            raise ConfigError("`all` resumes as it began: give it no other budget or settings")
    else:
        runs, number = bundled_runs(), to_seed(seed)
        for planned in runs:
            resolved = resolve_settings(*planned.settings(overrides), algorithm=planned.algo)
            check_agents(resolved)
            rule_sets_in_mix(resolved)
        curriculum = Curriculum(
            courses=runs, minutes=length, steps=count, seed=number, settings=as_json(overrides)
        )

    with connect_to_ray(ray) as cluster, ExitStack() as stack:
        if cluster:
            cluster.workers(cores)
        if resume:
            stack.enter_context(locked(root, "training"))
        else:
            root = stack.enter_context(reserved_folder(out, "all", resume))
            stack.enter_context(saving.claim(root, resume=False))
            write_atomically(root / _CURRICULUM_FILE, curriculum.model_dump_json(indent=1).encode())
        return [_finish(each, curriculum, root, shared) for each in curriculum.courses]


def _finish(planned: PlannedRun, curriculum: Curriculum, root: Path, shared: Any) -> Run:
    """Begin or resume one run, unless it is finished. `shared` has further arguments of `train`."""
    out = root / Path(planned.name).name
    if (out / MANIFEST).exists():
        run = saving.saved_run(Checkpoint.open(out))
        return run if run.finished else train(planned.preset, out=out, resume=True, **shared)
    return train(
        planned.preset,
        out=out,
        algo=planned.algo,
        init=root / planned.init if planned.init else None,
        seed=curriculum.seed,
        settings=planned.settings(curriculum.settings),
        **curriculum.budget_of(planned),
        **shared,
    )
