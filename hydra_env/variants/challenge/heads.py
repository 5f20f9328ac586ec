"""The Heads: which they are, what they deal, and how they grow back."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card
from hydra_env.engine.game_actions import zone_changes
from hydra_env.engine.roles import AddOn
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent

STANDARD_DAMAGE: Final = 1
ELITE_DAMAGE: Final = 2
GROWTH: Final = 2  # cards revealed for each Head that leaves


def is_head(card: Card) -> bool:
    """Whether a card is a Head, printed or by the deck's choice."""
    return any(each == terms.HEAD for each in card.subtypes)  # compiled, `in` is slower


def is_standard_head(card: Card) -> bool:
    """Whether it is one that is not elite."""
    return is_head(card) and not card.types & terms.ELITE


def heads_of(state: State) -> list[Permanent]:
    """The Heads in play."""
    hydra = state.players[state.rules.automaton_seat]
    return [each for each in hydra.battlefield if is_head(each.card)]


def damage_of_heads(state: State) -> i64:
    """What the Hydra would deal to each hero now."""
    total: i64 = 0
    for head in heads_of(state):
        if not head.status & terms.TAPPED:
            total += ELITE_DAMAGE if head.types & terms.ELITE else STANDARD_DAMAGE
    return total


@final
class GrowingHeads(AddOn):
    """For each Head that leaves, two cards are revealed. Heads enter, and the rest are milled.

    That happens before anyone next has priority, and so before the Hero's Reward.
    """

    def __init__(self, heads_lost: i64 = 0) -> None:
        super().__init__(terms.LEAVES)
        self.heads_lost = heads_lost

    def copy(self, state: State) -> AddOn:
        return GrowingHeads(self.heads_lost)

    def on_event(
        self, state: State, event: i64, subject: GameObject, other: GameObject | None, amount: i64
    ) -> None:
        if subject.owner == state.rules.automaton_seat and is_head(subject.card):
            self.heads_lost += 1

    def before_priority(self, state: State) -> bool:
        if not self.heads_lost:
            return False
        self.heads_lost -= 1
        hydra = state.rules.automaton_seat
        cards = state.rules.deck.top(state, hydra, GROWTH)
        heads = [each for each in cards if is_head(each.card)]
        zone_changes.move(state, heads, terms.BATTLEFIELD, hydra)
        others = [each for each in cards if not is_head(each.card)]
        zone_changes.move(state, others, terms.GRAVEYARD, hydra)
        return True
