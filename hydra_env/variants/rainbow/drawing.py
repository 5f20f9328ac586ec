"""A draw, from any cause: choose a library, and pay a call unless it is a main one."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.engine import casting, costs, questions, steps, zones
from hydra_env.engine.decisions import ask
from hydra_env.engine.layers import refresh
from hydra_env.engine.objects import GameObject, Permanent
from hydra_env.engine.payment import Supply
from hydra_env.engine.state import State, Task
from hydra_env.variants.rainbow import calls

MAIN_LAND: Final = 0
MAIN_NONLAND: Final = 1
_UNCHOSEN: Final = -1


def main_libraries_are_empty(state: State) -> bool:
    """Whether there is no free draw left."""
    return not state.libraries[MAIN_LAND].cards and not state.libraries[MAIN_NONLAND].cards


@final
class Drawing(Task):
    """A seat draws cards one by one. A draw is compulsory while a main library has a card."""

    def __init__(self, seat: i64, count: i64, library: i64 = _UNCHOSEN) -> None:
        self.seat = seat
        self.count = count
        self.library = library  # chosen, and not yet paid for
        self.passing: i64 = -1  # once a mana ability is used for a call, what the pool was to lose

    def run(self, state: State) -> None:
        if self.count <= 0:
            state.tasks.pop()
            return
        refresh(state)
        player = state.players[self.seat]
        if self.passing >= 0:
            calls.keep_new_mana(player, self.passing)
            self.passing = -1
        supply = Supply(state, player)
        if self.library != _UNCHOSEN:
            ask(state, self.seat, questions.CALL, None, self.count, self.library + 1)
            for call in calls.affordable(supply, calls.colour_of(self.library)):
                state.offers.append(actions.CALL + call)
            return
        ask(state, self.seat, questions.DRAW, None, self.count)
        if main_libraries_are_empty(state):
            state.offers.append(actions.PASS)
        colours = calls.within_reach(supply)
        for library in state.libraries:
            is_free = library.index <= MAIN_NONLAND
            if library.cards and (is_free or colours & calls.colour_of(library.index)):
                state.offers.append(actions.TAKE + library.index)
        casting.offer_mana_abilities(state, supply)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        if isinstance(chosen, Permanent):
            player = state.players[self.seat]
            self.passing = player.pool - player.kept
            casting.activate(state, chosen, costs.PAYMENT_TIME)
        elif action == actions.PASS:
            self.count = 0  # the draws left would each offer the same
            zones.fail_to_draw(state, self.seat)
        elif action >= actions.CALL:
            calls.make(Supply(state, state.players[self.seat]), action - actions.CALL)
            self._take(state, self.library)
        elif action - actions.TAKE <= MAIN_NONLAND:
            self._take(state, action - actions.TAKE)
        else:
            self.library = action - actions.TAKE

    def _take(self, state: State, library: i64) -> None:
        self.count -= 1
        self.library = _UNCHOSEN
        card = zones.draw_from(state, self.seat, state.libraries[library])
        if card.types & terms.LAND and state.step == steps.DRAW and state.is_active(self.seat):
            state.players[self.seat].land_lock = True

    def owner(self) -> i64:
        return self.seat

    def copy(self, state: State) -> Task:
        twin = Drawing(self.seat, self.count, self.library)
        twin.passing = self.passing
        return twin
