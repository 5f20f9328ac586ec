"""Reading an option's value as people write it."""

import operator
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from hydra_env.cards.lookup import is_known
from hydra_env.core.arguments import path_text

_BETWEEN_NAMES = re.compile(r" \+ | ?= ?")


def _whole(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number")
    with suppress(TypeError):  # what is no integer of Python or NumPy is for pydantic to judge
        return operator.index(value)
    return value


def one_word(value: Any) -> Any:
    """A word, however it was typed."""
    return value.strip().lower() if isinstance(value, str) else value


def _deck(value: Any) -> Any:
    if isinstance(value, Path):
        return str(value.absolute())
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, str):
        return value
    raise ValueError(
        "a deck is a bundled name, a path or a {card: count} mapping, as from counts()"
    )


def path_as_text(value: Any) -> Any:
    """A path as text, which can be saved."""
    return path_text("it", value.absolute()) if isinstance(value, Path) else value


def list_or_empty(value: Any) -> Sequence[Any]:
    """The value if it is a list, or else nothing."""
    return value if isinstance(value, list | tuple) else ()


def deck_list(value: Any) -> Any:
    """One deck stands for a list of one."""
    return [value] if isinstance(value, str | Path | Mapping) else value


def _names(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _is_one_name(before: str, after: str) -> bool:
    """Whether a comma is within a name. One item may have two names, as "A + B" or "A = B"."""
    if is_known(f"{before}, {after}"):
        return True
    return is_known(f"{_BETWEEN_NAMES.split(before)[-1]}, {_BETWEEN_NAMES.split(after)[0]}")


def card_list(value: Any) -> Any:
    """A command line splits its lists at commas, so a name that has one comes in two parts."""
    if not isinstance(value, list | tuple):
        return _names(value)
    names: list[Any] = []
    for part in value:
        if names and _is_one_name(str(names[-1]), str(part)):
            names[-1] = f"{names[-1]}, {part}"
        else:
            names.append(part)
    return names


def card_pairs(value: Any) -> Any:
    """A mapping of names, which may also be written as "A = B", or as a list of those."""
    if isinstance(value, Mapping):
        return dict(value)
    items = card_list(value)
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise ValueError("it must be a mapping from cards to their substitutes")
    pairs: dict[str, str] = {}
    for item in items:
        name, _, substitute = (part.strip() for part in item.partition("="))
        if not name or not substitute:
            raise ValueError(f"write CARD=SUBSTITUTE, not {item[:80]!r}")
        if pairs.setdefault(name, substitute) != substitute:
            raise ValueError(f"two substitutes are named for {name[:80]}")
    return pairs


def hero_lists(value: Any) -> Any:
    """One list of names is for every seat."""
    value = _names(value)
    if not isinstance(value, list | tuple):
        raise ValueError("it must be a list of Hero cards, or one list for each seat")
    if value and all(isinstance(each, str) for each in value):
        return [value]
    return [_names(each) for each in value]


def cards_or_all(value: Any) -> Any:
    """True, false or a list of cards."""
    if not isinstance(value, bool | str | list | tuple):
        raise ValueError("it must be true, false or a list of creatures")
    return card_list(value)


Whole = Annotated[int, BeforeValidator(_whole)]
DeckSource = Annotated[str | dict[Any, Any], BeforeValidator(_deck)]


Substitutes = Annotated[dict[str, str], BeforeValidator(card_pairs)]
