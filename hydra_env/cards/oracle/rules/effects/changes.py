"""What is said of permanents, with or without a duration: "gets +1/+1 and has flying"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain
from operator import or_
from typing import Any, NamedTuple

from hydra_env.cards import model, subtypes, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Change,
    Effect,
    EffectKind,
    Measure,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.assembling import effects_in, measures_in
from hydra_env.cards.oracle.context import Context, Ref, is_group, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.durations import (
    EACH_ONE,
    Span,
    as_candidate,
    each_one_of,
    is_about_each,
    rule_effect,
    scopes_in,
    stated_span,
)
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import rewritten
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import X, power_of, times, toughness_of
from hydra_env.cards.vocabulary.arithmetic import sum_of

StaticBuilder = Callable[[Selector], Static]  # a rule of the game about the subject


@dataclass(frozen=True)
class Protection:
    """A static ability that another one states of its subject directly, and an effect grants."""

    static: Static

    def __call__(self, who: Selector) -> Static:
        """The ability of these permanents."""
        return replace(self.static, who=who)


class AsRule(int):
    """A keyword's bit, for words that say what it says as a rule of the game."""


@dataclass(frozen=True)
class Options:
    """Predicates of which you choose one on resolution."""

    each: "list[Predicates]"


Predicates = list[c.Changes | StaticBuilder | Options | Effect]  # an effect is a choice made first

_POWER_AND_TOUGHNESS = re.compile(r"([-+]?)([0-9]{1,3}|x)/([-+]?)([0-9]{1,3}|x)")
GAME_RULES = reduce(
    or_,
    (
        *(terms.UNBLOCKABLE, terms.CANT_ATTACK, terms.CANT_BLOCK, terms.MUST_ATTACK),
        *(terms.DOESNT_UNTAP, terms.BLOCKS_ONLY_FLYERS, terms.ONE_BLOCKER_AT_MOST),
        *(terms.CANT_ACTIVATE, terms.UNCOUNTERABLE, terms.DEALS_NO_COMBAT_DAMAGE),
        *(terms.TAKES_NO_COMBAT_DAMAGE, terms.TAKES_NO_DAMAGE, terms.CANT_REGENERATE),
        *(terms.IGNORES_DEFENDER, terms.EXILED_IF_IT_DIES, terms.EXILED_IF_IT_LEAVES),
        *(terms.MUST_BLOCK, terms.MUST_BE_BLOCKED, terms.LURE, terms.CANT_ATTACK_ALONE),
        *(terms.CANT_BLOCK_ALONE, terms.ASSIGNS_TOUGHNESS, terms.ASSIGNS_UNBLOCKED),
        terms.MAY_STAY_TAPPED,
    ),
)
"""An effect that gives these modifies the rules of the game and not the permanents (rule 611.2c),
so it also applies to permanents that come to fit it later."""


def _power_and_toughness(word: str, signed: bool) -> tuple[Amount, ...] | None:
    found = _POWER_AND_TOUGHNESS.fullmatch(word)
    if not found or {bool(found[1]), bool(found[3])} != {signed}:
        return None
    sizes = [X if size == "x" else Amount(int(size)) for size in (found[2], found[4])]
    return tuple(
        times(-1 if sign == "-" else 1, n) for sign, n in zip(found.group(1, 3), sizes, strict=True)
    )


G.lexicons["BONUS"] = lambda word: _power_and_toughness(word, True)
G.lexicons["STATS"] = lambda word: _power_and_toughness(word, False)


def _gets(bonus: tuple[Amount, ...], each: Amount | None = None) -> Predicates:
    return [c.gets(*(for_each(size, each) if size.times else size for size in bonus))]


G.add("predicate", "(gets|get) [an additional] <BONUS> [for each <each>]", _gets)
G.add(
    "predicate",
    "(gets|get) <BONUS> for each <each> and <BONUS> for each <each>",
    lambda one, first, other, second: [
        c.gets(
            *(
                sum_of(for_each(a, first), for_each(b, second))
                for a, b in zip(one, other, strict=True)
            )
        )
    ],
)
G.add(
    "predicate",
    "(gets|get) [your choice of] <BONUS> or <BONUS>",
    lambda *bonuses: [Options([_gets(each) for each in bonuses])],
)


def flat(parts: list[Any]) -> Predicates:
    """One list of predicates from some that may be lists themselves."""
    return [each for part in parts for each in (part if isinstance(part, list | tuple) else [part])]


G.list_of("gain list", "gain", "and")
G.add("gains", "<gain list>", flat)
G.same("gain", "<keyword>", "<quoted ability>")
G.add("gain", "<protection>", Protection)
G.same("predicate", "(gains|gain) <gains>")
G.list_of("gain options", "gain", "or")


@G.rule("gain", "<quoted lines>", fallback=True)
def _quoted_statics(_: Context, lines: list[Any]) -> Predicates:
    """A rule that is given in quotation marks is an ability, which can be lost."""
    require(all(isinstance(each, int | Ability | Static) for each in lines), "it cannot be given")
    return [
        Static(terms.CHANGES, s.this, Change(keywords=each))
        if isinstance(each, int) and each & GAME_RULES
        else each
        for each in lines
    ]


G.add(
    "predicate",
    "(gains|gain) [your choice of] <gain> <more gain options>",
    lambda first, rest: [Options([flat([each]) for each in (first, *rest)])],
)


G.means(
    "gain",
    {
        "landwalk of the chosen type": c.with_chosen("landwalk"),
        "all creature types": c.every_creature_type,
    },
)


@G.rule("predicate", "(has|have) <gains>")
def _has(context: Context, gains: Predicates) -> Predicates:
    context.says_has = True
    return gains


G.list_of("keyword list", "keyword bits", "and")
G.add("predicate", "(loses|lose) <keyword list>", lambda bits: [c.loses(reduce(or_, bits))])
G.means("predicate", {"(loses|lose) all [other] abilities": [c.loses_all_abilities]})
G.list_of("predicate list", "predicate", "and")
G.chain("more predicate list", "and <predicate> <more predicate list>")
G.add(
    "predicates", "[each|also|both] <predicate list>", lambda lists: [*chain.from_iterable(lists)]
)


def creature_types(kinds: tuple[str, ...] | None) -> str:
    """Creature types, as the vocabulary takes them."""
    require(set(kinds or ()) <= subtypes.CREATURE_TYPES, "that is no creature type")
    return " ".join(kinds or ())


def change_of(predicates: Predicates) -> Change:
    """One change from all the predicates, except the rules of the game and the choices."""
    changes = [each for each in predicates if isinstance(each, Change | Ability | Static | int)]
    has_flash = any(isinstance(each, int) and each & terms.FLASH for each in changes)
    require(not has_flash, "only a permanent can be given an ability")
    lost = reduce(or_, (each.loses_types for each in changes if isinstance(each, Change)), 0)
    whole = c.combined(
        tuple(
            replace(each, loses_types=0) if isinstance(each, Change) else each for each in changes
        )
    )
    return replace(whole, loses_types=lost & ~whole.types)


def granted(predicates: Predicates) -> Predicates:
    """The predicates with protection as an ability that is gained."""
    statics = [each.static for each in predicates if isinstance(each, Protection)]
    asks_source = Measure.SHARES in measures_in(statics)
    require(not asks_source, "it would have to be remembered")
    return [each.static if isinstance(each, Protection) else each for each in predicates]


def statics_about(who: Selector, predicates: Predicates) -> list[Static]:
    """The static abilities that say all this of some permanents."""
    has_choice = any(isinstance(each, Effect | Options) for each in predicates)
    require(not has_choice, "a static ability makes no choice")
    change = change_of(predicates)
    changes = [Static(terms.CHANGES, who, change)] if change != Change() else []
    return changes + [build(who) for build in predicates if callable(build)]


# Effects


def _survivor(context: Context, ref: Ref) -> Ref:
    """What has just been sacrificed cannot be changed, so "it" is the one other object."""
    steps = effects_in(context.done[-1][0]) if context.done else []
    if ref.selector != s.affected or not steps or steps[-1].kind is not EffectKind.SACRIFICE:
        return ref
    others = [each for each in context.mentions if each != ref and not each.is_player]
    require(others == [context.this] and not context.this.lost, "it is not clear what is meant")
    return context.mention(context.this)


def change_effect(
    context: Context, ref: Ref, predicates: Predicates, how: Span | int | None, is_open: bool = True
) -> Effect:
    """An effect that changes permanents. Without a duration, it lasts indefinitely.

    A group `is_open` unless a pronoun names it: a rule about it also holds for those that join it.
    """
    ref = _survivor(context, ref)
    if ref.filter.players and ref.filter.objects and ref.selector.filter is None:  # any target
        ref = replace(ref, selector=s.only(ref.selector, s.permanents), filter=s.permanents.filter)
    how = context.duration if how is None else how
    span = Span(how) if isinstance(how, int) else how
    require(span or not context.says_has, "only a static ability can say that")
    context.durations.add(span is None)
    require(len(context.durations) == 1, "it is not clear how long each part lasts")
    return _changing(context, ref, granted(predicates), span, is_open and _has_group(ref.selector))


def _has_group(who: Selector | None) -> bool:
    if who is not None and who.scope is Scope.BOTH:
        return _has_group(who.of) or _has_group(who.also)
    return who is not None and is_group(who)


def _changing(
    context: Context, ref: Ref, predicates: Predicates, span: Span | None, is_open: bool
) -> Effect:
    for options in predicates:
        if isinstance(options, Options):
            rest = [each for each in predicates if each is not options]
            ways = ([*rest, *granted(each)] for each in options.each)
            return e.one_of(*(_changing(context, ref, way, span, is_open) for way in ways))
    change, who = change_of(predicates), ref.in_play
    steps = [each for each in predicates if isinstance(each, Effect)]
    rules = [build(who) for build in predicates if callable(build)]
    is_later = span is not None and span.next_turn_of is not None
    as_rules = reduce(or_, (each for each in predicates if isinstance(each, AsRule)), GAME_RULES)
    if (is_open or is_later) and change.keywords & as_rules:
        rules.append(Static(terms.CHANGES, who, Change(keywords=change.keywords & as_rules)))
        change = replace(change, keywords=change.keywords & ~as_rules)
    is_fixed = is_group(who) and not is_open
    require(not rules or (span and not is_fixed), "only a static ability can say that")
    if change.control:
        context.forget(lambda each: each.selector.scope is Scope.EACH)
    if change != Change():
        require(not is_later, "it cannot begin later")
        steps.append(_lasting(ref, change, span or Span(model.FOR_GOOD)))
    if rules and span:
        steps.append(rule_effect(context, rules, span))
    return steps[0] if len(steps) == 1 else e.all_of(*steps)


def _lasting(ref: Ref, change: Change, span: Span) -> Effect:
    """The condition of a duration calls the permanent that is changed the `candidate`."""

    def as_changed(part: Any) -> Selector | None:
        if isinstance(part, Selector) and replace(part, filter=None) == ref.selector != s.this:
            return replace(EACH_ONE, filter=part.filter)
        return None

    condition = as_candidate(rewritten(span.condition, as_changed))
    known = {Scope.THIS, Scope.YOU, Scope.EACH, Scope.CANDIDATE}
    require(scopes_in(condition) <= known, "it is not clear how long it lasts")
    effect = Effect(
        EffectKind.CHANGE,
        what=ref.in_play,
        change=as_candidate(change),
        how=span.how,
        condition=condition,
    )
    return e.each_its_own(effect) if is_about_each(change) else effect


TimedPredicates = tuple[Predicates, Span | None]


@G.rule("timed predicates", "<predicates> [<time span>]")
def _timed(context: Context, predicates: Predicates, span: Span | None) -> TimedPredicates:
    return predicates, stated_span(context, span)


G.add(
    "timed predicates",
    "(gets|get) [an additional] <BONUS> <time span> for each <each>",
    lambda bonus, span, each: (_gets(bonus, each), span),
)
G.list_of("timed list", "timed predicates", "and")


class Changed(NamedTuple):
    """The subject of predicates, and whether it is described rather than named by a pronoun."""

    ref: Ref
    is_open: bool


G.not_before("clause start", ".")


@G.rule("before subject", "<clause start>")
def _before_subject(context: Context, _: None) -> tuple[list[Ref], int]:
    return list(context.mentions), context.pronouns


@G.rule("changed", "<before subject> <subject>")
def _changed_subject(context: Context, before: tuple[list[Ref], int], ref: Ref) -> Changed:
    """After "each creature", "it" is each one of them."""
    mentions, pronouns = before
    if not ref.is_single and not ref.plural:
        context.mention(each_one_of(ref))
    return Changed(ref, ref not in mentions or context.pronouns == pronouns)


def all_changed(context: Context, subject: Changed, timed: list[TimedPredicates]) -> Effect:
    """The effects of all that a sentence says of its subject."""
    context.mentions = [ref for ref in context.mentions if ref.selector != EACH_ONE]
    require(all(span for _, span in timed[:-1]), "it is not clear how long each part lasts")
    by_span: dict[Span | None, Predicates] = {}
    for predicates, span in timed:
        by_span.setdefault(span, []).extend(predicates)
    steps = [
        change_effect(context, subject.ref, predicates, span, subject.is_open)
        for span, predicates in by_span.items()
    ]
    return e.all_of(*steps)


G.rule("action", "<changed> <timed list>", "have <changed> <timed list>")(all_changed)
G.add(
    "action",
    "have <them> <timed list>",
    lambda context, ref, timed: all_changed(context, Changed(ref, False), timed),
    needs_context=True,
)
G.add("changed clause", "<changed> <predicates>", lambda subject, predicates: (subject, predicates))
G.list_of("changed clauses", "changed clause", "and")


@G.rule("action", "<changed clause> <more changed clauses> <time span>")
def _each_changed(
    context: Context,
    first: tuple[Changed, Predicates],
    rest: list[tuple[Changed, Predicates]],
    span: Span,
) -> Effect:
    require(context.inner_duration is None, "it has two durations")
    return e.all_of(*(all_changed(context, who, [(said, span)]) for who, said in (first, *rest)))


G.same("first span", "<next turn>")
G.add("first span", "for as long as <staying>", lambda holds: Span(model.FOR_GOOD, holds))


@G.rule("action", "<first span> , <changed> <predicates>")
def _span_first(context: Context, span: Span, subject: Changed, said: Predicates) -> Effect:
    return all_changed(context, subject, [(said, stated_span(context, span))])


@G.rule("action", "[you] gain control of <objects> [<time span>]")
def _gain_control(context: Context, ref: Ref, span: Span | None) -> Effect:
    return change_effect(context, ref, [c.you_control_it], span)


G.rule("action", "[you] gain control of <chosen> [<time span>]", fallback=True)(_gain_control)
G.add(
    "predicate",
    "loses <keyword bits> or <keyword bits>",
    lambda *both: [Options([[c.loses(bits)] for bits in both])],
)


@G.rule("action", "double the toughness of <objects> [<time span>]")
def _double_toughness(context: Context, ref: Ref, span: Span | None) -> Effect:
    more = sum_of(toughness_of(ref.in_play if ref.is_single else EACH_ONE))
    return change_effect(context, ref, [c.gets(0, more)], span)


@G.rule("action", "switch each <every> 's power and toughness [<time span>]")
def _switch_each(context: Context, noun: NounPhrase, span: Span | None) -> Effect:
    return _switch(context, Ref(noun.each(), noun.filter), span)


@G.rule("action", "<first span> , gain control of <objects> , <changed clauses>")
def _take_and_change(
    context: Context, span: Span, ref: Ref, clauses: list[tuple[Changed, Predicates]]
) -> Effect:
    changes = [all_changed(context, who, [(said, span)]) for who, said in clauses]
    return e.all_of(_gain_control(context, ref, span), *changes)


@G.rule("action", "<one player> gains control of <objects> [<time span>]")
def _they_gain_control(context: Context, who: Ref, ref: Ref, span: Span | None) -> Effect:
    return replace(_gain_control(context, ref, span), by=who.known)


@G.rule("action", "switch <its> power and toughness [<time span>]")
def _switch(context: Context, ref: Ref, span: Span | None) -> Effect:
    return change_effect(context, ref, [c.switches_stats], span)


G.rule("action", "switch the power and toughness of <objects> [<time span>]")(_switch)
G.means("doubled", {"power": False, "power and toughness": True})


@G.rule("action", "double the <doubled> of <objects> [<time span>]")
def _double(context: Context, toughness_too: bool, ref: Ref, span: Span | None) -> Effect:
    each = ref.in_play if ref.is_single else EACH_ONE
    power = sum_of(power_of(each))  # within a sum, it may be negative
    bonus = c.gets(power, toughness_of(each) if toughness_too else 0)
    return change_effect(context, ref, [bonus], span)


@G.rule("action", "double <its> <doubled> [<time span>]")
def _double_its(context: Context, ref: Ref, toughness_too: bool, span: Span | None) -> Effect:
    return _double(context, toughness_too, ref, span)


def is_recalled(context: Context, ref: Ref) -> bool:
    """Whether a group may have been named by a pronoun, so that nothing can join it."""
    are_objects = ref.selector.scope is Scope.EACH and not ref.is_player
    return are_objects and ref.selector.of is None and context.pronouns > 0
