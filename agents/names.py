"""Reading an agent's name."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple, Self

from hydra_env.core.agent import registered_agents

if TYPE_CHECKING:
    from agents.network.families import FamilyNetworks

TRAINED: Final = "trained"
NETWORK: Final = "network"
SHIPPED: Final = (TRAINED, NETWORK)  # the names of the shipped networks
# These are entry points too, but a checkout that is not installed has none.
BUNDLED: Final = {
    "heuristic": "agents.heuristic:HeuristicAgent",
    "monte-carlo": "agents.monte_carlo:MonteCarloAgent",
    NETWORK: "agents.network.shipped:ShippedNetworkAgent",
    "random": "agents.random:RandomAgent",
    "search": "agents.search:SearchAgent",
    TRAINED: "agents.network.shipped:TrainedAgent",
}
_COMPOUND: Final = re.compile(
    r"(?:(?P<run>.+)\+)?(?:(?P<alone>network)|search(?:@(?P<budget>[^/\\]*))?)", re.DOTALL
)


class CompoundName(NamedTuple):
    """The parts of `RUN+search@BUDGET` or `RUN+network`."""

    run: str | None
    searches: bool
    budget: str | None


class RunSnapshot(str):
    """A name such as `RUN` or `RUN+search`, with the networks that the run had at one moment."""

    networks: "FamilyNetworks"
    rest: str
    """What follows the folder in the name."""

    def __new__(cls, name: str, networks: "FamilyNetworks", rest: str) -> Self:
        """It compares, hashes and prints as `name`."""
        snapshot = super().__new__(cls, name)
        snapshot.networks, snapshot.rest = networks, rest
        return snapshot

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.networks, self.rest)


def registry_for(name: str) -> dict[str, str]:
    """The `module:attribute` of each named agent that this name could be."""
    return BUNDLED if name in BUNDLED else BUNDLED | registered_agents()


def as_compound(name: str) -> CompoundName | None:
    """The parts of a name, if it says how to search, or that a network plays alone."""
    found = _COMPOUND.fullmatch(name)
    if found is None or (found["run"] and exists(name)):
        return None
    return CompoundName(found["run"], not found["alone"], found["budget"])


def split_run_name(name: str | Path) -> tuple[Path | None, str]:
    """The run's folder that a name refers to, if any, and what follows it, such as `+search`."""
    rest = ""
    if isinstance(name, str):
        if name in registry_for(name):
            return None, ""
        if parts := as_compound(name):
            if parts.run in (None, *SHIPPED):
                return None, ""
            name, rest = str(parts.run), name.removeprefix(str(parts.run))
        if not name or not exists(name):
            return None, ""
    return path_of(name), rest


def path_of(name: str | os.PathLike[str]) -> Path:
    """A folder's path, with `~` for the home folder."""
    return Path(os.path.expanduser(name))  # noqa: PTH111 (leaves an unknown ~name as it is)


def exists(name: str) -> bool:
    """Whether there is a file or folder of that name."""
    try:
        return path_of(name).exists()
    except (OSError, ValueError):
        return False


def folders_beside(name: str) -> list[str]:
    """The folders that a misspelt one may have meant."""
    parent = Path(name).parent
    try:
        return [str(path) for path in parent.iterdir() if path.is_dir()] if parent.name else []
    except (OSError, ValueError):
        return []
