"""A quick estimate of the damage that a side's attack in a later turn would deal."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.combat_damage import STRIKES_FIRST, can_block, general_damage_left
from agents.heuristic.evaluation.taxes import attackers_next_turn
from agents.heuristic.evaluation.values import NON_ATTACKER, UNKILLABLE
from hydra_env.cards import terms

NO_ATTACK: Final = -1  # as the damage of a side that has no attacker

_MOST_BLOCKERS: Final = 60  # that a mask can tell apart; all the others share its last bit
_FEW: Final = 8  # creatures, for which a binary search does not pay


@final
@mypyc_attr(free_list_len=1)
class _FreeBlockers:
    """Masks of the blockers not yet assigned, in each of two ways of defending."""

    def __init__(self, ready: i64) -> None:
        self.deterring = ready  # a bit for each that could still keep an attacker at home
        self.chumping = ready  # and for each that could stand in the way of an all-out attack


def coming_damage(board: Board, side: Side, defender: Side, is_next: bool) -> tuple[i64, i64]:
    """The damage of a side's coming attack: the likely one, and one with every creature.

    Tapped creatures cannot block if the attack `is_next`; by a later one they have untapped.
    """
    attackers: list[Creature] = []
    for creature in side.creatures:
        if can_attack_again(creature):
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
        if is_ready(board, blocker, is_next):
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


def can_attack_again(creature: Creature) -> bool:
    """Whether a creature could attack for some damage in its next turn."""
    if creature.is_lost() or creature.power <= creature.power_boost:
        return False
    is_held = creature.tapped and _stays_tapped(creature)
    return not is_held and not creature.lasting_keywords & NON_ATTACKER


def _stays_tapped(creature: Creature) -> bool:
    return creature.frozen or creature.lasting_keywords & terms.DOESNT_UNTAP != 0


def is_ready(board: Board, blocker: Creature, is_next: bool) -> bool:
    """Whether a creature could block in the next attack, or in a later one."""
    keywords = blocker.lasting_keywords
    if blocker.is_lost() or keywords & terms.CANT_BLOCK:
        return False
    if blocker.tapped or (blocker.attacks != NOBODY and not keywords & terms.VIGILANCE):
        if _stays_tapped(blocker) or (is_next and board.state.is_active(blocker.seat)):
            return False
    return True


def _will_block(board: Board, blocker: Creature, attacker: Creature, is_next: bool) -> bool:
    return is_ready(board, blocker, is_next) and can_block(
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
    if not kills(attacker, blocker):
        return True
    if not kills(blocker, attacker):
        return False
    if blocker.lasting_keywords & STRIKES_FIRST:
        return True
    is_even = blocker.loss() * 4 <= attacker.loss() * 5
    return is_even and not attacker.lasting_keywords & STRIKES_FIRST


def kills(source: Creature, victim: Creature) -> bool:
    """Whether one creature's damage would kill another in a later turn."""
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
