"""A card's parts in the form in which saved networks and saved runs know them.

A network has a weight for each card's traits as a whole, so even an added trait would cost it that.
"""

from dataclasses import fields, replace
from functools import cache
from typing import Any, Final

from hydra_env.cards import terms
from hydra_env.cards.model import Card, Cost, Effect, EffectKind, Filter, Mode, Scope, Text, Way

_CARD_PROPERTIES: Final = ("kicked_cost", "flashback")  # saved as if they were fields
_PLAYER_OR_PLANESWALKER: Final = Filter(objects=False, players=True, planeswalkers=True)


@cache
def defaults_of(kind: type) -> dict[str, Any]:
    """The saved fields of a dataclass, each with its default."""
    own = {field.name: field.default for field in fields(kind)}
    return own | dict.fromkeys(_CARD_PROPERTIES if kind is Card else ())


def given_fields(part: Any) -> dict[str, Any]:
    """Those of a part's saved fields that differ from their defaults."""
    defaults = defaults_of(part.__class__)
    values = {name: getattr(part, name) for name in defaults} | _saved_otherwise(part)
    return {
        name: value
        for name, value in values.items()
        if value is not defaults[name] and value != defaults[name]
    }


def _saved_otherwise(part: object) -> dict[str, Any]:
    if isinstance(part, Filter):  # planeswalkers go without saying, among permanents or players
        is_any = part.types & terms.PERMANENT == terms.PERMANENT
        types = part.types & ~terms.PLANESWALKER if is_any else part.types
        return {"types": types, "planeswalkers": part.planeswalkers and not part.players}
    if isinstance(part, Text):
        return {"static_kinds": part.static_kinds & ~terms.MANA_AIDS}
    if isinstance(part, Mode):
        return {"effects": tuple(_without_controller(each, part) for each in part.effects)}
    if isinstance(part, Card):
        price = part.flashback and Cost(part.flashback)
        plain = Way("flashback", terms.GRAVEYARD, price, exiles=True)
        ways = tuple(way for way in part.ways if way != plain)
        return {"ways": ways, "extras": () if part.kicked_cost else part.extras}
    return {}


def _without_controller(effect: Effect, mode: Mode) -> Effect:
    """A discard by a targeted player, or a targeted planeswalker's controller, as by the target."""
    who = effect.what
    if effect.kind is not EffectKind.DISCARD or who is None or who.scope is not Scope.CONTROLLER:
        return effect
    is_about_it = who.of is not None and who.of.scope is Scope.EARLIER_TARGET
    is_player = [each.filter for each in mode.targets] == [_PLAYER_OR_PLANESWALKER]
    return replace(effect, what=who.of) if is_about_it and is_player else effect
