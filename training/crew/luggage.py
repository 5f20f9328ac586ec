"""Taking a saved agent along to a worker that cannot see this machine's files."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from agents.names import saved_in

Name = TypeVar("Name")


def carried(name: Name) -> "Name | str":
    """An agent's name. If that is a run's folder, its pickle holds the network too."""
    if not isinstance(name, str | Path):
        return name
    folder, rest = saved_in(name)
    if folder is None:
        return name
    from agents.network.families import Families

    luggage = _Luggage(name)
    luggage.contents = tuple(Families(folder).files().items()), rest
    return luggage


class _Luggage(str):
    contents: tuple[tuple[tuple[str, bytes], ...], str]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, self.contents


@cache
def _unpacked(files: tuple[tuple[str, bytes], ...], rest: str) -> str:
    folder = tempfile.mkdtemp(prefix="hydra-env-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name, data in files:
        Path(folder, name).parent.mkdir(exist_ok=True)
        Path(folder, name).write_bytes(data)
    return folder + rest
