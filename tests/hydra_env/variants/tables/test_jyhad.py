"""Jyhad's table: prey, points, rewards and the edge. Its reach is in test_jyhad_reach.py."""

import pytest

from hydra_env import new_game
from tests.hydra_env.variants.tables.scenes import (
    BEAR,
    BOLT,
    attackable,
    each,
    gone,
    holding,
    options_after,
    seated,
    seen,
)
from tests.table import (
    activate,
    advance,
    asked,
    cast,
    fight,
    give_priority,
    life,
    next_turn,
    play,
    player,
    resolve,
    zone,
)

HOUND = "Isamaru, Hound of Konda"
LOW = {"life": 1}


def jyhad(seats, size=5, **options):
    return seated("jyhad", seats, size, players=size, **options)


def points(game):
    return each(game, "victory_points")


def bolted(victim, seats=(), size=5, **options):
    game = jyhad({0: holding(BOLT, mana="R"), victim: LOW, **dict(seats)}, size, **options)
    play(game, f"cast {BOLT}", f"target player_{victim}", *["pass"] * size)
    return game


def intervened(size, seats=()):
    """Seat 0's Divine Intervention has gone off."""
    last = {"name": "Divine Intervention", "counters": {"charge": 1}}
    game = jyhad({0: {"battlefield": [last]}, **dict(seats)}, size, step="upkeep")
    resolve(game)
    return game


def test_the_prey_is_to_the_left_and_the_predator_to_the_right():
    game = new_game("jyhad", seed=1)
    assert (each(game, "prey"), each(game, "predator")) == ([1, 2, 3, 4, 0], [4, 0, 1, 2, 3])
    assert points(game) == [0] * 5


def test_the_observation_has_prey_predator_reach_points_and_edge():
    game = jyhad({3: {"victory_points": 2}, 4: {"edge": True}}, edge=True)
    seats = seen(game, 2, "seats")
    assert [status >> 9 & 1 for status in seats["status"]] == [0, 1, 0, 0, 0]
    assert [status >> 10 & 1 for status in seats["status"]] == [1, 1, 0, 0, 1]
    assert seats["predator"] == [0, 0, 0, 0, 1]
    assert (seats["victory_points"], seats["edge"]) == ([0, 2, 0, 0, 0], [0, 0, 1, 0, 0])


def test_of_two_players_each_is_prey_and_predator():
    game = jyhad({}, 2)
    assert each(game, "prey") == each(game, "predator") == [1, 0]


def test_creatures_attack_only_the_prey():
    assert attackable(jyhad({4: {"battlefield": [BEAR]}}, active=4), BEAR) == {0}


def test_the_preys_withdrawal_gives_a_point_six_life_and_the_next_prey():
    game = bolted(1, {0: holding(BOLT, mana="R", battlefield=[BEAR])})
    assert (points(game), life(game)[0]) == ([1, 0, 0, 0, 0], 26)
    assert (each(game, "prey"), player(game, 2)["predator"]) == ([2, None, 3, 4, 0], 0)
    assert attackable(game, BEAR) == {2}


def test_it_does_not_matter_who_killed_the_prey():
    game = bolted(4)
    assert (points(game), life(game)[:4]) == ([0, 0, 0, 1, 0], [20, 20, 20, 26])


def test_nor_whether_it_ran_out_of_cards():
    game = jyhad({2: {"library": []}}, active=2, step="draw")
    assert (gone(game), points(game), life(game)[1]) == ([2], [0, 1, 0, 0, 0], 26)


def test_nor_whether_it_forfeited():
    game = jyhad({})
    game.forfeit()
    assert (points(game), life(game)[4]) == ([0, 0, 0, 0, 1], 26)


def test_a_leaver_takes_what_they_own():
    thief = holding(BOLT, mana="R", battlefield=[{"name": "Control Magic", "attached_to": BEAR}])
    game = bolted(1, {0: thief, 1: {"life": 1, "battlefield": [BEAR, "Forest"]}})
    assert [zone(game, seat, "battlefield") for seat in (0, 1)] == [["Mountain"], []]
    next_turn(game, to="upkeep")
    assert game.view(0)["active"] == 2


def test_a_predator_who_leaves_at_the_same_moment_has_the_point_but_no_life():
    game = jyhad({0: holding(mana="B", battlefield=["Pestilence"], life=1), 1: LOW})
    activate(game, "Pestilence")
    assert (gone(game), points(game)) == ([0, 1], [1, 0, 0, 0, 1])
    assert (life(game), player(game, 4)["prey"]) == ([0, 0, 20, 20, 25], 2)


def test_ten_life_is_an_option():
    assert life(bolted(1, prey_life=10))[0] == 30


@pytest.mark.parametrize(
    ("answer", "total", "graveyard", "library"),
    [("yes", 20, [], ["Fog", BOLT, "Tarpan"]), ("no", 26, ["Fog", BOLT], ["Tarpan"])],
)
def test_the_graveyard_may_be_shuffled_back_instead(answer, total, graveyard, library):
    hunter = holding(BOLT, mana="R", graveyard=["Fog"], library=["Tarpan"])
    game = bolted(1, {0: hunter}, prey_shuffle=True)
    assert (asked(game), game.player) == ("reward", 0)
    game.play(answer)
    assert (life(game)[0], points(game)[0]) == (total, 1)
    assert (zone(game, 0, "graveyard"), sorted(zone(game, 0, "library"))) == (graveyard, library)
    assert game.view(0)["players"][0]["library"]["known"] == []


def test_the_last_player_gains_one_more_point():
    game = bolted(1, size=2)
    assert (points(game), game.returns()) == ([2, 0], [1, -1])


def test_nobody_gains_that_if_nobody_survives():
    game = jyhad({0: holding("Earthquake", mana="RR", life=1), 1: LOW}, 2)
    cast(game, "Earthquake", "number 1")
    assert (game.is_over, points(game), game.returns()) == (True, [1, 1], [0, 0])


@pytest.mark.parametrize(("had", "returns"), [(4, [-0.5, 1, -0.5]), (3, [0.5, 0.5, -1])])
def test_the_most_points_win_though_their_holder_is_out(had, returns):
    seats = {0: holding(BOLT, BOLT, mana="RR"), 1: {"life": 1, "victory_points": had}, 2: LOW}
    game = jyhad(seats, 3)
    cast(game, BOLT, "target player_1")
    assert not game.is_over
    cast(game, BOLT, "target player_2")
    assert (points(game), game.returns()) == ([3, had, 0], returns)


def test_a_truncated_game_is_nothing_for_all():
    game = jyhad({0: {"victory_points": 3}}, 2, step="end", max_turns=1)
    play(game, "pass", "pass")
    assert (game.truncated, game.returns()) == (True, [0, 0])


def test_points_scored_in_a_clone_stay_there():
    game = jyhad({0: holding(BOLT, mana="R"), 1: LOW})
    cast(game.clone(), BOLT, "target player_1")
    assert (points(game), each(game, "prey")) == ([0] * 5, [1, 2, 3, 4, 0])


@pytest.mark.parametrize(("legend", "verb"), [(HOUND, "cast"), ("Pendelhaven", "play")])
def test_the_newer_legend_is_buried_across_the_whole_table(legend, verb):
    game = jyhad({0: holding(legend, mana="W"), 2: {"battlefield": [legend]}})
    game.play(f"{verb} {legend}")
    resolve(game)
    assert (zone(game, 0, "graveyard"), zone(game, 2, "battlefield")) == ([legend], [legend])


def test_combat_damage_to_the_prey_takes_the_edge():
    game = jyhad({0: {"battlefield": [BEAR]}, 3: {"edge": True}}, edge=True)
    fight(game, [BEAR])
    assert each(game, "edge") == [True, False, False, False, False]


def test_other_damage_does_not():
    seats = {0: holding(BOLT, mana="R", battlefield=[BEAR]), 1: {"battlefield": ["Tarpan"]}}
    game = jyhad({**seats, 3: {"edge": True}}, edge=True)
    cast(game, BOLT, "target player_1")
    fight(game, [BEAR], [("Tarpan", BEAR)])
    assert each(game, "edge") == [False, False, False, True, False]


def test_the_edge_gives_a_life_in_its_holders_upkeep_alone():
    game = jyhad({1: {"edge": True}}, edge=True, step="end")
    advance(game, "upkeep", active=1)
    assert life(game) == [20, 21, 20, 20, 20]
    advance(game, "upkeep", active=2)
    assert life(game) == [20, 21, 20, 20, 20]


def test_there_is_no_edge_unless_it_is_asked_for():
    game = jyhad({0: {"battlefield": [BEAR]}})
    fight(game, [BEAR])
    assert "edge" not in player(game, 0)


def test_releasing_the_edge_is_an_option_and_only_for_its_holder():
    assert "release edge" not in jyhad({0: {"edge": True}}, edge=True).moves()
    assert "release edge" not in jyhad({1: {"edge": True}}, edge_prevents=True).moves()


@pytest.mark.parametrize(("shielded", "total"), [("player_1", 19), (BEAR, 20)])
def test_the_released_edge_prevents_one_damage(shielded, total):
    holder = holding(mana="G", battlefield=[BEAR], edge=True)
    game = jyhad({0: holding("Shock", mana="R"), 1: holder}, edge_prevents=True)
    play(game, "cast Shock", f"target {shielded}")
    give_priority(game, 1)
    assert options_after(game, "release edge") == {"player_1", BEAR}
    play(game, "release edge", f"choose {shielded}")
    resolve(game)
    assert (life(game)[1], zone(game, 1, "graveyard")) == (total, [])
    assert not any(each(game, "edge"))


def test_divine_intervention_ends_the_game_for_three_of_five():
    game = intervened(5, {1: {"battlefield": [BEAR]}, 2: {"battlefield": [BEAR]}})
    assert (game.is_over, gone(game), points(game)) == (False, [0, 1, 4], [1, 1, 0, 0, 1])
    assert life(game)[2:4] == [20, 20]
    assert [len(cards) for cards in each(game, "battlefield")] == [0, 0, 1, 0, 0]


def test_after_it_one_player_has_no_prey_and_one_no_predator():
    game = intervened(6, {4: holding(BOLT, mana="R", battlefield=[BEAR])})
    assert (each(game, "prey")[2:5], each(game, "predator")[2:5]) == ([3, 4, None], [None, 2, 3])
    advance(game, "first main", active=4)
    assert attackable(game, BEAR) == set()
    assert options_after(game, f"cast {BOLT}") == {"player_3", "player_4", BEAR}


def test_the_player_without_prey_scores_no_withdrawal():
    game = intervened(6, {2: holding(BOLT, mana="R", life=1)})
    give_priority(game, 2)
    cast(game, BOLT, "target player_2")
    assert (points(game), life(game)[4]) == ([1, 1, 0, 0, 0, 1], 20)
    assert player(game, 4)["prey"] is None


def test_the_predator_of_that_player_goes_on_to_the_next_survivor():
    game = intervened(6, {3: holding(BOLT, mana="R"), 4: LOW})
    give_priority(game, 3)
    cast(game, BOLT, "target player_4")
    assert (points(game)[3], each(game, "prey")[2:4]) == (1, [3, 2])


def test_the_last_player_after_it_still_has_the_point_for_that():
    game = intervened(5, {2: holding(BOLT, mana="R"), 3: LOW})
    give_priority(game, 2)
    cast(game, BOLT, "target player_3")
    assert (points(game), game.returns()[2]) == ([1, 1, 2, 0, 1], 1)


def test_at_a_table_of_three_it_leaves_the_points_to_decide():
    game = intervened(3, {2: {"victory_points": 1}})
    assert (points(game), game.returns()) == ([1, 1, 2], [-0.5, -0.5, 1])
