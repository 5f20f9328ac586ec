"""Attacking the Hydra: dividing the whole team's creatures among its Heads."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation import combat_damage
from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.board_value import insert_by_power
from agents.heuristic.evaluation.combat_damage import can_block, lethal_damage, unblocked_damage
from agents.heuristic.evaluation.evaluator import NEVER
from agents.heuristic.evaluation.taxes import affordable_attackers
from agents.heuristic.evaluation.team_value import team_value
from agents.heuristic.evaluation.values import UNKILLABLE
from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine.combat.attacking import attackable_seats
from hydra_env.engine.state.objects import GameObject

_WIDEST: Final = 30  # the most damage for which subset sums are exact, as bits of a mask
_MOST_FIRSTS: Final = 6  # Heads that are tried as the first to be killed
_TAPPED_COST: Final = 2  # what it costs that an attacker is still tapped in the Hydra's turn


def block_for_hydra(board: Board) -> None:
    """The Hydra's likely blocks: first those that kill, then the strongest attackers."""
    blockers: list[Creature] = []
    for creature in board.sides[board.state.rules.automaton_seat].creatures:
        if not creature.declared and not creature.rating.is_head and creature.can_block():
            creature.blocks = None
            blockers.append(creature)
    if not blockers:
        return
    attackers: list[Creature] = []
    for side in board.sides:
        for creature in side.creatures:
            head = creature.head
            if creature.attacks != NOBODY and head is not None and head.types & terms.ELITE:
                insert_by_power(attackers, creature)
    unkilled = [each for each in attackers if not _try_to_block(board, blockers, each, True)]
    for attacker in unkilled:
        _try_to_block(board, blockers, attacker, False)


def _try_to_block(board: Board, free: list[Creature], attacker: Creature, to_kill: bool) -> bool:
    block, keywords = combat_damage.Block(), attacker.keywords
    needed: i64 = 2 if keywords & terms.MENACE else 1
    for creature in free:
        if creature.blocks is None and can_block(board, creature, attacker, keywords):
            block.blockers.append(creature)
            if len(block.blockers) < needed:
                continue
            block.resolve(attacker)
            if attacker.dying or not to_kill:
                for blocker in block.blockers:
                    blocker.blocks = attacker.permanent
                return True
            block.blockers.pop()
    return False


@final
class _HeadAttackSearch:
    """The search for the attack that kills the most, around the attackers already declared."""

    def __init__(self, board: Board) -> None:
        state = board.state
        self.board = board
        self.hydra = board.sides[state.rules.automaton_seat]
        self.free: list[Creature] = []  # strongest first
        self.declared: list[Creature] = []
        self.heads: list[Creature] = []  # most valuable first
        self.blockers: list[Creature] = []
        self.best: i64 = NEVER
        self.best_heads: list[GameObject | None] = []  # of the free creatures, in the best attack
        # Heroes declare in turn, so those before the one who is asked can add no more attackers.
        has_passed = state.question == questions.ATTACK or state.question == questions.ATTACK_WHOM
        for places in range(state.seats):
            side = board.sides[state.after(state.active, places)]
            has_passed = has_passed and side.seat != state.asked
            if side.stake > 0:
                self._add_attackers(side, has_passed)
        for creature in self.hydra.creatures:
            if creature.rating.is_head:
                at: i64 = len(self.heads)
                while at > 0 and self.heads[at - 1].loss() < creature.loss():
                    at -= 1
                self.heads.insert(at, creature)
            elif creature.can_block():
                self.blockers.append(creature)

    def _add_attackers(self, side: Side, has_passed: bool) -> None:
        state = self.board.state
        ready: list[Creature] = []
        for creature in side.creatures:
            if creature.declared:
                self.declared.append(creature)
            elif creature.permanent.status & terms.ATTACKING:
                ready.insert(0, creature)  # just picked, so it goes before identical creatures
            elif not has_passed and creature.can_attack():
                is_restricted = state.static_kinds & terms.ATTACKS_ONLY
                if not is_restricted or attackable_seats(state, creature.permanent):
                    ready.append(creature)
        ranked: list[Creature] = []
        for creature in ready:
            insert_by_power(ranked, creature)
        for creature in ranked[: affordable_attackers(self.board, side, self.hydra.seat)]:
            at: i64 = len(self.free)
            while at > 0 and unblocked_damage(self.free[at - 1]) < unblocked_damage(creature):
                at -= 1
            self.free.insert(at, creature)

    def run(self) -> i64:
        """Kill Heads greedily: best first, worst first, and starting from each kind of Head."""
        self._plan(self.heads)
        if len(self.heads) > 1 and self.free:
            self._plan(self.heads[::-1])
            firsts: i64 = 0
            for at in range(i64(1), i64(len(self.heads))):
                head, before = self.heads[at], self.heads[at - 1]
                differs = head.loss() != before.loss() or self._need(head) != self._need(before)
                if differs and firsts < _MOST_FIRSTS:
                    firsts += 1
                    self._plan(self.heads[at:] + self.heads[:at])
        for at in range(i64(len(self.free))):
            self._send(self.free[at], self.best_heads[at])
        return self.best

    def _plan(self, order: list[Creature]) -> None:
        for creature in self.free:
            self._send(creature, None)
        for head in order:
            self._send_lethal(head)
        self._send_regardless()
        self._try()
        if self.blockers:
            for head in order:
                if head.permanent.types & terms.ELITE and not head.dying:
                    self._overwhelm(head)
                    break

    def _overwhelm(self, head: Creature) -> None:
        """Add idle attackers one by one against a Head that can be blocked for, then all others."""
        for creature in self.free:
            if creature.head is None and creature.power > 0:
                self._send(creature, head.permanent)
                self._try()
                if head.dying:
                    return
        for creature in self.free:
            if creature.head is not head.permanent and creature.power > 0 and not head.dying:
                self._send(creature, head.permanent)
                self._try()

    def _send(self, creature: Creature, head: GameObject | None) -> None:
        creature.attacks = NOBODY if head is None else self.hydra.seat
        creature.head = head

    def _connects(self, creature: Creature, head: Creature) -> bool:
        """Whether a creature's damage is sure to reach a Head."""
        is_immune = lethal_damage(creature, head) > head.toughness + head.shield
        if is_immune or unblocked_damage(creature) <= 0:
            return False
        if head.permanent.types & terms.ELITE:
            for blocker in self.blockers:
                if can_block(self.board, blocker, creature, creature.keywords):
                    return False
        return True

    def _need(self, head: Creature) -> i64:
        """The damage that a Head must still be given."""
        need = head.toughness - head.damage + head.shield
        for creature in self.declared:
            if creature.head is head.permanent and self._connects(creature, head):
                need -= need if creature.keywords & terms.DEATHTOUCH else unblocked_damage(creature)
        return need

    def _send_lethal(self, head: Creature) -> None:
        """Send the idle creatures that kill a Head with the least to spare, if any do."""
        need = self._need(head)
        if need <= 0 or head.keywords & UNKILLABLE:
            return
        able: list[Creature] = []
        killer: Creature | None = None
        total: i64 = 0
        for creature in self.free:
            if creature.head is None and self._connects(creature, head):
                if creature.keywords & terms.DEATHTOUCH and not head.shield:
                    killer = creature
                else:
                    able.append(creature)
                    total += unblocked_damage(creature)
        if killer is not None:
            self._send(killer, head.permanent)
        elif total >= need:
            for creature in _just_enough(able, need):
                self._send(creature, head.permanent)

    def _send_regardless(self) -> None:
        """Send the creatures that must attack, or that gain by attacking whatever they kill."""
        safest: Creature | None = None
        for head in self.heads:
            if safest is None or not head.permanent.types & terms.ELITE:
                safest = head
        if safest is None:
            return
        for creature in self.free:
            if creature.head is None:
                gains = creature.keywords & terms.LIFELINK != 0 or creature.rating.on_attack > 0
                must = creature.keywords & terms.MUST_ATTACK != 0
                if must or (gains and self._connects(creature, safest)):
                    self._send(creature, safest.permanent)

    def _try(self) -> None:
        board = self.board
        if self.blockers:
            block_for_hydra(board)
        combat_damage.resolve_combat(board)
        value = team_value(board)
        for creature in self.free:
            if creature.head is not None:
                value += creature.rating.on_attack - _TAPPED_COST
        if value > self.best:
            self.best = value
            self.best_heads = [creature.head for creature in self.free]


def _just_enough(able: list[Creature], need: i64) -> list[Creature]:
    """Of creatures with enough damage between them, strongest first, those that waste least."""
    chosen: list[Creature] = []
    while need > _WIDEST:
        need -= unblocked_damage(able[0])
        chosen.append(able.pop(0))
    if need <= 0:
        return chosen
    sums: list[int] = [1]  # for the first 0, 1, 2... of them, a bit for each total they can make
    short = (i64(1) << need) - 1
    reached: i64 = 1
    for creature in able:
        reached |= (reached & short) << min(unblocked_damage(creature), _WIDEST)
        sums.append(reached)
    while not (reached >> need) & 1:
        need += 1
    at: i64 = len(able)
    while need > 0:
        at -= 1
        if not (i64(sums[at]) >> need) & 1:
            need -= min(unblocked_damage(able[at]), _WIDEST)
            chosen.append(able[at])
    return chosen


def plan_hydra_attack(board: Board) -> i64:
    """Set the best `head` on the heroes' creatures, and return the board value that follows."""
    return _HeadAttackSearch(board).run()
