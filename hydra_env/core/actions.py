"""The action layout: fixed blocks with one meaning each, then one action for each object row.

Saved agents depend on these numbers. Each block has spare room, and none ever moves.
"""

from typing import Final

PASS: Final = 0
YES: Final = 1
NO: Final = 2
MORE: Final = 3
DOUBLE: Final = 4
PEEK_ALL: Final = 5
PAY_TO_SEARCH: Final = 6
RELEASE_EDGE: Final = 7

TAKE: Final = 8  # + library: draw or pick from it
LOOK: Final = 24  # + library: expose it, peek at it or choose it
CALL: Final = 40  # + index into CALLS
RAINBOW: Final = 64  # + index into RAINBOWS
SEAT: Final = 76  # + seats to the left of the seat that decides; 0 is itself
COLOUR: Final = 88  # + index into WUBRGC
EXPOSE_WITH: Final = 96  # + index into WUBRGC
RECOLOUR: Final = 104  # + index into WUBRGC
MODE: Final = 112  # + mode or ability, from 0
HOUSE: Final = 120  # + index into the house rules' moves
NUMBER: Final = 128  # + number, counted from the first on this page
ROW: Final = 160  # + object row

MODES: Final = HOUSE - MODE
HOUSE_MOVES: Final = NUMBER - HOUSE
NUMBERS: Final = ROW - NUMBER

BLOCKS: Final = {
    "answer": range(PASS, TAKE),
    "take": range(TAKE, LOOK),
    "look": range(LOOK, CALL),
    "call": range(CALL, RAINBOW),
    "rainbow": range(RAINBOW, SEAT),
    "seat": range(SEAT, COLOUR),
    "colour": range(COLOUR, EXPOSE_WITH),
    "expose_with": range(EXPOSE_WITH, RECOLOUR),
    "recolour": range(RECOLOUR, MODE),
    "mode": range(MODE, HOUSE),
    "house": range(HOUSE, NUMBER),
    "number": range(NUMBER, ROW),
}

LIBRARIES: Final = [
    f"{colour}-{kind}"
    for colour in ("main", "white", "blue", "black", "red", "green")
    for kind in ("land", "nonland")
]

CALLS: Final = [
    *("W", "U", "B", "R", "G"),
    *("WU", "WB", "WR", "WG", "UB", "UR", "UG", "BR", "BG", "RG"),
    *("WWW", "UUU", "BBB", "RRR", "GGG", "CCC"),
]

RAINBOWS: Final = [
    *("deck", "grave", "enemy"),
    *("prevention", "protection", "invulnerability"),
    *("healing", "interference", "visions"),
]


def seat_name(seat: int) -> str:
    """How moves, views and environments name a seat."""
    return f"player_{seat}"
