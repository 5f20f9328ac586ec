"""Which cards and abilities are *sketched*: made only of parts that the simplified board models.

All that is not listed here, such as a field or a kind that the card model gains, is not sketched.
"""

from dataclasses import fields
from typing import Any, Final

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Card,
    Change,
    Condition,
    Cost,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Mode,
    Scope,
    Selector,
    Static,
    Text,
    Trigger,
    Way,
    Yield,
)
from hydra_env.cards.parts import parts_of

# Of each record, the last of the fields that are modelled.
_LAST_FIELDS: Final[dict[Any, str]] = {
    Filter: "planeswalkers",
    Selector: "intent",
    Amount: "greatest",
    Condition: "most",
    Change: "toughness",
    Effect: "watch",
    Mode: "targets",
    Cost: "exile_count",
    Trigger: "other",
    Yield: "times",
    Ability: "name",
    Static: "condition",
    Text: "makes_one",
    Card: "extras",
}
_DECK_FIELDS: Final = ("identity", "deck_rules")
_COUNTERS: Final = (Counter.PLUS, Counter.MINUS, Counter.CHARGE, Counter.STUN)
_MOST_REMEMBERED: Final = 1 << 16
_FOUND: Final[dict[int, tuple[bool, object]]] = {}  # by id, with the object so that it stays


def _other_fields(kind: Any, last: str) -> list[tuple[str, object]]:
    names = [each.name for each in fields(kind)]
    later = fields(kind)[names.index(last) + 1 :]
    return [(each.name, each.default) for each in later if each.name not in _DECK_FIELDS]


_OTHER_FIELDS: Final = {kind: _other_fields(kind, last) for kind, last in _LAST_FIELDS.items()}


def is_sketched(whole: Card | Ability) -> bool:
    """Whether the board models all of a card or an ability."""
    found = _FOUND.get(id(whole))
    if found is None:
        if len(_FOUND) >= _MOST_REMEMBERED:
            _FOUND.clear()
        is_whole = all([_is_modelled(part) for part in parts_of(whole, nested=True)])
        found = _FOUND[id(whole)] = is_whole, whole
    return found[0]


def _is_modelled(part: object) -> bool:
    for name, default in _OTHER_FIELDS.get(type(part), []):
        if getattr(part, name) not in (default, terms.OR_THIS):
            return False
    if isinstance(part, (Effect, Static, Cost)) and part.counter not in _COUNTERS:
        return False
    if isinstance(part, Selector):
        return bool(part.scope.value <= Scope.OTHER_OPPONENTS.value)
    if isinstance(part, Amount):
        return bool(part.measure.value <= Measure.BASIC_LAND_TYPES.value)
    if isinstance(part, Effect):
        is_known = part.kind.value <= EffectKind.SUBGAME.value
        return bool(is_known) and part.how < model.ARRIVES_ATTACKING
    if isinstance(part, Change):
        return part.keywords < terms.INFECT
    if isinstance(part, Cost):
        return not part.mana.phyrexian | part.mana.twobrid
    if isinstance(part, Trigger):
        return part.events < terms.BECOMES_TAPPED
    if isinstance(part, Static):
        return part.kind < terms.AS_ENTERS
    if isinstance(part, Ability):
        return part.zone != terms.FACE_DOWN_ZONE
    if isinstance(part, Way):
        return part.name == "flashback" and not part.steps and part.condition is None
    return not isinstance(part, Card) or _is_plain(part)


def _is_plain(card: Card) -> bool:
    if card.types & terms.PLANESWALKER or card.keywords >= terms.INFECT:
        return False
    return not card.extras or card.kicked_cost is not None
