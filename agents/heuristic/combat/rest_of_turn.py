"""Playing the rest of the stack and of the combat out on a sketch, and judging the result."""

from mypy_extensions import i64

from agents.heuristic.combat.attacks import plan_attack
from agents.heuristic.combat.blocks import block_quickly
from agents.heuristic.combat.hydra_attacks import guard
from agents.heuristic.evaluation.board import NOBODY, Sketch
from agents.heuristic.evaluation.board_value import standing
from agents.heuristic.evaluation.combat_damage import settle
from agents.heuristic.evaluation.resolver import Forecast
from hydra_env.cards import terms
from hydra_env.core import steps
from hydra_env.engine.state.game_state import State


def attack_is_coming(state: State, seat: i64) -> bool:
    """Whether this is the last chance to shape an attack before it is declared."""
    for spell in state.stack:
        if spell.controller != seat:
            return False
    if state.is_active(seat):
        return state.step == steps.MAIN or state.step == steps.COMBAT
    return state.step == steps.COMBAT


def resolve_stack(sketch: Sketch, without: i64) -> None:
    """Resolve all that is on the stack but the spell with one id."""
    stack = sketch.state.stack
    at: i64 = len(stack)
    while at > 0:
        at -= 1
        spell = stack[at]
        if spell.id != without and Forecast(sketch, spell).resolve() is not None:
            sketch.sides[spell.controller].gains += sketch.judge.appraise(spell.info).arrival


def outlook(sketch: Sketch, with_attack: bool) -> i64:
    """The standing after this turn's combat. One not yet declared counts only `with_attack`."""
    state = sketch.state
    if with_attack:
        return plan_attack(sketch, sketch.sides[state.active], False)
    if state.step == steps.ATTACKERS:
        for side in sketch.sides:
            if side.seat == state.rules.automaton_seat:
                guard(sketch)
            elif not state.is_active(side.seat):
                block_quickly(sketch, side)
    elif state.in_combat and state.step != steps.BLOCKERS:
        for side in sketch.sides:
            for body in side.bodies:
                if state.step != steps.FIRST_STRIKE_DAMAGE:
                    body.prey = NOBODY
                elif body.keywords & terms.FIRST_STRIKE:
                    body.keywords |= terms.DEALS_NO_COMBAT_DAMAGE
    settle(sketch)
    return standing(sketch)
