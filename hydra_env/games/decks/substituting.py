"""Swapping the cards of a list that cannot be played for the closest that can."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from hydra_env.cards import lookup, terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.deck import deck_of, read_magic_decklist
from hydra_env.cards.decks.decklist import DeckEntry
from hydra_env.cards.decks.sources import Source
from hydra_env.cards.identity import mana_symbols
from hydra_env.cards.model import Card
from hydra_env.cards.pool import POOL
from hydra_env.cards.similarity import CardProfile, SimilarityIndex, as_printed, profile_of
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key
from hydra_env.games.decks.deck_rules import DeckRules, load_rules
from hydra_env.games.decks.generals import find_general
from hydra_env.games.options import EdhOptions
from hydra_env.games.preset_files import Preset, resolve_options


@dataclass(frozen=True)
class Swap:
    """All copies of a card, replaced by as many of another."""

    name: str
    substitute: str
    count: int
    reason: str  # why the card cannot be played

    def __str__(self) -> str:
        return f"{self.count} {self.name} -> {self.substitute} ({self.reason})"


@dataclass(frozen=True)
class SwappedDeck:
    """A list with its swaps made."""

    deck: Deck
    swaps: list[Swap]
    notes: list[str]


def substitute_cards(cards: Source, preset: Preset | None = None, **options: Any) -> SwappedDeck:
    """A list with its counts, sideboard and General, in which every card can be played.

    No substitute is banned in the preset or too rare for it. A list with a General is taken to be
    for `edh` unless a preset is named. An unknown card raises `DeckError`, but for one in the
    sideboard, which stays there.
    """
    decklist = read_magic_decklist(cards)
    if preset is None or isinstance(resolve_options(preset, **options), EdhOptions):
        find_general(decklist, only_if_first=preset is None)
    entries = decklist.entries
    if preset is None and any(entry.is_general for entry in entries):
        preset = "edh"
    rules = preset and getattr(resolve_options(preset, **options), "deck_rules", "")
    entries, swaps = swap_unplayable(entries, load_rules(str(rules)) if rules else None)
    return SwappedDeck(deck_of(replace(decklist, entries=entries)), swaps, decklist.notes)


def swap_unplayable(
    entries: list[DeckEntry],
    rules: DeckRules | None = None,
    refused: Callable[[Card], bool] = lambda _: False,
) -> tuple[list[DeckEntry], list[Swap]]:
    """The entries with a substitute for each unplayable card. Unknown ones stay.

    A substitute is never in the list already, so no limit on copies becomes broken.
    """
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.name] += entry.copies
    known = {name: each for name in sorted(counts) if (each := lookup.look_up(name))}
    if all(each.card for each in known.values()):
        return entries, []
    profiles = {name: _profile(each) for name, each in known.items()}
    generals = sorted({entry.name for entry in entries if entry.is_general} & set(known))
    rules = rules or DeckRules.model_validate({})
    finder = _SubstituteFinder(list(profiles.values()), rules, refused)
    if generals:
        finder.restrict_to(_union([profiles[name].symbols for name in generals]))

    swaps = {}
    # Cards with more copies matter more, so they choose first.
    for name in sorted(known, key=lambda name: (name not in generals, -counts[name])):
        if known[name].card is None:
            found = finder.closest(profiles[name], is_general=name in generals)
            swaps[name] = Swap(name, found, counts[name], known[name].reason)
    names = {name: swap.substitute for name, swap in swaps.items()}
    entries = [replace(entry, name=names.get(entry.name, entry.name)) for entry in entries]
    return entries, [swaps[name] for name in sorted(swaps)]


def _profile(known: lookup.Known) -> CardProfile:
    """A card's profile. A bundled card uses its printed text, if that has been imported."""
    if known.printed is not None:
        return profile_of(known.printed)
    assert known.card is not None
    ours = as_printed(known.card)
    faces = lookup.printed_faces(known.name)
    return profile_of(replace(ours, oracle_text=faces[0].oracle_text) if faces else ours)


def _union(masks: list[int]) -> int:
    return int(np.bitwise_or.reduce([0, *masks]))


class _SubstituteFinder:
    """The playable cards that are still free to join a list."""

    def __init__(
        self, listed: list[CardProfile], rules: DeckRules, refused: Callable[[Card], bool]
    ) -> None:
        bundled = [_profile(lookup.Known(name, card)) for name, card in POOL.items()]
        cards = sorted(
            [*bundled, *map(profile_of, lookup.playable_printed())], key=lambda card: card.name
        )
        self.index = SimilarityIndex(cards)
        self.refused = refused
        taken = {card.name for card in listed if not card.types & terms.BASIC}
        banned = {name_key(name) for name in rules.banned}
        self.free = np.array(
            [card.name not in taken and name_key(card.name) not in banned for card in cards]
        )
        highest_rarity = terms.RARITY_NAMES.index(rules.highest_rarity)
        self.free &= self.index.columns["rarity"] <= highest_rarity
        self.colours = terms.ALL_COLOURS
        self.restrict_to(_union([card.symbols for card in listed]))

    def restrict_to(self, colours: int) -> None:
        """Rule out cards with mana symbols of other colours."""
        self.colours &= colours
        self.free &= (self.index.columns["symbols"] & ~colours) == 0

    def closest(self, card: CardProfile, is_general: bool) -> str:
        """The nearest free card, which is then taken unless it is a basic land.

        A General's substitute is a legendary creature of all its colours, if one is left.
        """
        distances = self.index.distances(card).round(6)
        if is_general:
            columns = self.index.columns
            leads = (~columns["types"] & (terms.LEGENDARY | terms.CREATURE)) == 0
            distances += 2000 * ~leads + 1000 * ((card.symbols & ~columns["colours"]) > 0)
        for at in np.argsort(distances, kind="stable"):
            if self.free[at] and (found := self._allowed(self.index.cards[at].name)):
                self.free[at] = bool(found.types & terms.BASIC)
                return found.name
        raise DeckError(f"no playable card is left to stand in for {card.name}")

    def _allowed(self, name: str) -> Card | None:
        known = lookup.look_up(name)
        card = known and known.card
        if not card or card.needs_ante or self.refused(card) or mana_symbols(card) & ~self.colours:
            return None
        return card
