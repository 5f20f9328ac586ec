"""Damage, and the effects on permanents that are not changes of zone."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import some
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import colour_words, counter_noun, listed, spaced, type_words
from hydra_env.cards.model import Amount, Card, Counter, Effect, EffectKind, Intent, Selector
from hydra_env.cards.vocabulary.amounts import Number, times
from hydra_env.cards.vocabulary.changes import Changes, combined, gets, intent_of_change
from hydra_env.cards.vocabulary.effects.definition import (
    HARM,
    HELP,
    FeatureValues,
    at_strength,
    define,
    effect_on,
    strength,
)
from hydra_env.cards.vocabulary.effects.flow import all_of, choose
from hydra_env.cards.vocabulary.selectors import Noun, Selection, affected, selector, this, you

_UNWELCOME = (Counter.MINUS, Counter.STUN, Counter.POISON, Counter.FINALITY, "BOUNTY", "RAD")


def _damage_features(effect: Effect, what: Selector | None) -> FeatureValues:
    fits = what.filter if what else None
    yield from at_strength(effect, "does: damage")
    if fits is None or fits.objects:
        yield from at_strength(effect, "role: removal")
    if fits is not None and fits.players:
        yield from at_strength(effect, "role: hurt")


@define(
    EffectKind.DAMAGE,
    "{by} deals {number} damage to {what}",
    _damage_features,
    HARM,
    intent_for_by=HELP,
    suffixes={model.NO_REGENERATION: ", which then can't regenerate this turn"},
)
def damage(
    number: Number, what: Selection, *, by: Selector = this, regeneration: bool = True
) -> Effect:
    """The source, or `by`, deals damage, and perhaps keeps what it damages from regenerating."""
    how = 0 if regeneration else model.NO_REGENERATION
    return effect_on(EffectKind.DAMAGE, what, number, by=by, how=how)


@define(EffectKind.FIGHT, "{by} fights {what}", ("does: fight", "role: removal"), HARM, HELP)
def fight(first: Selector, second: Selector) -> Effect:
    """Two creatures each deal damage equal to their power to the other."""
    return effect_on(EffectKind.FIGHT, second, by=first)


@define(
    EffectKind.PREVENT,
    "prevent the next {number} damage to {what} this turn",
    ("does: prevent", "role: boost"),
    HELP,
)
def prevent(number: Number, what: Selection) -> Effect:
    """Prevent the next damage to each of them this turn, up to the number."""
    return effect_on(EffectKind.PREVENT, what, number)


define(EffectKind.FOG, "prevent all combat damage this turn", ("does: fog", "role: life"))
fog = Effect(EffectKind.FOG)


@define(
    EffectKind.DESTROY,
    "destroy {what}",
    ("does: destroy", "role: removal"),
    HARM,
    suffixes={model.NO_REGENERATION: ", with no regeneration"},
)
def destroy(what: Selection, *, regeneration: bool = True) -> Effect:
    """Destroy."""
    return effect_on(EffectKind.DESTROY, what, how=0 if regeneration else model.NO_REGENERATION)


def _sacrifice_words(writer: EffectWriter, effect: Effect) -> str:
    what = writer.name(effect.what)
    if effect.by is None:
        return f"{what} is sacrificed by its controller"
    return writer.player_does(effect.by, f"sacrifice {what}")


@define(EffectKind.SACRIFICE, _sacrifice_words, ("does: sacrifice", "role: removal"), HARM)
def sacrifice(what: Selector = this) -> Effect:
    """Sacrifice these very permanents, if you control them. They are then `affected`."""
    return effect_on(EffectKind.SACRIFICE, what, by=you)


def sacrifices(who: Selection, noun: Noun, number: Number = 1, *, up_to: bool = False) -> Effect:
    """Each of these players sacrifices permanents of their choice."""
    how = model.TO_SACRIFICE | model.UP_TO * up_to
    chosen = replace(choose(noun.yours, number, who=who), how=how)
    return all_of(chosen, effect_on(EffectKind.SACRIFICE, affected))


@define(EffectKind.TAP, "tap {what}", ("does: tap", "role: hindrance"), HARM)
def tap(what: Selection) -> Effect:
    """Tap."""
    return effect_on(EffectKind.TAP, what)


@define(EffectKind.UNTAP, "untap {what}", ("does: untap", "role: boost"), HELP)
def untap(what: Selection) -> Effect:
    """Untap."""
    return effect_on(EffectKind.UNTAP, what)


def _freeze_words(writer: EffectWriter, effect: Effect) -> str:
    whose = "your" if effect.by else "its controller's"
    return writer.fill(f"{{what}} doesn't untap in {whose} next untap step", effect)


@define(
    EffectKind.FREEZE,
    _freeze_words,
    ("does: freeze", "role: hindrance"),
    HARM,
)
def freeze(what: Selection, *, in_yours: bool = False) -> Effect:
    """They don't untap during their controller's next untap step, or during yours."""
    return effect_on(EffectKind.FREEZE, what, by=you if in_yours else None)


@define(EffectKind.REGENERATE, "regenerate {what}", ("does: regenerate", "role: boost"), HELP)
def regenerate(what: Selection = this) -> Effect:
    """Regenerate."""
    return effect_on(EffectKind.REGENERATE, what)


def _change_words(writer: EffectWriter, effect: Effect) -> str:
    assert effect.change is not None
    what, controller = writer.name(effect.what), writer.name(effect.by or you)
    span = writer.span(effect)
    return writer.change(what, effect.change, gain="gain", span=span, controller=controller)


def _change_intent(effect: Effect, _: bool) -> Intent:
    assert effect.change is not None
    return intent_of_change(effect.change)


@define(EffectKind.CHANGE, _change_words, (), _change_intent, HELP)  # its `Change` has the features
def until_end_of_turn(what: Selection, *changes: Changes) -> Effect:
    """Change permanents for this turn."""
    return effect_on(EffectKind.CHANGE, what, change=combined(changes))


def through_your_next_turn(what: Selection, *changes: Changes) -> Effect:
    """Change permanents until the end of your next turn."""
    return replace(until_end_of_turn(what, *changes), how=model.THROUGH_YOUR_NEXT_TURN)


def for_good(what: Selection, *changes: Changes) -> Effect:
    """Change permanents for as long as they stay on the battlefield."""
    return replace(until_end_of_turn(what, *changes), how=model.FOR_GOOD)


def pump(what: Selection, power: Number, toughness: Number, *more: Changes) -> Effect:
    """+N/+N, and perhaps more, until end of turn."""
    return until_end_of_turn(what, gets(power, toughness), *more)


@define(EffectKind.EXCHANGE, "exchange control of {what}", ("gives: control", "role: removal"))
def exchange_control(what: Selector) -> Effect:
    """Two permanents swap controllers, or neither does. Join two targets with `both`."""
    return effect_on(EffectKind.EXCHANGE, what)


@define(
    EffectKind.PROTECT,
    "{what} gains protection from a colour of your choice until end of turn",
    ("does: protect", "role: boost"),
    HELP,
)
def protect(what: Selection) -> Effect:
    """They gain protection from the colour of your choice until end of turn."""
    return effect_on(EffectKind.PROTECT, what)


def _counters_words(writer: EffectWriter, effect: Effect) -> str:
    what, removes = writer.name(effect.what), effect.amount.times < 0
    size = times(-1, effect.amount) if removes else effect.amount
    kind = {Counter.EACH: " of each kind there", Counter.ANY: " of your choice"}.get(effect.counter)
    counters = some(size, "counter" if kind else counter_noun(effect.counter)) + (kind or "")
    return f"remove {counters} from {what}" if removes else f"put {counters} on {what}"


def _is_unwelcome(kind: str) -> bool:
    return kind in _UNWELCOME or kind.startswith("-")


def _counters_features(effect: Effect, _: Selector | None) -> FeatureValues:
    if effect.counter == Counter.STUN:
        return at_strength(effect, "does: freeze", "role: hindrance")
    if effect.counter == Counter.POISON:
        return at_strength(effect, "role: hurt")
    if effect.counter == Counter.ENERGY:
        return at_strength(effect, "role: mana")
    if _is_unwelcome(effect.counter):
        return at_strength(effect, "does: minus counters", "role: removal")
    return at_strength(effect, "does: plus counters", "role: boost")


def _counters_intent(effect: Effect, _: bool) -> Intent:
    return HARM if _is_unwelcome(effect.counter) == (effect.amount.times > 0) else HELP


@define(EffectKind.PUT_COUNTERS, _counters_words, _counters_features, _counters_intent)
def put_counters(number: Number, what: Selection = this, kind: str = Counter.PLUS) -> Effect:
    """Put counters on permanents, players or exiled cards, or with a negative number remove them.

    `noted("removed")` is then how many were removed. `Counter.EACH` adds to or takes from each kind
    that is there, and with `Counter.ANY` you choose the kind of each. A counter such as "+1/+0" or
    "FLYING" does what it says.
    """
    return effect_on(EffectKind.PUT_COUNTERS, what, number, counter=kind)


def stun(what: Selection, number: Number = 1) -> Effect:
    """Put stun counters on permanents, without tapping them. Each takes the place of an untap."""
    return put_counters(number, what, Counter.STUN)


def _attach_words(writer: EffectWriter, effect: Effect) -> str:
    return f"attach {writer.name(effect.by or this)} to {writer.name(effect.what)}"


@define(EffectKind.ATTACH, _attach_words, (), HELP, HELP)
def attach(to: Selector) -> Effect:
    """Attach the source."""
    return effect_on(EffectKind.ATTACH, to)


def _token_words(writer: EffectWriter, token: Card, number: Amount) -> str:
    colours = listed(colour_words(token.colours)) or "colourless"
    has_stats = token.types & terms.CREATURE or token.power or token.toughness
    stats = f"{token.power}/{token.toughness}" if has_stats else ""
    made = some(number, spaced(stats, colours, *token.subtypes, *type_words(token.types)))
    name = f"named {token.name}" * (token.name != " ".join(token.subtypes))
    has = listed(writer.quotes(token))
    return spaced(made, name, has and f"with {has}")


def _create_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.token is None:
        made = f"{some(effect.amount, 'token copy')} of {writer.name(effect.by)}"
    else:
        made = _token_words(writer, effect.token, effect.amount)
    made += writer.exception(effect.change)
    link = "against" if effect.how & model.ARRIVES_ATTACKING else "attached to"
    made += f", {link} {writer.name(effect.to)}" if effect.to else ""
    for each in effect.then:  # the counters that they enter with
        made += f", entering with {some(each.amount, '+1/+1 counter')}" + writer.where(each.amount)
    text = writer.player_does(effect.what, f"create {made}")
    writer.call_affected("that token" if effect.amount == Amount(1) else "each of those tokens")
    return text


def _create_features(effect: Effect, _: Selector | None) -> FeatureValues:
    yield from at_strength(effect, "does: create", "role: permanents")
    if effect.token is None:
        return
    yield "token: power", strength(effect.token.power)
    yield "token: toughness", strength(effect.token.toughness)
    yield "token: flying", bool(effect.token.keywords & terms.FLYING)


@define(
    EffectKind.CREATE,
    _create_words,
    _create_features,
    HELP,
    intent_for_by=HELP,
    suffixes={
        model.ARRIVES_TAPPED: ", tapped",
        model.ARRIVES_ATTACKING: ", attacking",
        model.TRANSFORMED: ", transformed",
        model.FACE_DOWN: ", face down",
    },
)
def create(
    token: Card, number: Number = 1, *, who: Selection = you, tapped: bool = False
) -> Effect:
    """Create tokens."""
    return effect_on(EffectKind.CREATE, who, number, token=token, how=model.ARRIVES_TAPPED * tapped)


def attach_to(what: Selection, to: Selector) -> Effect:
    """Attach other Auras or Equipment."""
    return effect_on(EffectKind.ATTACH, to, by=selector(what))


@define(EffectKind.UNATTACH, "unattach {what}", (), HARM)
def unattach(what: Selection = this) -> Effect:
    """These Equipment or Auras come off."""
    return effect_on(EffectKind.UNATTACH, what)


def _copy_counters_words(writer: EffectWriter, effect: Effect) -> str:
    if effect.amount == model.ZERO:
        return writer.fill("put the counters that {by} has or had on {what} too", effect)
    counters = "any number of counters" if effect.how else some(effect.amount, "counter")
    return writer.fill(f"move {counters} from {{by}} onto {{what}}", effect)


@define(EffectKind.COPY_COUNTERS, _copy_counters_words, (), HELP)
def copy_counters(origin: Selector, what: Selection) -> Effect:
    """Put on these as many counters of each kind as another has, as last known."""
    return effect_on(EffectKind.COPY_COUNTERS, what, by=origin)


def move_counters(number: int, origin: Selector, to: Selector, *, up_to: bool = False) -> Effect:
    """Move counters of the kinds that you choose from some permanents onto another."""
    return effect_on(EffectKind.COPY_COUNTERS, to, number, by=origin, how=model.UP_TO * up_to)


@define(EffectKind.LEAVE_COMBAT, "remove {what} from combat", ("role: hindrance",), HARM)
def remove_from_combat(what: Selection) -> Effect:
    """They stop attacking or blocking."""
    return effect_on(EffectKind.LEAVE_COMBAT, what)


@define(
    EffectKind.PHASE_OUT,
    "{what} phases out",
    ("role: hindrance",),
    HARM,
    suffixes={
        model.UNTIL_THIS_LEAVES: " until this leaves the battlefield",
        model.ARRIVES_TAPPED: ", and is tapped as it phases in",
    },
)
def phase_out(what: Selection, *, until_this_leaves: bool = False) -> Effect:
    """They phase out, with their attachments, until their controller's next untap step."""
    return effect_on(EffectKind.PHASE_OUT, what, how=model.UNTIL_THIS_LEAVES * until_this_leaves)


@define(
    EffectKind.RESELECT, "you may choose anew what {what} is attacking", ("role: hindrance",), HARM
)
def reselect(what: Selection) -> Effect:
    """You may have each of these attackers attack another player or planeswalker."""
    return effect_on(EffectKind.RESELECT, what)
