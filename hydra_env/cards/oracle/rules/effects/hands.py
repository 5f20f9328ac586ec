"""Hands: looking at them, revealing them, and discarding particular cards."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.model import HUGE, Amount, Effect, Scope, Selector
from hydra_env.cards.oracle.context import YOU, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.piles import (
    ONE,
    SoughtCards,
    cards_in,
    left_in_pile,
    pile_of,
    start_pile,
)
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, they
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import count
from hydra_env.cards.vocabulary.facts import noted


@G.rule("action", "<players> reveals their hand", "<they as player> reveal their hand")
def _reveal_hand(context: Context, who: Ref) -> Effect:
    return start_pile(context, e.reveal_hand(who.known), cards_in(terms.HAND))


G.add("action", "reveal your hand", lambda c: _reveal_hand(c, YOU), needs_context=True)


@G.rule("action", "[you] look at <owning> hand")
def _look_at_hand(context: Context, who: Ref) -> Effect:
    return start_pile(context, e.look_at(s.cards.in_hand.of(who.known)), cards_in(terms.HAND))


G.means("at random", {"at random": True})


@G.rule(
    "action",
    "<one player> reveals <count> (card|cards) [<at random>] from their hand",
    "<one player> reveals a number of cards from their hand equal to <amount>",
)
def _reveal_some(context: Context, who: Ref, number: Amount, at_random: bool = False) -> Effect:
    hand = s.cards.in_hand.of(who.known)
    chosen = (
        e.choose_at_random(hand, number) if at_random else e.choose(hand, number, who=who.known)
    )
    return e.all_of(chosen, start_pile(context, e.reveal(), cards_in(terms.HAND, number != ONE)))


@G.rule("action", "draw <cards> and reveal (it|them)")
def _draw_and_reveal(context: Context, number: Amount) -> Effect:
    slot = context.new_slot()
    shown = start_pile(context, e.reveal(s.kept(slot)), cards_in(terms.HAND, number != ONE))
    return e.all_of(e.keeping(slot, e.draw(number)), shown)


def _discard_chosen(wanted: SoughtCards, who: Selector) -> Effect:
    noun, number, up_to = wanted
    require(up_to or noun != s.cards, "that is a plain discard")
    choice = e.choose(noun.in_hand.yours, number, who=who, up_to=up_to)
    return e.all_of(replace(choice, how=choice.how | model.TO_DISCARD), e.discard(0, s.affected))


def _discard_all(noun: NounPhrase, who: Selector) -> Effect:
    return e.discard(0, s.Noun(noun.loose_card()).in_hand.of(who))


def _discard_these(ref: Ref, _: Selector) -> Effect:
    require(ref.selector.scope is not Scope.EACH or ref.selector.of, "it is not clear whose")
    return e.discard(0, ref.within(terms.HAND))


add_player_action("discard <sought cards>", _discard_chosen)
add_player_action("discard all <plural> [of their choice]", _discard_all)
add_player_action("discard (<objects>|<picked>)", lambda a, b, who: _discard_these(a or b, who))
G.means(
    "player does",
    {"discards all (the cards in|cards from) their hand": lambda who: e.discard(HUGE, who)},
)


@G.rule("action", "(<one player> discards|discard) <one> at random")
def _discard_at_random(_: Context, who: Ref | None, noun: NounPhrase) -> Effect:
    wanted = s.Noun(noun.loose_card())
    require(wanted != s.cards, "that is a plain discard")
    choice = e.choose_at_random(wanted.in_hand.of((who or YOU).known))
    return e.all_of(choice, e.discard(0, s.affected))


@G.rule("action", "discard any number of cards at random")
def _discard_any_at_random(_: Context) -> Effect:
    choice = e.choose_quality("number", limit=count(s.cards.in_hand.yours))
    return e.all_of(choice, e.discard(noted("number"), at_random=True))


@G.rule("action", "you choose <one> from (that player's|their) graveyard or hand")
def _from_graveyard_or_hand(context: Context, noun: NounPhrase) -> Effect:
    wanted, hand = s.Noun(noun.loose_card()), pile_of(context)
    require(hand.filter.zone == terms.HAND, "you may not see it")
    cards = s.both(left_in_pile(context, wanted), wanted.in_graveyard.of(they(context).known))
    context.outcome = cards_in(terms.HAND, False, wanted.filter)
    return e.choose(cards)
