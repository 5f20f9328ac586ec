"""Mana abilities that depend on the game, settled into the plain ones that payments read."""

from dataclasses import replace
from typing import Any, Final, final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import TAP_ONLY, Ability, Amount, Static, Text, Yield
from hydra_env.cards.text import text_of, varies
from hydra_env.engine.continuous import statics
from hydra_env.engine.state.game_state import Reading, State
from hydra_env.engine.state.objects import Permanent
from hydra_env.engine.state.selection import evaluate, holds

_CACHE_SIZE: Final = 10_000
_CACHE: Final[dict[tuple[int, str], tuple[Text, Text]]] = {}  # each holds the text whose id it has
_ONCE: Final = Amount(1)


@final
class ManaReading(Reading):
    """The mana that each of a permanent's abilities would make."""

    def __init__(self, permanent: Permanent, text: Text, ways: list[list[int] | None]) -> None:
        self.permanent = permanent
        self.text = text  # as it was before
        self.ways = ways

    def __reduce__(self) -> tuple[Any, ...]:
        return ManaReading, (self.permanent, self.text, self.ways)

    def still_holds(self, state: State) -> bool:
        return (
            _all_ways(state, self.permanent, self.text, _more(state, self.permanent)) == self.ways
        )


def settle(state: State, permanent: Permanent) -> Text:
    """A permanent's abilities, with the mana that each would make now. It notes that reading."""
    text, more = permanent.text, _more(state, permanent)
    if not more and not text.static_kinds & terms.MANA_VARIES:
        return text
    ways = _all_ways(state, permanent, text, more)
    state.readings = [*state.readings, ManaReading(permanent, text, ways)]
    key = (id(text), str(ways))
    if key not in _CACHE:
        if len(_CACHE) >= _CACHE_SIZE:
            _CACHE.clear()
        settled = [
            ability if made is None else _making(ability, made)
            for ability, made in zip(text.activated + text.tap_mana, ways)
            if made is None or made
        ]
        _CACHE[key] = (text_of(tuple(settled) + text.triggered, text.statics), text)
    return _CACHE[key][0]


def _more(state: State, permanent: Permanent) -> list[tuple[Static, Permanent]]:
    """The static abilities that add to the mana for which a permanent is tapped."""
    has_any = state.static_kinds & terms.MORE_MANA
    return statics.applying(state, terms.MORE_MANA, permanent) if has_any else []


def _all_ways(
    state: State, permanent: Permanent, text: Text, more: list[tuple[Static, Permanent]]
) -> list[list[int] | None]:
    return [_ways(state, permanent, each, more) for each in text.activated + text.tap_mana]


def _ways(
    state: State, permanent: Permanent, ability: Ability, more: list[tuple[Static, Permanent]]
) -> list[int] | None:
    """The packed mana of each way to use an ability, or None if the ability stays as it is."""
    if not varies(ability) and not (ability.yields and ability.cost.tap and more):
        return None
    if not holds(state, ability.condition, permanent) and ability.cost == TAP_ONLY:
        return []
    ways: list[int] = []
    for way in ability.yields:
        times = max(evaluate(state, way.times, permanent), 0)
        made = (
            [int(way.mana)] if way.kinds is None else _each(evaluate(state, way.kinds, permanent))
        )
        ways += [int(mana.added(0, each, times)) for each in made]
    for static, source in more if ability.cost.tap else []:
        ways = [
            int(mana.added(way, each))
            for way in ways
            for each in extras(state, static, source, way)
        ]
        ways = list(dict.fromkeys(ways))
    return ways


def extras(state: State, static: Static, source: Permanent, made: i64) -> list[int]:
    """The packed mana of each option that a static ability adds to the mana just made."""
    if static.mana.plain or not made:
        return [static.mana.plain if made else 0]
    if static.name:  # only of a kind that is made
        return _each(evaluate(state, static.amount, source) & mana.kinds_held(made)) or [0]
    is_chosen = static.amount.times != 0
    return _each(
        evaluate(state, static.amount, source) if is_chosen else mana.kinds_held(made)
    ) or [0]


def _each(kinds: i64) -> list[int]:
    return [mana.one(kind) for kind in range(6) if (kinds >> kind) & 1]


def _making(ability: Ability, ways: list[int]) -> Ability:
    condition = None if ability.cost == TAP_ONLY else ability.condition
    return replace(ability, yields=tuple([Yield(way, _ONCE) for way in ways]), condition=condition)
