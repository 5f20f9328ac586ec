"""Effects that outlast their spell or ability: emblems, durations and delayed triggers."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.nouns import holds, listed
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.model import Ability, Card, Condition, Effect, EffectKind, Selector
from hydra_env.cards.vocabulary.changes import you_control_it
from hydra_env.cards.vocabulary.effects.definition import HARM, HELP, define, effect_on, player_does
from hydra_env.cards.vocabulary.effects.permanents import for_good
from hydra_env.cards.vocabulary.selectors import Selection, affected, selector, this, you

SPANS = {
    model.FOR_GOOD: "",
    model.THROUGH_YOUR_NEXT_TURN: " until the end of your next turn",
    model.UNTIL_YOUR_NEXT_TURN: " until your next turn",
    model.UNTIL_END_OF_COMBAT: " until end of combat",
    model.UNTIL_YOUR_NEXT_END_STEP: " until your next end step",
    0: " until end of turn",
}
"""The bits of `Effect.how` that are durations, with their words."""


def lasting(
    effect: Effect, span: int = model.FOR_GOOD, as_long_as: Condition | None = None
) -> Effect:
    """A change, a copy or an emblem with one of the `SPANS`, or for as long as a condition holds.

    The condition may speak of `this`, "you" and the `candidate` that is changed. Once it fails the
    effect is over, and if it fails at the start, the effect never begins.
    """
    return replace(effect, how=effect.how & ~sum(SPANS) | span, condition=as_long_as)


def give_control(what: Selection, to: Selector) -> Effect:
    """A player gains control of permanents, for good."""
    return replace(for_good(what, you_control_it), by=to)


def _emblem_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.token is None:
        return writer.player_does(effect.what, "take this")
    text = effect.token.text
    abilities = map(writer.quote, (*text.triggered, *text.activated))
    lines = listed([*map(writer.quote, text.statics), *abilities])
    about = f" remembering {writer.name(effect.by)}," if effect.by else ""
    span = SPANS[effect.how & sum(SPANS)]
    span += (
        f" for as long as {holds(effect.condition, writer.pronouns)}" if effect.condition else ""
    )
    return writer.player_does(
        effect.what, f"get the emblem {effect.token.name}{span},{about} with {lines}"
    )


@define(EffectKind.EMBLEM, _emblem_words, ("gives: ability",), HELP)
def get_emblem(
    emblem: Card | None,
    who: Selection = you,
    *,
    about: Selection | None = None,
    unique: bool = False,
) -> Effect:
    """Players get an emblem for good, or for the span that `lasting` gives. It is then `affected`.

    This is also how an effect changes the rules for a time. The emblem has the notes and the X of
    this spell or ability, `remembered()` is what `about` selects now, and `remembered("source")`
    is this ability's source. `end_emblem` ends it. One that is `unique`, as the monarch's is, passes
    from whoever has it; in its own text, give None for the emblem.
    """
    how = model.FOR_GOOD | model.UNIQUE * unique
    return effect_on(EffectKind.EMBLEM, who, token=emblem, by=about and selector(about), how=how)


end_emblem = effect_on(EffectKind.MOVE, this, zone=terms.EXILE)  # in an emblem's own text


def watch(trigger: Ability, span: int = model.THIS_TURN, *, repeats: bool = False) -> Effect:
    """A delayed trigger on an event, which may have targets. It fires once, or each time.

    It lasts THIS_TURN, UNTIL_YOUR_NEXT_TURN, THROUGH_YOUR_NEXT_TURN or FOR_GOOD. Like every
    delayed trigger it has this ability's source, X, notes and `kept` objects. Its subject may be
    `kept(n)`.
    """
    return effect_on(EffectKind.WATCH, you, watch=trigger, how=span | model.REPEATS * repeats)


def later(when: int, ability: Ability) -> Effect:
    """A delayed trigger for the next such step, whose ability has no trigger but may have targets.

    `when` is 0 for an end step, AT_UPKEEP, AT_MAIN, AT_COMBAT or AT_END_OF_COMBAT, and may add
    IN_YOUR_TURN or THIS_TURN. It also keeps `that`, `the_other`, `that_much` and `affected`.
    """
    return effect_on(EffectKind.LATER, affected, watch=replace(ability, due=when), how=when)


@define(
    EffectKind.REFLEX,
    lambda writer, effect: f"trigger {writer.quote(effect.watch) if effect.watch else ''}",
    ("how: delayed",),
)
def when_you_do(ability: Ability) -> Effect:
    """A reflexive trigger, which is like `later` but triggers now."""
    return Effect(EffectKind.REFLEX, watch=ability)


@define(EffectKind.WIN, player_does("win the game"), (), HELP)
def win(who: Selection = you) -> Effect:
    """Their opponents, within their range of influence, lose the game."""
    return effect_on(EffectKind.WIN, who)


@define(EffectKind.LOSE, player_does("lose the game"), (), HARM)
def lose(who: Selection = you) -> Effect:
    """These players lose the game."""
    return effect_on(EffectKind.LOSE, who)
