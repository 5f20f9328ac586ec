"""Actions in order, now or later, and what each changes for the pronouns after it."""

from dataclasses import replace
from typing import TypeVar

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Effect, EffectKind, Filter, Scope, Selector
from hydra_env.cards.oracle.assembling import effects_in, kept_slots, parts_of
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened

T = TypeVar("T")

_SHOWS_CARDS = {
    *(EffectKind.SEARCH, EffectKind.LOOK, EffectKind.REVEAL, EffectKind.CHOOSE),
    *(EffectKind.MILL, EffectKind.MILL_UNTIL),
}
_REMOVAL = {EffectKind.MOVE, EffectKind.COUNTER, EffectKind.DESTROY, EffectKind.SACRIFICE}
_SETS_AFFECTED = {
    *(EffectKind.CREATE, EffectKind.EMBLEM, EffectKind.CAST, EffectKind.DIG, EffectKind.TURN_OVER),
    *_REMOVAL,
    *_SHOWS_CARDS,
}
_KEEPS = {EffectKind.DRAW, EffectKind.DISCARD, *_SETS_AFFECTED}
_SETS_THAT_MUCH = {EffectKind.DAMAGE, EffectKind.LOSE_LIFE}
_TAPPING = {EffectKind.TAP, EffectKind.UNTAP}
_RESIZING = {EffectKind.CHANGE, EffectKind.PUT_COUNTERS}
_ON_GROUPS = {EffectKind.MOVE, EffectKind.DESTROY, EffectKind.DAMAGE, *_TAPPING, *_RESIZING}
# After these, a group's description still picks out the same permanents.
_KEEPS_GROUPS = {EffectKind.ALL, EffectKind.DAMAGE, EffectKind.FREEZE, *_TAPPING, *_RESIZING}


@G.rule("step", "<action>")
def _step(context: Context, action: Effect) -> Effect:
    """An action after the choices that it needs, with a note of what it changes for pronouns."""
    kinds = [each.kind for each in effects_in(action)]
    *earlier, last = flattened((action,))
    if _SETS_AFFECTED.intersection(kinds):
        context.forget_affected()
        context.times_affected += 1
    if not last.into and (last.kind in _KEEPS or _is_affected(context.outcome)):
        last = e.keeping(context.new_slot(), last)
    if last.kind is EffectKind.DRAW and "each card drawn this way" in context.text:
        last = replace(last, name="counted")  # with the draws that replace it (rule 614.6)
    keeps = _keep_groups(context, (*earlier, last))
    wanted = last.what.filter if last.what and last.kind is EffectKind.TAP else None
    is_tapping = wanted is not None and wanted.not_status & terms.TAPPED
    context.done = [*context.done, (last, keeps[0].into if keeps and is_tapping else last.into)]
    effect = e.all_of(*context.first_choices, *keeps, *earlier, last)
    if last.kind is EffectKind.CREATE and "tokens created with" in context.text:
        effect = e.all_of(effect, e.remember(s.affected, "created", adds=True))
    if (token := last.token) and last.kind is EffectKind.CREATE:
        is_one = last.amount == Amount(1) and last.what and last.what.scope is not Scope.EACH
        wanted = Filter(types=token.types, all_types=terms.TOKEN, subtypes=token.subtypes)
        context.outcome = Ref(s.affected, wanted, not is_one)
    context.forget(lambda ref: _may_have_changed(ref, set(kinds)))
    if context.outcome is not None:
        is_kept = _is_affected(context.outcome)
        context.arrive(replace(context.outcome, slot=last.into) if is_kept else context.outcome)
    elif _SHOWS_CARDS.intersection(kinds):
        context.mention(UNKNOWN_CARD)
    if hurts := [kind for kind in kinds if kind in _SETS_THAT_MUCH]:
        context.that_much = False
        context.this_way = len(hurts) == 1
    context.first_choices, context.outcome = [], None
    return effect


def _keep_groups(context: Context, steps: tuple[Effect, ...]) -> list[Effect]:
    """A group that the action changes is kept first, since its description may no longer fit."""
    first = steps[0]
    groups = [ref for ref in context.mentions if ref.selector == first.what and not ref.is_player]
    if not groups or first.what is None or first.what.scope is not Scope.EACH:
        return []
    group = groups[-1]
    is_taken = any(each.change and each.change.control for each in steps)
    is_changed = is_taken or group.filter.where or _may_have_changed(group, {first.kind})
    if first.kind not in _ON_GROUPS or group.filter.zone != terms.BATTLEFIELD or not is_changed:
        return []
    slot = context.new_slot()
    has_left = first.kind in _REMOVAL
    kept = replace(group, selector=s.kept(slot), plural=True, lost=has_left)
    context.mentions = [kept if ref.selector == first.what else ref for ref in context.mentions]
    if context.outcome and context.outcome.before and context.outcome.before.selector == first.what:
        context.outcome = replace(context.outcome, before=kept, plural=True)
    return [e.keeping(slot, e.keep(first.what))]


def _is_affected(ref: Ref | None) -> bool:
    return ref is not None and ref.selector == s.affected


def _may_have_changed(ref: Ref, kinds: set[EffectKind]) -> bool:
    if ref.selector.scope is not Scope.EACH or ref.is_player:
        return False
    wanted = ref.filter
    by_tapping = (wanted.status | wanted.not_status) & terms.TAPPED and kinds & _TAPPING
    by_stats = wanted.ranges and kinds & _RESIZING
    by_keywords = (wanted.keywords or wanted.not_keywords) and EffectKind.CHANGE in kinds
    return bool(by_tapping or by_stats or by_keywords or kinds - _KEEPS_GROUPS)


G.add("step", "also <verb step>", lambda step: step, fallback=True)
G.not_before("no they", "they")  # a bare verb after "they" is theirs too
G.add("steps", "<step>", e.all_of)
G.add("steps", "<no they> <step> <more steps>", lambda _, first, rest: e.all_of(first, *rest))
G.add("steps", "<their step> [,] and you <step>", e.all_of)
G.add("their step", "<they as player> <you do>", lambda who, do: do(who.known))
G.chain("more steps", "([,] and|[,] [and] then) <steps>")
G.chain("more steps", ", <step> <more steps>")
G.chain("more steps", ", then <optional>")
G.chain("more steps", "[,] and <optional>")


def settled_before(effect: Effect, part: T) -> T:
    """A `part` worded after an effect, but settled before it. It cannot use what that affects."""
    first = flattened((part,))[0] if isinstance(part, Effect) else part
    uses = any(
        isinstance(each, Selector) and each.scope is Scope.AFFECTED for each in parts_of(first)
    )
    sets = _SETS_AFFECTED.intersection(each.kind for each in effects_in(effect))
    is_early = kept_slots(first) & {each.into for each in effects_in(effect)}
    require(not (uses and sets) and not is_early, "it is not clear what is meant")
    return part


def sets_affected(value: object) -> bool:
    """Whether `affected` may be something else after these effects."""
    return any(each.kind in _SETS_AFFECTED for each in effects_in(value))


def made_slots(value: object) -> set[int]:
    """The slots in which these effects keep something."""
    return {each.into for each in effects_in(value) if each.into}


def is_the_rest(step: Effect) -> bool:
    """Whether it puts away those of some kept cards that have not been chosen."""
    what = step.what
    if step.kind is EffectKind.CHOOSE or what is None or what.scope is not Scope.KEPT:
        return False
    return what.filter is not None and bool(kept_slots(what.filter.where))


def uses_what_is_made(later: Effect, earlier: tuple[Effect, ...]) -> bool:
    """Whether an effect speaks of what some earlier ones have made, chosen or moved."""
    if kept_slots(later) & made_slots(earlier):
        return True
    for step in effects_in(later) if sets_affected(earlier) else ():
        own = replace(step, then=(), otherwise=(), price=(), what=None if step.watch else step.what)
        if {Scope.AFFECTED, Scope.REST} & scopes_in(own):
            return True
        if step.kind in _SETS_AFFECTED:
            break
    return False


def scopes_in(value: object) -> set[Scope]:
    """The scopes of all its selectors."""
    return {part.scope for part in parts_of(value) if isinstance(part, Selector)}
