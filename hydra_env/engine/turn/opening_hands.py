"""Cards that a player may begin the game with on the battlefield."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject


@final
class BeginningInPlay(Task):
    """Once all have kept their hands, each player in turn picks such cards, or passes."""

    def __init__(self, places: i64 = 0) -> None:
        self.places = places

    def run(self, state: State) -> None:
        """Ask the next player who has one."""
        while self.places < state.seats:
            player = state.in_turn_order(self.places)
            for card in player.hand if player.has_hand else EMPTY:
                if statics.on_card(state, terms.OPENING_HAND, card):
                    offer(state, card)
            if state.candidates:
                ask(state, player.seat, questions.CHOOSE)
                state.offers.append(actions.PASS)
                return
            self.places += 1
        state.tasks.pop()

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Put it onto the battlefield, or go on to the next player."""
        if chosen is None:
            self.places += 1
        else:
            zone_changes.move(state, [chosen], terms.BATTLEFIELD, chosen.owner)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return BeginningInPlay(self.places)
