"""Ending continuous effects. An emblem that is to end has one too, and ends with it."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Amount, Condition, Mode, Scope, Selector, Whose
from hydra_env.cards.parts import parts_of
from hydra_env.engine.state import relations, zones
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import EMPTY, ContinuousEffect, Permanent, Spell, context_of
from hydra_env.engine.state.selection import holds_for

_NO_ABILITY: Final = Ability((Mode(),))
_NEVER: Final = Condition(Amount(0), 1)
_TO_A_TURN: Final = (
    model.UNTIL_YOUR_NEXT_TURN | model.THROUGH_YOUR_NEXT_TURN | model.UNTIL_YOUR_NEXT_END_STEP
)


def end_this_turn(state: State, permanent: Permanent) -> None:
    """End a permanent's effects that last until the end of this turn."""
    _keep(state, permanent, [each for each in permanent.effects if each.outlasts_turn])


def end_span(state: State, span: i64, seats: i64) -> None:
    """End these seats' effects that last until now: `span` has the bits of `Effect.how`."""
    for permanent in _changed(state):
        ending = [
            each
            for each in permanent.effects
            if each.span & span and (seats >> each.controller) & 1
        ]
        if ending:
            _keep(state, permanent, [each for each in permanent.effects if each not in ending])


def pass_seats(state: State, last: i64, seat: i64) -> None:
    """End what was to last until the turn of a player who has left, as it would have begun."""
    passed: i64 = 0
    for places in range(1, state.seats):
        between = state.after(last, places)
        if between == seat:
            break
        if state.players[between].out:
            passed |= 1 << between
    end_span(state, _TO_A_TURN, passed)


def begin_turn(state: State) -> None:
    """End the active players' effects that last until their turn. Others now end with it."""
    end_span(state, model.UNTIL_YOUR_NEXT_TURN, state.active_seats)
    for permanent in _changed(state):
        effects = list(permanent.effects)
        for at in range(len(effects)):
            if effects[at].span == model.THROUGH_YOUR_NEXT_TURN and state.is_active(
                effects[at].controller
            ):
                effects[at] = effects[at].for_this_turn()
                permanent.effects = tuple(effects)
                permanent.status |= terms.CHANGED


def end_failed(state: State) -> bool:
    """End the effects whose condition no longer holds. Says whether there were any."""
    ended = False
    for permanent in _changed(state):
        kept = [each for each in permanent.effects if goes_on(state, each, permanent)]
        if len(kept) < len(permanent.effects):
            ended = True
            _keep(state, permanent, kept)
    return ended


def goes_on(state: State, effect: ContinuousEffect, permanent: Permanent) -> bool:
    """Whether the condition of an effect on a permanent, or of an emblem, holds."""
    if effect.condition is None:
        return True
    source = relations.with_identity(state, effect.source_id)
    if source is None:
        source = Permanent(
            state.rules.blank, effect.controller, effect.controller, effect.source_id
        )
        source.gone = True
        source.status = terms.PHASED_OUT  # so that it fits no description
    context = context_of(source, _NO_ABILITY)
    context.controller = effect.controller
    about = (
        relations.remembered(state, [permanent], "") if permanent.types == terms.EMBLEM else EMPTY
    )
    return any(holds_for(state, effect.condition, context, each) for each in about or [permanent])


def end_idle_emblems(state: State) -> None:
    """End the emblems that are only about objects which have all left their zones."""
    for player in state.players:
        for emblem in [each for each in player.battlefield if each.types == terms.EMBLEM]:
            if emblem.memory.remembered("") and not relations.remembered(state, [emblem], ""):
                is_about_them = all(_is_about_remembered(each.who) for each in emblem.text.statics)
                if is_about_them and not emblem.text.triggered and not emblem.text.activated:
                    zones.take(state, emblem)


def _is_about_remembered(who: Selector) -> bool:
    return who.scope is Scope.REMEMBERED and not who.name


def _changed(state: State) -> list[Permanent]:
    return [each for player in state.players for each in player.battlefield if each.effects]


def _keep(state: State, permanent: Permanent, effects: list[ContinuousEffect]) -> None:
    permanent.effects = tuple(effects)
    state.layers_current = False
    state.sba_due = True
    if permanent.types == terms.EMBLEM and not effects:
        zones.take(state, permanent)


def interrupt(state: State, source: Permanent, what: str) -> None:
    """A permanent has stopped being "tapped" or "controlled", which its waiting abilities note."""
    for spell in state.stack + state.waiting:
        if spell.source is source:
            spell.memory = spell.memory.with_note(f"_not {what}", 1)


def unless_interrupted(spell: Spell, condition: Condition) -> Condition:
    """A duration that has ended before the ability resolves does not start again (rule 611.2b)."""
    was_untapped, was_lost = spell.memory.note("_not tapped"), spell.memory.note("_not controlled")
    for part in parts_of(condition) if was_untapped or was_lost else []:
        if isinstance(part, Selector) and part.scope is Scope.THIS and part.filter is not None:
            if was_untapped and part.filter.status & terms.TAPPED:
                return _NEVER
            if was_lost and part.filter.whose is Whose.YOU:
                return _NEVER
    return condition
