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
    start_pile,
)
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s


@G.rule("action", "<players> reveals their hand", "<they as player> reveal their hand")
def _reveal_hand(context: Context, who: Ref) -> Effect:
    return start_pile(context, e.reveal_hand(who.known), cards_in(terms.HAND))


G.add("action", "reveal your hand", lambda c: _reveal_hand(c, YOU), needs_context=True)


@G.rule("action", "[you] look at <owning> hand")
def _look_at_hand(context: Context, who: Ref) -> Effect:
    return start_pile(context, e.look_at(s.cards.in_hand.of(who.known)), cards_in(terms.HAND))


G.means("at random", {"at random": True})


@G.rule("action", "<one player> reveals <count> (card|cards) [<at random>] from their hand")
def _reveal_some(context: Context, who: Ref, number: Amount, at_random: bool | None) -> Effect:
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
G.means("player does", {"discards all the cards in their hand": lambda who: e.discard(HUGE, who)})
