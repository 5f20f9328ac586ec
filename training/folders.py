"""Where a long command keeps its work, and the lock that keeps a second one out."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from hydra_env.core.arguments import expanded_path
from hydra_env.core.errors import ConfigError

LOCK: Final = ".lock"
_SECONDS_TO_LET_GO: Final = 3  # a killed run's workers hold its lock for a moment longer


def choose_folder(
    out: str | os.PathLike[str] | None, preset: str, resume: bool, suffix: str = ""
) -> Path:
    """`out`, or else `runs/PRESET`, `runs/PRESET-2` and so on: the next, or to resume, the last.

    Nothing is made, so another process may choose the same. New work takes `reserved_folder`.
    """
    if out is not None:
        return expanded_path("out", out)
    stem = Path(preset).stem + suffix
    pattern = re.compile(re.escape(stem) + r"(?:-([1-9][0-9]*))?")
    found = [pattern.fullmatch(path.name) for path in Path("runs").glob("*")]
    last = max((int(each[1] or 1) for each in found if each), default=0)
    number = last if resume else last + 1
    return Path("runs", f"{stem}-{number}" if number > 1 else stem)


@contextmanager
def reserved_folder(
    out: str | os.PathLike[str] | None, preset: str, resume: bool, suffix: str = ""
) -> Iterator[Path]:
    """The same, but a new folder under `runs/` is made at once, so that nobody else gets it.

    If the block leaves that empty, as after bad input, it is removed again.
    """
    folder = choose_folder(out, preset, resume, suffix)
    if out is not None or resume:
        yield folder
        return
    had_runs = folder.parent.exists()
    while True:
        try:
            folder.mkdir(parents=True)
            break
        except OSError as problem:
            tried, folder = folder, choose_folder(out, preset, resume, suffix)
            if folder == tried:  # so it was not another process that came first
                raise ConfigError(f"cannot write to {folder}: {problem.strerror}") from None
    try:
        yield folder
    finally:
        with suppress(OSError):
            folder.rmdir()
            if not had_runs:
                folder.parent.rmdir()


@contextmanager
def locked(folder: Path, doing: str) -> Iterator[None]:
    """Make a folder, and hold it against any other process that is `doing` the same.

    Whatever must be true of its contents has to be checked inside this block.
    """
    lock, refusal = FileLock(folder / LOCK), ConfigError(f"another process is {doing} in {folder}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        before = _files_in(folder)
        lock.acquire(_SECONDS_TO_LET_GO)
    except Timeout:
        raise refusal from None
    except OSError as problem:
        raise ConfigError(f"cannot write to {folder}: {problem.strerror}") from None
    try:
        if _files_in(folder) != before:  # the holder was alive, and finished during the wait
            raise refusal
        yield
    finally:
        lock.release()


def _files_in(folder: Path) -> set[tuple[str, int]]:
    with os.scandir(folder) as entries:
        return {(entry.name, entry.inode()) for entry in entries if entry.name != LOCK}
