"""Effects on the game as a whole: the ante, a subgame, and a drawn game."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Board, Side
from hydra_env.engine.state.objects import GameObject

_USUAL_DRAW: Final = 120  # the worth of the card that a claim takes the place of
_HOPELESS: Final = 300  # how far behind a player must be for a draw to be worth having


def claim(board: Board, side: Side, card: GameObject) -> None:
    """A card of the ante becomes the next draw. The stakes themselves all go back."""
    side.gains += (board.evaluator.rate(card.info).value - _USUAL_DRAW) // 2


def subgame(board: Board, caster: Side) -> None:
    """Each player within reach is as likely as not to lose half their life."""
    in_range = board.state.players[caster.seat].in_range
    for side in board.sides:
        if (in_range >> side.seat) & 1 and board.state.rules.automaton_seat < 0:
            side.life -= max(side.life - side.life_buffer, 0) // 4


def draw_game(board: Board, caster: Side) -> None:
    """A draw is a gain only to a player who is far behind."""
    if board.state.rules.automaton_seat >= 0:
        caster.gains -= _HOPELESS
        return
    opponents = board.state.players[caster.seat].opponents
    best: i64 = 0
    for side in board.sides:
        if (opponents >> side.seat) & 1:
            best = max(best, _strength(board, side))
    caster.gains += best - _strength(board, caster) - _HOPELESS


def _strength(board: Board, side: Side) -> i64:
    total = board.evaluator.life(max(side.life, 1)) + side.hand * board.weights.card
    for creature in side.creatures:
        total += creature.worth
    return total
