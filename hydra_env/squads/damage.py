"""Damage to a squad, a town or a player."""

from mypy_extensions import i64

from hydra_env.squads import formation, hands, refs
from hydra_env.squads.card import REGENERATION
from hydra_env.squads.pieces import Squad
from hydra_env.squads.state import State


def hurt(state: State, ref: i64, amount: i64) -> None:
    """Deal damage that has no deathtouch or trample."""
    kind = refs.kind_of(ref)
    if kind == refs.SQUAD:
        hurt_squad(state, state.squad(ref), amount, False)
    elif kind == refs.TOWN:
        hands.hurt_town(state, state.owner(ref), refs.index_of(ref), amount)
    else:
        hands.hurt_player(state, state.owner(ref), amount)


def hurt_squad(state: State, squad: Squad, amount: i64, deathtouch: bool) -> i64:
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


def _divide(state: State, squad: Squad, amount: i64) -> None:
    """Damage that some unit survives. Only with towns does the rest stay on that unit."""
    dead: i64 = 0
    for unit in squad.units:
        needed = unit.card.toughness - unit.damage + (0 if dead else squad.cover)
        if amount < needed:
            break
        amount -= needed
        dead += 1
    if dead:
        formation.lose_top(state, squad, dead)
    if amount and state.rules.towns:
        top = squad.units[0]
        squad.reform([top.with_damage(top.damage + amount), *squad.units[1:]])


def heal(squad: Squad) -> None:
    """Remove all its damage."""
    if squad.damage:
        squad.reform([unit.with_damage(0) for unit in squad.units])
