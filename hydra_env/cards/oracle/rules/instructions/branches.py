"""What pronouns mean in a branch that happens in place of another: "otherwise", "instead", "or"."""

from copy import copy
from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Scope, Selector
from hydra_env.cards.oracle.assembling import parts_of
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G

_MADE = (Scope.AFFECTED, Scope.REST, Scope.KEPT)

G.not_before("here", "¶")


@G.rule("mark", "<here>")
def mark(context: Context, _: None = None) -> Context:
    """No words. It means the context as it is at this point."""
    saved = copy(context)
    saved.targets = context.targets.copy()
    return saved


def is_made(ref: Ref) -> bool:
    """Whether an effect has made, chosen or moved these."""
    return any(
        isinstance(part, Selector) and part.scope in _MADE for part in parts_of(ref.selector)
    )


def _first_state(ref: Ref) -> Ref:
    return _first_state(ref.before) if ref.before else ref


def _origin(ref: Ref) -> Selector:
    return _first_state(ref).as_kept().selector


def rewind(context: Context, saved: Context | None, is_exact: bool = False) -> Context:
    """Undo what has happened to the objects since. It returns the context that is left behind.

    The targets and players that have been named since can still be referred to. If it `is_exact`,
    nothing at all has happened, so `affected` is also as it was.
    """
    require(saved, "nothing comes before it")
    assert saved is not None
    left = mark(context)
    refs = [ref if is_exact or ref in left.mentions else ref.as_kept() for ref in saved.mentions]
    for ref in map(_first_state, left.mentions):
        if not is_made(ref) and ref.selector not in map(_origin, refs):
            refs.append(replace(ref, lost=saved.this.lost and ref.is_this))
    places = {_origin(ref): at for at, ref in enumerate(left.mentions)}
    context.mentions = sorted(refs, key=lambda ref: places.get(_origin(ref), -1))
    context.this = saved.this if saved.this == left.this else saved.this.as_kept()
    if saved.sacrificed != context.sacrificed:
        context.sacrificed = saved.sacrificed and saved.sacrificed.as_kept()
    context.that_much, context.this_way = saved.that_much, saved.this_way
    context.done, context.pile, context.picks = saved.done, saved.pile, saved.picks
    return left


@G.rule("else", "<here>")
def _else(context: Context, _: None) -> Context:
    """A card that was looked at is still "it", whatever else the first branch has named."""
    doubt = context.before_doubt
    left = rewind(
        context, doubt, doubt is context.before_sentence and bool(doubt and doubt.is_one_case)
    )
    assert doubt is not None
    earlier = [ref for ref in doubt.mentions if not ref.is_player]
    if earlier and is_made(earlier[-1]) and earlier[-1].filter.zone != terms.BATTLEFIELD:
        was = _origin(earlier[-1])
        context.mentions = sorted(context.mentions, key=lambda ref: _origin(ref) == was)
    return left


def rejoin(context: Context, other: Context) -> None:
    """After two branches, nothing can act on what has left in the `other`."""
    gone = {ref.selector for ref in other.mentions if ref.lost and not is_made(ref)}
    if other.done and other.done[-1] not in context.done:
        context.forget_affected()
        kinds = {step[0].kind for step in other.done if step not in context.done}
        context.done = [
            step for step in context.done if step in other.done or step[0].kind not in kinds
        ]
    context.forget(lambda ref: ref.selector in gone)
    context.that_much = context.that_much and other.that_much
    context.this_way = context.this_way and other.this_way


G.add("undone", "<here>", lambda c, _: rewind(c, c.before_sentence), needs_context=True)
