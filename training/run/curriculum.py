"""The curriculum of `train all`: a warm start by imitation, and then each family's specialist."""

from pathlib import Path
from typing import Any, Final, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import read_text
from hydra_env.core.toml_files import read_toml
from training.run.settings import FAMILIES, SettingsSource, settings_of

_BUNDLED: Final = CONFIGS / "training" / "all.toml"
_SETTINGS_FOLDERS: Final = (_BUNDLED.with_suffix(""), _BUNDLED.parent, FAMILIES)
_SIZE_LIMIT: Final = 1 << 20


class PlannedRun(BaseModel):
    """One run of the curriculum."""

    name: str
    family: str
    preset: str
    algo: str
    steps: int = Field(gt=0)
    init: str | None = None
    tune: dict[str, Any] = {}

    def settings(self, overrides: dict[str, Any]) -> list[SettingsSource]:
        """Its file, its `tune` and the user's overrides, where its trainer has them."""
        files = [folder / f"{Path(self.family).name}.toml" for folder in _SETTINGS_FOLDERS]
        values = read_toml(next(filter(Path.exists, files), files[0]))
        # It plays its whole family, so a score on its preset alone is not worth the time.
        return [settings_of(self.algo, values | {"opponents": []} | self.tune | overrides)]


class Curriculum(BaseModel):
    """The runs and their shared budget, saved so that resuming can begin those still to come."""

    format: Literal["hydra-env train all"] = "hydra-env train all"
    version: Literal[1] = 1
    courses: list[PlannedRun] = Field(min_length=1)
    minutes: float | None
    steps: int | None
    seed: int
    settings: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> Self:
        """The curriculum in a JSON file."""
        try:
            return cls.model_validate_json(read_text(path, _SIZE_LIMIT, ConfigError))
        except ValidationError:
            raise ConfigError(f"{path} is damaged, or from a newer hydra-env") from None

    def budget_of(self, run: PlannedRun) -> dict[str, Any]:
        """A run's share of the `minutes` or the `steps`, in proportion to its tuned steps."""
        share = run.steps / sum(each.steps for each in self.courses)
        if self.minutes:
            return {"minutes": self.minutes * share}
        return {"steps": max(1, round(self.steps * share)) if self.steps else run.steps}


def bundled_runs() -> list[PlannedRun]:
    """The runs in `configs/training/all.toml`, in order."""
    return [PlannedRun(**each) for each in read_toml(_BUNDLED)["runs"]]
