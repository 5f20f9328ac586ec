"""The damage that Xenagos and the Revelers deal back to attackers, which the heroes divide."""

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Board, Creature
from agents.heuristic.evaluation.combat_damage import (
    STRIKES_FIRST,
    can_share,
    lethal_damage,
    resolve_combat,
    unblocked_damage,
)
from agents.heuristic.evaluation.evaluator import GOD, NEVER


def falls_to(
    target: Creature, group: list[Creature], victim: Creature | None, early: bool = False
) -> bool:
    """Whether a group kills the creature that it attacks, or does so `early`, with first strike.

    The `victim` dies of the damage that is dealt back, which may come before its own.
    """
    dealt: i64 = 0
    for attacker in group:
        damage = unblocked_damage(attacker)
        if early or (attacker is victim and target.keywords & STRIKES_FIRST):
            damage = min(damage, attacker.power) if attacker.keywords & STRIKES_FIRST else i64(0)
        dealt += damage
        if damage and dealt >= lethal_damage(attacker, target):
            return True
    return False


def victim_of(striker: Creature, group: list[Creature], damage: i64) -> Creature | None:
    """The attacker that is given all of some damage, unless they can share it and all survive."""
    if can_share(striker, group, damage):
        return None
    best: Creature | None = None
    best_value: i64 = NEVER
    for attacker in group:
        value = -attacker.loss()
        if striker.keywords & STRIKES_FIRST and falls_to(striker, group, attacker):
            value += striker.loss()
        if value > best_value:
            best, best_value = attacker, value
    return best


def casualty(target: Creature, group: list[Creature]) -> Creature | None:
    """The creature that a group loses by attacking one that strikes back."""
    is_outsped = not target.keywords & STRIKES_FIRST and not target.is_kept
    if is_outsped and falls_to(target, group, None, early=True):
        return None
    return victim_of(target, group, unblocked_damage(target))


def resolve_heroes_combat(board: Board) -> None:
    """`resolve_combat`, and then the damage that is dealt back."""
    resolve_combat(board)
    if board.deck != GOD or board.fog:
        return
    deck = board.sides[board.state.rules.automaton_seat]
    blocked = [each.blocks for each in deck.creatures if each.blocks is not None]
    unblocked: list[Creature] = []
    for side in board.sides:
        for creature in side.creatures:
            if creature.attacks == deck.seat and not creature.blocked:
                if not blocked or creature.permanent not in blocked:
                    unblocked.append(creature)
    for target in deck.creatures:
        group = [each for each in unblocked if each.head is target.permanent]
        victim = casualty(target, group) if group else None
        if victim is not None:
            victim.dying = True
            board.sides[victim.seat].combat_gains -= victim.loss()
            if target.dying and not falls_to(target, group, victim):
                target.dying = False
                deck.combat_gains += target.loss()
