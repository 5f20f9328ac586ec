"""The trainer's settings. Their defaults are in `configs/training/ppo.toml`."""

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

DEFAULTS: Final = CONFIGS / "training" / "ppo.toml"
WIDTHS: Final = ("entity_width", "trunk_width", "scorer_width")

_FILE_LIMIT: Final = 100_000
_LARGEST_ROLLOUT: Final = 1 << 18


class Settings(BaseModel):
    """How self-play PPO learns."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    games: int = Field(ge=1, le=8192, description="Games played side by side")
    horizon: int = Field(ge=1, le=1024, description="Moves in each game between updates")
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

    teacher: str = Field(description="An agent to imitate; empty for pure self-play")
    teaching: float = Field(
        gt=0, le=1, description="The share of the budget in which that fades out"
    )
    imitation: float = Field(gt=0, le=100, description="The imitation loss's weight at the start")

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


def resolve_settings(*sources: Source) -> Settings:
    """The defaults, overridden by each mapping or TOML file in turn."""
    values: dict[str, Any] = {}
    for source in (DEFAULTS, *sources):
        values |= read_settings(source)
    for name in values:
        if name not in Settings.model_fields:
            raise ConfigError(unknown("training setting", name, Settings.model_fields))
    try:
        return Settings(**values)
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
