"""Effects on the automaton's seat, whose damage and life loss go to one of its permanents."""

from hydra_env.cards.model import Effect, EffectKind
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.state.selection import evaluate, select


def _hurts(effect: Effect) -> bool:
    return effect.kind is EffectKind.DAMAGE or effect.kind is EffectKind.LOSE_LIFE


def needs_stand_in(state: State, effect: Effect, spell: Spell) -> bool:
    """Whether a player's effect would deal the automaton damage, or make it lose life."""
    seat = state.rules.automaton_seat
    if not _hurts(effect) or spell.controller == seat:
        return False
    is_selected = state.players[seat].avatar in select(state, effect.what, spell)
    return is_selected and evaluate(state, effect.amount, spell) > 0


def redirected(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], chosen: list[GameObject]
) -> list[GameObject]:
    """`things` without the automaton if the effect cannot touch it, and with its stand-in."""
    if _hurts(effect) or effect.kind is EffectKind.DISCARD or state.rules.automaton.ignores(effect):
        avatar = state.players[state.rules.automaton_seat].avatar
        things = [each for each in things if each is not avatar]
    return things + chosen if chosen and needs_stand_in(state, effect, spell) else things
