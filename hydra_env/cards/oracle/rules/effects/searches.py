"""Searching any library, and the other zones that a search may take in, one step at a time."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Condition, Effect, EffectKind, Filter
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import YOU, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import (
    ONE,
    SoughtCards,
    cards_in,
    lose_track_of_libraries,
    start_pile,
)
from hydra_env.cards.oracle.rules.instructions.sentences import where_x_is
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_most, count, mana_value_of, there_is_no
from hydra_env.cards.vocabulary.arithmetic import equals, exceeds, sum_of
from hydra_env.cards.vocabulary.facts import is_not_among, is_noted, sharing

_SEARCHED = "searched library"  # a note


def _found(context: Context, slot: int, wanted: list[SoughtCards], steps: list[Effect]) -> Effect:
    """The steps, after which the cards that they have kept in the slot are "it" or "them"."""
    noun, number, _ = wanted[0]
    is_one = len(wanted) == 1 and number in (1, ONE)
    fits = replace(noun.filter if len(wanted) == 1 else Filter(), zone=terms.LIBRARY)
    context.pile, context.picks = Ref(s.kept(slot), fits, not is_one), ()
    context.outcome = context.pile
    return e.all_of(*steps)


# While a search goes on, `affected` is what it has found so far.
G.means(
    "alike",
    {
        "(with|that have|that each have) different names": at_most(
            0, sharing(s.candidate, "name", s.affected)
        ),
        "that share a land type": equals(
            sharing(s.affected, "land type", s.candidate), count(s.affected)
        ),
    },
)
G.add(
    "alike",
    "with total mana value <number> or less",
    lambda most: exceeds(most, sum_of(mana_value_of(s.affected), mana_value_of(s.candidate)), by=0),
)


@G.rule("action", "search <owning> library for <sought cards> <alike>")
def _search_alike(context: Context, who: Ref, wanted: SoughtCards, alike: Condition) -> Effect:
    return _search(context, who, [(wanted[0].where(alike), *wanted[1:])])


@G.rule("action", "[you] search <owning> library for <sought list>", fallback=True)
def _search(context: Context, who: Ref, wanted: list[SoughtCards]) -> Effect:
    """A search for cards of a stated quality may find nothing (rule 701.23b)."""
    require(who.is_single, "it searches several libraries")
    of = None if who == YOU else who.known
    if len(wanted) == 1:
        noun, number, up_to = wanted[0]
        search = e.find(noun, number, up_to=up_to or noun != s.cards, of=of)
        found = cards_in(terms.LIBRARY, number not in (1, ONE), noun.filter)
        return start_pile(context, search, found)
    slot = context.new_slot()
    searches = [
        e.keeping(slot, e.find(noun.where(is_not_among(s.kept(slot))), number, up_to=True, of=of))
        for noun, number, _ in wanted
    ]
    return _found(context, slot, wanted, searches)


G.means(
    "sought list",
    {
        "a land card of each basic land type": [
            (s.lands.of_type(kind), 1, False) for kind in terms.BASIC_LAND_TYPES
        ]
    },
)
G.list_of("any zones", "zone", "and/or")


@G.rule("action", "search your <zone> <more any zones> for <sought cards>")
def _search_zones(context: Context, first: int, others: list[int], wanted: SoughtCards) -> Effect:
    """Who leaves the library alone has to search the other zones, and a graveyard hides nothing."""
    (noun, number, _), zones, slot = wanted, [first, *others], context.new_slot()
    require(number in (1, ONE) and terms.LIBRARY in zones, "it is too much to search for")
    steps = [e.may(e.note(_SEARCHED), e.keeping(slot, e.find(noun, up_to=True)))]
    for zone in sorted(set(zones) - {terms.LIBRARY}):
        there = s.Noun(replace(noun.filter, zone=zone)).yours
        choice = e.keeping(slot, e.choose(there, up_to=True))
        if zones in ([terms.LIBRARY, terms.GRAVEYARD], [terms.GRAVEYARD, terms.LIBRARY]):
            must = e.keeping(slot, e.choose(there))
            choice = e.if_(is_noted(_SEARCHED), choice, otherwise=must)
        steps.append(e.if_(there_is_no(s.kept(slot)), choice))
    return _found(context, slot, [wanted], [*steps, e.keep(s.kept(slot))])


@G.rule("clause", "you (search|searched) your library this way")
def _searched(context: Context) -> Condition:
    require("and/or" in context.text and context.done, "the library may not have been left alone")
    return is_noted(_SEARCHED)


G.means("how many found", {"all": False, "any number of": True})


@G.rule("action", "search <owning> graveyard, hand, and library for <how many found> <plural>")
def _extract(context: Context, who: Ref, may_leave: bool, described: NounPhrase) -> Effect:
    noun, slot = s.Noun(described.loose_card()), context.new_slot()
    owner = s.kept(context.new_slot())  # since it may be known by a card that this finds
    in_graveyard = noun.in_graveyard.of(owner)
    steps = [
        e.keeping(owner.slot, e.keep(who.single().known)),
        e.keeping(slot, e.choose(in_graveyard, count(in_graveyard), up_to=may_leave)),
        e.look_at(s.cards.in_hand.of(owner)),
        e.keeping(slot, e.choose_any_number(s.only(s.affected, noun))),
        e.keeping(slot, e.find(noun, HUGE, up_to=True, of=owner)),
    ]
    require(s.affected not in parts_of(noun.filter), "it is not clear what is meant")
    return _found(context, slot, [(noun, HUGE, True)], steps)


@G.rule(
    "action",
    "shuffle [your library] (and|, then) put <objects> (on top [of your library]|<depth> from the"
    " top) [in any order]",
    fallback=True,
)
def _shuffle_to_top(context: Context, ref: Ref, depth: int | None) -> Effect:
    was_search = any(each.kind is EffectKind.SEARCH for each, _ in context.done)
    require(was_search and (ref.is_single or not depth), "it is not clear what is meant")
    what = ref.within(terms.LIBRARY)
    placing = [e.to_library_at(what, depth)] if depth else [e.arrange(what)] * (not ref.is_single)
    lose_track_of_libraries(context)
    return e.all_of(replace(e.shuffle(), by=what), *placing)


@G.rule("steps", "<step> , where x is <amount> <more steps>", fallback=True)
def _x_on_the_way(context: Context, step: Effect, amount: Amount, rest: list[Effect]) -> Effect:
    """As in "search for X cards, where X is ..., then shuffle"."""
    return e.all_of(where_x_is(context, step, amount), *rest)
