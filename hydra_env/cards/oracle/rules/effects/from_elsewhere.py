"""Cards that are cast or moved from a zone that the text names, and abilities used from a hand."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Cost, Filter, Whose
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.abilities.limits import Limits, limited
from hydra_env.cards.oracle.rules.abilities.lines import activated_ability
from hydra_env.cards.oracle.rules.effects.permissions import Playable
from hydra_env.cards.oracle.rules.effects.piles import (
    SoughtCards,
    cards_in,
    chosen_first,
    left_in_pile,
    pile_of,
)
from hydra_env.cards.oracle.rules.phrases.nouns import IS_COMMANDER, NounPhrase, they
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import casting, facts
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import Instruction, cost
from hydra_env.core import steps

_IS_BURIED = s.cards.where(a.at_least(1, facts.still_in(terms.GRAVEYARD, s.candidate)))


@G.rule("playable", "<named card>", fallback=True)
def _this_buried(context: Context, ref: Ref) -> Playable:
    require(context.events, "it is no trigger")
    return Playable(s.only(ref.selector, _IS_BURIED), terms.GRAVEYARD)


@G.rule("playable", "(<that>|<it as object>) from your graveyard")
def _that_buried(_: Context, that: Ref | None, it: Ref | None) -> Playable:
    ref = that or it
    assert ref is not None
    return Playable(s.only(ref.within(terms.GRAVEYARD), _IS_BURIED), terms.GRAVEYARD)


@G.rule("playable", "lands and cast spells <among>")
def _whole_pile(context: Context, _: bool) -> Playable:
    require(not context.picks, "it is not clear which cards are meant")
    return Playable(left_in_pile(context), pile_of(context).filter.zone)


G.means(
    "casting line",
    {
        "you may cast ~ from your graveyard or from exile .": [
            casting.way("its own ability", zone=zone) for zone in (terms.GRAVEYARD, terms.EXILE)
        ]
    },
)


@G.rule("moved", "~ from your hand")
def _this_in_hand(context: Context) -> Ref:
    require(not context.events and not context.is_granted, "it is not in a hand")
    context.zone = terms.HAND
    return context.mention(
        Ref(s.this, Filter(terms.HAND, whose=Whose.YOU, types=context.card.types))
    )


@G.rule("moved", "<target> from the battlefield")
def _in_play(_: Context, ref: Ref) -> Ref:
    require(ref.filter.zone == terms.BATTLEFIELD, "it is not there")
    return ref


@G.rule("moved", "<sought cards> from your hand and/or graveyard")
def _from_both(context: Context, wanted: SoughtCards) -> Ref:
    noun, number, up_to = wanted
    choice = e.choose(s.both(noun.yours.in_hand, noun.yours.in_graveyard), number, up_to=up_to)
    return chosen_first(context, cards_in(terms.HAND, number != 1, noun.filter), choice)


@G.rule("moved", "all <plural> from that player 's hand and graveyard")
def _from_both_of_theirs(context: Context, noun: NounPhrase) -> Ref:
    who, wanted = they(context).known, s.Noun(noun.loose_card())
    cards = s.both(wanted.in_hand.of(who), wanted.in_graveyard.of(who))
    return Ref(cards, wanted.in_hand.filter, True)


_BOTH_PILES = s.both(s.Noun(Filter(terms.LIBRARY)).yours, s.cards.in_graveyard.yours)
G.means("former zone", {"your library and/or your graveyard": _BOTH_PILES})


@G.rule("forecast", "forecast — <MANA> , reveal ~ from your hand :")
def _forecast_cost(context: Context, price: str) -> Cost:
    context.zone = terms.HAND
    return cost(price)


@G.rule("casting line", "<forecast> <instructions>")
def _forecast(context: Context, price: Cost, instruction: Instruction) -> list[Ability]:
    ability = activated_ability(context, [price], instruction, None)
    limits = Limits((a.your_turn, facts.during(steps.UPKEEP)), each_turn=1)
    return [replace(limited(ability, limits), name="forecast")]


_YOUR_COMMANDERS = s.cards.yours.where(IS_COMMANDER)
G.means(
    "moved",
    {
        "all commanders you own from the command zone and from your graveyard": Ref(
            s.both(_YOUR_COMMANDERS.in_command_zone, _YOUR_COMMANDERS.in_graveyard),
            _YOUR_COMMANDERS.in_graveyard.filter,
            True,
        ),
        "all creatures and graveyards": Ref(
            s.both(s.creatures, s.cards.in_graveyard), Filter(), True
        ),
    },
)


@G.rule("moved", "all <plural> that were put into your graveyard from the battlefield this turn")
def _fallen(_: Context, noun: NounPhrase) -> Ref:
    died = a.at_least(1, facts.happened(s.candidate, terms.MOVES, s.cards))
    cards = s.Noun(noun.loose_card()).in_graveyard.yours.where(died)
    return Ref(s.selector(cards), cards.filter, True)
