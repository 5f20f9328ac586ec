"""Jyhad's edge: a life a turn, for whoever last dealt combat damage to their prey."""

from typing import Any, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.game_actions import life
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import NOBODY, GameObject, Permanent


@final
class Edge(AddOn):
    """Its holder gains the life as their upkeep begins. If it `prevents`, they may give it up."""

    def __init__(self, prevents: bool, holder: i64 = NOBODY) -> None:
        super().__init__(terms.DEALS_COMBAT_DAMAGE | terms.UPKEEP_BEGINS)
        self.in_subgames = False
        self.prevents = prevents
        self.holder = holder

    def copy(self, state: State) -> AddOn:
        return Edge(self.prevents, self.holder)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        player = state.players[subject.controller]
        if event == terms.UPKEEP_BEGINS:
            if player.seat == self.holder:
                life.gain_life(state, player, 1)
        elif other is not None and other.zone == terms.SEATS:
            if (player.attackable >> other.owner) & 1:
                self.holder = player.seat

    def offer(self, state: State, seat: i64) -> None:
        if self.prevents and seat == self.holder:
            state.offers.append(actions.RELEASE_EDGE)

    def take(self, state: State, seat: i64, action: i64) -> bool:
        if action == actions.RELEASE_EDGE:
            self.holder = NOBODY
            state.push(ReleasingEdge(seat))
        return action == actions.RELEASE_EDGE

    def observe(self, state: State, writer: ObservationWriter) -> None:
        if self.holder != NOBODY and not state.players[self.holder].out:
            writer.seat(self.holder, SeatField.EDGE, 1)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player["edge"] = seat == self.holder and not player["out"]


@final
class ReleasingEdge(SeatTask):
    """The next 1 damage this turn to the player, or to a creature of theirs, is prevented."""

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        ask(state, self.seat, questions.EDGE, None, 1)
        offer(state, player.avatar)
        for permanent in player.battlefield:
            if permanent.types & terms.CREATURE:
                offer(state, permanent)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        state.tasks.pop()
        if isinstance(chosen, Permanent):
            chosen.shield += 1
        else:
            state.players[self.seat].shield += 1

    def copy(self, state: State) -> Task:
        return self
