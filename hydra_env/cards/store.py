"""The user's cards on disk: one SQLite file, which is replaced whole and never changed in place.

A card's printed facts are the truth. Its verdict and compiled form are a cache, which names the
compiler that filled it.
"""

import json
import os
import re
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Final, Literal

from hydra_env.cards.oracle.printed import Printed
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key

FORMAT: Final = 1
FILE_NAME: Final = "cards.sqlite"
LONGEST_NAME: Final = 300

_APPLICATION: Final = int.from_bytes(b"Hydr")
_SCHEMA: Final = f"""
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE cards (
        key TEXT NOT NULL, own INTEGER NOT NULL, name TEXT NOT NULL,
        joined_key TEXT, front_key TEXT,
        faces TEXT NOT NULL, novelty INTEGER NOT NULL,
        reason TEXT NOT NULL, compiled TEXT NOT NULL, compiler TEXT NOT NULL,
        PRIMARY KEY (key, own)
    );
    CREATE INDEX by_joined_key ON cards (joined_key);
    CREATE INDEX by_front_key ON cards (front_key);
"""
_SELECT: Final = "SELECT faces, own, novelty, reason, compiled, compiler FROM cards"
_FACTS: Final = [field.name for field in fields(Printed)]
_JOINT: Final = re.compile(r" ?(?:/+|&) ?")

Origin = Literal["bundled", "imported", "own"]


class StoreError(DeckError):
    """The file of imported cards is damaged, or is from a later version."""


@dataclass(frozen=True)
class Entry:
    """A card as it is kept."""

    printed: Printed  # its whole name, with the facts of its front face
    other_faces: tuple[Printed, ...] = ()
    own: bool = False
    novelty: bool = False  # a joke or a souvenir, which yields its name to a real card
    reason: str = ""  # why it cannot be played
    compiled: str = ""  # or else the card, encoded
    compiler: str = ""  # the fingerprint of the compiler that gave these two

    @property
    def key(self) -> str:
        """Its name, as names are matched."""
        return name_key(self.printed.name)


def location() -> Path:
    """The file, which need not exist yet."""
    home = os.environ.get("HYDRA_ENV_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("hydra-env", appauthor=False)
    return Path(os.path.expanduser(home), FILE_NAME).absolute()  # noqa: PTH111 (it never raises)


def stamp() -> tuple[object, ...]:
    """What changes with every import. It is empty while nothing is imported."""
    path = location()
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return ()
    return str(path), facts.st_ino, facts.st_mtime_ns, facts.st_size


def faces_of(key: str) -> list[str]:
    """The parts of a name's key, however they are joined."""
    return _JOINT.split(key)


def named(key: str) -> Entry | None:
    """The card of this whole name, or else with these faces, or else with this front face."""
    if not key.isprintable():
        return None
    query = (
        f"{_SELECT} WHERE key = ?1 OR joined_key = ?2 OR front_key = ?1"
        " ORDER BY key != ?1, own DESC, novelty, key LIMIT 1"
    )
    return next(_entries(query, key, "/".join(faces_of(key))), None)


def everything() -> Iterator[Entry]:
    """All cards. An imported one comes before a user's own of the same name."""
    return _entries(f"{_SELECT} ORDER BY key, own")


def not_refused_by(compiler: str) -> Iterator[Entry]:
    """The cards that this compiler plays or has not judged, but for those that own cards hide."""
    shown = "(own OR key NOT IN (SELECT key FROM cards WHERE own))"
    query = f"{_SELECT} WHERE (reason = '' OR compiler != ?) AND {shown} ORDER BY key"
    return _entries(query, compiler)


def names() -> list[str]:
    """Every card's name."""
    return [name for (name,) in _rows("SELECT name FROM cards")]


def _entries(query: str, *values: str) -> Iterator[Entry]:
    """The cards that a query selects."""
    for faces, own, novelty, *verdict in _rows(query, *values):
        try:
            front, *others = map(_printed, json.loads(faces))
        except (ValueError, TypeError, AttributeError):
            raise _damaged(location(), "a card is unreadable") from None
        yield Entry(front, tuple(others), bool(own), bool(novelty), *verdict)


def _printed(facts: dict[str, Any]) -> Printed:
    """A later version may keep more facts in the same format."""
    return Printed(**{name: value for name, value in facts.items() if name in _FACTS})


def _rows(query: str, *values: str) -> list[Any]:
    """No connection outlives its query, so that a process may fork and the file be replaced."""
    if not stamp():
        return []
    path = location()
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            _check_format(database, path)
            return database.execute(query, values).fetchall()
    except sqlite3.Error as error:
        raise _damaged(path, error) from None


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise _damaged(path, "it is not a store of cards")
    if (version := database.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
        raise StoreError(
            f"{path} has format {version}, and this version reads format {FORMAT}: "
            "upgrade hydra-env, or set HYDRA_ENV_HOME to another folder"
        )


def _damaged(path: Path, problem: object) -> StoreError:
    return StoreError(f"cannot read {path} ({problem}): delete it and import your cards again")


@contextmanager
def locked() -> Iterator[None]:
    """Keeps other writers waiting between reading the store and `write`. Readers never wait."""
    from filelock import FileLock

    path = location()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            yield
    except (OSError, sqlite3.Error) as error:
        problem = getattr(error, "strerror", None) or error
        raise StoreError(f"cannot write {path}: {problem}") from None


def write(changed: Iterable[Entry], removed: Iterable[Entry] = ()) -> None:
    """Add, update and remove cards, all or none. The caller has the store `locked`."""
    path = location()
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)  # that of a writer who was killed
    try:
        if is_old := path.exists():
            shutil.copyfile(path, draft)
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode = OFF")
            if is_old:
                _check_format(database, path)
            else:
                database.executescript(_SCHEMA)
            gone = [(entry.key, entry.own) for entry in removed]
            database.executemany("DELETE FROM cards WHERE key = ? AND own = ?", gone)
            database.executemany(
                "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                map(_row, changed),
            )
            database.commit()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _row(entry: Entry) -> tuple[object, ...]:
    key = entry.key
    front, is_split, _ = key.partition(" // ")
    aliases = ("/".join(faces_of(key)), front) if is_split else (None, None)
    faces = [
        {name: value for name, value in vars(face).items() if value is not None}
        for face in (entry.printed, *entry.other_faces)
    ]
    facts = json.dumps(faces, ensure_ascii=False, separators=(",", ":"))
    verdict = entry.reason, entry.compiled, entry.compiler
    return key, entry.own, entry.printed.name, *aliases, facts, entry.novelty, *verdict
