"""A summary of each card in 256 fixed columns. It loses detail, which `structure.py` keeps.

Saved agents and users' models depend on the columns. They are spelt out here, not taken from the
enums, and a new mechanic needs none. The definition of a kind of effect names any that it fills.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from hydra_env.cards import model, terms
from hydra_env.cards.mana import Mana, kinds_held, total
from hydra_env.cards.model import (
    Ability,
    Card,
    Change,
    Cost,
    Effect,
    Filter,
    Measure,
    Mode,
    Scope,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.vocabulary.effects.definition import (
    DEFINITIONS,
    TYPICAL_AMOUNT,
    FeatureValues,
    at_strength,
    mana_features,
    strength,
    typical_size,
)
from hydra_env.core.arguments import as_list, instance

__all__ = ["FEATURE_NAMES", "FeatureValues", "features"]

_WIDTH: Final = 256
_TRIBES: Final = 6  # creature types are hashed into this many columns

_GROUPS: Final = {
    "cost": "value, generic, x, hybrid, W, U, B, R, G, over 1, over 2, over 3, over 4, over 5",
    "is": "land, creature, artifact, enchantment, instant, sorcery, basic, legendary, token, aura,"
    " equipment, white, blue, black, red, green",
    "stats": "power, toughness, variable",
    "has": "flying, reach, first strike, double strike, deathtouch, lifelink, trample, vigilance,"
    " haste, defender, flash, hexproof, indestructible, menace, intimidate, unblockable,"
    " can't block, must attack, blocks only flyers, uncounterable, deals no combat damage,"
    " takes no damage, landwalk, protection from white, protection from blue,"
    " protection from black, protection from red, protection from green",
    "makes": "W, U, B, R, G, C, amount",
    "casting": "kicker, flashback, other cost, modes, targets",
    "pays": "mana, tap, life, itself, permanent, card, counter, limited",
    "on": "enters, dies, attacks, blocks, deals damage, cast, targeted, upkeep, other step,"
    " other event, another's event",
    "does": "damage, fight, destroy, sacrifice, exile, bounce, to library, recur, to battlefield,"
    " counter, tap, untap, freeze, regenerate, prevent, fog, protect, plus counters,"
    " minus counters, create, gain life, lose life, draw, discard, mill, look, search, add mana,"
    " extra land, extra turn",
    "how": "variable, conditional, optional, unless paid, delayed, for good",
    "gives": "power, toughness, less power, less toughness, base stats, control, ability, silence,"
    " types, flying, first strike, deathtouch, lifelink, trample, haste, hexproof, menace,"
    " unblockable, can't attack, can't block, doesn't untap, other keyword",
    "token": "power, toughness, flying",
    "aims": "itself, host, you, target, each, player, creature, artifact, enchantment, land,"
    " spell, graveyard, yours, opponents', flying, in combat, restricted",
    "static": "costs more, costs less, extra lands, evasion, protection, attacks only,"
    " enters tapped, enters with, player",
    # Its role, by when it plays that role.
    **dict.fromkeys(
        ("spell", "entering", "triggered", "activated", "lasting"),
        "removal, hindrance, boost, cards, permanents, life, hurt, mana",
    ),
    "tribe": ", ".join(str(number) for number in range(_TRIBES)),
    "favours tribe": ", ".join(str(number) for number in range(_TRIBES)),
}
# Saved agents rely on the columns' places, so a new column goes at the end of this.
_ADDED: Final = (
    ("is", "head, elite, hero, vanguard"),
    ("on", "echo"),
    ("does", "cast top, forbid casting, ante, claim, draw game, subgame"),
    ("how", "no regeneration"),
    ("static", "attack tax, search tax, starting life, hand size"),
    ("works", "from hand, from graveyard"),
    ("casting", "costs less"),
    ("has", "changeling, shadow, wither"),
    ("pays", "tap others, graveyard"),
)
_NAMED: Final = [
    f"{group}: {name}" for group, text in (*_GROUPS.items(), *_ADDED) for name in text.split(", ")
]
FEATURE_NAMES: Final = (*_NAMED, *(f"spare: {column}" for column in range(len(_NAMED), _WIDTH)))
_COLUMNS: Final = {name: column for column, name in enumerate(FEATURE_NAMES)}

# Words that share a column.
_SHARED_COLUMNS: Final = {
    "shroud": "hexproof",
    "fear": "intimidate",
    "horsemanship": "shadow",
    "one blocker at most": "menace",
    "takes no combat damage": "takes no damage",
    **{f"{land.lower()}walk": "landwalk" for land in terms.BASIC_LAND_TYPES},
    **dict.fromkeys(("leaves", "sacrificed"), "dies"),
    **dict.fromkeys(("attacks alone", "declares attack", "unblocked"), "attacks"),
    **dict.fromkeys(("becomes blocked", "blocked by"), "blocks"),
    **dict.fromkeys(("deals combat damage", "deals total", "deals combat total"), "deals damage"),
    **dict.fromkeys(("draw step", "combat", "end of combat", "end step", "turn"), "other step"),
}
_STATICS: Final = {
    terms.EXTRA_LANDS: "extra lands",
    terms.NO_HAND_LIMIT: "player",
    terms.PLAYER_HEXPROOF: "player",
    terms.UNBLOCKABLE_BY: "evasion",
    terms.PROTECTION_FROM: "protection",
    terms.ATTACKS_ONLY: "attacks only",
    terms.ENTERS_TAPPED: "enters tapped",
    terms.ENTERS_WITH: "enters with",
    terms.ATTACK_TAX: "attack tax",
    terms.SEARCH_TAX: "search tax",
    terms.AIMED_DISCOUNT: "costs less",
    terms.STARTING_LIFE: "starting life",
    terms.STARTING_HAND: "hand size",
    terms.HAND_LIMIT: "hand size",
}
_HINDRANCES: Final = terms.CANT_ATTACK | terms.CANT_BLOCK | terms.DOESNT_UNTAP | terms.CANT_ACTIVATE


def features(cards: Sequence[Card]) -> NDArray[np.float32]:
    """One row for each card, with a value from 0 to 1 for each of `FEATURE_NAMES`."""
    return feature_rows([_card(instance("a card", card, Card)) for card in as_list(cards)])


def feature_rows(cards: Sequence[FeatureValues]) -> NDArray[np.float32]:
    """One row for each card's values. A name that has no column is left out."""
    rows = np.zeros((len(cards), _WIDTH), dtype=np.float32)
    for row, values in zip(rows, cards, strict=True):
        for name, value in values:
            if (column := _COLUMNS.get(name)) is not None:
                row[column] = max(row[column], min(value, 1))
    return rows


def _card(card: Card) -> FeatureValues:
    yield from _printed(card)
    yield from keyword_features(card.keywords)
    for name, other in (("kicker", card.kicked_cost), ("flashback", card.flashback)):
        if other is not None:
            yield f"casting: {name}", 1
            yield "casting: other cost", other.value / 8
    for discount in card.discounts:
        yield "casting: costs less", strength(typical_size(discount.amount))
    yield from _extra_costs(card.spell.cost)
    yield from _modes(card.spell, "spell")
    if card.enchant is not None:
        yield "aims: target", 1
        yield from _filter(card.enchant)
    for ability in (
        *card.text.tap_mana,
        *card.text.activated,
        *card.text.triggered,
        *card.off_battlefield,
    ):
        yield from _ability(ability)
    for static in card.text.statics:
        yield from _static(static)


def keyword_features(keywords: int) -> FeatureValues:
    """The features of a mask of keywords."""
    for word in terms.names(keywords, terms.KEYWORD_NAMES):
        yield f"has: {_SHARED_COLUMNS.get(word, word)}", 1


def cost_features(cost: Mana) -> FeatureValues:
    """The features of a mana cost."""
    yield "cost: value", cost.value / 8
    yield "cost: generic", cost.generic / 8
    yield "cost: x", cost.x > 0
    yield "cost: hybrid", cost.hybrid
    for bit, letter in enumerate("WUBRG"):
        yield f"cost: {letter}", sum(pip >> bit & 1 for pip in cost.pips) / 3
    for value in range(1, cost.value):
        yield f"cost: over {value}", 1


def _printed(card: Card) -> FeatureValues:
    yield from cost_features(card.cost)
    words = [word for bit, word in terms.TYPE_NAMES.items() if card.types & bit]
    for word in (*words, *card.subtypes, *terms.names(card.colours, terms.COLOUR_NAMES)):
        yield f"is: {word.lower()}", 1
    yield "is: token", bool(card.types & terms.TOKEN)
    yield "stats: power", card.power / 8
    yield "stats: toughness", card.toughness / 8
    for subtype in card.subtypes if card.types & terms.CREATURE else ():
        yield f"tribe: {_tribe(subtype)}", 1


def _tribe(subtype: str) -> int:
    return zlib.crc32(subtype.encode()) % _TRIBES


def _extra_costs(cost: Cost) -> FeatureValues:
    yield "pays: tap", cost.tap
    yield "pays: life", strength(cost.life)
    yield "pays: itself", cost.sacrifice_this or cost.exile_this or cost.discard_this
    yield "pays: permanent", cost.sacrifice is not None
    yield "pays: card", strength(cost.discard)
    yield "pays: counter", strength(cost.counters)
    yield "pays: tap others", strength(cost.tap_count)
    yield "pays: graveyard", strength(cost.exile_count)


def _ability(ability: Ability) -> FeatureValues:
    yield "pays: mana", strength(ability.cost.mana.value + TYPICAL_AMOUNT * ability.cost.mana.x)
    yield "pays: limited", ability.as_sorcery or ability.once_a_turn
    yield "how: conditional", ability.condition is not None
    yield "works: from hand", ability.zone == terms.HAND
    yield "works: from graveyard", ability.zone == terms.GRAVEYARD
    if not ability.yields or ability.cost != model.TAP_ONLY:
        yield from _extra_costs(ability.cost)
    for way in ability.yields:
        size = total(way.mana) * typical_size(way.times)
        yield from mana_features(kinds_held(way.mana), size, "activated")
    when = "activated"
    if (trigger := ability.trigger) is not None:
        own = trigger.subject.scope is Scope.THIS
        when = "entering" if own and trigger.events & terms.ENTERS else "triggered"
        yield "on: another's event", not own
        for word in terms.names(trigger.events, terms.EVENT_NAMES):
            name = f"on: {_SHARED_COLUMNS.get(word, word)}"
            yield name if name in _COLUMNS else "on: other event", 1
        yield from _mentioned_types(trigger.subject.filter)
    yield from _modes(ability, when)


def _modes(ability: Ability, when: str) -> FeatureValues:
    yield "casting: modes", strength(len(ability.modes) - 1)
    for mode in ability.modes:
        yield "casting: targets", strength(sum(target.most for target in mode.targets))
        for effect in _nested(mode.effects):
            yield from _effect(effect, mode, when)


def _nested(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _nested(effect.then + effect.otherwise)
        if effect.watch is not None:
            yield from _nested(effect.watch.modes[0].effects)


def _effect(effect: Effect, mode: Mode, when: str) -> FeatureValues:
    what = effect.what
    if what is not None and what.scope is Scope.EARLIER_TARGET:
        what = mode.targets[what.slot]
    yield from _selector(what)
    if effect.by is not None and effect.by.scope is not Scope.THIS:
        yield from _selector(effect.by)
    yield "how: variable", effect.amount.measure is not Measure.ONE
    yield "how: no regeneration", bool(effect.how & model.NO_REGENERATION)
    yield "how: for good", bool(effect.how & model.FOR_GOOD)
    if effect.change is not None:
        yield from _change(effect.change, when)
    own = DEFINITIONS[effect.kind].features
    for name, value in own(effect, what) if callable(own) else at_strength(effect, *own):
        yield name.replace("role:", f"{when}:"), value


def _selector(what: Selector | None) -> FeatureValues:
    if what is None:
        return
    yield "aims: itself", what.scope is Scope.THIS
    yield "aims: host", what.scope is Scope.HOST
    yield "aims: you", what.scope is Scope.YOU
    yield "aims: target", what.scope is Scope.TARGET
    yield "aims: each", what.scope is Scope.EACH
    if what.filter is not None:
        yield from _filter(what.filter)
    yield from _selector(what.of)


def _filter(fits: Filter) -> FeatureValues:
    yield "aims: player", fits.players
    yield "aims: spell", fits.zone == terms.STACK
    yield "aims: graveyard", fits.zone == terms.GRAVEYARD
    yield "aims: yours", fits.whose is Whose.YOU
    yield "aims: opponents'", fits.whose in (Whose.OPPONENT, Whose.NOT_YOU)
    yield "aims: flying", bool(fits.keywords & terms.FLYING)
    yield "aims: in combat", bool(fits.status & (terms.ATTACKING | terms.BLOCKING))
    limits = (fits.colours, fits.not_colours, fits.not_keywords, fits.status, fits.ranges)
    yield "aims: restricted", any((*limits, fits.subtypes, fits.not_subtypes))
    types = (fits.types or terms.PERMANENT) & ~fits.not_types if fits.objects else 0
    for bit in (terms.CREATURE, terms.ARTIFACT, terms.ENCHANTMENT, terms.LAND):
        yield f"aims: {terms.TYPE_NAMES[bit].lower()}", bool(types & bit)
    yield from _mentioned_types(fits)


def _mentioned_types(fits: Filter | None) -> FeatureValues:
    for subtype in fits.subtypes if fits is not None else ():
        yield f"favours tribe: {_tribe(subtype)}", 1


def _change(change: Change, when: str) -> FeatureValues:
    for name, amount in (("power", change.power), ("toughness", change.toughness)):
        size = typical_size(amount)
        yield "how: variable", amount.measure is not Measure.ONE
        yield f"gives: {'less ' if size < 0 else ''}{name}", strength(size)
        yield f"{when}: {'removal' if size < 0 else 'boost'}", strength(size)
    if change.base_power is not None:
        name = "stats: variable" if change.defines else "gives: base stats"
        yield name, strength(typical_size(change.base_power))
    yield "gives: control", change.control
    yield "gives: ability", bool(change.abilities)
    yield "gives: silence", change.loses_abilities or bool(change.loses)
    yield "gives: types", bool(change.types or change.subtypes or change.colours)
    yield f"{when}: removal", change.control
    yield f"{when}: hindrance", change.loses_abilities or bool(change.keywords & _HINDRANCES)
    yield f"{when}: boost", strength(int(change.keywords & ~_HINDRANCES).bit_count())
    for word in terms.names(change.keywords, terms.KEYWORD_NAMES):
        name = f"gives: {_SHARED_COLUMNS.get(word, word)}"
        yield name if name in _COLUMNS else "gives: other keyword", 1
    for ability in change.abilities:
        yield from _ability(ability)


def _static(static: Static) -> FeatureValues:
    yield from _selector(static.who)
    yield from _mentioned_types(static.filter)
    yield "how: conditional", static.condition is not None
    yield "how: variable", static.amount.measure is not Measure.ONE
    size = typical_size(static.amount)
    if static.change is not None:
        yield from _change(static.change, "lasting")
    elif static.kind == terms.COSTS_MORE:
        yield f"static: costs {'less' if size < 0 else 'more'}", strength(size)
        yield f"lasting: {'mana' if size < 0 else 'hindrance'}", strength(size)
    elif static.kind in _STATICS:
        yield f"static: {_STATICS[static.kind]}", strength(size) or 1
