"""Static abilities that change the rules, and the immunities: protection and invulnerability."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import EffectKind, Static
from hydra_env.engine.state import knowledge
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.history import snapshot
from hydra_env.engine.state.objects import EVERYONE, GameObject, Permanent, Spell
from hydra_env.engine.state.selection import (
    evaluate_for,
    fits,
    holds,
    holds_for,
    includes,
    matches,
    seats_for,
    seats_of,
    select,
)

# These name a player or an object without doing anything to it, so invulnerability stops none.
_INDIRECT: Final = (
    *(EffectKind.CREATE, EffectKind.LOOK, EffectKind.SHUFFLE, EffectKind.ADD_MANA),
    *(EffectKind.EXTRA_LAND, EffectKind.EXTRA_TURN, EffectKind.LATER, EffectKind.WATCH),
    *(
        EffectKind.KEEP,
        EffectKind.NOTE,
        EffectKind.REMEMBER,
        EffectKind.ANNOUNCE,
        EffectKind.EMBLEM,
    ),
)


def sources(state: State) -> list[Permanent]:
    """The permanents whose static abilities change the rules.

    Combat asks about those for every pair of creatures, so the state keeps the few there are.
    """
    found = state.static_sources
    if found is None:
        found = state.static_sources = [
            permanent
            for player in state.players
            for permanent in player.battlefield
            if permanent.text.static_kinds & ~terms.CHANGES
        ]
    return found


def applying(state: State, kind: i64, thing: GameObject) -> list[tuple[Static, Permanent]]:
    """The static abilities of one kind that apply to this object or player, with their sources."""
    return [
        (static, permanent)
        for permanent in sources(state)
        if permanent.text.static_kinds & kind
        for static in permanent.text.statics
        if static.kind == kind
        and includes(state, static.who, permanent, thing)
        and holds_for(state, static.condition, permanent, thing)
        and is_subject_to(thing, permanent)
    ]


def in_force(state: State, kind: i64) -> list[tuple[Static, Permanent]]:
    """All the static abilities of one kind whose condition holds, with their sources."""
    return [
        (static, permanent)
        for permanent in sources(state)
        for static in permanent.text.statics
        if static.kind == kind and holds(state, static.condition, permanent)
    ]


def on_card(state: State, kind: i64, card: GameObject) -> list[tuple[Static, GameObject]]:
    """Those that apply to a card or a spell: the permanents', and its own that work anywhere."""
    found: list[tuple[Static, GameObject]] = []
    if state.static_kinds & kind:
        for static, permanent in applying(state, kind, card):
            found.append((static, permanent))
    if card.info.anywhere & kind:
        for static in card.card.anywhere:
            if static.kind == kind and holds_for(state, static.condition, card, card):
                found.append((static, card))
    return found


def relates(state: State, kind: i64, thing: GameObject, other: GameObject) -> bool:
    """Whether a static ability of one kind applies to `thing`, with `other` as its second party."""
    if state.static_kinds & kind:
        for static, source in applying(state, kind, thing):
            if static.others is not None and includes(state, static.others, source, other):
                return True
    return False


def aiming(state: State, context: GameObject) -> GameObject:
    """The source that targets. A spell's triggered ability targets as no spell does."""
    source = context.origin()
    if state.static_kinds & terms.UNTARGETABLE_BY and source.zone == terms.STACK:
        if isinstance(context, Spell) and context.ability.trigger is not None:
            return snapshot(source)
    return source


def is_sheltered(state: State, thing: GameObject, source: GameObject, seat: i64) -> bool:
    """Whether a static ability keeps a seat from targeting this with a source."""
    if state.static_kinds & terms.UNTARGETABLE_BY:
        is_in_play = thing.zone == terms.BATTLEFIELD or thing.zone == terms.SEATS
        for static, holder in applying(state, terms.UNTARGETABLE_BY, thing):
            wanted, aimers = static.who.filter, static.others
            if aimers is None or not (is_in_play or (wanted and wanted.zone == thing.zone)):
                continue
            if source.controller == seat or aimers.filter is None:
                if includes(state, aimers, holder, source):
                    return True
            elif (seats_for(state, aimers.filter.whose, holder.controller) >> seat) & 1:
                if fits(state, aimers.filter, source, holder):  # the ability is still the seat's
                    return True
    return False


def forbids(state: State, what: str, thing: GameObject) -> bool:
    """Whether a player is kept from something, or a permanent from being sacrificed."""
    if not state.static_kinds & terms.FORBIDS:
        return False
    return any(static.name == what for static, _ in applying(state, terms.FORBIDS, thing))


def cant_leave(state: State, thing: GameObject) -> bool:
    """Whether a permanent's own card keeps it on the battlefield, which no effect can undo."""
    if not state.rules.may_forbid_leaving or thing.zone != terms.BATTLEFIELD or thing.gone:
        return False
    text = thing.card.text
    return not state.players[thing.owner].out and any(
        each.name == terms.LEAVING and holds(state, each.condition, thing) for each in text.statics
    )


def can_be_sacrificed(state: State, thing: GameObject) -> bool:
    """Whether nothing forbids it, or keeps the permanent on the battlefield."""
    return not forbids(state, "sacrificed", thing) and not cant_leave(state, thing)


def applies(state: State, kind: i64, thing: GameObject) -> bool:
    """Whether any static ability of one kind applies to this object or player."""
    return state.static_kinds & kind != 0 and len(applying(state, kind, thing)) > 0


def total(state: State, kind: i64, thing: GameObject) -> i64:
    """The sum of the amounts of the static abilities of one kind that apply to it."""
    amount: i64 = 0
    if state.static_kinds & kind:
        for static, source in applying(state, kind, thing):
            amount += evaluate_for(state, static.amount, source, thing)
    return amount


def bars(state: State, kind: i64, thing: GameObject, other: GameObject) -> bool:
    """Whether a static ability of one kind applies to `thing`, and its filter matches `other`."""
    if state.static_kinds & kind:
        for static, source in applying(state, kind, thing):
            wanted = static.filter
            if wanted is not None and matches(state, wanted, other, source.controller, source):
                return True
    return False


def is_protected(state: State, thing: GameObject, source: GameObject) -> bool:
    """Whether a permanent or a player has protection from a source."""
    if thing.zone == terms.BATTLEFIELD:
        colours = thing.keywords >> terms.PROTECTION_SHIFT
    elif thing.zone == terms.SEATS:
        colours = state.players[thing.owner].protection
    else:
        return False
    return colours & source.colours != 0 or bars(state, terms.PROTECTION_FROM, thing, source)


def is_immune(state: State, thing: GameObject, source: GameObject) -> bool:
    """Whether protection or invulnerability keeps a source from targeting or damaging this."""
    return is_protected(state, thing, source) or (
        state.has_invulnerable and _is_invulnerable(state, thing)
    )


def is_subject_to(thing: GameObject, source: Permanent) -> bool:
    """Whether a permanent's static abilities can affect an object. Its own always can."""
    return not thing.status & terms.INVULNERABLE or thing is source


def affectable(state: State, kind: EffectKind, things: list[GameObject]) -> list[GameObject]:
    """Those of some objects and players that an effect of this kind can act on."""
    if not state.has_invulnerable or kind in _INDIRECT:
        return things
    return [thing for thing in things if not _is_invulnerable(state, thing)]


def _is_invulnerable(state: State, thing: GameObject) -> bool:
    """A player's invulnerability covers the cards in their hand."""
    if thing.zone == terms.SEATS or thing.zone == terms.HAND:
        return state.players[thing.owner].invulnerable
    return thing.status & terms.INVULNERABLE != 0


def make_invulnerable(state: State, thing: GameObject) -> None:
    """No damage, spell or ability affects a permanent or a player for the rest of this turn."""
    if isinstance(thing, Permanent):
        thing.status |= terms.INVULNERABLE
    else:
        state.players[thing.owner].invulnerable = True
    state.has_invulnerable = state.sba_due = True
    state.layers_current = False


def end_immunities(state: State) -> None:
    """The turn is over, and with it all invulnerability and the players' protection."""
    for player in state.players:
        player.protection = 0
        if state.has_invulnerable:
            player.invulnerable = False
            for permanent in player.battlefield:
                permanent.status &= ~terms.INVULNERABLE
    if state.has_invulnerable:
        state.has_invulnerable = state.layers_current = False
        state.sba_due = True


def show_cards(state: State) -> None:
    """Show the hidden cards that static abilities let players see."""
    for static, source in in_force(state, terms.SHOWS_CARDS):
        seats = seats_of(select(state, static.others, source))
        seats = i64(EVERYONE) if seats == state.living_seats() else seats
        for card in select(state, static.who, source):
            if card.seen & seats != seats:
                knowledge.show(state, card, seats)
