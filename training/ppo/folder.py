"""A run's folder: where it is, who may write to it, and what is saved in it."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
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
_FIRST_FILES: Final = re.compile(r"\.lock|[a-z]+-[0-9a-f]{16}\.safetensors(\.part)?|.*\.json\.part")
_SECONDS_TO_LET_GO: Final = 3  # a killed run's workers hold its lock for a moment longer


def choose_folder(out: str | os.PathLike[str] | None, preset: str, resume: bool) -> Path:
    """`out`, or else `runs/PRESET`, `runs/PRESET-2` and so on: the next, or to resume, the last."""
    if out is not None:
        return Path(os.path.expanduser(out))  # noqa: PTH111  (leaves an unknown ~name as it is)
    stem = Path(preset).stem
    pattern = re.compile(re.escape(stem) + r"(?:-([1-9][0-9]*))?")
    found = [pattern.fullmatch(path.name) for path in Path("runs").glob("*")]
    last = max((int(each[1] or 1) for each in found if each), default=0)
    number = last if resume else last + 1
    return Path("runs", f"{stem}-{number}" if number > 1 else stem)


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


def _is_unused(folder: Path) -> bool:
    """Whether it is empty, or holds only what a run left that died in its first save."""
    names = {path.name for path in folder.iterdir()}
    return not names or (_LOCK in names and all(map(_FIRST_FILES.fullmatch, names)))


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
