"""Choices that the players make one after another, and what follows for those who make them."""

import re
from collections.abc import Callable
from dataclasses import replace

from hydra_env.cards.model import AS_THEM, Effect, EffectKind, Scope, Selector
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.amendments import (
    THEN,
    Amendment,
    Who,
    each_who,
    for_each_who,
)
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.amounts import at_least, count, there_is
from hydra_env.cards.vocabulary.arithmetic import not_
from hydra_env.cards.vocabulary.facts import is_not_among, is_noted, sharing

_REACHED = "your place reached"  # a note
_ACCEPTS = e.keep(s.you)


def round_from_you(
    loop: Callable[..., Effect], player: Selector, you: Selector, *steps: Effect
) -> Effect:
    """A loop starts with the active player, so those who come before you act in a second one."""
    start = e.note(_REACHED, 0)
    passing = e.if_(at_least(1, sharing(player, "identity", you)), e.note(_REACHED))
    early, late = (e.if_(turn, *steps) for turn in (is_noted(_REACHED), not_(is_noted(_REACHED))))
    return e.all_of(start, loop(s.players, passing, early), start, loop(s.players, passing, late))


@G.rule("sentence", "starting with you , <optional>", fallback=True)
def _starting_with_you(_: Context, offer: Effect) -> Effect:
    is_for_all = offer.kind is EffectKind.FOR_EACH and offer.what == s.selector(s.players)
    require(is_for_all and offer.how & AS_THEM, "it is not clear who follows you")
    return round_from_you(e.as_each, s.you, s.original_you, *offer.then)


@G.rule(
    "action",
    "starting with the next opponent in turn order , each opponent chooses a different"
    " <plain noun> from among them",
)
def _each_picks(context: Context, noun: NounPhrase) -> Effect:
    pile = context.pile
    is_shown = any(each.kind is EffectKind.REVEAL for each, _ in context.done)
    require(pile and is_shown and context.actor is None, "it is not clear which cards are meant")
    assert pile is not None
    slot, wanted = context.new_slot(), replace(noun.loose_card(), zone=pile.filter.zone)
    left = s.Noun(wanted).where(is_not_among(s.kept(slot)))
    choice = e.keeping(slot, e.choose(s.only(pile.selector, left), who=s.that))
    context.done, context.picks = [*context.done, (choice, slot)], (*context.picks, slot)
    context.outcome = Ref(s.kept(slot), wanted, True)
    is_opponent = there_is(s.only(s.that, s.opponents))
    return round_from_you(e.for_each, s.that, s.you, e.if_(is_opponent, choice))


@G.rule("whoever does", "if a player does ,")
def _whoever_does(context: Context) -> Who:
    require(context.last_actor, "nothing was in doubt")
    return each_who(context, s.players, THEN)


@G.rule("amendment", "<whoever does> <full sentence>", fallback=True)
def _if_a_player_does(context: Context, who: Who, then: Effect) -> Amendment:
    """What speaks of "that player" happens for each one who does."""
    require(Scope.THAT in scopes_in(then), "it is not clear how often it happens")
    return for_each_who(context, who, then)


@G.rule("searchers", "for each <player kind> who searches a library this way ,")
def _searchers(context: Context, players: s.Noun) -> tuple[Selector, int]:
    context.forget_affected()
    context.mentions = [UNKNOWN_CARD]
    slot = context.new_slot()
    context.done = [*context.done, (_ACCEPTS, slot)]
    return s.selector(players), slot


@G.rule("amendment", "<searchers> <full sentence>")
def _for_each_searcher(_: Context, searchers: tuple[Selector, int], then: Effect) -> Amendment:
    """All decide before any of them searches (rule 101.4)."""
    who, slot = searchers

    def amend(before: Effect) -> Effect:
        *earlier, last = flattened((before,))
        offers = flattened(last.then) if last.how & AS_THEM and last.what == who else ()
        require([each.kind for each in offers] == [EffectKind.MAY], "nothing was in doubt")
        steps = flattened(offers[0].then)
        require(steps[0].kind is EffectKind.SEARCH, "nobody has searched")
        deciding = e.as_each(who, e.may(e.keeping(slot, _ACCEPTS)))
        searching = e.as_each(s.kept(slot), *steps)
        return e.all_of(*earlier, deciding, searching, e.repeat(count(s.kept(slot)), then))

    return Amendment(amend)


@G.rule("action", "each player who searched a library this way shuffles")
def _searchers_shuffle(context: Context) -> Effect:
    """You have searched too, since the spell began with that."""
    slots = [slot for step, slot in context.done if step == _ACCEPTS]
    has_searched = re.match(r"([\w ]+ — )?Search your library", context.text)
    require(len(slots) == 1 and has_searched, "it is not clear who has searched")
    return e.shuffle(s.both(s.you, s.kept(slots[0])))
