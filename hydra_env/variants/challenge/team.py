"""The heroes' side of the table: one team with one turn, which wins or loses as a whole."""

from typing import final

from mypy_extensions import i64

from hydra_env.engine.players import Player
from hydra_env.engine.roles import Table
from hydra_env.engine.state import State
from hydra_env.variants.challenge.heads import heads_of


@final
class HeroesAgainstHydra(Table):
    """The team wins when any turn ends with no Head in play, and loses when all of it is out."""

    def __init__(self, heroes: int) -> None:
        super().__init__([0] * heroes + [1], shared_turns=True)
        self.cooperative = True

    def has_lost(self, state: State, player: Player) -> bool:
        return not player.automatic and super().has_lost(state, player)

    def judge(self, state: State, leavers: i64) -> None:
        if state.living == 1:
            state.end(self.unfinished(state))

    def end_turn(self, state: State) -> None:
        if not heads_of(state):
            state.end([1.0] * int(state.rules.players) + [-1.0])

    def unfinished(self, state: State) -> list[float]:
        return [-1.0] * int(state.rules.players) + [1.0]
