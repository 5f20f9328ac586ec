"""Each state that the engine passes through between an action and the next decision.

For speed the engines' own loops never pause, so a copy of the game is stepped here instead. The
steps are small enough that none depends on whether a seat was asked to respond.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine.game import MagicGame, run_next
from hydra_env.engine.state import decisions, events
from hydra_env.engine.turn import leaving_game, turn_structure
from hydra_env.squads.game import SquadGame
from hydra_env.squads.play import decisions as squad_decisions
from hydra_env.squads.play import turn as squad_turn


class Move(NamedTuple):
    """A seat's move, or one that the engine made for it because it was forced."""

    seat: int
    question: int
    text: str


class IntermediateState(NamedTuple):
    """A game with no pending decision, valid until the next step, and any move just made in it."""

    game: Game
    move: Move | None


def trace_action(game: Game, action: int | None) -> Iterator[IntermediateState]:
    """The states after a legal action, or after a forfeit for `None`. `game` is left unchanged."""
    if action == actions.MORE:
        return
    copy = game.clone()
    if isinstance(copy, MagicGame):
        moves = _trace_magic(copy, action)
    else:
        assert isinstance(copy, SquadGame)
        moves = _trace_squads(copy, action)
    for move in moves:
        state: Any = copy.state
        question, state.question = state.question, questions.NOTHING
        yield IntermediateState(copy, move)
        state.question = question


def move_text(game: Game, action: int) -> str:
    """The text of a legal action."""
    return next(text for text, each in game.moves().items() if each == action)


def _move(game: MagicGame | SquadGame, action: int) -> Move:
    return Move(game.player, game.state.question, move_text(game, action))


def _trace_magic(game: MagicGame, action: int | None) -> Iterator[Move | None]:
    if action is None:
        leaving_game.forfeit(game.state)
        yield None
    elif game.state.depth and decisions.options(game.state) > 1:
        events.note_choice(game.state)
    while True:
        state, move = game.state, None
        if action is not None:
            move = _move(game, action)
            decisions.answer(state, action)
            action = None
        elif not state.over and state.is_running(state.tasks[0]):
            turn_structure.proceed(state)  # `run_next` would run the turn's task to its next stop
        elif (following := run_next(state)) is not None:
            game.state = following
        elif state.over or not decisions.is_forced(state):
            return
        else:
            action = decisions.nth_action(state, 0)
            continue
        yield move


def _trace_squads(game: SquadGame, action: int | None) -> Iterator[Move | None]:
    state = game.state
    if action is None:
        game.forfeit()
        yield None
    while not state.over:
        if action is not None:
            move = _move(game, action)
            squad_turn.answer(state, action)
            action = None
            yield move
        elif state.question == questions.NOTHING:
            squad_turn.proceed(state)
            yield None
        elif not squad_decisions.is_forced(state):
            return
        else:
            action = squad_decisions.nth_action(state, 0)
