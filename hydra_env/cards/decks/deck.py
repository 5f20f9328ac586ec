"""From the names in a list to cards."""

import warnings
from collections import Counter
from dataclasses import dataclass, replace
from typing import Final

from hydra_env.cards import lookup
from hydra_env.cards.decks.listing import Entry, Listing, copies_of
from hydra_env.cards.decks.misspellings import meant
from hydra_env.cards.decks.sources import Source, is_squad_deck, read_listing
from hydra_env.cards.model import Card
from hydra_env.cards.pool import CHALLENGE_CARDS, HEROES, VANGUARDS
from hydra_env.core.errors import DeckError, DeckWarning
from hydra_env.core.names import name_key

_REMEDY: Final = (
    "`hydra-env deck build LIST --substitute` swaps such cards for playable ones, and with"
    " `--as-listed` it keeps the rest of the list"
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


def load_deck(source: Source) -> Deck:
    """A deck from a bundled name, the path of a list, or `{card: count}`.

    A bundled name wins over a file of the same name, unless it is given as a `Path`.
    Anything wrong raises a `DeckError` of one line. Each of the list's notes is a `DeckWarning`.
    """
    listing = read_magic_listing(source)
    deck = deck_of(listing)
    for note in listing.notes:
        warnings.warn(note, DeckWarning, stacklevel=2)
    return deck


def read_magic_listing(source: Source) -> Listing:
    """A list that is not one of the squad game's."""
    if is_squad_deck(source):
        raise DeckError(f"deck {str(source).casefold()!r} is for the squad game")
    return read_listing(source)


def deck_of(listing: Listing, strangers: list[Entry] | None = None) -> Deck:
    """The cards of a list. See `load_deck`."""
    generals: list[Card] = []
    main: list[Card] = []
    sideboard: list[Card] = []
    for entry in spelt(listing):
        known = lookup.look_up(entry.name)
        if known is None or known.card is None:
            if strangers is None:
                raise DeckError(problem_with(entry) + (f"; {_REMEDY}" if known else ""))
            strangers.append(entry)
            continue
        _refuse_other_cards(entry)
        cards = [known.card] * entry.copies
        (sideboard if entry.in_sideboard else main).extend(cards)
        generals += cards if entry.is_general and not entry.in_sideboard else []
    if not main and not strangers:
        problem = f"has no cards{' outside its sideboard' if sideboard else ''}"
        raise DeckError(f"{listing.source} {problem}")
    return Deck(listing.name, _by_name(main), _by_name(sideboard), _by_name(generals))


def spelt(listing: Listing) -> list[Entry]:
    """A list's entries with whole counts, and one spelling of each name: as printed, if known.

    A known card of which there are no copies is dropped.
    """
    spellings: dict[str, str] = {}
    entries = []
    for entry in listing.entries:
        known = lookup.look_up(entry.name)
        typed = str(entry.name)
        name = known.name if known else spellings.setdefault(name_key(typed), typed)
        try:
            copies = copies_of(name[:80], entry.count)
        except DeckError as problem:
            raise DeckError(f"{entry.place}: {problem}") from None
        if copies or not known:
            entries.append(replace(entry, name=name, count=copies))
    return entries


def why_not_playable(name: str, guess: bool = True) -> str:
    """A few words on a card that is unknown or unplayable, with any name that is really near."""
    if known := lookup.look_up(name):
        return f"it cannot be played: {known.reason}"
    nearest = meant(name) if guess else None
    return f"unknown card{f'; did you mean {nearest!r}?' if nearest else ''}"


def problem_with(entry: Entry, guess: bool = True, advise: bool = True) -> str:
    """One line on such an entry. For an unknown card, it may `advise` an import."""
    if known := lookup.look_up(entry.name):
        return f"{entry.place}: {known.name} cannot be played: {known.reason}"
    nearest = meant(entry.name) if guess else None
    if advise:
        return f"{entry.place}: {lookup.unknown_card(entry.name, guess=nearest is not None)}"
    hint = f"; did you mean {nearest!r}?" if nearest else ""
    return f"{entry.place}: unknown card {entry.name[:80]!r}{hint}"


def _refuse_other_cards(entry: Entry) -> None:
    for cards, kind, option in (
        (HEROES, "Hero card", "heroes"),
        (VANGUARDS, "Vanguard", "vanguards"),
    ):
        if entry.name in cards:
            problem = f"{entry.name} is a {kind}, for the option `{option}` and not for a deck"
            raise DeckError(f"{entry.place}: {problem}")


def _by_name(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.name))
