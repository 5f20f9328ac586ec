"""Swapping the cards of a list that cannot be played for the closest that can."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hydra_env.cards import lookup, store, terms
from hydra_env.cards.decks import Deck
from hydra_env.cards.decks.deck import deck_of, read_magic_decklist
from hydra_env.cards.decks.decklist import DeckEntry
from hydra_env.cards.decks.sources import Source
from hydra_env.cards.decks.swaps import Swap
from hydra_env.cards.identity import colour_identity, mana_symbols
from hydra_env.cards.model import Card
from hydra_env.cards.pool import POOL
from hydra_env.cards.similarity import CardProfile, SimilarityIndex, as_printed, profile_of
from hydra_env.core.errors import DeckError
from hydra_env.core.names import name_key
from hydra_env.games.decks.deck_rules import DeckRules, banned_keys, load_rules
from hydra_env.games.decks.generals import are_partners, find_general
from hydra_env.games.decks.named_substitutes import checked_substitutes, swap_named
from hydra_env.games.options import EdhOptions
from hydra_env.games.preset_files import Preset, resolve_options


@dataclass(frozen=True)
class SwappedDeck:
    """A list with its swaps made."""

    deck: Deck
    swaps: list[Swap]
    notes: list[str]


@store.kept_open()
def substitute_cards(
    cards: Source,
    preset: Preset | None = None,
    *,
    substitutes: Mapping[str, str] | None = None,
    **options: Any,
) -> SwappedDeck:
    """A list with its counts, sideboard and General, in which every card can be played.

    `substitutes` names some, as `{card: substitute}`. No other is banned in the preset or too rare
    for it. A list with a General is taken to be for `edh` unless a preset is named, or for
    `commander` if it has two. An unknown card raises `DeckError`, but for one in the sideboard,
    which stays there.
    """
    decklist = read_magic_decklist(cards)
    swap_named(decklist, checked_substitutes(substitutes), needs_all=True)
    rules = None if preset is None else resolve_options(preset, **options)
    if rules is None or isinstance(rules, EdhOptions):
        find_general(decklist, rules is None, commander=getattr(rules, "commander", False))
    generals = sum(entry.is_general for entry in decklist.entries)
    if rules is None and generals:
        rules = resolve_options("edh" if generals == 1 else "commander", **options)
    source = getattr(rules, "deck_format", "")
    decklist.entries, swaps = swap_unplayable(
        decklist.entries, load_rules(source) if source else None
    )
    decklist.swaps = sorted([*decklist.swaps, *swaps], key=lambda swap: swap.name)
    return SwappedDeck(deck_of(decklist), decklist.swaps, decklist.notes)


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
    leaders = [card for name in generals if (card := known[name].card)]
    # Cards with more copies matter more, so they choose first.
    for name in sorted(known, key=lambda name: (name not in generals, -counts[name])):
        if known[name].card is None:
            if name in generals:
                found = finder.closest_leader(profiles[name], leaders, len(generals) > 1)
                leaders.append(found)
            else:
                found = finder.closest(profiles[name])
            swaps[name] = Swap(name, found.name, counts[name], known[name].reason)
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
        banned = banned_keys(rules)
        self.free = np.array(
            [
                card.name not in taken and name_key(card.name.partition(" // ")[0]) not in banned
                for card in cards
            ]
        )
        highest_rarity = terms.RARITY_NAMES.index(rules.highest_rarity)
        self.free &= self.index.columns["rarity"] <= highest_rarity
        self.colours = terms.ALL_COLOURS
        self.restrict_to(_union([card.symbols for card in listed]))

    def restrict_to(self, colours: int) -> None:
        """Rule out cards with mana symbols of other colours."""
        self.colours &= colours
        self.free &= (self.index.columns["symbols"] & ~colours) == 0

    def closest(self, card: CardProfile) -> Card:
        """The nearest free card, which is then taken unless it is a basic land."""
        return self._first(card, self.index.distances(card, self.colours), lambda _: True)

    def closest_leader(self, card: CardProfile, beside: list[Card], is_paired: bool) -> Card:
        """For a General: a legendary creature of all its colours, if one is left.

        One of two commanders needs a substitute that can be the other's partner.
        """
        columns = self.index.columns
        leads = (~columns["types"] & (terms.LEGENDARY | terms.CREATURE)) == 0
        distances = self.index.distances(card, self.colours)
        distances += 2000 * ~leads + 1000 * ((card.symbols & ~columns["colours"]) > 0)
        if beside:
            return self._first(card, distances, lambda found: are_partners(found, beside[0]))
        return self._first(card, distances, lambda it: not is_paired or "partner" in it.deck_rules)

    def _first(
        self, card: CardProfile, distances: NDArray[np.float64], fits: Callable[[Card], bool]
    ) -> Card:
        for at in np.argsort(distances.round(6), kind="stable"):
            found = self._allowed(self.index.cards[at].name) if self.free[at] else None
            if found and fits(found):
                self.free[at] = bool(found.types & terms.BASIC)
                return found
        raise DeckError(f"no playable card is left to stand in for {card.name}: name a substitute")

    def _allowed(self, name: str) -> Card | None:
        known = lookup.look_up(name)
        card = known and known.card
        if not card or card.needs_ante or self.refused(card):
            return None
        return None if (mana_symbols(card) | colour_identity(card)) & ~self.colours else card
