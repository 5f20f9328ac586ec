"""Reading files of puzzles: the bundled ones, or a user's."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from hydra_env.core.arguments import as_list, expanded_path, one_of
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import ConfigError, DeckError, IllegalMove, unknown
from hydra_env.core.game import Game
from hydra_env.core.toml_files import read_toml
from hydra_env.games.positions.schema import validated
from training.puzzles.proofs import prove
from training.puzzles.puzzle import Puzzle
from training.puzzles.solver import SolutionTree, solve

BUNDLED = CONFIGS / "puzzles"


@dataclass(frozen=True)
class LoadedPuzzle:
    """A puzzle and the file that it came from."""

    puzzle: Puzzle
    path: Path

    @cached_property
    def game(self) -> Game:
        """The game at its first decision, to be cloned for each try."""
        return self.puzzle.game()

    @cached_property
    def forced(self) -> SolutionTree:
        """The ways to force its goal. A user's puzzle is proved here, and ours by the tests."""
        with _naming_puzzle(self.path, repr(self.puzzle.name)):
            found = solve(self.puzzle) if self.path.parent == BUNDLED else None
            return found or prove(self.puzzle)


def load_puzzles(file: str | Path | None = None, select: Iterable[str] = ()) -> list[LoadedPuzzle]:
    """A file's puzzles, or the bundled ones; with `select`, just those of these names or kinds."""
    paths = sorted(BUNDLED.glob("*.toml"))
    if file is not None:
        paths = [expanded_path("file", file)]
    puzzles: dict[str, LoadedPuzzle] = {}
    for path in paths:
        for puzzle in _read(path):
            if puzzle.name in puzzles:
                raise ConfigError(f"{path} has two puzzles named {puzzle.name!r}")
            puzzles[puzzle.name] = LoadedPuzzle(puzzle, path)
    known = [*puzzles, *(each.puzzle.kind for each in puzzles.values())]
    wanted = {one_of("puzzle or kind", word, known) for word in as_list(select)} or set(known)
    return [each for name, each in puzzles.items() if {name, each.puzzle.kind} & wanted]


def _read(path: Path) -> Iterator[Puzzle]:
    given = read_toml(path)
    tables = given.pop("puzzle", None)
    if given:
        raise ConfigError(f"{path}: {unknown('key', next(iter(given)), ['format', 'puzzle'])}")
    if not tables or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise ConfigError(f"{path} has no puzzle: each one starts with [[puzzle]]")
    for number, table in enumerate(tables, 1):
        name = repr(str(table["name"])[:60]) if "name" in table else str(number)
        with _naming_puzzle(path, name):
            for key in table.keys() - Puzzle.model_fields.keys():
                raise ConfigError(unknown("key", key, Puzzle.model_fields))
            puzzle = validated(Puzzle, **table)
            _find_preset(puzzle.position, path.parent)
        yield puzzle


def _find_preset(position: dict[str, Any], folder: Path) -> None:
    """The path of a preset counts from the folder of the puzzles."""
    preset = position.get("preset", "")
    if not isinstance(preset, str):
        raise ConfigError("position.preset: it must be a name or a path")
    if preset.endswith(".toml"):
        position["preset"] = folder / preset


@contextmanager
def _naming_puzzle(path: Path, puzzle: str) -> Iterator[None]:
    try:
        yield
    except (ConfigError, DeckError, IllegalMove) as problem:
        raise ConfigError(f"{path}, puzzle {puzzle}: {problem}") from None
