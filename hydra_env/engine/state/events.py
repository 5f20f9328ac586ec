"""Telling permanents and add-ons what has happened, which is how abilities trigger."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Selector
from hydra_env.core import questions
from hydra_env.engine import limits
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import (
    NO_PERMANENTS,
    GameObject,
    Permanent,
    Spell,
    mark_referenced,
)
from hydra_env.engine.state.selection import holds, includes

_DAMAGE: Final = terms.DEALS_DAMAGE | terms.DAMAGED | terms.DEALS_TOTAL
_CHOICE_DEPTH: Final = 10  # a choice this deep in a chain of triggers counts as continuing it


def emit(
    state: State, event: i64, subject: GameObject, other: GameObject | None = None, amount: i64 = 0
) -> None:
    """An event has happened: trigger the abilities and tell the add-ons that listen to it."""
    if (state.events | state.rules.add_on_events) & event or state.delayed:
        notify(state, listeners(state, event), event, subject, other, amount)


def is_heard(state: State, events: i64) -> bool:
    """Whether anything might listen to one of these events."""
    return (state.events | state.rules.add_on_events) & events != 0 or len(state.delayed) > 0


def listeners(state: State, events: i64) -> list[Permanent]:
    """The permanents that these events might trigger."""
    if not state.events & events:
        return NO_PERMANENTS
    found: list[Permanent] = []
    for player in state.players:
        for permanent in player.battlefield:
            if permanent.text.events & events:
                found.append(permanent)
    return found


def notify(
    state: State,
    permanents: list[Permanent],
    event: i64,
    subject: GameObject,
    other: GameObject | None = None,
    amount: i64 = 0,
) -> None:
    """Tell the add-ons and these permanents, which may have left with the event."""
    for permanent in permanents:
        notify_one(state, permanent, event, subject, other, amount)
    if state.delayed:
        _trigger_delayed(state, event, subject, other)
    if state.rules.add_on_events & event:
        for add_on in state.add_ons:
            if add_on.events & event:
                add_on.on_event(state, event, subject, other, amount)


def notify_one(
    state: State,
    permanent: Permanent,
    event: i64,
    subject: GameObject,
    other: GameObject | None = None,
    amount: i64 = 0,
) -> None:
    """Trigger the abilities of one permanent."""
    index: i64 = 0
    for ability in permanent.text.triggered:
        if _is_triggered(state, ability, permanent, event, subject, other):
            spell = Spell(permanent.info, permanent.controller, ability, permanent, 0)
            spell.index = len(permanent.text.activated) + index
            spell.x = permanent.x
            spell.that = subject
            spell.other = other
            spell.that_much = amount
            if holds(state, ability.condition, spell):
                trigger(state, spell)
        index += 1


def _trigger_delayed(
    state: State, event: i64, subject: GameObject, other: GameObject | None
) -> None:
    for spell in state.delayed:
        if _is_triggered(state, spell.ability, spell, event, subject, other):
            state.delayed = [each for each in state.delayed if each is not spell]
            spell.that = subject
            spell.other = other
            trigger(state, spell)


def _is_triggered(
    state: State,
    ability: Ability,
    source: GameObject,
    event: i64,
    subject: GameObject,
    other: GameObject | None,
) -> bool:
    when = ability.trigger
    if when is None or not when.events & event:
        return False
    if not _takes_part(state, when.subject, source, subject, event):
        return False
    if when.other is None:
        return True
    return other is not None and _takes_part(state, when.other, source, other, event)


def _takes_part(
    state: State, selector: Selector, source: GameObject, thing: GameObject, event: i64
) -> bool:
    """Whether a trigger names this object. A card out of play is no creature or spell."""
    if event & _DAMAGE and (thing.zone == terms.HAND or thing.zone == terms.GRAVEYARD):
        wanted = selector.filter
        if wanted is not None and (wanted.types or wanted.subtypes or wanted.zone == terms.STACK):
            return False
    return includes(state, selector, source, thing)


def trigger(state: State, spell: Spell) -> None:
    """An ability waits to go on the stack, unless it is past a limit."""
    if state.players[spell.controller].out or not may_chain(state, spell.controller):
        return
    spell.id = state.next_timestamp()
    spell.zone = terms.WAITING
    spell.depth = state.depth + 1
    mark_referenced(spell.origin())
    if spell.that is not None:
        mark_referenced(spell.that)
    if spell.other is not None:
        mark_referenced(spell.other)
    state.waiting.append(spell)


def may_chain(state: State, seat: i64) -> bool:
    """Count one more trigger against the limits. A loop with no choice in it ends the game.

    Each seat has its own allowance, so that none can crowd out another's triggers.
    """
    player = state.players[seat]
    player.triggers += 1
    if state.depth >= limits.LOOP_LENGTH:
        if not state.by_choice:
            state.looping = True
            state.sba_due = True
        return False
    pending = len(state.stack) + len(state.waiting)
    if pending >= limits.STACK_DEPTH:
        pending = len([spell for spell in state.stack + state.waiting if spell.controller == seat])
    return pending < limits.STACK_DEPTH and player.triggers <= limits.TRIGGERS_A_TURN


def note_choice(state: State) -> None:
    """A player has made a real choice. Passing priority and ordering triggers do not count."""
    is_idle = state.question == questions.PRIORITY or state.question == questions.ORDER_TRIGGERS
    if state.depth > _CHOICE_DEPTH and not is_idle:
        state.by_choice = True


def new_chain(state: State) -> None:
    """What triggers next was set off by a player or by the turn, not by another trigger."""
    state.depth = 0
    if not state.stack:
        state.by_choice = False
