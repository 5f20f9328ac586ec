"""Checking that a saved run can be resumed as asked, before anything is written."""

import shlex
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from hydra_env.core.errors import ConfigError
from hydra_env.variants.house import HouseRule
from training.run.fingerprints.digests import as_json, changed_option, rules_by_contents
from training.run.mix import RuleSet
from training.run.record import Run
from training.run.settings import FIXED, SettingsSource, resolve_settings, settings_of


def resumed_run(
    run: Run,
    algorithm: str | None,
    preset: str,
    options: Mapping[str, Any],
    sources: Sequence[SettingsSource],
) -> Run:
    """A saved run, if it can be resumed under these rules and these changes to its settings."""
    if algorithm not in (None, run.algorithm):
        raise ConfigError(
            f"{run.folder} was trained by {run.algorithm!r:.80}, "
            f"and cannot go on with {algorithm!r:.80}"
        )
    rules = rules_by_contents(preset, {**run.options, **options})
    saved = settings_of(run.algorithm, run.settings)
    changed = resolve_settings(saved, *sources, algorithm=run.algorithm).model_dump()
    before = run.rules | {name: run.settings.get(name) for name in FIXED}
    now = rules | {name: changed.get(name) for name in FIXED}
    if name := changed_option(before, now):
        raise ConfigError(
            f"{run.folder} was trained on {run.preset} with {name} = {before[name]!r:.80}, "
            f"and cannot go on with {now[name]!r:.80}: put that back, or {_new_run_advice(run)}"
        )
    update = {"preset": preset, "rules": rules, "settings": as_json(changed)}
    return run.model_copy(update=update | {"options": run.options | as_json(options)})


def check_same_games(run: Run, mix: Sequence[RuleSet], house_rules: Sequence[HouseRule]) -> None:
    """Refuse to resume a saved run under other house rules, decks or cards."""
    if run.fingerprint is None:
        given = ", ".join(type(rule).__name__ for rule in house_rules) or "none"
        warnings.warn(
            f"{run.folder} has no record of its house rules and cards, so they cannot be checked; "
            f"it goes on with today's cards and these house rules: {given}",
            stacklevel=3,
        )
    elif change := run.fingerprint.difference(mix, house_rules):
        raise ConfigError(f"{run.folder} was trained {change}, or {_new_run_advice(run)}")


def _new_run_advice(run: Run) -> str:
    return f"start a new run from its network with --init {shlex.quote(str(run.folder))}"
