"""The definition of a kind of effect: its words, its features and its intent.

A new kind needs a member of `EffectKind`, a constructor with `@define` in this package, a rule in
`oracle/rules/effects/`, and a branch in the engine.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from hydra_env.cards import terms
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.model import Amount, Effect, EffectKind, Intent, Measure, Selector
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.selectors import Selection, selector

T = TypeVar("T")
Words = Callable[[EffectWriter, Effect], str]
FeatureValues = Iterator[tuple[str, float]]  # a column's name and a value; the largest one counts

HARM: Final = Intent.HARM
HELP: Final = Intent.HELP
TYPICAL_AMOUNT: Final = 3  # stands for an amount that only the game can work out


class Definition(NamedTuple):
    """All that is known of a kind of effect outside the grammar and the engine."""

    words: str | Words
    """Its clause in a description: a template for `EffectWriter.fill`, or a function."""
    features: tuple[str, ...] | Callable[[Effect, Selector | None], FeatureValues] = ()
    """Columns of `FEATURE_NAMES` that get its strength, or a function of it and what it acts on.

    In "role: removal" and the like, "role" stands for when it happens: "spell", "entering"...
    A new kind needs none, since networks also read a card's `traits`.
    """
    intent: Intent | Callable[[Effect, bool], Intent] = Intent.EITHER
    """What it means for a target that it acts on. A function is told if that is in a graveyard."""
    intent_for_by: Intent = Intent.EITHER
    """What it means for a target that is its `by`: its source, or the player who must choose."""
    suffixes: Mapping[int, str] = {}
    """The words that follow its clause, for each bit of `Effect.how`."""

    def clause(self, writer: EffectWriter, effect: Effect) -> str:
        """An effect of this kind in English."""
        words = self.words
        text = writer.fill(words, effect) if isinstance(words, str) else words(writer, effect)
        return text + "".join(suffix for bit, suffix in self.suffixes.items() if effect.how & bit)


DEFINITIONS: Final[dict[EffectKind, Definition]] = {}


def define(kind: EffectKind, *fields: Any, **named: Any) -> Callable[[T], T]:
    """Define a kind by the fields of `Definition`. As a decorator, it marks the constructor."""
    DEFINITIONS[kind] = Definition(*fields, **named)
    return lambda constructor: constructor


def effect_on(kind: EffectKind, what: Selection, number: Number = 0, **fields: Any) -> Effect:
    """An effect that acts on some objects or players."""
    return Effect(kind, what=selector(what), amount=amount(number), **fields)


def player_does(template: str) -> Words:
    """Words for what the selected players do, given as they would follow "you"."""
    return lambda writer, effect: writer.player_does(effect.what, writer.fill(template, effect))


def typical_size(number: Amount) -> int:
    """An amount as a plain number, for features."""
    if number.measure is Measure.ONE:
        return number.times
    if number.measure is Measure.MAXIMUM:
        return number.times * max(map(typical_size, number.parts), default=0)
    return number.times * TYPICAL_AMOUNT


def strength(size: int) -> float:
    """A feature's value, which is well above 0 for a size of 1 and still tells 5 from 7."""
    return abs(size) / (abs(size) + 2)


def at_strength(effect: Effect, *columns: str) -> FeatureValues:
    """These columns, each with the strength of an effect's amount, or with 1 if it has none."""
    return ((column, strength(typical_size(effect.amount)) or 1) for column in columns)


def mana_features(kinds: int, size: int, role: str = "role") -> FeatureValues:
    """The features of making this much mana, of the kinds in a mask."""
    yield from ((f"makes: {letter}", 1) for letter in terms.letters(kinds))
    yield "makes: amount", strength(size)
    yield f"{role}: mana", strength(size)
