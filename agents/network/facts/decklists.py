"""The public decklists, and how much of them is left where a seat cannot see it.

A *pile* is the listed cards that have one owner and one back. A seat cannot tell in which library
or hidden hand such a card lies, so only their sum is counted.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.resources import is_payable
from agents.network.facts.layout import ENTRY_WIDTH, Entry
from hydra_env.cards.mana import Mana
from hydra_env.core.writer import get, put
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import EMPTY, GameObject

BACKS: Final = 16

_ENTRY_BYTES: Final = 2 * ENTRY_WIDTH


def pile_of(owner: i64, back: i64) -> i64:
    """A pile's number. The owner of a shared deck is -1."""
    return 1 + BACKS * (owner + 1) + back


@final
class CostGroup:
    """Listed spells that cost the same."""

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
        self.spells: list[CostGroup] = []  # of all the piles
        self.places: dict[tuple[int, int], int] = {}  # by pile and card number: where it is counted
        # The same by owner + 1 and card number, or -1. In Magic a card has only one back.
        self.by_owner = [
            [-1] * len(costs) for _ in range(max([0, *[key[0] for key in listed]]) + 2)
        ]
        for entry, ((owner, back, number), count) in enumerate(listed.items()):
            at, pile = _ENTRY_BYTES * entry, pile_of(owner, back)
            put(self.entries, at, Entry.PILE, pile)
            put(self.entries, at, Entry.OWNER, owner)
            put(self.entries, at, Entry.CARD, number)
            put(self.entries, at, Entry.LISTED, count)
            self.places[int(pile), number] = self.by_owner[owner + 1][number] = at + 2 * Entry.LEFT
            if (cost := costs[number]) is not None:
                _group_for(cost, self.groups.setdefault(pile, [])).entries.append(entry)
                _group_for(cost, self.spells).listed += count

    def opened_by(self, land: i64, each: i64, total: i64) -> i64:
        """The 64ths of the listed spells that some mana pays for only with one more land's."""
        cards: i64 = 0
        opened: i64 = 0
        for group in self.spells:
            cards += group.listed
            if is_payable(group.cost, each + land, total + 1):
                opened += i64(0) if is_payable(group.cost, each, total) else group.listed
        return 64 * opened // max(cards, 1)

    def write(self, buffer: bytearray, start: i64) -> None:
        """Write the entries, with nothing left of any."""
        buffer[start : start + len(self.entries)] = self.entries

    def count_card(self, buffer: bytearray, start: i64, pile: i64, number: i64) -> None:
        """Count one more card as left, if it is listed."""
        _count(buffer, start, self.places.get((int(pile), int(number)), -1))

    def count_unseen(self, state: State, seat: i64, buffer: bytearray, start: i64) -> None:
        """Count the libraries and all else that is hidden from a seat, in waiting games too."""
        shared = state.rules.deck.shared
        for library in state.libraries:
            places = self._places_of(i64(-1) if shared else library.index)
            for card in library.cards if places else EMPTY:
                _count(buffer, start, places[card.number])
        for player in state.players:
            if player.seat != seat:
                for card in player.hand:
                    self._count_if_hidden(card, shared, seat, buffer, start)
                for permanent in player.battlefield:
                    self._count_if_hidden(permanent, shared, seat, buffer, start)
        if state.outer is not None:
            self.count_unseen(state.outer, seat, buffer, start)

    def _places_of(self, owner: i64) -> list[int]:
        return self.by_owner[owner + 1] if owner + 1 < len(self.by_owner) else []

    def _count_if_hidden(
        self, card: GameObject, shared: bool, seat: i64, buffer: bytearray, start: i64
    ) -> None:
        if not knows(seat, card) and (places := self._places_of(i64(-1) if shared else card.owner)):
            _count(buffer, start, places[card.printed.number])


def _count(buffer: bytearray, start: i64, place: i64) -> None:
    if place >= 0:
        put(buffer, start + place, 0, get(buffer, start + place, 0) + 1)


def _group_for(cost: Mana, groups: list[CostGroup]) -> CostGroup:
    for group in groups:
        if group.cost.text == cost.text:
            return group
    groups.append(CostGroup(cost))
    return groups[-1]
