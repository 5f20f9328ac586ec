"""Choosing several objects, one at a time."""

from mypy_extensions import i64

from hydra_env.core import actions
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, index_of


class ChoosingObjects(Task):
    """A seat chooses among objects that it can see, and the task below receives them in order."""

    def __init__(
        self,
        seat: i64,
        question: i64,
        source: GameObject | None,
        pool: list[GameObject],
        count: i64,
        up_to: bool = False,
    ) -> None:
        self.seat = seat
        self.question = question
        self.source = source
        self.pool = pool
        self.count = count
        self.up_to = up_to
        self.picked = EMPTY

    def run(self, state: State) -> None:
        """Ask for the next object, or pass the choice to the task below."""
        left = min(self.count, i64(len(self.pool))) - i64(len(self.picked))
        if left <= 0 or state.players[self.seat].out:
            state.tasks.pop()
            state.tasks[-1].receive(state, self.picked)
            return
        ask(state, self.seat, self.question, self.source, left)
        if self.up_to:
            state.offers.append(actions.PASS)
        for thing in self.pool:
            if index_of(self.picked, thing) < 0 and self.allows(state, thing):
                offer(state, thing)

    def allows(self, state: State, thing: GameObject) -> bool:
        """Whether an object of the pool can be the next."""
        return True

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note a choice, or stop."""
        if chosen is None:
            self.count = 0
        else:
            self.picked = [*self.picked, chosen]

    def chosen_so_far(self) -> list[GameObject]:
        """The objects chosen so far."""
        return self.picked

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        source, pool = state.cloned_or_none(self.source), state.cloned_list(self.pool)
        clone = ChoosingObjects(self.seat, self.question, source, pool, self.count, self.up_to)
        clone.picked = state.cloned_list(self.picked)
        return clone
