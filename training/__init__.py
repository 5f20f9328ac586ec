"""Training agents, and measuring them and rule sets. Each name loads its libraries on first use."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from training.analysis import Analysis, Plan, Strategy, Sweep, analyze, sweep
    from training.matches import ArenaResult, Standing, arena
    from training.ppo import Exploit, exploit, train, train_all
    from training.puzzles import PuzzleResult, score_puzzles

__all__ = [
    "Analysis",
    "ArenaResult",
    "Exploit",
    "Plan",
    "PuzzleResult",
    "Standing",
    "Strategy",
    "Sweep",
    "analyze",
    "arena",
    "exploit",
    "score_puzzles",
    "sweep",
    "train",
    "train_all",
]

_HOMES = {
    **dict.fromkeys(["Analysis", "Plan", "Strategy", "Sweep", "analyze", "sweep"], "analysis"),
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
