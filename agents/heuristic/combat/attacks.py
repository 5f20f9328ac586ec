"""Attacking: which creatures, and whom, given the likely blocks and the swing back."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from agents.heuristic.combat.blocks import block_carefully, block_quickly
from agents.heuristic.combat.hydra_attacks import plan_slaying
from agents.heuristic.evaluation.board import NOBODY, Body, Side, Sketch
from agents.heuristic.evaluation.board_value import insert_by_power, standing
from agents.heuristic.evaluation.combat_damage import Clash, can_block, settle
from agents.heuristic.evaluation.taxes import affordable_attackers
from hydra_env.cards import terms
from hydra_env.engine.casting.taxes import attack_tax
from hydra_env.engine.combat.attacking import attackable_seats

_MOST_FOR_ALL_SETS: Final = 3  # free attackers, for every set of them to be tried
_MOST_FOR_CHANGES: Final = 12  # and for each to be tried in and out
_WORST: Final = -(1 << 60)


@final
class _Raid:
    """The search for one side's best attack on one defender."""

    def __init__(self, sketch: Sketch, side: Side, defender: Side, careful: bool) -> None:
        self.careful = careful
        self.sketch = sketch
        self.side = side
        self.defender = defender
        self.free: list[Body] = []
        self.exalted: i64 = 0
        self.best: i64 = _WORST
        self.party: list[Body] = []  # all the attackers of the best attack
        for body in side.bodies:
            self.exalted += body.appraisal.exalted
            if body.committed:
                continue
            body.prey = NOBODY
            if not body.can_attack() or not _may_attack(sketch, body, defender):
                continue
            if body.keywords & terms.MUST_ATTACK:
                body.prey = defender.seat
            elif body.power > 0:
                self.free.append(body)
        self.toll: i64 = 0  # what each attacker's tax is worth
        if sketch.state.static_kinds & terms.ATTACK_TAX:
            self._heed_tax()

    def _heed_tax(self) -> None:
        """Only the strongest that can be paid for are free to attack."""
        sketch, seat = self.sketch, self.defender.seat
        self.toll = attack_tax(sketch.state, seat) * sketch.weights.mana // 2
        room = affordable_attackers(sketch, self.side, seat)
        for body in self.side.bodies:
            if body.prey != NOBODY and not body.committed:
                room -= 1
        ranked: list[Body] = []
        for body in self.free:
            insert_by_power(ranked, body)
        self.free = ranked[: max(room, 0)]

    def search(self) -> None:
        """Try every set of a few attackers. Of more, try none, all, the safe, and near those."""
        count: i64 = len(self.free)
        if count <= (_MOST_FOR_ALL_SETS if self.careful else 2):
            for chosen in range(i64(1) << count):
                for at in range(count):
                    self._send(self.free[at], (chosen >> at) & 1 != 0)
                self._try()
            return
        for body in self.free:
            self._send(body, False)
        self._try()
        for body in self.free:
            self._send(body, self._is_safe(body))
        self._try()
        for body in self.free:
            self._send(body, True)
        self._try()
        if self.careful and count <= _MOST_FOR_CHANGES:
            for body in self.free:
                self._send(body, body in self.party)
            if self._change_each():
                self._change_each()

    def _change_each(self) -> bool:
        improved = False
        for body in self.free:
            self._send(body, body.prey == NOBODY)
            if self._try():
                improved = True
            else:
                self._send(body, body.prey == NOBODY)
        return improved

    def _send(self, body: Body, attacks: bool) -> None:
        body.prey = self.defender.seat if attacks else i64(NOBODY)

    def _is_safe(self, attacker: Body) -> bool:
        """Whether no single blocker gains by blocking it."""
        clash = Clash()
        for blocker in self.defender.bodies:
            if blocker.can_block():
                if can_block(self.sketch.state, blocker, attacker, attacker.keywords):
                    clash.blockers.append(blocker)
                    clash.fight(attacker)
                    clash.blockers.pop()
                    if clash.attacker_loss > clash.blocker_loss:
                        return False
        return True

    def _try(self) -> bool:
        """Judge the attack as it stands, and say whether it is the best so far."""
        sketch = self.sketch
        count: i64 = 0
        boldness: i64 = 0
        last: Body | None = None
        for body in self.side.bodies:
            if body.prey != NOBODY:
                count += 1
                last = body
                boldness += sketch.weights.aggression + body.appraisal.on_attack - self.toll
        bonus = self.exalted if count == 1 else i64(0)
        if last is not None:
            last.boost(bonus, bonus)
        if self.careful and count:
            value = -block_carefully(sketch, self.defender, boldness - self.best)
        else:
            block_quickly(sketch, self.defender)
            settle(sketch)
            value = standing(sketch) if self.side.stake > 0 else -standing(sketch)
        if last is not None:
            last.boost(-bonus, -bonus)
        value += boldness
        if value <= self.best:
            return False
        self.best = value
        self.party = [body for body in self.side.bodies if body.prey != NOBODY]
        return True


def _may_attack(sketch: Sketch, body: Body, defender: Side) -> bool:
    if not sketch.state.static_kinds & terms.ATTACKS_ONLY:
        return True
    return (attackable_seats(sketch.state, body.thing) >> defender.seat) & 1 != 0


def plan_attack(sketch: Sketch, side: Side, careful: bool) -> i64:
    """Give a side's creatures their best `prey`, and return the standing that follows.

    All new attackers go at one seat. An opponent is taken to attack the sketch's owner.
    """
    state = sketch.state
    if state.rules.automaton_seat >= 0:
        return plan_slaying(sketch)
    prey = state.players[side.seat].prey & state.players[side.seat].opponents
    if side.stake <= 0:
        prey &= 1 << sketch.seat
    best: _Raid | None = None
    for places in range(i64(1), state.seats):
        defender = sketch.sides[state.after(side.seat, places)]
        if (prey >> defender.seat) & 1:
            raid = _Raid(sketch, side, defender, careful)
            raid.search()
            if best is None or raid.best > best.best:
                best = raid
    if best is None:
        settle(sketch)
        return standing(sketch)
    for body in side.bodies:
        if not body.committed:
            body.prey = best.defender.seat if body in best.party else i64(NOBODY)
    return best.best if side.stake > 0 else -best.best
