"""Where a long command keeps its work, and the lock that keeps a second one out."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from hydra_env.core.errors import ConfigError

LOCK: Final = ".lock"
_SECONDS_TO_LET_GO: Final = 3  # a killed run's workers hold its lock for a moment longer


def choose_folder(
    out: str | os.PathLike[str] | None, preset: str, resume: bool, suffix: str = ""
) -> Path:
    """`out`, or else `runs/PRESET`, `runs/PRESET-2` and so on: the next, or to resume, the last."""
    if out is not None:
        return Path(os.path.expanduser(out))  # noqa: PTH111  (leaves an unknown ~name as it is)
    stem = Path(preset).stem + suffix
    pattern = re.compile(re.escape(stem) + r"(?:-([1-9][0-9]*))?")
    found = [pattern.fullmatch(path.name) for path in Path("runs").glob("*")]
    last = max((int(each[1] or 1) for each in found if each), default=0)
    number = last if resume else last + 1
    return Path("runs", f"{stem}-{number}" if number > 1 else stem)


@contextmanager
def locked(folder: Path, doing: str) -> Iterator[None]:
    """Make a folder, and hold it against any other process that is `doing` the same."""
    lock = FileLock(folder / LOCK, timeout=_SECONDS_TO_LET_GO)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise ConfigError(f"another process is {doing} in {folder}") from None
    except OSError as problem:
        raise ConfigError(f"cannot write to {folder}: {problem.strerror}") from None
    try:
        yield
    finally:
        lock.release()
