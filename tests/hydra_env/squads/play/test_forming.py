"""Without towns: the turn, playing cards, and the squads that they form."""

import pytest

from tests.hydra_env.squads.table import (
    attack,
    cast,
    end_turn,
    first,
    is_tapped,
    keywords,
    land_names,
    offered,
    pile_sizes,
    seat,
    side_up,
    squads,
    tapped,
)
from tests.table import asked, life, permanent, play, stats, zone


def test_one_land_is_played_in_the_upkeep_and_used_at_once():
    game = first(seat(hand=["Forest", "Forest", "Island", "Brute"]), step="upkeep")
    assert set(game.moves()) == {"pass", "play Forest", "play Island"}
    game.play("play Forest")
    assert set(game.moves()) == {"pass", "cast Brute"}


def test_a_land_draws_nothing():
    game = first(seat(hand=["Forest", "Brute"]), step="upkeep")
    game.play("play Forest")
    assert (zone(game, 0, "hand"), pile_sizes(game, 0)) == (["Brute"], [36])


def test_passing_the_upkeep_gives_up_the_land():
    game = first(seat(hand=["Forest"]), step="upkeep")
    game.play("pass")
    assert (game.view(0)["step"], list(game.moves())) == ("main", ["pass"])


def test_there_is_no_draw_step():
    game = first(seat(hand=2), seat(hand=3))
    end_turn(game)
    assert (game.turn, game.player, life(game), pile_sizes(game, 1)) == (2, 1, [2, 3], [36])


def test_a_unit_needs_an_untapped_land_of_its_colour():
    game = first(seat(tapped("Island"), mana="G", hand=["Brute", "Trampler", "Flyer", "Raider"]))
    assert offered(game, "cast") == ["Brute", "Trampler"]
    cast(game, "Brute")
    assert offered(game, "cast") == []
    assert is_tapped(game, "Forest")


def test_a_wolf_is_paid_with_the_colour_that_you_choose():
    game = first(seat(mana="RG", hand=["Wolf", "Brute", "Raider"]))
    game.play("cast Wolf")
    assert offered(game, "colour") == ["G", "R"]
    play(game, "colour R", "draw pile-1")
    assert offered(game, "cast") == ["Brute"]


def test_each_unit_draws_the_top_card_which_can_be_played_at_once():
    game = first(seat(mana="GGG", hand=["Brute"], library=["Trampler", "Druid", "Island", "Swamp"]))
    cast(game, "Brute", "Trampler", "Druid")
    assert (zone(game, 0, "hand"), pile_sizes(game, 0)) == (["Island"], [1])


def test_the_first_player_may_be_denied_its_first_draws():
    game = first(*[seat(mana="G", hand=["Brute"])] * 2, first_player_draws=False)
    game.play("cast Brute")
    end_turn(game)
    cast(game, "Brute")
    assert life(game) == [0, 1]


def test_a_turns_units_make_one_squad_with_the_first_on_top():
    game = first(seat(mana="WUG", hand=["Brute", "Flyer", "Sentry"]))
    cast(game, "Sentry", "Brute", "Flyer")
    assert squads(game, 0) == ["Sentry+Brute+Flyer"]
    assert stats(game, "Sentry+Brute+Flyer") == (4, 4)
    assert keywords(game, "Sentry+Brute+Flyer") == {"vigilance", "flying"}
    assert permanent(game, "Sentry+Brute+Flyer")["colours"] == "WUG"


def test_a_new_unit_does_not_join_an_older_squad():
    game = first(seat(mana="G", hand=["Brute", "Trampler"]))
    cast(game, "Brute")
    assert permanent(game, "Brute")["forming"]
    end_turn(game)
    end_turn(game)
    assert not permanent(game, "Brute")["forming"]
    cast(game, "Trampler")
    assert squads(game, 0) == ["Brute", "Trampler"]


def test_a_new_squad_is_tapped_until_its_players_turn_ends():
    game = first(seat(mana="G", hand=["Brute"]))
    cast(game, "Brute")
    assert is_tapped(game, "Brute")
    assert offered(game, "attack") == []
    end_turn(game)
    assert not is_tapped(game, "Brute")


@pytest.mark.parametrize("order", [("Raider", "Brute"), ("Brute", "Raider")])
def test_haste_anywhere_in_a_new_squad_readies_all_of_it(order):
    game = first(seat(mana="RG", hand=order))
    cast(game, *order)
    assert offered(game, "attack") == ["+".join(order)]


def test_units_after_an_attack_start_another_squad_without_its_haste():
    game = first(seat(mana="RGG", hand=["Raider", "Brute", "Trampler"]), seat(hand=1))
    cast(game, "Raider")
    attack(game, "Raider", "player_1")
    game.play("choose Plains")
    cast(game, "Brute", "Trampler")
    assert squads(game, 0) == ["Brute+Trampler", "Raider"]
    assert offered(game, "attack") == []


def test_units_after_a_spellcaster_is_used_start_another_squad():
    game = first(seat(mana="UURG", hand=["Scholar", "Raider", "Brute"]))
    cast(game, "Scholar", "Raider")
    play(game, "activate Scholar+Raider", "draw pile-1")
    cast(game, "Brute")
    assert squads(game, 0) == ["Brute", "Scholar+Raider"]


def test_an_older_squads_attack_leaves_the_new_one_forming():
    game = side_up(seat("Flyer", mana="GG", hand=["Brute", "Troll"]), seat(hand=1))
    cast(game, "Brute")
    attack(game, "Flyer", "player_1")
    cast(game, "Troll")
    assert squads(game, 0) == ["Brute+Troll", "Flyer"]


def test_a_unit_starts_afresh_if_the_new_squad_has_died():
    game = first(seat("Slayer", mana="BGG", hand=["Brute", "Trampler"]))
    cast(game, "Brute")
    play(game, "activate Slayer", "target Brute")
    cast(game, "Trampler")
    assert squads(game, 0) == ["Slayer", "Trampler"]


def test_the_end_of_a_turn_untaps_only_its_players_lands_and_squads():
    board = seat(tapped("Forest"), tapped("Brute"))
    game = first(board, board)
    end_turn(game)
    assert [is_tapped(game, "Brute", each) for each in (0, 1)] == [False, True]
    assert [land_names(game, each, tapped=True) for each in (0, 1)] == [[], ["Forest"]]


def test_like_squads_share_a_move_and_each_acts_once():
    game = side_up(seat("Brute", "Brute"), seat(hand=5))
    for _ in range(2):
        assert offered(game, "attack") == ["Brute"]
        attack(game, "Brute", "player_1")
    assert (offered(game, "attack"), life(game)) == ([], [0, 1])


def test_a_shield_or_being_new_tells_squads_of_one_name_apart():
    game = first(seat("Raider", {"name": "Raider", "shields": 1}, mana="R", hand=["Raider"]))
    cast(game, "Raider")
    notes = {each["move"]: each["text"] for each in game.view(0)["decision"]["options"]}
    assert notes == {
        "pass": "",
        "attack Raider": "",
        "attack Raider #2": "shielded",
        "attack Raider #3": "forming",
    }


def test_forced_choices_are_made_for_you_unless_every_one_is_asked():
    game = first(seat(mana="RG", hand=["Wolf-Wolf", "Plains"]), seat(hand=1), ask="useful")
    game.play("cast Wolf-Wolf")
    assert (game.player, asked(game)) == (1, "land")
    assert (squads(game, 0), life(game)) == (["Wolf-Wolf"], [2, 1])
