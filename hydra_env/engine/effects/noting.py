"""The effects that change counters or notes, or that only announce something."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter, Effect, EffectKind
from hydra_env.core import actions, questions
from hydra_env.engine.game_actions.counters import add_counters, can_get, remove_counters
from hydra_env.engine.state.decisions import ask, offer_option, option_of
from hydra_env.engine.state.events import announce, emit
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import NOBODY, GameObject, Permanent, Spell, mark_referenced
from hydra_env.engine.state.qualities import count_of, counter_name, counters_of, is_present
from hydra_env.engine.state.relations import current, memory_of, permanents_among, set_memory
from hydra_env.engine.state.selection import clamp, select


def perform(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], amount: i64
) -> bool:
    """Carry out an effect, if it is of one of these kinds. Says whether it was."""
    kind = effect.kind
    if kind is EffectKind.NOTE:
        for thing in [spell] if effect.what is None else things:
            _note(state, effect, spell, thing, amount)
    elif kind is EffectKind.REMEMBER:
        identities = [int(each.identity()) for each in things if each.identity()]
        for holder in select(state, effect.by, spell):
            memory = memory_of(state, holder)
            set_memory(
                state,
                holder,
                memory.remembering(effect.name, identities, effect.how & model.ADDS != 0),
            )
        for thing in things:
            mark_referenced(thing)
    elif kind is EffectKind.ANNOUNCE:
        other = next(iter(select(state, effect.to, spell)), None)
        for thing in things:
            announce(state, effect.name, thing, other, amount)
    elif kind is EffectKind.COPY_COUNTERS and amount:
        for to in permanents_among(things):
            origins = [
                each for each in permanents_among(select(state, effect.by, spell)) if each is not to
            ]
            state.push(MovingCounters(spell, origins, to, amount, effect.how & model.UP_TO != 0))
    elif kind is EffectKind.COPY_COUNTERS:
        for origin in select(state, effect.by, spell):
            for name, count in counters_of(state, origin).items():
                for holder in [each for each in things if is_present(state, each)]:
                    add_counters(state, holder, name, count, spell.controller)
    elif kind is EffectKind.ROLL:
        spell.that_much = state.roll(max(amount, 1)) + 1
        spell.memory = spell.memory.with_note("roll", spell.that_much)
        if amount > 2:
            announce(state, "roll", state.players[spell.controller].avatar, None, spell.that_much)
    else:
        return False
    return True


def _note(state: State, effect: Effect, spell: Spell, thing: GameObject, number: i64) -> None:
    adds = effect.how & model.ADDS != 0
    if thing is spell and effect.name == "x":
        spell.x = max(clamp(number + (spell.x if adds else 0)), 0)
    elif thing is spell and effect.name == "that much":
        spell.that_much = clamp(number + (spell.that_much if adds else 0))
    else:
        memory = memory_of(state, thing)
        changed = memory.with_note(
            effect.name, clamp(number + (memory.note(effect.name) if adds else 0))
        )
        if thing is spell:
            spell.memory = changed
        else:
            set_memory(state, thing, changed)


def put_counters(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], count: i64
) -> None:
    """Put counters on these, or remove them. Only a tribute says `by` whom."""
    removes = effect.amount.times < 0
    is_effect = not spell.memory.note("_paying") and spell.ability.name != "saga"
    seat = spell.controller if is_effect else i64(NOBODY)
    removed: i64 = 0
    for thing in things:
        if not is_present(state, thing) or thing.zone == terms.LIBRARY:
            continue
        there = list(counters_of(state, thing))
        if (
            effect.counter == Counter.ANY
            and len(there) > 1
            and (not removes or -count < count_of(state, thing, Counter.ANY))
        ):
            state.push(ChoosingCounters(spell, thing, count))
            removed -= min(count, 0)
            continue
        for kind in there if effect.counter in (Counter.ANY, Counter.EACH) else [effect.counter]:
            if any(not can_get(state, each, kind) for each in select(state, effect.to, spell)):
                continue  # they were to be moved there
            if removes:
                removed += _remove(state, thing, kind, -count)
            else:
                _add(state, thing, kind, count, seat)
        if effect.by is not None:
            for payer in select(state, effect.by, spell):
                paid = memory_of(state, thing).with_note("_tribute from", payer.controller)
                set_memory(state, thing, paid)
    if removes and "removed" in state.rules.noted:
        spell.memory = spell.memory.with_note("removed", removed)


def _add(state: State, thing: GameObject, kind: str, count: i64, seat: i64) -> None:
    """Where a card asks, "_got counters" notes on it how many this latest try has put there."""
    if "_got counters" not in state.rules.noted:
        add_counters(state, thing, kind, count, seat)
        return
    before = count_of(state, thing, kind)
    add_counters(state, thing, kind, count, seat)
    got = count_of(state, thing, kind) - before
    set_memory(state, thing, memory_of(state, thing).with_note("_got counters", got))


def _remove(state: State, thing: GameObject, kind: str, count: i64) -> i64:
    removed = remove_counters(state, thing, kind, count)
    if (
        removed
        and kind != Counter.PLUS
        and kind != Counter.MINUS
        and not count_of(state, thing, kind)
    ):
        emit(state, terms.LAST_COUNTER_GOES, current(state, thing), None, 0, kind)
    return removed


@final
class ChoosingCounters(SeatTask):
    """The kind of each counter that is added or removed, among those that are there."""

    def __init__(self, spell: Spell, thing: GameObject, count: i64) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.thing = thing
        self.count = count

    def options(self, state: State) -> list[str]:
        """The kinds to choose from."""
        return sorted(counters_of(state, self.thing))[: actions.NUMBERS]

    def run(self, state: State) -> None:
        """Ask for the next."""
        kinds = self.options(state)
        if not kinds or not self.count:
            state.tasks.pop()
            return
        ask(state, self.seat, questions.OPTION, self.spell, self.count)
        for index in range(len(kinds)):
            offer_option(state, index, len(kinds))

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Add or remove one."""
        kind = self.options(state)[option_of(action)]
        if self.count < 0:
            _remove(state, self.thing, kind, 1)
        else:
            add_counters(state, self.thing, kind, 1, self.seat)
        self.count += 1 if self.count < 0 else -1

    def explain(self, state: State, index: i64) -> str:
        """The kind."""
        return f"A {counter_name(self.options(state)[index])} counter"

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        return ChoosingCounters(
            state.cloned_spell(self.spell), state.cloned(self.thing), self.count
        )


@final
class MovingCounters(SeatTask):
    """The kind of each counter that is moved. With `up_to`, `pass` goes on to the next origin."""

    def __init__(
        self, spell: Spell, origins: list[Permanent], to: Permanent, count: i64, up_to: bool
    ) -> None:
        super().__init__(spell.controller)
        self.spell = spell
        self.origins = origins
        self.to = to
        self.count = count
        self.up_to = up_to
        self.taken: dict[str, int] = {}  # replaced, not changed

    def options(self, state: State) -> list[str]:
        """The kinds that the first origin has, and that can be put on the other (rule 122.5)."""
        kinds = sorted(counters_of(state, self.origins[0]))
        return [kind for kind in kinds if can_get(state, self.to, kind)][: actions.NUMBERS]

    def run(self, state: State) -> None:
        """Ask for the next, or put them all there at once."""
        while self.origins and not self.options(state):
            self.origins = self.origins[1:]
        if not self.origins or not self.count:
            state.tasks.pop()
            for kind, count in self.taken.items():
                add_counters(state, self.to, kind, count, self.seat)
            return
        kinds = self.options(state)
        ask(state, self.seat, questions.OPTION, self.spell)
        for index in range(len(kinds)):
            offer_option(state, index, len(kinds))
        if self.up_to:
            state.offers.append(actions.PASS)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Take one off."""
        if action == actions.PASS:
            self.origins = self.origins[1:]
            return
        kind = self.options(state)[option_of(action)]
        _remove(state, self.origins[0], kind, 1)
        self.taken = {**self.taken, kind: self.taken.get(kind, 0) + 1}
        self.count -= 1

    def explain(self, state: State, index: i64) -> str:
        """The kind, and where it is."""
        kind = counter_name(self.options(state)[index])
        return f"A {kind} counter from {self.origins[0].card.name}"

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        spell, to = state.cloned_spell(self.spell), state.cloned_permanent(self.to)
        origins = [state.cloned_permanent(each) for each in self.origins]
        clone = MovingCounters(spell, origins, to, self.count, self.up_to)
        clone.taken = self.taken
        return clone
