"""Putting triggered abilities on the stack: the active player's first, each in a chosen order."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.engine.casting import targets
from hydra_env.engine.state.decisions import ask, offer, option_of
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Spell, index_of


@final
class StackingTriggers(Task):
    """One round of the waiting triggers. Any that it sets off wait for the next round."""

    def __init__(self, newest: i64) -> None:
        self.newest = newest  # the id of the last trigger in this round
        self.places: i64 = 0  # whose, counting from the active player
        self.order = EMPTY  # that player's, top first
        self.ordered = False

    def run(self, state: State) -> None:
        """Order the next player's triggers, then stack them from the bottom up."""
        if self.order and state.players[self.order[0].controller].out:
            self.order = EMPTY
        if self.order and self.ordered:
            spell = self.order[-1]
            assert isinstance(spell, Spell)
            self.order = self.order[:-1]
            _stack(state, spell)
            return
        self.ordered = False
        while self.places < state.seats:
            seat = state.in_turn_order(self.places).seat
            rest: list[GameObject] = [
                spell
                for spell in state.waiting
                if spell.controller == seat
                and spell.id <= self.newest
                and index_of(self.order, spell) < 0
            ]
            for each in rest:
                offer(state, each)
            if len(state.candidates) > 1:
                ask(state, seat, questions.ORDER_TRIGGERS, None, len(rest))
                return
            state.candidates.clear()
            self.places += 1
            if rest:
                self.order = self.order + rest
                self.ordered = True
                return
        state.tasks.pop()

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the next to resolve."""
        assert chosen is not None
        self.order = [*self.order, chosen]

    def chosen_so_far(self) -> list[GameObject]:
        """The order so far."""
        return self.order

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = StackingTriggers(self.newest)
        clone.places = self.places
        clone.order = state.cloned_list(self.order)
        clone.ordered = self.ordered
        return clone


def _stack(state: State, spell: Spell) -> None:
    state.waiting.remove(spell)
    if not targets.has_legal_mode(state, spell.ability, spell.controller, spell):
        spell.gone = True
        return
    spell.zone = terms.STACK
    state.stack.append(spell)
    if len(spell.ability.modes) > 1 or spell.chosen_mode().targets:
        state.push(AnnouncingTrigger(spell))


@final
class AnnouncingTrigger(SeatTask):
    """The mode and targets of a triggered ability that has just gone on the stack."""

    def __init__(self, spell: Spell, has_targets: bool = False) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.has_targets = has_targets

    def run(self, state: State) -> None:
        """Ask for the mode or the targets, or finish."""
        if self.has_targets:
            state.tasks.pop()
            targets.announce_targets(state, self.spell)
        elif len(self.spell.ability.modes) > 1:
            targets.ask_mode(state, self.spell)
        else:
            self.answer(state, actions.MODE, None)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note the mode, and go on to the targets."""
        targets.choose_mode(state, self.spell, option_of(action))
        self.has_targets = True
        state.push(targets.ChoosingTargets(self.spell))

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return AnnouncingTrigger(state.cloned_spell(self.spell), self.has_targets)
