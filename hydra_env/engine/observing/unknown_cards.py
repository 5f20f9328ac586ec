"""The unknown cards of some piles, in an order that does not tell where each lay."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import BACKS, GameObject

_NO_COPIES: Final[GameObject | list[GameObject] | None] = None


def is_plain(card: GameObject, owner: i64) -> bool:
    """Whether a card is as it began the game, and so can take the place of any other that is."""
    return card.seen | card.id == 0 and card.zone == terms.LIBRARY and card.owner == owner


@final
class Share:
    """The part of the unknown cards that one pile takes."""

    def __init__(self, pile: i64, size: i64, backs: i64, all_plain: bool) -> None:
        self.pile = pile
        self.size = size
        self.backs = backs  # as a mask
        self.all_plain = all_plain  # as is each card of the pile, so none of them is known
        self.first_cut: i64 = 0  # its slices, from the bottom up, are `cuts[first_cut:end_cut]`
        self.end_cut: i64 = 0
        self.mixed: i64 = 0  # so many from the bottom have backs whose order the seat cannot see


@final
class UnknownCards:
    """The cards of one owner's piles that a seat does not know. It never changes, nor may `piles`.

    `cards` has them as plain cards, by back and then by number. Any order within each of the
    `stretches`, cut up into the `shares`, is a deal that the seat cannot tell from the true one.
    `stretches` and `cuts` have a start and an end for each slice of `cards`.
    """

    def __init__(self, rules: Rules, seat: i64, owner: i64, piles: list[list[GameObject]]) -> None:
        self.rules = rules
        self.seat = seat
        self.owner = owner
        self.piles = piles
        self.shares: list[Share] = []
        self.cards: list[GameObject] = []
        self.stretches: list[int] = []
        self.cuts: list[int] = []
        # A list for each number would cost more than all else, and most cards have one copy.
        by_number = [_NO_COPIES] * (len(rules.card_infos) + 1)
        for pile in range(i64(len(piles))):
            if not _is_told_by_backs(rules, piles[pile]):
                self._take_up(pile, by_number)
        starts = self._sort(rules, by_number)
        for share in self.shares:
            share.first_cut = len(self.cuts)
            self._cut(share, starts)
            share.end_cut = len(self.cuts)

    def _take_up(self, pile: i64, by_number: list[GameObject | list[GameObject] | None]) -> None:
        owner, all_plain = self.owner, True
        size: i64 = 0
        backs: i64 = 0
        for found in self.piles[pile]:
            card = found
            if not is_plain(found, owner):
                all_plain = False
                if knows(self.seat, found):
                    continue
                card = GameObject(found.info, terms.LIBRARY, owner, 0)
            size += 1
            backs |= 1 << card.info.back
            copies = by_number[card.number]
            if copies is None:
                by_number[card.number] = card
            elif isinstance(copies, GameObject):
                by_number[card.number] = [copies, card]
            else:
                copies.append(card)
        if size:
            self.shares.append(Share(pile, size, backs, all_plain))

    def _sort(
        self, rules: Rules, by_number: list[GameObject | list[GameObject] | None]
    ) -> list[int]:
        """Fill `cards` and `stretches`, and return where each back's cards start."""
        cards, starts = self.cards, [0] * BACKS
        for back in range(i64(BACKS)):
            start: i64 = len(cards)
            starts[back] = start
            numbers = rules.numbers_by_back[back]
            for number in numbers:
                copies = by_number[i64(number)]
                if isinstance(copies, GameObject):
                    cards.append(copies)
                elif copies is not None:
                    cards.extend(copies)
            if len(numbers) > 1:
                self.stretches.append(start)
                self.stretches.append(len(cards))
        return starts

    def _cut(self, share: Share, starts: list[int]) -> None:
        """Give a pile the same backs as it has, each in its place if the seat sees it there."""
        pile = self.piles[share.pile]
        if not share.backs & (share.backs - 1):
            self._take(starts, int(share.backs).bit_length() - 1, share.size)
            return
        buried = i64(len(pile)) - 1 if pile[0].zone == terms.LIBRARY else i64(0)
        if buried:
            counts = [0] * BACKS
            for at in range(buried):
                if share.all_plain or not knows(self.seat, pile[at]):
                    back = pile[at].info.back
                    counts[back] = i64(counts[back]) + 1
            for back in range(i64(BACKS)):
                count: i64 = counts[back]
                if count:
                    self._take(starts, back, count)
                    share.mixed += count
        for at in range(buried, i64(len(pile))):
            if not knows(self.seat, pile[at]):
                self._take(starts, pile[at].info.back, 1)

    def _take(self, starts: list[int], back: i64, count: i64) -> None:
        self.cuts.append(starts[back])
        starts[back] += int(count)
        self.cuts.append(starts[back])


def _is_told_by_backs(rules: Rules, pile: list[GameObject]) -> bool:
    """Whether a pile has only copies of a card whose back no other has, as a basic land's."""
    if not pile:
        return True
    if len(rules.numbers_by_back[pile[0].info.back]) > 1:
        return False
    number = pile[0].number
    return all(card.number == number for card in pile)
