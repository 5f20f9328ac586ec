"""What a starting hand is worth: its spells, and what its lands could cast of later draws."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.card_rating import CardRating
from agents.heuristic.evaluation.evaluator import DeckValue, Evaluator
from agents.heuristic.evaluation.resources import colours_of, discount, lands_short, mana_needed
from agents.heuristic.weights import Weights
from hydra_env.cards import mana, terms
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow.starts.peeking import DEPTH

_MOST_LANDS: Final = 8  # that are counted
_MOST_CACHED: Final = 20_000  # deck values that an evaluator keeps


@final
class StartingHand:
    """The cards picked so far, and perhaps one that is being considered."""

    def __init__(self, evaluator: Evaluator, rules: Rules) -> None:
        self.evaluator = evaluator
        self.rules = rules
        self.each: i64 = 0  # the lands' mana
        self.lands: i64 = 0
        self.spells: list[CardRating] = []  # shared with copies, so replace it to change it
        self.sleeve: i64 = 0  # of one more spell, not seen yet
        self.best_among: i64 = 0  # that spell is the best of this many

    def copy(self) -> StartingHand:
        """An independent copy."""
        clone = StartingHand(self.evaluator, self.rules)
        clone.each = self.each
        clone.lands = self.lands
        clone.spells = self.spells
        clone.sleeve = self.sleeve
        clone.best_among = self.best_among
        return clone

    def add(self, card: GameObject) -> None:
        """Add a card that it knows."""
        if card.types & terms.LAND:
            self.add_land(colours_of(card.card))
        else:
            self.spells = [*self.spells, self.evaluator.rate(card.info)]

    def add_land(self, kinds: i64) -> None:
        """Add a land that gives these kinds of mana."""
        if self.lands < _MOST_LANDS:
            self.lands += 1
            self.each += mana.one_of_each(kinds)

    def colours_lacked(self) -> i64:
        """The colours of its spells that none of its lands gives."""
        colours: i64 = 1 << (self.sleeve - 1) if self.sleeve else 0
        for rating in self.spells:
            colours |= rating.cost.colours
        return colours & terms.ALL_COLOURS & ~mana.kinds_held(self.each)

    def deck_value(self) -> DeckValue:
        """What the deck's spells are worth to these lands. The evaluator caches the answers."""
        evaluator, key = self.evaluator, (int(self.each), int(self.lands))
        sleeves = evaluator.cost_groups(self.rules)
        deck_value = evaluator.deck_values.get(key)
        if deck_value is None:
            if len(evaluator.deck_values) >= _MOST_CACHED:
                evaluator.deck_values.clear()
            deck_value = evaluator.deck_values[key] = DeckValue()
            for groups in sleeves:
                worths = [
                    int(_worth(evaluator.weights, rating, self.each, self.lands))
                    for group in groups
                    for rating in group.cards
                ]
                worths.sort()
                deck_value.best_of.append([_best_of(worths, among) for among in range(DEPTH + 1)])
                deck_value.total += sum(worths)
                deck_value.cards += len(worths)
        return deck_value

    def value(self) -> i64:
        """Its worth in points."""
        weights, deck_value = self.evaluator.weights, self.deck_value()
        value = self.lands * weights.opening_land + deck_value.best_of[self.sleeve][self.best_among]
        for rating in self.spells:
            value += _worth(weights, rating, self.each, self.lands)
        best: i64 = 0
        for colour in range(i64(5)):
            if mana.held(self.each, colour):
                best = max(best, i64(deck_value.best_of[colour + 1][1]))
        free = deck_value.total // max(deck_value.cards, 1)
        return value + (best * weights.opening_calls + free * weights.opening_draws) // 100


def _worth(weights: Weights, rating: CardRating, each: i64, lands: i64) -> i64:
    """A spell counts for less the later it could be cast, and if it must be held."""
    value = rating.value * (weights.opening_answer_share if rating.hold_value else 100)
    value = value * 100 // (100 + weights.opening_delay * mana_needed(rating.cost))
    short = lands_short(rating.cost, each, lands)
    return discount(value, weights.opening_short_share, short) // 100


def _best_of(rising: list[int], among: int) -> int:
    """The expected maximum of `among` draws, with replacement, from these sorted values."""
    if not rising or not among:
        return 0
    total = 0
    for at, value in enumerate(rising):
        total += value * int((at + 1) ** among - at**among)
    return total // int(len(rising) ** among)
