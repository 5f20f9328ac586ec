"""What Scryfall's and MTGJSON's records have in common, and making one card of many printings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Final

from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.store import LONGEST_NAME, StoredCard

REVERSIBLE: Final = "reversible_card"
RARITIES: Final = ["common", "uncommon", "rare", "special", "mythic", "bonus"]  # lowest first

_NOT_CARD_LAYOUTS: Final = {"token", "double_faced_token", "emblem", "art_series", "front_card"}
_NOT_CARD_TYPES: Final = {"Token", "Emblem", "Card"}
_NOVELTIES: Final = {"funny", "memorabilia", "minigame", "token"}  # kinds of set
_LONGEST_FACT: Final = 10_000
_FURIGANA: Final = re.compile(r"[(\uff08][\u3040-\u30ff]+[)\uff09]")  # readings of Japanese signs


class Malformed(ValueError):
    """A record lacks a name or a type, or has a fact of the wrong kind."""


def fact(record: Mapping[str, Any], field: str) -> str | None:
    """A field as text, if it is there."""
    value = record.get(field)
    if type(value) is int:
        return str(value)
    if value is None or (isinstance(value, str) and len(value) <= _LONGEST_FACT):
        return value
    raise Malformed(field)


def name_in(record: Mapping[str, Any], field: str = "name") -> str:
    """A name, on one line."""
    name = " ".join((fact(record, field) or "").split())
    if not name or len(name) > LONGEST_NAME or not name.isprintable():
        raise Malformed(field)
    return name


def names_in(records: Iterable[Any], *fields: str) -> Iterator[str]:
    """The names in these fields, face by face. A bad one is skipped, and spoils no card."""
    for record in records:
        for field in fields if isinstance(record, dict) else ():
            name = record.get(field)
            if isinstance(name, str) and len(name) <= LONGEST_NAME:
                faces = (" ".join(face.split()) for face in _FURIGANA.sub("", name).split(" // "))
                yield from (face for face in faces if face and face.isprintable())


def set_code_in(record: Mapping[str, Any]) -> str:
    """The printing's set, if the record says."""
    code = record.get("set") or record.get("setCode")
    return code[:20].lower() if isinstance(code, str) and code.isalnum() else ""


def colours_in(record: Mapping[str, Any]) -> str | None:
    """Letters of WUBRG, if the record says."""
    colours = record.get("colors")
    return "".join(c for c in "WUBRG" if c in colours) if isinstance(colours, list) else None


def rarity_in(record: Mapping[str, Any]) -> str | None:
    """A card that Pauper allows or bans was once a common, whatever this printing is."""
    if _legalities(record).get("pauper") in {"legal", "banned"}:
        return "common"
    rarity = (fact(record, "rarity") or "").lower()
    return rarity if rarity in RARITIES else None


def is_card(printed: Printed) -> bool:
    """Whether it is more than a token, an emblem or a picture."""
    first_type = printed.type_line.partition(" ")[0]
    return printed.layout not in _NOT_CARD_LAYOUTS and first_type not in _NOT_CARD_TYPES


def is_novelty(record: Mapping[str, Any]) -> bool:
    """Whether it is a joke, a playtest card or a souvenir that no format allows."""
    promos = record.get("promo_types") or record.get("promoTypes")
    is_odd = (
        fact(record, "set_type") in _NOVELTIES
        or record.get("isFunny") is True
        or (isinstance(promos, list) and "playtest" in promos)
    )
    return is_odd and "legal" not in _legalities(record).values()


def one_sided(name: str) -> str:
    """The name of a card that is printed on both sides: "A" for "A // A"."""
    return " // ".join(dict.fromkeys(name.split(" // ")))


def merged(old: StoredCard | None, new: StoredCard) -> StoredCard:
    """One card for two of a name: the real one, or else the new text at the lowest rarity."""
    if old is None:
        return new
    if old.novelty != new.novelty:
        return new if old.novelty else old
    rarities = [each.printed.rarity for each in (old, new)]
    lowest = next((rarity for rarity in RARITIES if rarity in rarities), None)
    is_vaguer = new.printed.layout == REVERSIBLE != old.printed.layout
    kept = old if is_vaguer else new
    if kept.printed.rarity == lowest:
        return kept
    return replace(kept, printed=replace(kept.printed, rarity=lowest), compiler="")


def _legalities(record: Mapping[str, Any]) -> dict[str, str]:
    given = record.get("legalities")
    return {key: str(given[key]).lower() for key in given} if isinstance(given, dict) else {}
