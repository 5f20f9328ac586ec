"""The table variants on a board: how much each seat matters, and how far it is from losing."""

from typing import Final

from mypy_extensions import i64

from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Player
from hydra_env.variants.tables.jyhad import Jyhad
from hydra_env.variants.tables.partnership import Partnership, partner_of, transfers_in
from hydra_env.variants.tables.tug_of_war import TugOfWar

_PREDATOR: Final = -60  # as a stake; the prey's is -100
_NOT_YET: Final = 10  # in a Tug o' War, while a third player has life


def stake_in(state: State, player: Player, other: Player, opponents: i64) -> i64:
    """The weight of another seat's fortunes to a player: 100 for an ally, negative for a rival."""
    if other.out:
        return 0
    if not (player.opponents >> other.seat) & 1:
        return 100
    if not isinstance(state.rules.table, Jyhad):
        return -(200 // (opponents + 1))
    if (player.attackable >> other.seat) & 1:
        return -100
    return _PREDATOR if (other.attackable >> player.seat) & 1 else 0


def life_buffer_of(state: State, player: Player, seat: i64) -> i64:
    """How far below 0 life a player can go without losing, from one seat's point of view."""
    table = state.rules.table
    if isinstance(table, Partnership):
        partner = state.players[partner_of(player.seat)]
        if partner.out or (transfers_in(state).had >> player.seat) & 1:
            return 0
        return max(partner.life - 1, 0)
    if isinstance(table, TugOfWar):
        return _tug_of_war_buffer(state, player, seat, table.goal)
    return 0


def _tug_of_war_buffer(state: State, player: Player, seat: i64, goal: i64) -> i64:
    """The life that the player's rival must still take: up to the goal, and all the others'."""
    rival = state.players[seat].life if player.seat != seat else 0
    others: i64 = 0
    for other in state.players:
        if not other.out and other is not player:
            others += other.life
            rival = max(rival, other.life) if player.seat == seat else rival
    others -= rival
    if others > 0:
        others += _NOT_YET if player.life > 0 else 2 * _NOT_YET
    return max(goal - rival, 0) + others
