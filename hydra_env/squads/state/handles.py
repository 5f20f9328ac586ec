"""Handles and offers: plain ints, so that a clone can copy them without mapping them.

A handle names what a decision can be about, by its kind, seat and index. An offer adds a verb.
"""

from typing import Final

from mypy_extensions import i64

NOTHING: Final = 0

# The kinds, each with what its index is.
CARD: Final = 1  # in a hand: the card's number
LAND: Final = 2  # its id
SQUAD: Final = 3  # its id
SPELL: Final = 4  # its place on the stack, from the bottom
TOWN: Final = 5  # its pile
ZONE: Final = 6  # a town's zone
PLAYER: Final = 7

# The verbs.
CHOOSE: Final = 0
PLAY: Final = 1
CAST: Final = 2
ATTACK: Final = 3
ACTIVATE: Final = 4
MOVE: Final = 5
SHELTER: Final = 6
RESOLVE: Final = 7
TARGET: Final = 8
VERBS: Final = [
    *("choose", "play", "cast", "attack", "activate", "move", "shelter", "resolve", "target")
]


def make(kind: i64, seat: i64, index: i64 = 0) -> i64:
    """Pack a handle."""
    return index << 4 | seat << 3 | kind


def kind_of(handle: i64) -> i64:
    """The kind of object that it names."""
    return handle & 7


def seat_of(handle: i64) -> i64:
    """The object's owner."""
    return (handle >> 3) & 1


def index_of(handle: i64) -> i64:
    """The object's index among those of its kind."""
    return handle >> 4


def offer(verb: i64, handle: i64) -> i64:
    """Pack an offer."""
    return handle << 4 | verb


def verb_in(offered: i64) -> i64:
    """An offer's verb."""
    return offered & 15


def handle_in(offered: i64) -> i64:
    """An offer's handle."""
    return offered >> 4
