"""Fake Ante: everybody antes a card, and in the end every card is its first owner's again."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.effects import library_effects
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE, GameObject, Permanent, Spell


@final
class FakeAnte(AddOn):
    """The stakes are put up before the hands are dealt. A subgame has none."""

    def __init__(self) -> None:
        super().__init__(0)
        self.in_subgames = False

    def before_deal(self, state: State) -> None:
        for player in state.players:
            if not player.out:
                library_effects.ante(state, player.seat)

    def after_game(self, state: State) -> State | None:
        for number, loser, taker in state.transfers[::-1]:
            _give_back(state, number, loser, taker)
        state.transfers = []
        return None


def _give_back(state: State, number: i64, loser: i64, taker: i64) -> None:
    """The card stays on the battlefield or the stack. From elsewhere it joins its owner's stake."""
    for thing in state.libraries[taker].cards + zones.outside_libraries(state):
        if thing.owner == taker and thing.printed.number == number:
            if isinstance(thing, (Permanent, Spell)):
                thing.owner = loser
                return
            player = state.players[taker]
            for pile in (state.libraries[taker].mutable_cards(), player.hand, player.graveyard):
                if thing in pile:
                    pile.remove(thing)
            player.exile = [each for each in player.exile if each is not thing]
            player.ante = [each for each in player.ante if each is not thing]
            zones.put(state, GameObject(thing.info, thing.zone, loser, EVERYONE), terms.ANTE, loser)
            return
