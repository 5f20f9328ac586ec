"""How permanents enter: tapped, with counters, with choices made, or as copies."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import (
    FOR_GOOD,
    Amount,
    Change,
    Condition,
    Effect,
    EffectKind,
    Measure,
    Scope,
    Selector,
    Static,
)
from hydra_env.cards.oracle.assembling import effects_in, linked
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import (
    Options,
    Predicates,
    change_of,
    granted,
    statics_about,
)
from hydra_env.cards.oracle.rules.effects.durations import Span, rule_effect, scopes_in, whole_span
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import parts_of, rewritten
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.amounts import at_least, there_is
from hydra_env.cards.vocabulary.arithmetic import not_, one_if, product_of
from hydra_env.cards.vocabulary.facts import is_noted, sharing
from hydra_env.cards.vocabulary.replacements import as_enters, enters_untapped
from hydra_env.cards.vocabulary.rule_changes import while_

Counters = list[tuple[Amount, str]]

_ENTERS = "(enters|enter)"
_ON_IT = "on (it|them|~)"


def _entering(ref: Ref) -> Selector:
    require(ref.selector.scope in (Scope.THIS, Scope.EACH, Scope.BOTH), "it has entered already")
    return ref.in_play


G.add("entry rule", f"<subject> {_ENTERS} tapped", lambda ref: [st.enters_tapped(_entering(ref))])
G.add("entry rule", f"<subject> {_ENTERS} untapped", lambda ref: [enters_untapped(_entering(ref))])
G.same("static", "<entry rule>")
G.add(
    "static",
    f"<subject> {_ENTERS} tapped and <predicates>",
    lambda ref, said: [st.enters_tapped(_entering(ref)), *statics_about(ref.in_play, said)],
)

G.add("entry counter", "[an additional] <count> [additional] <counter>", lambda *parts: parts)
G.list_of("entry counters", "entry counter", "and")
G.add(
    "counters",
    f"<entry counters> {_ON_IT} [for each <each>]",
    lambda kinds, each: [(for_each(n, each), kind) for n, kind in kinds],
)
G.add(
    "counters",
    f"a number of [additional] <counter> {_ON_IT} equal to <amount>",
    lambda kind, n: [(n, kind)],
)
G.add("all entry counters", "<counters> [and <counters>]", lambda a, b: a + (b or []))


def _bringing(who: Selector, number: Amount, kind: str) -> Static:
    """Its own counters wait for its choice, if their number depends on that."""
    amounts = [each for each in parts_of(number) if isinstance(each, Amount)]
    if who == s.this and any(each.measure is Measure.SHARES and not each.other for each in amounts):
        return as_enters(e.put_counters(number, s.this, kind))
    return st.enters_with(number, kind, who=who)


def _given_on_entry(static: Static) -> Static:
    """What it enters with outlasts its own text. The engine sees to that for mere keywords."""
    change = static.change
    require(change, "it would have to be remembered")
    assert change is not None
    is_plain = change == Change(keywords=change.keywords)
    return static if is_plain else as_enters(e.for_good(s.this, change))


@G.rule(
    "entry rule",
    f"<subject> {_ENTERS} [<entry tapped> [and]] with <all entry counters> [and with <gains>]",
)
def _enters_with(
    _: Context, ref: Ref, tapped: bool | None, counters: Counters, gains: Predicates | None
) -> list[Static]:
    who = _entering(ref)
    require(ref.is_this or not gains, "it would have to be remembered")
    return [
        *[st.enters_tapped(who)] * bool(tapped),
        *(_bringing(who, number, kind) for number, kind in counters),
        *map(_given_on_entry, statics_about(who, gains or [])),
    ]


G.means("entry tapped", {"tapped": True})


@G.rule("action", "<entry rule> [<time span>]", fallback=True)
def _entry_effect(context: Context, statics: list[Static], span: Span | None) -> Effect:
    """It is this permanent's own entering, or a rule about those that enter for a time."""
    if not context.is_entering:
        require(all(each.who.scope is Scope.EACH for each in statics), "it has entered already")
        return rule_effect(context, statics, whole_span(context, span))
    require(span is None and all(each.who == s.this for each in statics), "it is not entering")
    kinds = {each.kind for each in statics}
    require(kinds <= {terms.ENTERS_TAPPED, terms.ENTERS_WITH}, "it would have to be remembered")
    return e.all_of(
        *(
            e.put_counters(each.amount, s.this, each.counter)
            if each.kind == terms.ENTERS_WITH
            else e.tap(s.this)
            for each in statics
        )
    )


G.add("counter option", "(a|an) <counter>", lambda kind: e.put_counters(1, s.this, kind))
G.list_of("counter options", "counter option", "or")
G.add(
    "static",
    f"~ enters with your choice of <counter options> {_ON_IT}",
    lambda options: [as_enters(e.one_of(*options))],
)


@G.rule("arrival test", "<one> enters this way", "it enters as <one>")
def _enters_this_way(_: Context, noun: NounPhrase) -> Callable[[Selector], Condition]:
    return lambda what: there_is(s.only(what, s.Noun(noun.alone())))


@G.rule("arrival test", "<condition>")
def _arrives_if(_: Context, condition: Condition) -> Callable[[Selector], Condition]:
    require(scopes_in(condition) <= {Scope.EACH, Scope.YOU, Scope.THIS}, "it is not known in time")
    return lambda _: condition


@G.rule(
    "amendment",
    "[if <arrival test> ,] (it|that creature|each of them) enters with <counters>",
    fallback=True,
)
def _arrives_with(
    _: Context, test: Callable[[Selector], Condition] | None, counters: Counters
) -> Amendment:
    """What the sentence before puts onto the battlefield brings counters with it."""

    def amend(before: Effect) -> Effect:
        steps = effects_in(before)
        moves = [m for m in steps if m.kind is EffectKind.MOVE and m.zone == terms.BATTLEFIELD]
        require(len(moves) == len(counters) == 1, "it is not clear what is meant")
        move, (number, kind) = moves[0], counters[0]
        is_bare = move.amount == Amount(0) and Scope.AFFECTED not in scopes_in(number)
        require(is_bare and move.what is not None, "it is not known in time")
        if test is not None and move.what is not None:
            number = product_of(one_if(test(move.what)), number)
        new = e.arriving(move, counters=number, kind=kind)
        amended: Effect = rewritten(before, lambda part: new if part is move else None)
        return amended

    return Amendment(amend)


# As it enters


@G.rule("as it enters", "as (~|it) enters ,")
def _as_it_enters(context: Context) -> None:
    require(all(ref.is_this for ref in context.mentions), "it is not clear what is meant")
    context.mention(context.this)
    context.is_entering = True


def _chooses(quality: str, **details: Any) -> Effect:
    return e.choose_quality(quality, s.this, **details)


G.means(
    "entry choice",
    {
        "a color": _chooses("colour"),
        "a creature type": _chooses("creature type"),
        "a basic land type": _chooses("land type"),
        "a card type": _chooses("card type"),
        "a card name": _chooses("name"),
        "a nonland card name": _chooses("name", of=s.cards.non(terms.LAND)),
        "an opponent": e.all_of(e.choose(s.opponents), e.remember(s.affected, "player")),
        "a player": e.all_of(e.choose(s.players), e.remember(s.affected, "player")),
    },
)
G.add(
    "entry choice",
    "a color other than <COLOUR>",
    lambda colour: _chooses("colour", limit=terms.ALL_COLOURS & ~colour),
)
G.add("entry choice", "<COLOUR> or <COLOUR>", lambda a, b: _chooses("colour", limit=a | b))
G.list_of("entry choices", "entry choice", "and")
G.add("static", "<as it enters> choose <entry choices>", lambda _, each: [as_enters(*each)])


@G.rule("entry price", "reveal <one>")
def _reveal(_: Context, noun: NounPhrase) -> Effect:
    require(noun.placed().zone == terms.HAND, "that is not in a hand")
    return e.all_of(e.choose(noun.each()), e.reveal())


G.add("entry price", "pay <COUNT> life", e.lose_life)
G.add(
    "static",
    "<as it enters> you may <entry price> . if you don't, (it|~) enters tapped",
    lambda _, price: [as_enters(e.pay(s.you, "", price, otherwise=e.tap(s.this)))],
)


@G.rule(
    "static",
    "if ~ would enter, [<entry option>] <replacing steps> instead . if you do, put (~|it) onto the"
    " battlefield . if you don't, put it into its owner's graveyard",
)
def _enters_at_a_price(_: Context, is_optional: bool | None, price: Effect) -> list[Static]:
    buried = e.to_graveyard(s.this)
    return [as_enters(e.pay(s.you, "", price, otherwise=buried, mandatory=not is_optional))]


G.means("entry option", {"you may": True})


@G.rule("statics", "<as it enters> <paragraphs>", fallback=True)
def _as_enters(context: Context, _: None, effect: Effect) -> list[Static]:
    """What is chosen is noted on the permanent, whose other abilities ask about it."""

    def on_this(part: Any) -> Effect | None:
        is_choice = isinstance(part, Effect) and part.kind is EffectKind.NAME and not part.what
        return replace(part, what=s.this) if is_choice else None

    require(not context.targets, "a static ability has no targets")
    whole = linked(context, effect, context.card.cost.x > 0)
    assert isinstance(whole, Effect)
    kinds = [each.kind for each in effects_in(whole)]
    lasts = {EffectKind.CHANGE, EffectKind.EMBLEM, EffectKind.ATTACH}.intersection(kinds)
    require(kinds[-1] is not EffectKind.CHOOSE and not lasts, "it would have to be remembered")
    return [as_enters(rewritten(whole, on_this))]


G.list_of("entry forms", "becoming", "or")


@G.rule("static", "<as it enters> it becomes your choice of <entry forms>")
def _chosen_form(context: Context, _: None, forms: list[Predicates]) -> list[Static]:
    """The choice sets what a copy of it would be (rule 707.2), and is made once."""
    context.stars |= {"power", "toughness"}
    options = (e.become_copy(s.this, s.this, change_of(granted(each))) for each in forms)
    choice = as_enters(e.note("has its form", on=s.this), e.one_of(*options))
    return [while_(not_(is_noted("has its form", s.this)), choice)]


# Copies

G.same("clone exception", "it <predicates>")
G.add(
    "clone exception",
    "(its|~ 's) name is ~",
    lambda context: [Change(name=context.card.name)],
    needs_context=True,
)
G.list_of("clone exceptions", "clone exception", "and")


@G.rule("clone exception", "it enters with <counters>")
def _copy_with_counters(_: Context, counters: Counters) -> Predicates:
    return [e.put_counters(number, s.this, kind) for number, kind in counters]


@G.rule("clone exception", "it enters with <counters> if it's a <type to choose>")
def _copy_with_counters_if(context: Context, counters: Counters, types: int) -> Predicates:
    """No description fits it while it enters, so its type is compared with a noted one."""
    steps = [each for each in _copy_with_counters(context, counters) if isinstance(each, Effect)]
    return [e.note("card type", types), e.if_(at_least(1, sharing(s.this, "card type")), *steps)]


@G.rule("copied", "(any|a|an) <singular>")
def _copied(context: Context, noun: NounPhrase) -> Selector:
    context.mention(Ref(s.this, noun.filter))
    return noun.each()


def _copying(
    original: Selector, exceptions: list[Predicates] | None, span: int, *more: Effect
) -> list[Static]:
    said = granted([*chain.from_iterable(exceptions or ())])
    require(not any(callable(each) or isinstance(each, Options) for each in said), "no copy is so")
    steps = [each for each in said if isinstance(each, Effect)]
    changes = [change_of(said)] if change_of(said) != Change() else []
    copy = e.lasting(e.become_copy(s.this, s.affected, *changes), span)
    copying = e.if_(there_is(s.affected), copy, *steps, *more)
    return [as_enters(e.choose(original, up_to=True), copying)]


G.add(
    "static",
    "you may have ~ enter [<entry tapped>] as a copy of <copied> [[,] except <clone exceptions>]",
    lambda tapped, original, exceptions: _copying(
        original, exceptions, FOR_GOOD, *[e.tap(s.this)] * bool(tapped)
    ),
)
G.add(
    "static",
    "<as it enters> you may have it become a copy of <copied> <duration>"
    " [, except <clone exceptions>]",
    lambda _, original, span, exceptions: _copying(original, exceptions, span),
)
