"""Each family's options, with the values worth mixing."""

from hydra_env.cards.pool import HEROES
from tests.invariants.checks import WHOLE_CHALLENGE, WHOLE_POOL
from tests.table import lands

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
    "deck": ["face-the-hydra", "hydra-and-brood", "hydra-undying", WHOLE_CHALLENGE],
    "creature_heads": [False, True, ["Serra Angel", "Grave Titan", "Soul Warden"]],
    "heads": [3, 1, 2, 5],
    "hydra_cards": [None, 0, 2, 4],
    "mulligans": BOTH,
    "first_player_draws": BOTH,
    "empty_library_loses": BOTH,
    "on_the_stack": BOTH,
    "draw_casts": BOTH,
    "mana_die": BOTH,
    "recycle": BOTH,
}
CHOICES = {"hydra": _COMMON | _HYDRA, "challenge": _COMMON | _CHALLENGE}

FIFTEEN_LANDS = lands("WUBRG" * 3)


def random_options(rng, family):
    """One of each option's values."""
    return {name: rng.choice(values) for name, values in CHOICES[family].items()}
