"""A card as one rule set knows it."""

from typing import Any, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Change
from hydra_env.core.pickling import reduce_by_state


@final
class CardInfo:
    """A card with what one rule set adds to it: its number, its back, and facts to read quickly."""

    def __init__(self, card: Card, number: i64, back: i64) -> None:
        self.card = card
        self.number = number
        self.back = back  # what all can tell of it while it is hidden
        # Facts of the card that are asked for at every priority.
        self.cost_value = card.cost.value
        self.cost_plain = card.cost.plain
        self.flashback = card.flashback
        self.kicked_cost = card.kicked_cost
        self.anywhere: i64 = 0  # the kinds of its static abilities that work in every zone
        for static in card.anywhere:
            self.anywhere |= static.kind
        self.has_discount = len(card.discounts) > 0 or self.anywhere != 0
        if card.cost.phyrexian | card.cost.twobrid:
            self.has_discount = True
            self.cost_plain = 0
        self.has_card_abilities = len(card.off_battlefield) > 0
        self.has_ways = len(card.ways) > 0
        self.has_ways_from_hand = any(way.zone == terms.HAND for way in card.ways)
        self.has_other_ways = len(card.ways) > (self.flashback is not None)  # than plain flashback
        self.has_only_ways = card.has_only_ways
        self.defined_stats: Change | None = None  # its characteristic-defining ability, for a *
        for static in card.text.statics:
            if static.change is not None and static.change.defines:
                self.defined_stats = static.change
        self.nameless = False  # it has no name while it is not in play
        self.all_subtypes = card.subtypes  # with what changeling adds, which it does in every zone
        if card.keywords & terms.CHANGELING:
            self.all_subtypes = (*card.subtypes, terms.EVERY_TYPE)
        # The rule set fills these in.
        self.other_face: CardInfo | None = None
        self.faces: list[CardInfo | None] = []  # for each of its ways
        self.windows: i64 = 0  # the steps without a usual window in which it has a move
        self.counts_colours = False  # it asks which colours were spent on it

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.card, 0, 0)
