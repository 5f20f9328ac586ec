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

# What an effect says in these words is a rule about the permanent, not an ability to be lost.
_IMPOSED: Final = (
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
class _Effect:
    """A continuous effect during one refresh: a permanent's static ability, or a lasting one."""

    def __init__(
        self,
        change: Change,
        holder: Permanent,
        static: Static | None,
        lasting: ContinuousEffect | None,
    ) -> None:
        self.change = change
        self.holder = holder
        self.static = static
        self.lasting = lasting
        self.timestamp = holder.timestamp if lasting is None else lasting.timestamp
        self.found: list[Permanent] | None = None
        self.entrant: Permanent | None = None  # it is asked only about one that is about to enter

    def subjects(self, state: State) -> list[Permanent]:
        """What it affects. The first layer in which it applies settles that for the rest."""
        found = self.found
        if found is None:
            found = []
            static, holder, entrant = self.static, self.holder, self.entrant
            if static is None:
                found.append(holder)
            elif entrant is not None:
                if holder.text.static_kinds & terms.CHANGES or _precedes_silence(self.change):
                    if holds(state, static.condition, holder):
                        if includes(state, static.who, holder, entrant):
                            found.append(entrant)
            elif holder.text.static_kinds & terms.CHANGES and holds(
                state, static.condition, holder
            ):
                for thing in select(state, static.who, holder):
                    if isinstance(thing, Permanent) and not thing.gone:
                        if self.change.control or is_subject_to(thing, holder):
                            found.append(thing)
            for permanent in found:
                permanent.differs_from_card = True
            self.found = found
        return found

    def is_steady(self) -> bool:
        """Whether only a permanent's coming, going or being attached could change what it does."""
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


def _precedes_silence(change: Change) -> bool:
    """Whether a static ability has begun to apply by the time that its holder loses it."""
    return (
        change.loses_abilities
        or change.types != 0
        or len(change.subtypes) > 0
        or change.colours != 0
    )


def refresh(state: State) -> None:
    """Bring all permanents up to date."""
    if state.uses_layers and not state.layers_current:
        _apply_all(state)


def preview(state: State, entrant: Permanent) -> None:
    """Make a permanent that is about to enter what it would be on the battlefield, until `restore`.

    Its own static abilities count, and those that are there already.
    """
    effects: list[_Effect] = []
    for player in state.players:
        for holder in player.battlefield:
            if holder.card.text.static_kinds & terms.CHANGES:
                _add_foreseen(effects, holder, entrant)
    _add_foreseen(effects, entrant, entrant)
    if effects:
        _characteristics(state, effects)


def _add_foreseen(effects: list[_Effect], holder: Permanent, entrant: Permanent) -> None:
    for static in holder.card.text.statics:
        scope = static.who.scope
        could_apply = scope is Scope.EACH or (scope is Scope.THIS and holder is entrant)
        if static.change is not None and could_apply:
            effect = _Effect(static.change, holder, static, None)
            effect.entrant = entrant
            _insert(effects, effect)


def _apply_all(state: State) -> None:
    state.uses_layers = False
    state.layers_current = True
    effects = _reset(state)
    loses_abilities = False  # even if the effect's holder loses it
    for effect in effects:
        state.layers_current = state.layers_current and effect.is_steady()
        loses_abilities = loses_abilities or effect.change.loses_abilities
    thefts = _control(state, effects) if _may_change_hands(state, effects) else _NO_THEFTS
    state.control_checked_at = state.clock
    if effects:
        state.uses_layers = True
        _characteristics(state, effects)
    state.events = 0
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


def _characteristics(state: State, effects: list[_Effect]) -> None:
    """The layers after control, in order."""
    _types_and_colours(state, effects)
    _abilities(state, effects)
    _base_stats(state, effects, defining=True)
    _base_stats(state, effects, defining=False)
    _bonuses(state, effects)


def _reset(state: State) -> list[_Effect]:
    """Return each permanent to its card, and gather the effects, oldest first."""
    effects: list[_Effect] = []
    attached = False
    for player in state.players:
        for permanent in player.battlefield:
            attached = attached or permanent.host is not None
            if permanent.differs_from_card:
                restore(permanent)
            for lasting in permanent.effects:
                _insert(effects, _Effect(lasting.change, permanent, None, lasting))
            if permanent.text.static_kinds & terms.CHANGES:
                for static in permanent.text.statics:
                    if static.change is not None:
                        _insert(effects, _Effect(static.change, permanent, static, None))
    if attached:
        _count_attachments(state)
    return effects


def restore(permanent: Permanent) -> None:
    """Make a permanent as its card has it."""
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


def _insert(effects: list[_Effect], effect: _Effect) -> None:
    at: i64 = len(effects)
    while at > 0 and effects[at - 1].timestamp > effect.timestamp:
        at -= 1
    effects.insert(at, effect)


def _may_change_hands(state: State, effects: list[_Effect]) -> bool:
    for effect in effects:
        if effect.change.control:
            return True
    return state.has_changed_hands


def _control(state: State, effects: list[_Effect]) -> list[tuple[Permanent, int]]:
    """Hand permanents to their controllers. Returns those newly stolen, and from which seat."""
    grabs = [effect for effect in effects if effect.change.control]
    moving: list[Permanent] = []
    for player in state.players:
        for permanent in player.battlefield:
            if grabs or permanent.controller != permanent.first_controller:
                if _rightful(state, grabs, permanent, len(grabs)) != permanent.controller:
                    moving.append(permanent)
    seats = [_rightful(state, grabs, permanent, len(grabs)) for permanent in moving]
    thefts: list[tuple[Permanent, int]] = []
    for permanent, seat in zip(moving, seats):
        for grab in grabs:
            if grab.timestamp > state.control_checked_at and permanent in grab.subjects(state):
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


def _rightful(state: State, grabs: list[_Effect], permanent: Permanent, depth: i64) -> i64:
    """Who controls a permanent. An Aura that takes control may itself have been taken."""
    at: i64 = len(grabs) if state.rules.can_change_control(permanent) else 0
    while at > 0:
        at -= 1
        effect = grabs[at]
        if permanent not in effect.subjects(state):
            continue
        if effect.lasting is not None:
            seat = effect.lasting.controller
        elif depth > 0:
            seat = _rightful(state, grabs, effect.holder, depth - 1)
        else:
            seat = effect.holder.first_controller
        if not state.players[seat].out:
            return seat
    return permanent.first_controller


def _types_and_colours(state: State, effects: list[_Effect]) -> None:
    for effect in effects:
        change = effect.change
        if change.types or change.subtypes:
            for permanent in effect.subjects(state):
                permanent.types |= change.types
                all_subtypes = permanent.all_subtypes
                if change.only_subtypes:
                    all_subtypes = tuple(
                        [kind for kind in all_subtypes if kind in _NOT_CREATURE_TYPES]
                    )
                permanent.all_subtypes = all_subtypes + change.subtypes
    for effect in effects:
        if effect.change.colours:
            for permanent in effect.subjects(state):
                permanent.colours = effect.change.colours


def _abilities(state: State, effects: list[_Effect]) -> None:
    # What a silenced permanent would grant depends on the silence, whichever came first.
    for effect in effects:
        if effect.change.loses_abilities:
            for permanent in effect.subjects(state):
                permanent.text = NO_TEXT
                permanent.keywords = 0
    for effect in effects:
        change = effect.change
        keywords = change.keywords if effect.lasting is None else effect.lasting.keywords
        if keywords or change.loses or change.loses_abilities or change.abilities:
            for permanent in effect.subjects(state):
                if change.loses_abilities:
                    permanent.keywords &= _IMPOSED
                    permanent.text = NO_TEXT
                permanent.keywords = (permanent.keywords | keywords) & ~change.loses
                if change.abilities:
                    permanent.text = with_abilities(permanent.text, change)


def _base_stats(state: State, effects: list[_Effect], defining: bool) -> None:
    for effect in effects:
        change, lasting = effect.change, effect.lasting
        if change.base_power is not None and change.defines == defining:
            for permanent in effect.subjects(state):
                if lasting is not None:
                    permanent.power = lasting.base_power
                    permanent.toughness = lasting.base_toughness
                else:
                    permanent.power = effect.value(state, change.base_power)
                    permanent.toughness = effect.value(state, change.base_toughness)


def _bonuses(state: State, effects: list[_Effect]) -> None:
    for effect in effects:
        change, lasting = effect.change, effect.lasting
        if change.power.times or change.toughness.times:
            power = effect.value(state, change.power) if lasting is None else lasting.power
            tough = effect.value(state, change.toughness) if lasting is None else lasting.toughness
            for permanent in effect.subjects(state):
                permanent.power = clamp(permanent.power + power)
                permanent.toughness = clamp(permanent.toughness + tough)
