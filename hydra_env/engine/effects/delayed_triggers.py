"""Delayed and reflexive triggers: those for a step to come, for an event, and for now."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Effect, EffectKind, Mode
from hydra_env.engine import limits
from hydra_env.engine.state import events
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell, mark_referenced

_DETAILS: Final = model.IN_YOUR_TURN | model.THIS_TURN


def create(state: State, effect: Effect, spell: Spell, things: list[GameObject]) -> None:
    """Create one, for which `things` will be the affected objects."""
    ability = effect.watch or Ability((Mode(effect.then),), due=effect.how)
    if len(state.delayed) >= limits.STACK_DEPTH or (ability.trigger is not None and not things):
        return
    if ability.trigger is not None and effect.how:
        ability = replace(ability, due=effect.how)
    later = Spell(spell.info, spell.controller, ability, spell.origin(), 0)
    later.zone = terms.WAITING
    later.affected = spell.affected if effect.kind is EffectKind.REFLEX else things
    later.x = spell.x
    later.index = spell.index
    later.kept = spell.kept
    later.memory = spell.memory.with_note("_paying", 0).with_note("copy of activated", 0)
    if effect.watch is not None:
        later.that, later.other, later.that_much = spell.that, spell.other, spell.that_much
    when = ability.trigger
    if when is not None and (when.batched or when.events & terms.GETS_COUNTERS):
        later.memory = later.memory.with_note("_instance", state.next_timestamp())
    for thing in later.affected:
        mark_referenced(thing)
    if effect.kind is EffectKind.REFLEX:
        events.trigger(state, later)
    else:
        state.delayed = [*state.delayed, later]


def fire(state: State, step: i64) -> None:
    """Trigger those that wait for a step: AT_UPKEEP and its like, or 0 for the end step."""
    due = [spell for spell in state.delayed if _is_due(state, spell, step)]
    state.delayed = [spell for spell in state.delayed if not _is_due(state, spell, step)]
    for spell in due:
        events.trigger(state, spell)


def _is_due(state: State, spell: Spell, step: i64) -> bool:
    ability = spell.ability
    if ability.trigger is not None or ability.due & ~_DETAILS != step:
        return False
    seat = spell.controller
    return not ability.due & model.IN_YOUR_TURN or state.is_active(seat) or state.players[seat].out


def expire(state: State, seats: i64) -> None:
    """These seats' turn begins, which ends the last turn's delayed triggers, and some of theirs."""
    kept: list[Spell] = []
    for spell in state.delayed:
        due, is_theirs = spell.ability.due, (seats >> spell.controller) & 1 != 0
        if due & model.THIS_TURN or spell.memory.note("_last turn"):
            continue
        if spell.ability.trigger is None or not is_theirs or due & model.FOR_GOOD:
            kept.append(spell)
        elif due & model.THROUGH_YOUR_NEXT_TURN:
            spell.memory = spell.memory.with_note("_last turn", 1)
            kept.append(spell)
    state.delayed = kept
