"""The Hydra's spells: revealed from the top of its library, and cast for nothing one by one."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine import casting, costs, events, knowledge, moving, priority, zones
from hydra_env.engine.objects import EVERYONE, GameObject
from hydra_env.engine.payment import Supply
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import State


@final
class Revealing(AddOn):
    """Revealed cards wait in the Hydra's hand, the next one first.

    Each is cast once all that has gone on the stack since its reveal has resolved. So one spell
    resolves before the next is cast, and what a spell reveals comes before the cards that waited.
    """

    def __init__(self, floors: list[int]) -> None:
        super().__init__(0)
        self.floors = floors  # for each waiting card, the clock when it was revealed; replaced

    def copy(self, state: State) -> AddOn:
        return Revealing(self.floors)

    def reveal(self, state: State, count: i64) -> None:
        """Reveal as many cards as there are."""
        hydra = state.players[state.rules.automatic]
        library = state.libraries[hydra.seat]
        waiting = hydra.hand
        hydra.hand = []
        for _ in range(min(count, i64(len(library.cards)))):
            knowledge.show(state, zones.deal(state, hydra.seat, library), EVERYONE)
        self.floors = [int(state.clock)] * len(hydra.hand) + self.floors
        hydra.hand.extend(waiting)

    def before_priority(self, state: State) -> bool:
        if not self.floors or state.waiting:
            return False
        if any(spell.id > self.floors[0] for spell in state.stack):
            return False
        self.floors = self.floors[1:]
        hydra = state.players[state.rules.automatic]
        if hydra.hand:
            _cast(state, hydra.hand[0])
        return True


def _cast(state: State, card: GameObject) -> None:
    """A card without a target, or with a cost that the Hydra cannot pay, goes to the graveyard."""
    if costs.can_cast(state, card, Supply(state, state.players[card.owner])):
        events.new_chain(state)
        priority.restart(state)
        casting.cast(state, card)
    else:
        moving.move(state, [card], terms.GRAVEYARD, card.owner)


def reveal(state: State, count: i64) -> None:
    """The Hydra reveals its top cards, and will cast them."""
    for add_on in state.add_ons:
        if isinstance(add_on, Revealing):
            add_on.reveal(state, count)
