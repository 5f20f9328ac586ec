"""The public decklists, and the cards of them that are left where a seat cannot see them.

A *pile* is the listed cards that have one owner and one back. A seat cannot tell in which library
or hidden hand such a card lies, so all of those have one *holder*, and are counted together.
"""

from collections import Counter
from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.resources import is_payable
from hydra_env.cards.mana import Mana
from hydra_env.core.writer import put_unsigned
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import GameObject
from hydra_env.squads.rules import MOST_PILES
from hydra_env.squads.state.game_state import SquadState

_BACKS: Final = 16
_LONGEST_RUN: Final = 1 << 14  # so that lengths, and the number of runs, fit their words


def pile_of(owner: i64, back: i64) -> i64:
    """A pile's number. The owner of a shared deck is -1."""
    return 1 + _BACKS * (owner + 1) + back


@final
class CostGroup:
    """Listed spells that cost the same."""

    def __init__(self, cost: Mana, listed: i64) -> None:
        self.cost = cost
        self.listed = listed


@final
class Decklists:
    """A rule set's lists, from the owner, the back, the holder and the number of each card."""

    def __init__(self, cards: list[tuple[int, int, int, int]], costs: list[Mana | None]) -> None:
        """`costs` has an item for each card number, which is `None` for a land."""
        self.entries: list[list[int]] = []  # with the columns of `Entry`
        self.groups: dict[int, list[CostGroup]] = {}  # by pile
        self.spells: list[CostGroup] = []  # of all the piles
        for (owner, back, holder, number), count in sorted(Counter(cards).items()):
            pile = int(pile_of(owner, back))
            self.entries.append([pile, owner, holder, number, count])
            if (cost := costs[number]) is not None:
                _group_for(cost, self.groups.setdefault(pile, [])).listed += count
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


def _group_for(cost: Mana, groups: list[CostGroup]) -> CostGroup:
    for group in groups:
        if group.cost.text == cost.text:
            return group
    groups.append(CostGroup(cost, 0))
    return groups[-1]


@final
class UnseenCards:
    """Writes runs of cards at the end of a buffer, which it lengthens where it must."""

    def __init__(self, buffer: bytearray, start: i64) -> None:
        self.buffer = buffer
        self.end = start
        self.runs: i64 = 0
        self._run_start: i64 = 0  # of the last run, which has this holder and this length
        self._holder: i64 = -1
        self._length: i64 = 0

    def add_magic(self, state: State, seat: i64) -> None:
        """The libraries and all else that is hidden from a seat, in waiting games too."""
        shared = state.rules.deck.shared
        for library in state.libraries:
            self._add(i64(0) if shared else library.index + 1, library.numbers())
        for player in state.players:
            if player.seat != seat:
                for card in player.hand:
                    self._add_if_hidden(card, shared, seat)
            for permanent in player.battlefield:
                self._add_if_hidden(permanent, shared, seat)
            for card in player.exile:
                self._add_if_hidden(card, shared, seat)
        for spell in state.stack:
            self._add_if_hidden(spell, shared, seat)
        if state.outer is not None:
            self.add_magic(state.outer, seat)

    def add_squads(self, state: SquadState, seat: i64) -> None:
        """The piles, and the other seat's cards in hand and on its side."""
        for player in state.players:
            hands = [] if player.seat == seat else [player.hand, player.side_up]
            for pile in range(i64(len(player.piles))):
                for cards in [player.piles[pile], *hands]:
                    for card in cards:
                        if card.pile == pile:
                            self._add_one(MOST_PILES * player.seat + pile, card.number)

    def _add_if_hidden(self, card: GameObject, shared: bool, seat: i64) -> None:
        if not knows(seat, card):
            self._add_one(i64(0) if shared else card.owner + 1, card.printed.number)

    def _add_one(self, holder: i64, number: i64) -> None:
        at = self._extend(holder, 1)
        put_unsigned(self.buffer, at, 0, number)

    def _add(self, holder: i64, numbers: bytearray) -> None:
        if len(numbers) > 2 * _LONGEST_RUN:
            self._add(holder, numbers[: 2 * _LONGEST_RUN])
            self._add(holder, numbers[2 * _LONGEST_RUN :])
        else:
            at = self._extend(holder, i64(len(numbers)) >> 1)
            self.buffer[at : self.end] = numbers

    def _extend(self, holder: i64, count: i64) -> i64:
        """Make room for so many cards, in the last run if it can take them. Returns where."""
        if holder != self._holder or self._length + count > _LONGEST_RUN:
            self._run_start, self._holder, self._length = self.end, holder, 0
            self.end += 4
            self.runs += 1
        self._length += count
        self.end += 2 * count
        if self.end > len(self.buffer):
            self.buffer = self.buffer + bytes(int(self.end))  # an array may view the old one
        put_unsigned(self.buffer, self._run_start, 0, holder)
        put_unsigned(self.buffer, self._run_start, 1, self._length)
        return self.end - 2 * count
