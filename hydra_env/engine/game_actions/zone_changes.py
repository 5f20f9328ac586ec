"""Zone changes. Each goes through `move`: replace, take, put, trigger."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter
from hydra_env.core import questions
from hydra_env.engine.continuous.statics import cant_leave
from hydra_env.engine.game_actions.arrivals import Arrival, onto_battlefield
from hydra_env.engine.game_actions.counters import remove_counters, tap
from hydra_env.engine.game_actions.entering import enter_together, new_permanent
from hydra_env.engine.game_actions.replacements import Replacement, applicable
from hydra_env.engine.state import events, zones
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.relations import (
    LAST_ATTACHED,
    current,
    permanents_among,
    related,
    remembered,
)
from hydra_env.engine.state.selection import exiled_by

_NO_REPLACEMENTS: Final[list[list[Replacement]]] = []


def move(
    state: State,
    things: list[GameObject],
    zone: i64,
    seat: i64,
    how: i64 = 0,
    mark: i64 = 0,
    depth: i64 = 0,
) -> list[GameObject]:
    """Move objects at once, and return what they became. Those that have left are skipped.

    `seat` comes to own a card from a shared library. `mark` becomes `exiled_by`.
    """
    if zone == terms.BATTLEFIELD:
        return onto_battlefield(state, things, Arrival(seat, how))
    if state.rules.may_forbid_leaving:
        things = [each for each in things if not cant_leave(state, each)]
    listeners = events.listeners(state, terms.LEAVES | terms.DIES | terms.MOVES)
    replacements = _NO_REPLACEMENTS
    if (state.static_kinds | state.rules.anywhere) & terms.REPLACES_MOVE:
        replacements = [_replacements(state, each, zone, seat, how) for each in things]
    is_heard = events.is_heard(state, terms.MOVES)
    moved: list[GameObject] = []
    arrived: list[GameObject] = []
    left: list[Permanent] = []
    state.move_began = state.clock
    for at in range(i64(len(things))):
        thing = things[at] if things[at].zone == terms.BATTLEFIELD else current(state, things[at])
        is_face_up = zone != terms.LIBRARY and not how & model.FACE_DOWN
        if not zones.take(state, thing, is_face_up):
            continue
        goes_to = _destination(state, thing, zone)
        found = replacements[at] if replacements and goes_to == zone else None
        if found:
            goes_to = found[0].static.amount.times if _is_settled(found) else i64(terms.EXILE)
        card: GameObject | None = None
        if not thing.types & terms.NO_CARD:
            if goes_to == terms.GRAVEYARD:
                if any(add_on.exiles_instead(state, thing, listeners) for add_on in state.add_ons):
                    goes_to = terms.EXILE
            card = _put(state, thing, goes_to, thing.owner_or(seat), how, depth)
            if goes_to == zone:
                card.exiled_by = mark
            arrived.append(card)
            if is_heard:
                moved.append(thing)
        if found:
            _finish_replacing(state, found, card)
        if isinstance(thing, Permanent) and not thing.status & terms.ENTERING:
            thing.became = card
            thing.went_to = goes_to
            left.append(thing)
            if goes_to == terms.GRAVEYARD and thing.types & terms.CREATURE:
                state.creatures_died += 1
    if len(left) > 1:
        _note_auras(left)
    for permanent in left:
        where = terms.ZONE_NAMES[permanent.went_to]
        events.notify(state, listeners, terms.LEAVES, permanent, None, 0, where)
        if permanent.went_to == terms.GRAVEYARD:
            events.notify(state, listeners, terms.DIES, permanent)
    for at in range(i64(len(moved))):
        events.notify(state, listeners, terms.MOVES, arrived[at], moved[at])
    for permanent in left:
        if permanent.auras | permanent.equipment:
            _let_go(state, permanent)
        if permanent.status & terms.SINGLED_OUT:
            _give_back(state, permanent, seat)
    return arrived


def _put(
    state: State, thing: GameObject, zone: i64, owner: i64, how: i64, depth: i64
) -> GameObject:
    if zone == terms.BATTLEFIELD:  # a replacement effect has put it there
        permanent = new_permanent(state, thing.printed, owner, owner)
        enter_together(state, [permanent])
        return permanent
    card = zones.put(state, thing, zone, owner, how & model.TO_BOTTOM != 0, depth)
    if zone == terms.EXILE and how & model.FACE_DOWN:
        card.seen = thing.seen
    return card


def _note_auras(left: list[Permanent]) -> None:
    """What leaves together with an Aura of its controller's is last known as modified."""
    for each in left:
        host = each.host
        if host is not None and each.card.enchant is not None and host in left:
            if host.controller == each.controller:
                host.memory = host.memory.with_note("left with your Aura", 1)


def _let_go(state: State, host: Permanent) -> None:
    """A permanent has left. What was attached is last known, and is no longer bestowed."""
    attached = permanents_among(related(state, model.Scope.ATTACHMENTS, [host]))
    host.memory = host.memory.remembering(LAST_ATTACHED, [int(each.id) for each in attached])
    for each in attached:
        end_bestowal(state, each)


def end_bestowal(state: State, permanent: Permanent) -> bool:
    """A bestowed Aura becomes a creature (rule 702.103f). Says whether it was one."""
    if not permanent.memory.note("bestow"):
        return False
    permanent.memory = permanent.memory.with_note("bestow", 0)
    permanent.face, permanent.differs_from_card = permanent.printed, True
    state.invalidate_layers()
    state.sba_due = True
    return True


def _give_back(state: State, permanent: Permanent, seat: i64) -> None:
    """Return what a permanent had exiled, or had phased out, until it left."""
    cards = exiled_by(state, -permanent.id)
    for zone in (terms.HAND, terms.GRAVEYARD):
        if back := [each for each in cards if each.memory.note("_from") == zone]:
            move(state, back, zone, seat)
    onto_battlefield(state, cards, Arrival(seat, 0))
    for phased in remembered(state, [permanent], "_phased"):
        phased.status &= ~terms.PHASED_OUT
        phased.memory = phased.memory.with_note("_stays out", 0)
        if phased.memory.note("_returns tapped"):
            tap(state, phased)
        state.invalidate_layers()


def _destination(state: State, thing: GameObject, zone: i64) -> i64:
    if isinstance(thing, Spell):
        if thing.status & terms.FLASHED_BACK:
            zone = terms.EXILE
    elif thing.keywords & terms.EXILED_IF_IT_LEAVES and thing.zone == terms.BATTLEFIELD:
        zone = terms.EXILE
    elif zone == terms.GRAVEYARD:
        if thing.zone == terms.BATTLEFIELD:
            if thing.keywords & terms.EXILED_IF_IT_DIES or thing.memory.count(Counter.FINALITY):
                zone = terms.EXILE
    elif thing.types & terms.HERO:  # it could never be cast
        zone = terms.EXILE
    return state.rules.destination(thing, zone)


def _replacements(
    state: State, thing: GameObject, zone: i64, seat: i64, how: i64
) -> list[Replacement]:
    if thing.types & (terms.ABILITY | terms.VANGUARD) or thing.zone == terms.SEATS:
        return []
    card = thing
    if thing.zone != terms.BATTLEFIELD and thing.controller != thing.owner_or(seat):
        card = GameObject(thing.info, thing.zone, thing.owner_or(seat))
        card.id, card.memory = thing.id, thing.memory
    route = f"{terms.ZONE_NAMES[thing.zone]}>{terms.ZONE_NAMES[zone]}"
    now = Happening(terms.MOVES, card, None, i64(how & model.TO_DISCARD != 0), route)
    found = applicable(state, terms.REPLACES_MOVE, now, [card])
    return [each for each in found if _may_go(state, thing, each.static.amount.times)]


def _may_go(state: State, thing: GameObject, zone: i64) -> bool:
    return state.rules.destination(thing, zone) == zone


def _is_settled(found: list[Replacement]) -> bool:
    """Whether it makes no difference which of these applies."""
    first = found[0].static
    if all(each.static == first for each in found):
        return True
    return all(
        each.static.amount == first.amount and not each.context.chosen_mode().effects
        for each in found
    )


def _finish_replacing(state: State, found: list[Replacement], card: GameObject | None) -> None:
    if card is not None and not _is_settled(found):
        zones_meant = [int(each.static.amount.times) for each in found]
        state.push(ChoosingDestination(card, [each.context for each in found], zones_meant))
        return
    context = found[0].context
    context.affected = EMPTY if card is None else [card]
    if card is not None and card.zone == terms.EXILE:
        card.exiled_by = context.origin().id
    found[0].perform(state)


@final
class ChoosingDestination(Task):
    """A card waits in exile, while its owner picks the replacement effect that applies to it."""

    def __init__(self, card: GameObject, contexts: list[Spell], zones_meant: list[int]) -> None:
        self.card = card
        self.contexts = contexts
        self.zones_meant = zones_meant

    def run(self, state: State) -> None:
        """Offer their sources."""
        if not is_present(state, self.card):
            state.tasks.pop()
            return
        ask(state, self.card.owner, questions.REPLACEMENT, self.card)
        for context in self.contexts:
            offer(state, self._shown(context))

    def _shown(self, context: Spell) -> GameObject:
        """A source that has left is offered as the card."""
        source = context.origin()
        return source if source.zone == terms.BATTLEFIELD and not source.gone else self.card

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Apply it."""
        state.tasks.pop()
        at = next(n for n, each in enumerate(self.contexts) if self._shown(each) is chosen)
        context, card = self.contexts[at], self.card
        if self.zones_meant[at] != terms.EXILE:
            zones.take(state, card)
            card = _put(state, card, self.zones_meant[at], card.owner, 0, 0)
        context.affected = [card]
        state.perform(context, context.chosen_mode().effects)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        contexts = [state.cloned_spell(each) for each in self.contexts]
        return ChoosingDestination(self.card, contexts, self.zones_meant)


def is_indestructible(state: State, permanent: Permanent) -> bool:
    """Whether destroying a permanent does nothing at all."""
    return permanent.keywords & terms.INDESTRUCTIBLE != 0 or cant_leave(state, permanent)


def survives(
    state: State, permanent: Permanent, regeneration: bool = True, by_effect: bool = False
) -> bool:
    """Whether a permanent survives being destroyed. Uses up what saves it."""
    if is_indestructible(state, permanent):
        return True
    if (
        by_effect
        and permanent.memory is not NO_MEMORY
        and remove_counters(state, permanent, Counter.SHIELD, 1)
    ):
        return True
    if regeneration and permanent.regeneration and not permanent.keywords & terms.CANT_REGENERATE:
        permanent.regeneration -= 1
        permanent.damage = 0
        tap(state, permanent)
        permanent.leave_combat()
        return True
    if state.static_kinds & terms.REPLACES_DESTRUCTION:
        now = Happening(terms.DIES, permanent, None, 0, "")
        for replacement in applicable(state, terms.REPLACES_DESTRUCTION, now):
            permanent.damage = 0
            replacement.perform(state)
            return True
    return False


def sacrifice(state: State, permanents: list[GameObject]) -> None:
    """Their controllers sacrifice these."""
    for permanent in permanents:
        events.emit(state, terms.SACRIFICED, permanent)
    move(state, permanents, terms.GRAVEYARD, state.active)
