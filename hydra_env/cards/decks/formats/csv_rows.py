"""The rows of CSV from MTGO, the sites and apps for decks and collections, and spreadsheets."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Final

from hydra_env.cards.decks.decklist import Decklist, Section, number_in, tidy
from hydra_env.cards.decks.formats.card_lines import category_section
from hydra_env.cards.decks.formats.csv_columns import (
    BOARDS,
    CATEGORIES,
    COUNTS,
    COUNTS_BY_FINISH,
    KINDS,
    NAMES,
    NAMES_BESIDE_COUNTS,
    SET_CODES,
    SETS,
    CsvLayout,
    column_keys,
)
from hydra_env.cards.decks.headings import board_named, is_group, misspelt_section, section_named
from hydra_env.cards.decks.tokens import is_token_name, is_token_row

_FLAGS: Final = {
    "maybeboard": Section.OUTSIDE,
    **dict.fromkeys(("sideboard", "sideboarded", "issideboard"), Section.SIDEBOARD),
    **dict.fromkeys(("commander", "iscommander"), Section.GENERAL),
}
# What shops add to a name: "Shock (Showcase)", "Forest (274) - Full Art".
_VERSION: Final = re.compile(r" (?:\([^()]*\)|\[[^\[\]]*\]|- [^-()]+)$|\*+$")
_YES: Final = {"true", "yes", "y", "x", "1"}
_NO: Final = {"false", "no", "n", "0", ""}


def read(text: str, layout: CsvLayout, decklist: Decklist) -> None:
    """Rows of the same card, which differ in printing or condition, add up."""
    if not layout.has_names:
        problem = "no column is headed Name or Card; export the list with the cards' names"
        raise decklist.error(layout.header_line, problem)
    if not layout.has_counts:
        words = "no column is headed Count or Quantity, so each row is taken for one card"
        decklist.note(decklist.place(layout.header_line), words)
    section = Section.MAIN
    for line, row in _rows(text, layout, decklist):
        filled = [cell for cell in row if cell]
        name = layout.cell(row, NAMES_BESIDE_COUNTS) or ""
        if line < layout.header_line:
            if decklist.is_name(name) or any(decklist.is_name(cell) for cell in filled[:3]):
                decklist.note(decklist.place(line), "this row is above the header, and is left out")
        elif not filled or line == layout.header_line or _is_header(row, name, layout):
            continue
        elif len(filled) == 1 and (section_named(filled[0]) or is_group(filled[0])):
            section = section_named(filled[0]) or section
        elif any(re.fullmatch(r"(?i)(?:grand )?totals?:?|sum", cell) for cell in (name, filled[0])):
            decklist.note(decklist.place(line), "this row is taken for a total")
        elif len(filled) > 1 or not filled[0].startswith(("#", "//")):
            _check(row, name, line, layout, decklist)
            own_section = _section(row, line, layout, decklist)
            _add(row, name, line, layout, decklist, own_section or section)


def _is_header(row: list[str], name: str, layout: CsvLayout) -> bool:
    """Whether the header stands here again, as it does in tables that were pasted together."""
    is_counted = isinstance(number_in(layout.cell(row, COUNTS) or ""), int)
    return not is_counted and column_keys([name])[0] in NAMES_BESIDE_COUNTS


def _add(
    row: list[str], name: str, line: int, layout: CsvLayout, decklist: Decklist, section: Section
) -> None:
    spellings = (each for cell in (name, *layout.cells(row, NAMES)) for each in _shortened(cell))
    card = None
    if decklist.is_name(name) or not is_token_name(name):
        card = next(filter(decklist.is_name, spellings), None)
    name = card or layout.cell(row, ("simplename",)) or name
    if is_token_row(name, bool(card), layout.cells(row, SETS), layout.cells(row, KINDS)):
        section = Section.TOKEN
    set_code = layout.cell(row, SET_CODES) or ""
    decklist.add(line, name, _count(row, layout), section, set_code=set_code)


def _shortened(name: str) -> Iterator[str]:
    """A name, and then with each of a shop's additions taken off its end."""
    for _ in range(5):
        yield name
        if not (version := _VERSION.search(name)):
            return
        name = name[: version.start()]


def _count(row: list[str], layout: CsvLayout) -> str:
    if (count := layout.cell(row, COUNTS)) is not None:
        return count
    if not layout.has_counts:
        return "1"
    counts = list(map(number_in, layout.cells(row, COUNTS_BY_FINISH)))
    odd = next((each for each in counts if isinstance(each, str)), None)
    return odd or str(sum(map(int, counts)))


def _rows(text: str, layout: CsvLayout, decklist: Decklist) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of its first line."""
    lines: Iterable[str] = StringIO(text.rstrip())
    if layout.columns[0] in NAMES:
        lines = _with_quotes_escaped(lines, layout.separator)
    reader = csv.reader(lines, delimiter=layout.separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and _swallows_rows(row, layout):
                raise decklist.error(line, "a quotation mark is not closed")
            yield line, [tidy(cell) if cell else "" for cell in row[:1000]]
            line = reader.line_num + 1
    except csv.Error as problem:
        raise decklist.error(line, f"not valid CSV: {problem}") from None


def _with_quotes_escaped(lines: Iterable[str], separator: str) -> Iterator[str]:
    """MTGO starts a row with a name in quotation marks, and does not double those within it."""
    escaped = re.compile(rf'"(?:[^"]|"")*+" *(?:{separator}|$)')
    quoted = re.compile(rf'"(.*?)"(?={separator})')
    for line in lines:
        if not escaped.match(line) and (name := quoted.match(line)):
            yield '"{}"{}'.format(name[1].replace('"', '""'), line[name.end() :])
        else:
            yield line


def _swallows_rows(row: list[str], layout: CsvLayout) -> bool:
    """Whether a cell of several lines holds what looks like further rows."""
    least = len(layout.columns) - 1
    later = (line for cell in row for line in cell.split("\n")[1:])
    return any(line.count(layout.separator) >= least for line in later)


def _check(row: list[str], name: str, line: int, layout: CsvLayout, decklist: Decklist) -> None:
    if any(row[len(layout.columns) :]):
        problem = f"more cells than columns; put a name with {layout.separator!r} in quotes"
        raise decklist.error(line, problem)
    if not name:
        raise decklist.error(line, "this row has no card name")
    if isinstance(number_in(name), int):
        raise decklist.error(line, f"the column of names has the number {name[:80]}")


def _section(row: list[str], line: int, layout: CsvLayout, decklist: Decklist) -> Section | None:
    for flag, flagged in _FLAGS.items():
        value = layout.cell(row, (flag,)) or ""
        if value.casefold() in _YES:
            return flagged
        if value.casefold() not in _NO:
            raise decklist.error(line, f"{flag.title()} is true or false, not {value[:80]!r}")
    section = _board(row, line, layout, decklist)
    if section in {None, Section.MAIN}:
        categories = map(category_section, layout.cells(row, CATEGORIES))
        return next(filter(None, categories), section)
    return section


def _board(row: list[str], line: int, layout: CsvLayout, decklist: Decklist) -> Section | None:
    """Scryfall's sections, such as "nonlands" and "columna", are parts of the deck."""
    board = layout.cell(row, BOARDS)
    written = board or layout.cell(row, ("section",))
    if not written or is_group(written):
        return None
    if section := board_named(written):
        return section
    if board or misspelt_section(written):
        boards = "main, sideboard, commander, companion or maybeboard"
        raise decklist.error(line, f"a board is {boards}, not {written[:80]!r}")
    return Section.MAIN
