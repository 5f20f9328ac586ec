"""References that name what has befallen a thing: "the creature that died", "the amassed Army"."""

import re

from hydra_env.cards import terms
from hydra_env.cards.model import Filter
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import any_holds
from hydra_env.cards.vocabulary.facts import happened

AMASSED = Filter(types=terms.CREATURE, subtypes=("Army",))


@G.rule("that", "the amassed army", "the army you amassed")
def _amassed(context: Context) -> Ref:
    return context.recall(lambda ref: ref.filter == AMASSED and ref.is_single)


@G.rule("that", "the creature that died")
def _that_died(context: Context) -> Ref:
    require(context.events == terms.DIES, "nothing has died")
    return context.recall(lambda ref: (ref.before or ref).selector == s.that).single()


@G.rule("trait", "came under your control this turn")
def _newly_yours(context: Context) -> Filter:
    """In your own turn, these are the ones that you have not controlled since it began."""
    is_your_turn = re.search(r"At the beginning of your [^.]* came under", context.text)
    require(is_your_turn and context.events, "that is known only in your turn")
    yours = s.only(s.candidate, s.permanents.yours)
    is_new = a.there_is(s.only(s.candidate, s.permanents.yours.that_are(terms.FRESH)))
    came = a.at_least(1, happened(yours, terms.ENTERS | terms.STOLEN))  # it may be another's by now
    return Filter(where=(any_holds(is_new, came),))
