"""Static abilities that lift or bend one rule of the game."""

from dataclasses import replace
from functools import partial, reduce
from operator import or_

from hydra_env.cards import model, terms
from hydra_env.cards.mana import kinds_of
from hydra_env.cards.model import (
    Ability,
    Amount,
    Change,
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
from hydra_env.cards.oracle.rules.abilities.game_rules import theirs
from hydra_env.cards.oracle.rules.abilities.limits import Limits
from hydra_env.cards.oracle.rules.abilities.lines import activated_ability
from hydra_env.cards.oracle.rules.effects.changes import Predicates, statics_about
from hydra_env.cards.oracle.rules.events.parties import THEIR_TURN
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import changes as c
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import rule_changes as r
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import choose_one, whenever
from hydra_env.cards.vocabulary.arithmetic import all_hold, not_, smaller_of
from hydra_env.cards.vocabulary.mechanics.shared import TIME, has_counter
from hydra_env.cards.vocabulary.replacements import as_enters, number_becomes
from hydra_env.core import steps

G.list_of("barred keywords", "keyword bits", "or")
G.add(
    "predicate",
    "can't have [or gain] <barred keywords>",
    lambda bits: [Change(barred=reduce(or_, bits))],
)
G.means(
    "predicate",
    {
        "can't attack, block, or transform": [
            terms.CANT_ATTACK | terms.CANT_BLOCK,
            partial(r.forbids, "transform"),
        ],
        "can't transform": [partial(r.forbids, "transform")],
    },
)
G.means(
    "forbidden act",
    {
        "attack with creatures": [
            lambda who: statics_about(theirs(s.creatures.filter, who), [terms.CANT_ATTACK])[0]
        ]
    },
)
G.means(
    "game rule",
    {
        "all damage is dealt as though its source had wither": [
            r.forbids("damage without wither", s.creatures)
        ],
        'the "legend rule" doesn\'t apply': [r.forbids("legend rule", s.permanents)],
    },
)
G.add(
    "game rule",
    'the "legend rule" doesn\'t apply to <plural>',
    lambda noun: [r.forbids("legend rule", noun.each())],
)
G.add(
    "game rule",
    "<plural> entering don't cause abilities to trigger",
    lambda noun: [r.forbids("entry triggers", noun.each())],
)


def _by_damage(number: Amount, *conditions: Condition) -> list[Static]:
    """Life that is lost to damage has its source as `the_other`."""
    holds = all_hold(a.there_is(s.the_other), *conditions)
    return [r.while_(holds, number_becomes(s.you, terms.LOSES_LIFE, number))]


@G.rule(
    "game rule",
    "damage that would reduce your life total to less than <COUNT> reduces it to <COUNT> instead",
)
def _life_floor(_: Context, least: int, again: int) -> list[Static]:
    require(least == again, "it is not clear how much is meant")
    life = a.life_of(s.you)
    return _by_damage(smaller_of(a.that_much, a.plus(-least, life)), a.at_least(least, life))


G.means("game rule", {"damage doesn't cause you to lose life": _by_damage(model.ZERO)})


@G.rule("predicate", "must be blocked by <one> if able")
def _blocked_by_one(_: Context, noun: NounPhrase) -> Predicates:
    def rule(who: Selector) -> Static:
        require(who.scope is not Scope.EACH, "it would mean each one by itself")
        is_open = not_(f.fits(s.in_combat_with(who), noun.alone()))
        return r.while_(is_open, r.must_block(noun.each(), who))

    return [rule]


_AS_UNBLOCKED = "assign its combat damage as though it weren't blocked"
G.add(
    "permanent rule",
    f"<host> 's controller may have it {_AS_UNBLOCKED}",
    lambda ref: (ref, [terms.ASSIGNS_UNBLOCKED]),
)
G.means(
    "permanent rule",
    {
        f"for each creature you control , you may have that creature {_AS_UNBLOCKED}": (
            Ref(s.selector(s.creatures.yours), s.creatures.yours.filter, True),
            [terms.ASSIGNS_UNBLOCKED],
        )
    },
)
G.add("static while", "<moment>", lambda conditions: all_hold(*conditions), fallback=True)
G.means("whose turn", {"each opponent's": THEIR_TURN})
G.means("ability name", {name: name for name in ("cycling", "boast", "exhaust", "ninjutsu")})


@G.rule(
    "static",
    "<ability name> abilities you activate cost <GENERIC> less to activate [for each <each>]",
)
def _cheaper_abilities(_: Context, name: str, generic: int, each: Amount | None) -> list[Static]:
    return [r.abilities_cost_more(s.cards.yours, for_each(Amount(-generic), each), name)]


@G.rule("played cards", "play <plural>")
def _such_lands(_: Context, noun: NounPhrase) -> list[tuple[Filter, bool]]:
    is_land = noun.kind == "permanent" and f.likely_types(noun.filter) == terms.LAND
    require(is_land and noun.filter != s.lands.filter, "that is no kind of land")
    return [(replace(noun.alone(), types=terms.LAND), True)]


@G.rule("ability", "~ has bushido x , where x is <amount> .")
def _bushido_x(_: Context, number: Amount) -> list[Ability]:
    return [whenever(s.this, terms.BLOCKS | terms.BECOMES_BLOCKED, e.pump(s.this, number, number))]


@G.rule("static", "~ gets +x/+y , where x is <its> power and y is its toughness")
def _by_its_size(_: Context, ref: Ref) -> list[Static]:
    return statics_about(s.this, [c.gets(a.power_of(ref.known), a.toughness_of(ref.known))])


@G.rule(
    "static",
    "as long as a card exiled with ~ is a creature card , ~ has the power, toughness, and creature"
    " types of the last creature card exiled with it . it's still (a|an) <SUBTYPE>",
)
def _like_the_exiled(context: Context, subtype: str) -> list[Static]:
    context.links.add("exiled")
    change = Change(subtypes=(subtype,), only_subtypes=True, chosen="exiled creature")
    has_one = a.there_is(s.only(s.exiled_with_this, s.creatures))
    return [Static(terms.CHANGES, s.this, change, condition=has_one)]


# More mana of a kind that is made

G.add(
    "more mana",
    "whenever you tap <one> for <LETTERS> , add an additional <LETTERS>",
    lambda noun, made, more: _one_more(
        noun.narrowed(whose=Whose.YOU).each(), Amount(kinds_of(made)), made == more
    ),
)
G.add(
    "chosen mana",
    "a land 's ability causes you to add one or more mana of the chosen color , add",
    lambda: s.selector(s.lands.yours),
)
G.add(
    "chosen mana",
    "<one> is tapped for mana of the chosen color , its controller adds",
    NounPhrase.each,
)
G.add(
    "more mana",
    "whenever <chosen mana> an additional one mana of that color",
    lambda sources: _one_more(sources, facts.chosen_colour, True),
)


def _one_more(sources: Selector, kinds: Amount, is_same: bool) -> list[Static]:
    require(is_same, "that cannot be added")
    return [replace(r.more_mana(sources, kinds=kinds), name="if made")]


@G.rule(
    "ability",
    "whenever you tap <one> for mana while <condition> , add an additional one mana of any color .",
)
def _more_mana_while(_: Context, noun: NounPhrase, condition: Condition) -> list[Static]:
    more = r.more_mana(noun.narrowed(whose=Whose.YOU).each(), kinds=Amount(terms.ALL_COLOURS))
    return [r.while_(condition, more)]


# Activated abilities


@G.rule("activated", "<cost parts> : choose one . <limits> <modes>")
def _limited_modes(
    context: Context, parts: list[Cost], limits: Limits, modes: list[Effect]
) -> Ability:
    return activated_ability(context, parts, choose_one(*modes), (limits, None))


G.add(
    "cheaper",
    "this ability costs <GENERIC> more to activate for each <each> .",
    lambda generic, each: a.times(-generic, each),
)
G.means(
    "limits",
    {
        "you can't activate this ability during combat .": Limits(
            (not_(facts.during(steps.COMBAT, steps.END_OF_COMBAT)),)
        )
    },
)


@G.rule("static", "you may activate abilities of <plural> as though those creatures had haste")
def _as_though_hasty(_: Context, noun: NounPhrase) -> list[Static]:
    require(noun.filter == s.creatures.yours.filter, "another player may activate those")
    return [
        Static(terms.CHANGES, noun.each(), Change(statics=(Static(terms.TAPS_AT_ONCE, s.this),)))
    ]


G.means(
    "exiled kind",
    {"cards": "", "creature cards": " of creatures", "land cards": " of lands"},
)


@G.rule(
    "static",
    "<subject> (has|have) all activated abilities of all <exiled kind> exiled with (~|it)",
)
def _exiled_abilities(context: Context, ref: Ref, kind: str) -> list[Static]:
    require(not context.is_granted and "face down" not in context.text, "it has exiled nothing")
    context.links.add("exiled")
    return [Static(terms.CHANGES, ref.in_play, Change(chosen=f"exiled abilities{kind}"))]


G.add(
    "game rule",
    "if a player drawing a card causes a triggered ability of <one> to trigger , that ability"
    " triggers an additional time",
    lambda noun: [r.triggers_again(noun.each(), terms.DRAWS, s.players)],
)


@G.rule(
    "game rule",
    "if a triggered ability of (a|an) <SUBTYPE> or another <SUBTYPE> you control triggers , that"
    " ability triggers an additional time",
)
def _again_for_either(_: Context, first: str, second: str) -> list[Static]:
    kinds = s.permanents.of_type(first), s.permanents.of_type(second).other
    return [r.triggers_again(s.permanents.yours.either(*kinds))]


@G.rule(
    "static",
    "<as it enters> you may exile two creature cards from graveyards . if you do , it enters as"
    " a copy of one of those cards with a number of additional +1/+1 counters on it equal to the"
    " power of the other card",
)
def _copy_of_one(_: Context, __: None) -> list[Static]:
    price = e.choose(s.creatures.in_graveyard.other, 2), e.exile(s.affected)
    copying = e.all_of(
        e.choose(s.affected),
        e.become_copy(s.this, s.affected),
        e.put_counters(a.power_of(s.the_rest)),
    )
    return [as_enters(e.pay(s.you, "", *price, then=copying))]


@G.rule("limit", "if ~ is suspended")
def _while_suspended(context: Context) -> Limits:
    require("Suspend" in context.text and not context.is_granted, "it has no suspend")
    context.zone = terms.EXILE
    return Limits((has_counter(TIME),))
