"""What the heroes' attacks on every challenge deck share: one plan for the whole team."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation import combat_damage
from agents.heuristic.evaluation.board import NOBODY, Board, Creature, Side
from agents.heuristic.evaluation.combat_damage import can_block, lethal_damage, unblocked_damage
from agents.heuristic.evaluation.coming_attack import insert_by_power
from agents.heuristic.evaluation.evaluator import HORDE, NEVER
from agents.heuristic.evaluation.striking_back import resolve_heroes_combat
from agents.heuristic.evaluation.taxes import affordable_attackers
from agents.heuristic.evaluation.team_value import team_value
from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine.combat.attacking import attackable_seats
from hydra_env.engine.state.objects import GameObject
from hydra_env.variants.challenge.god import is_xenagos

_WIDEST: Final = 30  # the most damage for which subset sums are exact, as bits of a mask
_TAPPED_COST: Final = 2  # what it costs that an attacker is still tapped in the deck's turn


def _is_guard(board: Board, creature: Creature) -> bool:
    """Whether a challenge deck's creature would block."""
    return board.deck != HORDE and not board.is_target(creature) and creature.can_block()


def _is_guarded(target: GameObject) -> bool:
    """Whether the deck blocks the creatures that attack this permanent."""
    return target.types & terms.ELITE != 0 or is_xenagos(target)


def block_for_deck(board: Board) -> None:
    """A challenge deck's likely blocks: first those that kill, then the strongest attackers."""
    blockers: list[Creature] = []
    for creature in board.sides[board.state.rules.automaton_seat].creatures:
        if not creature.declared and _is_guard(board, creature):
            creature.blocks = None
            blockers.append(creature)
    if not blockers:
        return
    attackers: list[Creature] = []
    for side in board.sides:
        for creature in side.creatures:
            head = creature.head
            if creature.attacks != NOBODY and head is not None and _is_guarded(head):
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


class TeamAttack:
    """The search for the team's best attack, around the attackers already declared."""

    def __init__(self, board: Board) -> None:
        state = board.state
        self.board = board
        self.deck = board.sides[state.rules.automaton_seat]
        self.free: list[Creature] = []  # strongest first
        self.declared: list[Creature] = []
        self.targets: list[Creature] = []  # most valuable first
        self.guards: list[Creature] = []
        self.best: i64 = NEVER
        self.best_aims: list[GameObject | None] = []  # of the free creatures, in the best attack
        self.avatar: GameObject = state.players[self.deck.seat].avatar
        # Heroes declare in turn, so those before the one who is asked can add no more attackers.
        has_passed = state.question == questions.ATTACK or state.question == questions.ATTACK_WHOM
        for places in range(state.seats):
            side = board.sides[state.after(state.active, places)]
            has_passed = has_passed and side.seat != state.asked
            if side.stake > 0:
                self._add_attackers(side, has_passed)
        for creature in self.deck.creatures:
            if board.is_target(creature):
                at: i64 = len(self.targets)
                while at > 0 and self.targets[at - 1].loss() < creature.loss():
                    at -= 1
                self.targets.insert(at, creature)
            elif _is_guard(board, creature):
                self.guards.append(creature)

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
        for creature in ranked[: affordable_attackers(self.board, side, self.deck.seat)]:
            at: i64 = len(self.free)
            while at > 0 and unblocked_damage(self.free[at - 1]) < unblocked_damage(creature):
                at -= 1
            self.free.insert(at, creature)

    def send(self, creature: Creature, aim: GameObject | None) -> None:
        """Have a creature attack the deck or one of its permanents, or with `None` stay at home."""
        creature.attacks = NOBODY if aim is None else self.deck.seat
        creature.head = None if aim is self.avatar else aim

    def aim_of(self, creature: Creature) -> GameObject | None:
        """Where a creature has been sent."""
        return None if creature.attacks == NOBODY else creature.head or self.avatar

    def connects(self, creature: Creature, target: Creature) -> bool:
        """Whether a creature's damage is sure to reach a permanent."""
        is_immune = lethal_damage(creature, target) > target.toughness + target.shield
        if is_immune or unblocked_damage(creature) <= 0:
            return False
        if _is_guarded(target.permanent):
            for blocker in self.guards:
                if can_block(self.board, blocker, creature, creature.keywords):
                    return False
        return True

    def judge(self) -> i64:
        """The value of the attack on the board, which is noted if it is the best so far."""
        board = self.board
        if self.guards:
            block_for_deck(board)
        resolve_heroes_combat(board)
        value = team_value(board)
        for creature in self.free:
            if creature.attacks != NOBODY:
                value += creature.rating.on_attack - _TAPPED_COST
        if value > self.best:
            self.best = value
            self.best_aims = [self.aim_of(creature) for creature in self.free]
        return value

    def declare(self) -> i64:
        """Put the best attack on the board, and return its value."""
        for at in range(i64(len(self.free))):
            self.send(self.free[at], self.best_aims[at])
        return self.best

    def improve(self, aims: list[GameObject | None]) -> None:
        """Send each creature of the best attack elsewhere, where that is better."""
        self.declare()
        for creature in self.free:
            self.board.evaluator.deadline.check()
            for aim in aims:
                before, best = self.aim_of(creature), self.best
                if aim is not before and (aim is not None or not must_attack(creature)):
                    self.send(creature, aim)
                    if self.judge() <= best:
                        self.send(creature, before)


def must_attack(creature: Creature) -> bool:
    """Whether it may not stay at home."""
    return creature.keywords & terms.MUST_ATTACK != 0


def just_enough(able: list[Creature], need: i64) -> list[Creature]:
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
