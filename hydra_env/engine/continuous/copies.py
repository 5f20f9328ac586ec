"""Copiable values: what a copy, or a token with changes, is made from.

Such an object has its original's card number, and a card of its own with the exceptions.
"""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import terms
from hydra_env.cards.model import NO_TEXT, Card, Change
from hydra_env.cards.subtypes import ARTIFACT_TYPES, ENCHANTMENT_TYPES, LAND_TYPES, SPELL_TYPES
from hydra_env.cards.text import text_of
from hydra_env.engine.continuous.ability_changes import with_abilities, with_chosen
from hydra_env.engine.state.card_info import CardInfo
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject
from hydra_env.engine.state.selection import evaluate

_CACHE_SIZE: Final = 10_000
_CACHE: Final[dict[tuple[int, int, bool, int, int], tuple[CardInfo, object]]] = {}


def copiable(
    state: State, info: CardInfo, change: Change | None, context: GameObject, is_token: bool
) -> CardInfo:
    """The values of a copy that is a token or is not, with a copy effect's exceptions."""
    card = info.card
    if change is None and is_token == (card.types & terms.TOKEN != 0):
        return info
    power, toughness = card.power, card.toughness
    if change is not None:
        change = with_chosen(state, change, context) if change.chosen else change
        if change.base_power is not None:
            power = evaluate(state, change.base_power, context)
        if change.base_toughness is not None:
            toughness = evaluate(state, change.base_toughness, context)
    key = (id(info), id(change), is_token, int(power), int(toughness))
    if key not in _CACHE:
        if len(_CACHE) >= _CACHE_SIZE:
            _CACHE.clear()
        types = card.types | terms.TOKEN if is_token else card.types & ~terms.TOKEN
        made = replace(card, types=types, power=power, toughness=toughness)
        copy = CardInfo(made if change is None else _except(made, change), info.number, info.back)
        copy.other_face = info.other_face
        copy.windows = info.windows
        _CACHE[key] = (copy, (info, change))
    return _CACHE[key][0]


def _except(card: Card, change: Change) -> Card:
    text = NO_TEXT if change.loses_abilities else card.text
    if change.base_power is not None:  # it does not copy what would define its stats
        kept = [each for each in text.statics if each.change is None or not each.change.defines]
        text = text_of(text.activated + text.triggered + text.tap_mana, tuple(kept))
    keywords = i64(0) if change.loses_abilities else card.keywords
    types = card.types & ~change.loses_types | change.types
    return replace(
        card,
        name=change.name or card.name,
        types=types,
        subtypes=changed_subtypes(card.subtypes, types, change),
        colours=(change.colours or card.colours) & terms.ALL_COLOURS | change.more_colours,
        keywords=(keywords | change.keywords) & ~change.loses,
        text=with_abilities(text, change),
    )


def changed_subtypes(subtypes: tuple[str, ...], types: i64, change: Change) -> tuple[str, ...]:
    """Subtypes after a change, which has left their object these types."""
    if change.only_subtypes or change.only_land_types or change.loses_types:
        is_creature = types & (terms.CREATURE | terms.KINDRED) != 0 and not change.only_subtypes
        is_land = types & terms.LAND != 0 and not change.only_land_types
        subtypes = tuple([each for each in subtypes if _stays(each, types, is_creature, is_land)])
    return subtypes + change.subtypes


def _stays(subtype: str, types: i64, is_creature: bool, is_land: bool) -> bool:
    if subtype in LAND_TYPES:
        return is_land
    if subtype in ARTIFACT_TYPES or subtype in ENCHANTMENT_TYPES:
        return types & (terms.ARTIFACT if subtype in ARTIFACT_TYPES else terms.ENCHANTMENT) != 0
    return is_creature or subtype in (terms.HEAD, terms.REVELER) or subtype in SPELL_TYPES
