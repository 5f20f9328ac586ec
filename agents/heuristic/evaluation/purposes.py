"""What a spell or an ability is for, which decides when it is considered and what it targets."""

from typing import Final

from mypy_extensions import i64

from agents.heuristic.evaluation.values import is_harmful, is_own
from hydra_env.cards import model, terms
from hydra_env.cards.model import Ability, Counter, Effect, EffectKind, Scope

# The purposes that effects can have, as bits.
HARMS: Final = 1 << 0  # a permanent
HELPS: Final = 1 << 1  # a permanent, beyond this turn
TRICK: Final = 1 << 2  # helps a creature survive combat or a spell
ENABLES_ATTACK: Final = 1 << 3  # lets a creature attack, or evade blockers
COUNTERS: Final = 1 << 4
TAPS: Final = 1 << 5
ADDS_CREATURE: Final = 1 << 6
BURNS: Final = 1 << 7  # makes a player lose life
SWEEPS: Final = 1 << 8  # does any of these to each creature
DRAWS: Final = 1 << 9  # for a player of its choice
EXCHANGES: Final = 1 << 10  # gives a permanent away in return for the one that it takes
ANSWERS: Final = HARMS | TRICK | COUNTERS | TAPS | ENABLES_ATTACK

_ATTACK_KEYWORDS: Final = (terms.FLYING | terms.UNBLOCKABLE | terms.SHADOW | terms.HORSEMANSHIP) | (
    terms.INTIMIDATE | terms.FEAR | terms.HASTE | terms.IGNORES_DEFENDER
)


def of_effects(effects: tuple[Effect, ...]) -> i64:
    """The purposes of some effects, including those nested in them."""
    bits: i64 = 0
    for effect in effects:
        own = of_effect(effect)
        if own and effect.what is not None and effect.what.scope is Scope.EACH:
            own |= SWEEPS
        bits |= own
        if effect.then or effect.otherwise:
            bits |= of_effects(effect.then) | of_effects(effect.otherwise)
    return bits


def of_effect(effect: Effect) -> i64:
    """The purposes of one effect. A kind that is not listed here has none."""
    kind, change = effect.kind, effect.change
    wanted = None if effect.what is None else effect.what.filter
    if kind is EffectKind.DAMAGE:
        if wanted is None:
            return HARMS
        return (HARMS if wanted.objects else 0) | (BURNS if wanted.players else 0)
    if change is not None:
        if is_harmful(change):
            return HARMS
        if effect.how & model.FOR_GOOD:
            return HELPS
        enables = change.keywords & _ATTACK_KEYWORDS or change.loses or change.types
        return ENABLES_ATTACK if enables else TRICK
    if kind is EffectKind.DESTROY or kind is EffectKind.FIGHT:
        return HARMS
    if kind is EffectKind.EXCHANGE:
        return HARMS | EXCHANGES
    if kind is EffectKind.MOVE:
        return HARMS if wanted is not None and wanted.zone == terms.BATTLEFIELD else 0
    if kind is EffectKind.PUT_COUNTERS:
        if effect.counter == Counter.STUN:
            return TAPS
        return HARMS if effect.counter == Counter.MINUS else HELPS
    if kind is EffectKind.REGENERATE or kind is EffectKind.PROTECT:
        return TRICK
    if kind is EffectKind.PREVENT or kind is EffectKind.FOG:
        return TRICK
    if kind is EffectKind.CHOOSE:
        return HARMS if effect.how & model.TO_SACRIFICE else 0
    if kind is EffectKind.LOSE_LIFE:
        return 0 if is_own(effect.what) else BURNS
    if kind is EffectKind.COUNTER:
        return COUNTERS
    if kind is EffectKind.TAP or kind is EffectKind.FREEZE:
        return TAPS
    if kind is EffectKind.DRAW:
        return 0 if wanted is None else DRAWS
    if kind is EffectKind.ATTACH:
        return HELPS
    return ADDS_CREATURE if kind is EffectKind.CREATE else 0


def of_ability(ability: Ability) -> i64:
    """The purposes of all of an ability's modes."""
    bits: i64 = 0
    for mode in ability.modes:
        bits |= of_effects(mode.effects)
    return bits
