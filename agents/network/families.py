"""A folder of networks: a specialist for each family of presets, or else a generalist."""

import os
from pathlib import Path
from typing import Final, Self

from agents.network.checkpoint import MANIFEST, Checkpoint
from agents.network.evaluator import NetworkEvaluator, compile_kernels
from hydra_env.core.game import Game
from hydra_env.core.layout import RULES
from hydra_env.engine.game import MagicGame
from hydra_env.variants.challenge.attacking_deck import AttackingDeck

SHIPPED: Final = Path(__file__).resolve().parents[1] / "weights"
GENERALIST: Final = "general"
SPECIALISTS: Final = ("rainbow", "constructed", "challenge", "attacking-decks", "squads")

_START: Final = [field.name for field in RULES].index("start")


def family_of(game: Game) -> str:
    """Which of `SPECIALISTS` is for a game's rules, whatever its options."""
    if not isinstance(game, MagicGame):
        return "squads"
    if isinstance(game.state.rules.automaton, AttackingDeck):
        return "attacking-decks"
    if game.cooperative:
        return "challenge"
    return "rainbow" if game.state.rules.section[2 * _START] else "constructed"


class FamilyNetworks:
    """Each checkpoint is in a folder named after its family. One run's folder is a generalist.

    The files are read once, and the networks never change afterwards, so copies share them.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        root = Path(path)
        found = [name for name in (GENERALIST, *SPECIALISTS) if _has_checkpoint(root / name)]
        if _has_checkpoint(root) or not (GENERALIST in found or tuple(found) == SPECIALISTS):
            self.checkpoints = {GENERALIST: Checkpoint.open(root)}
        else:
            self.checkpoints = {name: Checkpoint.open(root / name) for name in found}
        self.__setstate__(self.checkpoints)

    def __call__(self, game: Game) -> NetworkEvaluator:
        """The network that plays a game."""
        return self._evaluators[self.name_for(game)]

    def name_for(self, game: Game) -> str:
        """The name of that network's checkpoint."""
        family = family_of(game) if len(self.checkpoints) > 1 else GENERALIST
        return family if family in self.checkpoints else GENERALIST

    @property
    def search(self) -> bool:
        """Whether the agent that they make looks ahead."""
        return any(saved.searches for saved in self.checkpoints.values())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __getstate__(self) -> dict[str, Checkpoint]:
        return self.checkpoints

    def __setstate__(self, checkpoints: dict[str, Checkpoint]) -> None:
        self.checkpoints = checkpoints
        self._evaluators = {
            name: NetworkEvaluator(saved.network()) for name, saved in checkpoints.items()
        }
        compile_kernels()


def _has_checkpoint(folder: Path) -> bool:
    return os.path.isfile(folder / MANIFEST)  # noqa: PTH113 (`Path` raises on a long name)
