"""Without towns: guarding, retaliation, and damage from the top down."""

import pytest

from tests.hydra_env.squads.table import (
    attack,
    choices_after,
    end_turn,
    first,
    is_tapped,
    keywords,
    offered,
    seat,
    side_up,
    squads,
    tapped,
    wounds,
)
from tests.table import stats, zone


def test_untapped_squads_guard_the_player_and_the_tapped_squads():
    game = first(seat("Brute"), seat("Wolf", "Shade", tapped("Flyer")))
    assert choices_after(game, "attack Brute") == ["Shade", "Wolf"]


def test_with_no_guard_any_tapped_squad_or_the_player_may_be_attacked():
    game = first(seat("Brute", "Wolf"), seat(tapped("Shade"), tapped("Flyer")))
    assert choices_after(game, "attack Brute") == ["Flyer", "Shade", "player_1"]


def test_attacking_taps_and_a_tapped_squad_cannot_attack():
    game = side_up(seat("Brute", "Troll", tapped("Flyer")), seat(hand=2))
    attack(game, "Brute", "player_1")
    assert is_tapped(game, "Brute")
    assert offered(game, "attack") == ["Troll"]


def test_an_untapped_defender_strikes_back_even_as_it_dies():
    game = first(seat("Brute"), seat("Wolf"))
    attack(game, "Brute", "Wolf")
    assert [zone(game, each, "graveyard") for each in (0, 1)] == [["Brute"], ["Wolf"]]
    assert squads(game, 0) == squads(game, 1) == []


def test_both_squads_deal_the_power_that_they_had_before_the_blow():
    game = first(seat("Brute+Wolf+Shade"), seat("Wolf+Flyer+Archer"))
    attack(game, "Brute+Wolf+Shade", "Wolf+Flyer+Archer")
    assert (squads(game, 0), squads(game, 1)) == (["Shade"], [])


def test_a_tapped_defender_does_not_strike_back():
    game = first(seat("Wolf"), seat(tapped("Brute-Wall")))
    attack(game, "Wolf", "Brute-Wall")
    assert squads(game, 0) == ["Wolf"]


def test_a_defender_that_survives_taps_and_guards_no_more():
    game = first(seat("Wolf", "Brute"), seat("Shade"))
    attack(game, "Wolf", "Shade")
    assert is_tapped(game, "Shade")
    assert choices_after(game, "attack Brute") == ["Shade", "player_1"]


def test_a_defender_that_was_tapped_misses_its_turn_and_then_untaps():
    game = first(seat("Wolf"), seat("Shade", "Trampler"))
    attack(game, "Wolf", "Shade")
    end_turn(game)
    assert offered(game, "attack") == ["Trampler"]
    end_turn(game)
    assert not is_tapped(game, "Shade")


def test_a_squad_that_attacked_guards_in_the_other_players_turn():
    game = side_up(seat("Brute"), seat(tapped("Troll"), "Horror", hand=2))
    attack(game, "Brute", "player_1")
    end_turn(game)
    assert choices_after(game, "attack Horror") == ["Brute"]


@pytest.mark.parametrize(
    ("damage", "left", "dead"),
    [
        (1, ["Shade+Brute+Trampler"], []),
        (2, ["Brute+Trampler"], ["Shade"]),
        (3, ["Trampler"], ["Shade", "Brute"]),
        (4, ["Trampler"], ["Shade", "Brute"]),
        (5, [], ["Shade", "Brute", "Trampler"]),
        (6, [], ["Shade", "Brute", "Trampler"]),
    ],
)
def test_damage_kills_from_the_top_down(damage, left, dead):
    pack = "+".join(["Wolf"] * damage)
    game = first(seat(pack), seat(tapped("Shade+Brute+Trampler"), hand=1))
    attack(game, pack, "Shade+Brute+Trampler")
    assert (squads(game, 1), zone(game, 1, "graveyard")) == (left, dead)


def test_retaliation_kills_from_the_top_down_too():
    game = first(seat("Wolf+Brute"), seat("Archer"))
    attack(game, "Wolf+Brute", "Archer")
    assert squads(game, 0) == ["Brute"]


def test_damage_too_small_to_kill_is_lost():
    game = first(seat("Wolf", "Raider"), seat(tapped("Shade+Brute")))
    attack(game, "Wolf", "Shade+Brute")
    attack(game, "Raider", "Shade+Brute")
    assert wounds(game, "Shade+Brute") == [0, 0]


def test_a_dead_unit_takes_its_stats_and_keywords_with_it():
    game = first(seat("Wolf"), seat(tapped("Flyer+Trampler")))
    attack(game, "Wolf", "Flyer+Trampler")
    assert (stats(game, "Trampler"), keywords(game, "Trampler")) == ((1, 2), {"trample"})
