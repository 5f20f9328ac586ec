"""Declaring attackers and blockers one at a time.

Each answer plans anew around the last, unless the seat has a crowd and so follows one plan.
"""

from mypy_extensions import i64

from agents.heuristic.combat import crowd_plans
from agents.heuristic.combat.attacks import plan_attack
from agents.heuristic.combat.blocks import block_carefully
from agents.heuristic.combat.combat_board import combat_board
from agents.heuristic.combat.more_blocks import further_block
from agents.heuristic.evaluation.board import NOBODY, Board, Creature, board_for
from agents.heuristic.evaluation.combat_damage import can_block, lethal_damage
from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from hydra_env.cards import terms
from hydra_env.core import actions
from hydra_env.engine.combat.attacking import attackable_seats
from hydra_env.engine.combat.combat_damage import lethal_remaining
from hydra_env.engine.state.decisions import object_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable
from hydra_env.engine.state.objects import GameObject, Permanent


def offered(state: State, thing: GameObject) -> GameObject | None:
    """The player, or the candidate that stands for an object."""
    if thing.zone == terms.SEATS:
        return thing
    for candidate in state.candidates:
        if are_interchangeable(state, candidate, thing):
            return candidate
    return None


def _can_attack_opponent(state: State, thing: GameObject) -> bool:
    opponents = state.players[state.asked].opponents
    return isinstance(thing, Permanent) and attackable_seats(state, thing) & opponents != 0


def next_attacker(state: State, evaluator: Evaluator) -> GameObject | None:
    """One more creature to attack with, if any."""
    if not state.candidates:
        return None
    plan = crowd_plans.crowd_plan(state, evaluator)
    best = (
        _best_attacker(state, evaluator) if plan is None else crowd_plans.next_in_plan(state, plan)
    )
    if best is not None:
        return best
    for candidate in state.candidates:
        if candidate.keywords & terms.MUST_ATTACK and actions.PASS not in state.offers:
            return candidate
    return None


def _best_attacker(state: State, evaluator: Evaluator) -> GameObject | None:
    board = combat_board(state, evaluator)
    side = board.sides[state.asked]
    plan_attack(board, side, True)
    for creature in side.creatures:
        if creature.attacks != NOBODY and not creature.declared:
            candidate = offered(state, creature.permanent)
            if candidate is not None and _can_attack_opponent(state, candidate):
                return candidate
    return None


def whom_to_attack(state: State, evaluator: Evaluator) -> GameObject | None:
    """The player, the planeswalker or the creature that the creature just picked attacks."""
    plan = crowd_plans.crowd_plan(state, evaluator)
    if plan is not None and plan.orders:
        defender = plan.orders[0].target
        if actions.SEAT + state.places(state.asked, defender) in state.offers:
            return state.players[defender].avatar
    board = combat_board(state, evaluator)
    side = board.sides[state.asked]
    attacker = None if state.source is None else board.creature_of(state.source)
    if attacker is not None:
        attacker.keywords |= terms.MUST_ATTACK
        plan_attack(board, side, True)
        aim = None if attacker.head is None else offered(state, attacker.head)
        if aim is not None:
            return aim
    best: GameObject | None = None
    for action in state.offers:
        seat = object_of(state, action)
        if seat is not None and attacker is not None and seat.controller == attacker.attacks:
            return seat
        if seat is not None and (best is None or board.sides[best.controller].stake > 0):
            best = seat
    return best


def next_blocker(state: State, evaluator: Evaluator) -> GameObject | None:
    """One more creature to block with, if any."""
    if not state.candidates:
        return None
    plan = crowd_plans.crowd_plan(state, evaluator)
    if plan is not None and actions.PASS in state.offers:
        return crowd_plans.next_in_plan(state, plan)
    if plan is not None:
        return crowd_plans.planned_partner(state, evaluator, plan)
    board = combat_board(state, evaluator)
    if state.source is not None or (actions.PASS not in state.offers and not board.deck):
        return _second_blocker(board)
    if state.static_kinds & terms.MORE_BLOCKS:
        for able in state.candidates:
            blocker = board.creature_of(able)
            if blocker is not None and blocker.declared and further_block(board, blocker):
                return able
    block_carefully(board, board.sides[board.seat])
    for creature in board.sides[state.asked].creatures:
        if creature.blocks is not None and not creature.declared:
            candidate = offered(state, creature.permanent)
            if candidate is not None:
                return candidate
    return None if actions.PASS in state.offers else _second_blocker(board)


def _second_blocker(board: Board) -> GameObject | None:
    """The creature that joins the block of an attacker with menace, or `None` for a teammate's."""
    state = board.state
    best, best_value = state.candidates[0], i64(NEVER)
    able = state.candidates.copy()
    attacker = None if state.source is None else board.creature_of(state.source)
    if attacker is not None and actions.PASS in state.offers:
        for each in board.blockers_for(board.sides[board.seat]):
            if each.seat > state.asked and each.can_block() and not each.declared:
                if can_block(board, each, attacker, attacker.keywords):
                    able.append(each.permanent)
    for candidate in able:
        creature = board.creature_of(candidate)
        if creature is not None:
            value = _value_with_block(board, creature, state.source)
            if value > best_value:
                best, best_value = candidate, value
    return best if best.controller == state.asked else None


def _value_with_block(board: Board, blocker: Creature, attacker: GameObject | None) -> i64:
    """The board value after one block and the best others."""
    board.evaluator.deadline.check()
    blocker.declared = True
    blocker.blocks = attacker
    blocked = None if attacker is None else board.creature_of(attacker)
    was_blocked = blocked is not None and blocked.blocked
    if blocked is not None:
        blocked.blocked = True
    value = block_carefully(board, board.sides[board.seat])
    if blocked is not None:
        blocked.blocked = was_blocked
    blocker.declared = False
    return value


def whom_to_block(state: State, evaluator: Evaluator) -> GameObject:
    """The attacker that the creature just picked blocks."""
    plan = crowd_plans.crowd_plan(state, evaluator)
    if plan is not None:
        return crowd_plans.planned_attacker(state, evaluator, plan)
    best, best_value = state.candidates[0], i64(NEVER)
    board = combat_board(state, evaluator)
    blocker = None if state.source is None else board.creature_of(state.source)
    if blocker is None:
        return best
    if blocker.declared:
        further = further_block(board, blocker)
        return best if further is None else offered(state, further.permanent) or best
    block_carefully(board, board.sides[board.seat])
    planned = None if blocker.blocks is None else offered(state, blocker.blocks)
    if planned is not None:
        return planned
    for candidate in state.candidates:
        value = _value_with_block(board, blocker, candidate)
        if value > best_value:
            best, best_value = candidate, value
    return best


def whom_to_damage(state: State, evaluator: Evaluator) -> GameObject | None:
    """The best blocker that the damage left can kill, or `None` for the defending player."""
    attacker = state.source
    if state.offers or not isinstance(attacker, Permanent):
        return None
    board = board_for(state, evaluator, state.asked)
    source = board.creature_of(attacker)
    best, best_value = state.candidates[0], i64(-2)
    for candidate in state.candidates:
        creature = board.creature_of(candidate)
        if creature is None or source is None:
            continue
        needed = lethal_damage(source, creature) - creature.permanent.assigned
        value: i64 = 0 if lethal_remaining(attacker, creature.permanent) else -1
        if 0 < needed <= state.amount:
            value = max(creature.loss(), 1)
        if value > best_value:
            best, best_value = candidate, value
    return best
