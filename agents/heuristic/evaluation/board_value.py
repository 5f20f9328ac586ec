"""The evaluation function: how good a board is for its owner, after `resolve_combat`."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Board, Side
from agents.heuristic.evaluation.combat_damage import (
    damage_to,
)
from agents.heuristic.evaluation.coming_attack import NO_ATTACK, coming_damage
from agents.heuristic.evaluation.planeswalkers import damage_value
from agents.heuristic.evaluation.team_value import team_value
from agents.heuristic.weights import WIN
from hydra_env.cards import terms
from hydra_env.variants.rainbow.draws.fair import PAINS_A_DRAW

_FINISHING: Final = 120  # for each point of life that burn in hand has still to take
_SURPRISE: Final = 3  # the damage that a card in hand may add


def board_value(board: Board) -> i64:
    """The sum over the sides, weighted by stake, of gains, life and the next two attacks."""
    evaluator, weights, state = board.evaluator, board.weights, board.state
    if state.rules.automaton_seat >= 0:
        return team_value(board)
    own = board.sides[board.seat]
    own_turn = state.is_active(board.seat)
    alive = own.life + own.combat_life > 0
    attackable = state.players[board.seat].attackable
    total: i64 = 0
    for side in board.sides:
        if not side.stake:
            continue
        if side.stake < 0 and not (attackable >> side.seat) & 1:
            total += _predator_value(board, side, alive, own_turn)
            continue
        life = side.life + side.combat_life
        value = evaluator.life(life)
        if side.stake < 0 and life > 0:
            value = value * weights.foe_life_share // 100
        value += side.gains + side.combat_gains
        if board.is_fair:
            value += (side.pains + side.combat_pains) // PAINS_A_DRAW * weights.fair_card
        burn = i64(0) if side.protection else max(board.burn - side.shield, 0)
        if side.combat_life < 0:
            burn = max(burn, board.pump)
        if side.stake < 0 and life <= burn:
            value = i64(-WIN) if life <= 0 else life * _FINISHING - WIN // 2
            value += (side.gains + side.combat_gains) // 4
        elif side.stake < 0 and alive:
            if (state.players[side.seat].attackable >> board.seat) & 1:
                value += _threat_value(board, side, own, own_turn)
            value -= _threat_value(board, own, side, not own_turn)
        total += value * side.stake
    # When the owner dies, only how narrowly matters, since the attacker may have miscounted.
    return total // 100 if alive else total // 2000 + 2 * evaluator.life(own.life + own.combat_life)


def _predator_value(board: Board, side: Side, alive: bool, own_turn: bool) -> i64:
    """An opponent in Jyhad who cannot be attacked. Taking their life only rewards another."""
    value = (side.gains + side.combat_gains) * side.stake
    if alive and side.life + side.combat_life > 0:
        value -= 100 * _threat_value(board, side, board.sides[board.seat], own_turn)
    return value


def _threat_value(board: Board, side: Side, defender: Side, is_next: bool) -> i64:
    """What a side's coming attack is worth."""
    likely, all_out = coming_damage(board, side, defender, is_next)
    if all_out == NO_ATTACK:
        return 0
    evaluator, life = board.evaluator, defender.life + defender.combat_life
    weights = board.weights
    share = weights.next_attack_share if is_next else weights.later_attack_share
    value = evaluator.life(life) - evaluator.life(max(life - likely, 1))
    if board.state.rules.has_planeswalkers and defender.stake > 0:
        value += max(_planeswalker_threat(board, side, defender, likely) - value, 0) // 2
    value = value * share // 100
    if all_out >= life:
        value += weights.next_lethal if is_next else weights.later_lethal
    elif all_out + _SURPRISE >= life and side.hand:
        value += weights.next_nearly_lethal if is_next else weights.later_nearly_lethal
    if side.stake > 0:
        value = value * weights.own_threat_share // 100
    return value


def _planeswalker_threat(board: Board, side: Side, defender: Side, damage: i64) -> i64:
    """The most that a defender could lose, were so much damage dealt to a planeswalker."""
    most: i64 = 0
    for permanent in board.state.players[defender.seat].battlefield:
        if permanent.types & terms.PLANESWALKER:
            most = max(most, damage_value(permanent, damage_to(permanent, side), damage))
    return most
