"""Keywords that are given to spells, and to cards in a graveyard."""

from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Change, Condition, Cost, Effect, Filter, Selector, Static
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.game_rules import spells_of
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier, qualified
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts, keywords
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import cost
from hydra_env.cards.vocabulary.amounts import count, times
from hydra_env.cards.vocabulary.casting import CastingOption, way
from hydra_env.cards.vocabulary.facts import is_among
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.mechanics import counters, other_ways, spells
from hydra_env.cards.vocabulary.rule_changes import may_play
from hydra_env.cards.vocabulary.statics import bloodthirst, costs_more

G.means("spell trigger", {"cascade": spells.cascade_for, "storm": spells.storm_for})


@G.rule("ability", "<cast spells> (have|has) <spell trigger> .")
def _spells_have(_: Context, cast: s.Noun, keyword: Callable[[s.Noun], Ability]) -> list[Ability]:
    require(cast == cast.yours, "their controllers would have the ability")
    return [keyword(cast)]


@G.rule("spell rule", "(have|has) affinity for <plural>")
def _affinity(_: Context, noun: NounPhrase) -> Callable[[s.Noun], Static]:
    def rule(cast: s.Noun) -> Static:
        require(cast == cast.yours, "their controllers would count their own")
        return costs_more(cast, times(-1, count(s.Noun(noun.alone()).yours)))

    return rule


# Flashback, for a card's own mana cost unless another is given


def _flashback(price: Cost | None = None) -> CastingOption:
    return way("flashback", price, zone=terms.GRAVEYARD, exiles=True)


def _in_your_graveyard(ref: Ref) -> Selector:
    require(ref.filter == s.Noun(ref.filter).yours.filter, "only its owner could cast it")
    return ref.within(terms.GRAVEYARD)


def _as_they_lie(ref: Ref) -> Selector:
    """The card itself must fit, and not only the face that is cast, such as its Adventure."""
    cards = _in_your_graveyard(ref)
    return replace(cards, filter=s.Noun(ref.filter).where(is_among(cards)).filter)


_AT_MANA_COST = ". (the|its) flashback cost is equal to (its|that card's) mana cost"


@G.rule(
    "action",
    f"<subject> (gains|gain) flashback until end of turn {_AT_MANA_COST}",
    "<subject> (gains|gain) flashback <fixed cost> until end of turn",
)
def _gains_flashback(_: Context, ref: Ref, price: Cost | None = None) -> Effect:
    permission = emblem("Flashback", may_play(s.remembered(), _flashback(price), lands=False))
    return e.lasting(e.get_emblem(permission, about=_in_your_graveyard(ref)), 0)


@G.rule("static", f"<group> (has|have) flashback {_AT_MANA_COST}")
def _have_flashback(_: Context, ref: Ref) -> list[Static]:
    return [may_play(_as_they_lie(ref), _flashback(), lands=False)]


G.means("graveyard way", {"retrace": other_ways.retrace, "jump-start": other_ways.jump_start})


@G.rule("static", "<group> (has|have) <graveyard way>")
def _have_way(_: Context, ref: Ref, how: CastingOption) -> list[Static]:
    return [may_play(_as_they_lie(ref), how, lands=False)]


G.means("spell trigger", {"demonstrate": spells.demonstrate_for})


@G.rule("ability", '<cast spells> have "cascade, cascade."')
def _two_cascades(context: Context, cast: s.Noun) -> list[Ability]:
    return _spells_have(context, cast, spells.cascade_for) * 2


@G.rule("cast spells", "<some spells> you cast <cast origin> <qualifiers>")
def _from_there(_: Context, wanted: Filter, origin: Condition, more: list[Qualifier]) -> s.Noun:
    return s.Noun(spells_of(qualified(NounPhrase(wanted, "spell", True), more))).yours.where(origin)


G.add(
    "cast spells",
    "each <singular> you cast <cast origin>",
    lambda noun, origin: s.Noun(spells_of(noun)).yours.where(origin),
)
G.add("copying cost", "casualty <COUNT>", lambda power: cost(sacrifice=s.creatures.power(power)))
G.means(
    "copying cost",
    {"conspire": cost(tap=s.creatures.where(facts.shares("colour", s.that)), tap_count=2)},
)


@G.rule("ability", "<cast spells> (have|has) <copying cost> .")
def _copied_for_a_cost(_: Context, cast: s.Noun, price: Cost) -> list[Ability]:
    require(cast == cast.yours, "their controllers would have the ability")
    return [spells.copied_if_paid_for(cast, price)]


@G.rule("ability", "the first <singular> you cast each turn has <copying cost> .")
def _first_copied(_: Context, noun: NounPhrase, price: Cost) -> list[Ability]:
    cast = s.Noun(spells_of(noun)).yours
    return [spells.copied_if_paid_for(cast, price, a.at_most(0, facts.happened(cast, terms.CAST)))]


G.means("entry keyword", {"riot": [counters.riot], "unleash": counters.unleash})
G.add("entry keyword", "bloodthirst <COUNT>", lambda number: [bloodthirst(number)])


@G.rule("static", "<group> (has|have) <entry keyword>")
def _have_as_they_enter(_: Context, ref: Ref, lines: list[Static]) -> list[Static]:
    given = (
        replace(each, name="granted") if each.kind == terms.AS_ENTERS else each for each in lines
    )
    return [Static(terms.CHANGES, ref.in_play, Change(statics=tuple(given)))]


G.add("gain", "fabricate <COUNT>", keywords.fabricate)


@G.rule(
    "escape cost",
    ". the escape cost is equal to (its|the card 's|that card 's) mana cost plus exile <COUNT>"
    " other cards from your graveyard",
)
def _escape(_: Context, number: int) -> CastingOption:
    steps = (e.choose(s.cards.in_graveyard.yours.other, number), e.exile(s.affected))
    return way("escape", zone=terms.GRAVEYARD, steps=steps)


G.add(
    "static",
    "<group> (has|have) escape <escape cost>",
    lambda ref, how: [may_play(_as_they_lie(ref), how, lands=False)],
)


@G.rule("action", "<subject> gains escape until end of turn <escape cost>")
def _gains_escape(_: Context, ref: Ref, how: CastingOption) -> Effect:
    permission = emblem("Escape", may_play(s.remembered(), how, lands=False))
    return e.lasting(e.get_emblem(permission, about=_in_your_graveyard(ref)), 0)
