"""The arrays in which positions are stored.

Every record (the rules, the decision, a seat, a library, a row, an option's facts) is an *entity*.
A position is some *bags*, which are weighted sums of entities: one for each pool, and then three
for each legal action.
"""

from enum import IntEnum
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Words: TypeAlias = NDArray[np.int16]
Ints: TypeAlias = NDArray[np.int32]
Floats: TypeAlias = NDArray[np.float32]


class Pool(IntEnum):
    """The groups of entities whose sums a network sees. Saved networks depend on the order."""

    DECISION = 0
    SOURCE = 1
    LIBRARIES = 2
    STACK = 3
    ELSEWHERE = 4
    ALLIES = 5
    MY_SEAT = 6
    MY_HAND = 7
    MY_LANDS = 8
    MY_NONLANDS = 9
    THEIR_SEATS = 10
    THEIR_HANDS = 11
    THEIR_LANDS = 12
    THEIR_NONLANDS = 13
    MY_GRAVEYARD = 14
    THEIR_GRAVEYARDS = 15
    EXILE = 16
    MY_DECK = 17  # or the shared one
    LEFT_OF_MY_DECK = 18
    OTHER_DECKS = 19
    LEFT_OF_OTHER_DECKS = 20
    # Only the critic sees these.
    THEIR_HIDDEN_CARDS = 21
    THEIR_HIDDEN_FACTS = 22
    ALLIES_HIDDEN = 23


NUM_POOLS: Final = len(Pool)
SEEN_POOLS: Final = int(Pool.THEIR_HIDDEN_CARDS)
OPTION_BAGS: Final = 3  # what it picks; the rows that link to that; its facts and its pile

# The kinds of entity, by what their members are.
RECORD: Final = 0  # atoms
LINKED: Final = 1  # a row's record and those of its two links, with a weight of 0 for no link
PILE: Final = 2  # the records of its cards, as often as they are listed

# The places in `Arena.used`.
ENTITIES, POSITIONS = range(2)


class Arena(NamedTuple):
    """Entities and positions. Each `..._starts` has where an item's members begin, and one more."""

    used: NDArray[np.int64]
    table: Ints  # of entities by their keys, or -1. Its length is a power of 2
    keys: NDArray[np.int64]
    kinds: NDArray[np.int8]
    entity_starts: Ints
    entity_members: Ints
    entity_weights: Floats
    option_starts: Ints  # for each position
    actions: Ints  # for each option
    bag_starts: Ints
    bag_members: Ints
    bag_weights: Floats


class Scratch(NamedTuple):
    """Room to work in. `slots` holds the entity of each seat, library and row."""

    slots: Ints
    records: Ints  # the same, before links are followed
    bags: Ints  # a position's bag, entity and weight, for each member
    members: Ints
    weights: Floats
    card: Words  # a row for a card in a library
    unseen: Ints  # by card number and holder, how many are; all 0 between positions


class Decklists(NamedTuple):
    """The entries of the rule sets, end to end. Each has the columns of `Entry`."""

    starts: Ints
    entries: Ints
