"""What a face has besides its abilities: types, mana cost, stats, colours and colour identity."""

import re
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.mana import kinds_of
from hydra_env.cards.model import Card
from hydra_env.cards.oracle.context import require
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.oracle.rules.phrases.amounts import short_cost
from hydra_env.cards.vocabulary import kinds

_TYPES = {
    **{word.lower(): bit for bit, word in terms.TYPE_NAMES.items() if bit < terms.TOKEN},
    **dict.fromkeys(("kindred", "tribal"), terms.KINDRED),
    "planeswalker": terms.PLANESWALKER,
    "snow": terms.SNOW,
    "elite": terms.ELITE,
    "hero": terms.HERO,
    "world": 0,  # it is an ability here: see `kinds.world_rule`
}
_SPELLS = terms.INSTANT | terms.SORCERY
_UNSUPPORTED_SUBTYPES = frozenset(("Attraction", "Contraption", "Room"))
_WITH_STATS = frozenset(("Vehicle", "Spacecraft"))
_STAT = re.compile(r"-?[0-9]{1,3}")
_SYMBOL = re.compile(r"\{[^{}]*\}")


def blank_of(printed: Printed) -> Card:
    """The face without its text. A star is 0 until the text defines it."""
    types, subtypes = _type_line(printed.type_line)
    price = short_cost(printed.mana_cost)
    require(price is not None, f'cannot pay the cost "{printed.mana_cost}"')
    require(not price or not types & terms.LAND, "a land has no mana cost")
    require(not price or not types & terms.HERO, "a Hero card has no mana cost")
    card = kinds.card(printed.name, price or "", types, subtypes)
    colours = card.colours if printed.colors is None else kinds_of(printed.colors)
    card = replace(card, colours=colours, rarity=printed.rarity_rank)
    if not types & terms.CREATURE:
        if printed.power is None:
            return card
        is_vessel = _WITH_STATS.intersection(card.subtypes)
        require(is_vessel, "it has power and toughness, and is no creature")
    power, toughness = _stat("power", printed.power), _stat("toughness", printed.toughness)
    return replace(card, power=power, toughness=toughness)


def _type_line(line: str) -> tuple[int, str]:
    words, _, subtypes = (
        re.sub(r"\s+[-\u2013]+\s+", " — ", line).replace("\u2019", "'").partition("—")
    )
    types = 0
    for word in words.split():
        require(word.lower() in _TYPES, f'the type "{word}" is not supported')
        types |= _TYPES[word.lower()]
    is_permanent = types & terms.PERMANENT and not types & _SPELLS
    is_spell = types & ~(terms.KINDRED | terms.SNOW | terms.LEGENDARY) in (
        terms.INSTANT,
        terms.SORCERY,
    )
    is_known = _UNSUPPORTED_SUBTYPES.isdisjoint(subtypes.title().split())
    is_known = is_known and (not types & terms.HERO or not types & ~(terms.HERO | terms.ARTIFACT))
    require(is_known and (is_permanent or is_spell), f'"{line}" is not supported')
    return types, " ".join(word[0].upper() + word[1:] for word in subtypes.split())


def _stat(name: str, stat: str | None) -> int:
    stat = stat or ""
    require(_STAT.fullmatch(stat) or "*" in stat, f'cannot read the {name} "{stat}"')
    return 0 if "*" in stat else int(stat)


def colour_identity(face: Card, text: list[str]) -> int:
    """The colours of a face, of its mana symbols and of its basic land types (rule 903.4)."""
    symbols = "".join(_SYMBOL.findall(" ".join(text))).upper()
    letters = [
        letter
        for letter, land in zip("WUBRG", terms.BASIC_LAND_TYPES, strict=True)
        if land in face.subtypes or re.search(rf"[{{/]{letter}[/}}]", symbols)
    ]
    return face.colours | face.cost.colours | kinds_of("".join(letters))
