"""Playing out the rest of the stack and of combat on a board, and evaluating the result."""

from mypy_extensions import i64

from agents.heuristic.combat.attacks import plan_attack
from agents.heuristic.combat.blocks import block_as_team, block_quickly
from agents.heuristic.combat.team_attack import block_for_deck
from agents.heuristic.evaluation.board import NOBODY, Board
from agents.heuristic.evaluation.board_value import board_value
from agents.heuristic.evaluation.resolver import Resolver
from agents.heuristic.evaluation.sketch import is_sketched
from agents.heuristic.evaluation.striking_back import resolve_heroes_combat
from hydra_env.cards import terms
from hydra_env.core import steps
from hydra_env.engine.state.game_state import State


def attack_is_coming(state: State, seat: i64) -> bool:
    """Whether this is the last chance to shape an attack before it is declared."""
    for spell in state.stack:
        if spell.controller != seat:
            return False
    if state.is_active(seat):
        return state.step == steps.MAIN or state.step == steps.COMBAT
    return state.step == steps.COMBAT


def resolve_stack(board: Board, skipped_id: i64, depth: i64) -> None:
    """Resolve the top `depth` objects of the stack, if sketched, but for the one with this id."""
    stack, is_all_sketched = board.state.stack, board.evaluator.is_all_sketched(board.state.rules)
    at: i64 = len(stack)
    while at > max(i64(len(stack)) - depth, 0):
        at -= 1
        spell = stack[at]
        if spell.id == skipped_id or not (is_all_sketched or is_sketched(spell.ability)):
            continue
        if Resolver(board, spell).resolve() is not None:
            board.sides[spell.controller].gains += board.evaluator.rate(spell.info).enter_value


def value_after_combat(board: Board, with_attack: bool) -> i64:
    """The board value after this turn's combat. `with_attack` plans one that is not declared."""
    state = board.state
    if with_attack:
        return plan_attack(board, board.sides[state.active], False)
    if state.step == steps.ATTACKERS and state.active == state.rules.automaton_seat:
        block_as_team(board, False)
    elif state.step == steps.ATTACKERS:
        for side in board.sides:
            if side.seat == state.rules.automaton_seat:
                block_for_deck(board)
            elif not state.is_active(side.seat):
                block_quickly(board, side)
    elif state.in_combat and state.step != steps.BLOCKERS:
        for side in board.sides:
            for creature in side.creatures:
                if state.step != steps.FIRST_STRIKE_DAMAGE:
                    creature.attacks = NOBODY
                elif creature.keywords & terms.FIRST_STRIKE:
                    creature.keywords |= terms.DEALS_NO_COMBAT_DAMAGE
    resolve_heroes_combat(board)
    return board_value(board)
