"""The questions and moves that only the table variants have."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.casting.planner import Planner
from agents.heuristic.casting.windows import BLOCKED, RESPONSE, window_of
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import library_size
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject

_EDGE: Final = 40  # what keeping the edge is worth
_SHORT_LIBRARY: Final = 10
_SAFE_LIFE: Final = 8


def life_to_give(state: State) -> i64:
    """As much as leaves both partners equal, or nothing if one of them must go."""
    spare = state.players[state.asked].life - state.amount
    return state.amount + (spare - 1) // 2 if spare > 0 else 0


def shuffles_for_reward(state: State) -> bool:
    """Whether a predator needs cards in their library more than life."""
    player = state.players[state.asked]
    left = library_size(state, player.seat)
    if left >= _SHORT_LIBRARY or len(player.graveyard) <= left:
        return False
    return player.life >= _SAFE_LIFE or left <= 2


def _shielded(planner: Planner) -> tuple[GameObject, i64]:
    """What gains most from a shield against 1 damage, and how much."""
    board = planner.board.copy()
    board.sides[planner.seat].shield += 1
    best, best_gain = planner.player.avatar, planner.gain(board)
    for at in range(i64(len(planner.board.sides[planner.seat].creatures))):
        board = planner.board.copy()
        creatures = board.sides[planner.seat].creatures
        creatures[at].shield += 1
        gain = planner.gain(board)
        if gain > best_gain:
            best, best_gain = creatures[at].permanent, gain
    return best, best_gain


def releases_edge(state: State, evaluator: Evaluator) -> bool:
    """Whether the edge would save more now than it is worth."""
    if not window_of(state) & (BLOCKED | RESPONSE):
        return False
    return _shielded(Planner(state, evaluator, 0))[1] > _EDGE


def edge_shields(state: State, evaluator: Evaluator) -> GameObject:
    """The player, or the creature of theirs, that the edge is given up for."""
    return _shielded(Planner(state, evaluator, 0))[0]
