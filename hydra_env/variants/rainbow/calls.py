"""Calls: paying mana to draw from a coloured library.

A colour call is one mana of the library's colour, a combined call two of different colours, and a
strong call three alike, colourless included. Only the mana needed is ever consumed, so the dearer
calls never include the library's own colour.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.cards.mana import Mana
from hydra_env.cards.terms import ALL_COLOURS
from hydra_env.core.actions import CALLS
from hydra_env.engine.payment import Supply, pay
from hydra_env.engine.players import Player

COSTS: Final[list[Mana]] = [mana.mana(call) for call in CALLS]


def colour_of(library: i64) -> i64:
    """A coloured library's colour, as a mask."""
    return 1 << ((library >> 1) - 1)


def reaches(cost: Mana, colour: i64) -> bool:
    """Whether a call is one for a library of this colour."""
    return cost.colours == colour if cost.value == 1 else not cost.colours & colour


def affordable(supply: Supply, colour: i64) -> list[int]:
    """The calls that could pay for a draw of this colour, cheapest first."""
    return [
        call for call, cost in enumerate(COSTS) if reaches(cost, colour) and supply.can_pay(cost)
    ]


def within_reach(supply: Supply) -> i64:
    """The colours for which some call could be paid."""
    colours: i64 = 0
    for cost in COSTS:
        gained = cost.colours if cost.value == 1 else ALL_COLOURS & ~cost.colours
        if gained & ~colours and supply.can_pay(cost):
            colours |= gained
    return colours


def make(supply: Supply, call: i64) -> None:
    """Pay a call. Mana that it leaves over lasts through the turn's next main phase."""
    player = supply.player
    passing = player.pool - player.kept
    pay(supply, COSTS[call])
    keep_new_mana(player, passing - mana.common(passing, COSTS[call].plain))


def keep_new_mana(player: Player, passing: i64) -> None:
    """Keep all of a pool but the `passing` mana, which was floated before the draw."""
    player.kept = player.pool - mana.common(passing, player.pool)
