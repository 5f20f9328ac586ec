"""Replacement and prevention effects. `rule_changes.while_` gives any a condition.

In a condition, a number or an effect, `that` and `the_other` are the parties of the event that
would happen, and `that_much` is its amount. Each applies once to an event. Their effects have no
targets, and are carried out as soon as the instruction that they interrupt is done.
"""

from dataclasses import replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import Amount, Effect, Selector, Static, Trigger
from hydra_env.cards.vocabulary.abilities import ability_of
from hydra_env.cards.vocabulary.amounts import Number, amount, at_least
from hydra_env.cards.vocabulary.effects.zones import mill, to_hand
from hydra_env.cards.vocabulary.facts import library_size
from hydra_env.cards.vocabulary.selectors import Selection, cards, selector, this, you


def _replacing(kind: int, when: Trigger, effects: tuple[Effect, ...], **fields: Any) -> Static:
    ability = ability_of(effects, trigger=when)
    if ability.modes[0].targets:
        raise ValueError("a replacement effect has no targets")
    return Static(kind, when.subject, ability=ability, **fields)


def as_enters(*effects: Effect) -> Static:
    """As this enters: `as_enters(choose_quality("colour"))`. Nothing triggers until it is done.

    `tap(this)` and `put_counters` have it enter so, and after `become_copy` it enters as the copy.
    """
    return _replacing(terms.AS_ENTERS, Trigger(terms.ENTERS, this), effects)


def enters_untapped(who: Selection) -> Static:
    """These enter untapped, whatever else would have them enter tapped."""
    return Static(terms.ENTERS_UNTAPPED, selector(who))


def damage_becomes(
    number: Number,
    *effects: Effect,
    source: Selection = cards,
    to: Selection | None = None,
    combat: bool | None = None,
    prevents: bool = False,
    instead_to: Selector | None = None,
) -> Static:
    """Damage from `that` source to `the_other` becomes this number: `times(2, that_much)`, or 0.

    It is about all damage, or `combat` damage, or with False the rest. If it `prevents`, it does
    nothing to damage that can't be prevented. What is taken off is `that_much` in the effects, and
    is dealt `instead_to` another, who must still be there. On an emblem that notes "uses" or
    "shield", it applies so many times or takes off so much in all, and the emblem then ends.
    """
    events = terms.DEALS_COMBAT_DAMAGE if combat else terms.DEALS_DAMAGE
    recipient = None if to is None else selector(to)
    when = Trigger(events, selector(source), recipient, "noncombat" * (combat is False))
    fields = {"amount": amount(number), "name": "prevent" * prevents, "others": instead_to}
    return _replacing(terms.REPLACES_DAMAGE, when, effects, **fields)


def unpreventable(source: Selection = cards) -> Static:
    """Damage from these sources can't be prevented."""
    return Static(terms.UNPREVENTABLE, selector(source))


def goes_instead(
    what: Selection, zone: int, *effects: Effect, bound_for: int = terms.GRAVEYARD, origin: int = 0
) -> Static:
    """Objects that would go to a zone, or with 0 to any, go to this one: to a library, on top.

    They come from the zone `origin`, or with 0 from anywhere. A description is asked of the object
    as it is, `that`, and means its owner unless the origin is the battlefield. In the effects
    `affected` is the card that it becomes. While it is being discarded because of an opponent's
    spell or ability, `noted("opponent's doing")` is 1.
    """
    route = (terms.ZONE_NAMES[each] for each in (origin, bound_for))
    when = Trigger(terms.MOVES, selector(what), name=">".join(route))
    return _replacing(terms.REPLACES_MOVE, when, effects, amount=Amount(zone))


def number_becomes(
    who: Selection, event: int, number: Number, *effects: Effect, name: str = ""
) -> Static:
    """The amount of GAINS_LIFE, LOSES_LIFE, GETS_COUNTERS, CREATES or MILLS becomes this number.

    For counters `name` is their kind, if it matters, and `the_other` the player who puts them; or
    nobody, for a cost or for damage. For CREATES `the_other` is one of the tokens.
    """
    when = Trigger(event, selector(who), name=name)
    return _replacing(terms.REPLACES_NUMBER, when, effects, amount=amount(number))


def tokens_become(number: Number, *made: Effect) -> Static:
    """You create this number of the tokens that you would, and with them those that are `made`."""
    return number_becomes(you, terms.CREATES, number, *made, name="tokens")


def instead_of_drawing(who: Selection, *effects: Effect, optional: bool = False) -> Static:
    """If one of these players, `that`, would draw a card, these happen instead, or nothing."""
    when = Trigger(terms.DRAWS, selector(who))
    return _replacing(terms.REPLACES_DRAW, when, effects, name="optional" * optional)


def cant_draw(who: Selection) -> Static:
    """These players can't draw, so no other effect can replace their draws (rule 614.17)."""
    return replace(instead_of_drawing(who), name="forbidden")


def dredge(number: int) -> Static:
    """For `anywhere`: dredge."""
    replaced = instead_of_drawing(you, mill(number), to_hand(this), optional=True)
    return replace(replaced, condition=at_least(number, library_size()))


def instead_of_destruction(what: Selection, *effects: Effect) -> Static:
    """If one of these, `that`, would be destroyed, its damage is removed and these happen."""
    return _replacing(terms.REPLACES_DESTRUCTION, Trigger(terms.DIES, selector(what)), effects)
