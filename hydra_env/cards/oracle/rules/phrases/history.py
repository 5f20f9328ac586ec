"""What has happened this turn or in the last one, as conditions and as amounts."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import terms
from hydra_env.cards.model import (
    Amount,
    Condition,
    Counter,
    Filter,
    Measure,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.comparisons import Bounds
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, other_than_this, they
from hydra_env.cards.oracle.rules.phrases.player_facts import (
    NONE,
    SOME,
    Fact,
    Score,
    Somebody,
    denied,
    scoring,
)
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, difference
from hydra_env.cards.vocabulary.facts import happened, is_noted, noted, shares, turn_number

Counted = tuple[NounPhrase, Bounds]


class Deed(NamedTuple):
    """Something that players do: how much of it they have done this turn, and how much is asked."""

    score: Score
    bounds: Bounds = SOME


def _last_turn(amount: Amount) -> Amount:
    require(amount.measure is Measure.HAPPENED, "that is not known of the last turn")
    return replace(amount, measure=Measure.HAPPENED_LAST_TURN)


G.means("turn", {"this turn": lambda amount: amount, "last turn": _last_turn})


def _loose(noun: NounPhrase, kind: str) -> Filter:
    is_loose = noun.of is None and noun.among is None and not noun.is_placed
    require(noun.kind == kind and is_loose, f"that is no {kind}")
    return noun.filter


# What players do to things. A `verb` gives the score for a description.


def _as_subject(events: int, kind: str) -> Callable[[NounPhrase], Score]:
    return lambda noun: lambda who: happened(f.belonging(_loose(noun, kind), who), events)


def _as_other(events: int, kind: str = "card") -> Callable[[NounPhrase], Score]:
    def score(noun: NounPhrase) -> Score:
        wanted = _loose(noun, kind)
        other = Selector(Scope.EACH, wanted) if f.asked(wanted) else None
        require(other is None or events != terms.DRAWS, "nobody has seen those")
        return lambda who: happened(who, events, other)

    return score


_attacked_with = _as_subject(terms.ATTACKS, "permanent")
G.means(
    "verb",
    {
        "cast": _as_subject(terms.CAST, "spell"),
        "(sacrificed|sacrifice)": _as_subject(terms.SACRIFICED, "permanent"),
        "(attacked|attack) with": _attacked_with,
        "(drew|drawn|draw)": _as_other(terms.DRAWS),
        "[cycled or] (discarded|discard)": _as_other(terms.DISCARDS),
        "(cycled|cycle)": _as_other(terms.CYCLES),
        "(milled|mill)": _as_other(terms.MILLS),
        "(created|create)": _as_other(terms.CREATES, "permanent"),
        "(played|play)": _as_other(terms.PLAYS_LAND, "permanent"),
    },
)


def _but_its_own(context: Context, noun: NounPhrase, count: Amount) -> Amount:
    """A permanent is another object than its spell, which "other spells" still leaves out."""
    is_entering = re.search(r"enters[^.]*other (\w+ )?spell", context.text)
    if not (noun.kind == "spell" and noun.filter.other and is_entering):
        return count
    colours = noun.filter.colours
    is_plain = replace(noun.filter, colours=0, other=False) == s.spells.filter
    require(is_plain and (not colours or colours & context.card.colours), "it may not be one")
    return difference(count, noted("cast"))


@G.rule("deed", "<verb> <so many>")
def _did_to(context: Context, verb: Callable[[NounPhrase], Score], counted: Counted) -> Deed:
    noun, bounds = counted
    if verb is _attacked_with and noun.filter == s.creatures.filter and bounds in (SOME, NONE):
        return Deed(a.attackers_declared, bounds)  # which counts a creature in each of its combats
    return Deed(lambda who: _but_its_own(context, noun, verb(noun)(who)), bounds)


G.means(
    "spell origin",
    {
        "(your|their) hand": f.where(is_noted("cast from hand", s.candidate)),
        "your library": f.where(is_noted("cast from library", s.candidate), shares("owner", s.you)),
        "a graveyard": f.where(is_noted("cast from graveyard", s.candidate)),
        "exile": f.where(is_noted("cast from exile", s.candidate)),
    },
)
G.add("spell origin", "anywhere other than <spell origin>", f.opposite)


@G.rule("deed", "cast <so many> from <spell origin>")
def _cast_from(_: Context, counted: Counted, origin: Filter) -> Deed:
    return Deed(_as_subject(terms.CAST, "spell")(counted[0].fitting(origin)), counted[1])


@G.rule("deed", "had <so many> enter [the battlefield] under (your|their) control")
def _had_enter(_: Context, counted: Counted) -> Deed:
    return Deed(_as_subject(terms.ENTERS, "permanent")(counted[0]), counted[1])


def _totalled(events: int, bounds: Bounds | None) -> Deed:
    return Deed(lambda who: happened(who, events, total=bool(bounds)), bounds or SOME)


def _performed(name: str) -> Deed:
    return Deed(lambda who: happened(who, terms.PERFORMS, name=name))


def _damage_taken(who: Selector) -> Amount:
    return Amount(1, Measure.DAMAGE_TAKEN, who)


def _put_into_graveyard(wanted: Filter, who: Selector, origin: int = f.ANY_ZONE) -> Amount:
    cards = replace(wanted, zone=terms.GRAVEYARD, not_types=wanted.not_types | terms.TOKEN)
    before = Selector(Scope.EACH, Filter(origin)) if origin else None
    return happened(f.belonging(cards, who), terms.MOVES, before)


def _descents(who: Selector) -> Amount:
    return _put_into_graveyard(s.permanents.filter, who)


G.add("deed", "(gained|gain) [<open bounds>] life", lambda n: _totalled(terms.GAINS_LIFE, n))
G.add("deed", "(lost|lose) [<open bounds>] life", lambda n: _totalled(terms.LOSES_LIFE, n))
G.add(
    "deed", "(was|were|been) dealt [<open bounds>] damage", lambda n: Deed(_damage_taken, n or SOME)
)
G.add(
    "deed",
    "(was|were|been) dealt [<open bounds>] combat damage",
    lambda n: _totalled(terms.TAKES_COMBAT_TOTAL, n),
)
G.add(
    "deed",
    "(was|were|been) dealt damage by <model>",
    lambda source: Deed(lambda who: happened(source, terms.DEALS_DAMAGE, who)),
)
G.add(
    "deed",
    "(was|were|been) dealt combat damage by <model>",
    lambda source: Deed(lambda who: happened(source, terms.DEALS_COMBAT_DAMAGE, who)),
)
G.means(
    "deed",
    {
        "gained or lost life": _totalled(terms.GAINS_LIFE | terms.LOSES_LIFE, None),
        "(attacked|attack)": Deed(a.attackers_declared),
        "descended": Deed(_descents),
        "committed a crime": _performed("crime"),
        "surveilled": _performed("surveil"),
        "scried": _performed("scry"),
        "searched (your|their) library": _performed("search"),
        "rolled a die": _performed("roll"),
    },
)


def _done(deed: Deed, turn: Callable[[Amount], Amount]) -> Fact:
    return scoring(lambda who: turn(deed.score(who)), deed.bounds)


G.add("fact", "[has|have] <deed> <turn>", _done)
G.add("fact", "(hasn't|haven't|didn't) <deed> <turn>", lambda *parts: denied(_done(*parts)))


@G.rule("one who has", "you've")
def _you_have(context: Context) -> Selector:
    return s.you if context.actor is None else s.original_you


G.add("one who has", "they've", lambda context: they(context).known, needs_context=True)
G.add("clause", "<one who has> <deed> <turn>", lambda who, deed, turn: _done(deed, turn).of(who))


@G.rule("clause", "<one who has> cast both <one> and <one> this turn")
def _cast_both(_: Context, who: Selector, *nouns: NounPhrase) -> Condition:
    return all_hold(*(a.at_least(1, _as_subject(terms.CAST, "spell")(noun)(who)) for noun in nouns))


@G.rule("deed", "put (a|an|one or more) <any counter> on <model>")
def _put_counters(_: Context, kind: str, on: Selector) -> Deed:
    name = "" if kind == Counter.ANY else kind
    return Deed(lambda who: happened(on, terms.GETS_COUNTERS, who, name=name))


@G.rule("clause", "(a|an) <any counter> was put on <model> [<under>] this turn")
def _counter_was_put(_: Context, kind: str, on: Selector, who: Selector | None) -> Condition:
    if who is not None:
        require(on.scope is Scope.EACH and on.of is None, "it says that twice")
        on = f.belonging(on.filter or Filter(), who)
    return a.at_least(
        1, happened(on, terms.GETS_COUNTERS, name="" if kind == Counter.ANY else kind)
    )


@G.rule("deed", "had <so many> put into (your|their) graveyard from anywhere")
def _had_put(_: Context, counted: Counted) -> Deed:
    return Deed(lambda who: _put_into_graveyard(counted[0].loose_card(), who), counted[1])


G.add(
    "fact",
    "gained and lost life this turn",
    lambda: Fact(
        lambda who: all_hold(
            *(a.at_least(1, happened(who, each)) for each in (terms.GAINS_LIFE, terms.LOSES_LIFE))
        )
    ),
)

# The same as amounts

G.same("doers", "<one who has>")


@G.rule("doers", "<somebody> [has|have]")
def _doers(_: Context, somebody: Somebody) -> Selector:
    require(somebody.how_many == "all", "it is not clear whose are counted")
    return somebody.who


G.same("any noun", "<noun>")
G.rule("any noun", "other <noun>")(other_than_this)
G.add(
    "tally", "<any noun> <doers> <verb> <turn>", lambda noun, who, verb, turn: turn(verb(noun)(who))
)


@G.rule("tally", "<any noun> cast this turn")
def _spells_cast(context: Context, noun: NounPhrase) -> Amount:
    return _but_its_own(context, noun, happened(s.Noun(_loose(noun, "spell")), terms.CAST))


G.add(
    "tally",
    "<any noun> <doers> cast (this turn from <spell origin>|from <spell origin> this turn)",
    lambda noun, who, first, second: _as_subject(terms.CAST, "spell")(
        noun.fitting(first or second)
    )(who),
)
G.add(
    "tally",
    "<any noun> <doers> had enter [the battlefield] under (your|their) control this turn",
    lambda noun, who: _as_subject(terms.ENTERS, "permanent")(noun)(who),
)
G.add(
    "term",
    "the [total] life lost by <all of them> this turn",
    lambda who: happened(who, terms.LOSES_LIFE, total=True),
)
G.means(
    "all of them", {"all players": s.selector(s.players), "your opponents": s.selector(s.opponents)}
)
G.add(
    "term",
    "the [amount of] damage [already] dealt to <known> this turn",
    lambda ref: happened(ref.known, terms.DAMAGED, total=True),
)
G.add("tally", "(time|times) <doers> descended this turn", _descents)
G.means("life event", {"gained": terms.GAINS_LIFE, "lost": terms.LOSES_LIFE})
for _symbol, _pattern in (("term", "the [[total] amount of] life"), ("each", "1 life")):
    G.add(
        _symbol,
        f"{_pattern} <doers> <life event> this turn",
        lambda who, events: happened(who, events, total=True),
    )
G.add("term", "the [[total] amount of] damage dealt to <doers> this turn", _damage_taken)

# What happens to things. An `occurrence` gives the count for a description.


def _to_permanents(events: int, who: Selector | None = None) -> Callable[[NounPhrase], Amount]:
    def count(noun: NounPhrase) -> Amount:
        require(noun.kind == "permanent", "that is no permanent")
        things = noun.each() if who is None else f.belonging(noun.alone(), who)
        if events == terms.DIES and things == s.selector(s.creatures):
            return Amount(1, Measure.CREATURES_DIED)
        return happened(things, events)

    return count


def _into_graveyard(who: Selector, origin: int) -> Callable[[NounPhrase], Amount]:
    def count(noun: NounPhrase) -> Amount:
        if noun.kind == "card":
            return _put_into_graveyard(noun.loose_card(), who, origin)
        require(origin == terms.BATTLEFIELD, "that is no card")
        is_anybodys = who == s.selector(s.players)
        owned = noun if is_anybodys else noun.fitting(f.where(shares("owner", who)))
        return _to_permanents(terms.DIES)(owned)

    return count


def _left_graveyard(noun: NounPhrase) -> Amount:
    cards = s.Noun(noun.loose_card()).non(terms.TOKEN).in_graveyard.yours
    return happened(Selector(Scope.EACH, Filter(f.ANY_ZONE)), terms.MOVES, cards)


G.add("under", "under <possessor> control", lambda who: who)
G.means("under", {"under an opponent's control": s.selector(s.opponents)})
for _pattern, _events in {
    "died": terms.DIES,
    "entered [the battlefield]": terms.ENTERS,
    "left the battlefield": terms.LEAVES,
}.items():
    G.add(
        "occurrence",
        f"{_pattern} [<under>]",
        lambda who, events=_events: _to_permanents(events, who),
    )
G.means(
    "occurrence",
    {
        "attacked": _to_permanents(terms.ATTACKS),
        "[was|were] sacrificed": _to_permanents(terms.SACRIFICED),
        "(was|were) cast": lambda noun: happened(s.Noun(_loose(noun, "spell")), terms.CAST),
        "left your graveyard": _left_graveyard,
    },
)
G.add("occurrence", "[was|were] put into <graveyards> from <origin>", _into_graveyard)
G.add("graveyards", "<possessor> graveyard", lambda who: who)
G.means(
    "graveyards",
    {
        "(a graveyard|graveyards)": s.selector(s.players),
        "an opponent's graveyard": s.selector(s.opponents),
    },
)
G.means("origin", {"anywhere": f.ANY_ZONE, "the battlefield": terms.BATTLEFIELD})


G.add(
    "tally",
    "<any noun> you controlled that <occurrence> this turn",
    lambda noun, count: count(noun.narrowed(whose=Whose.YOU)),
)
G.same("so many then", "<so many>")
G.add("so many then", "<so many> you controlled", lambda n: (n[0].narrowed(whose=Whose.YOU), n[1]))


@G.rule("clause", "<so many then> <occurrence> <turn>")
def _occurred(
    _: Context,
    counted: Counted,
    count: Callable[[NounPhrase], Amount],
    turn: Callable[[Amount], Amount],
) -> Condition:
    noun, bounds = counted
    require(not noun.of_one_player or bounds == SOME, "it may count each player's apart")
    condition = Condition(turn(count(noun)), *bounds)
    if turn is _last_turn and condition.least <= 0:  # the first turn has no last turn
        return all_hold(condition, a.at_least(2, turn_number))
    return condition


@G.rule("tally", "<any noun> [that] <occurrence> this turn")
def _how_many_occurred(
    _: Context, noun: NounPhrase, count: Callable[[NounPhrase], Amount]
) -> Amount:
    """With "you control", only those count which are still there."""
    require(noun.filter.whose is Whose.ANYONE and noun.of is None, "it asks who controls them now")
    return count(noun)
