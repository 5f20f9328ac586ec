"""A user's own cards, from a TOML file in ordinary rules wording."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from hydra_env.cards import terms
from hydra_env.cards.compile_cache import with_current_cache
from hydra_env.cards.lookup import bundled_name
from hydra_env.cards.oracle.challenge_cards import may_be_challenge_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.store import LONGEST_NAME, StoredCard
from hydra_env.core.errors import DeckError, unknown
from hydra_env.core.toml_files import read_toml

_KEYS: Final = [
    "name",
    "cost",
    "type",
    "text",
    "power",
    "toughness",
    "loyalty",
    "colours",
    "rarity",
    "layout",
    "other_face",
]
_LAYOUTS: Final = ["transform", "modal_dfc", "split", "adventure", "flip"]
_SYNONYMS: Final = {
    "mana_cost": "cost",
    "type_line": "type",
    "types": "type",
    "oracle_text": "text",
    "colors": "colours",
}
_AS_CHALLENGE_CARD: Final = (
    ' (it has no `cost`, so it is read as a challenge card: the deck as "you", and a player as an'
    ' "opponent")'
)
_SYMBOL: Final = re.compile(r"\{[^{}]*\}|\d+|.")
_COLOURS: Final = dict(zip(terms.COLOUR_NAMES, "WUBRG", strict=True))


def read_own(path: Path) -> list[StoredCard]:
    """Its cards, which must all be playable."""
    cards: dict[str, StoredCard] = {}
    for number, table in enumerate(_tables(path), 1):
        try:
            card = _stored_card(table)
            if cards.setdefault(card.key, card) is not card:
                raise DeckError("the file has two cards of this name")
        except DeckError as error:
            name = next((table[key] for key in table if key.lower() == "name"), None)
            raise DeckError(f"{path}, card {name or number!r:.80}: {error}") from None
    return list(cards.values())


def _tables(path: Path) -> list[dict[str, Any]]:
    """A file of one card needs no heading."""
    given = read_toml(path, DeckError)
    headings = [key for key in given if key.lower() in {"card", "cards"}]
    if not headings and any(key.lower() == "name" for key in given):
        return [given]
    tables = [
        table
        for key in headings
        for table in (given[key] if isinstance(given[key], list) else [given[key]])
    ]
    if not tables or not all(isinstance(table, dict) for table in tables):
        raise DeckError(f"{path} has no cards: begin each with a line [[card]]")
    if strays := [key for key in given if key not in headings]:
        raise DeckError(f"{path}: {unknown('key', strays[0], ['card', 'format'])}")
    return tables


def _key(given: str) -> str:
    key = re.sub(r"[ -]", "_", given.lower())
    return _SYNONYMS.get(key, key)


def _facts(table: dict[str, Any]) -> dict[str, str]:
    """Text may be a list of abilities, and colours a list of words."""
    facts = {}
    for given, value in table.items():
        key = _key(given)
        if key not in _KEYS:
            raise DeckError(unknown("key", given, _KEYS))
        if key in facts:
            raise DeckError(f"it has `{key}` twice")
        parts = value if isinstance(value, list) and key in {"text", "colours"} else [value]
        if not all(type(part) in {str, int} for part in parts):
            raise DeckError(f"`{given}` must be text or a whole number, not {value!r:.80}")
        facts[key] = "\n".join(map(str, parts)).strip()
    return facts


def _stored_card(table: dict[str, Any]) -> StoredCard:
    back = next((key for key in table if _key(key) == "other_face"), None)
    facts = _facts({key: value for key, value in table.items() if key != back})
    rarity = facts.get("rarity", "common").lower().removesuffix(" rare")
    if rarity not in terms.RARITY_NAMES:
        raise DeckError(unknown("rarity", rarity, terms.RARITY_NAMES))
    if (back is None) == ("layout" in facts):
        raise DeckError("a card with two faces needs both a `layout` and an `other_face`")
    layout = facts.get("layout", "normal").lower()
    if back is not None and layout not in _LAYOUTS:
        raise DeckError(unknown("layout", layout, _LAYOUTS))
    front = _face(facts, layout)
    others = () if back is None else (_other_face(table[back], layout),)
    name = " // ".join(face.name for face in (front, *others))
    if len(name) > LONGEST_NAME:
        raise DeckError(f"its two names have over {LONGEST_NAME} characters")
    card = StoredCard(replace(front, name=name, rarity=rarity), others, own=True)
    card = with_current_cache(card)
    if card.reason:
        is_challenge = not others and may_be_challenge_card(front)
        is_said = "no mana cost" in card.reason
        raise DeckError(card.reason + _AS_CHALLENGE_CARD * (is_challenge and not is_said))
    return card


def _other_face(table: object, layout: str) -> Printed:
    if not isinstance(table, dict):
        raise DeckError("`other_face` must be a table: begin it with a line [card.other_face]")
    try:
        if misplaced := [key for key in table if _key(key) in {"rarity", "layout", "other_face"}]:
            raise DeckError(f"`{misplaced[0]}` belongs to the whole card")
        return _face(_facts(table), layout, is_front=False)
    except DeckError as error:
        raise DeckError(f"its other face: {error}") from None


def _face(facts: dict[str, str], layout: str, is_front: bool = True) -> Printed:
    types = set(facts.get("type", "").lower().split())
    needed = ["name", "type", *(("power", "toughness") if "creature" in types else ())]
    for key in needed + ["loyalty"] * ("planeswalker" in types and is_front):
        if not facts.get(key):
            raise DeckError(f"it needs a `{key}`")
    if facts.keys() & {"power", "toughness"} and not types & {"creature", "vehicle", "spacecraft"}:
        raise DeckError(f"it has power or toughness, and {facts['type']!r:.80} is no creature")
    if "loyalty" in facts and "planeswalker" not in types:
        raise DeckError(f"it has loyalty, and {facts['type']!r:.80} is no planeswalker")
    return Printed(
        name=_name(facts["name"]),
        mana_cost=_cost(facts.get("cost", "")),
        type_line=" ".join(facts["type"].split()),
        oracle_text="\n".join(line.strip() for line in facts.get("text", "").splitlines()),
        power=facts.get("power"),
        toughness=facts.get("toughness"),
        colors=_colours(facts["colours"]) if "colours" in facts else None,
        layout=layout,
        loyalty=facts.get("loyalty"),
    )


def _name(given: str) -> str:
    name = " ".join(given.split())
    if len(name) > LONGEST_NAME or not name.isprintable() or "//" in name:
        raise DeckError(f"a name has up to {LONGEST_NAME} printable characters, and no //")
    if not any(each.isalpha() for each in name):
        raise DeckError("a name needs a letter")
    if taken := bundled_name(name):
        raise DeckError(f"{taken} is a bundled card; choose another name")
    return name


def _cost(given: str) -> str:
    """From "1G" or "{1}{G}" to the latter."""
    symbols = _SYMBOL.findall("".join(given.upper().split()))
    return "".join(each if each.startswith("{") else f"{{{each}}}" for each in symbols)


def _colours(given: str) -> str:
    """From letters or words."""
    letters = ""
    for word in re.findall(r"\w+", given.lower()):
        if word in _COLOURS or set(word) <= set("wubrg"):
            letters += _COLOURS.get(word, word.upper())
        elif word not in {"and", "colourless", "colorless"}:
            raise DeckError(unknown("colour", word, _COLOURS))
    return "".join(letter for letter in "WUBRG" if letter in letters)
