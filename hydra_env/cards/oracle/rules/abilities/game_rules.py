"""Rules about players, spells and costs. Each is a static ability, or with a duration an effect."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Condition, Filter, Scope, Selector, Static, Whose
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.changes import statics_about
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import casting
from hydra_env.cards.vocabulary import replacements as rp
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary import statics as st
from hydra_env.cards.vocabulary.amounts import X, at_least, times, your_turn
from hydra_env.cards.vocabulary.facts import happened, still_in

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


def _spells(noun: NounPhrase) -> Filter:
    require(noun.kind == "spell", "that is no spell")
    return noun.alone()


def _either_spell(first: NounPhrase, second: NounPhrase) -> Filter:
    one, other = _spells(first), _spells(second)
    wanted = s.spells.either(s.Noun(one), s.Noun(replace(other, whose=Whose.ANYONE)))
    return replace(wanted.filter, whose=other.whose)


G.add("some spells", "<plural>", _spells)
G.add("some spells", "<plain noun> (and|or) <plural>", _either_spell, fallback=True)

# What players can't do


def _second_draws(who: Selector) -> Static:
    return r.while_(at_least(1, happened(s.that, terms.DRAWS)), rp.instead_of_drawing(who))


def _no_abilities(noun: NounPhrase, who: Selector) -> Static:
    require(noun.kind == "permanent", "that is no permanent")
    return statics_about(theirs(noun.alone(), who), [terms.CANT_ACTIVATE])[0]


def _cant_cast(wanted: Filter, who: Selector) -> Static:
    return r.cant_play(theirs(replace(wanted, not_types=wanted.not_types | terms.LAND), who))


G.means(
    "forbidden act",
    {
        "gain life": [lambda who: rp.number_becomes(who, terms.GAINS_LIFE, 0)],
        "lose the game": [partial(r.forbids, "lose")],
        "win the game": [partial(r.forbids, "win")],
        "search libraries": [partial(r.forbids, "search")],
        "draw cards": [rp.instead_of_drawing],
        "draw more than one card each turn": [_second_draws],
        "play lands": [lambda who: r.cant_play(theirs(s.lands.filter, who))],
        "get counters": [lambda who: rp.number_becomes(who, terms.GETS_COUNTERS, 0)],
        "get poison counters": [
            lambda who: rp.number_becomes(who, terms.GETS_COUNTERS, 0, name="POISON")
        ],
        "activate abilities that aren't mana abilities": [
            lambda who: r.abilities_forbidden(theirs(Filter(), who))
        ],
    },
)
G.add("forbidden act", "cast <some spells>", lambda wanted: [partial(_cant_cast, wanted)])
G.add("forbidden act", "activate abilities of <plural>", lambda n: [partial(_no_abilities, n)])
G.list_of("forbidden acts", "forbidden act", "or")
G.add("player rule", "can't <forbidden acts>", lambda acts: [*chain.from_iterable(acts)])


@G.rule("forbidden act", "cast more than <COUNT> <noun> each turn")
def _spell_limit(_: Context, most: int, noun: NounPhrase) -> list[PlayerRule]:
    wanted = _spells(noun)
    spent = at_least(most, happened(s.Noun(wanted).of(s.candidate), terms.CAST))

    def build(who: Selector) -> Static:
        require(who.scope is Scope.EACH or who.filter is None, "it cannot be narrowed so")
        narrowed = s.Noun(who.filter or s.players.filter).where(spent)
        return _cant_cast(wanted, replace(who, filter=narrowed.filter))

    return [build]


# What players have, and may do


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
G.means("hand owner", {"your": s.you, "each opponent's": OPPONENTS, "each player's": EVERYONE})
G.means("hand change", {"increased": 1, "reduced": -1})
G.add(
    "game rule",
    "<hand owner> maximum hand size is <hand change> by <COUNT>",
    lambda who, sign, count: [_hand_size(sign * count, who)],
)

# Playing cards from elsewhere

G.means(
    "playing from",
    {
        "from your graveyard": s.selector(s.cards.in_graveyard.yours),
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
    where = place.filter or Filter(zone=terms.LIBRARY)
    return [
        r.may_play(
            replace(place, filter=replace(wanted, zone=where.zone, whose=where.whose)),
            how,
            lands=lands,
        )
        for wanted, lands in played
    ]


G.add("game rule", "you may <played cards> <playing from>", _may_play)
G.add(
    "static",
    "once during each of your turns, you may cast (a|an) <singular> <playing from>",
    lambda noun, place: [
        r.while_(your_turn, each)
        for each in _may_play([(_as_cards(_spells(noun)), False)], place, casting.way("once"))
    ],
)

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
    return s.Noun(noun.alone())


@G.rule("cast spells", "each <singular> <casters> [<qualifiers>]")
def _each_spell(context: Context, noun: NounPhrase, whose: Whose, more: list[Any] | None) -> s.Noun:
    return _cast_spells(context, _spells(noun), whose, None, more)


def _costs(generic: Amount, sign: int, each: Amount | None) -> Callable[[s.Noun], Static]:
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
G.means("which spell", {"first": 0, "second": 1})


@G.rule("static", "the <which spell> <singular> you cast [<qualifiers>] each turn <spell rules>")
def _first_spell(
    context: Context,
    before: int,
    noun: NounPhrase,
    more: list[Any] | None,
    rules: list[Callable[[s.Noun], Static]],
) -> list[Static]:
    spells = _cast_spells(context, _spells(noun), Whose.YOU, None, more)
    is_next = Condition(happened(spells, terms.CAST), before, before)
    return [r.while_(is_next, build(spells)) for build in rules]


G.add(
    "game rule",
    "creatures can't attack <attack goal> unless their controller pays <generic amount> for each"
    " (creature they control that's attacking you|of those creatures)",
    lambda whom, generic: [st.attackers_pay(generic, whom)],
)

# Activated and triggered abilities


@G.rule("game rule", "activated abilities of <plural> can't be activated")
def _cant_activate(_: Context, noun: NounPhrase) -> list[Static]:
    require(noun.kind in ("permanent", "source"), "that is no permanent")
    who = Selector(Scope.EACH, noun.filter, noun.of)
    elsewhere = [r.abilities_forbidden(who)] * (noun.kind == "source")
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

# What a card says of itself, wherever it is

G.add(
    "casting line",
    "if ~ is in your opening hand, you may begin the game with it on the battlefield .",
    lambda: [casting.anywhere(r.begins_in_play)],
    fallback=True,
)
