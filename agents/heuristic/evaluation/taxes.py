"""Mana that an opponent's card demands: for attacking, as Propaganda does, or for searching."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.board import NOBODY, Board, Side
from hydra_env.cards import terms
from hydra_env.cards.model import Effect, EffectKind
from hydra_env.engine.casting.payment import ManaSupply
from hydra_env.engine.casting.taxes import attack_tax, search_tax
from hydra_env.engine.state.game_state import State

ANY_NUMBER: Final = 1 << 20


def affordable_attackers(board: Board, side: Side, defender: i64) -> i64:
    """How many more attackers a side could pay to send at a seat."""
    state = board.state
    tax = attack_tax(state, defender) if state.static_kinds & terms.ATTACK_TAX else 0
    if tax <= 0:
        return ANY_NUMBER
    spare = ManaSupply(state, state.players[side.seat]).total
    if side.seat == board.seat:
        spare -= board.spent
    for creature in side.creatures:
        if creature.declared and creature.attacks != NOBODY:
            spare -= attack_tax(state, creature.attacks)
    return max(spare, 0) // tax


def attackers_next_turn(board: Board, side: Side, defender: i64) -> i64:
    """How many attackers a side could pay for once it has untapped."""
    tax = attack_tax(board.state, defender)
    sources: i64 = 0
    for permanent in board.state.players[side.seat].battlefield:
        sources += 1 if permanent.text.makes else 0
    return sources // tax if tax > 0 else ANY_NUMBER


def can_search(board: Board, seat: i64) -> bool:
    """Whether a seat may search, with the mana that it has left to pay for that."""
    state = board.state
    player = state.players[seat]
    tax = search_tax(state, player)
    if tax and ManaSupply(state, player).total - (board.spent if seat == board.seat else 0) < tax:
        return False
    return state.rules.deck.searchable


def is_about_to_search(state: State) -> bool:
    """Whether the top of the stack is the asked seat's, and will search."""
    if not state.stack or state.stack[-1].controller != state.asked:
        return False
    return _searches(state.stack[-1].chosen_mode().effects)


def _searches(effects: tuple[Effect, ...]) -> bool:
    for effect in effects:
        is_nested = _searches(effect.then) or _searches(effect.otherwise)
        if is_nested or effect.kind is EffectKind.SEARCH:
            return True
    return False
