"""Rainbow Hydra's options, each with the values worth mixing."""

from tests.invariants.checks import WHOLE_POOL
from tests.table import lands

BOTH = [False, True]
CHOICES = {
    "players": [2, 2, 2, 3, 3, 4, 5, 6, 7, 8],
    "life": [20, 8, 3],
    "max_turns": [30, 12, 60],
    "ask": ["useful", "useful", "useful", "always"],
    "manual_mana": [False, False, False, True],
    "manual_damage": [False, False, False, True],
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

FIFTEEN_LANDS = lands("WUBRG" * 3)


def random_options(rng):
    """One of each option's values."""
    return {name: rng.choice(values) for name, values in CHOICES.items()}
