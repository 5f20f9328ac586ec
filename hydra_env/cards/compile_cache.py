"""Compiling stored cards, with the result cached in the store until the compiler changes."""

import json
from dataclasses import fields, replace
from enum import Enum
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final

from hydra_env.cards import mana, model
from hydra_env.cards.model import Card
from hydra_env.cards.record import Record
from hydra_env.cards.store import StoredCard

_KIND: Final = "_"
_KINDS: Final[dict[str, Any]] = {
    name: kind
    for name, kind in (vars(mana) | vars(model)).items()
    if isinstance(kind, type) and issubclass(kind, Record | Enum)
}
_COMPILER_FILES = (
    *("oracle/**/*.*", "vocabulary/**/*.py", "english/*.py", "../core/text.py"),
    *("compile_cache.py", "mana.py", "model.py", "parts.py", "subtypes.py", "terms.py", "text.py"),
)


def card_or_reason(stored: StoredCard) -> tuple[Card | None, str]:
    """The card, or else the reason why there is none. The grammar is loaded only if need be."""
    if stored.compiler == compiler_fingerprint():
        if stored.reason:
            return None, stored.reason
        if card := decode(stored.compiled):
            return card, ""
    return _compile(stored)


def _compile(stored: StoredCard) -> tuple[Card | None, str]:
    from hydra_env.cards.oracle.compiler import Unplayable, compile_card

    try:
        return compile_card(stored.printed, stored.other_faces), ""
    except Unplayable as refusal:
        return None, str(refusal) or "its text is not understood"
    except Exception as error:  # noqa: BLE001 (one odd card must not cost a user all the others)
        return None, f"the compiler failed on its text: {error!r}"


def with_current_cache(stored: StoredCard) -> StoredCard:
    """The stored card, with this compiler's result in its cache."""
    if stored.compiler == compiler_fingerprint():
        return stored
    card, reason = _compile(stored)
    compiled = "" if card is None else encode(card)
    return replace(stored, reason=reason, compiled=compiled, compiler=compiler_fingerprint())


@cache
def compiler_fingerprint() -> str:
    """A digest that changes with the source of the grammar and of the vocabulary."""
    here = Path(__file__).parent
    digest = sha256()
    for path in sorted(path for pattern in _COMPILER_FILES for path in here.glob(pattern)):
        if "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def encode(card: Card) -> str:
    """A card as JSON, without defaults. It is for the cache: only this source can read it."""
    return json.dumps(card, default=_as_object, ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> Card | None:
    """The card that `encode` wrote, or None. It can build nothing but the model's records."""
    try:
        card = json.loads(text, object_hook=_from_object)
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return card if isinstance(card, Card) else None


def _as_object(value: Any) -> dict[str, Any]:
    kind = {_KIND: type(value).__name__}
    if isinstance(value, Enum):
        return kind | {"name": value.name}
    given = ((name, getattr(value, name), default) for name, default in _defaults(kind[_KIND]))
    return kind | {name: part for name, part, default in given if part != default}


@cache
def _defaults(kind: str) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in fields(_KINDS[kind])]


def _from_object(given: dict[str, Any]) -> Any:
    kind = _KINDS[given.pop(_KIND)]
    if issubclass(kind, Enum):
        return kind[given["name"]]
    return kind(**{name: _frozen(part) for name, part in given.items()})


def _frozen(part: Any) -> Any:
    return tuple(map(_frozen, part)) if type(part) is list else part
