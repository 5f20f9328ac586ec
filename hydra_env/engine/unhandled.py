"""Refusing what the card model can say and the engine cannot play, so that none is ignored.

A chain of branches over kinds ends in `raise unhandled(kind)`. Static abilities and costs have no
such chain, since each is read where its rule applies, so `check_card` tests them against lists.
"""

from dataclasses import fields
from typing import Final

from hydra_env.cards import terms
from hydra_env.cards.model import NO_COST, Card, Cost

_STATIC_KINDS: Final = frozenset(
    [
        *(terms.CHANGES, terms.ENTERS_TAPPED, terms.ENTERS_WITH, terms.EXTRA_LANDS),
        *(terms.COSTS_MORE, terms.AIMED_DISCOUNT, terms.ATTACK_TAX, terms.SEARCH_TAX),
        *(terms.UNBLOCKABLE_BY, terms.ATTACKS_ONLY, terms.PROTECTION_FROM, terms.PLAYER_HEXPROOF),
        *(terms.STARTING_LIFE, terms.STARTING_HAND, terms.HAND_LIMIT, terms.NO_HAND_LIMIT),
    ]
)
# `casting/costs.py` tests that each of these can be paid, and `casting/casting.py` pays it.
_PAID: Final = (
    "mana tap life sacrifice_this exile_this discard_this sacrifice discard counters counter"
    " taps tap_count exiles exile_count"
)
_UNPAID: Final = [field.name for field in fields(Cost) if field.name not in _PAID.split()]


def unhandled(kind: object) -> NotImplementedError:
    """The error for a kind of effect, amount, selector or the like that the engine lacks."""
    return NotImplementedError(f"the engine has no rule for {kind}")


def check_card(card: Card) -> None:
    """Raise if a card has a kind of static ability or of cost that the engine never reads."""
    for static in card.text.statics:
        if static.kind not in _STATIC_KINDS:
            raise unhandled(f"{card.name}'s static ability of kind {static.kind}")
    for name in _UNPAID:
        for ability in (card.spell, *card.text.activated, *card.off_battlefield):
            if getattr(ability.cost, name) != getattr(NO_COST, name):
                raise unhandled(f"{card.name}'s cost {name!r}")
