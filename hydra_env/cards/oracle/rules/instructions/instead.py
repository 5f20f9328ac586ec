"""Sentences that take the place of the one before them: "if it was kicked, draw two instead"."""

from dataclasses import fields, replace

from hydra_env.cards.model import FOR_GOOD, Amount, Change, Condition, Effect, EffectKind, Measure
from hydra_env.cards.oracle.assembling import effects_in, kept_slots
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.amendments import Amendment
from hydra_env.cards.oracle.rules.instructions.branches import is_made, rejoin
from hydra_env.cards.oracle.rules.instructions.payments import completed
from hydra_env.cards.oracle.rules.instructions.sentences import defines_x, where_x_is
from hydra_env.cards.oracle.rules.instructions.steps import settled_before
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened
from hydra_env.cards.vocabulary.facts import is_noted

Steps = tuple[Effect, ...]
_SAME = "as before"  # the name of an effect that leaves the rest to the one that it replaces
_TWICE = "twice as before"
_EXTRAS = ("gift", "teamwork", "bargain")  # costs that are paid before the targets are chosen
_PREPARES = {EffectKind.CHOOSE, EffectKind.NOTE, EffectKind.KEEP, EffectKind.SHUFFLE}

G.same("replacement", "<sentence>")
for _pattern, _kind in {
    "(it|~) deals <number> damage": EffectKind.DAMAGE,
    "create <number> of those tokens": EffectKind.CREATE,
}.items():
    G.add("replacement", _pattern, lambda n, kind=_kind: Effect(kind, amount=n, name=_SAME))
G.add(
    "replacement",
    "it deals <number> damage to <recipient>",
    lambda amount, whom: Effect(EffectKind.DAMAGE, what=whom, amount=amount, name=_SAME),
    fallback=True,
)
G.means(
    "replacement",
    {
        "(it|~) deals twice that much damage": Effect(EffectKind.DAMAGE, name=_TWICE),
        "create twice that many of those tokens": Effect(EffectKind.CREATE, name=_TWICE),
    },
)


def _filled(new: Effect, old: Steps) -> Effect:
    like = [each for each in old if each.kind is new.kind]
    if new.kind is EffectKind.DAMAGE and new.by == s.that and len(like) == 1:
        new = replace(new, by=like[0].by)  # "it" is the same source, and not the trigger's subject
    is_boost = new.kind is EffectKind.CHANGE and _aspects(new) == {"size"}
    if is_boost and new.how == FOR_GOOD and new.condition is None and len(like) == 1:
        new = replace(new, how=like[0].how, condition=like[0].condition)  # it lasts as long
    if new.name not in (_SAME, _TWICE):
        return new
    require(len(like) == 1, "it is not clear what it replaces")
    amount = a.times(2, like[0].amount) if new.name == _TWICE else new.amount
    require(like[0].amount.measure is not Measure.SHARE, "its targets would depend on that")
    return replace(like[0], amount=amount, what=new.what or like[0].what)


def _kinds(steps: Steps) -> list[EffectKind]:
    return [each.kind for each in steps]


def _actions(steps: Steps) -> set[EffectKind]:
    return {each.kind for each in effects_in(steps) if not each.then + each.otherwise} - _PREPARES


def _aspects(effect: Effect) -> set[str]:
    """Which of a permanent's characteristics a change alters."""
    names = {
        each.name for each in fields(Change) if getattr(effect.change, each.name) != each.default
    }
    return {"size" if name in ("power", "toughness") else name for name in names}


def _replaced(old: Steps, new: Steps, is_first: bool) -> slice:
    """Which of a sentence's steps give way to the new ones."""
    is_search = all(EffectKind.SEARCH in _kinds(each) for each in (old, new))
    if is_search and EffectKind.MOVE in _actions(new):
        return slice(0, len(old))
    if _kinds(old) == _kinds(new) == [EffectKind.CHANGE]:
        require(_aspects(old[0]) <= _aspects(new[0]), "it is not clear what it replaces")
    if _kinds(old) == _kinds(new) or (_actions(old) and _actions(old) <= _actions(new)):
        return slice(0, len(old))
    like = [at for at, each in enumerate(old) if _kinds((each,)) == _kinds(new)]
    if len(like) == 1 and new[0].kind in (EffectKind.DAMAGE, EffectKind.SEARCH, EffectKind.CREATE):
        return slice(like[0], like[0] + 1)
    is_one = len([each for each in old if each.kind not in _PREPARES]) == 1
    shares = {each.what for each in effects_in(old)} & {each.what for each in effects_in(new)}
    require(is_one and (is_first or shares - {None, s.you}), "it is not clear what it replaces")
    return slice(0, len(old))


def _is_unshuffled(steps: Steps) -> bool:
    return EffectKind.SEARCH in _kinds(steps) and EffectKind.SHUFFLE not in _kinds(steps)


def _last_step(context: Context) -> Steps:
    return tuple(step for step, _ in context.done[-1:])


def _kept_alike(old: Steps, new: Steps) -> Steps:
    """Later sentences know the slot of the last new step, so the old one keeps its cards there."""
    *steps, last = old
    if last.kind is not new[-1].kind or not last.into or not new[-1].into:
        return old
    return old if last.into in kept_slots(old) else (*steps, replace(last, into=new[-1].into))


def _instead(context: Context, left: Context, condition: Condition, effect: Effect) -> Amendment:
    is_extra = condition in (a.kicked, *map(is_noted, _EXTRAS))
    require(
        is_extra or len(context.targets) == len(left.targets), "its targets would depend on that"
    )
    assert context.before_sentence is not None
    start = context.before_sentence
    older = start.mentions + [ref.as_kept() for ref in start.mentions]
    are_alike = _kinds(_last_step(left)) == _kinds(_last_step(context))
    if context.pile != start.pile and not are_alike:
        context.pile = None
    rejoin(context, left)
    context.forget(lambda ref: is_made(ref) and ref not in older)

    def amend(before: Effect) -> Effect:
        old = flattened((before,))
        notes = old[: defines_x(old[0])]
        old = old[len(notes) :]
        *steps, last = old
        if last.kind is EffectKind.PAY and last.then:
            paid = completed(last, then=(amend(e.all_of(*last.then)),))
            return e.all_of(*notes, *steps, paid)
        is_action = any(last == each for each, _ in left.done)
        is_open = last.kind is EffectKind.IF and not (
            last.otherwise or start.ends_in_if or is_action
        )
        is_open |= last.kind is EffectKind.MAY and not any(
            each.kind is EffectKind.MAY for each in effects_in(effect)
        )
        earlier = _actions(tuple(each for each, _ in start.done))
        is_wider = earlier & _actions((effect,)) - _actions(old)
        require(not is_open and not is_wider, "it is not clear what it replaces")
        new = tuple(_filled(each, old) for each in flattened((effect,)))
        if _is_unshuffled(old) and new[-1].kind is EffectKind.SHUFFLE:
            old = (*old, new[-1])  # "Then shuffle" ends both cases
        part = _replaced(old, new, not start.done)
        if len(old[part]) < len(old):
            new = (replace(new[0], into=old[part][0].into),)
        was = e.all_of(*_kept_alike(old[part], new))
        if len(new) == 1 and new[0].kind is EffectKind.MAY and _kinds(old) != [EffectKind.MAY]:
            new = (replace(new[0], otherwise=(was,)),)
        settled_before(e.all_of(*new), condition)
        either = e.if_(condition, *new, otherwise=was)
        return e.all_of(*notes, *old[: part.start], either, *old[part.stop :])

    return Amendment(amend)


G.rule(
    "amendment",
    "<undone> if <condition> , <replacement> instead",
    "<undone> if <condition> , instead <replacement>",
)(_instead)


@G.rule("amendment", "<undone> <replacement> instead if <condition>")
def _instead_if(context: Context, left: Context, new: Effect, condition: Condition) -> Amendment:
    return _instead(context, left, condition, new)


@G.rule(
    "amendment",
    "<undone> if <condition> , <replacement> instead , where x is <amount>",
    "<undone> if <condition> , instead <replacement> , where x is <amount>",
)
def _instead_with_x(
    context: Context, left: Context, condition: Condition, new: Effect, amount: Amount
) -> Amendment:
    return _instead(context, left, condition, where_x_is(context, new, amount))
