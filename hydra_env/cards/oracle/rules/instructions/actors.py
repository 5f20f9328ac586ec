"""What other players do, read by the rules for what you do: "its controller may search ..."."""

from hydra_env.cards.model import Effect, Scope
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.vocabulary import effects as e

G.as_you("as you", "their sentence")
G.same("their sentence", "<steps>")
G.add("their sentence", "may <steps>", e.may)


@G.rule("actor", "<players>")
def _actor(context: Context, who: Ref) -> Ref:
    require(context.actor is None, "it is not clear who does it")
    context.actor = who
    context.forget(lambda ref: ref.selector.scope is Scope.EACH and not ref.is_player)
    return who


@G.rule("sentence", "<actor> <as you>", fallback=True)
def _they_do(context: Context, who: Ref, effect: Effect) -> Effect:
    context.actor = None
    context.forget_affected()
    if not who.is_single:
        context.forget(lambda ref: ref.selector.scope is Scope.KEPT and not ref.plural)
    return e.as_each(who.known, effect)
