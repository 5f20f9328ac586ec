"""Taking a snapshot of a saved agent, which later saves cannot change and any worker can load."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from agents.names import RunSnapshot, saved_in

if TYPE_CHECKING:
    from agents.network.families import Families

Name = TypeVar("Name")


def carried(name: Name) -> "Name | str":
    """An agent's name. If that is a run's folder, it holds the networks saved there by now."""
    return all_carried([name])[0]


def all_carried(names: Iterable[Name]) -> "list[Name | str]":
    """The same for several. Those that name one run share one snapshot, however they spell it."""
    taken: dict[Path, Families] = {}

    def snapshot(name: Name) -> "Name | str":
        if not isinstance(name, str | Path) or isinstance(name, RunSnapshot):
            return name
        path, rest = saved_in(name)
        if path is None:
            return name
        from agents.network.checkpoint import folder_of
        from agents.network.families import Families

        if (folder := folder_of(path).resolve()) not in taken:
            taken[folder] = Families(path)
        return RunSnapshot(str(name), taken[folder], rest)

    return [snapshot(name) for name in names]
