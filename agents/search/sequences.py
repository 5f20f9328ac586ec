"""The move sequences that a search compares: each legal move, and some ways to continue it."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.evaluator import Evaluator
from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame

# The questions that complete a move, and that the heuristic may answer badly for a move that it
# would not have made.
_FOLLOW_UPS: Final = (
    *(questions.ABILITY, questions.MODE, questions.KICKER, questions.X, questions.TARGET),
    *(questions.ATTACK_WHOM, questions.BLOCK_WHOM, questions.DIVIDE),
)
_MOST_FOLLOW_UPS: Final = 6  # tried for one move
_MOST_ATTACKERS: Final = 40


def alternatives(game: Game, intended: int) -> list[int]:
    """The other legal moves. `more` is left out, since the heuristic would only page back."""
    return [each for each in game.legal_actions() if each != intended and each != actions.MORE]


def candidate_sequences(
    position: Game, moves: list[int], evaluator: Evaluator, most: i64
) -> list[list[int]]:
    """Each move alone, in order, then longer sequences, up to `most` in all.

    The heuristic plays on where a sequence ends. It would add to a list of attackers or blockers
    whatever it had meant to pick anyway, so a sequence may also end that list, or pick everything.
    At the evaluator's deadline it raises `CutShort`.
    """
    sequences = [[move] for move in moves]
    question = question_of(position)
    if question == questions.ATTACK and len(moves) > 2:
        sequences.append(_attack_with_everything(position, evaluator))
    for move in moves:
        if len(sequences) >= most:
            break
        evaluator.deadline.check()
        game = _after(position, move)
        if move == actions.PASS or move == actions.MORE or not _still_decides(position, game):
            continue
        sequence = [move]
        if question_of(game) in _FOLLOW_UPS:
            intended = heuristic_move(game, evaluator)
            sequences += [[move, each] for each in alternatives(game, intended)[:_MOST_FOLLOW_UPS]]
            sequence.append(intended)
            game = _after(game, intended)
        is_list = question == questions.ATTACK or question == questions.BLOCK
        if is_list and _still_decides(position, game) and question_of(game) == question:
            if game._is_legal(actions.PASS) and heuristic_move(game, evaluator) != actions.PASS:
                sequences.append([*sequence, actions.PASS])
    return sequences[:most]


def _attack_with_everything(position: Game, evaluator: Evaluator) -> list[int]:
    sequence: list[int] = []
    game = position.clone()
    while _still_decides(position, game) and len(sequence) < 2 * _MOST_ATTACKERS:
        evaluator.deadline.check()
        if question_of(game) == questions.ATTACK and game._is_legal(actions.ROW):
            sequence.append(actions.ROW)
        elif question_of(game) == questions.ATTACK_WHOM:
            sequence.append(heuristic_move(game, evaluator))
        else:
            break
        game._step(sequence[-1])
    return sequence


def _after(game: Game, move: i64) -> Game:
    clone = game.clone()
    clone._step(move)
    return clone


def _still_decides(position: Game, game: Game) -> bool:
    return not game.is_over and game.player == position.player and game.turn == position.turn


def question_of(game: Game) -> i64:
    """What the deciding seat is asked."""
    if isinstance(game, MagicGame):
        return game.state.question
    assert isinstance(game, SquadGame)
    return game.state.question
