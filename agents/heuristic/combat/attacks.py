"""Attacking: which creatures, and whom, given the likely blocks and the swing back."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.blocks import block_as_team, block_carefully, block_quickly
from agents.heuristic.combat.god_attacks import GodAttack
from agents.heuristic.combat.horde_attacks import HordeAttack
from agents.heuristic.combat.hydra_attacks import HydraAttack
from agents.heuristic.combat.ninjutsu import gets_through
from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.board_value import board_value
from agents.heuristic.evaluation.combat_damage import (
    Block,
    can_block,
    pair_twins,
    resolve_combat,
    tells_twins_apart,
    unblocked_damage,
)
from agents.heuristic.evaluation.coming_attack import insert_by_power
from agents.heuristic.evaluation.evaluator import GOD, HORDE, HYDRA, NEVER
from agents.heuristic.evaluation.taxes import affordable_attackers
from hydra_env.cards import terms
from hydra_env.engine.casting.taxes import attack_tax
from hydra_env.engine.combat.attacking import attackable_seats
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject

_MOST_FOR_ALL_SETS: Final = 3  # free attackers, for every set of them to be tried
_MOST_PLANESWALKERS: Final = 3  # of one defender, that are tried
_MOST_FOR_FLIPS: Final = 12  # and for a local search that flips each in and out


@final
class _AttackSearch:
    """The search for one side's best attack on one defender, or on a planeswalker of theirs."""

    def __init__(
        self,
        board: Board,
        side: Side,
        defender: Side,
        careful: bool,
        planeswalker: GameObject | None = None,
    ) -> None:
        self.planeswalker = planeswalker
        self.careful = careful
        self.board = board
        self.side = side
        self.defender = defender
        self.free: list[Creature] = []
        self.exalted: i64 = 0
        self.best: i64 = NEVER
        self.attackers: list[Creature] = []  # all the attackers of the best attack
        for creature in side.creatures:
            self.exalted += creature.rating.exalted
            if creature.declared:
                continue
            creature.attacks = NOBODY
            creature.head = planeswalker
            if not creature.can_attack() or not _may_attack(board, creature, defender):
                continue
            if creature.keywords & terms.MUST_ATTACK:
                creature.attacks = defender.seat
            elif creature.power > 0 or board.ninjutsu:
                self.free.append(creature)
        self.tax_cost: i64 = 0  # what each attacker's tax is worth
        if board.state.static_kinds & terms.ATTACK_TAX:
            self._apply_tax()

    def _apply_tax(self) -> None:
        """Only the strongest that can be paid for are free to attack."""
        board, seat = self.board, self.defender.seat
        self.tax_cost = attack_tax(board.state, seat) * board.weights.mana // 2
        room = affordable_attackers(board, self.side, seat)
        for creature in self.side.creatures:
            if creature.attacks != NOBODY and not creature.declared:
                room -= 1
        ranked: list[Creature] = []
        for creature in self.free:
            insert_by_power(ranked, creature)
        self.free = ranked[: max(room, 0)]

    def run(self) -> None:
        """Try every subset of a few attackers. With more: none, the safe ones, all, then flips."""
        count: i64 = len(self.free)
        if count <= (_MOST_FOR_ALL_SETS if self.careful else 2):
            for chosen in range(i64(1) << count):
                for at in range(count):
                    self._send(self.free[at], (chosen >> at) & 1 != 0)
                self._try()
            return
        for creature in self.free:
            self._send(creature, False)
        self._try()
        blockers = [each for each in self.defender.creatures if each.can_block()]
        pair_twins(blockers)
        unlike = [each for each in blockers if each.twin is None]
        for creature in self.free:
            tried = blockers if tells_twins_apart(creature) else unlike
            self._send(creature, self._is_safe(creature, tried))
        self._try()
        for creature in self.free:
            self._send(creature, True)
        self._try()
        if self.careful and count <= _MOST_FOR_FLIPS:
            for creature in self.free:
                self._send(creature, creature in self.attackers)
            if self._flip_each():
                self._flip_each()

    def declare(self) -> None:
        """Put the best attack on the board."""
        for creature in self.side.creatures:
            if not creature.declared:
                self._send(creature, False)
                creature.head = self.planeswalker
        for creature in self.attackers:
            if not creature.declared:
                self._send(creature, True)

    def split(self, planeswalkers: list[GameObject]) -> None:
        """Turn each attacker of the attack on the board to another target, if that is better."""
        aims: list[GameObject | None] = [None, *planeswalkers]
        for creature in self.attackers[:_MOST_FOR_FLIPS]:
            for aim in aims:
                before = creature.head
                if not creature.declared and aim is not before:
                    creature.head = aim
                    if not self._try():
                        creature.head = before

    def _flip_each(self) -> bool:
        improved = False
        for creature in self.free:
            self._send(creature, creature.attacks == NOBODY)
            if self._try():
                improved = True
            else:
                self._send(creature, creature.attacks == NOBODY)
        return improved

    def _send(self, creature: Creature, attacks: bool) -> None:
        creature.attacks = self.defender.seat if attacks else i64(NOBODY)

    def _is_safe(self, attacker: Creature, blockers: list[Creature]) -> bool:
        """Whether no single blocker gains by blocking it."""
        board, block = self.board, Block()
        block.blockers.append(attacker)  # holds the place of each blocker in turn
        for blocker in blockers:
            if can_block(board, blocker, attacker, attacker.keywords):
                block.blockers[0] = blocker
                block.resolve(attacker)
                if block.attacker_loss > block.blocker_loss:
                    return False
        return True

    def _try(self) -> bool:
        """Evaluate the current attack, and say whether it is the best so far."""
        board = self.board
        board.evaluator.deadline.check()
        count: i64 = 0
        incentive: i64 = 0
        last: Creature | None = None
        for creature in self.side.creatures:
            if creature.attacks != NOBODY:
                count += 1
                last = creature
                incentive += board.weights.aggression + creature.rating.on_attack - self.tax_cost
        bonus = self.exalted if count == 1 else i64(0)
        if last is not None:
            last.boost(bonus, bonus)
        if self.careful and count:
            value = -block_carefully(board, self.defender, incentive + board.ninjutsu - self.best)
        else:
            block_quickly(board, self.defender)
            resolve_combat(board)
            value = board_value(board) if self.side.stake > 0 else -board_value(board)
        if last is not None:
            last.boost(-bonus, -bonus)
        value += incentive
        if board.ninjutsu and gets_through(self.side, self.defender):
            value += board.ninjutsu
        if value <= self.best:
            return False
        self.best = value
        self.attackers = [each for each in self.side.creatures if each.attacks != NOBODY]
        return True


def _may_attack(board: Board, creature: Creature, defender: Side) -> bool:
    if not board.state.static_kinds & (terms.ATTACKS_ONLY | terms.CANT_ATTACK_THESE):
        return True
    return (attackable_seats(board.state, creature.permanent) >> defender.seat) & 1 != 0


def _planeswalkers_of(state: State, defender: Side) -> list[GameObject]:
    if not state.rules.has_planeswalkers:
        return EMPTY
    battlefield = state.players[defender.seat].battlefield
    found: list[GameObject] = [each for each in battlefield if each.types & terms.PLANESWALKER]
    return found[:_MOST_PLANESWALKERS]


def sturdiest_hero(board: Board, seats: i64) -> Side | None:
    """Of a mask of seats, the hero with the most life left after the attackers declared so far."""
    best: Side | None = None
    most: i64 = NEVER
    for side in board.sides:
        life = side.life + side.shield
        for creature in board.sides[board.state.rules.automaton_seat].creatures:
            life -= unblocked_damage(creature) if creature.attacks == side.seat else 0
        if side.stake > 0 and (seats >> side.seat) & 1 and life > most:
            best, most = side, life
    return best


def _foresee_decks_attack(board: Board, deck: Side) -> i64:
    """The board value after the attack that the Horde or Xenagos is about to make."""
    for creature in deck.creatures:
        is_eager = board.deck == HORDE or creature.keywords & terms.MUST_ATTACK != 0
        if is_eager and creature.can_attack():
            hero = sturdiest_hero(board, -1 if board.deck == GOD else 1 << board.seat)
            creature.attacks = NOBODY if hero is None else hero.seat
    block_as_team(board, False)
    resolve_combat(board)
    return board_value(board)


def plan_attack(board: Board, side: Side, careful: bool) -> i64:
    """Set the best `attacks` on a side's creatures, and return the board value that follows.

    All new attackers go at one seat or its planeswalkers.
    An opponent is assumed to attack the board's owner.
    """
    state = board.state
    if board.deck == HYDRA:
        return HydraAttack(board).run()
    if board.deck and side.stake <= 0:
        return _foresee_decks_attack(board, side)
    if board.deck == HORDE:
        return HordeAttack(board).run(careful)
    if board.deck == GOD:
        return GodAttack(board).run(careful)
    attackable = state.players[side.seat].attackable & state.players[side.seat].opponents
    if side.stake <= 0:
        attackable &= 1 << board.seat
    best: _AttackSearch | None = None
    for places in range(i64(1), state.seats):
        defender = board.sides[state.after(side.seat, places)]
        if (attackable >> defender.seat) & 1:
            search = _AttackSearch(board, side, defender, careful)
            search.run()
            if best is None or search.best > best.best:
                best = search
            for planeswalker in _planeswalkers_of(state, defender):
                search = _AttackSearch(board, side, defender, careful, planeswalker)
                search.run()
                if search.best > best.best:
                    best = search
    if best is None:
        resolve_combat(board)
        return board_value(board)
    best.declare()
    if careful and state.rules.has_planeswalkers:
        best.split(_planeswalkers_of(state, best.defender))
    return best.best if side.stake > 0 else -best.best
