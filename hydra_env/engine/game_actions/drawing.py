"""Drawing cards, where something may replace a draw or show a card between two."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions.replacements import Replacement, applicable
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.memory import NO_MEMORY, Memory
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player

_ONE_BY_ONE: Final = terms.REPLACES_DRAW | terms.SHOWS_CARDS


UNDRAWN: Final = -3  # while a spell has this slot, it keeps what players get in place of its draws
DRAWN: Final = -4  # and in this one, what they do draw, be it in place of another draw


def is_task(state: State) -> bool:
    """Whether a draw is left to a task, so that several players' must be begun backwards."""
    return state.rules.deck.asks or _is_one_by_one(state)


def _is_one_by_one(state: State) -> bool:
    return (state.static_kinds | state.rules.anywhere) & _ONE_BY_ONE != 0


def can_choose_to_draw(state: State, player: Player, count: i64) -> bool:
    """Whether no effect forbids the first of these draws, nor a second (rules 121.2b, 121.3)."""
    if count <= 0 or not state.static_kinds & terms.REPLACES_DRAW:
        return True
    now, history = Happening(terms.DRAWS, player.avatar, None, 1, ""), state.history
    if count > 1:
        state.history = [*history, now]
    found = applicable(state, terms.REPLACES_DRAW, now)
    state.history = history
    return not any(each.static.name == "forbidden" for each in found)


def draw(state: State, seat: i64, count: i64, cause: Memory = NO_MEMORY) -> None:
    """A seat draws. `cause` remembers the replacement effects that have led to this draw."""
    if _is_one_by_one(state):
        state.push(
            ReplacingDraws(seat, min(count, limits.STACK_DEPTH), cause.remembered("_replaced"))
        )
    else:
        state.rules.deck.draw(state, seat, count)


@final
class ReplacingDraws(SeatTask):
    """Draws one by one. For each the seat picks a replacement effect, or `pass` if it may."""

    def __init__(self, seat: i64, count: i64, applied: list[int]) -> None:
        super().__init__(seat)
        self.count = count
        self.applied = applied
        self.began_at: i64 = 0  # the time before the latest draw
        self.slot: i64 = 0  # where its cards are yet to be kept

    def _found(self, state: State) -> list[Replacement]:
        player = state.players[self.seat]
        now = Happening(terms.DRAWS, player.avatar, None, 1, "")
        found = applicable(state, terms.REPLACES_DRAW, now, player.graveyard)
        return [each for each in found if each.key not in self.applied]

    def run(self, state: State) -> None:
        """Ask about the next draw, or make it."""
        if self.slot:
            self._set_apart(state)
        refresh(state)
        if state.static_kinds & terms.SHOWS_CARDS:
            statics.show_cards(state)
        if self.count <= 0 or state.players[self.seat].out:
            state.tasks.pop()
            return
        found = self._found(state)
        if not found:
            self.answer(state, actions.PASS, None)
            return
        if any(each.static.name == "forbidden" for each in found):
            self.count -= 1
            return
        ask(state, self.seat, questions.REPLACEMENT, None, self.count)
        if all(each.static.name == "optional" for each in found):
            state.offers.append(actions.PASS)
        for each in found:
            offer(state, each.holder)

    def _set_apart(self, state: State) -> None:
        """Tell the cards that came of a replacement (rule 614.11b) from those of a draw."""
        for task in state.tasks:
            spell = task.working_on()
            if spell is not None and self.slot in spell.kept:
                for player in state.players:
                    spell.keep(self.slot, [it for it in player.hand if it.id > self.began_at])
        self.slot = 0

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Draw, or do something else instead."""
        self.count -= 1
        self.began_at = state.clock
        self.slot = DRAWN if chosen is None else UNDRAWN
        if chosen is None:
            state.rules.deck.draw(state, self.seat, 1)
            return
        replacement = next(each for each in self._found(state) if each.holder.is_same(chosen))
        applied = [*self.applied, int(replacement.key)]
        replacement.context.memory = NO_MEMORY.remembering("_replaced", applied)
        replacement.perform(state)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = ReplacingDraws(self.seat, self.count, self.applied)
        clone.began_at, clone.slot = self.began_at, self.slot
        return clone
