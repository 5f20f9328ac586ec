"""Taking a snapshot of a saved agent, which later saves cannot change and any worker can load."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from agents.names import RunSnapshot, split_run_name

if TYPE_CHECKING:
    from agents.network.families import FamilyNetworks

Name = TypeVar("Name")


def with_checkpoint(name: Name) -> "Name | str":
    """An agent's name. If that is a run's folder, it holds the networks saved there by now."""
    return with_checkpoints([name])[0]


def with_checkpoints(names: Iterable[Name]) -> "list[Name | str]":
    """The same for several. Those that name one run share one snapshot, however they spell it."""
    taken: dict[Path, FamilyNetworks] = {}

    def snapshot(name: Name) -> "Name | str":
        if not isinstance(name, str | Path) or isinstance(name, RunSnapshot):
            return name
        path, rest = split_run_name(name)
        if path is None:
            return name
        from agents.network.checkpoint import folder_of
        from agents.network.families import FamilyNetworks

        if (folder := folder_of(path).resolve()) not in taken:
            taken[folder] = FamilyNetworks(path)
        return RunSnapshot(str(name), taken[folder], rest)

    return [snapshot(name) for name in names]
