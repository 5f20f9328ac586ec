"""Putting descriptions together: both of two, any of several, and the opposite of one."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import reduce
from operator import add, or_
from typing import Any

from hydra_env.cards import subtypes, terms
from hydra_env.cards.model import Condition, Filter, Scope, Selector, Whose
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import there_is
from hydra_env.cards.vocabulary.arithmetic import not_

ANY_ZONE = 0  # each alternative says where it is, or any zone will do
ANY_OF = ("types", "colours", "keywords", "status", "subtypes")
_ALL_OF = ("all_types", "ranges", "where", *(f"not_{name}" for name in ANY_OF))
_USUAL = {each.name: each.default for each in fields(Filter) if each.name != "zone"}
_TYPES_OF_SUBTYPES = (
    (subtypes.CREATURE_TYPES | subtypes.CHALLENGE_TYPES, terms.CREATURE),
    (subtypes.ARTIFACT_TYPES, terms.ARTIFACT),
    (subtypes.ENCHANTMENT_TYPES, terms.ENCHANTMENT),
    (subtypes.LAND_TYPES, terms.LAND),
    (subtypes.PLANESWALKER_TYPES, terms.PLANESWALKER),
    (subtypes.SPELL_TYPES, terms.INSTANT | terms.SORCERY),
)


def asked(wanted: Filter) -> dict[str, Any]:
    """The fields that ask something, apart from the zone."""
    return {
        name: value for name, usual in _USUAL.items() if (value := getattr(wanted, name)) != usual
    }


def where(*conditions: Condition) -> Filter:
    """The description of whatever these hold for."""
    return Filter(where=conditions)


def joined(values: Sequence[Any]) -> Any:
    """Masks, or tuples, as one."""
    return reduce(add if isinstance(values[0], tuple) else or_, values)


def narrowed(wanted: Filter, more: Filter) -> Filter:
    """What fits both, in the zone of the first."""
    changes, clashes = {}, {}
    for name, value in asked(more).items():
        old = getattr(wanted, name)
        if old == _USUAL[name] or (name == "types" and not value & ~old):
            changes[name] = value
        elif name in _ALL_OF:
            changes[name] = joined([old, value])
        elif value != old and (name != "types" or old & ~value):
            clashes[name] = value
    both = replace(wanted, **changes)
    if not clashes:
        return both
    if not both.alternatives:
        return replace(both, alternatives=(Filter(**clashes),))
    return narrowed(both, where(fits(s.candidate, Filter(**clashes))))


def united(filters: Sequence[Filter]) -> Filter:
    """What fits any of these, in the zone of the first."""
    each = [asked(wanted) for wanted in filters]
    common = {
        name: value
        for name, value in each[0].items()
        if all(one.get(name) == value for one in each)
    }
    rest = [{name: value for name, value in one.items() if name not in common} for one in each]
    names = {name for one in rest for name in one}
    if not all(rest):
        return Filter(filters[0].zone, **common)
    if len(names) == 1 and (name := min(names)) in ANY_OF:
        return Filter(filters[0].zone, **common, **{name: joined([one[name] for one in rest])})
    either = Filter(filters[0].zone, alternatives=tuple(Filter(**one) for one in rest))
    if all(wanted.types for wanted in filters):
        either = replace(either, types=joined([wanted.types for wanted in filters]))
    return narrowed(either, Filter(**common))


def opposite(wanted: Filter) -> Filter:
    """What does not fit."""
    if len(asks := asked(wanted)) == 1:
        name, value = asks.popitem()
        if name in ANY_OF:
            return Filter(**{f"not_{name}": value})
        if name.removeprefix("not_") in ANY_OF and name != "not_types":
            return Filter(**{name.removeprefix("not_"): value})
        if name == "where" and len(value) == 1:
            return where(not_(value[0]))
    return where(not_(fits(s.candidate, wanted)))


def those_of(what: Selector, wanted: Filter) -> Selector:
    """Those of the selected that fit."""
    if what.filter is None:
        return replace(what, filter=wanted)
    return replace(what, filter=narrowed(what.filter, wanted))


def fits(what: Selector, wanted: Filter) -> Condition:
    """One of the selected fits."""
    return there_is(those_of(what, wanted))


def belonging(wanted: Filter, who: Selector) -> Selector:
    """Each one that fits, and that these players control or own."""
    if wanted.whose is Whose.ANYONE and who == s.you:
        return Selector(Scope.EACH, replace(wanted, whose=Whose.YOU))
    if wanted.whose is Whose.ANYONE and who == s.selector(s.opponents):
        return Selector(Scope.EACH, replace(wanted, whose=Whose.OPPONENT))
    return Selector(Scope.EACH, wanted, None if who == s.selector(s.players) else who)


def likely_types(wanted: Filter) -> int:
    """The card types that a description speaks of: an Elf is taken for a creature."""
    types = wanted.types or terms.CARD_TYPES
    if wanted.subtypes:
        types &= joined(
            [bit * bool(names & {*wanted.subtypes}) for names, bit in _TYPES_OF_SUBTYPES]
        )
    if wanted.alternatives:
        types &= joined([likely_types(each) for each in wanted.alternatives])
    return (types | wanted.all_types & terms.CARD_TYPES) & ~wanted.not_types


def overlap(first: Filter, second: Filter) -> bool:
    """Whether a reader would think of one object as fitting both."""
    sides = {first.whose, second.whose} - {Whose.ANYONE}
    is_apart = first.zone != second.zone or (Whose.YOU in sides and len(sides) == 2)
    both_objects = first.objects and second.objects
    return both_objects and not is_apart and bool(likely_types(first) & likely_types(second))
