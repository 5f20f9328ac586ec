"""Paying a cost: with which aids, such as delve, Treasures or life, and with which colours."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import Resources
from agents.heuristic.trials.appraisal import works_from
from hydra_env.cards import mana, terms
from hydra_env.core import steps
from hydra_env.engine.casting.aids import PHYREXIAN_LIFE
from hydra_env.engine.casting.paying import ChoosingColours
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent

SOONER_SHARE: Final = 45  # of a spell's value, which casting it this turn and not later gains
_TAPPING: Final = 3
_USED_UP: Final = 40


def aid_cost(state: State, evaluator: Evaluator, thing: GameObject | None) -> i64:
    """What using an object as an aid costs, or with none what paying a symbol with life does."""
    life = state.players[state.asked].life
    if thing is None:
        return evaluator.life(life) - evaluator.life(life - PHYREXIAN_LIFE)
    if not isinstance(thing, Permanent):
        value = evaluator.rate(thing.info).value
        return 1 + (value // 3 if works_from(thing, terms.GRAVEYARD) else value // 100)
    cost: i64 = _TAPPING
    if thing.types & terms.CREATURE:
        attacks = state.is_active(state.asked) and state.step < steps.ATTACKERS
        cost += max(thing.power, 1) * (10 if attacks and not thing.is_summoning_sick() else 3)
    for ability in thing.text.activated:
        if ability.yields and not thing.text.makes:
            if ability.cost.sacrifice_this or ability.cost.exile_this or ability.cost.counters:
                return cost + _USED_UP
        if ability.yields and ability.cost.life:
            return cost + evaluator.life(life) - evaluator.life(life - ability.cost.life)
    return cost


def frees_mana(state: State, evaluator: Evaluator, thing: GameObject | None, cost: i64) -> bool:
    """Whether enough aids like this one, though not needed, would leave mana for another spell."""
    player = state.players[state.asked]
    if not state.is_active(player.seat) or state.step > steps.SECOND_MAIN:
        return False
    alike: i64 = 1
    if isinstance(thing, Permanent):
        kind = thing.types & (terms.CREATURE | terms.ARTIFACT)
        alike = len(
            [1 for it in player.battlefield if it.types & kind and not it.status & terms.TAPPED]
        )
    elif thing is not None:
        alike = len(player.graveyard)
    supply, resources = ManaSupply(state, player), Resources(state, evaluator, player.seat)
    left = supply.total - state.amount
    before = resources.castable(supply.each, left)
    for count in range(i64(1), min(alike, state.amount) + 1):
        gain = resources.castable(supply.each, left + count) - before
        if gain * SOONER_SHARE // 100 > count * cost:
            return True
    return False


def colour_merit(state: State, kind: i64) -> i64:
    """How good a kind of mana is to spend next: a new one if the spell asks, else a spare one."""
    task, player = state.tasks[-1], state.players[state.asked]
    spent: i64 = 0
    if isinstance(task, ChoosingColours):
        spent = task.paying.debt.pips.count(1 << kind) + mana.held(task.paying.spent, kind)
    if state.source is not None and state.source.info.counts_colours:
        return -spent if 1 << kind != terms.COLOURLESS else i64(-100)
    wanted = sum([mana.held(card.info.cost_plain, kind) for card in player.hand])
    return mana.held(ManaSupply(state, player).each, kind) - spent - 2 * wanted
