"""The hand as life, in the first edition and with side-up cards."""

import pytest

from tests.scenario import player
from tests.scenario.squads import first_edition, side_up

FOUR = ["Brute", "Flyer", "Island", "Sentry"]


def test_the_damaged_player_chooses_a_discard_for_each_point():
    game = first_edition(player("Brute"), player(hand=FOUR))
    game.attack("Brute", "player_1")
    assert (game.player, game.asked(), game.offered("choose")) == (1, "discard", set(FOUR))
    assert "pass" not in game.moves()
    game.play("choose Sentry", "choose Brute")
    assert (game.player, game.asked()) == (0, "action")
    assert game.hand(1) == ["Flyer", "Island"]
    assert game.graveyard(1) == ["Sentry", "Brute"]


def test_discards_never_come_back():
    game = first_edition(player("Wolf"), player(hand=3))
    game.attack("Wolf", "player_1")
    game.play("choose Plains")
    game.next_turn()
    game.next_turn()
    assert game.life() == [0, 2]


def test_damage_equal_to_the_hand_is_survived_and_the_next_point_is_not():
    game = first_edition(player("Brute", "Wolf"), player(hand=2))
    game.attack("Brute", "player_1")
    game.play("choose Plains", "choose Plains")
    assert (game.is_over, game.life()) == (False, [0, 0])
    game.attack("Wolf", "player_1")
    assert (game.returns(), game.truncated, game.moves()) == ([1.0, -1.0], False, {})


def test_a_whole_hand_is_discarded_without_a_question():
    game = first_edition(player("Brute", "Wolf"), player(hand=["Flyer", "Island"]), ask="useful")
    game.play("attack Brute")
    assert (game.player, sorted(game.graveyard(1))) == (0, ["Flyer", "Island"])


@pytest.mark.parametrize("edition", [first_edition, side_up])
@pytest.mark.parametrize("attacker", [0, 1])
def test_damage_beyond_the_hand_loses_at_once(edition, attacker):
    game = edition(*[player("Brute+Flyer", hand=2)] * 2, active=attacker)
    game.attack("Brute+Flyer", f"player_{1 - attacker}")
    assert game.winners() == [attacker]


def test_side_up_cards_are_neither_life_nor_discards():
    game = side_up(player("Brute"), player(hand=FOUR))
    game.attack("Brute", "player_1")
    assert (game.player, game.life(), game.graveyard(1)) == (0, [0, 2], [])
    assert sorted(game.hand(1) + game.zone(1, "side_up")) == FOUR


def test_the_cards_turned_side_up_are_random_and_follow_the_seed():
    def turned(seed):
        game = side_up(player("Flyer"), player(hand=FOUR), seed=seed)
        game.attack("Flyer", "player_1")
        return game.zone(1, "side_up")[0]

    cards = [turned(seed) for seed in range(24)]
    assert sorted(set(cards)) == FOUR
    assert cards[:8] == [turned(seed) for seed in range(8)]


def test_side_up_cards_cannot_be_played():
    game = side_up(
        player(hand=["Island", "Flyer"], lands="GU", side_up=["Forest", "Brute"]), step="upkeep"
    )
    assert game.offered("play") == {"Island"}
    game.play("pass")
    assert game.offered("cast") == {"Flyer"}


def test_side_up_cards_cannot_be_discarded():
    game = side_up(player("Hexer", lands="BB"), player(hand=["Flyer"], side_up=["Brute"]))
    game.play("activate Hexer")
    assert game.offered("choose") == {"Flyer"}
    game.play("choose Flyer")
    assert game.offered("activate") == set()


def test_side_up_cards_come_back_when_their_owners_turn_ends():
    game = side_up(player("Brute"), player(hand=3))
    game.attack("Brute", "player_1")
    game.next_turn()
    assert game.life() == [0, 1]
    game.next_turn()
    assert (game.life(), game.zone(1, "side_up")) == ([0, 3], [])


def test_side_up_damage_adds_up_within_a_turn():
    game = side_up(player("Brute", "Brute"), player(hand=3))
    game.attack("Brute", "player_1")
    assert not game.is_over
    game.attack("Brute", "player_1")
    assert game.winners() == [0]


def test_side_up_damage_does_not_add_up_over_turns():
    game = side_up(player("Brute"), player(hand=2))
    for _ in range(3):
        game.attack("Brute", "player_1")
        game.next_turn()
        game.next_turn()
    assert (game.is_over, game.life()) == (False, [0, 2])


def test_a_land_costs_life_and_a_unit_does_not():
    game = first_edition(player(hand=["Forest", "Brute", "Flyer"]), step="upkeep")
    game.play("play Forest")
    assert game.life()[0] == 2
    game.cast_units("Brute")
    assert game.life()[0] == 2
