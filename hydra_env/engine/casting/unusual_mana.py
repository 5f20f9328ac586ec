"""What follows a mana ability whose mana comes from its effects, so that no payment foresees it."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.core import actions, questions
from hydra_env.engine.casting.payment import add_mana
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.mana_abilities import extras
from hydra_env.engine.state.decisions import ask
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.players import Player


@final
class TappingForMana(SeatTask):
    """Once the ability's effects are done: the triggered mana abilities, and the other triggers."""

    def __init__(self, source: GameObject, player: Player) -> None:
        super().__init__(player.seat)
        self.source = source
        self.before = player.pool
        self.made: i64 = 0
        self.done: i64 = 0  # of the triggered mana abilities

    def run(self, state: State) -> None:
        """Add the next mana, ask for its kind, or finish."""
        player = state.players[self.seat]
        if not self.done:
            self.made = player.pool - self.before
        more = statics.applying(state, terms.MORE_MANA, self.source)
        if self.made <= 0 or self.done >= len(more):
            state.tasks.pop()
            if self.made > 0:
                emit(state, terms.TAPPED_FOR_MANA, self.source)
            return
        static, holder = more[self.done]
        options = extras(state, static, holder, self.made)
        if len(options) == 1:
            self._add(state, options[0])
        else:
            ask(state, self.seat, questions.MANA, self.source)
            kinds = [kind for kind in range(6) if mana.one(kind) in options]
            state.offers.extend([actions.COLOUR + kind for kind in kinds])

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Add mana of that kind."""
        self._add(state, mana.one(action - actions.COLOUR))

    def _add(self, state: State, packed: i64) -> None:
        self.done += 1
        add_mana(state, state.players[self.seat], packed)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = TappingForMana(state.cloned(self.source), state.players[self.seat])
        clone.before, clone.made, clone.done = self.before, self.made, self.done
        return clone
