"""The evaluation function: how good a board is for its owner, after `resolve_combat`."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.combat_damage import (
    STRIKES_FIRST,
    can_block,
    damage_to,
    general_damage_left,
)
from agents.heuristic.evaluation.planeswalkers import damage_value
from agents.heuristic.evaluation.taxes import attackers_next_turn
from agents.heuristic.evaluation.team_value import team_value
from agents.heuristic.evaluation.values import NON_ATTACKER, UNKILLABLE
from agents.heuristic.weights import WIN
from hydra_env.cards import terms
from hydra_env.variants.rainbow.draws.fair import PAINS_A_DRAW

NO_ATTACK: Final = -1  # as the damage of a side that has no attacker

_FINISHING: Final = 120  # for each point of life that burn in hand has still to take
_SURPRISE: Final = 3  # the damage that a card in hand may add
_MOST_BLOCKERS: Final = 60  # that a mask can tell apart; all the others share its last bit
_FEW: Final = 8  # creatures, for which a binary search does not pay


def board_value(board: Board) -> i64:
    """The sum over the sides, weighted by stake, of gains, life and the next two attacks."""
    evaluator, weights, state = board.evaluator, board.weights, board.state
    if state.rules.automaton_seat >= 0:
        return team_value(board)
    own = board.sides[board.seat]
    own_turn = state.is_active(board.seat)
    alive = own.life + own.combat_life > 0
    attackable = state.players[board.seat].attackable
    total: i64 = 0
    for side in board.sides:
        if not side.stake:
            continue
        if side.stake < 0 and not (attackable >> side.seat) & 1:
            total += _predator_value(board, side, alive, own_turn)
            continue
        life = side.life + side.combat_life
        value = evaluator.life(life)
        if side.stake < 0 and life > 0:
            value = value * weights.foe_life_share // 100
        value += side.gains + side.combat_gains
        if board.is_fair:
            value += (side.pains + side.combat_pains) // PAINS_A_DRAW * weights.fair_card
        burn = i64(0) if side.protection else max(board.burn - side.shield, 0)
        if side.combat_life < 0:
            burn = max(burn, board.pump)
        if side.stake < 0 and life <= burn:
            value = i64(-WIN) if life <= 0 else life * _FINISHING - WIN // 2
            value += (side.gains + side.combat_gains) // 4
        elif side.stake < 0 and alive:
            if (state.players[side.seat].attackable >> board.seat) & 1:
                value += _threat_value(board, side, own, own_turn)
            value -= _threat_value(board, own, side, not own_turn)
        total += value * side.stake
    # When the owner dies, only how narrowly matters, since the attacker may have miscounted.
    return total // 100 if alive else total // 2000 + 2 * evaluator.life(own.life + own.combat_life)


def _predator_value(board: Board, side: Side, alive: bool, own_turn: bool) -> i64:
    """An opponent in Jyhad who cannot be attacked. Taking their life only rewards another."""
    value = (side.gains + side.combat_gains) * side.stake
    if alive and side.life + side.combat_life > 0:
        value -= 100 * _threat_value(board, side, board.sides[board.seat], own_turn)
    return value


@final
@mypyc_attr(free_list_len=1)
class _FreeBlockers:
    """Masks of the blockers not yet assigned, in each of two ways of defending."""

    def __init__(self, ready: i64) -> None:
        self.deterring = ready  # a bit for each that could still keep an attacker at home
        self.chumping = ready  # and for each that could stand in the way of an all-out attack


def _threat_value(board: Board, side: Side, defender: Side, is_next: bool) -> i64:
    """What a side's coming attack is worth."""
    likely, all_out = coming_damage(board, side, defender, is_next)
    if all_out == NO_ATTACK:
        return 0
    evaluator, life = board.evaluator, defender.life + defender.combat_life
    weights = board.weights
    share = weights.next_attack_share if is_next else weights.later_attack_share
    value = evaluator.life(life) - evaluator.life(max(life - likely, 1))
    if board.state.rules.has_planeswalkers and defender.stake > 0:
        value += max(_planeswalker_threat(board, side, defender, likely) - value, 0) // 2
    value = value * share // 100
    if all_out >= life:
        value += weights.next_lethal if is_next else weights.later_lethal
    elif all_out + _SURPRISE >= life and side.hand:
        value += weights.next_nearly_lethal if is_next else weights.later_nearly_lethal
    if side.stake > 0:
        value = value * weights.own_threat_share // 100
    return value


def _planeswalker_threat(board: Board, side: Side, defender: Side, damage: i64) -> i64:
    """The most that a defender could lose, were so much damage dealt to a planeswalker."""
    most: i64 = 0
    for permanent in board.state.players[defender.seat].battlefield:
        if permanent.types & terms.PLANESWALKER:
            most = max(most, damage_value(permanent, damage_to(permanent, side), damage))
    return most


def coming_damage(board: Board, side: Side, defender: Side, is_next: bool) -> tuple[i64, i64]:
    """The damage of a side's coming attack: the likely one, and one with every creature.

    Tapped creatures cannot block if the attack `is_next`; by a later one they have untapped.
    """
    attackers: list[Creature] = []
    for creature in side.creatures:
        if creature.is_lost() or creature.power <= creature.power_boost:
            continue
        is_held = creature.tapped and _stays_tapped(creature)
        if not is_held and not creature.lasting_keywords & NON_ATTACKER:
            insert_by_power(attackers, creature)
    if not attackers:
        return 0, NO_ATTACK
    if board.state.static_kinds & terms.ATTACK_TAX:
        attackers = attackers[: attackers_next_turn(board, side, defender.seat)]
    likely: i64 = 0
    all_out: i64 = 0
    ready: i64 = 0
    bit: i64 = 1
    for blocker in defender.creatures:
        if _is_ready(board, blocker, is_next):
            ready |= bit
        if not bit >> _MOST_BLOCKERS:
            bit <<= 1
    free = _FreeBlockers(ready)
    for attacker in attackers:
        power = attacker.power - attacker.power_boost
        if attacker.lasting_keywords & terms.DOUBLE_STRIKE:
            power *= 2
        if not _is_deterred(board, attacker, defender, is_next, free):
            likely += power
        damage = _damage_past_chump_block(board, attacker, power, defender, is_next, free)
        if attacker.is_general and damage >= general_damage_left(board, attacker, defender):
            damage += defender.life
        all_out += damage
    return likely, all_out


def insert_by_power(creatures: list[Creature], creature: Creature) -> None:
    """Insert a creature into a list that is sorted by power, highest first."""
    at: i64 = len(creatures)
    if at > _FEW:
        low: i64 = 0
        while low < at:
            middle = (low + at) >> 1
            if creatures[middle].power < creature.power:
                at = middle
            else:
                low = middle + 1
        creatures.insert(at, creature)
        return
    creatures.append(creature)
    while at > 0 and creatures[at - 1].power < creature.power:
        creatures[at] = creatures[at - 1]
        at -= 1
    creatures[at] = creature


def _stays_tapped(creature: Creature) -> bool:
    return creature.frozen or creature.lasting_keywords & terms.DOESNT_UNTAP != 0


def _is_ready(board: Board, blocker: Creature, is_next: bool) -> bool:
    keywords = blocker.lasting_keywords
    if blocker.is_lost() or keywords & terms.CANT_BLOCK:
        return False
    if blocker.tapped or (blocker.attacks != NOBODY and not keywords & terms.VIGILANCE):
        if _stays_tapped(blocker) or (is_next and board.state.is_active(blocker.seat)):
            return False
    return True


def _will_block(board: Board, blocker: Creature, attacker: Creature, is_next: bool) -> bool:
    return _is_ready(board, blocker, is_next) and can_block(
        board, blocker, attacker, attacker.lasting_keywords
    )


def _is_deterred(
    board: Board, attacker: Creature, defender: Side, is_next: bool, free: _FreeBlockers
) -> bool:
    bit: i64 = 1
    for blocker in defender.creatures:
        if free.deterring < bit:
            break
        if free.deterring & bit and _deters(blocker, attacker):
            if _will_block(board, blocker, attacker, is_next):
                free.deterring &= ~bit
                return True
        if not bit >> _MOST_BLOCKERS:
            bit <<= 1
    return False


def _deters(blocker: Creature, attacker: Creature) -> bool:
    """Whether a block would be safe, or at least an even trade."""
    if not _kills(attacker, blocker):
        return True
    if not _kills(blocker, attacker):
        return False
    if blocker.lasting_keywords & STRIKES_FIRST:
        return True
    is_even = blocker.loss() * 4 <= attacker.loss() * 5
    return is_even and not attacker.lasting_keywords & STRIKES_FIRST


def _kills(source: Creature, victim: Creature) -> bool:
    power = source.power - source.power_boost
    if power <= 0 or victim.lasting_keywords & UNKILLABLE:
        return False
    if source.lasting_keywords & terms.DEATHTOUCH:
        return True
    return power >= victim.toughness - victim.toughness_boost


def _damage_past_chump_block(
    board: Board, attacker: Creature, power: i64, defender: Side, is_next: bool, free: _FreeBlockers
) -> i64:
    """The damage that an attacker deals if any free creature chump-blocks it."""
    bit: i64 = 1
    taken: i64 = 0
    for blocker in defender.creatures:
        if free.chumping < bit:
            break
        if free.chumping & bit and _will_block(board, blocker, attacker, is_next):
            if taken or not attacker.lasting_keywords & terms.MENACE:
                free.chumping &= ~(bit | taken)
                tramples = attacker.lasting_keywords & terms.TRAMPLE != 0
                return max(power - blocker.toughness, 0) if tramples else i64(0)
            taken = bit
        if not bit >> _MOST_BLOCKERS:
            bit <<= 1
    return power
