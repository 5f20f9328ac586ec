"""Effects on the automaton's seat, whose damage and life loss may go to one of its permanents."""

from hydra_env.cards.model import Effect, EffectKind
from hydra_env.core import questions
from hydra_env.engine.state.choosing import ChoosingObjects
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.state.selection import evaluate, select


def hurts(effect: Effect) -> bool:
    """Whether it deals damage or makes a player lose life."""
    return effect.kind is EffectKind.DAMAGE or effect.kind is EffectKind.LOSE_LIFE


def ask_for_one(state: State, instruction: list[Effect], spell: Spell) -> bool:
    """Have a spell's controller choose a stand-in, if one is needed. Says whether it was."""
    for effect in instruction:
        if _needs_one(state, effect, spell):
            able = state.rules.automaton.stand_ins(state)
            state.push(ChoosingObjects(spell.controller, questions.STAND_IN, spell, able, 1))
            return True
    return False


def _needs_one(state: State, effect: Effect, spell: Spell) -> bool:
    """Whether an effect would hurt the automaton. Its own ordinary cards never do."""
    seat = state.rules.automaton_seat
    if not state.rules.automaton.has_stand_ins or not hurts(effect):
        return False
    if spell.controller == seat and not spell.card.is_challenge_card:
        return False
    is_selected = state.players[seat].avatar in select(state, effect.what, spell)
    return is_selected and evaluate(state, effect.amount, spell) > 0


def redirected(
    state: State, effect: Effect, spell: Spell, things: list[GameObject], chosen: list[GameObject]
) -> list[GameObject]:
    """`things` without the automaton if the effect cannot touch it, and with its stand-in."""
    if state.rules.automaton_seat < 0:
        return things
    automaton = state.rules.automaton
    is_shielded = automaton.has_stand_ins and hurts(effect)
    if is_shielded or effect.kind is EffectKind.DISCARD or automaton.ignores(effect):
        avatar = state.players[state.rules.automaton_seat].avatar
        things = [each for each in things if each is not avatar]
    return things + chosen if chosen and _needs_one(state, effect, spell) else things
