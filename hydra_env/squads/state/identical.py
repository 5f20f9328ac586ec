"""Identical squads and lands, which share one offer and one row."""

from mypy_extensions import i64

from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import NOWHERE, Land, Squad


def first_identical(state: SquadState, squad: Squad) -> Squad:
    """The first of its player's squads that is identical to this one."""
    if _is_unique(state, squad):
        return squad
    for other in state.owner(squad.handle).squads:
        if other is squad or (_are_identical(other, squad) and not _is_unique(state, other)):
            return other
    return squad


def _is_unique(state: SquadState, squad: Squad) -> bool:
    if squad.zone != NOWHERE or squad.handle == state.forming:
        return True
    if state.splitting:
        is_split_off = handles.index_of(squad.handle) >= state.first_split_id
        return is_split_off or squad.handle == state.source
    return False


def _are_identical(first: Squad, second: Squad) -> bool:
    if first.tapped != second.tapped or first.shields != second.shields:
        return False
    if len(first.units) != len(second.units):
        return False
    for at in range(i64(len(first.units))):
        if first.units[at].number != second.units[at].number:
            return False
    return True


def first_identical_land(state: SquadState, land: Land) -> Land:
    """The first of its player's lands that is identical to this one."""
    player = state.owner(land.handle)
    if player.squad_at(land.handle) is None:
        for other in player.lands:
            if other.colour == land.colour and other.tapped == land.tapped:
                if other.used == land.used and player.squad_at(other.handle) is None:
                    return other
    return land
