"""Which pieces nothing tells apart. They share one offer and one row."""

from mypy_extensions import i64

from hydra_env.squads import refs
from hydra_env.squads.pieces import NOWHERE, Land, Squad
from hydra_env.squads.state import State


def first_like(state: State, squad: Squad) -> Squad:
    """The first of its player's squads that is just like this one."""
    if _stands_out(state, squad):
        return squad
    for other in state.owner(squad.ref).squads:
        if other is squad or (_same(other, squad) and not _stands_out(state, other)):
            return other
    return squad


def _stands_out(state: State, squad: Squad) -> bool:
    if squad.zone != NOWHERE or squad.ref == state.forming:
        return True
    if state.splitting:
        return squad.ref == state.source or refs.index_of(squad.ref) >= state.first_part
    return False


def _same(first: Squad, second: Squad) -> bool:
    if first.tapped != second.tapped or first.shields != second.shields:
        return False
    if len(first.units) != len(second.units):
        return False
    for at in range(i64(len(first.units))):
        if first.units[at].number != second.units[at].number:
            return False
    return True


def first_land_like(state: State, land: Land) -> Land:
    """The first of its player's lands that is just like this one."""
    player = state.owner(land.ref)
    if player.squad_at(land.ref) is None:
        for other in player.lands:
            if other.colour == land.colour and other.tapped == land.tapped:
                if other.used == land.used and player.squad_at(other.ref) is None:
                    return other
    return land
