"""How alike two cards are, going only by what is printed, so that neither need be playable."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from typing import Final

import numpy as np
from numpy.typing import NDArray

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.jobs import JOBS, damage_in, jobs_in
from hydra_env.cards.mana import kinds_of
from hydra_env.cards.model import Card
from hydra_env.cards.oracle.printed import Printed

_TYPES: Final = {word: bit for bit, word in terms.TYPE_NAMES.items()} | {
    "Battle": terms.ENCHANTMENT
}
_SPELLS: Final = terms.INSTANT | terms.SORCERY
_SYMBOL: Final = re.compile(r"\{([^{}]*)\}")
_REMINDER: Final = re.compile(r"\([^()]*\)")
_WORD: Final = re.compile(r"\{[^{}]*\}|[\w+/'~-]+")
_ADDS: Final = re.compile(r"\badd [^.]*", re.IGNORECASE)
_FETCHES: Final = re.compile(r"(?:search your library for|each land is) [^.]*", re.IGNORECASE)
_ANY_COLOUR: Final = re.compile(r"any (?:one )?colou?r|any type|chosen colou?r|basic land card")
_STAR: Final = 3  # stands for a power or toughness that only the game can work out

# What each difference costs. Wholly different text costs about as much as three mana.
_LAND: Final = 100.0
_COLOUR: Final = 8.0
_CREATURE: Final = 10.0
_PERMANENT: Final = 3.0
_TYPE: Final = 1.0
_MANA_LACKED: Final = 15.0  # for each of the deck's colours that it cannot make
_DAMAGE: Final = 1.2
_CREATURES_JOBS: Final = 0.6  # the share that its jobs count for, since it is also a body
_LEGENDARY: Final = 0.3
_MANA: Final = 2.0
_STAT: Final = 0.5
_RARITY: Final = 0.25
_TEXT: Final = 7.0


@dataclass(frozen=True)
class CardProfile:
    """The printed facts of a card that are compared."""

    name: str
    types: int
    colours: int
    symbols: int  # the colours of all its mana symbols
    value: int
    power: int
    toughness: int
    rarity: int
    makes: int  # the colours of the mana that it makes, or of the lands that a land fetches
    jobs: int
    damage: int
    subtypes: tuple[str, ...]
    text: str


def profile_of(printed: Printed) -> CardProfile:
    """The profile of a card, or of its front face."""
    kinds, _, subtypes = printed.type_line.split(" // ")[0].partition("—")
    types = sum({_TYPES.get(word, 0) for word in kinds.split()})
    cost = printed.mana_cost.split("//")[0]
    text = _REMINDER.sub("", printed.oracle_text)
    basics = sum(
        1 << at for at, land in enumerate(terms.BASIC_LAND_TYPES) if land in subtypes.split()
    )
    colours = _colours(cost) or kinds_of(re.sub("[^WUBRG]", "", printed.colors or ""))
    text = text.replace(printed.name.split(" // ")[0], "this")
    return CardProfile(
        name=printed.name,
        types=types,
        colours=colours,
        symbols=_colours(cost + text) | basics | colours,
        value=sum(map(_mana_value, _SYMBOL.findall(cost))),
        power=_stat(printed.power),
        toughness=_stat(printed.toughness),
        rarity=printed.rarity_rank,
        makes=basics | _colours_made(text, bool(types & terms.LAND)),
        jobs=jobs_in(text + "\nadd {C}" * bool(types & terms.LAND)),
        damage=damage_in(text),
        subtypes=tuple(subtypes.split()),
        text=text,
    )


def as_printed(card: Card) -> Printed:
    """A bundled card's facts, with our own description for its text."""
    power, toughness = (
        str(stat) if card.types & terms.CREATURE else None for stat in (card.power, card.toughness)
    )
    text = describe(card).partition("\n")[2]
    colours, rarity = terms.letters(card.colours), terms.RARITY_NAMES[card.rarity]
    return Printed(
        card.name, card.cost.text, card.type_line, text, power, toughness, colours, rarity
    )


def _colours(text: str) -> int:
    return kinds_of(re.sub("[^WUBRG]", "", "".join(_SYMBOL.findall(text))))


def _colours_made(text: str, is_land: bool) -> int:
    words = " ".join(_ADDS.findall(text) + (_FETCHES.findall(text) if is_land else []))
    fetched = sum(1 << at for at, land in enumerate(terms.BASIC_LAND_TYPES) if land in words)
    return (terms.ALL_COLOURS if _ANY_COLOUR.search(words) and not fetched else fetched) | _colours(
        words
    )


def _mana_value(symbol: str) -> int:
    """The mana value of one symbol. An X is taken to be 1."""
    number = symbol.split("/", maxsplit=1)[0]
    return min(int(number[:3]), 20) if number.isdecimal() else 1


def _stat(written: str | None) -> int:
    if written is None:
        return 0
    return min(int(written[:3]), 20) if written.isdecimal() else _STAR


def _words(card: CardProfile) -> Iterator[str]:
    """Words, pairs of words and subtypes. Cards without text share a word for that."""
    for line in card.text.casefold().split("\n"):
        words = _WORD.findall(line)
        yield from words
        yield from map(" ".join, pairwise(words))
    yield from (f"is {subtype}" for subtype in card.subtypes)
    if not card.text.strip():
        yield "has no text"


class SimilarityIndex:
    """Cards among which to find the one most like another."""

    def __init__(self, cards: Sequence[CardProfile]) -> None:
        self.cards = cards
        self.columns = {
            name: np.array([getattr(card, name) for card in cards], dtype=np.int64)
            for name in (field.name for field in fields(CardProfile) if field.type in (int, bool))
        }
        cards_with: dict[str, list[int]] = {}
        for at, card in enumerate(cards):
            for word in dict.fromkeys(_words(card)):
                cards_with.setdefault(word, []).append(at)
        self._cards_with = cards_with
        self._norms = np.full(len(cards), 1e-9)
        for word, places in cards_with.items():
            self._norms[places] += self._weight(word)

    def _weight(self, word: str) -> float:
        """Its squared inverse document frequency, so that a rare word says more."""
        return math.log(1 + len(self.cards) / (10 + len(self._cards_with.get(word, ())))) ** 2

    def distances(self, card: CardProfile, colours: int) -> NDArray[np.float64]:
        """How unlike this one each of the cards is, in a deck of these colours."""
        columns = self.columns
        types = columns["types"] ^ card.types
        is_spell = (columns["types"] & _SPELLS) > 0
        stats = abs(columns["power"] - card.power) + abs(columns["toughness"] - card.toughness)
        distances: NDArray[np.float64] = (
            _LAND * ((types & terms.LAND) > 0)
            + _CREATURE * ((types & terms.CREATURE) > 0)
            + _PERMANENT * (is_spell != bool(card.types & _SPELLS))
            + _TYPE * ((types & ~terms.LEGENDARY) > 0)
            + _LEGENDARY * ((types & terms.LEGENDARY) > 0)
            + _COLOUR * np.bitwise_count(columns["colours"] ^ card.colours)
            + _MANA_LACKED * np.bitwise_count(card.makes & colours & ~columns["makes"])
            + self._other_jobs(card) * (_CREATURES_JOBS if card.types & terms.CREATURE else 1)
            + _DAMAGE * np.minimum(abs(columns["damage"] - card.damage), 3) * (card.damage > 0)
            + _MANA * abs(columns["value"] - card.value)
            + _STAT * stats
            + _RARITY * abs(columns["rarity"] - card.rarity)
            + _TEXT * (1 - self._shared_text(card))
        )
        return distances

    def _other_jobs(self, card: CardProfile) -> NDArray[np.float64]:
        """The cost of the jobs that only one of it and each card does."""
        costs = np.zeros(len(self.cards))
        for at, job in enumerate(JOBS):
            does = (self.columns["jobs"] >> at) & 1
            costs += (
                job.if_lacking * (1 - does) if (card.jobs >> at) & 1 else job.if_needless * does
            )
        return costs

    def _shared_text(self, card: CardProfile) -> NDArray[np.float64]:
        """The cosine between its weighted words and each card's."""
        shared = np.zeros(len(self.cards))
        weights = {word: self._weight(word) for word in _words(card)}
        for word, weight in weights.items():
            shared[self._cards_with.get(word, [])] += weight
        cosines: NDArray[np.float64] = shared / np.sqrt(self._norms * (sum(weights.values()) or 1))
        return cosines
