"""A compiled card as JSON. Only the source that wrote it can read it, so it suits a cache alone."""

import json
from dataclasses import fields
from enum import Enum
from functools import cache
from typing import Any, Final

from hydra_env.cards import mana, model
from hydra_env.cards.model import Card
from hydra_env.cards.record import Record

_KIND: Final = "_"
_KINDS: Final[dict[str, Any]] = {
    name: kind
    for name, kind in (vars(mana) | vars(model)).items()
    if isinstance(kind, type) and issubclass(kind, Record | Enum)
}


def encode(card: Card) -> str:
    """Its fields, but for those that have their defaults."""
    return json.dumps(card, default=_as_object, ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> Card | None:
    """The card, unless the text is not one. It can build nothing but the model's records."""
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
