"""An import: read the whole file, judge its cards, and only then change the store."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from hydra_env.cards import store
from hydra_env.cards.compile_cache import compiler_fingerprint, with_current_cache
from hydra_env.cards.importing.downloads import Download, read_download
from hydra_env.cards.importing.own_cards import read_own
from hydra_env.cards.importing.printings import merged
from hydra_env.cards.lookup import bundled_name, unknown_card
from hydra_env.cards.store import StoredCard
from hydra_env.core.arguments import callback, expanded_path, whole_number
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key

Progress = Callable[[str, int, int], None]

_CHUNK = 250  # cards that a worker takes at a time


@dataclass(frozen=True)
class ImportReport:
    """What an import did."""

    total: int  # distinct cards in the file
    playable: int  # of those
    new: int  # of those, the ones that the store did not have
    stored: int  # cards in the store now
    malformed: int  # records that were left out


def import_cards(
    path: str | os.PathLike[str], *, workers: int = 1, progress: Progress | None = None
) -> ImportReport:
    """Add the cards of a download, or of a .toml file of your own, to those already imported.

    A bad file raises `DeckError` and changes nothing. `progress` is told the stage, which is
    "reading" or "compiling", and how much is done of how much.
    """
    file = expanded_path("path", path)
    tell, workers = callback("progress", progress), whole_number("workers", workers, 0)
    before = _stored()  # first, so that a damaged store is reported at once
    if ".toml" in (suffix.lower() for suffix in file.suffixes):
        found = Download({entry.key: entry for entry in read_own(file)})
    else:
        found = read_download(file, partial(tell, "reading"))
    entries = [_updated(before, entry) for entry in found.cards.values()]
    for done, entry in enumerate(_judge(entries, workers)):
        entries[done] = entry
        tell("compiling", done + 1, len(entries))
    with store.locked():
        before = _stored()  # another import may have ended meanwhile
        changed = (with_current_cache(_updated(before, entry)) for entry in entries)
        store.write(changed, names=sorted(found.names), tokens=sorted(found.tokens))
    return ImportReport(
        total=len(entries),
        playable=sum(not each.reason or bool(bundled_name(each.printed.name)) for each in entries),
        new=sum(_place(entry) not in before for entry in entries),
        stored=len({key for key, _ in before} | {entry.key for entry in entries}),
        malformed=found.malformed,
    )


def remove_card(name: str) -> str:
    """Take one of your own cards out of the store. Gives its name as printed."""
    with store.locked():
        entry = store.named(name_key(name))
        if entry is None and not bundled_name(name):
            raise DeckError(unknown_card(name))
        if entry is None or not entry.own:
            raise DeckError(f"{name!r} is not one of your own cards")
        store.write([], removed=[entry])
    return entry.printed.name


def _place(entry: StoredCard) -> tuple[str, bool]:
    return entry.key, entry.own


def _stored() -> dict[tuple[str, bool], StoredCard]:
    return {_place(entry): entry for entry in store.everything()}


def _updated(before: dict[tuple[str, bool], StoredCard], new: StoredCard) -> StoredCard:
    """What the store will have. A card that is unchanged keeps its verdict."""
    old = before.get(_place(new))
    new = new if new.own else merged(old, new)
    if old is None or old.printed != new.printed or new.compiler == compiler_fingerprint():
        return new
    return replace(new, reason=old.reason, compiled=old.compiled, compiler=old.compiler)


def _judge(entries: list[StoredCard], workers: int) -> Iterator[StoredCard]:
    waiting = sum(entry.compiler != compiler_fingerprint() for entry in entries)
    workers = min(workers, waiting // _CHUNK, os.cpu_count() or 1)
    if workers < 2:
        yield from map(with_current_cache, entries)
        return
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(with_current_cache, list(entries), _CHUNK)
