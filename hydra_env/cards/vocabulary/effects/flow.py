"""Effects that steer other effects: sequences, choices, conditions and delayed triggers."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.nouns import described, does, head, holds, spelt_amount
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.mana import mana
from hydra_env.cards.model import Ability, Amount, Condition, Effect, EffectKind, Scope, Selector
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
    what, many = effect.what, effect.amount != Amount(1)
    assert what is not None
    among = f"{spelt_amount(effect)} {described(what, writer.pronouns, many=many)}"
    among = among.replace("one card among those", "one of those")
    if writer.name(effect.by) != "you":
        among = among.replace("you control", "they control")
    text = writer.player_does(effect.by, f"choose {among}")
    if what.scope is Scope.EACH and what.filter and what.filter.zone == terms.BATTLEFIELD:
        writer.call_affected("each of them" if many else f"that {head(what.filter)}")
    else:
        writer.call_affected_cards(many)
    return text


@define(EffectKind.CHOOSE, _choose_words, (), intent_for_by=HARM)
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


def _for_each_words(writer: EffectWriter, effect: Effect) -> str:
    players = writer.name(effect.what)
    writer.pronouns.words[Scope.THAT] = "that player"
    return f"for {players} in turn, {writer.series(effect.then)}"


@define(EffectKind.FOR_EACH, _for_each_words, ())
def for_each(who: Selection, *then: Effect) -> Effect:
    """For each of these players or objects in turn, which is `that` in the effects."""
    return effect_on(EffectKind.FOR_EACH, who, then=then)


def _if_words(writer: EffectWriter, effect: Effect) -> str:
    assert effect.condition is not None
    text = f"if {holds(effect.condition, writer.pronouns)}, {writer.series(effect.then)}"
    return f"{text}; otherwise {writer.series(effect.otherwise)}" if effect.otherwise else text


@define(EffectKind.IF, _if_words, ("how: conditional",))
def if_(condition: Condition, *then: Effect, otherwise: Effect | None = None) -> Effect:
    """A condition that is checked on resolution."""
    others = (otherwise,) if otherwise else ()
    return Effect(EffectKind.IF, condition=condition, then=then, otherwise=others)


def _may_words(writer: EffectWriter, effect: Effect) -> str:
    who, then = writer.name(effect.by), writer.series(effect.then)
    if who == "you" and effect.then[0].kind not in (EffectKind.DAMAGE, EffectKind.CHANGE):
        text = f"you may {then.removeprefix('you ')}"
    else:
        text = f"if {does(who, 'choose to')}, {then}"
    return f"{text} (if not, {writer.series(effect.otherwise)})" if effect.otherwise else text


@define(EffectKind.MAY, _may_words, ("how: optional",))
def may(*then: Effect, who: Selector = you) -> Effect:
    """One player decides, on resolution, whether these happen."""
    return Effect(EffectKind.MAY, by=who, then=then)


def _pay_words(writer: EffectWriter, effect: Effect) -> str:
    pays = does(writer.name(effect.by), f"pay {effect.mana.text}")
    then, otherwise = writer.series(effect.then), writer.series(effect.otherwise)
    return f"if {pays}, {then}" if then else f"unless {pays}, {otherwise}"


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
    due = {
        0: "the next end step",
        model.AT_UPKEEP: "the next turn's upkeep",
        model.AT_UPKEEP | model.IN_YOUR_TURN: "your next upkeep",
        model.AT_END_OF_COMBAT: "the next end of combat step",
    }
    if effect.what and effect.what.scope is not Scope.AFFECTED:
        writer.call_affected(writer.name(effect.what))
    return f"at the beginning of {due[effect.how]}, {writer.series(effect.then)}"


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
    return f"until your next turn, once, you have {writer.quote(effect.watch)}"


@define(EffectKind.WATCH, _watch_words, ("how: delayed",))
def until_your_next_turn(what: Selector, trigger: Ability) -> Effect:
    """A delayed trigger that fires once at most. In it, `affected` is what `what` selects now."""
    return effect_on(EffectKind.WATCH, what, watch=trigger)
