"""What is known of a run: what it trains on, how far it has got, and how well it plays."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field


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


class Budget(_Record):
    """How long to train: until the run's steps or its seconds go from `start` to `end`."""

    timed: bool
    start: float
    end: float


class Run(_Record):
    """A run so far. All but `folder` is saved with each checkpoint."""

    folder: Path
    algorithm: str = "ppo"
    preset: str
    options: dict[str, Any]
    """The options given, which override the preset's."""
    rules: dict[str, Any]
    """All the options in force."""
    settings: dict[str, Any]
    seed: int = Field(ge=0)
    budget: Budget
    steps: int = Field(default=0, ge=0)
    """The decisions learnt from: those of all seats in `ppo`, and of one in `maskable-ppo`."""
    games: int = Field(default=0, ge=0)
    seconds: float = Field(default=0, ge=0)
    measurements: list[Measurement] = []

    @property
    def spent(self) -> float:
        """The share of the budget that is used, from 0 to 1."""
        budget = self.budget
        used = self.seconds if budget.timed else self.steps
        return (
            1 if used >= budget.end else max(0, (used - budget.start) / (budget.end - budget.start))
        )

    @property
    def scores(self) -> dict[str, Measurement]:
        """The latest measurement against each opponent."""
        return {measurement.opponent: measurement for measurement in self.measurements}
