"""Damage and life. All damage goes through `deal`: propose, prevent, commit, trigger."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Counter
from hydra_env.engine.continuous.statics import is_immune
from hydra_env.engine.game_actions.entering import add_counters
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import clamp

_TOTALS: Final = (
    terms.DEALS_TOTAL | terms.DEALS_COMBAT_TOTAL | terms.TAKES_TOTAL | terms.TAKES_COMBAT_TOTAL
)


@final
class Hit:
    """Damage that one source would deal to one creature or player."""

    def __init__(self, source: GameObject, target: GameObject, amount: i64) -> None:
        self.source = source
        self.target = target
        self.amount = amount
        self.stops_regeneration = False  # a creature that it damages cannot regenerate this turn


def deal(state: State, hits: list[Hit], combat: bool = False) -> i64:
    """Deal damage all at once, and return how much was not prevented."""
    dealt: i64 = 0
    dealer: i64 = -1  # whose source has damaged a player
    for hit in hits:
        hit.amount = _unprevented(state, hit, combat)
        if hit.amount > 0:
            _commit(state, hit)
            dealt += hit.amount
            if hit.target.zone == terms.SEATS:
                dealer = hit.source.controller
    if dealer >= 0:
        state.rules.table.after_damage(state, dealer)
    lifelink: i64 = 0
    for at in range(i64(len(hits))):
        hit = hits[at]
        source = hit.source
        if hit.amount > 0:
            emit(state, terms.DAMAGED, hit.target, source, hit.amount)
            emit(state, terms.DEALS_DAMAGE, source, hit.target, hit.amount)
            if combat:
                emit(state, terms.DEALS_COMBAT_DAMAGE, source, hit.target, hit.amount)
        if source.keywords & terms.LIFELINK:
            # One source's hits are adjacent, and they gain life once.
            lifelink += hit.amount
            if at + 1 == len(hits) or hits[at + 1].source is not source:
                gain_life(state, state.players[source.controller], lifelink)
                lifelink = 0
    if dealt and is_heard(state, _TOTALS):
        dealing = terms.DEALS_TOTAL | (terms.DEALS_COMBAT_TOTAL if combat else 0)
        taking = terms.TAKES_TOTAL | (terms.TAKES_COMBAT_TOTAL if combat else 0)
        _announce_totals(state, dealing, [hit.source for hit in hits], hits)
        _announce_totals(state, taking, [hit.target for hit in hits], hits)
    return clamp(dealt)


def _announce_totals(state: State, event: i64, sides: list[GameObject], hits: list[Hit]) -> None:
    """One event for each of the hits' sources, or for each of their targets."""
    totals: dict[GameObject, int] = {}
    for side, hit in zip(sides, hits):
        if hit.amount > 0:
            totals[side] = totals.get(side, 0) + int(hit.amount)
    for side, total in totals.items():
        emit(state, event, side, None, clamp(total))


def _unprevented(state: State, hit: Hit, combat: bool) -> i64:
    source, target, amount = hit.source, hit.target, hit.amount
    if amount <= 0 or not _can_be_damaged(state, target):
        return 0
    for add_on in state.add_ons:
        amount = add_on.damage(state, source, target, amount)
    if amount <= 0 or target.keywords & terms.TAKES_NO_DAMAGE or is_immune(state, target, source):
        return 0
    if combat and (
        state.fog & (1 << source.controller | 1 << target.controller)
        or source.keywords & terms.DEALS_NO_COMBAT_DAMAGE
        or target.keywords & terms.TAKES_NO_COMBAT_DAMAGE
    ):
        return 0
    if isinstance(target, Permanent):
        prevented = min(target.shield, amount)
        target.shield -= prevented
    else:
        player = state.players[target.owner]
        prevented = min(player.shield, amount)
        player.shield -= prevented
    return amount - prevented


def _can_be_damaged(state: State, target: GameObject) -> bool:
    if isinstance(target, Permanent):
        return not target.gone and target.types & terms.CREATURE != 0
    return target.zone == terms.SEATS and not state.players[target.owner].out


def _commit(state: State, hit: Hit) -> None:
    target = hit.target
    state.sba_due = True
    if isinstance(target, Permanent):
        if hit.source.keywords & terms.WITHER:
            add_counters(state, target, Counter.MINUS, hit.amount)
        else:
            target.damage = clamp(target.damage + hit.amount)
        if hit.source.keywords & terms.DEATHTOUCH:
            target.status |= terms.DEATHTOUCHED
    else:
        player = state.players[target.owner]
        player.damage_taken = clamp(player.damage_taken + hit.amount)
        state.rules.table.damage_player(state, hit.source, player, hit.amount)
        state.last_change = state.turn


def gain_life(state: State, player: Player, amount: i64) -> None:
    """A player gains life."""
    if amount > 0 and not player.out:
        _change_life(state, player, amount)
        if not player.is_automaton:
            emit(state, terms.GAINS_LIFE, player.avatar, None, amount)


def lose_life(state: State, player: Player, amount: i64) -> i64:
    """Lose or pay life, and return how much was lost."""
    amount = max(min(amount, player.life - state.rules.table.least_life), 0)
    if amount > 0:
        _change_life(state, player, -amount)
    return amount


def _change_life(state: State, player: Player, change: i64) -> None:
    if player.is_automaton:
        state.rules.automaton.change_life(state, change)
        return
    player.life = clamp(player.life + change)
    state.last_change = state.turn
    state.sba_due = True
