"""A game of Magic behind the `Game` interface."""

from __future__ import annotations

from typing import Any, SupportsIndex, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

from hydra_env.core import actions, questions
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.layout import Layout
from hydra_env.core.rng import Rng, to_seed
from hydra_env.engine import subgames
from hydra_env.engine.effects import resolution
from hydra_env.engine.observing import determinizing, observation
from hydra_env.engine.rules import Rules
from hydra_env.engine.setting_up import begin_game, new_state
from hydra_env.engine.showing import moves, text, view
from hydra_env.engine.state import decisions, events, knowledge, prefetching
from hydra_env.engine.state.game_state import State
from hydra_env.engine.turn import leaving_game


def start(rules: Rules, seed: i64) -> MagicGame:
    """A new game, at its first decision."""
    state = new_state(rules, seed, rules.deck.new_libraries(seed))
    begin_game(state, 0)
    return MagicGame(advance(state), [])


def advance(state: State) -> State:
    """Play on to the next decision that a seat must make, or to the end.

    Returns the state that has it, which is a new one once a subgame or a series has moved on.
    """
    while True:
        following = run_next(state)
        if following is not None:
            state = following
        elif state.over or not decisions.is_forced(state):
            return state
        else:
            decisions.answer(state, decisions.nth_action(state, 0))


def run_next(state: State) -> State | None:
    """Do one piece of work, and return the state that goes on: `None` at a decision or the end."""
    if state.over:
        decisions.clear(state)
        return next_game(state)
    if state.question == questions.NOTHING:
        if state.is_interrupted:
            resolution.begin_immediate(state)
        state.tasks[-1].run(state)
    elif state.question == questions.SUBGAME:
        return subgames.begin(state)
    elif state.on_behalf_of == state.asked or not state.rules.automaton.decide(state):
        if state.face_up_tops and state.question != questions.ORDER_CARDS:  # no top is settled yet
            knowledge.reveal_tops(state)
        return None
    return state


def next_game(state: State) -> State | None:
    """What follows a game that is over: the one that waited for it, or the next of a series."""
    if state.outer is not None:
        return subgames.end(state, state.outer)
    for add_on in state.add_ons:
        following = add_on.after_game(state)
        if following is not None:
            return following
    return None


@final
class MagicGame(Game):
    """Any variant of Magic. `state` is for the project's own agents, and is not public."""

    def __init__(self, state: State, history: list[int]) -> None:
        super().__init__(history)
        self.state = state

    @property
    def num_players(self) -> int:
        return self.state.rules.players

    @property
    def cooperative(self) -> bool:
        return self.state.rules.table.cooperative

    @property
    def player(self) -> int:
        return 0 if self.state.over else self.state.asked

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def is_over(self) -> bool:
        return self.state.over

    @property
    def truncated(self) -> bool:
        return self.state.truncated

    @property
    def layout(self) -> Layout:
        return self.state.rules.layout

    @property
    def card_names(self) -> list[str]:
        return ["", *[card.name for card in self.state.rules.card_infos]]

    @property
    def card_features(self) -> NDArray[np.float32]:
        return self.state.rules.card_features()

    def legal_actions(self) -> list[int]:
        return decisions.legal(self.state)

    def moves(self) -> dict[str, int]:
        return moves.moves(self.state)

    def returns(self) -> list[float]:
        players = self.num_players
        return self.state.result[:players] if self.state.over else [0.0] * players

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        return view.view(self.state, None if seat is None else int(self._seat(seat)))

    def render(self, seat: SupportsIndex | None = None) -> str:
        return text.render(self.view(seat))

    def clone(self) -> MagicGame:
        return MagicGame(self.state.clone(), self._history.copy())

    def determinize(self, seed: SupportsIndex | None = None) -> MagicGame:
        state = self.state.clone()
        determinizing.determinize(state, self.player, to_seed(seed))
        return MagicGame(state, [])

    def forfeit(self) -> None:
        state = self.state
        if state.over:
            raise IllegalMove("nobody can forfeit: the game is over")
        leaving_game.forfeit(state)
        self.state = advance(state)

    def _is_legal(self, action: i64) -> bool:
        return decisions.is_legal(self.state, action)

    def _prefetch(self) -> i64:
        return prefetching.prefetch(self.state)

    def _step(self, action: i64) -> None:
        state = self.state
        self._history.append(action)
        if action == actions.MORE:
            decisions.turn_page(state)
            return
        if state.depth and decisions.options(state) > 1:
            events.note_choice(state)
        decisions.answer(state, action)
        self.state = advance(state)

    def _random_action(self, rng: Rng) -> i64:
        return decisions.random_action(self.state, rng)

    def _new_game(self, seed: i64) -> MagicGame:
        return start(self.state.rules, seed)

    def _write_observation(self, seat: i64, buffer: bytearray, start: i64) -> None:
        observation.write(self.state, seat, buffer, start)

    def _write_mask(self, buffer: bytearray, start: i64) -> None:
        for index in range(decisions.count_legal(self.state)):
            buffer[start + decisions.nth_action(self.state, index)] = 1
