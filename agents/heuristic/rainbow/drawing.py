"""Hydra's draw: which library, and which call. Also the mulligan of a game with own decks."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic import draw_weights as facts
from agents.heuristic.evaluation.evaluator import Evaluator, Prospect
from agents.heuristic.evaluation.resources import Resources, colours_of, is_payable, lacking
from agents.heuristic.rainbow.goldfish import Schedule, Turn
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

POINT: Final = 100_000  # as a score
OUT_OF_REACH: Final = -1  # as a call or a price

_WORST: Final = -(1 << 50)
_HOLDS: Final = 100  # the amount of a fact that simply holds


@final
class DrawScorer:
    """The choice of one draw. Each library is scored by the weighted facts of drawing from it."""

    def __init__(self, state: State, judge: Evaluator) -> None:
        self.state = state
        self.judge = judge
        self.resources = resources = Resources(state, judge, state.asked)
        self.supply = ManaSupply(state, resources.player)
        self.own_turn = state.is_active(state.asked) and state.step <= steps.SECOND_MAIN
        self.may_play = self.own_turn and costs.land_drops(state, resources.player) > 0
        drawing = current_drawing(state)
        self.is_free = drawing.kind & FREE != 0
        self.bound_mana = drawing.bound_mana
        self.first = drawing.bound_mana.first  # or one that it thinks of tapping
        self.score: i64 = 0
        self.amounts: list[int] | None = None  # give it a list, and each fact is added up there
        self.best_colour: i64 = 0
        self.best_colour_after_call: i64 = 0
        self.any_colour: i64 = 0
        self._look_ahead(resources.each, resources.total, -1)

    def _note(self, fact: i64, amount: i64) -> None:
        if amount:
            weight, resources = self.judge.draw_weights[fact], self.resources
            shift = weight.behind * resources.behind + weight.late * resources.late
            shift += weight.early * resources.early
            self.score += amount * (100 * weight.own + shift)
            if self.amounts is not None:
                self.amounts[fact] += amount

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
                turn = Turn(supply.each - cost.plain, supply.total - cost.value)
                value = Schedule(self.resources, 0).play(turn, self.may_play).cast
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
        bound_mana = self.bound_mana
        bound = bound_mana.recoloured + (
            self.first if not price or bound_mana.first_is_recoloured else i64(0)
        )
        return price + bound - mana.min_of_each(price, bound) if bound else price

    def judge_library(self, library: i64) -> i64:
        """The score of drawing from a library that is on offer."""
        return self.judge_cards(library, UNCHOSEN, self.price_of(library))

    def judge_cards(self, library: i64, second: i64, price: i64) -> i64:
        """The score of paying a price for a library's top, and for a second nonland if chosen."""
        resources, top = self.resources, self.state.libraries[library].cards[-1]
        self.score = 0
        spent = self._spent(price)
        now = Turn(self.supply.each - spent, self.supply.total - mana.total(spent))
        self._note(facts.CALL_MANA, mana.total(spent) * _HOLDS)
        if is_main(library):
            self._note_denial(top)
        land = self._land_kinds(top) if top.info.back >= LAND_BACK else i64(0)
        schedule = Schedule(resources, land)
        if self.own_turn:
            schedule.play(now, self.may_play and not (land and self.state.step == steps.DRAW))
        held = i64(len(resources.spells)) + i64(len(schedule.lands)) + (0 if land else 1)
        held += 0 if second == UNCHOSEN else 1
        if held > self.state.rules.hand_limit and not now.cast:
            self._note(facts.DISCARDS, _HOLDS)
        if land and len(schedule.lands) > 1:
            self._note(facts.LAND_WAITS, _HOLDS)
        cast_now = schedule.played
        following, third = schedule.next_turn(), schedule.next_turn()
        self._note(facts.CAST_NOW, now.cast)
        self._note(facts.CAST_NEXT, following.cast)
        self._note(facts.CAST_THIRD, third.cast)
        self._note(facts.SPARE_NEXT, _HOLDS if following.total else 0)
        self._note(facts.SPARE_THIRD, _HOLDS if third.total else 0)
        each, total = resources.each + mana.one_of_each(land), resources.total + (1 if land else 0)
        self._note_hand(schedule.played, now, each, total)
        if land:
            self._note_land(land)
            self._look_ahead(each, total, 1)
        else:
            self._note_new_card(self._prospects(top), now, following, third)
            self._note_queue(cast_now)
        if second != UNCHOSEN:
            prospects = self._prospects(self.state.libraries[second].cards[-1])
            self._note_new_card(prospects, now, following, third)
            self.score += self.judge.weights.second_card * POINT
        return self.score

    def _note_denial(self, top: GameObject) -> None:
        """A free card that is taken is one that the next seat cannot take."""
        state = self.state
        colour = 1 << (top.info.back % LAND_BACK - 1)
        count: i64 = 0
        for permanent in state.players[state.after(state.asked, 1)].battlefield:
            count += 1 if permanent.text.makes & colour & terms.ALL_COLOURS else 0
        fact = facts.DENIES_LAND if top.info.back >= LAND_BACK else facts.DENIES_SPELL
        self._note(fact, min(count, 2) * _HOLDS)

    def _note_land(self, kinds: i64) -> None:
        resources = self.resources
        self._note(facts.LAND + min(max(resources.total - 2, 0), 4), _HOLDS)
        had = mana.total(resources.each & (mana.one_of_each(kinds) * mana.MOST_MANA))
        if kinds == terms.COLOURLESS:
            self._note(facts.LAND_UNSEEN, _HOLDS)
        elif had:
            self._note(facts.LAND_SAME_COLOUR, min(had, 3) * _HOLDS)
        else:
            self._note(facts.LAND_NEW_COLOUR, _HOLDS)

    def _note_queue(self, played: i64) -> None:
        resources = self.resources
        bit: i64 = 1
        for known in resources.ready:
            if not played & bit:
                castable = is_payable(known.cost, resources.each, resources.total)
                self._note(facts.BEHIND_CASTABLE if castable else facts.BEHIND_STUCK, _HOLDS)
            bit <<= 1

    def _land_kinds(self, top: GameObject) -> i64:
        """What a land gives. An unseen one in a plain sleeve is taken to give colourless mana."""
        if knowledge.knows(self.state.asked, top):
            return colours_of(top.card) or terms.COLOURLESS
        return 1 << (min(top.info.back - LAND_BACK, PLAIN_SLEEVE) - 1)

    def _prospects(self, top: GameObject) -> list[Prospect]:
        if not knowledge.knows(self.state.asked, top):
            return self.judge.prospects(self.state.rules)[top.info.back]
        known = self.judge.appraise(top.info)
        prospect = Prospect(known.cost)
        prospect.add(known)
        return [prospect]

    def _note_hand(self, played: i64, now: Turn, each: i64, total: i64) -> None:
        resources = self.resources
        bit: i64 = 1
        for known in resources.ready:
            if not played & bit:
                self._note(facts.HELD + min(lacking(known.cost, each, total), 3), known.value)
            bit <<= 1
        for known in resources.idle:
            self._note(facts.HELD + min(lacking(known.cost, each, total), 3), known.value // 2)
            if is_payable(known.cost, now.each, now.total):
                self._note(facts.INSTANTS_READY, known.value)

    def _note_new_card(
        self, prospects: list[Prospect], now: Turn, following: Turn, third: Turn
    ) -> None:
        resources = self.resources
        count: i64 = 0
        for prospect in prospects:
            count += prospect.count
        self._note(facts.NEW_SPELL, _HOLDS)
        for prospect in prospects:
            cost = prospect.cost
            short = lacking(cost, resources.each, resources.total)
            fact: i64 = facts.NEW_HELD + min(short, 3)
            if not short:
                self._note(facts.NEW_ANSWER, prospect.answers // count)
                self._note(facts.NEW_FLYER, prospect.flyers // count)
                self._note(facts.NEW_REMOVAL, prospect.removal // count)
                self._note(facts.NEW_MANA, cost.value * prospect.count * _HOLDS // (3 * count))
                if self.own_turn and is_payable(cost, now.each, now.total):
                    fact = facts.NEW_NOW
                elif is_payable(cost, following.each, following.total):
                    fact = facts.NEW_NEXT
                elif is_payable(cost, third.each, third.total):
                    fact = facts.NEW_THIRD
            self._note(fact, prospect.value // count)

    def _look_ahead(self, each: i64, total: i64, sign: i64) -> None:
        """Note what a mana base could cast of later draws; with a `sign` of -1, as the baseline."""
        best: i64 = 0
        best_after_call: i64 = 0
        overall: i64 = 0
        cards: i64 = 0
        for prospects in self.judge.prospects(self.state.rules):
            castable: i64 = 0
            after_call: i64 = 0
            count: i64 = 0
            for prospect in prospects:
                cost = prospect.cost
                count += prospect.count
                if is_payable(cost, each, total):
                    castable += prospect.value
                    call = mana.one_of_each(cost.colours)
                    if cost.value < total and mana.covers(each, cost.plain + call):
                        after_call += prospect.value
            overall += castable
            cards += count
            if count and prospects[0].cost.colours:
                best = max(best, castable // count)
                best_after_call = max(best_after_call, after_call // count)
        overall //= max(cards, 1)
        if sign < 0:
            self.best_colour, self.best_colour_after_call = best, best_after_call
            self.any_colour = overall
        else:
            self._note(facts.BEST_COLOUR, best - self.best_colour)
            self._note(facts.BEST_COLOUR_AFTER_CALL, best_after_call - self.best_colour_after_call)
            self._note(facts.ANY_COLOUR, overall - self.any_colour)


def choose_library(state: State, judge: Evaluator) -> i64:
    """The library to draw from."""
    draw = DrawScorer(state, judge)
    best: i64 = _WORST
    choice: i64 = state.offers[0]
    for action in state.offers:
        if actions.TAKE <= action < actions.LOOK:
            value = draw.judge_library(action - actions.TAKE)
            if value > best:
                best, choice = value, action
    return choice


def choose_call(state: State, judge: Evaluator) -> i64:
    """The call that pays for the library that has been chosen."""
    return actions.CALL + DrawScorer(state, judge).best_call(state.detail - 1)
