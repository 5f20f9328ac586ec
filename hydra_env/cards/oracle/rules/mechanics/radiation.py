"""Rad counters, whose inherent ability (rule 728.1) is an emblem of each player who gets some."""

from hydra_env.cards import terms
from hydra_env.cards.model import HUGE, Amount, Effect, Selector
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.oracle.rules.phrases.player_facts import NONE, scoring
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import whenever
from hydra_env.cards.vocabulary.arithmetic import part_of
from hydra_env.cards.vocabulary.kinds import emblem
from hydra_env.cards.vocabulary.mechanics.shared import has_counter

_RAD = "RAD"
_NONLANDS = a.count(s.only(s.kept(2), s.cards.non(terms.LAND)))
_RADIATION = emblem(
    "Radiation",
    whenever(
        s.you,
        terms.MAIN_BEGINS,
        e.keeping(2, e.mill(facts.counters_on(s.you, _RAD))),
        e.lose_life(_NONLANDS),
        e.put_counters(a.times(-1, _NONLANDS), s.you, _RAD),
        if_=has_counter(_RAD, s.you),
    ),
)
_NEWLY_EXPOSED = s.players.where(
    has_counter(_RAD, s.candidate), a.at_most(0, facts.emblems_named(_RADIATION.name, s.candidate))
)


def _irradiate(number: Amount, who: Selector) -> Effect:
    return e.all_of(
        e.put_counters(number, who, _RAD), e.get_emblem(_RADIATION, s.selector(_NEWLY_EXPOSED))
    )


G.same("rads", "<count> rad (counter|counters)", "a number of rad counters equal to <amount>")
G.add("rads", "half x rad counters <rounding>", lambda up: part_of(a.X, up=up))
add_player_action("get <rads>", _irradiate)
add_player_action("lose all rad counters", lambda who: e.put_counters(-HUGE, who, _RAD))
G.means("holding", {"rad (counter|counters)": lambda who: facts.counters_on(who, _RAD)})
G.means(
    "fact",
    {
        "(don't|doesn't) have any rad counters": scoring(
            lambda who: facts.counters_on(who, _RAD), NONE
        )
    },
)
G.add(
    "tally", "rad (counter|counters) <party> (has|have)", lambda who: facts.counters_on(who, _RAD)
)
