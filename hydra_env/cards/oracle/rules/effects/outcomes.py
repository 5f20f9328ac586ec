"""Asking where an earlier step has put cards: "if you put a land card into your hand this way"."""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Condition, EffectKind, Filter, Selector
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.amounts import at_least, there_is
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.facts import still_in

G.means(
    "arrived in",
    {
        "(into|to) your hand": terms.HAND,
        "(onto|to) the battlefield": terms.BATTLEFIELD,
        "into (your|their|a|that player's) graveyard": terms.GRAVEYARD,
    },
)


def _arrivals(context: Context, zone: int) -> Selector:
    """The cards that the one step which could put any there has made."""
    context.pronouns += 1
    kinds = (EffectKind.MILL, EffectKind.DISCARD, EffectKind.DESTROY) * (zone == terms.GRAVEYARD)
    steps = [
        (effect.kind, slot)
        for effect, slot in context.done
        if effect.kind in kinds or (effect.kind is EffectKind.MOVE and effect.zone == zone)
    ]
    require(len(steps) == 1 and steps[0][1], "it is not clear what is meant")
    kind, slot = steps[0]
    return s.card_of(s.kept(slot)) if kind is EffectKind.DESTROY else s.kept(slot)


def _arrived(context: Context, noun: NounPhrase, zone: int) -> NounPhrase:
    is_loose = not noun.is_placed and noun.among is None
    require(is_loose and (noun.kind == "card" or zone == terms.BATTLEFIELD), "that is not there")
    noun = noun.fitting(Filter(where=(at_least(1, still_in(zone, s.candidate)),)))
    noun = replace(noun, filter=replace(noun.filter, zone=zone), is_placed=True)
    return noun.out_of(_arrivals(context, zone))


@G.rule(
    "open qualifier", "put into (your graveyard|their graveyard|a graveyard|graveyards) this way"
)
def _in_a_graveyard(context: Context) -> Qualifier:
    return lambda noun: _arrived(context, noun, terms.GRAVEYARD)


@G.rule(
    "clause",
    "you (put|return|returned) <one> <arrived in> this way",
    "<one> (is|was) put <arrived in> this way",
    fallback=True,
)
def _was_put(context: Context, noun: NounPhrase, zone: int) -> Condition:
    return there_is(_arrived(context, noun, zone).each())


@G.rule("clause", "you (didn't|don't) put <one> <arrived in> this way", fallback=True)
def _was_not_put(context: Context, noun: NounPhrase, zone: int) -> Condition:
    return not_(_was_put(context, noun, zone))
