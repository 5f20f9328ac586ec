"""Effects that move cards between zones, or that look into and reorder libraries."""

from dataclasses import replace

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import some, spelt_amount
from hydra_env.cards.english.nouns import SINGLE
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.english.words import a, counter_noun, whose
from hydra_env.cards.model import Amount, Effect, EffectKind, Filter, Intent, Scope, Selector
from hydra_env.cards.vocabulary.amounts import Number
from hydra_env.cards.vocabulary.effects.definition import (
    HARM,
    HELP,
    FeatureValues,
    at_strength,
    define,
    effect_on,
    player_does,
)
from hydra_env.cards.vocabulary.effects.flow import all_of, choose
from hydra_env.cards.vocabulary.selectors import (
    Noun,
    Selection,
    affected,
    cards,
    selector,
    the_rest,
    you,
)


def _destination(effect: Effect, owner: str = "its") -> str:
    zone = terms.ZONE_NAMES[effect.zone]
    return zone if effect.zone == terms.EXILE else f"{owner} owner's {zone}"


def _library_end(effect: Effect) -> str:
    return "on the bottom of" if effect.how & model.TO_BOTTOM else "on top of"


def _move_words(writer: EffectWriter, effect: Effect) -> str:
    what, details = writer.name(effect.what), _arrival(writer, effect)
    if effect.what is not None and effect.what.scope is not Scope.AFFECTED:
        writer.call_affected_cards(effect.what.scope is Scope.EACH or effect.what.most != 1)
        writer.target_is_affected = effect.what.scope in (Scope.TARGET, Scope.EARLIER_TARGET)
    elif what == "this":
        writer.call_affected("that card")
    writer.found_in_library = False
    if effect.zone == terms.EXILE:
        return f"exile {what}{details}"
    if effect.zone == terms.BATTLEFIELD:
        return f"put {what} onto the battlefield{details}"
    way = _library_end(effect) if effect.zone == terms.LIBRARY else "into"
    owner = "their" if what in ("those cards", "the rest") else "its"
    return f"put {what} {way} {_destination(effect, owner)}{details}"


def _arrival(writer: EffectWriter, effect: Effect) -> str:
    """What a move's other fields say, with a space before each."""
    details = [f"({effect.name})"] if effect.name else []
    if effect.amount != model.ZERO and effect.zone == terms.LIBRARY:
        details.append(f"beneath {some(effect.amount, 'card')}")
    elif effect.amount != model.ZERO:
        details.append(f"with {some(effect.amount, counter_noun(effect.counter))}")
    if effect.to is not None:
        link = "against" if effect.how & model.ARRIVES_ATTACKING else "attached to"
        details.append(f"{link} {writer.name(effect.to)}")
    if effect.change is not None:
        details.append(f"({writer.change('it', effect.change, gain='have')})")
    return "".join(f" {each}" for each in details)


def _move_features(effect: Effect, what: Selector | None) -> FeatureValues:
    in_play = what is not None and what.filter is not None and what.filter.zone == terms.BATTLEFIELD
    columns = {
        terms.BATTLEFIELD: ("does: to battlefield", "role: permanents"),
        terms.EXILE: ("does: exile", "role: removal"),
        terms.HAND: ("does: recur", "role: cards"),
    }
    if in_play:
        columns[terms.HAND] = "does: bounce", "role: hindrance"
        columns[terms.LIBRARY] = "does: to library", "role: hindrance"
    return at_strength(effect, *columns.get(effect.zone, ()))


def _move_intent(effect: Effect, in_graveyard: bool) -> Intent:
    return HELP if in_graveyard and effect.zone != terms.EXILE else HARM


@define(
    EffectKind.MOVE,
    _move_words,
    _move_features,
    _move_intent,
    suffixes={
        model.UNTIL_THIS_LEAVES: " until this leaves the battlefield",
        model.ARRIVES_TAPPED: " tapped",
        model.ARRIVES_ATTACKING: " attacking",
        model.TRANSFORMED: " transformed",
        model.FACE_DOWN: " face down",
        model.AT_RANDOM: " in a random order",
        model.UNDER_YOUR_CONTROL: " under your control",
        model.WITH_PLUS_COUNTER: " with a +1/+1 counter",
        model.WITH_MINUS_COUNTER: " with a -1/-1 counter",
    },
)
def to_hand(what: Selection) -> Effect:
    """To their owners' hands."""
    return effect_on(EffectKind.MOVE, what, zone=terms.HAND)


def to_graveyard(what: Selection) -> Effect:
    """Into their owners' graveyards."""
    return effect_on(EffectKind.MOVE, what, zone=terms.GRAVEYARD)


def to_library(what: Selection, *, bottom: bool = False) -> Effect:
    """On top of their owners' libraries, or on the bottom. See `arrange` for an order."""
    return effect_on(EffectKind.MOVE, what, zone=terms.LIBRARY, how=model.TO_BOTTOM * bottom)


def to_battlefield(
    what: Selection,
    *,
    tapped: bool = False,
    yours: bool = False,
    plus_counter: bool = False,
    minus_counter: bool = False,
) -> Effect:
    """Onto the battlefield, under their owners' control unless `yours`."""
    how = model.ARRIVES_TAPPED * tapped | model.UNDER_YOUR_CONTROL * yours
    how |= model.WITH_PLUS_COUNTER * plus_counter | model.WITH_MINUS_COUNTER * minus_counter
    return effect_on(EffectKind.MOVE, what, zone=terms.BATTLEFIELD, how=how)


def exile(what: Selection, *, until_this_leaves: bool = False) -> Effect:
    """Exile. The cards are then `exiled_with_this`."""
    how = model.UNTIL_THIS_LEAVES * until_this_leaves
    return effect_on(EffectKind.MOVE, what, zone=terms.EXILE, how=how)


def _counter_words(writer: EffectWriter, effect: Effect) -> str:
    way = _library_end(effect) if effect.zone == terms.LIBRARY else "into"
    instead = f", putting it {way} {_destination(effect)}" * (effect.zone != terms.GRAVEYARD)
    return f"counter {writer.name(effect.what)}{instead}"


@define(EffectKind.COUNTER, _counter_words, ("does: counter", "role: removal"), HARM)
def counter(what: Selection, *, into: int = terms.GRAVEYARD) -> Effect:
    """Counter spells or abilities."""
    return effect_on(EffectKind.COUNTER, what, zone=into)


def _mill_words(writer: EffectWriter, effect: Effect) -> str:
    text = writer.player_does(effect.what, f"mill {some(effect.amount, 'card')}")
    writer.call_affected_cards(effect.amount != Amount(1))
    return text


@define(EffectKind.MILL, _mill_words, ("does: mill", "role: hindrance"), HARM)
def mill(number: Number, who: Selection = you) -> Effect:
    """Mill cards."""
    return effect_on(EffectKind.MILL, who, number)


def _mill_until_words(writer: EffectWriter, effect: Effect) -> str:
    fits = (effect.by and effect.by.filter) or Filter()
    one, many = (writer.noun(fits, many=each, thing="card") for each in (False, True))
    found = some(effect.amount, one, many)
    until = f"the top card is {found}" if effect.how & model.KEEP_FOUND else f"{found} are gone"
    text = writer.player_does(effect.what, f"mill until {until}")
    writer.call_affected_cards(effect.amount != Amount(1))
    return text


@define(EffectKind.MILL_UNTIL, _mill_until_words, ("does: mill", "role: hindrance"), HARM)
def mill_until(
    noun: Noun, number: Number = 1, who: Selection = you, *, keep: bool = False
) -> Effect:
    """Mill until this many cards fit. With `keep`, those stay behind, and are `affected`."""
    how = model.KEEP_FOUND * keep
    return effect_on(EffectKind.MILL_UNTIL, who, number, by=selector(noun), how=how)


def _cast_top_words(_: EffectWriter, effect: Effect) -> str:
    if effect.amount == Amount(1):
        return "reveal the top card of your library and cast it"
    return f"reveal the top {spelt_amount(effect)} cards of your library and cast them"


define(
    EffectKind.CAST_TOP,
    _cast_top_words,
    ("does: cast top", "role: cards"),
)
cast_top = effect_on(EffectKind.CAST_TOP, you, 1)  # only a challenge deck does this


def _look_words(writer: EffectWriter, effect: Effect) -> str:
    many, library = effect.amount != Amount(1), f"{whose(writer.name(effect.what))} library"
    top = f"the top {f'{spelt_amount(effect)} cards' if many else 'card'} of {library}"
    looker = effect.by or (you if effect.what == you else None)
    text = writer.player_does(looker, f"look at {top}") if looker else f"its owner looks at {top}"
    writer.call_affected_cards(many)
    return f"take {top} unseen" if effect.how & model.UNSEEN else text


def _look_intent(effect: Effect, _: bool) -> Intent:
    return Intent.EITHER if effect.what == you else HARM


@define(EffectKind.LOOK, _look_words, ("does: look", "role: cards"), _look_intent)
def look(number: Number) -> Effect:
    """Look at the top cards of your library, which are then `affected`."""
    return effect_on(EffectKind.LOOK, you, number)


def _reveal_words(writer: EffectWriter, effect: Effect) -> str:
    what = writer.name(effect.what)
    text = writer.player_does(effect.by, f"look at {what}") if effect.by else f"reveal {what}"
    if effect.what is not None and effect.what.scope is not Scope.AFFECTED:
        writer.call_affected_cards(effect.what.scope not in SINGLE)
    return text


@define(EffectKind.REVEAL, _reveal_words, (), HARM)
def reveal(what: Selection = affected) -> Effect:
    """Show cards to everyone. They are then `affected`."""
    return effect_on(EffectKind.REVEAL, what)


def reveal_hand(who: Selection) -> Effect:
    """These players show everyone their hands, which are then `affected`."""
    return reveal(cards.in_hand.of(who))


def _arrange_words(writer: EffectWriter, effect: Effect) -> str:
    order = "a random" if effect.how & model.AT_RANDOM else "any"
    place = f"{_library_end(effect)} their owner's library"
    return f"put {writer.name(effect.what)} {place} in {order} order"


@define(EffectKind.ARRANGE, _arrange_words, ())
def arrange(what: Selector, *, bottom: bool = False) -> Effect:
    """Put cards on top of your library, or on the bottom, in any order."""
    return effect_on(EffectKind.ARRANGE, what, how=model.TO_BOTTOM * bottom)


def to_bottom_at_random(what: Selector) -> Effect:
    """Put cards that are in your library on its bottom in a random order, which nobody knows."""
    return effect_on(EffectKind.ARRANGE, what, how=model.TO_BOTTOM | model.AT_RANDOM)


def scry(number: Number) -> Effect:
    """Scry: choose the cards that go to the bottom, then the orders."""
    bottom = replace(choose(affected, number), how=model.UP_TO | model.TO_BOTTOM)
    return all_of(look(number), bottom, arrange(affected, bottom=True), arrange(the_rest))


def _search_words(writer: EffectWriter, effect: Effect) -> str:
    many = effect.amount != Amount(1)
    fits = (effect.what and effect.what.filter) or Filter()
    with writer.calling(Scope.AFFECTED, "those found so far"):
        wanted = writer.noun(fits, many=many, thing="card")
    found = f"{spelt_amount(effect)} {wanted}" if many else a(wanted)
    if not many and bool(effect.how & model.UP_TO) == (fits == Filter()):
        found = f"up to one {wanted}" if effect.how & model.UP_TO else f"exactly one {wanted}"
    text = f"search {whose(writer.name(effect.to or you))} library for {found}"
    writer.call_affected_cards(many)
    writer.found_in_library = True
    return text


@define(EffectKind.SEARCH, _search_words, ("does: search", "role: cards"))
def search(noun: Noun, *then: Effect, number: Number = 1, up_to: bool = False) -> Effect:
    """Search your library, do `then` with the `affected` cards, and shuffle.

    Cards that `then` leaves in the library end on top of it.
    """
    may_fail = up_to or noun != cards
    found = effect_on(EffectKind.SEARCH, noun, number, how=model.UP_TO * may_fail)
    return all_of(found, *then, replace(shuffle(), by=affected))


def _shuffle_words(writer: EffectWriter, effect: Effect) -> str:
    if writer.found_in_library and effect.by is not None:
        on_top = f"shuffle and put {writer.name(effect.by)} on top"
        return writer.player_does(effect.what, on_top)
    return writer.player_does(effect.what, "shuffle")


@define(EffectKind.SHUFFLE, _shuffle_words, ())
def shuffle(who: Selection = you) -> Effect:
    """These players shuffle their libraries."""
    return effect_on(EffectKind.SHUFFLE, who)


@define(EffectKind.ANTE, player_does("ante the top card of the library"), ("does: ante",), HARM)
def ante(who: Selection = you) -> Effect:
    """These players ante the top card of their library."""
    return effect_on(EffectKind.ANTE, who, 1)


@define(
    EffectKind.CLAIM,
    "you own {what}. Exchange it with the top card of your library",
    ("does: claim",),
)
def claim_from_ante(what: Selector) -> Effect:
    """You own this card in the ante. Exchange it with the top card of your library."""
    return effect_on(EffectKind.CLAIM, what)
