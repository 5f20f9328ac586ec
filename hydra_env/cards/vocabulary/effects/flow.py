"""Effects that steer other effects: sequences, choices, conditions and delayed triggers."""

import re
from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import figure, spelt_amount
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import a, does, head, listed, span_words
from hydra_env.cards.mana import mana
from hydra_env.cards.model import (
    ZERO,
    Ability,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Scope,
    Selector,
)
from hydra_env.cards.vocabulary.amounts import Number
from hydra_env.cards.vocabulary.effects.definition import (
    HARM,
    TYPICAL_AMOUNT,
    FeatureValues,
    define,
    effect_on,
    strength,
)
from hydra_env.cards.vocabulary.selectors import Noun, Selection, affected, only, selector, you

_PLAYERS = (Scope.CONTROLLER, Scope.OWNER, Scope.DEFENDER, Scope.OTHER_OPPONENTS, Scope.YOU)
_DUE = {
    model.AT_UPKEEP: "upkeep",
    model.AT_MAIN: "main phase",
    model.AT_COMBAT: "combat",
    model.AT_END_OF_COMBAT: "end of combat step",
}
_IMPERATIVE = re.compile(
    r'(choose|put|exile|draw|discard|mill|reveal|tap|untap|search|shuffle|scry)\b[^,;("]*'
)
# How a clause starts if it is no imperative.
_OTHER_SUBJECT = re.compile(
    r"(this|that|those|the|each|any|target|another|up|its|enchanted|equipped"
    r"|if|unless|for|at|until|from) |\W"
)


@define(EffectKind.ALL, lambda writer, effect: writer.series(effect.then), ())
def all_of(*effects: Effect) -> Effect:
    """Several effects in order, where one is expected."""
    return Effect(EffectKind.ALL, then=effects)


def at_once(first: Effect, *others: Effect) -> Effect:
    """One instruction that damages several things, or destroys them, in a single event."""
    if {each.kind for each in (first, *others)} not in ({EffectKind.DAMAGE}, {EffectKind.DESTROY}):
        raise ValueError("at_once() joins damage with damage, or destroy with destroy")
    return all_of(first, *(replace(each, how=each.how | model.WITH_PREVIOUS) for each in others))


def _choose_words(writer: EffectWriter, effect: Effect) -> str:
    what, many = effect.what or affected, effect.amount != Amount(1)
    options = writer.described(what, many=many)
    among = f"{spelt_amount(effect)} {options}".replace("one card among those", "one of those")
    if what.scope is Scope.KEPT and what.filter is None:
        among = f"{spelt_amount(effect).removesuffix(' of')} of {writer.name(what)}"
    if effect.condition is not None:
        with writer.calling(Scope.AFFECTED, "each chosen one"):
            total = writer.measured(effect.condition.amount)
        among = f"{options} so that {total} is {figure(effect.amount)} or more"
    if effect.to is not None and effect.to.filter is not None:
        with writer.calling(Scope.AFFECTED, "those chosen before it"):
            thing = "card" if what.scope is Scope.KEPT else ""
            among += f", each {a(writer.noun(effect.to.filter, thing=thing))}"
    if writer.name(effect.by) != "you" and what.of is None:  # `of` does not turn to the chooser
        among = among.replace("you control", "they control").replace("in your ", "in their ")
    text = writer.player_does(effect.by, f"choose {among}")
    if what.scope is Scope.EACH and what.filter and what.filter.zone == terms.BATTLEFIELD:
        writer.call_affected("each of them" if many else f"that {head(what.filter)}")
    else:
        writer.call_affected_cards(many)
    return text


@define(
    EffectKind.CHOOSE,
    _choose_words,
    intent_for_by=HARM,
    suffixes={model.AT_RANDOM: " at random"},
)
def choose(
    what: Selection, number: Number = 1, *, who: Selection = you, up_to: bool = False
) -> Effect:
    """Choose without targeting, on resolution. That sets `affected` and `the_rest`.

    In the description, "yours" means the chooser's. The chooser must be able to see the objects.
    """
    return effect_on(EffectKind.CHOOSE, what, number, by=selector(who), how=model.UP_TO * up_to)


def choose_among(noun: Noun, number: Number = 1, *, up_to: bool = False) -> Effect:
    """You choose some that fit among the `affected` cards, as after `look` or `mill`.

    Those are then `affected`, and `the_rest` is all the others, whether they fit or not.
    """
    how = model.LEAVES_ALL_OTHERS | model.UP_TO * up_to
    return replace(choose(only(affected, noun), number), how=how)


def _as_theirs(who: str, steps: str, is_one_offer: bool) -> str:
    """Plain imperatives as another player's deeds, or nothing if they are more than that."""
    steps = steps.removeprefix("you may ") if is_one_offer else steps
    clauses = steps.replace("you control", "they control").split(", then ")
    if not all(_IMPERATIVE.fullmatch(each) and not re.search(r"\byou\b", each) for each in clauses):
        return ""
    deeds = ", then ".join(each if is_one_offer else does("", each) for each in clauses)
    return f"{who} {'may ' * is_one_offer}" + re.sub(r"\byour\b", "their", deeds)


def _for_each_words(writer: EffectWriter, effect: Effect) -> str:
    what = effect.what or affected
    each, is_player = (
        writer.name(what),
        what.scope in _PLAYERS or (what.filter and not what.filter.objects),
    )
    if effect.how & model.AS_THEM:
        steps = writer.series(effect.then)
        is_one_offer = [step.kind for step in effect.then] == [EffectKind.MAY]
        return _as_theirs(each, steps, is_one_offer) or f'{does(each, "do")} "{steps}"'
    with writer.calling(Scope.THAT, "that player" if is_player else "that one"):
        return f"for {each} in turn, {writer.series(effect.then)}"


@define(EffectKind.FOR_EACH, _for_each_words)
def for_each(who: Selection, *then: Effect) -> Effect:
    """For each of these players or objects in turn, which is `that` in the effects."""
    return effect_on(EffectKind.FOR_EACH, who, then=then)


def _if_words(writer: EffectWriter, effect: Effect) -> str:
    assert effect.condition is not None
    condition, before = writer.holds(effect.condition), dict(writer.words)
    if effect.otherwise and not effect.then:
        return f"unless {condition}, {writer.series(effect.otherwise)}"
    text = f"if {condition}, {writer.series(effect.then, closed=bool(effect.otherwise))}"
    if not effect.otherwise:
        return text
    writer.words.update(before)
    return f"{text}; otherwise {writer.series(effect.otherwise)}"


@define(EffectKind.IF, _if_words, ("how: conditional",))
def if_(condition: Condition, *then: Effect, otherwise: Effect | None = None) -> Effect:
    """A condition that is checked on resolution."""
    others = (otherwise,) if otherwise else ()
    return Effect(EffectKind.IF, condition=condition, then=then, otherwise=others)


def _may_words(writer: EffectWriter, effect: Effect) -> str:
    who, then = writer.name(effect.by), writer.series(effect.then, closed=bool(effect.otherwise))
    if who == "you" and not _OTHER_SUBJECT.match(then):
        text = f"you may {then.removeprefix('you ').removeprefix('may ')}"
    else:
        text = f"if {does(who, 'choose to')}, {then}"
    return f"{text} (if not, {writer.series(effect.otherwise)})" if effect.otherwise else text


@define(EffectKind.MAY, _may_words, ("how: optional",))
def may(*then: Effect, who: Selector = you) -> Effect:
    """One player decides, on resolution, whether these happen."""
    return Effect(EffectKind.MAY, by=who, then=then)


def _price_words(payment: str) -> str:
    is_life = re.fullmatch(r"pay \w+ life", payment)
    return payment.removeprefix("pay ") if is_life else f'"{payment}"'


def _pay_words(writer: EffectWriter, effect: Effect) -> str:
    who, often = writer.name(effect.by), f" {figure(effect.amount)} times" * (effect.amount != ZERO)
    parts = [effect.mana.text + often] if effect.mana.text or not effect.price else []
    parts += [_price_words(writer.payment(effect.price))] if effect.price else []
    price = (listed(parts) or "{0}") + " (choosing X)" * bool(effect.how & model.CHOOSES_X)
    pays = does(who, f"pay {price}") + " (compulsory if possible)" * bool(
        effect.how & model.MANDATORY
    )
    if not effect.then:
        return f"unless {pays}, {writer.series(effect.otherwise)}"
    text = f"if {pays}, {writer.series(effect.then, closed=bool(effect.otherwise))}"
    return f"{text}; otherwise {writer.series(effect.otherwise)}" if effect.otherwise else text


def _pay_features(effect: Effect, _: Selector | None) -> FeatureValues:
    price = strength(effect.mana.value + TYPICAL_AMOUNT * effect.mana.x)
    yield "how: optional", bool(effect.then)
    yield "pays: mana" if effect.then else "how: unless paid", price


@define(EffectKind.PAY, _pay_words, _pay_features, intent_for_by=HARM)
def may_pay(cost: str, *then: Effect) -> Effect:
    """You may pay mana. If you do, these happen. An X is the spell's own."""
    return Effect(EffectKind.PAY, by=you, mana=mana(cost), then=then)


def unless_pays(who: Selector, cost: str, *otherwise: Effect) -> Effect:
    """These happen unless one player pays mana. `who` is read first, so it names the target."""
    return Effect(EffectKind.PAY, by=who, mana=mana(cost), otherwise=otherwise)


def _later_words(writer: EffectWriter, effect: Effect) -> str:
    step = next((words for bit, words in _DUE.items() if effect.how & bit), "end step")
    due = f"your next {step}" if effect.how & model.IN_YOUR_TURN else f"the next {step}"
    due = due.replace("the next upkeep", "the next turn's upkeep")
    due += " this turn" * bool(effect.how & model.THIS_TURN)
    if effect.what and effect.what != affected:
        writer.call_affected(writer.name(effect.what))
    then = writer.delayed(effect.watch) if effect.watch else writer.series(effect.then)
    return f"at the beginning of {due}, {then}"


@define(EffectKind.LATER, _later_words, ("how: delayed",))
def at_next_end_step(what: Selector, *then: Effect) -> Effect:
    """A delayed trigger without targets. In it, `affected` is what `what` selects now."""
    return effect_on(EffectKind.LATER, what, then=then)


def at_next_upkeep(what: Selector, *then: Effect, yours: bool = False) -> Effect:
    """Like `at_next_end_step`, for the next turn's upkeep, or for your next upkeep."""
    how = model.AT_UPKEEP | model.IN_YOUR_TURN * yours
    return effect_on(EffectKind.LATER, what, then=then, how=how)


def at_end_of_combat(what: Selector, *then: Effect) -> Effect:
    """Like `at_next_end_step`, for the next end of combat step."""
    return effect_on(EffectKind.LATER, what, then=then, how=model.AT_END_OF_COMBAT)


def _watch_words(writer: EffectWriter, effect: Effect) -> str:
    assert effect.watch is not None
    how = effect.how & ~model.REPEATS or model.UNTIL_YOUR_NEXT_TURN
    span = span_words(how).strip() or "from now on"
    if effect.what and effect.what not in (affected, you):
        writer.call_affected(writer.name(effect.what))
    text = writer.delayed(effect.watch)
    if effect.how & model.REPEATS:
        return f"{span}, {text}"
    once = re.sub("^when(ever)? ", "the next time ", text)
    return f"{span}, {'only once, ' * (once == text)}{once}"


@define(EffectKind.WATCH, _watch_words, ("how: delayed",))
def until_your_next_turn(what: Selector, trigger: Ability) -> Effect:
    """A delayed trigger that fires once at most. In it, `affected` is what `what` selects now."""
    return effect_on(EffectKind.WATCH, what, watch=trigger)
