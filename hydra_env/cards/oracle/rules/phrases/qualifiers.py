"""What follows a noun: whose it is, where it is, what it has, and what it has done."""

from dataclasses import replace
from functools import partial

from hydra_env.cards import terms
from hydra_env.cards.model import COUNTER_MEASURES, Amount, Filter, Measure, Selector, Whose
from hydra_env.cards.oracle.assembling import measures_in, parts_of
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.comparisons import Test
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, they
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import exceeds, not_, over
from hydra_env.cards.vocabulary.facts import is_among, is_not_among, shares

# Words after a phrase that ends in a description belong to that description, if they can.
G.add("qualifiers", "<open qualifier>", lambda last: [last], fallback=True)
G.add("later qualifiers", "<qualifiers>", lambda rest: rest, fallback=True)
G.add("qualifiers", "<open qualifier> <later qualifiers>", lambda a, b: [a, *b], fallback=True)

# Whose, and where


def _controlled(whose: Whose = Whose.ANYONE, of: Selector | None = None) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        require(noun.kind != "card" and noun.of is None, "nobody controls a card")
        return replace(noun.narrowed(whose=whose), of=of)

    return _controlled(Whose.YOU) if of == s.you else qualify


def _in(zone: int, whose: Whose = Whose.ANYONE, of: Selector | None = None) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        require(noun.kind == "card" and not noun.is_placed, "only cards are there")
        return replace(noun.narrowed(zone=zone, whose=whose), is_placed=True, of=of)

    return _in(zone, Whose.YOU) if of == s.you else qualify


def _of_one_player(qualify: Qualifier) -> Qualifier:
    return lambda noun: replace(qualify(noun), of_one_player=True)


def _named_in_each_graveyard(noun: NounPhrase) -> NounPhrase:
    """Cards of one name are counted so. Others are chosen from each graveyard apart."""
    require(noun.filter.name or noun.filter.where, "each graveyard has its own")
    return _in(terms.GRAVEYARD)(noun)


def _on_battlefield(noun: NounPhrase) -> NounPhrase:
    require(noun.kind == "permanent", "only permanents are there")
    return noun


def _fitting(more: Filter) -> Qualifier:
    return lambda noun: noun.fitting(more)


def _owned(who: Selector) -> Qualifier:
    return _fitting(f.where(shares("owner", who)))


_OPPONENTS = s.selector(s.opponents)
_NOT_YOURS = _fitting(f.where(not_(shares("owner", s.you))))
G.means(
    "qualifier",
    {
        "you control": _controlled(Whose.YOU),
        "[that] your opponents control": _controlled(Whose.OPPONENT),
        "an opponent controls": _of_one_player(_controlled(Whose.OPPONENT)),
        "you don't control": _controlled(Whose.NOT_YOU),
        "you own": _owned(s.you),
        "you don't own": _NOT_YOURS,
        "your opponents own": _owned(_OPPONENTS),
        "an opponent owns": _of_one_player(_owned(_OPPONENTS)),
        "you [both] own and control": lambda noun: _owned(s.you)(_controlled(Whose.YOU)(noun)),
        "you control but don't own": lambda noun: _NOT_YOURS(_controlled(Whose.YOU)(noun)),
        "you own but don't control": lambda noun: _owned(s.you)(_controlled(Whose.NOT_YOU)(noun)),
        "on the battlefield": _on_battlefield,
        "(in|from) your graveyard": _in(terms.GRAVEYARD, Whose.YOU),
        "[total] (in|from) (all graveyards|graveyards)": _in(terms.GRAVEYARD),
        "in each graveyard": _named_in_each_graveyard,
        "(in|from) (a|any) graveyard": _of_one_player(_in(terms.GRAVEYARD)),
        "(in|from) [all] [your] opponents' graveyards": _in(terms.GRAVEYARD, Whose.OPPONENT),
        "(in|from) an opponent's graveyard": _of_one_player(_in(terms.GRAVEYARD, Whose.OPPONENT)),
        "(in|from) your hand": _in(terms.HAND, Whose.YOU),
        "in all players' hands": _in(terms.HAND),
        "in your opponents' hands": _in(terms.HAND, Whose.OPPONENT),
        "(in|from) exile": _in(terms.EXILE),
    },
)
G.rule("holder", "they")(they)
G.same("holder", "<one player>")
G.add("qualifier", "<holder> (control|controls)", lambda who: _controlled(of=who.known))
G.add("qualifier", "controlled by <one player>", lambda who: _controlled(of=who.known))
G.add("qualifier", "<holder> (own|owns)", lambda who: _owned(who.known))
G.add(
    "qualifier",
    "<holder> (don't|doesn't) control",
    lambda who: _fitting(f.where(not_(shares("controller", who.known)))),
)
G.add("qualifier", "(in|from) <whose> graveyard", lambda who: _in(terms.GRAVEYARD, of=who.known))
G.add("qualifier", "in <whose> hand", lambda who: _in(terms.HAND, of=who.known))

# What it has


def _with(more: Filter, noun: NounPhrase) -> NounPhrase:
    """After "artifact or creature", a keyword or a power is asked of the creature alone."""
    sizes = {each.measure for each in more.ranges} & {Measure.POWER, Measure.TOUGHNESS}
    asks_size = bool(sizes) or _measures_candidate(more)
    asks_counters = measures_in([more]) & {Measure.COUNTERS, *COUNTER_MEASURES.values()}
    is_buried = noun.filter.zone in (terms.GRAVEYARD, terms.HAND)
    require(
        not (asks_counters and is_buried and _asks_only_itself(more)), "it has no counters there"
    )
    types = noun.filter.types
    is_mixed = types not in (0, terms.CREATURE, terms.PERMANENT)
    if not (asks_size or (is_mixed and (more.keywords or more.not_keywords))):
        return noun.fitting(more)
    if not is_mixed:
        is_creature = f.likely_types(noun.filter) & ~terms.ARTIFACT == terms.CREATURE
        require(is_creature, "only creatures have that")
        return noun.fitting(more)
    if not asks_size and (noun.kind != "permanent" or not types & terms.CREATURE):
        return noun.fitting(more)
    require(noun.words and noun.words[-1].last == terms.CREATURE, "it may describe only the last")
    creatures = f.narrowed(s.creatures.filter, more)
    return noun.fitting(Filter(alternatives=(Filter(types=types & ~terms.CREATURE), creatures)))


def _asks_only_itself(more: Filter) -> bool:
    return all(each == s.candidate for each in parts_of(more) if isinstance(each, Selector))


def _measures_candidate(more: Filter) -> bool:
    sizes = (Amount(1, measure, s.candidate) for measure in (Measure.POWER, Measure.TOUGHNESS))
    return any(size in parts_of(more.where) for size in sizes)


G.add("qualifier", "with <having>", lambda more: partial(_with, more))
G.add("open qualifier", "each with (<having>|<open having>)", lambda a, b: partial(_with, a or b))
G.add("qualifier", "without <having>", lambda more: partial(_with, f.opposite(more)))
G.add("open qualifier", "with <open having>", lambda more: partial(_with, more))
G.add("open qualifier", "(that|which) <trait>", _fitting)
G.add("open qualifier", "<state>", _fitting)
G.add(
    "open qualifier",
    "that <trait> or <trait>",
    lambda *both: _fitting(f.united(both)),
    fallback=True,
)
G.add(
    "open qualifier",
    "that <trait> and <trait>",
    lambda *both: _fitting(f.narrowed(*both)),
    fallback=True,
)
G.add(
    "open qualifier",
    "named <card name> or <card name>",
    lambda *names: _fitting(f.united([Filter(name=name) for name in names])),
)
G.add(
    "open qualifier",
    "whose controller <fact>",
    lambda fact: _fitting(f.where(fact.of(s.controller_of(s.candidate)))),
)
G.add("open qualifier", "of <chosen quality>", _fitting)
G.add("open qualifier", "not of <chosen quality>", lambda more: _fitting(f.opposite(more)))
G.add("qualifier", "named <card name>", lambda name: lambda noun: noun.narrowed(name=name))
G.add("qualifier", "not named <card name>", lambda name: _fitting(f.opposite(Filter(name=name))))


@G.rule("open qualifier", "whose <measure> is <test>")
def _whose_stat(_: Context, measure: Measure, test: Test) -> Qualifier:
    return partial(_with, f.where(test(Amount(1, measure, s.candidate))))


# Which are left out


@G.rule("open qualifier", "(other than|except [for]) <known>")
def _other_than(_: Context, ref: Ref) -> Qualifier:
    if ref.selector == s.this:
        return _fitting(Filter(other=True))
    require(not ref.as_kept().lost or ref.selector != s.affected, "it is not clear what is meant")
    return _fitting(f.where(is_not_among(ref.as_kept().selector)))


@G.rule("open qualifier", "other than (<one>|<plural>)", "except [for] (<one>|<plural>)")
def _except_for(_: Context, one: NounPhrase | None, several: NounPhrase | None) -> Qualifier:
    barred = one or several
    assert barred is not None
    require(barred.of is None and not barred.is_placed, "that is not known")
    return _fitting(f.opposite(barred.filter))


@G.rule("open qualifier", "from <one>")
def _from_source(_: Context, source: NounPhrase) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        is_ability = noun.filter.all_types & terms.ABILITY
        require(is_ability and source.kind == "source", "only an ability has a source")
        return noun.fitting(f.where(f.fits(s.source_of(s.candidate), source.filter)))

    return qualify


def _is_somebodys(noun: NounPhrase) -> bool:
    return noun.of is not None or noun.filter.whose is not Whose.ANYONE


@G.rule("open qualifier", "with the <extreme> <measure> [among <several>] [<or tied>]")
def _extreme(
    _: Context, sign: int, measure: Measure, among: NounPhrase | None, __: None
) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        own = Amount(sign, measure, s.candidate)
        best = over((among or noun).each(), own, most=True)
        if among and _is_somebodys(among) and not _is_somebodys(noun):
            noun = noun.fitting(f.where(is_among(among.each())))
        return noun.fitting(f.where(exceeds(own, best, by=0)))

    return qualify


G.means("extreme", {"(greatest|highest)": 1, "(least|lowest)": -1})
G.means("or tied", {"or tied for [the] (greatest|highest|least|lowest) <measure>": None})
