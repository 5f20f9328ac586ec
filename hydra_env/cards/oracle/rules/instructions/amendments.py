"""Sentences that change the one before them: "if you do", "otherwise", "instead"."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hydra_env.cards import model, terms
from hydra_env.cards.model import Condition, Effect, EffectKind
from hydra_env.cards.oracle.assembling import effects_in, rewritten, target_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.conditional import if_you_do
from hydra_env.cards.oracle.rules.instructions.steps import settled_before
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened


class Amendment(NamedTuple):
    """A sentence that changes the one before it."""

    amend: Callable[[Effect], Effect]
    is_conditional: bool = False


def _on_only(kind: EffectKind, change: Callable[[Effect], Effect]) -> Amendment:
    def amend(before: Effect) -> Effect:
        steps = [each for each in effects_in(before) if each.kind is kind]
        require(len(steps) == 1, "it is not clear what is meant")
        amended: Effect = rewritten(before, lambda part: change(part) if part is steps[0] else None)
        return amended

    return Amendment(amend)


def _unregenerated(effect: Effect) -> Effect:
    return replace(effect, how=effect.how | model.NO_REGENERATION)


def _otherwise(then: Effect) -> Amendment:
    def amend(before: Effect) -> Effect:
        *steps, last = flattened((before,))
        require(
            last.kind in (EffectKind.IF, EffectKind.PAY) and not last.otherwise,
            "nothing was in doubt",
        )
        is_plain = last.kind is EffectKind.PAY or all(
            each.kind is not EffectKind.MAY for each in last.then
        )
        require(is_plain, "it is not clear what was in doubt")
        return e.all_of(*steps, replace(last, otherwise=(settled_before(last, then),)))

    return Amendment(amend, True)


def _instead(condition: Condition, new: Effect) -> Amendment:
    def amend(before: Effect) -> Effect:
        old, others = flattened((before,)), flattened((new,))
        is_like = [each.kind for each in old] == [each.kind for each in others]
        require(
            is_like and set(target_slots(new)) <= set(target_slots(old)),
            "it is not clear what it replaces",
        )
        filled = [
            replace(each, what=was.what)
            if each.kind is EffectKind.DAMAGE and each.what is None
            else each
            for was, each in zip(old, others, strict=True)
        ]
        for effect, part in ((before, new), (new, condition), (before, condition)):
            settled_before(effect, part)
        return e.if_(condition, *filled, otherwise=before)

    return Amendment(amend)


G.same("replacement", "<steps>")
G.add(
    "replacement",
    "(it|~) deals <number> damage",
    lambda amount: Effect(EffectKind.DAMAGE, by=s.this, amount=amount),
)
G.add(
    "amendment",
    "if you do, <full sentence>",
    lambda then: Amendment(lambda done: if_you_do(done, then), True),
)
G.add("amendment", "(otherwise|if you don't) , <full sentence>", _otherwise)
G.add("amendment", "if <condition> , (<replacement> instead)", _instead)
G.add("amendment", "if <condition> , instead <replacement>", _instead)
G.add("amendment", "<replacement> instead if <condition>", lambda new, c: _instead(c, new))
for _pattern, _kind in {
    "(it|they|that creature|those creatures) can't be regenerated": EffectKind.DESTROY,
    "a creature destroyed this way can't be regenerated": EffectKind.DESTROY,
    "a creature dealt damage this way can't be regenerated this turn": EffectKind.DAMAGE,
}.items():
    G.means("amendment", {_pattern: _on_only(_kind, _unregenerated)})
G.add(
    "amendment",
    "if that spell is countered this way, exile it instead of putting it into its owner's"
    " graveyard",
    lambda: _on_only(EffectKind.COUNTER, lambda effect: replace(effect, zone=terms.EXILE)),
)


@G.rule("amendment", "(it's|they're) still (a land|lands)")
def _still_a_land(context: Context) -> Amendment:
    context.must_stay_land = False
    return Amendment(lambda before: before)
