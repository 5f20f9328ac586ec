"""Delayed triggers: those for the next end step, and those that watch for an event."""

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Effect, Mode
from hydra_env.engine import events, limits
from hydra_env.engine.objects import GameObject, Spell, single_out
from hydra_env.engine.state import State


def create(state: State, effect: Effect, spell: Spell, things: list[GameObject]) -> None:
    """Set one up, for which `things` will be the affected objects."""
    ability = effect.watch or Ability((Mode(effect.then),))
    if len(state.delayed) >= limits.STACK_DEPTH or (ability.trigger is not None and not things):
        return
    later = Spell(spell.face, spell.controller, ability, spell.origin(), 0)
    later.zone = terms.WAITING
    later.affected = things
    later.x = spell.x
    later.index = spell.index
    for thing in things:
        single_out(thing)
    state.delayed = [*state.delayed, later]


def fire_at_end_step(state: State) -> None:
    """Trigger those that wait for it."""
    due = [spell for spell in state.delayed if spell.ability.trigger is None]
    state.delayed = [spell for spell in state.delayed if spell.ability.trigger is not None]
    for spell in due:
        events.trigger(state, spell)


def expire(state: State, seats: i64) -> None:
    """These seats' turn begins, which ends their watches."""
    state.delayed = [
        spell
        for spell in state.delayed
        if spell.ability.trigger is None or not (seats >> spell.controller) & 1
    ]
