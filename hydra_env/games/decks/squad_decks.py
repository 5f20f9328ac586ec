"""Decks for the squad game: reading them, dividing them into piles, and checking them."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.decks.decklist import DeckEntry, copies_of
from hydra_env.cards.decks.headings import pile_number
from hydra_env.cards.decks.sources import read_decklist
from hydra_env.core.errors import DeckError, DeckWarning
from hydra_env.core.names import name_key
from hydra_env.games.options import MOST_SQUAD_CARDS, SquadOptions
from hydra_env.squads.cards import pool
from hydra_env.squads.cards.card import Card
from hydra_env.squads.cards.seasons import season_pool
from hydra_env.squads.rules import MOST_PILES

_NAMES = {name_key(name) for name in pool.SINGLES | pool.FUSIBLE}


@dataclass(frozen=True)
class SquadDeck:
    """A list's cards, in the piles that it gives. A list without piles has one."""

    name: str
    piles: list[list[Card]]

    @property
    def cards(self) -> list[Card]:
        """All of them."""
        return [card for pile in self.piles for card in pile]

    def counts(self) -> dict[str, int]:
        """The number of copies of each card."""
        return dict(Counter(sorted(card.name for card in self.cards)))

    def as_mapping(self) -> dict[str, dict[str, int]]:
        """Each pile's counts, as the option `decks` takes them."""
        names = [Counter(sorted(card.name for card in pile)) for pile in self.piles]
        return {f"pile-{number}": dict(counts) for number, counts in enumerate(names, 1)}

    def in_piles(self, count: int) -> list[list[Card]]:
        """Its own piles if it has that many. Otherwise it is sorted by colour and cut evenly."""
        if len(self.piles) == count:
            return [sorted(pile, key=_order) for pile in self.piles]
        cards = sorted(self.cards, key=_order)
        cuts = [len(cards) * at // count for at in range(count + 1)]
        return [cards[cuts[at] : cuts[at + 1]] for at in range(count)]


def _order(card: Card) -> tuple[bool, int, str]:
    return not card.colours, card.colours, card.name


def load_squad_deck(
    source: str | Path | Mapping[str, Any],
    problems: list[str] | None = None,
    notes: list[str] | None = None,
) -> SquadDeck:
    """A deck from a bundled name, a list's path, `{card: count}` or `{pile: {card: count}}`.

    A line that names no card raises `DeckError`, or is added to `problems` if that is given.
    Likewise, a note on how a line was read is a `DeckWarning`, or is added to `notes`.
    """
    if isinstance(source, Mapping):
        name, entries = "custom", _entries(source)
    else:
        decklist = read_decklist(source, _is_name)
        name, entries = decklist.name, iter(decklist.entries)
        for note in decklist.notes:
            if notes is None:
                warnings.warn(note, DeckWarning, stacklevel=2)
            else:
                notes.append(note)
    piles: dict[int, list[Card]] = {}
    size = 0
    for entry in entries:
        if entry.in_sideboard:
            continue
        try:
            copies = copies_of(entry.name, entry.count)
            size += copies or 1
            if size > MOST_SQUAD_CARDS:
                break
            if entry.pile > MOST_PILES:
                raise DeckError(f"a deck has at most {MOST_PILES} piles")
            piles.setdefault(entry.pile, []).extend([pool.find(entry.name)] * copies)
        except DeckError as problem:
            if problems is None:
                raise DeckError(f"{entry.place}: {problem}") from None
            problems.append(f"{entry.place}: {problem}")
            size += 1
    if size > MOST_SQUAD_CARDS:
        raise DeckError(f"deck {name!r} has more than the limit of {MOST_SQUAD_CARDS} cards")
    return SquadDeck(name, [piles[number] for number in sorted(piles) if piles[number]])


def _is_name(name: str) -> bool:
    keys = name_key(name).split("-")
    return all(key.strip() in _NAMES for key in keys)


def _entries(source: Mapping[str, Any]) -> Iterator[DeckEntry]:
    for name, value in source.items():
        if not isinstance(value, Mapping):
            yield DeckEntry("the deck", name, value)
        elif number := pile_number(str(name)):
            pile = DeckEntry(f"the deck's {name}", "", 0, pile=number)
            yield from (replace(pile, name=card, count=count) for card, count in value.items())
        else:
            raise DeckError(f"the deck: {name!r} is no pile; they are 'pile-1' to 'pile-3'")


def deck_problems(deck: SquadDeck, options: SquadOptions, is_whole: bool = True) -> list[str]:
    """All that keeps a deck out of a game. Its size is not judged if some lines were unread."""
    cards = deck.cards
    season = None if options.season is None else season_pool(options.season)
    found = []
    for card in {card.name: card for card in cards}.values():
        if not pool.is_fused(card) and card not in pool.EDITIONS[options.edition]:
            found.append(f"{card.name} is not a card of the {options.edition} edition")
        elif pool.is_fused(card) and season is not None and card not in season:
            found.append(f"{card.name} is not in the pool of season {options.season}")
    if not is_whole:
        return found
    if options.deck_size and len(cards) != options.deck_size:
        found.append(f"it has {len(cards)} cards, not {options.deck_size} (see `deck_size`)")
    elif len(cards) < max(options.hand_size, options.piles):
        found.append(f"it has {len(cards)} cards, too few for its piles and a starting hand")
    if not any(card.types & terms.LAND for card in cards):
        found.append("it has no land")
    return found
