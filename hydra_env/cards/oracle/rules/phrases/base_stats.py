"""Descriptions by base power and toughness, which leave out counters and modifiers."""

from hydra_env.cards import terms
from hydra_env.cards.model import Condition
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.phrases import filters as f
from hydra_env.cards.oracle.rules.phrases.nouns import NounPhrase, Qualifier
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.arithmetic import all_hold, any_holds, equals, exceeds, not_

_POWER, _TOUGHNESS = (facts.noted(name, s.candidate) for name in facts.BASE_STATS)


def _of_creatures(*conditions: Condition) -> Qualifier:
    def qualify(noun: NounPhrase) -> NounPhrase:
        is_creature = noun.kind == "permanent" and noun.filter.types == terms.CREATURE
        require(is_creature, "only creatures have that")
        return noun.fitting(f.where(*conditions))

    return qualify


G.add("base size", "base power <bounds>", lambda bounds: Condition(_POWER, *bounds))
G.add("base size", "base toughness <bounds>", lambda bounds: Condition(_TOUGHNESS, *bounds))
G.add(
    "base size",
    "base power or toughness <bounds>",
    lambda bounds: any_holds(Condition(_POWER, *bounds), Condition(_TOUGHNESS, *bounds)),
)
G.add(
    "base size",
    "base power and toughness <PLAIN SIZE>",
    lambda size: all_hold(equals(_POWER, int(size[0])), equals(_TOUGHNESS, int(size[1]))),
)
G.means(
    "base size", {"power greater than its base power": exceeds(a.power_of(s.candidate), _POWER)}
)
G.add("open qualifier", "[each] with <base size>", _of_creatures, fallback=True)


@G.rule("clause", "<its> power was different from its base power")
def _was_changed(_: Context, ref: Ref) -> Condition:
    return not_(equals(a.power_of(ref.known), facts.noted("base power", ref.known)))
