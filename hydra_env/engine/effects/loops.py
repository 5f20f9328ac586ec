"""Effects that are carried out for each player or object, or several times."""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Effect, EffectKind
from hydra_env.core.pickling import reduce_by_state
from hydra_env.engine import limits
from hydra_env.engine.effects.simultaneous import can_keep_in_step
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.objects import EMPTY, GameObject, Spell, index_of
from hydra_env.engine.state.selection import evaluate, holds, select

_NO_ROUNDS: Final[list[list[Task]]] = []


@final
class Loop:
    """The rounds that are left. Each starts with the objects that were kept before the first."""

    def __init__(
        self,
        effect: Effect,
        items: list[GameObject],
        that: GameObject | None,
        affected: list[GameObject],
        kept: dict[int, list[GameObject]],
    ) -> None:
        self.effect = effect
        self.items = items
        self.rounds: i64 = 0
        self.that = that
        self.affected_before = affected
        self.kept_before = kept
        self.affected = EMPTY  # by all the rounds so far
        self.kept = kept
        self.of_players = len(items) > 0 and items[0].zone == terms.SEATS
        # Rounds that keep in step take turns, first at choosing and then at one action. Each that
        # is not running is kept as its tasks.
        self.is_in_step = False
        self.is_acting = False
        self.to_go = _NO_ROUNDS  # replaced
        self.waiting = _NO_ROUNDS  # likewise

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce_by_state(self, self.effect, [], None, [], {})

    def next_round(self, state: State, spell: Spell) -> Spell | None:
        """The spell as the next new round has it, if there is one."""
        effect = self.effect
        while (
            self.items
            and self.items[0].zone == terms.SEATS
            and state.players[self.items[0].owner].out
        ):
            self.items = self.items[1:]
        if not self.items or (self.rounds and not holds(state, effect.condition, spell)):
            return None
        item = self.items[0]
        self.items = self.items[1:]
        self.rounds += 1
        spell.affected, spell.kept = self.affected_before, self.kept_before
        if effect.how & model.AS_THEM:
            return spell.aside(item.controller)
        spell = spell.aside(spell.controller) if self.is_in_step else spell
        spell.that = item if effect.kind is EffectKind.FOR_EACH else self.that
        return spell

    def finish(self, spell: Spell) -> None:
        """The spell gets the results of all the rounds."""
        spell.that, spell.kept = self.that, self.kept
        spell.affected = self.affected if self.rounds else self.affected_before

    def gather(self, done: Spell, spell: Spell) -> None:
        """Take in what a round has left on its own copy of the spell, or on the spell itself."""
        if not (self.is_in_step and self.effect.into and done.affected == self.affected_before):
            new = [each for each in done.affected if index_of(self.affected, each) < 0]
            self.affected = self.affected + new
        latest = done.kept
        spell.kept = self.kept
        for slot, things in latest.items():
            spell.keep(slot, things)
        self.kept, spell.kept = spell.kept, latest
        spell.affected, spell.rest, spell.that_much, spell.x = (
            done.affected,
            done.rest,
            done.that_much,
            done.x,
        )
        spell.memory = done.memory.with_note("_you", spell.memory.note("_you"))

    def copy(self, state: State) -> "Loop":
        """This loop for a clone."""
        before, kept = state.cloned_list(self.affected_before), state.cloned_kept(self.kept_before)
        clone = Loop(
            self.effect,
            state.cloned_list(self.items),
            state.cloned_or_none(self.that),
            before,
            kept,
        )
        clone.rounds, clone.of_players = self.rounds, self.of_players
        clone.is_in_step, clone.is_acting = self.is_in_step, self.is_acting
        clone.to_go = [[task.copy(state) for task in tasks] for tasks in self.to_go]
        clone.waiting = [[task.copy(state) for task in tasks] for tasks in self.waiting]
        clone.affected, clone.kept = state.cloned_list(self.affected), state.cloned_kept(self.kept)
        return clone


def loop_of(state: State, effect: Effect, spell: Spell) -> Loop:
    """The loop of a FOR_EACH or a REPEAT."""
    if effect.kind is EffectKind.FOR_EACH:
        items = select(state, effect.what, spell)
    else:
        times = min(max(evaluate(state, effect.amount, spell), 0), limits.REPETITIONS)
        items = [state.players[spell.controller].avatar] * int(times)
    loop = Loop(effect, items, spell.that, spell.affected, spell.kept)
    loop.is_in_step = len(items) > 1 and can_keep_in_step(state, effect, loop.of_players)
    return loop
