"""What a spell is given as it is cast, and what is asked about how it was paid for."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Ability,
    Amount,
    Condition,
    Counter,
    Effect,
    Filter,
    Selector,
)
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.game_rules import spells_of
from hydra_env.cards.oracle.rules.events.parties import provided
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.amounts import colours_spent
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import special, whenever
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.keywords import connive
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.mechanics.shared import TIME, free, has_counter

_COUNTERS, _HASTE = "cast with counters", "cast with haste"  # notes on a spell


def _spell(ref: Ref) -> Selector:
    require(ref.filter.zone == terms.STACK and not ref.is_this, "that is no spell")
    return ref.single().known


def _with_counters(spell: Selector, counters: list[tuple[Amount, str]]) -> Effect:
    require([kind for _, kind in counters] == [Counter.PLUS], "it cannot bring those")
    return e.note(_COUNTERS, counters[0][0], spell, adds=True)


G.add(
    "action",
    "(<it>|<that>) enters with <counters>",
    lambda it, that, counters: _with_counters(_spell(it or that), counters),
    fallback=True,
)


@G.rule("action", "(<it>|<that>) gains bloodthirst <COUNT>")
def _bloodthirst(_: Context, it: Ref | None, that: Ref | None, number: int) -> Effect:
    """It is asked as the spell resolves, and so is noted for the engine."""
    ref = it or that
    assert ref is not None
    return e.note("cast with bloodthirst", number, _spell(ref), adds=True)


def _hasty(spell: Selector, haste: Effect) -> Effect:
    """The permanent keeps its spell's notes, and is given haste as it enters."""
    marked = s.creatures.where(facts.is_noted(_HASTE, s.candidate))
    return e.all_of(
        e.note(_HASTE, 1, spell), e.watch(special(whenever(marked, terms.ENTERS, haste)))
    )


# Mana that does something for the spell that it pays for


@G.rule(
    "if spent",
    "if (that|this) mana is spent (on|to cast) <paid for> ,",
    "if you spend this mana to cast <paid for> ,",
)
def _if_spent(context: Context, spells: s.Noun) -> Condition:
    context.mention(Ref(s.that, spells.filter))
    return a.there_is(s.only(s.that, spells))


G.add(
    "spent",
    "<if spent> (it|that creature) enters with <counters> .",
    lambda test, counters: (None, e.if_(test, _with_counters(s.that, counters))),
)


@G.rule("spent", "<if spent> (it|that creature) gains haste [<duration>] .")
def _spent_for_haste(_: Context, test: Condition, span: int | None) -> tuple[None, Effect]:
    haste = e.lasting(e.for_good(s.that, terms.HASTE), model.FOR_GOOD if span is None else span)
    return None, e.if_(test, _hasty(s.that, haste))


_ANYTHING_PAID_FOR = s.Noun(Filter(terms.STACK))
_WITH_X = _ANYTHING_PAID_FOR.where(a.at_least(1, facts.having_ability("x")))
G.means("spending", {"spend this mana only on costs that contain {X} .": _WITH_X})
G.means(
    "use",
    {
        "pay a cost that contains {C}": _ANYTHING_PAID_FOR.where(
            a.at_least(1, facts.having_ability("{C} in its cost"))
        )
    },
)

# How it was paid for


@G.rule("tally", "(creature|creatures) that convoked (~|it)")
def _convokers(context: Context) -> Amount:
    require("convoke" in context.text.lower() and not context.is_granted, "it has no convoke")
    return facts.noted("convoked")


@G.rule("action", "each creature that convoked ~ connives")
def _convokers_connive(context: Context) -> Effect:
    """You choose their order. One that has left still draws and discards."""
    slot = context.new_slot()
    one, waiting = s.kept(slot), s.cards.where(facts.is_not_among(s.remembered("connived")))
    return e.repeat(
        _convokers(context),
        e.keeping(slot, e.choose(s.only(s.remembered("convoked"), waiting))),
        e.remember(one, "connived", adds=True),
        e.if_(
            a.there_is(one), e.as_each(s.controller_of(one), connive(one)), otherwise=connive(one)
        ),
    )


# Cascade and storm for some spells


@G.rule(
    "ability",
    "the first <singular> you cast [<cast origin>] each turn [<cast origin>] has <spell trigger> .",
)
def _first_has(
    _: Context,
    noun: NounPhrase,
    before: Condition | None,
    after: Condition | None,
    keyword: Callable[[s.Noun], Ability],
) -> list[Ability]:
    cast = s.Noun(spells_of(noun)).yours.where(*filter(None, (before, after)))
    ability = keyword(cast)
    assert ability.trigger is not None
    is_first = a.at_most(1, facts.happened(cast, terms.CAST))
    return [replace(ability, trigger=provided(ability.trigger, is_first))]


@G.rule("action", "the next <singular> you cast this turn has <spell trigger>")
def _next_has(context: Context, noun: NounPhrase, keyword: Callable[[s.Noun], Ability]) -> Effect:
    is_free = all(slot <= 1 for _, slot in context.done)
    require(is_free and context.actor is None, "its slots would be taken")
    return e.watch(keyword(s.Noun(spells_of(noun)).yours))


# Suspend for a card that lacks it


def _suspended(card: Selector) -> Effect:
    it = s.remembered()
    tick = whenever(
        s.you,
        terms.UPKEEP_BEGINS,
        e.put_counters(-1, it, TIME),
        if_=has_counter(TIME, it),
    )
    haste = e.lasting(
        e.for_good(s.that, terms.HASTE), as_long_as=a.there_is(s.only(s.candidate, s.cards.yours))
    )
    cast = whenever(
        it,
        terms.LOSES_COUNTERS,
        e.may_cast(it, free("suspend")),
        _hasty(s.affected, haste),
        name=TIME,
        while_=not_(has_counter(TIME, it)),
    )
    made = e.get_emblem(emblem("Suspend", tick, cast), s.owner_of(s.that), about=s.that)
    stays = a.at_least(1, facts.still_in(terms.EXILE, s.candidate))
    lacking = f.those_of(card, f.where(a.at_most(0, facts.having_ability("suspend"))))
    return e.for_each(lacking, e.note("suspend", 1, s.that), e.lasting(made, as_long_as=stays))


G.add(
    "action",
    "[if it doesn't have suspend ,] <it> gains suspend",
    lambda ref: _suspended(ref.within(terms.EXILE)),
)


@G.rule("action", "(<it>|<that>) gains sunburst")
def _sunburst(context: Context, it: Ref | None, that: Ref | None) -> Effect:
    ref = it or that
    assert ref is not None
    require(ref.filter.types == terms.CREATURE, "it may be no creature")
    return _with_counters(_spell(ref), [(colours_spent(context, ref), Counter.PLUS)])


@G.rule("action", "put <some counters> on each creature that convoked (it|~)")
def _for_the_convokers(context: Context, counters: tuple[Amount, str]) -> Effect:
    helpers = s.only(s.remembered("convoked"), s.creatures)
    there = e.put_counters(counters[0], helpers, counters[1])
    return e.if_(a.at_least(1, _convokers(context)), there)
