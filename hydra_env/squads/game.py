"""A squad game behind the `Game` interface."""

from __future__ import annotations

from typing import Any, SupportsIndex, final

import numpy as np
from mypy_extensions import i64
from numpy.typing import NDArray

from hydra_env.core import actions
from hydra_env.core.errors import IllegalMove
from hydra_env.core.game import Game
from hydra_env.core.layout import Layout
from hydra_env.core.rng import Rng, to_seed
from hydra_env.squads.observing import knowledge, observation
from hydra_env.squads.play import decisions, opening
from hydra_env.squads.play.turn import advance, answer
from hydra_env.squads.rules import SquadRules
from hydra_env.squads.showing import moves, text, view
from hydra_env.squads.state.game_state import SquadState


def start(rules: SquadRules, seed: i64) -> SquadGame:
    """A new game, at its first decision."""
    state = opening.new_state(rules, seed)
    advance(state)
    return SquadGame(state, [])


@final
class SquadGame(Game):
    """Any edition of the squad game. `state` is for the project's own agents, and is not public."""

    def __init__(self, state: SquadState, history: list[int]) -> None:
        super().__init__(history)
        self.state = state

    @property
    def num_players(self) -> int:
        return len(self.state.players)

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
        return ["", *[card.name for card in self.state.rules.cards]]

    @property
    def card_features(self) -> NDArray[np.float32]:
        return self.state.rules.card_features()

    def legal_actions(self) -> list[int]:
        return decisions.legal(self.state)

    def moves(self) -> dict[str, int]:
        return moves.moves(self.state)

    def returns(self) -> list[float]:
        return self.state.returns()

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        return view.view(self.state, None if seat is None else int(self._seat(seat)))

    def render(self, seat: SupportsIndex | None = None) -> str:
        return text.render(self.view(seat))

    def clone(self) -> SquadGame:
        return SquadGame(self.state.clone(), self._history.copy())

    def determinize(self, seed: SupportsIndex | None = None) -> SquadGame:
        copy = SquadGame(self.state.clone(), [])
        knowledge.determinize(copy.state, self.player, to_seed(seed))
        return copy

    def forfeit(self) -> None:
        if self.is_over:
            raise IllegalMove("nobody can forfeit: the game is over")
        self.state.lose(self.state.players[self.state.asked])
        decisions.clear(self.state)

    def _is_legal(self, action: i64) -> bool:
        return decisions.is_legal(self.state, action)

    def _step(self, action: i64) -> None:
        self._history.append(action)
        if action == actions.MORE:
            decisions.turn_page(self.state)
        else:
            answer(self.state, action)
            advance(self.state)

    def _random_action(self, rng: Rng) -> i64:
        return decisions.nth_action(self.state, rng.below(decisions.count_legal(self.state)))

    def _new_game(self, seed: i64) -> SquadGame:
        return start(self.state.rules, seed)

    def _write_observation(self, seat: i64, buffer: bytearray, start: i64) -> None:
        observation.write(self.state, seat, buffer, start)

    def _write_mask(self, buffer: bytearray, start: i64) -> None:
        for index in range(decisions.count_legal(self.state)):
            buffer[start + decisions.nth_action(self.state, index)] = 1
