"""The invariants when a family's options are mixed at random."""

import random

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

import hydra_env
from hydra_env.core.actions import RAINBOWS
from hydra_env.games.options import GAMES
from tests.invariants import checks
from tests.invariants.combinations import CHOICES, FIFTEEN_LANDS, TABLES, mixture
from tests.invariants.positions import rich_position
from tests.presets import preset_of

DEALS = st.integers(0, 2**32)
QUICK = settings(
    max_examples=5 if hydra_env.COMPILED else 2,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)


def mixed(data, family):
    return mixture(lambda values: data.draw(st.sampled_from(values)), family)


@pytest.mark.parametrize("family", CHOICES)
def test_every_option_is_mixed(family):
    mixed = {*CHOICES[family], *(name for table in TABLES for name in table)}
    assert set(GAMES[family].model_fields) - mixed <= {"game", "description", "usual_decks"}


@pytest.mark.parametrize("family", CHOICES)
@seed(3)
@QUICK
@given(st.data(), DEALS)
def test_whole_games(family, data, deal):
    game = hydra_env.new_game(preset_of(family), seed=deal, **mixed(data, family))
    checks.check_game(game, deal, moments=4)


@pytest.mark.parametrize("family", CHOICES)
@seed(4)
@QUICK
@given(st.data(), DEALS)
def test_full_boards(family, data, deal):
    options = mixed(data, family) | {"max_turns": 4}
    options.pop("continuous", None)
    rng = random.Random(deal)
    game = rich_position(
        rng, preset_of(family), options["players"], FIFTEEN_LANDS, step="draw", **options
    )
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
