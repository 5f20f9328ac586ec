"""Paying for several calls at once, or for calls with mana that Fair's blood may recolour."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.resources import mana_of_kinds
from hydra_env.cards import mana, terms
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.variants.rainbow.draws import calls

NO_STEP: Final = -1


@final
class CallPayment:
    """A greedy choice of the cheapest calls, and the first step towards them. Mana is packed.

    `price` starts as the mana that is already committed. It counts mana before any recolouring.
    """

    def __init__(self, supply: ManaSupply, price: i64, first: i64) -> None:
        self.supply = supply
        self.price = price
        self.first = first  # Tricky's first mana, until it joins a call
        self.blood: i64 = 0
        self.recoloured: i64 = 0  # which cannot be recoloured again
        self.call: i64 = NO_STEP  # the first call
        self.kind: i64 = NO_STEP  # the first mana to recolour
        self.colour: i64 = NO_STEP  # and what it becomes

    def add_calls(self, colours: list[int]) -> bool:
        """Add a call for each of these colours, in order. Says whether all can be paid."""
        later: i64 = 0
        for colour in colours:
            later += mana.one_of_each(colour)
        for colour in colours:
            later -= mana.one_of_each(colour)
            left = self.supply.each - self.price
            spare = left - mana.min_of_each(left, later)
            if not (
                self._call(colour, left, 1)
                or self._recolour_for(colour, spare)
                or self._call(colour, spare, 2)
                or self._recolour_to_combine(spare)
                or self._call(colour, spare, 3)
                or self._call(colour, left, 2)
            ):
                return False
        return True

    def _can_add(self, more: i64) -> bool:
        supply, price = self.supply, self.price + more
        if mana.total(price) > supply.total:
            return False
        return not supply.flexible or supply.can_pay(mana.exactly(price))

    def _add(self, more: i64) -> None:
        self.price += more
        if mana.covers(more, self.first):
            self.first = 0

    def _call(self, colour: i64, usable: i64, size: i64) -> bool:
        """Add a call of this size, from the most plentiful mana."""
        best: i64 = NO_STEP
        most: i64 = -1
        for call in range(i64(len(calls.COSTS))):
            cost = calls.COSTS[call]
            if cost.value == size and mana.covers(usable, cost.plain):
                if calls.colours_reached(cost, self.first) & colour and self._can_add(cost.plain):
                    plenty = mana_of_kinds(usable, cost.colours)
                    if plenty > most:
                        best, most = call, plenty
        if best == NO_STEP:
            return False
        if self.call == NO_STEP:
            self.call = best
        self._add(calls.COSTS[best].plain)
        return True

    def _to_recolour(self, spare: i64) -> i64:
        """The kind that is missed least: the first mana's, colourless, or the most plentiful."""
        spare -= mana.min_of_each(spare, self.recoloured)
        best: i64 = NO_STEP
        most: i64 = 0
        for kind in range(i64(6)):
            rank = mana.held(spare, kind)
            if rank and (mana.one(kind) == self.first or 1 << kind == terms.COLOURLESS):
                rank += mana.MOST_MANA
            if rank > most and self._can_add(mana.one(kind)):
                best, most = kind, rank
        return best

    def _recolour(self, kind: i64, colours: i64, more: i64) -> None:
        if self.kind == NO_STEP:
            self.kind = kind
            self.colour = int(colours).bit_length() - 1
        self._add(more)

    def _recolour_for(self, colour: i64, spare: i64) -> bool:
        """A colour call with one mana turned into the library's colour."""
        kind = self._to_recolour(spare) if self.blood & colour else NO_STEP
        if kind != NO_STEP:
            self._recolour(kind, colour, mana.one(kind))
        return kind != NO_STEP

    def _recolour_to_combine(self, spare: i64) -> bool:
        """A combined call with one of its two colours made from blood."""
        kind = self._to_recolour(spare) if self.blood else NO_STEP
        if kind == NO_STEP:
            return False
        for other in range(i64(5)):
            both = mana.one(kind) + mana.one(other)
            colours = self.blood & ~(1 << other | 1 << kind)
            if colours and mana.covers(spare, both) and mana.covers(both, self.first):
                if self._can_add(both):
                    self._recolour(kind, colours, both)
                    return True
        return False
