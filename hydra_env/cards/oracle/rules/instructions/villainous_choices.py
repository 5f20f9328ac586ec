"""Villainous choices (rule 701.55), which one player after another faces."""

from hydra_env.cards.model import Effect, EffectKind, Scope
from hydra_env.cards.oracle.assembling import effects_in
from hydra_env.cards.oracle.context import UNKNOWN_CARD, Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.branches import mark, rejoin
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s

_FACING = e.note("villainous choice")  # A note keeps a loop's rounds from acting at one time.


@G.rule("facing", "<players> faces a villainous choice —")
def _facing(context: Context, who: Ref) -> tuple[Ref, Context]:
    """Of several players, "that player" is each in turn."""
    require(context.actor is None, "it is not clear who is meant")
    require(
        context.events or Scope.THAT not in scopes_in(who.known), "they would not be in turn order"
    )
    context.forget_affected()
    if not who.is_single:
        is_free = all(Scope.THAT not in scopes_in(ref.selector) for ref in context.mentions)
        require(is_free, "it is not clear what is meant")
        context.mentions = [ref for ref in context.mentions if not ref.is_player]
        context.mention(Ref(s.that, who.filter))
    return who, mark(context)


@G.rule("sentence", "<facing> <first way> <steps> , <other way> <sentence>")
def _villainous(
    context: Context,
    facing: tuple[Ref, Context],
    _: None,
    first: Effect,
    left: Context,
    second: Effect,
) -> Effect:
    who, before = facing
    require(len(context.targets) == len(before.targets), "its target is chosen now")
    require(
        EffectKind.PAY not in [each.kind for each in effects_in(second)], "it has a third option"
    )
    rejoin(context, left)
    context.forget_affected()
    context.mentions = [*before.mentions, UNKNOWN_CARD]
    if who.is_single:
        return e.one_of(first, second, who=who.known)
    context.mentions = [ref for ref in context.mentions if not ref.is_player]
    return e.for_each(who.known, _FACING, e.one_of(first, second, who=s.that))
