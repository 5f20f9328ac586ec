"""The layers after control: types, colours, abilities, and power and toughness."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import LOST_TEXT, NO_TEXT, Change
from hydra_env.engine.continuous.ability_changes import (
    with_abilities,
    with_land_mana,
    without_hexproof,
)
from hydra_env.engine.continuous.active_effects import (
    ABILITIES,
    BASE_STATS,
    MODIFIERS,
    TYPES,
    ActiveEffect,
    insert,
)
from hydra_env.engine.continuous.copies import changed_subtypes
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import NO_PERMANENTS, ContinuousEffect, Permanent
from hydra_env.engine.state.selection import clamp

# An effect that gives one of these changes the rules, so losing all abilities does not remove it.
_RULE_EFFECTS: Final = (
    terms.CANT_ATTACK
    | terms.CANT_BLOCK
    | terms.MUST_ATTACK
    | terms.MUST_BLOCK
    | terms.MUST_BE_BLOCKED
    | terms.LURE
    | terms.ONE_BLOCKER_AT_MOST
    | terms.CANT_ATTACK_ALONE
    | terms.CANT_BLOCK_ALONE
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
    | terms.ASSIGNS_TOUGHNESS
)
KEYWORD_COUNTERS: Final = {
    name.upper(): Change(keywords=1 << bit) for bit, name in enumerate(terms.KEYWORD_NAMES)
}


def apply(state: State, effects: list[ActiveEffect]) -> i64:
    """Apply these layers in order, but for counters and switches. Returns those in use."""
    layers: i64 = 0
    for effect in effects:
        layers |= effect.layers
    if layers & TYPES:
        _types_and_colours(state, effects)
    if layers & ABILITIES:
        _abilities(state, effects)
        for effect in effects:
            if effect.change.statics:
                granted = _granted(state, effects)
                state.layers_current = state.layers_current and not granted
                effects, layers = list(effects), layers | BASE_STATS | MODIFIERS
                for gain in granted:
                    _granted_abilities(state, gain, effects)
                    insert(effects, gain)
                break
    if layers & BASE_STATS:
        _base_stats(state, effects, defining=True)
        _base_stats(state, effects, defining=False)
    if layers & MODIFIERS:
        _stat_modifiers(state, effects)
    return layers


def _granted(state: State, effects: list[ActiveEffect]) -> list[ActiveEffect]:
    """The effects of the static abilities that these grant, with their timestamps (rule 613.7a)."""
    granted: list[ActiveEffect] = []
    for effect in effects:
        for static in effect.change.statics:
            if static.change is not None:
                for permanent in effect.affected(state):
                    gain = ActiveEffect(static.change, permanent, static, None)
                    gain.timestamp = max(gain.timestamp, effect.timestamp)
                    insert(granted, gain)
    return granted


def _granted_abilities(state: State, gain: ActiveEffect, applied: list[ActiveEffect]) -> None:
    """Apply a granted ability's effect, but for the keywords that are barred or lost later."""
    affected = gain.affected(state) if gain.change.keywords else NO_PERMANENTS
    before = [(each, each.keywords) for each in affected]
    _abilities(state, [gain])
    for effect in applied:
        lost: i64 = effect.change.barred
        if effect.timestamp > gain.timestamp:
            lost |= ~_RULE_EFFECTS if effect.change.loses_abilities else effect.change.loses
        if lost & gain.change.keywords:
            for permanent, had in before:
                if permanent in effect.affected(state):
                    permanent.keywords &= ~lost | had


def keyword_counters(permanent: Permanent) -> list[ActiveEffect]:
    """The effects of its keyword counters, each as old as the newest of its kind (rule 613.7c)."""
    effects: list[ActiveEffect] = []
    for kind in permanent.memory.counters:
        change = KEYWORD_COUNTERS.get(kind)
        if change is not None:
            timestamp = permanent.memory.note(f"_since {kind}") or permanent.timestamp
            gain = ContinuousEffect(change, permanent.controller, timestamp, True)
            effects.append(ActiveEffect(change, permanent, None, gain))
    return effects


def add_stat_counters(permanent: Permanent) -> None:
    """Give a permanent the power and toughness of its counters."""
    power = toughness = permanent.plus - permanent.minus
    if permanent.memory is not NO_MEMORY:
        for kind, count in permanent.memory.counters.items():
            if "/" in kind:
                first, second = kind.split("/")
                power += int(first) * count
                toughness += int(second) * count
    permanent.power = clamp(permanent.power + power)
    permanent.toughness = clamp(permanent.toughness + toughness)


def switch_stats(state: State, effects: list[ActiveEffect]) -> None:
    """The last layer."""
    for effect in effects:
        if effect.change.switches:
            for permanent in effect.affected(state):
                permanent.power, permanent.toughness = permanent.toughness, permanent.power


def _types_and_colours(state: State, effects: list[ActiveEffect]) -> None:
    pending: list[ActiveEffect] = []
    for effect in effects:
        change = effect.change
        if change.types | change.loses_types or change.subtypes or change.only_subtypes:
            pending.append(effect)
    while pending:
        effect = pending.pop(_first_ready(state, pending) if len(pending) > 1 else 0)
        for permanent in effect.affected(state):
            _change_types(permanent, effect.change)
    for effect in effects:
        change = effect.change
        if change.colours | change.more_colours:
            for permanent in effect.affected(state):
                kept = (change.colours or permanent.colours) & terms.ALL_COLOURS
                permanent.colours = kept | change.more_colours


def _first_ready(state: State, pending: list[ActiveEffect]) -> int:
    """The oldest change of types that waits for no other. In a loop none waits (rule 613.8b)."""
    for at, effect in enumerate(pending):
        if not any(
            _depends(state, effect, other) and not _depends(state, other, effect)
            for other in pending
        ):
            return at
    return 0


def _depends(state: State, effect: ActiveEffect, other: ActiveEffect) -> bool:
    """Whether the other change of types would alter what this one affects, found by trying it."""
    if effect is other or effect.static is None or effect.found is not None:
        return False
    if not effect.is_for_a_group() and not other.change.only_land_types:
        return False
    before, changed = effect.would_affect(state), other.would_affect(state)
    saved = [(each.types, each.all_subtypes, each.text, each.keywords) for each in changed]
    for permanent in changed:
        _change_types(permanent, other.change)
    after = effect.would_affect(state)
    for at, permanent in enumerate(changed):
        permanent.types, permanent.all_subtypes, permanent.text, permanent.keywords = saved[at]
    return before != after


def _change_types(permanent: Permanent, change: Change) -> None:
    permanent.types = permanent.types & ~change.loses_types | change.types
    permanent.all_subtypes = changed_subtypes(permanent.all_subtypes, permanent.types, change)
    if permanent.types & terms.LAND and change.subtypes:
        if change.only_land_types:
            permanent.text = NO_TEXT
            permanent.keywords = 0
        colours: i64 = 0
        for colour in range(i64(5)):
            if terms.BASIC_LAND_TYPES[colour] in change.subtypes:
                colours |= 1 << colour
        if colours:
            permanent.text = with_land_mana(permanent.text, colours)


def _abilities(state: State, effects: list[ActiveEffect]) -> None:
    # Abilities are removed first, since what their permanent would grant depends on that (613.8).
    for effect in effects:
        if effect.change.loses_abilities:
            for permanent in effect.affected(state):
                permanent.text = LOST_TEXT
                permanent.keywords = 0
    for effect in effects:
        change = effect.change
        keywords = change.keywords if effect.resolved is None else effect.resolved.keywords
        gains = len(change.abilities) + len(change.statics) > 0
        if keywords or change.loses or change.loses_abilities or gains:
            for permanent in effect.affected(state):
                if change.loses_abilities:
                    permanent.keywords &= _RULE_EFFECTS
                    permanent.text = LOST_TEXT
                permanent.keywords = (permanent.keywords | keywords) & ~change.loses
                if change.loses & terms.HEXPROOF:
                    permanent.text = without_hexproof(permanent.text)
                if gains:
                    permanent.text = with_abilities(permanent.text, change)
    for effect in effects:
        given = effect.change.statics
        if given and given[0].kind == terms.TAPS_AT_ONCE:  # it is a rule, and so cannot be lost
            for permanent in effect.affected(state):
                if not permanent.text.static_kinds & terms.TAPS_AT_ONCE:
                    permanent.text = with_abilities(permanent.text, effect.change)
        if effect.change.barred:
            for permanent in effect.affected(state):
                permanent.keywords &= ~effect.change.barred


def _base_stats(state: State, effects: list[ActiveEffect], defining: bool) -> None:
    for effect in effects:
        change, resolved = effect.change, effect.resolved
        power, toughness = change.base_power, change.base_toughness
        if (power is not None or toughness is not None) and change.defines == defining:
            for permanent in effect.affected(state):
                if power is not None:
                    own = (
                        effect.value(state, power, permanent)
                        if resolved is None
                        else resolved.base_power
                    )
                    permanent.power = own
                if toughness is not None and resolved is not None:
                    permanent.toughness = resolved.base_toughness
                elif toughness is not None:
                    permanent.toughness = effect.value(state, toughness, permanent)
                if "base power" in state.rules.noted:
                    note_base_stats(permanent)


def note_base_stats(permanent: Permanent) -> None:
    """Note how far its stats, before any modifier, are from those of its card (rule 208.4b)."""
    card = permanent.card
    memory = permanent.memory.with_note("_base power", permanent.power - card.power)
    permanent.memory = memory.with_note("_base toughness", permanent.toughness - card.toughness)


def _stat_modifiers(state: State, effects: list[ActiveEffect]) -> None:
    for effect in effects:
        change, resolved = effect.change, effect.resolved
        if change.power.times or change.toughness.times:
            for permanent in effect.affected(state):
                if resolved is None:
                    power = effect.value(state, change.power, permanent)
                    toughness = effect.value(state, change.toughness, permanent)
                else:
                    power, toughness = resolved.power, resolved.toughness
                permanent.power = clamp(permanent.power + power)
                permanent.toughness = clamp(permanent.toughness + toughness)
