"""Telling which kind of download a file is, and streaming its cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any, Final

import ijson
from ijson.common import JSONError

from hydra_env.cards.importing import mtgjson, printings, scryfall
from hydra_env.cards.importing.streams import Stream, damaged, opened
from hydra_env.cards.store import OtherName, StoredCard
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key

_FIRST_EVENTS: Final = 10_000  # of the parser, which are enough to tell a file's kind
_DEEPEST: Final = 50


class _Format(Enum):
    ARRAY = auto()  # Scryfall's bulk files
    LINES = auto()  # the same, one object after another
    PAGE = auto()  # what a search on Scryfall returns
    MTGJSON = auto()


_PREFIXES: Final = {_Format.ARRAY: "item", _Format.LINES: "", _Format.PAGE: "data.item"}


@dataclass
class Download:
    """What a file adds to the store."""

    cards: dict[str, StoredCard] = field(default_factory=dict)  # by their keys
    names: set[OtherName] = field(default_factory=set)
    tokens: set[str] = field(default_factory=set)  # keys, of emblems and art cards too
    malformed: int = 0  # records


def read_download(path: Path, progress: Callable[[int, int], None]) -> Download:
    """Its distinct cards and their other names. Progress is in bytes."""
    with opened(path) as stream:
        kind = _format_of(stream)
    source = mtgjson if kind is _Format.MTGJSON else scryfall
    found = Download()
    with opened(path) as stream:
        for record in _records(stream, kind):
            progress(stream.advance(), stream.size)
            try:
                card = source.card_of(record)
            except printings.Malformed:
                found.malformed += 1
                continue
            key = intern(card.key)
            faces = {key, *key.split(" // ")}
            if not printings.is_card(card.printed):
                found.tokens |= faces
                continue
            found.cards[key] = printings.merged(found.cards.get(key), card)
            for name, set_code in source.other_names(record):
                if (other := name_key(name)) and other not in faces:
                    found.names.add(OtherName(intern(other), key, intern(set_code)))
    if not found.cards:
        raise _no_cards_error(path)
    return found


def _records(stream: Stream, kind: _Format) -> Iterator[Any]:
    try:
        if kind is _Format.MTGJSON:
            for key, value in ijson.kvitems(stream, "data"):
                yield from mtgjson.cards_under(key, value)
        else:
            yield from ijson.items(stream, _PREFIXES[kind], multiple_values=True)
    except (JSONError, ArithmeticError) as error:
        raise damaged(stream.path, error) from None


def _format_of(stream: Stream) -> _Format:
    """Which format a download has, by how the file begins."""
    kind, depth, key = None, 0, None
    try:
        events = islice(ijson.basic_parse(stream, multiple_values=True), _FIRST_EVENTS)
        for at, (event, value) in enumerate(events):
            if event == "map_key" and depth == 1:
                key = value
            elif event in {"start_map", "start_array"}:
                if depth == 0 and event == "start_array":
                    kind = kind or _Format.ARRAY
                elif depth == 1 and key == "data":
                    kind = kind or (_Format.MTGJSON if event == "start_map" else _Format.PAGE)
                depth += 1
            elif event in {"end_map", "end_array"}:
                depth -= 1
                kind = kind or (_Format.LINES if depth == 0 else None)
            if depth > _DEEPEST or (at, event) == (1, "start_array"):  # as `[[card]]` begins
                raise _no_cards_error(stream.path)
    except (JSONError, ArithmeticError) as error:
        if kind or key:
            raise damaged(stream.path, error) from None
    if kind is None:
        raise _no_cards_error(stream.path) if stream.size else DeckError(f"{stream.path} is empty")
    return kind


def _no_cards_error(path: Path) -> DeckError:
    return DeckError(
        f"{path} has no cards: give a bulk file from Scryfall, MTGJSON's AtomicCards, "
        "AllPrintings or a set file, or a .toml file of your own cards"
    )
