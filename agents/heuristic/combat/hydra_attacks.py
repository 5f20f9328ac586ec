"""Attacking the Hydra: dividing the whole team's creatures among its Heads."""

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.team_attack import TeamAttack, just_enough, must_attack
from agents.heuristic.evaluation.board import Creature
from agents.heuristic.evaluation.combat_damage import unblocked_damage
from agents.heuristic.evaluation.values import UNKILLABLE
from hydra_env.cards import terms

_MOST_FIRSTS: Final = 6  # Heads that are tried as the first to be killed


@final
class HydraAttack(TeamAttack):
    """The search for the attack that kills the most."""

    def run(self) -> i64:
        """Kill Heads greedily: best first, worst first, and starting from each kind of Head."""
        self._plan(self.targets)
        if len(self.targets) > 1 and self.free:
            self._plan(self.targets[::-1])
            firsts: i64 = 0
            for at in range(i64(1), i64(len(self.targets))):
                head, before = self.targets[at], self.targets[at - 1]
                differs = head.loss() != before.loss() or self._need(head) != self._need(before)
                if differs and firsts < _MOST_FIRSTS:
                    firsts += 1
                    self._plan(self.targets[at:] + self.targets[:at])
        return self.declare()

    def _plan(self, order: list[Creature]) -> None:
        for creature in self.free:
            self.send(creature, None)
        for head in order:
            self._send_lethal(head)
        self._send_regardless()
        self.judge()
        if self.guards:
            for head in order:
                if head.permanent.types & terms.ELITE and not head.dying:
                    self._overwhelm(head)
                    break

    def _overwhelm(self, head: Creature) -> None:
        """Add idle attackers one by one against a Head that can be blocked for, then all others."""
        for creature in self.free:
            if creature.head is None and creature.power > 0:
                self.send(creature, head.permanent)
                self.judge()
                if head.dying:
                    return
        for creature in self.free:
            if creature.head is not head.permanent and creature.power > 0 and not head.dying:
                self.send(creature, head.permanent)
                self.judge()

    def _need(self, head: Creature) -> i64:
        """The damage that a Head must still be given."""
        need = head.toughness - head.damage + head.shield
        for creature in self.declared:
            if creature.head is head.permanent and self.connects(creature, head):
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
            if creature.head is None and self.connects(creature, head):
                if creature.keywords & terms.DEATHTOUCH and not head.shield:
                    killer = creature
                else:
                    able.append(creature)
                    total += unblocked_damage(creature)
        if killer is not None:
            self.send(killer, head.permanent)
        elif total >= need:
            for creature in just_enough(able, need):
                self.send(creature, head.permanent)

    def _send_regardless(self) -> None:
        """Send the creatures that must attack, or that gain by attacking whatever they kill."""
        safest: Creature | None = None
        for head in self.targets:
            if safest is None or not head.permanent.types & terms.ELITE:
                safest = head
        if safest is None:
            return
        for creature in self.free:
            if creature.head is None:
                gains = creature.keywords & terms.LIFELINK != 0 or creature.rating.on_attack > 0
                if must_attack(creature) or (gains and self.connects(creature, safest)):
                    self.send(creature, safest.permanent)
