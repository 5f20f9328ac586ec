"""An import: read the whole file, compile its cards, and only then change the store."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from hydra_env.cards import store
from hydra_env.cards.compile_cache import card_or_reason, compiler_fingerprint, with_current_cache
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
    challenge_cards: tuple[str, ...] = ()  # the names of those that only a challenge deck may have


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
        found = Download({card.key: card for card in read_own(file)})
    else:
        found = read_download(file, partial(tell, "reading"))
    cards = [_updated(before, card) for card in found.cards.values()]
    for done, card in enumerate(_compile_all(cards, workers)):
        cards[done] = card
        tell("compiling", done + 1, len(cards))
    with store.locked():
        before = _stored()  # another import may have ended meanwhile
        changed = (with_current_cache(_updated(before, card)) for card in cards)
        store.write(changed, names=sorted(found.names), tokens=sorted(found.tokens))
    return ImportReport(
        total=len(cards),
        playable=sum(not each.reason or bool(bundled_name(each.printed.name)) for each in cards),
        new=sum(_identity(card) not in before for card in cards),
        stored=len({key for key, _ in before} | {card.key for card in cards}),
        malformed=found.malformed,
        challenge_cards=tuple(each.printed.name for each in cards if _is_challenge_card(each)),
    )


def remove_card(name: str) -> str:
    """Take one of your own cards out of the store. Gives its name as printed."""
    with store.locked():
        card = store.named(name_key(name))
        if card is None and not bundled_name(name):
            raise DeckError(unknown_card(name))
        if card is None or not card.own:
            raise DeckError(f"{name!r} is not one of your own cards")
        store.write([], removed=[card])
    return card.printed.name


def _is_challenge_card(stored: StoredCard) -> bool:
    if stored.printed.mana_cost or bundled_name(stored.printed.name):
        return False
    card, _ = card_or_reason(stored)
    return card is not None and card.is_challenge_card


def _identity(card: StoredCard) -> tuple[str, bool]:
    return card.key, card.own


def _stored() -> dict[tuple[str, bool], StoredCard]:
    return {_identity(card): card for card in store.everything()}


def _updated(before: dict[tuple[str, bool], StoredCard], new: StoredCard) -> StoredCard:
    """What the store will have. A card that is unchanged keeps its cache."""
    old = before.get(_identity(new))
    new = new if new.own else merged(old, new)
    if old is None or old.faces != new.faces or new.compiler == compiler_fingerprint():
        return new
    return replace(new, reason=old.reason, compiled=old.compiled, compiler=old.compiler)


def _compile_all(cards: list[StoredCard], workers: int) -> Iterator[StoredCard]:
    waiting = sum(card.compiler != compiler_fingerprint() for card in cards)
    workers = min(workers, waiting // _CHUNK, os.cpu_count() or 1)
    if workers < 2:
        yield from map(with_current_cache, cards)
        return
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(with_current_cache, list(cards), _CHUNK)
