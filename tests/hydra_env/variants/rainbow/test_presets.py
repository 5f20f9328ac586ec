"""The presets of Rainbow Hydra, and how their options are observed."""

import pytest

from tests.scenario import new_game, player, setup

BASE = {"players": 2, "life": 20, "shared_deck": 1, "first_player_draws": 1}
TWO_LANDS = {"start": 1, "start_lands": 2}
POINTY = {"start": 4, "pick_main_nonland": 1, "peek": 1, "extra_life": 1}
FACE_UP = POINTY | {"face_up_picking": 1}
PRESETS = {
    "hydra": TWO_LANDS,
    "hungry": {"start": 1},
    "weary": {"start": 1, "start_lands": 3, "start_nonlands": 4},
    "picky": {"start": 2, "start_lands": 3, "start_nonlands": 3},
    "einstein": {"start": 3},
    "pointy": POINTY,
    "promiscuous": TWO_LANDS | {"promiscuous": 1},
    "tricky": TWO_LANDS | {"promiscuous": 2},
    "pointy-promiscuous": FACE_UP | {"promiscuous": 1},
    "funny": TWO_LANDS | {"funny": 1},
    "fair": TWO_LANDS | {"fair": 1},
    "rainbow": TWO_LANDS | {"rainbow": 1},
    "continuous": TWO_LANDS | {"continuous": 1, "series_lands": 12, "series_nonlands": 25},
    "everything": FACE_UP | {"promiscuous": 2, "funny": 1, "fair": 1, "rainbow": 1},
}


def rules(game):
    return {name: value for name, value in game.observed(1, "rules").items() if value}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_observed_to_have_its_own_rules_and_no_others(preset):
    assert rules(new_game(preset, seed=1)) == BASE | PRESETS[preset]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_offers_the_moves_of_its_own_extensions_and_no_others(preset):
    game = setup(player(lands="WUBRG" * 2), preset=preset, step="draw")
    moves = set(game.moves())
    game.play("draw main-land")
    moves |= set(game.moves())
    wanted = PRESETS[preset]
    assert ("double" in moves) == ("funny" in wanted)
    assert ("expose-with R" in moves) == (wanted.get("promiscuous") == 2)
    assert ("rainbow deck" in moves) == ("rainbow" in wanted)


def test_pointys_options_are_observed():
    options = dict.fromkeys(["pick_main_nonland", "peek", "extra_life"], False)
    game = new_game("pointy", face_up_picking=True, after_picking="under", **options)
    assert rules(game) == BASE | {"start": 4, "face_up_picking": 1, "exposed_go_under": 1}
