"""Whether an effect helps or harms its target, which is how a challenge deck knows where to aim."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    AS_THEM,
    Effect,
    EffectKind,
    Intent,
    Measure,
    Scope,
    Selector,
    Static,
    Text,
)
from hydra_env.cards.vocabulary.changes import intent_of_change
from hydra_env.cards.vocabulary.effects.definition import DEFINITIONS

# The kinds of static ability that harm their subject. The others help it.
_BURDENS = (
    terms.CANT_PLAY
    | terms.ABILITIES_FORBIDDEN
    | terms.CANT_BLOCK_THESE
    | terms.MUST_BLOCK_THESE
    | terms.CANT_ATTACK_THESE
    | terms.MUST_ATTACK_THESE
    | terms.REPLACES_MOVE
    | terms.REPLACES_DRAW
    | terms.REPLACES_NUMBER
)


def with_intent(target: Selector, effects: tuple[Effect, ...]) -> Selector:
    """A target with the intent of the first effect that helps or harms it."""

    def is_target(what: Selector) -> bool:
        if what.scope is Scope.KEPT:
            return any(
                each.into == what.slot
                and each.kind is EffectKind.KEEP
                and _names(each.what, target)
                for each in effects
            )
        return _names(what, target)

    in_graveyard = target.filter is not None and target.filter.zone == terms.GRAVEYARD
    return replace(target, intent=_first_intent(effects, is_target, in_graveyard))


def intent_of_aura(text: Text) -> Intent:
    """An Aura harms if anything that it does to its host or their controller does."""
    changes = [each.change for each in text.statics if each.change and _is_host(each.who)]
    found = list(map(intent_of_change, changes))
    for ability in (*text.triggered, *text.activated):
        found += [_first_intent(mode.effects, _is_host, False) for mode in ability.modes]
    found.append(_intent_of_statics(text.statics, _is_host))
    return Intent.HARM if Intent.HARM in found else Intent.HELP


def _names(what: Selector | None, target: Selector) -> bool:
    scopes = (Scope.TARGET, Scope.EARLIER_TARGET)
    return what is not None and what.scope in scopes and what.slot == target.slot


def _is_you(what: Selector) -> bool:
    return what.scope is Scope.YOU


def _is_remembered(what: Selector) -> bool:
    return what.scope is Scope.REMEMBERED and not what.name


def _is_host(what: Selector) -> bool:
    return what.scope is Scope.HOST


def _first_intent(
    effects: tuple[Effect, ...], is_it: Callable[[Selector], bool], in_graveyard: bool
) -> Intent:
    for effect in effects:
        definition, intent = DEFINITIONS[effect.kind], Intent.EITHER
        if effect.token and effect.kind is EffectKind.EMBLEM and _mentions(effect.by, is_it):
            intent = _intent_of_statics(effect.token.text.statics, _is_remembered)
        elif effect.how & AS_THEM and _mentions(effect.what, is_it):
            intent = _first_intent(effect.then, _is_you, in_graveyard)
        elif _mentions(effect.by, is_it):
            intent = definition.intent_for_by
        elif _mentions(effect.what, is_it):
            given = definition.intent
            intent = given(effect, in_graveyard) if callable(given) else given
        if intent is Intent.EITHER:
            intent = _first_intent(
                effect.price + effect.then + effect.otherwise, is_it, in_graveyard
            )
        if intent is not Intent.EITHER:
            return intent
    return Intent.EITHER


def _mentions(what: Selector | None, is_it: Callable[[Selector], bool]) -> bool:
    return what is not None and (
        is_it(what) or _mentions(what.of, is_it) or _mentions(what.also, is_it)
    )


def _intent_of_statics(statics: tuple[Static, ...], is_it: Callable[[Selector], bool]) -> Intent:
    for static in statics:
        event = static.ability and static.ability.trigger
        if static.kind == terms.REPLACES_DAMAGE and event:
            is_less = static.name == "prevent" or static.amount.measure is Measure.ONE
            if _mentions(event.other, is_it):
                return Intent.HELP if is_less else Intent.HARM
            if _mentions(static.others, is_it) or (is_less and _mentions(static.who, is_it)):
                return Intent.HARM
        if _mentions(static.who, is_it):
            if static.change is not None:
                return intent_of_change(static.change)
            return Intent.HARM if static.kind & _BURDENS else Intent.HELP
    return Intent.EITHER
