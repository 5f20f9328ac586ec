# Not compiled
"""The nine Rainbow effects as the modes of one card, which is what shows on the stack.

A mode without effects is one that the card vocabulary cannot say. `rainbow` carries those out.
"""

from dataclasses import replace

from hydra_env.cards import terms
from hydra_env.cards.model import Ability, Card, Effect, Mode
from hydra_env.cards.vocabulary.abilities import ability_of
from hydra_env.cards.vocabulary.effects import prevent, protect, until_end_of_turn
from hydra_env.cards.vocabulary.selectors import Noun, any_of, creatures, permanents, target
from hydra_env.core.actions import RAINBOWS

POINTS = 5  # of prevention and of healing


def _doing(effect: Effect) -> Mode:
    return ability_of((effect,)).modes[0]


def _aimed_at(noun: Noun) -> Mode:
    return Mode(targets=(replace(target(noun), slot=0),))


_YOU_OR_YOURS = permanents.and_players.yours
_SHIELDED = any_of(terms.CREATURE | terms.ARTIFACT).and_players.yours

_EFFECTS = {
    "deck": (Mode(), "Draw from any library without a call."),
    "grave": (Mode(), "Draw the top card of any graveyard."),
    "enemy": (
        _doing(until_end_of_turn(target(creatures.yours), terms.UNBLOCKABLE)),
        "A creature of yours can't be blocked this turn.",
    ),
    "prevention": (
        _doing(prevent(POINTS, target(_SHIELDED))),
        f"Prevent the next {POINTS} damage to you, or to a creature or artifact of yours.",
    ),
    "protection": (
        _doing(protect(target(_YOU_OR_YOURS))),
        "You or a permanent of yours gains protection from a colour this turn.",
    ),
    "invulnerability": (
        _aimed_at(_YOU_OR_YOURS),
        "No damage, spell or ability touches you or a permanent of yours this turn.",
    ),
    "healing": (
        _aimed_at(creatures.and_players.yours),
        f"Heal up to {POINTS} damage on a creature of yours, or regain up to {POINTS} life.",
    ),
    "interference": (Mode(), "Cancel the top of the stack at once."),
    "visions": (Mode(), "Look at 15 cards of a hand, or look at and order 15 of a library."),
}

CARD = Card(
    "Rainbow",
    terms.ABILITY,
    Ability(tuple(_EFFECTS[name][0] for name in RAINBOWS)),
    keywords=terms.UNCOUNTERABLE,
)
TEXTS = [_EFFECTS[name][1] for name in RAINBOWS]
