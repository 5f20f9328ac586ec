"""Declaring a crowd of attackers or blockers by one plan, which ignores those declared so far.

The plan is the same at every pick of a declaration, so the evaluator keeps the last one made.
"""

from mypy_extensions import i64

from agents.heuristic.combat.attacks import plan_attack
from agents.heuristic.combat.blocks import block_carefully
from agents.heuristic.combat.combat_board import combat_board
from agents.heuristic.evaluation.board import NOBODY, Board, Creature, board_for
from agents.heuristic.evaluation.combat_damage import Block, unblocked_damage
from agents.heuristic.evaluation.crowds import CrowdPlan, Order, crowd_of
from agents.heuristic.evaluation.evaluator import NEVER, Evaluator
from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.interchangeable import are_interchangeable
from hydra_env.engine.state.objects import GameObject, Permanent


def crowd_plan(state: State, evaluator: Evaluator) -> CrowdPlan | None:
    """The plan of the seat that is declaring, if it has a crowd and faces no challenge deck."""
    plan = evaluator.crowd_plan
    if plan is not None and plan.is_for(state):
        return plan
    if not crowd_of(state.players[state.asked]) or state.rules.automaton_seat >= 0:
        return None
    plan = CrowdPlan(state)
    if state.question == questions.ATTACK or state.question == questions.ATTACK_WHOM:
        _plan_attack(plan, combat_board(_before_attackers(state), evaluator))
    else:
        _plan_blocks(plan, combat_board(_before_blockers(state), evaluator))
    evaluator.crowd_plan = plan
    return plan


def _before_attackers(state: State) -> State:
    before = state.clone()
    for permanent in before.players[state.asked].battlefield:
        permanent.leave_combat()
        permanent.defender = NOBODY
    before.in_combat = len(attackers(before)) > 0
    return before


def _before_blockers(state: State) -> State:
    before = state.clone()
    for permanent in before.players[state.asked].battlefield:
        permanent.leave_combat()
    for attacker in attackers(before):
        if attacker.combat_target is not None and attacker.combat_target.controller == state.asked:
            attacker.status &= ~terms.BLOCKED
    return before


def _plan_attack(plan: CrowdPlan, board: Board) -> None:
    side = board.sides[board.seat]
    plan_attack(board, side, True)
    places = _places(board)
    for creature in side.creatures:
        if creature.attacks != NOBODY:
            if not plan.orders:
                plan.orders.append(Order(creature.attacks))
            plan.orders[0].places.append(places[creature.permanent.id].pop())


def _plan_blocks(plan: CrowdPlan, board: Board) -> None:
    side = board.sides[board.seat]
    block_carefully(board, side)
    plan.kinds = _kinds(board.state, attackers(board.state))
    blockers: dict[int, list[Creature]] = {}
    for creature in side.creatures:
        if creature.blocks is not None:
            blockers.setdefault(creature.blocks.id, []).append(creature)
    places = _places(board)
    for attacker, together in blockers.items():
        order = Order(plan.kinds[attacker])
        order.places = [places[each.permanent.id].pop() for each in together]
        plan.orders.append(order)


def _kinds(state: State, permanents: list[Permanent]) -> dict[int, int]:
    """For each permanent's id, that of the first one that is interchangeable with it."""
    kinds: dict[int, int] = {}
    firsts: dict[int, list[Permanent]] = {}
    for permanent in permanents:
        same_card = firsts.setdefault(permanent.number, [])
        for first in same_card:
            if are_interchangeable(state, first, permanent):
                kinds[permanent.id] = first.id
                break
        else:
            kinds[permanent.id] = permanent.id
            same_card.append(permanent)
    return kinds


def _places(board: Board) -> dict[int, list[int]]:
    """For each of the owner's permanents, a list of places that all of its kind share, last first.

    The engine offers only the first free creature of a kind, so a plan must take them in order.
    """
    battlefield = board.state.players[board.seat].battlefield
    kinds = _kinds(board.state, battlefield)
    places: dict[int, list[int]] = {}
    for at in range(len(battlefield) - 1, -1, -1):
        identity = battlefield[at].id
        places[identity] = places.setdefault(kinds[identity], [])
        places[identity].append(at)
    return places


def next_in_plan(state: State, plan: CrowdPlan) -> GameObject | None:
    """The first creature of the plan that is on offer."""
    battlefield = state.players[state.asked].battlefield
    for order in plan.orders:
        for place in order.places:
            permanent = battlefield[place]
            if permanent.combat_target is None and permanent in state.candidates:
                return permanent
    return None


def planned_attacker(state: State, evaluator: Evaluator, plan: CrowdPlan) -> GameObject:
    """The attacker that the creature just picked blocks. Outside the plan, its best block alone."""
    battlefield = state.players[state.asked].battlefield
    for order in plan.orders:
        if any(battlefield[place] is state.source for place in order.places):
            for place in order.places:
                blocked = battlefield[place].combat_target
                if blocked is not None and blocked in state.candidates:
                    return blocked
            for candidate in state.candidates:
                if not candidate.status & terms.BLOCKED:
                    if plan.kinds[candidate.id] == order.target:
                        return candidate
    board = board_for(state, evaluator, state.asked)
    best, best_gain = state.candidates[0], i64(NEVER)
    for candidate in state.candidates:
        gain = _gain_alone(board, state.source, candidate)
        if gain > best_gain:
            best, best_gain = candidate, gain
    return best


def planned_partner(state: State, evaluator: Evaluator, plan: CrowdPlan) -> GameObject:
    """The second blocker of an attacker with menace. Outside the plan, the best one alone."""
    battlefield = state.players[state.asked].battlefield
    for order in plan.orders:
        if any(battlefield[place].combat_target is state.source for place in order.places):
            for place in order.places:
                if battlefield[place] in state.candidates:
                    return battlefield[place]
    board = board_for(state, evaluator, state.asked)
    best, best_gain = state.candidates[0], i64(NEVER)
    for candidate in state.candidates:
        gain = _gain_alone(board, candidate, state.source)
        if gain > best_gain:
            best, best_gain = candidate, gain
    return best


def _gain_alone(board: Board, blocking: GameObject | None, attacking: GameObject | None) -> i64:
    """What a block gains, in creatures and in life, if no other creature joins it."""
    blocker = None if blocking is None else board.creature_of(blocking)
    attacker = None if attacking is None else board.creature_of(attacking)
    if blocker is None or attacker is None:
        return NEVER
    block = Block()
    block.blockers.append(blocker)
    block.resolve(attacker)
    saved = i64(0) if attacker.blocked else unblocked_damage(attacker) - block.through
    return block.attacker_loss - block.blocker_loss + saved * board.weights.life
