"""The weights, with what follows from them and from the public card lists."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.card_profile import HARMS, Appraisal
from agents.heuristic.weights import WIN, Weights, against_the_hydra, in_a_tug_of_war
from hydra_env.cards import terms
from hydra_env.cards.mana import Mana
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.objects import CardInfo
from hydra_env.variants.tables.tug_of_war import TugOfWar

_TABLED_LIFE: Final = 64
_OVERKILL: Final = 30  # for each point below 0, so that less damage is better even when lethal
_SLEEVES: Final = 8


@final
class Prospect:
    """The nonland cards of one sleeve and one cost."""

    def __init__(self, cost: Mana) -> None:
        self.cost = cost
        self.cards: list[Appraisal] = []
        self.count: i64 = 0
        self.value: i64 = 0  # of all of them
        self.answers: i64 = 0  # of those that wait for the right moment
        self.flyers: i64 = 0
        self.removal: i64 = 0

    def add(self, appraisal: Appraisal) -> None:
        """Count one more card."""
        self.cards.append(appraisal)
        self.count += 1
        self.value += appraisal.value
        self.answers += appraisal.value if appraisal.reserve else 0
        self.flyers += appraisal.value if appraisal.card.keywords & terms.FLYING else 0
        self.removal += appraisal.value if appraisal.purpose & HARMS else 0


@final
class Promise:
    """What the deck's nonland cards are worth to the lands of a starting hand."""

    def __init__(self) -> None:
        self.best_of: list[list[int]] = []  # for each sleeve, the best of 0, 1, 2... cards
        self.total: i64 = 0
        self.cards: i64 = 0


@final
class DrawWeight:
    """A row of `DRAW_WEIGHTS`."""

    def __init__(self, own: i64, behind: i64, late: i64, early: i64) -> None:
        self.own = own
        self.behind = behind
        self.late = late
        self.early = early


@final
class Evaluator:
    """Keeps nothing of any game, so one serves any number of games, seats and rule sets."""

    def __init__(self, weights: Weights, adapts: bool = True) -> None:
        self.weights = weights
        self.adapts = adapts
        self.draw_weights = [DrawWeight(row[0], row[1], row[2], row[3]) for row in weights.draw]
        self._appraisals: list[Appraisal | None] = []
        self._rules: Rules | None = None
        self._prospects: list[list[Prospect]] = []
        self.promises: dict[tuple[int, int], Promise] = {}  # for the rules last asked about
        self._hero: Evaluator | None = None
        self._tugger: Evaluator | None = None
        self._life = [0]
        for life in range(1, _TABLED_LIFE + 1):
            self._life.append(self._life[-1] + int(weights.life + weights.low_life // (life + 2)))

    def for_rules(self, rules: Rules) -> Evaluator:
        """Itself, or if it adapts, one with the weights for a challenge game or a Tug o' War."""
        if not self.adapts:
            return self
        if isinstance(rules.table, TugOfWar):
            tugger = self._tugger or Evaluator(in_a_tug_of_war())
            self._tugger = tugger
            return tugger
        if rules.automaton_seat < 0:
            return self
        hero = self._hero or Evaluator(against_the_hydra())
        self._hero = hero
        return hero

    def life(self, life: i64) -> i64:
        """What a life total is worth."""
        if life <= 0:
            return max(life, -100) * _OVERKILL - WIN
        if life <= _TABLED_LIFE:
            return self._life[life]
        return i64(self._life[_TABLED_LIFE]) + (life - _TABLED_LIFE) * max(self.weights.life, 1)

    def appraise(self, info: CardInfo) -> Appraisal:
        """What is known of a card from its data."""
        known, number = self._appraisals, info.number
        while len(known) <= number:
            known.append(None)
        found = known[number]
        if found is None or found.card is not info.card:
            found = Appraisal(self.weights, info.card)
            known[number] = found
        return found

    def prospects(self, rules: Rules) -> list[list[Prospect]]:
        """For each back, the nonland cards in the deck's list that have it."""
        if rules is not self._rules:
            self._rules = rules
            self.promises.clear()
            self._prospects = [[] for _ in range(_SLEEVES)]
            card_infos = {info.card.name: info for info in rules.card_infos.values()}
            for card in rules.deck.cards:
                if not card.types & terms.LAND:
                    self._count(card_infos[card.name])
        return self._prospects

    def _count(self, info: CardInfo) -> None:
        appraisal = self.appraise(info)
        _prospect_for(self._prospects[info.back], appraisal.cost).add(appraisal)


def _prospect_for(prospects: list[Prospect], cost: Mana) -> Prospect:
    for prospect in prospects:
        if prospect.cost.text == cost.text:
            return prospect
    prospects.append(Prospect(cost))
    return prospects[-1]
