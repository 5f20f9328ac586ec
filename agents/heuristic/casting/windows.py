"""The moments at which the heuristic acts, and which of them suit a spell or an ability."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation import purposes
from agents.heuristic.evaluation.evaluator import HYDRA, deck_of
from hydra_env.cards.model import Ability, Effect, EffectKind
from hydra_env.core import steps
from hydra_env.engine.state.game_state import State

# The windows in which the heuristic acts, as bits.
FIRST_MAIN: Final = 1 << 0
SECOND_MAIN: Final = 1 << 1
RESPONSE: Final = 1 << 2  # to an opponent's spell or ability
THEIR_COMBAT: Final = 1 << 3  # before attackers
ATTACKED: Final = 1 << 4
BLOCKED: Final = 1 << 5
THEIR_END: Final = 1 << 6
MAIN: Final = FIRST_MAIN | SECOND_MAIN

_UNREAD: Final = (
    *(EffectKind.EMBLEM, EffectKind.REFLEX, EffectKind.WATCH, EffectKind.CAST, EffectKind.COPY),
    *(EffectKind.RETARGET, EffectKind.BECOME_COPY, EffectKind.TURN_OVER, EffectKind.ADD_MANA),
    *(EffectKind.LEAVE_COMBAT, EffectKind.PHASE_OUT, EffectKind.UNTAP),
)


def window_of(state: State) -> i64:
    """The window in which the seat has priority, or 0 if the heuristic never acts in it."""
    seat, step = state.asked, state.step
    if state.stack:
        return RESPONSE if (state.players[seat].opponents >> state.stack[-1].controller) & 1 else 0
    if step == steps.BLOCKERS:
        return BLOCKED
    if step == steps.MAIN and state.rules.automaton_seat >= 0:
        if state.is_active(seat):
            return BLOCKED | FIRST_MAIN  # the deck springs no surprise, so tricks need not wait
        if deck_of(state.rules) == HYDRA:
            return BLOCKED | THEIR_COMBAT | THEIR_END  # its turn has no other window
    if state.is_active(seat):
        if step == steps.MAIN:
            return FIRST_MAIN
        return SECOND_MAIN if step == steps.SECOND_MAIN else 0
    if step == steps.ATTACKERS:
        return ATTACKED if state.in_combat else 0
    if step == steps.COMBAT:
        return THEIR_COMBAT
    return THEIR_END if step == steps.END else 0


def windows_for(ability: Ability, bits: i64, is_instant: bool) -> i64:
    """The windows in which to consider a spell or ability with these purposes."""
    if not is_instant:
        return MAIN
    windows: i64 = 0
    if bits & purposes.COUNTERS:
        windows |= RESPONSE
    if bits & (purposes.TRICK | purposes.ENABLES_ATTACK):
        windows |= RESPONSE | BLOCKED
    if bits & purposes.ENABLES_ATTACK:
        windows |= FIRST_MAIN | ATTACKED
    if bits & purposes.TAPS:
        windows |= FIRST_MAIN | THEIR_COMBAT | ATTACKED
    if bits & (purposes.HARMS | purposes.BURNS | purposes.HELPS):
        windows |= MAIN | RESPONSE | ATTACKED | BLOCKED | THEIR_END
    if bits & purposes.ADDS_CREATURE:
        windows |= MAIN | ATTACKED | THEIR_END
    if ability.cost.sacrifice_this:
        windows |= MAIN | RESPONSE | BLOCKED
    return windows or SECOND_MAIN | THEIR_END


def is_timely(ability: Ability, window: i64) -> bool:
    """Whether to consider an activated ability in a window."""
    if ability.yields:
        return False
    return windows_for(ability, purposes.of_ability(ability), not ability.as_sorcery) & window != 0


def windows_to_try(ability: Ability, bits: i64, is_instant: bool) -> i64:
    """The windows for something that may not be sketched: more, if its purpose cannot be told."""
    if ability.name == "ninjutsu":
        return BLOCKED
    windows = windows_for(ability, bits, is_instant)
    if is_instant and any(_is_unread(mode.effects) for mode in ability.modes):
        windows |= MAIN | RESPONSE | BLOCKED | THEIR_END
    return windows


def _is_unread(effects: tuple[Effect, ...]) -> bool:
    for effect in effects:
        if effect.kind in _UNREAD or _is_unread(effect.then) or _is_unread(effect.otherwise):
            return True
    return False
