"""The effects that a player may choose, or may pay for, as a spell or ability resolves.

Each function gives the effects that are to follow, and none while a question is open.
"""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, model, terms
from hydra_env.cards.model import Effect, EffectKind, Scope, Selector
from hydra_env.core import actions, questions
from hydra_env.engine import limits
from hydra_env.engine.casting import aids, casting, price_steps, taxes
from hydra_env.engine.casting.aids import debt_of
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.costs import Bill
from hydra_env.engine.casting.paying import Paying
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions import drawing
from hydra_env.engine.state.decisions import ask, ask_yes_or_no
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, Spell
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.qualities import is_present
from hydra_env.engine.state.selection import evaluate, select

_PAYER: Final = -1  # the slot in which the payer is kept, if that is not the controller


def ask_whether(state: State, effect: Effect, spell: Spell) -> tuple[Effect, ...]:
    """Ask, unless there is nothing to decide."""
    deciders = [each for each in select(state, effect.by, spell) if is_present(state, each)]
    if not deciders or _is_impossible(state, effect, spell):
        return effect.otherwise
    seat = deciders[0].controller
    if effect.kind is EffectKind.MAY:
        ask_yes_or_no(state, seat, questions.MAY, spell)
        return ()
    supply, payer = ManaSupply(state, state.players[seat]), spell.aside(seat)
    bill = _bill(state, effect, spell)
    if effect.how & model.CHOOSES_X:
        payer.x = 0
    is_possible = _can_pay(supply, payer, bill)
    if effect.how & model.MANDATORY and not effect.how & model.CHOOSES_X:
        return decided(state, effect, spell, seat, actions.YES if is_possible else actions.NO)
    if effect.how & model.CHOOSES_X:
        ask(state, seat, questions.X, spell)
        while (
            payer.x < limits.MOST_X
            and not supply.player.has_unlimited_mana
            and _can_pay(supply, payer, bill)
        ):
            payer.x += 1
        state.numbers = payer.x
    else:
        ask(
            state,
            seat,
            questions.PAY,
            spell,
            bill.price.value + bill.extra + bill.price.x * spell.x,
        )
        if is_possible:
            state.offers.append(actions.YES)
    state.offers.append(actions.NO)
    if bill.price.value or bill.price.x:
        casting.offer_mana_abilities(state, supply)
    return ()


def lacks_sacrifices(state: State, effect: Effect, spell: Spell) -> bool:
    """Whether an "if" that finds enough to sacrifice has counted what can't be sacrificed."""
    condition, steps = effect.condition, effect.then
    if steps and steps[0].kind is EffectKind.MAY:
        steps = steps[0].then
    if condition is None or not steps or not steps[0].how & model.TO_SACRIFICE:
        return False
    if steps[0].kind is not EffectKind.CHOOSE or condition.amount.of != steps[0].what:
        return False
    counted = select(state, steps[0].what, spell)
    free = [each for each in counted if statics.can_be_sacrificed(state, each)]
    return len(free) < min(len(counted), condition.least)


def _bill(state: State, effect: Effect, spell: Spell) -> Bill:
    """Its mana, so many times over. Generic mana is all that is multiplied without limit."""
    price, amount = effect.mana, effect.amount
    times = max(evaluate(state, amount, spell), 0) if amount.times else i64(1)
    if times == 1:
        return Bill(price, 0, effect.price)
    pips = list(price.pips) * int(min(times, limits.REPETITIONS))
    return Bill(mana.of_symbols(pips, 0), (price.generic + price.x * spell.x) * times, effect.price)


def _can_pay(supply: ManaSupply, payer: Spell, bill: Bill) -> bool:
    state, extra = supply.state, bill.extra + bill.price.x * payer.x
    if not price_steps.can_do(state, bill.steps, payer, bill.price.value + extra > 0, False):
        return False
    if supply.can_pay(bill.price, extra):
        return True
    reserved, life = (
        price_steps.reserved(state, bill.steps, payer),
        price_steps.life_in(state, bill.steps, payer),
    )
    payment = aids.other_payment(payer, bill.price)
    return aids.can_pay(supply, bill.price, extra, payment, reserved, life)


def decided(
    state: State, effect: Effect, spell: Spell, seat: i64, action: i64
) -> tuple[Effect, ...]:
    """A seat has answered with a yes, a no or an X. Pay the mana, if it chose to."""
    if action == actions.NO:
        return effect.otherwise
    if effect.kind is EffectKind.MAY:
        return effect.then
    if action >= actions.NUMBER:
        spell.x = action - actions.NUMBER
    supply, bill = ManaSupply(state, state.players[seat]), _bill(state, effect, spell)
    extra = bill.extra + bill.price.x * spell.x
    if supply.can_pay(bill.price, extra) and not bill.price.phyrexian:
        pay(supply, bill.price, extra, spell)
    else:
        payer = spell.aside(seat)
        reserved, life = (
            price_steps.reserved(state, bill.steps, payer),
            price_steps.life_in(state, bill.steps, payer),
        )
        payment = aids.other_payment(payer, bill.price)
        state.push(Paying(seat, payment, debt_of(bill.price, extra), EMPTY, reserved, life))
    if seat == spell.controller or not effect.price:
        return effect.price + effect.then
    spell.kept = {**spell.kept, _PAYER: [state.players[seat].avatar]}
    theirs = Effect(
        EffectKind.FOR_EACH,
        what=Selector(Scope.KEPT, slot=_PAYER),
        how=model.AS_THEM,
        then=effect.price,
    )
    return (theirs, *effect.then)


def can_search(state: State, player: Player) -> bool:
    """Whether nothing keeps a player from searching."""
    return not taxes.search_tax(state, player) and not statics.forbids(
        state, "search", player.avatar
    )


def _is_impossible(state: State, effect: Effect, spell: Spell) -> bool:
    """Whether this offers a forbidden search, draw or gain of life, or to mill too many cards."""
    first = effect
    while first.then and (first.kind is EffectKind.MAY or first.kind is EffectKind.ALL):
        first = first.then[0]
    if first.kind is EffectKind.FOR_EACH and first.then:  # "an opponent may have you draw"
        inner = first.then[0]
        if inner.what is not None and inner.what.scope is Scope.ORIGINAL_YOU:
            first = inner
    if first.kind is EffectKind.DRAW and state.static_kinds & terms.REPLACES_DRAW:
        count = evaluate(state, first.amount, spell)
        return not all(
            drawing.can_choose_to_draw(state, state.players[each.owner], count)
            for each in select(state, first.what, spell)
        )
    if first.kind is EffectKind.GAIN_LIFE and state.static_kinds & terms.REPLACES_NUMBER:
        return not price_steps.can_do(state, (first,), spell, False, False)
    player = state.players[spell.controller]
    is_yours = first.what is not None and first.what.scope is Scope.YOU
    if first.kind is EffectKind.MILL and is_yours:
        return evaluate(state, first.amount, spell) > state.rules.deck.size_for(state, player.seat)
    return first.kind is EffectKind.SEARCH and not can_search(state, player)
