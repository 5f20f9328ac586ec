"""More ways into libraries and hands: other players', unseen cards, and digging for a card.

Several cards that go to a library at once need `arrange` for an order. For another player to
search, look or scry, use `as_each`.
"""

from hydra_env.cards import model, terms
from hydra_env.cards.english.amounts import some
from hydra_env.cards.english.sentences import EffectWriter
from hydra_env.cards.model import Amount, Effect, EffectKind, Filter, Selector
from hydra_env.cards.vocabulary.amounts import Number
from hydra_env.cards.vocabulary.effects.definition import HARM, define, effect_on
from hydra_env.cards.vocabulary.selectors import Noun, Selection, selector, you


def top_cards(number: Number = 1, who: Selection = you) -> Effect:
    """The top cards of their libraries are now `affected`, and nobody sees them: move them next."""
    return effect_on(EffectKind.LOOK, who, number, how=model.UNSEEN)


def look_at_library(number: Number, who: Selection) -> Effect:
    """You look at the top cards of their libraries, which are then `affected`."""
    return effect_on(EffectKind.LOOK, who, number, by=you)


def look_at(what: Selection) -> Effect:
    """You see these hidden or face-down cards, which are then `affected`."""
    return effect_on(EffectKind.REVEAL, what, by=you)


def _dig_words(writer: EffectWriter, effect: Effect) -> str:
    fits = (effect.by and effect.by.filter) or Filter()
    one, many = (writer.noun(fits, many=each, thing="card") for each in (False, True))
    verb, own = "exile" if effect.zone else "reveal", "your" if effect.what == you else "their"
    until = f"until finding {some(effect.amount, one, many)}"
    text = writer.player_does(effect.what, f"{verb} cards from the top of {own} library {until}")
    writer.call_affected_cards(effect.amount != Amount(1))
    return text


@define(EffectKind.DIG, _dig_words, ("does: look", "role: cards"), HARM)
def dig(wanted: Noun, number: Number = 1, who: Selection = you, *, exile: bool = False) -> Effect:
    """Reveal or exile top cards until so many fit. Those are `affected`, the others `the_rest`."""
    return effect_on(EffectKind.DIG, who, number, by=selector(wanted), zone=terms.EXILE * exile)


def find(
    wanted: Noun, number: Number = 1, *, up_to: bool = False, of: Selector | None = None
) -> Effect:
    """You search your library, or that `of` a player, and nothing more. The cards are `affected`.

    Unless `up_to`, you must find them. The description may ask that the candidate differ from
    `affected`, which is what has been found so far.
    """
    return effect_on(EffectKind.SEARCH, wanted, number, how=model.UP_TO * up_to, to=of)


def to_library_at(what: Selection, place: int) -> Effect:
    """Into their owners' libraries, at this place from the top: 2 is second from the top."""
    return effect_on(EffectKind.MOVE, what, place - 1, zone=terms.LIBRARY)
