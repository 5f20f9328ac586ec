"""Partnership: two against two, with partners opposite each other.

A creature may attack anybody else, its controller's partner included. A player at 0 life or less
stays until the end of the phase. Then, once a turn for each partnership, their partner may give
them life. Whoever is still not above 0 leaves.
"""

from typing import Any, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.core.layout import SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.roles import AddOn, Table
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player
from hydra_env.engine.turn import leaving_game


def partner_of(seat: i64) -> i64:
    """The seat opposite."""
    return seat ^ 2


@final
class Partnership(Table):
    """The table, which needs `LifeTransfers`."""

    def __init__(self) -> None:
        super().__init__([0, 1, 0, 1])
        self.watches_phases = True

    def set_relations(self, state: State) -> None:
        super().set_relations(state)
        for player in state.players:
            player.attackable = player.in_range & ~(1 << player.seat)

    def has_lost(self, state: State, player: Player) -> bool:
        return player.must_lose

    def end_phase(self, state: State) -> None:
        if _fallen(state):
            state.push(LifeTransferPhase())


def _fallen(state: State) -> i64:
    seats: i64 = 0
    for player in state.players:
        if player.life <= 0 and not player.out:
            seats |= 1 << player.seat
    return seats


@final
class LifeTransfers(AddOn):
    """Which seats' partnerships have had their Life Transfer Phase this turn."""

    def __init__(self, had: i64 = 0) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.had = had

    def copy(self, state: State) -> AddOn:
        return LifeTransfers(self.had)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        self.had = 0

    def observe(self, state: State, writer: ObservationWriter) -> None:
        for seat in range(state.seats):
            writer.seat(seat, SeatField.TRANSFERRED, (self.had >> seat) & 1)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player.update(partner=partner_of(seat), transferred=(self.had >> seat) & 1 != 0)


def transfers_in(state: State) -> LifeTransfers:
    """A game's record of life transfers."""
    return next(add_on for add_on in state.add_ons if isinstance(add_on, LifeTransfers))


@final
class LifeTransferPhase(Task):
    """`number 3` gives 3 life. Nothing else can be done, and the gift triggers nothing."""

    def run(self, state: State) -> None:
        transfers, fallen = transfers_in(state), _fallen(state)
        for places in range(state.seats):
            seat = state.in_turn_order(places).seat
            partner = state.players[partner_of(seat)]
            is_due = (fallen >> seat) & 1 and not (transfers.had >> seat) & 1
            if is_due and not partner.out and partner.life > 0:
                ask(state, partner.seat, questions.TRANSFER, None, 1 - state.players[seat].life)
                state.numbers = partner.life + 1
                return
        state.tasks.pop()
        if fallen:
            leaving_game.leave_game(state, fallen)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        giver, gift = state.asked, action - actions.NUMBER
        transfers_in(state).had |= 1 << giver | 1 << partner_of(giver)
        state.players[giver].life -= gift
        state.players[partner_of(giver)].life += gift
        state.last_change = state.turn
        state.sba_due = True

    def copy(self, state: State) -> Task:
        return self
