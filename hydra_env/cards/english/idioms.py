"""Runs of effects that players say as one."""

from collections.abc import Sequence
from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import figure, is_all, some
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import does, head
from hydra_env.cards.model import Effect, EffectKind, Scope, Whose
from hydra_env.cards.vocabulary.effects import scry
from hydra_env.cards.vocabulary.selectors import affected


def idiom(writer: EffectWriter, effects: Sequence[Effect]) -> tuple[str, int] | None:
    """The words for a run at the start that has a name, and how many effects it takes."""
    first = effects[0]
    if first.kind is EffectKind.LOOK and tuple(effects[:4]) == scry(first.amount).then:
        return f"scry {figure(first.amount)}", 4
    if first.kind is EffectKind.CHOOSE and len(effects) > 1:
        if replace(effects[1], into=0) == Effect(EffectKind.SACRIFICE, what=affected):
            return _edict(writer, first)
    return None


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
