"""The board on which attackers and blockers are chosen."""

from agents.heuristic.combat.ninjutsu import ninja_in_hand
from agents.heuristic.evaluation.board import Board, board_for
from agents.heuristic.evaluation.combat_damage import assume_abilities
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import burn_in_hand, trick_in_hand
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.game_state import State


def combat_board(state: State, evaluator: Evaluator) -> Board:
    """The asked seat's board, with its burn, trick and ninjutsu, and what open mana could do."""
    board = board_for(state, evaluator, state.asked)
    supply = ManaSupply(state, state.players[state.asked])
    board.burn = burn_in_hand(evaluator, supply, 0, None)
    board.trick = trick_in_hand(evaluator, supply)
    ninja = ninja_in_hand(evaluator, supply)
    if ninja is not None:
        board.ninjutsu = ninja.gain
    assume_abilities(board)
    return board
