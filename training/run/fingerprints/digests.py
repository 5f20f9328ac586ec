"""Options and cards as JSON-ready data, and short digests of that data."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, Final, TypeAlias

from pydantic_core import to_jsonable_python

from hydra_env.cards.saved_form import defaults_of, given_fields
from hydra_env.games import resolve_options

CardFields: TypeAlias = dict[str, list[str]]
"""The names of the fields of each class of the card model."""

_IGNORED_FIELD: Final = "rarity"  # it has no effect on play, and a reprint can lower it
# Saved runs know these fields of the card model by other names.
_SAVED_NAMES: Final = {
    ("Effect", "kind"): "verb",
    ("Text", "static_kinds"): "laws",
    ("Change", "loses_abilities"): "silences",
    ("Card", "off_battlefield"): "away",
}


def rules_by_contents(preset: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Every option in force, ready for JSON, with a digest in place of each file's path."""
    rules = resolve_options(preset, **options).model_dump()
    return {name: by_contents(value) for name, value in as_json(rules).items()}


def changed_option(before: Mapping[str, Any], now: Mapping[str, Any]) -> str | None:
    """The first option that differs. New options and the preset's description are ignored."""
    changed = (name for name, value in now.items() if before.get(name, value) != value)
    return next((name for name in changed if name != "description"), None)


def as_json(value: object) -> Any:
    """Options or settings as they are saved. NumPy's numbers and arrays become Python's."""
    return to_jsonable_python(
        value, fallback=lambda each: each.tolist() if hasattr(each, "tolist") else str(each)
    )


def by_contents(value: Any) -> Any:
    """An option with a digest for each file, so that a deck may move but may not change."""
    if isinstance(value, list):
        return [by_contents(each) for each in value]
    with suppress(OSError, RuntimeError, ValueError):
        if isinstance(value, str) and Path(value).suffix and Path(value).expanduser().is_file():
            with Path(value).expanduser().open("rb") as file:
                return f"the file with SHA-256 {file_digest(file, 'sha256').hexdigest()[:16]}"
    return value


def digest(data: object) -> str:
    """The first sixteen digits of the SHA-256 of some JSON-ready data."""
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def fields_in(cards: Iterable[object]) -> CardFields:
    """The fields of the classes that these cards are made of."""
    found: dict[str, set[str]] = {}
    waiting: list[Any] = list(cards)
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part
        elif saved := _saved_fields(part.__class__):
            found.setdefault(type(part).__name__, set()).update(saved.values())
            waiting += given_fields(part).values()
    return {kind: sorted(found[kind]) for kind in sorted(found)}


def definition_of(part: Any, known: CardFields | None = None) -> Any:
    """A card or a part of one as JSON-ready data, without the fields that have their defaults.

    Only the `known` fields count, if they are given. So a definition stays the same when the model
    gains a field, even one that is filled in for this card.
    """
    if isinstance(part, tuple):
        return [definition_of(each, known) for each in part]
    if not (saved := _saved_fields(part.__class__)):
        return part.name if isinstance(part, Enum) else part
    return {
        saved[field]: definition_of(value, known)
        for field, value in given_fields(part).items()
        if field in saved
        if known is None or saved[field] in known.get(type(part).__name__, ())
    }


@cache
def _saved_fields(kind: type) -> dict[str, str]:
    """The fields that matter in play, with their saved names. Only a dataclass has any."""
    return {
        field: _SAVED_NAMES.get((kind.__name__, field), field)
        for field in (defaults_of(kind) if is_dataclass(kind) else ())
        if field != _IGNORED_FIELD
    }
