"""A creature that blocks already, and can block one more attacker."""

from mypy_extensions import i64

from agents.heuristic.combat.blocks import block_carefully
from agents.heuristic.evaluation.board import Board, Creature
from agents.heuristic.evaluation.combat_damage import (
    can_block,
    lethal_damage,
    resolve_combat,
    unblocked_damage,
)
from hydra_env.cards import terms


def further_block(board: Board, blocker: Creature) -> Creature | None:
    """The strongest unblocked attacker that it survives, or any if it or its player dies anyway."""
    side = board.sides[blocker.seat]
    block_carefully(board, side)
    resolve_combat(board)
    attackers = [it for each in board.sides for it in each.creatures if it.attacks == side.seat]
    is_lost = blocker.dying or side.life + side.combat_life <= 0
    taken: i64 = 0
    for attacker in attackers:
        if blocker.permanent.blocks(attacker.permanent):
            taken += unblocked_damage(attacker)
            is_lost = is_lost or taken >= lethal_damage(attacker, blocker)
    best: Creature | None = None
    for attacker in attackers:
        keywords, damage = attacker.keywords, unblocked_damage(attacker)
        if attacker.blocked or keywords & terms.MENACE:
            continue
        survives = taken + damage < lethal_damage(attacker, blocker)
        if (is_lost or survives) and can_block(board, blocker, attacker, keywords):
            if damage > (0 if best is None else unblocked_damage(best)):
                best = attacker
    return best
