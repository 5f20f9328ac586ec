"""How good a sketch is for its owner, once the combat on it has been settled."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.board import NOBODY, Body, Side, Sketch
from agents.heuristic.evaluation.combat_damage import EARLY, can_block, wounds_left
from agents.heuristic.evaluation.taxes import attackers_next_turn
from agents.heuristic.evaluation.team_value import team_standing
from agents.heuristic.evaluation.values import GROUNDED, UNKILLABLE
from agents.heuristic.weights import WIN
from hydra_env.cards import terms
from hydra_env.variants.rainbow.draws.fair import PAINS_A_DRAW

NO_ATTACK: Final = -1  # as the damage of a side that has no attacker

_FINISHING: Final = 120  # for each point of life that burn in hand has still to take
_SURPRISE: Final = 3  # the damage that a card in hand may add
_MOST_BLOCKERS: Final = 60  # that a mask can tell apart


def standing(sketch: Sketch) -> i64:
    """Gains, life totals and the next two attacks, each side by its stake."""
    judge, weights, state = sketch.judge, sketch.weights, sketch.state
    if state.rules.automaton_seat >= 0:
        return team_standing(sketch)
    own = sketch.sides[sketch.seat]
    own_turn = state.is_active(sketch.seat)
    alive = own.life + own.combat_life > 0
    prey = state.players[sketch.seat].prey
    total: i64 = 0
    for side in sketch.sides:
        if not side.stake:
            continue
        if side.stake < 0 and not (prey >> side.seat) & 1:
            total += _predator(sketch, side, alive, own_turn)
            continue
        life = side.life + side.combat_life
        value = judge.life(life)
        if side.stake < 0 and life > 0:
            value = value * weights.foe_life_share // 100
        value += side.gains + side.combat_gains
        if sketch.is_fair:
            value += (side.pains + side.combat_pains) // PAINS_A_DRAW * weights.fair_card
        burn = i64(0) if side.protection else max(sketch.burn - side.shield, 0)
        if side.combat_life < 0:
            burn = max(burn, sketch.pump)
        if side.stake < 0 and life <= burn:
            value = i64(-WIN) if life <= 0 else life * _FINISHING - WIN // 2
            value += (side.gains + side.combat_gains) // 4
        elif side.stake < 0 and alive:
            if (state.players[side.seat].prey >> sketch.seat) & 1:
                value += _threat(sketch, side, own, own_turn)
            value -= _threat(sketch, own, side, not own_turn)
        total += value * side.stake
    # When it dies, only how narrowly matters: the attacker may yet have miscounted.
    return total // 100 if alive else total // 2000 + 2 * judge.life(own.life + own.combat_life)


def _predator(sketch: Sketch, side: Side, alive: bool, own_turn: bool) -> i64:
    """A foe that attacks and cannot be attacked. Taking its life would only feed another."""
    value = (side.gains + side.combat_gains) * side.stake
    if alive and side.life + side.combat_life > 0:
        value -= 100 * _threat(sketch, side, sketch.sides[sketch.seat], own_turn)
    return value


@final
@mypyc_attr(free_list_len=1)
class _Defence:
    """The blockers that are still free, in two ways of using them."""

    def __init__(self) -> None:
        self.deterring: i64 = 0  # a bit for each that keeps an attacker at home
        self.chumping: i64 = 0  # and for each that stands in the way of an all-out attack


def _threat(sketch: Sketch, side: Side, defender: Side, is_next: bool) -> i64:
    """What a side's coming attack is worth."""
    likely, all_out = coming_damage(sketch, side, defender, is_next)
    if all_out == NO_ATTACK:
        return 0
    judge, life = sketch.judge, defender.life + defender.combat_life
    weights = sketch.weights
    share = weights.next_attack_share if is_next else weights.later_attack_share
    value = (judge.life(life) - judge.life(max(life - likely, 1))) * share // 100
    if all_out >= life:
        value += weights.next_lethal if is_next else weights.later_lethal
    elif all_out + _SURPRISE >= life and side.hand:
        value += weights.next_nearly_lethal if is_next else weights.later_nearly_lethal
    if side.stake > 0:
        value = value * weights.own_threat_share // 100
    return value


def coming_damage(sketch: Sketch, side: Side, defender: Side, is_next: bool) -> tuple[i64, i64]:
    """What a side's coming attack is likely to deal, and what it would if all went.

    Only the next one finds tapped creatures tapped.
    """
    attackers: list[Body] = []
    for body in side.bodies:
        if body.is_lost() or body.power <= body.power_boost:
            continue
        if body.lasting_keywords & GROUNDED or (body.tapped and _stays_tapped(body)):
            continue
        insert_by_power(attackers, body)
    if not attackers:
        return 0, NO_ATTACK
    if sketch.state.static_kinds & terms.ATTACK_TAX:
        attackers = attackers[: attackers_next_turn(sketch, side, defender.seat)]
    likely: i64 = 0
    all_out: i64 = 0
    defence = _Defence()
    for attacker in attackers:
        power = attacker.power - attacker.power_boost
        if attacker.lasting_keywords & terms.DOUBLE_STRIKE:
            power *= 2
        if not _is_deterred(sketch, attacker, defender, is_next, defence):
            likely += power
        damage = _past_chump(sketch, attacker, power, defender, is_next, defence)
        if attacker.is_general and damage >= wounds_left(sketch, attacker, defender):
            damage += defender.life
        all_out += damage
    return likely, all_out


def insert_by_power(bodies: list[Body], body: Body) -> None:
    """Keep a list with the strongest first."""
    at: i64 = len(bodies)
    bodies.append(body)
    while at > 0 and bodies[at - 1].power < body.power:
        bodies[at] = bodies[at - 1]
        at -= 1
    bodies[at] = body


def _stays_tapped(body: Body) -> bool:
    return body.frozen or body.lasting_keywords & terms.DOESNT_UNTAP != 0


def _will_block(sketch: Sketch, blocker: Body, attacker: Body, is_next: bool) -> bool:
    keywords = blocker.lasting_keywords
    if blocker.is_lost() or keywords & terms.CANT_BLOCK:
        return False
    if blocker.tapped or (blocker.prey != NOBODY and not keywords & terms.VIGILANCE):
        if _stays_tapped(blocker) or (is_next and sketch.state.is_active(blocker.seat)):
            return False
    return can_block(sketch.state, blocker, attacker, attacker.lasting_keywords)


def _is_deterred(
    sketch: Sketch, attacker: Body, defender: Side, is_next: bool, defence: _Defence
) -> bool:
    bit: i64 = 1
    for blocker in defender.bodies:
        if not defence.deterring & bit and _deters(blocker, attacker):
            if _will_block(sketch, blocker, attacker, is_next):
                defence.deterring |= bit
                return True
        if not bit >> _MOST_BLOCKERS:
            bit <<= 1
    return False


def _deters(blocker: Body, attacker: Body) -> bool:
    """Whether a block would be safe, or at least an even trade."""
    if not _kills(attacker, blocker):
        return True
    if not _kills(blocker, attacker):
        return False
    if attacker.lasting_keywords & EARLY and not blocker.lasting_keywords & EARLY:
        return False
    return blocker.lasting_keywords & EARLY != 0 or blocker.loss() * 4 <= attacker.loss() * 5


def _kills(source: Body, victim: Body) -> bool:
    power = source.power - source.power_boost
    if power <= 0 or victim.lasting_keywords & UNKILLABLE:
        return False
    if source.lasting_keywords & terms.DEATHTOUCH:
        return True
    return power >= victim.toughness - victim.toughness_boost


def _past_chump(
    sketch: Sketch, attacker: Body, power: i64, defender: Side, is_next: bool, defence: _Defence
) -> i64:
    """The damage that an attacker deals although all is done to stop it."""
    bit: i64 = 1
    taken: i64 = 0
    for blocker in defender.bodies:
        if not defence.chumping & bit and _will_block(sketch, blocker, attacker, is_next):
            if taken or not attacker.lasting_keywords & terms.MENACE:
                defence.chumping |= bit | taken
                tramples = attacker.lasting_keywords & terms.TRAMPLE != 0
                return max(power - blocker.toughness, 0) if tramples else i64(0)
            taken = bit
        if not bit >> _MOST_BLOCKERS:
            bit <<= 1
    return power
