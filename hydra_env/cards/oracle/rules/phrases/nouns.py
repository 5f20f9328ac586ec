"""Descriptions: "nonblack creature you control", "instant or sorcery cards in your graveyard"."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from hydra_env.cards import subtypes, terms
from hydra_env.cards.model import HUGE, Filter, Measure, Range, Scope, Selector, Whose
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.core.text import plural

UNSUPPORTED_TYPES = ("Battle",)
"""No playable card is one of these, so "creature or battle" is a creature."""

_TYPES = {
    "creature": terms.CREATURE,
    "artifact": terms.ARTIFACT,
    "enchantment": terms.ENCHANTMENT,
    "land": terms.LAND,
    "planeswalker": terms.PLANESWALKER,
    "kindred": terms.KINDRED,
    "instant": terms.INSTANT,
    "sorcery": terms.SORCERY,
    **{name.lower(): 0 for name in UNSUPPORTED_TYPES},
}
COLOURS = {name: 1 << bit for bit, name in enumerate(terms.COLOUR_NAMES)}
_SUPERTYPES = {"basic": terms.BASIC, "legendary": terms.LEGENDARY, "snow": terms.SNOW}
_SUBTYPES = sorted(subtypes.CREATURE_TYPES | subtypes.NOT_CREATURE_TYPES)
_ANY_OF = ("types", "colours", "subtypes", "status")


class Word(NamedTuple):
    """A word of a description: the field of `Filter` that it adds to, and what it adds."""

    field: str
    value: Any
    plural: bool | None = False  # None if it may be either

    @property
    def is_noun(self) -> bool:
        """Whether a description can end with it."""
        return self.field in ("types", "subtypes", "kind")


@dataclass(frozen=True)
class NounPhrase:
    """A description. `kind` is "permanent", "card", "spell" or "source"."""

    filter: Filter
    kind: str
    plural: bool | None
    is_placed: bool = False  # it says where its cards are
    of_one_player: bool = False  # as after "an opponent controls", which several must share
    of: Selector | None = None  # the players whose they are

    def narrowed(self, **changes: Any) -> "NounPhrase":
        """The phrase with more fields of its filter set, none of them twice."""
        for name in changes:
            require(getattr(self.filter, name) == getattr(Filter(), name), "it says that twice")
        return replace(self, filter=replace(self.filter, **changes))

    def placed(self) -> Filter:
        """Its filter. A phrase that does not say which zone to look in is refused."""
        require(self.kind != "source" and (self.kind != "card" or self.is_placed), "it is nowhere")
        return self.filter

    def alone(self) -> Filter:
        """Its filter. A phrase that also says which player's they are is refused."""
        require(self.of is None, "it cannot be narrowed to that player's")
        return self.placed()

    def loose_card(self) -> Filter:
        """The filter of a card that is wherever the sentence says."""
        require(self.kind == "card" and not self.is_placed, "that is not a card from there")
        require(self.filter.whose is Whose.ANYONE and self.of is None, "that is not yours")
        return self.filter

    def each(self) -> Selector:
        """The selector of all that fit."""
        return Selector(Scope.EACH, self.placed(), of=self.of)


def _lexicon() -> dict[str, Word]:
    words = {name.lower(): Word("subtypes", (name,)) for name in _SUBTYPES}
    for name in _SUBTYPES:
        several = plural(name)
        words[several.lower()] = Word("subtypes", (name,), None if several == name else True)
    for name, bit in _TYPES.items():
        words |= {name: Word("types", bit), plural(name): Word("types", bit, True)}
    for name in ("permanent", "card", "spell", "token", "source"):
        words |= {name: Word("kind", name), plural(name): Word("kind", name, True)}
    for name, bit in (_TYPES | _SUPERTYPES | {"token": terms.TOKEN}).items():
        words[f"non{name}"] = Word("not_types", bit)
    for name, bit in COLOURS.items():
        words |= {name: Word("colours", bit), f"non{name}": Word("not_colours", bit)}
    for name in ("tapped", "attacking", "blocking", "blocked"):
        words[name] = Word("status", getattr(terms, name.upper()))
    return words | {
        **{name: Word("all_types", bit) for name, bit in _SUPERTYPES.items()},
        "colorless": Word("not_colours", terms.ALL_COLOURS),
        "multicolored": Word("ranges", (Range(Measure.COLOURS, 2),)),
        "monocolored": Word("ranges", (Range(Measure.COLOURS, 1, 1),)),
        "equipped": Word("ranges", (Range(Measure.EQUIPMENT, 1),)),
        "enchanted": Word("ranges", (Range(Measure.AURAS, 1),)),
        "untapped": Word("not_status", terms.TAPPED),
        "nonattacking": Word("not_status", terms.ATTACKING),
        "nonblocking": Word("not_status", terms.BLOCKING),
    }


_WORDS = _lexicon()
G.lexicons["WORD"] = _WORDS.get
G.lexicons["NOUN"] = {name: word for name, word in _WORDS.items() if word.is_noun}.get
G.lexicons["ADJECTIVE"] = {name: word for name, word in _WORDS.items() if not word.is_noun}.get
G.lexicons["SUBTYPE"] = {name.lower(): name for name in _SUBTYPES}.get
G.lexicons["COLOUR"] = COLOURS.get


def _either(words: list[Word], joint: str = "or") -> Word:
    field = words[0].field
    require(field in _ANY_OF and {word.field for word in words} == {field}, "unlike alternatives")
    require(joint == "or" or field in ("types", "subtypes"), "it may mean both, or either")
    values = [word.value for word in words]
    some = [value for value in values if value]
    require(len(set(some)) == len(some), "each alternative has its own description")
    return Word(
        field, sum(values, ()) if field == "subtypes" else reduce(or_, values), words[-1].plural
    )


for _kind in ("NOUN", "ADJECTIVE"):
    _symbol = _kind.lower() + " word"
    G.same(_symbol, f"<{_kind}>")
    G.chain(f"or {_kind}", f"[,] (or|and/or) <{_kind}>")
    G.chain(f"or {_kind}", f", <{_kind}> <or {_kind}>")
    G.add(_symbol, f"<{_kind}> <or {_kind}>", lambda first, rest: _either([first, *rest]))
G.chain("and NOUN", "[,] and <NOUN>")
G.chain("and NOUN", ", <NOUN> <and NOUN>")
G.add("noun word", "<NOUN> <and NOUN>", lambda first, rest: _either([first, *rest], "and"))
G.add("adjective word", "non- <SUBTYPE>", lambda name: Word("not_subtypes", (name,)))

G.chain("noun words", "<noun word> [<noun words>]")
G.chain("words", "<adjective word> [,] <words>")
G.same("words", "<noun words>")


def _described(words: list[Word]) -> NounPhrase:
    """The last type is the noun, and one before it narrows it: an "artifact creature"."""
    kind = words[-1].value if words[-1].field == "kind" else "permanent"
    require(not any(word.plural for word in words[:-1]), "a plural comes too early")
    values: dict[str, Any] = {}
    for word in reversed(words[:-1] if words[-1].field == "kind" else words):
        field, value = word.field, word.value
        if field == "kind":  # a "permanent card", or a "token creature"
            require(value in ("permanent", "token"), "that is no description")
            field, value = (
                ("types", terms.PERMANENT) if value == "permanent" else ("all_types", terms.TOKEN)
            )
        if field == "types" and field in values:
            require(value.bit_count() == values[field].bit_count() == 1, "it can be read two ways")
            field = "all_types"
        require(value or field == "not_types", "no such card is playable")
        require(field not in values or field not in _ANY_OF, "it needs both of two kinds")
        old = values.get(field)
        values[field] = (
            value if old is None else value + old if isinstance(old, tuple) else value | old
        )
    if kind == "token":
        kind, values["all_types"] = "permanent", values.get("all_types", 0) | terms.TOKEN
    if kind == "permanent":
        values.setdefault("types", terms.PERMANENT)
        require(not values["types"] & ~terms.PERMANENT, "that is no permanent")
    elif kind == "spell":
        values |= {"zone": terms.STACK, "not_types": values.get("not_types", 0) | terms.ABILITY}
    return NounPhrase(Filter(**values), kind, words[-1].plural)


Qualifier = Callable[[NounPhrase], NounPhrase]


def _qualified(noun: NounPhrase, qualifiers: list[Qualifier] | None) -> NounPhrase:
    return reduce(lambda so_far, qualify: qualify(so_far), qualifiers or (), noun)


G.add("plain noun", "<words>", _described)
G.chain("qualifiers", "<qualifier> [<qualifiers>]")
G.add("noun", "<plain noun> [<qualifiers>]", _qualified)


def _controlled(whose: Whose = Whose.ANYONE, of: Selector | None = None) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        require(noun.kind != "card" and noun.of is None, "nobody controls a card")
        return replace(noun.narrowed(whose=whose), of=of)

    return qualify


def _in(zone: int, whose: Whose = Whose.ANYONE, of: Selector | None = None) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        require(noun.kind == "card", "only cards are there")
        return replace(noun.narrowed(zone=zone, whose=whose), is_placed=True, of=of)

    return qualify


def _of_creatures(**changes: Any) -> Qualifier:
    """After "artifact or creature", these words would be about the creature alone."""

    def qualify(noun: NounPhrase) -> NounPhrase:
        types = noun.filter.types
        require(types in (0, terms.CREATURE, terms.PERMANENT), "it may describe only the last")
        return noun.narrowed(**changes)

    return qualify


def _ranged(measure: Measure, least: int, most: int) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        if measure is not Measure.MANA_VALUE:
            kinds = set(noun.filter.subtypes)
            is_tribe = kinds and kinds <= subtypes.CREATURE_TYPES
            require(noun.filter.types == terms.CREATURE or is_tribe, "only creatures have that")
        ranges = (*noun.filter.ranges, Range(measure, least, most))
        return replace(noun, filter=replace(noun.filter, ranges=ranges))

    return qualify


def _of_one_player(qualify: Qualifier) -> Qualifier:
    return lambda noun: replace(qualify(noun), of_one_player=True)


def _on_battlefield(noun: NounPhrase) -> NounPhrase:
    require(noun.kind == "permanent", "only permanents are there")
    return noun


G.means(
    "qualifier",
    {
        "you control": _controlled(Whose.YOU),
        "your opponents control": _controlled(Whose.OPPONENT),
        "an opponent controls": _of_one_player(_controlled(Whose.OPPONENT)),
        "you don't control": _controlled(Whose.NOT_YOU),
        "on the battlefield": _on_battlefield,
        "(in|from) your graveyard": _in(terms.GRAVEYARD, Whose.YOU),
        "(in|from) (all graveyards|graveyards)": _in(terms.GRAVEYARD),
        "(in|from) a graveyard": _of_one_player(_in(terms.GRAVEYARD)),
        "(in|from) your opponents' graveyards": _in(terms.GRAVEYARD, Whose.OPPONENT),
        "(in|from) an opponent's graveyard": _of_one_player(_in(terms.GRAVEYARD, Whose.OPPONENT)),
        "(in|from) your hand": _in(terms.HAND, Whose.YOU),
    },
)
for _name, _measure in (("+1/+1", Measure.PLUS_COUNTERS), ("-1/-1", Measure.MINUS_COUNTERS)):
    _pattern = f"with (a {_name} counter on it|{_name} counters on them)"
    G.means("qualifier", {_pattern: _ranged(_measure, 1, HUGE)})
G.add("qualifier", "<one player> controls", lambda who: _controlled(of=who.known))
G.add("qualifier", "they control", lambda c: _controlled(of=they(c).known), needs_context=True)
G.add("qualifier", "(in|from) <whose> graveyard", lambda who: _in(terms.GRAVEYARD, of=who.known))
G.add("qualifier", "in <whose> hand", lambda who: _in(terms.HAND, of=who.known))
G.list_of("any keyword", "keyword bits", "or")
G.add("qualifier", "with <any keyword>", lambda bits: _of_creatures(keywords=reduce(or_, bits)))
G.add(
    "qualifier", "without <any keyword>", lambda bits: _of_creatures(not_keywords=reduce(or_, bits))
)
G.add("qualifier", "with <measure> <bounds>", lambda measure, bounds: _ranged(measure, *bounds))
G.means(
    "measure",
    {
        "power": Measure.POWER,
        "toughness": Measure.TOUGHNESS,
        "(mana value|converted mana cost)": Measure.MANA_VALUE,
    },
)
G.add("bounds", "<NUMBER>", lambda number: (number, number))
G.add("bounds", "<NUMBER> or (less|fewer)", lambda number: (-HUGE, number))
G.add("bounds", "<NUMBER> or (greater|more)", lambda number: (number, HUGE))


def they(context: Context) -> Ref:
    """The one player who has been spoken of, other than you."""
    players = [ref for ref in context.mentions if ref.is_player]
    require(len(players) == 1 and players[0].is_single, "it is not clear which player is meant")
    who = context.recall(lambda ref: ref.is_player)
    return player(s.controller_of(who.selector)) if who.filter.planeswalkers else who


@G.rule("qualifier", "named ~")
def _named(context: Context) -> Qualifier:
    return lambda noun: noun.narrowed(name=context.card.name)


def other_than_this(context: Context, noun: NounPhrase) -> NounPhrase:
    """Read "other" as other than the source, unless it could be other than something else."""
    if context.is_spell and noun.kind == "spell":
        return noun.narrowed(other=True)
    has_host = context.enchant is not None or "Equipment" in context.card.subtypes
    rivals = [ref for ref in context.mentions if not ref.is_player and not ref.is_this]
    is_clear = not rivals and not (has_host and noun.filter.types & terms.CREATURE)
    require(is_clear and not context.is_spell, "it is not clear what it is other than")
    require(noun.kind == "permanent", "a card is always other than a permanent")
    return noun.narrowed(other=True)


def _numbered(noun: NounPhrase, is_plural: bool) -> NounPhrase:
    require(
        noun.plural in (None, is_plural), f"it should be {'plural' if is_plural else 'singular'}"
    )
    return noun


G.add("singular", "<noun>", lambda noun: _numbered(noun, False))
G.add("plural", "<noun>", lambda noun: _numbered(noun, True))
G.same("one", "(a|an) <singular>")
G.same("several", "<plural>")
G.same("every", "<singular>")
G.rule("one", "another <singular>")(other_than_this)
G.rule("several", "other <plural>")(other_than_this)
G.rule("every", "other <singular>")(other_than_this)
