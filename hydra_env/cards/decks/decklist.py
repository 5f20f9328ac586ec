"""A decklist as it is written, before its names are looked up."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from numbers import Integral
from typing import Final

from hydra_env.cards import lookup
from hydra_env.cards.decks.swaps import Swap
from hydra_env.cards.decks.tokens import is_token_name
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key

MOST_BYTES: Final = 10_000_000
MOST_CARDS: Final = 10_000  # the sideboard included
LONGEST_LINE: Final = 400  # what follows is not read; the longest name has 141 characters
COMMANDER_DECK: Final = 100

_MOST_NOTES: Final = 20
_STRAIGHT: Final = str.maketrans(
    "\u2018\u2019\u02bc\u00b4`\u201c\u201d", "'''''\"\"", "\u200b\ufeff"
)
_FACES: Final = re.compile(r" ?/{1,3} ?")
# Spreadsheets write 4 as "4.0" or "4.00E+00". "1.000" may be a thousand.
_WHOLE: Final = re.compile(r"[x×]? ?(\d{1,300})(?:[.,]00?|(?:\.0+)?e\+?0+)? ?[x×]?", re.IGNORECASE)
_SCIENTIFIC: Final = re.compile(r"\d(?:\.\d{1,20})?e\+?0?\d", re.IGNORECASE)


@dataclass(frozen=True)
class SizeLimits:
    """How large a list may be."""

    size: int  # in bytes
    lines: int
    cards: int


DECK: Final = SizeLimits(MOST_BYTES, 100_000, MOST_CARDS)
COLLECTION: Final = SizeLimits(100_000_000, 500_000, 1_000_000)


class Section(Enum):
    """A part of a list."""

    MAIN = "main"
    SIDEBOARD = "sideboard"
    GENERAL = "general"
    COMPANION = "companion"
    OUTSIDE = "outside"  # a maybeboard, planes and the like
    TOKEN = "token"  # a line that is a token, an emblem or an art card


@dataclass(frozen=True)
class DeckEntry:
    """One line of a list."""

    place: str  # where an error says that it is
    name: str
    count: object
    in_sideboard: bool = False
    is_general: bool = False
    pile: int = 1  # in the squad game
    set_code: str = ""  # which tells apart cards that have one name in another language

    @property
    def copies(self) -> int:
        """Its count, or 0 if that is no number."""
        return max(int(self.count), 0) if isinstance(self.count, Integral) else 0


@dataclass
class Decklist:
    """The entries of a list, which a format's reader adds one by one."""

    name: str
    source: str
    is_name: Callable[[str], bool]
    """Whether there is such a card, which settles lines that can be read in two ways."""
    limits: SizeLimits = DECK
    is_ordered: bool = True  # unlike a mapping
    entries: list[DeckEntry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left out, and what was read one way where another was possible."""
    swaps: list[Swap] = field(default_factory=list)
    """The substitutes among its entries."""
    _companions: list[DeckEntry] = field(default_factory=list)
    _outside: list[DeckEntry] = field(default_factory=list)
    _tokens: list[DeckEntry] = field(default_factory=list)
    _size: int = 0

    def place(self, line: int | str) -> str:
        """Where a line is. A format without lines gives words."""
        return f"{self.source}, {f'line {line}' if isinstance(line, int) else line}"

    def error(self, line: int | str, problem: str) -> DeckError:
        return DeckError(f"{self.place(line)}: {problem}")

    def note(self, place: str, words: str) -> None:
        if len(self.notes) < _MOST_NOTES:
            self.notes.append(f"{place}: {words}")
        elif len(self.notes) == _MOST_NOTES:
            self.notes.append(f"{place}: further notes, from here on, are not shown")

    def add(
        self,
        line: int | str,
        name: str,
        count: str,
        section: Section,
        pile: int = 1,
        set_code: str = "",
    ) -> None:
        """Add a line's card, with its count as it is written."""
        name = self._spelling(name)
        if is_token_name(name) and not self.is_name(name):
            section = Section.TOKEN
        sides = section in {Section.SIDEBOARD, Section.COMPANION}, section is Section.GENERAL
        entry = DeckEntry(self.place(line), name, number_in(count), *sides, pile, set_code)
        self.count_towards_limit(entry)
        apart = {
            Section.COMPANION: self._companions,
            Section.OUTSIDE: self._outside,
            Section.TOKEN: self._tokens,
        }
        apart.get(section, self.entries).append(entry)

    def count_towards_limit(self, entry: DeckEntry) -> None:
        """Count an entry against the limit."""
        self._size += entry.copies or 1
        if self._size > self.limits.cards:
            problem = f"more than the limit of {self.limits.cards:,} cards"
            raise DeckError(f"{entry.place}: {problem}{self.remedy_for_size}")

    @property
    def remedy_for_size(self) -> str:
        """What an error adds when the list is past a limit."""
        return "; `hydra-env deck build` makes a deck from a collection" * (self.limits == DECK)

    def finish(self) -> None:
        """Place the Generals and companions, and note what was left out, once all lines are in."""
        aside = [at for at, entry in enumerate(self.entries) if entry.in_sideboard]
        if all(_may_be_general(self.entries[at].name) for at in aside[:2]):
            self.make_generals(aside)
        # Arena lists a companion twice: under its heading, and in the sideboard.
        listed = {name_key(entry.name) for entry in self.entries if entry.in_sideboard}
        self.entries += [each for each in self._companions if name_key(each.name) not in listed]
        for entries, kind in (
            (self._outside, "no part of the deck"),
            (self._tokens, "tokens, art cards and the like"),
        ):
            if entries:
                words = f"left out {size_of(entries):,}, as {kind}: {some_names(entries)}"
                self.notes.append(f"{entries[0].place}: {words}")

    def make_generals(self, places: list[int]) -> None:
        """Make these entries the Generals, if they are one or two cards that fill a deck of 100.

        XMage, MTGO and Cockatrice have no place for a commander but the sideboard.
        """
        chosen = [self.entries[at] for at in places]
        main = size_of(entry for entry in self.entries if not entry.in_sideboard)
        if (
            len(chosen) in {1, 2}
            and all(entry.copies == 1 for entry in chosen)
            and main + len(chosen) == COMMANDER_DECK
            and not any(entry.is_general for entry in self.entries)
        ):
            for at in places:
                self.entries[at] = replace(self.entries[at], in_sideboard=False, is_general=True)

    def _spelling(self, name: str) -> str:
        """A name that is not known is still reported as it would be printed."""
        name = unicodedata.normalize("NFC", tidy(name))
        if "/" not in name or ":" in name or name.startswith("SP//") or self.is_name(name):
            return name
        return _FACES.sub(" // ", name)


def _may_be_general(name: str) -> bool:
    """Whether it is legendary, a creature or unknown, as a commander of some format is."""
    known = lookup.look_up(name)
    facts = known and (known.printed or known.card)
    return not facts or not {"Legendary", "Creature"}.isdisjoint(facts.type_line.split())


def tidy(text: str) -> str:
    """Text with single spaces and straight quotation marks, cut to a length."""
    return " ".join(text.strip()[: 2 * LONGEST_LINE].translate(_STRAIGHT).split())[:LONGEST_LINE]


def number_in(written: str) -> int | str:
    """A count as a number, or as it is written if it is no whole one."""
    written = tidy(written)
    if whole := _WHOLE.fullmatch(written):
        return int(whole[1])
    if _SCIENTIFIC.fullmatch(written) and float(written).is_integer():
        return int(float(written))
    return written[:80]


def size_of(entries: Iterable[DeckEntry]) -> int:
    """The number of cards."""
    return sum(entry.copies for entry in entries)


def some_names(entries: Iterable[DeckEntry]) -> str:
    """The first few, and how many more there are."""
    names = [name[:80] for name in dict.fromkeys(entry.name for entry in entries)]
    return "; ".join(names[:3]) + f" and {len(names) - 3:,} more" * (len(names) > 3)


def copies_of(name: str, count: object) -> int:
    """A line's count, which must be a whole number."""
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 0:
        raise DeckError(f"the count of {name} must be a whole number from 0, not {count!r}")
    return int(count)
