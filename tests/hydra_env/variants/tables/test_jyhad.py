"""Jyhad's table: prey, points, rewards and the edge. Its reach is in test_jyhad_reach.py."""

import pytest

from tests.scenario import BEAR, BOLT, new_game, player, seats_of, setup

HOUND = "Isamaru, Hound of Konda"
LOW = {"life": 1}


def jyhad(seats, size=5, **options):
    return setup(*seats_of(size, seats), preset="jyhad", players=size, **options)


def points(game):
    return game.each_player("victory_points")


def bolted(victim, seats=(), size=5, **options):
    game = jyhad({0: player(hand=[BOLT], lands="R"), victim: LOW, **dict(seats)}, size, **options)
    game.play(f"cast {BOLT}", f"target player_{victim}", *["pass"] * size)
    return game


def intervened(size, seats=()):
    """Seat 0's Divine Intervention has gone off."""
    last = {"name": "Divine Intervention", "counters": {"charge": 1}}
    game = jyhad({0: player(last), **dict(seats)}, size, step="upkeep")
    game.resolve()
    return game


def test_the_prey_is_to_the_left_and_the_predator_to_the_right():
    game = new_game("jyhad", seed=1)
    assert game.each_player("prey") == [1, 2, 3, 4, 0]
    assert game.each_player("predator") == [4, 0, 1, 2, 3]
    assert points(game) == [0] * 5


def test_the_observation_has_prey_predator_reach_points_and_edge():
    game = jyhad({3: {"victory_points": 2}, 4: {"edge": True}}, edge=True)
    seats = game.observed(2, "seats")
    assert [status >> 9 & 1 for status in seats["status"]] == [0, 1, 0, 0, 0]
    assert [status >> 10 & 1 for status in seats["status"]] == [1, 1, 0, 0, 1]
    assert seats["predator"] == [0, 0, 0, 0, 1]
    assert (seats["victory_points"], seats["edge"]) == ([0, 2, 0, 0, 0], [0, 0, 1, 0, 0])


def test_of_two_players_each_is_prey_and_predator():
    game = jyhad({}, 2)
    assert game.each_player("prey") == game.each_player("predator") == [1, 0]


def test_creatures_attack_only_the_prey():
    assert jyhad({4: player(BEAR)}, active=4).legal_defenders(BEAR) == {0}


def test_the_preys_withdrawal_gives_a_point_six_life_and_the_next_prey():
    game = bolted(1, {0: player(BEAR, hand=[BOLT], lands="R")})
    assert (points(game), game.life()[0]) == ([1, 0, 0, 0, 0], 26)
    assert (game.each_player("prey"), game.seat(2)["predator"]) == ([2, None, 3, 4, 0], 0)
    assert game.legal_defenders(BEAR) == {2}


def test_it_does_not_matter_who_killed_the_prey():
    game = bolted(4)
    assert (points(game), game.life()[:4]) == ([0, 0, 0, 1, 0], [20, 20, 20, 26])


def test_nor_whether_it_ran_out_of_cards():
    game = jyhad({2: {"library": []}}, active=2, step="draw")
    assert (game.eliminated(), points(game), game.life()[1]) == ([2], [0, 1, 0, 0, 0], 26)


def test_nor_whether_it_forfeited():
    game = jyhad({})
    game.forfeit()
    assert (points(game), game.life()[4]) == ([0, 0, 0, 0, 1], 26)


def test_a_leaver_takes_what_they_own():
    thief = player({"name": "Control Magic", "attached_to": BEAR}, hand=[BOLT], lands="R")
    game = bolted(1, {0: thief, 1: player(BEAR, "Forest", life=1)})
    assert [game.battlefield(seat) for seat in (0, 1)] == [["Mountain"], []]
    game.end_turn().pass_until("upkeep")
    assert game.view(0)["active"] == 2


def test_a_predator_who_leaves_at_the_same_moment_has_the_point_but_no_life():
    game = jyhad({0: player("Pestilence", lands="B", life=1), 1: LOW})
    game.activate("Pestilence")
    assert (game.eliminated(), points(game)) == ([0, 1], [1, 0, 0, 0, 1])
    assert (game.life(), game.seat(4)["prey"]) == ([0, 0, 20, 20, 25], 2)


def test_ten_life_is_an_option():
    assert bolted(1, prey_life=10).life()[0] == 30


@pytest.mark.parametrize(
    ("answer", "total", "graveyard", "library"),
    [("yes", 20, [], ["Fog", BOLT, "Tarpan"]), ("no", 26, ["Fog", BOLT], ["Tarpan"])],
)
def test_the_graveyard_may_be_shuffled_back_instead(answer, total, graveyard, library):
    hunter = player(hand=[BOLT], lands="R", graveyard=["Fog"], library=["Tarpan"])
    game = bolted(1, {0: hunter}, prey_shuffle=True)
    assert (game.asked(), game.player) == ("reward", 0)
    game.play(answer)
    assert (game.life()[0], points(game)[0]) == (total, 1)
    assert (game.graveyard(0), sorted(game.library(0))) == (graveyard, library)
    assert game.view(0)["players"][0]["library"]["known"] == []


def test_the_last_player_gains_one_more_point():
    game = bolted(1, size=2)
    assert (points(game), game.returns()) == ([2, 0], [1, -1])


def test_nobody_gains_that_if_nobody_survives():
    game = jyhad({0: player(hand=["Earthquake"], lands="RR", life=1), 1: LOW}, 2)
    game.cast("Earthquake", "number 1")
    assert (game.is_over, points(game), game.returns()) == (True, [1, 1], [0, 0])


@pytest.mark.parametrize(("had", "returns"), [(4, [-0.5, 1, -0.5]), (3, [0.5, 0.5, -1])])
def test_the_most_points_win_though_their_holder_is_out(had, returns):
    seats = {
        0: player(hand=[BOLT, BOLT], lands="RR"),
        1: {"life": 1, "victory_points": had},
        2: LOW,
    }
    game = jyhad(seats, 3)
    game.cast(BOLT, "target player_1")
    assert not game.is_over
    game.cast(BOLT, "target player_2")
    assert (points(game), game.returns()) == ([3, had, 0], returns)


def test_a_truncated_game_is_nothing_for_all():
    game = jyhad({0: {"victory_points": 3}}, 2, step="end", max_turns=1)
    game.play("pass", "pass")
    assert (game.truncated, game.returns()) == (True, [0, 0])


def test_points_scored_in_a_clone_stay_there():
    game = jyhad({0: player(hand=[BOLT], lands="R"), 1: LOW})
    game.clone().cast(BOLT, "target player_1")
    assert (points(game), game.each_player("prey")) == ([0] * 5, [1, 2, 3, 4, 0])


@pytest.mark.parametrize(("legend", "verb"), [(HOUND, "cast"), ("Pendelhaven", "play")])
def test_the_newer_legend_is_buried_across_the_whole_table(legend, verb):
    game = jyhad({0: player(hand=[legend], lands="W"), 2: player(legend)})
    game.play(f"{verb} {legend}")
    game.resolve()
    assert (game.graveyard(0), game.battlefield(2)) == ([legend], [legend])


def test_combat_damage_to_the_prey_takes_the_edge():
    game = jyhad({0: player(BEAR), 3: {"edge": True}}, edge=True)
    game.attack(BEAR)
    assert game.each_player("edge") == [True, False, False, False, False]


def test_other_damage_does_not():
    seats = {0: player(BEAR, hand=[BOLT], lands="R"), 1: player("Tarpan")}
    game = jyhad({**seats, 3: {"edge": True}}, edge=True)
    game.cast(BOLT, "target player_1")
    game.attack(BEAR, blocks=[("Tarpan", BEAR)])
    assert game.each_player("edge") == [False, False, False, True, False]


def test_the_edge_gives_a_life_in_its_holders_upkeep_alone():
    game = jyhad({1: {"edge": True}}, edge=True, step="end")
    game.pass_until("upkeep", active=1)
    assert game.life() == [20, 21, 20, 20, 20]
    game.pass_until("upkeep", active=2)
    assert game.life() == [20, 21, 20, 20, 20]


def test_there_is_no_edge_unless_it_is_asked_for():
    game = jyhad({0: player(BEAR)})
    game.attack(BEAR)
    assert "edge" not in game.seat(0)


def test_releasing_the_edge_is_an_option_and_only_for_its_holder():
    assert "release edge" not in jyhad({0: {"edge": True}}, edge=True).moves()
    assert "release edge" not in jyhad({1: {"edge": True}}, edge_prevents=True).moves()


@pytest.mark.parametrize(("shielded", "total"), [("player_1", 19), (BEAR, 20)])
def test_the_released_edge_prevents_one_damage(shielded, total):
    holder = player(BEAR, lands="G", edge=True)
    game = jyhad({0: player(hand=["Shock"], lands="R"), 1: holder}, edge_prevents=True)
    game.play("cast Shock", f"target {shielded}")
    game.give_priority(1)
    assert game.offered_after("release edge") == {"player_1", BEAR}
    game.play("release edge", f"choose {shielded}")
    game.resolve()
    assert (game.life()[1], game.graveyard(1)) == (total, [])
    assert not any(game.each_player("edge"))


def test_divine_intervention_ends_the_game_for_three_of_five():
    game = intervened(5, {1: player(BEAR), 2: player(BEAR)})
    assert (game.is_over, game.eliminated(), points(game)) == (False, [0, 1, 4], [1, 1, 0, 0, 1])
    assert game.life()[2:4] == [20, 20]
    assert [len(cards) for cards in game.each_player("battlefield")] == [0, 0, 1, 0, 0]


def test_after_it_one_player_has_no_prey_and_one_no_predator():
    game = intervened(6, {4: player(BEAR, hand=[BOLT], lands="R")})
    assert game.each_player("prey")[2:5] == [3, 4, None]
    assert game.each_player("predator")[2:5] == [None, 2, 3]
    game.pass_until("first main", active=4)
    assert game.legal_defenders(BEAR) == set()
    assert game.offered_after(f"cast {BOLT}") == {"player_3", "player_4", BEAR}


def test_the_player_without_prey_scores_no_withdrawal():
    game = intervened(6, {2: player(hand=[BOLT], lands="R", life=1)})
    game.give_priority(2)
    game.cast(BOLT, "target player_2")
    assert (points(game), game.life()[4]) == ([1, 1, 0, 0, 0, 1], 20)
    assert game.seat(4)["prey"] is None


def test_the_predator_of_that_player_goes_on_to_the_next_survivor():
    game = intervened(6, {3: player(hand=[BOLT], lands="R"), 4: LOW})
    game.give_priority(3)
    game.cast(BOLT, "target player_4")
    assert (points(game)[3], game.each_player("prey")[2:4]) == (1, [3, 2])


def test_the_last_player_after_it_still_has_the_point_for_that():
    game = intervened(5, {2: player(hand=[BOLT], lands="R"), 3: LOW})
    game.give_priority(2)
    game.cast(BOLT, "target player_3")
    assert (points(game), game.returns()[2]) == ([1, 1, 2, 0, 1], 1)


def test_at_a_table_of_three_it_leaves_the_points_to_decide():
    game = intervened(3, {2: {"victory_points": 1}})
    assert (points(game), game.returns()) == ([1, 1, 2], [-0.5, -0.5, 1])
