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
        *(terms.AS_ENTERS, terms.ENTERS_UNTAPPED, terms.REPLACES_DAMAGE, terms.UNPREVENTABLE),
        *(terms.REPLACES_MOVE, terms.REPLACES_NUMBER, terms.REPLACES_DRAW, terms.TRIGGERS_AGAIN),
        *(terms.REPLACES_DESTRUCTION, terms.MAY_PLAY, terms.HAS_FLASH, terms.CANT_PLAY),
        *(terms.CANT_BE_COUNTERED, terms.PAYS_WITH, terms.MORE_MANA, terms.UNTARGETABLE_BY),
        *(terms.ABILITIES_COST_MORE, terms.ABILITIES_FORBIDDEN, terms.FORBIDS, terms.TOXIC),
        *(terms.CANT_BLOCK_THESE, terms.MUST_BLOCK_THESE, terms.LEAST_BLOCKERS, terms.SHOWS_CARDS),
        *(terms.CANT_ATTACK_THESE, terms.MUST_ATTACK_THESE, terms.UNTAPS_IN_EVERY_TURN),
        *(terms.MORE_BLOCKS, terms.MOST_IN_COMBAT, terms.TAPS_AT_ONCE),
    ]
)
_ANYWHERE_KINDS: Final = frozenset(
    [
        *(terms.CANT_PLAY, terms.HAS_FLASH, terms.CANT_BE_COUNTERED, terms.PAYS_WITH),
        *(terms.COSTS_PER_TARGET, terms.COSTS_MORE, terms.AIMED_DISCOUNT, terms.OPENING_HAND),
        terms.UNPREVENTABLE,
        *(terms.REPLACES_MOVE, terms.REPLACES_DRAW),
    ]
)
# `casting/costs.py` tests that each of these can be paid, and `casting/casting.py` pays it.
_PAID: Final = (
    "mana tap life sacrifice_this exile_this discard_this sacrifice discard counters counter"
    " taps tap_count exiles exile_count steps has_x x_kinds"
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
    for static in card.anywhere:
        if static.kind not in _ANYWHERE_KINDS:
            raise unhandled(
                f"{card.name}'s static ability of kind {static.kind} off the battlefield"
            )
    for name in _UNPAID:
        for ability in (card.spell, *card.text.activated, *card.off_battlefield):
            if getattr(ability.cost, name) != getattr(NO_COST, name):
                raise unhandled(f"{card.name}'s cost {name!r}")
