"""The heroes' side of the table: one team with one turn, which wins or loses as a whole."""

from mypy_extensions import i64

from hydra_env.engine.continuous import statics
from hydra_env.engine.roles import Table
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player


class HeroesAgainstDeck(Table):
    """The team loses when all of it is out. Each deck has its own rule for when the team wins."""

    def __init__(self, heroes: int) -> None:
        super().__init__([0] * heroes + [1], shared_turns=True)
        self.cooperative = True
        self.has_subgames = False

    def damage_player(self, state: State, source: GameObject, player: Player, amount: i64) -> None:
        if player.is_automaton:
            state.rules.automaton.change_life(state, -amount)
        else:
            super().damage_player(state, source, player, amount)

    def has_lost(self, state: State, player: Player) -> bool:
        return not player.is_automaton and super().has_lost(state, player)

    def check(self, state: State) -> None:
        deck = state.players[state.rules.automaton_seat]
        was_told = deck.must_lose and not statics.forbids(state, "lose", deck.avatar)
        deck.must_lose = False
        if was_told or self.is_spent(state, deck):
            state.rules.automaton.lose(state)

    def is_spent(self, state: State, deck: Player) -> bool:
        """Whether the deck loses as a state-based action, though no card has said so."""
        return False

    def after_leaving(self, state: State, leavers: i64) -> None:
        if state.living == 1:
            self.end_undecided(state)

    def end_undecided(self, state: State, truncated: bool = False) -> None:
        heroes = state.rules.players
        state.end([-1.0] * int(heroes) + [1.0], 1 << heroes, truncated)
