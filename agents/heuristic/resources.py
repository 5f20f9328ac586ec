"""Mana now and to come: what a hand can cast, and what one more land would add."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic import appraisal
from agents.heuristic.appraisal import Appraisal
from agents.heuristic.judge import Judge, Prospect
from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Card, Scope, Verb
from hydra_env.engine.objects import GameObject
from hydra_env.engine.payment import Supply
from hydra_env.engine.players import Player
from hydra_env.engine.selection import holds
from hydra_env.engine.state import State

_MOST_SPELLS: Final = 8  # of a hand, among which the best set is looked for
_MOST_SOURCES: Final = 100  # that are counted
_TYPICAL_X: Final = 2


def size(cost: Mana) -> i64:
    """The mana that a cost takes, with a useful X."""
    return cost.value + cost.x * _TYPICAL_X


def lacking(cost: Mana, each: i64, total: i64) -> i64:
    """How many more lands a cost needs, given the mana of each kind and in all."""
    short: i64 = 0
    if not mana.covers(each, cost.plain):
        short = mana.total(cost.plain - mana.common(cost.plain, each))
    elif cost.hybrid:
        usable = mana.total(each & (mana.one_of_each(cost.colours) * mana.MOST_MANA))
        short = i64(len(cost.pips)) - usable
    short = max(short, size(cost) - total)
    return max(short, 0)


def colours_of(card: Card) -> i64:
    """The kinds of mana that a land gives, by itself or by fetching another."""
    if not card.text.makes:
        for ability in card.text.activated:
            for effect in ability.modes[0].effects:
                if effect.verb is Verb.SEARCH:
                    return terms.ALL_COLOURS
    return card.text.makes


def comes_untapped(state: State, land: GameObject) -> bool:
    """Whether a land in a hand would give mana on the turn that it is played."""
    for static in land.card.text.statics:
        if static.kind == terms.ENTERS_TAPPED and static.who.scope is Scope.THIS:
            if holds(state, static.condition, land):
                return False
    return land.card.text.makes != 0


def burn_in_hand(
    judge: Judge, player: Player, supply: Supply, spent: i64, without: GameObject | None
) -> i64:
    """The life that a hand could take with the mana left, one card being used otherwise."""
    total, each = supply.total - spent, supply.each
    burn: i64 = 0
    finisher: Mana | None = None
    for card in player.hand:
        if card is without or card.types & terms.PERMANENT:
            continue
        known = judge.appraise(card.face)
        cost = known.cost
        if not known.card.types & terms.INSTANT and not supply.state.is_active(player.seat):
            continue
        if known.x_burn:
            finisher = cost
        elif known.burn and cost.value <= total and mana.covers(each, cost.plain):
            burn += known.burn
            total -= cost.value
            each -= cost.plain
    if finisher is not None and mana.covers(each, finisher.plain):
        burn += max(total - finisher.value, 0)
    return burn


@final
class Resources:
    """A seat's mana base, counting the lands in its hand, and the spells that wait for it."""

    def __init__(self, state: State, judge: Judge, seat: i64) -> None:
        self.state = state
        self.judge = judge
        self.weights = judge.weights
        self.player = state.players[seat]
        self.each: i64 = 0
        self.total: i64 = 0
        self.lands: list[GameObject] = []  # in hand
        self.spells: list[Appraisal] = []
        self.ready: list[Appraisal] = []  # worth casting at once
        self.pressure: i64 = 0  # from 0, when ahead on the board, to 100
        own: i64 = 0
        hostile: i64 = 0
        for permanent in self.player.battlefield:
            if permanent.types & terms.CREATURE:
                own += permanent.power + permanent.toughness
            if permanent.text.makes or permanent.types & terms.LAND:
                self._count(permanent.text.makes or colours_of(permanent.card))
        for player in state.players:
            if (self.player.opponents >> player.seat) & 1:
                army: i64 = 0
                for permanent in player.battlefield:
                    if permanent.types & terms.CREATURE:
                        army += permanent.power + permanent.toughness
                hostile = max(hostile, army)
        self.pressure = min(max(hostile - own, 0) * 200 // max(self.player.life, 1), 100)
        for card in self.player.hand:
            if card.types & terms.LAND:
                self.lands.append(card)
                self._count(colours_of(card.card))
            else:
                known = judge.appraise(card.face)
                self.spells.append(known)
                if len(self.ready) < _MOST_SPELLS and _is_ready(known, own, hostile):
                    self.ready.append(known)

    def _count(self, kinds: i64) -> None:
        if self.total < _MOST_SOURCES:
            self.total += 1
            self.each += mana.one_of_each(kinds)

    def share(self, short: i64) -> i64:
        """The part of its value that a card keeps while some lands are lacking."""
        if short == 0:
            return 100
        share = self.weights.one_short_share
        for _ in range(min(short, 6) - 1):
            share = share * self.weights.more_short_share // 100
        return share

    def castable(self, each: i64, total: i64, start: i64 = 0) -> i64:
        """The most value that this much mana could cast from the hand at once."""
        best: i64 = 0
        for at in range(start, i64(len(self.ready))):
            known = self.ready[at]
            cost = known.cost
            if size(cost) <= total and not lacking(cost, each, total):
                rest = self.castable(each - cost.plain, total - size(cost), at + 1)
                best = max(best, known.value - known.reserve // 2 + rest)
        return best

    def backlog(self) -> i64:
        """How many turns' mana the castable spells in hand need, as a percentage."""
        needed: i64 = 0
        for known in self.ready:
            if not lacking(known.cost, self.each, self.total):
                needed += size(known.cost)
        return min(100 * needed // max(self.total, 1), 300)

    def expected(self, prospects: list[Prospect], each: i64, total: i64) -> i64:
        """The mean value of a card from among some, to a mana base."""
        value: i64 = 0
        count: i64 = 0
        for prospect in prospects:
            count += prospect.count
            value += prospect.value * self.share(lacking(prospect.cost, each, total))
        return value // (100 * count) if count else 0

    def promise(self, each: i64, total: i64) -> i64:
        """What a mana base makes of the cards in hand and of those still to be drawn."""
        weights = self.weights
        held: i64 = 0
        for known in self.spells:
            held += self.judge.draw_value(known) * self.share(lacking(known.cost, each, total))
        best: i64 = 0
        mean: i64 = 0
        sleeves: i64 = 0
        if self.state.rules.deck.shared:
            for prospects in self.judge.prospects(self.state.rules):
                if prospects:
                    value = self.expected(prospects, each, total)
                    best = max(best, value if prospects[0].cost.colours else 0)
                    mean += value
                    sleeves += 1
        future = best * weights.best_colour_share
        future += mean * weights.any_colour_share // max(sleeves, 1)
        return (held * weights.hand_share // 100 + future) // 100

    def land_gain(self, kinds: i64, before: i64) -> i64:
        """What one more land adds, where `before` is the promise without it."""
        weights, total = self.weights, self.total
        gain = self.promise(self.each + mana.one_of_each(kinds), total + 1) - before
        if total < 2:
            gain += weights.first_lands
        elif total < 4:
            gain += weights.third_land if total == 2 else weights.fourth_land
        else:
            gain += weights.fifth_land if total == 4 else weights.later_land
        gain += self.backlog() * weights.backlog_land // 100
        return gain * (10_000 - self.pressure * weights.pressed_land_share) // 10_000

    def worth(self, card: GameObject) -> i64:
        """What a known card is worth having, whether or not it is in the hand already."""
        if not card.types & terms.LAND:
            known = self.judge.appraise(card.face)
            short = lacking(known.cost, self.each, self.total)
            return self.judge.draw_value(known) * self.share(short) // 100
        kinds = colours_of(card.card)
        held = card in self.lands and self.total < _MOST_SOURCES
        if held:
            self.each -= mana.one_of_each(kinds)
            self.total -= 1
        gain = self.land_gain(kinds, self.promise(self.each, self.total))
        if not self.state.rules.deck.shared:
            gain += max(6 - self.total, 0) * 15  # for the cards to come
            gain += 10 if not mana.covers(self.each, 2 * mana.one_of_each(kinds)) else 0
        if held:
            self._count(kinds)
        return gain


def _is_ready(known: Appraisal, own: i64, hostile: i64) -> bool:
    bits = known.purpose
    if bits & appraisal.RECRUITS:
        return True
    if bits & appraisal.HARMS:
        return hostile > 0
    if bits & appraisal.HELPS:
        return own > 0
    return not bits & (appraisal.ANSWERS | appraisal.BURNS)
