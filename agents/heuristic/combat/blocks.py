"""Blocking: a greedy plan, one attacker at a time, and a local search that improves on it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation import combat_damage
from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.board_value import board_value
from agents.heuristic.evaluation.combat_damage import (
    Block,
    can_block,
    pair_twins,
    tells_twins_apart,
    unblocked_damage,
)
from agents.heuristic.evaluation.coming_attack import insert_by_power
from hydra_env.cards import terms
from hydra_env.core import questions

_MOST_FOR_PAIRS: Final = 6  # free blockers, for double blocks to be tried
_MOST_PAIRINGS: Final = 64  # attackers times blockers, for the careful plan
_MOST_GANGS: Final = 8  # attackers that a team tries to kill with any number of blockers
_ROUNDS: Final = 3
_ENDLESS: Final = 1 << 62


@final
@mypyc_attr(free_list_len=1)
class _BlockSearch:
    """The blocks of the creatures that attack one seat, while they are being chosen."""

    def __init__(self, board: Board, side: Side, creatures: list[Creature]) -> None:
        self.creatures = creatures  # that block for the seat, or may
        self.board = board
        self.side = side
        self.attackers: list[Creature] = []  # strongest first
        self.blockers: list[Creature] = []  # those not declared yet
        self.free = self.blockers  # those of them that `plan` has not used
        self.block = Block()
        self.life = side.life  # after the damage, with the blocks so far
        for creature in creatures:
            if not creature.declared:
                creature.blocks = None
                if creature.can_block():
                    self.blockers.append(creature)
        if self.blockers:
            for other in board.sides:
                for creature in other.creatures:
                    if creature.attacks == side.seat:
                        insert_by_power(self.attackers, creature)

    def plan(self) -> None:
        """Make the profitable blocks, then the chump blocks that the life total needs."""
        pair_twins(self.blockers)
        self._clear()
        unblocked = self._block_each(self.attackers, chumps=False, desperate=False)
        self._block_each(unblocked, chumps=True, desperate=False)
        if self.life <= 0:
            self._clear()
            self._block_each(self.attackers, chumps=True, desperate=True)
            self._soak_up_trample()

    def _soak_up_trample(self) -> None:
        for attacker in self.attackers:
            keywords = attacker.keywords
            if not keywords & terms.TRAMPLE or keywords & terms.ONE_BLOCKER_AT_MOST:
                continue
            through = attacker.power
            for creature in self.creatures:
                through -= creature.toughness if creature.blocks is attacker.permanent else 0
            for creature in self.blockers:
                if self.life <= 0 < through < attacker.power and creature.blocks is None:
                    if can_block(self.board, creature, attacker, keywords):
                        creature.blocks = attacker.permanent
                        self.life += min(creature.toughness, through)
                        through -= creature.toughness

    def _clear(self) -> None:
        self.life = self.side.life + self.side.shield
        self.free = self.blockers.copy()
        for blocker in self.blockers:
            blocker.blocks = None
        for attacker in self.attackers:
            if not attacker.blocked and self._threatens_life(attacker):
                self.life -= unblocked_damage(attacker)

    def _block_each(
        self, attackers: list[Creature], chumps: bool, desperate: bool
    ) -> list[Creature]:
        """Block those that are worth it, and return the others that could still be blocked."""
        left: list[Creature] = []
        for attacker in attackers:
            if not self.free:
                break
            if not attacker.blocked and not self._choose_blockers(attacker, chumps, desperate):
                left.append(attacker)
        return left

    def _choose_blockers(self, attacker: Creature, chumps: bool, desperate: bool) -> bool:
        board, keywords, block = self.board, attacker.keywords, self.block
        best = i64(-_ENDLESS) if _must_be_blocked(attacker) else i64(0)
        saved: i64 = 0
        first: Creature | None = None
        second: Creature | None = None
        menace = keywords & terms.MENACE != 0
        if not menace:
            block.blockers = [attacker]  # holds the place of each blocker in turn
            skips_twins = not tells_twins_apart(attacker)
            for creature in self.free:
                twin = creature.twin
                if twin is not None and skips_twins and twin.blocks is None:
                    continue  # the first of equals wins
                if can_block(board, creature, attacker, keywords):
                    block.blockers[0] = creature
                    value = self._try(attacker, chumps, desperate)
                    if value > best:
                        best, first, saved = value, creature, self._saved(attacker)
        pairs = menace or (not chumps and best < attacker.loss())
        if pairs and not keywords & terms.ONE_BLOCKER_AT_MOST:
            block.blockers = [attacker, attacker]
            able: list[Creature] = []
            for one in self.free:
                if not can_block(board, one, attacker, keywords):
                    continue
                for other in able:
                    block.blockers[0] = one
                    block.blockers[1] = other
                    value = self._try(attacker, chumps, desperate) - 1
                    if value > best:
                        best, first, second, saved = value, one, other, self._saved(attacker)
                able.append(one)
                if len(able) == _MOST_FOR_PAIRS:
                    break
        if first is None:
            return False
        self._use(first, attacker)
        self.life += saved
        if second is not None:
            self._use(second, attacker)
        return True

    def _use(self, blocker: Creature, attacker: Creature) -> None:
        blocker.blocks = attacker.permanent
        at: i64 = 0
        while self.free[at] is not blocker:
            at += 1
        self.free.pop(at)

    def _threatens_life(self, attacker: Creature) -> bool:
        if attacker.head is not None and attacker.head.types & terms.PLANESWALKER:
            return False
        return not self.side.is_safe_from(attacker.permanent)

    def _saved(self, attacker: Creature) -> i64:
        """The life that `self.block` saves."""
        if not self._threatens_life(attacker):
            return self.block.blocker_lifelink
        return unblocked_damage(attacker) - self.block.through + self.block.blocker_lifelink

    def _try(self, attacker: Creature, chumps: bool, desperate: bool) -> i64:
        """What `self.block` gains."""
        block, evaluator = self.block, self.board.evaluator
        block.resolve(attacker)
        trade, saved = block.attacker_loss - block.blocker_loss, self._saved(attacker)
        if desperate:
            return 1000 * saved + trade
        if not chumps and block.blocker_loss > 0 and not attacker.dying:
            return 0
        life = self.life if chumps else max(self.life, 1)
        if not block.through:
            trade += attacker.rating.on_hit
        return trade + evaluator.life(life + saved) - evaluator.life(life)

    def _value(self) -> i64:
        """The board value after the blocks as they are, from this side."""
        combat_damage.resolve_combat(self.board)
        return board_value(self.board) if self.side.stake > 0 else -board_value(self.board)

    def improve(self, enough: i64) -> i64:
        """Move or swap blockers while the board value rises, until it is `enough`."""
        board = self.board
        best = self._value()
        if len(self.attackers) * len(self.blockers) > _MOST_PAIRINGS:
            return best
        for _ in range(_ROUNDS):
            before = best
            for blocker in self.blockers:
                if best >= enough:
                    return best
                best = self._move(blocker, None, best)
                for attacker in self.attackers:
                    if can_block(board, blocker, attacker, attacker.keywords):
                        best = self._move(blocker, attacker, best)
                for other in self.blockers:
                    if other is blocker:
                        break
                    best = self._swap(blocker, other, best)
            if best == before:
                break
        return best

    def gang_up(self) -> None:
        """Add idle blockers to each attacker until it dies, where that raises the board value."""
        best = self._value()
        for attacker in self.attackers[:_MOST_GANGS]:
            idle = self._idle_against(attacker)
            self.block.blockers = [it for it in self.creatures if it.blocks is attacker.permanent]
            self.block.resolve(attacker)
            joined: list[Creature] = []
            while idle and not attacker.dying:
                joined.append(idle.pop(0))
                self.block.blockers.append(joined[-1])
                self.block.resolve(attacker)
            if joined and attacker.dying:
                for creature in joined:
                    creature.blocks = attacker.permanent
                value = self._value() if self._is_legal() else best
                for creature in joined if value <= best else []:
                    creature.blocks = None
                best = max(best, value)

    def _idle_against(self, attacker: Creature) -> list[Creature]:
        """The creatures that block nothing and could block it, strongest first."""
        idle: list[Creature] = []
        for each in self.blockers:
            if each.blocks is None and can_block(self.board, each, attacker, attacker.keywords):
                insert_by_power(idle, each)
        return idle

    def _move(self, blocker: Creature, attacker: Creature | None, best: i64) -> i64:
        before = blocker.blocks
        blocker.blocks = None if attacker is None else attacker.permanent
        if blocker.blocks is not before and self._is_legal():
            value = self._value()
            if value > best:
                return value
        blocker.blocks = before
        return best

    def _swap(self, first: Creature, second: Creature, best: i64) -> i64:
        one, other = first.blocks, second.blocks
        first.blocks, second.blocks = other, one
        if one is not other and self._is_legal():
            value = self._value()
            if value > best:
                return value
        first.blocks, second.blocks = one, other
        return best

    def _is_legal(self) -> bool:
        for attacker in self.attackers:
            keywords = attacker.keywords
            count: i64 = 0
            for creature in self.creatures:
                if creature.blocks is attacker.permanent:
                    count += 1
                    if not can_block(self.board, creature, attacker, keywords):
                        return False
            if keywords & terms.MENACE and count == 1:
                return False
            if not count and not attacker.blocked and _must_be_blocked(attacker):
                if len(self._idle_against(attacker)) > (1 if keywords & terms.MENACE else 0):
                    return False
            if keywords & terms.ONE_BLOCKER_AT_MOST and count > 1:
                return False
        return True


def _must_be_blocked(attacker: Creature) -> bool:
    return attacker.is_steered and attacker.keywords & terms.MUST_BE_BLOCKED != 0


def block_as_team(board: Board, careful: bool) -> None:
    """Give the heroes their blocks against a challenge deck, for the hero in most danger first."""
    state = board.state
    # Heroes declare in turn, so those before the one who is asked add no more blockers.
    is_declaring = state.question == questions.BLOCK or state.question == questions.BLOCK_WHOM
    first = state.asked if is_declaring else i64(0)
    team = [
        it for it in board.blockers_for(board.sides[board.seat]) if it.declared or it.seat >= first
    ]
    for creature in team:
        if not creature.declared:
            creature.blocks = None
    left: dict[int, int] = {}  # the life of each hero who is attacked, were nothing blocked
    for attacker in board.sides[state.rules.automaton_seat].creatures:
        if attacker.attacks != NOBODY:
            life = left.get(attacker.attacks, board.sides[attacker.attacks].life)
            left[attacker.attacks] = life - unblocked_damage(attacker)
    for _, seat in sorted([(life, seat) for seat, life in left.items()]):
        able = [each for each in team if each.declared or each.blocks is None]
        search = _BlockSearch(board, board.sides[seat], able)
        search.plan()
        if careful:
            search.improve(_ENDLESS)
            search.gang_up()


def block_quickly(board: Board, side: Side) -> None:
    """Give a side the blocks that it is likely to make."""
    search = _BlockSearch(board, side, side.creatures)
    if search.attackers:
        search.plan()


def block_carefully(board: Board, side: Side, enough: i64 = _ENDLESS) -> i64:
    """Complete a side's blocks as well as it can, and return the board value from its side.

    The search stops early at blocks that are good `enough`.
    """
    if board.deck:
        block_as_team(board, True)
        combat_damage.resolve_combat(board)
        return board_value(board)
    search = _BlockSearch(board, side, side.creatures)
    search.plan()
    return search.improve(enough)
