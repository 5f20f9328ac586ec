"""What a starting hand is worth: its spells, and what its lands could cast of later draws."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.card_profile import Appraisal
from agents.heuristic.evaluation.evaluator import Evaluator, Promise
from agents.heuristic.evaluation.resources import colours_of, lacking, size
from agents.heuristic.weights import Weights
from hydra_env.cards import mana, terms
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow.starts.peeking import DEPTH

_MOST_LANDS: Final = 8  # that are counted
_MOST_PROMISES: Final = 20_000  # that a judge keeps


@final
class Hand:
    """The cards picked so far, and perhaps one that it thinks of picking."""

    def __init__(self, judge: Evaluator, rules: Rules) -> None:
        self.judge = judge
        self.rules = rules
        self.each: i64 = 0  # the lands' mana
        self.lands: i64 = 0
        self.spells: list[Appraisal] = []  # replaced
        self.sleeve: i64 = 0  # of one more spell, not seen yet
        self.among: i64 = 0  # that spell is the best of so many

    def copy(self) -> Hand:
        """An independent copy."""
        twin = Hand(self.judge, self.rules)
        twin.each = self.each
        twin.lands = self.lands
        twin.spells = self.spells
        twin.sleeve = self.sleeve
        twin.among = self.among
        return twin

    def add(self, card: GameObject) -> None:
        """Add a card that it knows."""
        if card.types & terms.LAND:
            self.add_land(colours_of(card.card))
        else:
            self.spells = [*self.spells, self.judge.appraise(card.info)]

    def add_land(self, kinds: i64) -> None:
        """Add a land that gives these kinds of mana."""
        if self.lands < _MOST_LANDS:
            self.lands += 1
            self.each += mana.one_of_each(kinds)

    def colours_lacked(self) -> i64:
        """Those of its spells that none of its lands gives."""
        colours: i64 = 1 << (self.sleeve - 1) if self.sleeve else 0
        for known in self.spells:
            colours |= known.cost.colours
        return colours & terms.ALL_COLOURS & ~mana.kinds_held(self.each)

    def promise(self) -> Promise:
        """What the deck's spells are worth to its lands. The judge keeps the answers."""
        judge, key = self.judge, (int(self.each), int(self.lands))
        sleeves = judge.prospects(self.rules)
        promise = judge.promises.get(key)
        if promise is None:
            if len(judge.promises) >= _MOST_PROMISES:
                judge.promises.clear()
            promise = judge.promises[key] = Promise()
            for prospects in sleeves:
                worths = [
                    int(_worth(judge.weights, known, self.each, self.lands))
                    for prospect in prospects
                    for known in prospect.cards
                ]
                worths.sort()
                promise.best_of.append([_best_of(worths, among) for among in range(DEPTH + 1)])
                promise.total += sum(worths)
                promise.cards += len(worths)
        return promise

    def value(self) -> i64:
        """Its worth in points."""
        weights, promise = self.judge.weights, self.promise()
        value = self.lands * weights.opening_land + promise.best_of[self.sleeve][self.among]
        for known in self.spells:
            value += _worth(weights, known, self.each, self.lands)
        best: i64 = 0
        for colour in range(i64(5)):
            if mana.held(self.each, colour):
                best = max(best, i64(promise.best_of[colour + 1][1]))
        free = promise.total // max(promise.cards, 1)
        return value + (best * weights.opening_calls + free * weights.opening_draws) // 100


def _worth(weights: Weights, known: Appraisal, each: i64, lands: i64) -> i64:
    """A spell counts for less the later it could be cast, and if it waits for its moment."""
    value = known.value * (weights.opening_answer_share if known.reserve else 100)
    value = value * 100 // (100 + weights.opening_delay * size(known.cost))
    for _ in range(min(lacking(known.cost, each, lands), 6)):
        value = value * weights.opening_short_share // 100
    return value // 100


def _best_of(rising: list[int], among: int) -> int:
    """The mean of the best of so many values, each taken at random."""
    if not rising or not among:
        return 0
    total = 0
    for at, value in enumerate(rising):
        total += value * int((at + 1) ** among - at**among)
    return total // int(len(rising) ** among)
