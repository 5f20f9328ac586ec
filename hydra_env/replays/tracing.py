"""A move in slow motion: each state that the engine passes through on its way to the next decision.

The engines' own loops never pause, for speed, so these two repeat them on a copy of the game.
The pieces are small enough that none depends on whether a seat was asked to respond.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hydra_env.core import actions, questions
from hydra_env.core.game import Game
from hydra_env.engine import subgames
from hydra_env.engine.game import MagicGame, next_game
from hydra_env.engine.state import decisions, events, knowledge
from hydra_env.engine.turn import state_based_actions, turn_structure
from hydra_env.squads.game import SquadGame
from hydra_env.squads.play import decisions as squad_decisions
from hydra_env.squads.play import turn as squad_turn


class Move(NamedTuple):
    """An answer, be it a seat's or the engine's where there was no other."""

    seat: int
    question: int
    text: str


class IntermediateState(NamedTuple):
    """`game` asks nobody, and is good only until the next moment. `move` has just been made."""

    game: Game
    move: Move | None


def trace_action(game: Game, action: int | None) -> Iterator[IntermediateState]:
    """What follows a legal action, or with `None` a forfeit. The game itself does not change."""
    if action == actions.MORE:
        return
    copy = game.clone()
    if isinstance(copy, MagicGame):
        moves = _magic(copy, action)
    else:
        assert isinstance(copy, SquadGame)
        moves = _squads(copy, action)
    for move in moves:
        state: Any = copy.state
        question, state.question = state.question, questions.NOTHING
        yield IntermediateState(copy, move)
        state.question = question


def move_text(game: Game, action: int) -> str:
    """A legal action's move."""
    return next(text for text, each in game.moves().items() if each == action)


def _move(game: MagicGame | SquadGame, action: int) -> Move:
    return Move(game.player, game.state.question, move_text(game, action))


def _magic(game: MagicGame, action: int | None) -> Iterator[Move | None]:
    if action is None:
        state_based_actions.forfeit(game.state)
        yield None
    elif game.state.depth and decisions.options(game.state) > 1:
        events.note_choice(game.state)
    while True:
        state, move = game.state, None
        if action is not None:
            move = _move(game, action)
            decisions.answer(state, action)
            action = None
        elif state.over:
            decisions.clear(state)
            if (following := next_game(state)) is None:
                return
            game.state = following
        elif state.question == questions.NOTHING and len(state.tasks) == 1:
            turn_structure.proceed(state)
        elif state.question == questions.NOTHING:
            state.tasks[-1].run(state)
        elif state.question == questions.SUBGAME:
            game.state = subgames.begin(state)
        elif state.on_behalf_of == state.asked or not state.rules.automaton.decide(state):
            if state.face_up_tops and state.question != questions.ORDER_CARDS:
                knowledge.reveal_tops(state)
            if state.rules.ask_always or decisions.options(state) != 1:
                return
            action = decisions.nth_action(state, 0)
            continue
        yield move


def _squads(game: SquadGame, action: int | None) -> Iterator[Move | None]:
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
        elif state.rules.ask_always or squad_decisions.options(state) != 1:
            return
        else:
            action = squad_decisions.nth_action(state, 0)
