"""Colours that a player cannot make: their mana of those comes out colourless."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana
from hydra_env.cards.model import Ability, Text, Yield
from hydra_env.cards.text import text_of

_MOST_KEPT: Final = 10_000
# By an ability's identity, since hashing one is slow. Keeping the ability keeps that unique.
_KEPT: Final[dict[tuple[int, int], tuple[Ability, Ability]]] = {}


def without_colours(text: Text, barred: i64) -> Text:
    """The same abilities, but that tapping for mana makes none of these colours."""
    tap_mana = tuple([_bleached(ability, barred) for ability in text.tap_mana])
    return text_of(text.activated + text.triggered + tap_mana, text.statics)


def _bleached(ability: Ability, barred: i64) -> Ability:
    key = (id(ability), int(barred))
    if key not in _KEPT:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        ways = [Yield(mana.bleached(way.mana, barred), way.times) for way in ability.yields]
        _KEPT[key] = (ability, replace(ability, yields=tuple(dict.fromkeys(ways))))
    return _KEPT[key][1]
