"""Stalemate: with both main libraries empty, a round in which nothing changes is a draw."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow.library_ids import main_libraries_are_empty


@final
class Stalemate(AddOn):
    """Looks back as each turn begins. A change is a card changing zone, or a life total."""

    def __init__(self, turn: i64 = 0, active_seats: i64 = 0, quiet: i64 = 0) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.turn = turn  # the last that began
        self.active_seats = active_seats  # whose it was
        self.quiet = quiet  # the seats that have had a whole turn since the last change

    def copy(self, state: State) -> AddOn:
        return Stalemate(self.turn, self.active_seats, self.quiet)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if state.turn == self.turn:
            return
        self.quiet = self.quiet | self.active_seats if state.last_change < self.turn else 0
        self.turn = state.turn
        self.active_seats = state.active_seats
        if main_libraries_are_empty(state) and not state.living_seats() & ~self.quiet:
            state.rules.table.end_in_stalemate(state)
