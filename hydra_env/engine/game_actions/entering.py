"""Entering the battlefield."""

from typing import Final, final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Change, Counter, Static
from hydra_env.core import questions, steps
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import preview, refresh, restore
from hydra_env.engine.game_actions.counters import add_counters, announce_counters, set_counters
from hydra_env.engine.game_actions.replacements import Replacement, counters_on_entry
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import announce, emit
from hydra_env.engine.state.game_state import State, Task
from hydra_env.engine.state.history import Happening
from hydra_env.engine.state.memory import NO_MEMORY
from hydra_env.engine.state.objects import (
    EMPTY,
    NO_PERMANENTS,
    ContinuousEffect,
    GameObject,
    Permanent,
    mark_referenced,
)
from hydra_env.engine.state.qualities import counters_of
from hydra_env.engine.state.relations import host_of
from hydra_env.engine.state.selection import (
    evaluate,
    evaluate_for,
    find,
    holds,
    matches,
    targetable_seats,
)

_IN_LAYERS: Final = terms.CHANGES | terms.MANA_VARIES | terms.MORE_MANA
_MOST_COPIES: Final = 3  # of one permanent, each by an ability of the last


def new_permanent(
    state: State, info: CardInfo, owner: i64, controller: i64, how: i64 = 0
) -> Permanent:
    """A permanent that is about to enter."""
    permanent = Permanent(info, owner, controller, state.next_timestamp())
    permanent.status = terms.FRESH | (terms.TAPPED if how & model.ARRIVES_TAPPED else 0)
    if how & model.WITH_PLUS_COUNTER:
        add_counters(state, permanent, Counter.PLUS, 1, controller)
    if how & model.WITH_MINUS_COUNTER:
        add_counters(state, permanent, Counter.MINUS, 1, controller)
    return permanent


def enter(state: State, permanent: Permanent) -> None:
    """One permanent enters."""
    enter_together(state, [permanent])


def enter_together(
    state: State, permanents: list[Permanent], buried: list[GameObject] = EMPTY
) -> None:
    """Several enter at once: each sees the others enter, and none changes how another does.

    Those that were `buried` still count as in their graveyards for how they enter (rule 614.12).
    """
    has_choices = False
    for card in buried:
        state.players[card.owner].graveyard.append(card)
    for permanent in permanents:
        if _apply_own(state, permanent) or _needs_defender(permanent):
            has_choices = True
    for card in buried:
        state.players[card.owner].graveyard.remove(card)
        state.layers_current = False
    if has_choices:
        for permanent in permanents:
            place(state, permanent)
            permanent.status |= terms.ENTERING
        state.push(MakingEntryChoices(permanents))
    else:
        _finish(state, permanents)


def emit_on_entry(state: State, event: i64, subject: GameObject, other: GameObject) -> None:
    """Tell of how a permanent has entered, or do so once the choices for its entering are made."""
    if (subject.status | other.status) & terms.ENTERING:
        task = state.tasks[-1]
        assert isinstance(task, MakingEntryChoices)
        task.untold = [*task.untold, Happening(event, subject, other, 0, "")]
    else:
        emit(state, event, subject, other)


def _needs_defender(permanent: Permanent) -> bool:
    return permanent.status & terms.ATTACKING != 0 and permanent.combat_target is None


def _hosts_for_copy(state: State, aura: Permanent) -> list[GameObject]:
    """What a permanent that is entering as a copy of an Aura could enchant."""
    wanted = aura.card.enchant
    if wanted is None or aura.gone or host_of(state, aura) is not None:
        return EMPTY
    seats = targetable_seats(state, aura.card.spell.modes[0].targets[0], aura.controller)
    found = find(state, wanted, seats, aura)
    return [each for each in found if can_attach(state, aura, each, aura.controller)]


def _finish(state: State, permanents: list[Permanent]) -> None:
    for permanent in permanents:
        _apply_others(state, permanent)
    for permanent in permanents:
        place(state, permanent)
    refresh(state)
    for permanent in permanents:
        emit(state, terms.ENTERS, permanent)
        if permanent.plus | permanent.minus or permanent.memory is not NO_MEMORY:
            for kind, count in counters_of(state, permanent).items():
                tribute = permanent.memory.note("tribute") if kind == Counter.PLUS else i64(0)
                if tribute:
                    payer = state.players[permanent.memory.note("_tribute from")].avatar
                    announce_counters(state, permanent, kind, tribute, payer)
                if count > tribute:
                    announce_counters(state, permanent, kind, count - tribute, None)


def attack(state: State, permanent: Permanent, defender: GameObject | None) -> None:
    """Have a permanent enter attacking, if it can. With no defender, its controller will choose."""
    is_combat = steps.ATTACKERS <= state.step <= steps.END_OF_COMBAT
    if is_combat and state.is_active(permanent.controller) and permanent.types & terms.CREATURE:
        allowed = defenders_for(state, state.players[permanent.controller].attackable)
        if allowed if defender is None else defender in allowed:
            permanent.status |= terms.ATTACKING
            state.in_combat = True
            if defender is not None:
                aim_at(permanent, defender)


def aim_at(attacker: Permanent, defender: GameObject) -> None:
    """Say what an attacker attacks."""
    attacker.combat_target = defender
    attacker.defender = defender.controller
    mark_referenced(defender)


def defenders_for(state: State, seats: i64) -> list[GameObject]:
    """What can be attacked of these seats: the players or their stand-ins, and planeswalkers."""
    found: list[GameObject] = []
    for player in state.players:
        if (seats >> player.seat) & 1:
            found += (
                state.rules.automaton.defenders(state) if player.is_automaton else [player.avatar]
            )
            for permanent in player.battlefield if state.rules.has_planeswalkers else NO_PERMANENTS:
                if permanent.types & terms.PLANESWALKER:
                    found.append(permanent)
    return found


@final
class MakingEntryChoices(Task):
    """What happens as some permanents enter. They are in place, but nothing selects them yet."""

    def __init__(self, permanents: list[Permanent]) -> None:
        self.permanents = permanents
        self.at: i64 = 0
        self.face = _face_of(permanents[0])  # whose abilities are being carried out
        self.done: i64 = 0  # of those
        self.copies: i64 = 0
        self.untold: list[Happening] = []  # the other events of their entering; replaced

    def run(self, state: State) -> None:
        """Carry out the next ability, ask what the permanent attacks, or announce them all."""
        if self.at == len(self.permanents):
            state.tasks.pop()
            present = [each for each in self.permanents if not each.gone]
            for permanent in present:
                permanent.status &= ~terms.ENTERING
                state.players[permanent.controller].battlefield.remove(permanent)
            state.invalidate_layers()
            refresh(state)
            state.invalidate_layers()
            _finish(state, present)
            self._tell_the_rest(state)
            return
        permanent = self.permanents[self.at]
        if _face_of(permanent) is not self.face and not permanent.gone:  # it enters as a copy
            self.face, self.done = _face_of(permanent), 0
            self.copies += 1
            restore(permanent)
            _apply_own_replacements(state, permanent)
        abilities = [each for each in self.face.card.text.statics if each.kind == terms.AS_ENTERS]
        if self.done >= len(abilities) and not permanent.gone:
            abilities += _granted_choices(state, permanent)
        if self.done < len(abilities) and self.copies < _MOST_COPIES and not permanent.gone:
            static = abilities[self.done]
            self.done += 1
            if holds(state, static.condition, permanent):
                Replacement(
                    static, permanent, 0, Happening(terms.ENTERS, permanent, None, 0, "")
                ).perform(state)
        elif hosts := _hosts_for_copy(state, permanent):
            ask(state, permanent.controller, questions.ENCHANT, permanent)
            for host in hosts:
                offer(state, host)
        elif _needs_defender(permanent) and not permanent.gone:
            ask(state, permanent.controller, questions.ATTACK_WHOM, permanent)
            for defender in defenders_for(state, state.players[permanent.controller].attackable):
                offer(state, defender)
        else:
            self.at += 1
            self.face = _face_of(self.permanents[min(self.at, len(self.permanents) - 1)])
            self.done = self.copies = 0

    def _tell_the_rest(self, state: State) -> None:
        """A land that has not entered after all has still been played."""
        state.move_began = self.permanents[0].id - 1
        for permanent in self.permanents:
            permanent.status &= ~terms.ENTERING
        for each in self.untold:
            if not each.subject.gone:
                emit(state, each.event, each.subject, each.other)

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Note what it enchants or attacks."""
        assert chosen is not None
        permanent = self.permanents[self.at]
        if _hosts_for_copy(state, permanent):
            attach(state, permanent, chosen)
        else:
            aim_at(permanent, chosen)

    def copy(self, state: State) -> Task:
        """This task for a clone."""
        clone = MakingEntryChoices([state.cloned_permanent(each) for each in self.permanents])
        clone.at, clone.face, clone.done, clone.copies = self.at, self.face, self.done, self.copies
        clone.untold = [
            Happening(
                each.event, state.cloned(each.subject), state.cloned_or_none(each.other), 0, ""
            )
            for each in self.untold
        ]
        return clone


def _face_of(permanent: Permanent) -> CardInfo:
    """What it enters as, which may be a copy that lasts only for a time."""
    face = permanent.face
    for effect in permanent.effects:
        face = effect.face or face
    return face


def _granted_choices(state: State, permanent: Permanent) -> list[Static]:
    """The abilities such as riot that others will give to a permanent that is making choices."""
    if not _is_altered(state, permanent):
        return []
    battlefield = state.players[permanent.controller].battlefield
    at = battlefield.index(permanent)
    del battlefield[at]
    permanent.status &= ~terms.ENTERING
    restore(permanent)
    preview(state, permanent)
    given = [each for each in permanent.text.statics if each.name == "granted"]
    restore(permanent)
    permanent.status |= terms.ENTERING
    battlefield.insert(at, permanent)
    state.invalidate_layers()
    return given


def _is_altered(state: State, permanent: Permanent) -> bool:
    return (state.static_kinds | permanent.text.static_kinds) & terms.ALTERS_ENTRY != 0


def _apply_own(state: State, permanent: Permanent) -> bool:
    """Tap a permanent that is about to enter, or give it counters, as its own abilities say.

    On the battlefield it may have no abilities. Says whether it has something to do as it enters.
    """
    if _is_altered(state, permanent):
        preview(state, permanent)
    if permanent.text.static_kinds & (terms.ENTERS_TAPPED | terms.ENTERS_WITH):
        _apply_own_replacements(state, permanent)
    has_choices = permanent.text.static_kinds & terms.AS_ENTERS != 0
    if permanent.differs_from_card:
        restore(permanent)
    return has_choices


def _apply_others(state: State, permanent: Permanent) -> None:
    """The same for the abilities of others, which go by what its choices have made it.

    All the counters of a kind that it enters with are one event, for those that change the number.
    """
    kinds = state.static_kinds | permanent.text.static_kinds
    if not kinds & (terms.ALTERS_ENTRY | terms.REPLACES_NUMBER):
        return
    restore(permanent)
    preview(state, permanent)
    if statics.applies(state, terms.ENTERS_TAPPED, permanent):
        permanent.status |= terms.TAPPED
    for static, source in statics.applying(state, terms.ENTERS_WITH, permanent):
        count = evaluate_for(state, static.amount, source, permanent)
        add_counters(state, permanent, static.counter, count, permanent.controller)
        if static.name:  # a subtype that it enters with
            gain = ContinuousEffect(
                Change(subtypes=(static.name,)), source.controller, permanent.id, True
            )
            permanent.effects = (*permanent.effects, gain)
    if statics.applies(state, terms.ENTERS_UNTAPPED, permanent):
        permanent.status &= ~terms.TAPPED
    for kind, given in counters_of(state, permanent).items():
        count = counters_on_entry(state, permanent, kind, given)
        set_counters(state, permanent, kind, count)
        tribute = permanent.memory.note("tribute")
        if tribute and kind == Counter.PLUS:  # its share of them, rounded up (rule 702.104b)
            share = (int(count) * int(min(tribute, given)) + given - 1) // given
            permanent.memory = permanent.memory.with_note("tribute", share)
    restore(permanent)


def _apply_own_replacements(state: State, permanent: Permanent) -> None:
    for static in permanent.text.statics:
        if (
            static.kind & (terms.ENTERS_TAPPED | terms.ENTERS_WITH)
            and static.who.scope is model.Scope.THIS
            and holds(state, static.condition, permanent)
        ):
            if static.kind == terms.ENTERS_TAPPED:
                permanent.status |= terms.TAPPED
            else:
                count = evaluate(state, static.amount, permanent)
                add_counters(state, permanent, static.counter, count, permanent.controller)
                if static.condition is not None:
                    _keep_keywords(permanent, static.condition)


def _keep_keywords(permanent: Permanent, condition: model.Condition) -> None:
    """Those that it enters with, on the same condition as its counters, outlast its own text."""
    for static in permanent.text.statics:
        change = static.change
        if change is not None and static.who.scope is model.Scope.THIS:
            is_kept = any(each.change is change for each in permanent.effects)
            if static.condition == condition and not is_kept:
                gain = ContinuousEffect(change, permanent.controller, permanent.id, True)
                permanent.effects = (*permanent.effects, gain)


def place(state: State, permanent: Permanent) -> None:
    """Put a permanent on the battlefield, with no replacement and no trigger."""
    state.players[permanent.controller].battlefield.append(permanent)
    if state.has_group_effects or not state.uses_layers:
        state.layers_current = False
    text = permanent.text
    state.events |= text.events
    state.static_kinds |= text.static_kinds
    state.static_sources = None
    state.sba_due = True
    if text.events & terms.ECHOES and permanent.status & terms.FRESH:
        permanent.status |= terms.ECHO_DUE
    if not permanent.types & terms.TOKEN:
        state.last_change = state.turn
    makes_forbidden = text.makes & state.players[permanent.controller].forbidden_colours
    if (
        text.static_kinds & _IN_LAYERS
        or permanent.plus | permanent.minus
        or makes_forbidden
        or permanent.effects
        or permanent.memory is not NO_MEMORY
    ):
        state.invalidate_layers()


def place_at_start(state: State, info: CardInfo, seat: i64) -> None:
    """Put a permanent in play as the game begins, with no trigger and not summoning sick."""
    place_unannounced(state, Permanent(info, seat, seat, state.next_timestamp()))


def place_unannounced(state: State, permanent: Permanent) -> None:
    """Put a permanent in play as it would enter, but with no choice and no trigger."""
    _apply_own(state, permanent)
    _apply_others(state, permanent)
    place(state, permanent)
    refresh(state)


def can_attach(state: State, attachment: GameObject, host: GameObject, controller: i64) -> bool:
    """Whether an Aura or an Equipment may be on this permanent or player."""
    if (
        host.gone
        or host is attachment
        or (host.zone == terms.SEATS and state.players[host.owner].out)
    ):
        return False
    if attachment.types & terms.CREATURE:
        if not any(each.name == "reconfigure" for each in attachment.card.text.activated):
            return False
    if statics.is_protected(state, host, attachment):
        return False
    wanted = attachment.card.enchant
    if wanted is None:
        return host.types & terms.CREATURE != 0 and "Equipment" in attachment.subtypes()
    return matches(state, wanted, host, controller, attachment)


def attach(state: State, attachment: Permanent, host: GameObject) -> None:
    """Attach an Aura or an Equipment."""
    if host_of(state, attachment) is not host:
        if isinstance(host, Permanent):
            attachment.host = host
        else:
            attachment.memory = attachment.memory.remembering("host", [host.identity()])
        attachment.timestamp = state.next_timestamp()
        mark_referenced(host)
        state.invalidate_layers()
        state.sba_due = True
        announce(state, "attach", attachment, host)
