"""What the choice of a library rests on: the facts about a draw, and the weight of each.

An amount is a value in points, or 100 for a fact that simply holds. Each row has three weights in
thousandths: its own, more when far behind on the board, and more when the game is nearly over.
"""

from typing import Final

# The spells in hand, by when they would be cast, or else by how many lands they lack.
CAST_NOW: Final = 0
CAST_NEXT: Final = 1
CAST_THIRD: Final = 2
HELD: Final = 3  # + the lands lacking, up to 3
INSTANTS_READY: Final = 7
# The card drawn, likewise, on average over its sleeve.
NEW_NOW: Final = 8
NEW_NEXT: Final = 9
NEW_THIRD: Final = 10
NEW_HELD: Final = 11  # + the lands lacking, up to 3
NEW_ANSWER: Final = 15
NEW_SPELL: Final = 16
# The land drawn, and what it makes of the cards still to come.
LAND: Final = 17  # + the lands already had, from 2 up to 6
LAND_WAITS: Final = 22
BEST_COLOUR: Final = 23
BEST_COLOUR_AFTER_CALL: Final = 24
ANY_COLOUR: Final = 25
# The rest.
SPARE_NEXT: Final = 26
SPARE_THIRD: Final = 27
CALL_MANA: Final = 28
DISCARDS: Final = 29
FACTS: Final = 30

DRAW_WEIGHTS: Final = [
    (1000, 200, 200),  # CAST_NOW
    (800, 0, 0),  # CAST_NEXT
    (650, 0, -100),  # CAST_THIRD
    (550, 0, -100),  # HELD, castable
    (300, 0, -100),  # HELD, one land short
    (150, 0, -50),  # HELD, two
    (80, 0, 0),  # HELD, three or more
    (100, 0, 0),  # INSTANTS_READY
    (1000, 200, 200),  # NEW_NOW
    (800, 0, 0),  # NEW_NEXT
    (650, 0, -100),  # NEW_THIRD
    (550, 0, -100),  # NEW_HELD, castable
    (300, 0, -100),  # NEW_HELD, one land short
    (150, 0, -50),  # NEW_HELD, two
    (80, 0, 0),  # NEW_HELD, three or more
    (0, 0, 0),  # NEW_ANSWER
    (0, 0, 0),  # NEW_SPELL
    (300, 0, 0),  # LAND, the third or an earlier one
    (200, 0, -100),  # LAND, the fourth
    (100, 0, -100),  # LAND, the fifth
    (0, 0, 0),  # LAND, the sixth
    (0, 0, 0),  # LAND, a later one
    (-300, 0, 0),  # LAND_WAITS
    (500, 0, -300),  # BEST_COLOUR
    (500, 0, -300),  # BEST_COLOUR_AFTER_CALL
    (700, 0, -300),  # ANY_COLOUR
    (100, 0, 0),  # SPARE_NEXT
    (50, 0, 0),  # SPARE_THIRD
    (-20, 0, 0),  # CALL_MANA
    (-500, 0, 0),  # DISCARDS
]
