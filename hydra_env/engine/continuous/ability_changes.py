"""Texts that effects have changed. Each is kept, since making one is slow."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.cards.model import Ability, Change, Text, Yield
from hydra_env.cards.text import text_of

_MOST_KEPT: Final = 10_000
# By identity, since hashing a text is slow. Keeping what went in keeps its identity unique.
_KEPT: Final[dict[tuple[int, int], tuple[Text, object]]] = {}


def with_abilities(text: Text, change: Change) -> Text:
    """The same abilities, and those that a change grants."""
    key = (id(text), id(change))
    if key not in _KEPT:
        abilities = text.activated + text.triggered + text.tap_mana + change.abilities
        _keep(key, text_of(abilities, text.statics), (text, change))
    return _KEPT[key][0]


def without_colours(text: Text, forbidden_colours: i64) -> Text:
    """The same abilities, but that tapping for mana makes these colours come out colourless."""
    key = (id(text), -int(forbidden_colours))
    if key not in _KEPT:
        tap_mana = tuple([_bleached(ability, forbidden_colours) for ability in text.tap_mana])
        _keep(key, text_of(text.activated + text.triggered + tap_mana, text.statics), text)
    return _KEPT[key][0]


def _keep(key: tuple[int, int], made: Text, parts: object) -> None:
    if len(_KEPT) >= _MOST_KEPT:
        _KEPT.clear()
    _KEPT[key] = (made, parts)


def _bleached(ability: Ability, forbidden_colours: i64) -> Ability:
    ways = [
        Yield(mana.made_colourless(way.mana, forbidden_colours), way.times)
        for way in ability.yields
    ]
    return replace(ability, yields=tuple(dict.fromkeys(ways)))
