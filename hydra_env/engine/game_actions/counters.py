"""Counters on permanents, players and exiled cards, and tapping and untapping."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Counter
from hydra_env.engine.continuous.characteristics import KEYWORD_COUNTERS
from hydra_env.engine.continuous.durations import interrupt
from hydra_env.engine.game_actions.replacements import applicable, replaced_number
from hydra_env.engine.state.events import emit, is_heard
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EVERYONE, NOBODY, GameObject, Permanent
from hydra_env.engine.state.qualities import count_of, is_present
from hydra_env.engine.state.relations import current, memory_of, set_memory
from hydra_env.engine.state.selection import clamp

FROZEN_FOR: Final = "_frozen for"
ANY_CONTROLLER: Final = EVERYONE + 1  # a bit beyond those of the seats


def set_counters(state: State, thing: GameObject, kind: str, count: i64) -> None:
    """Have there be so many, with no replacement and no trigger."""
    count = max(clamp(count), 0)
    if isinstance(thing, Permanent) and kind == Counter.PLUS:
        thing.plus = count
    elif isinstance(thing, Permanent) and kind == Counter.MINUS:
        thing.minus = count
    else:
        set_memory(state, thing, memory_of(state, thing).with_count(kind, count))
    if thing.zone == terms.BATTLEFIELD:
        state.invalidate_layers()
    state.sba_due = True


def add_counters(
    state: State, thing: GameObject, kind: str, count: i64, seat: i64 = NOBODY, dealer: i64 = NOBODY
) -> None:
    """Put counters on something. `seat` puts them by an effect, or `dealer` by damage."""
    putter = None if seat < 0 else state.players[seat].avatar
    is_entering = thing.status & terms.ENTERING != 0 or _is_new(state, thing)
    if not is_entering:  # those that it enters with are replaced and announced together
        count = replaced_number(state, terms.GETS_COUNTERS, thing, putter, count, kind)
    if count > 0:
        set_counters(state, thing, kind, count_of(state, thing, kind) + count)
        if kind in KEYWORD_COUNTERS and isinstance(thing, Permanent):
            thing.memory = thing.memory.with_note(f"_since {kind}", state.next_timestamp())
        if not is_entering and is_present(state, thing):
            by = putter if dealer < 0 else state.players[dealer].avatar
            announce_counters(state, thing, kind, count, by)


def can_get(state: State, thing: GameObject, kind: str) -> bool:
    """Whether counters of a kind can be put on something at all."""
    now = Happening(terms.GETS_COUNTERS, thing, None, HUGE, kind)
    return all(each.number(state) > 0 for each in applicable(state, terms.REPLACES_NUMBER, now))


def _is_new(state: State, thing: GameObject) -> bool:
    """Whether it is a permanent that is not on the battlefield yet."""
    return isinstance(thing, Permanent) and thing not in state.players[thing.controller].battlefield


def announce_counters(
    state: State, thing: GameObject, kind: str, count: i64, putter: GameObject | None
) -> None:
    """Trigger what listens to counters being put on it."""
    if is_heard(state, terms.GETS_COUNTERS):
        by = putter or state.players[thing.controller].avatar
        emit(state, terms.GETS_COUNTERS, current(state, thing), by, count, kind)


def remove_counters(state: State, thing: GameObject, kind: str, count: i64) -> i64:
    """Remove up to so many, and return how many that was."""
    before = count_of(state, thing, kind)
    count = min(count, before)
    if count <= 0:
        return 0
    set_counters(state, thing, kind, before - count)
    emit(state, terms.LOSES_COUNTERS, current(state, thing), None, count, kind)
    return count


def tap(state: State, thing: GameObject) -> None:
    """Tap a permanent."""
    if not thing.status & terms.TAPPED:
        thing.status |= terms.TAPPED
        emit(state, terms.BECOMES_TAPPED, thing)


def untap(state: State, permanent: Permanent) -> None:
    """Untap a permanent, or remove a stun counter instead."""
    if permanent.status & terms.TAPPED:
        if permanent.memory is NO_MEMORY or not remove_counters(state, permanent, Counter.STUN, 1):
            permanent.status &= ~terms.TAPPED
            if state.stack:
                interrupt(state, permanent, "tapped")
            emit(state, terms.BECOMES_UNTAPPED, permanent)


def freeze(state: State, permanent: Permanent, seat: i64) -> None:
    """A permanent does not untap in a seat's next untap step, or with NOBODY in its controller's.

    Once a seat is named, the note FROZEN_FOR has the mask of all the steps that it is to miss.
    """
    steps = permanent.memory.note(FROZEN_FOR)
    if seat >= 0 or steps:
        steps = steps or (i64(ANY_CONTROLLER) if permanent.status & terms.FROZEN else i64(0))
        steps |= 1 << seat if seat >= 0 else i64(ANY_CONTROLLER)
        permanent.memory = permanent.memory.with_note(FROZEN_FOR, steps)
        state.has_spans = True
    permanent.status |= terms.FROZEN
