"""Mana that floats with a restriction or a rider. Each is an emblem that is used up."""

from functools import lru_cache

from hydra_env.cards import mana, terms
from hydra_env.cards.model import WHEN_SPENT, Ability, Amount, Card, Cost, Mode, Yield
from hydra_env.cards.text import text_of


@lru_cache(maxsize=1000)
def floating(ability: Ability, kind: int) -> Card:
    """One mana of such an ability's. `kind` is its place in WUBRGC."""
    has_rider = ability.name == WHEN_SPENT
    spending = Ability(
        ability.modes if has_rider else (Mode(),),
        Cost(exile_this=True),
        yields=(Yield(mana.one(kind), Amount(1)),),
        name=WHEN_SPENT * has_rider,
        spend_on=ability.spend_on,
    )
    name = f"Floating {{{terms.MANA_LETTERS[kind]}}}"
    return Card(name, terms.EMBLEM, Ability((Mode(),)), text=text_of((spending,), ()))


def all_floating(ability: Ability) -> list[Card]:
    """The mana of each kind that such an ability could make."""
    kinds = 0
    for way in ability.yields:
        kinds |= mana.kinds_held(way.mana) if way.kinds is None else mana.ANY
    return [floating(ability, kind) for kind in range(6) if kinds >> kind & 1]
