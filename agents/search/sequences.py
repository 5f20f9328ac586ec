"""The lines of play that a search compares: each move, and some ways of going on with it."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.search.rollouts import heuristic_move
from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame
from hydra_env.squads.game import SquadGame

# The questions that complete a move, and that the heuristic may answer badly for a move that it
# would not have made.
_DETAILS: Final = (
    *(questions.ABILITY, questions.MODE, questions.KICKER, questions.X, questions.TARGET),
    *(questions.ATTACK_WHOM, questions.BLOCK_WHOM),
)
_MOST_DETAILS: Final = 6  # tried for one move
_MOST_ATTACKERS: Final = 40


def lines_after(world: Game, moves: list[int], judge: Evaluator, most: i64) -> list[list[int]]:
    """Each move alone, in order, then longer lines, up to `most` in all.

    Where a line ends, the heuristic goes on. It would add to a list of attackers or blockers what
    it had meant to pick anyway, so there a line may also end the list, or pick all that is left.
    """
    lines = [[move] for move in moves]
    question = _question(world)
    if question == questions.ATTACK and len(moves) > 2:
        lines.append(_all_out(world, judge))
    for move in moves:
        if len(lines) >= most:
            break
        game = _after(world, move)
        if move == actions.PASS or move == actions.MORE or not _goes_on(world, game):
            continue
        if _question(game) in _DETAILS:
            meant = heuristic_move(game, judge)
            others = [each for each in game.legal_actions() if each not in (meant, actions.MORE)]
            lines += [[move, each] for each in others[:_MOST_DETAILS]]
            line = [move, meant]
            game = _after(game, meant)
        else:
            line = [move]
        is_list = question == questions.ATTACK or question == questions.BLOCK
        if is_list and _goes_on(world, game) and _question(game) == question:
            if game._is_legal(actions.PASS) and heuristic_move(game, judge) != actions.PASS:
                lines.append([*line, actions.PASS])
    return lines[:most]


def _all_out(world: Game, judge: Evaluator) -> list[int]:
    line: list[int] = []
    game = world.clone()
    while _goes_on(world, game) and len(line) < 2 * _MOST_ATTACKERS:
        if _question(game) == questions.ATTACK and game._is_legal(actions.ROW):
            line.append(actions.ROW)
        elif _question(game) == questions.ATTACK_WHOM:
            line.append(heuristic_move(game, judge))
        else:
            break
        game._step(line[-1])
    return line


def _after(game: Game, move: i64) -> Game:
    twin = game.clone()
    twin._step(move)
    return twin


def _goes_on(world: Game, game: Game) -> bool:
    return not game.is_over and game.player == world.player and game.turn == world.turn


def _question(game: Game) -> i64:
    if isinstance(game, MagicGame):
        return game.state.question
    assert isinstance(game, SquadGame)
    return game.state.question
