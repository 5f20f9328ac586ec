"""Rules as they are saved, so that resumed work can tell whether they have changed."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, Final, TypeAlias

from pydantic_core import to_jsonable_python

from hydra_env.games import resolve_options

CardFields: TypeAlias = dict[str, list[str]]
"""The names of the fields of each class of the card model."""

_NOT_IN_PLAY: Final = "rarity"  # which a reprint lowers


def rules_by_contents(preset: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Every option, ready for JSON."""
    rules = resolve_options(preset, **options).model_dump()
    return {name: by_contents(value) for name, value in as_json(rules).items()}


def changed_option(before: Mapping[str, Any], now: Mapping[str, Any]) -> str | None:
    """The first option that differs. One that is new, or that only describes a preset, does not."""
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
    """Sixteen digits that stand for some JSON-ready data."""
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def fields_in(cards: Iterable[object]) -> CardFields:
    """The fields of the classes that these cards are made of."""
    found: dict[str, set[str]] = {}
    waiting: list[Any] = list(cards)
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part
        elif names := _defaults(part.__class__):
            found.setdefault(type(part).__name__, set()).update(names)
            waiting += [getattr(part, name) for name in names]
    return {kind: sorted(found[kind]) for kind in sorted(found)}


def definition_of(part: Any, known: CardFields | None = None) -> Any:
    """A card or a part of one as JSON-ready data, without the fields that have their defaults.

    Only the `known` fields count, if they are given. So a definition stays the same when the model
    gains a field, even one that is filled in for this card.
    """
    if isinstance(part, tuple):
        return [definition_of(each, known) for each in part]
    if not (defaults := _defaults(part.__class__)):
        return part.name if isinstance(part, Enum) else part
    return {
        name: definition_of(value, known)
        for name, default in defaults.items()
        if (value := getattr(part, name)) is not default and value != default
        if known is None or name in known.get(type(part).__name__, ())
    }


@cache
def _defaults(kind: type) -> dict[str, object]:
    """The default of each field that matters in play. A class that is no dataclass has none."""
    known = fields(kind) if is_dataclass(kind) else ()
    return {field.name: field.default for field in known if field.name != _NOT_IN_PLAY}
