"""What a later attack by the Horde or Xenagos would cost the heroes, who all may block it."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Board, Creature
from agents.heuristic.evaluation.combat_damage import STRIKES_FIRST, can_block
from agents.heuristic.evaluation.coming_attack import is_ready, kills

_SAFE: Final = 7  # the life that the deck's next cards are unlikely to take
_OVERKILL: Final = 30  # for each point below 0


def life_at_risk(board: Board, life: i64) -> i64:
    """What a life total is worth that the deck's unseen cards may yet lower, or finish."""
    value = -max(_SAFE - life, 0) * board.weights.next_nearly_lethal
    if life > 0:
        return value + board.evaluator.life(life)
    return value + life * _OVERKILL - board.weights.next_lethal


def cost_of_attack(board: Board, attackers: list[Creature], life: i64, is_next: bool) -> i64:
    """The life and creatures that these attackers, strongest first, would take, less their own.

    The heroes make the blocks that cost them nothing, and then those that their life is worth.
    """
    if not attackers:
        return 0
    free: list[Creature] = []
    for side in board.sides:
        if side.stake > 0:
            free += [each for each in side.creatures if is_ready(board, each, is_next)]
    left = life
    for attacker in attackers:
        left -= attacker.power - attacker.power_boost
    trades: i64 = 0
    for is_pressed in (False, True):
        unblocked: list[Creature] = []
        for attacker in attackers:
            power = attacker.power - attacker.power_boost
            best: i64 = -1
            best_trade: i64 = 0
            for at in range(i64(len(free))):
                trade = _trade(free[at], attacker)
                is_better = best < 0 or trade > best_trade
                if is_better or (trade == best_trade and free[at].worth < free[best].worth):
                    if can_block(board, free[at], attacker, attacker.lasting_keywords):
                        best, best_trade = at, trade
            saved = life_at_risk(board, left + power) - life_at_risk(board, left)
            is_worth_it = best_trade >= 0 or (is_pressed and (left <= 0 or best_trade + saved > 0))
            if best >= 0 and is_worth_it:
                free.pop(best)
                trades += best_trade
                left += power
            else:
                unblocked.append(attacker)
        attackers = unblocked
    return life_at_risk(board, life) - life_at_risk(board, left) - trades


def _trade(blocker: Creature, attacker: Creature) -> i64:
    """What a block gains in creatures."""
    wins, loses = kills(blocker, attacker), kills(attacker, blocker)
    is_first = blocker.lasting_keywords & STRIKES_FIRST != 0
    if wins and loses and is_first != (attacker.lasting_keywords & STRIKES_FIRST != 0):
        wins, loses = is_first, not is_first
    return (attacker.loss() if wins else i64(0)) - (blocker.loss() if loses else i64(0))
