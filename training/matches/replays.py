"""Saving some of a contest's games as replays."""

import operator
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, SupportsIndex

from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.replays.recorder import Recorder
from hydra_env.replays.wording import told_apart
from training.folders import LOCK, locked, reserved_folder
from training.matches.heats import Script

MOST_SAVED: Final = 1000

_LONGEST_STEM: Final = 80


def checked_number(games: SupportsIndex) -> int:
    """How many games are to be saved."""
    with suppress(TypeError):
        if 0 <= operator.index(games) <= MOST_SAVED:
            return operator.index(games)
    raise ConfigError(f"the games to save must be 0 to {MOST_SAVED:,}, not {games!r:.80}")


@contextmanager
def new_folder(out: str | os.PathLike[str] | None, preset: str) -> Iterator[Path]:
    """An empty folder for replays, which no other process gets meanwhile."""
    with reserved_folder(out, preset, resume=False, suffix="-games") as folder:
        _refuse_if_used(folder)  # so that no lock is left among a user's files
        with locked(folder, "saving replays"):
            try:
                _refuse_if_used(folder)
                yield folder
            finally:
                with suppress(OSError):
                    (folder / LOCK).unlink()


def _refuse_if_used(folder: Path) -> None:
    if os.path.isdir(folder) and any(path.name != LOCK for path in folder.iterdir()):  # noqa: PTH112
        raise ConfigError(f"{folder} is not empty: choose another folder for the replays")


@dataclass(frozen=True)
class Shelf:
    """Where the games of one rule set go."""

    folder: Path
    rules: Game
    preset: str
    options: Mapping[str, Any]

    def save(self, scripts: Iterable[Script], entrants: Sequence[str], stem: str) -> None:
        """Play each game again for a recorder, and write it as `STEM-1.json` and so on."""
        stem = re.sub(r"[^\w@+]+", "-", stem)[:_LONGEST_STEM].strip("-")
        for script in scripts:
            recorder = Recorder(
                self.rules._redeal(script.seed),
                told_apart([entrants[each] for each in script.seating]),
                preset=self.preset,
                options=self.options,
                seed=script.seed,
            )
            for action in script.actions:
                recorder.forfeit() if action is None else recorder.apply(action)
            self.folder.mkdir(exist_ok=True)
            recorder.save(self.folder / f"{stem}-{script.number + 1}.json")
