"""Mana that another's static ability demands for attacking or for searching."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import Ability, Mode
from hydra_env.engine.casting import aids, paying
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.payment import ManaSupply, is_mana_source, mana_options
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, GameObject, Permanent, Spell, context_of
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import evaluate

_ATTACKING: Final = Ability((Mode(),))


def attack_tax(state: State, seat: i64) -> i64:
    """What it costs for one creature to attack a seat."""
    return statics.total(state, terms.ATTACK_TAX, state.players[seat].avatar)


def tax_for(state: State, defender: GameObject) -> i64:
    """What it costs for one creature to attack a player, a stand-in or a planeswalker."""
    if defender.types & terms.PLANESWALKER:
        return statics.total(state, terms.ATTACK_TAX, defender)
    return attack_tax(state, defender.controller)


def _owed_for_attack(state: State, player: Player) -> i64:
    owed: i64 = 0
    for permanent in player.battlefield:
        if permanent.status & terms.ATTACKING and permanent.combat_target is not None:
            owed += tax_for(state, permanent.combat_target)
    return owed


def can_afford_attack(state: State, attacker: Permanent, tax: i64) -> bool:
    """Whether the tax could be paid with this attacker too. Attackers are tapped before that."""
    player = state.players[attacker.controller]
    owed = _owed_for_attack(state, player) + tax
    spare = mana.total(player.pool) - owed
    for permanent in player.battlefield:
        attacks = permanent is attacker or permanent.status & terms.ATTACKING != 0
        if is_mana_source(permanent) and (not attacks or permanent.keywords & terms.VIGILANCE):
            spare += max([mana.total(way) for way in mana_options(state, permanent)])
    if spare >= 0 or player.has_unlimited_mana:
        return True
    return state.static_kinds & terms.MANA_AIDS != 0 and _can_pay_with_aids(state, attacker, owed)


def _attackers_of(player: Player) -> list[GameObject]:
    return [each for each in player.battlefield if each.status & terms.ATTACKING]


def _payment_for(attacker: GameObject) -> Spell:
    return aids.other_payment(context_of(attacker, _ATTACKING), mana.FREE)


def _can_pay_with_aids(state: State, attacker: Permanent, owed: i64) -> bool:
    """The attackers are tapped for a moment, as they will be when the tax is paid."""
    player = state.players[attacker.controller]
    attackers = [*_attackers_of(player), attacker]
    tapping = [each for each in attackers if not each.keywords & terms.VIGILANCE]
    for each in tapping:
        each.status |= terms.TAPPED
    supply = ManaSupply(state, player)
    can_pay = aids.can_pay(supply, mana.FREE, owed, _payment_for(attacker), attackers, 0)
    for each in tapping:
        each.status &= ~terms.TAPPED
    return can_pay


def pay_for_attack(state: State, player: Player) -> None:
    """Pay for all of a player's attackers."""
    supply, owed = ManaSupply(state, player), _owed_for_attack(state, player)
    if owed > supply.total and state.static_kinds & terms.MANA_AIDS:
        attackers = _attackers_of(player)
        payment = _payment_for(attackers[0])
        if aids.can_pay(supply, mana.FREE, owed, payment, attackers, 0):
            paying.begin(supply, mana.FREE, owed, payment, EMPTY, attackers, 0)
            return
    pay(supply, mana.FREE, min(owed, supply.total))


def search_tax(state: State, player: Player) -> i64:
    """What a player has still to pay this turn before they can search."""
    owed: i64 = 0
    if state.static_kinds & terms.SEARCH_TAX and not player.has_unlimited_mana:
        for static, source in statics.applying(state, terms.SEARCH_TAX, player.avatar):
            if source.id > player.search_paid:
                owed += evaluate(state, static.amount, source)
    return owed


def can_pay_to_search(state: State, player: Player) -> bool:
    """Whether a player owes a search tax, and has the mana for it."""
    owed = search_tax(state, player)
    return owed > 0 and ManaSupply(state, player).can_pay(mana.FREE, owed)


def pay_to_search(state: State, player: Player) -> None:
    """Pay the search tax. That is a special action, which does not use the stack."""
    pay(ManaSupply(state, player), mana.FREE, search_tax(state, player))
    player.search_paid = state.clock
