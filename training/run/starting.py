"""A new run, and what it starts from: nothing, a saved network, or an agent to imitate."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final, SupportsIndex

from agents import names
from agents.network.checkpoint import Checkpoint
from agents.network.families import SHIPPED, FamilyNetworks
from hydra_env.core.arguments import path_text
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.core.rng import to_seed
from training.matches.runners import fresh_agent
from training.run.fingerprints.digests import as_json, rules_by_contents
from training.run.mix import RuleSet
from training.run.record import Budget, Run, stages_in
from training.run.settings import (
    WIDTHS,
    ProbeSettings,
    SelfPlaySettings,
    Settings,
    SettingsSource,
    names_in,
    resolve_settings,
)

DEFAULT_MINUTES: Final = 3

_ONLY_FOR_PPO: Final = SelfPlaySettings.model_fields.keys() - ProbeSettings.model_fields.keys()


def new_run(
    folder: Path,
    algorithm: str | None,
    rule_set: RuleSet,
    sources: Sequence[SettingsSource],
    init: str | Path | None,
    seed: SupportsIndex | None,
) -> tuple[Run, Checkpoint | None]:
    """A run that has not begun, with the default budget, and any network that it fine-tunes.

    By default `probe` goes on from `trained`. Widths ask for a new network, and a setting that only
    `ppo` has asks for `ppo`. So does an `init` that is no saved network, which becomes the teacher.
    """
    given = names_in(sources)
    if init is None and algorithm in (None, "probe") and given.isdisjoint(WIDTHS):
        init = names.TRAINED if algorithm or given.isdisjoint(_ONLY_FOR_PPO) else None
    saved = None if init is None else _checkpoint_of(init, rule_set.game)
    algorithm = algorithm or ("probe" if saved and given.isdisjoint(_ONLY_FOR_PPO) else "ppo")
    defaults: dict[str, Any] = {}
    fixed: dict[str, Any] = {}  # settings that the user cannot change
    if saved:
        shape = saved.shape
        fixed.update(entity_width=shape.entity, trunk_width=shape.trunk, scorer_width=shape.scorer)
        if algorithm == "ppo":
            defaults["teacher"] = ""  # imitating one would undo what the network has learnt
    elif init is not None:
        if algorithm != "ppo":
            raise ConfigError(f"{algorithm} can start only from a saved network, not {init!r:.80}")
        fixed["teacher"] = init

    settings = dict(resolve_settings(defaults, fixed, *sources, algorithm=algorithm))
    for name, value in fixed.items():
        if settings[name] != value:
            raise ConfigError(
                f"the agent to start from sets {name} to {value!r:.80}, not {settings[name]!r:.80}"
            )
    run = Run(
        folder=folder,
        algorithm=algorithm,
        preset=rule_set.preset,
        options=as_json(rule_set.options),
        rules=rules_by_contents(rule_set.preset, rule_set.options),
        settings=as_json(settings),
        stages=stages_in(saved.training) if saved else [],
        seed=to_seed(seed),
        budget=Budget(timed=True, start=0, end=60 * DEFAULT_MINUTES),
    )
    return run, saved


def _checkpoint_of(init: str | Path, rules: Game) -> Checkpoint | None:
    """The saved network by which this agent plays under these rules, if it is just a network."""
    if not (name := path_text("init", init)):
        raise ConfigError("the agent to start from has an empty name")
    folder, rest = names.split_run_name(name if isinstance(init, str) else Path(name))
    if isinstance(init, str) and init.removesuffix(f"+{names.NETWORK}") in names.SHIPPED:
        folder = SHIPPED
    if folder is None or rest not in ("", f"+{names.NETWORK}"):
        return None
    families = FamilyNetworks(folder)
    saved = families.checkpoints[families.name_for(rules)].without_hints()
    if saved.has_lost_hints:
        warnings.warn(
            f"the copy of {name} has no hints or previews, and is much weaker at first; "
            f"starting from {names.TRAINED} gives a stronger agent",
            stacklevel=4,
        )
    return saved


def check_agents(settings: Settings) -> None:
    """Refuse settings that name an agent that cannot be loaded."""
    for name in (*settings.rollout_agents(), *settings.opponents):
        fresh_agent(name, 0)
