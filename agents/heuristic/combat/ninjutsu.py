"""Cards that take the place of an unblocked attacker, by ninjutsu or sneak."""

from typing import final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.combat_damage import can_block
from agents.heuristic.evaluation.evaluator import Evaluator
from hydra_env.cards.mana import Mana
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.state.objects import GameObject


@final
class Ninja:
    """Such a card in hand, with its price and about what using it gains."""

    def __init__(self, card: GameObject, price: Mana, gain: i64) -> None:
        self.card = card
        self.price = price
        self.gain = gain


def ninja_in_hand(evaluator: Evaluator, supply: ManaSupply) -> Ninja | None:
    """The best one that the active player can pay for."""
    best: Ninja | None = None
    if evaluator.is_all_sketched(supply.state.rules):
        return None
    for card in supply.player.hand:
        costs = [each.cost for each in card.card.off_battlefield if each.name == "ninjutsu"]
        costs += [way.cost for way in card.card.ways if way.name == "sneak" and way.cost]
        if costs and supply.state.is_active(card.owner) and supply.can_pay(costs[0].mana):
            rating = evaluator.rate(card.info)
            gain = rating.on_hit + rating.value // 3
            if best is None or gain > best.gain:
                best = Ninja(card, costs[0].mana, gain)
    return best


def has_way_in(board: Board) -> bool:
    """Whether the board's owner has a cheap creature that some opponent could not block."""
    attackable = board.state.players[board.seat].attackable
    return any(
        _cannot_block(board, side, creature)
        for creature in board.sides[board.seat].creatures
        if creature.can_attack() and creature.worth <= board.weights.removal
        for side in board.sides
        if side.stake < 0 and (attackable >> side.seat) & 1
    )


def _cannot_block(board: Board, side: Side, attacker: Creature) -> bool:
    return not any(
        each.can_block() and can_block(board, each, attacker, attacker.keywords)
        for each in side.creatures
    )


def gets_through(side: Side, defender: Side) -> bool:
    """Whether one of a side's attackers is unblocked."""
    for attacker in side.creatures:
        if attacker.attacks != NOBODY:
            if not any(each.blocks is attacker.permanent for each in defender.creatures):
                return True
    return False
