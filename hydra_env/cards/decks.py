"""Decks: the bundled lists, users' plain-text lists, and mappings from names to counts."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Final

from hydra_env.cards.model import Card
from hydra_env.cards.pool import CHALLENGE_CARDS, HEROES, find
from hydra_env.core.configs import CONFIGS
from hydra_env.core.errors import DeckError, unknown
from hydra_env.core.files import read_text

__all__ = ["MOST_BYTES", "MOST_CARDS", "Deck", "bundled_decks", "challenge_decks", "load_deck"]

MOST_BYTES: Final = 10_000_000
MOST_CARDS: Final = 10_000  # the sideboard included

_BUNDLED: Final = CONFIGS / "decks"
_CHALLENGES: Final = _BUNDLED / "challenge"
_LONGEST_ENTRY: Final = 300
_COMMENT: Final = re.compile(r"#|//")
_HEADING: Final = re.compile(
    r"\[?(?:(?P<side>side ?board)|deck|main|main ?deck|main ?board)\]?(?: ?\(\d+\))? ?:?",
    re.IGNORECASE,
)
_ENTRY: Final = re.compile(
    r"(?P<side>SB: ?)?(?:(?P<count>[-+]?\d[\d.,]*)(?: ?[x×] | ?×| ))?(?P<name>.+)", re.IGNORECASE
)


@dataclass(frozen=True)
class Deck:
    """A named list of cards, with one entry for each copy, sorted by name."""

    name: str
    cards: tuple[Card, ...]
    sideboard: tuple[Card, ...] = ()

    def counts(self) -> dict[str, int]:
        """The number of copies of each card outside the sideboard."""
        return dict(Counter(card.name for card in self.cards))

    def check_for_players(self) -> None:
        """Refuse the cards that only a challenge deck may have."""
        for card in (*self.cards, *self.sideboard):
            if card.name in CHALLENGE_CARDS:
                raise DeckError(f"deck {self.name!r} has {card.name}, which is for challenge decks")

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {len(self.cards)} cards>"


@dataclass(frozen=True)
class _Entry:
    place: str  # where an error says that it is
    name: str
    count: object
    in_sideboard: bool = False


def bundled_decks() -> list[str]:
    """The names of the decks for players that come with the package."""
    return sorted(path.stem for path in _BUNDLED.glob("*.txt"))


def challenge_decks() -> list[str]:
    """The names of the challenge decks that do."""
    return sorted(path.stem for path in _CHALLENGES.glob("*.txt"))


def is_bundled(name: str) -> bool:
    """Whether this names a deck of either kind."""
    return name.casefold() in (*bundled_decks(), *challenge_decks())


def load_deck(source: str | Path | Mapping[str, int]) -> Deck:
    """A deck from a bundled name, the path of a plain-text list, or `{card: count}`.

    A bundled name wins over a file of the same name, unless it is given as a `Path`.
    Anything wrong raises a `DeckError` of one line.
    """
    if isinstance(source, Mapping):
        entries = (_Entry("the deck", name, count) for name, count in source.items())
        return _deck("custom", "the deck", entries)
    if not isinstance(source, str | Path):
        kind = type(source).__name__
        raise DeckError(f"a deck is a name, a path or a mapping of cards to counts, not {kind}")
    path = _path_of(source)
    return _deck(path.stem, str(path), _entries(path))


def _path_of(source: str | Path) -> Path:
    bundled = dict.fromkeys(bundled_decks(), _BUNDLED) | dict.fromkeys(
        challenge_decks(), _CHALLENGES
    )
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


def _entries(path: Path) -> Iterator[_Entry]:
    in_sideboard = False
    for number, line in enumerate(read_text(path, MOST_BYTES, DeckError).split("\n"), start=1):
        if not line:
            continue
        text, *comment = _COMMENT.split(" ".join(line.replace("\ufeff", "").split()), maxsplit=1)
        text = text.rstrip()
        # Lists often mark their sideboard with a comment.
        if heading := _HEADING.fullmatch(text or "".join(comment).lstrip("# ")):
            in_sideboard = heading["side"] is not None
        elif entry := _ENTRY.fullmatch(text[:_LONGEST_ENTRY]):
            written = entry["count"] or "1"
            count = int(written) if written.isdecimal() else written
            aside = in_sideboard or entry["side"] is not None
            yield _Entry(f"{path}, line {number}", entry["name"], count, aside)


def _deck(name: str, source: str, entries: Iterator[_Entry]) -> Deck:
    main: list[Card] = []
    sideboard: list[Card] = []
    for entry in entries:
        try:
            card = find(entry.name)
            copies = _copies(card, entry.count)
        except DeckError as problem:
            raise DeckError(f"{entry.place}: {problem}") from None
        if len(main) + len(sideboard) + copies > MOST_CARDS:
            raise DeckError(f"{entry.place}: more than the limit of {MOST_CARDS:,} cards")
        (sideboard if entry.in_sideboard else main).extend([card] * copies)
    if not main:
        raise DeckError(f"{source} has no cards{' outside its sideboard' if sideboard else ''}")
    return Deck(name, _by_name(main), _by_name(sideboard))


def _copies(card: Card, count: object) -> int:
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 0:
        raise DeckError(f"the count of {card.name} must be a whole number from 0, not {count!r}")
    if card.name in HEROES:
        raise DeckError(f"{card.name} is a Hero card, for the option `heroes` and not for a deck")
    return int(count)


def _by_name(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.name))
