"""Effects that ask or roll for something, and that repeat others."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import figure
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import a, colour_words, listed
from hydra_env.cards.mana import mana
from hydra_env.cards.model import (
    HUGE,
    ZERO,
    Amount,
    Condition,
    Effect,
    EffectKind,
    Filter,
    Measure,
    Scope,
    Selector,
)
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.effects.definition import define, effect_on
from hydra_env.cards.vocabulary.effects.flow import choose
from hydra_env.cards.vocabulary.selectors import Noun, Selection, affected, selector, you
from hydra_env.core.actions import NUMBERS


def _option_words(writer: EffectWriter, effect: Effect) -> str:
    before, options = dict(writer.words), []
    for option in effect.then:
        writer.words.update(before)
        options.append(f"({writer.series((option,))})")
    return writer.player_does(effect.by, f"choose between {' or '.join(options)}")


@define(EffectKind.ONE_OF, _option_words, ("how: optional",))
def one_of(*options: Effect, who: Selector = you) -> Effect:
    """One player chooses, on resolution, which of these happens."""
    if not 1 < len(options) <= NUMBERS:
        raise ValueError(f"from 2 to {NUMBERS} options")
    return Effect(EffectKind.ONE_OF, by=who, then=options)


def _quality_words(writer: EffectWriter, effect: Effect) -> str:
    choice = a(effect.name)
    if effect.name == "number":
        choice += f" up to {figure(effect.amount)}"
    elif effect.name == "colour" and effect.amount.measure is not Measure.ONE:
        choice += " among N"
    elif effect.name == "colour" and (barred := terms.ALL_COLOURS & ~effect.amount.times):
        choice += f" other than {listed(colour_words(barred))}"
    choice += f" of {writer.one_of(effect.to, 'card')}" if effect.to else ""
    choice += f" for {writer.name(effect.what)}" if effect.what else ""
    return writer.player_does(effect.by, f"choose {choice}")


@define(EffectKind.NAME, _quality_words)
def choose_quality(
    quality: str,
    on: Selector | None = None,
    *,
    who: Selector = you,
    limit: Number = terms.ALL_COLOURS,
    of: Noun | None = None,
) -> Effect:
    """Choose a "colour", "land type" (basic), "creature type", "card type", "name" or "number".

    It is noted under that word on this spell or ability, or `on` a permanent, for `shares` and
    `with_chosen`. `limit` is the mask of the colours to choose from, or the greatest number. Types
    and names are those of the cards in the game, and a name is `of` a card that fits.
    """
    if quality not in ("colour", "land type", "creature type", "card type", "name", "number"):
        raise ValueError(f"{quality!r} cannot be chosen")
    return Effect(
        EffectKind.NAME,
        who,
        on,
        amount(limit),
        name=quality,
        to=None if of is None else selector(of),
    )


def choose_total(what: Selection, each: Amount, least: Number) -> Effect:
    """You choose any number of these whose amounts, each as the `candidate`, add up to enough."""
    enough = Condition(Amount(1, Measure.OVER, affected, parts=(each,)))
    return replace(choose(what, least), condition=enough)


def choose_any_number(
    what: Selection, *, who: Selection = you, at_least_one: bool = False
) -> Effect:
    """Choose as many of these as the chooser likes."""
    chosen = choose(what, HUGE, who=who, up_to=True)
    return replace(chosen, how=chosen.how | model.AT_LEAST_ONE * at_least_one)


def choose_at_random(what: Selection, number: Number = 1) -> Effect:
    """Like `choose`, by chance. They may be cards that nobody sees."""
    return replace(choose(what, number), how=model.AT_RANDOM)


def pay(
    who: Selector,
    mana_cost: str = "",
    *price: Effect,
    then: Effect | None = None,
    otherwise: Effect | None = None,
    times: Amount | None = None,
    mandatory: bool = False,
    chooses_x: bool = False,
) -> Effect:
    """A player may pay, if that is possible in full. `then` or `otherwise` follows, as yours.

    `price` is as for `paying`, and in it the payer is "you". The mana is paid so many `times`. If
    `mandatory`, they pay if they can, as in "sacrifice a land. If you do". With `chooses_x`, they
    choose the X that the price and the effects speak of.
    """
    return Effect(
        EffectKind.PAY,
        by=who,
        amount=times or ZERO,
        how=model.MANDATORY * mandatory | model.CHOOSES_X * chooses_x,
        mana=mana(mana_cost),
        then=(then,) if then else (),
        otherwise=(otherwise,) if otherwise else (),
        price=price,
    )


def as_each(who: Selection, *then: Effect) -> Effect:
    """Each of these players in turn carries out the effects, in which they are "you". `that` stays.

    Afterwards `affected` and each `kept` have what all of them added.
    """
    return effect_on(EffectKind.FOR_EACH, who, then=then, how=model.AS_THEM)


def _repeat_words(writer: EffectWriter, effect: Effect) -> str:
    steps = writer.series(effect.then)
    if effect.condition is not None:
        return f"({steps}), and again while {writer.holds(effect.condition)}"
    return f"{figure(effect.amount)} times, ({steps})"


@define(EffectKind.REPEAT, _repeat_words)
def repeat(number: Number, *then: Effect) -> Effect:
    """Do these so many times, up to a limit of the engine's."""
    return Effect(EffectKind.REPEAT, amount=amount(number), then=then)


def repeat_while(condition: Condition, *then: Effect) -> Effect:
    """Do these, and again for as long as the condition then holds."""
    return replace(repeat(HUGE, *then), condition=condition)


@define(EffectKind.ROLL, 'roll a d{number}, noted as "roll"', ("how: variable",))
def roll(sides: int) -> Effect:
    """Roll a die. The result is `noted("roll")` and `that_much`. A coin has two sides: 2 wins."""
    return Effect(EffectKind.ROLL, amount=amount(sides))


def each_its_own(effect: Effect) -> Effect:
    """The effect, with its numbers worked out for each thing that it acts on, as the `candidate`.

    For damage from several sources, use `for_each`.
    """
    return replace(effect, how=effect.how | model.EACH_ITS_OWN)


def going_together(choice: Effect, test: Condition) -> Effect:
    """A choice of up to so many, where each `candidate` must go with those `affected` so far."""
    return replace(choice, to=Selector(Scope.CANDIDATE, Filter(where=(test,))))
