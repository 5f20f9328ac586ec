"""Gaining and losing life."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.game_actions.replacements import applicable, replaced_number
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import clamp


def gain_life(state: State, player: Player, amount: i64) -> None:
    """A player gains life."""
    if amount > 0 and not player.out:
        amount = replaced_number(state, terms.GAINS_LIFE, player.avatar, None, amount)
    if amount > 0 and not player.out:
        _change_life(state, player, amount)
        if not player.is_automaton:
            emit(state, terms.GAINS_LIFE, player.avatar, None, amount)


def lose_life(state: State, player: Player, amount: i64) -> i64:
    """Lose or pay life, and return how much was lost."""
    if amount <= 0:
        return 0
    amount = replaced_number(state, terms.LOSES_LIFE, player.avatar, None, amount)
    amount = max(min(amount, player.life - state.rules.table.least_life), 0)
    if amount > 0:
        _change_life(state, player, -amount)
        emit(state, terms.LOSES_LIFE, player.avatar, None, amount)
    return amount


def _change_life(state: State, player: Player, change: i64) -> None:
    if player.is_automaton:
        state.rules.automaton.change_life(state, change)
        return
    state.rules.table.set_life(state, player, clamp(player.life + change))
    state.last_change = state.turn
    state.sba_due = True


def can_gain_life(state: State, avatar: GameObject) -> bool:
    """Whether nothing forbids it. An effect that only replaces the gain does not."""
    found = applicable(
        state, terms.REPLACES_NUMBER, Happening(terms.GAINS_LIFE, avatar, None, 1, "")
    )
    return all(
        each.number(state) > 0 or len(each.context.chosen_mode().effects) > 0 for each in found
    )
