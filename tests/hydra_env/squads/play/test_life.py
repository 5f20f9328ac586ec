"""The hand as life, in the first edition and with side-up cards."""

import pytest

from tests.hydra_env.squads.table import (
    attack,
    cast,
    end_turn,
    first,
    offered,
    seat,
    side_up,
    winner,
)
from tests.table import asked, life, play, zone

FOUR = ["Brute", "Flyer", "Island", "Sentry"]


def test_the_damaged_player_chooses_a_discard_for_each_point():
    game = first(seat("Brute"), seat(hand=FOUR))
    attack(game, "Brute", "player_1")
    assert (game.player, asked(game), offered(game, "choose")) == (1, "discard", FOUR)
    assert "pass" not in game.moves()
    play(game, "choose Sentry", "choose Brute")
    assert (game.player, asked(game)) == (0, "action")
    assert zone(game, 1, "hand") == ["Flyer", "Island"]
    assert zone(game, 1, "graveyard") == ["Sentry", "Brute"]


def test_discards_never_come_back():
    game = first(seat("Wolf"), seat(hand=3))
    attack(game, "Wolf", "player_1")
    game.play("choose Plains")
    end_turn(game)
    end_turn(game)
    assert life(game) == [0, 2]


def test_damage_equal_to_the_hand_is_survived_and_the_next_point_is_not():
    game = first(seat("Brute", "Wolf"), seat(hand=2))
    attack(game, "Brute", "player_1")
    play(game, "choose Plains", "choose Plains")
    assert (game.is_over, life(game)) == (False, [0, 0])
    attack(game, "Wolf", "player_1")
    assert (game.returns(), game.truncated, game.moves()) == ([1.0, -1.0], False, {})


def test_a_whole_hand_is_discarded_without_a_question():
    game = first(seat("Brute", "Wolf"), seat(hand=["Flyer", "Island"]), ask="useful")
    game.play("attack Brute")
    assert (game.player, sorted(zone(game, 1, "graveyard"))) == (0, ["Flyer", "Island"])


@pytest.mark.parametrize("edition", [first, side_up])
@pytest.mark.parametrize("attacker", [0, 1])
def test_damage_beyond_the_hand_loses_at_once(edition, attacker):
    game = edition(*[seat("Brute+Flyer", hand=2)] * 2, active=attacker)
    attack(game, "Brute+Flyer", f"player_{1 - attacker}")
    assert winner(game) == attacker


def test_side_up_cards_are_neither_life_nor_discards():
    game = side_up(seat("Brute"), seat(hand=FOUR))
    attack(game, "Brute", "player_1")
    assert (game.player, life(game), zone(game, 1, "graveyard")) == (0, [0, 2], [])
    assert sorted(zone(game, 1, "hand") + zone(game, 1, "side_up")) == FOUR


def test_the_cards_turned_side_up_are_random_and_follow_the_seed():
    def turned(seed):
        game = side_up(seat("Flyer"), seat(hand=FOUR), seed=seed)
        attack(game, "Flyer", "player_1")
        return zone(game, 1, "side_up")[0]

    cards = [turned(seed) for seed in range(24)]
    assert sorted(set(cards)) == FOUR
    assert cards[:8] == [turned(seed) for seed in range(8)]


def test_side_up_cards_cannot_be_played():
    game = side_up(
        seat(mana="GU", hand=["Island", "Flyer"], side_up=["Forest", "Brute"]), step="upkeep"
    )
    assert offered(game, "play") == ["Island"]
    game.play("pass")
    assert offered(game, "cast") == ["Flyer"]


def test_side_up_cards_cannot_be_discarded():
    game = side_up(seat("Hexer", mana="BB"), seat(hand=["Flyer"], side_up=["Brute"]))
    game.play("activate Hexer")
    assert offered(game, "choose") == ["Flyer"]
    game.play("choose Flyer")
    assert offered(game, "activate") == []


def test_side_up_cards_come_back_when_their_owners_turn_ends():
    game = side_up(seat("Brute"), seat(hand=3))
    attack(game, "Brute", "player_1")
    end_turn(game)
    assert life(game) == [0, 1]
    end_turn(game)
    assert (life(game), zone(game, 1, "side_up")) == ([0, 3], [])


def test_side_up_damage_adds_up_within_a_turn():
    game = side_up(seat("Brute", "Brute"), seat(hand=3))
    attack(game, "Brute", "player_1")
    assert not game.is_over
    attack(game, "Brute", "player_1")
    assert winner(game) == 0


def test_side_up_damage_does_not_add_up_over_turns():
    game = side_up(seat("Brute"), seat(hand=2))
    for _ in range(3):
        attack(game, "Brute", "player_1")
        end_turn(game)
        end_turn(game)
    assert (game.is_over, life(game)) == (False, [0, 2])


def test_a_land_costs_life_and_a_unit_does_not():
    game = first(seat(hand=["Forest", "Brute", "Flyer"]), step="upkeep")
    game.play("play Forest")
    assert life(game)[0] == 2
    cast(game, "Brute")
    assert life(game)[0] == 2
