"""What other players do, read by the rules for what you do: "its controller may search ..."."""

from dataclasses import replace

from hydra_env.cards.model import Amount, Effect, Scope
from hydra_env.cards.oracle.context import Context, Ref, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.conditional import may
from hydra_env.cards.oracle.rules.instructions.payments import asked_of, may_pay, price_of, unless
from hydra_env.cards.oracle.rules.instructions.sentences import where_x_is
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s

G.add(
    "their steps",
    "<verb step> [<more of theirs>]",
    lambda first, rest: e.all_of(first, *(rest or ())),
)
G.chain("more of theirs", "([,] and|[,] [and] then) <their steps>")
G.chain("more of theirs", ", <verb step> <more of theirs>")
G.chain("more of theirs", "([,] and|, then) <they may>")
G.rule("they may", "may <their steps>")(may)
G.rule("they may", "may <pay sum>", "may <either price>")(may_pay)
G.same("their action", "<their steps>", "<choice of actions>")
G.as_you("as you", "their action")
G.as_you("may as you", "they may")


@G.rule("their clause", "<first way> <their steps> <unless> (you|that player) <price>")
def _unless_they(context: Context, _: None, steps: Effect, __: Context, payment: Effect) -> Effect:
    context.forget_affected()
    return unless(s.you, payment, steps)


G.rule("their clause", "<their action> , where x is <amount>", fallback=True)(where_x_is)
G.as_you("clause as you", "their clause")
G.as_you("price as you", "price")


@G.rule("one price", "have <source> deal <number> damage to them")
def _taking_damage(context: Context, source: Ref, amount: Amount) -> Effect:
    require(context.actor, "it is not clear who does it")
    return price_of(e.damage(amount, s.you, by=source.single().known))


@G.rule("actor", "<players>", "<they as player>")
def actor(context: Context, who: Ref) -> Ref:
    """The words that follow are read as if these players were you."""
    require(context.actor is None, "it is not clear who does it")
    context.actor = who
    context.forget(lambda ref: ref.selector.scope is Scope.EACH and not ref.is_player)
    return who


def acted(context: Context, who: Ref) -> None:
    """The words that follow are no longer about these players as you."""
    context.actor, context.last_actor = None, (who, len(context.done))
    context.forget_affected()
    context.forget(lambda ref: ref.selector.scope is Scope.EACH and not ref.is_player)
    if not who.is_single:
        context.mentions = [
            replace(ref, plural=True) if ref.selector.scope is Scope.KEPT else ref
            for ref in context.mentions
        ]


@G.rule("their deed", "<actor> <as you>", fallback=True)
def _they_do(context: Context, who: Ref, effect: Effect) -> Effect:
    acted(context, who)
    return e.as_each(who.known, effect)


G.same("step", "<their deed>")
G.rule("optional", "<actor> <may as you>", fallback=True)(_they_do)


@G.rule("sentence", "<actor> <clause as you>", fallback=True)
def _each_does(context: Context, who: Ref, effect: Effect) -> Effect:
    require(not who.is_single, "there is only one")
    return _they_do(context, who, effect)


@G.rule("their price", "<actor> <price as you>")
def _their_price(context: Context, who: Ref, payment: Effect) -> Effect:
    require(who.is_single, "each would pay for itself")
    acted(context, who)
    return asked_of(who.known, payment)
