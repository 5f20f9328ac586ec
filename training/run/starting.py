"""A new run, and what it starts from: nothing, a saved network, or an agent to imitate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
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
from training.run.record import Budget, Run, Stage, stages_in
from training.run.settings import Settings, SettingsSource, resolve_settings

DEFAULT_MINUTES: Final = 3


@dataclass(frozen=True)
class Start:
    """The network to fine-tune, if any, and the settings that follow from the starting agent."""

    saved: Checkpoint | None = None
    fixed: dict[str, Any] = field(default_factory=dict)  # settings that the user cannot change
    defaults: dict[str, Any] = field(default_factory=dict)  # and settings that the user can
    stages: list[Stage] = field(default_factory=list)


def start_from(init: str | Path | None, rules: Game, algorithm: str) -> Start:
    """A saved network is copied. Any other agent has no weights to copy, and is the teacher."""
    if init is None:
        return Start()
    name = path_text("init", init)
    init = name if isinstance(init, str) else Path(name)
    if init == "":
        raise ConfigError("the agent to start from has an empty name")
    folder, rest = names.split_run_name(init)
    if init == names.TRAINED:
        folder = SHIPPED
    if folder is None or rest:
        if algorithm != "ppo":
            raise ConfigError(f"{algorithm} can start only from a saved network, not {init!r:.80}")
        return Start(fixed={"teacher": init})
    families = FamilyNetworks(folder)
    saved = families.checkpoints[families.name_for(rules)]
    shape = saved.shape
    fixed: dict[str, Any] = {
        "entity_width": shape.entity,
        "trunk_width": shape.trunk,
        "scorer_width": shape.scorer,
    }
    if algorithm == "ppo":
        fixed["hints"] = shape.hinted
    elif shape.hinted != (algorithm == "probe"):
        how = "with" if shape.hinted else "without"
        raise ConfigError(f"{init} was trained {how} hints, so {algorithm} cannot start from it")
    defaults: dict[str, Any] = {"previews": shape.previews} if shape.hinted else {}
    if algorithm == "ppo":
        defaults["teacher"] = ""  # imitating one would undo what the network has learnt
    return Start(saved, fixed, defaults, stages_in(saved.training))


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
    settings = dict(resolve_settings(start.defaults, start.fixed, *sources, algorithm=algorithm))
    for name, value in start.fixed.items():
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


def check_agents(settings: Settings) -> None:
    """Refuse settings that name an agent that cannot be loaded."""
    for name in (*settings.rollout_agents(), *settings.opponents):
        fresh_agent(name, 0)
