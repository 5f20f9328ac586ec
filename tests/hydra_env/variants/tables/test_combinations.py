"""The table variants over Hydra, over the formats and over each other."""

import pytest

from hydra_env import ConfigError, new_game, position
from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    attackable,
    each,
    end_step,
    gone,
    holding,
    seated,
)
from tests.table import advance, asked, cast, fight, life, resolve, setup, zone

HOUND = "Isamaru, Hound of Konda"


@pytest.mark.parametrize(
    ("preset", "options", "reason"),
    [
        ("tug-of-war", {"partnership": True}, "nobody leaves at 0"),
        ("jyhad", {"tug_of_war": True}, "nobody leaves at 0"),
        ("hydra", {"jyhad": True, "partnership": True}, "partners win together"),
        ("partnership", {"players": 3}, "two against two"),
        ("partnership", {"decks": ["red-green", "white-blue"]}, "two against two"),
        ("duel", {"edge": True}, "needs `jyhad`"),
        ("hydra", {"edge_prevents": True}, "needs `jyhad`"),
        ("challenge", {"ante": True}, "one team"),
        ("challenge", {"tug_of_war": True}, "one team"),
        ("challenge", {"partnership": True}, "one team"),
        ("challenge", {"jyhad": True}, "one team"),
        ("hydra", {"vanguards": "Urza"}, "not hydra"),
        ("mental", {"decks": "red-green"}, "not mental"),
        ("duel", {"league": True}, "for edh games"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(preset, options, reason):
    with pytest.raises(ConfigError, match=reason):
        new_game(preset, **options)


@pytest.mark.parametrize(
    "seat", [{"victory_points": 1}, {"edge": True}, {"general": HOUND}, {"general_casts": 1}]
)
def test_a_position_refuses_what_its_game_lacks(seat):
    with pytest.raises(ConfigError, match=next(iter(seat))):
        position("duel", seats=[seat])


@pytest.mark.parametrize("preset", ["hydra", "edh", "pauper"])
def test_tug_of_war_starts_at_zero_and_is_won_at_twenty(preset):
    game = setup(holding(BOLT, mana="R", life=17, **_red(preset)), preset=preset, tug_of_war=True)
    assert life(game) == [17, 0]
    cast(game, BOLT, "target player_1")
    assert game.returns() == [1, -1]


def _red(preset):
    return {"general": "Krenko, Mob Boss"} if preset == "edh" else {}


@pytest.mark.parametrize(("before", "after"), [(1, 6), (18, 20)])
def test_in_tug_of_war_a_rainbow_heals_up_to_twenty(before, after):
    seats = holding(mana="WUBRG", life=before), {"life": 1}
    game = setup(*seats, preset="rainbow", tug_of_war=True)
    game.play("rainbow healing")
    resolve(game, "target player_0")
    assert life(game) == [after, 1]


def test_but_not_a_player_at_zero():
    game = setup(holding(mana="WUBRG"), preset="rainbow", tug_of_war=True)
    assert "rainbow deck" in game.moves()
    assert "rainbow healing" not in game.moves()


def test_in_tug_of_war_a_vanguard_starts_nobody_below_zero():
    assert life(new_game("vanguard", vanguards=["Ashnod", "Serra"], tug_of_war=True)) == [0, 1]


def test_in_tug_of_war_a_general_still_kills():
    seats = {"general": HOUND, "battlefield": [HOUND]}, {"general_damage": [20], "life": 15}
    game = setup(*seats, preset="edh", tug_of_war=True)
    fight(game, [HOUND])
    assert game.returns() == [1, -1]


def test_hydras_empty_libraries_lose_nothing_in_tug_of_war():
    empty = {"main-land": [], "main-nonland": []}
    game = setup(preset="hydra", tug_of_war=True, step="upkeep", libraries=empty)
    advance(game, "first main")
    assert gone(game) == []


@pytest.mark.parametrize("preset", ["hydra", "mental", "edh"])
def test_partnership_seats_four_and_has_its_transfer(preset):
    game = seated(preset, {0: {"battlefield": [BEAR]}, 1: {"life": 2}}, 4, partnership=True)
    assert attackable(game, BEAR) == {1, 2, 3}
    fight(game, [BEAR])
    end_step(game)
    assert (asked(game), game.player) == ("transfer", 3)


def test_mana_kept_from_a_draw_does_not_burn_before_it_drains():
    game = setup(
        {"battlefield": ["Sol Ring", "Forest"]}, preset="tricky", step="draw", mana_burn=True
    )
    for move in ("expose-with C", "expose green-nonland", "draw main-nonland"):
        game.play(move)
    advance(game, "first main")
    floating = len(game.view(0)["players"][0]["pool"])
    assert (life(game)[0], floating > 0) == (20, True)
    end_step(game)
    assert life(game)[0] == 20 - floating


@pytest.mark.parametrize("preset", ["hydra", "mental", "edh"])
def test_jyhad_scores_the_prey(preset):
    game = seated(preset, {0: {"battlefield": [BEAR], "life": 5}, 1: {"life": 2}}, 5, jyhad=True)
    assert attackable(game, BEAR) == {1}
    fight(game, [BEAR])
    assert (each(game, "victory_points"), life(game)[0]) == ([1, 0, 0, 0, 0], 11)


def test_at_a_hydra_table_the_reward_shuffles_into_the_main_libraries():
    seats = {0: holding(BOLT, mana="R", graveyard=["Forest"]), 1: {"life": 1}}
    empty = {"main-land": [], "main-nonland": []}
    game = seated("hydra", seats, 3, jyhad=True, prey_shuffle=True, libraries=empty)
    cast(game, BOLT, "target player_1", "yes")
    libraries = game.view(None)["libraries"]
    assert [libraries[name]["top"]["name"] for name in empty] == ["Forest", BOLT]


def test_a_stalemate_at_a_jyhad_table_is_won_on_points():
    empty = {"main-land": [], "main-nonland": []}
    seats = {1: {"victory_points": 1}}
    game = seated("hydra", seats, 3, jyhad=True, libraries=empty, ask="useful")
    assert (game.is_over, game.truncated, game.returns()) == (True, False, [-0.5, 1, -0.5])


def test_edhs_legend_rule_holds_at_a_jyhad_table():
    seats = {0: holding("Pendelhaven"), 2: {"battlefield": ["Pendelhaven"]}}
    game = seated("edh", seats, 5, jyhad=True)
    game.play("play Pendelhaven")
    assert zone(game, 0, "graveyard") == zone(game, 2, "graveyard") == ["Pendelhaven"]


@pytest.mark.parametrize(
    "preset", ["hydra", "pointy", "mental", "edh", "tug-of-war", "partnership", "jyhad"]
)
def test_ante_combines_with_everything(preset):
    game = new_game(preset, seed=1, ante=True)
    assert [len(stake) for stake in each(game, "ante")] == [1] * game.num_players


@pytest.mark.parametrize("option", ["partnership", "jyhad", "tug_of_war"])
def test_a_series_at_a_table_ends_with_returns_that_sum_to_zero(option):
    game = new_game("continuous", seed=1, players=4, ante=True, max_turns=4, **{option: True})
    game.forfeit()
    game.playout(1)
    assert game.is_over
    assert sum(game.returns()) == pytest.approx(0)
