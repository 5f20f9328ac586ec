"""Runs of effects that players say as one."""

from collections.abc import Sequence
from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import figure, is_all, some, spelt_amount
from hydra_env.cards.english.keyword_names import keyword_actions
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import a, does, head
from hydra_env.cards.model import Effect, EffectKind, Measure, Scope, Whose
from hydra_env.cards.vocabulary.effects import lose_life, scry
from hydra_env.cards.vocabulary.selectors import affected, you

_USES = (
    *(EffectKind.DISCARD, EffectKind.MOVE, EffectKind.REVEAL),
    *(EffectKind.TAP, EffectKind.UNTAP, EffectKind.PUT_COUNTERS),
)


def idiom(writer: EffectWriter, effects: Sequence[Effect]) -> tuple[str, int] | None:
    """The words for a run at the start that has a name, and how many effects it takes."""
    first = effects[0]
    for run, name in keyword_actions().items():
        if first.kind is run[0].kind and tuple(effects[: len(run)]) == run:
            return name, len(run)
    if first.kind is EffectKind.LOOK and tuple(effects[:4]) == scry(first.amount).then:
        return f"scry {figure(first.amount)}", 4
    if first.kind is EffectKind.CHOOSE and len(effects) > 1:
        if replace(effects[1], into=0) == Effect(EffectKind.SACRIFICE, what=affected):
            return _edict(writer, first)
        if writer.is_paying:
            return _paid_with(writer, first, effects[1])
    if writer.is_paying and first == lose_life(first.amount):
        return f"pay {figure(first.amount)} life", 1
    return None


def _paid_with(writer: EffectWriter, choice: Effect, use: Effect) -> tuple[str, int] | None:
    """A choice and what is done with it, as in "discard a land card in your hand"."""
    what = choice.what
    if what is None or what.scope is not Scope.EACH or choice.by != you or choice.condition:
        return None
    if use.what != affected or use.kind not in _USES or choice.how & model.AT_RANDOM:
        return None
    if use.amount.measure is not Measure.ONE or use.to or use.change:
        return None
    many = choice.amount != model.Amount(1) or bool(choice.how & model.UP_TO)
    options = writer.described(what, many=choice.amount != model.Amount(1))
    writer.call_affected(f"{spelt_amount(choice)} {options}" if many else a(options))
    text = writer.opening((use,))[0].replace("its owner discards", "discard")
    writer.call_affected("what was used to pay")
    return text, 2


def _edict(writer: EffectWriter, choice: Effect) -> tuple[str, int] | None:
    what = choice.what
    if what is None or what.scope is not Scope.EACH or what.filter is None or what.of:
        return None
    if (what.filter.whose, what.filter.zone) != (Whose.YOU, terms.BATTLEFIELD):
        return None
    if choice.condition or choice.how & ~(model.TO_SACRIFICE | model.UP_TO):
        return None
    fits = replace(what.filter, whose=Whose.ANYONE)
    chosen = some(choice.amount, writer.noun(fits), writer.noun(fits, many=True))
    if choice.how & model.UP_TO and is_all(choice.amount):
        verb, chosen = "sacrifice any number of", chosen.removeprefix("all ")
    elif choice.how & model.UP_TO:
        verb = "may sacrifice" if choice.amount == model.Amount(1) else "sacrifice up to"
    else:
        verb = "sacrifice"
    text = does(writer.name(choice.by), f"{verb} {chosen}")
    writer.call_affected(f"the sacrificed {head(fits)}")
    return text, 2
