"""The invariants when Rainbow Hydra's options are mixed at random."""

import random

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

import hydra_env
from hydra_env.core.actions import RAINBOWS
from hydra_env.games.options import HydraOptions
from tests.invariants import checks
from tests.invariants.combinations import CHOICES, FIFTEEN_LANDS
from tests.invariants.positions import rich_seats

OPTIONS = st.fixed_dictionaries({name: st.sampled_from(values) for name, values in CHOICES.items()})
DEALS = st.integers(0, 2**32)
QUICK = settings(
    max_examples=40 if hydra_env.COMPILED else 4,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)


def test_every_option_is_mixed():
    assert set(CHOICES) == set(HydraOptions.model_fields) - {"game", "description"}


@seed(3)
@QUICK
@given(OPTIONS, DEALS)
def test_whole_games(options, deal):
    checks.check_game(hydra_env.new_game("hydra", seed=deal, **options), deal, moments=4)


@seed(4)
@QUICK
@given(OPTIONS, DEALS)
def test_full_boards(options, deal):
    seats = rich_seats(random.Random(deal), options["players"], FIFTEEN_LANDS)
    options = {**options, "max_turns": 4, "continuous": False}
    game = hydra_env.position("hydra", seats=seats, step="draw", seed=deal, **options)
    checks.check_game(game, deal, moments=4)


def test_random_play_from_fifteen_lands_resolves_every_rainbow_effect():
    seat = {"battlefield": [*FIFTEEN_LANDS, "Tarpan"], "graveyard": ["Shock"], "hand": ["Shock"]}
    reached = set()
    for deal in range(12):
        game = hydra_env.position("rainbow", seats=[seat, seat], seed=deal, max_turns=12)
        rng = random.Random(deal)
        while not game.is_over:
            stacked = {each["id"]: each.get("effect") for each in game.view(None)["stack"]}
            move = rng.choice(list(game.moves()))
            game.play(move)
            left = {each["id"] for each in game.view(None)["stack"]}
            if move == "rainbow interference":
                reached.add("interference")
            else:
                reached |= {effect for number, effect in stacked.items() if number not in left}
    assert reached >= set(RAINBOWS)
