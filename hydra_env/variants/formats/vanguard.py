"""Vanguard: each player has one more card, which changes their hand, their life and their rules."""

from typing import Any, final

from hydra_env.cards.model import Card
from hydra_env.engine.game_actions import entering
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.game_state import State
from hydra_env.variants.own_decks import add_starting_life


@final
class Vanguards(AddOn):
    """A Vanguard works as a permanent would, but is none, so no spell or ability can find it."""

    def __init__(self, vanguards: list[Card]) -> None:
        super().__init__(0)
        self.vanguards = vanguards  # one for each seat

    def cards(self) -> list[Card]:
        return self.vanguards

    def set_up(self, state: State) -> None:
        for player in state.players:
            if not player.out:
                info = state.rules.info_of(self.vanguards[player.seat])
                entering.place_at_start(state, info, player.seat)
                add_starting_life(state, player)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for card, player in zip(self.vanguards, view["players"]):
            player["vanguard"] = card.name
