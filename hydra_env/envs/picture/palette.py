"""The colours of the picture."""

Colour = tuple[int, int, int]

BACKGROUND: Colour = (17, 22, 27)
FELT: Colour = (32, 46, 50)
ACTIVE_FELT: Colour = (36, 62, 60)
OUT_FELT: Colour = (27, 30, 34)
LINE: Colour = (70, 90, 95)
TEXT: Colour = (238, 240, 235)
FAINT: Colour = (160, 176, 176)
INK: Colour = (22, 22, 26)
PAPER: Colour = (247, 243, 232)

LIFE: Colour = (160, 44, 56)
GOLD: Colour = (250, 204, 80)
ATTACK: Colour = (255, 92, 76)
BLOCK: Colour = (96, 190, 255)
TARGET: Colour = (226, 140, 255)

CARDS: dict[str, Colour] = {
    "W": (236, 226, 184),
    "U": (52, 118, 204),
    "B": (72, 60, 84),
    "R": (206, 68, 52),
    "G": (52, 148, 84),
    "C": (146, 152, 160),
    "M": (210, 164, 56),
    "": (134, 100, 70),
}
"""By sleeve or colour. The last is for a card whose view gives neither."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a share of `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def ink_on(colour: Colour) -> Colour:
    """Dark or light, whichever can be read on a colour."""
    red, green, blue = colour
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 145 else TEXT
