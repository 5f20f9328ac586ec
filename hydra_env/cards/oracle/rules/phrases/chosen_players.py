"""Players whom a permanent has chosen, or who have made a choice as it entered."""

import re

from hydra_env.cards import terms
from hydra_env.cards.model import Selector, Static, Trigger
from hydra_env.cards.oracle.context import Context, Ref, player, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.durations import open_replacement
from hydra_env.cards.oracle.rules.effects.prevention import Dealing
from hydra_env.cards.oracle.rules.events.parties import TriggerEvent, triggers_on
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import Qualifier
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold
from hydra_env.cards.vocabulary.replacements import as_enters

_PAIR = s.remembered("pair")
_OF_THE_PAIR = s.cards.where(
    a.at_least(1, facts.sharing(s.controller_of(s.candidate), "identity", _PAIR))
)

G.means(
    "entry choice",
    {"two players": e.all_of(e.choose(s.players, 2), e.remember(s.affected, "pair"))},
)


def _pair(context: Context) -> Selector:
    require("choose two players" in context.text and not context.is_granted, "nobody was chosen")
    return _PAIR


@G.rule("trigger event", "damage is dealt to one of the chosen players")
def _one_is_hurt(context: Context) -> list[Trigger]:
    return triggers_on(context, [_pair(context)], TriggerEvent(terms.TAKES_TOTAL))


@G.rule("one player", "the other chosen player")
def _the_other_one(context: Context) -> Ref:
    require(context.events == terms.TAKES_TOTAL, "it is not clear which player is meant")
    return player(s.only(_pair(context), s.players.where(facts.is_not_among(s.that))))


@G.rule(
    "if dealt",
    "a source controlled by one of the chosen players would deal damage to the other chosen"
    " player or a permanent that player controls ,",
)
def _between_the_pair(context: Context) -> Dealing:
    hurt = s.controller_of(s.the_other)
    is_between = all_hold(
        a.at_least(1, facts.sharing(hurt, "identity", _pair(context))),
        a.at_most(0, facts.sharing(s.that, "controller", s.the_other)),
    )
    open_replacement(context)
    return Dealing(None, s.selector(_OF_THE_PAIR), s.selector(s.permanents.and_players), is_between)


@G.rule("one player", "the last chosen player")
def _last_chosen(context: Context) -> Ref:
    is_one = len(re.findall(r"choose (an opponent|a player)\.", context.text)) == 1
    require(is_one and not context.is_granted, "it is not clear which player is meant")
    return player(s.remembered("player"))


@G.rule("static", "<as it enters> each player chooses <choice words>")
def _taking_sides(context: Context, _: None, words: list[str]) -> list[Static]:
    require(all(f"players who chose {word}" in context.text for word in words), "that is no choice")
    sides = (
        e.all_of(e.note(f"choice of {word}"), e.remember(s.you, word, adds=True)) for word in words
    )
    return [as_enters(e.as_each(s.players, e.one_of(*sides)))]


@G.rule("qualifier", "controlled by players who chose <ANY WORD>")
def _of_that_side(context: Context, word: str) -> Qualifier:
    require(
        re.search(rf"enters, each player chooses [a-z ]*\b{word}\b", context.text),
        "nobody has chosen that",
    )
    side = facts.sharing(s.controller_of(s.candidate), "identity", s.remembered(word))
    return lambda noun: noun.fitting(f.where(a.at_least(1, side)))
