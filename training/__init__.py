"""Training agents, and measuring them and rule sets. Each name loads its libraries on first use."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from training.analysis import Analysis, Plan, Strategy, Sweep, analyze, sweep
    from training.launch.exploit import Exploit, exploit
    from training.launch.train import train
    from training.launch.train_all import train_all
    from training.matches import ArenaResult, Standing, arena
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
    **dict.fromkeys(["ArenaResult", "Standing", "arena"], "matches"),
    **dict.fromkeys(["Exploit", "exploit"], "launch.exploit"),
    **dict.fromkeys(["PuzzleResult", "score_puzzles"], "puzzles"),
    "train": "launch.train",
    "train_all": "launch.train_all",
}

if not TYPE_CHECKING:  # so that type checkers still report a misspelt name

    def __getattr__(name: str) -> Any:
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
