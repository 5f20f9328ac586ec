"""Descriptions: "nonblack creature you control", "instant or sorcery cards in your graveyard"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from hydra_env.cards import subtypes, terms
from hydra_env.cards.model import Filter, Measure, Range, Scope, Selector, Whose
from hydra_env.cards.oracle.context import YOU, Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import not_, sum_of
from hydra_env.cards.vocabulary.facts import (
    commanders_among,
    counters_on,
    is_among,
    is_not_among,
    is_noted,
    shares,
    sharing,
)
from hydra_env.cards.vocabulary.mechanics.other_ways import unblocked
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
_SUPERTYPES = {
    "basic": terms.BASIC,
    "legendary": terms.LEGENDARY,
    "snow": terms.SNOW,
    "elite": terms.ELITE,
}
_SUBTYPES = sorted(subtypes.CREATURE_TYPES | subtypes.NOT_CREATURE_TYPES | subtypes.CHALLENGE_TYPES)
_OTHER_PLURALS = {"spacecraft": "Spacecraft", "fungi": "Fungus", "mice": "Mouse", "spawns": "Spawn"}
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")
_HISTORIC = (
    Filter(types=terms.ARTIFACT),
    Filter(all_types=terms.LEGENDARY),
    Filter(subtypes=("Saga",)),
)
_ITS_AURAS = s.only(s.attached_to(s.candidate), s.cards.of_type("Aura"))
_MODIFIED = a.at_least(
    1,
    sum_of(
        counters_on(s.candidate),
        a.equipment_on(s.candidate),
        sharing(_ITS_AURAS, "controller", s.candidate),
        is_noted("left with your Aura", s.candidate).amount,
    ),
)
_LEAVING = terms.DIES | terms.LEAVES | terms.SACRIFICED
IS_COMMANDER = a.at_least(1, commanders_among(s.candidate))


class Word(NamedTuple):
    """A word of a description: the field of `Filter` that it adds to, and what it adds."""

    field: str
    value: Any
    plural: bool | None = False  # None if it may be either
    names: bool = False  # it is a noun, whatever its field
    last: Any = None  # of its alternatives

    @property
    def is_noun(self) -> bool:
        """Whether a description can end with it."""
        return self.names or self.field in ("types", "subtypes", "kind")

    @property
    def filter(self) -> Filter:
        """What it asks by itself."""
        if self[:2] == ("kind", "token"):
            return Filter(all_types=terms.TOKEN)
        require(self.field != "kind", "that is no description")
        return Filter(**{self.field: self.value})


@dataclass(frozen=True)
class NounPhrase:
    """A description. `kind` is "permanent", "card", "spell", "ability", "source" or "object"."""

    filter: Filter
    kind: str
    plural: bool | None
    is_placed: bool = False  # it says where its cards are
    of_one_player: bool = False  # as after "an opponent controls", which several must share
    of: Selector | None = None  # the players whose they are
    among: Selector | None = None  # the only objects that it can mean
    are_gone: bool = False  # those have left their zone
    words: tuple[Word, ...] = ()  # up to its noun

    def narrowed(self, **changes: Any) -> "NounPhrase":
        """The phrase with more fields of its filter set, none of them twice."""
        for name in changes:
            require(getattr(self.filter, name) == getattr(Filter(), name), "it says that twice")
        return replace(self, filter=replace(self.filter, **changes))

    def fitting(self, more: Filter) -> "NounPhrase":
        """The phrase for those that fit this too."""
        return replace(self, filter=f.narrowed(self.filter, more))

    def out_of(self, among: Selector) -> "NounPhrase":
        """The phrase for those that are among these."""
        require(self.among is None, "it says that twice")
        return replace(self.fitting(f.where(is_among(among))), among=among)

    def placed(self) -> Filter:
        """Its filter. A phrase that does not say which zone to look in is refused."""
        require(self.kind != "source" and (self.kind != "card" or self.is_placed), "it is nowhere")
        require(not self.are_gone, "they are no longer there")
        return self.filter

    def alone(self) -> Filter:
        """Its filter, which also asks whose they are."""
        if self.of is None:
            return self.placed()
        relation = "owner" if self.kind == "card" else "controller"
        return f.narrowed(self.placed(), f.where(shares(relation, self.of)))

    def loose_card(self) -> Filter:
        """The filter of a card that is wherever the sentence says."""
        require(self.kind == "card" and not self.is_placed, "that is not a card from there")
        require(self.filter.whose is Whose.ANYONE and self.of is None, "that is not yours")
        return self.filter

    def each(self) -> Selector:
        """The selector of all that fit."""
        if self.among is None:
            return Selector(Scope.EACH, self.placed(), of=self.of)
        wanted = replace(self, are_gone=False).alone()
        rest = tuple(each for each in wanted.where if each != is_among(self.among))
        wanted = replace(wanted, where=rest)
        is_any = not f.asked(wanted) and self.among.scope is not Scope.KEPT
        return self.among if is_any else f.those_of(self.among, wanted)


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
    for several, name in _OTHER_PLURALS.items():
        words[several] = Word("subtypes", (name,), None if several == name.lower() else True)
    return words | {
        **{name: Word("all_types", bit) for name, bit in _SUPERTYPES.items()},
        "colorless": Word("not_colours", terms.ALL_COLOURS),
        "multicolored": Word("ranges", (Range(Measure.COLOURS, 2),)),
        "monocolored": Word("ranges", (Range(Measure.COLOURS, 1, 1),)),
        "equipped": Word("ranges", (Range(Measure.EQUIPMENT, 1),)),
        "enchanted": Word("ranges", (Range(Measure.AURAS, 1),)),
        "historic": Word("alternatives", _HISTORIC),
        "nonhistoric": Word("where", f.opposite(Filter(alternatives=_HISTORIC)).where),
        "modified": Word("where", (_MODIFIED,)),
        "unmodified": Word("where", (not_(_MODIFIED),)),
        "outlaw": Word("subtypes", _OUTLAWS),
        "outlaws": Word("subtypes", _OUTLAWS, True),
        "commander": Word("where", (IS_COMMANDER,), names=True),
        "commanders": Word("where", (IS_COMMANDER,), True, names=True),
        "noncommander": Word("where", (not_(IS_COMMANDER),)),
        "transformed": Word(
            "where", (is_noted("transformed", s.candidate), not_(is_noted("_flipped", s.candidate)))
        ),
        "face-down": Word("status", terms.FACE_DOWN),
        "face-up": Word("not_status", terms.FACE_DOWN),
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
    field, is_noun = words[0].field, words[0].is_noun
    require(joint == "or" or is_noun, "it may mean both, or either")
    some = [word for word in words if word.value]
    require(
        len({word[:2] for word in some}) == len(some), "each alternative has its own description"
    )
    has_creature = ("types", terms.CREATURE) in {word[:2] for word in some}
    kinds = {name for word in some if word.field == "subtypes" for name in word.value}
    require(
        not (has_creature and kinds & subtypes.CREATURE_TYPES),
        "each alternative has its own description",
    )
    if field in f.ANY_OF and {word.field for word in words} == {field}:
        return Word(
            field, f.joined([word.value for word in words]), words[-1].plural, last=words[-1].value
        )
    return Word("alternatives", tuple(word.filter for word in some), words[-1].plural, is_noun)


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
G.means("adjective word", {"non- outlaw": Word("not_subtypes", _OUTLAWS)})
G.means("adjective word", {"non- elite": _WORDS["nonelite"]})
G.means("adjective word", {"unblocked": Word("alternatives", (unblocked.filter,))})

G.means("noun word", {"urza's": Word("subtypes", ("Urza's",))})

G.chain("noun words", "<noun word> [<noun words>]")
G.chain("words", "<adjective word> [,] <words>")
G.same("words", "<noun words>")


def _described(words: list[Word]) -> NounPhrase:
    """The last type is the noun, and one before it narrows it: an "artifact creature"."""
    kind = words[-1].value if words[-1].field == "kind" else "permanent"
    require(not any(word.plural for word in words[:-1]), "a plural comes too early")
    for before, word in pairwise(words):
        is_mixed = word.is_noun and word.field == "alternatives"
        is_for_all = not before.is_noun and before[:2] != ("all_types", terms.BASIC)
        is_for_all = is_for_all and before not in (_WORDS["equipped"], _WORDS["enchanted"])
        require(is_for_all or not is_mixed, "it can be read two ways")
        kinds = [each.subtypes for each in before.value] if before.field == "alternatives" else []
        is_apart = any(subtypes.NOT_CREATURE_TYPES.intersection(each) for each in kinds)
        is_apart &= before.is_noun and word[:2] == ("types", terms.CREATURE)
        require(not is_apart, "it may describe only the last")
    wanted = Filter()
    for word in reversed(words[:-1] if words[-1].field == "kind" else words):
        field, value = word.field, word.value
        if field == "kind":  # a "permanent card", or a "token creature"
            require(value in ("permanent", "token"), "that is no description")
            field, value = (
                ("types", terms.PERMANENT) if value == "permanent" else ("all_types", terms.TOKEN)
            )
        if field == "types" and wanted.types:
            is_pair = value.bit_count() == int(wanted.types).bit_count() == 1
            require(is_pair, "it can be read two ways")
            field = "all_types"
        require(value or field == "not_types", "no such card is playable")
        if field in ("not_subtypes", "ranges"):  # these keep the order of the words
            wanted = replace(wanted, **{field: value + getattr(wanted, field)})
        else:
            is_twice = field in f.ANY_OF and getattr(wanted, field)
            is_pair = field == "subtypes" and len(value + wanted.subtypes) == 2
            require(is_pair or not is_twice, "it needs both of two kinds")
            wanted = f.narrowed(wanted, Filter(**{field: value}))
    if wanted.subtypes == (terms.HEAD,):
        wanted = replace(wanted, types=wanted.types or terms.CREATURE)
    if kind == "token":
        kind, wanted = "permanent", replace(wanted, all_types=wanted.all_types | terms.TOKEN)
    if kind == "permanent":
        wanted = replace(wanted, types=wanted.types or terms.PERMANENT)
        require(not wanted.types & ~terms.PERMANENT, "that is no permanent")
    elif kind == "spell":
        wanted = replace(wanted, zone=terms.STACK, not_types=wanted.not_types | terms.ABILITY)
    return NounPhrase(wanted, kind, words[-1].plural, words=tuple(words))


Qualifier = Callable[[NounPhrase], NounPhrase]


def qualified(noun: NounPhrase, qualifiers: list[Qualifier] | None) -> NounPhrase:
    """The description with the words that follow its noun."""
    return reduce(lambda so_far, qualify: qualify(so_far), qualifiers or (), noun)


G.add("plain noun", "<words>", _described)
G.chain("qualifiers", "<qualifier> [<qualifiers>]")
G.add("simple noun", "<plain noun> [<qualifiers>]", qualified)
G.same("noun", "<simple noun>")
G.lexicons["PLAIN SIZE"] = lambda word: word.split("/") if re.fullmatch(r"\d/\d", word) else None


@G.rule("noun", "<PLAIN SIZE> <simple noun>", fallback=True)
def _sized(_: Context, size: list[str], noun: NounPhrase) -> NounPhrase:
    require(noun.filter.types == terms.CREATURE, "only creatures have that")
    stats = zip((Measure.POWER, Measure.TOUGHNESS), map(int, size), strict=True)
    return noun.fitting(Filter(ranges=tuple(Range(stat, n, n) for stat, n in stats)))


def they(context: Context) -> Ref:
    """The one player who has been spoken of, other than you, or who was singled out last."""
    players = [ref for ref in context.mentions if ref.is_player]
    singles = [ref for ref in players if ref.is_single]
    if context.actor is not None and players[-1:] == [context.actor]:
        require({*singles} <= {context.actor}, "it is not clear which player is meant")
        return YOU
    require(len(singles) == 1 and singles == players[-1:], "it is not clear which player is meant")
    who = context.recall(lambda ref: ref.is_player)
    return player(s.controller_of(who.selector)) if who.filter.planeswalkers else who


def are_the_decks(context: Context, wanted: Filter, *also: str) -> bool:
    """Whether a challenge card means the deck's: Heads, Revelers, or those of a type in `also`."""
    is_tribe = wanted.subtypes in [(each,) for each in (*subtypes.CHALLENGE_TYPES, *also)]
    return context.is_decks_own and is_tribe and wanted.whose in (Whose.ANYONE, Whose.YOU)


def could_be_this(context: Context, wanted: Filter) -> bool:
    """Whether a reader would think of the source as fitting a description."""
    card = context.card
    if wanted.whose in (Whose.OPPONENT, Whose.NOT_YOU):
        return False
    is_of_kind = context.is_granted or not wanted.subtypes or {*wanted.subtypes} & {*card.subtypes}
    is_there = (wanted.zone == terms.STACK) == context.is_spell
    types = f.likely_types(wanted) if not card.types & terms.KINDRED else wanted.types
    return bool(
        is_there and is_of_kind and types & card.types and not wanted.not_types & card.types
    )


def _rivals(context: Context, wanted: Filter) -> list[Ref]:
    """The objects, besides the source, that "other" may leave out."""
    found = []
    for ref in context.mentions:
        is_others = ref.selector.scope is Scope.EACH and ref.filter.other
        is_unlike = wanted.subtypes and not {*wanted.subtypes} & {*ref.filter.subtypes}
        if is_unlike and could_be_this(context, wanted):
            continue
        forms = [each for each in (ref, ref.before) if each and f.overlap(each.filter, wanted)]
        if forms and not ref.is_this and not is_others:
            found.append(forms[0])
    return found


def other_than_this(context: Context, noun: NounPhrase) -> NounPhrase:
    """Read "other" as other than the one thing that could fit: the source, or something named."""
    if noun.kind in ("spell", "source") and not _rivals(context, noun.filter):
        return noun.narrowed(other=True)
    require(noun.kind != "card" or noun.is_placed, "it is not clear what it is other than")
    rivals, fits_this = _rivals(context, noun.filter), could_be_this(context, noun.filter)
    if fits_this and noun.of is None:  # other than all of them, there would be none
        rivals = [ref for ref in rivals if ref.selector != Selector(Scope.EACH, noun.filter)]
    is_each = any(ref.selector.scope is Scope.CANDIDATE for ref in rivals)
    require(not is_each, "it would mean each one by itself")
    models = [
        each.amount.other for each in noun.filter.where if each.amount.measure is Measure.SHARES
    ]
    if compared := [ref for ref in rivals if ref.is_single and ref.as_kept().selector in models]:
        return noun.fitting(f.where(is_not_among(compared[-1].as_kept().selector)))
    is_gone = context.this.lost or context.events & _LEAVING
    if noun.kind == "card" and noun.among is None and not all(ref.is_single for ref in rivals):
        require(is_gone and fits_this, "it is not clear what it is other than")
        rivals = []
    if rivals and noun.kind == "card":  # the source is no card while it is in play
        fits_this = fits_this and context.this.filter.zone != terms.BATTLEFIELD
    hosts = [ref for ref in context.mentions if ref.filter.where and "Aura" in ref.filter.subtypes]
    require(
        not any(ref.is_single for ref in hosts), "it may be other than what that is attached to"
    )
    host = context.enchant or Filter(types=terms.CREATURE)
    has_host = context.enchant is not None or "Equipment" in context.card.subtypes
    if not rivals and not fits_this and has_host and not context.is_granted:
        if f.overlap(replace(host, whose=Whose.ANYONE), noun.filter):
            return noun.fitting(f.where(is_not_among(s.host)))
    if not rivals:
        require(not context.is_spell, "it is not clear what it is other than")
        if noun.kind == "card" and is_gone and context.zone == terms.BATTLEFIELD:
            noun = noun.fitting(f.where(is_not_among(s.card_of(s.this))))
        return noun.narrowed(other=True)
    is_one = len(rivals) == 1 or all(ref.selector.scope is Scope.EARLIER_TARGET for ref in rivals)
    is_known = not any(
        ref.as_kept().lost and ref.selector.scope in (Scope.AFFECTED, Scope.EACH) for ref in rivals
    )
    is_all = any(
        ref.selector.scope is Scope.EACH and not (ref.filter.subtypes and not noun.filter.subtypes)
        for ref in rivals
    )
    require(
        is_one and is_known and not is_all and not fits_this,
        "it is not clear what it is other than",
    )
    return noun.fitting(f.where(*(is_not_among(ref.as_kept().selector) for ref in rivals)))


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
