"""Telling permanents and add-ons what has happened, which is how abilities trigger."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Scope, Selector, Trigger
from hydra_env.cards.parts import parts_of
from hydra_env.core import questions
from hydra_env.engine import limits
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import Happening, snapshot
from hydra_env.engine.state.objects import (
    EMPTY,
    NO_PERMANENTS,
    GameObject,
    Permanent,
    Spell,
    index_of,
    mark_referenced,
)
from hydra_env.engine.state.qualities import is_hidden
from hydra_env.engine.state.relations import memory_of, set_memory
from hydra_env.engine.state.selection import holds, includes, is_named_by, is_route

_DAMAGE: Final = terms.DEALS_DAMAGE | terms.DAMAGED | terms.DEALS_TOTAL
_ANY_DAMAGE: Final = _DAMAGE | terms.DEALS_COMBAT_DAMAGE
_DEALING: Final = (_ANY_DAMAGE | terms.DEALS_COMBAT_TOTAL) & ~terms.DAMAGED
_OF_COUNTERS: Final = terms.GETS_COUNTERS | terms.LOSES_COUNTERS
_CHOICE_DEPTH: Final = 10  # a choice this deep in a chain of triggers counts as continuing it


def emit(
    state: State,
    event: i64,
    subject: GameObject,
    other: GameObject | None = None,
    amount: i64 = 0,
    name: str = "",
) -> None:
    """An event has happened: trigger the abilities and tell the add-ons that listen to it."""
    if (state.events | state.rules.heard) & event or state.delayed:
        notify(state, listeners(state, event), event, subject, other, amount, name)


def announce(
    state: State, name: str, subject: GameObject, other: GameObject | None = None, amount: i64 = 0
) -> None:
    """A keyword action or the like has been performed."""
    emit(state, terms.PERFORMS, subject, other, amount, name)


def is_heard(state: State, events: i64) -> bool:
    """Whether anything might listen to one of these events."""
    return (state.events | state.rules.heard) & events != 0 or len(state.delayed) > 0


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
    name: str = "",
) -> None:
    """Tell the add-ons and these permanents, which may have left with the event."""
    rules = state.rules
    if not (permanents or state.delayed or rules.heard & event):
        return
    now = Happening(event, subject, other, amount, name)
    if rules.recorded & event and len(state.history) < limits.TRIGGERS_A_TURN:
        was = None if other is None else snapshot(other)
        state.history = [*state.history, Happening(event, snapshot(subject), was, amount, name)]
    for permanent in permanents:
        notify_one(state, permanent, now, permanents)
    if rules.away_events & event:
        _notify_cards(state, now)
    if state.delayed:
        _trigger_delayed(state, now)
    if rules.add_on_events & event:
        for add_on in state.add_ons:
            if add_on.events & event:
                add_on.on_event(
                    state, event, subject, None if event == terms.DRAWS else other, amount
                )


def notify_one(
    state: State, permanent: Permanent, now: Happening, witnesses: list[Permanent] = NO_PERMANENTS
) -> None:
    """Trigger the abilities of one permanent. The `witnesses` may have left with the event."""
    index: i64 = len(permanent.text.activated)
    for ability in permanent.text.triggered:
        _consider(state, ability, index, permanent, now, witnesses)
        index += 1


def _notify_cards(state: State, now: Happening) -> None:
    """Trigger the abilities that work from a graveyard, exile, a hand or the stack."""
    cards: list[GameObject] = []
    for player in state.players:
        cards += EMPTY if player.out else player.graveyard + player.exile
    if now.event & (terms.DIES | terms.LEAVES):  # these look back to before the move
        cards = [card for card in cards if card.id <= state.move_began]
    if now.event & (terms.CAST | terms.ENTERS):
        cards.append(now.subject)
    elif now.other is not None and now.event & terms.DRAWS:
        cards.append(now.other)
    elif now.event & terms.MOVES and now.subject.zone == terms.HAND:
        cards.append(now.subject)
    for card in cards:
        if card.info.has_card_abilities and not is_hidden(card):
            index: i64 = len(card.card.text.activated) + len(card.card.text.triggered)
            zone = terms.STACK if card.zone == terms.BATTLEFIELD else card.zone  # see `on_arrival`
            for ability in card.card.off_battlefield:
                if ability.zone == zone:
                    _consider(state, ability, index, card, now, NO_PERMANENTS)
                index += 1


def _consider(
    state: State,
    ability: Ability,
    index: i64,
    source: GameObject,
    now: Happening,
    witnesses: list[Permanent],
) -> None:
    """Trigger one ability of an object, if the event is one of its own."""
    when = ability.trigger
    if when is None or not is_about(state, when, source, now):
        return
    if now.event & terms.MOVES and not _sees_move(state, when, source):
        return
    spell = Spell(source.info, source.controller, ability, source, 0)
    spell.index = index
    spell.x = source.x if isinstance(source, (Permanent, Spell)) else i64(0)
    if not _is_set_off(state, spell, when, now):
        return
    if ability.once_a_turn:
        memory = memory_of(state, source)
        if memory.note(f"_triggered {index}") == state.turn:
            return
        memory = memory.with_note(f"_triggered {index}", state.turn)
        set_memory(state, source, memory)
        if source.gone:  # it still sees the others that have left with it
            source.memory = memory
    if source.memory.notes:
        spell.memory = spell.memory.with_note("_turns", source.memory.note("_turns"))
    if state.static_kinds & terms.TRIGGERS_AGAIN and _can_repeat(ability, source, now):
        for _ in range(_extra_times(state, when, source, now, witnesses)):
            trigger(state, spell.copy())
    trigger(state, spell)


def _sees_move(state: State, when: Trigger, source: GameObject) -> bool:
    """603.10a: a permanent must be there before a card leaves a zone, or after it reaches one."""
    if source.zone != terms.BATTLEFIELD:
        return True
    wanted = when.subject.filter
    looks_back = wanted is not None and not wanted.zone
    return source.id <= state.move_began if looks_back else not source.gone


def _is_set_off(state: State, spell: Spell, when: Trigger, now: Happening) -> bool:
    """Give an ability its event. It may then fail its conditions, or join one that is waiting."""
    spell.that = now.subject
    spell.other = now.other
    spell.that_much = now.amount
    if now.event & _DEALING and when.subject.filter is not None:
        if when.subject.filter.whose is model.Whose.OPPONENT:
            spell.memory = spell.memory.with_note(
                terms.AS_IT_DEALT_DAMAGE, now.subject.controller + 1
            )
    if state.static_kinds & terms.FORBIDS and now.event & (terms.ENTERS | terms.MOVES):
        if now.subject.zone == terms.BATTLEFIELD and not spell.ability.is_special:
            if is_named_by(state, terms.FORBIDS, "entry triggers", now.subject):
                return False
    if now.event == terms.BLOCKS and now.name and when.other is None:
        if Selector(Scope.THE_OTHER) not in parts_of(spell.ability, nested=True):
            return False  # "whenever this blocks" triggers once, however many it blocks
    if not holds(state, when.condition, spell):
        return False
    if now.event & state.rules.recorded & terms.ENTERS and spell.ability.condition is not None:
        if not _holds_once_all_have_entered(state, spell, now.subject):
            return False
    elif not holds(state, spell.ability.condition, spell):
        return False
    if not when.batched:
        is_of_counters = now.event == terms.GETS_COUNTERS and not spell.ability.is_special
        return not is_of_counters or _are_first_counters(state, spell, now)
    spell.batch = state.batch
    spell.affected = [now.subject]
    spell.that_much = max(now.amount, 1)
    is_first = True
    for each in state.waiting:
        if _is_same_trigger(each, spell):
            other = None if when.other is None else now.other
            is_apart = (
                other is not None
                and each.other is not other
                and (other.zone == terms.SEATS or now.event == terms.ATTACKS)
            )
            if not is_apart:
                if index_of(each.affected, now.subject) < 0:
                    each.affected = [*each.affected, now.subject]
                each.that_much += spell.that_much
                is_first = False
    mark_referenced(now.subject)
    return is_first


def _is_same_trigger(waiting: Spell, spell: Spell) -> bool:
    """Whether one instance of one object's ability has been set off twice at one time."""
    is_same = waiting.ability is spell.ability and waiting.index == spell.index
    if not (is_same and waiting.batch == spell.batch and waiting.origin().is_same(spell.origin())):
        return False
    return waiting.memory.note("_instance") == spell.memory.note("_instance")  # of a delayed one


def _are_first_counters(state: State, spell: Spell, now: Happening) -> bool:
    """All the counters that one object gets at one time are one event, whatever their kinds."""
    spell.batch = state.batch
    is_first = True
    for each in state.waiting:
        if each.that is now.subject and _is_same_trigger(each, spell):
            each.that_much += spell.that_much
            is_first = False
    return is_first


def _holds_once_all_have_entered(state: State, spell: Spell, newcomer: GameObject) -> bool:
    """An "if" clause counts those that enter at the same time, though they are told of in turn."""
    told = state.history
    state.history = told.copy()
    for player in state.players:
        for each in player.battlefield:
            if each.id > newcomer.id and not any(
                past.event == terms.ENTERS and past.subject.id == each.id for past in told
            ):
                state.history.append(Happening(terms.ENTERS, snapshot(each), None, 0, ""))
    is_true = holds(state, spell.ability.condition, spell)
    state.history = told
    return is_true


def _can_repeat(ability: Ability, source: GameObject, now: Happening) -> bool:
    """What does not use the stack is no triggered ability, unless it only leads up to one."""
    is_real = not ability.is_special or now.event & _OF_COUNTERS != 0
    is_real = is_real or ability.modes[0].effects[-1].kind is model.EffectKind.REFLEX
    return is_real and not ability.once_a_turn and source.zone == terms.BATTLEFIELD


def _extra_times(
    state: State, own: Trigger, source: GameObject, now: Happening, witnesses: list[Permanent]
) -> i64:
    holders = [each for each in witnesses if each.gone]
    for player in state.players:
        holders += player.battlefield
    if now.event & terms.MOVES:
        holders = [each for each in holders if _sees_move(state, own, each)]
    causes = _causes(state, now)
    times: i64 = 0
    for holder in holders:
        for static in holder.text.statics:
            if static.kind == terms.TRIGGERS_AGAIN and includes(state, static.who, holder, source):
                when = None if static.ability is None else static.ability.trigger
                if when is None or any(is_about(state, when, holder, each) for each in causes):
                    times += i64(holds(state, static.condition, holder))
    return times


def _causes(state: State, now: Happening) -> list[Happening]:
    """An event as an object's attacking, dying or entering, if that is what it comes to."""
    event, things = now.event, [now.subject]
    if event == terms.ATTACKS_ALONE:
        event = terms.ATTACKS
    elif event == terms.DECLARES_ATTACK:
        theirs = state.players[now.subject.owner].battlefield
        event, things = terms.ATTACKS, [each for each in theirs if each.status & terms.ATTACKING]
    elif event == terms.LEAVES and now.name == terms.ZONE_NAMES[terms.GRAVEYARD]:
        event = terms.DIES
    elif event == terms.MOVES and now.subject.zone == terms.BATTLEFIELD:
        event = terms.ENTERS
    elif (
        event == terms.MOVES
        and now.subject.zone == terms.GRAVEYARD
        and isinstance(now.other, Permanent)
    ):
        event, things = terms.DIES, [now.other]
    return [Happening(event, each, now.other, now.amount, now.name) for each in things]


def trigger_on_state(state: State, *, is_resolving: bool = False) -> None:
    """Trigger each state trigger whose condition holds, unless it is yet to resolve.

    One that does not use the stack is a state-based action, so it waits while anything resolves.
    Ascend is not one, and does not wait (rule 702.131b).
    """
    for permanent in listeners(state, terms.STATE):
        pending = state.stack + state.waiting + [each.spell for each in state.immediate]
        now = Happening(terms.STATE, permanent, None, 0, "")
        index: i64 = len(permanent.text.activated)
        for ability in permanent.text.triggered:
            waits = ability.is_special and ability.name != "ascend"
            is_due = not (is_resolving and (waits or permanent.status & terms.ENTERING))
            if is_due and not any(
                each.ability is ability and each.source is permanent for each in pending
            ):
                _consider(state, ability, index, permanent, now, NO_PERMANENTS)
            index += 1


def _trigger_delayed(state: State, now: Happening) -> None:
    for delayed in state.delayed:
        when = delayed.ability.trigger
        if when is not None and is_about(state, when, delayed, now):
            spell = delayed.copy()
            if _is_set_off(state, spell, when, now):
                if not delayed.ability.due & model.REPEATS:
                    state.delayed = [each for each in state.delayed if each is not delayed]
                trigger(state, spell)


def is_about(state: State, when: Trigger, source: GameObject, now: Happening) -> bool:
    """Whether an event is one that a trigger or a replacement effect names."""
    if not when.events & now.event or (when.name and when.name != now.name):
        return False
    if now.event & terms.MOVES and not is_route(when.subject, when.other, now):
        return False
    if not _takes_part(state, when.subject, source, now.subject, now.event):
        return False
    if when.other is None:
        return True
    return now.other is not None and _takes_part(state, when.other, source, now.other, now.event)


def _takes_part(
    state: State, selector: Selector, source: GameObject, thing: GameObject, event: i64
) -> bool:
    """Whether a trigger names this object. A card is no creature, and only a spell is a spell."""
    if event & _DAMAGE and (thing.zone == terms.HAND or thing.zone == terms.GRAVEYARD):
        wanted = selector.filter
        if wanted is not None and (wanted.types or wanted.subtypes or wanted.zone == terms.STACK):
            return False
    if event & _ANY_DAMAGE and thing.zone == terms.BATTLEFIELD:
        if selector.filter is not None and selector.filter.zone == terms.STACK:
            return False
    if event & (terms.TARGETED | _OF_COUNTERS) and thing.zone not in (
        terms.BATTLEFIELD,
        terms.SEATS,
    ):
        wanted = selector.filter
        if wanted is not None and wanted.types and wanted.zone == terms.BATTLEFIELD:
            return False
    if event & terms.ACTIVATES and thing.zone != terms.BATTLEFIELD:
        if selector.filter is not None and selector.filter.zone == terms.BATTLEFIELD:
            return False
    if thing is source and selector.name == terms.OR_THIS:
        return True
    return includes(state, selector, source, thing)


def trigger(state: State, spell: Spell) -> None:
    """An ability waits to go on the stack, unless it is past a limit."""
    if is_abandoned(state, spell) or not may_chain(state, spell.controller):
        return
    spell.id = state.next_timestamp()
    spell.zone = terms.WAITING
    spell.depth = state.depth + 1
    mark_referenced(spell.origin())
    if spell.that is not None:
        mark_referenced(spell.that)
    if spell.other is not None:
        mark_referenced(spell.other)
    if spell.ability.is_special:
        spell.gone = spell.is_aside = True
        state.perform(spell, spell.chosen_mode().effects)
    else:
        state.waiting.append(spell)


def is_abandoned(state: State, spell: Spell) -> bool:
    """Whether its controller has left. An effect that outlasts them still keeps its own time."""
    if not state.players[spell.controller].out:
        return False
    return not (spell.ability.is_special and spell.origin().types == terms.EMBLEM)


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
