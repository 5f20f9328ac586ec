"""Effects that copy or cast spells, copy permanents, and turn permanents over."""

from dataclasses import replace

from hydra_env.cards import model
from hydra_env.cards.english.amounts import figure, is_all, spelt_amount
from hydra_env.cards.english.nouns import SINGLE
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.model import (
    Amount,
    Card,
    Counter,
    Effect,
    EffectKind,
    Intent,
    Scope,
    Selector,
    Way,
)
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.changes import Changes, combined
from hydra_env.cards.vocabulary.effects.definition import HARM, HELP, define, effect_on
from hydra_env.cards.vocabulary.selectors import Selection, selector, this, you


def _cast_words(writer: EffectWriter, effect: Effect) -> str:
    verb, what = "play" if effect.how & model.LANDS_TOO else "cast", effect.what or this
    which = writer.name(what)
    if not is_all(effect.amount) and what.scope not in (*SINGLE, Scope.TARGET):
        options = writer.described(what, many=effect.amount != Amount(1), thing="card")
        which = f"up to {spelt_amount(effect)} {options}"
    manner = writer.manner(effect.way) if effect.way else ""
    writer.call_affected("what was played")
    return f"you may now {verb} {'a copy of ' * bool(effect.name)}{which}{manner}"


@define(EffectKind.CAST, _cast_words, ("role: cards",), HELP)
def may_cast(
    what: Selection,
    way: Way | None = None,
    number: Number = 1,
    *,
    lands: bool = False,
    copy: bool = False,
) -> Effect:
    """You may cast so many of these cards now, or a `copy` of each. Those cast are then `affected`.

    The way's cost replaces the mana cost: `Way("free", cost=NO_COST)`. A description is asked of
    the face that is cast. With `lands`, you may play a land, in your turn and with a land drop.
    """
    how = model.LANDS_TOO * lands
    return effect_on(
        EffectKind.CAST, what, number, way=way or Way("now"), how=how, name="copy" * copy
    )


def _copy_words(writer: EffectWriter, effect: Effect) -> str:
    often = f" {figure(effect.amount)} times" * (effect.amount != Amount(1))
    return f"copy {writer.name(effect.what)}{often}{writer.exception(effect.change)}"


@define(
    EffectKind.COPY,
    _copy_words,
    ("role: cards",),
    HELP,
    suffixes={model.NEW_TARGETS: ", and you may choose new targets"},
)
def copy_spell(what: Selection, number: Number = 1, *, new_targets: bool = True) -> Effect:
    """You put copies of spells or abilities on the stack, even if those have left it."""
    return effect_on(EffectKind.COPY, what, number, how=model.NEW_TARGETS * new_targets)


def _retarget_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.to is not None:
        which = "the" if effect.how else "a"
        return f"change {which} target of {writer.name(effect.what)} to {writer.name(effect.to)}"
    return f"{'' if effect.how else 'you may '}choose new targets for {writer.name(effect.what)}"


@define(EffectKind.RETARGET, _retarget_words, ("does: counter",), HARM)
def retarget(what: Selection, *, must: bool = False, to: Selector | None = None) -> Effect:
    """You may, or `must` if you can, choose new targets for it. One becomes `to`, or all must."""
    return effect_on(EffectKind.RETARGET, what, how=model.MANDATORY * must, to=to)


def create_copy(
    original: Selection, number: Number = 1, *changes: Changes, who: Selection = you
) -> Effect:
    """Create tokens that are copies of each of these, as last known, except for the changes."""
    change = combined(changes) if changes else None
    return effect_on(EffectKind.CREATE, who, number, by=selector(original), change=change)


def create_with(token: Card, number: Number, *changes: Changes, who: Selection = you) -> Effect:
    """Create tokens with changes that are worked out now: `base_stats(X, X)`."""
    return effect_on(EffectKind.CREATE, who, number, token=token, change=combined(changes))


def _become_words(writer: EffectWriter, effect: Effect) -> str:
    text = writer.fill("{what} becomes a copy of {by}", effect) + writer.span(effect)
    return text + writer.exception(effect.change)


@define(EffectKind.BECOME_COPY, _become_words, ("gives: types",), HELP)
def become_copy(what: Selection, original: Selector, *changes: Changes) -> Effect:
    """Permanents become copies of one object, except for the changes. See `lasting` for a span."""
    change = combined(changes) if changes else None
    return effect_on(EffectKind.BECOME_COPY, what, by=original, change=change, how=model.FOR_GOOD)


def _turn_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.how & model.TRANSFORMED:
        return f"transform {writer.name(effect.what)}"
    return f"turn {writer.name(effect.what)} face {'up' if effect.how & model.FACE_UP else 'down'}"


def _turn_intent(effect: Effect, _: bool) -> Intent:
    return HARM if effect.how & model.FACE_DOWN else HELP


@define(EffectKind.TURN_OVER, _turn_words, ("gives: types",), _turn_intent)
def transform(what: Selection = this) -> Effect:
    """Turn to the `other_face`, or back. An ability does not if its source has done so since."""
    return effect_on(EffectKind.TURN_OVER, what, how=model.TRANSFORMED)


def turn_face_up(what: Selection = this) -> Effect:
    """Turn face-down permanents or exiled cards face up. Those that were turned are `affected`."""
    return effect_on(EffectKind.TURN_OVER, what, how=model.FACE_UP)


def turn_face_down(what: Selection) -> Effect:
    """Turn permanents face down, as 2/2 creatures."""
    return effect_on(EffectKind.TURN_OVER, what, how=model.FACE_DOWN)


def arriving(
    effect: Effect,
    how: int = 0,
    *changes: Changes,
    counters: Number = 0,
    kind: str = Counter.PLUS,
    to: Selector | None = None,
) -> Effect:
    """A move or a creation with more details of how the objects arrive.

    On the battlefield, `how` may have ARRIVES_TAPPED, ARRIVES_ATTACKING, TRANSFORMED, and FACE_DOWN
    (manifested: with the `name` "cloak", cloaked). `to` is what they attack or are attached to,
    if that is not the controller's choice. In exile, FACE_DOWN shows them only to those who knew
    them, and a card there may have counters too. A move's changes last for good. A token's counters
    are a later `put_counters`.
    """
    arrival = replace(effect, how=effect.how | how, to=to or effect.to)
    if counters:
        arrival = replace(arrival, amount=amount(counters), counter=kind)
    if effect.kind is not EffectKind.MOVE and (changes or counters):
        raise ValueError("only a move brings changes or counters")
    return replace(arrival, change=combined(changes)) if changes else arrival
