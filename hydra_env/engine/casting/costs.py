"""Whether a spell can be cast, an ability activated or a land played, timing apart."""

from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, model, terms
from hydra_env.cards.mana import Mana
from hydra_env.cards.model import (
    Ability,
    Cost,
    Effect,
    EffectKind,
    Extra,
    Mode,
    Scope,
    Selector,
)
from hydra_env.core import actions
from hydra_env.core.actions import MODES
from hydra_env.engine import limits
from hydra_env.engine.casting import aids, autotap, price_steps, tap_costs, targets
from hydra_env.engine.casting.payment import ManaSupply, is_mana_source
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Play, Spell, context_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.qualities import is_named
from hydra_env.engine.state.selection import evaluate, evaluate_for, find, holds, seats_for

# Timing: which abilities may be activated. Each value allows more than the one before.
PAYMENT_TIME: Final = -2  # mana abilities
SPLIT_SECOND_TIME: Final = -1  # and special actions
INSTANT_TIME: Final = 0
SORCERY_TIME: Final = 1

DISCOUNTS: Final = terms.COSTS_MORE | terms.AIMED_DISCOUNT
_TURN_UP: Final = Mode(
    (Effect(EffectKind.TURN_OVER, what=Selector(Scope.THIS), how=model.FACE_UP),)
)


def land_drops(state: State, player: Player) -> i64:
    """How many more lands a player may play this turn."""
    if player.land_lock or not state.is_active(player.seat):
        return 0
    return max(player.land_drops + statics.total(state, terms.EXTRA_LANDS, player.avatar), 0)


def is_instant(card: GameObject) -> bool:
    """Whether a card can be cast whenever its owner has priority."""
    return card.types & terms.INSTANT != 0 or card.keywords & terms.FLASH != 0


def has_flash(state: State, card: GameObject) -> bool:
    """Whether a card that is no land can be cast whenever its caster has priority."""
    if is_instant(card) or (isinstance(card, Play) and card.has_flash):
        return True
    has_any = (state.static_kinds | card.info.anywhere) & terms.HAS_FLASH != 0
    return has_any and len(statics.on_card(state, terms.HAS_FLASH, card)) > 0


def mana_to_cast(card: GameObject) -> Mana:
    """A card's mana cost, from a graveyard its flashback cost, or the price of another way."""
    if isinstance(card, Play):
        return card.price
    flashback = card.info.flashback
    if flashback is not None and (card.zone == terms.GRAVEYARD or card.status & terms.FLASHED_BACK):
        return flashback
    return card.card.spell.cost.mana


def surcharge(state: State, card: GameObject) -> i64:
    """The generic mana that static abilities add to a spell's cost, or take off it."""
    extra = statics.total(state, terms.COSTS_MORE, card)
    if isinstance(card, Play):
        extra -= card.memory.note("_taken off")
    for own in card.card.anywhere if card.info.anywhere & terms.COSTS_MORE else ():
        if own.kind == terms.COSTS_MORE and holds(state, own.condition, card):
            extra += evaluate(state, own.amount, card)
    for own in card.card.discounts:
        if holds(state, own.condition, card):
            extra -= max(evaluate(state, own.amount, card), 0)
    return extra


def _surcharge_for_x(state: State, card: GameObject, x: i64) -> i64:
    """How the surcharge changes with the mana value that X gives a spell."""
    if not x or not state.static_kinds & terms.COSTS_MORE or card.types & terms.ABILITY:
        return 0
    trial = Spell(card.info, card.controller, card.card.spell, None, 0)
    without = statics.total(state, terms.COSTS_MORE, trial)
    trial.x = x
    return statics.total(state, terms.COSTS_MORE, trial) - without


def _might_get_cheaper(state: State, card: GameObject, x: i64) -> bool:
    """Whether a greater X would earn a spell a reduction."""
    return _surcharge_for_x(state, card, actions.NUMBERS) < _surcharge_for_x(state, card, x)


def _reductions(state: State, card: GameObject) -> i64:
    """What static abilities take off a cost, whatever others add to it."""
    if isinstance(card, Spell) and card.source is not None:
        return -ability_surcharge(state, card.source, card.ability, 0)
    less: i64 = 0
    for static, source in statics.applying(state, terms.COSTS_MORE, card):
        less += max(-evaluate_for(state, static.amount, source, card), 0)
    return less


def targeting_discount(state: State, card: GameObject) -> tuple[i64, list[GameObject]]:
    """How much less a spell costs if it targets one of some objects, and which those are."""
    if (state.static_kinds | card.info.anywhere) & terms.AIMED_DISCOUNT:
        discounts = statics.on_card(state, terms.AIMED_DISCOUNT, card)
        for static, source in discounts:
            assert static.filter is not None
            seats = seats_for(state, static.filter.whose, source.controller)
            if found := find(state, static.filter, seats, source):
                alike = [(each, by) for each, by in discounts if each.filter == static.filter]
                return sum([evaluate(state, each.amount, by) for each, by in alike]), found
    return 0, EMPTY


def ability_surcharge(
    state: State, source: GameObject, ability: Ability, most: i64 = model.HUGE
) -> i64:
    """The generic mana that is added to an ability's cost, at `most` by each, or taken off it."""
    less = evaluate(state, ability.discount, source)
    extra = min(-less, most) if ability.discount.times < 0 else -max(less, 0)
    if state.static_kinds & terms.ABILITIES_COST_MORE and not (
        ability.yields or ability.is_special
    ):
        for static, holder in statics.applying(state, terms.ABILITIES_COST_MORE, source):
            if not static.name or is_named(ability, static.name):
                extra += min(evaluate(state, static.amount, holder), most)
    return extra


def might_afford(card: GameObject, supply: ManaSupply) -> bool:
    """A quick test that rules out most cards in a hand which their owner cannot pay for."""
    info = card.info
    if info.cost_value <= supply.total and mana.covers(supply.each, info.cost_plain):
        return True
    if info.has_discount or supply.state.static_kinds & (DISCOUNTS | terms.PAYS_WITH):
        return True
    return supply.state.static_kinds & terms.MANA_AIDS != 0 and supply.might_reach(
        card.card.cost, 0
    )


def is_forbidden(state: State, card: GameObject) -> bool:
    """Whether a static ability keeps a card from being played."""
    if not (state.static_kinds | card.info.anywhere) & terms.CANT_PLAY:
        return False
    for static, _ in statics.on_card(state, terms.CANT_PLAY, card):
        wanted = static.who.filter
        if not card.types & terms.LAND or wanted is None or wanted.zone != terms.STACK:
            return True
    return False


def can_cast(state: State, card: GameObject, supply: ManaSupply, tax: i64 = 0) -> bool:
    """Whether a card's caster could pay for it, and `tax` generic mana, and has legal targets."""
    ability = card.card.spell
    if supply.player.cant_cast_until or is_forbidden(state, card):
        return False
    price, extra = mana_to_cast(card), surcharge(state, card) + tax
    if state.static_kinds & (terms.UNTARGETABLE_BY | terms.PROTECTION_FROM):
        if not isinstance(card, Play):  # these may tell a spell from a card's ability
            card = Play(card, card.info, supply.player.seat, "")
    steps = card.steps if isinstance(card, Play) else ()
    if not steps and _is_plain(state, ability):
        if supply.can_pay(price, extra):
            return can_pay_rest(state, ability, supply.player, card) and targets.has_legal_mode(
                state, ability, card.controller, card
            )
        is_aimed = (state.static_kinds | card.info.anywhere) & terms.AIMED_DISCOUNT != 0
        if not is_aimed and not aids.might_pay(supply, price, extra, card):
            if not price.x or not _might_get_cheaper(state, card, 0):
                return False
    bill = Bill(price, extra, steps + ability.cost.steps)
    return can_pay_rest(state, ability, supply.player, card) and _has_mode(
        supply, card, ability, bill
    )


def _is_plain(state: State, ability: Ability) -> bool:
    """Whether the cost and the targets can be tested apart, each in the quick way."""
    if ability.cost.life and state.static_kinds & terms.MANA_RIDERS:
        return False
    if ability.cost.steps or not state.rules.is_intricate:
        return not ability.cost.steps
    return not any(
        mode.extra is not None or mode.condition is not None or targets.is_intricate(mode)
        for mode in ability.modes
    )


def _has_mode(supply: ManaSupply, source: GameObject, ability: Ability, bill: "Bill") -> bool:
    trial = context_of(source, ability)
    paid_for = source if ability is source.card.spell else trial
    for index, mode in enumerate(ability.modes):
        trial.mode = index
        if x_values(supply, trial, paid_for, bill.plus(mode.extra), 1):
            return True
    return False


@final
class Bill:
    """The mana and the steps that a spell or an ability costs, as far as it is settled."""

    def __init__(self, price: Mana, extra: i64, steps: tuple[Effect, ...]) -> None:
        self.price = price
        self.extra = extra  # generic mana, which may be negative
        self.steps = steps

    def __reduce__(self) -> tuple[Any, ...]:
        return Bill, (self.price, self.extra, self.steps)

    def plus(self, more: Extra | None) -> "Bill":
        """The same, with an additional cost."""
        if more is None:
            return self
        return Bill(
            mana.joined(self.price, more.cost.mana), self.extra, self.steps + more.cost.steps
        )

    def with_x(self, state: State, spell: Spell, paid_for: GameObject, less: i64) -> "Bill":
        """The same, with the spell's X and so much `less` generic mana.

        Reductions come first off an X that only some mana pays.
        """
        extra = self.extra - less + _surcharge_for_x(state, paid_for, spell.x)
        count, kinds = self.price.x * spell.x, spell.ability.cost.x_kinds
        if not count or not kinds:
            return Bill(self.price, extra + count, self.steps)
        waived = min(count, max(-self.extra, _reductions(state, paid_for)) + less)
        symbols = mana.of_symbols([int(kinds)] * int(count - waived), 0)
        return Bill(mana.joined(self.price, symbols), extra + waived, self.steps)

    def has_x(self) -> bool:
        """Whether X must be chosen."""
        return self.price.x > 0 or (len(self.steps) > 0 and price_steps.speak_of_x(self.steps))


def reserved_by(state: State, spell: Spell, bill: Bill) -> list[GameObject]:
    """The objects that the rest of a cost may need, so that no aid may use them."""
    cost, source = spell.ability.cost, spell.origin()
    found = price_steps.reserved(state, bill.steps, spell)
    if cost.sacrifice is not None:
        found += sacrifices_for(state, cost, spell.controller, source)
    if cost.exiles is not None:
        found += exiles_for(state, cost, spell.controller, source)
    if cost.taps is not None and (bill.price is not cost.mana or bill.extra > 0 or bill.steps):
        found += state.players[spell.controller].battlefield
    return [*found, source] if cost.sacrifice_this or cost.exile_this or cost.counters else found


def can_settle(
    supply: ManaSupply, spell: Spell, paid_for: GameObject, bill: Bill, less: i64 = 0
) -> bool:
    """Whether a bill can be paid with the spell's X, and with so much `less` generic mana."""
    bill = bill.with_x(supply.state, spell, paid_for, less)
    state, extra = supply.state, bill.extra
    life = spell.ability.cost.life + price_steps.life_in(state, bill.steps, spell)
    if life > max(supply.player.life, 0):
        return False
    has_mana = bill.price.value + extra > 0
    if not bill.steps or price_steps.can_do(state, bill.steps, spell, has_mana):
        if supply.can_pay(bill.price, extra):
            if life > 0 and state.static_kinds & terms.MANA_RIDERS:
                return autotap.leaves_life(supply, bill.price, extra, paid_for, life)
            return True
        if aids.can_pay(supply, bill.price, extra, paid_for, reserved_by(state, spell, bill), life):
            return True
    return len(bill.steps) > 0 and tap_costs.can_tap_first(
        state, bill.steps, spell, paid_for, bill.price, extra
    )


def required_targets(
    supply: ManaSupply, spell: Spell, paid_for: GameObject, bill: Bill
) -> list[GameObject] | None:
    """The objects of which one must be a target, for a discount. None if no targets would do."""
    if can_settle(supply, spell, paid_for, bill):
        return EMPTY
    if paid_for.types & terms.ABILITY:
        return None
    discount, required = targeting_discount(supply.state, paid_for)
    return required if discount and can_settle(supply, spell, paid_for, bill, discount) else None


def x_values(
    supply: ManaSupply, spell: Spell, paid_for: GameObject, bill: Bill, most: i64
) -> list[int]:
    """Up to `most` values of X, from 0, with which the chosen mode has targets and is payable."""
    found: list[int] = []
    before, has_x = spell.x, bill.has_x()
    for x in range(limits.MOST_X + 1 if has_x else 1):
        spell.x = x
        required = required_targets(supply, spell, paid_for, bill)
        if required is None and has_x and x < actions.NUMBERS:
            if _describes_by_x(bill.steps) or _might_get_cheaper(supply.state, paid_for, x):
                continue
        if required is None or (x and supply.player.has_unlimited_mana and bill.price.x):
            break
        if targets.can_be_aimed(supply.state, spell, required):
            found.append(x)
        if len(found) >= most or (x >= actions.NUMBERS and not found):
            break
    spell.x = before
    return found


def _describes_by_x(steps: tuple[Effect, ...]) -> bool:
    """Whether a greater X might be paid where a smaller cannot: "a card with mana value X"."""
    return any(step.what and step.what.filter and step.what.filter.where for step in steps)


def sacrifices_for(state: State, cost: Cost, seat: i64, source: GameObject) -> list[GameObject]:
    """What could be sacrificed to pay a cost."""
    assert cost.sacrifice is not None
    found = find(state, cost.sacrifice, 1 << seat, source)
    if state.static_kinds & terms.FORBIDS:
        found = [each for each in found if statics.can_be_sacrificed(state, each)]
    return [each for each in found if each is not source] if cost.sacrifice_this else found


def exiles_for(state: State, cost: Cost, seat: i64, source: GameObject) -> list[GameObject]:
    """What could be exiled from a graveyard to pay a cost."""
    assert cost.exiles is not None
    found = find(state, cost.exiles, 1 << seat, source)
    is_spent = cost.exile_this or cost is source.card.spell.cost
    return [each for each in found if not each.is_same(source)] if is_spent else found


def can_pay_rest(state: State, ability: Ability, player: Player, source: GameObject) -> bool:
    """Whether the parts of a cost that have fields of their own, but for mana, can be paid."""
    cost = ability.cost
    if cost.life and player.life < cost.life:
        return False
    if cost.sacrifice_this and not statics.can_be_sacrificed(state, source):
        return False
    if cost.discard and not player.has_hand:
        return False
    if cost.discard and len(player.hand) < cost.discard + (1 if source.zone == terms.HAND else 0):
        return False
    if cost.tap_count and not tap_costs.can_tap(state, ability, player, source):
        return False
    if cost.exile_count and len(exiles_for(state, cost, player.seat, source)) < cost.exile_count:
        return False
    return cost.sacrifice is None or len(sacrifices_for(state, cost, player.seat, source)) > 0


def abilities_of(state: State, source: GameObject) -> tuple[Ability, ...]:
    """The abilities that a player activates by hand, of a permanent or of a card where it is."""
    if not isinstance(source, Permanent):
        own = source.card.off_battlefield
        return tuple([each for each in own if each.zone == source.zone and each.trigger is None])
    text = source.text
    own = text.activated + text.tap_mana if state.rules.manual_mana else text.activated
    return own + _ways_to_turn_up(state, source) if source.status & terms.FACE_DOWN else own


def _ways_to_turn_up(state: State, permanent: Permanent) -> tuple[Ability, ...]:
    card = permanent.printed.card
    ways = [each for each in card.off_battlefield if each.zone == terms.FACE_DOWN_ZONE]
    if ways and _loses_abilities(state, permanent):  # it would have no morph cost (rule 702.37e)
        ways = []
    if permanent.memory.note("manifested") and card.types & terms.CREATURE and card.cost.text:
        cost = Cost(mana.of_symbols(list(card.cost.pips), card.cost.generic))
        ways.append(Ability((_TURN_UP,), cost, zone=terms.FACE_DOWN_ZONE, is_special=True))
    return tuple(ways)


def _loses_abilities(state: State, permanent: Permanent) -> bool:
    for static, _ in statics.applying(state, terms.CHANGES, permanent):
        if static.change is not None and static.change.loses_abilities:
            return True
    return any(each.change.loses_abilities for each in permanent.effects)


def supply_for(state: State, cost: Cost, permanent: Permanent, supply: ManaSupply) -> ManaSupply:
    """A permanent cannot make the mana for an ability that also taps it."""
    is_tapped = cost.tap and is_mana_source(permanent)
    return ManaSupply(state, supply.player, permanent) if is_tapped else supply


def _adds_mana(effects: tuple[Effect, ...]) -> bool:
    return any(
        each.kind is EffectKind.ADD_MANA or _adds_mana(each.then) or _adds_mana(each.otherwise)
        for each in effects
    )


def can_activate(
    state: State, source: GameObject, ability: Ability, supply: ManaSupply, timing: i64
) -> bool:
    """Whether a permanent's controller, or a card's owner, could activate one of its abilities."""
    cost = ability.cost
    needs = SORCERY_TIME if ability.as_sorcery else PAYMENT_TIME if ability.yields else INSTANT_TIME
    if needs == INSTANT_TIME and ability.is_special:
        needs = PAYMENT_TIME if _adds_mana(ability.modes[0].effects) else SPLIT_SECOND_TIME
        if ability.name == "suspend":  # whenever its owner could begin to cast it (rule 702.62a)
            if supply.player.cant_cast_until or is_forbidden(state, source):
                return False
            needs = INSTANT_TIME if has_flash(state, source) else SORCERY_TIME
    if timing < needs:
        return False
    if ability.spend_on is not None and aids.can_be_aid(cost):  # a payment offers one use
        is_once = cost.tap or cost.sacrifice_this or cost.exile_this or ability.once_a_turn
        if source.types == terms.EMBLEM or (is_once and not state.rules.manual_mana):
            return False
    if state.static_kinds & terms.ABILITIES_FORBIDDEN:
        for static, _ in statics.applying(state, terms.ABILITIES_FORBIDDEN, source):
            if static.name == "all" if needs == PAYMENT_TIME else not ability.is_special:
                return False
    if isinstance(source, Permanent):
        if not aids.can_pay_own_costs(source, ability):
            return False
        supply = supply_for(state, cost, source, supply)
    extra = ability_surcharge(state, source, ability)
    is_plain = _is_plain(state, ability) and ability.name != "waterbend"
    is_payable = is_plain and supply.can_pay(cost.mana, extra)
    if (
        is_plain
        and not is_payable
        and (ability.yields or not aids.might_pay(supply, cost.mana, extra, source))
    ):
        return False
    if not can_pay_rest(state, ability, supply.player, source) or not holds(
        state, ability.condition, source
    ):
        return False
    if is_payable:
        return targets.has_legal_mode(state, ability, source.controller, source)
    return _has_mode(supply, source, ability, Bill(cost.mana, extra, cost.steps))


def can_activate_any(state: State, source: GameObject, supply: ManaSupply, timing: i64) -> bool:
    """Whether one of an object's abilities that has an action could be activated."""
    abilities = abilities_of(state, source)[:MODES]
    return any(can_activate(state, source, ability, supply, timing) for ability in abilities)
