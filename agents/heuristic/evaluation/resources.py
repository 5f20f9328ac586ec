"""Mana now and to come: what a hand can cast, and what one more land would add.

Mana is given as `each`, the packed amount of each kind (see `cards.mana`), and `total`.
"""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation import purposes
from agents.heuristic.evaluation.card_rating import CardRating
from agents.heuristic.evaluation.evaluator import GOD, Evaluator, deck_of
from agents.heuristic.evaluation.sketch import is_sketched
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Card, EffectKind, Scope
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import fits, holds

_MOST_SPELLS: Final = 8  # of a hand, among which the best set is looked for
_MOST_SOURCES: Final = 100  # that are counted
_TYPICAL_X: Final = 2
_ANY_TOUGHNESS: Final = 100  # as the burn that removal is worth against Xenagos
_USELESS: Final = terms.CANT_ATTACK | terms.DOESNT_UNTAP


def mana_needed(cost: Mana) -> i64:
    """The mana that a cost takes, with a useful X."""
    return cost.value + cost.x * _TYPICAL_X


def mana_of_kinds(each: i64, kinds: i64) -> i64:
    """How much of some packed mana is of these kinds."""
    return mana.total(each & (mana.one_of_each(kinds) * mana.MOST_MANA))


def lands_short(cost: Mana, each: i64, total: i64) -> i64:
    """How many more lands a cost needs, given the mana of each kind and in all."""
    short: i64 = 0
    if not mana.covers(each, cost.plain):
        short = mana.total(cost.plain - mana.min_of_each(cost.plain, each))
    elif cost.hybrid:
        short = i64(len(cost.pips)) - mana_of_kinds(each, cost.colours)
    short = max(short, mana_needed(cost) - total)
    return max(short, 0)


def is_payable(cost: Mana, each: i64, total: i64) -> bool:
    """Whether this mana is enough for a cost."""
    if mana_needed(cost) > total or not mana.covers(each, cost.plain):
        return False
    return not cost.hybrid or lands_short(cost, each, total) == 0


def discount(value: i64, share: i64, missing_lands: i64) -> i64:
    """What is left of a spell's value, if each missing land leaves this share of it."""
    for _ in range(min(missing_lands, 6)):
        value = value * share // 100
    return value


def library_size(state: State, seat: i64) -> i64:
    """The cards in all the libraries from which a seat draws."""
    cards: i64 = 0
    for library in state.rules.deck.libraries_of(state, seat):
        cards += len(library.cards)
    return cards


def colours_of(card: Card) -> i64:
    """The kinds of mana that a land gives, by itself or by fetching another."""
    if not card.text.makes:
        for ability in card.text.activated:
            if ability.yields and not is_sketched(card):
                return _kinds_made(ability)
            for effect in ability.modes[0].effects:
                if effect.kind is EffectKind.SEARCH:
                    return terms.ALL_COLOURS
    return card.text.makes


def _kinds_made(ability: Ability) -> i64:
    kinds: i64 = 0
    for way in ability.yields:
        kinds |= mana.kinds_held(way.mana)
    return kinds


def is_mana_land(card: GameObject) -> bool:
    """Whether a card is a land that gives mana, as Maze of Ith does not."""
    return card.types & terms.LAND != 0 and colours_of(card.card) != 0


def enters_untapped(state: State, land: GameObject) -> bool:
    """Whether a land in a hand would give mana on the turn that it is played."""
    for static in land.card.text.statics:
        if static.kind == terms.ENTERS_TAPPED and static.who.scope is Scope.THIS:
            if holds(state, static.condition, land):
                return False
    return land.card.text.makes != 0


def burn_in_hand(
    evaluator: Evaluator, supply: ManaSupply, spent: i64, used: GameObject | None
) -> i64:
    """The damage that a hand could deal to a player after `spent` and `used` are gone."""
    if not supply.state.rules.deck.played_as_printed:
        return 0
    player, total, each = supply.player, supply.total - spent, supply.each
    burn: i64 = 0
    finisher: Mana | None = None
    for card in player.hand:
        if card is used or card.types & terms.PERMANENT:
            continue
        rating = evaluator.rate(card.info)
        cost = rating.cost
        if not rating.card.types & terms.INSTANT and not supply.state.is_active(player.seat):
            continue
        if rating.x_burn:
            finisher = cost
        elif rating.burn and cost.value <= total and mana.covers(each, cost.plain):
            burn += rating.burn
            total -= cost.value
            each -= cost.plain
    if finisher is not None and mana.covers(each, finisher.plain):
        burn += max(total - finisher.value, 0)
    if deck_of(supply.state.rules) == GOD and _can_remove_xenagos(evaluator, supply, spent, used):
        return _ANY_TOUGHNESS
    return burn


def _can_remove_xenagos(
    evaluator: Evaluator, supply: ManaSupply, spent: i64, used: GameObject | None
) -> bool:
    """Whether a card in hand would do as well as burn, were the last Reveler gone."""
    state, player = supply.state, supply.player
    for card in player.hand:
        rating = evaluator.rate(card.info)
        wanted = rating.removes
        if card is used or wanted is None or wanted.zone != terms.BATTLEFIELD:
            continue
        is_timely = card.types & terms.INSTANT != 0 or state.is_active(player.seat)
        if is_timely and supply.can_pay(rating.cost, spent):
            for xenagos in state.rules.automaton.stand_ins(state):
                if fits(state, wanted, xenagos, card):
                    return True
    return False


def trick_in_hand(evaluator: Evaluator, supply: ManaSupply) -> CardRating | None:
    """An instant in hand that could be paid for now, and that boosts a creature in a fight."""
    if not supply.state.rules.deck.played_as_printed:
        return None
    for card in supply.player.hand:
        if card.types & terms.INSTANT:
            rating = evaluator.rate(card.info)
            if rating.boost is not None and supply.can_pay(rating.cost):
                return rating
    return None


@final
class Resources:
    """A seat's mana base, counting the lands in its hand, and the spells that wait for it."""

    def __init__(self, state: State, evaluator: Evaluator, seat: i64) -> None:
        self.evaluator = evaluator
        self.weights = evaluator.weights
        self.player = player = state.players[seat]
        self.each: i64 = 0
        self.total: i64 = 0
        for permanent in player.battlefield:
            if permanent.text.makes or is_mana_land(permanent):
                self._count(permanent.text.makes or colours_of(permanent.card))
        self.board_each = self.each
        self.board_total = self.total
        own = _board_strength(player)
        theirs: i64 = 0
        least_life = player.life
        for other in state.players:
            if (player.opponents >> other.seat) & 1:
                theirs = max(theirs, _board_strength(other))
                least_life = min(least_life, other.life)
        self.behind = min(max((theirs - own) * 8, -100), 100)  # percentages: behind on the board,
        self.late = min(max(100 - 5 * least_life, 0), 100)  # near the end of the game,
        self.early = max(100 - 25 * self.total, 0)  # and still without lands
        self.land_kinds: list[int] = []  # of those in hand
        self.spells: list[CardRating] = []
        self.ready: list[CardRating] = []  # worth casting at once; most valuable first
        self.idle: list[CardRating] = []  # the others, which are held for the right moment
        for card in player.hand:
            if is_mana_land(card):
                if self.total < _MOST_SOURCES:
                    self.land_kinds.append(colours_of(card.card))
                    self._count(colours_of(card.card))
            else:
                self._sort(evaluator.rate(card.info), own, theirs)

    def _count(self, kinds: i64) -> None:
        if self.total < _MOST_SOURCES:
            self.total += 1
            self.each += mana.one_of_each(kinds)

    def _sort(self, rating: CardRating, own: i64, theirs: i64) -> None:
        self.spells.append(rating)
        if len(self.ready) == _MOST_SPELLS or not _is_ready(rating, own, theirs):
            self.idle.append(rating)
            return
        at: i64 = len(self.ready)
        while at > 0 and self.ready[at - 1].value < rating.value:
            at -= 1
        self.ready.insert(at, rating)

    def castable(self, each: i64, total: i64, start: i64 = 0) -> i64:
        """The most value that this much mana could cast from the hand at once."""
        best: i64 = 0
        for at in range(start, i64(len(self.ready))):
            rating = self.ready[at]
            cost = rating.cost
            if is_payable(cost, each, total):
                rest = self.castable(each - cost.plain, total - mana_needed(cost), at + 1)
                best = max(best, rating.value - rating.hold_value // 2 + rest)
        return best

    def answers(self, each: i64, total: i64) -> i64:
        """The value of the `idle` spells that this mana pays for."""
        value: i64 = 0
        for rating in self.idle:
            value += rating.value if is_payable(rating.cost, each, total) else 0
        return value

    def discounted(self, value: i64, cost: Mana) -> i64:
        """What is left of a spell's value, given the lands that its cost lacks."""
        return discount(value, self.weights.short_share, lands_short(cost, self.each, self.total))

    def hand_value(self, each: i64, total: i64) -> i64:
        """What the spells in hand are worth to a mana base."""
        value: i64 = 0
        for rating in self.spells:
            short = lands_short(rating.cost, each, total)
            value += discount(rating.value, self.weights.short_share, short)
        return value

    def worth(self, card: GameObject) -> i64:
        """What a known card is worth having, whether or not it is in the hand already."""
        if is_mana_land(card):
            return self.land_worth(colours_of(card.card), card.zone == terms.HAND)
        rating = self.evaluator.rate(card.info)
        return self.discounted(rating.value, rating.cost)

    def land_worth(self, kinds: i64, is_held: bool = False) -> i64:
        """What a land that gives these kinds of mana is worth having."""
        each, total, weights = self.each, self.total, self.weights
        more = mana.one_of_each(kinds)
        if is_held and mana.covers(each, more):
            each -= more
            total -= 1
        gain = self.hand_value(each + more, total + 1) - self.hand_value(each, total)
        gain += max(6 - total, 0) * weights.missing_land
        return gain + (0 if mana.covers(each, more) else weights.new_colour)


def _board_strength(player: Player) -> i64:
    """The power and toughness of a player's creatures that can fight."""
    total: i64 = 0
    for permanent in player.battlefield:
        if permanent.types & terms.CREATURE and not permanent.keywords & _USELESS:
            total += permanent.power + permanent.toughness
    return total


def _is_ready(rating: CardRating, own: i64, theirs: i64) -> bool:
    bits = rating.purpose
    if bits & (purposes.ADDS_CREATURE | purposes.DRAWS):
        return True
    if bits & purposes.EXCHANGES:
        return theirs > 0 and own > 0
    if bits & purposes.HARMS:
        return theirs > 0
    if bits & purposes.HELPS:
        return own > 0
    return not bits & (purposes.ANSWERS | purposes.BURNS)
