"""Positions against the challenge decks: the Hydra, the Horde and Xenagos.

game = heroes_turn(hero(BEAR), side=[HEAD]).attack((BEAR, HEAD))
assert game.each_permanent("damage", HYDRA) == [2]

game = horde_casts([YOUNGHORN]).end_turn()
assert (game.life(), game.board(HORDE)) == ([18], [YOUNGHORN])
"""

from tests.scenario.names import GOD, HORDE
from tests.scenario.positions import player, setup

HEAD = "Hydra Head"  # 0/3
BRUTE = "Ravenous Brute Head"  # elite 0/6
VIGOR = "Savage Vigor Head"  # elite 0/8, like the next two
TITAN = "Shrieking Titan Head"
FANG = "Snapping Fang Head"

BLANK = "Dark Ritual"  # does nothing for a challenge deck
LUNGE = "Unified Lunge"
BREATH = "Noxious Hydra Breath"

YOUNGHORN = "Minotaur Younghorn"  # 2/2 with haste
GORESEEKER = "Minotaur Goreseeker"  # 3/2 with haste
REAVER = "Phoberos Reaver"  # 2/3 with haste
CHOSEN = "Mogis's Chosen"  # 5/4 that enters tapped

XENAGOS = "Xenagos Ascended"  # 6/5
THRONG = "Rollicking Throng"  # 1/3
PIPER = "Ecstatic Piper"  # 2/2, with a reward of 2 life
CENTAURS = "Pheres-Band Revelers"  # 4/4, with a reward of a card
DANCERS = "Serpent Dancers"  # 2/4 with deathtouch, and a reward of a card
MAENADS = "Wild Maenads"  # 3/1 with first strike, and a reward of 3 life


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


def against_horde(*heroes, side=(), library=(BLANK,) * 20, **rest):
    """The heroes' first main phase against the Horde, with no set-up turn to come."""
    return heroes_turn(*heroes, side=side, library=library, preset="challenge-horde", **rest)


def horde_casts(cards, *heroes, library=(BLANK,) * 20, **rest):
    """The first decision of the Horde's main phase, in which it reveals just these cards."""
    rest = {"active": HORDE, "horde_cards": len(cards)} | rest
    return against_horde(*heroes, library=[*cards, *library], **rest)


def against_god(*heroes, side=(THRONG,), **rest):
    """The heroes' first main phase against Xenagos and `side`. By default he has no library."""
    return heroes_turn(*heroes, side=[XENAGOS, *side], preset="challenge-god", **rest)


def god_casts(cards, *heroes, library=(), **rest):
    """The first decision of Xenagos's main phase, in which he reveals just these cards."""
    rest = {"active": GOD, "god_cards": len(cards)} | rest
    return against_god(*heroes, library=[*cards, *library], **rest)
