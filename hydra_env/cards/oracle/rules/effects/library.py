"""The commonest ways to search your library and to look at its top, each read as a whole.

These give shorter effects than `piles` and `searches`, which read the other wordings step by step.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Effect, Selector
from hydra_env.cards.oracle.assembling import rewritten
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import SoughtCards
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.parts import parts_of
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import keywords as k
from hydra_env.cards.vocabulary import selectors as s

Effects = tuple[Effect, ...]
Destination = Callable[[Selector], Effect]
_CARDS = "(it|them|that card|those cards|the card)"

G.add("action", "[you] scry <number>", e.scry)
G.add("action", "[you] surveil <COUNT>", k.surveil)


def _wanted(noun: NounPhrase, count: int | Amount = 1, up_to: bool = False) -> SoughtCards:
    return s.Noun(noun.loose_card()), count, up_to


G.add("cards to find", "<one>", _wanted)
G.add("cards to find", "up to <number> <noun>", lambda count, noun: _wanted(noun, count, True))
G.add("cards to find", "<COUNT> <plural>", lambda count, noun: _wanted(noun, count))
G.add("cards to find", "<number> <plural>", lambda n, noun: _wanted(noun, n), fallback=True)
G.add("cards to find", "any number of <plural>", lambda noun: _wanted(noun, HUGE, True))


@G.rule("sought cards", "<cards to find>")
def _sought(context: Context, wanted: SoughtCards) -> SoughtCards:
    """As they are sought, `affected` is no longer what their description compares them with."""
    cards, count, up_to = wanted
    if s.affected not in parts_of(cards.filter):
        return wanted
    refs = [ref for ref in (*context.mentions, context.sacrificed) if ref]
    slots = {ref.slot for ref in refs if ref.selector == s.affected}
    require(len(slots) == 1 and all(slots), "it is not clear what is meant")
    kept = s.kept(*slots)
    compared = rewritten(cards.filter, lambda part: kept if part == s.affected else None)
    return s.Noun(compared), count, up_to


G.means(
    "place",
    {
        "into your hand": e.to_hand,
        "into your graveyard": e.to_graveyard,
        "onto the battlefield": e.to_battlefield,
        "onto the battlefield tapped": lambda what: e.to_battlefield(what, tapped=True),
    },
)
G.means("revealing", {f"(,|and) reveal {_CARDS}": (e.reveal(),)})
G.add("putting", f"put {_CARDS} <place>", lambda place: (place(s.affected),))
G.add(
    "putting",
    "put one <place> and the (other|rest) <place>",
    lambda first, second: (e.choose(s.affected), first(s.affected), second(s.the_rest)),
)


def _untracked(context: Context, cards: s.Noun) -> None:
    """Words that refer to these cards are refused, so that the text is read step by step."""
    for plural in (True, False):
        context.mention(
            Ref(s.affected, replace(cards.filter, zone=terms.LIBRARY), plural, lost=True)
        )


@G.rule(
    "action",
    "search your library for <sought cards> [<revealing>] (,|[,] and) <putting>"
    " (,|.) then shuffle [your library]",
)
def _search(
    context: Context, wanted: SoughtCards, revealing: Effects | None, putting: Effects
) -> Effect:
    cards, count, up_to = wanted
    _untracked(context, cards)
    return e.search(cards, *(revealing or ()), *putting, number=count, up_to=up_to)


@G.rule(
    "action",
    f"search your library for <sought cards> [<revealing>] , then shuffle and put {_CARDS} on top",
)
def _search_to_top(context: Context, wanted: SoughtCards, revealing: Effects | None) -> Effect:
    require(wanted[1] == 1, "they would need an order")
    return _search(context, wanted, revealing, ())


# The top cards

G.add("top", "look at the top <number> cards of your library", lambda count: (e.look(count),))
G.add("top", "reveal the top <number> cards of your library", lambda n: (e.look(n), e.reveal()))
G.same("rest place", "<place>")
G.means(
    "rest place",
    {
        "on the bottom [of your library] in any order": lambda what: e.arrange(what, bottom=True),
        "on the bottom [of your library] in a random order": e.to_bottom_at_random,
        "[back] on top [of your library] in any order": e.arrange,
    },
)
G.add("rest", "the (rest|others) <rest place>", lambda place: place(s.the_rest))
G.add("rest", "the other <place>", lambda place: place(s.the_rest))
G.means(
    "rest", {"the other on the bottom [of your library]": e.to_library(s.the_rest, bottom=True)}
)
G.add(
    "action",
    "<top> (, then|.) put them back in any order",
    lambda top: e.all_of(*top, e.arrange(s.affected)),
)


@G.rule(
    "action",
    "<top> (.|, then|,) put <COUNT> [of (them|those cards)] <place>"
    " ([,] and|. put|, then put) <rest>",
)
def _keep_some(_: Context, top: Effects, count: int, place: Destination, rest: Effect) -> Effect:
    return e.all_of(*top, e.choose(s.affected, count), place(s.affected), rest)


@G.rule("action", "<top> (.|, then|,) put one of (them|those cards) into your graveyard")
def _one_to_graveyard(_: Context, top: Effects) -> Effect:
    return e.all_of(*top, e.choose(s.affected), e.to_graveyard(s.affected))


def _among(wanted: SoughtCards, to: Destination, may: bool = False, shown: bool = False) -> Effect:
    cards, count, up_to = wanted
    choice = e.choose_among(cards, count, up_to=may or up_to)
    require(not may or up_to or count == 1, "it is all of them or none")
    return e.all_of(choice, *[e.reveal()] * shown, to(s.affected))


_AMONG = (
    "from among (them|those cards|the revealed cards|the milled cards|the cards milled this way)"
)
G.add("choice among", f"put <sought cards> {_AMONG} <place>", _among)
G.add("choice among", f"you may put <sought cards> {_AMONG} <place>", partial(_among, may=True))
G.add(
    "choice among",
    f"you may reveal <sought cards> {_AMONG} (and|, then)"
    f" put ({_CARDS}|the revealed cards) <place>",
    partial(_among, may=True, shown=True),
)
G.add(
    "choice among",
    f"put all <plural> (revealed this way|{_AMONG}) <place>",
    lambda noun, place: _among(_wanted(noun, HUGE), place),
)
G.add(
    "action",
    "<top> (.|, then) <choice among> ([,] and|. [then] put|, then put) <rest>",
    lambda top, taking, rest: e.all_of(*top, taking, rest),
)
G.add(
    "action",
    "mill <cards> (.|, then) <choice among>",
    lambda count, taking: e.all_of(e.mill(count), taking),
)


@G.rule(
    "action",
    "<one player> reveals cards from the top of their library until <fixed count> <noun> (is|are)"
    " revealed . that player puts all cards revealed this way into their graveyard",
    "<one player> reveals cards from the top of their library until they reveal <fixed count>"
    " <noun> , then puts those cards into their graveyard",
)
def _mill_until(_: Context, who: Ref, count: int, noun: NounPhrase) -> Effect:
    return e.mill_until(s.Noun(noun.loose_card()), count, who.known)
