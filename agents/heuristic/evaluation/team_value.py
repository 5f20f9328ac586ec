"""The evaluation function for a team of heroes that faces a challenge deck."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import Board, Creature, Side
from agents.heuristic.evaluation.coming_attack import can_attack_again, insert_by_power
from agents.heuristic.evaluation.deck_attack import cost_of_attack, life_at_risk
from agents.heuristic.evaluation.evaluator import GOD, HORDE
from agents.heuristic.evaluation.values import NON_ATTACKER
from agents.heuristic.weights import WIN
from hydra_env.cards import terms
from hydra_env.variants.challenge.heads import ELITE_DAMAGE, STANDARD_DAMAGE

_REWARD: Final = 2  # the least life that a Head gives each hero
_LAST_HEAD: Final = 1200  # halved for each kill that may still grow a new one
_LETHAL_PENALTY: Final = WIN // 10  # a hero whom the Heads' next damage would put out
_WORST_SPELL: Final = 5  # the damage that the Hydra's next card may add
_IN_DANGER: Final = 40  # for each point by which that would be too much
_LATER_SHARE: Final = 50  # the share that counts of the Heads' damage a turn later
_OUT_OF_REACH: Final = 700  # a Horde's creature that never attacks, so that no blocker kills it
_LAST_CREATURE: Final = 100  # any of its creatures, once it has no library
_NEVER_ATTACKS: Final = NON_ATTACKER | terms.DOESNT_UNTAP


def damage_of(head: Creature) -> i64:
    """What a Head deals to each hero if it is untapped."""
    return ELITE_DAMAGE if head.permanent.types & terms.ELITE else STANDARD_DAMAGE


def team_value(board: Board) -> i64:
    """The heroes' gains, their life after the deck's next turn, and how near the win is."""
    deck = board.sides[board.state.rules.automaton_seat]
    total = -deck.gains - deck.combat_gains
    for side in board.sides:
        if side.stake > 0:
            total += side.gains + side.combat_gains
    if board.deck == HORDE:
        return total + _against_horde(board, deck)
    return total + (_against_god(board, deck) if board.deck == GOD else _against_hydra(board, deck))


def _against_hydra(board: Board, hydra: Side) -> i64:
    state, evaluator = board.state, board.evaluator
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
    total = i64(0) if heads else _LAST_HEAD >> min(killed, 3)
    damage += killed // 2  # for those that grow back
    for side in board.sides:
        if side.stake <= 0:
            continue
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


def _shared_life(board: Board) -> i64:
    """The team's one total, after what each hero has gained and lost on the board."""
    before: i64 = 0
    change: i64 = 0
    for side in board.sides:
        if side.stake > 0:
            before = board.state.players[side.seat].life
            change += side.life + side.combat_life - before
    return before + change


def _against_horde(board: Board, horde: Side) -> i64:
    state, weights, life = board.state, board.weights, _shared_life(board)
    if life <= 0:
        return board.evaluator.life(life)
    library = max(horde.life + horde.combat_life, 0)
    total = life_at_risk(board, life) - library * weights.milled_card
    attackers: list[Creature] = []
    is_beaten = not library and not horde.hand
    for creature in horde.creatures:
        if not creature.is_lost():
            is_beaten = False
            total -= 0 if library else _LAST_CREATURE
            total -= _OUT_OF_REACH if creature.lasting_keywords & _NEVER_ATTACKS else 0
        if can_attack_again(creature):
            insert_by_power(attackers, creature)
    if is_beaten:
        return total + WIN
    cost: i64 = 0
    for creature in board.newcomers[:library]:
        insert_by_power(attackers, creature)
        cost += creature.loss()
    is_setting_up = state.players[horde.seat].memory.note("skips turn") > 0
    is_next = not state.is_active(horde.seat) and not is_setting_up
    cost += cost_of_attack(board, attackers, life, is_next)
    return (
        total - cost * (weights.next_attack_share if is_next else weights.later_attack_share) // 100
    )


def _against_god(board: Board, deck: Side) -> i64:
    weights = board.weights
    total: i64 = 0
    most_life: i64 = 0
    for side in board.sides:
        if side.stake > 0:
            life = side.life + side.combat_life
            total += life_at_risk(board, life) if life > 0 else board.evaluator.life(life)
            most_life = max(most_life, life)
    if not most_life:
        return total
    has_reveler = False
    needed: i64 = 0  # the damage that Xenagos can still take
    likely: list[Creature] = []  # Xenagos, and those that must attack
    charging: list[Creature] = []  # and with them the Revelers
    for creature in deck.creatures:
        rating = creature.rating
        if rating.is_xenagos:
            if not creature.dying:
                needed = creature.toughness - creature.damage - creature.head_damage
            is_coming = not creature.lasting_keywords & _NEVER_ATTACKS
        else:
            has_reveler = has_reveler or (rating.is_reveler and not creature.is_lost())
            is_coming = can_attack_again(creature)
        is_eager = rating.is_xenagos or creature.lasting_keywords & terms.MUST_ATTACK != 0
        if is_coming and is_eager:
            insert_by_power(likely, creature)
        if is_coming and (is_eager or rating.is_reveler):
            insert_by_power(charging, creature)
    if not has_reveler and needed <= board.burn:
        return total + (WIN if needed <= 0 else WIN // 2)
    is_next = not board.state.is_active(deck.seat)
    cost = cost_of_attack(board, likely, most_life, is_next) * weights.next_attack_share
    cost += cost_of_attack(board, charging, most_life, is_next) * weights.later_attack_share
    return total - cost // (100 if is_next else 200)
