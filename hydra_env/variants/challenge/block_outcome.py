"""How a block would end, if nobody casts or activates anything."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import Permanent

_EARLY: Final = terms.FIRST_STRIKE | terms.DOUBLE_STRIKE
_UNHURT: Final = terms.TAKES_NO_DAMAGE | terms.TAKES_NO_COMBAT_DAMAGE | terms.INDESTRUCTIBLE


def outcome(state: State, attacker: Permanent, blockers: list[Permanent]) -> tuple[bool, int]:
    """Whether the attacker dies however it divides its damage, and the most blockers it kills."""
    early = [each for each in blockers if each.keywords & _EARLY]
    falls_early = _is_lethal(state, attacker, early)
    first: i64 = attacker.power if attacker.keywords & _EARLY else 0
    second: i64 = attacker.power if _strikes_late(attacker) and not falls_early else 0
    dies = not attacker.regeneration
    losses = 0
    for victims in _groups([each for each in blockers if _can_hurt(state, attacker, each)]):
        needed = sum([_needed(attacker, each) for each in victims])
        if needed <= first + second:
            losses = max(losses, len([each for each in victims if not each.regeneration]))
        if not victims or needed <= first:
            late = [each for each in blockers if _strikes_late(each) and each not in victims]
            dies = dies and _is_lethal(state, attacker, early + late)
    return dies, losses


def _groups(creatures: list[Permanent]) -> list[list[Permanent]]:
    groups: list[list[Permanent]] = [[]]
    for creature in creatures:
        groups = groups + [[*group, creature] for group in groups]
    return groups


def _strikes_late(creature: Permanent) -> bool:
    return creature.keywords & _EARLY != terms.FIRST_STRIKE


def _can_hurt(state: State, source: Permanent, victim: Permanent) -> bool:
    return not (
        state.fog
        or source.power <= 0
        or source.keywords & terms.DEALS_NO_COMBAT_DAMAGE
        or victim.keywords & _UNHURT
        or statics.is_protected(state, victim, source)
    )


def _needed(source: Permanent, victim: Permanent) -> int:
    """The least damage from this source that is lethal."""
    left = 1 if source.keywords & terms.DEATHTOUCH else victim.toughness - victim.damage
    return victim.shield + left


def _is_lethal(state: State, victim: Permanent, strikes: list[Permanent]) -> bool:
    """Whether one hit from each of these is lethal. A double striker is listed twice."""
    sources = [each for each in strikes if _can_hurt(state, each, victim)]
    total = sum([int(each.power) for each in sources])
    return any(total >= _needed(each, victim) for each in sources)
