"""Delayed triggers: those for a step to come, and those that watch for an event."""

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Effect, Mode
from hydra_env.engine import limits
from hydra_env.engine.state import events
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell, mark_referenced


def create(state: State, effect: Effect, spell: Spell, things: list[GameObject]) -> None:
    """Create a delayed trigger, for which `things` will be the affected objects."""
    ability = effect.watch or Ability((Mode(effect.then),), due=effect.how)
    if len(state.delayed) >= limits.STACK_DEPTH or (ability.trigger is not None and not things):
        return
    later = Spell(spell.info, spell.controller, ability, spell.origin(), 0)
    later.zone = terms.WAITING
    later.affected = things
    later.x = spell.x
    later.index = spell.index
    for thing in things:
        mark_referenced(thing)
    state.delayed = [*state.delayed, later]


def fire(state: State, step: i64) -> None:
    """Trigger those that wait for a step: AT_UPKEEP, AT_END_OF_COMBAT, or 0 for the end step."""
    due = [spell for spell in state.delayed if _is_due(state, spell, step)]
    state.delayed = [spell for spell in state.delayed if not _is_due(state, spell, step)]
    for spell in due:
        events.trigger(state, spell)


def _is_due(state: State, spell: Spell, step: i64) -> bool:
    ability = spell.ability
    if ability.trigger is not None or ability.due & ~model.IN_YOUR_TURN != step:
        return False
    seat = spell.controller
    return not ability.due & model.IN_YOUR_TURN or state.is_active(seat) or state.players[seat].out


def expire(state: State, seats: i64) -> None:
    """These seats' turn begins, which ends their delayed triggers that wait for an event."""
    state.delayed = [
        spell
        for spell in state.delayed
        if spell.ability.trigger is None or not (seats >> spell.controller) & 1
    ]
