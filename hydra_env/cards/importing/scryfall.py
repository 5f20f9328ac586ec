"""Scryfall's card objects. Their `name` and `oracle_text` are English in every language."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from hydra_env.cards.importing import printings
from hydra_env.cards.importing.printings import REVERSIBLE, Malformed, fact, name_in
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.store import StoredCard

_PAYS_TO_TRANSFORM = re.compile(r"you may pay \{([WUBRG])\}\. If you do, transform")


def card_of(record: Any) -> StoredCard:
    """One printing, with all its faces."""
    if not isinstance(record, dict) or record.get("object", "card") != "card":
        raise Malformed("object")
    parts = record.get("card_faces") or [record]
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise Malformed("card_faces")
    name, layout = name_in(record), fact(record, "layout") or "normal"
    if layout == REVERSIBLE:
        name = printings.one_sided(name)
        parts = list({name_in(part): part for part in parts}.values())
        layout = fact(parts[0], "layout") or "normal"
        layout = REVERSIBLE if layout == "normal" and " // " in name else layout
    elif len(parts) > 1 and layout == "normal":
        layout = "two-faced"
    front, *others = (_face(part, record, layout) for part in parts)
    if layout == "transform" and len(others) == 1 and "colors" not in parts[1]:
        others = [replace(others[0], colors=_colours_of_back(front, others[0], record))]
    whole = replace(front, name=name, rarity=printings.rarity_in(record))
    return StoredCard(whole, tuple(others), novelty=printings.is_novelty(record))


def other_names(record: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each name that a printing shows in place of the card's own, with its set."""
    parts = [record, *(record.get("card_faces") or ())]
    for name in printings.names_in(parts, "flavor_name", "printed_name"):
        yield name, printings.set_code_in(record)


def _face(part: Mapping[str, Any], record: Mapping[str, Any], layout: str) -> Printed:
    """The halves of a split card leave their colours to the whole."""
    type_line = fact(part, "type_line") or fact(record, "type_line")
    if type_line is None and layout == "normal":
        raise Malformed("type_line")
    return Printed(
        name=name_in(part),
        mana_cost=fact(part, "mana_cost") or "",
        type_line=type_line or "",
        oracle_text=fact(part, "oracle_text") or "",
        power=fact(part, "power"),
        toughness=fact(part, "toughness"),
        colors=printings.colours_in(part if "colors" in part else record),
        layout=layout,
        loyalty=fact(part, "loyalty"),
    )


def _colours_of_back(front: Printed, back: Printed, record: Mapping[str, Any]) -> str | None:
    """A back face's colours as the rest of the card shows them, for a download that omits them.

    A colour of the card's identity that nothing else explains is that of the colour indicator.
    """
    identity = printings.colours_in({"colors": record.get("color_identity")})
    if "Eldrazi" in back.type_line:
        return ""
    if identity is None or front.colors is None:
        return back.colors
    there, and_back = (_PAYS_TO_TRANSFORM.search(face.oracle_text) for face in (front, back))
    if there and and_back:
        return there[1]
    if "Planeswalker" in back.type_line or re.search(r"\{./.\}", front.oracle_text):
        return identity
    text = back.oracle_text
    if "Werewolf" not in back.type_line:
        text = re.sub(r"(?m)^(\{[^}]*\})+:", "", text)  # it pays for abilities in its own colours
    symbols = "".join(re.findall(r"\{.*?\}", front.oracle_text + text))
    return "".join(each for each in identity if each not in front.colors + symbols) or back.colors
