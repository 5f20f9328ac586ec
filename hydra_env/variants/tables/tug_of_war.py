"""Tug o' War: everybody starts at 0 life, and damage beyond 0 feeds whoever dealt it.

Nobody loses for being at 0. A player wins with 20 life or more, once all opponents are at 0.
"""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.engine.game_actions.life import gain_life
from hydra_env.engine.roles import Table
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.players import Player

GOAL: Final = 20


@final
class TugOfWar(Table):
    """Life that is lost, rather than dealt as damage, stops at 0 and feeds nobody."""

    def __init__(self, players: int, goal: int) -> None:
        super().__init__(list(range(players)))
        self.goal: i64 = goal
        self.least_life = 0

    def set_up(self, state: State) -> None:
        super().set_up(state)
        for player in state.players:
            player.starting_life = self.goal  # up to which a Rainbow heals

    def after_damage(self, state: State, seat: i64) -> None:
        """The dealer's own excess comes back to them first, so it feeds them no more than to 0."""
        dealer = state.players[seat]
        gain_life(state, dealer, -dealer.life)
        for player in state.players:
            excess = -player.life
            if excess > 0:
                player.life = 0
                gain_life(state, dealer, excess)

    def has_lost(self, state: State, player: Player) -> bool:
        return player.must_lose

    def check(self, state: State) -> None:
        alive = [player for player in state.players if player.life > 0 and not player.out]
        if len(alive) == 1 and alive[0].life >= self.goal:
            self.end_won(state, 1 << alive[0].seat)
