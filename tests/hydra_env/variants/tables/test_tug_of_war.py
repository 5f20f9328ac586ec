"""Tug of War."""

import pytest

from tests.scenario import BEAR, BOLT, new_game, player, setup


def tug(*seats, **options):
    return setup(*seats, preset="tug-of-war", **options)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_everybody_starts_at_zero(players):
    game = new_game("tug-of-war", seed=1, players=players)
    assert game.life() == [0] * players
    assert game.observed(0, "rules")["tug_of_war"] == 20


def test_nobody_loses_for_being_at_zero():
    game = tug({}, {})
    game.next_turn()
    assert (game.turn, game.eliminated(), game.is_over) == (2, [], False)


@pytest.mark.parametrize(("theirs", "after"), [(5, [0, 2]), (3, [0, 0]), (1, [2, 0]), (0, [3, 0])])
def test_only_the_damage_below_zero_feeds_its_dealer(theirs, after):
    game = tug(player(hand=[BOLT], lands="R"), {"life": theirs})
    game.cast(BOLT, "target player_1")
    assert game.life() == after


def test_combat_damage_feeds_too():
    game = tug(player(BEAR, "Craw Wurm"), {"life": 3})
    game.attack(BEAR, "Craw Wurm")
    assert game.life() == [5, 0]


def test_the_dealer_is_fed_in_anybodys_turn():
    game = tug({}, player(hand=[BOLT], lands="R"), {})
    game.play("pass")
    game.cast(BOLT, "target player_2")
    assert game.life() == [0, 3, 0]


def test_lifelink_comes_on_top_of_the_overflow():
    game = tug(player("Child of Night"), {})
    game.attack("Child of Night")
    assert game.life() == [4, 0]


def test_the_overflow_is_life_gained():
    game = tug(player("Ajani's Pridemate", hand=[BOLT], lands="R"), {})
    game.cast(BOLT, "target player_1")
    assert game.view(0)["players"][0]["battlefield"][0]["counters"] == {"+1/+1": 1}


def test_prevented_damage_feeds_nobody():
    game = tug(player(BEAR), player(hand=["Fog"], lands="G"))
    game.play("pass")
    game.cast("Fog")
    game.attack(BEAR)
    assert game.life() == [0, 0]


@pytest.mark.parametrize(
    ("lives", "returns"),
    [
        ([17, 0], [1, -1]),
        ([16, 0], None),
        ([25, 4], None),
        ([25, 3], [1, -1]),
        ([17, 0, 1], None),
        ([17, 0, 0], [1, -0.5, -0.5]),
    ],
)
def test_winning_takes_twenty_life_and_every_opponent_at_zero(lives, returns):
    game = tug(
        player(hand=[BOLT], lands="R", life=lives[0]), *({"life": each} for each in lives[1:])
    )
    game.cast(BOLT, "target player_1")
    assert game.view(0)["returns"] == returns


def test_a_third_player_can_hand_over_the_win():
    game = tug(player(hand=[BOLT], lands="R"), {"life": 3}, {"life": 20})
    game.cast(BOLT, "target player_1")
    assert game.returns() == [-0.5, -0.5, 1]


def test_the_life_option_is_the_goal():
    game = tug(player(hand=[BOLT], lands="R"), {}, life=3)
    assert game.life() == [0, 0]
    game.cast(BOLT, "target player_1")
    assert game.returns() == [1, -1]


def test_stream_of_life_takes_nothing_from_the_opponent():
    game = tug(player(hand=["Stream of Life"], lands="GGGG"), {"life": 2})
    game.cast("Stream of Life", "number 3", "target player_0")
    assert game.life() == [3, 2]


def test_ivory_tower_can_win():
    game = tug(player("Ivory Tower", hand=[*[BEAR] * 6], life=18), {}, step="upkeep")
    game.resolve()
    assert game.returns() == [1, -1]


@pytest.mark.parametrize(("mine", "can"), [(0, False), (2, False), (3, True)])
def test_fumarole_needs_three_life(mine, can):
    game = tug(player(hand=["Fumarole"], lands="BRRRR", life=mine), player(BEAR))
    assert ("cast Fumarole" in game.moves()) == can


def test_paying_down_to_zero_feeds_nobody():
    game = tug(player("Greed", lands="BB", life=3), {})
    game.activate("Greed")
    assert game.life() == [1, 0]
    assert "activate Greed" not in game.moves()


@pytest.mark.parametrize(("before", "after"), [(0, 0), (2, 0), (5, 2)])
def test_incinerating_yourself_gains_you_nothing(before, after):
    game = tug(player(hand=["Incinerate"], lands="RR", life=before), {})
    game.cast("Incinerate", "target player_0")
    assert game.life() == [after, 0]


@pytest.mark.parametrize(
    ("before", "after"), [([0, 0, 0], [2, 0, 0]), ([5, 0, 0], [6, 0, 0]), ([0, 4, 0], [1, 3, 0])]
)
def test_pestilence_feeds_on_both_opponents(before, after):
    mine = player("Pestilence", lands="B", life=before[0])
    game = tug(mine, {"life": before[1]}, {"life": before[2]})
    game.activate("Pestilence")
    assert game.life() == after


def test_lost_life_stops_at_zero_and_feeds_nobody():
    game = tug(player(hand=["Sign in Blood"], lands="BB"), {"life": 1})
    game.cast("Sign in Blood", "target player_1")
    assert game.life() == [0, 0]
    assert len(game.hand(1)) == 2


def test_a_drain_gains_only_what_was_there():
    game = tug(player(hand=["Exsanguinate"], lands="BBBBB"), {"life": 1})
    game.cast("Exsanguinate", "number 3")
    assert game.life() == [1, 0]


def test_an_empty_library_still_loses():
    game = tug({"library": [], "life": 15}, {}, step="upkeep")
    game.pass_until("upkeep")
    game.play("pass")
    game.play("pass")
    assert game.returns() == [-1, 1]


def test_the_life_of_a_player_who_is_out_stops_no_win():
    game = tug({"life": 5}, {"life": 20}, {})
    game.forfeit()
    assert game.returns() == [-0.5, 1, -0.5]
