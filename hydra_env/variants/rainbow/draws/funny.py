"""Funny Hydra: double pay, double fun.

In place of one draw, a player takes the top cards of two different coloured libraries, at most one
of them a land library, and pays two calls for each. All is chosen before anything is paid or taken.
"""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from hydra_env.cards import mana
from hydra_env.core import actions, questions
from hydra_env.core.layout import DecisionField
from hydra_env.core.writer import ObservationWriter
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.draws import calls
from hydra_env.variants.rainbow.draws.drawing import (
    DOUBLE,
    UNCHOSEN,
    Drawing,
    DrawRule,
    current_drawing,
)

CALLS_EACH: Final = 2


@final
class Funny(DrawRule):
    """`double`, where the player could pay for all of one."""

    def offer(self, state: State, drawing: Drawing, supply: ManaSupply) -> None:
        if new_double_draw(drawing).can_finish(state, supply):
            state.offers.append(actions.DOUBLE)

    def take(self, state: State, drawing: Drawing, action: i64) -> bool:
        if action == actions.DOUBLE:
            state.push(ChoosingDoubleDraw(new_double_draw(drawing)))
        return action == actions.DOUBLE


@final
@mypyc_attr(serializable=True)
class DoubleDraw:
    """A double draw as far as it has been chosen. It never changes."""

    def __init__(self, earlier: i64, library: i64, calls_left: i64, price: i64, first: i64) -> None:
        self.earlier = earlier  # the first library, once its calls are chosen
        self.library = library  # the one whose calls are being chosen
        self.calls_left = calls_left  # for both
        self.price = price  # of the calls so far
        self.first = first  # Tricky's first mana, until it joins a call

    def after(self, action: i64) -> DoubleDraw:
        """The same draw with one more library or call chosen."""
        if self.library == UNCHOSEN:
            library = action - actions.TAKE
            return DoubleDraw(self.earlier, library, self.calls_left, self.price, self.first)
        cost = calls.COSTS[action - actions.CALL].plain
        first: i64 = 0 if mana.covers(cost, self.first) else self.first
        left = self.calls_left - 1
        if left == CALLS_EACH:
            return DoubleDraw(self.library, UNCHOSEN, left, self.price + cost, first)
        return DoubleDraw(self.earlier, self.library, left, self.price + cost, first)

    def steps(self, state: State, supply: ManaSupply, most: i64 = actions.ROW) -> list[int]:
        """The libraries or calls that could come next and leave a way to finish."""
        found: list[int] = []
        for action in self._libraries(state) if self.library == UNCHOSEN else self._calls(supply):
            if self.after(action).can_finish(state, supply):
                found.append(action)
                if len(found) == most:
                    break
        return found

    def can_finish(self, state: State, supply: ManaSupply) -> bool:
        """Whether the rest can be chosen so that the whole price can be paid."""
        if mana.total(self.price) + self.calls_left > supply.total:
            return False
        if self.price and not supply.can_pay(mana.exactly(self.price)):
            return False
        return self.calls_left == 0 or len(self.steps(state, supply, 1)) > 0

    def _libraries(self, state: State) -> list[int]:
        has_land = self.earlier != UNCHOSEN and library_ids.holds_lands(self.earlier)
        return [
            actions.TAKE + library.index
            for library in state.libraries
            if library.cards
            and not library_ids.is_main(library.index)
            and library.index != self.earlier
            and not (has_land and library_ids.holds_lands(library.index))
        ]

    def _calls(self, supply: ManaSupply) -> list[int]:
        colour = library_ids.colour_of(self.library)
        return [
            actions.CALL + call
            for call, cost in enumerate(calls.COSTS)
            if calls.colours_reached(cost, self.first) & colour
            and mana.covers(supply.each, self.price + cost.plain)
        ]


def new_double_draw(drawing: Drawing) -> DoubleDraw:
    """A double draw with nothing chosen."""
    return DoubleDraw(UNCHOSEN, UNCHOSEN, 2 * CALLS_EACH, 0, drawing.bound_mana.first)


@final
class ChoosingDoubleDraw(Task):
    """`draw`, `call`, `call`, and the same again. Nothing else can be done in between."""

    def __init__(self, order: DoubleDraw) -> None:
        self.order = order

    def run(self, state: State) -> None:
        drawing, order = current_drawing(state), self.order
        if order.calls_left == 0:
            state.tasks.pop()
            drawing.finish(state, order.price)
            drawing.take(state, order.earlier)
            drawing.take(state, order.library)
            return
        question = questions.DRAW if order.library == UNCHOSEN else questions.CALL
        ask(state, drawing.seat, question, None, order.calls_left, order.library + 1)
        state.offers.extend(order.steps(state, ManaSupply(state, state.players[drawing.seat])))

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        self.order = self.order.after(action)

    def observe(self, state: State, writer: ObservationWriter) -> None:
        order = self.order
        current_drawing(state).write(writer, DOUBLE, order.first)
        writer.decision(DecisionField.FIRST_LIBRARY, order.earlier + 1)
        for kind in range(i64(6)):
            writer.decision(DecisionField.PROMISED_W + kind, mana.held(order.price, kind))

    def show(self, state: State, decision: dict[str, Any]) -> None:
        order = self.order
        current_drawing(state).show(state, decision)
        decision["library"] = _name(order.library)
        decision["draw"].update(
            optional=False,
            free=False,
            first_mana=mana.unpack(order.first),
            double={"first_library": _name(order.earlier), "promised": mana.unpack(order.price)},
        )

    def copy(self, state: State) -> Task:
        return ChoosingDoubleDraw(self.order)


def _name(library: i64) -> str | None:
    return None if library == UNCHOSEN else actions.LIBRARIES[library]
