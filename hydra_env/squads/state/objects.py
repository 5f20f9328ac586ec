"""The objects of a game: squads, lands, spells, and the players with their cards.

A squad's `zone` is `NOWHERE`, a town's zone (2 * town for the front, + 1 for the back) or the
handle of a land. Without towns, that land shelters it.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana
from hydra_env.squads.rules import MOST_PILES, CardInstance
from hydra_env.squads.state import handles

NOWHERE: Final = -1
TOWN_ZONES: Final = 2 * MOST_PILES  # every land's handle is above this


@final
@mypyc_attr(serializable=True)
class Squad:
    """A stack of units that acts as one. `units` is top first, and is replaced, never changed."""

    def __init__(self, handle: i64, units: list[CardInstance], zone: i64, tapped: bool) -> None:
        self.handle: i64 = handle
        self.units = units
        self.zone: i64 = zone
        self.tapped = tapped
        self.shields: i64 = 0
        self.patrol_bonus: i64 = 0  # the toughness that patrolling gives its top unit
        # The sums of its units.
        self.power: i64 = 0
        self.toughness: i64 = 0
        self.damage: i64 = 0
        self.keywords: i64 = 0
        self.colours: i64 = 0

    def set_units(self, units: list[CardInstance]) -> None:
        """Replace its units, and recompute their sums."""
        self.units = units
        self.power = self.damage = self.keywords = self.colours = 0
        self.toughness = self.patrol_bonus
        for unit in units:
            card = unit.card
            self.power += card.power
            self.toughness += card.toughness
            self.damage += unit.damage
            self.keywords |= card.keywords
            self.colours |= card.colours

    def copy(self) -> Squad:
        """An independent copy."""
        copy = Squad(self.handle, self.units, self.zone, self.tapped)
        copy.shields = self.shields
        copy.patrol_bonus = self.patrol_bonus
        copy.set_units(self.units)
        return copy


@final
@mypyc_attr(serializable=True)
class Land:
    """A land in play."""

    def __init__(self, handle: i64, instance: CardInstance, tapped: bool, used: bool) -> None:
        self.handle: i64 = handle
        self.instance = instance
        self.colour: i64 = instance.card.colours
        self.tapped = tapped
        self.used = used  # it has sheltered a squad this turn


@final
@mypyc_attr(serializable=True)
class Spell:
    """A spell on the shared stack. It never changes."""

    def __init__(self, instance: CardInstance, owner: i64) -> None:
        self.instance = instance
        self.owner: i64 = owner


@final
@mypyc_attr(serializable=True)
class Player:
    """One seat's cards. A pile's top card is its last, and a town stands while its pile lasts."""

    def __init__(self, seat: i64, piles: list[list[CardInstance]]) -> None:
        self.seat: i64 = seat
        self.piles = piles
        self.hand: list[CardInstance] = []
        self.side_up: list[CardInstance] = []
        self.graveyard: list[CardInstance] = []
        self.lands: list[Land] = []
        self.squads: list[Squad] = []
        self.out = False
        self.page_wraps: i64 = 0  # how often `more` has returned to the first page this turn
        self.tapped_before: list[int] = []  # the tapped squads as its last turn began

    def copy(self) -> Player:
        """An independent copy."""
        copy = Player(self.seat, [pile.copy() for pile in self.piles])
        copy.hand = self.hand.copy()
        copy.side_up = self.side_up.copy()
        copy.graveyard = self.graveyard.copy()
        copy.lands = [Land(it.handle, it.instance, it.tapped, it.used) for it in self.lands]
        copy.squads = [squad.copy() for squad in self.squads]
        copy.out = self.out
        copy.page_wraps = self.page_wraps
        copy.tapped_before = self.tapped_before
        return copy

    def mana(self) -> i64:
        """The mana that its untapped lands can make, packed as in `cards.mana`."""
        packed: i64 = 0
        for land in self.lands:
            if not land.tapped:
                packed += mana.one_of_each(land.colour)
        return packed

    def cards_in_piles(self) -> i64:
        """How many cards it can still draw."""
        count: i64 = 0
        for pile in self.piles:
            count += len(pile)
        return count

    def squad_at(self, zone: i64) -> Squad | None:
        """The squad in one of its zones."""
        for squad in self.squads:
            if squad.zone == zone:
                return squad
        return None

    def place_in_hand(self, handle: i64) -> i64:
        """The index in the hand of the first copy of a card."""
        for at in range(i64(len(self.hand))):
            if self.hand[at].number == handles.index_of(handle):
                return at
        raise LookupError("no such card in the hand")
