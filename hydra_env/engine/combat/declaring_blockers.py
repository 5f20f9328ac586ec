"""Declaring blockers: the choices of a player or a team, within restrictions and requirements."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE
from hydra_env.core import actions, questions
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.combat.blocking import blockers_of, can_block, declare, is_ready, side_of
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.decisions import ask, is_offered, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.interchangeable import is_referred_to
from hydra_env.engine.state.objects import (
    ALSO_BLOCKS,
    NO_PERMANENTS,
    NOBODY,
    GameObject,
    Permanent,
)


def begin(state: State) -> None:
    """Have each attacked player or team that could block declare blockers, in turn order."""
    attacked: i64 = 0
    for attacker in attackers(state):
        if attacker.combat_target is not None:
            attacked |= 1 << attacker.combat_target.controller
    for places in range(state.seats - 1, i64(-1), -1):
        player = state.in_turn_order(places)
        if (attacked >> player.seat) & 1 and not player.out:
            team = state.rules.table.sharing_turn(state, player.seat)
            attacked &= ~team
            if player.is_automaton:
                state.rules.automaton.block(state)
            elif any(is_ready(each) for each in side_of(state, player.seat)):
                state.push(DeclaringBlockers(player.seat, team))


@final
class DeclaringBlockers(SeatTask):
    """One player, or each of a team in seat order, chooses blockers, and for each what it blocks.

    The first blocker of a creature with menace is offered only if there is a second, and the next
    choice must be that second. While a requirement can be obeyed, only blocks that do are offered.
    A player may leave such a block to a teammate who can make it, and is asked again afterwards.
    """

    def __init__(self, attacked: i64, team: i64) -> None:
        super().__init__(attacked if team == 1 << attacked else i64(NOBODY))
        self.attacked = attacked
        self.team = team
        self.finished: i64 = 0  # those of the team who have declared all that they want to
        self.waiting: i64 = 0  # those who have left the blocks that must be made to the others
        self.is_compulsory = False  # the team must make one of the blocks that are on offer
        self.blocker: Permanent | None = None  # chosen, but not yet what it blocks
        self.menace: Permanent | None = None  # an attacker that needs more blockers than it has

    def run(self, state: State) -> None:
        """Ask for the next choice."""
        if state.forfeited and self.seat == NOBODY:
            self._undo_broken_blocks(state)
        blocker, menace = self.blocker, self.menace
        side = side_of(state, self.attacked)
        attacking = attackers(state) if menace is None else [menace]
        demands = menace is None and _has_requirements(state, side, attacking)
        if blocker is not None and not blocker.gone:
            ask(state, blocker.controller, questions.BLOCK_WHOM, blocker)
            if demands:
                attacking = self._required(state, blocker, attacking) or attacking
            for attacker in attacking:
                if not self._may_block(state, blocker, attacker):
                    continue
                if attacker.status & terms.BLOCKED and is_referred_to(state, attacker):
                    state.candidates.append(attacker)  # no other is interchangeable with it
                else:
                    offer(state, attacker)
            return
        self.blocker = None
        for permanent in side if demands else NO_PERMANENTS:
            if _is_free(state, permanent) and self._required(state, permanent, attacking):
                offer(state, permanent)
        self.is_compulsory = len(state.candidates) > 0
        if not self.is_compulsory:
            for permanent in side:
                if _is_free(state, permanent) and not is_offered(state, permanent):
                    if any(self._may_block(state, permanent, attacker) for attacker in attacking):
                        state.candidates.append(permanent)
            is_unfinished = menace is not None or _is_alone(side)
            self.is_compulsory = is_unfinished and len(state.candidates) > 0
        if self.seat == NOBODY:
            self._ask_one_of_team(state)
            return
        ask(state, self.seat, questions.BLOCK, menace)
        if not self.is_compulsory:
            state.offers.append(actions.PASS)

    def _undo_broken_blocks(self, state: State) -> None:
        """A teammate may have left, with creatures that the blocks so far relied on."""
        side = side_of(state, self.attacked)
        for attacker in attackers(state):
            if attacker.status & terms.BLOCKED and self._is_attacked_by(attacker):
                blockers = blockers_of(state, attacker)
                missing = _least_blockers(state, attacker) - len(blockers)
                for each in side if blockers and attacker is self.menace else NO_PERMANENTS:
                    is_free = each is self.blocker or _is_free(state, each)
                    missing -= 1 if is_free and can_block(state, each, attacker) else 0
                if missing > 0:
                    attacker.status &= ~terms.BLOCKED
                    for each in blockers:
                        each.leave_combat()
                    self.menace = None if attacker is self.menace else self.menace

    def _ask_one_of_team(self, state: State) -> None:
        """Leave on offer only the creatures of the first player who has not passed.

        The question's detail is 1 if the team must make one more block.
        """
        able: i64 = 0
        for creature in state.candidates:
            able |= 1 << creature.controller
        if not self.is_compulsory or not able & ~self.waiting:
            self.waiting = 0
        able &= ~(self.waiting if self.is_compulsory else self.finished)
        asked = [player.seat for player in state.players if (able >> player.seat) & 1]
        if not asked:
            state.candidates.clear()
            state.tasks.pop()
            return
        state.candidates = [each for each in state.candidates if each.controller == asked[0]]
        ask(state, asked[0], questions.BLOCK, self.menace, 0, i64(self.is_compulsory))
        if not self.is_compulsory or len(asked) > 1:
            state.offers.append(actions.PASS)

    def _is_attacked_by(self, attacker: Permanent) -> bool:
        attacked = attacker.combat_target
        return attacked is not None and (self.team >> attacked.controller) & 1 != 0

    def _required(
        self, state: State, blocker: Permanent, attacking: list[Permanent]
    ) -> list[Permanent]:
        """The attackers that it may block so as to obey the most requirements, if any."""
        able = [each for each in attacking if self._may_block(state, blocker, each)]
        obeyed = [_obeyed(state, blocker, each) for each in able]
        return [each for each, count in zip(able, obeyed) if count and count == max(obeyed)]

    def _may_block(self, state: State, blocker: Permanent, attacker: Permanent) -> bool:
        if not self._is_attacked_by(attacker) or not can_block(state, blocker, attacker):
            return False
        if state.static_kinds & (terms.MORE_BLOCKS | terms.MOST_IN_COMBAT):
            if blocker.blocks(attacker) or not _has_room(state, blocker, attacker):
                return False
        if blocker.keywords & terms.CANT_BLOCK_ALONE and not self._has_company(state, blocker):
            return False
        alone = attacker.keywords & terms.ONE_BLOCKER_AT_MOST != 0
        if attacker.status & terms.BLOCKED:
            return not alone
        missing = _least_blockers(state, attacker) - 1
        for other in side_of(state, self.attacked) if missing else NO_PERMANENTS:
            if (
                other is not blocker
                and _is_free(state, other)
                and can_block(state, other, attacker)
            ):
                missing -= 1
        return missing <= 0 and not (alone and _least_blockers(state, attacker) > 1)

    def _has_company(self, state: State, blocker: Permanent) -> bool:
        """Whether another creature blocks, or surely can: it may join any block that it can."""
        attacking = [each for each in attackers(state) if self._is_attacked_by(each)]
        attacking = [
            each
            for each in attacking
            if not each.keywords & (terms.MENACE | terms.ONE_BLOCKER_AT_MOST)
        ]
        for other in side_of(state, self.attacked):
            if other is not blocker and other.status & terms.BLOCKING:
                return True
            if (
                other is not blocker
                and is_ready(other)
                and any(can_block(state, other, each) for each in attacking)
            ):
                return True
        return False

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the choice, or stop."""
        blocker = self.blocker
        if not isinstance(chosen, Permanent):
            if self.seat != NOBODY:
                state.tasks.pop()
            elif self.is_compulsory:
                self.waiting |= 1 << state.asked
            else:
                self.finished |= 1 << state.asked
        elif blocker is None:
            chosen.status |= terms.BLOCKING
            self.blocker = chosen
        else:
            self.blocker = None
            declare(blocker, chosen)
            least = _least_blockers(state, chosen)
            self.waiting = self.waiting if least == 1 else 0
            self.menace = chosen if least > 1 and len(blockers_of(state, chosen)) < least else None

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = DeclaringBlockers(self.attacked, self.team)
        clone.finished, clone.waiting = self.finished, self.waiting
        clone.is_compulsory = self.is_compulsory
        if self.blocker is not None:
            clone.blocker = state.cloned_permanent(self.blocker)
        if self.menace is not None:
            clone.menace = state.cloned_permanent(self.menace)
        return clone


def _is_free(state: State, permanent: Permanent) -> bool:
    """Whether a permanent is ready, or blocks already and can block one more creature."""
    if state.static_kinds & terms.MORE_BLOCKS and permanent.status & terms.BLOCKING:
        more = len(permanent.memory.remembered(ALSO_BLOCKS))
        return more < statics.total(state, terms.MORE_BLOCKS, permanent)
    return is_ready(permanent)


def _room(state: State) -> i64:
    """How many more creatures can be declared as blockers."""
    room: i64 = HUGE
    for static, _ in statics.in_force(state, terms.MOST_IN_COMBAT):
        if static.name == "block":
            room = min(room, static.amount.times)
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.status & terms.BLOCKING and permanent.combat_target is not None:
                room -= 1
    return room


def _has_room(state: State, blocker: Permanent, attacker: Permanent) -> bool:
    """Whether a limit allows this blocker, and the others that its block would need."""
    needed: i64 = 1 if blocker.combat_target is None else 0
    if not attacker.status & terms.BLOCKED:
        needed += _least_blockers(state, attacker) - 1
    if needed == 1 and blocker.keywords & terms.CANT_BLOCK_ALONE:
        battlefield = side_of(state, blocker.controller)
        needed += 0 if any(each.combat_target is not None for each in battlefield) else 1
    return needed <= _room(state)


def _least_blockers(state: State, attacker: Permanent) -> i64:
    least: i64 = 2 if attacker.keywords & terms.MENACE else 1
    if state.static_kinds & terms.LEAST_BLOCKERS:
        for static, _ in statics.applying(state, terms.LEAST_BLOCKERS, attacker):
            least = max(least, static.amount.times)
    return least


def _is_alone(battlefield: list[Permanent]) -> bool:
    """Whether the only blocker so far can't block alone."""
    count: i64 = 0
    needs_company = False
    for permanent in battlefield:
        if permanent.status & terms.BLOCKING:
            count += 1
            needs_company = permanent.keywords & terms.CANT_BLOCK_ALONE != 0
    return count == 1 and needs_company


def _has_requirements(state: State, side: list[Permanent], attacking: list[Permanent]) -> bool:
    if state.static_kinds & terms.MUST_BLOCK_THESE:
        return True
    if any(each.keywords & (terms.LURE | terms.MUST_BE_BLOCKED) for each in attacking):
        return True
    return any(each.keywords & terms.MUST_BLOCK for each in side)


def _obeyed(state: State, blocker: Permanent, attacker: Permanent) -> int:
    """How many requirements a block obeys."""
    is_first = (
        attacker.keywords & terms.MUST_BE_BLOCKED != 0 and not attacker.status & terms.BLOCKED
    )
    count = (
        int(is_first)
        + int(attacker.keywords & terms.LURE != 0)
        + int(blocker.keywords & terms.MUST_BLOCK != 0 and blocker.combat_target is None)
    )
    return count + int(statics.relates(state, terms.MUST_BLOCK_THESE, blocker, attacker))
