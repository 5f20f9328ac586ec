"""Partnership: two against two, with partners opposite each other.

A creature may attack anybody else, its controller's partner included. A player at 0 life or less
stays until the end of the phase. Then, once a turn for each partnership, their partner may give
them life. Whoever is still not above 0 leaves.
"""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, layout, questions
from hydra_env.core.sheet import Sheet
from hydra_env.engine import checks
from hydra_env.engine.decisions import ask
from hydra_env.engine.objects import GameObject
from hydra_env.engine.players import Player
from hydra_env.engine.roles import AddOn, Table
from hydra_env.engine.state import State, Task

PLAYERS: Final = 4

_TRANSFERRED_FIELD: Final = layout.at("seats", "transferred")


def partner_of(seat: i64) -> i64:
    """The seat opposite."""
    return seat ^ 2


@final
class Partnership(Table):
    """The table, which needs `Transfers`."""

    def __init__(self) -> None:
        super().__init__([0, 1, 0, 1])
        self.watches_phases = True

    def seat_players(self, state: State) -> None:
        super().seat_players(state)
        for player in state.players:
            player.prey = player.reach & ~(1 << player.seat)

    def has_lost(self, state: State, player: Player) -> bool:
        return player.doomed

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
class Transfers(AddOn):
    """Which seats' partnerships have had their Life Transfer Phase this turn."""

    def __init__(self, had: i64 = 0) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.had = had

    def copy(self, state: State) -> AddOn:
        return Transfers(self.had)

    def hear(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        self.had = 0

    def observe(self, state: State, sheet: Sheet) -> None:
        for seat in range(state.seats):
            sheet.seat(seat, _TRANSFERRED_FIELD, (self.had >> seat) & 1)

    def show(self, state: State, view: dict[str, Any]) -> None:
        for seat, player in enumerate(view["players"]):
            player.update(partner=partner_of(seat), transferred=(self.had >> seat) & 1 != 0)


def transfers_in(state: State) -> Transfers:
    """A game's record of them."""
    return next(add_on for add_on in state.add_ons if isinstance(add_on, Transfers))


@final
class LifeTransferPhase(Task):
    """`number 3` gives 3 life. Nothing else can be done, and the gift triggers nothing."""

    def run(self, state: State) -> None:
        transfers, fallen = transfers_in(state), _fallen(state)
        for places in range(state.seats):
            seat = state.in_turn(places).seat
            partner = state.players[partner_of(seat)]
            is_due = (fallen >> seat) & 1 and not (transfers.had >> seat) & 1
            if is_due and not partner.out and partner.life > 0:
                ask(state, partner.seat, questions.TRANSFER, None, 1 - state.players[seat].life)
                state.numbers = partner.life + 1
                return
        state.tasks.pop()
        if fallen:
            checks.leave_game(state, fallen)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        giver, gift = state.asked, action - actions.NUMBER
        transfers_in(state).had |= 1 << giver | 1 << partner_of(giver)
        state.players[giver].life -= gift
        state.players[partner_of(giver)].life += gift
        state.last_change = state.turn
        state.stale = True

    def copy(self, state: State) -> Task:
        return self
