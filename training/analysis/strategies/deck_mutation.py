"""Small changes to a deck, for a search to try."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random
from typing import Any, Final, TypeAlias

from hydra_env.cards import terms
from hydra_env.cards.decks.deck import deck_of
from hydra_env.cards.model import Card
from hydra_env.cards.pool import POOL
from hydra_env.games.decks.generals import BESIDE
from hydra_env.games.decks.named_substitutes import list_for
from hydra_env.games.decks.squad_decks import load_squad_deck
from hydra_env.games.options import SquadOptions
from hydra_env.squads.cards import pool
from training.analysis.strategies.contenders import Loadout
from training.analysis.strategies.game_setup import GameSetup

_Deck: TypeAlias = str | dict[str, Any]

_ATTEMPTS: Final = 12
_MOST_SWAPS: Final = 3
_SAMPLED: Final = 4  # cards drawn at random, of which the best comes in or the worst goes out
_LANDS_MOVED: Final = 2
_LAND_CHANGES: Final = 0.25  # the share of swaps that change the number of lands


class DeckMutator:
    """Swaps all the copies of a card for as many of another, or a few lands for spells.

    `win_rate_lifts` has how much more often than usual the players who cast each card won. It only
    biases which cards are tried.
    """

    def __init__(self, setup: GameSetup, win_rate_lifts: Mapping[str, float], rng: Random) -> None:
        self._setup, self._win_rate_lifts, self._rng = setup, win_rate_lifts, rng

    def mutated(self, loadout: Loadout) -> Loadout | None:
        """The loadout with a slightly different legal deck, if a few attempts find one."""
        options, source = self._setup.options, loadout.deck
        if not source:
            return None
        for _ in range(_ATTEMPTS):
            if isinstance(options, SquadOptions):
                deck, changes = self._squad_swap(source, options.edition)
            else:
                deck, changes = self._magic_swaps(source, loadout.general)
            found = replace(loadout, deck=deck, changes=(*loadout.changes, *changes))
            if changes and self._setup.fits(found):
                return found
        return None

    def _magic_swaps(self, source: _Deck, general: str) -> tuple[dict[str, Any], list[str]]:
        cards = Counter(deck_of(list_for(source, self._setup.options)).cards)
        spells = [
            c for c in cards if not c.types & terms.LAND and c.name not in general.split(BESIDE)
        ]
        basics = [card for card in cards if card.types & terms.BASIC]
        colours = reduce(or_, (card.colours for card in spells), 0) & terms.ALL_COLOURS
        others = [
            card
            for card in POOL.values()
            if card.name not in getattr(self._setup.options, "substitutes", {})
            if card not in cards and not card.colours & ~colours
            if not card.types & terms.LAND and not card.needs_ante
        ]
        changes = []
        for _ in range(min(self._rng.randint(1, _MOST_SWAPS), len(spells), len(others))):
            out, new = self._take(spells, -1), self._take(others, 1)
            copies = cards[out]
            if basics and self._rng.random() < _LAND_CHANGES:
                land, copies = self._rng.choice(basics), min(_LANDS_MOVED, copies)
                out, new = (out, land) if self._rng.random() < 0.5 else (land, new)
                copies = min(copies, cards[out])
            cards[out] -= copies
            cards[new] += copies
            changes.append(f"{copies} {new.name} for {out.name}")
        return {card.name: count for card, count in cards.items() if count}, changes

    def _squad_swap(self, source: _Deck, edition: str) -> tuple[dict[str, Any], list[str]]:
        deck = load_squad_deck(source)
        number = self._rng.randrange(len(deck.piles))
        piles, pile = deck.as_mapping(), deck.piles[number]
        counts = piles[f"pile-{number + 1}"]
        colours = sum({card.colours for card in deck.cards if card.types & terms.LAND})
        out = self._pick(sorted(counts), -1)
        fitting = [c for c in pool.EDITIONS[edition] if not c.colours & ~colours]
        new = self._pick(sorted({card.name for card in (*fitting, *pile)} - {out}) or [out], 1)
        copies = self._rng.randint(1, counts[out])
        counts[out] -= copies
        counts[new] = counts.get(new, 0) + copies
        piles[f"pile-{number + 1}"] = {name: count for name, count in counts.items() if count}
        return piles, [f"{copies} {new} for {out}"]

    def _take(self, cards: list[Card], sign: int) -> Card:
        """Remove the card that `_pick` chooses from the list."""
        names = [card.name for card in cards]
        return cards.pop(names.index(self._pick(names, sign)))

    def _pick(self, names: list[str], sign: int) -> str:
        """The best of a few random cards, or with a `sign` of -1 the worst."""
        drawn = self._rng.sample(names, min(self._rng.randint(1, _SAMPLED), len(names)))
        return max(drawn, key=lambda name: sign * self._win_rate_lifts.get(name, 0))
