"""Checking what a user asks of the trainer, before anything is written."""

import math
import os
import shlex
import warnings
from collections.abc import Mapping, Sequence
from numbers import Real
from pathlib import Path
from typing import Any, Final, SupportsIndex

import torch

from hydra_env.core.arguments import whole_number
from hydra_env.core.errors import ConfigError
from hydra_env.core.rng import to_seed
from hydra_env.variants.house import HouseRule
from training.matches.runners import fresh_agent
from training.run.fingerprints.digests import as_json, changed_option, rules_by_contents
from training.run.mix import RuleSet, rule_sets
from training.run.record import Budget, Run
from training.run.settings import FIXED, Settings, SettingsSource, resolve_settings
from training.run.starting import Start

DEFAULT_MINUTES: Final = 3
_MOST_MINUTES: Final = 1_000_000
_MOST_STEPS: Final = 10**15
_MOST_WORKERS: Final = 256


def new_run(
    folder: Path,
    algorithm: str,
    preset: str,
    options: Mapping[str, Any],
    sources: Sequence[SettingsSource],
    start: Start,
    seed: SupportsIndex | None,
) -> Run:
    """A run that has not begun, with the default budget."""
    settings = resolve_settings(
        start.defaults, start.settings, *sources, algorithm=algorithm
    ).model_dump()
    for name, value in start.settings.items():
        if settings[name] != value:
            raise ConfigError(
                f"the agent to start from sets {name} to {value!r:.80}, not {settings[name]!r:.80}"
            )
    return Run(
        folder=folder,
        algorithm=algorithm,
        preset=preset,
        options=as_json(options),
        rules=rules_by_contents(preset, options),
        settings=as_json(settings),
        stages=start.stages,
        seed=to_seed(seed),
        budget=Budget(timed=True, start=0, end=60 * DEFAULT_MINUTES),
    )


def resumed_run(
    run: Run,
    algorithm: str | None,
    preset: str,
    options: Mapping[str, Any],
    sources: Sequence[SettingsSource],
) -> Run:
    """A saved run, if it can go on under these rules and with these changes to its settings."""
    if algorithm not in (None, run.algorithm):
        raise ConfigError(
            f"{run.folder} was trained by {run.algorithm!r:.80}, "
            f"and cannot go on with {algorithm!r:.80}"
        )
    rules = rules_by_contents(preset, {**run.options, **options})
    changed = resolve_settings(run.settings, *sources, algorithm=run.algorithm).model_dump()
    before = run.rules | {name: run.settings.get(name) for name in FIXED}
    now = rules | {name: changed.get(name) for name in FIXED}
    if name := changed_option(before, now):
        raise ConfigError(
            f"{run.folder} was trained on {run.preset} with {name} = {before[name]!r:.80}, "
            f"and cannot go on with {now[name]!r:.80}: put that back, or {_afresh(run)}"
        )
    update = {"preset": preset, "rules": rules, "settings": as_json(changed)}
    return run.model_copy(update=update | {"options": run.options | as_json(options)})


def check_same_games(run: Run, mix: Sequence[RuleSet], house_rules: Sequence[HouseRule]) -> None:
    """Refuse to go on with a saved run under other house rules, decks or cards."""
    if run.fingerprint is None:
        given = ", ".join(type(rule).__name__ for rule in house_rules) or "none"
        warnings.warn(
            f"{run.folder} has no record of its house rules and cards, so they cannot be checked; "
            f"it goes on with today's cards and these house rules: {given}",
            stacklevel=3,
        )
    elif change := run.fingerprint.difference(mix, house_rules):
        raise ConfigError(f"{run.folder} was trained {change}, or {_afresh(run)}")


def _afresh(run: Run) -> str:
    return f"start a new run from its network with --init {shlex.quote(str(run.folder))}"


def check_names(settings: Settings, house_rules: Sequence[HouseRule] = ()) -> None:
    """Refuse settings that name an agent or a preset that cannot be loaded."""
    for name in settings.agents():
        fresh_agent(name, 0)
    rule_sets(getattr(settings, "mix", []), house_rules)


def checked_budget(
    minutes: float | None, steps: SupportsIndex | None
) -> tuple[float | None, int | None]:
    """The same as plain numbers, of which at most one is given."""
    if minutes is not None and steps is not None:
        raise ConfigError("give minutes or steps, not both")
    if minutes is None:
        return None, None if steps is None else whole_number("steps", steps, 1, _MOST_STEPS)
    if not isinstance(minutes, Real) or not 0 < minutes <= _MOST_MINUTES:
        raise ConfigError(f"minutes must be above 0 and at most {_MOST_MINUTES:,}, not {minutes!r}")
    return float(minutes), None


def set_budget(run: Run, minutes: float | None, steps: SupportsIndex | None) -> None:
    """Give a run this much from where it stands. With neither, its budget stays."""
    length, count = checked_budget(minutes, steps)
    if count:
        run.budget = Budget(timed=False, start=run.steps, end=run.steps + count)
    elif length:
        run.budget = Budget(timed=True, start=run.seconds, end=run.seconds + 60 * length)
    elif run.finished:
        raise ConfigError(f"the run in {run.folder} is finished: give it more minutes or steps")


def next_horizon(run: Run, settings: Settings, ordered: int) -> int:
    """The length of the next rollout, when `ordered` steps are on their way. 0 if none is due."""
    if run.budget.timed:
        return settings.horizon
    left = run.budget.end - run.steps - ordered
    return max(0, min(settings.horizon, math.ceil(left / settings.games)))


def choose_workers(workers: SupportsIndex | None) -> int:
    """The cores to use: by default two, where there are two."""
    if workers is not None:
        return whole_number("workers", workers, 1, _MOST_WORKERS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 2)


def choose_device(name: str) -> torch.device:
    """The torch device with this name. `auto` is a CUDA device if there is one."""
    if isinstance(name, str) and name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        device = torch.device(name)
    except (RuntimeError, TypeError, ValueError):
        raise ConfigError(f"unknown device {name!r:.80}: try auto, cpu or cuda") from None
    here = torch.accelerator.current_accelerator(check_available=True)
    present = here and here.type == device.type
    if device.type == "cpu" or (present and (device.index or 0) < torch.accelerator.device_count()):
        return device
    raise ConfigError(f"torch finds no device {name!r} on this machine")


def choose_precision(settings: Settings, device: torch.device) -> torch.dtype:
    """What to compute in. bfloat16 is fast only where the processor has it."""
    native = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    reduced = settings.precision == "bfloat16" or (settings.precision == "auto" and native)
    return torch.bfloat16 if reduced else torch.float32
