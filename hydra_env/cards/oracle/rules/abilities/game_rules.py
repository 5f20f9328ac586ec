"""Rules about players and abilities. Each is a static ability, or with a duration an effect."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from hydra_env.cards import terms
from hydra_env.cards.model import (
    HUGE,
    Amount,
    Condition,
    Effect,
    Filter,
    Measure,
    Scope,
    Selector,
    Static,
    Whose,
)
from hydra_env.cards.oracle.assembling import measures_in
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import change_effect, statics_about
from hydra_env.cards.oracle.rules.effects.durations import Span, rule_effect, scopes_in, whole_span
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import replacements as rp
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.amounts import at_least, there_is_no
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds, not_
from hydra_env.cards.vocabulary.facts import during, happened, is_noted, shares, still_in
from hydra_env.core import steps

PlayerRule = Callable[[Selector], Static]

EVERYONE, OPPONENTS = s.selector(s.players), s.selector(s.opponents)
_WHOSE = {s.you: Whose.YOU, EVERYONE: Whose.ANYONE, OPPONENTS: Whose.OPPONENT}

G.means(
    "ruled players",
    {"you": s.you, "(players|any player)": EVERYONE, "your opponents": OPPONENTS},
)
G.add("ruled players", "<players>", lambda ref: ref.known)
G.list_of("player rules", "player rule", "and")
G.add(
    "game rule",
    "<ruled players> <player rules>",
    lambda who, rules: [build(who) for build in chain.from_iterable(rules)],
)


def theirs(wanted: Filter, who: Selector) -> Selector:
    """Those that fit and that these players control, cast or own."""
    require(wanted.whose is Whose.ANYONE, "it says that twice")
    if who in _WHOSE:
        return Selector(Scope.EACH, replace(wanted, whose=_WHOSE[who]))
    return Selector(Scope.EACH, wanted, who)


def spells_of(noun: NounPhrase) -> Filter:
    """A description of spells that is also asked before they are cast."""
    require(noun.kind == "spell", "that is no spell")
    wanted = noun.alone()
    asks_notes = measures_in(wanted) & {Measure.NOTE, Measure.KICKED, Measure.X}
    is_late = asks_notes or wanted.status or Scope.TARGETS_OF in scopes_in(wanted)
    require(not is_late, "that is not known before it is cast")
    return wanted


def comes_from(zone: int) -> Condition:
    """It is there as it is offered, and has the note once it is being cast."""
    noted = is_noted(f"cast from {terms.ZONE_NAMES[zone]}", s.candidate)
    return any_holds(at_least(1, still_in(zone, s.candidate)), noted)


FROM_YOUR_GRAVEYARD = all_hold(comes_from(terms.GRAVEYARD), shares("owner", s.you))
G.means(
    "cast origin",
    {
        "from graveyards": comes_from(terms.GRAVEYARD),
        "from your graveyard": FROM_YOUR_GRAVEYARD,
        "from your hand": all_hold(comes_from(terms.HAND), shares("owner", s.you)),
        "from exile": comes_from(terms.EXILE),
        "from graveyards or libraries": any_holds(
            *map(comes_from, (terms.GRAVEYARD, terms.LIBRARY))
        ),
        "from anywhere other than (your hand|their hands|their hand)": not_(comes_from(terms.HAND)),
    },
)


G.add("some spells", "<plural>", spells_of)
# What players can't do


def _second_draws(who: Selector) -> Static:
    return r.while_(at_least(1, happened(s.that, terms.DRAWS)), rp.cant_draw(who))


def _no_abilities(noun: NounPhrase, who: Selector) -> Static:
    require(noun.kind == "permanent", "that is no permanent")
    return statics_about(theirs(noun.alone(), who), [terms.CANT_ACTIVATE])[0]


def _no_lands(who: Selector) -> Static:
    return r.cant_play(theirs(s.lands.filter, who))


def _cant_cast(wanted: Filter, who: Selector) -> Static:
    return r.cant_play(theirs(replace(wanted, not_types=wanted.not_types | terms.LAND), who))


G.means(
    "forbidden act",
    {
        "gain life": [lambda who: rp.number_becomes(who, terms.GAINS_LIFE, 0)],
        "lose the game": [partial(r.forbids, "lose")],
        "win the game": [partial(r.forbids, "win")],
        "search libraries": [partial(r.forbids, "search")],
        "draw cards": [rp.cant_draw],
        "draw more than one card each turn": [_second_draws],
        "play lands": [_no_lands],
        "get counters": [lambda who: rp.number_becomes(who, terms.GETS_COUNTERS, 0)],
        "get poison counters": [
            lambda who: rp.number_becomes(who, terms.GETS_COUNTERS, 0, name="POISON")
        ],
        "activate abilities that aren't mana abilities": [
            lambda who: r.abilities_forbidden(theirs(Filter(), who))
        ],
    },
)
G.add(
    "forbidden act", "cast [additional] <some spells>", lambda wanted: [partial(_cant_cast, wanted)]
)
G.add("forbidden act", "activate abilities of <plural>", lambda n: [partial(_no_abilities, n)])
G.add(
    "forbidden act",
    "cast <some spells> <cast origin>",
    lambda wanted, origin: [partial(_cant_cast, s.Noun(wanted).where(origin).filter)],
)
G.list_of("forbidden acts", "forbidden act", "or")


@G.rule("player rule", "can't <forbidden acts>")
def _forbidden(_: Context, acts: tuple[list[PlayerRule], ...]) -> list[PlayerRule]:
    rules = [*chain.from_iterable(acts)]
    is_narrowed = Measure.IN_ZONE in measures_in(rules[-1](EVERYONE))
    require(not (is_narrowed and _no_lands in rules), "the zone is that of the lands too")
    return rules


@G.rule("forbidden act", "cast more than <COUNT> <noun> each turn")
def _spell_limit(_: Context, most: int, noun: NounPhrase) -> list[PlayerRule]:
    wanted = spells_of(noun)
    spent = at_least(most, happened(s.Noun(wanted).of(s.candidate), terms.CAST))

    return [partial(_only_when, not_(spent), wanted=wanted)]


@G.rule(
    "game rule",
    "each player who has cast (a|an) <singular> this turn can't cast additional <plural>",
)
def _no_second_spell(context: Context, first: NounPhrase, more: NounPhrase) -> list[Static]:
    require(first.filter == more.filter, "they are other spells")
    return [build(EVERYONE) for build in _spell_limit(context, 1, more)]


def _only_when(allowed: Condition, who: Selector, wanted: Filter = s.spells.filter) -> Static:
    require(who.scope is Scope.EACH or who.filter is None, "it cannot be narrowed so")
    barred = s.Noun(who.filter or s.players.filter).where(not_(allowed))
    return _cant_cast(wanted, replace(who, filter=barred.filter))


_OWN_TURN = at_least(1, Amount(1, Measure.IS_ACTIVE, s.candidate))
_AS_SORCERY = all_hold(
    _OWN_TURN,
    any_holds(during(steps.MAIN), during(steps.SECOND_MAIN)),
    there_is_no(s.Noun(Filter(terms.STACK))),
)
G.means(
    "player rule",
    {
        "can cast spells only during (their own|your) (turn|turns)": [
            partial(_only_when, _OWN_TURN)
        ],
        "can cast spells only any time they could cast a sorcery": [
            partial(_only_when, _AS_SORCERY)
        ],
    },
)

# What players have, and may do

G.means(
    "static", {"you may play any number of lands on each of your turns": [st.extra_lands(HUGE)]}
)


@G.rule("static", "you may look at <objects> [any time]")
def _may_look(_: Context, ref: Ref) -> list[Static]:
    is_hidden = ref.selector.scope is Scope.EXILED or ref.filter.status == terms.FACE_DOWN
    require(is_hidden, "that is not face down")
    return [r.shows_cards(ref.selector, s.you)]


G.add(
    "static",
    "you (and|,) <objects> have hexproof",
    lambda ref: [st.you_have_hexproof, *statics_about(ref.in_play, [terms.HEXPROOF])],
)


@G.rule("action", "you and <objects> gain hexproof [<time span>]")
def _all_hexproof(context: Context, ref: Ref, last: Span | None) -> Effect:
    span = whole_span(context, last)
    change = change_effect(context, ref, [terms.HEXPROOF], span)
    return e.all_of(change, rule_effect(context, [st.you_have_hexproof], span))


def _hand_size(change: int, who: Selector) -> Static:
    return replace(st.larger_hand(change), who=who)


def _sees_top(who: Selector) -> Static:
    require(who == s.you, "each would see the others'")
    return r.shows_cards(s.top_card_of(who), who)


G.means(
    "player rule",
    {
        "(have|has|gain|gains) hexproof": [lambda who: replace(st.you_have_hexproof, who=who)],
        "(have|has|gain|gains) shroud": [partial(r.untargetable_by, s.cards)],
        "(have|has) no maximum hand size": [lambda who: replace(st.no_maximum_hand_size, who=who)],
        "(play|plays) with their (hand|hands) revealed": [
            lambda who: r.shows_cards(theirs(s.cards.in_hand.filter, who))
        ],
        "(play|plays) with the top card of their (library|libraries) revealed": [
            lambda who: r.shows_cards(s.top_card_of(who))
        ],
        "may look at the top card of your library any time": [_sees_top],
        "(skip|skips) their draw (step|steps)": [partial(r.forbids, "draw step")],
    },
)
G.add(
    "player rule",
    "may play <fixed count> additional (land|lands) on each of (your|their) turns",
    lambda count: [partial(st.extra_lands, count)],
)
G.add(
    "player rule",
    "may cast <some spells> [<meanwhile>] as though they had flash",
    lambda wanted, _: [lambda who: r.has_flash(theirs(wanted, who))],
)
G.means(
    "game rule",
    {
        "play with the top card of your library revealed": [r.shows_cards(s.top_card_of(s.you))],
        "play with your hand revealed": [r.shows_cards(s.cards.in_hand.yours)],
        "skip your draw step": [r.forbids("draw step", s.you)],
    },
)
G.add(
    "player rule",
    "(have|has|gain|gains) <protection>",
    lambda static: [lambda who: replace(static, who=who)],
)
G.means("hand owner", {"your": s.you, "each opponent's": OPPONENTS, "each player's": EVERYONE})
G.means("hand change", {"increased": 1, "reduced": -1})
G.add(
    "game rule",
    "<hand owner> maximum hand size is <hand change> by <COUNT>",
    lambda who, sign, count: [_hand_size(sign * count, who)],
)

G.add(
    "game rule",
    "creatures can't attack <attack goal> unless their controller pays <generic amount> for each"
    " (creature they control that's attacking you|of those creatures)",
    lambda whom, generic: [st.attackers_pay(generic, whom)],
)

_IN_GRAVEYARD = s.cards.in_graveyard.where(at_least(1, still_in(terms.GRAVEYARD, s.candidate)))
G.add(
    "game rule",
    "cards in graveyards can't be the targets of <aimers>",
    lambda aimers: [r.untargetable_by(aimers, _IN_GRAVEYARD)],
)

# Activated and triggered abilities


@G.rule("game rule", "activated abilities of <plural> can't be activated")
def _cant_activate(_: Context, noun: NounPhrase) -> list[Static]:
    require(noun.kind in ("permanent", "source"), "that is no permanent")
    who = Selector(Scope.EACH, noun.filter, noun.of)
    elsewhere = [replace(r.abilities_forbidden(who), name="all")] * (noun.kind == "source")
    return [*statics_about(who, [terms.CANT_ACTIVATE]), *elsewhere]


@G.rule(
    "game rule", "activated abilities of <plural> can't be activated unless they're mana abilities"
)
def _only_mana_abilities(_: Context, noun: NounPhrase) -> list[Static]:
    wanted = s.Noun(noun.filter)
    if noun.kind != "source":
        wanted = wanted.where(at_least(1, still_in(noun.placed().zone, s.candidate)))
    return [r.abilities_forbidden(Selector(Scope.EACH, wanted.filter, noun.of))]


G.add(
    "game rule",
    "equip (costs you pay|abilities you activate) cost <GENERIC> less [to activate]",
    lambda generic: [r.abilities_cost_more(s.cards.yours, -generic, "equip")],
)
G.add(
    "game rule",
    "untap <objects> during each other player's untap step",
    lambda ref: [r.untaps_in_every_turn(ref.in_play)],
)
G.means("trigger cause", {"entering [the battlefield]": terms.ENTERS, "dying": terms.DIES})
G.means("trigger cause", {"attacking": terms.ATTACKS})
G.add(
    "game rule",
    "if <one> <trigger cause> causes a triggered ability of <one> to trigger, that ability triggers"
    " an additional time",
    lambda cause, event, noun: [r.triggers_again(noun.each(), event, cause.each())],
)
G.add(
    "game rule",
    "if (a triggered|an) ability of <one> triggers, (that ability|it) triggers an additional time",
    lambda noun: [r.triggers_again(noun.each())],
)


@G.rule(
    "game rule",
    "if you casting or copying <one> causes a triggered ability of <one> to trigger, that ability"
    " triggers an additional time",
)
def _again_for_spells(_: Context, cause: NounPhrase, noun: NounPhrase) -> list[Static]:
    require(cause.kind == "spell", "that is no spell")
    spells = s.Noun(cause.alone()).yours
    return [
        r.triggers_again(noun.each(), terms.CAST, spells),
        r.again_for_copies(noun.each(), spells),
    ]
