"""A run's folder: who may write to it, and what is saved in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from pydantic import ValidationError

from agents.network import checkpoint
from agents.network.checkpoint import MANIFEST, Checkpoint
from hydra_env.core.errors import ConfigError
from hydra_env.core.files import write_atomically
from training.folders import LOCK, locked
from training.ppo.curve import draw_curve
from training.ppo.record import Run
from training.ppo.trainer import Trainer

CURVE: Final = "curve.png"
LOGS: Final = "tensorboard"
_FIRST_FILES: Final = re.compile(r"\.lock|[a-z]+-[0-9a-f]{16}\.safetensors(\.part)?|.*\.json\.part")


@contextmanager
def claim(folder: Path, resume: bool) -> Iterator[None]:
    """Hold a folder for one trainer. A new run needs it empty."""
    if resume and not (folder / MANIFEST).is_file():
        raise ConfigError(f"there is no run to resume in {folder}")
    if not resume and folder.exists():
        if (folder / MANIFEST).exists():
            raise ConfigError(f"{folder} already holds a run: resume it, or choose another folder")
        if not folder.is_dir() or not _is_unused(folder):
            raise ConfigError(f"{folder} is not an empty folder: choose another")
    with locked(folder, "training"):
        yield


def _is_unused(folder: Path) -> bool:
    """Whether it is empty, or holds only what a run left that died in its first save."""
    names = {path.name for path in folder.iterdir()}
    return not names or (LOCK in names and all(map(_FIRST_FILES.fullmatch, names)))


def save(run: Run, trainer: Trainer) -> None:
    """Write a checkpoint, with all that resuming needs."""
    notes = run.model_dump(mode="json", exclude={"folder"})
    checkpoint.save(run.folder, trainer.network, notes, **trainer.tensors())


def save_curve(run: Run) -> None:
    """Draw the learning curve so far."""
    write_atomically(run.folder / CURVE, draw_curve(run))


def saved_run(saved: Checkpoint) -> Run:
    """The record in a checkpoint."""
    try:
        return Run.model_validate({**saved.training, "folder": saved.folder})
    except ValidationError:
        raise ConfigError(f"{saved.folder} holds an agent, but no run that can go on") from None
