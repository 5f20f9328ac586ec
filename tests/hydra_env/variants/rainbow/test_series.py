"""Continuous Hydra. A first game is over quickly here, as a seat starts it with 1 life."""

from collections import Counter

import pytest

from hydra_env.cards.pool import POOL
from tests.invariants.checks import census
from tests.scenario import lands, new_game, player, setup
from tests.scenario.rainbow import COLOURED, LIBRARIES, NONLAND, exposed, rainbow_mana

WINNER = player("Mountain", hand=["Shock", "Fog"])
LOSER = player("Tarpan", hand=["Duress"], life=1, graveyard=["Murder"])


def after_one_game(**options):
    """Seat 0 has won the first game."""
    game = setup(WINNER, LOSER, preset="continuous", **options)
    cast_shock(game)
    return game


def cast_shock(game, at=1):
    game.play("cast Shock", f"target player_{at}", *["pass"] * game.num_players)


def series(game):
    return game.view(0)["series"]


def sizes(game):
    return [game.view(0)["libraries"][name]["size"] for name in LIBRARIES]


@pytest.mark.filterwarnings("ignore::hydra_env.DeckWarning")
@pytest.mark.parametrize("seed", range(3))
def test_a_card_once_searched_for_is_not_taken_for_another_in_a_later_game(seed):
    deck = {"Swamp": 200, "Evolving Wilds": 200, "Vampiric Tutor": 400}
    game = new_game("continuous", seed, deck=deck, promiscuous="plain", max_turns=14)
    cards = census(game)

    game.playout(seed)

    assert series(game)["game"] > 5
    assert census(game) == cards


def test_the_next_game_starts_afresh_with_the_next_seat():
    game = after_one_game()
    assert (game.is_over, game.returns(), game.life()) == (False, [0, 0], [20, 20])
    assert (game.turn, game.player, game.view(0)["active"]) == (1, 1, 1)
    for seat in range(2):
        assert [card["land"] for card in game.seat(seat)["hand"]] == [True, True]
        assert game.battlefield(seat) == game.graveyard(seat) == []


def test_the_cards_that_left_the_libraries_are_set_aside_and_the_score_is_public():
    game = after_one_game()
    used = ["Duress", "Fog", "Mountain", "Murder", "Shock", "Tarpan"]
    assert series(game) == {"game": 2, "wins": [1, 0], "set_aside": used}
    assert (game.observed(1, "decision")["game"], game.observed(1, "seats")["wins"]) == (2, [0, 1])
    assert sum(sizes(game)) == 295 - 4


def test_the_main_libraries_are_topped_up_equally_from_the_coloured_ones():
    libraries = {"main-land": ["Taiga"] * 38, "main-nonland": ["Sol Ring"] * 37}
    game = after_one_game(libraries=libraries, start="0/0")
    assert sizes(game) == [48, 52, *[10, 24] * 5]
    assert Counter(game.library("main-land")) == Counter(["Taiga"] * 38 + lands("WUBRG" * 2))
    colours = Counter(POOL[name].colours for name in game.library("main-nonland"))
    assert colours == {0: 37, 1: 3, 2: 3, 4: 3, 8: 3, 16: 3}
    assert set(game.library("main-land")[10:-10]) != {"Taiga"}  # they are shuffled in


def test_a_colour_that_has_run_out_gives_nothing_and_the_others_make_up_for_it():
    game = after_one_game(libraries={"main-land": ["Taiga"] * 40, "red-land": []}, start="0/0")
    assert sizes(game)[::2] == [48, 10, 10, 10, 0, 10]


def test_what_was_known_of_the_libraries_is_shuffled_away():
    game = after_one_game(libraries={name: [exposed("Island")] * 20 for name in LIBRARIES[2::2]})
    assert [game.known_library(0, name) for name in LIBRARIES] == [{}] * 12


@pytest.mark.parametrize(
    ("land_count", "nonland_count", "goes_on"), [(24, 50, True), (23, 50, False), (24, 49, False)]
)
def test_the_series_needs_twelve_lands_and_twenty_five_nonlands_a_player(
    land_count, nonland_count, goes_on
):
    libraries = {name: [] for name in LIBRARIES}
    libraries |= {"red-land": ["Mountain"] * land_count, "main-nonland": ["Fog"] * nonland_count}
    game = after_one_game(libraries=libraries)
    assert (game.is_over, game.returns()) == (not goes_on, [0, 0] if goes_on else [1, -1])


@pytest.mark.parametrize(
    ("options", "goes_on"),
    [
        ({"series_lands": 54}, True),
        ({"series_lands": 55}, False),
        ({"series_nonlands": 93}, True),
        ({"series_nonlands": 94}, False),
    ],
)
def test_those_limits_are_options(options, goes_on):
    assert after_one_game(**options).is_over != goes_on


def test_the_series_ends_where_the_starting_hands_could_not_be_had():
    libraries = {name: [] for name in COLOURED}
    assert not after_one_game(libraries=libraries).is_over
    assert after_one_game(libraries=libraries, start="picky").is_over


def test_the_final_score_includes_the_last_game():
    game = after_one_game(series_lands=100)
    assert (game.is_over, series(game)["game"], series(game)["wins"]) == (True, 1, [1, 0])
    assert (game.observed(1, "decision")["game"], game.observed(1, "seats")["wins"]) == (1, [0, 1])


def test_the_returns_are_the_mean_over_the_games():
    # Whoever starts a later game has no mana and no free draw, and so loses at once.
    libraries = {name: [] for name in LIBRARIES} | {"red-land": ["Mountain"] * 8}
    options = {"series_lands": 1, "series_nonlands": 0, "start": "1/0 picky", "main_share": 0}
    deck = {"Mountain": 8}
    game = after_one_game(libraries=libraries, deck=deck, empty_library_loses=True, **options)
    starters = []
    while not game.is_over:
        if game.asked() == "draw":
            starters.append(game.player)
        game.play(next(iter(game.moves())))
    assert starters == [1, 0, 1, 0]
    assert game.returns() == pytest.approx([1 / 5, -1 / 5])


def test_the_start_passes_round_three_seats():
    game = new_game("continuous", seed=1, players=3, max_turns=1)
    starters = {}
    while series(game)["game"] < 5:
        starters.setdefault(series(game)["game"], game.player)
        game.play("pass" if "pass" in game.moves() else "draw main-land")
    assert starters == {1: 0, 2: 1, 3: 2, 4: 0}


def test_a_series_is_truncated_only_if_all_its_games_were():
    game = new_game("continuous", seed=1, max_turns=1, series_lands=48)
    game.playout(1)
    assert (game.truncated, game.returns()) == (True, [0, 0])
    game = after_one_game(max_turns=1, series_lands=53)
    game.playout(1)
    assert (game.truncated, game.returns()) == (False, [0.5, -0.5])


def test_games_that_use_no_card_do_not_go_on_for_ever():
    game = new_game("continuous", start="0/0", max_turns=1, first_player_draws=False)
    assert game.is_over


def test_a_forfeit_loses_the_whole_series_even_when_ahead():
    game = after_one_game()
    game.play("pass")
    assert game.player == 0
    game.forfeit()
    assert game.returns() == [-1, 1]


def test_a_seat_that_lost_plays_the_next_game_and_one_that_forfeited_does_not():
    game = setup(WINNER, {}, LOSER, preset="continuous")
    game.play("cast Shock", "target player_2", "pass")
    game.forfeit()
    game.play("pass", "pass")
    assert [each["out"] for each in game.view(0)["players"]] == [False, True, False]
    assert (series(game)["game"], game.player, game.hand(1)) == (2, 2, [])


def test_each_game_has_its_own_picking_from_the_seat_that_starts_it():
    game = after_one_game(start="pointy", promiscuous="plain")
    assert (game.player, game.asked(), game.known_tops(0)) == (1, "pick", NONLAND)
    assert [each["points"] for each in game.view(0)["players"]] == [20, 20]
    game.play("pass", "pass")
    assert (game.player, game.life()) == (1, [21, 21])


def test_neither_pains_nor_a_rainbow_carry_into_the_next_game():
    me = player(*rainbow_mana(2), hand=["Shock"])
    game = setup(me, LOSER, preset="everything", continuous=True)
    game.do("rainbow healing", "target player_0")
    cast_shock(game)
    seats = game.observed(0, "seats")
    assert (series(game)["game"], seats["pains"], seats["rainbow_called"]) == (2, [0, 0], [0, 0])


def test_a_clone_plays_on_into_the_next_game_alone():
    game = setup(WINNER, LOSER, preset="continuous")
    twin = game.clone()
    cast_shock(twin)
    assert (series(game)["game"], series(twin)["game"]) == (1, 2)
    cast_shock(game)
    assert game.view(None) == twin.view(None)


def test_a_determinized_game_does_not_know_the_next_deal():
    game = setup(WINNER, LOSER, preset="continuous")
    deals = set()
    for twin in (game.determinize(1), game.determinize(2), game):
        cast_shock(twin)
        deals.add(tuple(twin.library("main-land")))
    assert len(deals) == 3
