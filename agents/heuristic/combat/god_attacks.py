"""Attacking Xenagos and his Revelers, who strike back: all at once if that wins, or one by one."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.team_attack import TeamAttack, just_enough, must_attack
from agents.heuristic.evaluation.board import Board, Creature
from agents.heuristic.evaluation.combat_damage import unblocked_damage
from agents.heuristic.evaluation.evaluator import NEVER
from agents.heuristic.evaluation.striking_back import casualty, falls_to
from agents.heuristic.weights import WIN
from hydra_env.cards import terms
from hydra_env.engine.state.objects import GameObject

_MOST_STEPS: Final = 400  # of the search for an attack that kills everything
_MOST_FOR_PAIRS: Final = 8  # idle creatures, of which every pair is tried
_MOST_PAIRINGS: Final = 60  # free creatures times targets, for single creatures to be moved
_POWER_COST: Final = 12  # of each point that is used on one Reveler, and so on no other


@final
class GodAttack(TeamAttack):
    """The search for the attack that wins, or else that trades best with the Revelers."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.steps: i64 = 0

    def run(self, careful: bool) -> i64:
        """Try to kill them all, then all but Xenagos, and then each Reveler that is worth it."""
        revelers = [each for each in self.targets if not each.rating.is_xenagos]
        self._recall()
        self._judge_with_the_forced()
        if not self.free or not self.targets:
            return self.declare()
        self._sweep(self.targets)
        if self.best >= WIN // 2:
            return self.declare()
        self._sweep(revelers)
        begun = [each for each in revelers if self._group(each)]
        others = [each for each in revelers if each not in begun]
        self._pick_off(begun + others)
        if len(others) > 1:
            self._pick_off(begun + others[::-1])
        if careful and len(self.free) * len(self.targets) <= _MOST_PAIRINGS:
            aims: list[GameObject | None] = [each.permanent for each in self.targets]
            self.improve([None, *aims])
        return self.declare()

    def _recall(self) -> None:
        for creature in self.free:
            self.send(creature, None)

    def _judge_with_the_forced(self) -> i64:
        """Judge the attack, with each idle creature that must attack sent where it does best."""
        forced = [each for each in self.free if each.head is None and must_attack(each)]
        for creature in forced:
            best: GameObject | None = None
            best_value: i64 = NEVER
            for target in self.targets:
                value = self._gain(target, self._group(target), [creature])
                if value > best_value:
                    best, best_value = target.permanent, value
            self.send(creature, best)
        value = self.judge()
        for creature in forced:
            self.send(creature, None)
        return value

    def _group(self, target: Creature) -> list[Creature]:
        """The creatures that attack a target so far."""
        return [each for each in self.declared + self.free if each.head is target.permanent]

    def _idle(self, target: Creature) -> list[Creature]:
        """Those that are not attacking yet, and that could damage it, strongest first."""
        return [each for each in self.free if each.head is None and self.connects(each, target)]

    def _need(self, target: Creature, group: list[Creature]) -> i64:
        """The damage that it must still be given, which is 0 only if the group kills it."""
        need = target.toughness - target.damage + target.shield
        if need <= 0 or (group and falls_to(target, group, casualty(target, group))):
            return 0
        for creature in group:
            need -= unblocked_damage(creature)
        return max(need, 1)

    def _sweep(self, targets: list[Creature]) -> None:
        """Judge an attack that kills all of these, if one is found."""
        self.steps = 0
        ranked = sorted(
            [(-int(self._need(it, self._group(it))), at) for at, it in enumerate(targets)]
        )
        if self._kill_all([targets[at] for _, at in ranked], 0):
            self._judge_with_the_forced()
            self._recall()

    def _kill_all(self, targets: list[Creature], start: i64) -> bool:
        """Send creatures until all these die. The first gets only free ones from `start` on."""
        if not targets:
            return True
        target = targets[0]
        if not self._need(target, self._group(target)):
            return self._kill_all(targets[1:], 0)
        self.steps += 1
        if self.steps > _MOST_STEPS or not self._may_suffice(targets):
            return False
        last: Creature | None = None
        for at in range(start, i64(len(self.free))):
            creature = self.free[at]
            if creature.head is None and self.connects(creature, target):
                if last is None or not _hit_alike(last, creature):
                    last = creature
                    self.send(creature, target.permanent)
                    if self._kill_all(targets, at + 1):
                        return True
                    self.send(creature, None)
        return False

    def _may_suffice(self, targets: list[Creature]) -> bool:
        """Whether the idle creatures are as many, and deal as much damage, as it takes."""
        damage: i64 = 0
        count: i64 = 0
        is_deadly = False
        for creature in self.free:
            if creature.head is None and creature.power > 0:
                count += 1
                damage += unblocked_damage(creature)
                is_deadly = is_deadly or creature.keywords & terms.DEATHTOUCH != 0
        for target in targets:
            need = self._need(target, self._group(target))
            damage -= need
            count -= min(need, 1)
        return count >= 0 and (damage >= 0 or is_deadly)

    def _pick_off(self, order: list[Creature]) -> None:
        """Add the best attack on each Reveler in turn, where that raises the value."""
        self._recall()
        value = self._judge_with_the_forced()
        for target in order:
            self.board.evaluator.deadline.check()
            killers = self._best_killers(target)
            for creature in killers:
                self.send(creature, target.permanent)
            tried = self._judge_with_the_forced() if killers else value
            for creature in killers if tried <= value else []:
                self.send(creature, None)
            value = max(value, tried)
        self._recall()

    def _best_killers(self, target: Creature) -> list[Creature]:
        """The idle creatures that finish a Reveler most cheaply: one, two, or just enough."""
        group, idle = self._group(target), self._idle(target)
        need = self._need(target, group)
        choices = [[each] for each in idle]
        few = idle[-_MOST_FOR_PAIRS:]
        choices += [[one, other] for at, one in enumerate(few) for other in few[:at]]
        if sum([int(unblocked_damage(each)) for each in idle]) >= need:
            choices.append(just_enough(idle, need))
        best: list[Creature] = []
        best_gain = self._gain(target, group, best)
        for choice in choices:
            gain = self._gain(target, group, choice)
            if gain > best_gain:
                best, best_gain = choice, gain
        return best

    def _gain(self, target: Creature, group: list[Creature], more: list[Creature]) -> i64:
        """Roughly what a group gains if more creatures join it. Any kill beats none."""
        group = group + more
        victim = casualty(target, group) if group else None
        gain = i64(0) if victim is None else -victim.loss()
        for creature in more:
            gain -= 0 if must_attack(creature) else unblocked_damage(creature) * _POWER_COST
        is_killed = not target.rating.is_xenagos and falls_to(target, group, victim)
        return gain + WIN if is_killed else gain


def _hit_alike(one: Creature, other: Creature) -> bool:
    is_same_size = one.power == other.power and one.toughness == other.toughness
    return is_same_size and one.keywords == other.keywords
