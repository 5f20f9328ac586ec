"""Attacks: who may attack what, and the fight."""

from mypy_extensions import i64

from hydra_env.core import questions
from hydra_env.squads.cards import card
from hydra_env.squads.play import damage, decisions, formation
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import NOWHERE, TOWN_ZONES, Land, Player, Squad


def can_attack(state: SquadState, squad: Squad) -> bool:
    """Whether an untapped squad may attack. Without towns there is always something to attack."""
    if squad.keywords & card.GUARD:
        return False
    if not state.rules.towns:
        return True
    for land in state.active_player().lands:
        if _can_attack_from(state, squad, land):
            return True
    return False


def _can_attack_from(state: SquadState, squad: Squad, land: Land) -> bool:
    """Only the land matters, since the other player always has something to attack."""
    if not land.colour & squad.colours:
        return False
    resident = formation.other_squad_at(state, squad, land.handle)
    return resident is None or resident.tapped or not resident.keywords & card.GUARD


def begin_attack(state: SquadState, squad: Squad) -> None:
    """Ask which land it attacks from, or else what it attacks."""
    formation.finish_forming(state, squad)
    if not state.rules.towns:
        _ask_whom(state, squad)
        return
    decisions.ask(state, questions.ATTACK_FROM, squad.handle)
    for land in state.active_player().lands:
        if _can_attack_from(state, squad, land):
            decisions.offer_land(state, handles.CHOOSE, land)


def attack_from(state: SquadState, squad: Squad, land: i64) -> None:
    """Move to the land. An untapped squad there merges now, and a tapped one after the attack."""
    formation.set_zone(state, squad, land)
    resident = formation.other_squad_at(state, squad, land)
    if resident is not None and not resident.tapped:
        formation.merge(state, squad)
    _ask_whom(state, squad)


def _ask_whom(state: SquadState, squad: Squad) -> None:
    decisions.ask(state, questions.ATTACK_WHOM, squad.handle, squad.power)
    opponent = state.opponent()
    flies = squad.keywords & card.FLYING != 0
    is_guarded = not flies and not state.rules.towns and has_guard(opponent)
    for other in opponent.squads:
        if not other.keywords & card.UNATTACKABLE and not (is_guarded and other.tapped):
            if flies or _is_in_reach(state, squad, other):
                decisions.offer_squad(state, handles.CHOOSE, other)
    if state.rules.towns and opponent.cards_in_piles():
        for town in range(state.rules.piles):
            if opponent.piles[town] and (flies or is_open(opponent, town)):
                decisions.offer(state, handles.CHOOSE, handles.TOWN, opponent.seat, town)
    elif not is_guarded:
        decisions.offer(state, handles.CHOOSE, handles.PLAYER, opponent.seat)


def has_guard(player: Player) -> bool:
    """Without towns: whether it has an untapped squad that must be attacked first."""
    for squad in player.squads:
        if not squad.tapped and not squad.keywords & card.UNATTACKABLE:
            return True
    return False


def is_open(player: Player, town: i64) -> bool:
    """Whether the town's front zone has no squad that can be attacked."""
    front = player.squad_at(2 * town)
    return front is None or front.keywords & card.UNATTACKABLE != 0


def _is_in_reach(state: SquadState, squad: Squad, other: Squad) -> bool:
    if not state.rules.towns:
        return True
    if other.zone >= TOWN_ZONES:
        return state.land(other.zone).colour & squad.colours != 0
    return other.zone & 1 == 0 or is_open(state.opponent(), other.zone >> 1)


def attack(state: SquadState, squad: Squad, whom: i64) -> None:
    """Carry out the attack."""
    squad.tapped = True
    zone: i64 = NOWHERE
    excess: i64 = 0
    if handles.kind_of(whom) == handles.SQUAD:
        defender = state.squad(whom)
        zone = defender.zone
        excess = fight(state, squad, defender)
    else:
        damage.deal(state, whom, squad.power)
    if state.rules.towns and squad.units:
        formation.merge(state, squad)
    if excess:
        _trample(state, zone, excess)


def fight(state: SquadState, attacker: Squad, defender: Squad) -> i64:
    """Both squads deal their damage, and tap or untap. Returns the damage that tramples over."""
    keywords, defenders = attacker.keywords, len(defender.units)
    retaliates = not defender.tapped and not keywords & card.SHOOTING
    taps = not defender.tapped and not defender.keywords & card.VIGILANCE
    first, theirs_first = keywords & card.FIRST_STRIKE, defender.keywords & card.FIRST_STRIKE
    if not retaliates or (first and not theirs_first):
        excess = _strike(state, attacker.power, keywords, defender)
        if retaliates:
            _strike(state, defender.power, defender.keywords, attacker)
    else:
        power = attacker.power
        _strike(state, defender.power, defender.keywords, attacker)
        if theirs_first and not first:
            excess = _strike(state, attacker.power, attacker.keywords, defender)
        else:
            excess = _strike(state, power, keywords, defender)
    if taps:
        defender.tapped = True
    if keywords & card.FRENZY and (taps or len(defender.units) < defenders):
        attacker.tapped = False
    return excess


def _strike(state: SquadState, power: i64, keywords: i64, victim: Squad) -> i64:
    if power == 0:  # the whole squad is dead
        return 0
    excess = damage.damage_squad(state, victim, power, keywords & card.DEATHTOUCH != 0)
    return excess if keywords & card.TRAMPLE else 0


def _trample(state: SquadState, zone: i64, excess: i64) -> None:
    """Deal the excess to the defender's town (any, if it was on a land), or else its player."""
    opponent = state.opponent()
    if not state.rules.towns or not opponent.cards_in_piles():
        damage.deal(state, handles.make(handles.PLAYER, opponent.seat), excess)
    elif zone < TOWN_ZONES:
        damage.deal(state, handles.make(handles.TOWN, opponent.seat, zone >> 1), excess)
    else:
        decisions.ask(state, questions.TRAMPLE, state.source, excess)
        for town in range(state.rules.piles):
            if opponent.piles[town]:
                decisions.offer(state, handles.CHOOSE, handles.TOWN, opponent.seat, town)
