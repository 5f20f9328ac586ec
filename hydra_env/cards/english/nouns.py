"""Descriptions and selectors in English."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.english.words import (
    a,
    bounds,
    colour_words,
    counter_noun,
    does,
    head,
    label,
    listed,
    ordinal,
    spaced,
    spelt,
    type_words,
    whose,
    zone_words,
)
from hydra_env.cards.model import (
    COUNTER_MEASURES,
    MOST_TARGETS,
    Amount,
    Condition,
    Filter,
    Measure,
    Range,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.vocabulary.selectors import xenagos
from hydra_env.core.text import plural

_STATUS: Final = [
    *("tapped", "attacking", "blocking", "blocked", "summoning-sick", "frozen", "kicked"),
    *("changed", "used", "flashed-back", "deathtouched", "first-striking", "invulnerable"),
    *("echoing", "singled-out", "face-down", "entering", "phased-out"),
]
_OPPOSITES: Final = {
    "attacking": "nonattacking",
    "blocking": "nonblocking",
    "face-down": "face-up",
    "summoning-sick": "non-summoning-sick",
}
_CONTROL: Final = {
    Whose.YOU: "you control",
    Whose.OPPONENT: "an opponent controls",
    Whose.NOT_YOU: "you don't control",
}
_OWNER: Final = {
    Whose.ANYONE: "a",
    Whose.YOU: "your",
    Whose.OPPONENT: "an opponent's",
    Whose.NOT_YOU: "another player's",
}
_PLAYERS: Final = {
    Whose.ANYONE: "player",
    Whose.YOU: "player",
    Whose.OPPONENT: "opponent",
    Whose.NOT_YOU: "other player",
}
_QUALITIES: Final = {
    Measure.LIFE: "life total",
    Measure.DAMAGE_TAKEN: "damage taken this turn",
    Measure.ATTACKERS: "number of attackers this turn",
    Measure.COLOURS: "number of colours",
    Measure.AURAS: "number of attached Auras",
    Measure.EQUIPMENT: "number of attached Equipment",
    Measure.STARTING_LIFE: "starting life total",
    Measure.DAMAGE_MARKED: "marked damage",
    Measure.COMMANDER_CASTS: "number of commander casts from the command zone",
    **{each: f"number of {counter_noun(kind)}s" for kind, each in COUNTER_MEASURES.items()},
}
_ADJECTIVES: Final = {
    Range(Measure.COLOURS, 2): "multicoloured",
    Range(Measure.COLOURS, 1, 1): "monocoloured",
    Range(Measure.EQUIPMENT, 1): "equipped",
    Range(Measure.AURAS, 1): "enchanted",
}
# In each, `{0}` is what the selector starts from and `{1}` its possessive.
_SCOPES: Final = {
    Scope.THIS: "this",
    Scope.YOU: "you",
    Scope.ACTIVE: "the active player",
    Scope.HOST: "the attached permanent",
    Scope.THAT: "the event's subject",
    Scope.THE_OTHER: "the other party",
    Scope.AFFECTED: "those cards",
    Scope.REST: "the rest",
    Scope.EXILED: "each card exiled with {0}",
    Scope.CONTROLLER: "{1} controller",
    Scope.OWNER: "{1} owner",
    Scope.DEFENDER: "the player whom {0} attacks",
    Scope.OTHER_OPPONENTS: "each opponent but {0}",
    Scope.CARD: "{1} card",
    Scope.CANDIDATE: "it",
    Scope.ATTACHMENTS: "each attachment on {0}",
    Scope.IN_COMBAT_WITH: "each creature blocking or blocked by {0}",
    Scope.ATTACKED: "the player or planeswalker attacked by {0}",
    Scope.TARGETS_OF: "each target of {0}",
    Scope.SOURCES: "each source",
    Scope.SOURCE_OF: "{1} source",
    Scope.TOP: "the top card of {1} library",
    Scope.ORIGINAL_YOU: "this ability's controller",
}
SINGLE: Final = frozenset(
    (
        *(Scope.THIS, Scope.YOU, Scope.HOST, Scope.THAT, Scope.THE_OTHER, Scope.CANDIDATE),
        *(Scope.CARD, Scope.CONTROLLER, Scope.OWNER, Scope.DEFENDER, Scope.ACTIVE, Scope.TOP),
        *(Scope.EARLIER_TARGET, Scope.SOURCE_OF, Scope.ORIGINAL_YOU),
    )
)
"""The scopes that read as one thing, so that a description of theirs is a test and not a sieve."""
_OF_CARDS: Final = (Scope.AFFECTED, Scope.REST, Scope.EXILED, Scope.TOP, Scope.CARD)
_PLURAL_VERBS: Final = {"is": "are", "isn't": "aren't", "has": "have", "was": "were"}
_SACRIFICER: Final = re.compile(r"the sacrificed (\w+)'s controller")
_ANY_TARGET: Final = Filter(types=terms.CREATURE, players=True, planeswalkers=True)


def quality(measure: Measure) -> str:
    """What a measure of one thing is called: "mana value"."""
    return _QUALITIES.get(measure, measure.name.lower().replace("_", " "))


@dataclass
class NounWriter(ABC):
    """Names things, and knows what the pronouns of one ability stand for."""

    targets: Sequence[Selector] = ()
    words: dict[Scope, str] = field(default_factory=dict)
    target_is_affected: bool = False  # so one word can stand for both
    that_much: str = "the amount just dealt, lost or gained"

    @abstractmethod
    def holds(self, condition: Condition) -> str:
        """A condition as a clause."""

    @abstractmethod
    def number(self, amount: Amount) -> str:
        """An amount in full, bracketed unless it is a figure."""

    @contextmanager
    def calling(self, scope: Scope, words: str) -> Iterator[None]:
        """Have a scope go by these words for a while."""
        before = self.words.get(scope)
        self.words[scope] = words
        yield
        self.words.pop(scope)
        self.words.update({scope: before} if before else {})

    def noun(self, fits: Filter, *, many: bool = False, thing: str = "", joint: str = "or") -> str:
        """A description without an article: "other nonblack creature you control".

        `thing` is the word for what is not just a permanent: "card", "source" or "object".
        """
        kinds = [_PLAYERS[fits.whose]] * fits.players + ["planeswalker"] * fits.planeswalkers
        kinds = [plural(kind) if many else kind for kind in kinds]
        if fits.objects:
            words = (*_adjectives(fits), _head(fits, many, thing), *_tail(fits))
            kinds.insert(0, spaced("other" * fits.other, *words))
        elif fits.whose is Whose.YOU:
            kinds[-1:] = [spaced(*kinds[-1:], "that is you or yours")]
        limits = [_relative(self.holds(each), many) for each in fits.where]
        if fits.alternatives:
            options = [a(self.noun(each, thing="object")) for each in fits.alternatives]
            limits.insert(0, f"that {'are' if many else 'is'} ({listed(options, 'or')})")
        return spaced(f" {joint} ".join(kinds), " and ".join(limits))

    def name(self, what: Selector | None) -> str:
        """What a selector selects. It reads as a singular, except for "you"."""
        if what is None:
            return "nothing"
        fits = what.filter
        if what.scope is Scope.TARGET:
            return self._target(what, fits or Filter())
        if what == xenagos:
            return terms.XENAGOS
        if what.scope is Scope.EACH:
            return f"each {self.described(what, joint='and each')}"
        whole = self.unfiltered(what)
        if fits is None:
            return whole
        if what.scope not in SINGLE:
            return f"each {self.described(what)}"
        return f"{whole}, if it is {a(self.fitting(what))},"

    def one_of(self, what: Selector, thing: str = "") -> str:
        """Any one of what a selector selects."""
        if what.scope is Scope.EACH and what != xenagos:
            return a(self.described(what, thing=thing))
        if what.filter is None and _are_groups(what):
            return listed([self.one_of(each, thing) for each in _joined(what)], "or")
        return re.sub("^each ", "any ", self.name(what))

    def fitting(self, what: Selector, *, many: bool = False) -> str:
        """The description by which a selector is narrowed, which holds in any zone."""
        thing = "card" if what.scope in _OF_CARDS else "object"
        return self.noun(what.filter or Filter(), many=many, thing=thing)

    def described(
        self, what: Selector, *, many: bool = False, joint: str = "or", thing: str = ""
    ) -> str:
        """A selector's description, with whose objects or which cards it looks among."""
        fits = what.filter or Filter()
        if what.scope is Scope.TARGET:
            return f"{'objects' if many else 'object'} among {self.name(what)}"
        if what.scope is not Scope.EACH:
            return f"{self.fitting(what, many=many)} among {self.unfiltered(what)}"
        text = self.noun(fits, many=many, joint=joint, thing=thing)
        if what.of is None:
            return text
        owner, place = self.name(what.of), f" in {zone_words(fits.zone)}"
        if place.startswith(" in a ") and place in text:
            return text.replace(place, f" in {zone_words(fits.zone, whose(owner))}", 1)
        return text + _held_by(owner, fits)

    def unfiltered(self, what: Selector) -> str:
        """What a selector's scope stands for, leaving its description aside."""
        scope, inner = what.scope, self.name(what.of) if what.of else "this"
        if scope in (Scope.TARGET, Scope.EACH):
            return self.name(what)
        if scope is Scope.HOST and what.of is not None:
            return f"what {inner} is attached to"
        if scope in self.words:
            return self.words[scope]
        if scope is Scope.EARLIER_TARGET:
            return self._earlier(what.slot)
        if scope is Scope.KEPT:
            return self.kept(what.slot)
        if _are_groups(what):
            return " and ".join(map(self.name, _joined(what)))
        if scope is Scope.OTHER_OPPONENTS and (given := _SACRIFICER.fullmatch(inner)):
            return f"each opponent who sacrificed no {given[1]}"
        if scope is Scope.BOTH:
            return f"each of ({' and '.join(map(self.name, _joined(what)))})"
        if scope is Scope.REMEMBERED:
            return f"{whose(inner) if what.of else 'the'} remembered {what.name or 'one'}"
        return _SCOPES[scope].format(inner, whose(inner))

    def kept(self, slot: int) -> str:
        """What the objects in a slot are called."""
        return label(slot)

    def keeping(self, slot: int) -> str:
        """What follows the words for an instruction that fills a slot."""
        return label(slot)

    def _target(self, what: Selector, fits: Filter) -> str:
        is_other, is_one = what.distinct or fits.other, what.least == what.most == 1
        if fits == _ANY_TARGET and is_one and what.number is None:
            text = "any other target" if what.distinct else "any target"
        else:
            kind = self.noun(replace(fits, other=False), many=what.most > 1)
            text = self._several(what, f"{'other ' * is_other}target {kind}")
        if what.of is not None:
            text += _held_by(self.name(what.of), fits)
        if what.distinct and fits.other:
            text += " (neither this nor an earlier target)"
        elif fits.other and what.slot > 0:
            text += " (other than this)"
        return text + (f" (sharing out {self.number(what.divides)})" if what.divides else "")

    def _several(self, what: Selector, text: str) -> str:
        if what.number is not None:
            return f"each of {'' if what.least else 'up to '}{self.number(what.number)} {text}"
        if what.most >= MOST_TARGETS:
            size = f"{spelt(what.least)} or more" if what.least else "any number of"
            return f"each of {size} {text}"
        if 0 < what.least < what.most:
            return f"each of {spelt(what.least)} to {spelt(what.most)} {text}"
        if what.least < what.most:
            return f"{'each of ' * (what.most > 1)}up to {spelt(what.most)} {text}"
        if what.most > 1:
            return f"each of {spelt(what.most)} {text}"
        return a(text) if text.startswith("other") else text

    def _earlier(self, slot: int) -> str:
        if len(self.targets) != 1:
            return f"the {ordinal(slot)} target"
        fits = self.targets[0].filter or Filter()
        if self.targets[0].most > 1:
            return "each of them"
        word = f"that {head(fits)}" if fits.objects != fits.players else "that target"
        taken = {scope for scope, words in self.words.items() if words == word}
        taken -= {Scope.AFFECTED} if self.target_is_affected else set()
        return f"the targeted {head(fits)}" if taken else word


def _joined(both: Selector) -> Iterator[Selector]:
    for each in filter(None, (both.of, both.also)):
        yield from _joined(each) if each.scope is Scope.BOTH and not each.filter else (each,)


def _are_groups(both: Selector) -> bool:
    """Whether it joins descriptions that have no clause of their own, and so need no brackets."""
    return both.scope is Scope.BOTH and all(
        each.scope is Scope.EACH and each.of is None and not (each.filter and each.filter.where)
        for each in _joined(both)
    )


def _held_by(owner: str, fits: Filter) -> str:
    verb = "control" if fits.zone in (terms.BATTLEFIELD, terms.STACK) else "own"
    return f" that {does(owner, verb)}"


def _relative(clause: str, many: bool) -> str:
    """A clause about "it", as it follows a noun."""
    first, _, rest = clause.partition(" ")
    if first == "its":
        return f"whose {rest}"
    if first != "it" or re.match("is (false that|.* turn$)", rest):
        return f"for which ({clause})"
    verb, _, rest = rest.partition(" ")
    if many:
        verb = _PLURAL_VERBS.get(verb, verb.replace("doesn't", "don't").removesuffix("s"))
    return spaced("that", verb, rest)


def _adjectives(fits: Filter) -> list[str]:
    is_colourless = fits.not_colours == terms.ALL_COLOURS
    implied = terms.ABILITY if fits.zone == terms.STACK else terms.ABILITY | terms.VANGUARD
    absent = type_words(fits.not_types & ~(implied * (fits.zone != terms.BATTLEFIELD)))
    absent += [] if is_colourless else colour_words(fits.not_colours)
    return [
        "colourless" * is_colourless,
        listed(terms.names(fits.status, _STATUS), "or"),
        *(_OPPOSITES.get(word, f"un{word}") for word in terms.names(fits.not_status, _STATUS)),
        *(f"non{word}" for word in absent),
        *(f"non-{subtype}" for subtype in fits.not_subtypes),
        listed(colour_words(fits.colours), "or"),
        *(_ADJECTIVES[each] for each in fits.ranges if each in _ADJECTIVES),
        *type_words(fits.all_types & ~(terms.ABILITY * (fits.zone == terms.STACK))),
    ]


def _head(fits: Filter, many: bool, thing: str) -> str:
    permanent = fits.types == terms.PERMANENT
    kinds = ["permanent"] if permanent else type_words(fits.types)
    if not fits.zone:
        groups = [list(fits.subtypes), kinds or ["object"]]
    elif fits.zone == terms.STACK:
        either = [] if fits.not_types & terms.ABILITY or fits.types else ["ability"]
        last = ["ability"] if fits.all_types & terms.ABILITY else ["spell", *either]
        groups = [list(fits.subtypes), kinds, last]
    elif thing == "card" or fits.zone != terms.BATTLEFIELD:
        groups = [list(fits.subtypes), kinds, ["card"]]
    elif fits.subtypes:
        groups = [list(fits.subtypes), [] if permanent else kinds]
    else:
        groups = [kinds or [thing or "permanent"]]
    *first, last = [group for group in groups if group]
    last = [plural(word) for word in last] if many else last
    return " ".join(listed(group, "or") for group in (*first, last))


def _tail(fits: Filter) -> list[str]:
    words = [f"named {fits.name}"] if fits.name else []
    is_controlled = fits.zone in (0, terms.BATTLEFIELD, terms.STACK)
    if is_controlled:
        words.append(_CONTROL.get(fits.whose, ""))
    if fits.keywords:
        words.append(f"with {listed(terms.names(fits.keywords, terms.KEYWORD_NAMES), 'or')}")
    if fits.not_keywords:
        words.append(f"without {listed(terms.names(fits.not_keywords, terms.KEYWORD_NAMES), 'or')}")
    ranges = [each for each in fits.ranges if each not in _ADJECTIVES]
    words += [f"with {quality(each.measure)} {bounds(each)}" for each in ranges]
    if fits.zone == terms.EXILE and fits.whose is not Whose.ANYONE:
        words.append(_CONTROL[fits.whose].replace("control", "own"))
    words += ["in any zone"] * (not fits.zone and not fits.alternatives)
    return words if is_controlled else [*words, f"in {zone_words(fits.zone, _OWNER[fits.whose])}"]
