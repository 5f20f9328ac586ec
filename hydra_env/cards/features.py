"""A summary of each card in 256 fixed columns. It loses detail, which `structure.py` keeps.

The columns are in `feature_columns.py`. The definition of a kind of effect names any that it fills.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from hydra_env.cards import model, terms
from hydra_env.cards.feature_columns import COLUMNS, FEATURE_NAMES, TRIBES, WIDTH
from hydra_env.cards.mana import Mana, kinds_held, total
from hydra_env.cards.model import (
    Ability,
    Card,
    Change,
    Cost,
    Effect,
    EffectKind,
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
    **dict.fromkeys(("first main", "second main"), "other step"),
    **dict.fromkeys(("skulk", "assigns as unblocked"), "intimidate"),
    "infect": "wither",
    "split second": "uncounterable",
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
    terms.PAYS_WITH: "costs less",
    terms.UNTARGETABLE_BY: "protection",
    terms.CANT_BLOCK_THESE: "evasion",
    terms.LEAST_BLOCKERS: "evasion",
    terms.CANT_ATTACK_THESE: "attack tax",
    terms.FORBIDS: "player",
}
# The columns that other kinds of static ability fill.
_STATIC_ROLES: Final = {
    terms.MAY_PLAY: ("lasting: cards",),
    terms.SHOWS_CARDS: ("does: look",),
    terms.HAS_FLASH: ("has: flash",),
    terms.CANT_PLAY: ("does: forbid casting", "lasting: hindrance"),
    terms.CANT_BE_COUNTERED: ("has: uncounterable",),
    terms.ABILITIES_FORBIDDEN: ("gives: silence", "lasting: hindrance"),
    terms.MORE_MANA: ("does: add mana", "lasting: mana"),
    terms.TOXIC: ("lasting: hurt",),
    terms.TAPS_AT_ONCE: ("lasting: boost",),
    terms.MORE_BLOCKS: ("lasting: boost",),
    terms.MOST_IN_COMBAT: ("lasting: hindrance",),
    terms.UNTAPS_IN_EVERY_TURN: ("does: untap", "lasting: boost"),
    terms.TRIGGERS_AGAIN: ("lasting: boost",),
    terms.REPLACES_DESTRUCTION: ("does: regenerate",),
}
_PAYMENTS: Final = {
    EffectKind.LOSE_LIFE: "life",
    EffectKind.DISCARD: "card",
    EffectKind.SACRIFICE: "permanent",
    EffectKind.MOVE: "permanent",
    EffectKind.TAP: "tap others",
}
_HINDRANCES: Final = terms.CANT_ATTACK | terms.CANT_BLOCK | terms.DOESNT_UNTAP | terms.CANT_ACTIVATE


def features(cards: Sequence[Card]) -> NDArray[np.float32]:
    """One row for each card, with a value from 0 to 1 for each of `FEATURE_NAMES`."""
    return feature_rows([_card(instance("a card", card, Card)) for card in as_list(cards)])


def feature_rows(cards: Sequence[FeatureValues]) -> NDArray[np.float32]:
    """One row for each card's values. A name that has no column is left out."""
    rows = np.zeros((len(cards), WIDTH), dtype=np.float32)
    for row, values in zip(rows, cards, strict=True):
        for name, value in values:
            if (column := COLUMNS.get(name)) is not None:
                row[column] = max(row[column], min(value, 1))
    return rows


def _card(card: Card) -> FeatureValues:
    yield from _printed(card)
    yield from keyword_features(card.keywords)
    yield from _casting(card)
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
    for static in (*card.text.statics, *card.anywhere):
        yield from _static(static)
    for face in filter(None, (card.other_face, *(way.face for way in card.ways))):
        yield from _other_face(face)


def _casting(card: Card) -> FeatureValues:
    """Any optional cost is like kicker, and any way to cast from a graveyard like flashback."""
    for extra in (*card.extras, *(mode.extra for mode in card.spell.modes if mode.extra)):
        yield "casting: kicker", 1
        yield "casting: other cost", (card.cost.value + extra.cost.mana.value) / 8
        yield from _extra_costs(extra.cost)
    for way in card.ways:
        price = way.cost or (way.face or card).spell.cost
        yield "casting: flashback", way.zone == terms.GRAVEYARD
        yield "casting: other cost", price.mana.value / 8
        yield "has: flash", way.flash
        yield from _extra_costs(price)
        yield from _steps(way.steps)


def _other_face(face: Card) -> FeatureValues:
    """What another face does. The columns of costs, types and stats are about the front."""
    for name, value in _card(face):
        if not name.startswith(("cost:", "is:", "stats:", "tribe:")):
            yield name, value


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
    return zlib.crc32(subtype.encode()) % TRIBES


def _extra_costs(cost: Cost) -> FeatureValues:
    yield "pays: tap", cost.tap
    yield "pays: life", strength(cost.life)
    yield "pays: itself", cost.sacrifice_this or cost.exile_this or cost.discard_this
    yield "pays: permanent", cost.sacrifice is not None
    yield "pays: card", strength(cost.discard)
    yield "pays: counter", strength(cost.counters)
    yield "pays: tap others", strength(cost.tap_count)
    yield "pays: graveyard", strength(cost.exile_count)
    yield from _steps(cost.steps)


def _steps(steps: tuple[Effect, ...]) -> FeatureValues:
    """The features of the parts of a cost that are effects."""
    chosen = 1
    for step in steps:
        size = typical_size(step.amount)
        if step.kind is EffectKind.CHOOSE:
            chosen = size
        elif step.kind is EffectKind.PUT_COUNTERS:
            yield "pays: counter", strength(min(size, 0))
        elif step.what is not None and step.what.scope is Scope.THIS:
            yield "pays: tap" if step.kind is EffectKind.TAP else "pays: itself", 1
        elif step.kind is EffectKind.MOVE and step.zone == terms.EXILE:
            yield "pays: graveyard", strength(chosen)
        elif step.kind in _PAYMENTS:
            yield f"pays: {_PAYMENTS[step.kind]}", strength(size or chosen)


def _ability(ability: Ability) -> FeatureValues:
    yield "pays: mana", strength(ability.cost.mana.value + TYPICAL_AMOUNT * ability.cost.mana.x)
    yield "pays: limited", ability.as_sorcery or ability.once_a_turn
    yield "how: conditional", ability.condition is not None
    yield "works: from hand", ability.zone == terms.HAND
    yield "works: from graveyard", ability.zone == terms.GRAVEYARD
    if not ability.yields or ability.cost != model.TAP_ONLY:
        yield from _extra_costs(ability.cost)
    for way in ability.yields:
        size = (total(way.mana) or 1) * typical_size(way.times)
        yield from mana_features(kinds_held(way.mana) or terms.ALL_COLOURS, size, "activated")
    when = "activated"
    if (trigger := ability.trigger) is not None:
        own = trigger.subject.scope is Scope.THIS
        when = "entering" if own and trigger.events & terms.ENTERS else "triggered"
        yield "on: another's event", not own
        for word in terms.names(trigger.events, terms.EVENT_NAMES):
            name = f"on: {_SHARED_COLUMNS.get(word, word)}"
            yield name if name in COLUMNS else "on: other event", 1
        yield from _mentioned_types(trigger.subject.filter)
    yield from _modes(ability, when)


def _modes(ability: Ability, when: str) -> FeatureValues:
    yield "casting: modes", strength(len(ability.modes) - 1)
    for mode in ability.modes:
        yield "casting: targets", strength(sum(map(_typical_targets, mode.targets)))
        for effect, owner in _nested(mode.effects, mode):
            yield from _effect(effect, owner, when)


def _typical_targets(target: Selector) -> int:
    return target.most if target.most < model.MOST_TARGETS else TYPICAL_AMOUNT


def _nested(effects: tuple[Effect, ...], mode: Mode) -> Iterator[tuple[Effect, Mode]]:
    """Effects and those within them, each with the mode whose targets it speaks of."""
    for effect in effects:
        yield effect, mode
        yield from _nested(effect.then + effect.otherwise, mode)
        for inner in effect.watch.modes if effect.watch else ():
            yield from _nested(inner.effects, inner)


def _effect(effect: Effect, mode: Mode, when: str) -> FeatureValues:
    what = effect.what
    if what is not None and what.scope is Scope.EARLIER_TARGET and what.slot < len(mode.targets):
        what = mode.targets[what.slot]
    yield from _selector(what)
    if effect.by is not None and effect.by.scope is not Scope.THIS:
        yield from _selector(effect.by)
    yield "how: variable", effect.amount.measure is not Measure.ONE
    yield "how: no regeneration", bool(effect.how & model.NO_REGENERATION)
    yield "how: for good", bool(effect.how & model.FOR_GOOD)
    if effect.change is not None:
        yield from _change(effect.change, when)
    if effect.kind is EffectKind.EMBLEM and effect.token is not None:
        for name, value in _other_face(effect.token):
            yield name.replace("lasting:", f"{when}:"), value
    yield from _steps(effect.price)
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
    yield from _selector(what.also)


def _filter(fits: Filter) -> FeatureValues:
    yield "aims: player", fits.players
    yield "aims: spell", fits.zone == terms.STACK
    yield "aims: graveyard", fits.zone == terms.GRAVEYARD
    yield "aims: yours", fits.whose is Whose.YOU
    yield "aims: opponents'", fits.whose in (Whose.OPPONENT, Whose.NOT_YOU)
    yield "aims: flying", bool(fits.keywords & terms.FLYING)
    yield "aims: in combat", bool(fits.status & (terms.ATTACKING | terms.BLOCKING))
    limits = (fits.colours, fits.not_colours, fits.not_keywords, fits.status, fits.ranges)
    yield "aims: restricted", any((*limits, fits.subtypes, fits.not_subtypes, fits.where))
    for alternative in fits.alternatives:
        yield from _filter(alternative)
    anything = 0 if fits.alternatives else terms.PERMANENT
    types = (fits.types or anything) & ~fits.not_types if fits.objects else 0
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
    if (base := change.base_power or change.base_toughness) is not None:
        name = "stats: variable" if change.defines else "gives: base stats"
        yield name, strength(typical_size(base))
    identity = (change.types, change.subtypes, change.colours, change.loses_types)
    yield "gives: control", change.control
    yield "gives: ability", bool(change.abilities or change.statics)
    yield "gives: silence", change.loses_abilities or bool(change.loses | change.barred)
    yield "gives: types", any((*identity, change.more_colours, change.chosen))
    yield f"{when}: removal", change.control
    yield f"{when}: hindrance", change.loses_abilities or bool(change.keywords & _HINDRANCES)
    yield f"{when}: boost", strength(int(change.keywords & ~_HINDRANCES).bit_count())
    for word in terms.names(change.keywords, terms.KEYWORD_NAMES):
        name = f"gives: {_SHARED_COLUMNS.get(word, word)}"
        yield name if name in COLUMNS else "gives: other keyword", 1
    for ability in change.abilities:
        yield from _ability(ability)
    for static in change.statics:
        yield from _static(static)


def _static(static: Static) -> FeatureValues:
    yield from _selector(static.who)
    yield from _mentioned_types(static.filter)
    yield "how: conditional", static.condition is not None
    yield "how: variable", static.amount.measure is not Measure.ONE
    size = typical_size(static.amount)
    if static.change is not None:
        yield from _change(static.change, "lasting")
    elif static.kind in (terms.COSTS_MORE, terms.ABILITIES_COST_MORE):
        yield f"static: costs {'less' if size < 0 else 'more'}", strength(size)
        yield f"lasting: {'mana' if size < 0 else 'hindrance'}", strength(size)
    elif static.kind == terms.ENTERS_WITH and static.counter == model.Counter.LOYALTY:
        yield "stats: toughness", size / 8
    elif static.kind == terms.REPLACES_DAMAGE:
        is_more = static.amount.measure is not Measure.ONE and not static.name
        yield "lasting: hurt" if is_more else "does: prevent", 1
    elif static.kind in _STATICS:
        yield f"static: {_STATICS[static.kind]}", strength(size) or 1
    yield from ((name, 1) for name in _STATIC_ROLES.get(static.kind, ()))
    if static.ability is not None:
        yield from _modes(
            static.ability, "entering" if static.kind == terms.AS_ENTERS else "lasting"
        )
