"""Entering the battlefield."""

from typing import final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Counter
from hydra_env.core import questions
from hydra_env.engine.continuous import statics
from hydra_env.engine.continuous.layers import preview, refresh, restore
from hydra_env.engine.state import zones
from hydra_env.engine.state.decisions import ask, offer
from hydra_env.engine.state.events import emit
from hydra_env.engine.state.game_state import SeatTask, State, Task
from hydra_env.engine.state.objects import CardInfo, GameObject, Permanent, mark_referenced
from hydra_env.engine.state.selection import clamp, evaluate, find, holds, matches, targetable_seats
from hydra_env.engine.unhandled import unhandled


def new_permanent(
    state: State, info: CardInfo, owner: i64, controller: i64, how: i64 = 0
) -> Permanent:
    """A permanent that is about to enter."""
    permanent = Permanent(info, owner, controller, state.next_timestamp())
    permanent.status = terms.FRESH | (terms.TAPPED if how & model.ARRIVES_TAPPED else 0)
    if how & model.WITH_PLUS_COUNTER:
        permanent.plus = 1
    if how & model.WITH_MINUS_COUNTER:
        permanent.minus = 1
    return permanent


def enter(state: State, permanent: Permanent) -> None:
    """One permanent enters."""
    apply_replacements(state, permanent)
    place(state, permanent)
    refresh(state)
    emit(state, terms.ENTERS, permanent)


def enter_together(state: State, permanents: list[Permanent]) -> None:
    """Several enter at once: each sees the others enter, and none changes how another does."""
    for permanent in permanents:
        apply_replacements(state, permanent)
    for permanent in permanents:
        place(state, permanent)
    refresh(state)
    for permanent in permanents:
        emit(state, terms.ENTERS, permanent)


def apply_replacements(state: State, permanent: Permanent) -> None:
    """Tap a permanent that is about to enter, or give it counters, as static abilities say.

    They go by what it will be on the battlefield, where it may have other types or no abilities.
    """
    if (state.static_kinds | permanent.text.static_kinds) & terms.ALTERS_ENTRY:
        preview(state, permanent)
        if statics.applies(state, terms.ENTERS_TAPPED, permanent):
            permanent.status |= terms.TAPPED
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
                add_counters(state, permanent, static.counter, count)
    if permanent.differs_from_card:
        restore(permanent)


def place(state: State, permanent: Permanent) -> None:
    """Put a permanent on the battlefield, with no replacement and no trigger."""
    state.players[permanent.controller].battlefield.append(permanent)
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
    if text.static_kinds & terms.CHANGES or permanent.plus or permanent.minus or makes_forbidden:
        state.invalidate_layers()


def place_at_start(state: State, info: CardInfo, seat: i64) -> None:
    """Put a permanent in play as the game begins, with no trigger and not summoning sick."""
    permanent = Permanent(info, seat, seat, state.next_timestamp())
    apply_replacements(state, permanent)
    place(state, permanent)
    refresh(state)


def add_counters(state: State, permanent: Permanent, kind: str, count: i64) -> None:
    """Add counters, or with a negative count remove them."""
    if kind == Counter.PLUS:
        permanent.plus = max(clamp(permanent.plus + count), 0)
    elif kind == Counter.MINUS:
        permanent.minus = max(clamp(permanent.minus + count), 0)
    elif kind == Counter.STUN:
        permanent.stun = max(clamp(permanent.stun + count), 0)
    elif kind == Counter.CHARGE:
        permanent.charge = max(clamp(permanent.charge + count), 0)
    else:
        raise unhandled(kind)
    state.invalidate_layers()
    state.sba_due = True


def can_attach(state: State, attachment: GameObject, host: Permanent, controller: i64) -> bool:
    """Whether an Aura or an Equipment may be on this permanent."""
    if host.gone or host is attachment or attachment.types & terms.CREATURE:
        return False
    if statics.is_protected(state, host, attachment):
        return False
    wanted = attachment.card.enchant
    if wanted is None:
        return host.types & terms.CREATURE != 0
    return matches(state, wanted, host, controller, attachment)


def attach(state: State, attachment: Permanent, host: Permanent) -> None:
    """Attach an Aura or an Equipment."""
    if attachment.host is not host:
        attachment.host = host
        attachment.timestamp = state.next_timestamp()
        mark_referenced(host)
        state.invalidate_layers()
        state.sba_due = True


@final
class ChoosingAuraHost(SeatTask):
    """An Aura enters without being cast. With nothing to enchant, it stays where it is."""

    def __init__(self, card: GameObject, owner: i64, controller: i64, before: i64) -> None:
        super().__init__(controller)
        self.card = card
        self.before = before  # a permanent with a later id enters together with it
        self.card_owner = owner

    def run(self, state: State) -> None:
        """Ask what it enchants."""
        wanted = self.card.card.enchant
        if wanted is not None and zones.is_present(state, self.card):
            target = self.card.card.spell.modes[0].targets[0]
            seats = targetable_seats(state, target, self.seat)
            for host in find(state, wanted, seats, self.card):
                if isinstance(host, Permanent) and host.id <= self.before:
                    if can_attach(state, self.card, host, self.seat):
                        offer(state, host)
        if state.candidates:
            ask(state, self.seat, questions.ENCHANT, self.card)
        else:
            state.tasks.pop()

    def answer(self, state: State, action: i64, chosen: GameObject | None) -> None:
        """Enter attached."""
        assert isinstance(chosen, Permanent)
        state.tasks.pop()
        zones.take(state, self.card)
        aura = new_permanent(state, self.card.info, self.card_owner, self.seat)
        attach(state, aura, chosen)
        enter(state, aura)

    def copy(self, state: State) -> Task:
        """This task never changes."""
        return self
