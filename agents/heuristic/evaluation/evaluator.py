"""The weights, and caches of what follows from them and from the public decklists."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.card_rating import CardRating
from agents.heuristic.evaluation.crowds import CrowdPlan
from agents.heuristic.evaluation.deadline import Deadline
from agents.heuristic.evaluation.effort import Effort
from agents.heuristic.evaluation.purposes import HARMS
from agents.heuristic.evaluation.sketch import is_sketched
from agents.heuristic.weights import (
    WIN,
    Weights,
    against_the_horde,
    against_the_hydra,
    against_xenagos,
    in_a_tug_of_war,
)
from hydra_env.cards import terms
from hydra_env.cards.mana import Mana
from hydra_env.engine.rules import Rules
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.variants.challenge.god import God
from hydra_env.variants.challenge.horde import Horde
from hydra_env.variants.own_decks import OwnDecks
from hydra_env.variants.tables.tug_of_war import TugOfWar

NEVER: Final = -(1 << 50)  # the value of what cannot be done, below that of anything that can

# The challenge deck that a game has.
NO_DECK: Final = 0
HYDRA: Final = 1
HORDE: Final = 2
GOD: Final = 3

_TABLED_LIFE: Final = 64
_OVERKILL: Final = 30  # for each point below 0, so that less damage is better even when lethal
_SLEEVES: Final = 8
_MOST_RATINGS: Final = 10_000


def deck_of(rules: Rules) -> i64:
    """Which challenge deck the players face, if any."""
    if rules.automaton_seat < 0:
        return NO_DECK
    if isinstance(rules.automaton, Horde):
        return HORDE
    return GOD if isinstance(rules.automaton, God) else HYDRA


def weights_against(deck: i64) -> Weights:
    """The weights for a challenge deck."""
    if deck == HORDE:
        return against_the_horde()
    return against_xenagos() if deck == GOD else against_the_hydra()


@final
class CostGroup:
    """The deck's nonland cards that share a sleeve and a mana cost."""

    def __init__(self, cost: Mana) -> None:
        self.cost = cost
        self.cards: list[CardRating] = []
        self.count: i64 = 0
        self.value: i64 = 0  # of all of them
        self.answers: i64 = 0  # of those that are held for the right moment
        self.flyers: i64 = 0
        self.removal: i64 = 0

    def add(self, rating: CardRating) -> None:
        """Count one more card."""
        self.cards.append(rating)
        self.count += 1
        self.value += rating.value
        self.answers += rating.value if rating.hold_value else 0
        self.flyers += rating.value if rating.card.keywords & terms.FLYING else 0
        self.removal += rating.value if rating.purpose & HARMS else 0


@final
class DeckValue:
    """What the deck's nonland cards are worth to the lands of a starting hand."""

    def __init__(self) -> None:
        self.best_of: list[list[int]] = []  # by sleeve, the expected best of 0, 1, 2... cards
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
    """Values cards and life totals. It keeps only caches, so one serves any number of games."""

    def __init__(self, weights: Weights | None = None, adapts: bool = True) -> None:
        weights = weights or Weights()
        self.weights = weights
        self.adapts = adapts
        self.draw_weights = [DrawWeight(row[0], row[1], row[2], row[3]) for row in weights.draw]
        self._ratings: list[CardRating | None] = []
        self._by_card: dict[int, CardRating] = {}  # by id, since a copy has its original's number
        self._rules: Rules | None = None
        self._cost_groups: list[list[CostGroup]] = []
        self.deck_values: dict[tuple[int, int], DeckValue] = {}  # for the rules last asked about
        self.deadline = Deadline()  # shared with those that `for_rules` makes
        self.effort = Effort()  # likewise
        self.crowd_plan: CrowdPlan | None = None  # the last that was made
        self._sketched_rules: Rules | None = None
        self._is_all_sketched = True  # for those
        self._hasty_rules: Rules | None = None
        self._hasty: list[CardInfo | None] = []  # for those
        self._against: list[Evaluator | None] = [None] * (GOD + 1)  # by the challenge deck
        self._tug_of_war: Evaluator | None = None
        self._life = [0]
        for life in range(1, _TABLED_LIFE + 1):
            self._life.append(self._life[-1] + int(weights.life + weights.low_life // (life + 2)))

    def __reduce__(self) -> tuple[object, ...]:
        return Evaluator, (self.weights, self.adapts)  # a copy starts with empty caches

    def for_rules(self, rules: Rules) -> Evaluator:
        """The evaluator for a rule set. If it `adapts`, challenges and Tug o' War get their own."""
        if self.adapts and isinstance(rules.table, TugOfWar):
            self._tug_of_war = self._tug_of_war or self._with(in_a_tug_of_war())
            return self._tug_of_war
        if self.adapts and rules.automaton_seat >= 0:
            deck = deck_of(rules)
            found = self._against[deck] or self._with(weights_against(deck))
            self._against[deck] = found
            return found
        return self

    def _with(self, weights: Weights) -> Evaluator:
        other = Evaluator(weights)
        other.deadline = self.deadline
        other.effort = self.effort
        return other

    def life(self, life: i64) -> i64:
        """What a life total is worth."""
        if life <= 0:
            return max(life, -100) * _OVERKILL - WIN
        if life <= _TABLED_LIFE:
            return self._life[life]
        return i64(self._life[_TABLED_LIFE]) + (life - _TABLED_LIFE) * max(self.weights.life, 1)

    def rate(self, info: CardInfo) -> CardRating:
        """A card's rating, which is cached."""
        cache, number = self._ratings, info.number
        while len(cache) <= number:
            cache.append(None)
        found = cache[number]
        if found is None or found.card is not info.card:
            found = self._by_card.get(id(info.card)) or CardRating(self.weights, info.card)
            if len(self._by_card) >= _MOST_RATINGS:
                self._by_card.clear()
            cache[number] = self._by_card[id(info.card)] = found
        return found

    def is_all_sketched(self, rules: Rules) -> bool:
        """Whether the board models every card of a rule set, so that no move needs a trial.

        A position's rules have every bundled card, even those of challenge decks that it lacks.
        """
        if rules is not self._sketched_rules:
            self._sketched_rules = rules
            cards = [info.card for info in rules.numbered]
            if deck_of(rules) not in (HORDE, GOD):
                cards = [card for card in cards if not card.is_challenge_card]
                cards += [card for card in rules.deck.cards if card.is_challenge_card]
            self._is_all_sketched = all([is_sketched(card) for card in cards])
        return self._is_all_sketched

    def hasty_cards(self, rules: Rules) -> list[CardInfo | None]:
        """The challenge deck's list: `None` for each slow card, then the hasty ones by power."""
        if rules is not self._hasty_rules:
            self._hasty_rules = rules
            assert isinstance(rules.deck, OwnDecks)
            cards = rules.deck.decks[rules.automaton_seat]
            hasty = [
                (card.power, at) for at, card in enumerate(cards) if card.keywords & terms.HASTE
            ]
            self._hasty = [None for _ in range(len(cards) - len(hasty))]
            self._hasty += [rules.info_of(cards[at]) for _, at in sorted(hasty)]
        return self._hasty

    def cost_groups(self, rules: Rules) -> list[list[CostGroup]]:
        """For each card back, the decklist's nonland cards that have it, grouped by cost."""
        if rules is not self._rules:
            self._rules = rules
            self.deck_values.clear()
            self._cost_groups = [[] for _ in range(_SLEEVES)]
            card_infos = {info.card.name: info for info in rules.card_infos.values()}
            for card in rules.deck.cards:
                if not card.types & terms.LAND:
                    info = card_infos[card.name]
                    _add_to_its_group(self._cost_groups[info.back], self.rate(info))
        return self._cost_groups


def _add_to_its_group(groups: list[CostGroup], rating: CardRating) -> None:
    for group in groups:
        if group.cost.text == rating.cost.text:
            group.add(rating)
            return
    groups.append(CostGroup(rating.cost))
    groups[-1].add(rating)
