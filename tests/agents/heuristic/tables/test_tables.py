"""The table variants, and the cards on which they turn."""

import pytest

from tests.agents.heuristic.watching import attack_with, finish_turn, move, table, tapped
from tests.table import lands, life, zone


def test_in_a_tug_of_war_it_feeds_on_an_opponent_at_0():
    game = table({"battlefield": ["Craw Wurm"]}, {}, preset="tug-of-war")
    finish_turn(game)
    assert life(game) == [6, 0]


@pytest.mark.parametrize(("rival", "graveyard"), [(0, []), (19, ["Runeclaw Bear"])])
def test_in_a_tug_of_war_it_chumps_only_near_the_goal(rival, graveyard):
    attacker = {"life": rival, "battlefield": ["Centaur Courser"]}
    game = table(attacker, {"battlefield": ["Runeclaw Bear"]}, preset="tug-of-war")
    finish_turn(game, 1, attack_with("Centaur Courser"))
    assert zone(game, 1, "graveyard") == graveyard


@pytest.mark.parametrize("card", ["Lightning Bolt", "Stream of Life"])
def test_in_a_tug_of_war_it_takes_the_last_step(card):
    own = {"life": 18, "battlefield": lands("RGG"), "hand": [card]}
    game = table(own, {}, preset="tug-of-war")
    finish_turn(game)
    assert game.returns() == [1, -1]


def test_it_spares_its_partner():
    own = {"battlefield": ["Juggernaut", "Mountain"], "hand": ["Lightning Bolt"]}
    walls = {"battlefield": ["Craw Wurm"]}
    partner = {"life": 3, "battlefield": tapped("Hypnotic Specter")}
    game = table(own, walls, partner, walls, preset="partnership")
    assert {"choose player_1", "choose player_3"} & set(finish_turn(game))
    assert (life(game)[2], zone(game, 2, "graveyard")) == (3, [])


@pytest.mark.parametrize(("own", "after"), [(12, [5, 5]), (3, [3, -2])])
def test_it_shares_its_life_with_a_fallen_partner_if_both_can_live(own, after):
    game = table({"life": own}, {}, {"life": -2}, {}, preset="partnership")
    finish_turn(game)
    assert life(game)[::2] == after


def test_it_does_not_burn_to_death():
    own = {"life": 1, "battlefield": ["Sol Ring"], "hand": ["Sylvok Lifestaff"]}
    assert finish_turn(table(own, {}, mana_burn=True)) == []
    assert finish_turn(table(own, {})) == ["cast Sylvok Lifestaff"]


def test_it_finishes_its_prey_and_not_its_predator():
    own = {"battlefield": ["Mountain"], "hand": ["Lightning Bolt"]}
    game = table(own, {"life": 3}, {}, {}, {"life": 2}, preset="jyhad")
    finish_turn(game)
    assert life(game) == [26, 0, 20, 20, 2]


@pytest.mark.parametrize(("seat", "attacks"), [(1, True), (2, True), (4, False)])
def test_it_keeps_a_blocker_against_its_predator_alone(seat, attacks):
    seats = [{"life": 5, "battlefield": ["Centaur Courser"]}, {}, {}, {}, {}]
    seats[seat] = {"battlefield": tapped("Craw Wurm")}
    assert ("attack Centaur Courser" in finish_turn(table(*seats, preset="jyhad"))) == attacks


@pytest.mark.parametrize(("cards", "graveyard"), [(30, 9), (2, 0)])
def test_its_reward_is_life_unless_its_library_is_short(cards, graveyard):
    own = {"battlefield": ["Tarpan"], "library": ["Forest"] * cards, "graveyard": ["Forest"] * 9}
    game = table(own, {"life": 1}, {}, preset="jyhad", players=3, prey_shuffle=True)
    finish_turn(game)
    assert len(zone(game, 0, "graveyard")) == graveyard


def test_it_gives_up_the_edge_to_save_a_creature():
    foe = {"battlefield": ["Mountain"], "hand": ["Lightning Bolt"]}
    own = {"battlefield": ["Centaur Courser"], "edge": True}
    game = table(foe, own, {}, preset="jyhad", players=3, edge_prevents=True)
    finish_turn(game, 1, ["cast Lightning Bolt", "target Centaur Courser"])
    assert zone(game, 1, "battlefield") == ["Centaur Courser"]


def test_it_spreads_pestilence_until_the_creatures_die():
    own = {"battlefield": ["Pestilence", *lands("BBB")]}
    game = table(own, {"battlefield": ["Runeclaw Bear"] * 2})
    finish_turn(game)
    assert zone(game, 1, "graveyard") == ["Runeclaw Bear"] * 2


@pytest.mark.parametrize(("own", "theirs", "casts"), [(0, 6, True), (5, 0, False)])
def test_it_turns_the_wheel_when_it_gains_more_cards(own, theirs, casts):
    seat = {"battlefield": lands("RRR"), "hand": ["Wheel of Fortune", *["Craw Wurm"] * own]}
    game = table(seat, {"hand": ["Craw Wurm"] * theirs})
    assert (move(game) == "cast Wheel of Fortune") == casts


def test_it_sends_the_largest_attacker_into_the_maze():
    game = table({"battlefield": ["Tarpan", "Craw Wurm"]}, {"battlefield": ["Maze of Ith"]})
    finish_turn(game, 1, attack_with("Tarpan", "Craw Wurm"))
    assert life(game) == [20, 19]


def test_it_plays_a_land_for_mana_before_the_maze():
    assert move(table({"hand": ["Maze of Ith", "Forest"]}, {})) == "play Forest"


@pytest.mark.parametrize(("wurms", "casts"), [(0, False), (4, True)])
def test_it_plays_for_a_draw_only_when_far_behind(wurms, casts):
    own = {"battlefield": lands("W" * 8), "hand": ["Divine Intervention"]}
    game = table(own, {"battlefield": ["Craw Wurm"] * wurms})
    assert (move(game) == "cast Divine Intervention") == casts


def test_it_claims_the_best_card_of_the_ante():
    own = {"battlefield": lands("BBB"), "hand": ["Darkpact"], "ante": ["Swamp"]}
    game = table(own, {"ante": ["Grave Titan"]}, preset="ante")
    assert finish_turn(game) == ["cast Darkpact", "target Grave Titan"]
