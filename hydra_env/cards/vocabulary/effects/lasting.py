"""Effects that outlast their spell or ability: emblems, durations and delayed triggers."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import listed
from hydra_env.cards.model import Ability, Card, Condition, Effect, EffectKind, Scope, Selector
from hydra_env.cards.parts import parts_of
from hydra_env.cards.text import text_of
from hydra_env.cards.vocabulary.changes import you_control_it
from hydra_env.cards.vocabulary.effects.definition import HARM, HELP, define, effect_on, player_does
from hydra_env.cards.vocabulary.effects.permanents import for_good
from hydra_env.cards.vocabulary.selectors import Selection, affected, selector, this, you

SPANS = (
    model.FOR_GOOD,
    model.THROUGH_YOUR_NEXT_TURN,
    model.UNTIL_YOUR_NEXT_TURN,
    model.UNTIL_YOUR_NEXT_UPKEEP,
    model.UNTIL_END_OF_COMBAT,
    model.UNTIL_YOUR_NEXT_END_STEP,
    0,
)
"""The bits of `Effect.how` that are durations. 0 is until end of turn."""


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


def _is_only_rules(effect: Effect) -> bool:
    """Whether an emblem of yours only has static abilities hold for a time, and needs no name."""
    token = effect.token
    if (
        token is None
        or effect.what != you
        or effect.by
        or effect.how & (model.FOR_GOOD | model.UNIQUE)
    ):
        return False
    scopes = {each.scope for each in parts_of(token, nested=True) if isinstance(each, Selector)}
    is_static = token.text == text_of((), token.text.statics)
    replaces = any(each.ability for each in token.text.statics)  # these may be used up
    return is_static and not replaces and scopes.isdisjoint((Scope.THIS, Scope.REMEMBERED))


def _emblem_words(writer: EffectWriter, effect: Effect) -> str:
    if _is_only_rules(effect) and effect.token:
        rules = listed([each[1:-1] for each in writer.quotes(effect.token)])
        text = f"{writer.span(effect).strip()}, {rules}"
        writer.call_affected("that effect")
        return text
    verb = "take the one" if effect.how & model.UNIQUE else "get the"
    which = f'emblem "{effect.token.name}"' if effect.token else "emblem that says this"
    about = f", remembering {writer.name(effect.by)}" if effect.by else ""
    lines = listed(writer.quotes(effect.token)) if effect.token else ""
    phrase = f"{verb} {which}{writer.span(effect)}{about}{lines and f', with {lines}'}"
    text = writer.player_does(effect.what, phrase)
    writer.call_affected("that emblem")
    return text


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
    is this ability's source. `end_emblem` ends it. One that is `unique`, as the monarch's is,
    passes from whoever has it; in its own text, give None for the emblem.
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


def _reflex_words(writer: EffectWriter, effect: Effect) -> str:
    assert effect.watch is not None
    return f"trigger {writer.quote(effect.watch, delayed=True)}"


@define(
    EffectKind.REFLEX,
    _reflex_words,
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
