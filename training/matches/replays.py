"""Saving games between agents as replays."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, SupportsIndex

from hydra_env.core.arguments import whole_number
from hydra_env.core.errors import ConfigError
from hydra_env.core.game import Game
from hydra_env.replays.recorder import Recorder
from hydra_env.replays.wording import display_names
from training.folders import LOCK, locked, reserved_folder
from training.matches.shards import ActionLog

MOST_SAVED: Final = 1000

_LONGEST_STEM: Final = 80


def checked_games_to_save(games: SupportsIndex) -> int:
    """How many games are to be saved."""
    return whole_number("the games to save", games, 0, MOST_SAVED)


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
class ReplayWriter:
    """Saves the games of one rule set in a folder."""

    folder: Path
    rules: Game
    preset: str
    options: Mapping[str, Any]

    def save(self, action_logs: Iterable[ActionLog], entrants: Sequence[str], stem: str) -> None:
        """Play each game again for a recorder, and write it as `STEM-1.json` and so on."""
        stem = re.sub(r"[^\w@+]+", "-", stem)[:_LONGEST_STEM].strip("-")
        for action_log in action_logs:
            recorder = Recorder(
                self.rules._new_game(action_log.seed),
                display_names([entrants[each] for each in action_log.seating]),
                preset=self.preset,
                options=self.options,
                seed=action_log.seed,
            )
            for action in action_log.actions:
                recorder.forfeit() if action is None else recorder.apply(action)
            self.folder.mkdir(exist_ok=True)
            recorder.save(self.folder / f"{stem}-{action_log.number + 1}.json")
