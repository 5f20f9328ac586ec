"""Text lists with a card on each line: people's own, and those of MTGO, Arena and the web sites."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Final

from hydra_env.cards.decks import headings
from hydra_env.cards.decks.decklist import DeckEntry, Decklist, Section, tidy
from hydra_env.cards.decks.formats import blank_lines
from hydra_env.cards.decks.formats.card_lines import (
    CardLine,
    category_name,
    category_section,
    first_categories,
    read_line,
)
from hydra_env.cards.lookup import respelt
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key

Lines = Iterable[tuple[int, str]]

_COUNT_AFTER_TAB: Final = re.compile(r"^([^\d\t][^\t]*)\t+(\d+)\s*$")
_COMMENT: Final = re.compile(r"#|//")
_RULE: Final = re.compile(r"[-=_*~,; ]+")
_ABOUT: Final = re.compile(
    r"(?:(?:deck ?)?name|deck|title|author|format|date|source|description|total(?: cards)?) ?[:=] ?"
    r"(?P<value>.+)|total:? \d+(?: cards)?|\d+ cards(?: total)?",
    re.IGNORECASE,
)
# Arena's heading over a deck's name, and the word before that name.
_ABOUT_HEADING: Final = re.compile(r"about|a propos|acerca de|informa[cz]ioni?|info|sobre|uber")
_ABOUT_NAME: Final = re.compile(r"(?:name|nom|nombre|nome) ")
_OWN_HEADING: Final = re.compile(r".+(?::| \(\d{1,3}\))|\[.+\]|([-=*]{2,}).+\1")
_NEXT_CARD: Final = re.compile(r" ?; ?(?=\d+x? [^\W\d])", re.IGNORECASE)
_PRINTING: Final = re.compile(r" \(\w{2,6}\) \S*\d")


def read(text: str, decklist: Decklist) -> None:
    """A list in which an empty line may start the sideboard."""
    reader = _LineReader(decklist)
    reader.read(numbered(text))
    if reader.last_block:
        blank_lines.place_last_block(decklist, reader.last_block, reader.blocks, reader.is_export)


def read_lines(lines: Lines, decklist: Decklist) -> None:
    """The lines of a format in which empty ones mean nothing."""
    _LineReader(decklist).read(lines)


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """Each line, tidied, with its number."""
    for number, line in enumerate(StringIO(text.rstrip()), start=1):
        yield number, tidy(_COUNT_AFTER_TAB.sub(r"\1, \2", line[:1000]))


def _with_following(lines: Lines) -> Iterator[tuple[int, str, str]]:
    """Each line, with the next one that is not empty."""
    waiting: list[tuple[int, str]] = []
    for number, text in lines:
        if text:
            yield from ((*each, text) for each in waiting)
            waiting = []
        waiting.append((number, text))
    yield from ((*each, "") for each in waiting)


class _LineReader:
    """Reads lines in order, and keeps track of the section that they are in."""

    def __init__(self, decklist: Decklist) -> None:
        self.decklist = decklist
        self.section = Section.MAIN
        self.pile = 1
        self.is_about = False  # under Arena's heading "About"
        self.is_categorised = False  # under a heading that is its cards' category
        self.has_cards = False  # since the last heading
        self.after_gap = False
        self.is_first = True
        self.title: tuple[int, str] | None = None
        self.uncounted = 0
        self.is_export = True
        self.blocks = 0  # runs of cards that empty lines part, since the last section began
        self.last_block = 0  # the first entry of the last one, unless it has a heading

    def read(self, lines: Lines) -> None:
        for number, text, following in _with_following(lines):
            if not text or _RULE.fullmatch(text):
                self._gap()
            elif self._is_category(text, following):
                continue
            elif not self._is_heading(text.rstrip(",; ")) and not self._is_about(text):
                for part in _NEXT_CARD.split(text) if not _COMMENT.search(text) else [text]:
                    self._card(number, part)
        self._drop_title()

    def _gap(self) -> None:
        self.after_gap, self.is_about = True, False
        if self.has_cards and self.section in {Section.GENERAL, Section.COMPANION}:
            self._begin(Section.MAIN)  # the deck may follow without a heading

    def _is_category(self, text: str, following: str) -> bool:
        """Act on a heading of Archidekt's: the next card's first category, whatever the word."""
        for category in first_categories(following.lstrip("[")):
            if headings.heads(text, category_name(category)):
                self._begin(category_section(category) or Section.MAIN)
                self.is_categorised = True
                return True
        return False

    def _is_heading(self, text: str) -> bool:
        """Act on a heading or a comment. Lists often mark their parts with comments."""
        words, *comment = _COMMENT.split(text, maxsplit=1)
        title = words.strip() or "".join(comment).strip("#/ ")
        if pile := headings.pile_number(title):
            self.pile = pile
            self._begin(Section.MAIN)
        elif (section := headings.section_named(title)) and not self._counts_a_card(words):
            # "# Tokens" is as likely to head the cards that make them.
            if section is Section.OUTSIDE and not words and "token" in title.casefold():
                self._group()
            else:
                self._begin(section)
        elif headings.is_group(title) and not (words and self._names_a_card(title)):
            self._group()
        elif words:
            return False
        elif self.after_gap:
            self.after_gap, self.last_block = False, 0
        return True

    def _names_a_card(self, text: str) -> bool:
        return self.decklist.is_name(re.sub(r"^\d+ ", "", text))

    def _counts_a_card(self, text: str) -> bool:
        """A heading's word may be a card's name in another language."""
        return text[:1].isdecimal() and self._names_a_card(text)

    def _begin(self, section: Section) -> None:
        self.section, self.blocks, self.last_block = section, 0, 0
        self.has_cards = self.after_gap = self.is_about = self.is_categorised = False

    def _group(self) -> None:
        """A group belongs to the deck or the sideboard that it is in."""
        is_past = self.section in {Section.GENERAL, Section.COMPANION}
        is_before_deck = all(entry.in_sideboard for entry in self.decklist.entries[:100])
        if self.has_cards and (is_past or is_before_deck):
            self._begin(Section.MAIN)
        self.after_gap, self.last_block = False, 0

    def _is_about(self, text: str) -> bool:
        if text.casefold() == "about" or (
            self.is_first and _ABOUT_HEADING.fullmatch(name_key(text))
        ):
            self.is_about = True
            return True
        if self.is_about and _ABOUT_NAME.match(text.casefold()):
            return True
        found = _ABOUT.fullmatch(text)
        # "Deck: 4 Shock" is a card.
        return found is not None and not re.match(r"(?i)deck ?: ?\d+x? ", text)

    def _card(self, number: int, text: str) -> None:
        try:
            line = read_line(text, self.decklist.is_name)
        except DeckError as problem:
            raise self.decklist.error(number, str(problem)) from None
        if self._is_own_heading(number, text, line):
            return
        if self.after_gap or not self.blocks:
            self.last_block = len(self.decklist.entries) if self.blocks else 0
            self.blocks += 1
        is_placed = self.is_categorised and first_categories(text)
        section = line.section or (Section.MAIN if is_placed else self.section)
        if line.section or section is Section.OUTSIDE:
            self.last_block = 0
        is_unknown = line.count is None and not self.decklist.is_name(line.name)
        self.decklist.add(number, line.name, line.count or "1", section, self.pile, line.set_code)
        may_be_title = self.is_first and is_unknown and section is Section.MAIN
        if may_be_title and self.decklist.entries and not respelt(line.name):
            self.title, self.blocks = (number, text), 0
        self.uncounted += line.count is None
        self.is_export &= (self.is_first and is_unknown) or bool(_PRINTING.search(text))
        self.has_cards, self.after_gap, self.is_first = True, False, False

    def _is_own_heading(self, number: int, text: str, line: CardLine) -> bool:
        """Act on one such as "Ramp (10)" or "Removal:", and say that it was taken for one."""
        if line.count is not None or self.decklist.is_name(line.name):
            return False
        if near := headings.misspelt_section(text):
            raise self.decklist.error(number, f"unknown heading {text!r}; did you mean {near!r}?")
        if not _OWN_HEADING.fullmatch(text) or re.search(r"\(\w+\) ", text):
            return False
        if self.decklist.is_name(text.rstrip(":")):
            return False
        place = self.decklist.place(number)
        self.decklist.count_towards_limit(DeckEntry(place, text, 0))
        self.decklist.note(place, f"{text[:80]!r} is taken for a heading")
        self._group()
        return True

    def _drop_title(self) -> None:
        """A first line that is not even near a card's name is a title, if it alone has no count."""
        entries = self.decklist.entries
        if self.title and self.uncounted == 1 and len(entries) > 1:
            number, text = self.title
            del entries[0]
            self.last_block = max(self.last_block - 1, 0)
            words = f"{text[:80]!r} is taken for a title; if it is a card, give its count"
            self.decklist.note(self.decklist.place(number), words)
