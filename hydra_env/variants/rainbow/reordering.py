"""Looking at the top cards of one of the twelve libraries, and putting them back in any order."""

from typing import Any, final

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject, index_of
from hydra_env.engine.state.players import Library


def top_cards(library: Library, count: i64) -> list[GameObject]:
    """As many as there are, top first."""
    return library.cards[max(len(library.cards) - count, 0) :][::-1]


def look_alone(state: State, seat: i64, library: Library, count: i64) -> i64:
    """Show a seat the top cards, and say how many there were.

    It may move them unseen, so the others lose track of all but one that lies face up.
    """
    cards = top_cards(library, count)
    for card in cards:
        private = len(cards) > 1 and not knowledge.lies_face_up(state, card)
        knowledge.show(state, card, 1 << seat, only=private)
    return len(cards)


@final
class Reordering(SeatTask):
    """A seat orders cards that it knows, top first. `pass` leaves the rest as they are."""

    def __init__(self, seat: i64, library: i64, count: i64, placed: i64 = 0) -> None:
        super().__init__(seat)
        self.library = library
        self.count = count
        self.placed = placed

    def run(self, state: State) -> None:
        library = state.libraries[self.library]
        for card in top_cards(library, self.count)[self.placed :]:
            offer(state, card)
        if len(state.candidates) > 1:
            left = self.count - self.placed
            ask(state, self.seat, questions.ORDER_CARDS, None, left, self.library + 1)
            state.offers.append(actions.PASS)
            return
        state.candidates.clear()
        state.tasks.pop()

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        if chosen is None:
            self.placed = self.count
            return
        cards = state.libraries[self.library].mutable_cards()
        card = cards.pop(index_of(cards, chosen))
        cards.insert(len(cards) - self.placed, card)
        self.placed += 1

    def show(self, state: State, decision: dict[str, Any]) -> None:
        decision["library"] = actions.LIBRARIES[self.library]

    def copy(self, state: State) -> Task:
        return Reordering(self.seat, self.library, self.count, self.placed)
