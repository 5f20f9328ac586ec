"""Whether a spell can be cast, an ability activated or a land played, timing apart."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import Ability, Cost, Counter
from hydra_env.core.actions import MODES
from hydra_env.engine import limits
from hydra_env.engine.casting import tap_costs, targets
from hydra_env.engine.casting.payment import ManaSupply, is_mana_source
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import evaluate, find, holds, seats_for
from hydra_env.engine.unhandled import unhandled

# Timing: which abilities may be activated. Each value allows more than the one before.
PAYMENT_TIME: Final = -1  # mana abilities
INSTANT_TIME: Final = 0
SORCERY_TIME: Final = 1

DISCOUNTS: Final = terms.COSTS_MORE | terms.AIMED_DISCOUNT


def land_drops(state: State, player: Player) -> i64:
    """How many more lands a player may play this turn."""
    if player.land_lock or not state.is_active(player.seat):
        return 0
    return max(player.land_drops + statics.total(state, terms.EXTRA_LANDS, player.avatar), 0)


def is_instant(card: GameObject) -> bool:
    """Whether a card can be cast whenever its owner has priority."""
    return card.types & terms.INSTANT != 0 or card.keywords & terms.FLASH != 0


def mana_to_cast(card: GameObject) -> Mana:
    """A card's mana cost, or from a graveyard its flashback cost."""
    flashback = card.card.flashback
    if flashback is not None and (card.zone == terms.GRAVEYARD or card.status & terms.FLASHED_BACK):
        return flashback
    return card.card.spell.cost.mana


def surcharge(state: State, card: GameObject) -> i64:
    """The generic mana that static abilities add to a spell's cost, or take off it."""
    extra = statics.total(state, terms.COSTS_MORE, card)
    for own in card.card.discounts:
        if holds(state, own.condition, card):
            extra -= max(evaluate(state, own.amount, card), 0)
    return extra


def targeting_discount(state: State, card: GameObject) -> tuple[i64, list[GameObject]]:
    """How much less a spell costs if it targets one of some objects, and which those are."""
    if state.static_kinds & terms.AIMED_DISCOUNT:
        for static, source in statics.applying(state, terms.AIMED_DISCOUNT, card):
            assert static.filter is not None
            seats = seats_for(state, static.filter.whose, source.controller)
            if found := find(state, static.filter, seats, source):
                return statics.total(state, terms.AIMED_DISCOUNT, card), found
    return 0, EMPTY


def might_afford(card: GameObject, supply: ManaSupply) -> bool:
    """A quick test that rules out most cards in a hand which their owner cannot pay for."""
    info = card.info
    if not mana.covers(supply.each, info.cost_plain):
        return False
    may_cost_less = info.has_discount or supply.state.static_kinds & DISCOUNTS != 0
    return info.cost_value <= supply.total or may_cost_less


def can_cast(state: State, card: GameObject, supply: ManaSupply, tax: i64 = 0) -> bool:
    """Whether a card's owner could pay for it, and `tax` generic mana, and has legal targets."""
    spell, required = card.card.spell, EMPTY
    if supply.player.cant_cast_until:
        return False
    if not supply.can_pay(mana_to_cast(card), surcharge(state, card) + tax):
        if not state.static_kinds & terms.AIMED_DISCOUNT:
            return False
        discount, required = targeting_discount(state, card)
        if not supply.can_pay(mana_to_cast(card), surcharge(state, card) + tax - discount):
            return False
    return _can_pay_rest(state, spell.cost, supply.player, card) and targets.has_legal_mode(
        state, spell, card.owner, card, required
    )


def sacrifices_for(state: State, cost: Cost, seat: i64, source: GameObject) -> list[GameObject]:
    """What could be sacrificed to pay a cost."""
    assert cost.sacrifice is not None
    found = find(state, cost.sacrifice, 1 << seat, source)
    return [each for each in found if each is not source] if cost.sacrifice_this else found


def exiles_for(state: State, cost: Cost, seat: i64, source: GameObject) -> list[GameObject]:
    """What could be exiled from a graveyard to pay a cost."""
    assert cost.exiles is not None
    found = find(state, cost.exiles, 1 << seat, source)
    is_spent = cost.exile_this or cost is source.card.spell.cost
    return [each for each in found if each is not source] if is_spent else found


def _can_pay_rest(state: State, cost: Cost, player: Player, source: GameObject) -> bool:
    if cost.life and player.life < cost.life:
        return False
    if cost.discard and not player.has_hand:
        return False
    if cost.discard and len(player.hand) < cost.discard + (1 if source.zone == terms.HAND else 0):
        return False
    if cost.tap_count and not tap_costs.can_tap(state, cost, player, source):
        return False
    if cost.exile_count and len(exiles_for(state, cost, player.seat, source)) < cost.exile_count:
        return False
    return cost.sacrifice is None or len(sacrifices_for(state, cost, player.seat, source)) > 0


def is_free(cost: Cost) -> bool:
    """Whether a cost uses up nothing, so that only a limit ends its repetition."""
    return not (
        cost.mana.value
        or cost.tap
        or cost.life
        or cost.sacrifice_this
        or cost.exile_this
        or cost.sacrifice is not None
        or cost.discard
        or cost.discard_this
        or cost.tap_count
        or cost.exile_count
        or cost.counters
    )


def abilities_of(state: State, source: GameObject) -> tuple[Ability, ...]:
    """The abilities that a player activates by hand, of a permanent or of a card where it is."""
    if not isinstance(source, Permanent):
        own = source.card.off_battlefield
        return tuple([each for each in own if each.zone == source.zone and each.trigger is None])
    text = source.text
    return text.activated + text.tap_mana if state.rules.manual_mana else text.activated


def supply_for(state: State, cost: Cost, permanent: Permanent, supply: ManaSupply) -> ManaSupply:
    """A permanent cannot make the mana for an ability that also taps it."""
    is_tapped = cost.tap and is_mana_source(permanent)
    return ManaSupply(state, supply.player, permanent) if is_tapped else supply


def can_activate(
    state: State, source: GameObject, ability: Ability, supply: ManaSupply, timing: i64
) -> bool:
    """Whether a permanent's controller, or a card's owner, could activate one of its abilities."""
    cost = ability.cost
    needs = SORCERY_TIME if ability.as_sorcery else PAYMENT_TIME if ability.yields else INSTANT_TIME
    if timing < needs:
        return False
    if isinstance(source, Permanent):
        if not can_pay_own_costs(source, ability):
            return False
        supply = supply_for(state, cost, source, supply)
    return (
        supply.can_pay(cost.mana)
        and _can_pay_rest(state, cost, supply.player, source)
        and holds(state, ability.condition, source)
        and targets.has_legal_mode(state, ability, source.controller, source)
    )


def can_activate_any(state: State, source: GameObject, supply: ManaSupply, timing: i64) -> bool:
    """Whether one of an object's abilities that has an action could be activated."""
    abilities = abilities_of(state, source)[:MODES]
    return any(can_activate(state, source, ability, supply, timing) for ability in abilities)


def can_pay_own_costs(permanent: Permanent, ability: Ability) -> bool:
    """Whether a permanent may use an ability, and can pay its own part of the cost."""
    cost = ability.cost
    if permanent.keywords & terms.CANT_ACTIVATE:
        return False
    if cost.tap and (permanent.status & terms.TAPPED or permanent.is_summoning_sick()):
        return False
    if ability.once_a_turn and permanent.status & terms.USED:
        return False
    if permanent.repeats >= limits.FREE_REPEATS and is_free(cost):
        return False
    return cost.counters <= _counters(permanent, cost.counter)


def _counters(permanent: Permanent, kind: str) -> i64:
    if kind == Counter.PLUS:
        return permanent.plus
    if kind == Counter.STUN:
        return permanent.stun
    if kind == Counter.MINUS:
        return permanent.minus
    if kind == Counter.CHARGE:
        return permanent.charge
    raise unhandled(kind)
