"""Hydra's draw: which library, and which call. Also the mulligan of a game with own decks."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.judge import Judge, Prospect
from agents.heuristic.resources import Resources, colours_of, comes_untapped, lacking, size
from hydra_env.cards import mana, terms
from hydra_env.core import actions
from hydra_env.engine import costs, knowledge, steps
from hydra_env.engine.objects import GameObject
from hydra_env.engine.payment import Supply
from hydra_env.engine.state import State
from hydra_env.variants.rainbow import calls
from hydra_env.variants.rainbow.drawing import MAIN_NONLAND
from hydra_env.variants.rainbow.libraries import LAND_BACK, PLAIN_SLEEVE

_WORST: Final = -(1 << 50)
_FREE: Final = -1


@final
class _Draw:
    """The choice of one draw."""

    def __init__(self, state: State, judge: Judge) -> None:
        self.state = state
        self.judge = judge
        self.weights = weights = judge.weights
        self.resources = resources = Resources(state, judge, state.asked)
        self.supply = Supply(state, resources.player)
        own_turn = state.is_active(state.asked) and state.step <= steps.SECOND_MAIN
        self.locks = own_turn and state.step == steps.DRAW
        self.may_play = own_turn and costs.land_drops(state, resources.player) > 0
        tempo = weights.tempo_share + resources.pressure * weights.pressed_tempo_share // 100
        self.tempo = tempo if own_turn else 0
        self.promise = resources.promise(resources.each, resources.total)
        self.backlog = resources.backlog()
        self.call: i64 = _FREE  # the best for the library last judged

    def judge_library(self, index: i64) -> i64:
        """What drawing from a library is worth, with its best call."""
        top = self.state.libraries[index].cards[-1]
        is_land = top.face.back >= LAND_BACK
        lasting = self._land(top) if is_land else self._nonland(top)
        if index <= MAIN_NONLAND:
            return lasting + self._this_turn(top, self.supply.each, self.supply.total)
        best: i64 = _WORST
        colour, supply = calls.colour_of(index), self.supply
        cheapest: i64 = 3
        for call in range(i64(len(calls.COSTS))):
            cost = calls.COSTS[call]
            if cost.value > cheapest:
                break
            if calls.reaches(cost, colour) and supply.can_pay(cost):
                cheapest = cost.value
                value = self._this_turn(top, supply.each - cost.plain, supply.total - cost.value)
                value += lasting - cost.value * self.weights.call
                if value > best:
                    best, self.call = value, call
        return best

    def _is_known(self, card: GameObject) -> bool:
        return knowledge.knows(self.state.asked, card)

    def _land_kinds(self, top: GameObject) -> i64:
        """What a land gives. One in a plain sleeve is taken for the dual of the main colour."""
        if self._is_known(top):
            return colours_of(top.card)
        sleeve = top.face.back - LAND_BACK
        return 1 << (sleeve - 1) if sleeve < PLAIN_SLEEVE else 0

    def _land(self, top: GameObject) -> i64:
        resources, kinds = self.resources, self._land_kinds(top)
        if kinds:
            gain = resources.land_gain(kinds, self.promise)
        else:
            gain = resources.land_gain(terms.WHITE | terms.BLUE, self.promise)
            gain += resources.land_gain(terms.BLACK | terms.RED, self.promise)
            gain += resources.land_gain(terms.GREEN | terms.RED, self.promise)
            gain //= 3
        if self.locks and resources.lands:
            gain -= self.weights.land_lock
        return gain

    def _prospects(self, top: GameObject) -> list[Prospect]:
        if not self._is_known(top):
            return self.judge.prospects(self.state.rules)[top.face.back]
        known = self.judge.appraise(top.face)
        prospect = Prospect(known.cost)
        prospect.count = 1
        prospect.value = self.judge.draw_value(known)
        prospect.ready = prospect.value - known.reserve
        return [prospect]

    def _nonland(self, top: GameObject) -> i64:
        resources = self.resources
        value = resources.expected(self._prospects(top), resources.each, resources.total)
        return value * (10_000 - self.backlog * self.weights.backlog_share) // 10_000

    def _this_turn(self, top: GameObject, each: i64, total: i64) -> i64:
        """The worth of what could be cast this turn, with this mana and the best land drop."""
        if not self.tempo:
            return 0
        best = self._cast(top, each, total)
        is_land = top.face.back >= LAND_BACK
        if self.may_play and not (is_land and self.locks):
            tried: i64 = 0
            for land in self.resources.lands:
                kinds = land.card.text.makes
                if kinds & ~tried and comes_untapped(self.state, land):
                    tried |= kinds
                    best = max(best, self._cast(top, each + mana.one_of_each(kinds), total + 1))
            if is_land:
                more = mana.one_of_each(self._land_kinds(top))
                best = max(best, self._cast(top, each + more, total + 1))
        return best * self.tempo // 100

    def _cast(self, top: GameObject, each: i64, total: i64) -> i64:
        resources = self.resources
        without = resources.castable(each, total)
        if top.face.back >= LAND_BACK:
            return without
        gain: i64 = 0
        count: i64 = 0
        for prospect in self._prospects(top):
            cost = prospect.cost
            count += prospect.count
            if not lacking(cost, each, total):
                rest = resources.castable(each - cost.plain, total - size(cost)) if without else 0
                gain += max(prospect.ready + (rest - without) * prospect.count, 0)
        return without + gain // max(count, 1)


def choose_library(state: State, judge: Judge) -> i64:
    """The library to draw from."""
    draw = _Draw(state, judge)
    best: i64 = _WORST
    choice: i64 = state.offers[0]
    for action in state.offers:
        if actions.TAKE <= action < actions.LOOK:
            value = draw.judge_library(action - actions.TAKE)
            if value > best:
                best, choice = value, action
    return choice


def choose_call(state: State, judge: Judge) -> i64:
    """The call that pays for the library that has been chosen."""
    draw = _Draw(state, judge)
    draw.judge_library(state.detail - 1)
    return actions.CALL + draw.call


def takes_mulligan(state: State, judge: Judge) -> bool:
    """Whether a hand has too few lands or too few spells to keep."""
    resources = Resources(state, judge, state.asked)
    lands, spells = len(resources.lands), len(resources.spells)
    if lands + spells >= 6:
        return lands < 2 or spells < (2 if lands + spells > 6 else 1)
    return lands + spells == 5 and (lands == 0 or spells == 0)
