"""The `start` option, and the two simpler ways to pick a hand."""

import pytest

from hydra_env import ConfigError
from tests.scenario import BASICS, new_game
from tests.scenario.rainbow import COLOURED, NONLAND

DEALT, PICKY, EINSTEIN, POINTY = 1, 2, 3, 4


@pytest.mark.parametrize(
    ("start", "meaning"),
    [
        ("2/0", (DEALT, 2, 0)),
        (" 1 / 5 ", (DEALT, 1, 5)),
        ("2d/0", (DEALT, 2, 0)),
        ("hungry", (DEALT, 0, 0)),
        ("Weary", (DEALT, 3, 4)),
        ("picky", (PICKY, 3, 3)),
        ("2/4 picky", (PICKY, 2, 4)),
        ("Picky 2/4", (PICKY, 2, 4)),
        ("2/4-picky", (PICKY, 2, 4)),
        ("Einstein", (EINSTEIN, 0, 0)),
        ("POINTY", (POINTY, 0, 0)),
    ],
)
def test_the_spellings_of_a_start(start, meaning):
    rules = new_game("hydra", start=start).observed(0, "rules")
    assert (rules["start"], rules["start_lands"], rules["start_nonlands"]) == meaning


@pytest.mark.parametrize(
    "start",
    [
        "",
        "3",
        3,
        None,
        "2/",
        "-1/2",
        "1.5/2",
        "1/2/3",
        "2/0 pointy",
        "2/0 picky picky",
        "pointless",
    ],
)
def test_a_start_that_means_nothing_is_refused(start):
    with pytest.raises(ConfigError, match="start"):
        new_game("hydra", start=start)


def test_picky_refuses_more_than_the_coloured_libraries_hold():
    assert new_game("picky", start="30/0 picky").asked() == "pick"
    with pytest.raises(ConfigError, match=r"62 lands.*60"):
        new_game("picky", start="31/0 picky")


def test_picky_goes_round_the_table_a_card_at_a_time_until_each_has_three_and_three():
    game = new_game("picky", seed=1, players=3)
    pickers = []
    for name in ["red-land"] * 9 + ["blue-nonland"] * 9:
        pickers.append(game.player)
        game.play(f"pick {name}")
    assert pickers == [0, 1, 2] * 6
    assert (game.player, game.turn, game.asked(), game.hand_sizes()) == (0, 1, "draw", [6, 6, 6])


def test_picky_offers_only_the_coloured_libraries_of_a_kind_still_needed():
    game = new_game("picky", seed=1, start="1/2 picky")
    assert list(game.moves()) == [f"pick {name}" for name in COLOURED]
    game.play("pick red-land", "pick red-nonland")
    assert list(game.moves()) == [f"pick {name}" for name in COLOURED[1::2]]
    game.play("pick red-nonland", "pick red-nonland", "pick red-nonland")
    assert list(game.moves()) == [f"pick {name}" for name in COLOURED[::2]]


def test_a_library_that_is_picked_empty_is_no_longer_offered():
    game = new_game("picky", seed=1, main_share=19, start="1/1 picky")
    game.play("pick red-land")
    assert list(game.offered("pick")) == [name for name in COLOURED if name != "red-land"]


def test_a_pick_is_the_top_card_and_the_others_see_only_its_sleeve():
    game = new_game("picky", seed=1)
    top = game.library("red-nonland")[0]
    game.play("pick red-nonland")
    assert game.known_hand(0, 0) == [top]
    assert game.view(1)["players"][0]["hand"] == [{"name": None, "sleeve": "R", "land": False}]


def test_a_picked_land_can_be_played_on_the_first_turn():
    game = new_game("picky", seed=1, start="1/0 picky")
    game.play("pick red-land", "pick blue-land", "draw main-nonland", "play Mountain")
    assert game.battlefield(0) == ["Mountain"]


@pytest.mark.parametrize("preset", ["picky", "einstein"])
def test_any_picked_start_can_be_face_up(preset):
    game = new_game(preset, seed=1, face_up_picking=True)
    assert game.known_tops(1) == NONLAND
    top = game.library("red-nonland")[0]
    game.play("pick red-nonland")
    assert (game.known_hand(1, 0), game.known_tops(1)) == ([top], NONLAND)


def test_einstein_offers_the_end_only_once_a_round_is_complete():
    game = new_game("einstein", seed=1, players=3)
    for seat in range(3):
        assert (game.player, list(game.moves())) == (seat, [f"pick {name}" for name in COLOURED])
        game.play("pick green-land")
    for seat in range(3):
        assert (game.player, list(game.moves())) == (seat, ["yes", "no"])
        game.play("no")
    assert (game.player, game.asked()) == (0, "pick")


@pytest.mark.parametrize("caller", [0, 1, 2])
def test_after_the_end_is_called_all_but_the_caller_pick_once_more(caller):
    game = new_game("einstein", seed=1, players=3)
    game.play(*["pick green-land"] * 3, *["no"] * caller, "yes", *["pick red-nonland"] * 2)
    assert game.hand_sizes() == [1 if seat == caller else 2 for seat in range(3)]
    assert (game.player, game.turn, game.asked()) == (0, 1, "draw")


def test_the_last_pick_may_be_declined():
    game = new_game("einstein", seed=1)
    game.play("pick green-land", "pick green-land", "yes", "pass")
    assert (game.hand_sizes(), game.asked()) == ([1, 1], "draw")


@pytest.mark.parametrize(
    ("ending", "sizes"),
    [(["no", "no", "pick red-land", "pick red-land"], [7, 7]), (["yes", "pick red-land"], [6, 7])],
)
def test_nobody_picks_more_than_seven_cards(ending, sizes):
    game = new_game("einstein", seed=1)
    picks = ["pick green-nonland"] * 2
    game.play(*[*picks, "no", "no"] * 5, *picks, *ending)
    assert (game.hand_sizes(), game.asked()) == (sizes, "draw")


def test_einstein_ends_when_there_is_nothing_left_to_pick():
    deck = dict.fromkeys(BASICS.values(), 2)
    game = new_game("einstein", seed=1, deck=deck, main_share=1, ask="always")
    while game.turn == 0:
        game.play("no" if "no" in game.moves() else next(iter(game.moves())))
    assert game.hand_sizes() == [3, 2]


@pytest.mark.parametrize("preset", ["picky", "einstein", "pointy"])
def test_the_picking_goes_on_without_a_seat_that_forfeits(preset):
    game = new_game(preset, seed=1, players=3)
    game.forfeit()
    pickers = []
    while game.turn == 0:
        pickers.append(game.player)
        game.play("no" if "no" in game.moves() else list(game.moves())[-1])
    assert (pickers[0], set(pickers), game.player, game.hand_sizes()[0]) == (1, {1, 2}, 1, 0)
