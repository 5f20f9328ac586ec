"""Assigning and dealing combat damage."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions, steps
from hydra_env.engine import limits
from hydra_env.engine.combat import striking_back
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.combat.blocking import blockers_of
from hydra_env.engine.game_actions import damage
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.state.decisions import ask, ask_yes_or_no, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import ALSO_BLOCKS, GameObject, Permanent

_FIRST_STRIKES: Final = terms.FIRST_STRIKE | terms.DOUBLE_STRIKE
_IN_COMBAT: Final = terms.ATTACKING | terms.BLOCKING


def mark_first_strikers(state: State) -> bool:
    """Mark the creatures with first or double strike, and say whether there are any."""
    found = False
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.status & _IN_COMBAT and permanent.keywords & _FIRST_STRIKES:
                permanent.status |= terms.STRUCK_FIRST
                found = True
    for creature in striking_back.strikers(state):
        if creature.keywords & _FIRST_STRIKES:
            creature.status |= terms.STRUCK_FIRST
            found = True
    return found


def _damage_of(creature: Permanent) -> i64:
    return creature.toughness if creature.keywords & terms.ASSIGNS_TOUGHNESS else creature.power


def _deals_damage_now(state: State, creature: Permanent) -> bool:
    if _damage_of(creature) <= 0:
        return False
    early = creature.status & terms.STRUCK_FIRST != 0
    if state.step == steps.FIRST_STRIKE_DAMAGE:
        return early
    return not early or creature.keywords & terms.DOUBLE_STRIKE != 0


def lethal_remaining(attacker: Permanent, blocker: Permanent) -> i64:
    """How much more damage must be assigned to a blocker to count as lethal."""
    needed = max(blocker.toughness - blocker.damage, 0)
    if attacker.keywords & terms.DEATHTOUCH:
        needed = min(needed, 1)
    return max(needed - blocker.assigned, 0)


def _lethal_for_all(attacker: Permanent, blockers: list[Permanent]) -> i64:
    needed: i64 = 0
    for blocker in blockers:
        needed += lethal_remaining(attacker, blocker)
    return needed


def begin(state: State) -> None:
    """Divide each blocked attacker's damage, asking its controller where there is a choice."""
    for player in state.players:
        for blocker in player.battlefield:
            if _blocks_several(blocker) and _deals_damage_now(state, blocker):
                state.push(DividingAmongAttackers(blocker, _damage_of(blocker)))
    for creature in striking_back.strikers(state):
        if _deals_damage_now(state, creature):
            state.push(striking_back.StrikingBack(creature, _damage_of(creature)))
    for attacker in attackers(state):
        if attacker.status & terms.BLOCKED and _deals_damage_now(state, attacker):
            if attacker.keywords & terms.ASSIGNS_UNBLOCKED:
                state.push(AssigningAsUnblocked(attacker))
            else:
                _divide(state, attacker)


def _blocks_several(blocker: Permanent) -> bool:
    if blocker.status & terms.BLOCKING == 0 or blocker.memory.is_blank:
        return False
    return len(blocker.memory.remembered(ALSO_BLOCKS)) > 0


def _share_of(attacker: GameObject) -> str:
    """The note of the damage that a blocker of several creatures has assigned to one."""
    return f"_assigns to {attacker.id}"


def _assign(attacker: Permanent, blocker: Permanent, amount: i64) -> None:
    """A blocker of several creatures notes how much of its damage each has assigned."""
    blocker.assigned += amount
    if _blocks_several(blocker):
        memory, name = blocker.memory, f"_assigned by {attacker.id}"
        blocker.memory = memory.with_note(name, memory.note(name) + amount)


def _take_note(blocker: Permanent, name: str) -> i64:
    amount = blocker.memory.note(name)
    blocker.memory = blocker.memory.with_note(name, 0)
    return amount


def _divide(state: State, attacker: Permanent) -> None:
    blockers = blockers_of(state, attacker)
    if len(blockers) == 1 and not attacker.keywords & terms.TRAMPLE:
        _assign(attacker, blockers[0], _damage_of(attacker))
    elif blockers:
        state.push(AssigningDamage(attacker, _damage_of(attacker)))


@final
class AssigningAsUnblocked(SeatTask):
    """Whether an attacker assigns its damage as though unblocked, and so none to blockers."""

    def __init__(self, attacker: Permanent) -> None:
        super().__init__(attacker.controller)
        self.attacker = attacker

    def run(self, state: State) -> None:
        """Ask."""
        ask_yes_or_no(state, self.seat, questions.MAY, self.attacker)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Divide it among the blockers, if it does not."""
        state.tasks.pop()
        if action == actions.NO:
            _divide(state, self.attacker)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return AssigningAsUnblocked(state.cloned_permanent(self.attacker))


@final
class AssigningDamage(SeatTask):
    """One attacker's damage. Each blocker chosen gets lethal damage, or manually one point."""

    def __init__(self, attacker: Permanent, left: i64) -> None:
        super().__init__(attacker.controller)
        self.attacker = attacker
        self.left = left

    def run(self, state: State) -> None:
        """Ask for the next blocker, unless there is lethal damage for all."""
        attacker = self.attacker
        blockers = blockers_of(state, attacker)
        tramples = attacker.keywords & terms.TRAMPLE != 0
        manual = self._is_manual(state)
        needed = _lethal_for_all(attacker, blockers)
        if self.left == 0 or not blockers:
            state.tasks.pop()
        elif manual or (needed > self.left and len(blockers) > 1):
            ask(state, attacker.controller, questions.ASSIGN, attacker, self.left)
            for blocker in blockers:
                if manual or lethal_remaining(attacker, blocker):
                    offer(state, blocker)
            attacked = attacker.combat_target
            if tramples and needed == 0 and attacked is not None and not attacked.gone:
                offer(state, attacked)
        else:
            state.tasks.pop()
            most_shielded = blockers[0]
            for blocker in blockers:
                self._give(blocker, lethal_remaining(attacker, blocker))
                if blocker.shield > most_shielded.shield:
                    most_shielded = blocker
            if not tramples:
                self._give(most_shielded, self.left)

    def _is_manual(self, state: State) -> bool:
        """The players divide an automaton's damage freely, unless it can trample over."""
        if self.seat != state.rules.automaton_seat:
            return state.rules.manual_damage
        blockers = blockers_of(state, self.attacker)
        tramples = self.attacker.keywords & terms.TRAMPLE != 0
        return len(blockers) > 1 and not (
            tramples and _lethal_for_all(self.attacker, blockers) <= self.left
        )

    def _give(self, blocker: Permanent, amount: i64) -> None:
        amount = min(amount, self.left)
        _assign(self.attacker, blocker, amount)
        self.left -= amount

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Assign to a blocker, or all the rest to the defender."""
        if not isinstance(chosen, Permanent) or chosen is self.attacker.combat_target:
            self.left = 0
        elif self._is_manual(state):
            self._give(chosen, max(self.left - limits.POINT_BY_POINT, 1))
        else:
            self._give(chosen, lethal_remaining(self.attacker, chosen))

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return AssigningDamage(state.cloned_permanent(self.attacker), self.left)


@final
class DividingAmongAttackers(SeatTask):
    """The damage of a blocker of several creatures, which is divided as an attacker's is."""

    def __init__(self, blocker: Permanent, left: i64) -> None:
        super().__init__(blocker.controller)
        self.blocker = blocker
        self.left = left

    def _lethal(self, attacker: Permanent) -> i64:
        given = self.blocker.memory.note(_share_of(attacker))
        return max(lethal_remaining(self.blocker, attacker) - given, 0)

    def _give(self, attacker: Permanent, amount: i64) -> None:
        memory, share = self.blocker.memory, _share_of(attacker)
        amount = min(amount, self.left)
        self.blocker.memory = memory.with_note(share, memory.note(share) + amount)
        self.left -= amount

    def run(self, state: State) -> None:
        """Ask for the next attacker, unless there is lethal damage for all."""
        blocked = [each for each in attackers(state) if self.blocker.blocks(each)]
        manual = state.rules.manual_damage
        needed: i64 = 0
        for attacker in blocked:
            needed += self._lethal(attacker)
        if self.left > 0 and len(blocked) > 1 and (manual or needed > self.left):
            ask(state, self.seat, questions.ASSIGN, self.blocker, self.left)
            for attacker in blocked:
                if manual or self._lethal(attacker):
                    state.candidates.append(attacker)
            return
        state.tasks.pop()
        for attacker in blocked:
            self._give(attacker, self._lethal(attacker))
        if blocked:
            self._give(blocked[0], self.left)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Assign lethal damage to an attacker, or manually one point."""
        assert isinstance(chosen, Permanent)
        if state.rules.manual_damage:
            self._give(chosen, max(self.left - limits.POINT_BY_POINT, 1))
        else:
            self._give(chosen, self._lethal(chosen))

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return DividingAmongAttackers(state.cloned_permanent(self.blocker), self.left)


def commit(state: State) -> None:
    """Deal all of this step's combat damage at once."""
    hits: list[Hit] = []
    for attacker in attackers(state):
        left = _damage_of(attacker) if _deals_damage_now(state, attacker) else i64(0)
        if not attacker.status & terms.BLOCKED:
            _hit_defender(hits, attacker, left)
            continue
        blockers = blockers_of(state, attacker)
        for blocker in blockers:
            amount = blocker.assigned
            if _blocks_several(blocker):
                amount = _take_note(blocker, f"_assigned by {attacker.id}")
            hits.append(Hit(attacker, blocker, amount))
            left -= amount
            blocker.assigned = 0
        if attacker.keywords & (terms.TRAMPLE | terms.ASSIGNS_UNBLOCKED):
            _hit_defender(hits, attacker, left)
        for blocker in blockers:
            if _blocks_several(blocker):
                hits.append(Hit(blocker, attacker, _take_note(blocker, _share_of(attacker))))
            elif _deals_damage_now(state, blocker):
                hits.append(Hit(blocker, attacker, _damage_of(blocker)))
    striking_back.add_hits(state, hits)
    damage.deal(state, hits, combat=True)


def _hit_defender(hits: list[Hit], attacker: Permanent, amount: i64) -> None:
    if attacker.combat_target is not None and amount > 0:
        hits.append(Hit(attacker, attacker.combat_target, amount))


def end_combat(state: State) -> None:
    """All creatures leave combat."""
    state.in_combat = False
    if state.uses_layers:
        state.sba_due = True
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.status & (_IN_COMBAT | terms.STRUCK_FIRST):
                permanent.leave_combat()
