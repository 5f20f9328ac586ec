"""The words that head the parts of a list."""

import re
from typing import Final

from hydra_env.cards.decks.decklist import Section
from hydra_env.core.names import name_key
from hydra_env.core.spelling import closest

# In English, and as Arena writes them in its other languages.
_SECTIONS: Final = {
    name_key(word): section
    for section, words in {
        Section.MAIN: "deck decklist main maindeck mainboard md mazo mazzo デッキ 덱 колода 套牌",
        Section.SIDEBOARD: "sideboard side sidedeck sb banquillo reserva réserve"
        " サイドボード 사이드보드 сайдборд 备牌",
        Section.GENERAL: "general generals commander commanders cmdr commandzone comandante"
        " commandant kommandeur 統率者 커맨더 사령관 командир 指挥官",
        Section.COMPANION: "companion companions compañero companheiro compagno compagnon"
        " gefährte 相棒 단짝 спутник 行侣",
        Section.OUTSIDE: "maybeboard maybe considering wishlist acquireboard scratchpad token"
        " tokens tokensextras attractions stickers contraptions planes schemes displaycommander"
        " planardeck schemedeck attractiondeck contraptiondeck stickersheets outsidethegame",
    }.items()
    for word in words.split()
}
_BOARDS: Final = {"acquire": Section.OUTSIDE, "outside": Section.OUTSIDE}  # Acquire is a card too
_KIND: Final = (
    r"(?:creature|instant|artifact|enchantment|planeswalker|battle|land|spell|permanent|card)s?"
    r"|sorc(?:ery|eries)?|others?|basics?|non-?(?:basic|creature|land)s?|equipment|auras?|mana"
    r"|white|blue|black|red|green|gold|(?:multi-?)?colou?r(?:ed|less)?|hybrid"
)
_GROUP: Final = re.compile(rf"(?:{_KIND})(?:(?: and | ?[&/+,] ?| )(?:{_KIND}))*|(?:card )?name")
_TRAILING_COUNT: Final = re.compile(
    r" ?(?:[(\[] ?\d+(?: cards?)? ?[)\]]|[-–:]? ?\b\d+(?: cards?)?)$"
)
_LEADING_COUNT: Final = re.compile(r"^\d+ ")
_DECORATION: Final = " #/*=-_~:.![]<>"
_PILE: Final = re.compile(r"\[?(?:pile|town)[-_ ]?([1-9])\]?(?: ?\(\d+\))? ?:?", re.IGNORECASE)


def _bare(text: str, may_start_with_count: bool = True) -> str:
    """A heading's words: "== Creatures (12) ==" and "12 Creatures" give "creatures"."""
    heading = name_key(text).strip(_DECORATION.replace("]", ""))
    words = _TRAILING_COUNT.sub("", heading).strip(_DECORATION)
    return _LEADING_COUNT.sub("", words) if may_start_with_count else words


def section_named(text: str) -> Section | None:
    """The part of a list that a heading, a label or a cell names."""
    return _SECTIONS.get(re.sub(r"[- _&()]", "", _bare(text)))


def board_named(text: str) -> Section | None:
    """Like `section_named`, where the word cannot be a card's name."""
    return section_named(text) or _BOARDS.get(name_key(text))


def heads(text: str, category: str) -> bool:
    """Whether a line is this category's name, with or without a heading's marks."""
    return name_key(category) in {name_key(text), _bare(text, may_start_with_count=False)}


def is_group(text: str) -> bool:
    """Whether it heads the cards of a type or a colour, as "Creatures (12)" does."""
    return _GROUP.fullmatch(_bare(text)) is not None


def misspelt_section(text: str) -> str | None:
    """The heading that this nearly is."""
    return closest(_bare(text), ("Sideboard", "Maybeboard", "Commander", "Companion"), least=80)


def pile_number(heading: str) -> int:
    """The number in a heading such as "Pile 2" or "town-2", or 0 if it is none."""
    found = _PILE.fullmatch(heading.strip())
    return int(found[1]) if found else 0
