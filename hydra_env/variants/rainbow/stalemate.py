"""Stalemate: with both main libraries empty, a round in which nothing changes is a draw."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.objects import GameObject
from hydra_env.engine.roles import AddOn, shares
from hydra_env.engine.state import State
from hydra_env.variants.rainbow.drawing import main_libraries_are_empty


@final
class Stalemate(AddOn):
    """Looks back as each turn begins. A change is a card changing zone, or a life total."""

    def __init__(self) -> None:
        super().__init__(terms.TURN_BEGINS)

    def hear(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        quiet_turns = state.turn - 1 - state.last_change
        if quiet_turns >= state.living and main_libraries_are_empty(state):
            state.end(shares(state.seats, 0))
