"""The mana die: mana for X, and for the abilities that a deck could not otherwise pay for."""

from typing import Any, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core.layout import DecisionField, SeatField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject


@final
class ManaDie(AddOn):
    """It starts on 1. Each turn of the deck adds 1, and gives that much until its next untap."""

    def __init__(self, face: i64 = 1, mana: i64 = 0) -> None:
        super().__init__(terms.TURN_BEGINS)
        self.face = face
        self.mana = mana

    def copy(self, state: State) -> AddOn:
        return ManaDie(self.face, self.mana)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if subject.owner == state.rules.automaton_seat:
            self.face += 1
            self.mana = self.face

    def observe(self, state: State, writer: ObservationWriter) -> None:
        writer.decision(DecisionField.DIE, self.face)
        writer.seat(state.rules.automaton_seat, SeatField.MANA, self.mana)

    def show(self, state: State, view: dict[str, Any]) -> None:
        view["challenge"].update(die=self.face, mana=self.mana)


def mana_left(state: State) -> i64:
    """The die's mana that the deck has not spent; none without the die."""
    for add_on in state.add_ons:
        if isinstance(add_on, ManaDie):
            return add_on.mana
    return 0


def spend(state: State, mana: i64) -> None:
    """Spend some of it."""
    for add_on in state.add_ons:
        if isinstance(add_on, ManaDie):
            add_on.mana -= mana
