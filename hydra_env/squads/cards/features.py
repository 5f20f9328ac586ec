# Not compiled
"""Squad cards in the feature columns of Magic's cards."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hydra_env.cards import terms
from hydra_env.cards.features import FeatureValues, cost_features, feature_rows, keyword_features
from hydra_env.squads.cards import card as words
from hydra_env.squads.cards.card import Card

# For each effect: what it does, its kind of benefit, and what it targets.
_EFFECTS = {
    words.RAZE: ("destroy", "hindrance", "land"),
    words.UNTAP: ("untap", "boost", "creature"),
    words.SUMMON: ("create", "permanents", "creature"),
    words.EXTRA_LAND: ("extra land", "mana", "you"),
    words.SHIELD: ("prevent", "boost", "creature"),
    words.SPLIT: ("bounce", "hindrance", "creature"),
    words.TAP: ("tap", "hindrance", "creature"),
    words.DRAW: ("draw", "cards", "you"),
    words.SLAY: ("destroy", "removal", "creature"),
    words.DISCARD: ("discard", "hurt", "player"),
    words.BLAST: ("damage", "removal", "creature"),
    words.COUNTER: ("counter", "hindrance", "spell"),
}


def features(cards: Sequence[Card]) -> NDArray[np.float32]:
    """A row of zeros for an unknown card, and then one for each of these."""
    return feature_rows([iter(()), *map(_facts, cards)])


def _facts(card: Card) -> FeatureValues:
    yield from cost_features(card.cost)
    yield from keyword_features(card.keywords)
    for bit, word in terms.TYPE_NAMES.items():
        yield f"is: {word.lower()}", bool(card.types & bit)
    yield "is: token", bool(card.types & terms.TOKEN)
    yield "stats: power", card.power / 8
    yield "stats: toughness", card.toughness / 8
    if card.types & terms.LAND:
        yield f"makes: {terms.letters(card.colours)}", 1
    else:
        for colour in terms.names(card.colours, terms.COLOUR_NAMES):
            yield f"is: {colour}", 1
    if card.effect:
        does, benefit, target = _EFFECTS[card.effect]
        yield f"does: {does}", 1
        yield f"{'activated' if card.types & terms.CREATURE else 'spell'}: {benefit}", 1
        yield f"aims: {target}", 1
