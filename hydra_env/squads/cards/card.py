"""What a card of the squad game is made of.

Each keyword takes the bit of its nearest one in Magic, since observations hold those bits.
"""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.record import Record

FLYING: Final = terms.FLYING
FIRST_STRIKE: Final = terms.FIRST_STRIKE
FRENZY: Final = terms.DOUBLE_STRIKE
DEATHTOUCH: Final = terms.DEATHTOUCH
TRAMPLE: Final = terms.TRAMPLE
VIGILANCE: Final = terms.VIGILANCE
HASTE: Final = terms.HASTE
GUARD: Final = terms.DEFENDER
REINFORCEMENT: Final = terms.FLASH
SHROUD: Final = terms.SHROUD
REGENERATION: Final = terms.INDESTRUCTIBLE
STEALTH: Final = terms.INTIMIDATE
FEAR: Final = terms.FEAR
SHOOTING: Final = terms.TAKES_NO_COMBAT_DAMAGE
UNATTACKABLE: Final = STEALTH | FEAR

KEYWORD_NAMES: Final = {
    FLYING: "flying",
    FIRST_STRIKE: "first strike",
    FRENZY: "frenzy",
    DEATHTOUCH: "deathtouch",
    TRAMPLE: "trample",
    VIGILANCE: "vigilance",
    HASTE: "haste",
    GUARD: "guard",
    REINFORCEMENT: "reinforcement",
    SHROUD: "shroud",
    REGENERATION: "regeneration",
    STEALTH: "stealth",
    FEAR: "fear",
    SHOOTING: "shooting",
}

# What a spellcaster's ability or a spell does.
RAZE: Final = 1
UNTAP: Final = 2
SUMMON: Final = 3
EXTRA_LAND: Final = 4
SHIELD: Final = 5
SPLIT: Final = 6
TAP: Final = 7
DRAW: Final = 8
SLAY: Final = 9
DISCARD: Final = 10
BLAST: Final = 11
COUNTER: Final = 12

BLAST_DAMAGE: Final = 2
EFFECT_TEXTS: Final = [
    "",
    "Destroy a land.",
    "Untap a squad.",
    "Put a 1/1 Summoned Wolf at the bottom of a squad.",
    "Play another land from your hand.",
    "Give a squad a shield.",
    "Split a squad.",
    "Tap a squad.",
    "Draw a card.",
    "Destroy the top unit of a squad.",
    "Your opponent discards a card.",
    "Deal 2 damage to a squad or a town.",
    "The spells below this one do not fire.",
]


@final
@dataclass(frozen=True)
class Card(Record):
    """A land, a unit (a creature) or a spell (a sorcery). A land has the colour that it makes."""

    name: str
    types: i64
    cost: Mana
    colours: i64
    power: i64 = 0
    toughness: i64 = 0
    keywords: i64 = 0
    effect: i64 = 0  # a spellcaster pays one mana of its colour for it


def keyword_names(keywords: int) -> list[str]:
    """The words for a mask of keywords."""
    return [name for bit, name in KEYWORD_NAMES.items() if keywords & bit]
