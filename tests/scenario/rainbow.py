"""The twelve shared libraries of Rainbow Hydra, and positions that draw from them."""

from tests.scenario.positions import lands, player, setup

COLOURS = ("white", "blue", "black", "red", "green")
COLOURED = [f"{colour}-{kind}" for colour in COLOURS for kind in ("land", "nonland")]
LIBRARIES = ["main-land", "main-nonland", *COLOURED]
NONLAND = LIBRARIES[1::2]
NO_MAIN = {"main-land": [], "main-nonland": []}


def draw_step(battlefield=(), hand=(), preset="hydra", **options):
    """My draw step."""
    return setup(player(*battlefield, hand=hand), preset=preset, step="draw", **options)


def exposed(name):
    """A card that begins face up in a library or a hand."""
    return {"name": name, "exposed": True}


def rainbow_mana(level):
    """The lands that pay for a Rainbow of this level."""
    return lands("WUBRG" * level)
