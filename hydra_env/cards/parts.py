"""Walking over the records that a card is made of, and rewriting them."""

from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, Final

from hydra_env.cards.model import (
    Ability,
    Amount,
    Card,
    Change,
    Condition,
    Cost,
    Effect,
    Extra,
    Filter,
    Mode,
    Selector,
    Static,
    Text,
    Trigger,
    Way,
    Yield,
)

_BRANCHES: Final = (Effect, Selector, Filter, Amount, Condition, Change, Static, Trigger, Way, Cost)
_WHOLES: Final = (Card, Text, Ability, Mode, Extra, Yield)


def _inner_fields(kind: Any) -> list[str]:
    """The fields that can hold further parts, in reverse order, since they go on a stack."""
    return [each.name for each in fields(kind)[::-1] if each.name in _HOLDERS]


_HOLDERS: Final = frozenset(
    [
        "by",
        "what",
        "amount",
        "change",
        "token",
        "condition",
        "then",
        "otherwise",
        "watch",
        "to",
        "price",
        "way",
        "filter",
        "of",
        "also",
        "number",
        "divides",
        "alternatives",
        "where",
        "parts",
        "other",
        "abilities",
        "base_power",
        "base_toughness",
        "power",
        "toughness",
        "statics",
        "who",
        "others",
        "ability",
        "subject",
        "cost",
        "steps",
        "face",
        "sacrifice",
        "taps",
        "exiles",
        "spell",
        "text",
        "enchant",
        "off_battlefield",
        "discounts",
        "ways",
        "extras",
        "anywhere",
        "other_face",
        "activated",
        "triggered",
        "tap_mana",
        "modes",
        "trigger",
        "yields",
        "spend_on",
        "discount",
        "effects",
        "targets",
        "extra",
        "times",
        "kinds",
    ]
)
_FIELDS: Final = {kind: _inner_fields(kind) for kind in (*_BRANCHES, *_WHOLES)}
_EVERY: Final = {kind: attrgetter(*names, names[-1]) for kind, names in _FIELDS.items()}
_OWN: Final = {kind: _EVERY[kind] for kind in _BRANCHES}


def parts_of(value: Any, *, nested: bool = False) -> list[Any]:
    """The records within a value, itself included, in the order of the fields.

    Abilities and cards, such as a granted ability or a token, are entered only if `nested`.
    """
    readers = _EVERY if nested else _OWN
    found, waiting = [], [value]
    while waiting:
        part = waiting.pop()
        if (read := readers.get(type(part))) is not None:
            found.append(part)
            waiting += read(part)[:-1]
        elif type(part) in (tuple, list):
            waiting += part[::-1]
    return found


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with each part that `change` has an answer for replaced by it.

    The parts are met in the order of `parts_of`, and none within an ability or a card.
    """
    if type(value) is tuple:
        return tuple([rewritten(each, change) for each in value])
    if type(value) not in _OWN:
        return value
    if (new := change(value)) is not None:
        return new
    old = {name: getattr(value, name) for name in _FIELDS[type(value)][::-1]}
    parts = {name: rewritten(part, change) for name, part in old.items() if part}
    changed = {name: part for name, part in parts.items() if part is not old[name]}
    return replace(value, **changed) if changed else value
