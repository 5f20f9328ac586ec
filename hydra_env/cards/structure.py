"""A card as its *traits*: every fact in the tree of its abilities, with the path that leads to it.

The tree is walked field by field, so a new keyword, effect or field has traits without any change
here. A field that has its default gives none, so old cards keep theirs when the model grows. Saved
networks know traits by their text, so they depend on the names of the model's fields and members.
"""

from collections import defaultdict
from dataclasses import is_dataclass
from enum import Enum
from typing import Any, Final, NamedTuple, TypeAlias

from hydra_env.cards.model import Cost, Effect, Mode, Static, Trigger
from hydra_env.cards.saved_form import given_fields
from hydra_env.cards.terms import OR_THIS

__all__ = ["traits"]

Traits: TypeAlias = dict[str, float]

_CLAUSES: Final = (Effect, Static, Trigger, Cost)
# These have no effect on play, or only repeat other fields.
_IGNORED: Final = {
    "Card": ("name", "rarity", "identity", "deck_rules"),
    "Mana": ("pips", "plain", "kinds", "hybrid", "phyrexian", "twobrid"),
    "Text": ("events", "static_kinds", "makes_one"),
}
# These hold a set of bits. Any other whole number is a quantity.
_MASKS: Final = frozenset(
    (
        *("types", "all_types", "not_types", "colours", "not_colours", "makes", "events"),
        *("keywords", "not_keywords", "keyword", "loses", "status", "not_status", "how", "due"),
        *("loses_types", "more_colours", "x_kinds"),
    )
)


class _Paths(NamedTuple):
    """The way to a part from each whole that holds it. The shorter, the more cards share it."""

    card: str = ""
    mode: str = ""
    clause: str = ""
    parent: str = ""

    def then(self, step: str) -> "_Paths":
        return _Paths(*(path and f"{path}{step}" for path in self))


def traits(part: object) -> Traits:
    """The traits of a card, or of an ability or a mode, which are among those of its card.

    A trait's value is how often it occurs, or for the size of a number, from -1 to 1 each time.
    """
    found: Traits = defaultdict(float)
    _walk(part, _Paths(card="card" if type(part).__name__ == "Card" else ""), found)
    return dict(found)


def _walk(part: Any, paths: _Paths, found: Traits) -> None:
    if isinstance(part, tuple):
        for place, each in enumerate(part):
            # Only the longer paths keep the order, which tells what belongs together.
            ordered = paths.then(f"[{place}]") if place else paths
            _walk(each, paths._replace(card=ordered.card, mode=ordered.mode), found)
    elif is_dataclass(part):
        _walk_fields(part, paths, found)
    elif isinstance(part, int) and not isinstance(part, bool):
        _note(paths, f" = {part}", found)
        if part:
            _note(paths, " size", found, part / (abs(part) + 2))
    else:
        _note(paths, f" = {_word(part)}", found)


def _walk_fields(part: Any, paths: _Paths, found: Traits) -> None:
    name = type(part).__name__
    if hasattr(part, "kind"):
        name += f" {_word(part.kind)}"
        paths = paths.then(f"({_word(part.kind)})")
    paths = paths._replace(
        mode=name if isinstance(part, Mode) else paths.mode,
        clause=name if isinstance(part, _CLAUSES) else paths.clause,
        parent=name,
    )
    left_out = ("kind", *_IGNORED.get(type(part).__name__, ()))
    given = {field: value for field, value in given_fields(part).items() if field not in left_out}
    if given.get("name") == OR_THIS:  # saved networks know these cards without it
        del given["name"]
    if hasattr(part, "kind") or not given:  # or else its fields show that it is there
        _note(paths, "", found)
    for field, value in given.items():
        inner = paths.then(f".{field}")
        if field in _MASKS:
            for bit in range(value.bit_length()):
                if value >> bit & 1:
                    _note(inner, f" has {bit}", found)
        else:
            _walk(value, inner, found)


def _word(value: object) -> str:
    return value.name if isinstance(value, Enum) else str(value)


def _note(paths: _Paths, fact: str, found: Traits, value: float = 1) -> None:
    for path in dict.fromkeys(paths):
        if path:
            found[path + fact] += value
