"""A run's folder: who may write to it, and what is saved in it."""

import os
import re
import warnings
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
from training.run.logs.curve import draw_curve
from training.run.record import Run
from training.run.trainer import Trainer

CURVE: Final = "curve.png"
HINTED: Final = "hinted"
LOGS: Final = "tensorboard"
_FIRST_FILES: Final = re.compile(r"\.lock|[a-z]+-[0-9a-f]{16}\.safetensors(\.part)?|.*\.json\.part")


@contextmanager
def claim(folder: Path, resume: bool) -> Iterator[None]:
    """Hold a folder for one trainer. A new run needs it empty."""
    if resume and not os.path.isfile(folder / MANIFEST):  # noqa: PTH113 (it never raises)
        raise ConfigError(f"there is no run to resume in {folder}")
    if not resume:
        _refuse_if_used(folder)  # so that no lock is left among a user's files
    with locked(folder, "training"):
        if not resume:
            _refuse_if_used(folder)
        yield


def _refuse_if_used(folder: Path) -> None:
    if os.path.exists(folder / MANIFEST):  # noqa: PTH110 (it never raises)
        raise ConfigError(f"{folder} already holds a run: resume it, or choose another folder")
    if os.path.exists(folder) and not (folder.is_dir() and _is_unused(folder)):  # noqa: PTH110
        raise ConfigError(f"{folder} is not an empty folder: choose another")


def _is_unused(folder: Path) -> bool:
    """Whether it is empty, or holds only what a run left that died in its first save."""
    names = {path.name for path in folder.iterdir()}
    return not names or (LOCK in names and all(map(_FIRST_FILES.fullmatch, names)))


def save(run: Run, trainer: Trainer) -> None:
    """Write a checkpoint, with all that resuming needs."""
    record = run.model_dump(mode="json", exclude={"folder"})
    checkpoint.save(run.folder, trainer.network, record, **trainer.tensors())


def restore(trainer: Trainer, saved: Checkpoint) -> None:
    """Give a trainer back the state that was saved beside its network."""
    for part, tensors in trainer.tensors().items():
        if saved.has_lost_hints and not saved.has(part):
            continue
        for name, tensor in saved.tensors(part, like=tensors).items():
            tensors[name].copy_(tensor)


def keep_hinted_agent(saved: Checkpoint) -> None:
    """A run with hints goes on without them. So that nothing is lost, copy its agent first."""
    if saved.shape.hinted:
        (folder := saved.folder / HINTED).mkdir(exist_ok=True)
        for name, data in saved.agent_files().items():
            write_atomically(folder / name, data)
        warnings.warn(
            f"{saved.folder} goes on without hints and previews, and is weaker at first; "
            f"the agent that it was is now in {folder}",
            stacklevel=3,
        )


def save_curve(run: Run) -> None:
    """Draw the learning curve so far."""
    write_atomically(run.folder / CURVE, draw_curve(run))


def saved_run(saved: Checkpoint) -> Run:
    """The record in a checkpoint."""
    try:
        return Run.model_validate({**saved.training, "folder": saved.folder})
    except ValidationError:
        raise ConfigError(f"{saved.folder} holds an agent, but no run that can go on") from None
