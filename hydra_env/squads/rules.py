"""A rule set of the squad game: all that stays the same from one game to the next."""

from __future__ import annotations

from typing import Final, final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from hydra_env.cards import terms
from hydra_env.core.layout import Layout, rules_section
from hydra_env.squads.cards.card import Card
from hydra_env.squads.cards.features import features
from hydra_env.squads.cards.pool import SUMMONED_WOLF

FIRST: Final = 1
SIDE_UP: Final = 2
TOWNS: Final = 3

MOST_PILES: Final = 3
ROWS: Final = 96


@final
@mypyc_attr(serializable=True)
class CardInstance:
    """A card in a game. It never changes, so copies of a game share it.

    Both players see which pile a card is drawn from, so that is its back.
    """

    def __init__(self, card: Card, number: i64, pile: i64, damage: i64 = 0) -> None:
        self.card = card
        self.number: i64 = number
        self.pile: i64 = pile
        self.damage: i64 = damage  # on a unit, with towns

    def with_damage(self, damage: i64) -> CardInstance:
        """The same unit with this much damage on it."""
        return CardInstance(self.card, self.number, self.pile, damage)


@final
@mypyc_attr(serializable=True)
class SquadRules:
    """`settings` are fields of the observation's `rules` section. A deck is a list of piles."""

    def __init__(
        self,
        settings: dict[str, int],
        max_turns: int,
        decks: list[list[list[Card]]],
        extra_cards: list[Card],
    ) -> None:
        self.edition: i64 = settings["squads"]
        self.towns = settings["squads"] == TOWNS
        self.piles: i64 = settings["piles"]
        self.hand_size: i64 = settings["life"]
        self.patrol = bool(settings["patrol"])
        self.first_player_draws = bool(settings["first_player_draws"])
        self.empty_library_loses = bool(settings["empty_library_loses"])
        self.ask_always = bool(settings["ask_always"])
        self.max_turns: i64 = max_turns
        self.section = rules_section(settings)
        self.layout = Layout(seats=2, rows=ROWS)

        cards = [card for deck in decks for pile in deck for card in pile]
        named = {card.name: card for card in [*cards, *extra_cards, SUMMONED_WOLF]}
        self.cards = [named[name] for name in sorted(named)]  # card number 1 is the first
        self.numbers = {card.name: at + 1 for at, card in enumerate(self.cards)}
        self.wolf = self.instance(SUMMONED_WOLF, 0)
        self.decks = [
            [[self.instance(card, at) for card in pile] for at, pile in enumerate(deck)]
            for deck in decks
        ]
        self.land_colours = [[_land_colours(pile) for pile in deck] for deck in decks]
        self._features: NDArray[np.float32] | None = None

    def instance(self, card: Card, pile: int) -> CardInstance:
        """A numbered card, from this pile."""
        return CardInstance(card, self.numbers[card.name], pile)

    def card_features(self) -> NDArray[np.float32]:
        """A row for each card number."""
        table = self._features
        if table is None:
            table = features(self.cards)
            self._features = table
        table.flags.writeable = False  # here, since a pickle forgets it
        return table


def _land_colours(pile: list[Card]) -> int:
    colours = 0
    for card in pile:
        if card.types & terms.LAND:
            colours |= card.colours
    return colours
