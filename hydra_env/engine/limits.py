"""The limits that keep every game finite. Only a loop that nobody chooses truncates a game."""

from typing import Final

MOST_SEATS: Final = 8
PERMANENTS: Final = 500  # a seat that controls this many creates no more tokens
STACK_DEPTH: Final = 1000  # with this many stacked or waiting, none of a seat's abilities triggers
TRIGGERS_A_TURN: Final = 20_000  # nor after this many of them in one turn
LOOP_LENGTH: Final = 500  # triggers in a chain, each set off by the last
ACTIONS_A_TURN: Final = 300  # spells, abilities and house moves, for each seat
FREE_REPEATS: Final = 20  # a turn: free activations of one permanent, or wraps of `more`
REPETITIONS: Final = 100  # of effects that repeat, and of copies of one spell at once
AIDS: Final = 6  # sources that cost mana or life, or make several mana, that one payment looks at
MOST_X: Final = 511
SUBGAMES: Final = 3  # within one another
SEARCHED_MANA: Final = 60  # a payer with more to choose from pays in the usual order
PAYMENT_CHECKS: Final = 100_000  # of a cost against some mana, in the search for one payment
POINT_BY_POINT: Final = 100  # with manual damage, all above this goes to the first blocker
