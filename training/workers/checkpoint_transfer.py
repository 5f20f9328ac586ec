"""Attaching a run's checkpoint to its name: any worker can load that, and no save changes it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from agents.names import RunSnapshot, split_run_name

if TYPE_CHECKING:
    from agents.network.families import FamilyNetworks

Name = TypeVar("Name")


def with_checkpoint(name: Name) -> "Name | str":
    """An agent's name. If it names a run's folder, it carries the networks saved there by now."""
    return with_checkpoints([name])[0]


def with_checkpoints(names: Iterable[Name]) -> "list[Name | str]":
    """The same for several names. Those of one run share its networks, however they spell it."""
    loaded: dict[Path, FamilyNetworks] = {}

    def attach(name: Name) -> "Name | str":
        if not isinstance(name, str | Path) or isinstance(name, RunSnapshot):
            return name
        path, rest = split_run_name(name)
        if path is None:
            return name
        from agents.network.checkpoint import folder_of
        from agents.network.families import FamilyNetworks

        if (folder := folder_of(path).resolve()) not in loaded:
            loaded[folder] = FamilyNetworks(path)
        return RunSnapshot(str(name), loaded[folder], rest)

    return [attach(name) for name in names]
