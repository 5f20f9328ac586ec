"""Each family's options, with the values worth mixing."""

from hydra_env.cards.pool import HEROES, POOL, VANGUARDS, table_cards
from hydra_env.cards.terms import LAND
from tests.invariants.checks import WHOLE_CHALLENGE, WHOLE_POOL
from tests.invariants.squads import SQUAD_CHOICES, fit_decks
from tests.scenario import lands

NONLANDS = [name for name, card in POOL.items() if not card.types & LAND]
TABLE_CARDS = {card.name: 2 for card in table_cards.CARDS} | {
    **dict.fromkeys(["Plains", "Swamp"], 14),
    **dict.fromkeys(["Mountain", "Sol Ring", "White Knight", "Black Knight"], 4),
}
BOTH = [False, True]
_COMMON = {
    "life": [20, 8, 3],
    "max_turns": [30, 12, 60],
    "ask": ["useful", "useful", "useful", "always"],
    "manual_mana": [False, False, False, True],
    "manual_damage": [False, False, False, True],
}
_HYDRA = {
    "players": [2, 2, 2, 3, 3, 4, 5, 6, 7, 8],
    "deck": ["rainbow-hydra", WHOLE_POOL],
    "start": ["2/0", "0/0", "3/4", "picky", "5/1 picky", "einstein", "pointy", "pointy"],
    "pick_main_nonland": BOTH,
    "peek": [True, True, False],
    "extra_life": BOTH,
    "face_up_picking": [None, False, True],
    "after_picking": ["stay", "under"],
    "promiscuous": ["off", "plain", "tricky"],
    "funny": BOTH,
    "fair": BOTH,
    "rainbow": BOTH,
    "continuous": [False, False, True],
    "series_lands": [12, 4],
    "series_nonlands": [25, 10],
    "main_share": [8, 8, 5, 12],
    "gold_sleeves": BOTH,
    "first_player_draws": [True, False],
    "empty_library_loses": BOTH,
}
_CHALLENGE = {
    "players": [1, 2, 3, 4, 5, 6],
    "life": [20, 60, 8],
    "decks": [(), [WHOLE_POOL]],
    "heroes": [(), *zip(list(HEROES), list(HEROES)[::-1][1:], strict=False)],
    "first_player_draws": BOTH,
    "on_the_stack": BOTH,
    "draw_casts": BOTH,
    "mana_die": BOTH,
    "recycle": BOTH,
}
_CARDS_A_TURN = [None, 0, 2, 4]
_THREE_HEROES = [(), *(list(HEROES)[first::7] for first in range(7))]
_CHALLENGE_DECKS = {
    "challenge": {
        "deck": ["face-the-hydra", "hydra-and-brood", "hydra-undying", WHOLE_CHALLENGE],
        "creature_heads": [False, True, ["Serra Angel", "Grave Titan", "Soul Warden"]],
        "heads": [3, 1, 2, 5],
        "hydra_cards": _CARDS_A_TURN,
    },
    "horde": {
        "deck": ["battle-the-horde", "battle-the-horde", "hydra-undying", WHOLE_CHALLENGE],
        "heroes": _THREE_HEROES,
        "setup_turns": [3, 1, 2, 12],
        "horde_cards": _CARDS_A_TURN,
    },
    "god": {
        "deck": ["defeat-a-god", "defeat-a-god", WHOLE_CHALLENGE],
        "heroes": _THREE_HEROES,
        "revelers": [2, 0, 1, 5],
        "god_cards": _CARDS_A_TURN,
    },
}
_SEVEN_CARDS = {
    "deck_rules": [""],
    "mulligans": BOTH,
    "london_mulligans": BOTH,
    "free_mulligans": [0, 1],
    "big_deck_mulligans": BOTH,
    "empty_library_loses": [True, True, False],
}
_OWN_DECKS = {"substitutes": [{}]}
_RIVALS = {
    "first_player_draws": [None, True, False],
    "vanguards": [(), (), list(VANGUARDS)[:7], list(VANGUARDS)[7:14], list(VANGUARDS)[14:]],
}
_DUEL = {"players": [2, 2, 3, 4, 5, 6, 8], "decks": [(), [WHOLE_POOL], [TABLE_CARDS]]}
_EDH = {
    "players": [2, 3, 4, 4, 6],
    "decks": [(), (), [WHOLE_POOL]],
    "generals": [["Krenko, Mob Boss", "Talrand, Sky Summoner"]],
    "league": [False],
    "commander": BOTH,
}
_MENTAL = {
    "players": [2, 2, 3, 4, 5],
    "deck": ["mental-classic", "mental-grand", dict.fromkeys(NONLANDS, 1)],
    "nameless": BOTH,
    "searching": BOTH,
}
_ANY_TABLE = {"ante": BOTH, "mana_burn": [None, None, True]}
CHOICES = {
    "hydra": _COMMON | _ANY_TABLE | _HYDRA,
    **{
        family: _COMMON | _SEVEN_CARDS | _CHALLENGE | _OWN_DECKS | own
        for family, own in _CHALLENGE_DECKS.items()
    },
    "duel": _COMMON | _ANY_TABLE | _SEVEN_CARDS | _RIVALS | _OWN_DECKS | _DUEL,
    "edh": _COMMON | _ANY_TABLE | _SEVEN_CARDS | _RIVALS | _OWN_DECKS | _EDH,
    "mental": _COMMON | _ANY_TABLE | _SEVEN_CARDS | _RIVALS | _MENTAL,
    "squads": SQUAD_CHOICES,
}
# These exclude one another, so one of them is laid over the other choices.
TABLES = [
    {},
    {},
    {"tug_of_war": True},
    {"partnership": True, "players": 4},
    {"jyhad": True, "edge": True},
    {"jyhad": True, "edge_prevents": True, "prey_life": 10, "prey_shuffle": True},
]

FIFTEEN_LANDS = lands("WUBRG" * 3)


def mixture(choose, family):
    """One of each option's values, by a function that chooses from a list."""
    options = {name: choose(values) for name, values in CHOICES[family].items()}
    if family == "squads":
        return fit_decks(options)
    return options if family in _CHALLENGE_DECKS else options | choose(TABLES)
