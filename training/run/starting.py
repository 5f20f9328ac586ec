"""What a new run starts from: nothing, a saved network, or an agent to imitate."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agents import names
from agents.network.checkpoint import Checkpoint
from agents.network.families import SHIPPED, FamilyNetworks
from hydra_env.core.arguments import path_text
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from training.run.record import Stage, stages_in


@dataclass(frozen=True)
class Start:
    """The network to fine-tune, if any, and the settings that follow from the starting agent."""

    saved: Checkpoint | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # which cannot be changed
    defaults: dict[str, Any] = field(default_factory=dict)  # and those which can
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
        return Start(settings={"teacher": init})
    families = FamilyNetworks(folder)
    saved = families.saves[families.name_for(rules)]
    shape = saved.shape
    settings: dict[str, Any] = {
        "entity_width": shape.entity,
        "trunk_width": shape.trunk,
        "scorer_width": shape.scorer,
    }
    if algorithm == "ppo":
        settings["hints"] = shape.hinted
    elif shape.hinted != (algorithm == "probe"):
        how = "with" if shape.hinted else "without"
        raise ConfigError(f"{init} was trained {how} hints, so {algorithm} cannot start from it")
    defaults: dict[str, Any] = {"previews": shape.previews} if shape.hinted else {}
    if algorithm == "ppo":
        defaults["teacher"] = ""  # who would undo what it knows
    return Start(saved, settings, defaults, stages_in(saved.training))
