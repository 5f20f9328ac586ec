"""Costs that use up the permanent that grants their ability, and any other action as a cost."""

from collections.abc import Callable

from hydra_env.cards import model, terms
from hydra_env.cards.model import (
    Cost,
    Effect,
    EffectKind,
    Scope,
    Selector,
)
from hydra_env.cards.oracle.assembling import target_slots
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened, paying

# The Aura or the Equipment that grants an ability

GIVER = "giver"  # among a context's links, it says that the quoted text needs one


def _giver(context: Context, use: Callable[[Selector], Effect]) -> Cost:
    require(context.is_granted, "it grants nothing")
    context.links.add(GIVER)
    slot = context.new_slot()
    givers = s.permanents.named(context.card.name)
    choice = e.choose(s.only(s.attached_to(s.this), givers.yours if use is e.sacrifice else givers))
    context.mention(Ref(s.kept(slot), s.permanents.named(context.card.name).filter, lost=True))
    return paying(e.keeping(slot, choice), use(s.affected))


G.means("giving up", {"sacrifice": e.sacrifice, "unattach": e.unattach, "exile": e.exile})
G.add("cost part", "<giving up> ~name", _giver, needs_context=True)
G.add(
    "cost part",
    "return ~name to its owner's hand",
    lambda c: _giver(c, e.to_hand),
    needs_context=True,
)
G.means(
    "cost part",
    {"unattach ~": paying(e.choose(s.host), e.unattach())},
)


@G.rule("named", "~name")
def _named_giver(context: Context) -> Ref:
    require(GIVER in context.links, "it is not known which permanent grants this")
    return context.recall(lambda ref: ref.filter.name == context.card.name)


# Any other action
_PAYABLE = {
    *(EffectKind.CHOOSE, EffectKind.MOVE, EffectKind.SACRIFICE, EffectKind.PUT_COUNTERS),
    *(EffectKind.KEEP, EffectKind.ANNOUNCE, EffectKind.GAIN_LIFE, EffectKind.FREEZE),
    *(EffectKind.TAP, EffectKind.UNTAP),
}


@G.rule("cost part", "<step>", fallback=True)
def _action_as_cost(context: Context, action: Effect) -> Cost:
    """Only what the engine can tell to be possible in full, and only with the payer's choices."""
    steps = flattened((action,))
    for step in steps:
        is_plain = step.kind in _PAYABLE and step.by in (None, s.you) and not target_slots(step)
        require(is_plain and _is_certain(step), "that is no cost")
    choices = [step for step in steps if step.kind is EffectKind.CHOOSE]
    require(len(choices) < 2, "one choice could leave too little for the next")
    require(context.zone == terms.BATTLEFIELD, "that is no cost")
    context.forget_affected()
    return paying(*steps)


def _is_certain(step: Effect) -> bool:
    what: Selector = step.what or s.this
    if step.kind is EffectKind.CHOOSE:
        return what.scope is not Scope.AFFECTED and not step.how & model.AT_RANDOM
    needs_state = step.kind in (EffectKind.TAP, EffectKind.UNTAP) or step.amount.times < 0
    is_group = what.scope is Scope.EACH and (step.kind is EffectKind.GAIN_LIFE or needs_state)
    return not is_group and not (needs_state and what == s.affected)
