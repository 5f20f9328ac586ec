"""The table variants over Hydra, over the formats and over each other."""

import pytest

from hydra_env import ConfigError, position
from tests.scenario import BEAR, BOLT, new_game, player, seats_of, setup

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
    game = setup(
        player(hand=[BOLT], lands="R", life=17, **_red(preset)), preset=preset, tug_of_war=True
    )
    assert game.life() == [17, 0]
    game.cast(BOLT, "target player_1")
    assert game.returns() == [1, -1]


def _red(preset):
    return {"general": "Krenko, Mob Boss"} if preset == "edh" else {}


@pytest.mark.parametrize(("before", "after"), [(1, 6), (18, 20)])
def test_in_tug_of_war_a_rainbow_heals_up_to_twenty(before, after):
    seats = player(lands="WUBRG", life=before), {"life": 1}
    game = setup(*seats, preset="rainbow", tug_of_war=True)
    game.play("rainbow healing")
    game.resolve("target player_0")
    assert game.life() == [after, 1]


def test_but_not_a_player_at_zero():
    game = setup(player(lands="WUBRG"), preset="rainbow", tug_of_war=True)
    assert "rainbow deck" in game.moves()
    assert "rainbow healing" not in game.moves()


def test_in_tug_of_war_a_vanguard_starts_nobody_below_zero():
    assert new_game("vanguard", vanguards=["Ashnod", "Serra"], tug_of_war=True).life() == [0, 1]


def test_in_tug_of_war_a_general_still_kills():
    seats = player(HOUND, general=HOUND), {"general_damage": [20], "life": 15}
    game = setup(*seats, preset="edh", tug_of_war=True)
    game.attack(HOUND)
    assert game.returns() == [1, -1]


def test_hydras_empty_libraries_lose_nothing_in_tug_of_war():
    empty = {"main-land": [], "main-nonland": []}
    game = setup(preset="hydra", tug_of_war=True, step="upkeep", libraries=empty)
    game.pass_until("first main")
    assert game.eliminated() == []


@pytest.mark.parametrize("preset", ["hydra", "mental", "edh"])
def test_partnership_seats_four_and_has_its_transfer(preset):
    game = setup(*seats_of(4, {0: player(BEAR), 1: {"life": 2}}), preset=preset, partnership=True)
    assert game.legal_defenders(BEAR) == {1, 2, 3}
    game.declare_attackers(BEAR).pass_until("end of combat").finish_step()
    assert (game.asked(), game.player) == ("transfer", 3)


def test_mana_kept_from_a_draw_does_not_burn_before_it_drains():
    game = setup(player("Sol Ring", "Forest"), preset="tricky", step="draw", mana_burn=True)
    for move in ("expose-with C", "expose green-nonland", "draw main-nonland"):
        game.play(move)
    game.pass_until("first main")
    floating = len(game.view(0)["players"][0]["pool"])
    assert (game.life()[0], floating > 0) == (20, True)
    game.finish_step()
    assert game.life()[0] == 20 - floating


@pytest.mark.parametrize("preset", ["hydra", "mental", "edh"])
def test_jyhad_scores_the_prey(preset):
    game = setup(*seats_of(5, {0: player(BEAR, life=5), 1: {"life": 2}}), preset=preset, jyhad=True)
    assert game.legal_defenders(BEAR) == {1}
    game.attack(BEAR)
    assert (game.each_player("victory_points"), game.life()[0]) == ([1, 0, 0, 0, 0], 11)


def test_at_a_hydra_table_the_reward_shuffles_into_the_main_libraries():
    seats = {0: player(hand=[BOLT], lands="R", graveyard=["Forest"]), 1: {"life": 1}}
    empty = {"main-land": [], "main-nonland": []}
    game = setup(
        *seats_of(3, seats), preset="hydra", jyhad=True, prey_shuffle=True, libraries=empty
    )
    game.cast(BOLT, "target player_1", "yes")
    libraries = game.view(None)["libraries"]
    assert [libraries[name]["top"]["name"] for name in empty] == ["Forest", BOLT]


def test_a_stalemate_at_a_jyhad_table_is_won_on_points():
    empty = {"main-land": [], "main-nonland": []}
    seats = {1: {"victory_points": 1}}
    game = setup(*seats_of(3, seats), preset="hydra", jyhad=True, libraries=empty, ask="useful")
    assert (game.is_over, game.truncated, game.returns()) == (True, False, [-0.5, 1, -0.5])


def test_edhs_legend_rule_holds_at_a_jyhad_table():
    seats = {0: player(hand=["Pendelhaven"]), 2: player("Pendelhaven")}
    game = setup(*seats_of(5, seats), preset="edh", jyhad=True)
    game.play("play Pendelhaven")
    assert game.graveyard(0) == game.graveyard(2) == ["Pendelhaven"]


@pytest.mark.parametrize(
    "preset", ["hydra", "pointy", "mental", "edh", "tug-of-war", "partnership", "jyhad"]
)
def test_ante_combines_with_everything(preset):
    game = new_game(preset, seed=1, ante=True)
    assert [len(stake) for stake in game.each_player("ante")] == [1] * game.num_players


@pytest.mark.parametrize("option", ["partnership", "jyhad", "tug_of_war"])
def test_a_series_at_a_table_ends_with_returns_that_sum_to_zero(option):
    game = new_game("continuous", seed=1, players=4, ante=True, max_turns=4, **{option: True})
    game.forfeit()
    game.playout(1)
    assert game.is_over
    assert sum(game.returns()) == pytest.approx(0)
