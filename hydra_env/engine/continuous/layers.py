"""Continuous effects: working out each permanent's controller, types, abilities and stats."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import NO_TEXT, Amount, Change, Measure, Scope, Static
from hydra_env.cards.subtypes import NOT_CREATURE_TYPES
from hydra_env.engine.continuous.ability_changes import with_abilities, without_colours
from hydra_env.engine.continuous.statics import is_subject_to
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import ContinuousEffect, Permanent
from hydra_env.engine.state.selection import clamp, evaluate, holds, includes, select

_NOT_CREATURE_TYPES: Final = frozenset([*NOT_CREATURE_TYPES, terms.HEAD])
_NO_THEFTS: Final[list[tuple[Permanent, int]]] = []

# An effect that gives one of these changes the rules, so losing all abilities does not remove it.
_RULE_EFFECTS: Final = (
    terms.CANT_ATTACK
    | terms.CANT_BLOCK
    | terms.MUST_ATTACK
    | terms.UNBLOCKABLE
    | terms.IGNORES_DEFENDER
    | terms.DOESNT_UNTAP
    | terms.CANT_ACTIVATE
    | terms.CANT_REGENERATE
    | terms.EXILED_IF_IT_DIES
    | terms.EXILED_IF_IT_LEAVES
    | terms.DEALS_NO_COMBAT_DAMAGE
    | terms.TAKES_NO_COMBAT_DAMAGE
    | terms.TAKES_NO_DAMAGE
)


@final
class _ActiveEffect:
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
        self.found: list[Permanent] | None = None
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
                if has_it or _starts_before_layer_six(self.change):
                    if holds(state, static.condition, holder):
                        if includes(state, static.who, holder, entering):
                            found.append(entering)
            elif has_it and holds(state, static.condition, holder):
                for thing in select(state, static.who, holder):
                    if isinstance(thing, Permanent) and not thing.gone:
                        if self.change.control or is_subject_to(thing, holder):
                            found.append(thing)
            for permanent in found:
                permanent.differs_from_card = True
            self.found = found
        return found

    def is_stable(self) -> bool:
        """Whether what it does changes only when a permanent enters, leaves or is attached."""
        change, static = self.change, self.static
        if static is None or change.control:
            return not change.control
        who, wanted = static.who, static.who.filter
        if static.condition is not None or who.of is not None:
            return False
        if wanted is not None and (wanted.status or wanted.not_status or wanted.ranges):
            return False
        return (
            (who.scope is Scope.HOST or who.scope is Scope.THIS or who.scope is Scope.EACH)
            and change.base_power is None
            and change.power.measure is Measure.ONE
            and change.toughness.measure is Measure.ONE
        )

    def value(self, state: State, amount: Amount | None) -> i64:
        """One of a static ability's numbers."""
        return 0 if amount is None else evaluate(state, amount, self.holder)


def _starts_before_layer_six(change: Change) -> bool:
    """Whether a static ability starts to apply before its source can lose it (rule 613.6)."""
    return change.loses_abilities or change.types | change.colours != 0 or len(change.subtypes) > 0


def refresh(state: State) -> None:
    """Apply the continuous effects to all permanents, unless nothing has changed."""
    if state.uses_layers and not state.layers_current:
        _apply_all(state)


def preview(state: State, entering: Permanent) -> None:
    """Make a permanent that is about to enter what it would be on the battlefield, until `restore`.

    Its own static abilities count, and those that are there already.
    """
    effects: list[_ActiveEffect] = []
    for player in state.players:
        for holder in player.battlefield:
            if holder.card.text.static_kinds & terms.CHANGES:
                _add_previewed(effects, holder, entering)
    _add_previewed(effects, entering, entering)
    if effects:
        _characteristics(state, effects)


def _add_previewed(effects: list[_ActiveEffect], holder: Permanent, entering: Permanent) -> None:
    for static in holder.card.text.statics:
        scope = static.who.scope
        could_apply = scope is Scope.EACH or (scope is Scope.THIS and holder is entering)
        if static.change is not None and could_apply:
            effect = _ActiveEffect(static.change, holder, static, None)
            effect.entering = entering
            _insert(effects, effect)


def _apply_all(state: State) -> None:
    state.uses_layers = False
    state.layers_current = True
    effects = _reset(state)
    loses_abilities = False  # some effect removes abilities, even if its source loses it
    for effect in effects:
        state.layers_current = state.layers_current and effect.is_stable()
        loses_abilities = loses_abilities or effect.change.loses_abilities
    may_change_hands = state.has_changed_hands or any(each.change.control for each in effects)
    thefts = _control(state, effects) if may_change_hands else _NO_THEFTS
    state.control_checked_at = state.clock
    if effects:
        state.uses_layers = True
        _characteristics(state, effects)
    state.events = 0
    state.static_sources = None
    state.static_kinds = terms.ALTERS_ENTRY if loses_abilities else i64(0)
    for player in state.players:
        for permanent in player.battlefield:
            state.events |= permanent.text.events
            state.static_kinds |= permanent.text.static_kinds
            if permanent.text.makes & player.forbidden_colours:
                state.uses_layers = permanent.differs_from_card = True
                permanent.text = without_colours(permanent.text, player.forbidden_colours)
            if permanent.plus or permanent.minus:
                state.uses_layers = permanent.differs_from_card = True
                permanent.power = clamp(permanent.power + permanent.plus - permanent.minus)
                permanent.toughness = clamp(permanent.toughness + permanent.plus - permanent.minus)
            if permanent.combat_target is not None and not permanent.types & terms.CREATURE:
                permanent.leave_combat()
    for permanent, seat in thefts:
        emit(state, terms.STOLEN, permanent, state.players[seat].avatar)


def _characteristics(state: State, effects: list[_ActiveEffect]) -> None:
    """The layers after control, in order."""
    _types_and_colours(state, effects)
    _abilities(state, effects)
    _base_stats(state, effects, defining=True)
    _base_stats(state, effects, defining=False)
    _stat_modifiers(state, effects)


def _reset(state: State) -> list[_ActiveEffect]:
    """Restore each permanent, and gather the effects, oldest first."""
    effects: list[_ActiveEffect] = []
    attached = False
    for player in state.players:
        for permanent in player.battlefield:
            attached = attached or permanent.host is not None
            if permanent.differs_from_card:
                restore(permanent)
            for resolved in permanent.effects:
                _insert(effects, _ActiveEffect(resolved.change, permanent, None, resolved))
            if permanent.text.static_kinds & terms.CHANGES:
                for static in permanent.text.statics:
                    if static.change is not None:
                        _insert(effects, _ActiveEffect(static.change, permanent, static, None))
    if attached:
        _count_attachments(state)
    return effects


def restore(permanent: Permanent) -> None:
    """Give a permanent its printed characteristics."""
    card = permanent.card
    permanent.differs_from_card = False
    permanent.auras = 0
    permanent.equipment = 0
    permanent.types = card.types
    permanent.all_subtypes = permanent.info.all_subtypes
    permanent.colours = card.colours
    permanent.keywords = card.keywords
    permanent.text = card.text
    permanent.power = card.power
    permanent.toughness = card.toughness


def _count_attachments(state: State) -> None:
    state.uses_layers = True
    for player in state.players:
        for permanent in player.battlefield:
            host = permanent.host
            if host is not None and not host.gone:
                host.differs_from_card = True
                if permanent.card.enchant is not None:
                    host.auras += 1
                else:
                    host.equipment += 1


def _insert(effects: list[_ActiveEffect], effect: _ActiveEffect) -> None:
    at: i64 = len(effects)
    while at > 0 and effects[at - 1].timestamp > effect.timestamp:
        at -= 1
    effects.insert(at, effect)


def _control(state: State, effects: list[_ActiveEffect]) -> list[tuple[Permanent, int]]:
    """Apply changes of control. Returns the permanents newly stolen, and from which seat."""
    takeovers = [effect for effect in effects if effect.change.control]
    moving: list[Permanent] = []
    for player in state.players:
        for permanent in player.battlefield:
            if takeovers or permanent.controller != permanent.first_controller:
                if (
                    _controller_of(state, takeovers, permanent, len(takeovers))
                    != permanent.controller
                ):
                    moving.append(permanent)
    seats = [_controller_of(state, takeovers, permanent, len(takeovers)) for permanent in moving]
    thefts: list[tuple[Permanent, int]] = []
    for permanent, seat in zip(moving, seats):
        for takeover in takeovers:
            if takeover.timestamp > state.control_checked_at and permanent in takeover.affected(
                state
            ):
                thefts.append((permanent, permanent.controller))
                break
        state.players[permanent.controller].battlefield.remove(permanent)
        state.players[seat].battlefield.append(permanent)
        permanent.controller = seat
        state.has_changed_hands = True
        permanent.status |= terms.FRESH
        if permanent.card.text.events & terms.ECHOES:
            permanent.status |= terms.ECHO_DUE
        permanent.leave_combat()
        state.sba_due = True
        state.layers_current = False
    return thefts


def _controller_of(
    state: State, takeovers: list[_ActiveEffect], permanent: Permanent, depth: i64
) -> i64:
    """Who controls a permanent. An Aura that takes control may itself have been taken."""
    at: i64 = len(takeovers) if state.rules.can_change_control(permanent) else 0
    while at > 0:
        at -= 1
        effect = takeovers[at]
        if permanent not in effect.affected(state):
            continue
        if effect.resolved is not None:
            seat = effect.resolved.controller
        elif depth > 0:
            seat = _controller_of(state, takeovers, effect.holder, depth - 1)
        else:
            seat = effect.holder.first_controller
        if not state.players[seat].out:
            return seat
    return permanent.first_controller


def _types_and_colours(state: State, effects: list[_ActiveEffect]) -> None:
    for effect in effects:
        change = effect.change
        if change.types or change.subtypes:
            for permanent in effect.affected(state):
                permanent.types |= change.types
                kept = permanent.all_subtypes
                if change.only_subtypes:
                    kept = tuple([each for each in kept if each in _NOT_CREATURE_TYPES])
                permanent.all_subtypes = kept + change.subtypes
    for effect in effects:
        if effect.change.colours:
            for permanent in effect.affected(state):
                permanent.colours = effect.change.colours


def _abilities(state: State, effects: list[_ActiveEffect]) -> None:
    # Abilities are removed first, since what their permanent would grant depends on that (613.8).
    for effect in effects:
        if effect.change.loses_abilities:
            for permanent in effect.affected(state):
                permanent.text = NO_TEXT
                permanent.keywords = 0
    for effect in effects:
        change = effect.change
        keywords = change.keywords if effect.resolved is None else effect.resolved.keywords
        if keywords or change.loses or change.loses_abilities or change.abilities:
            for permanent in effect.affected(state):
                if change.loses_abilities:
                    permanent.keywords &= _RULE_EFFECTS
                    permanent.text = NO_TEXT
                permanent.keywords = (permanent.keywords | keywords) & ~change.loses
                if change.abilities:
                    permanent.text = with_abilities(permanent.text, change)


def _base_stats(state: State, effects: list[_ActiveEffect], defining: bool) -> None:
    for effect in effects:
        change, resolved = effect.change, effect.resolved
        if change.base_power is not None and change.defines == defining:
            for permanent in effect.affected(state):
                if resolved is not None:
                    permanent.power = resolved.base_power
                    permanent.toughness = resolved.base_toughness
                else:
                    permanent.power = effect.value(state, change.base_power)
                    permanent.toughness = effect.value(state, change.base_toughness)


def _stat_modifiers(state: State, effects: list[_ActiveEffect]) -> None:
    for effect in effects:
        change, resolved = effect.change, effect.resolved
        if change.power.times or change.toughness.times:
            power = effect.value(state, change.power) if resolved is None else resolved.power
            tough = (
                effect.value(state, change.toughness) if resolved is None else resolved.toughness
            )
            for permanent in effect.affected(state):
                permanent.power = clamp(permanent.power + power)
                permanent.toughness = clamp(permanent.toughness + tough)
