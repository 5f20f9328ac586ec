"""A run's folder: where it is, who may write to it, and what is saved in it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout
from pydantic import ValidationError

from agents.network import checkpoint
from agents.network.checkpoint import MANIFEST, Checkpoint
from hydra_env.core.errors import ConfigError
from training.ppo.curve import draw_curve
from training.ppo.record import Run
from training.ppo.trainer import Trainer

CURVE: Final = "curve.png"
LOGS: Final = "tensorboard"
_LOCK: Final = ".lock"
_SECONDS_TO_LET_GO: Final = 3  # a killed run's workers hold its lock until their rollouts end


def choose_folder(out: str | os.PathLike[str] | None, preset: str, resume: bool) -> Path:
    """`out`, or else `runs/PRESET`, `runs/PRESET-2` and so on: the next, or to resume, the last."""
    if out is not None:
        return Path(os.path.expanduser(out))  # noqa: PTH111  (leaves an unknown ~name as it is)
    stem = Path(preset).stem
    folder = Path("runs", stem)
    for number in count(2):
        following = folder.with_name(f"{stem}-{number}")
        if not (following if resume else folder).exists():
            break
        folder = following
    return folder


@contextmanager
def claim(folder: Path, resume: bool) -> Iterator[None]:
    """Hold a folder for one trainer. A new run needs it empty."""
    if resume and not (folder / MANIFEST).is_file():
        raise ConfigError(f"there is no run to resume in {folder}")
    if not resume and folder.exists():
        if (folder / MANIFEST).exists():
            raise ConfigError(f"{folder} already holds a run: resume it, or choose another folder")
        if not folder.is_dir() or any(path.name != _LOCK for path in folder.iterdir()):
            raise ConfigError(f"{folder} is not an empty folder: choose another")
    lock = FileLock(folder / _LOCK, timeout=_SECONDS_TO_LET_GO)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise ConfigError(f"another process is training in {folder}") from None
    except OSError as problem:
        raise ConfigError(f"cannot write to {folder}: {problem.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def save(run: Run, trainer: Trainer) -> None:
    """Write a checkpoint, with all that resuming needs."""
    notes = run.model_dump(mode="json", exclude={"folder"})
    checkpoint.save(run.folder, trainer.network, notes, **trainer.tensors())


def save_curve(run: Run) -> None:
    """Draw the learning curve so far."""
    checkpoint.write_atomically(run.folder / CURVE, draw_curve(run))


def saved_run(saved: Checkpoint) -> Run:
    """The record in a checkpoint."""
    try:
        return Run.model_validate({**saved.training, "folder": saved.folder})
    except ValidationError:
        raise ConfigError(f"{saved.folder} holds an agent, but no run that can go on") from None
