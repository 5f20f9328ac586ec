"""The untap step."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions.counters import ANY_CONTROLLER, FROZEN_FOR, untap
from hydra_env.engine.state import events
from hydra_env.engine.state.decisions import ask_yes_or_no
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import NO_PERMANENTS, GameObject, Permanent
from hydra_env.engine.state.players import Player


def play_step(state: State, seats: i64) -> None:
    """The active players' untap step (rule 502). Only these seats have not skipped it."""
    if state.has_spans or state.events & terms.PERFORMS:
        refresh(state)
        _announce(state, "phasing", seats)  # what is phased out does not hear this
        _phase_in(state, seats)
        _announce(state, "day and night", seats)
    if state.is_interrupted:
        state.push(Untapping(seats))
    else:
        _untap(state, seats)


def _announce(state: State, name: str, seats: i64) -> None:
    for player in state.players:
        if (seats >> player.seat) & 1:
            events.announce(state, name, player.avatar)


def _phase_in(state: State, seats: i64) -> None:
    """Phase in what phased out under these seats' control, with what was attached to it."""
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.status & terms.PHASED_OUT and not permanent.memory.note("_stays out"):
                seat = permanent.memory.note("_phases with") - 1
                if (seats >> seat) & 1 or state.players[seat].out:
                    permanent.status &= ~terms.PHASED_OUT
                    permanent.memory = permanent.memory.with_note("_phases with", 0)
                    state.invalidate_layers()


@final
class Untapping(Task):
    """The untapping, which waits until permanents have phased out and day or night has come."""

    def __init__(self, seats: i64) -> None:
        self.seats = seats

    def run(self, state: State) -> None:
        """Untap."""
        state.tasks.pop()
        _untap(state, self.seats)

    def copy(self, state: State) -> Task:
        """This task never changes."""
        return self


def _untap(state: State, seats: i64) -> None:
    if state.has_spans or state.rules.keeps_objects:
        refresh(state)
    still_frozen = _thaw(state, seats) if state.has_spans else NO_PERMANENTS
    for player in state.players:
        if state.is_active(player.seat):
            _untap_all(state, player, (seats >> player.seat) & 1 != 0)
        elif seats and state.static_kinds & terms.UNTAPS_IN_EVERY_TURN:
            _untap_out_of_turn(state, player)
    for permanent in still_frozen:
        permanent.status |= terms.FROZEN
    if events.is_heard(state, terms.TURN_BEGINS):
        for player in state.players:
            if state.is_active(player.seat) and not player.out:
                events.emit(state, terms.TURN_BEGINS, player.avatar)


def _thaw(state: State, seats: i64) -> list[Permanent]:
    """Leave FROZEN on only what misses this step, and return what is to miss a later one."""
    later: list[Permanent] = []
    for player in state.players:
        own = 1 << player.seat | ANY_CONTROLLER if (seats >> player.seat) & 1 else i64(0)
        for permanent in player.battlefield:
            if steps := permanent.memory.note(FROZEN_FOR):
                if not steps & own:
                    permanent.status &= ~terms.FROZEN
                steps &= ~(seats | own)
                permanent.memory = permanent.memory.with_note(FROZEN_FOR, steps)
                if steps:
                    later.append(permanent)
    return later


def _untap_all(state: State, player: Player, has_step: bool) -> None:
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


def _untap_out_of_turn(state: State, player: Player) -> None:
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
