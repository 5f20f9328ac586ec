"""A sentence that is said again of other keywords: "the same is true for ..."."""

from dataclasses import replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import Change, Effect, EffectKind, Filter
from hydra_env.cards.oracle.assembling import parts_of, rewritten
from hydra_env.cards.oracle.context import require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import facts
from hydra_env.cards.vocabulary import selectors as s

# Protection and landwalk are left out, since each variant would be given (rule 702.1c).
_WITHOUT_VARIANTS = (
    *("flying", "reach", "first strike", "double strike", "deathtouch", "lifelink", "trample"),
    *("vigilance", "haste", "shroud", "indestructible", "menace", "fear", "skulk"),
)
G.means("like keyword", {name: 1 << terms.KEYWORD_NAMES.index(name) for name in _WITHOUT_VARIANTS})
G.means("like keyword", {"hexproof": terms.HEXPROOF})
G.list_of("like keywords", "like keyword", "and")


def _for_keyword(step: Effect, keyword: int) -> Effect:
    """A step that gives a keyword if something has it, with another keyword in its place."""
    require(step.kind is EffectKind.IF and not step.otherwise, "it is not clear what is the same")
    named = [each for each in parts_of(step) if isinstance(each, Filter | Change) and each.keywords]
    is_pair = [type(each) for each in named] in ([Filter, Change], [Change, Filter])
    is_alike = is_pair and named[0].keywords == named[1].keywords and len(step.then) == 1
    require(
        is_alike and int(named[0].keywords).bit_count() == 1, "it is not clear what is the same"
    )

    def swapped(part: Any) -> Any:
        return replace(part, keywords=keyword) if any(part is each for each in named) else None

    other: Effect = rewritten(step, swapped)
    return e.all_of(other, _hexproof_from(step, named)) if keyword == terms.HEXPROOF else other


def _hexproof_from(step: Effect, named: list[Filter | Change]) -> Effect:
    """Each kind of hexproof is passed on too."""
    wanted = [replace(each, keywords=0) for each in named if isinstance(each, Filter)]
    require(wanted == [s.creatures.yours.filter], "it is not clear what is the same")
    holders = s.creatures.yours.where(a.at_least(1, facts.having_ability("hexproof")))
    gain = Change(chosen="your hexproof")
    then = rewritten(step.then, lambda part: gain if isinstance(part, Change) else None)
    return e.if_(a.there_is(holders), *then)


def _likewise(keywords: list[int]) -> Amendment:
    return Amendment(lambda first: e.all_of(first, *(_for_keyword(first, k) for k in keywords)))


G.add("amendment", "the same is true for <like keywords>", _likewise)
