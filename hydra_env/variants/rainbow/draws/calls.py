"""Calls: paying mana to draw from a coloured library.

A colour call is one mana of the library's colour, a combined call two of different colours, and a
strong call three alike, colourless included. Only the mana needed is ever consumed, so the dearer
calls never include the library's own colour.

`first` is the mana that has paid for exposing and joined no call yet, packed, or 0. While there is
one, a call is the library's colour alone or includes it.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.cards.mana import Mana
from hydra_env.cards.terms import ALL_COLOURS
from hydra_env.core.actions import CALLS
from hydra_env.engine.casting.payment import ManaSupply

COSTS: Final[list[Mana]] = [mana.mana(call) for call in CALLS]  # the cheapest first


def colours_reached(cost: Mana, first: i64) -> i64:
    """The colours of the libraries that a call is good for."""
    if cost.value == 1:
        return cost.colours
    return ALL_COLOURS & ~cost.colours if mana.covers(cost.plain, first) else i64(0)


def affordable(supply: ManaSupply, colour: i64, first: i64 = 0) -> list[int]:
    """The calls that could pay for a draw of this colour, cheapest first."""
    found: list[int] = []
    for call in range(i64(len(COSTS))):
        cost = COSTS[call]
        if cost.value > supply.total:
            break
        if mana.covers(supply.each, cost.plain) and colours_reached(cost, first) & colour:
            if supply.can_pay(cost):
                found.append(call)
    return found


def within_reach(supply: ManaSupply, first: i64 = 0) -> i64:
    """The colours for which some call could be paid."""
    colours: i64 = 0
    for cost in COSTS:
        if cost.value > supply.total or colours == ALL_COLOURS:
            break
        if mana.covers(supply.each, cost.plain):
            gained = colours_reached(cost, first)
            if gained & ~colours and supply.can_pay(cost):
                colours |= gained
    return colours
