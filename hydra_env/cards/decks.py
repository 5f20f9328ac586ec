"""Decks: the bundled lists, users' plain-text lists, and mappings from names to counts."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Final

from hydra_env.cards.model import Card
from hydra_env.cards.pool import CHALLENGE_CARDS, HEROES, VANGUARDS, find, is_known
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import DeckError, unknown
from hydra_env.core.files import read_text

__all__ = [
    "MOST_BYTES",
    "MOST_CARDS",
    "Deck",
    "bundled_decks",
    "challenge_decks",
    "load_deck",
]

MOST_BYTES: Final = 10_000_000
MOST_CARDS: Final = 10_000  # the sideboard included

_BUNDLED: Final = CONFIGS / "decks"
_CHALLENGES: Final = _BUNDLED / "challenge"
_FORMATS: Final = _BUNDLED / "formats"
_SQUADS: Final = _BUNDLED / "squads"
_LONGEST_ENTRY: Final = 300
_COMMENT: Final = re.compile(r"#|//")
_HEADING: Final = re.compile(
    r"\[?(?:(?P<side>side ?board)|(?P<general>generals?|commanders?)"
    r"|deck|main|main ?deck|main ?board)\]?(?: ?\(\d+\))? ?:?",
    re.IGNORECASE,
)
_PILE: Final = re.compile(r"\[?(?:pile|town)[-_ ]?([1-9])\]?(?: ?\(\d+\))? ?:?", re.IGNORECASE)
_ENTRY: Final = re.compile(
    r"(?P<side>SB: ?)?(?:(?P<count>[-+]?\d[\d.,]*)(?: ?[x×] | ?×| ))?(?P<name>.+)", re.IGNORECASE
)


@dataclass(frozen=True)
class Deck:
    """A named list of cards, with one entry for each copy, sorted by name."""

    name: str
    cards: tuple[Card, ...]
    sideboard: tuple[Card, ...] = ()
    generals: tuple[Card, ...] = ()
    """Those of `cards` that the list names as its General."""

    def counts(self) -> dict[str, int]:
        """The number of copies of each card outside the sideboard."""
        return dict(Counter(card.name for card in self.cards))

    def challenge_cards(self) -> list[str]:
        """The names of those of its cards that only a challenge deck may have."""
        names = dict.fromkeys(card.name for card in (*self.cards, *self.sideboard))
        return [name for name in names if name in CHALLENGE_CARDS]

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {len(self.cards)} cards>"


@dataclass(frozen=True)
class Entry:
    """One line of a list."""

    place: str  # where an error says that it is
    name: str
    count: object
    in_sideboard: bool = False
    is_general: bool = False
    pile: int = 1  # in the squad game

    @property
    def copies(self) -> int:
        """Its count, or 0 if that is no number."""
        return max(self.count, 0) if isinstance(self.count, int) else 0


def bundled_decks() -> list[str]:
    """The names of the decks for players that come with the package."""
    return sorted(path.stem for path in _BUNDLED.glob("*.txt"))


def challenge_decks() -> list[str]:
    """The names of the challenge decks that do."""
    return sorted(path.stem for path in _CHALLENGES.glob("*.txt"))


def _folders() -> dict[str, Path]:
    folders = (_BUNDLED, _CHALLENGES, _FORMATS, _SQUADS)
    return {path.stem: folder for folder in folders for path in sorted(folder.glob("*.txt"))}


def is_bundled(name: str) -> bool:
    """Whether this names a deck of any of these kinds."""
    return name.casefold() in _folders()


def is_squad_deck(source: object) -> bool:
    """Whether this names a bundled deck of the squad game."""
    return isinstance(source, str) and _folders().get(source.casefold()) == _SQUADS


def load_deck(source: str | Path | Mapping[str, int], strangers: list[Entry] | None = None) -> Deck:
    """A deck from a bundled name, the path of a plain-text list, or `{card: count}`.

    A bundled name wins over a file of the same name, unless it is given as a `Path`.
    Anything wrong raises a `DeckError` of one line, but lines that name no known card are added to
    `strangers` instead, if that is given.
    """
    if isinstance(source, Mapping):
        pairs = (Entry("the deck", name, count) for name, count in source.items())
        return _deck("custom", "the deck", pairs, strangers)
    path, entries = read_list(source)
    if is_squad_deck(source):
        raise DeckError(f"deck {path.stem!r} is for the squad game")
    return _deck(path.stem, str(path), entries, strangers)


def read_list(source: str | Path) -> tuple[Path, Iterator[Entry]]:
    """The file of a bundled name or a path, and its lines."""
    if not isinstance(source, str | Path):
        kind = type(source).__name__
        raise DeckError(f"a deck is a name, a path or a mapping of cards to counts, not {kind}")
    path = _path_of(source)
    return path, _entries(path)


def pile_number(heading: str) -> int:
    """The number in a heading such as "Pile 2" or "town-2", or 0 if it is none."""
    found = _PILE.fullmatch(heading.strip())
    return int(found[1]) if found else 0


def _path_of(source: str | Path) -> Path:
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


def _entries(path: Path) -> Iterator[Entry]:
    in_sideboard = is_general = has_general = False
    pile = 1
    for number, line in enumerate(read_text(path, MOST_BYTES, DeckError).split("\n"), start=1):
        if not line.strip():
            is_general = is_general and not has_general  # the rest may follow without a heading
            continue
        text, *comment = _COMMENT.split(" ".join(line.replace("\ufeff", "").split()), maxsplit=1)
        text = text.rstrip()
        # Lists often mark their sideboard with a comment.
        title = text or "".join(comment).lstrip("# ")
        if pile_number(title):
            pile, in_sideboard = pile_number(title), False
        elif heading := _HEADING.fullmatch(title):
            in_sideboard, is_general = heading["side"] is not None, heading["general"] is not None
        elif entry := _ENTRY.fullmatch(text[:_LONGEST_ENTRY]):
            written = entry["count"] or "1"
            count = int(written) if written.isdecimal() else written
            aside = in_sideboard or entry["side"] is not None
            yield Entry(f"{path}, line {number}", entry["name"], count, aside, is_general, pile)
            has_general = has_general or is_general


def _deck(name: str, source: str, entries: Iterator[Entry], strangers: list[Entry] | None) -> Deck:
    generals: list[Card] = []
    main: list[Card] = []
    sideboard: list[Card] = []
    for entry in entries:
        if strangers is not None and isinstance(entry.count, int) and not is_known(entry.name):
            strangers.append(entry)
            if len(strangers) > MOST_CARDS:
                raise DeckError(f"{entry.place}: more than the limit of {MOST_CARDS:,} cards")
            continue
        try:
            card = find(entry.name)
            copies = _copies(card, entry.count)
        except DeckError as problem:
            raise DeckError(f"{entry.place}: {problem}") from None
        if len(main) + len(sideboard) + copies > MOST_CARDS:
            raise DeckError(f"{entry.place}: more than the limit of {MOST_CARDS:,} cards")
        (sideboard if entry.in_sideboard else main).extend([card] * copies)
        generals.extend([card] * copies if entry.is_general and not entry.in_sideboard else [])
    if not main and not strangers:
        raise DeckError(f"{source} has no cards{' outside its sideboard' if sideboard else ''}")
    return Deck(name, _by_name(main), _by_name(sideboard), _by_name(generals))


def copies_of(name: str, count: object) -> int:
    """A line's count, which must be a whole number."""
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 0:
        raise DeckError(f"the count of {name} must be a whole number from 0, not {count!r}")
    return int(count)


def _copies(card: Card, count: object) -> int:
    copies = copies_of(card.name, count)
    if card.name in HEROES:
        raise DeckError(f"{card.name} is a Hero card, for the option `heroes` and not for a deck")
    if card.name in VANGUARDS:
        raise DeckError(f"{card.name} is a Vanguard, for the option `vanguards` and not for a deck")
    return copies


def _by_name(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.name))
