"""The trainers' settings. Their defaults are in `configs/training/ALGORITHM.toml`."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.files import read_text

Source: TypeAlias = Mapping[str, Any] | str | os.PathLike[str] | None

FIXED: Final = ("entity_width", "trunk_width", "scorer_width", "snapshots")
"""The settings that shape what is saved, so that a resumed run cannot change them."""

_FILE_LIMIT: Final = 100_000
_LARGEST_ROLLOUT: Final = 1 << 18
_WARM_UP: Final = 0.02  # of the budget


class Settings(BaseModel):
    """What both trainers need to know."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    games: int = Field(ge=1, le=8192, description="Games played side by side")
    horizon: int = Field(ge=1, le=1024, description="Steps in each game between updates")
    minibatch: int = Field(ge=8, le=65_536, description="Decisions in one gradient step")
    epochs: int = Field(ge=1, le=32, description="Passes over each rollout")

    learning_rate: float = Field(gt=0, le=1, description="Adam's rate at its peak")
    muon_rate: float = Field(gt=0, le=1, description="Muon's rate at its peak")
    entropy: float = Field(ge=0, le=10, description="The entropy bonus at the start")
    final_entropy: float = Field(ge=0, le=10, description="The entropy bonus at the end")
    clip: float = Field(gt=0, le=1, description="PPO's bound on the change in a probability")
    discount: float = Field(gt=0, le=1, description="For each of a seat's own decisions")
    gae_lambda: float = Field(ge=0, le=1, description="0 trusts the value head; 1, the result")
    value_weight: float = Field(gt=0, le=100, description="The value loss against the policy's")

    entity_width: int = Field(ge=1, le=512, description="The embedding of a row, seat or library")
    trunk_width: int = Field(ge=1, le=2048, description="The embedding of the whole state")
    scorer_width: int = Field(ge=1, le=1024, description="The embedding of a legal action")
    precision: Literal["auto", "bfloat16", "float32"] = Field(
        description="`auto` is `bfloat16` where the hardware has it, and else `float32`"
    )

    opponents: list[str] = Field(max_length=8, description="Agents to measure progress against")
    evaluations: int = Field(ge=1, le=1000, description="Measurements in a run, evenly spaced")
    evaluation_games: int = Field(ge=1, le=100_000, description="Games against each opponent")
    checkpoint_seconds: float = Field(ge=0, description="Time between saves")

    @field_validator("opponents", mode="before")
    @classmethod
    def _one_name_is_a_list(cls, value: object) -> object:
        if isinstance(value, str):
            return [value] if value else []
        return list(value) if isinstance(value, tuple) else value

    @model_validator(mode="after")
    def _fits_in_memory(self) -> Self:
        if self.games * self.horizon > _LARGEST_ROLLOUT:
            raise ValueError(f"games times horizon must be at most {_LARGEST_ROLLOUT:,}")
        return self

    def pace(self, spent: float) -> float:
        """The learning rates as a share of their peaks, when this share of the budget is spent."""
        return min(0.1 + spent / _WARM_UP, 1 - spent)

    def entropy_bonus(self, spent: float) -> float:
        """The bonus at that point."""
        return self.entropy + spent * (self.final_entropy - self.entropy)

    def agents(self) -> list[str]:
        """The names of all the agents that a run will load."""
        return self.opponents


class SelfPlaySettings(Settings):
    """How `ppo` learns."""

    teacher: str = Field(description="An agent to imitate; empty for pure self-play")
    teaching: float = Field(
        gt=0, le=1, description="The share of the budget in which that fades out"
    )
    imitation: float = Field(gt=0, le=100, description="The imitation loss's weight at the start")

    def agents(self) -> list[str]:
        """The teacher too."""
        return [self.teacher, *self.opponents] if self.teacher else self.opponents


class PoolSettings(Settings):
    """How `maskable-ppo` learns."""

    snapshots: int = Field(ge=1, le=32, description="Earlier networks kept as opponents")
    snapshot_steps: int = Field(ge=1, description="Steps between snapshots")
    latest: float = Field(
        ge=0, le=1, description="The share of rollouts played against the network as it is now"
    )


ALGORITHMS: Final[dict[str, type[Settings]]] = {
    "ppo": SelfPlaySettings,
    "maskable-ppo": PoolSettings,
}


def resolve_settings(*sources: Source, algorithm: str = "ppo") -> Settings:
    """An algorithm's defaults, overridden by each mapping or TOML file in turn."""
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        raise ConfigError(unknown("algorithm", algorithm, ALGORITHMS))
    model = ALGORITHMS[algorithm]
    values: dict[str, Any] = {}
    for source in (CONFIGS / "training" / f"{algorithm}.toml", *sources):
        values |= read_settings(source)
    for name in values:
        if name in model.model_fields:
            continue
        for other, its_model in ALGORITHMS.items():
            if name in its_model.model_fields:
                raise ConfigError(f"{name} is a training setting of {other}, not of {algorithm}")
        raise ConfigError(unknown("training setting", name, model.model_fields))
    try:
        return model(**values)
    except ValidationError as problem:
        error = problem.errors()[0]
        if not error["loc"]:
            raise ConfigError(str(error["ctx"]["error"])) from None
        reason = error["msg"].replace("Input should", "should")
        raise ConfigError(
            f"training setting {error['loc'][0]}: {reason}, not {error['input']!r:.80}"
        ) from None


def read_settings(source: Source) -> dict[str, Any]:
    """The unchecked values in a mapping or a TOML file."""
    if source is None or isinstance(source, Mapping):
        return dict(source or {})
    text = read_text(Path(source).expanduser(), _FILE_LIMIT, ConfigError)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as problem:
        raise ConfigError(f"{source} is not valid TOML: {problem}") from None
