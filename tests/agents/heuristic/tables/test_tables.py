"""The table variants, and the cards on which they turn."""

import pytest

from tests.scenario import player, tapped
from tests.scenario.heuristic import attack_with, setup


def test_in_a_tug_of_war_it_feeds_on_an_opponent_at_0():
    game = setup(player("Craw Wurm"), {}, preset="tug-of-war")
    game.heuristic_turn()
    assert game.life() == [6, 0]


@pytest.mark.parametrize(("rival", "graveyard"), [(0, []), (19, ["Runeclaw Bear"])])
def test_in_a_tug_of_war_it_chumps_only_near_the_goal(rival, graveyard):
    attacker = player("Centaur Courser", life=rival)
    game = setup(attacker, player("Runeclaw Bear"), preset="tug-of-war")
    game.heuristic_turn(1, attack_with("Centaur Courser"))
    assert game.graveyard(1) == graveyard


@pytest.mark.parametrize("card", ["Lightning Bolt", "Stream of Life"])
def test_in_a_tug_of_war_it_takes_the_last_step(card):
    own = player(hand=[card], lands="RGG", life=18)
    game = setup(own, {}, preset="tug-of-war")
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_it_spares_its_partner():
    own = player("Juggernaut", "Mountain", hand=["Lightning Bolt"])
    walls = player("Craw Wurm")
    partner = player(tapped("Hypnotic Specter"), life=3)
    game = setup(own, walls, partner, walls, preset="partnership")
    assert {"choose player_1", "choose player_3"} & set(game.heuristic_turn())
    assert (game.life()[2], game.graveyard(2)) == (3, [])


@pytest.mark.parametrize(("own", "after"), [(12, [5, 5]), (3, [3, -2])])
def test_it_shares_its_life_with_a_fallen_partner_if_both_can_live(own, after):
    game = setup({"life": own}, {}, {"life": -2}, {}, preset="partnership")
    game.heuristic_turn()
    assert game.life()[::2] == after


def test_it_does_not_burn_to_death():
    own = player("Sol Ring", hand=["Sylvok Lifestaff"], life=1)
    assert setup(own, {}, mana_burn=True).heuristic_turn() == []
    assert setup(own, {}).heuristic_turn() == ["cast Sylvok Lifestaff"]


def test_it_finishes_its_prey_and_not_its_predator():
    own = player("Mountain", hand=["Lightning Bolt"])
    game = setup(own, {"life": 3}, {}, {}, {"life": 2}, preset="jyhad")
    game.heuristic_turn()
    assert game.life() == [26, 0, 20, 20, 2]


@pytest.mark.parametrize(("seat", "attacks"), [(1, True), (2, True), (4, False)])
def test_it_keeps_a_blocker_against_its_predator_alone(seat, attacks):
    seats = [player("Centaur Courser", life=5), {}, {}, {}, {}]
    seats[seat] = player(tapped("Craw Wurm"))
    assert ("attack Centaur Courser" in setup(*seats, preset="jyhad").heuristic_turn()) == attacks


@pytest.mark.parametrize(("cards", "graveyard"), [(30, 9), (2, 0)])
def test_its_reward_is_life_unless_its_library_is_short(cards, graveyard):
    own = player("Tarpan", library=["Forest"] * cards, graveyard=["Forest"] * 9)
    game = setup(own, {"life": 1}, {}, preset="jyhad", players=3, prey_shuffle=True)
    game.heuristic_turn()
    assert len(game.graveyard(0)) == graveyard


def test_it_gives_up_the_edge_to_save_a_creature():
    foe = player("Mountain", hand=["Lightning Bolt"])
    own = player("Centaur Courser", edge=True)
    game = setup(foe, own, {}, preset="jyhad", players=3, edge_prevents=True)
    game.heuristic_turn(1, ["cast Lightning Bolt", "target Centaur Courser"])
    assert game.battlefield(1) == ["Centaur Courser"]


def test_it_spreads_pestilence_until_the_creatures_die():
    own = player("Pestilence", lands="BBB")
    game = setup(own, player(*["Runeclaw Bear"] * 2))
    game.heuristic_turn()
    assert game.graveyard(1) == ["Runeclaw Bear"] * 2


@pytest.mark.parametrize(("own", "theirs", "casts"), [(0, 6, True), (5, 0, False)])
def test_it_turns_the_wheel_when_it_gains_more_cards(own, theirs, casts):
    seat = player(hand=["Wheel of Fortune", *["Craw Wurm"] * own], lands="RRR")
    game = setup(seat, player(hand=["Craw Wurm"] * theirs))
    assert (game.heuristic_move() == "cast Wheel of Fortune") == casts


def test_it_sends_the_largest_attacker_into_the_maze():
    game = setup(player("Tarpan", "Craw Wurm"), player("Maze of Ith"))
    game.heuristic_turn(1, attack_with("Tarpan", "Craw Wurm"))
    assert game.life() == [20, 19]


def test_it_plays_a_land_for_mana_before_the_maze():
    assert setup(player(hand=["Maze of Ith", "Forest"]), {}).heuristic_move() == "play Forest"


@pytest.mark.parametrize(("wurms", "casts"), [(0, False), (4, True)])
def test_it_plays_for_a_draw_only_when_far_behind(wurms, casts):
    own = player(hand=["Divine Intervention"], lands="W" * 8)
    game = setup(own, player(*["Craw Wurm"] * wurms))
    assert (game.heuristic_move() == "cast Divine Intervention") == casts


def test_it_claims_the_best_card_of_the_ante():
    own = player(hand=["Darkpact"], lands="BBB", ante=["Swamp"])
    game = setup(own, {"ante": ["Grave Titan"]}, preset="ante")
    assert game.heuristic_turn() == ["cast Darkpact", "target Grave Titan"]
