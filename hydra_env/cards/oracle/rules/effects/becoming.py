"""Predicates that set types, colours and base stats: "becomes a 3/3 red Elemental creature"."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_
from typing import Any, NamedTuple

from hydra_env.cards import subtypes, terms
from hydra_env.cards.model import Amount, Card, Change, Effect, EffectKind
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.finishing import Finishing
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import (
    Predicates,
    change_effect,
    flat,
)
from hydra_env.cards.oracle.rules.effects.durations import Span
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.parts import rewritten
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e

_BASIC_TYPES = frozenset(terms.BASIC_LAND_TYPES)

G.list_of("colour list", "COLOUR", "and")
G.add("colour set", "<colour list>", lambda bits: reduce(or_, bits))
G.add("subtypes", "<SUBTYPE> [<subtypes>]", lambda first, rest: (first, *(rest or ())))
G.means(
    "creature types",
    {
        "creature": terms.CREATURE,
        "artifact creature": terms.ARTIFACT | terms.CREATURE,
        "enchantment creature": terms.ENCHANTMENT | terms.CREATURE,
    },
)
G.same("new colours", "<colour set>")
G.means("new colours", {"colorless": terms.COLOURLESS, "all colors": terms.ALL_COLOURS})


@G.rule("turns", "(is|are|'s)")
def _is(context: Context) -> None:
    """Without a duration, an effect says "is" only of what an earlier one has dealt with."""
    kinds = {step.kind for step, _ in context.done}
    arrives = kinds & {EffectKind.MOVE, EffectKind.CREATE}
    context.says_has = context.says_has or not kinds or bool(arrives)


G.means("turns", {"(becomes|become)": None})
G.add("predicate", "<turns> <new colours>", lambda _, bits: [c.becomes(colours=bits)])
G.add(
    "predicate",
    "<turns> <colour set> in addition to (its|their) other colors",
    lambda _, bits: [c.also_coloured(bits)],
)


class Keeps(NamedTuple):
    """What a permanent keeps as it becomes something else."""

    types: bool = False
    colours: bool = False


G.means("in addition", {"in addition to (its|their) other [creature|land] types": Keeps(True)})
G.same("keeping types", "<in addition>")
G.means(
    "keeping types",
    {
        "in addition to (its|their) other (colors and types|types and colors)": Keeps(True, True),
        "(that's still a|that are still) (land|lands|planeswalker)": Keeps(True),
    },
)

# Base stats

G.add("base stats", "base power and [base] toughness <STATS>", lambda pt: c.base_stats(*pt))
G.add("base stats", "base power <number>", c.base_power)
G.add("base stats", "base toughness <number>", c.base_toughness)
G.add(
    "base stats",
    "[base] power and [base] toughness each equal to <amount>",
    lambda amount: c.base_stats(amount, amount),
)
G.add("predicate", "(has|have) <base stats>", lambda change: [change])
G.add("predicate", "<turns> <STATS>", lambda _, stats: [c.base_stats(*stats)])
G.same("new trait", "<base stats>", "<gain>")
G.list_of("new traits", "new trait", "and")


@G.rule("action", "<its> base power and toughness (become|becomes) <STATS> [<time span>]")
def _base_stats_become(
    context: Context, ref: Ref, stats: tuple[Amount, ...], span: Span | None
) -> Effect:
    return change_effect(context, ref, [c.base_stats(*stats)], span)


# Types

G.means("new supertype", {"legendary": terms.LEGENDARY, "snow": terms.SNOW, "basic": terms.BASIC})
G.chain("type words", "<NOUN> [<type words>]")


def _was(context: Context) -> int:
    """The card types that the subject of the sentence is known to have."""
    subjects = [ref.filter for ref in context.mentions if not ref.is_player]
    require(subjects, "it is not clear what is meant")
    wanted = subjects[-1]
    kinds = set(wanted.subtypes)
    if wanted.types == terms.PERMANENT and kinds:
        if kinds <= subtypes.LAND_TYPES:
            return terms.LAND
        return terms.CREATURE if kinds <= subtypes.CREATURE_TYPES else wanted.types
    return wanted.types & terms.CARD_TYPES


def _types_named(words: list[Any]) -> tuple[int, tuple[str, ...]]:
    require({word.field for word in words} <= {"types", "subtypes"}, "that is no type")
    types = reduce(or_, (word.value for word in words if word.field == "types"), 0)
    require(not types & ~terms.PERMANENT and not types & terms.PLANESWALKER, "it cannot be that")
    kinds = tuple(chain.from_iterable(word.value for word in words if word.field == "subtypes"))
    require(types or kinds, "it cannot be that")
    require({"Aura", "Equipment", "Vehicle", "Saga"}.isdisjoint(kinds), "it cannot be that")
    return types, kinds


def _replacing_types(context: Context, types: int, kinds: tuple[str, ...]) -> Change:
    """New types replace the old ones, but an "artifact creature" keeps its own (rule 205.1)."""
    was, change = _was(context), Change(types=types, subtypes=kinds)
    if kinds and set(kinds) <= _BASIC_TYPES:
        require(types == terms.LAND or (not types and was == terms.LAND), "it may be no land")
        lost = terms.CARD_TYPES & ~types if types else 0
        return replace(change, only_land_types=True, loses_types=lost)
    if types == terms.ARTIFACT and was == terms.CREATURE and set(kinds) <= subtypes.ARTIFACT_TYPES:
        return replace(change, loses_types=terms.CARD_TYPES & ~types)
    require(set(kinds) <= subtypes.CREATURE_TYPES, "it would lose its types")
    require(not kinds or (types or was) & terms.CREATURE, "it may be no creature")
    is_artifact_creature = types == terms.ARTIFACT | terms.CREATURE
    if was & terms.LAND and was != terms.PERMANENT and types & terms.CREATURE:
        context.must_stay_land = not is_artifact_creature
        return change
    lost = terms.CARD_TYPES & ~types if types and not is_artifact_creature else 0
    return replace(change, only_subtypes=bool(kinds), loses_types=lost)


@G.rule(
    "new self",
    "[a|an] [<new supertype>] [<STATS>] [<new colours>] <type words>",
)
def _new_self(
    context: Context,
    supertype: int | None,
    stats: tuple[Amount, ...] | None,
    colours: int | None,
    words: list[Any],
) -> Callable[[Keeps], Predicates]:
    """Its subject is noted now, since the words that follow may mention something else."""
    types, kinds = _types_named(words)
    mentions = context.mentions

    def predicates(keeps: Keeps) -> Predicates:
        later, context.mentions = context.mentions, mentions
        added = Change(types=types, subtypes=kinds)
        change = added if keeps.types else _replacing_types(context, types, kinds)
        context.mentions = later
        tint = {"more_colours" if keeps.colours else "colours": colours or 0}
        change = replace(change, types=types | (supertype or 0), **tint)  # type: ignore[arg-type]
        return [change, *([c.base_stats(*stats)] if stats else [])]

    return predicates


@G.rule("becoming", "<new self> [with <new traits>] [<keeping types>]")
def _becoming(
    _: Context, new: Callable[[Keeps], Predicates], traits: list[Any] | None, keeps: Keeps | None
) -> Predicates:
    return [*new(keeps or Keeps()), *flat(traits or [])]


G.add(
    "becoming",
    "<new self> <keeping types> with <new traits>",
    lambda new, keeps, traits: [*new(keeps), *flat(traits)],
)
G.add("predicate", "<turns> <becoming>", lambda _, predicates: predicates)
G.add(
    "predicate",
    "<turns> <new supertype> [<in addition>]",
    lambda _, bit, __: [Change(types=bit)],
)
G.means(
    "lost type",
    {
        "(a creature|creatures)": terms.CREATURE,
        "legendary": terms.LEGENDARY,
        "snow": terms.SNOW,
    },
)
G.add(
    "predicate",
    "(isn't|aren't|(is|are|'s) (not|no longer)) <lost type>",
    lambda types: [c.loses_types(types)],
)
_OTHER_CARD_TYPES = c.loses_types(terms.CARD_TYPES)
G.means(
    "predicate",
    {
        "<turns> (every creature type|all creature types)": [c.every_creature_type],
        "<turns> every basic land type <in addition>": [
            c.becomes(" ".join(terms.BASIC_LAND_TYPES))
        ],
        "(loses|lose) all creature types": [c.becomes(instead=True)],
        "[it] (loses|lose) all other card types [and creature types]": [_OTHER_CARD_TYPES],
        "it loses all other abilities": [c.loses_all_abilities],
        "it loses all other abilities, card types, and creature types": [
            _OTHER_CARD_TYPES,
            c.loses_all_abilities,
        ],
        "[it] (loses|lose) all other (card types and abilities|abilities and card types)": [
            _OTHER_CARD_TYPES,
            c.loses_all_abilities,
        ],
    },
)


def still(value: Any) -> Any:
    """The effects or static abilities, once a later sentence has said that the types are kept."""

    def keeping(part: Any) -> Change | None:
        if isinstance(part, Change) and part.types:
            return replace(part, loses_types=0, only_subtypes=False)
        return None

    return rewritten(value, keeping)


G.means("still", {"(it's|~ 's) still (an artifact|an enchantment|a planeswalker)": None})
G.add("amendment", "<still>", lambda _: Amendment(still))


@G.rule("amendment", "(it's|they're) still (a land|lands)")
def _still_a_land(context: Context) -> Amendment:
    context.must_stay_land = False
    return Amendment(still)


# Chosen colours and types

_CHOSEN = {
    "colour": c.with_chosen("colour"),
    "creature type": c.with_chosen("creature type", Change(only_subtypes=True)),
    "land type": c.with_chosen("land type", Change(only_land_types=True)),
}
G.means("new quality", {"color": "colour", "creature type": "creature type"})
G.means("new quality", {"basic land type": "land type"})


def _chosen(quality: str, keeps: Keeps | None) -> Change:
    require(not keeps or quality != "colour", "a colour is no type")
    return c.with_chosen(quality) if keeps else _CHOSEN[quality]


G.add(
    "predicate",
    "(becomes|become) the <new quality> of your choice [<in addition>]",
    lambda quality, keeps: [e.choose_quality(quality), _chosen(quality, keeps)],
)
G.means(
    "predicate",
    {
        "<turns> the chosen color": [_CHOSEN["colour"]],
        "<turns> the chosen color in addition to (its|their) other colors": [
            c.with_chosen("more colour")
        ],
    },
)


@G.rule("predicate", "<turns> (the chosen [creature]|that) type [<in addition>]")
def _chosen_type(context: Context, _: None, keeps: Keeps | None) -> Predicates:
    was = _was(context)
    require(was == terms.LAND or was & terms.CREATURE, "it is not clear which type is meant")
    return [_chosen("land type" if was == terms.LAND else "creature type", keeps)]


# What a card says of its own colours and types holds in every zone (rule 604.3).


def _printed(colours: int | None, kinds: tuple[str, ...] = ()) -> list[Finishing]:
    def amend(card: Card, _: object) -> Card:
        tint = card.colours if colours is None else colours & terms.ALL_COLOURS
        return replace(card, colours=tint, subtypes=(*card.subtypes, *kinds))

    return [Finishing(keyword=f"is {colours} {kinds}", amend=amend)]


G.list_of("more types", "SUBTYPE", "and")
G.add("casting line", "~ is <new colours> .", _printed)
G.add("casting line", "~ is also (a|an) <more types> .", lambda kinds: _printed(None, tuple(kinds)))
