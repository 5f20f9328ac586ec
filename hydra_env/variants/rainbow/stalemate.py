"""Stalemate: with both main libraries empty, a round in which nothing changes is a draw."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.objects import GameObject
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import State
from hydra_env.variants.rainbow.piles import main_libraries_are_empty


@final
class Stalemate(AddOn):
    """Looks back as each turn begins. A change is a card changing zone, or a life total."""

    def __init__(self, turn: i64 = 0, actives: i64 = 0, quiet: i64 = 0) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.turn = turn  # the last that began
        self.actives = actives  # whose it was
        self.quiet = quiet  # the seats that have had a whole turn since the last change

    def copy(self, state: State) -> AddOn:
        return Stalemate(self.turn, self.actives, self.quiet)

    def hear(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if state.turn == self.turn:
            return
        self.quiet = self.quiet | self.actives if state.last_change < self.turn else 0
        self.turn = state.turn
        self.actives = state.actives
        if main_libraries_are_empty(state):
            for player in state.players:
                if not player.out and not (self.quiet >> player.seat) & 1:
                    return
            state.rules.table.end_in_stalemate(state)
