"""The public decklists, and how much of them is left where a seat cannot see it.

A *pile* is the listed cards that have one owner and one back. A seat cannot tell in which library
or hidden hand such a card lies, so only their sum is counted.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.network.facts.layout import ENTRY_WIDTH, Entry
from hydra_env.cards.mana import Mana
from hydra_env.core.writer import get, put
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import GameObject

BACKS: Final = 16

_ENTRY_BYTES: Final = 2 * ENTRY_WIDTH


def pile_of(owner: i64, back: i64) -> i64:
    """A pile's number. The owner of a shared deck is -1."""
    return 1 + BACKS * (owner + 1) + back


@final
class CostGroup:
    """The listed spells of one pile that cost the same."""

    def __init__(self, cost: Mana) -> None:
        self.cost = cost
        self.listed: i64 = 0
        self.entries: list[int] = []

    def left(self, buffer: bytearray, start: i64) -> i64:
        """How many of them are left, by the entries at `start`."""
        left: i64 = 0
        for entry in self.entries:
            left += get(buffer, start + _ENTRY_BYTES * i64(entry), Entry.LEFT)
        return left


@final
class Decklists:
    """The entries of a rule set, from (owner, back, card number) for each listed card."""

    def __init__(self, cards: list[tuple[int, int, int]], costs: list[Mana | None]) -> None:
        """`costs` has an item for each card number, which is `None` for a land."""
        listed: dict[tuple[int, int, int], int] = {}
        for card in sorted(cards):
            listed[card] = listed.get(card, 0) + 1
        self.count: i64 = len(listed)
        self.entries = bytearray(_ENTRY_BYTES * len(listed))
        self.groups: dict[int, list[CostGroup]] = {}  # by pile
        # By pile and then by card number: the byte that counts it, or -1.
        self.places: list[list[int]] = [[]] * int(pile_of(max([0, *[k[0] for k in listed]]), BACKS))
        for entry, ((owner, back, number), count) in enumerate(listed.items()):
            at, pile = _ENTRY_BYTES * entry, pile_of(owner, back)
            put(self.entries, at, Entry.PILE, pile)
            put(self.entries, at, Entry.OWNER, owner)
            put(self.entries, at, Entry.CARD, number)
            put(self.entries, at, Entry.LISTED, count)
            self.places[pile] = self.places[pile] or [-1] * len(costs)
            self.places[pile][number] = at + 2 * Entry.LEFT
            if (cost := costs[number]) is not None:
                group = self._group(pile, cost)
                group.listed += count
                group.entries.append(entry)

    def _group(self, pile: int, cost: Mana) -> CostGroup:
        groups = self.groups.setdefault(pile, [])
        for group in groups:
            if group.cost.text == cost.text:
                return group
        groups.append(CostGroup(cost))
        return groups[-1]

    def write(self, buffer: bytearray, start: i64) -> None:
        """Write the entries, with nothing left of any."""
        buffer[start : start + len(self.entries)] = self.entries

    def count_card(self, buffer: bytearray, start: i64, pile: i64, number: i64) -> None:
        """Count one more card as left, if it is listed."""
        if pile < len(self.places) and number < len(self.places[pile]):
            at: i64 = self.places[pile][number]
            if at >= 0:
                low: i64 = buffer[start + at]
                buffer[start + at] = (low + 1) & 255
                if low == 255:
                    buffer[start + at + 1] = min(i64(buffer[start + at + 1]) + 1, 127)

    def count_unseen(self, state: State, seat: i64, buffer: bytearray, start: i64) -> None:
        """Count the libraries and all else that is hidden from a seat, in waiting games too."""
        shared = state.rules.deck.shared
        for library in state.libraries:
            owner = i64(-1) if shared else library.index
            for card in library.cards:
                self.count_card(buffer, start, pile_of(owner, card.info.back), card.number)
        for player in state.players:
            if player.seat != seat:
                for card in player.hand:
                    self._count_if_hidden(card, shared, seat, buffer, start)
                for permanent in player.battlefield:
                    self._count_if_hidden(permanent, shared, seat, buffer, start)
        if state.outer is not None:
            self.count_unseen(state.outer, seat, buffer, start)

    def _count_if_hidden(
        self, card: GameObject, shared: bool, seat: i64, buffer: bytearray, start: i64
    ) -> None:
        if not knows(seat, card):
            pile = pile_of(i64(-1) if shared else card.owner, card.printed.back)
            self.count_card(buffer, start, pile, card.printed.number)
