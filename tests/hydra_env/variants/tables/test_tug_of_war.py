import pytest

from hydra_env import new_game
from tests.hydra_env.variants.tables.scenes import BEAR, BOLT, gone, holding, seen
from tests.table import activate, advance, cast, fight, life, next_turn, resolve, setup, zone


def tug(*seats, **options):
    return setup(*seats, preset="tug-of-war", **options)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_everybody_starts_at_zero(players):
    game = new_game("tug-of-war", seed=1, players=players)
    assert life(game) == [0] * players
    assert seen(game, 0, "rules")["tug_of_war"] == 20


def test_nobody_loses_for_being_at_zero():
    game = tug({}, {})
    next_turn(game)
    assert (game.turn, gone(game), game.is_over) == (2, [], False)


@pytest.mark.parametrize(("theirs", "after"), [(5, [0, 2]), (3, [0, 0]), (1, [2, 0]), (0, [3, 0])])
def test_only_the_damage_below_zero_feeds_its_dealer(theirs, after):
    game = tug(holding(BOLT, mana="R"), {"life": theirs})
    cast(game, BOLT, "target player_1")
    assert life(game) == after


def test_combat_damage_feeds_too():
    game = tug({"battlefield": [BEAR, "Craw Wurm"]}, {"life": 3})
    fight(game, [BEAR, "Craw Wurm"])
    assert life(game) == [5, 0]


def test_the_dealer_is_fed_in_anybodys_turn():
    game = tug({}, holding(BOLT, mana="R"), {})
    game.play("pass")
    cast(game, BOLT, "target player_2")
    assert life(game) == [0, 3, 0]


def test_lifelink_comes_on_top_of_the_overflow():
    game = tug({"battlefield": ["Child of Night"]}, {})
    fight(game, ["Child of Night"])
    assert life(game) == [4, 0]


def test_the_overflow_is_life_gained():
    game = tug(holding(BOLT, mana="R", battlefield=["Ajani's Pridemate"]), {})
    cast(game, BOLT, "target player_1")
    assert game.view(0)["players"][0]["battlefield"][0]["counters"] == {"+1/+1": 1}


def test_prevented_damage_feeds_nobody():
    game = tug({"battlefield": [BEAR]}, holding("Fog", mana="G"))
    game.play("pass")
    cast(game, "Fog")
    fight(game, [BEAR])
    assert life(game) == [0, 0]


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
    game = tug(holding(BOLT, mana="R", life=lives[0]), *({"life": each} for each in lives[1:]))
    cast(game, BOLT, "target player_1")
    assert game.view(0)["returns"] == returns


def test_a_third_player_can_hand_over_the_win():
    game = tug(holding(BOLT, mana="R"), {"life": 3}, {"life": 20})
    cast(game, BOLT, "target player_1")
    assert game.returns() == [-0.5, -0.5, 1]


def test_the_life_option_is_the_goal():
    game = tug(holding(BOLT, mana="R"), {}, life=3)
    assert life(game) == [0, 0]
    cast(game, BOLT, "target player_1")
    assert game.returns() == [1, -1]


def test_stream_of_life_takes_nothing_from_the_opponent():
    game = tug(holding("Stream of Life", mana="GGGG"), {"life": 2})
    cast(game, "Stream of Life", "number 3", "target player_0")
    assert life(game) == [3, 2]


def test_ivory_tower_can_win():
    game = tug(holding(*[BEAR] * 6, battlefield=["Ivory Tower"], life=18), {}, step="upkeep")
    resolve(game)
    assert game.returns() == [1, -1]


@pytest.mark.parametrize(("mine", "can"), [(0, False), (2, False), (3, True)])
def test_fumarole_needs_three_life(mine, can):
    game = tug(holding("Fumarole", mana="BRRRR", life=mine), {"battlefield": [BEAR]})
    assert ("cast Fumarole" in game.moves()) == can


def test_paying_down_to_zero_feeds_nobody():
    game = tug(holding(mana="BB", battlefield=["Greed"], life=3), {})
    activate(game, "Greed")
    assert life(game) == [1, 0]
    assert "activate Greed" not in game.moves()


@pytest.mark.parametrize(("before", "after"), [(0, 0), (2, 0), (5, 2)])
def test_incinerating_yourself_gains_you_nothing(before, after):
    game = tug(holding("Incinerate", mana="RR", life=before), {})
    cast(game, "Incinerate", "target player_0")
    assert life(game) == [after, 0]


@pytest.mark.parametrize(
    ("before", "after"), [([0, 0, 0], [2, 0, 0]), ([5, 0, 0], [6, 0, 0]), ([0, 4, 0], [1, 3, 0])]
)
def test_pestilence_feeds_on_both_opponents(before, after):
    mine = holding(mana="B", battlefield=["Pestilence"], life=before[0])
    game = tug(mine, {"life": before[1]}, {"life": before[2]})
    activate(game, "Pestilence")
    assert life(game) == after


def test_lost_life_stops_at_zero_and_feeds_nobody():
    game = tug(holding("Sign in Blood", mana="BB"), {"life": 1})
    cast(game, "Sign in Blood", "target player_1")
    assert life(game) == [0, 0]
    assert len(zone(game, 1, "hand")) == 2


def test_a_drain_gains_only_what_was_there():
    game = tug(holding("Exsanguinate", mana="BBBBB"), {"life": 1})
    cast(game, "Exsanguinate", "number 3")
    assert life(game) == [1, 0]


def test_an_empty_library_still_loses():
    game = tug({"library": [], "life": 15}, {}, step="upkeep")
    advance(game, "upkeep")
    game.play("pass")
    game.play("pass")
    assert game.returns() == [-1, 1]


def test_the_life_of_a_player_who_is_out_stops_no_win():
    game = tug({"life": 5}, {"life": 20}, {})
    game.forfeit()
    assert game.returns() == [-0.5, 1, -0.5]
