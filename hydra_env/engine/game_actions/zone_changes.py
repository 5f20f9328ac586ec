"""Zone changes. Each goes through `move`: take, replace, put, trigger."""

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.engine.continuous.layers import refresh
from hydra_env.engine.game_actions.entering import ChoosingAuraHost, enter_together, new_permanent
from hydra_env.engine.state import events, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell
from hydra_env.engine.state.selection import exiled_by


def move(
    state: State, things: list[GameObject], zone: i64, seat: i64, how: i64 = 0, mark: i64 = 0
) -> list[GameObject]:
    """Move objects at once, and return what they became. Those that have left are skipped.

    `seat` comes to own a card from a shared library. `mark` becomes `exiled_by`.
    """
    if zone == terms.BATTLEFIELD:
        return _onto_battlefield(state, things, seat, how)
    listeners = events.listeners(state, terms.LEAVES | terms.DIES)
    arrived: list[GameObject] = []
    left: list[Permanent] = []
    for thing in things:
        if not zones.take(state, thing, zone != terms.LIBRARY):
            continue
        goes_to = _destination(state, thing, zone)
        card: GameObject | None = None
        if not thing.types & terms.NO_CARD:
            if goes_to == terms.GRAVEYARD:
                if any(add_on.exiles_instead(state, thing, listeners) for add_on in state.add_ons):
                    goes_to = terms.EXILE
            card = zones.put(
                state, thing, goes_to, thing.owner_or(seat), how & model.TO_BOTTOM != 0
            )
            card.exiled_by = mark
            arrived.append(card)
        if isinstance(thing, Permanent):
            thing.became = card
            thing.went_to = goes_to
            left.append(thing)
            if goes_to == terms.GRAVEYARD and thing.types & terms.CREATURE:
                state.creatures_died += 1
    for permanent in left:
        events.notify(state, listeners, terms.LEAVES, permanent)
        if permanent.went_to == terms.GRAVEYARD:
            events.notify(state, listeners, terms.DIES, permanent)
    for permanent in left:
        if permanent.status & terms.SINGLED_OUT:
            _onto_battlefield(state, exiled_by(state, -permanent.id), seat, 0)
    return arrived


def _destination(state: State, thing: GameObject, zone: i64) -> i64:
    if isinstance(thing, Spell):
        if thing.status & terms.FLASHED_BACK:
            zone = terms.EXILE
    elif thing.keywords & terms.EXILED_IF_IT_LEAVES and thing.zone == terms.BATTLEFIELD:
        zone = terms.EXILE
    elif zone == terms.GRAVEYARD:
        if thing.zone == terms.BATTLEFIELD and thing.keywords & terms.EXILED_IF_IT_DIES:
            zone = terms.EXILE
    elif thing.types & terms.HERO:  # it could never be cast
        zone = terms.EXILE
    return state.rules.destination(thing, zone)


def _onto_battlefield(
    state: State, cards: list[GameObject], seat: i64, how: i64
) -> list[GameObject]:
    before = state.clock
    permanents: list[Permanent] = []
    arrived: list[GameObject] = []
    for card in cards:
        if card.zone == terms.BATTLEFIELD or not card.types & terms.PERMANENT:
            continue
        owner = card.owner_or(seat)
        is_taken = how & model.UNDER_YOUR_CONTROL != 0 and state.rules.can_change_control(card)
        controller = seat if is_taken else owner
        if card.card.enchant is not None:
            state.push(ChoosingAuraHost(card, owner, controller, before))
        elif zones.take(state, card):
            permanents.append(new_permanent(state, card.info, owner, controller, how))
            arrived.append(permanents[-1])
    if permanents:
        refresh(state)
        enter_together(state, permanents)
    return arrived


def survives(permanent: Permanent, regeneration: bool = True) -> bool:
    """Whether a permanent survives being destroyed. Uses up a regeneration shield if it must."""
    if permanent.keywords & terms.INDESTRUCTIBLE:
        return True
    if not regeneration or not permanent.regeneration or permanent.keywords & terms.CANT_REGENERATE:
        return False
    permanent.regeneration -= 1
    permanent.damage = 0
    permanent.status |= terms.TAPPED
    permanent.leave_combat()
    return True


def sacrifice(state: State, permanents: list[GameObject]) -> None:
    """Their controllers sacrifice these."""
    for permanent in permanents:
        events.emit(state, terms.SACRIFICED, permanent)
    move(state, permanents, terms.GRAVEYARD, state.active)
