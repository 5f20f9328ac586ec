"""Attacking the Hydra: sharing the whole team's creatures out among its Heads."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import NOBODY, Body, Side, Sketch
from agents.heuristic.evaluation.board_value import insert_by_power
from agents.heuristic.evaluation.combat_damage import (
    Clash,
    can_block,
    lethal_damage,
    settle,
    unblocked_damage,
)
from agents.heuristic.evaluation.taxes import affordable_attackers
from agents.heuristic.evaluation.team_value import team_standing
from agents.heuristic.evaluation.values import UNKILLABLE
from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine.combat.attacking import attackable_seats

_WIDEST: Final = 30  # the most damage that is made up exactly, as bits of a mask
_MOST_FIRSTS: Final = 6  # Heads that are tried as the first to be killed
_EXPOSURE: Final = 2  # what it costs that an attacker is still tapped in the Hydra's turn
_WORST: Final = -(1 << 60)


def guard(sketch: Sketch) -> None:
    """The Hydra's likely blocks: first those that kill, then the strongest attackers."""
    guards: list[Body] = []
    for body in sketch.sides[sketch.state.rules.automaton_seat].bodies:
        if not body.committed and not body.appraisal.is_head and body.can_block():
            body.blocks = None
            guards.append(body)
    if not guards:
        return
    threats: list[Body] = []
    for side in sketch.sides:
        for body in side.bodies:
            if body.prey != NOBODY and body.aim is not None and body.aim.types & terms.ELITE:
                insert_by_power(threats, body)
    unkilled = [each for each in threats if not _block(sketch, guards, each, True)]
    for threat in unkilled:
        _block(sketch, guards, threat, False)


def _block(sketch: Sketch, guards: list[Body], threat: Body, to_kill: bool) -> bool:
    clash = Clash()
    needed: i64 = 2 if threat.keywords & terms.MENACE else 1
    for body in guards:
        if body.blocks is None and can_block(sketch.state, body, threat, threat.keywords):
            clash.blockers.append(body)
            if len(clash.blockers) < needed:
                continue
            clash.fight(threat)
            if threat.dying or not to_kill:
                for blocker in clash.blockers:
                    blocker.blocks = threat.thing
                return True
            clash.blockers.pop()
    return False


@final
class _Hunt:
    """The search for the attack that kills the most, around the attackers already declared."""

    def __init__(self, sketch: Sketch) -> None:
        state = sketch.state
        self.sketch = sketch
        self.hydra = sketch.sides[state.rules.automaton_seat]
        self.free: list[Body] = []  # strongest first
        self.declared: list[Body] = []
        self.heads: list[Body] = []  # dearest first
        self.guards: list[Body] = []
        self.best: i64 = _WORST
        self.aims: list[Body | None] = []  # of the free creatures, in the best attack
        is_declaring = state.question == questions.ATTACK or state.question == questions.ATTACK_WHOM
        has_passed = is_declaring
        for places in range(state.seats):
            side = sketch.sides[state.after(state.active, places)]
            has_passed = has_passed and side.seat != state.asked
            if side.stake > 0:
                self._enlist(side, has_passed)
        for body in self.hydra.bodies:
            if body.appraisal.is_head:
                at: i64 = len(self.heads)
                while at > 0 and self.heads[at - 1].loss() < body.loss():
                    at -= 1
                self.heads.insert(at, body)
            elif body.can_block():
                self.guards.append(body)

    def _enlist(self, side: Side, has_passed: bool) -> None:
        state = self.sketch.state
        ready: list[Body] = []
        for body in side.bodies:
            if body.committed:
                self.declared.append(body)
            elif body.thing.status & terms.ATTACKING:
                ready.insert(0, body)  # just picked, so it goes before its twins
            elif not has_passed and body.can_attack():
                if not state.static_kinds & terms.ATTACKS_ONLY or attackable_seats(
                    state, body.thing
                ):
                    ready.append(body)
        ranked: list[Body] = []
        for body in ready:
            insert_by_power(ranked, body)
        for body in ranked[: affordable_attackers(self.sketch, side, self.hydra.seat)]:
            at: i64 = len(self.free)
            while at > 0 and unblocked_damage(self.free[at - 1]) < unblocked_damage(body):
                at -= 1
            self.free.insert(at, body)

    def search(self) -> None:
        """Kill greedily, dearest or weakest first, and starting from each kind of Head."""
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
            self._send(self.free[at], self.aims[at])

    def _plan(self, order: list[Body]) -> None:
        for body in self.free:
            self._send(body, None)
        for head in order:
            self._cut(head)
        self._send_the_eager()
        self._try()
        if self.guards:
            for head in order:
                if head.thing.types & terms.ELITE and not head.dying:
                    self._swamp(head)
                    break

    def _swamp(self, head: Body) -> None:
        """Try more and more of the idle against a guarded Head, and then everybody."""
        for body in self.free:
            if body.aim is None and body.power > 0:
                self._send(body, head)
                self._try()
                if head.dying:
                    return
        for body in self.free:
            if body.aim is not head.thing and body.power > 0 and not head.dying:
                self._send(body, head)
                self._try()

    def _send(self, body: Body, head: Body | None) -> None:
        body.prey = NOBODY if head is None else self.hydra.seat
        body.aim = None if head is None else head.thing

    def _lands(self, body: Body, head: Body) -> bool:
        """Whether a creature's damage is sure to reach a Head."""
        if unblocked_damage(body) <= 0 or lethal_damage(body, head) > head.toughness + head.shield:
            return False
        if head.thing.types & terms.ELITE:
            for blocker in self.guards:
                if can_block(self.sketch.state, blocker, body, body.keywords):
                    return False
        return True

    def _need(self, head: Body) -> i64:
        """The damage that a Head must still be given."""
        need = head.toughness - head.damage + head.shield
        for body in self.declared:
            if body.aim is head.thing and self._lands(body, head):
                need -= need if body.keywords & terms.DEATHTOUCH else unblocked_damage(body)
        return need

    def _cut(self, head: Body) -> None:
        """Send the idle creatures that kill a Head with the least to spare, if any do."""
        need = self._need(head)
        if need <= 0 or head.keywords & UNKILLABLE:
            return
        able: list[Body] = []
        killer: Body | None = None
        total: i64 = 0
        for body in self.free:
            if body.aim is None and self._lands(body, head):
                if body.keywords & terms.DEATHTOUCH and not head.shield:
                    killer = body
                else:
                    able.append(body)
                    total += unblocked_damage(body)
        if killer is not None:
            self._send(killer, head)
        elif total >= need:
            for body in _just_enough(able, need):
                self._send(body, head)

    def _send_the_eager(self) -> None:
        """Some must attack, and some gain by it whatever they kill."""
        mildest: Body | None = None
        for head in self.heads:
            if mildest is None or not head.thing.types & terms.ELITE:
                mildest = head
        if mildest is None:
            return
        for body in self.free:
            if body.aim is None:
                gains = body.keywords & terms.LIFELINK != 0 or body.appraisal.on_attack > 0
                if body.keywords & terms.MUST_ATTACK or (gains and self._lands(body, mildest)):
                    self._send(body, mildest)

    def _try(self) -> None:
        sketch = self.sketch
        if self.guards:
            guard(sketch)
        settle(sketch)
        value = team_standing(sketch)
        for body in self.free:
            if body.aim is not None:
                value += body.appraisal.on_attack - _EXPOSURE
        if value > self.best:
            self.best = value
            self.aims = [self._head_of(body) for body in self.free]

    def _head_of(self, body: Body) -> Body | None:
        for head in self.heads:
            if head.thing is body.aim:
                return head
        return None


def _just_enough(able: list[Body], need: i64) -> list[Body]:
    """Of creatures with enough damage between them, strongest first, those that waste least."""
    party: list[Body] = []
    while need > _WIDEST:
        need -= unblocked_damage(able[0])
        party.append(able.pop(0))
    if need <= 0:
        return party
    sums: list[int] = [1]  # for the first 0, 1, 2... of them, a bit for each total they can make
    short = (i64(1) << need) - 1
    reached: i64 = 1
    for body in able:
        reached |= (reached & short) << min(unblocked_damage(body), _WIDEST)
        sums.append(reached)
    while not (reached >> need) & 1:
        need += 1
    at: i64 = len(able)
    while need > 0:
        at -= 1
        if not (i64(sums[at]) >> need) & 1:
            need -= min(unblocked_damage(able[at]), _WIDEST)
            party.append(able[at])
    return party


def plan_slaying(sketch: Sketch) -> i64:
    """Give the heroes' creatures their best `aim`, and return the standing that follows."""
    hunt = _Hunt(sketch)
    hunt.search()
    return hunt.best
