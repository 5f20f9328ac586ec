"""Blocking: a quick plan, one attacker at a time, and a careful one that improves on it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from agents.heuristic.evaluation.board import Body, Side, Sketch
from agents.heuristic.evaluation.board_value import insert_by_power, standing
from agents.heuristic.evaluation.combat_damage import Clash, can_block, settle, unblocked_damage
from hydra_env.cards import terms

_MOST_FOR_PAIRS: Final = 6  # free blockers, for double blocks to be tried
_MOST_PAIRINGS: Final = 64  # attackers times blockers, for the careful plan
_ROUNDS: Final = 3
_ENDLESS: Final = 1 << 62


@final
@mypyc_attr(free_list_len=1)
class _Defence:
    """One seat's blocks while they are being chosen."""

    def __init__(self, sketch: Sketch, side: Side) -> None:
        self.sketch = sketch
        self.side = side
        self.attackers: list[Body] = []  # strongest first
        self.blockers: list[Body] = []  # those not committed yet
        self.clash = Clash()
        self.life = side.life  # after the damage, with the blocks so far
        for body in side.bodies:
            if not body.committed:
                body.blocks = None
                if body.can_block():
                    self.blockers.append(body)
        if self.blockers:
            for other in sketch.sides:
                for body in other.bodies:
                    if body.prey == side.seat:
                        insert_by_power(self.attackers, body)

    def plan(self) -> None:
        """Make the blocks that pay by themselves, then those that the life total needs."""
        self._clear()
        self._block_each(chumps=False, desperate=False)
        self._block_each(chumps=True, desperate=False)
        if self.life <= 0:
            self._clear()
            self._block_each(chumps=True, desperate=True)
            self._soak_up_trample()

    def _soak_up_trample(self) -> None:
        for attacker in self.attackers:
            keywords = attacker.keywords
            if not keywords & terms.TRAMPLE or keywords & terms.ONE_BLOCKER_AT_MOST:
                continue
            through = attacker.power
            for body in self.side.bodies:
                through -= body.toughness if body.blocks is attacker.thing else 0
            for body in self.blockers:
                if self.life <= 0 < through < attacker.power and body.blocks is None:
                    if can_block(self.sketch.state, body, attacker, keywords):
                        body.blocks = attacker.thing
                        self.life += min(body.toughness, through)
                        through -= body.toughness

    def _clear(self) -> None:
        self.life = self.side.life + self.side.shield
        for blocker in self.blockers:
            blocker.blocks = None
        for attacker in self.attackers:
            if not attacker.blocked and not self.side.is_safe_from(attacker.thing):
                self.life -= unblocked_damage(attacker)

    def _block_each(self, chumps: bool, desperate: bool) -> None:
        for attacker in self.attackers:
            if not attacker.blocked and not self.count_blockers(attacker):
                self._block(attacker, chumps, desperate)

    def count_blockers(self, attacker: Body) -> i64:
        """How many creatures block an attacker."""
        count: i64 = 0
        for body in self.side.bodies:
            if body.blocks is attacker.thing:
                count += 1
        return count

    def _block(self, attacker: Body, chumps: bool, desperate: bool) -> None:
        state, keywords, group = self.sketch.state, attacker.keywords, self.clash.blockers
        free = [
            body
            for body in self.blockers
            if body.blocks is None and can_block(state, body, attacker, keywords)
        ]
        best: i64 = 0
        saved: i64 = 0
        first: Body | None = None
        second: Body | None = None
        menace = keywords & terms.MENACE != 0
        if not menace:
            for body in free:
                group.append(body)
                value = self._try(attacker, chumps, desperate)
                if value > best:
                    best, first, saved = value, body, self._saved(attacker)
                group.pop()
        pairs = menace or (not chumps and best < attacker.loss())
        if pairs and not keywords & terms.ONE_BLOCKER_AT_MOST:
            for one in range(min(i64(len(free)), _MOST_FOR_PAIRS)):
                for other in range(one):
                    group.append(free[one])
                    group.append(free[other])
                    value = self._try(attacker, chumps, desperate) - 1
                    if value > best:
                        best, first, second = value, free[one], free[other]
                        saved = self._saved(attacker)
                    group.pop()
                    group.pop()
        if first is not None:
            first.blocks = attacker.thing
            self.life += saved
        if second is not None:
            second.blocks = attacker.thing

    def _saved(self, attacker: Body) -> i64:
        if self.side.is_safe_from(attacker.thing):
            return self.clash.blocker_lifelink
        return unblocked_damage(attacker) - self.clash.through + self.clash.blocker_lifelink

    def _try(self, attacker: Body, chumps: bool, desperate: bool) -> i64:
        """What the block in the clash gains."""
        clash, judge = self.clash, self.sketch.judge
        clash.fight(attacker)
        trade, saved = clash.attacker_loss - clash.blocker_loss, self._saved(attacker)
        if desperate:
            return 1000 * saved + trade
        if not chumps and clash.blocker_loss > 0 and not attacker.dying:
            return 0
        life = self.life if chumps else max(self.life, 1)
        if not clash.through:
            trade += attacker.appraisal.on_hit
        return trade + judge.life(life + saved) - judge.life(life)

    def _judge(self) -> i64:
        """The standing after the blocks as they are, from this side."""
        settle(self.sketch)
        return standing(self.sketch) if self.side.stake > 0 else -standing(self.sketch)

    def improve(self, enough: i64) -> i64:
        """Move one blocker at a time while the standing gains by it, until it is `enough`."""
        sketch = self.sketch
        best = self._judge()
        if len(self.attackers) * len(self.blockers) > _MOST_PAIRINGS:
            return best
        for _ in range(_ROUNDS):
            before = best
            for blocker in self.blockers:
                if best >= enough:
                    return best
                best = self._move(blocker, None, best)
                for attacker in self.attackers:
                    if can_block(sketch.state, blocker, attacker, attacker.keywords):
                        best = self._move(blocker, attacker, best)
                for other in self.blockers:
                    if other is blocker:
                        break
                    best = self._swap(blocker, other, best)
            if best == before:
                break
        return best

    def _move(self, blocker: Body, attacker: Body | None, best: i64) -> i64:
        before = blocker.blocks
        blocker.blocks = None if attacker is None else attacker.thing
        if blocker.blocks is not before and self._is_legal():
            value = self._judge()
            if value > best:
                return value
        blocker.blocks = before
        return best

    def _swap(self, first: Body, second: Body, best: i64) -> i64:
        one, other = first.blocks, second.blocks
        first.blocks, second.blocks = other, one
        if one is not other and self._is_legal():
            value = self._judge()
            if value > best:
                return value
        first.blocks, second.blocks = one, other
        return best

    def _is_legal(self) -> bool:
        for attacker in self.attackers:
            keywords = attacker.keywords
            count: i64 = 0
            for body in self.side.bodies:
                if body.blocks is attacker.thing:
                    count += 1
                    if not can_block(self.sketch.state, body, attacker, keywords):
                        return False
            if keywords & terms.MENACE and count == 1:
                return False
            if keywords & terms.ONE_BLOCKER_AT_MOST and count > 1:
                return False
        return True


def block_quickly(sketch: Sketch, side: Side) -> None:
    """Give a side the blocks that it is likely to make."""
    defence = _Defence(sketch, side)
    if defence.attackers:
        defence.plan()


def block_carefully(sketch: Sketch, side: Side, enough: i64 = _ENDLESS) -> i64:
    """Give a side its best blocks around those declared, and return the standing from its side.

    The search stops early at blocks that are good `enough`.
    """
    defence = _Defence(sketch, side)
    defence.plan()
    return defence.improve(enough)
