"""The linear model that chooses a library: the features of a draw, and the weight of each.

A feature is a value in points, or 100 for each time that it is true. A row has four weights, in
thousandths: the base weight, and what is added when far behind on the board, when the game is
nearly over, and while the seat has no lands. `tuning` fits them together, so none means much alone.
"""

from typing import Final

# The spells in hand, by when they would be cast, or else by how many lands they lack.
CAST_NOW: Final = 0
CAST_NEXT: Final = 1
CAST_THIRD: Final = 2
HELD: Final = 3  # + the lands lacking, up to 3
INSTANTS_READY: Final = 7  # mana is left for them
# A nonland drawn, likewise, on average over its sleeve.
NEW_NOW: Final = 8
NEW_NEXT: Final = 9
NEW_THIRD: Final = 10
NEW_HELD: Final = 11  # + the lands lacking, up to 3
NEW_ANSWER: Final = 15  # castable, and of a kind that is held for the right moment
NEW_SPELL: Final = 16  # it is a nonland at all
NEW_FLYER: Final = 17
NEW_REMOVAL: Final = 18
NEW_MANA: Final = 19  # what the castable ones cost
BEHIND_CASTABLE: Final = 20  # for each castable spell that waits in the hand before it
BEHIND_STUCK: Final = 21  # and for each that lacks a land
# A land drawn, and the value that it makes castable among the cards still to come.
LAND: Final = 22  # + the lands already had, from 2 up to 6
LAND_WAITS: Final = 27  # behind another in the hand
LAND_NEW_COLOUR: Final = 28
LAND_SAME_COLOUR: Final = 29  # for each such land already had
LAND_UNSEEN: Final = 30  # it is in a plain sleeve
BEST_COLOUR: Final = 31
BEST_COLOUR_AFTER_CALL: Final = 32  # castable on the turn that they are called
ANY_COLOUR: Final = 33
# The rest.
SPARE_NEXT: Final = 34  # mana for a call
SPARE_THIRD: Final = 35
CALL_MANA: Final = 36
DISCARDS: Final = 37
DENIES_SPELL: Final = 38  # for each land of its colour that the next seat has
DENIES_LAND: Final = 39
NUM_FEATURES: Final = 40

DRAW_WEIGHTS: Final = [
    (2900, 400, -60, -590),  # CAST_NOW
    (1760, -460, -990, 190),  # CAST_NEXT
    (380, -80, 310, 380),  # CAST_THIRD
    (620, -570, 120, -850),  # HELD, castable
    (-280, 20, 120, 380),  # HELD, one land short
    (-720, 440, -190, 210),  # HELD, two
    (-1130, 450, 540, 280),  # HELD, three or more
    (-40, -220, 2120, -130),  # INSTANTS_READY
    (3940, -130, -200, 50),  # NEW_NOW
    (3400, -10, -1780, 160),  # NEW_NEXT
    (2670, 250, -1450, 860),  # NEW_THIRD
    (1480, -420, -420, 990),  # NEW_HELD, castable
    (310, -480, 250, 1500),  # NEW_HELD, one land short
    (-260, -240, -1690, 840),  # NEW_HELD, two
    (150, -240, 290, 100),  # NEW_HELD, three or more
    (-2320, -320, 1390, -150),  # NEW_ANSWER
    (-1570, -110, 710, 0),  # NEW_SPELL
    (-310, -310, 580, -660),  # NEW_FLYER
    (440, 570, 2360, 110),  # NEW_REMOVAL
    (130, -550, 290, -430),  # NEW_MANA
    (110, 50, 360, -180),  # BEHIND_CASTABLE
    (300, 100, -720, 190),  # BEHIND_STUCK
    (810, 250, -1170, -150),  # LAND, the third or an earlier one
    (630, -280, -60, -290),  # LAND, the fourth
    (510, -160, -360, 400),  # LAND, the fifth
    (700, 250, -570, 100),  # LAND, the sixth
    (-490, 50, 1250, -70),  # LAND, a later one
    (-1420, -90, -660, -80),  # LAND_WAITS
    (220, -300, -140, -510),  # LAND_NEW_COLOUR
    (180, -230, 30, -50),  # LAND_SAME_COLOUR
    (280, -550, 770, 180),  # LAND_UNSEEN
    (-160, -1270, -360, 590),  # BEST_COLOUR
    (440, 250, -130, -210),  # BEST_COLOUR_AFTER_CALL
    (1480, 860, -30, 1410),  # ANY_COLOUR
    (610, -80, 190, -740),  # SPARE_NEXT
    (160, 200, -900, -160),  # SPARE_THIRD
    (-140, -60, 70, 160),  # CALL_MANA
    (-1510, 620, 130, -620),  # DISCARDS
    (240, -10, -10, 140),  # DENIES_SPELL
    (0, 20, 230, -300),  # DENIES_LAND
]
