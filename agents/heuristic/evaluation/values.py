"""Estimates that need no game: the value of a creature's stats, and of an effect."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.weights import Weights
from hydra_env.cards import model, terms
from hydra_env.cards.model import Change, Counter, Effect, EffectKind, Measure, Scope, Selector

LANDWALK: Final = terms.ALL_COLOURS << terms.LANDWALK_SHIFT
PROTECTION: Final = terms.ALL_COLOURS << terms.PROTECTION_SHIFT
NON_ATTACKER: Final = terms.DEFENDER | terms.CANT_ATTACK
MINOR_EVASION: Final = terms.INTIMIDATE | terms.FEAR | terms.MENACE | LANDWALK
UNKILLABLE: Final = terms.INDESTRUCTIBLE | terms.TAKES_NO_DAMAGE | terms.TAKES_NO_COMBAT_DAMAGE

_CRIPPLING: Final = terms.CANT_ATTACK | terms.CANT_BLOCK | terms.DOESNT_UNTAP | terms.CANT_ACTIVATE
_TYPICAL_AMOUNT: Final = 3
_HEAD: Final = 50
_HEAD_TOUGHNESS: Final = 30
_BIGGEST: Final = 30  # more power or toughness than this adds nothing


def creature_value(weights: Weights, power: i64, toughness: i64, keywords: i64) -> i64:
    """What a creature with these stats and keywords is worth in combat."""
    if toughness <= 0:
        return 0
    power = min(max(power, 0), _BIGGEST)
    value = weights.body + power * weights.power + min(toughness, _BIGGEST) * weights.toughness
    if power == 0:
        value -= weights.body // 2
    if not keywords:
        return value
    if keywords & (terms.FLYING | terms.UNBLOCKABLE | terms.SHADOW | terms.HORSEMANSHIP):
        value += power * weights.flying
    elif keywords & MINOR_EVASION:
        value += power * weights.evasion
    if keywords & terms.DOUBLE_STRIKE:
        value += power * (weights.power + weights.first_strike)
    elif keywords & terms.FIRST_STRIKE:
        value += power * weights.first_strike
    if keywords & terms.LIFELINK:
        value += power * weights.lifelink
    if keywords & terms.TRAMPLE:
        value += power * weights.trample
    if keywords & terms.DEATHTOUCH and power:
        value += weights.deathtouch
    if keywords & UNKILLABLE:
        value += 2 * weights.deathtouch
    if keywords & (terms.REACH | terms.FLYING):
        value += weights.minor_keyword
    if keywords & terms.VIGILANCE:
        value += weights.minor_keyword
    if keywords & (terms.HEXPROOF | terms.SHROUD | PROTECTION):
        value += weights.minor_keyword
    return value * _unrestricted_share(weights, keywords) // 100


def head_value(toughness: i64) -> i64:
    """What killing a Head is worth, apart from its damage and its abilities."""
    return _HEAD + _HEAD_TOUGHNESS * min(max(toughness, 0), _BIGGEST)


def _unrestricted_share(weights: Weights, keywords: i64) -> i64:
    """The share of its value that a creature's restrictions leave."""
    if keywords & terms.DOESNT_UNTAP or (keywords & NON_ATTACKER and keywords & terms.CANT_BLOCK):
        return 5
    if keywords & NON_ATTACKER:
        return weights.defender_share
    if keywords & (terms.CANT_BLOCK | terms.BLOCKS_ONLY_FLYERS | terms.MUST_ATTACK | terms.SHADOW):
        return weights.no_block_share
    return 100


def typical_amount(amount: model.Amount) -> i64:
    """An amount's typical size, with any count or X taken to be `_TYPICAL_AMOUNT`."""
    return amount.times if amount.measure is Measure.ONE else amount.times * _TYPICAL_AMOUNT


def is_harmful(change: Change) -> bool:
    """Whether a continuous effect is one to put on an opponent's creature."""
    return (
        change.control
        or change.loses_abilities
        or change.keywords & (_CRIPPLING | terms.CANT_REGENERATE | terms.EXILED_IF_IT_DIES) != 0
        or (change.toughness.times < 0 and change.power.times <= 0)
        or (change.power.times < 0 and change.toughness.times <= 0)
    )


def is_own(selector: Selector | None) -> bool:
    """Whether a selector means only its controller, or their things."""
    if selector is None:
        return False
    if selector.scope is Scope.THIS or selector.scope is Scope.YOU or selector.scope is Scope.CARD:
        return True
    return selector.filter is not None and selector.filter.whose is model.Whose.YOU


def effects_value(weights: Weights, effects: tuple[Effect, ...]) -> i64:
    """What some effects are usually worth to their controller."""
    value: i64 = 0
    for effect in effects:
        then = effects_value(weights, effect.then)
        otherwise = effects_value(weights, effect.otherwise)
        if effect.kind is EffectKind.IF:
            value += (then + 2 * otherwise) // 3
        elif effect.then or effect.otherwise:
            value += then + otherwise * 3 // 4
        else:
            value += _effect_value(weights, effect)
    return value


def _effect_value(weights: Weights, effect: Effect) -> i64:
    """The value of an effect with none nested in it. A kind that is not listed here is worth 0."""
    kind, amount = effect.kind, min(typical_amount(effect.amount), 7)
    sign: i64 = -1 if is_own(effect.what) else 1
    if kind is EffectKind.DAMAGE:
        wanted = None if effect.what is None else effect.what.filter
        if sign < 0 or (wanted is not None and not wanted.objects):
            return sign * amount * 12
        return _damage_value(weights, amount) * _coverage(effect.what) // 100
    if kind is EffectKind.DESTROY or kind is EffectKind.FIGHT:
        divisor = 100 if kind is EffectKind.DESTROY else 130
        return weights.removal * _coverage(effect.what) // divisor
    if kind is EffectKind.EXCHANGE:
        return weights.removal
    if kind is EffectKind.COUNTER:
        return weights.removal * 2 // 3
    if kind is EffectKind.MOVE:
        return _move_value(weights, effect)
    if kind is EffectKind.CHANGE and effect.change is not None:
        return change_value(weights, effect.change, effect.what, effect.how & model.FOR_GOOD != 0)
    if kind is EffectKind.CREATE and effect.token is not None:
        token = effect.token
        return amount * creature_value(weights, token.power, token.toughness, token.keywords)
    if kind is EffectKind.PUT_COUNTERS:
        if effect.counter == Counter.MINUS:
            return _damage_value(weights, amount)
        is_plus = effect.counter == Counter.PLUS
        return amount * (weights.power + weights.toughness if is_plus else 10)
    if kind is EffectKind.DRAW:
        return amount * weights.card // (3 if _is_for_all(effect.what) else 1)
    if kind is EffectKind.DISCARD:
        return sign * min(max(amount, 1), 2) * weights.card * 2 // 3
    if kind is EffectKind.GAIN_LIFE:
        is_aimed = effect.what is not None and effect.what.scope is Scope.TARGET
        return amount * 8 if sign < 0 or (is_aimed and effect.amount.measure is Measure.X) else 0
    if kind is EffectKind.LOSE_LIFE:
        return sign * amount * 8
    if kind is EffectKind.SACRIFICE:
        return sign * weights.removal // 2
    if kind is EffectKind.PROTECT or kind is EffectKind.REGENERATE or kind is EffectKind.FOG:
        return weights.trick
    if kind is EffectKind.PREVENT or kind is EffectKind.LOOK:
        return amount * 10
    if kind is EffectKind.TAP or kind is EffectKind.FREEZE:
        return 25
    if kind is EffectKind.WATCH and effect.watch is not None:
        return effects_value(weights, effect.watch.modes[0].effects) // 2
    if kind is EffectKind.MILL_UNTIL or kind is EffectKind.CLAIM or kind is EffectKind.SUBGAME:
        return weights.card // 4
    if kind is EffectKind.CAST_TOP or kind is EffectKind.FORBID_CASTING:
        return weights.card * 3 // 2
    return 2 * weights.card if kind is EffectKind.EXTRA_TURN else 0


def _is_for_all(selector: Selector | None) -> bool:
    if selector is None or selector.scope is not Scope.EACH or selector.filter is None:
        return False
    return selector.filter.whose is model.Whose.ANYONE


def _damage_value(weights: Weights, amount: i64) -> i64:
    """The worth of dealing a creature this much damage, or of taking this much toughness."""
    return weights.removal * min(10 + 25 * amount, 100) // 100


def _coverage(selector: Selector | None) -> i64:
    """The percentage of worthwhile targets that a selector typically covers."""
    wanted = None if selector is None else selector.filter
    if wanted is None:
        return 100
    if wanted.keywords or wanted.ranges or (wanted.types and not wanted.types & terms.CREATURE):
        return 45
    return 85 if wanted.status or wanted.not_colours else 100


def _move_value(weights: Weights, effect: Effect) -> i64:
    what = effect.what
    if what is None or what.scope is Scope.REST or what.scope is Scope.EXILED:
        return 0
    if what.filter is None or what.filter.zone != terms.BATTLEFIELD:
        gained = effect.zone == terms.HAND or effect.zone == terms.BATTLEFIELD
        return weights.card if gained else 0
    if is_own(what):
        return 0
    share = 100 - weights.bounce_share if effect.zone == terms.HAND else _coverage(what)
    return weights.removal * share // 100


def change_value(weights: Weights, change: Change, who: Selector | None, lasting: bool) -> i64:
    """What a continuous effect is usually worth to its controller. A boost is tried on a 2/2."""
    if change.control:
        return 2 * weights.removal if lasting else weights.trick
    if is_harmful(change):
        if change.toughness.times < 0:
            return _damage_value(weights, -typical_amount(change.toughness))
        if lasting:
            return weights.removal * 9 // 10
        return weights.trick if change.loses_abilities else 10
    if not lasting:
        return weights.trick
    power, toughness = 2 + typical_amount(change.power), 2 + typical_amount(change.toughness)
    value = creature_value(weights, power, toughness, change.keywords)
    value += 25 * i64(len(change.abilities)) - creature_value(weights, 2, 2, 0)
    return value * 3 // 2 if who is not None and who.scope is Scope.EACH else value
