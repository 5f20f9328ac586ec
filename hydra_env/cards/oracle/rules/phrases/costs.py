"""What activating and casting can cost.

A `<cost>` is a `Cost`. `<cost parts>` is a list of them for `whole_cost`, whose objects later words
may speak of.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    NO_COST,
    Amount,
    Cost,
    Counter,
    Effect,
    Filter,
    Measure,
    Whose,
)
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.paying import whole_cost
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import cost, flattened, paying
from hydra_env.cards.vocabulary.arithmetic import part_of
from hydra_env.cards.vocabulary.facts import counters_on, still_in

G.chain("cost parts", "<cost part> [(,|[,] and) <cost parts>]")
G.add("cost parts", "<two parts> [, <cost parts>]", lambda two, rest: two + (rest or []))
G.add("cost", "<cost parts>", whole_cost)

G.add("cost part", "[pay] <MANA>", cost)
G.add("cost part", "pay <COUNT> life", lambda life: cost(life=life))

G.means(
    "cost part",
    {
        "{T}": cost("T"),
        "{Q}": paying(e.untap(s.this)),
        "pay x life": paying(e.lose_life(a.X)),
        "pay half your life, rounded up": paying(e.lose_life(part_of(a.life_of(s.you), up=True))),
        "reveal your hand": paying(e.reveal_hand(s.you)),
    },
)

G.lexicons["ENERGY SYMBOLS"] = lambda word: (
    word.count("e") if re.fullmatch(r"(\{e\})+", word) else None
)
G.add("energy paid", "<ENERGY SYMBOLS>", Amount)
G.add("energy paid", "<COUNT> {E}", Amount)
G.means("energy paid", {"x {E}": a.X})
G.add(
    "cost part",
    "pay <energy paid>",
    lambda number: paying(e.put_counters(a.times(-1, number), s.you, Counter.ENERGY)),
)


def _done(context: Context, *steps: Effect) -> Cost:
    """Steps whose last one keeps its objects, for "the discarded card" and its like.

    "The exiled creature" is the permanent that was chosen, which may have been a token.
    """
    *earlier, last = flattened(steps)
    slot = context.new_slot()
    if (
        earlier
        and last.zone == terms.EXILE
        and re.search("the exiled creature(?! card)", context.text)
    ):
        earlier[-1] = e.keeping(slot, earlier[-1])
    else:
        last = e.keeping(slot, last)
    context.done = [*context.done, (last, slot)]
    return paying(*earlier, last)


# The source itself


def _source_leaves(context: Context, price: Cost) -> Cost:
    context.mention(context.this)
    context.forget(lambda ref: ref.is_this)
    return price


@G.rule("cost part", "sacrifice ~", "[and] sacrifice it")
def _sacrifice_this(context: Context) -> Cost:
    return _source_leaves(context, cost(sacrifice=s.this))


@G.rule("cost part", "exile ~")
def _exile_this(context: Context) -> Cost:
    return _source_leaves(context, cost(exile_this=True))


@G.rule("cost part", "return ~ to its owner's hand")
def _return_this(context: Context) -> Cost:
    return _source_leaves(context, paying(e.to_hand(s.this)))


@G.rule("cost part", "discard ~")
def _discard_this(context: Context) -> Cost:
    context.zone = terms.HAND
    return _source_leaves(context, cost(discard_this=True))


G.means("own zone", {"your graveyard": terms.GRAVEYARD, "your hand": terms.HAND})


@G.rule("cost part", "exile ~ from <own zone>")
def _exile_this_card(context: Context, zone: int) -> Cost:
    context.zone = zone
    return _source_leaves(context, cost(exile_this=True))


@G.rule("cost part", "reveal ~ from your hand")
def _reveal_this(context: Context) -> Cost:
    """Activating an ability from a hand reveals its card anyway."""
    context.zone = terms.HAND
    context.this = Ref(s.this, Filter(terms.HAND, whose=Whose.YOU, types=context.card.types))
    return NO_COST


# Counters

G.add("cost number", "<fixed count>", Amount)
G.means("cost number", {"x": a.X})
G.same("counters paid", "<cost number>")
G.means("counters paid", {"any number of": a.X, "all": None})


@G.rule("cost part", "remove <counters paid> <any counter> from (~|it)")
def _remove_counters(context: Context, number: Amount | None, kind: str) -> Cost:
    if number is not None and number.measure is Measure.ONE and kind != Counter.ANY:
        return cost(counters=number.times, counter=kind)
    step = e.put_counters(a.times(-1, number or counters_on(s.this, kind)), s.this, kind)
    context.done = [*context.done, (step, 0)]
    return paying(step)


@G.rule("cost part", "remove <cost number> <any counter> from <paid one>")
def _remove_from_another(context: Context, number: Amount, kind: str, noun: NounPhrase) -> Cost:
    require(number.measure is Measure.ONE, "the choice would depend on X")
    enough = a.at_least(number.times, counters_on(s.candidate, kind))
    holder = e.choose(_yours(noun, terms.BATTLEFIELD).where(enough))
    context.mention(UNKNOWN_CARD)
    return paying(holder, e.put_counters(-number.times, s.affected, kind))


G.add(
    "cost part",
    "put <cost number> <counter> on ~",
    lambda number, kind: paying(e.put_counters(number, s.this, kind)),
)


@G.rule("cost part", "put <cost number> <counter> on <paid one>")
def _put_on_another(context: Context, number: Amount, kind: str, noun: NounPhrase) -> Cost:
    require(noun.filter.whose is Whose.YOU, "that is not yours")
    context.mention(UNKNOWN_CARD)
    return paying(e.choose(s.Noun(noun.alone())), e.put_counters(number, s.affected, kind))


# Objects of the payer's choice


class Some(NamedTuple):
    """Some objects that fit. Without a number, there are as many as the payer likes."""

    number: Amount | None
    noun: NounPhrase
    at_least_one: bool = False

    def chosen(self, wanted: s.Noun, how: int = 0) -> Effect:
        """The choice of them, with what it is for."""
        choice = (
            e.choose(wanted, self.number)
            if self.number
            else e.choose_any_number(wanted, at_least_one=self.at_least_one)
        )
        return replace(choice, how=choice.how | how)


def _one_or_the_other(first: NounPhrase, second: NounPhrase) -> Some:
    require(first.kind == second.kind == "permanent", "unlike alternatives")
    require(first.filter.whose is second.filter.whose, "it may describe only the last")
    either = s.permanents.either(s.Noun(first.alone()), s.Noun(second.alone())).filter
    return Some(Amount(1), replace(first, filter=replace(either, whose=first.filter.whose)))


G.same("paid one", "<one>")
G.same("paid several", "<several>")
G.add("paid one", "another <singular>", lambda noun: noun.narrowed(other=True), fallback=True)
G.add("paid several", "other <plural>", lambda noun: noun.narrowed(other=True), fallback=True)
G.add("paid", "<paid one> or <paid one>", _one_or_the_other, fallback=True)
G.add("paid", "<paid one>", lambda noun: Some(Amount(1), noun))
G.add("paid", "<COUNT> <paid several>", lambda count, noun: Some(Amount(count), noun))
G.add("paid", "x <paid several>", lambda noun: Some(a.X, noun))
G.add("paid", "any number of <paid several>", lambda noun: Some(None, noun))
G.add("paid", "one or more <paid several>", lambda noun: Some(None, noun, True))


def _yours(noun: NounPhrase, *zones: int) -> s.Noun:
    wanted = noun.alone()
    require(wanted.zone in zones and wanted.whose is Whose.YOU, "a cost cannot use that")
    return s.Noun(wanted)


def _sacrificed(noun: NounPhrase) -> s.Noun:
    is_yours = noun.kind == "permanent" and noun.filter.whose in (Whose.ANYONE, Whose.YOU)
    require(is_yours, "that is not yours")
    return s.Noun(noun.alone()).yours


def _used(context: Context, choice: Effect, *uses: Effect) -> Cost:
    context.mention(UNKNOWN_CARD)
    return _done(context, choice, *uses)


def _sacrifices(context: Context, some: Some) -> Cost:
    choice = some.chosen(_sacrificed(some.noun), model.TO_SACRIFICE)
    return _used(context, choice, replace(e.sacrifice(s.affected), by=None))


@G.rule("cost part", "sacrifice <paid>")
def _sacrifice(context: Context, some: Some) -> Cost:
    if some.number != Amount(1) or context.sacrificed is not None:
        context.sacrificed = None
        return _sacrifices(context, some)
    context.sacrificed = Ref(s.affected, some.noun.filter, slot=1)
    context.times_affected += 1
    context.done = [*context.done, (e.keeping(1, e.sacrifice(s.affected)), 1)]
    return cost(sacrifice=_sacrificed(some.noun))


def _discards(context: Context, some: Some) -> Cost:
    choice = some.chosen(s.Noun(some.noun.loose_card()).in_hand.yours, model.TO_DISCARD)
    return _done(context, choice, e.discard(0, s.affected))


@G.rule("cost part", "discard <paid>")
def _discard(context: Context, some: Some) -> Cost:
    if some.number and some.noun.loose_card() == s.cards.filter:
        return _done(context, e.discard(some.number))
    return _discards(context, some)


@G.rule("cost part", "discard <cost number> (card|cards) at random")
def _discard_at_random(context: Context, number: Amount) -> Cost:
    return _done(context, e.discard(number, at_random=True))


@G.rule("cost part", "discard your hand")
def _discard_hand(context: Context) -> Cost:
    """It can be paid with an empty hand."""
    return _done(context, e.keep(s.cards.in_hand.yours), e.discard(0, s.affected))


def _two_picks(pick: Callable[[Context, Some], Cost]) -> Callable[..., list[Cost]]:
    return lambda context, *both: [pick(context, each) for each in both]


G.rule("two parts", "sacrifice <paid> and <paid>")(_two_picks(_sacrifices))
G.rule("two parts", "discard <paid> and <paid>")(_two_picks(_discards))


@G.rule("two parts", "sacrifice ~ and <paid>", "sacrifice <paid> and ~")
def _sacrifice_this_too(context: Context, some: Some) -> list[Cost]:
    return [_sacrifices(context, some), _sacrifice_this(context)]


@G.rule("cost part", "tap <paid>")
def _tap(context: Context, some: Some) -> Cost:
    wanted = _yours(some.noun, terms.BATTLEFIELD)
    require(wanted.filter.not_status & terms.TAPPED, "you could not tap that")
    return _used(context, some.chosen(wanted), e.tap(s.affected))


@G.rule("cost part", "tap any number of <paid several> with total power <COUNT> or greater")
def _tap_with_power(context: Context, noun: NounPhrase, least: int) -> Cost:
    wanted = _yours(noun, terms.BATTLEFIELD)
    require(wanted.filter.not_status & terms.TAPPED, "you could not tap that")
    choice = e.choose_total(wanted, a.power_of(s.candidate), least)
    return _used(context, choice, e.tap(s.affected))


@G.rule("cost part", "untap <paid>")
def _untap(context: Context, some: Some) -> Cost:
    require(some.noun.filter.status == terms.TAPPED, "you could not untap that")
    return _used(context, some.chosen(s.Noun(some.noun.alone())), e.untap(s.affected))


@G.rule("cost part", "exile <paid>")
def _exile(context: Context, some: Some) -> Cost:
    wanted = some.noun.alone()
    is_anyones = wanted.zone == terms.GRAVEYARD and some.number == Amount(1)
    if not is_anyones:
        _yours(some.noun, terms.GRAVEYARD, terms.HAND, terms.BATTLEFIELD)
    context.mention(replace(UNKNOWN_CARD, filter=replace(wanted, zone=terms.EXILE)))
    context.times_affected += 1
    return _done(context, some.chosen(s.Noun(wanted)), e.exile(s.affected))


@G.rule("cost part", "return <paid> to (its owner's|their owner's|their owners') (hand|hands)")
def _return(context: Context, some: Some) -> Cost:
    return _used(context, some.chosen(_yours(some.noun, terms.BATTLEFIELD)), e.to_hand(s.affected))


@G.rule("cost part", "reveal <paid>")
def _reveal(context: Context, some: Some) -> Cost:
    return _used(context, some.chosen(_yours(some.noun, terms.HAND)), e.reveal())


def _beholding(context: Context, some: Some) -> Effect:
    require(some.noun.kind == "permanent" and some.number, "that is no quality")
    quality = some.noun.alone()
    is_tribe = quality.subtypes and quality.types == terms.PERMANENT
    wanted = s.Noun(replace(quality, types=0) if is_tribe else quality).yours
    context.mention(UNKNOWN_CARD)
    return e.choose(s.both(wanted, wanted.in_hand.other), some.number or 1)


@G.rule("cost part", "behold <paid>")
def _behold(context: Context, some: Some) -> Cost:
    in_hand = s.cards.where(a.at_least(1, still_in(terms.HAND, s.candidate)))
    return paying(_beholding(context, some), e.reveal(s.only(s.affected, in_hand)))


@G.rule("cost part", "behold <paid> and exile it")
def _behold_and_exile(context: Context, some: Some) -> Cost:
    return _done(context, _beholding(context, some), e.exile(s.affected))


@G.rule("cost part", "mill <cost number> (card|cards)")
def _mill(context: Context, number: Amount) -> Cost:
    return _used(context, e.mill(number))


@G.rule("cost part", "exile the top (card|<COUNT> cards) of your library")
def _exile_top(context: Context, count: int | None) -> Cost:
    return _used(context, e.top_cards(count or 1), e.exile(s.affected))


@G.rule("cost part", "exile <COUNT> <plural> from a single graveyard")
def _exile_from_one_graveyard(context: Context, count: int, noun: NounPhrase) -> Cost:
    wanted = s.Noun(noun.loose_card()).in_graveyard
    owner = e.choose(s.players.where(a.at_least(count, a.count(wanted.of(s.candidate)))))
    cards = e.all_of(owner, e.keep(wanted.of(s.affected)), e.choose(s.affected, count))
    return _used(context, cards, e.exile(s.affected))


G.add(
    "cost part",
    "have an opponent gain <COUNT> life",
    lambda life: paying(e.choose(s.opponents), e.gain_life(life, s.affected)),
)
G.add("cost part", "pay life equal to <amount>", lambda amount: paying(e.lose_life(amount)))


G.add(
    "cost part",
    "have each other player gain <COUNT> life",
    lambda life: paying(e.gain_life(life, s.players.not_yours)),
)

# After "by"

G.chain("paying", "<paying part> [(,|[,] and) <paying>]")
G.add("paying part", "paying <MANA>", cost)
G.add("paying part", "paying <COUNT> life", lambda life: cost(life=life))
G.rule("paying part", "discarding <paid>")(_discard)
G.rule("paying part", "sacrificing <paid>")(_sacrifices)
G.rule("paying part", "exiling <paid>")(_exile)
