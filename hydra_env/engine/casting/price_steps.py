"""The parts of a cost that are effects: whether they can be carried out in full."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import model, terms
from hydra_env.cards.model import HUGE, Amount, Effect, EffectKind, Measure, Scope, Selector
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary.selectors import affected
from hydra_env.engine.casting.payment import is_mana_source
from hydra_env.engine.continuous import statics
from hydra_env.engine.game_actions.counters import can_get
from hydra_env.engine.game_actions.life import can_gain_life
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Permanent, Spell, index_of
from hydra_env.engine.state.qualities import count_of, is_present
from hydra_env.engine.state.selection import evaluate, evaluate_for, select

_ON_OBJECTS: Final = (EffectKind.TAP, EffectKind.UNTAP, EffectKind.MOVE, EffectKind.SACRIFICE)


def can_do(
    state: State, steps: tuple[Effect, ...], context: Spell, with_mana: bool, is_cost: bool = True
) -> bool:
    """Whether the context's controller can pay these, and tap no source of mana if `with_mana`.

    A card cannot be chosen to pay for itself.
    """
    player, source = state.players[context.controller], context.origin()
    taken: list[GameObject] = [source] if is_cost and source.zone != terms.BATTLEFIELD else []
    own_slots = [step.into for step in steps]
    life: i64 = 0
    for at, step in enumerate(steps):
        kind, what = step.kind, step.what
        if what is None or (at > 0 and _is_of_the_chosen(what, own_slots)):
            continue
        count = evaluate(state, step.amount, context)
        following = steps[at + 1] if at + 1 < len(steps) else None
        if kind is EffectKind.CHOOSE:
            pool = pool_of(state, step, following, context, with_mana)
            pool = [each for each in pool if index_of(taken, each) < 0]
            if step.condition is not None:
                sizes = [
                    evaluate_for(state, step.condition.amount.parts[0], context, each)
                    for each in pool
                ]
                if sum([max(size, 0) for size in sizes]) < count:
                    return False
            elif len(pool) < (
                i64(step.how & model.AT_LEAST_ONE != 0) if step.how & model.UP_TO else count
            ):
                return False
            if not step.how & model.UP_TO:
                taken += pool[:count]
        elif kind is EffectKind.LOSE_LIFE:
            life += count
            if life > player.life and count > 0:
                return False
        elif kind is EffectKind.GAIN_LIFE:
            if count > 0 and not all(
                can_gain_life(state, each) for each in select(state, what, context)
            ):
                return False
        elif kind is EffectKind.MILL or kind is EffectKind.LOOK:
            if state.rules.deck.size_for(state, player.seat) < count:
                return False
        elif kind is EffectKind.DISCARD and what.scope is Scope.YOU:
            hand = [each for each in player.hand if index_of(taken, each) < 0]
            if not player.has_hand or len(hand) < count < HUGE:
                return False
            taken += hand[:count]
        elif kind is EffectKind.PUT_COUNTERS or kind is EffectKind.DISCARD or kind in _ON_OBJECTS:
            things = select(state, what, context)
            if what.scope is not Scope.EACH:
                if not things or not all(
                    _can_undergo(state, step, each, count, context) for each in things
                ):
                    return False
                if kind is not EffectKind.PUT_COUNTERS:
                    taken += things
    return True


def _is_of_the_chosen(what: Selector, own_slots: list[int]) -> bool:
    if what.scope is Scope.KEPT:
        return what.slot in own_slots
    return what.scope is Scope.AFFECTED or what.scope is Scope.REST


def _can_undergo(state: State, step: Effect, thing: GameObject, count: i64, context: Spell) -> bool:
    kind = step.kind
    if not is_present(state, thing):
        return False
    if kind is EffectKind.TAP or kind is EffectKind.UNTAP:
        is_own = (
            isinstance(thing, Permanent)
            and thing is context.source
            and context.ability.trigger is None
        )
        if (
            isinstance(thing, Permanent)
            and is_own
            and kind is EffectKind.UNTAP
            and thing.is_too_fresh_to_tap()
        ):
            return False
        return (thing.status & terms.TAPPED != 0) == (kind is EffectKind.UNTAP)
    if kind is EffectKind.SACRIFICE:
        is_theirs = step.by is None or thing.controller == context.controller
        return is_theirs and statics.can_be_sacrificed(state, thing)
    if kind is EffectKind.PUT_COUNTERS and count < 0 and count > -HUGE:
        return count_of(state, thing, step.counter) >= -count
    return kind is not EffectKind.PUT_COUNTERS or count <= 0 or can_get(state, thing, step.counter)


def pool_of(
    state: State, choice: Effect, following: Effect | None, context: Spell, with_mana: bool
) -> list[GameObject]:
    """What a choice within a cost could pick, given what is done to it next."""
    pool = [each for each in select(state, choice.what, context) if is_present(state, each)]
    pool = statics.affectable(state, choice.kind, pool)
    if choice.how & model.TO_SACRIFICE:
        pool = [each for each in pool if statics.can_be_sacrificed(state, each)]
    if following is not None and following.kind is EffectKind.PUT_COUNTERS:
        if following.amount.times > 0 and following.what == affected:
            pool = [each for each in pool if can_get(state, each, following.counter)]
    if following is not None and following.kind is EffectKind.GAIN_LIFE:
        if following.what == affected:  # rule 119.7
            pool = [each for each in pool if can_gain_life(state, each)]
    if following is not None and following.kind is EffectKind.TAP:
        source = context.source if context.ability.cost.tap else None
        pool = [each for each in pool if each is not source]
        if with_mana:
            pool = [
                each for each in pool if not (isinstance(each, Permanent) and is_mana_source(each))
            ]
    return pool


def reserved(state: State, steps: tuple[Effect, ...], context: Spell) -> list[GameObject]:
    """All the objects that these may need, which no other part of the payment may use."""
    found: list[GameObject] = []
    for step in steps:
        if step.kind is EffectKind.CHOOSE or step.kind in _ON_OBJECTS:
            found += select(state, step.what, context)
    return found


def life_in(state: State, steps: tuple[Effect, ...], context: Spell) -> i64:
    """The life that they cost."""
    return sum(
        [
            evaluate(state, each.amount, context)
            for each in steps
            if each.kind is EffectKind.LOSE_LIFE
        ]
    )


def speak_of_x(steps: tuple[Effect, ...]) -> bool:
    """Whether they depend on X."""
    return any(isinstance(part, Amount) and part.measure is Measure.X for part in parts_of(steps))
