"""Squads coming together, moving, splitting and losing units."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.squads.cards.card import HASTE
from hydra_env.squads.play import decisions
from hydra_env.squads.rules import CardInstance
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import NOWHERE, TOWN_ZONES, Land, Player, Squad


def new_squad(
    state: SquadState, player: Player, units: list[CardInstance], zone: i64, tapped: bool
) -> Squad:
    """Put a new squad on the battlefield."""
    squad = Squad(state.new_handle(handles.SQUAD, player.seat), units, zone, tapped)
    squad.patrol_bonus = _patrol_bonus(state, zone)
    squad.set_units(units)
    player.squads.append(squad)
    state.changed = True
    return squad


def _patrol_bonus(state: SquadState, zone: i64) -> i64:
    return 1 if state.rules.patrol and zone >= TOWN_ZONES else 0


def add_to_bottom(state: SquadState, squad: Squad, unit: CardInstance) -> None:
    """Add a unit, which neither taps nor untaps the squad."""
    squad.set_units([*squad.units, unit])
    state.changed = True


def join_forming_squad(state: SquadState, unit: CardInstance) -> None:
    """Without towns, the units played in a turn make one squad, tapped unless it has haste."""
    squad = state.find_squad(state.forming)
    if squad is None:
        squad = new_squad(state, state.active_player(), [unit], NOWHERE, True)
        state.forming = squad.handle
    else:
        add_to_bottom(state, squad, unit)
    squad.tapped = not squad.keywords & HASTE


def finish_forming(state: SquadState, squad: Squad) -> None:
    """Once this turn's squad has acted, later units start a new one."""
    if state.forming == squad.handle:
        state.forming = handles.NOTHING


def lose_top(state: SquadState, squad: Squad, count: i64) -> None:
    """Kill some units from the top. A squad with none left is gone."""
    for at in range(count):
        _to_graveyard(state, squad, squad.units[at])
    _keep_units(state, squad, squad.units[count:])


def kill(state: SquadState, squad: Squad) -> None:
    """Kill a whole squad."""
    lose_top(state, squad, len(squad.units))


def _to_graveyard(state: SquadState, squad: Squad, unit: CardInstance) -> None:
    state.changed = True
    if not unit.card.types & terms.TOKEN:
        state.owner(squad.handle).graveyard.append(unit)


def _keep_units(state: SquadState, squad: Squad, units: list[CardInstance]) -> None:
    squad.set_units(units)
    if not units:
        state.owner(squad.handle).squads.remove(squad)
        finish_forming(state, squad)


def _check_lethal_damage(state: SquadState, squad: Squad) -> None:
    """Destroy any damaged unit that survived only because of the patrol bonus."""
    if squad.damage:
        living: list[CardInstance] = []
        for unit in squad.units:
            if unit.damage < unit.card.toughness + (0 if living else squad.patrol_bonus):
                living.append(unit)
            else:
                _to_graveyard(state, squad, unit)
        _keep_units(state, squad, living)


def set_zone(state: SquadState, squad: Squad, zone: i64) -> None:
    """Put a squad in a zone, even if another squad is there."""
    if squad.zone != zone:
        squad.zone = zone
        squad.patrol_bonus = _patrol_bonus(state, zone)
        squad.set_units(squad.units)
        state.changed = True
        _check_lethal_damage(state, squad)


def other_squad_at(state: SquadState, squad: Squad, zone: i64) -> Squad | None:
    """Another squad of its player in this zone."""
    for other in state.owner(squad.handle).squads:
        if other.zone == zone and other is not squad:
            return other
    return None


def merge(state: SquadState, squad: Squad) -> None:
    """Merge with any other squad in its zone, on top. They are untapped only if both were."""
    resident = other_squad_at(state, squad, squad.zone)
    if resident is not None:
        squad.tapped = squad.tapped or resident.tapped
        squad.shields += resident.shields
        squad.set_units(squad.units + resident.units)
        state.owner(squad.handle).squads.remove(resident)
        _check_lethal_damage(state, squad)


def clear_zone(state: SquadState, player: Player, zone: i64) -> None:
    """A zone is gone. With towns its squad dies, and without them it only loses its shelter."""
    squad = player.squad_at(zone)
    if squad is not None:
        if state.rules.towns:
            kill(state, squad)
        else:
            set_zone(state, squad, NOWHERE)


def _may_enter(squad: Squad, land: Land) -> bool:
    return land.colour & squad.colours != 0 and land.handle != squad.zone


def can_move(state: SquadState, squad: Squad) -> bool:
    """Whether it has a zone to go to. A town always has one that it is not in."""
    if state.active_player().cards_in_piles():
        return True
    for land in state.active_player().lands:
        if _may_enter(squad, land):
            return True
    return False


def ask_move(state: SquadState, squad: Squad) -> None:
    """Ask where it moves."""
    player = state.active_player()
    decisions.ask(state, questions.MOVE, squad.handle)
    for zone in range(2 * state.rules.piles):
        if player.piles[zone >> 1] and zone != squad.zone:
            decisions.offer(state, handles.CHOOSE, handles.ZONE, player.seat, zone)
    for land in player.lands:
        if _may_enter(squad, land):
            decisions.offer_land(state, handles.CHOOSE, land)


def move(state: SquadState, squad: Squad, where: i64) -> None:
    """Tap a squad to move it to a town's zone or a land."""
    squad.tapped = True
    is_in_town = handles.kind_of(where) == handles.ZONE
    set_zone(state, squad, handles.index_of(where) if is_in_town else where)
    if squad.units:
        merge(state, squad)


def ask_shelter(state: SquadState, squad: Squad) -> None:
    """Ask which land shelters it."""
    decisions.ask(state, questions.SHELTER, squad.handle)
    for land in state.active_player().lands:
        if not land.used:
            decisions.offer_land(state, handles.CHOOSE, land)


def shelter(state: SquadState, squad: Squad, land: Land) -> None:
    """A land takes in a squad, in place of any that it had."""
    land.used = True
    clear_zone(state, state.active_player(), land.handle)
    set_zone(state, squad, land.handle)


def begin_split(state: SquadState, squad: Squad) -> None:
    """Go through a squad's units below its top one, asking where each goes."""
    finish_forming(state, squad)
    state.splitting = 1
    state.first_split_id = state.last_id + 1
    _ask_split(state, squad)


def _ask_split(state: SquadState, squad: Squad) -> None:
    left = i64(len(squad.units)) - state.splitting
    if left == 0:
        state.splitting = 0
        return
    decisions.ask(state, questions.SPLIT, squad.handle, left)
    state.answers.append(actions.YES)
    for part in state.owner(squad.handle).squads:
        if handles.index_of(part.handle) >= state.first_split_id:
            state.offers.append(handles.offer(handles.CHOOSE, part.handle))
    if left > 1 or state.offers:  # some unit must leave
        state.answers.append(actions.NO)


def split(state: SquadState, squad: Squad, action: i64, part: i64) -> None:
    """The next unit stays, starts a squad, or goes to the bottom of one that has left."""
    at = state.splitting
    if action == actions.NO:
        state.splitting += 1
    else:
        unit = squad.units[at]
        squad.set_units(squad.units[:at] + squad.units[at + 1 :])
        if action == actions.YES:
            new_squad(state, state.owner(squad.handle), [unit], NOWHERE, squad.tapped)
        else:
            add_to_bottom(state, state.squad(part), unit)
    _ask_split(state, squad)
