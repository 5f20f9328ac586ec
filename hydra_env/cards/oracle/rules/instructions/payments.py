"""Actions as costs: "you may pay", "unless that player sacrifices a creature", "A or B".

Each is first a `pay` with a price, which later sentences complete. `plainly` then writes those that
need no payment as an "if" and a "may".
"""

from dataclasses import replace
from typing import Any

from hydra_env.cards import model, terms
from hydra_env.cards.mana import FREE
from hydra_env.cards.model import (
    Amount,
    Condition,
    Counter,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
    Whose,
)
from hydra_env.cards.oracle.assembling import effects_in, has_x, parts_of, rewritten
from hydra_env.cards.oracle.context import Context, require
from hydra_env.cards.oracle.grammar import GRAMMAR as G
from hydra_env.cards.oracle.rules.instructions.branches import is_made, rejoin, rewind
from hydra_env.cards.oracle.rules.instructions.steps import scopes_in, settled_before
from hydra_env.cards.oracle.rules.phrases.amounts import for_each
from hydra_env.cards.vocabulary import amounts as a
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import flattened

# The names of a payment, until `plainly` has seen it.
OR = "or"  # its `otherwise` is another way to pay
LAST = "last"
_ENERGY = "{e}"
_CAN_FAIL = {
    *(EffectKind.CHOOSE, EffectKind.DISCARD, EffectKind.MILL, EffectKind.LOSE_LIFE),
    *(EffectKind.PUT_COUNTERS, EffectKind.TAP, EffectKind.UNTAP, EffectKind.MOVE),
    *(EffectKind.SACRIFICE, EffectKind.TURN_OVER),
}


def _is_group(what: Selector | None) -> bool:
    if what is not None and what.scope is Scope.BOTH:
        return _is_group(what.of) and _is_group(what.also)
    return what is not None and what.scope is Scope.EACH


def can_fail(step: Effect) -> bool:
    """Whether the engine finds out if this can be done in full."""
    if step.kind is EffectKind.LOOK:
        return bool(step.how & model.UNSEEN)
    is_all = step.amount == Amount(model.HUGE) or step.how & model.UP_TO
    is_group = step.kind is not EffectKind.CHOOSE and _is_group(step.what)
    return step.kind in _CAN_FAIL and not is_all and not is_group


def price_of(*steps: Effect) -> Effect:
    """Your payment of these, after which nothing happens yet."""
    return replace(e.pay(s.you, "", *flattened(steps)), name=LAST)


def paid_by(who: Selector, steps: tuple[Effect, ...]) -> Effect:
    """Another player's payment of steps that name that player."""
    counted = parts_of([step.amount for step in effects_in(steps)])
    is_yours = any(isinstance(part, Filter) and part.whose is not Whose.ANYONE for part in counted)
    require(Scope.YOU not in scopes_in(steps) and not is_yours, "it is not clear who does it")
    return asked_of(who, price_of(*rewritten(steps, lambda part: s.you if part == who else None)))


def any_of(payments: list[Effect]) -> Effect:
    """Each payment is offered if the one before it is not made."""
    first, *others = payments
    return replace(first, name=OR, otherwise=(any_of(others),)) if others else first


def completed(payment: Effect, **branches: tuple[Effect, ...]) -> Effect:
    """The payment with its `then` or its `otherwise`, however it is paid."""
    fields: dict[str, Any] = branches
    if payment.name == OR:
        fields = {**fields, "otherwise": (completed(payment.otherwise[0], **branches),)}
    return replace(payment, **fields)


def last_way(payment: Effect) -> Effect:
    """The last of the ways to pay, whose `otherwise` is what follows if none is taken."""
    return last_way(payment.otherwise[0]) if payment.name == OR else payment


def asked_of(who: Selector, payment: Effect) -> Effect:
    """The same payment by another player."""
    others = (asked_of(who, payment.otherwise[0]),) if payment.name == OR else payment.otherwise
    return replace(payment, by=who, otherwise=others)


# Mana, life and energy

G.lexicons["ENERGY PRICE"] = lambda word: (
    (not word.replace(_ENERGY, "") and word.count(_ENERGY)) or None
)


def _energy(amount: Amount) -> Effect:
    return price_of(e.put_counters(a.times(-1, amount), s.you, Counter.ENERGY))


def _with_life(payment: Effect, life: Amount | None) -> Effect:
    return replace(payment, price=(e.lose_life(life),)) if life else payment


G.add("sum", "<MANA> [and <number> life]", lambda cost, life: _with_life(e.pay(s.you, cost), life))
G.add("sum", "<PRICE> for each <each>", lambda cost, each: e.pay(s.you, cost, times=each))
G.add(
    "sum",
    "<number> life [for each <each>]",
    lambda life, each: price_of(e.lose_life(for_each(life, each))),
)
G.add("sum", "life equal to <amount>", lambda life: price_of(e.lose_life(life)))
G.add(
    "sum",
    "<ENERGY PRICE> [for each <each>]",
    lambda energy, each: _energy(for_each(Amount(energy), each)),
)
G.add("sum", "<number> {e}", _energy)
G.add("sum", "an amount of {e} equal to <amount>", _energy)
G.add("sum", "mana equal to <amount>", lambda amount: e.pay(s.you, "1", times=amount))


@G.rule("pay sum", "(pay|pays) <sum> [and <verb step>]")
def _paying(context: Context, payment: Effect, step: Effect | None) -> Effect:
    if any(each.kind is EffectKind.LOSE_LIFE for each in payment.price):
        context.that_much = False
    if step is None:
        return payment
    steps = flattened((step,))
    require(can_fail(steps[0]), "it is no cost")
    return replace(payment, price=payment.price + steps)


# Any action, and a choice of actions

for _word in ("~", "target", "it", "its", "that", "each", "those", "thou", "up", "all", "the"):
    G.not_before(f"no {'this' if _word == '~' else _word} next", _word)
G.add(
    "no subject",
    "<no this next> <no target next> <no it next> <no its next> <no that next> <no each next>"
    " <no those next> <no thou next> <no up next> <no all next> <no the next>",
    lambda *_: None,
)
G.add("verb step", "<no subject> <step>", lambda _, step: step)
G.same("one price", "<pay sum>")
G.add("one price", "<verb step>", price_of)
G.add("one price", "<verb step> and <verb step>", price_of, fallback=True)


@G.rule("other way", "or")
def _or(context: Context) -> Context:
    return rewind(context, context.before_way)


@G.rule("first way", "<mark>")
def _first_way(context: Context, saved: Context) -> None:
    context.before_way = saved


@G.rule("either price", "<first way> <one price> [,] <other way> <one price>", fallback=True)
def _either(context: Context, _: None, first: Effect, left: Context, second: Effect) -> Effect:
    assert context.before_way is not None
    older = context.before_way.mentions
    older = older + [ref.as_kept() for ref in older]
    rejoin(context, left)
    context.forget(lambda ref: is_made(ref) and ref not in older)
    context.done = context.before_way.done
    return any_of([first, second])


G.add(
    "either price",
    "(pay|pays) <sum> or <sum>",
    lambda first, second: any_of([first, second]),
)
G.same("price", "<one price>", "<either price>")


@G.rule("optional", "you may <pay sum>", "you may <either price>")
def may_pay(context: Context, payment: Effect) -> Effect:
    """The payer chooses an X that nothing else defines."""
    if context.times_affected > 1:
        context.forget_affected()
    if not has_x(payment):
        return payment
    require(
        not (context.card.cost.x and context.is_spell) or context.events,
        "it is not clear what X is",
    )
    require(payment.name != OR and not has_x(context.targets), "it is not clear what X is")
    return replace(payment, how=payment.how | model.CHOOSES_X)


def _any_amount(context: Context, payment: Effect) -> Effect:
    """The amount is an X, which the text calls "that much" or "the amount paid this way"."""
    require(not context.card.cost.x, "it is not clear what X is")
    context.that_much, context.paid = True, True
    price = (*payment.price, e.note("that much", a.X))
    return replace(may_pay(context, payment), name=LAST, price=price)


G.means(
    "any sum", {"mana": e.pay(s.you, "X"), "life": price_of(e.lose_life(a.X)), "{e}": _energy(a.X)}
)
G.rule("optional", "you may pay any amount of <any sum>")(_any_amount)


@G.rule("term", "the amount of (mana|life|{e}) [you] paid this way")
def _amount_paid(context: Context) -> Amount:
    require(context.paid, "nothing has been paid")
    return a.X


@G.rule("choice of actions", "[you] <either price>")
def _must_choose(_: Context, payment: Effect) -> Effect:
    """An action that cannot be carried out cannot be chosen."""
    first, second = replace(payment, name=LAST, otherwise=()), payment.otherwise[0]
    require(first.mana == second.mana == FREE, "paying does nothing")
    if not any(can_fail(each.price[0]) for each in (first, second)):
        return e.one_of(e.all_of(*first.price), e.all_of(*second.price))
    last = (replace(each, how=model.MANDATORY) for each in (second, first))
    return any_of([first, *last])


G.same("sentence", "<choice of actions>")
G.add(
    "action",
    "draw up to <COUNT> cards",
    lambda most: e.one_of(*(e.draw(most - fewer) for fewer in range(most + 1))),
    fallback=True,
)


def unless(who: Selector, payment: Effect, otherwise: Effect) -> Effect:
    """An effect that happens unless a player makes a payment."""
    settled_before(otherwise, (who, payment.amount))
    settled_before(otherwise, e.all_of(*payment.price, e.keep(s.you)))
    return asked_of(who, completed(payment, otherwise=(otherwise,)))


# The plain forms


def _possible(steps: tuple[Effect, ...], who: Selector) -> Condition | None:
    """The condition under which a simple price can be paid in full, if it is one of those."""
    first, kinds = steps[0], [step.kind for step in steps]
    count = first.amount.times
    if first.amount.measure is not Measure.ONE or first.how & model.AT_LEAST_ONE:
        return None
    if kinds == [EffectKind.LOSE_LIFE] and first.what == s.you:
        return a.at_least(count, a.life_of(who))
    if who != s.you:
        return None
    if kinds == [EffectKind.DISCARD] and first.what == s.you and count:
        return a.at_least(count, a.count(s.cards.in_hand.yours))
    is_choice = len(steps) == 2 and first.kind is EffectKind.CHOOSE and first.by == s.you
    if not is_choice or first.condition or first.what is None or first.what.filter is None:
        return None
    taps = kinds[1] is EffectKind.TAP and first.what.filter.not_status & terms.TAPPED
    is_simple = taps or kinds[1] in (EffectKind.SACRIFICE, EffectKind.MOVE)
    return a.at_least(count, a.count(first.what)) if is_simple else None


def _sets_affected_if_done(steps: tuple[Effect, ...]) -> bool:
    """Whether `affected` tells if this was done. A token that is moved leaves nothing."""
    step = steps[0]
    is_card = step.what is not None and step.what.scope is Scope.CARD
    return len(steps) == 1 and (
        step.kind in (EffectKind.SACRIFICE, EffectKind.TURN_OVER)
        or (step.kind is EffectKind.MOVE and is_card)
    )


def _plain(payment: Effect) -> Effect:
    who, price, then, otherwise = payment.by, payment.price, payment.then, payment.otherwise
    assert who is not None
    is_optional = not payment.how & model.MANDATORY
    if payment.how & model.CHOOSES_X and not then + otherwise:
        return replace(payment, otherwise=(e.note("that much", 0),))
    if payment.mana != FREE or not price or payment.how & model.CHOOSES_X:
        return payment
    done = price if who == s.you else (e.as_each(who, *price),)
    if who != s.you and [step.kind for step in price] == [EffectKind.LOSE_LIFE]:
        done = (replace(price[0], what=who),) if _possible(price, who) else done

    def offered(*steps: Effect) -> Effect:
        return (
            replace(e.may(*steps, who=who), otherwise=otherwise)
            if is_optional
            else e.all_of(*steps)
        )

    if not can_fail(price[0]):
        return offered(*done, *then)
    if who == s.you and then and not otherwise and _sets_affected_if_done(price):
        return offered(*done, e.if_(a.there_is(s.affected), *then))
    if possible := _possible(price, who):
        return replace(e.if_(possible, offered(*done, *then)), otherwise=otherwise)
    is_mill = who == s.you and [step.kind for step in price] == [EffectKind.MILL]
    if is_mill and then and not is_optional and not otherwise:  # as many as possible (rule 701.17b)
        return replace(payment, otherwise=price)
    if not then + otherwise and price[-1].kind is EffectKind.ANNOUNCE:  # only if done in full
        return replace(payment, price=price[:-1], then=price[-1:])
    return payment if then or otherwise else offered(*done)


def plainly(effect: Effect) -> Effect:
    """The same effects, with a payment only where a "may" and an "if" will not do."""

    def plain(part: Any) -> Any:
        if not isinstance(part, Effect):
            return part
        if part.kind is not EffectKind.PAY or not part.name:
            return None
        then, otherwise = (
            flattened(rewritten(each, plain)) for each in (part.then, part.otherwise)
        )
        return _plain(replace(part, name="", then=then, otherwise=otherwise))

    whole: Effect = rewritten(effect, plain)
    return whole
