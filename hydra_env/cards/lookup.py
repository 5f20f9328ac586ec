"""Finding a card by the name that a person types: bundled, the user's own or imported.

A bundled name never opens the store, and a stored card loads the grammar only if that has changed.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from hydra_env.cards import store
from hydra_env.cards.compile_cache import card_or_reason, compiler_fingerprint, with_current_cache
from hydra_env.cards.model import Card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.pool import EVERY_CARD, POOL
from hydra_env.cards.store import LONGEST_NAME, Origin, OtherName, StoredCard, StoreError
from hydra_env.cards.terms import HERO
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key
from hydra_env.core.spelling import closest, closest_spelling

_LONGEST_QUOTE = 80
_LETTERS_PER_EDIT = 7  # a misspelt name is one edit away, and one more for so many letters
_BETWEEN_NAMES = re.compile(r" ?/+ ?| [-&] ")
_NO_IMPORT = "for more than the bundled cards, run `hydra-env cards import FILE`"
_NO_LOYALTY = "its loyalty was not imported: run `hydra-env cards import` on your download again"
_OTHER_NAMES = (
    "flavour names are in Scryfall's Default Cards, and foreign names in its All Cards"
    " and MTGJSON's AllPrintings"
)


class UnplayableCard(DeckError):
    """The card is known, but the engine cannot play all of it."""


@dataclass(frozen=True)
class Known:
    """A card that has a name here, whether or not it can be played."""

    name: str  # as printed
    card: Card | None
    reason: str = ""  # why there is no card
    printed: Printed | None = None  # the front face, under the whole name; None if bundled
    origin: Origin = "bundled"


_BUNDLED = {name_key(name): Known(name, card) for name, card in EVERY_CARD.items()}
_in_use: dict[tuple[tuple[Printed, ...], bool], Known] = {}


def look_up(name: str) -> Known | None:
    """What is known by this name, however it is typed. `unknown_card` explains a None.

    A card with two faces goes by "A // B", "A/B", "A /// B", "A & B", "A" or "B", and any card by
    the other names that were imported with it, unless several have that name. A store that cannot
    be read has no cards, so that a list of bundled ones reads the same with it as without.
    """
    key = _key_of(name)
    if key is None or key in _BUNDLED:
        return _BUNDLED.get(key or "")
    stored = _named(key, store.stamp())
    return None if stored is None else _known(stored)


def is_known(name: str) -> bool:
    """Whether `look_up` finds it. This builds no card."""
    return _key_of(name) is not None


def name_in_set(name: str, set_code: str) -> str | None:
    """The own name of the card that one set prints under this name, which others may share."""
    cards = {
        each.card
        for each in _other_names(name_key(name), store.stamp())
        if each.set_code == set_code.lower()
    }
    known = look_up(cards.pop()) if len(cards) == 1 else None
    return None if known is None else known.name


def is_shared_name(name: str) -> bool:
    """Whether it finds no card because several have it."""
    return len(_keys_for(name_key(name), store.stamp())) > 1 and not is_known(name)


def is_token(name: str) -> bool:
    """Whether an import had a token, an emblem or an art card of this name."""
    try:
        return all(store.is_token(face) for face in name_key(name).split(" // "))
    except StoreError:
        return False


def is_bundled_card(card: Card) -> bool:
    """Whether it comes with the package."""
    return EVERY_CARD.get(card.name) is card


def bundled_name(name: str) -> str | None:
    """The name as printed, if a bundled card has it."""
    known = _BUNDLED.get(name_key(name))
    return None if known is None else known.name


def printed_faces(name: str) -> list[Printed]:
    """Each face of a card in the store, under its own name."""
    stored = _named(_key_of(name) or "", store.stamp())
    if stored is None or bundled_name(name) not in {None, stored.printed.name}:
        return []
    front = stored.printed.name.partition(" // ")[0]
    return [replace(stored.printed, name=front), *stored.other_faces]


def is_store_in_use() -> bool:
    """Whether this process has had a card from the store, so that an import may concern it."""
    return bool(_in_use)


def find(name: str) -> Card:
    """The card of this name. Raises `UnplayableCard`, or a `DeckError` with the nearest name."""
    if isinstance(name, str) and name in EVERY_CARD:
        return EVERY_CARD[name]
    known = look_up(name)
    if known is None:
        raise DeckError(unknown_card(name))
    if known.card is None:
        raise UnplayableCard(f"{known.name!r} cannot be played: {known.reason}")
    return known.card


def unknown_card(name: object, guess: bool = True) -> str:
    """One line on a name that is not found: the nearest one, and what may be amiss with imports."""
    text = str(name)[:_LONGEST_QUOTE]
    if is_shared_name(text):
        names = [
            each.name for each in map(look_up, _keys_for(name_key(text), store.stamp())) if each
        ]
        return f"{text!r} is a name of {' and of '.join(names)}; write the card's own name"
    meant = nearest(text) if guess else ""
    is_near = guess and closest(name_key(text), map(name_key, [meant, *meant.split(" // ")]))
    line = f"unknown card {text!r}" + (f"; did you mean {meant!r}?" if is_near else "")
    if not store.stamp():
        return f"{line} ({_NO_IMPORT})"
    try:
        store.named(name_key(text))
    except StoreError as problem:
        return f"unknown card {text!r}: {problem}"
    return f"{line} ({_OTHER_NAMES})"


def nearest(name: str) -> str:
    """The known name that is most like this one."""
    key = name_key(str(name)[:LONGEST_NAME])
    return closest_spelling(key, _spellings(store.stamp()), least=0) or ""


def respelt(name: str) -> str | None:
    """The nearest known name, if it is only a few typing errors away."""
    from rapidfuzz.distance import OSA

    known, key = nearest(name), name_key(name)
    edits = min(OSA.distance(key, name_key(each)) for each in (known, known.split(" // ")[0]))
    return known if edits <= 1 + len(key) // _LETTERS_PER_EDIT else None


def playable_printed() -> list[Printed]:
    """The facts of every card that a deck may have and that is not bundled. It builds few.

    Once after each change to the grammar, it takes as long as an import.
    """
    return [stored.printed for stored in _playable_stored()]


def playable_cards() -> list[Known]:
    """Every card that a deck may have, by name. Like `playable_printed`, it may compile."""
    known = [_BUNDLED[name_key(name)] for name in POOL] + list(map(_known, _playable_stored()))
    return sorted((each for each in known if each.card is not None), key=lambda each: each.name)


def stored_verdicts() -> list[tuple[Printed, str]]:
    """Each name in the store: its facts, and why it cannot be played, if so. It may compile."""
    shown = {stored.key: stored for stored in _renewed(store.everything)}
    return [
        (each.printed, "" if key in _BUNDLED else _reason(each, each.reason))
        for key, each in shown.items()
    ]


def _playable_stored() -> list[StoredCard]:
    cards = _renewed(lambda: store.not_refused_by(compiler_fingerprint()))
    return [
        stored
        for stored in cards
        if not stored.reason and stored.key not in _BUNDLED and not _is_for_challenges(stored)
    ]


def _is_for_challenges(stored: StoredCard) -> bool:
    """Whether it is a playable challenge card or Hero card, which no player's deck may have."""
    if stored.printed.mana_cost or "Land" in stored.printed.type_line:
        return False
    card, _ = card_or_reason(stored)
    return card is not None and (card.is_challenge_card or bool(card.types & HERO))


@store.kept_open()
def _renewed(read: Callable[[], Iterable[StoredCard]]) -> list[StoredCard]:
    """Some stored cards with this compiler's results, which are also written to the store."""
    old = list(read())
    new = list(map(with_current_cache, old))
    store.renew(card for card, was in zip(new, old, strict=True) if card is not was)
    return new


def _reason(stored: StoredCard, reason: str) -> str:
    """Why a card cannot be played. A fact that the store lacks matters more than the grammar."""
    return _NO_LOYALTY if reason and stored.lacks_loyalty else reason


def _key_of(name: object) -> str | None:
    """The key of the one card that has this name."""
    if not isinstance(name, str) or len(name) > LONGEST_NAME:
        return None
    key = name_key(name)
    if key in _BUNDLED:
        return key
    meanings = _keys_for(key, store.stamp())
    return meanings[0] if len(meanings) == 1 else None


@lru_cache(maxsize=1 << 16)
def _keys_for(key: str, stamp: object) -> tuple[str, ...]:
    """The keys of the cards that a name may mean, by the first kind of name that fits.

    Several names together, as in "A // A" or "Flavour Name // A", mean the card that has them all.
    """
    if key in _BUNDLED:
        return (key,)
    if stored := _named(key, stamp):
        return (stored.key,)
    cards = _later_faces(stamp).get(key) or {each.card for each in _other_names(key, stamp)}
    if not cards and len(parts := _BETWEEN_NAMES.split(key)) > 1:
        cards = set.intersection(*(set(_keys_for(part, stamp)) for part in parts))
    return tuple(sorted(cards))


@lru_cache(maxsize=1 << 15)
def _named(key: str, stamp: object) -> StoredCard | None:
    with suppress(StoreError):
        return store.named(key) if stamp else None
    return None


def _other_names(key: str, stamp: object) -> list[OtherName]:
    with suppress(StoreError):
        return store.other_names(key) if stamp else []
    return []


@lru_cache(maxsize=1)
def _later_faces(stamp: object) -> dict[str, set[str]]:
    """The keys of cards, by those of their faces after the first."""
    cards: dict[str, set[str]] = {}
    with suppress(StoreError):
        for key in store.keys_with_faces():
            for face in key.split(" // ")[1:]:
                cards.setdefault(face, set()).add(key)
    return cards


def _known(stored: StoredCard) -> Known:
    """The same facts give the very same card, however often the store changes."""
    if bundled := _BUNDLED.get(stored.key):
        return bundled
    printed, own = stored.printed, stored.own
    if (stored.faces, own) not in _in_use:
        origin: Origin = "own" if own else "imported"
        (current,) = _renewed(lambda: [stored])
        card, reason = card_or_reason(current)
        known = Known(printed.name, card, _reason(stored, reason), printed, origin)
        _in_use[stored.faces, own] = known
    return _in_use[stored.faces, own]


@lru_cache(maxsize=1)
def _spellings(stamp: object) -> dict[str, str]:
    """Names by their keys and their front faces' keys."""
    try:
        names = store.names()
    except StoreError:
        names = []
    fronts = {name_key(name.partition(" // ")[0]): name for name in names if " // " in name}
    bundled = {key: known.name for key, known in _BUNDLED.items()}
    return fronts | {name_key(name): name for name in names} | bundled
