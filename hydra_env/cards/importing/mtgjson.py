"""MTGJSON's version 5, in which each face of a card is a record with the whole card's name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Final

from hydra_env.cards.importing import printings
from hydra_env.cards.importing.printings import REVERSIBLE, Malformed, fact, name_in
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.store import StoredCard

_OTHER_NAMES: Final = ("flavorName", "faceFlavorName", "printedName", "facePrintedName")
_LOYALTY_COST: Final = re.compile(r"\[([-+\u2212]?(?:\d+|X))\]:")  # which Scryfall writes bare


def cards_under(key: str, value: Any) -> Iterator[list[Any]]:
    """The faces of each card or token under one key of `data`.

    The key is a set's code in AllPrintings, a field in a set file, and a name in AtomicCards.
    """
    for field, records in value.items() if isinstance(value, dict) else [(key, value)]:
        if not isinstance(records, list):
            continue
        if field == "tokens":
            yield from ([each | {"layout": "token"}] for each in records if _is_named(each))
        elif field == "cards" or (records is value and _is_atomic(key, records)):
            yield from _grouped(records)


def _is_named(record: Any) -> bool:
    return isinstance(record, dict) and "name" in record and "type" in record


def _is_atomic(key: str, records: list[Any]) -> bool:
    """The other lists of a set file, such as `tokens` and `decks`, have keys in camel case."""
    is_field = key.isalpha() and key[0].islower()
    return any(
        isinstance(record, dict) and (record.get("name") == key or not is_field)
        for record in records
    )


def _grouped(records: list[Any]) -> Iterator[list[Any]]:
    """A meld card's other side is half of a card of its own, as Scryfall has it."""
    cards: dict[tuple[str, str], dict[str, Any]] = {}
    for record in records:
        if isinstance(record, dict) and record.get("side") and record.get("layout") != "meld":
            card = cards.setdefault((str(record.get("name")), str(record.get("rarity"))), {})
            card.setdefault(str(record["side"]), record)
        else:
            yield [record]
    for sides in cards.values():
        yield [sides[side] for side in sorted(sides)]


def card_of(records: Any) -> StoredCard:
    """One printing, from the records of its faces."""
    record = records[0]
    if not isinstance(record, dict):
        raise Malformed("card")
    name, layout = name_in(record), fact(record, "layout") or "normal"
    if layout == "meld":
        name = _face_name(record)
    elif layout == REVERSIBLE:
        name = printings.one_sided(name)
        records = list({_face_name(each): each for each in records}.values())
        layout = REVERSIBLE if " // " in name else "normal"
    elif layout == "aftermath":
        layout = "split"
    elif len(records) > 1 and layout == "normal":
        layout = "two-faced"
    front, *others = (_face(each, layout) for each in records)
    whole = replace(front, name=name, rarity=printings.rarity_in(record))
    return StoredCard(whole, tuple(others), novelty=printings.is_novelty(record))


def other_names(records: list[Any]) -> Iterator[tuple[str, str]]:
    """Each name that a printing shows in place of the card's own, in any language, with its set."""
    for record in records:
        foreign = record.get("foreignData")
        translations = foreign if isinstance(foreign, list) else []
        # A meld card's whole name has that of the card that it melds into.
        fields = ("faceName",) if record.get("layout") == "meld" else ("name", "faceName")
        for name in (
            *printings.names_in([record], *_OTHER_NAMES),
            *printings.names_in(translations, *fields),
        ):
            yield name, printings.set_code_in(record)


def _face_name(record: Mapping[str, Any]) -> str:
    return name_in(record, "faceName" if record.get("faceName") else "name")


def _face(record: Mapping[str, Any], layout: str) -> Printed:
    type_line = fact(record, "type")
    if type_line is None:
        raise Malformed("type")
    return Printed(
        name=_face_name(record),
        mana_cost=fact(record, "manaCost") or "",
        type_line=type_line,
        oracle_text=_LOYALTY_COST.sub(r"\1:", fact(record, "text") or ""),
        power=fact(record, "power"),
        toughness=fact(record, "toughness"),
        colors=printings.colours_in(record),
        layout=layout,
        loyalty=fact(record, "loyalty"),
    )
