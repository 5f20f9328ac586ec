"""Conditions on players: what they control and have, and what they have done this turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Condition, Counter, Filter, Measure, Selector, Whose
from hydra_env.cards.oracle.assembling import measures_in
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.comparisons import Bounds
from hydra_env.cards.oracle.rules.phrases.nouns import IS_COMMANDER, NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import (
    all_hold,
    any_holds,
    difference,
    exceeds,
    not_,
    over,
)

Score = Callable[[Selector], Amount]
"""A number that some players have."""
SOME: Bounds = (1, HUGE)
NONE: Bounds = (-HUGE, 0)


class Fact(NamedTuple):
    """What may be true of players. If it `pools`, it is true of several as soon as of one."""

    of: Callable[[Selector], Condition]
    pools: bool = False
    margin: Score | None = None  # by how much it is true


class Somebody(NamedTuple):
    """Players, and of how many of them a fact must be true: "all" means taken together."""

    who: Selector
    how_many: str = "all"  # or "any", "each" or "no"


def scoring(score: Score, bounds: Bounds) -> Fact:
    """Their number is within the bounds."""
    return Fact(lambda who: Condition(score(who), *bounds), bounds == SOME)


def denied(fact: Fact) -> Fact:
    """The opposite fact."""
    return Fact(lambda who: not_(fact.of(who)))


def true_of(somebody: Somebody, fact: Fact) -> Condition:
    """The condition that a fact is true of them."""
    who, how_many = somebody
    if how_many == "all":
        return fact.of(who)
    if how_many == "each":
        return not_(true_of(Somebody(who, "any"), denied(fact)))
    some = fact.of(who) if fact.pools else f.fits(who, f.where(fact.of(s.candidate)))
    return some if how_many == "any" else not_(some)


_OPPONENTS, _PLAYERS = s.selector(s.opponents), s.selector(s.players)
G.add("somebody", "<you>", lambda who: Somebody(who.known))
G.add("somebody", "<holder>", lambda who: Somebody(who.known))
G.means(
    "somebody",
    {
        "your opponents": Somebody(_OPPONENTS),
        "(an|any) opponent": Somebody(_OPPONENTS, "any"),
        "(a|any) player": Somebody(_PLAYERS, "any"),
        "each opponent": Somebody(_OPPONENTS, "each"),
        "each player": Somebody(_PLAYERS, "each"),
        "no opponent": Somebody(_OPPONENTS, "no"),
        "no player": Somebody(_PLAYERS, "no"),
    },
)


@G.rule("clause", "<somebody> <fact>")
def _is_true_of(context: Context, somebody: Somebody, fact: Fact) -> Condition:
    is_one = somebody.how_many == "all"
    context.difference = fact.margin(somebody.who) if fact.margin and is_one else None
    return true_of(somebody, fact)


@G.rule("clause", "<somebody> <fact> and <fact>", fallback=True)
def _both_are_true_of(_: Context, somebody: Somebody, first: Fact, second: Fact) -> Condition:
    return true_of(somebody, _both(first, second))


def _both(*parts: Fact) -> Fact:
    return Fact(lambda who: all_hold(*(each.of(who) for each in parts)))


G.add("who fact", "(who|that) <fact>", lambda fact: fact.of(s.candidate))

# What they control

G.add("so many", "<one>", lambda noun: (noun, SOME))
G.add("so many", "no (<several>|<every>)", lambda several, one: (several or one, NONE))
G.add("so many", "<open bounds> (<several>|<every>)", lambda n, several, one: (several or one, n))


def _permanents(noun: NounPhrase) -> Score:
    require(noun.kind in ("permanent", "spell") and noun.of is None, "that is not there")
    require(noun.filter.whose is Whose.ANYONE and noun.among is None, "it says that twice")
    return lambda who: a.count(f.belonging(noun.filter, who))


def _controls(counted: tuple[NounPhrase, Bounds]) -> Fact:
    return scoring(_permanents(counted[0]), counted[1])


G.add("controlling", "<so many>", _controls)
G.chain("more controlled things", "[,] and <controlling>")
G.chain("more controlled things", ", <controlling> <more controlled things>")
G.same("fact", "(control|controls) <controlling>")
G.add(
    "fact",
    "(control|controls) [both] <controlling> <more controlled things>",
    lambda first, more: _both(first, *more),
)
G.add("fact", "(don't|doesn't) control <one>", lambda noun: _controls((noun, NONE)))
G.add(
    "fact",
    "(control|controls) <open bounds> <several> with different <quality>",
    lambda bounds, noun, quality: scoring(lambda who: _different(quality, noun, who), bounds),
)


def _different(quality: str, noun: NounPhrase, who: Selector) -> Amount:
    things = _permanents(noun)(who).of
    assert things is not None
    return facts.different(quality, things)


G.add("or controlling", "or <controlling>", lambda fact: fact, fallback=True)


@G.rule("fact", "(control|controls) <controlling> <or controlling>", fallback=True)
def _controls_either(_: Context, first: Fact, second: Fact) -> Fact:
    return Fact(lambda who: any_holds(first.of(who), second.of(who)))


@G.rule("fact", "(control|controls) the <singular>")
def _controls_the(_: Context, noun: NounPhrase) -> Fact:
    require(Measure.OVER in measures_in(noun.filter.where), "it is not clear what is meant")
    return _controls((noun, SOME))


@G.rule("fact", "(control|controls|controlled) (<that>|<it as object>|<host>)", fallback=True)
def _controls_it(_: Context, *refs: Ref | None) -> Fact:
    ref = next(each for each in refs if each)
    require(not ref.is_this, "it may have left")
    return scoring(lambda who: facts.sharing(ref.known, "controller", who), SOME)


G.add(
    "fact",
    "(don't|doesn't) control (<that>|<it as object>)",
    lambda c, *refs: denied(_controls_it(c, *refs)),
    True,
)


_OWN_COMMANDER = s.permanents.where(IS_COMMANDER, facts.shares("owner", s.you)).filter
G.means("clause", {"you control your commander": a.there_is(f.belonging(_OWN_COMMANDER, s.you))})


@G.rule("fact", "(control|controls) <open bounds> <several> with the same name [as one another]")
def _controls_namesakes(_: Context, bounds: Bounds, noun: NounPhrase) -> Fact:
    def most_alike(who: Selector) -> Amount:
        require(who != s.candidate, "it is not clear whose are counted")
        things = f.belonging(noun.alone(), who)
        return over(things, facts.sharing(things, "name", s.candidate), most=True)

    return Fact(scoring(most_alike, bounds).of)


@G.rule("fact", "(control|controls) <plural> named <card name> and <card name>")
def _controls_both_named(_: Context, noun: NounPhrase, *names: str) -> Fact:
    return _both(*(_controls((noun.narrowed(name=name), SOME)) for name in names))


@G.rule("fact", "(own|owns) <so many>")
def _owns(_: Context, counted: tuple[NounPhrase, Bounds]) -> Fact:
    noun, bounds = counted
    require(noun.kind == "card" and noun.of is None, "that is not there")
    return scoring(lambda who: a.count(f.belonging(noun.alone(), who)), bounds)


# What they have


def _cards(zone: int, wanted: Filter = s.cards.filter) -> Score:
    return lambda who: a.count(f.belonging(replace(wanted, zone=zone), who))


G.means(
    "holding",
    {
        "(card|cards) in [your|their] hand": _cards(terms.HAND),
        "(card|cards) in (your|their) library": facts.library_size,
        "life": a.life_of,
    },
)
G.add(
    "holding",
    "<noun> in (your|their) graveyard",
    lambda noun: _cards(terms.GRAVEYARD, noun.loose_card()),
)
G.add(
    "holding", "<noun> in hand", lambda noun: _cards(terms.HAND, noun.loose_card()), fallback=True
)
G.add("holding", "<counter>", lambda kind: lambda who: facts.counters_on(who, kind))


@G.rule("fact", "(has|have) <how many counters> <holding>")
def _has(_: Context, bounds: Bounds, score: Score) -> Fact:
    def short_by(who: Selector) -> Amount:
        return a.plus(bounds[1] + 1, a.times(-1, score(who)))

    pools = bounds == SOME and score is not a.life_of
    return Fact(scoring(score, bounds).of, pools, short_by if bounds[0] == -HUGE else None)


G.add(
    "fact",
    "(has|have) at least <NUMBER> life more than (your|their) starting life total",
    lambda more: Fact(lambda who: exceeds(a.life_of(who), facts.starting_life(who), by=more)),
)
G.add(
    "clause", "you have <bounds> opponents", lambda bounds: Condition(a.count(s.opponents), *bounds)
)
G.means("clause", {"you have a full party": a.at_least(4, facts.party)})
G.means(
    "fact", {"(is|are) poisoned": scoring(lambda who: facts.counters_on(who, Counter.POISON), SOME)}
)
G.means("more or fewer", {"more": 1, "(fewer|less)": -1})
G.same("rival", "<somebody> [do|does]")
G.means("rival", {"(each|any) other player": Somebody(_PLAYERS, "others")})


def _ahead(sign: int, score: Score, rival: Somebody) -> Fact:
    """They have more than the rival, or with a negative `sign`, fewer."""

    def signed(who: Selector) -> Amount:
        return a.times(sign, score(who))

    require(rival.how_many != "no" and rival != Somebody(_OPPONENTS), "it is not clear whose")
    if rival.how_many == "others":
        best = over(s.players, signed(s.candidate), most=True)
        leaders = a.count(s.players.where(exceeds(signed(s.candidate), best, by=0)))
        return Fact(lambda who: all_hold(exceeds(signed(who), best, by=0), a.at_most(1, leaders)))
    if rival.how_many == "all":
        mark = signed(rival.who)
    elif rival.how_many == "each":
        mark = over(rival.who, signed(s.candidate), most=True)
    else:
        mark = a.times(-1, over(rival.who, a.times(-1, signed(s.candidate)), most=True))
    return Fact(
        lambda who: exceeds(signed(who), mark), margin=lambda who: difference(signed(who), mark)
    )


@G.rule("fact", "(has|have) at least <COUNT> more <holding> than <rival>")
def _far_ahead(_: Context, lead: int, score: Score, rival: Somebody) -> Fact:
    margin = _ahead(1, score, rival).margin
    require(margin, "it is not clear whose")
    assert margin is not None
    return scoring(margin, (lead, HUGE))._replace(pools=False)


@G.rule("fact", "(control|controls) at least <COUNT> more <several> than <rival>")
def _controls_far_more(context: Context, lead: int, noun: NounPhrase, rival: Somebody) -> Fact:
    return _far_ahead(context, lead, _permanents(noun), rival)


G.add("fact", "(has|have) <more or fewer> <holding> than <rival>", _ahead)
G.add(
    "fact",
    "(control|controls) <more or fewer> <several> than <rival>",
    lambda sign, noun, rival: _ahead(sign, _permanents(noun), rival),
)


@G.rule("fact", "(has|have) the most <holding> or (is|are) tied for [the] most [life]")
def _has_most(_: Context, score: Score) -> Fact:
    best = over(s.players, score(s.candidate), most=True)
    return Fact(lambda who: exceeds(score(who), best, by=0))


G.add(
    "fact",
    "(control|controls) the most <plural> [or (is|are) tied for the most]",
    lambda context, noun: _has_most(context, _permanents(noun)),
    needs_context=True,
)
G.add(
    "who fact",
    "with <how many counters> <holding>",
    lambda n, score: Condition(score(s.candidate), *n),
)


@G.rule("clause", "(a|any) <whole zone> has <bounds> cards in it")
def _some_pile_has(_: Context, score: Score, bounds: Bounds) -> Condition:
    return true_of(Somebody(_PLAYERS, "any"), scoring(score, bounds))


G.means("whole zone", {"graveyard": _cards(terms.GRAVEYARD), "library": facts.library_size})
G.add(
    "clause",
    "<possessor> <whole zone> has <how many counters> (card|cards) in it",
    lambda who, score, bounds: Condition(score(who), *bounds),
)
