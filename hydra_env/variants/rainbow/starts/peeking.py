"""Pointy's two peeks: see more cards, take one of them, and put the rest back in any order."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EVERYONE, GameObject
from hydra_env.engine.state.players import Library
from hydra_env.variants.rainbow.reordering import Reordering, look_alone, top_cards

DEPTH: Final = 5  # of a peek at one library


def _face_up(state: State, library: Library) -> i64:
    return (state.face_up_tops >> library.index) & 1


def has_unshown(state: State, libraries: i64) -> bool:
    """Whether any library in this mask has a card that lies face down."""
    for library in state.libraries:
        if (libraries >> library.index) & 1 and len(library.cards) > _face_up(state, library):
            return True
    return False


def peek_at_all(state: State, seat: i64, libraries: i64) -> None:
    """`peek all`: everybody sees the first face-down card of each library in this mask."""
    shown = [0] * len(state.libraries)
    for library in state.libraries:
        if (libraries >> library.index) & 1:
            cards = top_cards(library, _face_up(state, library) + 1)
            for card in cards:
                knowledge.show(state, card, EVERYONE)
            shown[library.index] = len(cards)
    state.push(Peeking(seat, shown))


def peek_at(state: State, seat: i64, library: Library) -> None:
    """`peek LIBRARY`: the seat alone sees five cards."""
    shown = [0] * len(state.libraries)
    shown[library.index] = look_alone(state, seat, library, DEPTH)
    state.push(Peeking(seat, shown))


@final
class Peeking(SeatTask):
    """A seat takes one of the cards shown, a face-up top card included."""

    def __init__(self, seat: i64, shown: list[int]) -> None:
        super().__init__(seat)
        self.shown = shown  # how many of each library's top cards

    def run(self, state: State) -> None:
        ask(state, self.seat, questions.PEEK, None, 1)
        for library in state.libraries:
            for card in top_cards(library, self.shown[library.index]):
                offer(state, card)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        assert chosen is not None
        state.tasks.pop()
        source = knowledge.library_of(state, chosen)
        zones.take(state, chosen)
        zones.put(state, chosen, terms.HAND, self.seat)
        for library in state.libraries[::-1]:
            left = self.shown[library.index] - (1 if library is source else 0)
            if left > 1:
                state.push(Reordering(self.seat, library.index, left))

    def copy(self, state: State) -> Task:
        return self
