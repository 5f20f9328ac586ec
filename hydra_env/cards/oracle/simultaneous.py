"""What several players do at one time: each chooses in turn, then it all happens (rule 101.4)."""

from dataclasses import replace
from typing import Any

from hydra_env.cards import model, terms
from hydra_env.cards.model import Effect, EffectKind, Scope
from hydra_env.cards.oracle.assembling import effects_in, rewritten
from hydra_env.cards.oracle.context import Context
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened


def all_at_once(context: Context, effect: Effect) -> Effect:
    """The effects, with one event for all that the players sacrifice or put into play last."""

    def change(part: Any) -> Any:
        if not isinstance(part, Effect):
            return part
        if part.kind is EffectKind.FOR_EACH and not part.how & model.AS_THEM:
            return _removed_together(context, part)
        is_by_each = part.kind is EffectKind.FOR_EACH and part.how & model.AS_THEM
        if not (is_by_each and part.what and part.what.scope is Scope.EACH):
            return None
        slot = context.new_slot()
        steps, last = _put_off(flattened(part.then), slot)
        if last is None:
            return part
        together = replace(last, what=s.kept(slot), by=None)
        return replace(e.all_of(replace(part, then=steps, into=0), together), into=part.into)

    whole: Effect = rewritten(effect, change)
    return whole


def _removed_together(context: Context, loop: Effect) -> Effect | None:
    """A loop that ends by destroying or sacrificing its object does so to all of them at last."""
    kinds = (EffectKind.DESTROY, EffectKind.SACRIFICE)
    removals = [each for each in effects_in(loop) if each.kind in kinds]
    if len(set(removals)) != 1 or removals[0].what != s.that:
        return None
    last = removals[0]
    if _endings(loop.then, by_controller=False).count(last) != len(removals):
        return None
    slot = context.new_slot()
    doomed = e.keeping(slot, e.keep(s.that))
    noting = rewritten(loop, lambda part: doomed if part == last else None)
    return e.all_of(noting, replace(last, what=s.kept(slot), by=None))


def _endings(steps: tuple[Effect, ...], by_controller: bool) -> list[Effect]:
    """The last step of each branch, unless only some player other than the controller does it."""
    endings: list[Effect] = []
    for last in flattened(steps)[-1:]:
        if last.kind in (EffectKind.IF, EffectKind.MAY, EffectKind.PAY):
            endings = _endings(last.then, by_controller) + _endings(last.otherwise, by_controller)
        elif last.how & model.AS_THEM and last.what == s.controller_of(s.that):
            endings = _endings(last.then, by_controller=True)
        elif by_controller or last.by is None:
            endings = [last]
    return endings


def _put_off(steps: tuple[Effect, ...], slot: int) -> tuple[tuple[Effect, ...], Effect | None]:
    """One player's steps, which only keep the objects of the last, and that last step."""
    *earlier, last = steps
    if last.kind is EffectKind.MAY and not last.otherwise:
        inner, action = _put_off(last.then, slot)
        return (*earlier, replace(last, then=inner)), action
    is_plain = not last.how & model.UNDER_YOUR_CONTROL and last.to is None and not last.change
    is_entering = last.kind is EffectKind.MOVE and last.zone == terms.BATTLEFIELD and is_plain
    is_fixed = last.amount.measure is model.Measure.ONE
    if last.what is None or not (last.kind is EffectKind.SACRIFICE or (is_entering and is_fixed)):
        return steps, None
    theirs = s.only(s.affected, s.cards.yours) if last.by else s.affected
    return (*earlier, e.keep(last.what), e.keeping(slot, e.keep(theirs))), last
