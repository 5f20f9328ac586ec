"""The evaluation function for a team of heroes that faces the Hydra."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Board, Creature
from agents.heuristic.weights import WIN
from hydra_env.cards import terms
from hydra_env.variants.challenge.heads import ELITE_DAMAGE, STANDARD_DAMAGE

_REWARD: Final = 2  # the least life that a Head gives each hero
_LAST_HEAD: Final = 1200  # halved for each kill that may still grow a new one
_LETHAL_PENALTY: Final = WIN // 10  # a hero whom the Heads' next damage would put out
_WORST_SPELL: Final = 5  # the damage that the Hydra's next card may add
_IN_DANGER: Final = 40  # for each point by which that would be too much
_LATER_SHARE: Final = 50  # the share that counts of the Heads' damage a turn later


def damage_of(head: Creature) -> i64:
    """What a Head deals to each hero if it is untapped."""
    return ELITE_DAMAGE if head.permanent.types & terms.ELITE else STANDARD_DAMAGE


def team_value(board: Board) -> i64:
    """The gains of all the heroes, their life after the Heads' damage, and the Heads left."""
    state, evaluator = board.state, board.evaluator
    hydra = board.sides[state.rules.automaton_seat]
    has_untapped = state.is_active(hydra.seat)
    heads: i64 = 0
    damage: i64 = 0
    later: i64 = 0
    for head in hydra.creatures:
        if head.rating.is_head and not head.is_lost():
            heads += 1
            if not (head.tapped and (head.frozen or head.keywords & terms.DOESNT_UNTAP)):
                later += damage_of(head)
                damage += i64(0) if head.tapped and has_untapped else damage_of(head)
    killed = max(board.heads - heads, 0)
    total = -hydra.gains - hydra.combat_gains
    if not heads:
        total += _LAST_HEAD >> min(killed, 3)
    damage += killed // 2  # for those that grow back
    for side in board.sides:
        if side.stake <= 0:
            continue
        total += side.gains + side.combat_gains
        life = side.life + side.combat_life
        if life <= 0:
            total += evaluator.life(life)
            continue
        life += killed * _REWARD - max(damage - (side.shield if has_untapped else 0), 0)
        value = evaluator.life(max(life, 1))
        total += value - (value - evaluator.life(max(life - later, 1))) * _LATER_SHARE // 100
        if life <= _WORST_SPELL and not has_untapped:
            total -= (_WORST_SPELL + 1 - life) * _IN_DANGER
        if life <= 0:
            total -= _LETHAL_PENALTY
    return total
