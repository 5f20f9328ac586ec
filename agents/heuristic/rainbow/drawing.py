"""Rainbow Hydra's draw: which library to draw from, and which call to pay with."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic import draw_weights as features
from agents.heuristic.evaluation.evaluator import NEVER, CostGroup, Evaluator
from agents.heuristic.evaluation.resources import (
    Resources,
    colours_of,
    is_payable,
    lands_short,
    mana_of_kinds,
)
from agents.heuristic.rainbow.goldfish import Goldfish, TurnMana
from hydra_env.cards import mana, terms
from hydra_env.core import actions, steps
from hydra_env.engine.casting import costs
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.rainbow.draws import calls
from hydra_env.variants.rainbow.draws.drawing import FREE, UNCHOSEN, current_drawing
from hydra_env.variants.rainbow.library_ids import colour_of, is_main
from hydra_env.variants.rainbow.shared_deck import LAND_BACK, PLAIN_SLEEVE

POINT: Final = 100_000  # the score that one point of value makes
OUT_OF_REACH: Final = -1  # as a call or a price

_TRUE: Final = 100  # the value of a feature that is simply true


@final
class DrawScorer:
    """Scores each library for one draw, as a weighted sum of the features in `draw_weights`."""

    def __init__(self, state: State, evaluator: Evaluator) -> None:
        self.state = state
        self.evaluator = evaluator
        self.resources = resources = Resources(state, evaluator, state.asked)
        self.supply = ManaSupply(state, resources.player)
        self.own_turn = state.is_active(state.asked) and state.step <= steps.SECOND_MAIN
        self.may_play = self.own_turn and costs.land_drops(state, resources.player) > 0
        drawing = current_drawing(state)
        self.is_free = drawing.kind & FREE != 0
        self.bound_mana = drawing.bound_mana
        self.first = drawing.bound_mana.first  # Tricky's first mana, or one being considered
        self.score: i64 = 0
        self.amounts: list[int] | None = None  # if set to a list, each feature is added up there
        self.best_colour: i64 = 0  # these three are the baseline of `_add_later_draws`
        self.best_after_call: i64 = 0
        self.any_colour: i64 = 0
        self._add_later_draws(resources.each, resources.total, -1)

    def _add(self, feature: i64, amount: i64) -> None:
        if amount:
            weight, resources = self.evaluator.draw_weights[feature], self.resources
            shift = weight.behind * resources.behind + weight.late * resources.late
            shift += weight.early * resources.early
            self.score += amount * (100 * weight.own + shift)
            if self.amounts is not None:
                self.amounts[feature] += amount

    def best_library(self) -> i64:
        """The action that draws from the best library on offer."""
        best, choice = i64(NEVER), i64(self.state.offers[0])
        for action in self.state.offers:
            if actions.TAKE <= action < actions.LOOK:
                score = self.score_library(action - actions.TAKE)
                if score > best:
                    best, choice = score, action
        return choice

    def best_call(self, library: i64) -> i64:
        """Of the cheapest calls for a library, the one that leaves the most to cast."""
        colour, supply = colour_of(library), self.supply
        best: i64 = OUT_OF_REACH
        best_value: i64 = 0
        cheapest: i64 = 3
        for call in range(i64(len(calls.COSTS))):
            cost = calls.COSTS[call]
            if cost.value > cheapest:
                break
            if calls.colours_reached(cost, self.first) & colour and supply.can_pay(cost):
                if cost.value == 1:
                    return call
                cheapest = cost.value
                turn = TurnMana(supply.each - cost.plain, supply.total - cost.value)
                value = Goldfish(self.resources, 0).play(turn, self.may_play).cast
                if best == OUT_OF_REACH or value > best_value:  # a value may be negative
                    best, best_value = call, value
        return best

    def price_of(self, library: i64) -> i64:
        """The mana of the best call for a library, packed."""
        if self.is_free or is_main(library):
            return 0
        call = self.best_call(library)
        return i64(OUT_OF_REACH) if call == OUT_OF_REACH else calls.COSTS[call].plain

    def _spent(self, price: i64) -> i64:
        """A price with the bound mana that would be lost beside it."""
        loses_first = not price or self.bound_mana.first_is_recoloured
        bound = self.bound_mana.recoloured + (self.first if loses_first else i64(0))
        return price + bound - mana.min_of_each(price, bound) if bound else price

    def score_library(self, library: i64) -> i64:
        """The score of drawing from a library that is on offer."""
        return self.score_cards(library, UNCHOSEN, self.price_of(library))

    def score_cards(self, library: i64, second: i64, price: i64) -> i64:
        """The score of paying a price for a library's top, and for a second nonland if chosen."""
        resources, top = self.resources, self.state.libraries[library].cards[-1]
        self.score = 0
        spent = self._spent(price)
        now = TurnMana(self.supply.each - spent, self.supply.total - mana.total(spent))
        self._add(features.CALL_MANA, mana.total(spent) * _TRUE)
        if is_main(library):
            self._add_denial(top)
        land = self._land_kinds(top) if top.info.back >= LAND_BACK else i64(0)
        goldfish = Goldfish(resources, land)
        if self.own_turn:
            goldfish.play(now, self.may_play and not (land and self.state.step == steps.DRAW))
        held = i64(len(resources.spells)) + i64(len(goldfish.lands)) + (0 if land else 1)
        held += 0 if second == UNCHOSEN else 1
        if held > self.state.rules.hand_limit and not now.cast:
            self._add(features.DISCARDS, _TRUE)
        if land and len(goldfish.lands) > 1:
            self._add(features.LAND_WAITS, _TRUE)
        cast_now = goldfish.played
        following, third = goldfish.next_turn(), goldfish.next_turn()
        self._add(features.CAST_NOW, now.cast)
        self._add(features.CAST_NEXT, following.cast)
        self._add(features.CAST_THIRD, third.cast)
        self._add(features.SPARE_NEXT, _TRUE if following.total else 0)
        self._add(features.SPARE_THIRD, _TRUE if third.total else 0)
        each, total = resources.each + mana.one_of_each(land), resources.total + (1 if land else 0)
        self._add_hand(goldfish.played, now, each, total)
        if land:
            self._add_land(land)
            self._add_later_draws(each, total, 1)
        else:
            self._add_new_card(self._groups_of(top), now, following, third)
            self._add_waiting_spells(cast_now)
        if second != UNCHOSEN:
            groups = self._groups_of(self.state.libraries[second].cards[-1])
            self._add_new_card(groups, now, following, third)
            self.score += self.evaluator.weights.second_card * POINT
        return self.score

    def _add_denial(self, top: GameObject) -> None:
        """A free card that is taken is one that the next seat cannot take."""
        state = self.state
        colour = 1 << (top.info.back % LAND_BACK - 1)
        count: i64 = 0
        for permanent in state.players[state.after(state.asked, 1)].battlefield:
            count += 1 if permanent.text.makes & colour & terms.ALL_COLOURS else 0
        feature = features.DENIES_LAND if top.info.back >= LAND_BACK else features.DENIES_SPELL
        self._add(feature, min(count, 2) * _TRUE)

    def _add_land(self, kinds: i64) -> None:
        resources = self.resources
        self._add(features.LAND + min(max(resources.total - 2, 0), 4), _TRUE)
        had = mana_of_kinds(resources.each, kinds)
        if kinds == terms.COLOURLESS:
            self._add(features.LAND_UNSEEN, _TRUE)
        elif had:
            self._add(features.LAND_SAME_COLOUR, min(had, 3) * _TRUE)
        else:
            self._add(features.LAND_NEW_COLOUR, _TRUE)

    def _add_waiting_spells(self, played: i64) -> None:
        resources = self.resources
        bit: i64 = 1
        for rating in resources.ready:
            if not played & bit:
                castable = is_payable(rating.cost, resources.each, resources.total)
                self._add(features.BEHIND_CASTABLE if castable else features.BEHIND_STUCK, _TRUE)
            bit <<= 1

    def _land_kinds(self, top: GameObject) -> i64:
        if knowledge.knows(self.state.asked, top):
            return colours_of(top.card) or terms.COLOURLESS
        return land_in_sleeve(top.info.back)

    def _groups_of(self, top: GameObject) -> list[CostGroup]:
        if not knowledge.knows(self.state.asked, top):
            return self.evaluator.cost_groups(self.state.rules)[top.info.back]
        rating = self.evaluator.rate(top.info)
        group = CostGroup(rating.cost)
        group.add(rating)
        return [group]

    def _add_hand(self, played: i64, now: TurnMana, each: i64, total: i64) -> None:
        resources = self.resources
        bit: i64 = 1
        for rating in resources.ready:
            if not played & bit:
                short = min(lands_short(rating.cost, each, total), 3)
                self._add(features.HELD + short, rating.value)
            bit <<= 1
        for rating in resources.idle:
            short = min(lands_short(rating.cost, each, total), 3)
            self._add(features.HELD + short, rating.value // 2)
            if is_payable(rating.cost, now.each, now.total):
                self._add(features.INSTANTS_READY, rating.value)

    def _add_new_card(
        self, groups: list[CostGroup], now: TurnMana, following: TurnMana, third: TurnMana
    ) -> None:
        resources = self.resources
        count: i64 = 0
        for group in groups:
            count += group.count
        self._add(features.NEW_SPELL, _TRUE)
        for group in groups:
            cost = group.cost
            short = lands_short(cost, resources.each, resources.total)
            feature: i64 = features.NEW_HELD + min(short, 3)
            if not short:
                self._add(features.NEW_ANSWER, group.answers // count)
                self._add(features.NEW_FLYER, group.flyers // count)
                self._add(features.NEW_REMOVAL, group.removal // count)
                self._add(features.NEW_MANA, cost.value * group.count * _TRUE // (3 * count))
                if self.own_turn and is_payable(cost, now.each, now.total):
                    feature = features.NEW_NOW
                elif is_payable(cost, following.each, following.total):
                    feature = features.NEW_NEXT
                elif is_payable(cost, third.each, third.total):
                    feature = features.NEW_THIRD
            self._add(feature, group.value // count)

    def _add_later_draws(self, each: i64, total: i64, sign: i64) -> None:
        """Add what a mana base could cast of later draws. A `sign` of -1 sets the baseline."""
        best: i64 = 0
        best_after_call: i64 = 0
        overall: i64 = 0
        cards: i64 = 0
        for groups in self.evaluator.cost_groups(self.state.rules):
            castable: i64 = 0
            after_call: i64 = 0
            count: i64 = 0
            for group in groups:
                cost = group.cost
                count += group.count
                if is_payable(cost, each, total):
                    castable += group.value
                    call = mana.one_of_each(cost.colours)
                    if cost.value < total and mana.covers(each, cost.plain + call):
                        after_call += group.value
            overall += castable
            cards += count
            if count and groups[0].cost.colours:
                best = max(best, castable // count)
                best_after_call = max(best_after_call, after_call // count)
        overall //= max(cards, 1)
        if sign < 0:
            self.best_colour, self.best_after_call = best, best_after_call
            self.any_colour = overall
        else:
            self._add(features.BEST_COLOUR, best - self.best_colour)
            self._add(features.BEST_COLOUR_AFTER_CALL, best_after_call - self.best_after_call)
            self._add(features.ANY_COLOUR, overall - self.any_colour)


def land_in_sleeve(back: i64) -> i64:
    """The kind of mana that an unseen land is taken to give: colourless, in a plain sleeve."""
    return 1 << (min(back - LAND_BACK, PLAIN_SLEEVE) - 1)
