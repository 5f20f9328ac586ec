"""A permanent's abilities as effects have changed them. They are slow to build, so cached."""

from dataclasses import replace
from operator import attrgetter
from typing import Final

from mypy_extensions import i64

from hydra_env.cards import mana, terms
from hydra_env.cards.model import TAP_ONLY, Ability, Amount, Change, Mode, Text, Yield
from hydra_env.cards.subtypes import NOT_CREATURE_TYPES
from hydra_env.cards.text import text_of
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.objects import GameObject, Spell
from hydra_env.engine.state.qualities import chosen_values
from hydra_env.engine.state.relations import noted
from hydra_env.engine.state.selection import exiled_by, stats_of

_CACHE_SIZE: Final = 10_000
# Keyed by `id`, since hashing a text is slow. Each entry holds its inputs, so no id is reused.
_CACHE: Final[dict[tuple[int, int], tuple[Text, object]]] = {}
_CHOSEN: Final[dict[tuple[int, tuple[str, ...]], tuple[Change, object]]] = {}
_ONCE: Final = Amount(1)
_EXILED_TYPES: Final = {
    "exiled abilities": terms.CARD_TYPES,
    "exiled abilities of creatures": terms.CREATURE,
    "exiled abilities of lands": terms.LAND,
}


def with_abilities(text: Text, change: Change) -> Text:
    """The same abilities, and those that a change grants."""
    key = (id(text), id(change))
    if key not in _CACHE:
        abilities = text.activated + text.triggered + text.tap_mana + change.abilities
        _remember(key, text_of(abilities, text.statics + change.statics), (text, change))
    return _CACHE[key][0]


def without_hexproof(text: Text) -> Text:
    """The same abilities, but for any "hexproof from" (rule 702.11e)."""
    key = (id(text), 1)
    if key not in _CACHE:
        statics = tuple([each for each in text.statics if each.name != "hexproof"])
        _remember(key, text_of(text.activated + text.triggered + text.tap_mana, statics), text)
    return _CACHE[key][0]


def without_colours(text: Text, colours: i64) -> Text:
    """The same abilities, but tapping for mana of these colours makes colourless instead."""
    key = (id(text), -int(colours))
    if key not in _CACHE:
        tap_mana = tuple([_made_colourless(ability, colours) for ability in text.tap_mana])
        _remember(key, text_of(text.activated + text.triggered + tap_mana, text.statics), text)
    return _CACHE[key][0]


def with_land_mana(text: Text, colours: i64) -> Text:
    """The same abilities, and those of the basic land types of these colours."""
    key = (id(text), -64 * int(colours))
    if key not in _CACHE:
        plain = [each for each in text.tap_mana if not each.modes[0].effects]
        made = [way.mana for each in plain for way in each.yields if way.times == _ONCE]
        kinds = [mana.one(kind) for kind in range(5) if (colours >> kind) & 1]
        ways = tuple([Yield(each, _ONCE) for each in kinds if each not in made])
        added = (Ability((Mode(),), TAP_ONLY, yields=ways),) if ways else ()
        abilities = text.activated + text.triggered + text.tap_mana + added
        _remember(key, text_of(abilities, text.statics), text)
    return _CACHE[key][0]


def with_chosen(state: State, change: Change, context: GameObject) -> Change:
    """A change with the colour or the type that has been chosen for it."""
    what = change.chosen
    if what == "this ability" or what == "exiled creature":
        return _with_own(state, change, context)
    if what.startswith("exiled abilities"):
        return _with_exiled_abilities(state, change, context)
    if what == "your hexproof":
        creatures = state.players[context.controller].battlefield
        texts = [each.text for each in creatures if each.types & terms.CREATURE]
        found = [each for text in texts for each in text.statics if each.name == "hexproof"]
        return replace(change, chosen="", statics=tuple(dict.fromkeys(found)))
    quality = what if what.endswith("type") else "land type" if what == "landwalk" else "colour"
    choice = noted(state, context, quality)
    words = tuple(chosen_values(state, quality, choice))
    key = (id(change), words)
    if key not in _CHOSEN:
        if len(_CHOSEN) >= _CACHE_SIZE:
            _CHOSEN.clear()
        _CHOSEN[key] = (_filled(replace(change, chosen=""), what, choice, words), change)
    return _CHOSEN[key][0]


def _with_own(state: State, change: Change, context: GameObject) -> Change:
    """A change with the ability that makes it, or with what its source has exiled last."""
    cards = [each for each in exiled_by(state, context.id) if each.types & terms.CREATURE]
    if isinstance(context, Spell):
        made = replace(change, abilities=(*change.abilities, context.ability))
        words = (str(id(context.ability)),)
    elif cards:
        card = max(cards, key=attrgetter("id"))
        power, toughness = stats_of(state, card, card.owner)
        kinds = [each for each in card.subtypes() if each not in NOT_CREATURE_TYPES]
        made = replace(change, subtypes=(*kinds, *change.subtypes))
        made = replace(made, base_power=Amount(power), base_toughness=Amount(toughness))
        words = (f"{' '.join(kinds)} {power}/{toughness}",)
    else:
        return change
    if len(_CHOSEN) >= _CACHE_SIZE:
        _CHOSEN.clear()
    return _CHOSEN.setdefault((id(change), words), (replace(made, chosen=""), change))[0]


def _with_exiled_abilities(state: State, change: Change, context: GameObject) -> Change:
    """A change with the activated abilities of the cards of a type that its source has exiled."""
    types = _EXILED_TYPES[change.chosen]
    cards = [each for each in exiled_by(state, context.id) if each.types & types]
    key = (id(change), tuple([str(id(each.card.text)) for each in cards]))
    if key not in _CHOSEN:
        if len(_CHOSEN) >= _CACHE_SIZE:
            _CHOSEN.clear()
        texts = [each.card.text for each in cards]
        abilities = tuple([each for text in texts for each in text.activated + text.tap_mana])
        _CHOSEN[key] = (replace(change, chosen="", abilities=abilities), (change, texts))
    return _CHOSEN[key][0]


def _filled(change: Change, what: str, choice: i64, words: tuple[str, ...]) -> Change:
    if what == "colour":
        return replace(change, colours=choice)
    if what == "more colour":
        return replace(change, more_colours=choice)
    if what == "protection" or what == "landwalk":
        shift = terms.PROTECTION_SHIFT if what == "protection" else terms.LANDWALK_SHIFT
        return replace(change, keywords=change.keywords | choice << shift)
    if not words:  # nothing was chosen
        return replace(change, only_subtypes=False, only_land_types=False)
    return replace(change, subtypes=change.subtypes + words)


def _remember(key: tuple[int, int], made: Text, parts: object) -> None:
    if len(_CACHE) >= _CACHE_SIZE:
        _CACHE.clear()
    _CACHE[key] = (made, parts)


def _made_colourless(ability: Ability, colours: i64) -> Ability:
    ways = [Yield(mana.made_colourless(way.mana, colours), way.times) for way in ability.yields]
    return replace(ability, yields=tuple(dict.fromkeys(ways)))
