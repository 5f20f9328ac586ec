"""A permanent's abilities as effects have changed them. They are slow to build, so cached."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.cards.model import Ability, Change, Text, Yield
from hydra_env.cards.text import text_of

_CACHE_SIZE: Final = 10_000
# Keyed by `id`, since hashing a text is slow. Each entry holds its inputs, so no id is reused.
_CACHE: Final[dict[tuple[int, int], tuple[Text, object]]] = {}


def with_abilities(text: Text, change: Change) -> Text:
    """The same abilities, and those that a change grants."""
    key = (id(text), id(change))
    if key not in _CACHE:
        abilities = text.activated + text.triggered + text.tap_mana + change.abilities
        _remember(key, text_of(abilities, text.statics), (text, change))
    return _CACHE[key][0]


def without_colours(text: Text, colours: i64) -> Text:
    """The same abilities, but tapping for mana of these colours makes colourless instead."""
    key = (id(text), -int(colours))
    if key not in _CACHE:
        tap_mana = tuple([_made_colourless(ability, colours) for ability in text.tap_mana])
        _remember(key, text_of(text.activated + text.triggered + tap_mana, text.statics), text)
    return _CACHE[key][0]


def _remember(key: tuple[int, int], made: Text, parts: object) -> None:
    if len(_CACHE) >= _CACHE_SIZE:
        _CACHE.clear()
    _CACHE[key] = (made, parts)


def _made_colourless(ability: Ability, colours: i64) -> Ability:
    ways = [Yield(mana.made_colourless(way.mana, colours), way.times) for way in ability.yields]
    return replace(ability, yields=tuple(dict.fromkeys(ways)))
