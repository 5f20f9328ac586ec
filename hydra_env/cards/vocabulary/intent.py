"""Whether an effect helps or harms its target, which is how a challenge deck knows where to aim."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Change,
    Counter,
    Effect,
    EffectKind,
    Intent,
    Measure,
    Scope,
    Selector,
    Text,
)

_HARMFUL = {
    *(
        EffectKind.DAMAGE,
        EffectKind.FIGHT,
        EffectKind.DESTROY,
        EffectKind.SACRIFICE,
        EffectKind.COUNTER,
        EffectKind.TAP,
        EffectKind.FREEZE,
    ),
    EffectKind.ANTE,
    *(
        EffectKind.LOSE_LIFE,
        EffectKind.DISCARD,
        EffectKind.MILL,
        EffectKind.MILL_UNTIL,
        EffectKind.REVEAL,
        EffectKind.FORBID_CASTING,
    ),
}
_HELPFUL = {
    *(
        EffectKind.UNTAP,
        EffectKind.REGENERATE,
        EffectKind.PREVENT,
        EffectKind.PROTECT,
        EffectKind.ATTACH,
        EffectKind.CREATE,
    ),
    *(
        EffectKind.GAIN_LIFE,
        EffectKind.DRAW,
        EffectKind.ADD_MANA,
        EffectKind.EXTRA_LAND,
        EffectKind.EXTRA_TURN,
    ),
}
# What it means to be an effect's `by`: its source, or the player who must choose or pay.
_AS_AGENT = {
    EffectKind.DAMAGE: Intent.HELP,
    EffectKind.FIGHT: Intent.HELP,
    EffectKind.CHOOSE: Intent.HARM,
    EffectKind.PAY: Intent.HARM,
}
_BURDENS = (
    terms.CANT_ATTACK
    | terms.CANT_BLOCK
    | terms.MUST_ATTACK
    | terms.DEFENDER
    | terms.DOESNT_UNTAP
    | terms.CANT_ACTIVATE
    | terms.CANT_REGENERATE
    | terms.EXILED_IF_IT_DIES
    | terms.EXILED_IF_IT_LEAVES
    | terms.DEALS_NO_COMBAT_DAMAGE
)
_SMALL = 2  # a base power up to this shrinks a creature more often than not


def with_intent(target: Selector, effects: tuple[Effect, ...]) -> Selector:
    """A target with the intent of the first effect that does it any good or harm."""

    def is_target(what: Selector) -> bool:
        return what.scope in (Scope.TARGET, Scope.EARLIER_TARGET) and what.slot == target.slot

    in_graveyard = target.filter is not None and target.filter.zone == terms.GRAVEYARD
    return replace(target, intent=_first(effects, is_target, in_graveyard))


def intent_of_aura(text: Text) -> Intent:
    """An Aura harms if anything that it does to its host or their controller does."""
    found = [_of_change(each.change) for each in text.statics if each.change and _is_host(each.who)]
    for ability in (*text.triggered, *text.activated):
        found += [_first(mode.effects, _is_host, False) for mode in ability.modes]
    return Intent.HARM if Intent.HARM in found else Intent.HELP


def _is_host(what: Selector) -> bool:
    return what.scope is Scope.HOST


def _first(
    effects: tuple[Effect, ...], is_it: Callable[[Selector], bool], in_graveyard: bool
) -> Intent:
    for effect in effects:
        intent = Intent.EITHER
        if _mentions(effect.by, is_it):
            intent = _AS_AGENT.get(effect.kind, Intent.EITHER)
        elif _mentions(effect.what, is_it):
            intent = _of_effect(effect, in_graveyard)
        if intent is Intent.EITHER:
            intent = _first(effect.then + effect.otherwise, is_it, in_graveyard)
        if intent is not Intent.EITHER:
            return intent
    return Intent.EITHER


def _mentions(what: Selector | None, is_it: Callable[[Selector], bool]) -> bool:
    return what is not None and (is_it(what) or _mentions(what.of, is_it))


def _of_effect(effect: Effect, in_graveyard: bool) -> Intent:
    if effect.change is not None:
        return _of_change(effect.change)
    if effect.kind is EffectKind.PUT_COUNTERS:
        is_boon = (effect.counter in (Counter.PLUS, Counter.CHARGE)) == (effect.amount.times > 0)
        return Intent.HELP if is_boon else Intent.HARM
    if effect.kind is EffectKind.MOVE:
        return Intent.HELP if in_graveyard and effect.zone != terms.EXILE else Intent.HARM
    if effect.kind in _HARMFUL:
        return Intent.HARM
    return Intent.HELP if effect.kind in _HELPFUL else Intent.EITHER


def _of_change(change: Change) -> Intent:
    base = change.base_power
    shrinks = base is not None and base.measure is Measure.ONE and base.times <= _SMALL
    weakens = change.toughness.times < 0 or (change.power.times < 0 and not change.toughness.times)
    takes = change.control or change.loses_abilities or change.loses & ~_BURDENS
    return Intent.HARM if shrinks or weakens or takes or change.keywords & _BURDENS else Intent.HELP
