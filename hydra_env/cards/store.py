"""The user's cards on disk: one SQLite file, which is replaced whole and never changed in place.

A card's printed facts are the truth. Its compiled form, or the reason why it has none, is a cache,
which names the compiler that filled it.
"""

import json
import os
import re
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

from hydra_env.cards.oracle.printed import Printed
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key

FORMAT: Final = 2
FILE_NAME: Final = "cards.sqlite"
LONGEST_NAME: Final = 300
FEWEST_SAVED: Final = 8  # cards that were compiled again
_APPLICATION: Final = int.from_bytes(b"Hydr")
_FORMAT_1: Final = f"""
    PRAGMA application_id = {_APPLICATION};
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
_FORMAT_2: Final = """
    CREATE TABLE other_names (
        key TEXT NOT NULL, card TEXT NOT NULL, set_code TEXT NOT NULL,
        PRIMARY KEY (key, card, set_code)
    ) WITHOUT ROWID;
    CREATE TABLE tokens (key TEXT PRIMARY KEY) WITHOUT ROWID;
"""
_MIGRATIONS: Final = (_FORMAT_1, _FORMAT_2)  # each makes its format from the one before
_SELECT: Final = "SELECT faces, own, novelty, reason, compiled, compiler FROM cards"
_FACTS: Final = [field.name for field in fields(Printed)]
_JOINT: Final = re.compile(r" ?(?:/+|&) ?")

Origin = Literal["bundled", "imported", "own"]


class StoreError(DeckError):
    """The file of imported cards is damaged, or is from a later version."""


@dataclass(frozen=True)
class StoredCard:
    """A card in the store."""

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

    @property
    def faces(self) -> tuple[Printed, ...]:
        """All of its facts."""
        return self.printed, *self.other_faces

    @property
    def lacks_loyalty(self) -> bool:
        """Whether it is a planeswalker without the loyalty that an import would now keep."""
        is_planeswalker = any("Planeswalker" in face.type_line.split() for face in self.faces)
        return is_planeswalker and all(face.loyalty is None for face in self.faces)


class OtherName(NamedTuple):
    """A flavour, printed or foreign name of a card, in one set."""

    key: str
    card: str  # the card's own key
    set_code: str  # in lower case, or empty if the download does not say


class _Connection:
    """One connection, which is made at the first query."""

    def __init__(self) -> None:
        self.stamp = stamp()
        self.format = 0
        self.database: sqlite3.Connection | None = None
        self.renewed: list[StoredCard] = []  # whose caches are to be saved

    def rows(self, query: str, values: tuple[str, ...], since: int) -> list[Any]:
        try:
            if self.database is None:
                self.database = sqlite3.connect(
                    f"{location().as_uri()}?mode=ro&immutable=1", uri=True
                )
            self.format = self.format or _format_of(self.database, location())
            return self.database.execute(query, values).fetchall() if self.format >= since else []
        except sqlite3.Error as error:
            raise _damaged(location(), error) from None


_connection: ContextVar[_Connection | None] = ContextVar("connection", default=None)


@contextmanager
def kept_open() -> Iterator[_Connection]:
    """Makes many queries quick, and has them all see one version of the store.

    No connection outlives the block, so that a process may then fork and the file be replaced.
    """
    if outer := _connection.get():
        yield outer
        return
    connection = _Connection()
    token = _connection.set(connection)
    try:
        yield connection
    finally:
        _connection.reset(token)
        if connection.database is not None:
            connection.database.close()
        if len(connection.renewed) >= FEWEST_SAVED:
            _save_caches(connection.renewed, connection.stamp)


def renew(cards: Iterable[StoredCard]) -> None:
    """Save these cards' caches when the store is closed, so that no process compiles them again.

    Saving copies the whole store, which takes longer than compiling a few cards, so those wait.
    """
    with kept_open() as connection:
        connection.renewed += cards


def _save_caches(cards: list[StoredCard], read_at: tuple[object, ...]) -> None:
    """The format and the facts stay as they are. A busy or read-only store only costs time."""
    with suppress(StoreError), locked(waits=False):
        if stamp() == read_at:
            with _draft() as database:
                database.executemany(
                    "UPDATE cards SET reason = ?, compiled = ?, compiler = ?"
                    " WHERE key = ? AND own = ?",
                    [(it.reason, it.compiled, it.compiler, it.key, it.own) for it in cards],
                )


def location() -> Path:
    """The file, which need not exist yet."""
    home = os.environ.get("HYDRA_ENV_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("hydra-env", appauthor=False)
    return Path(os.path.expanduser(home), FILE_NAME).absolute()  # noqa: PTH111 (it never raises)


def stamp() -> tuple[object, ...]:
    """A value that changes with every import, for caches. It is empty while nothing is imported."""
    if connection := _connection.get():
        return connection.stamp
    path = location()
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return ()
    return str(path), facts.st_ino, facts.st_mtime_ns, facts.st_size


def faces_of(key: str) -> list[str]:
    """The parts of a name's key, however they are joined."""
    return _JOINT.split(key)


def named(key: str) -> StoredCard | None:
    """The card of this whole name, or else with these faces, or else with this front face."""
    if not key.isprintable():
        return None
    query = (
        f"{_SELECT} WHERE key = ?1 OR joined_key = ?2 OR front_key = ?1"
        " ORDER BY key != ?1, own DESC, novelty, key LIMIT 1"
    )
    return next(_cards(query, key, "/".join(faces_of(key))), None)


def everything() -> Iterator[StoredCard]:
    """All cards. An imported one comes before a user's own of the same name."""
    return _cards(f"{_SELECT} ORDER BY key, own")


def not_refused_by(compiler: str) -> Iterator[StoredCard]:
    """The cards that this compiler plays or has not seen, but for those that own cards hide."""
    shown = "(own OR key NOT IN (SELECT key FROM cards WHERE own))"
    query = f"{_SELECT} WHERE (reason = '' OR compiler != ?) AND {shown} ORDER BY key"
    return _cards(query, compiler)


def names() -> list[str]:
    """Every card's name."""
    return [name for (name,) in _rows("SELECT name FROM cards")]


def keys_with_faces() -> list[str]:
    """The keys of the cards that have several faces."""
    return [key for (key,) in _rows("SELECT key FROM cards WHERE front_key > ''")]


def other_names(key: str) -> list[OtherName]:
    """Each use of this name for a card whose own name is another."""
    query = "SELECT key, card, set_code FROM other_names WHERE key = ?"
    return list(map(OtherName._make, _rows(query, key, since=2))) if key.isprintable() else []


def is_token(key: str) -> bool:
    """Whether a download had a token, an emblem or an art card of this name."""
    return key.isprintable() and bool(_rows("SELECT 1 FROM tokens WHERE key = ?", key, since=2))


def _cards(query: str, *values: str) -> Iterator[StoredCard]:
    """The cards that a query selects."""
    for faces, own, novelty, *cached in _rows(query, *values):
        try:
            front, *others = map(_printed, json.loads(faces))
        except (ValueError, TypeError, AttributeError):
            raise _damaged(location(), "a card is unreadable") from None
        yield StoredCard(front, tuple(others), bool(own), bool(novelty), *cached)


def _printed(facts: dict[str, Any]) -> Printed:
    """Unknown facts are ignored, since a later version may keep more in the same format."""
    return Printed(**{name: value for name, value in facts.items() if name in _FACTS})


def _rows(query: str, *values: str, since: int = 1) -> list[Any]:
    """What a query selects, which is nothing in a format before the one that has its table."""
    with kept_open() as connection:
        return connection.rows(query, values, since) if connection.stamp else []


def _format_of(database: sqlite3.Connection, path: Path) -> int:
    if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise _damaged(path, "it is not a store of cards")
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if not 1 <= version <= FORMAT:
        raise StoreError(
            f"{path} has format {version}, and this version reads formats 1 to {FORMAT}: "
            "upgrade hydra-env, or set HYDRA_ENV_HOME to another folder"
        )
    return version


def _damaged(path: Path, problem: object) -> StoreError:
    return StoreError(f"cannot read {path} ({problem}): delete it and import your cards again")


@contextmanager
def locked(waits: bool = True) -> Iterator[None]:
    """Keeps other writers waiting between reading the store and `write`. Readers never wait."""
    from filelock import FileLock

    path = location()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=-1 if waits else 0):
            yield
    except (OSError, sqlite3.Error) as error:
        problem = getattr(error, "strerror", None) or error
        raise StoreError(f"cannot write {path}: {problem}") from None


def write(
    changed: Iterable[StoredCard],
    removed: Iterable[StoredCard] = (),
    names: Iterable[OtherName] = (),
    tokens: Iterable[str] = (),
) -> None:
    """Add, update and remove cards, and add other names and the keys of tokens, all or none.

    The caller has the store `locked`. A store of an earlier format is migrated.
    """
    path = location()
    is_old = path.exists()
    with _draft() as database:
        for migration in _MIGRATIONS[_format_of(database, path) if is_old else 0 :]:
            database.executescript(migration)
        database.execute(f"PRAGMA user_version = {FORMAT}")
        gone = [(card.key, card.own) for card in removed]
        database.executemany("DELETE FROM cards WHERE key = ? AND own = ?", gone)
        database.executemany(
            "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", map(_row, changed)
        )
        database.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?, ?)", names)
        database.executemany("INSERT OR IGNORE INTO tokens VALUES (?)", zip(tokens))


@contextmanager
def _draft() -> Iterator[sqlite3.Connection]:
    """A copy of the store, which takes its place if all goes well."""
    path = location()
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)  # that of a writer who was killed
    try:
        if path.exists():
            shutil.copyfile(path, draft)
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode = OFF")
            yield database
            database.commit()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _row(card: StoredCard) -> tuple[object, ...]:
    key = card.key
    front, is_split, _ = key.partition(" // ")
    aliases = ("/".join(faces_of(key)), front) if is_split else (None, None)
    faces = [
        {name: value for name, value in vars(face).items() if value is not None}
        for face in card.faces
    ]
    facts = json.dumps(faces, ensure_ascii=False, separators=(",", ":"))
    cached = card.reason, card.compiled, card.compiler
    return key, card.own, card.printed.name, *aliases, facts, card.novelty, *cached
