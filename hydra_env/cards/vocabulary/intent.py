"""Whether an effect helps or harms its target, which is how a challenge deck knows where to aim."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Effect, Intent, Scope, Selector, Text
from hydra_env.cards.vocabulary.changes import intent_of_change
from hydra_env.cards.vocabulary.effects.definition import DEFINITIONS


def with_intent(target: Selector, effects: tuple[Effect, ...]) -> Selector:
    """A target with the intent of the first effect that helps or harms it."""

    def is_target(what: Selector) -> bool:
        return what.scope in (Scope.TARGET, Scope.EARLIER_TARGET) and what.slot == target.slot

    in_graveyard = target.filter is not None and target.filter.zone == terms.GRAVEYARD
    return replace(target, intent=_first_intent(effects, is_target, in_graveyard))


def intent_of_aura(text: Text) -> Intent:
    """An Aura harms if anything that it does to its host or their controller does."""
    changes = [each.change for each in text.statics if each.change and _is_host(each.who)]
    found = list(map(intent_of_change, changes))
    for ability in (*text.triggered, *text.activated):
        found += [_first_intent(mode.effects, _is_host, False) for mode in ability.modes]
    return Intent.HARM if Intent.HARM in found else Intent.HELP


def _is_host(what: Selector) -> bool:
    return what.scope is Scope.HOST


def _first_intent(
    effects: tuple[Effect, ...], is_it: Callable[[Selector], bool], in_graveyard: bool
) -> Intent:
    for effect in effects:
        definition, intent = DEFINITIONS[effect.kind], Intent.EITHER
        if _mentions(effect.by, is_it):
            intent = definition.intent_for_by
        elif _mentions(effect.what, is_it):
            given = definition.intent
            intent = given(effect, in_graveyard) if callable(given) else given
        if intent is Intent.EITHER:
            intent = _first_intent(effect.then + effect.otherwise, is_it, in_graveyard)
        if intent is not Intent.EITHER:
            return intent
    return Intent.EITHER


def _mentions(what: Selector | None, is_it: Callable[[Selector], bool]) -> bool:
    return what is not None and (is_it(what) or _mentions(what.of, is_it))
