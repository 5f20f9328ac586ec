"""Without towns: guarding, retaliation, and damage from the top down."""

import pytest

from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, side_up


def test_untapped_squads_guard_the_player_and_the_tapped_squads():
    game = first_edition(player("Brute"), player("Wolf", "Shade", tapped("Flyer")))
    assert game.offered_after("attack Brute") == {"Shade", "Wolf"}


def test_with_no_guard_any_tapped_squad_or_the_player_may_be_attacked():
    game = first_edition(player("Brute", "Wolf"), player(tapped("Shade"), tapped("Flyer")))
    assert game.offered_after("attack Brute") == {"Flyer", "Shade", "player_1"}


def test_attacking_taps_and_a_tapped_squad_cannot_attack():
    game = side_up(player("Brute", "Troll", tapped("Flyer")), player(hand=2))
    game.attack("Brute", "player_1")
    assert game.is_tapped("Brute")
    assert game.offered("attack") == {"Troll"}


def test_an_untapped_defender_strikes_back_even_as_it_dies():
    game = first_edition(player("Brute"), player("Wolf"))
    game.attack("Brute", "Wolf")
    assert [game.graveyard(each) for each in (0, 1)] == [["Brute"], ["Wolf"]]
    assert game.squads(0) == game.squads(1) == []


def test_both_squads_deal_the_power_that_they_had_before_the_blow():
    game = first_edition(player("Brute+Wolf+Shade"), player("Wolf+Flyer+Archer"))
    game.attack("Brute+Wolf+Shade", "Wolf+Flyer+Archer")
    assert (game.squads(0), game.squads(1)) == (["Shade"], [])


def test_a_tapped_defender_does_not_strike_back():
    game = first_edition(player("Wolf"), player(tapped("Brute-Wall")))
    game.attack("Wolf", "Brute-Wall")
    assert game.squads(0) == ["Wolf"]


def test_a_defender_that_survives_taps_and_guards_no_more():
    game = first_edition(player("Wolf", "Brute"), player("Shade"))
    game.attack("Wolf", "Shade")
    assert game.is_tapped("Shade")
    assert game.offered_after("attack Brute") == {"Shade", "player_1"}


def test_a_defender_that_was_tapped_misses_its_turn_and_then_untaps():
    game = first_edition(player("Wolf"), player("Shade", "Trampler"))
    game.attack("Wolf", "Shade")
    game.next_turn()
    assert game.offered("attack") == {"Trampler"}
    game.next_turn()
    assert not game.is_tapped("Shade")


def test_a_squad_that_attacked_guards_in_the_other_players_turn():
    game = side_up(player("Brute"), player(tapped("Troll"), "Horror", hand=2))
    game.attack("Brute", "player_1")
    game.next_turn()
    assert game.offered_after("attack Horror") == {"Brute"}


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
    game = first_edition(player(pack), player(tapped("Shade+Brute+Trampler"), hand=1))
    game.attack(pack, "Shade+Brute+Trampler")
    assert (game.squads(1), game.graveyard(1)) == (left, dead)


def test_retaliation_kills_from_the_top_down_too():
    game = first_edition(player("Wolf+Brute"), player("Archer"))
    game.attack("Wolf+Brute", "Archer")
    assert game.squads(0) == ["Brute"]


def test_damage_too_small_to_kill_is_lost():
    game = first_edition(player("Wolf", "Raider"), player(tapped("Shade+Brute")))
    game.attack("Wolf", "Shade+Brute")
    game.attack("Raider", "Shade+Brute")
    assert game.unit_damage("Shade+Brute") == [0, 0]


def test_a_dead_unit_takes_its_stats_and_keywords_with_it():
    game = first_edition(player("Wolf"), player(tapped("Flyer+Trampler")))
    game.attack("Wolf", "Flyer+Trampler")
    assert (game.stats("Trampler"), game.keywords("Trampler")) == ((1, 2), {"trample"})
