"""What pronouns mean in a branch that happens in place of another: "otherwise", "instead", "or"."""

from copy import copy
from dataclasses import replace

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


def rewind(context: Context, saved: Context | None) -> Context:
    """Undo what has happened to the objects since. It returns the context that is left behind.

    The targets and players that have been named since can still be referred to.
    """
    require(saved, "nothing comes before it")
    assert saved is not None
    left = mark(context)
    known = {ref.selector for ref in saved.mentions}
    newer: list[Ref] = []
    for ref in context.mentions:
        while ref.before is not None:
            ref = ref.before
        if not is_made(ref) and ref.selector not in known and not ref.is_this:
            known.add(ref.selector)
            newer.append(replace(ref, lost=False))
    older = [ref if ref in context.mentions else ref.as_kept() for ref in saved.mentions]
    context.mentions = older + newer
    context.this = saved.this if saved.this == context.this else saved.this.as_kept()
    if saved.sacrificed != context.sacrificed:
        context.sacrificed = saved.sacrificed and saved.sacrificed.as_kept()
    context.that_much, context.this_way = saved.that_much, saved.this_way
    context.done = saved.done
    return left


def rejoin(context: Context, other: Context) -> None:
    """After two branches, nothing can act on what has left in the `other`."""
    gone = {ref.selector for ref in other.mentions if ref.lost and not is_made(ref)}
    if other.done and other.done[-1] not in context.done:
        context.forget_affected()
    context.forget(lambda ref: ref.selector in gone)
    context.that_much = context.that_much and other.that_much
    context.this_way = context.this_way and other.this_way


G.add("else", "<here>", lambda c, _: rewind(c, c.before_doubt), needs_context=True)
G.add("undone", "<here>", lambda c, _: rewind(c, c.before_sentence), needs_context=True)
