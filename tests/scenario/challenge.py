"""Positions against the Hydra's challenge deck.

game = heroes_turn(hero(BEAR), side=[HEAD]).attack((BEAR, HEAD))
assert game.each_permanent("damage", HYDRA) == [2]
"""

from tests.scenario.positions import player, setup

HEAD = "Hydra Head"  # 0/3
BRUTE = "Ravenous Brute Head"  # elite 0/6
VIGOR = "Savage Vigor Head"  # elite 0/8, like the next two
TITAN = "Shrieking Titan Head"
FANG = "Snapping Fang Head"

BLANK = "Dark Ritual"  # does nothing for the Hydra
LUNGE = "Unified Lunge"
BREATH = "Noxious Hydra Breath"


def hero(*permanents, lands="WUBRG" * 4, **rest):
    """A `player` with plenty of mana, and Forests to draw."""
    return player(*permanents, lands=lands, **{"library": ["Forest"] * 9} | rest)


def heroes_turn(*heroes, side=(HEAD,) * 3, library=(), graveyard=(), preset="challenge", **options):
    """The heroes' first main phase. The Hydra has `side` in play, and by default no library."""
    hydra = {"battlefield": list(side), "library": list(library), "graveyard": list(graveyard)}
    return setup(*(heroes or [hero()]), preset=preset, challenge=hydra, **options)


def hydras_turn(*heroes, step="draw", **rest):
    """The first decision of the Hydra's turn."""
    return heroes_turn(*heroes, active="hydra", step=step, **rest)


def hydra_casts(card, *heroes, answers=(), library=(), **rest):
    """The Hydra's turn, after it has revealed this card and the stack has resolved."""
    return hydras_turn(*heroes, library=[card, *library], **rest).resolve(*answers)
