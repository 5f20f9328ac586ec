"""A challenge deck's spells: revealed from its library, and cast for nothing one by one."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.casting import casting, costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state import events, knowledge, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EVERYONE, GameObject
from hydra_env.engine.turn import priority


@final
class RevealedCards(AddOn):
    """Revealed cards wait in the deck's hand, the next one first.

    Each is cast once all that has gone on the stack since its reveal has resolved, so one spell
    resolves before the next is cast. They go in the order revealed, except that those revealed
    since it last cast a spell come before the cards that waited behind that spell.
    """

    def __init__(self, revealed_at: list[int], recent: i64 = 0) -> None:
        super().__init__(0)
        self.revealed_at = revealed_at  # the clock when each waiting card was revealed; replaced
        self.recent = recent  # how many of them were revealed since it last cast one

    def copy(self, state: State) -> AddOn:
        return RevealedCards(self.revealed_at, self.recent)

    def reveal(self, state: State, count: i64) -> None:
        """Reveal as many cards as there are."""
        deck = state.players[state.rules.automaton_seat]
        library = state.libraries[deck.seat]
        count = min(count, i64(len(library.cards)))
        place = self.recent
        behind = deck.hand[place:]
        deck.hand = deck.hand[:place]
        for _ in range(count):
            knowledge.show(state, zones.deal(state, deck.seat, library), EVERYONE)
        deck.hand.extend(behind)
        self.revealed_at = (
            self.revealed_at[:place] + [int(state.clock)] * count + self.revealed_at[place:]
        )
        self.recent += count

    def before_priority(self, state: State) -> bool:
        if not self.revealed_at or state.waiting:
            return False
        if any(spell.id > self.revealed_at[0] for spell in state.stack):
            return False
        self.revealed_at = self.revealed_at[1:]
        self.recent = 0
        _cast(state, state.players[state.rules.automaton_seat].hand[0])
        return True


def _cast(state: State, card: GameObject) -> None:
    """A card without a target, or with a cost that the deck cannot pay, goes to the graveyard."""
    if costs.can_cast(state, card, ManaSupply(state, state.players[card.owner])):
        events.new_chain(state)
        priority.restart(state)
        casting.cast(state, card)
    else:
        zone_changes.move(state, [card], terms.GRAVEYARD, card.owner)


def reveal(state: State, count: i64) -> None:
    """The deck reveals its top cards, and will cast them."""
    for add_on in state.add_ons:
        if isinstance(add_on, RevealedCards):
            add_on.reveal(state, count)
