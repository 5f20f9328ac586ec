"""Combat damage from creatures that are attacked in an automaton's place to their attackers."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import questions
from hydra_env.engine import limits
from hydra_env.engine.combat.attacking import attackers
from hydra_env.engine.game_actions.prevention import Hit
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import NO_PERMANENTS, GameObject, Permanent
from hydra_env.engine.state.relations import permanents_among


def strikers(state: State) -> list[Permanent]:
    """The creatures that strike back in this combat."""
    automaton = state.rules.automaton
    if not automaton.strikes_back:
        return NO_PERMANENTS
    return [
        each
        for each in permanents_among(automaton.defenders(state))
        if each.types & terms.CREATURE and _unblocked_attackers_of(state, each)
    ]


def _unblocked_attackers_of(state: State, creature: Permanent) -> list[Permanent]:
    return [
        each
        for each in attackers(state)
        if each.combat_target is creature and not each.status & terms.BLOCKED
    ]


@final
class StrikingBack(SeatTask):
    """One creature's damage. The players divide it, so it goes point by point: none need die."""

    def __init__(self, creature: Permanent, left: i64) -> None:
        super().__init__(creature.controller)
        self.creature = creature
        self.left = left

    def run(self, state: State) -> None:
        """Ask who is dealt the next point, unless there is only one attacker."""
        struck = _unblocked_attackers_of(state, self.creature)
        if self.left > 0 and len(struck) > 1:
            ask(state, self.seat, questions.ASSIGN, self.creature, self.left)
            for attacker in struck:
                offer(state, attacker)
            return
        state.tasks.pop()
        if struck:
            struck[0].assigned += self.left

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Assign it."""
        assert isinstance(chosen, Permanent)
        amount = max(self.left - limits.POINT_BY_POINT, 1)
        chosen.assigned += amount
        self.left -= amount

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return StrikingBack(state.cloned_permanent(self.creature), self.left)


def add_hits(state: State, hits: list[Hit]) -> None:
    """Add the damage that has been assigned."""
    for creature in strikers(state):
        for attacker in _unblocked_attackers_of(state, creature):
            if attacker.assigned:
                hits.append(Hit(creature, attacker, attacker.assigned))
                attacker.assigned = 0
