"""Damage to a squad, a town or a player."""

from mypy_extensions import i64

from hydra_env.squads.cards.card import REGENERATION
from hydra_env.squads.play import formation, hands
from hydra_env.squads.state import handles
from hydra_env.squads.state.game_state import SquadState
from hydra_env.squads.state.objects import Squad


def deal(state: SquadState, handle: i64, amount: i64) -> None:
    """Deal damage that has no deathtouch or trample."""
    kind = handles.kind_of(handle)
    if kind == handles.SQUAD:
        damage_squad(state, state.squad(handle), amount, False)
    elif kind == handles.TOWN:
        hands.damage_town(state, state.owner(handle), handles.index_of(handle), amount)
    else:
        hands.damage_player(state, state.owner(handle), amount)


def damage_squad(state: SquadState, squad: Squad, amount: i64, deathtouch: bool) -> i64:
    """Deal damage from the top down. Returns how much the whole squad could not soak up."""
    if squad.shields:
        squad.shields -= 1
        state.changed = True
        return 0
    excess = amount - (squad.toughness - squad.damage)
    if excess >= 0 or deathtouch:
        formation.kill(state, squad)
        return max(excess, 0)
    if not squad.keywords & REGENERATION:
        _divide(state, squad, amount)
    return 0


def _divide(state: SquadState, squad: Squad, amount: i64) -> None:
    """Damage that some unit survives. Only with towns does the rest stay on that unit."""
    dead: i64 = 0
    for unit in squad.units:
        needed = unit.card.toughness - unit.damage + (0 if dead else squad.patrol_bonus)
        if amount < needed:
            break
        amount -= needed
        dead += 1
    if dead:
        formation.lose_top(state, squad, dead)
    if amount and state.rules.towns:
        top = squad.units[0]
        squad.set_units([top.with_damage(top.damage + amount), *squad.units[1:]])


def heal(squad: Squad) -> None:
    """Remove all its damage."""
    if squad.damage:
        squad.set_units([unit.with_damage(0) for unit in squad.units])
