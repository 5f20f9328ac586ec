"""The trainers' settings. Their defaults are in `configs/training/ALGORITHM.toml`."""

import os
import warnings
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Final, Literal, Self, TypeAlias, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from hydra_env.core.arguments import expanded_path, path_text
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError, unknown
from hydra_env.core.toml_files import read_toml

SettingsSource: TypeAlias = Mapping[str, Any] | str | os.PathLike[str] | None

WIDTHS: Final = ("entity_width", "trunk_width", "scorer_width")
FIXED: Final = (*WIDTHS, "snapshots")
"""The settings that shape the saved tensors. A resumed run cannot change them."""

FAMILIES: Final = CONFIGS / "training" / "families"

# Files of version 1 may have these, which mean nothing to today's trainers.
RETIRED: Final = {
    "ppo": {"hints", "previews"},
    "probe": {"hints", "previews", "margin", "imitation", "memory"},
}
_LARGEST_ROLLOUT: Final = 1 << 18
_LONGEST_MIX: Final = 256
_WARM_UP: Final = 0.02  # of the budget


_Mix: TypeAlias = Annotated[
    list[str | dict[str, Any]],
    Field(max_length=_LONGEST_MIX, description="Further presets to train on"),
]


class Settings(BaseModel):
    """What every trainer needs to know."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    games: int = Field(ge=1, le=8192, description="Games played side by side")
    horizon: int = Field(ge=1, le=1024, description="Steps in each game between updates")
    minibatch: int = Field(ge=8, le=65_536, description="Decisions in one gradient step")
    epochs: int = Field(ge=1, le=32, description="How often a decision is learnt from")
    learning_rate: float = Field(gt=0, le=1, description="Adam's peak learning rate")
    muon_rate: float = Field(gt=0, le=1, description="Muon's peak learning rate")
    value_weight: float = Field(gt=0, le=100, description="The weight of the value loss")

    entity_width: int = Field(ge=1, le=512, description="The width of an object's embedding")
    trunk_width: int = Field(ge=1, le=2048, description="The width of the state's embedding")
    scorer_width: int = Field(ge=1, le=1024, description="The width of an action's embedding")
    precision: Literal["auto", "bfloat16", "float32"] = Field(
        description="`auto` is `bfloat16` where the hardware has it, and else `float32`"
    )

    opponents: list[str] = Field(max_length=8, description="Agents to measure progress against")
    evaluations: int = Field(ge=1, le=1000, description="Measurements in a run, evenly spaced")
    evaluation_games: int = Field(ge=1, le=100_000, description="Games against each opponent")
    checkpoint_seconds: float = Field(ge=0, description="Time between saves")

    @field_validator("opponents", "mix", mode="before", check_fields=False)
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

    def learning_rate_factor(self, spent: float) -> float:
        """The learning rates as a share of their peaks, when this share of the budget is spent."""
        return min(0.1 + spent / _WARM_UP, 1 - spent)

    def rollout_agents(self) -> list[str]:
        """The names of the other agents that are asked for moves during rollouts."""
        return []


class PPOSettings(Settings):
    """How `maskable-ppo` learns, and most of how `ppo` does."""

    entropy: float = Field(ge=0, le=10, description="The entropy bonus at the start")
    final_entropy: float = Field(ge=0, le=10, description="The entropy bonus at the end")
    clip: float = Field(gt=0, le=1, description="PPO's bound on the change in a probability")
    discount: float = Field(gt=0, le=1, description="The discount for each decision of a seat")
    gae_lambda: float = Field(ge=0, le=1, description="GAE's lambda: 0 trusts the critic most")

    snapshots: int = Field(ge=1, le=32, description="Earlier networks kept as opponents")
    snapshot_steps: int = Field(ge=1, description="Steps between snapshots")
    snapshot_share: float = Field(ge=0, le=1, description="The share of games against snapshots")

    def entropy_bonus(self, spent: float) -> float:
        """The entropy's weight in the loss, when this share of the budget is spent."""
        return self.entropy + spent * (self.final_entropy - self.entropy)


class SelfPlaySettings(PPOSettings):
    """How `ppo` learns."""

    rival: str = Field(description="An agent to play against")
    rival_share: float = Field(ge=0, le=1, description="The share of games against the rival")
    mix: _Mix
    teacher: str = Field(description="An agent to imitate, if any")
    teaching: float = Field(gt=0, le=1, description="The share of the budget spent imitating")
    imitation: float = Field(gt=0, le=100, description="The weight of the imitation loss")
    demonstrations: float = Field(
        ge=0, le=1, description="The share of games in which the teacher's moves are made"
    )
    policy_weight: float = Field(
        ge=0, le=100, description="The weight of PPO's policy loss. At 0 the actor only imitates"
    )

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if self.rival_share + self.snapshot_share > 1 + 1e-9:
            raise ValueError(
                f"rival_share ({self.rival_share}) and snapshot_share ({self.snapshot_share}) "
                "must add up to at most 1"
            )
        if not self.teacher and (self.demonstrations or not self.policy_weight):
            raise ValueError("demonstrations, and a policy_weight of 0, need a teacher")
        return self

    def imitation_weight(self, spent: float) -> float:
        """The imitation loss's weight, which falls to 0 over the share `teaching` of the budget."""
        return self.imitation * max(0, 1 - spent / self.teaching) if self.teacher else 0

    def rollout_agents(self) -> list[str]:
        """The rival and the teacher, where they are in use."""
        rival = [self.rival] if self.rival_share else []
        return [*rival, self.teacher] if self.teacher else rival


class ProbeSettings(Settings):
    """How `probe` learns."""

    probes: float = Field(gt=0, le=100, description="Other moves probed for each step")
    turns: int = Field(ge=1, le=10_000, description="Turns that a probe plays ahead")
    td_lambda: float = Field(ge=0, le=1, description="The values' TD(λ), from turn to turn")
    wandering: float = Field(
        ge=0, le=1, description="The share of games that begin with some random moves"
    )
    caution: float = Field(
        ge=0, le=100, description="The weight of the KL divergence from the policy that played"
    )
    averaging: int = Field(
        ge=1, description="Gradient steps over which the weights that play are averaged"
    )
    mix: _Mix


ALGORITHMS: Final[dict[str, type[Settings]]] = {
    "ppo": SelfPlaySettings,
    "maskable-ppo": PPOSettings,
    "probe": ProbeSettings,
}


def resolve_settings(*sources: SettingsSource, algorithm: str = "ppo") -> Settings:
    """An algorithm's defaults, overridden by each mapping or TOML file in turn."""
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        raise ConfigError(unknown("algorithm", algorithm, ALGORITHMS))
    model = ALGORITHMS[algorithm]
    values: dict[str, Any] = {}
    for source in (CONFIGS / "training" / f"{algorithm}.toml", *sources):
        values |= read_settings(source)
    for name in sorted(values.keys() & RETIRED.get(algorithm, ())):
        if values.pop(name):
            warnings.warn(
                f"{algorithm} no longer has the setting {name}, and ignores it", stacklevel=2
            )
    for name in values:
        if name in model.model_fields:
            continue
        for other, its_model in ALGORITHMS.items():
            if name in its_model.model_fields:
                problem = f"{name} is a training setting of {other}, not of {algorithm}"
                raise ConfigError(f"{problem}; `algo` chooses the trainer")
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


def settings_of(algorithm: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Some settings, without those that are retired or belong only to other trainers."""
    others = set().union(*RETIRED.values(), *(each.model_fields for each in ALGORITHMS.values()))
    own = ALGORITHMS[algorithm].model_fields if algorithm in ALGORITHMS else others
    return {name: value for name, value in values.items() if name in own or name not in others}


def sources_in(settings: SettingsSource | Sequence[SettingsSource]) -> list[SettingsSource]:
    """One source of settings, or several, as a list."""
    sources = (
        list(settings) if isinstance(settings, list | tuple) else [cast("SettingsSource", settings)]
    )
    for source in sources:
        if source is not None and not isinstance(source, Mapping):
            path_text("a source of settings that is no mapping", source)
    return sources


def names_in(sources: Sequence[SettingsSource]) -> set[str]:
    """The settings that some sources give."""
    return {name for source in sources for name in read_settings(source)}


def families() -> list[str]:
    """The names of the bundled files of tuned settings."""
    return sorted(path.stem for path in FAMILIES.glob("*.toml"))


def read_settings(source: SettingsSource) -> dict[str, Any]:
    """The unchecked values in a mapping, a TOML file or a family's bundled file."""
    if source is None or isinstance(source, Mapping):
        return dict(source or {})
    bundled = isinstance(source, str) and source in families()
    return read_toml(FAMILIES / f"{source}.toml" if bundled else expanded_path("settings", source))
