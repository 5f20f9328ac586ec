"""Continuous effects: working out each permanent's controller, types, abilities and stats."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import NO_TEXT, Change, Scope, Static
from hydra_env.engine.continuous import characteristics, durations, mana_abilities
from hydra_env.engine.continuous.ability_changes import with_chosen, without_colours
from hydra_env.engine.continuous.active_effects import (
    SWITCH,
    TYPES,
    ActiveEffect,
    insert,
)
from hydra_env.engine.continuous.control import apply_control
from hydra_env.engine.continuous.dependence import AHEAD, EARLIER, LATER, what_it_reads
from hydra_env.engine.continuous.readings import take_reading
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import NO_READINGS, State
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import NO_PERMANENTS, Permanent

_NO_EFFECTS: Final[list[ActiveEffect]] = []
_NO_THEFTS: Final[list[tuple[Permanent, int]]] = []


def refresh(state: State) -> None:
    """Apply the continuous effects to all permanents, unless nothing has changed."""
    if state.uses_layers and not are_current(state):
        _apply_all(state)


def are_current(state: State) -> bool:
    """Whether applying the layers again is known to change nothing."""
    return state.layers_current and all(each.still_holds(state) for each in state.readings)


def preview(state: State, entering: Permanent) -> None:
    """Make a permanent that is about to enter what it would be on the battlefield, until `restore`.

    Its own static abilities count, and those that are there already.
    """
    effects: list[ActiveEffect] = []
    for player in state.players:
        for holder in player.battlefield:
            if holder.card.text.static_kinds & terms.CHANGES and not holder.status & terms.ENTERING:
                _add_previewed(state, effects, holder, entering)
    _add_previewed(state, effects, entering, entering)
    if effects:
        characteristics.apply(state, effects)


def _add_previewed(
    state: State, effects: list[ActiveEffect], holder: Permanent, entering: Permanent
) -> None:
    for static in holder.card.text.statics:
        scope = static.who.scope
        could_apply = scope is Scope.EACH or (scope is Scope.THIS and holder is entering)
        if static.change is not None and could_apply:
            effect = _of_static(state, static, static.change, holder)
            effect.entering = entering
            insert(effects, effect)


def _apply_all(state: State) -> None:
    state.uses_layers = False
    state.layers_current = True
    state.has_group_effects = False
    state.readings = NO_READINGS
    effects = _reset(state)
    loses_abilities = False  # some effect removes abilities, even if its source loses it
    can_fail = False
    waiting = varying = _NO_EFFECTS
    for effect in effects:
        if effect.change.loses_abilities or effect.change.only_land_types:
            loses_abilities = True
        state.has_group_effects = state.has_group_effects or effect.is_for_a_group()
        if effect.is_stable():
            continue
        reads = LATER if effect.static is None else what_it_reads(effect.static)
        can_fail = can_fail or effect.static is None
        if reads == EARLIER:
            varying = [*varying, effect]
        else:
            state.layers_current = False
            waiting = [*waiting, effect] if reads == AHEAD else waiting
    may_change_hands = state.has_changed_hands or any(each.change.control for each in effects)
    thefts = apply_control(state, effects) if may_change_hands else _NO_THEFTS
    state.control_checked_at = state.clock
    if waiting:
        _look_ahead(state, effects, waiting)
    _apply_rest(state, effects, True)
    if loses_abilities:
        state.static_kinds |= terms.ALTERS_ENTRY
    if state.static_kinds & (terms.MANA_VARIES | terms.MORE_MANA):
        _settle_mana(state)
        state.static_sources = None
    for permanent, seat in thefts:
        emit(state, terms.STOLEN, permanent, state.players[seat].avatar)
    if can_fail and durations.end_failed(state):
        _apply_all(state)
    elif varying and state.layers_current:
        taken = [take_reading(state, each.static, each.holder) for each in varying if each.static]
        state.readings = state.readings + taken


def _look_ahead(state: State, effects: list[ActiveEffect], waiting: list[ActiveEffect]) -> None:
    """Settle the effects that depend on others, by what those come to: changes of type first."""
    unsettled = waiting
    while unsettled:
        _apply_rest(state, [each for each in effects if each not in unsettled], False)
        now = [each for each in unsettled if each.layers & TYPES] or unsettled
        for effect in now:
            if effect.layers & TYPES and not _has_new_land_types(effect.holder, effects):
                effect.holder.text = effect.holder.card.text  # it loses that only in a later layer
            effect.settle(state)
        unsettled = [each for each in unsettled if each not in now]
        _reset(state)
        for effect in effects:
            if effect.numbers is None:
                effect.found = None
            for permanent in effect.found or NO_PERMANENTS:
                permanent.differs_from_card = True


def _has_new_land_types(permanent: Permanent, effects: list[ActiveEffect]) -> bool:
    """Whether it has lost its abilities along with its old land types (rule 305.7)."""
    return any(
        each.change.only_land_types and permanent in (each.found or NO_PERMANENTS)
        for each in effects
    )


def _apply_rest(state: State, effects: list[ActiveEffect], is_final: bool) -> None:
    """Apply the layers after control, and note what the permanents then listen to and change."""
    layers: i64 = 0
    if effects:
        state.uses_layers = True
        layers = characteristics.apply(state, effects)
    events: i64 = 0
    kinds: i64 = 0
    for player in state.players:
        for permanent in player.battlefield:
            text = permanent.text
            events |= text.events
            kinds |= text.static_kinds
            if text.makes & player.forbidden_colours:
                state.uses_layers = permanent.differs_from_card = True
                permanent.text = without_colours(text, player.forbidden_colours)
            if permanent.plus | permanent.minus or permanent.memory is not NO_MEMORY:
                state.uses_layers = permanent.differs_from_card = True
                characteristics.add_stat_counters(permanent)
            if permanent.combat_target is not None and not permanent.types & terms.CREATURE:
                if is_final:
                    permanent.leave_combat()
    state.events, state.static_kinds, state.static_sources = events, kinds, None
    if layers & SWITCH:
        characteristics.switch_stats(state, effects)


def _settle_mana(state: State) -> None:
    state.uses_layers = True
    if state.static_kinds & terms.MORE_MANA:  # it may come to apply to any permanent
        state.layers_current = False
    for player in state.players:
        for permanent in player.battlefield:
            text = mana_abilities.settle(state, permanent)
            if text is not permanent.text:
                permanent.differs_from_card = True
                state.static_kinds |= text.static_kinds
                is_barred = text.makes & player.forbidden_colours != 0
                permanent.text = (
                    without_colours(text, player.forbidden_colours) if is_barred else text
                )


def _reset(state: State) -> list[ActiveEffect]:
    """Restore each permanent to its copiable values, and gather the effects, oldest first."""
    effects: list[ActiveEffect] = []
    attached = False
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.differs_from_card or permanent.effects:
                restore(permanent)
            if permanent.status & terms.PHASED_OUT:
                state.uses_layers = permanent.differs_from_card = True
                permanent.strip_to(permanent.types & terms.TOKEN)
                permanent.text = NO_TEXT
                continue
            attached = attached or permanent.host is not None
            if permanent.memory is not NO_MEMORY:
                if "base power" in state.rules.noted:
                    characteristics.note_base_stats(permanent)
                for each in characteristics.keyword_counters(permanent):
                    insert(effects, each)
            for resolved in permanent.effects:
                insert(effects, ActiveEffect(resolved.change, permanent, None, resolved))
            if permanent.text.static_kinds & terms.CHANGES:
                for static in permanent.text.statics:
                    if static.change is not None:
                        insert(effects, _of_static(state, static, static.change, permanent))
    if attached:
        _count_attachments(state)
    return effects


def _of_static(state: State, static: Static, change: Change, holder: Permanent) -> ActiveEffect:
    if change.chosen and change.chosen.startswith("exiled"):  # exile may change unnoticed
        state.layers_current = False
    return ActiveEffect(
        with_chosen(state, change, holder) if change.chosen else change, holder, static, None
    )


def restore(permanent: Permanent) -> None:
    """Give a permanent its copiable values: those of its face, or of what it is a copy of."""
    face = permanent.face
    for effect in permanent.effects:
        face = effect.face or face
    if face is not permanent.info:
        permanent.show(face)
    card = permanent.card
    permanent.differs_from_card = face is not permanent.face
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
                if permanent.status & terms.PHASED_OUT:
                    continue
                if permanent.card.enchant is not None:
                    host.auras += 1
                else:
                    host.equipment += 1
