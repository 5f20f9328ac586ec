"""The continuous effects that are in force while the layers are applied."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Change, Measure, Scope, Static
from hydra_env.engine.continuous.statics import is_subject_to
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import ContinuousEffect, Permanent
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.selection import evaluate_for, holds, includes, select

# The layers in which a change applies, as bits.
TYPES: Final = 1 << 0  # and colours
ABILITIES: Final = 1 << 1
BASE_STATS: Final = 1 << 2
MODIFIERS: Final = 1 << 3
SWITCH: Final = 1 << 4


def layers_of(change: Change) -> i64:
    """The layers in which a change applies."""
    layers: i64 = MODIFIERS if change.power.times | change.toughness.times else 0
    if (
        change.types | change.loses_types | change.colours | change.more_colours
        or change.subtypes
        or change.only_subtypes
    ):
        layers |= TYPES
    if (
        change.keywords | change.loses | change.barred
        or change.loses_abilities
        or change.abilities
        or change.statics
    ):
        layers |= ABILITIES
    if change.base_power is not None or change.base_toughness is not None:
        layers |= BASE_STATS
    return layers | SWITCH if change.switches else layers


@final
class ActiveEffect:
    """A continuous effect during one refresh, from a static ability or from a resolved spell."""

    def __init__(
        self,
        change: Change,
        holder: Permanent,
        static: Static | None,
        resolved: ContinuousEffect | None,
    ) -> None:
        self.change = change
        self.holder = holder
        self.static = static
        self.resolved = resolved
        self.timestamp = holder.timestamp if resolved is None else resolved.timestamp
        self.layers = layers_of(change) | (
            ABILITIES if resolved is not None and resolved.keywords else 0
        )
        self.found: list[Permanent] | None = None
        self.numbers: dict[tuple[int, int], int] | None = None  # settled beforehand, see `settle`
        self.entering: Permanent | None = None  # in a preview, the only one that it may affect

    def affected(self, state: State) -> list[Permanent]:
        """What it affects. The first layer in which it applies settles that for the rest."""
        found = self.found
        if found is None:
            found = []
            static, holder, entering = self.static, self.holder, self.entering
            has_it = holder.text.static_kinds & terms.CHANGES  # unless it has lost its abilities
            if static is None:
                found.append(holder)
            elif entering is not None:
                if has_it or self.layers & TYPES or self.change.loses_abilities:  # rule 613.6
                    if holds(state, static.condition, holder):
                        if includes(state, static.who, holder, entering):
                            found.append(entering)
            elif has_it and holds(state, static.condition, holder):
                for thing in select(state, static.who, holder):
                    if isinstance(thing, Permanent) and is_present(state, thing):
                        if self.change.control or is_subject_to(thing, holder):
                            found.append(thing)
            for permanent in found:
                permanent.differs_from_card = True
            self.found = found
        return found

    def would_affect(self, state: State) -> list[Permanent]:
        """What it would affect if it applied now, which settles nothing."""
        settled = self.found
        found = self.affected(state)
        self.found = settled
        return found

    def is_stable(self) -> bool:
        """Whether what it does changes only when a permanent enters, leaves or is attached."""
        change, static = self.change, self.static
        if static is None:
            return self.resolved is None or self.resolved.condition is None
        who, wanted = static.who, static.who.filter
        if static.condition is not None or who.of is not None:
            return False
        if wanted is not None and (
            wanted.status
            or wanted.not_status
            or wanted.ranges
            or wanted.where
            or wanted.alternatives
            or (self.layers & ABILITIES and wanted.keywords | wanted.not_keywords)
        ):
            return False
        return (
            (who.scope is Scope.HOST or who.scope is Scope.THIS or who.scope is Scope.EACH)
            and (change.base_power is None or change.base_power.measure is Measure.ONE)
            and (change.base_toughness is None or change.base_toughness.measure is Measure.ONE)
            and change.power.measure is Measure.ONE
            and change.toughness.measure is Measure.ONE
        )

    def is_for_a_group(self) -> bool:
        """Whether it may affect any permanent that enters."""
        return self.static is not None and self.static.who.scope is Scope.EACH

    def value(self, state: State, amount: Amount, permanent: Permanent) -> i64:
        """One of a static ability's numbers, for one of the permanents that it affects."""
        if amount.measure is Measure.ONE:
            return amount.times
        if self.numbers is not None:
            return self.numbers[id(amount), permanent.id]
        return evaluate_for(state, amount, self.holder, permanent)

    def settle(self, state: State) -> None:
        """Fix what it affects, and by how much, as things stand."""
        change = self.change
        self.found = None
        amounts = [change.power, change.toughness, change.base_power, change.base_toughness]
        self.numbers = {
            (id(amount), int(permanent.id)): int(self.value(state, amount, permanent))
            for permanent in self.affected(state)
            for amount in amounts
            if amount is not None
        }


def insert(effects: list[ActiveEffect], effect: ActiveEffect) -> None:
    """Add an effect in its place by timestamp."""
    at: i64 = len(effects)
    while at > 0 and effects[at - 1].timestamp > effect.timestamp:
        at -= 1
    effects.insert(at, effect)
