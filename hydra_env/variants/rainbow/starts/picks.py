"""What the starts in which players pick their hands have in common, such as picking face up."""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64

from hydra_env.core import actions
from hydra_env.engine.state import knowledge, zones
from hydra_env.engine.state.game_state import State, Task
from hydra_env.variants.rainbow import library_ids
from hydra_env.variants.rainbow.starts.base import Start

# How the nonland libraries lie while the hands are picked, and afterwards.
FACE_DOWN: Final = 0
FACE_UP: Final = 1  # the exposed cards stay
FACE_UP_THEN_UNDER: Final = 2  # they go to the bottom


class PickedStart(Start):
    """The players pick in turn, from the one who starts."""

    def __init__(self, facing: int) -> None:
        self.facing: i64 = facing

    @abstractmethod
    def picking_task(self, state: State) -> Task:
        """The task that runs the picks."""

    def begin(self, state: State) -> None:
        state.face_up_tops = 0 if self.facing == FACE_DOWN else library_ids.NONLAND_LIBRARIES
        state.push(_Closing(self.facing))
        state.push(self.picking_task(state))


@final
class _Closing(Task):
    """The hands are complete, and the libraries are laid as they lie in play."""

    def __init__(self, facing: i64) -> None:
        self.facing = facing

    def run(self, state: State) -> None:
        state.tasks.pop()
        knowledge.reveal_tops(state)
        if self.facing == FACE_UP_THEN_UNDER:
            for library in state.libraries:
                if library.cards and not library_ids.holds_lands(library.index):
                    library.mutable_cards().insert(0, library.mutable_cards().pop())
        state.face_up_tops = state.rules.deck.face_up_tops

    def copy(self, state: State) -> Task:
        return self


def offer_coloured(state: State, lands: bool = True, nonlands: bool = True) -> bool:
    """Offer the coloured libraries of these kinds. Says whether any has a card."""
    for library in state.libraries[library_ids.FIRST_COLOURED :]:
        if library.cards and (lands if library_ids.holds_lands(library.index) else nonlands):
            state.offers.append(actions.TAKE + library.index)
    return len(state.offers) > 0


def pick(state: State, seat: i64, action: i64) -> None:
    """Carry out `pick LIBRARY`. A pick is no draw."""
    zones.deal(state, seat, state.libraries[action - actions.TAKE])
