"""From the names in a list to cards."""

import warnings
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Final

from hydra_env.cards import lookup, store, terms
from hydra_env.cards.decks.decklist import (
    DECK,
    DeckEntry,
    Decklist,
    SizeLimits,
    copies_of,
    some_names,
)
from hydra_env.cards.decks.sources import Source, is_squad_deck, read_decklist
from hydra_env.cards.decks.swaps import Swap, differences
from hydra_env.cards.model import Card
from hydra_env.core.errors import DeckError, DeckWarning
from hydra_env.core.names import name_key

_NOT_FOR_DECKS: Final = {
    terms.HERO: "a Hero card, for the option `heroes`",
    terms.VANGUARD: "a Vanguard, for the option `vanguards`",
}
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
    unplayable_sideboard: tuple[DeckEntry, ...] = ()
    """The sideboard's other lines: unknown and unplayable cards, and those of other games."""
    swaps: tuple[Swap, ...] = field(default=(), compare=False)
    """The cards that stand in for others of the list that it was made from."""

    def counts(self) -> dict[str, int]:
        """The number of copies of each card outside the sideboard."""
        return dict(Counter(card.name for card in self.cards))

    def sideboard_counts(self) -> dict[str, int]:
        """The number of copies of each card in the sideboard, playable or not."""
        counts = Counter(card.name for card in self.sideboard)
        for entry in self.unplayable_sideboard:
            counts[entry.name] += entry.copies
        return dict(sorted((+counts).items()))

    def challenge_cards(self) -> list[str]:
        """The names of those of its cards that only a challenge deck may have."""
        return list(dict.fromkeys(card.name for card in self.cards if card.is_challenge_card))

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {len(self.cards)} cards>"


def load_deck(source: Source) -> Deck:
    """A deck from a bundled name, the path of a list, or `{card: count}`.

    A bundled name wins over a file of the same name, unless it is given as a `Path`.
    Anything wrong raises a `DeckError` of one line. Each of the list's notes is a `DeckWarning`.
    """
    return deck_with_warnings(read_magic_decklist(source))


def deck_with_warnings(decklist: Decklist) -> Deck:
    """The cards of a list that is to be played. See `load_deck`."""
    deck = deck_of(decklist)
    notes = decklist.notes + differences(decklist.name, decklist.swaps)
    if extras := deck.unplayable_sideboard:
        words = "no game uses the sideboard, so it does not matter that these cannot be played"
        notes.append(f"{extras[0].place}: {words}: {some_names(extras)}")
    for note in notes:
        warnings.warn(note, DeckWarning, stacklevel=3)
    return deck


@store.kept_open()
def read_magic_decklist(source: Source, limits: SizeLimits = DECK) -> Decklist:
    """A list that is not one of the squad game's, with whole counts and names as printed."""
    if is_squad_deck(source):
        raise DeckError(f"deck {str(source).casefold()!r} is for the squad game")
    decklist = read_decklist(source, limits=limits)
    decklist.entries = _normalised(decklist)
    listed = {entry.name for entry in decklist.entries}  # the list may have been edited since
    decklist.swaps = [swap for swap in decklist.swaps if whole_name(swap.substitute) in listed]
    return decklist


@store.kept_open()
def deck_of(decklist: Decklist, unplayable: list[DeckEntry] | None = None) -> Deck:
    """The cards of a list.

    An unknown or unplayable one outside the sideboard raises, or is added to `unplayable` if given.
    """
    extras: list[DeckEntry] = []
    generals: list[Card] = []
    main: list[Card] = []
    sideboard: list[Card] = []
    for entry in decklist.entries:
        known = lookup.look_up(entry.name)
        if known is None or known.card is None or _other_use(known.card):
            if entry.in_sideboard:
                extras.append(entry)
            elif unplayable is not None:
                unplayable.append(entry)
            else:
                remedy = f"; {_REMEDY}" if known and not known.card else ""
                raise DeckError(problem_with(entry) + remedy)
            continue
        cards = [known.card] * entry.copies
        (sideboard if entry.in_sideboard else main).extend(cards)
        generals += cards if entry.is_general and not entry.in_sideboard else []
    if not main and not unplayable:
        problem = f"has no cards{' outside its sideboard' if sideboard or extras else ''}"
        raise DeckError(f"{decklist.source} {problem}")
    return Deck(
        decklist.name,
        _by_name(main),
        _by_name(sideboard),
        _by_name(generals),
        tuple(extras),
        tuple(decklist.swaps),
    )


def whole_name(name: str) -> str:
    """A card's name as entries have it: as printed, with both faces. An unknown one stays."""
    known = lookup.look_up(name)
    return name if known is None else known.name


def _normalised(decklist: Decklist) -> list[DeckEntry]:
    """A list's entries with whole counts, and one spelling of each name: as printed, if known.

    A known card of which there are no copies is dropped.
    """
    spellings: dict[str, str] = {}
    entries = []
    for entry in decklist.entries:
        known = lookup.look_up(entry.name) or _by_set_or_flavour_name(entry, decklist)
        typed = str(entry.name)
        name = known.name if known else spellings.setdefault(name_key(typed), typed)
        try:
            copies = copies_of(name[:80], entry.count)
        except DeckError as problem:
            raise DeckError(f"{entry.place}: {problem}") from None
        if copies or not known:
            entries.append(replace(entry, name=name, count=copies))
    return entries


def _by_set_or_flavour_name(entry: DeckEntry, decklist: Decklist) -> lookup.Known | None:
    """The card of a name that finds none alone: by its set, or by a card's own name beside it."""
    if not isinstance(entry.name, str):
        return None
    if entry.set_code and (name := lookup.name_in_set(entry.name, entry.set_code)):
        return lookup.look_up(name)
    flavour, is_paired, own = entry.name.partition(" // ")
    # Without an import, this may be a card whose second face is named after a bundled one.
    if is_paired and not lookup.is_known(flavour) and len(lookup.printed_faces(own)) == 1:
        known = lookup.look_up(own)
        decklist.note(entry.place, f"{flavour[:80]!r} is taken for a flavour name of {own}")
        return known
    return None


def why_not_playable(name: str, guess: bool = True) -> str:
    """A few words on a card that is unknown or unplayable, with any name that is really near."""
    if known := lookup.look_up(name):
        return f"it cannot be played: {known.reason}"
    if lookup.is_shared_name(name):
        return lookup.unknown_card(name)
    nearest = lookup.respelt(name) if guess else None
    return f"unknown card{f'; did you mean {nearest!r}?' if nearest else ''}"


def problem_with(entry: DeckEntry, guess: bool = True, advise: bool = True) -> str:
    """One line on such an entry. For an unknown card, it may `advise` an import."""
    if known := lookup.look_up(entry.name):
        if known.card and (kind := _other_use(known.card)):
            return f"{entry.place}: {entry.name} is {kind} and not for a deck"
        return f"{entry.place}: {known.name} cannot be played: {known.reason}"
    nearest = lookup.respelt(entry.name) if guess else None
    if advise or lookup.is_shared_name(str(entry.name)):
        return f"{entry.place}: {lookup.unknown_card(entry.name, guess=nearest is not None)}"
    hint = f"; did you mean {nearest!r}?" if nearest else ""
    return f"{entry.place}: unknown card {entry.name[:80]!r}{hint}"


def _other_use(card: Card) -> str:
    """What a card is, if an option chooses it and no deck has it."""
    return next((words for kind, words in _NOT_FOR_DECKS.items() if card.types & kind), "")


def _by_name(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.name))
