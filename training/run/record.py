"""What is known of a run: what it trains on, how far it has got, and how well it plays."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from training.run.fingerprints.games import Fingerprint


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Measurement(_Record):
    """The agent's score against one opponent, with its 95% interval."""

    steps: int
    opponent: str
    games: int
    score: float
    low: float
    high: float


class Generation(_Record):
    """A network's score against the latest generation, with its 95% interval."""

    number: int | None
    """Its own number from 1, or `None` if it lost and was not kept."""
    steps: int
    seconds: float
    score: float
    low: float
    high: float


class Budget(_Record):
    """How long to train: until the run's steps or its seconds go from `start` to `end`."""

    timed: bool
    start: float
    end: float


class Stage(_Record):
    """One command that went into an agent."""

    command: str
    commit: str | None
    """Of the code that ran it, if that was a checkout."""
    steps: int = Field(default=0, ge=0)


class Run(_Record):
    """A run so far. All but `folder` is saved with each checkpoint."""

    folder: Path
    algorithm: str = "ppo"
    preset: str
    options: dict[str, Any]
    """The options given, which override the preset's."""
    rules: dict[str, Any]
    """All the options in force."""
    fingerprint: Fingerprint | None = Field(default=None, repr=False)
    """Its house rules, decks and cards. A run that 0.1.0 saved has none."""
    substitutes: list[str] = []
    """A line for each deck, of its preset or its mix, that differs from its list."""
    settings: dict[str, Any]
    seed: int = Field(ge=0)
    budget: Budget
    steps: int = Field(default=0, ge=0)
    """The decisions learnt from: those that the network in training made."""
    games: int = Field(default=0, ge=0)
    seconds: float = Field(default=0, ge=0)
    measurements: list[Measurement] = []
    generations: list[Generation] = []
    """The networks of `probe` that have played the latest generation."""
    stages: list[Stage] = []
    """The commands so far, from those that made the agent that it started from."""

    @property
    def spent(self) -> float:
        """The share of the budget that is used, from 0 to 1."""
        budget = self.budget
        used = self.seconds if budget.timed else self.steps
        return (
            1 if used >= budget.end else max(0, (used - budget.start) / (budget.end - budget.start))
        )

    @property
    def has_played_generation(self) -> bool:
        """Whether the network has played the latest generation since its last update."""
        return any(each.steps == self.steps for each in self.generations)

    @property
    def is_evaluated(self) -> bool:
        """Whether an evaluation since the last update is whole, or would have nothing to play."""
        if self.settings.get("opponents"):
            return any(each.steps == self.steps for each in self.measurements)
        has_generations = self.algorithm == "probe" and self.fingerprint is not None
        return self.has_played_generation or not has_generations

    @property
    def finished(self) -> bool:
        """Whether the budget is spent, and the last evaluation is made."""
        return self.spent == 1 and self.is_evaluated

    @property
    def scores(self) -> dict[str, Measurement]:
        """The latest measurement against each opponent."""
        return {measurement.opponent: measurement for measurement in self.measurements}


def stages_in(record: Mapping[str, Any]) -> list[Stage]:
    """The stages in a checkpoint's record. An agent that was saved without a run has none."""
    try:
        return TypeAdapter(list[Stage]).validate_python(record.get("stages", []))
    except ValidationError:
        return []
