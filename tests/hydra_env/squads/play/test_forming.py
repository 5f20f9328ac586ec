"""Without towns: the turn, playing cards, and the squads that they form."""

import pytest

from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, side_up


def test_one_land_is_played_in_the_upkeep_and_used_at_once():
    game = first_edition(player(hand=["Forest", "Forest", "Island", "Brute"]), step="upkeep")
    assert set(game.moves()) == {"pass", "play Forest", "play Island"}
    game.play("play Forest")
    assert set(game.moves()) == {"pass", "cast Brute"}


def test_a_land_draws_nothing():
    game = first_edition(player(hand=["Forest", "Brute"]), step="upkeep")
    game.play("play Forest")
    assert (game.hand(0), game.pile_sizes(0)) == (["Brute"], [36])


def test_passing_the_upkeep_gives_up_the_land():
    game = first_edition(player(hand=["Forest"]), step="upkeep")
    game.play("pass")
    assert (game.view(0)["step"], list(game.moves())) == ("main", ["pass"])


def test_there_is_no_draw_step():
    game = first_edition(player(hand=2), player(hand=3))
    game.next_turn()
    assert (game.turn, game.player, game.life(), game.pile_sizes(1)) == (2, 1, [2, 3], [36])


def test_a_unit_needs_an_untapped_land_of_its_colour():
    game = first_edition(
        player(tapped("Island"), hand=["Brute", "Trampler", "Flyer", "Raider"], lands="G")
    )
    assert game.offered("cast") == {"Brute", "Trampler"}
    game.cast_units("Brute")
    assert game.offered("cast") == set()
    assert game.is_tapped("Forest")


def test_a_wolf_is_paid_with_the_colour_that_you_choose():
    game = first_edition(player(hand=["Wolf", "Brute", "Raider"], lands="RG"))
    game.play("cast Wolf")
    assert game.offered("colour") == {"G", "R"}
    game.play("colour R", "draw pile-1")
    assert game.offered("cast") == {"Brute"}


def test_each_unit_draws_the_top_card_which_can_be_played_at_once():
    game = first_edition(
        player(hand=["Brute"], lands="GGG", library=["Trampler", "Druid", "Island", "Swamp"])
    )
    game.cast_units("Brute", "Trampler", "Druid")
    assert (game.hand(0), game.pile_sizes(0)) == (["Island"], [1])


def test_the_first_player_may_be_denied_its_first_draws():
    game = first_edition(*[player(hand=["Brute"], lands="G")] * 2, first_player_draws=False)
    game.play("cast Brute")
    game.next_turn()
    game.cast_units("Brute")
    assert game.life() == [0, 1]


def test_a_turns_units_make_one_squad_with_the_first_on_top():
    game = first_edition(player(hand=["Brute", "Flyer", "Sentry"], lands="WUG"))
    game.cast_units("Sentry", "Brute", "Flyer")
    assert game.squads(0) == ["Sentry+Brute+Flyer"]
    assert game.stats("Sentry+Brute+Flyer") == (4, 4)
    assert game.keywords("Sentry+Brute+Flyer") == {"vigilance", "flying"}
    assert game.permanent("Sentry+Brute+Flyer")["colours"] == "WUG"


def test_a_new_unit_does_not_join_an_older_squad():
    game = first_edition(player(hand=["Brute", "Trampler"], lands="G"))
    game.cast_units("Brute")
    assert game.permanent("Brute")["forming"]
    game.next_turn()
    game.next_turn()
    assert not game.permanent("Brute")["forming"]
    game.cast_units("Trampler")
    assert game.squads(0) == ["Brute", "Trampler"]


def test_a_new_squad_is_tapped_until_its_players_turn_ends():
    game = first_edition(player(hand=["Brute"], lands="G"))
    game.cast_units("Brute")
    assert game.is_tapped("Brute")
    assert game.offered("attack") == set()
    game.next_turn()
    assert not game.is_tapped("Brute")


@pytest.mark.parametrize("order", [("Raider", "Brute"), ("Brute", "Raider")])
def test_haste_anywhere_in_a_new_squad_readies_all_of_it(order):
    game = first_edition(player(hand=order, lands="RG"))
    game.cast_units(*order)
    assert game.offered("attack") == {"+".join(order)}


def test_units_after_an_attack_start_another_squad_without_its_haste():
    game = first_edition(player(hand=["Raider", "Brute", "Trampler"], lands="RGG"), player(hand=1))
    game.cast_units("Raider")
    game.attack("Raider", "player_1")
    game.play("choose Plains")
    game.cast_units("Brute", "Trampler")
    assert game.squads(0) == ["Brute+Trampler", "Raider"]
    assert game.offered("attack") == set()


def test_units_after_a_spellcaster_is_used_start_another_squad():
    game = first_edition(player(hand=["Scholar", "Raider", "Brute"], lands="UURG"))
    game.cast_units("Scholar", "Raider")
    game.play("activate Scholar+Raider", "draw pile-1")
    game.cast_units("Brute")
    assert game.squads(0) == ["Brute", "Scholar+Raider"]


def test_an_older_squads_attack_leaves_the_new_one_forming():
    game = side_up(player("Flyer", hand=["Brute", "Troll"], lands="GG"), player(hand=1))
    game.cast_units("Brute")
    game.attack("Flyer", "player_1")
    game.cast_units("Troll")
    assert game.squads(0) == ["Brute+Troll", "Flyer"]


def test_a_unit_starts_afresh_if_the_new_squad_has_died():
    game = first_edition(player("Slayer", hand=["Brute", "Trampler"], lands="BGG"))
    game.cast_units("Brute")
    game.play("activate Slayer", "target Brute")
    game.cast_units("Trampler")
    assert game.squads(0) == ["Slayer", "Trampler"]


def test_the_end_of_a_turn_untaps_only_its_players_lands_and_squads():
    board = player(tapped("Forest"), tapped("Brute"))
    game = first_edition(board, board)
    game.next_turn()
    assert [game.is_tapped("Brute", each) for each in (0, 1)] == [False, True]
    assert [game.lands(each, tapped=True) for each in (0, 1)] == [[], ["Forest"]]


def test_like_squads_share_a_move_and_each_acts_once():
    game = side_up(player("Brute", "Brute"), player(hand=5))
    for _ in range(2):
        assert game.offered("attack") == {"Brute"}
        game.attack("Brute", "player_1")
    assert (game.offered("attack"), game.life()) == (set(), [0, 1])


def test_a_shield_or_being_new_tells_squads_of_one_name_apart():
    game = first_edition(
        player("Raider", {"name": "Raider", "shields": 1}, hand=["Raider"], lands="R")
    )
    game.cast_units("Raider")
    notes = {each["move"]: each["text"] for each in game.view(0)["decision"]["options"]}
    assert notes == {
        "pass": "",
        "attack Raider": "",
        "attack Raider #2": "shielded",
        "attack Raider #3": "forming",
    }


def test_forced_choices_are_made_for_you_unless_every_one_is_asked():
    game = first_edition(
        player(hand=["Wolf-Wolf", "Plains"], lands="RG"), player(hand=1), ask="useful"
    )
    game.play("cast Wolf-Wolf")
    assert (game.player, game.asked()) == (1, "land")
    assert (game.squads(0), game.life()) == (["Wolf-Wolf"], [2, 1])
