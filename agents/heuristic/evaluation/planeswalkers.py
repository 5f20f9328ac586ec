"""What a planeswalker's loyalty is worth."""

from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import Counter
from hydra_env.engine.state.objects import GameObject

_PRESENCE: Final = 110  # for the abilities that it will use, whatever its loyalty
_LOYALTY: Final = 28
_ENOUGH: Final = 8  # each further counter is worth half
_MOST_LOYALTY: Final = 100


def loyalty_value(loyalty: i64) -> i64:
    """What a planeswalker with so much loyalty is worth."""
    halves = min(loyalty, _ENOUGH) + min(loyalty, _MOST_LOYALTY)
    return _PRESENCE + _LOYALTY * halves // 2 if loyalty > 0 else i64(0)


def planeswalker_value(thing: GameObject) -> i64:
    """What a permanent is worth as a planeswalker, if it is one."""
    is_one = thing.types & terms.PLANESWALKER != 0
    return loyalty_value(thing.memory.count(Counter.LOYALTY)) if is_one else i64(0)


def damage_value(planeswalker: GameObject, before: i64, damage: i64) -> i64:
    """What its controller loses by this much damage, if it has been dealt so much `before`."""
    loyalty = planeswalker.memory.count(Counter.LOYALTY) - before
    return loyalty_value(loyalty) - loyalty_value(loyalty - damage)
