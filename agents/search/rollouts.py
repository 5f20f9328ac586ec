"""Rolling a position forward with the heuristic, and the parts that other rollouts share."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.dispatch import heuristic_move
from agents.heuristic.evaluation.deadline import CutShort
from agents.heuristic.evaluation.evaluator import Evaluator
from hydra_env.core import questions
from hydra_env.core.game import Game
from hydra_env.core.rng import Rng
from hydra_env.engine.game import MagicGame
from hydra_env.variants.rainbow.series import Series

TO_THE_END: Final = 1 << 40  # as a number of turns, or of priorities

_FIRST_STREAM: Final = 1 << 22  # apart from the streams of a game that is given the same seed


def determinization(game: Game, seed: i64, number: i64) -> Game:
    """A copy of the game, with the cards that the deciding seat cannot know dealt afresh.

    The random stream is the same all turn, so the picks that make up one move are judged alike.
    """
    turn_seed = Rng(seed, game.turn).seed()
    return game.determinize(Rng(turn_seed, _FIRST_STREAM + number).seed())


def roll_out(
    position: Game, moves: list[int], evaluator: Evaluator, turns: i64, priorities: i64 = TO_THE_END
) -> Game:
    """A copy of the position after its seat makes `moves` and the heuristic plays on in all seats.

    It stops when the game ends, or at the first decision once `turns` more turns have begun. The
    first of the moves that has become illegal is dropped, with all after it. It raises
    `CutShort` at the evaluator's deadline, or if the heuristic gets more `priorities` than given.
    """
    game, seat = position.clone(), position.player
    last_turn = i64(game.turn) + turns
    played: i64 = 0
    while not game.is_over:
        evaluator.deadline.check()
        if played < len(moves) and game.player == seat and game._is_legal(moves[played]):
            action: i64 = moves[played]
            played += 1
        elif game.turn >= last_turn and not _is_in_subgame(game):
            break
        else:
            played = len(moves)
            if isinstance(game, MagicGame) and game.state.question == questions.PRIORITY:
                priorities -= 1
                if priorities < 0:
                    raise CutShort
            action = heuristic_move(game, evaluator)
        step_one_game(game, action)
    return game


def step_one_game(game: Game, action: i64) -> None:
    """Make a legal move. If that ends a game of a series, the next game is not begun."""
    if isinstance(game, MagicGame):
        before = game.state
        game._step(action)
        if before.over and before.outer is None:
            game.state = before
    else:
        game._step(action)


def _is_in_subgame(game: Game) -> bool:
    """A subgame is played to its end, since its position says little about the game that waits."""
    return isinstance(game, MagicGame) and game.state.outer is not None


def result_of(game: Game, seat: i64) -> float:
    """A seat's return from a game that is over. In a series, from that one game."""
    if isinstance(game, MagicGame):
        for add_on in game.state.add_ons:
            # Only the last game of a series sets no cards aside, and only its result is the mean.
            if isinstance(add_on, Series) and add_on.games and not add_on.games[-1].used:
                return add_on.games[-1].returns[seat]
    return game.returns()[seat]
