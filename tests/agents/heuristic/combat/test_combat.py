import pytest

from tests.scenario import lands, player, tapped
from tests.scenario.heuristic import attack_with, setup


def attackers(own, theirs, own_life=20, their_life=20):
    game = setup(player(*own, life=own_life), player(*theirs, life=their_life))
    return sorted(made.removeprefix("attack ") for made in game.heuristic_turn())


def defend(attacking, blockers, life_total=20, **options):
    """The game after seat 0 has attacked with everything, and the heuristic has blocked."""
    game = setup(player(*attacking), player(*blockers, life=life_total), **options)
    game.heuristic_turn(seat=1, script=attack_with(*attacking))
    return game


def test_attacks_an_open_opponent():
    assert attackers(["Gray Ogre", "Wind Drake"], []) == ["Gray Ogre", "Wind Drake"]


def test_sends_only_the_flyer_past_a_bigger_blocker():
    assert attackers(["Gray Ogre", "Wind Drake"], ["Centaur Courser"]) == ["Wind Drake"]


def test_does_not_throw_a_big_creature_at_deathtouch():
    assert attackers(["Craw Wurm"], ["Typhoid Rats"]) == []


def test_first_strike_attacks_into_its_equal():
    assert attackers(["White Knight"], ["Gray Ogre"]) == ["White Knight"]


def test_attacks_with_everything_when_that_wins():
    ogres = ["Gray Ogre"] * 3
    assert attackers(ogres, ["Craw Wurm"], their_life=4) == ogres


def test_keeps_a_blocker_home_against_a_lethal_swing_back():
    assert attackers(["Wind Drake"], [tapped("Craw Wurm")], own_life=5) == []
    assert attackers(["Wind Drake"], [tapped("Craw Wurm")], own_life=5, their_life=2) != []


def test_counts_the_burn_in_its_hand_towards_a_lethal_attack():
    own = player("Wind Drake", "Mountain", hand=["Lightning Bolt"], life=5)
    game = setup(own, player(tapped("Craw Wurm"), life=5))
    game.heuristic_turn()
    assert game.returns() == [1, -1]


def test_attacks_the_seat_that_it_can_finish():
    game = setup(player("Craw Wurm"), {}, {"life": 6})
    assert game.heuristic_turn() == ["attack Craw Wurm", "choose player_2"]


def test_blocks_where_it_kills_and_survives():
    game = defend(["Gray Ogre"], ["Centaur Courser"])
    assert game.graveyard(0) == ["Gray Ogre"]


def test_takes_damage_rather_than_chump_block():
    assert defend(["Craw Wurm"], ["Gray Ogre"]).life() == [20, 14]


def test_chump_blocks_to_live_with_its_least_creature():
    game = defend(["Craw Wurm"], ["Wind Drake", "Tarpan"], life_total=6)
    assert game.graveyard(1) == ["Tarpan"]


def test_double_blocks_to_kill():
    game = defend(["Siege Mastodon"], ["Giant Spider", "Centaur Courser"])
    assert game.graveyard(0) == ["Siege Mastodon"]


def test_blocks_menace_with_two():
    game = defend(["Boggart Brute"], ["Giant Spider", "Siege Mastodon"])
    assert game.graveyard(0) == ["Boggart Brute"]


def test_puts_enough_toughness_before_a_trampler():
    game = defend(["Pelakka Wurm"], ["Tarpan", "Gray Ogre", "Gray Ogre"], life_total=3)
    assert game.life()[1] > 0


def test_blocks_and_regenerates():
    game = defend(["Craw Wurm"], ["Drudge Skeletons", *lands("B")])
    assert (game.life(), game.graveyard(1)) == ([20, 20], [])


@pytest.mark.parametrize("manual_damage", [False, True])
def test_kills_the_better_of_two_blockers(manual_damage):
    own = player("Juggernaut")
    theirs = player("Giant Spider", "Serra Angel")
    game = setup(own, theirs, manual_damage=manual_damage)
    game.heuristic_turn(script=["block Giant Spider", "block Serra Angel"])
    assert game.graveyard(1) == ["Serra Angel"]


def test_attacks_with_everything_when_a_trick_would_make_it_lethal():
    own = player("Forest", "Runeclaw Bear", "Runeclaw Bear", hand=["Giant Growth"])
    game = setup(own | {"life": 7}, player("Craw Wurm", life=5))
    game.heuristic_turn(script=["block Craw Wurm"])
    assert game.returns() == [1, -1]
