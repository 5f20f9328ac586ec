"""Where a squad goes: the land that it attacks from, a move, or a shelter."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.squads import attacks, values
from hydra_env.squads.cards import card
from hydra_env.squads.play import formation
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import TOWN_ZONES, Land, Squad

_SIZE_BONUS: Final = 50  # one large squad wins the fights that two small ones lose


def _merged(top: Squad, bottom: Squad) -> Squad:
    squad = Squad(top.handle, top.units, bottom.zone, False)
    squad.shields = top.shields + bottom.shields
    squad.patrol_bonus = bottom.patrol_bonus
    squad.set_units(top.units + bottom.units)
    return squad


def _merge_gain(top: Squad, bottom: Squad) -> i64:
    """What two squads gain by uniting. A spellcaster that is covered is lost."""
    gain = values.growth(bottom, top.power, top.toughness, top.keywords)
    gain -= values.stats_value(top.power, top.toughness, top.keywords)
    return _SIZE_BONUS + gain - values.ability(bottom.units[0].card.effect)


def _exposure(state: SquadState, squad: Squad, land: Land) -> i64:
    """The risk of standing on a land that deathtouch can reach."""
    if squad.keywords & card.UNATTACKABLE or squad.shields:
        return 0
    for other in state.opponent().squads:
        if other.keywords & card.DEATHTOUCH:
            if other.colours & land.colour or other.keywords & card.FLYING:
                return values.worth(squad) // 4
    return 0


def from_land(state: SquadState, squad: Squad, land: Land, alone: i64) -> i64:
    """What an attack from this land gains. `alone` is the squad's best attack by itself."""
    resident = formation.other_squad_at(state, squad, land.handle)
    if resident is None:
        return alone - _exposure(state, squad, land) // 4
    both = _merged(squad, resident)
    gain = _merge_gain(squad, resident) - _exposure(state, both, land) // 4
    if resident.tapped:
        return alone + gain
    if resident.keywords & card.GUARD:
        return values.NEVER
    together = attacks.best_attack(state, both)
    if together >= values.WIN // 2:
        return together
    return together + gain - max(attacks.best_attack(state, resident), 0)


def best_town_attack(state: SquadState, squad: Squad) -> i64:
    """The best attack with towns. One that takes a ready squad along counts that squad's too."""
    alone = attacks.best_attack(state, squad)
    best: i64 = values.NEVER
    along: i64 = 0
    for land in state.active_player().lands:
        if land.colour & squad.colours:
            score = from_land(state, squad, land, alone)
            if score > best:
                resident = formation.other_squad_at(state, squad, land.handle)
                best, along = score, 0
                if resident is not None and not resident.tapped:
                    along = max(attacks.best_attack(state, resident), 0)
    return best + along if best > 0 else best


def _position_value(state: SquadState, zone: i64) -> i64:
    """A squad with nothing to attack is best in front of a town that will stand."""
    if zone >= TOWN_ZONES:
        return 0
    if len(state.active_player().piles[zone >> 1]) <= 2:
        return -20
    return 0 if zone & 1 else 10


def move_to(state: SquadState, squad: Squad, handle: i64) -> i64:
    """A move to a town's zone or a land."""
    zone = handles.index_of(handle) if handles.kind_of(handle) == handles.ZONE else handle
    resident = formation.other_squad_at(state, squad, zone)
    if resident is None:
        return _position_value(state, zone) - _position_value(state, squad.zone)
    if (squad.keywords ^ resident.keywords) & card.GUARD:
        return -values.worth(squad)
    return _merge_gain(squad, resident) + resident.power


def best_move(state: SquadState, squad: Squad) -> i64:
    """The best of a squad's moves."""
    player = state.active_player()
    best: i64 = values.NEVER
    for zone in range(2 * state.rules.piles):
        if player.piles[zone >> 1] and zone != squad.zone:
            best = max(best, move_to(state, squad, handles.make(handles.ZONE, player.seat, zone)))
    for land in player.lands:
        if land.colour & squad.colours and land.handle != squad.zone:
            best = max(best, move_to(state, squad, land.handle))
    return best


def shelter_under(state: SquadState, squad: Squad, land: Land) -> i64:
    """What a shelter gains. Each one raises the worth that is sheltered, so none is undone."""
    resident = state.active_player().squad_at(land.handle)
    return values.worth(squad) - (0 if resident is None else values.worth(resident))


def best_shelter(state: SquadState, squad: Squad) -> i64:
    """The best shelter for a squad that has none."""
    best: i64 = values.NEVER
    for land in state.active_player().lands:
        if not land.used:
            best = max(best, shelter_under(state, squad, land))
    return best
