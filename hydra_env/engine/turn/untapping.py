"""The untap step."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions.counters import untap
from hydra_env.engine.state.decisions import ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.players import Player


def phase_in(state: State) -> None:
    """Phase in what phased out under an active player's control, with what was attached to it."""
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.status & terms.PHASED_OUT and not permanent.memory.note("_stays out"):
                seat = permanent.memory.note("_phases with") - 1
                if state.is_active(seat) or state.players[seat].out:
                    permanent.status &= ~terms.PHASED_OUT
                    permanent.memory = permanent.memory.with_note("_phases with", 0)
                    state.invalidate_layers()


def untap_all(state: State, player: Player, has_step: bool) -> None:
    """An active player's permanents lose summoning sickness, and untap unless that is skipped."""
    for permanent in player.battlefield:
        if (
            has_step
            and permanent.status & (terms.TAPPED | terms.FROZEN | terms.PHASED_OUT) == terms.TAPPED
        ):
            if not permanent.keywords & (terms.DOESNT_UNTAP | terms.MAY_STAY_TAPPED):
                untap(state, permanent)
            elif not permanent.keywords & terms.DOESNT_UNTAP:
                state.push(StayingTapped(permanent))
        permanent.status &= ~(terms.FRESH | (terms.FROZEN if has_step else 0))


def untap_out_of_turn(state: State, player: Player) -> None:
    """Untap those of another player's permanents that untap in every turn."""
    for permanent in player.battlefield:
        if statics.applies(state, terms.UNTAPS_IN_EVERY_TURN, permanent):
            untap(state, permanent)


@final
class StayingTapped(SeatTask):
    """Whether its controller leaves a permanent tapped."""

    def __init__(self, permanent: Permanent) -> None:
        super().__init__(permanent.controller)
        self.permanent = permanent

    def run(self, state: State) -> None:
        """Ask."""
        ask_yes_or_no(state, self.seat, questions.STAY_TAPPED, self.permanent)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Untap it, if they do not."""
        state.tasks.pop()
        if action == actions.NO and not self.permanent.gone:
            untap(state, self.permanent)
            state.sba_due = True

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return StayingTapped(state.cloned_permanent(self.permanent))
