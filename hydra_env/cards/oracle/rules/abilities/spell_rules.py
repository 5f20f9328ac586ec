"""Rules about spells: where they may be cast from, when, and what they cost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Condition,
    Cost,
    Effect,
    Filter,
    Scope,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.paying import whole_cost
from hydra_env.cards.oracle.rules.abilities.game_rules import spells_of
from hydra_env.cards.oracle.rules.effects.durations import Span, rule_effect
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import casting
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import replacements as rp
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.abilities import as_steps, special, whenever
from hydra_env.cards.vocabulary.amounts import X, times, your_turn
from hydra_env.cards.vocabulary.facts import happened, is_among
from hydra_env.cards.vocabulary.kinds import emblem

SpellRule = Callable[[s.Noun], Static]

# Playing cards from elsewhere

G.means(
    "playing from",
    {
        "from your graveyard": s.selector(s.cards.in_graveyard.yours),
        "from among (cards|the cards) exiled with ~": s.exiled_with_this,
        "from the top of your library": s.top_card_of(s.you),
    },
)


def _as_cards(spells: Filter) -> Filter:
    require(spells.whose is Whose.ANYONE, "it says that twice")
    return replace(spells, zone=terms.BATTLEFIELD, not_types=spells.not_types & ~terms.ABILITY)


G.add("played cards", "cast <some spells>", lambda spells: [(_as_cards(spells), False)])
G.means("played cards", {"play lands": [(s.lands.filter, True)], "play cards": [(Filter(), True)]})
G.add(
    "played cards",
    "play lands and cast <some spells>",
    lambda spells: [(s.lands.filter, True), (_as_cards(spells), False)],
)


def _may_play(
    played: list[tuple[Filter, bool]], place: Selector, how: casting.CastingOption | None = None
) -> list[Static]:
    where = place.filter or Filter(terms.EXILE if place.scope is Scope.EXILED else terms.LIBRARY)
    return [
        r.may_play(
            replace(place, filter=replace(wanted, zone=where.zone, whose=where.whose)),
            how,
            lands=lands,
        )
        for wanted, lands in played
    ]


@G.rule("action", "<next turn> , you may play <objects>", fallback=True)
def _may_play_later(context: Context, span: Span, ref: Ref) -> Effect:
    return rule_effect(context, [r.may_play(ref.within(terms.EXILE))], span)


G.add("game rule", "you may <played cards> <playing from>", _may_play)
G.add(
    "static",
    "you may <played cards> <playing from> <for life>",
    lambda played, place, way: [
        each if each.name == "play" else replace(each, way=way) for each in _may_play(played, place)
    ],
)
G.add(
    "static",
    "you may cast <some spells> from your hand without paying their mana costs",
    lambda spells: _may_play(
        [(_as_cards(spells), False)], s.selector(s.cards.in_hand.yours), casting.way("free", "0")
    ),
)
G.add("static", "you may play cards exiled with ~", lambda: [r.may_play(s.exiled_with_this)])
# The emblem comes with the casting, so it holds even if the permanent that allowed it has left.
_EXILED_AFTERWARDS = e.lasting(
    e.get_emblem(
        emblem("Altered Destination", rp.goes_instead(s.remembered("source"), terms.EXILE))
    ),
    0,
)
G.means(
    "once cast",
    {
        ". if a spell cast this way would be put into (your|a) graveyard, exile it instead": (
            _EXILED_AFTERWARDS,
        )
    },
)


@G.rule(
    "static",
    "once during each of your turns, you may cast (a|an) <singular> <playing from> [<once cast>]",
)
def _once_a_turn(
    _: Context, noun: NounPhrase, place: Selector, steps: tuple[Effect, ...] | None
) -> list[Static]:
    played, how = [(_as_cards(spells_of(noun)), False)], casting.way("once", steps=steps or ())
    return [r.while_(your_turn, each) for each in _may_play(played, place, how)]


# Spells and their costs

G.lexicons["GENERIC"] = lambda word: (
    int(word[1]) if len(word) == 3 and word[1] in "123456789" and word[0] == "{" else None
)
G.means("sign", {"more": 1, "less": -1})
G.means("casters", {"you cast": Whose.YOU, "your opponents cast": Whose.OPPONENT})
G.add("generic amount", "<GENERIC>", Amount)
G.means("generic amount", {"{X}": X})


@G.rule("cast spells", "<some spells> [<casters> [<meanwhile>] [<qualifiers>]]")
def _cast_spells(
    _: Context, wanted: Filter, whose: Whose | None, __: None, more: list[Any] | None
) -> s.Noun:
    noun = NounPhrase(wanted, "spell", True)
    noun = noun if whose is None else noun.narrowed(whose=whose)
    for qualify in more or ():
        noun = qualify(noun)
    return s.Noun(spells_of(noun))


@G.rule("cast spells", "each <singular> <casters> [<qualifiers>]")
def _each_spell(context: Context, noun: NounPhrase, whose: Whose, more: list[Any] | None) -> s.Noun:
    return _cast_spells(context, spells_of(noun), whose, None, more)


def _costs(generic: Amount, sign: int, each: Amount | None) -> SpellRule:
    return lambda spells: st.costs_more(spells, times(sign, for_each(generic, each)))


G.add("spell rule", "(cost|costs) <generic amount> <sign> to cast [for each <each>]", _costs)
G.means(
    "spell rule",
    {
        "can't be countered": r.cant_be_countered,
        "can't be cast": lambda spells: r.cant_play(spells.non(terms.LAND)),
    },
)
G.means("spell rule", {"have flash": r.has_flash})
for _name in ("convoke", "delve", "improvise"):
    G.means("spell rule", {f"(have|has) {_name}": partial(r.pays_with, _name)})
G.list_of("spell rules", "spell rule", "and")
G.add("game rule", "<cast spells> <spell rules>", lambda spells, rules: [b(spells) for b in rules])
G.add(
    "cast spells",
    "<some spells> <casters> <cast origin>",
    lambda wanted, whose, origin: s.Noun(replace(wanted, whose=whose)).where(origin),
)
G.means("which spell", {"first": 0, "second": 1})


@G.rule("static", "the <which spell> <singular> you cast [<qualifiers>] each turn <spell rules>")
def _first_spell(
    context: Context,
    before: int,
    noun: NounPhrase,
    more: list[Any] | None,
    rules: list[SpellRule],
) -> list[Static]:
    spells = _cast_spells(context, spells_of(noun), Whose.YOU, None, more)
    is_next = Condition(happened(spells, terms.CAST), before, before)
    return [r.while_(is_next, build(spells)) for build in rules]


G.add(
    "game rule",
    "<cast spells> that target <one> cost <GENERIC> less to cast",
    lambda spells, at, generic: [st.costs_less_if_aimed(spells, generic, s.Noun(at.alone()))],
)
G.means("spell rule", {"can be cast as though it had flash": r.has_flash})


@G.rule("action", "the next <singular> you cast this turn [<qualifiers>] <spell rules>")
def _next_spell(
    context: Context, noun: NounPhrase, more: list[Any] | None, rules: list[SpellRule]
) -> Effect:
    spells = _cast_spells(context, spells_of(noun), Whose.YOU, None, more)
    statics = [build(spells) for build in rules]
    lasts = any(each.kind == terms.CANT_BE_COUNTERED for each in statics)
    require(not lasts, "it would have to be remembered")
    return rule_effect(
        context, statics, Span(0), special(whenever(spells, terms.CAST, e.end_emblem))
    )


# What a card says of itself, wherever it is

G.add(
    "casting line",
    "if ~ is in your opening hand, you may begin the game with it on the battlefield .",
    lambda: [casting.anywhere(r.begins_in_play)],
    fallback=True,
)

G.means(
    "own spell rule",
    {"can't be countered": r.cant_be_countered(s.this), "has flash": r.has_flash(s.this)},
)


@G.rule("casting line", "~ <own spell rule> (if|as long as) <condition> .", fallback=True)
def _own_rule(
    context: Context, static: Static, condition: Condition
) -> list[casting.CastingOption]:
    require(not context.targets, "its condition has a target")
    return [casting.anywhere(r.while_(condition, static))]


@G.rule("casting line", "if <condition> , ~ <own spell rule> .", fallback=True)
def _own_rule_if(
    context: Context, condition: Condition, static: Static
) -> list[casting.CastingOption]:
    return _own_rule(context, static, condition)


G.add(
    "casting line",
    "if <condition> , ~ can't be countered and the damage can't be prevented .",
    lambda condition: [
        casting.anywhere(r.while_(condition, each))
        for each in (r.cant_be_countered(s.this), rp.unpreventable(s.this))
    ],
)


G.add("once played", "cast (a|an) <singular>", lambda noun: [(_as_cards(spells_of(noun)), False)])
G.add(
    "once played",
    "play a land or cast (a|an) <singular>",
    lambda noun: [(s.lands.filter, True), (_as_cards(spells_of(noun)), False)],
)
_YOUR_GRAVEYARD = s.selector(s.cards.in_graveyard.yours)


def _in_your_turn(statics: list[Static]) -> list[Static]:
    return [r.while_(your_turn, each) for each in statics]


@G.rule("static", "once during each of your turns , you may <once played> from among <plural>")
def _once_among(_: Context, played: list[tuple[Filter, bool]], noun: NounPhrase) -> list[Static]:
    is_buried = (noun.filter.zone, noun.filter.whose) == (terms.GRAVEYARD, Whose.YOU)
    require(is_buried and noun.filter.where, "that cannot be played")
    fitting = [
        (s.Noun(wanted).where(is_among(noun.each())).filter, lands) for wanted, lands in played
    ]
    return _in_your_turn(_may_play(fitting, _YOUR_GRAVEYARD, casting.way("once")))


@G.rule("further cost", "by <paying> in addition to paying (its|their) other costs")
def _further_cost(_: Context, parts: list[Cost]) -> tuple[Effect, ...]:
    price = whole_cost(parts)
    require(not price.mana.text and not price.has_x, "a way cannot add that")
    return as_steps(price)


G.same("once cast", "<further cost>")
G.add(
    "static",
    "you may cast <some spells> <playing from> <further cost>",
    lambda spells, place, steps: _may_play(
        [(_as_cards(spells), False)], place, casting.way("permitted", steps=steps)
    ),
)
G.add(
    "static",
    "once each turn , you may pay {0} rather than pay the mana cost for (a|an) <singular> you"
    " cast from your hand",
    lambda noun: _may_play(
        [(_as_cards(spells_of(noun)), False)],
        s.selector(s.cards.in_hand.yours),
        casting.way("free once", "0"),
    ),
)
