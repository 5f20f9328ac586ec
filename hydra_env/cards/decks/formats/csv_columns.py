"""Whether a list is a table, and which of its columns hold what. They are found by their names."""

import csv
import re
from dataclasses import dataclass
from io import StringIO
from itertools import islice
from typing import Final

from hydra_env.core.names import name_key

_SEPARATORS: Final = ",;\t"
_LINES_ABOVE: Final = 30  # a header is looked for this far down
# Where a table has several columns of one kind, the earliest word here wins.
NAMES: Final = (
    *("cardname", "name", "card", "cards", "englishname", "simplename", "productname"),
    *("karte", "kartenname", "carte", "carta", "nom", "nome", "nombre"),
)
NAMES_BESIDE_COUNTS: Final = (*NAMES, "title")  # which is otherwise a list's own
COUNTS: Final = (
    *("count", "quantity", "qty", "totalqty", "totalquantity", "copies", "amount", "quantityx"),
    *("owned", "anzahl", "menge", "quantite", "quantita", "cantidad", "quantidade", "groupcount"),
)
COUNTS_BY_FINISH: Final = ("regqty", "foilqty")
BOARDS: Final = ("board", "zone")
CATEGORIES: Final = ("category", "categories")
SET_CODES: Final = ("setcode", "editioncode", "setid", "set", "edition", "printing")
SETS: Final = (*SET_CODES, "setname", "editionname", "expansion")
KINDS: Final = ("type", "types", "typeline", "rarity")


@dataclass(frozen=True)
class CsvLayout:
    """How a table is written."""

    separator: str
    header_line: int  # 0 if it has none
    columns: tuple[str, ...]

    def cell(self, row: list[str], words: tuple[str, ...]) -> str | None:
        """A row's cell under the first of these column names that the table has."""
        at = next((self.columns.index(word) for word in words if word in self.columns), None)
        return None if at is None else "".join(row[at : at + 1])

    def cells(self, row: list[str], words: tuple[str, ...]) -> list[str]:
        """A row's filled cells under all of these column names."""
        named = zip(self.columns, row, strict=False)
        return [cell for key, cell in named if cell and key in words]

    @property
    def has_counts(self) -> bool:
        """Whether a column has the number of copies."""
        return not {*COUNTS, *COUNTS_BY_FINISH}.isdisjoint(self.columns)

    @property
    def has_names(self) -> bool:
        """Whether a column has the cards' names."""
        return not set(self.columns).isdisjoint(NAMES_BESIDE_COUNTS if self.has_counts else NAMES)


def layout_of(text: str) -> CsvLayout | None:
    """Its layout, if it is a table."""
    lines = [line[:5000] for line in islice(StringIO(text[:200_000]), _LINES_ABOVE)]
    headers = [
        CsvLayout(separator, number, columns)
        for number, line in enumerate(lines, start=1)
        for separator in _SEPARATORS
        if sum(map(bool, columns := column_keys(_cells(line, separator)))) > 1
        and not line.lstrip().startswith(("//", "# "))
    ]
    found = [layout for layout in headers if layout.has_names]
    # Details above the table may have a "Name" too, but no count beside it.
    counted = [layout for layout in found if layout.has_counts]
    if counted:
        return counted[0]
    if found and not any(re.match(r"\d+x? \w", line) for line in lines):
        return max(found, key=lambda layout: sum(map(bool, layout.columns)))
    nameless = (each for each in headers if each.has_counts and sum(map(bool, each.columns)) > 2)
    return _headless([line for line in lines if line.strip()]) or next(nameless, None)


def _headless(lines: list[str]) -> CsvLayout | None:
    """Rows of a count and a name, and more. With only those two, a table reads as plain text."""
    for separator in _SEPARATORS:
        rows = [_cells(line, separator) for line in lines]
        widths = {len(row) for row in rows}
        if len(rows) < 2 or len(widths) > 1 or (width := widths.pop()) < 3:
            continue
        for first in (("count", "name"), ("name", "count")):
            if all(row[first.index("count")].strip().isdecimal() for row in rows):
                return CsvLayout(separator, 0, (*first, *["category"] * (width - 2)))
    return None


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def column_keys(row: list[str]) -> tuple[str, ...]:
    """A header's cells, as the names of columns are matched."""
    keys = (name_key(cell[:80]) for cell in row)
    return tuple("count" if key == "#" else re.sub(r"\W|_", "", key) for key in keys)
