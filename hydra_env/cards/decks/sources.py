"""Finding a list by its name or path, and choosing its reader."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Final

from hydra_env.cards import lookup
from hydra_env.cards.decks.decklist import DECK, DeckEntry, Decklist, SizeLimits
from hydra_env.cards.decks.formats import (
    cockatrice,
    csv_columns,
    csv_rows,
    forge,
    json_decks,
    mtgo,
    plain_text,
    xmage,
    xml_files,
)
from hydra_env.cards.decks.swaps import swaps_in
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import DeckError, unknown
from hydra_env.core.files import read_text

Source = str | Path | Mapping[str, int]

_BUNDLED: Final = CONFIGS / "decks"
_CHALLENGES: Final = _BUNDLED / "challenge"
_FORMATS: Final = _BUNDLED / "formats"
_SQUADS: Final = _BUNDLED / "squads"
_XML_READERS: Final = {mtgo.ROOT: mtgo.read, cockatrice.ROOT: cockatrice.read}
_DOCUMENT: Final = re.compile(r"\s*(?:\{\\rtf|%PDF)")


def bundled_decks() -> list[str]:
    """The names of the decks for players that come with the package."""
    return sorted(path.stem for path in _BUNDLED.glob("*.txt"))


def challenge_decks() -> list[str]:
    """The names of the challenge decks that come with the package."""
    return sorted(path.stem for path in _CHALLENGES.glob("*.txt"))


def _folders() -> dict[str, Path]:
    folders = (_BUNDLED, _CHALLENGES, _FORMATS, _SQUADS)
    return {path.stem: folder for folder in folders for path in sorted(folder.glob("*.txt"))}


def is_bundled(name: str) -> bool:
    """Whether this names a bundled deck of any kind."""
    return name.casefold() in _folders()


def is_squad_deck(source: object) -> bool:
    """Whether this names a bundled deck of the squad game."""
    return isinstance(source, str) and _folders().get(source.casefold()) == _SQUADS


def read_decklist(
    source: Source, is_name: Callable[[str], bool] = lookup.is_known, limits: SizeLimits = DECK
) -> Decklist:
    """What a bundled list, a file or a mapping says. A file that is unclear raises `DeckError`."""
    if isinstance(source, Mapping):
        decklist = Decklist("custom", "the deck", is_name, limits, is_ordered=False)
        for name, count in source.items():
            decklist.entries.append(DeckEntry("the deck", name, count))
            decklist.count_towards_limit(decklist.entries[-1])
        return decklist
    path = path_of(source)
    decklist = Decklist(path.stem, str(path), is_name, limits)
    _read(read_text(path, limits.size, DeckError), decklist)
    decklist.finish()
    return decklist


def _read(text: str, decklist: Decklist) -> None:
    if text.rstrip().count("\n") >= decklist.limits.lines:
        problem = f"has more than the limit of {decklist.limits.lines:,} lines"
        raise DeckError(f"{decklist.source} {problem}{decklist.remedy_for_size}")
    if xml_files.recognises(text):
        root, *elements = xml_files.elements(text, decklist)
        if root.tag not in _XML_READERS:
            raise DeckError(f"{decklist.source} is XML, but no deck of MTGO's or Cockatrice's")
        _XML_READERS[root.tag](elements, decklist)
    elif json_decks.recognises(text):
        json_decks.read(text, decklist)
    elif _DOCUMENT.match(text):
        raise DeckError(f"{decklist.source} is a document; save the list as text or CSV")
    elif forge.recognises(text):
        forge.read(text, decklist)
    elif xmage.recognises(text):
        xmage.read(text, decklist)
    elif layout := csv_columns.layout_of(text):
        csv_rows.read(text, layout, decklist)
    else:
        plain_text.read(text, decklist)
        decklist.swaps = swaps_in(text)


def path_of(source: object) -> Path:
    """The file of a bundled name or a path."""
    if not isinstance(source, str | Path):
        kind = type(source).__name__
        forms = "a name, a path or a mapping of cards to counts"
        raise DeckError(f"a deck is {forms}, not {kind}{': give its counts()' * (kind == 'Deck')}")
    bundled = _folders()
    if isinstance(source, str) and source.casefold() in bundled:
        return bundled[source.casefold()] / f"{source.casefold()}.txt"
    try:
        path = Path(source).expanduser()
        found = path.is_file()
    except (OSError, RuntimeError):
        raise DeckError(unknown("deck", source, bundled)) from None
    looks_like_a_name = isinstance(source, str) and not path.suffix and len(path.parts) < 2
    if "\0" in str(source) or (looks_like_a_name and not found):
        raise DeckError(unknown("deck", source, bundled))
    return path
