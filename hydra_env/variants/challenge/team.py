"""The heroes' side of the table: one team with one turn, which wins or loses as a whole."""

from typing import final

from mypy_extensions import i64

from hydra_env.engine.roles import Table
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Player
from hydra_env.variants.challenge.heads import heads_of


@final
class HeroesAgainstHydra(Table):
    """The team wins when any turn ends with no Head in play, and loses when all of it is out."""

    def __init__(self, heroes: int) -> None:
        super().__init__([0] * heroes + [1], shared_turns=True)
        self.cooperative = True
        self.has_subgames = False

    def has_lost(self, state: State, player: Player) -> bool:
        return not player.is_automaton and super().has_lost(state, player)

    def after_leaving(self, state: State, leavers: i64) -> None:
        if state.living == 1:
            self.end_undecided(state)

    def end_turn(self, state: State) -> None:
        if not heads_of(state):
            heroes = state.rules.players
            state.end([1.0] * int(heroes) + [-1.0], (1 << heroes) - 1)

    def end_undecided(self, state: State, truncated: bool = False) -> None:
        heroes = state.rules.players
        state.end([-1.0] * int(heroes) + [1.0], 1 << heroes, truncated)
