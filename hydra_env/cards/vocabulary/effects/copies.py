"""Effects that copy or cast spells, copy permanents, and turn permanents over."""

from dataclasses import replace

from hydra_env.cards import model
from hydra_env.cards.english.nouns import figure
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.model import Amount, Card, Counter, Effect, EffectKind, Selector, Way
from hydra_env.cards.vocabulary.amounts import Number, amount
from hydra_env.cards.vocabulary.changes import Changes, combined
from hydra_env.cards.vocabulary.effects.definition import HARM, HELP, define, effect_on
from hydra_env.cards.vocabulary.selectors import Selection, selector, this, you


def _but(writer: EffectWriter, effect: Effect) -> str:
    return (
        f", except that {writer.change('it', effect.change, gain='have')}" if effect.change else ""
    )


def _cast_words(writer: EffectWriter, effect: Effect) -> str:
    verb = "play" if effect.how & model.LANDS_TOO else "cast"
    price = effect.way.cost if effect.way else None
    paying = f" for {price.mana.text or '{0}'}" if price else ""
    many = "" if effect.amount == Amount(1) else f"up to {figure(effect.amount)} of "
    copy = "a copy of " if effect.name else ""
    return f"you may {verb} {many}{copy}{writer.name(effect.what)}{paying}"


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

    The way's cost replaces the mana cost: `Way("free", cost=NO_COST)`. A description is asked of the
    face that is cast. With `lands`, you may play a land, in your turn and with a land drop.
    """
    how = model.LANDS_TOO * lands
    return effect_on(
        EffectKind.CAST, what, number, way=way or Way("now"), how=how, name="copy" * copy
    )


@define(
    EffectKind.COPY,
    "copy {what} {number} times",
    ("role: cards",),
    suffixes={model.NEW_TARGETS: ", and you may choose new targets"},
)
def copy_spell(what: Selection, number: Number = 1, *, new_targets: bool = True) -> Effect:
    """You put copies of spells or abilities on the stack, even if those have left it."""
    return effect_on(EffectKind.COPY, what, number, how=model.NEW_TARGETS * new_targets)


def _retarget_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.to is not None:
        return f"change a target of {writer.name(effect.what)} to {writer.name(effect.to)}"
    return f"{'' if effect.how else 'you may '}choose new targets for {writer.name(effect.what)}"


@define(EffectKind.RETARGET, _retarget_words, ("does: counter",), HARM)
def retarget(what: Selection, *, must: bool = False, to: Selector | None = None) -> Effect:
    """You may, or `must` if you can, choose new targets for it. Or one of them becomes `to`."""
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


@define(
    EffectKind.BECOME_COPY,
    lambda writer, effect: (
        writer.fill("{what} becomes a copy of {by}", effect) + _but(writer, effect)
    ),
    ("gives: types",),
    suffixes={model.FOR_GOOD: " (for good)", model.UNTIL_YOUR_NEXT_TURN: " (until your next turn)"},
)
def become_copy(what: Selection, original: Selector, *changes: Changes) -> Effect:
    """Permanents become copies of one object, except for the changes: for good, or see `lasting`."""
    change = combined(changes) if changes else None
    return effect_on(EffectKind.BECOME_COPY, what, by=original, change=change, how=model.FOR_GOOD)


def _turn_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.how == model.TRANSFORMED:
        return f"transform {writer.name(effect.what)}"
    return f"turn {writer.name(effect.what)} face {'up' if effect.how == model.FACE_UP else 'down'}"


@define(EffectKind.TURN_OVER, _turn_words, ("gives: types",))
def transform(what: Selection = this) -> Effect:
    """Turn to the `other_face`, or back. An ability does not if its source has since it triggered."""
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
