"""Training agents and measuring them. Each function loads its libraries when it is first used."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from training.matches import ArenaResult, Standing, arena
    from training.ppo import Exploit, exploit, train, train_all
    from training.puzzles import PuzzleResult, score_puzzles

__all__ = [
    "ArenaResult",
    "Exploit",
    "PuzzleResult",
    "Standing",
    "arena",
    "exploit",
    "score_puzzles",
    "train",
    "train_all",
]

_HOMES = {
    "ArenaResult": "matches",
    "Exploit": "ppo",
    "PuzzleResult": "puzzles",
    "Standing": "matches",
    "arena": "matches",
    "exploit": "ppo",
    "score_puzzles": "puzzles",
    "train": "ppo",
    "train_all": "ppo",
}

if not TYPE_CHECKING:  # so that type checkers still report a misspelt name

    def __getattr__(name: str) -> Any:
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
