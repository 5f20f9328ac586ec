"""CSV from Moxfield, Archidekt, other sites and spreadsheets. Columns are found by their names."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice
from typing import Final

from hydra_env.cards.decks.card_lines import category_section
from hydra_env.cards.decks.headings import is_group, section_named
from hydra_env.cards.decks.listing import Listing, Section, number_in, tidy
from hydra_env.core.names import name_key

_SEPARATORS: Final = ",;\t"
_LINES_ABOVE: Final = 30  # a header is looked for this far down
# Where a table has several columns of one kind, the earliest word here wins.
_NAMES: Final = ("cardname", "name", "card", "cards", "englishname")
_COUNTS: Final = ("count", "quantity", "qty", "totalqty", "copies", "amount", "quantityx", "owned")
_BOARDS: Final = ("board", "section", "zone")
_CATEGORIES: Final = ("category", "categories")
_FLAGS: Final = ("maybeboard", "sideboard", "commander")
_YES: Final = {"true", "yes", "y", "x", "1"}
_NO: Final = {"false", "no", "n", "0", ""}


@dataclass(frozen=True)
class Layout:
    """How a table is written."""

    separator: str
    header_line: int  # 0 if it has none
    columns: tuple[str, ...]

    def cell(self, row: list[str], words: tuple[str, ...]) -> str | None:
        """A row's cell under the first of these column names that the table has."""
        at = next((self.columns.index(word) for word in words if word in self.columns), None)
        return None if at is None else "".join(row[at : at + 1])


def layout_of(text: str) -> Layout | None:
    """Its layout, if it is a table."""
    lines = [line[:5000] for line in islice(StringIO(text[:200_000]), _LINES_ABOVE)]
    found = [
        Layout(separator, number, columns)
        for number, line in enumerate(lines, start=1)
        for separator in _SEPARATORS
        if sum(map(bool, columns := _keys(_cells(line, separator)))) > 1
        and set(columns) & set(_NAMES)
        and not line.lstrip().startswith(("//", "# "))
    ]
    # Details above the table may have a "Name" too, but no count beside it.
    counted = [layout for layout in found if set(layout.columns) & set(_COUNTS)]
    if counted:
        return counted[0]
    if found and not any(re.match(r"\d+x? \w", line) for line in lines):
        return max(found, key=lambda layout: sum(map(bool, layout.columns)))
    return _headless([line for line in lines if line.strip()])


def _headless(lines: list[str]) -> Layout | None:
    """Rows of a count and a name, and more. With only those two, a table reads as plain text."""
    for separator in _SEPARATORS:
        rows = [_cells(line, separator) for line in lines]
        widths = {len(row) for row in rows}
        if len(rows) < 2 or len(widths) > 1 or (width := widths.pop()) < 3:
            continue
        for first in (("count", "name"), ("name", "count")):
            if all(row[first.index("count")].strip().isdecimal() for row in rows):
                return Layout(separator, 0, (*first, *["category"] * (width - 2)))
    return None


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _keys(row: list[str]) -> tuple[str, ...]:
    keys = (name_key(cell[:80]) for cell in row)
    return tuple("count" if key == "#" else re.sub(r"\W|_", "", key) for key in keys)


def read(text: str, layout: Layout, listing: Listing) -> None:
    """Rows of the same card, which differ in printing or condition, add up."""
    if not set(layout.columns) & set(_COUNTS):
        words = "no column is headed Count or Quantity, so each row is taken for one card"
        listing.note(listing.place(layout.header_line), words)
    section = Section.MAIN
    for line, row in _rows(text, layout, listing):
        filled = [cell for cell in row if cell]
        name, count = layout.cell(row, _NAMES) or "", layout.cell(row, _COUNTS)
        if line < layout.header_line:
            if listing.is_name(name) or any(listing.is_name(cell) for cell in filled[:3]):
                listing.note(listing.place(line), "this row is above the header, and is left out")
        elif not filled or line == layout.header_line or name_key(name) in _NAMES:
            continue
        elif len(filled) == 1 and (section_named(filled[0]) or is_group(filled[0])):
            section = section_named(filled[0]) or section
        elif any(re.fullmatch(r"(?i)(?:grand )?totals?:?|sum", cell) for cell in (name, filled[0])):
            listing.note(listing.place(line), "this row is taken for a total")
        elif len(filled) > 1 or not filled[0].startswith(("#", "//")):
            _check(row, name, line, layout, listing)
            own = _section(row, line, layout, listing)
            listing.add(line, name, "1" if count is None else count, own or section)


def _rows(text: str, layout: Layout, listing: Listing) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of its first line."""
    reader = csv.reader(StringIO(text.rstrip()), delimiter=layout.separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and _swallows_rows(row, layout):
                raise listing.error(line, "a quotation mark is not closed")
            yield line, [tidy(cell) if cell else "" for cell in row[:1000]]
            line = reader.line_num + 1
    except csv.Error as problem:
        raise listing.error(line, f"not valid CSV: {problem}") from None


def _swallows_rows(row: list[str], layout: Layout) -> bool:
    """Whether a cell of several lines holds what looks like further rows."""
    least = len(layout.columns) - 1
    later = (line for cell in row for line in cell.split("\n")[1:])
    return any(line.count(layout.separator) >= least for line in later)


def _check(row: list[str], name: str, line: int, layout: Layout, listing: Listing) -> None:
    if any(row[len(layout.columns) :]):
        problem = f"more cells than columns; put a name with {layout.separator!r} in quotes"
        raise listing.error(line, problem)
    if not name:
        raise listing.error(line, "this row has no card name")
    if isinstance(number_in(name), int):
        raise listing.error(line, f"the column of names has the number {name[:80]}")


def _section(row: list[str], line: int, layout: Layout, listing: Listing) -> Section | None:
    for flag in _FLAGS:
        value = layout.cell(row, (flag,)) or ""
        if value.casefold() in _YES:
            return section_named(flag)
        if value.casefold() not in _NO:
            raise listing.error(line, f"{flag.title()} is true or false, not {value[:80]!r}")
    categories = [
        cell for key, cell in zip(layout.columns, row, strict=False) if key in _CATEGORIES
    ]
    board = layout.cell(row, _BOARDS)
    if not board or is_group(board):
        return category_section(",".join(categories))
    if (section := section_named(board)) is None:
        boards = "main, sideboard, commander, companion or maybeboard"
        raise listing.error(line, f"a board is {boards}, not {board[:80]!r}")
    return category_section(",".join(categories)) if section is Section.MAIN else section
