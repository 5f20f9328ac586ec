"""A draw, from any cause: choose a library, and pay a call unless it is a main one."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana, terms
from hydra_env.core import actions, questions, steps
from hydra_env.core.layout import DecisionField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.state import zones
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.variants.rainbow.draws import calls
from hydra_env.variants.rainbow.draws.bound_mana import BoundMana
from hydra_env.variants.rainbow.library_ids import colour_of, is_main, main_libraries_are_empty

# Kinds of draw, as the observation's `draw` field has them.
OPTIONAL: Final = 1
FREE: Final = 2  # from any library
DOUBLE: Final = 4

UNCHOSEN: Final = -1


@mypyc_attr(serializable=True)
class DrawRule:
    """An extension that adds moves to the choice of a library. It keeps nothing of a game."""

    @abstractmethod
    def offer(self, state: State, drawing: Drawing, supply: ManaSupply) -> None:
        """Add its moves to `state.offers`."""

    @abstractmethod
    def take(self, state: State, drawing: Drawing, action: i64) -> bool:
        """Carry out a move, if it is one of its own. Says whether it was."""


@final
class Drawing(SeatTask):
    """A seat draws cards one by one. A draw is compulsory while a main library has a card."""

    def __init__(
        self, extensions: list[DrawRule], seat: i64, count: i64, kind: i64 = 0, blood: i64 = 0
    ) -> None:
        super().__init__(seat)
        self.extensions = extensions
        self.count = count
        self.kind = kind
        self.blood = blood  # the colours that Fair lets its mana take
        self.library: i64 = UNCHOSEN  # chosen, and not yet paid for
        self.bound_mana = BoundMana()

    def run(self, state: State) -> None:
        if self.count <= 0:
            state.tasks.pop()
            return
        refresh(state)
        player, bound_mana = state.players[self.seat], self.bound_mana
        bound_mana.end_ability(state, player)
        supply = ManaSupply(state, player)
        if self.library != UNCHOSEN:
            ask(state, self.seat, questions.CALL, None, self.count, self.library + 1)
            for call in calls.affordable(supply, colour_of(self.library), bound_mana.first):
                state.offers.append(actions.CALL + call)
            return
        ask(state, self.seat, questions.DRAW, None, self.count)
        if self.kind & OPTIONAL or main_libraries_are_empty(state):
            state.offers.append(actions.PASS)
        colours = calls.within_reach(supply, bound_mana.first)
        for library in state.libraries:
            at = library.index
            if library.refresh_summary() and (self._is_free(at) or colours & colour_of(at)):
                state.offers.append(actions.TAKE + at)
        for extension in self.extensions:
            extension.offer(state, self, supply)
        bound_mana.offer_abilities(state, supply)

    def _is_free(self, library: i64) -> bool:
        return is_main(library) or self.kind & FREE != 0

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        if isinstance(chosen, Permanent):
            self.bound_mana.begin_ability(state, chosen)
        elif self.library != UNCHOSEN:
            self.finish(state, calls.COSTS[action - actions.CALL].plain)
            self.take(state, self.library)
            self.library = UNCHOSEN
        elif action == actions.PASS:
            self.finish(state, 0)
            self.count = 0  # the draws left would each offer the same
            if not self.kind:
                zones.fail_to_draw(state, self.seat)
        elif action >= actions.TAKE and action < actions.LOOK:
            if self._is_free(action - actions.TAKE):
                self.finish(state, 0)
                self.take(state, action - actions.TAKE)
            else:
                self.library = action - actions.TAKE
        else:
            for extension in self.extensions:
                if extension.take(state, self, action):
                    break

    def finish(self, state: State, price: i64) -> None:
        """Count one draw as made, and pay its calls. Only a call can rescue the first mana."""
        self.count -= 1
        self.bound_mana.settle(state, state.players[self.seat], price, price != 0)

    def take(self, state: State, library: i64) -> None:
        """Draw a card that has been paid for."""
        lock_lands(state, self.seat, zones.draw_from(state, self.seat, state.libraries[library]))

    def observe(self, state: State, writer: ObservationWriter) -> None:
        self.write(writer, self.kind, self.bound_mana.first)

    def write(self, writer: ObservationWriter, kind: i64, first: i64) -> None:
        """Write the fields of a draw of this kind, with this first mana unspent."""
        writer.decision(DecisionField.DRAW, kind)
        if first:
            writer.decision(DecisionField.FIRST_MANA, int(mana.kinds_held(first)).bit_length())
        if self.blood:
            writer.decision(DecisionField.BLOOD, self.blood)
            writer.decision(
                DecisionField.RECOLOURED, mana.kinds_held(self.bound_mana.all_recoloured())
            )

    def show(self, state: State, decision: dict[str, Any]) -> None:
        bound_mana = self.bound_mana
        if self.library != UNCHOSEN:
            decision["library"] = actions.LIBRARIES[self.library]

        decision["draw"] = {
            "optional": self.kind & OPTIONAL != 0,
            "free": self.kind & FREE != 0,
            "first_mana": mana.unpack(bound_mana.first),
            "blood": terms.letters(self.blood),
            "recoloured": mana.unpack(bound_mana.all_recoloured()),
            "double": None,
        }

    def copy(self, state: State) -> Task:
        clone = Drawing(self.extensions, self.seat, self.count, self.kind, self.blood)
        clone.library = self.library
        clone.bound_mana = self.bound_mana.copy()
        return clone


def current_drawing(state: State) -> Drawing:
    """The draw that the top task is, or is a part of."""
    task = state.tasks[-1]
    if not isinstance(task, Drawing):
        task = state.tasks[-2]
    assert isinstance(task, Drawing)
    return task


def lock_lands(state: State, seat: i64, drawn: GameObject) -> None:
    """A land drawn in one's own draw step forbids playing a land that turn."""
    if drawn.types & terms.LAND and state.step == steps.DRAW and state.is_active(seat):
        state.players[seat].land_lock = True
