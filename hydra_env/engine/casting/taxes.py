"""Mana that another's static ability demands for attacking or for searching."""

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.engine.casting.autotap import pay
from hydra_env.engine.casting.payment import ManaSupply, is_mana_source, mana_options
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent
from hydra_env.engine.state.players import Player
from hydra_env.engine.state.selection import evaluate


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
    spare = mana.total(player.pool) - _owed_for_attack(state, player) - tax
    for permanent in player.battlefield:
        attacks = permanent is attacker or permanent.status & terms.ATTACKING != 0
        if is_mana_source(permanent) and (not attacks or permanent.keywords & terms.VIGILANCE):
            spare += max([mana.total(way) for way in mana_options(state, permanent)])
    return spare >= 0 or player.has_unlimited_mana


def pay_for_attack(state: State, player: Player) -> None:
    """Pay for all of a player's attackers."""
    supply = ManaSupply(state, player)
    pay(supply, mana.FREE, min(_owed_for_attack(state, player), supply.total))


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
