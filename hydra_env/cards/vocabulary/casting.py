"""What a card says about being cast: other ways, more costs, discounts and restrictions."""

from dataclasses import dataclass, replace
from typing import Any

from hydra_env.cards import terms
from hydra_env.cards.model import Condition, Cost, Effect, Extra, Static, Way
from hydra_env.cards.vocabulary.abilities import Modal, as_cost, as_steps
from hydra_env.cards.vocabulary.amounts import Number, amount, count
from hydra_env.cards.vocabulary.selectors import Noun, this


@dataclass(frozen=True)
class CastingOption:
    """One line of a card that is not about its permanent or its instructions."""

    way: Way | None = None
    extra: Extra | None = None
    additional: Cost | None = None
    discount: Static | None = None
    anywhere: Static | None = None
    deck_rule: str = ""
    afterwards: Effect | None = None  # what an instant or a sorcery does after each of its modes


def _mana_and_steps(price: Cost | str) -> Cost:
    whole = as_cost(price)
    return Cost(whole.mana, steps=as_steps(whole), has_x=whole.has_x)


def way(name: str, price: Cost | str | None = None, **details: Any) -> CastingOption:
    """Another way to play the card, for this price in place of its mana cost, if one is given.

    The details are fields of `Way`. Additional costs and `extra` ones still apply, and in a
    `condition`, `this` is the card where it is.
    """
    instead = None if price is None else _mana_and_steps(price)
    return CastingOption(way=Way(name, cost=instead, **details))


def extra(name: str, price: Cost | str, *, repeats: bool = False) -> CastingOption:
    """An optional additional cost, which `noted(name)` counts. It is chosen before the targets."""
    return CastingOption(extra=Extra(name, _mana_and_steps(price), repeats))


def kicker(price: Cost | str) -> CastingOption:
    """Kicker, which `kicked` tests. A spell whose targets depend on it needs `mode_costs`."""
    return extra("kicker", price)


def mode_costs(modal: Modal, *extras: CastingOption | None) -> Modal:
    """Modes that each come with one `extra`, or with none: entwine, escalate, spree."""
    return replace(modal, extras=tuple(each.extra if each else None for each in extras))


def flashback(price: Cost | str) -> CastingOption:
    """Flashback."""
    return way("flashback", price, zone=terms.GRAVEYARD, exiles=True)


def additional_cost(price: Cost) -> CastingOption:
    """An additional cost to cast, other than mana. What it sacrifices is `affected`."""
    return CastingOption(additional=price)


def costs_less(generic: Number, *, if_: Condition | None = None) -> CastingOption:
    """This spell costs less generic mana to cast, kicker, X and flashback included.

    `costs_less(count(creatures.yours))`, `costs_less(2, if_=morbid)`. The numbers cannot depend on
    the spell, its targets, hands or the stack, nor on graveyards if it can be cast from one.
    """
    return CastingOption(
        discount=Static(terms.COSTS_MORE, this, amount=amount(generic), condition=if_)
    )


def affinity(noun: Noun) -> CastingOption:
    """Affinity for permanents that fit: `affinity(artifacts)`."""
    return costs_less(count(noun.yours))


def anywhere(static: Static) -> CastingOption:
    """A static ability about `this` card that works wherever it is, and cannot be lost.

    It is one of `cant_play`, `has_flash`, `cant_be_countered`, `pays_with`, `costs_per_target`,
    `costs_more`, `costs_less_if_aimed`, `goes_instead`, `dredge`, `unpreventable` and
    `begins_in_play`.
    """
    return CastingOption(anywhere=static)


def afterwards(effect: Effect) -> CastingOption:
    """What an instant or a sorcery does last, whatever its mode: buyback, rebound."""
    return CastingOption(afterwards=effect)


def deck_rule(words: str) -> CastingOption:
    """A rule for building decks, which has no effect on play.

    Formats know "any number", "up to N" (copies), "can be your commander", "partner", "partner
    with NAME", "partner: GROUP", "choose a background" and "doctor's companion".
    """
    return CastingOption(deck_rule=words)
