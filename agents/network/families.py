"""A folder of networks: a generalist, and specialists for some families of presets."""

import os
from pathlib import Path
from typing import Final, Self

from agents.network.checkpoint import MANIFEST, Checkpoint
from agents.network.model import Network
from hydra_env.core.game import Game
from hydra_env.squads.game import SquadGame

SHIPPED: Final = Path(__file__).resolve().parents[1] / "weights"
GENERALIST: Final = "general"
SPECIALISTS: Final = ("rainbow", "constructed", "challenge", "squads")


def family_of(game: Game) -> str:
    """Which of `SPECIALISTS` is for a game's rules, whatever its options."""
    if isinstance(game, SquadGame):
        return "squads"
    if game.cooperative:
        return "challenge"
    return "rainbow" if game.layout.named(game.observe(0))["rules"]["start"] else "constructed"


class FamilyNetworks:
    """Each save is in a folder of its name. One run's own folder serves as a generalist.

    The files are read once, and the networks never change afterwards, so copies share them.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        root = Path(path)
        if _is_save(root) or not _is_save(root / GENERALIST):
            self.saves = {GENERALIST: Checkpoint.open(root)}
        else:
            found = [name for name in SPECIALISTS if _is_save(root / name)]
            self.saves = {name: Checkpoint.open(root / name) for name in (GENERALIST, *found)}
        self._networks = {name: saved.network() for name, saved in self.saves.items()}

    def __call__(self, game: Game) -> Network:
        """The network that plays a game."""
        return self._networks[self.name_for(game)]

    def name_for(self, game: Game) -> str:
        """The name of that network's save."""
        family = family_of(game) if len(self.saves) > 1 else GENERALIST
        return family if family in self.saves else GENERALIST

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __getstate__(self) -> dict[str, Checkpoint]:
        return self.saves

    def __setstate__(self, saves: dict[str, Checkpoint]) -> None:
        self.saves = saves
        self._networks = {name: saved.network() for name, saved in saves.items()}


def _is_save(folder: Path) -> bool:
    return os.path.isfile(folder / MANIFEST)  # noqa: PTH113 (`Path` raises on a long name)
