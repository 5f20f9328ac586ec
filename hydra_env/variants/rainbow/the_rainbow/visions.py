"""The Visions effect of a Rainbow: look at 15 cards of a hand, or look at and order a library's."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.core import actions, questions
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import NOBODY, GameObject, Spell
from hydra_env.engine.state.selection import is_in_range
from hydra_env.variants.rainbow.reordering import Reordering, look_alone

DEPTH: Final = 15


@final
class Visions(Task):
    """`choose player_1` or `choose red-nonland`. Only a longer hand asks from which end."""

    def __init__(self, spell: Spell, watched: i64 = NOBODY) -> None:
        self.spell = spell
        self.watched = watched

    def run(self, state: State) -> None:
        seat = self.spell.controller
        if self.watched != NOBODY:
            ask(state, seat, questions.HAND_END, self.spell, 0, state.places(seat, self.watched))
            state.offers.extend([actions.MODE, actions.MODE + 1])
            return
        ask(state, seat, questions.VISIONS, self.spell)
        for library in state.libraries:
            if library.cards:
                state.offers.append(actions.LOOK + library.index)
        for player in state.players:
            is_open = not player.out and not player.invulnerable and player.seat != seat
            if is_open and is_in_range(state, seat, player.seat):
                offer(state, player.avatar)
        if not state.offers:
            state.offers.append(actions.PASS)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        seat = self.spell.controller
        if chosen is not None:
            self.watched = chosen.owner
            if len(state.players[self.watched].hand) > DEPTH:
                return
        state.tasks.pop()
        if self.watched != NOBODY:
            hand = state.players[self.watched].hand
            for card in hand[-DEPTH:] if action == actions.MODE + 1 else hand[:DEPTH]:
                knowledge.show(state, card, 1 << seat)
        elif action != actions.PASS:
            library = state.libraries[action - actions.LOOK]
            state.push(Reordering(seat, library.index, look_alone(state, seat, library, DEPTH)))

    def copy(self, state: State) -> Task:
        return Visions(state.cloned_spell(self.spell), self.watched)
