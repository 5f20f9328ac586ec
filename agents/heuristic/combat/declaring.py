"""Combat's questions, one pick at a time. Each plans afresh around the picks already made."""

from mypy_extensions import i64

from agents.heuristic.combat.attacks import plan_attack
from agents.heuristic.combat.blocks import block_carefully
from agents.heuristic.evaluation.board import NOBODY, Body, Sketch, draw_sketch
from agents.heuristic.evaluation.combat_damage import expect_abilities, lethal_damage
from agents.heuristic.evaluation.evaluator import Evaluator
from agents.heuristic.evaluation.resources import burn_in_hand, holds_trick
from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.combat.attacking import attackable_seats
from hydra_env.engine.combat.combat_damage import lethal_remaining
from hydra_env.engine.state.decisions import object_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable
from hydra_env.engine.state.objects import GameObject, Permanent


def _sketch(state: State, judge: Evaluator) -> Sketch:
    sketch = draw_sketch(state, judge, state.asked)
    player = state.players[state.asked]
    supply = ManaSupply(state, player)
    sketch.burn = burn_in_hand(judge, player, supply, 0, None)
    sketch.trick = holds_trick(judge, supply)
    expect_abilities(sketch)
    return sketch


def offered(state: State, thing: GameObject) -> GameObject | None:
    """The player, or the candidate that stands for an object."""
    if thing.zone == terms.SEATS:
        return thing
    for candidate in state.candidates:
        if are_interchangeable(state, candidate, thing):
            return candidate
    return None


def _can_reach_foe(state: State, thing: GameObject) -> bool:
    opponents = state.players[state.asked].opponents
    return isinstance(thing, Permanent) and attackable_seats(state, thing) & opponents != 0


def next_attacker(state: State, judge: Evaluator) -> GameObject | None:
    """One more creature to attack with, if any."""
    if not state.candidates:
        return None
    sketch = _sketch(state, judge)
    side = sketch.sides[state.asked]
    plan_attack(sketch, side, True)
    for body in side.bodies:
        if body.prey != NOBODY and not body.committed:
            candidate = offered(state, body.thing)
            if candidate is not None and _can_reach_foe(state, candidate):
                return candidate
    for candidate in state.candidates:
        if candidate.keywords & terms.MUST_ATTACK and actions.PASS not in state.offers:
            return candidate
    return None


def whom_to_attack(state: State, judge: Evaluator) -> GameObject | None:
    """The player or the Head that the creature just picked attacks."""
    sketch = _sketch(state, judge)
    side = sketch.sides[state.asked]
    attacker = None if state.source is None else sketch.body_of(state.source)
    if attacker is not None:
        attacker.keywords |= terms.MUST_ATTACK
        plan_attack(sketch, side, True)
        if attacker.aim is not None:
            return offered(state, attacker.aim)
    best: GameObject | None = None
    for action in state.offers:
        seat = object_of(state, action)
        if seat is not None and attacker is not None and seat.controller == attacker.prey:
            return seat
        if seat is not None and (best is None or sketch.sides[best.controller].stake > 0):
            best = seat
    return best


def next_blocker(state: State, judge: Evaluator) -> GameObject | None:
    """One more creature to block with, if any."""
    if not state.candidates:
        return None
    sketch = _sketch(state, judge)
    if actions.PASS not in state.offers:
        return _second_blocker(sketch)
    block_carefully(sketch, sketch.sides[sketch.seat])
    for body in sketch.sides[state.asked].bodies:
        if body.blocks is not None and not body.committed:
            candidate = offered(state, body.thing)
            if candidate is not None:
                return candidate
    return None


def _second_blocker(sketch: Sketch) -> GameObject:
    """The creature that joins the block of an attacker with menace."""
    state = sketch.state
    best, best_value = state.candidates[0], i64(-(1 << 60))
    for candidate in state.candidates:
        body = sketch.body_of(candidate)
        if body is not None:
            value = _standing_with(sketch, body, state.source)
            if value > best_value:
                best, best_value = candidate, value
    return best


def _standing_with(sketch: Sketch, blocker: Body, attacker: GameObject | None) -> i64:
    """The standing after one block and the best others."""
    blocker.committed = True
    blocker.blocks = attacker
    foe = None if attacker is None else sketch.body_of(attacker)
    was_blocked = foe is not None and foe.blocked
    if foe is not None:
        foe.blocked = True
    value = block_carefully(sketch, sketch.sides[sketch.seat])
    if foe is not None:
        foe.blocked = was_blocked
    blocker.committed = False
    return value


def whom_to_block(state: State, judge: Evaluator) -> GameObject:
    """The attacker that the creature just picked blocks."""
    best, best_value = state.candidates[0], i64(-(1 << 60))
    sketch = _sketch(state, judge)
    blocker = None if state.source is None else sketch.body_of(state.source)
    if blocker is None:
        return best
    block_carefully(sketch, sketch.sides[sketch.seat])
    planned = None if blocker.blocks is None else offered(state, blocker.blocks)
    if planned is not None:
        return planned
    for candidate in state.candidates:
        value = _standing_with(sketch, blocker, candidate)
        if value > best_value:
            best, best_value = candidate, value
    return best


def whom_to_damage(state: State, judge: Evaluator) -> GameObject | None:
    """The dearest blocker that the damage left can kill, or `None` for the player behind."""
    attacker = state.source
    if state.offers or not isinstance(attacker, Permanent):
        return None
    sketch = draw_sketch(state, judge, state.asked)
    source = sketch.body_of(attacker)
    best, best_value = state.candidates[0], i64(-2)
    for candidate in state.candidates:
        body = sketch.body_of(candidate)
        if body is None or source is None:
            continue
        needed = lethal_damage(source, body) - body.thing.assigned
        value: i64 = 0 if lethal_remaining(attacker, body.thing) else -1
        if 0 < needed <= state.amount:
            value = max(body.loss(), 1)
        if value > best_value:
            best, best_value = candidate, value
    return best
