"""Patrol: a land gives one squad +0/+1."""

from tests.hydra_env.squads.table import (
    at,
    attack,
    cast,
    choices_after,
    end_turn,
    first,
    is_tapped,
    land_names,
    offered,
    seat,
    squads,
    tapped,
    towns,
    wounds,
)
from tests.table import permanent, play, stats, zone


def test_there_is_no_shelter_without_the_option():
    assert offered(first(seat("Brute", mana="G")), "shelter") == []
    assert stats(towns(seat(at("Forest", "Brute"), mana="G")), "Brute") == (2, 1)


def test_any_land_shelters_a_squad_for_free_and_taps_nothing():
    game = first(seat("Brute", tapped("Island"), mana="R"), patrol=True)
    assert choices_after(game, "shelter Brute") == ["Island", "Mountain"]
    play(game, "shelter Brute", "choose Mountain")
    assert (stats(game, "Brute"), permanent(game, "Brute")["zone"]) == ((2, 2), "Mountain")
    assert (is_tapped(game, "Brute"), land_names(game, 0, tapped=False)) == (False, ["Mountain"])
    assert offered(game, "shelter") == []


def test_a_new_squad_can_be_sheltered_and_still_grow():
    game = first(seat(mana="GG", hand=["Brute", "Trampler"]), patrol=True)
    cast(game, "Brute")
    play(game, "shelter Brute", "choose Forest")
    cast(game, "Trampler")
    assert stats(game, "Brute+Trampler") == (3, 4)


def test_a_land_takes_in_one_squad_a_turn_in_place_of_the_last():
    game = first(seat("Brute", "Wolf", mana="G"), patrol=True)
    play(game, "shelter Brute", "choose Forest")
    assert offered(game, "shelter") == []
    end_turn(game)
    end_turn(game)
    assert offered(game, "shelter") == ["Wolf"]
    play(game, "shelter Wolf", "choose Forest")
    assert (stats(game, "Brute"), stats(game, "Wolf")) == ((2, 1), (1, 2))


def test_two_lands_of_one_name_shelter_two_squads():
    game = first(seat("Brute", "Wolf", mana="GG"), patrol=True)
    play(game, "shelter Brute", "choose Forest", "shelter Wolf", "choose Forest")
    assert (stats(game, "Brute"), stats(game, "Wolf")) == ((2, 2), (1, 2))


def test_the_bonus_goes_to_whichever_unit_is_on_top():
    foe = seat(tapped("Wolf+Flyer", zone="Forest"), mana="G")
    game = first(seat("Raider", "Brute"), foe, patrol=True)
    attack(game, "Raider", "Wolf+Flyer")
    attack(game, "Brute", "Wolf+Flyer")
    assert stats(game, "Flyer") == (1, 2)


def test_one_blow_meets_the_bonus_only_once():
    foe = seat(at("Forest", "Wolf+Flyer+Shade"), mana="G")
    game = first(seat("Brute+Raider"), foe, patrol=True)
    attack(game, "Brute+Raider", "Wolf+Flyer+Shade")
    assert squads(game, 1) == ["Shade"]


def test_a_sheltered_squad_keeps_the_bonus_when_it_attacks():
    game = first(seat(at("Forest", "Brute"), mana="G"), seat("Wolf"), patrol=True)
    attack(game, "Brute", "Wolf")
    assert (stats(game, "Brute"), squads(game, 1)) == ((2, 2), [])


def test_a_squad_whose_land_is_destroyed_loses_only_the_bonus():
    game = first(seat("Razer", mana="R"), seat(at("Forest", "Brute"), mana="GG"), patrol=True)
    play(game, "activate Razer", "target Forest")
    assert (stats(game, "Brute"), permanent(game, "Brute")["zone"]) == ((2, 1), None)


def test_the_shelter_stays_with_the_top_part_of_a_split_squad():
    game = first(seat(at("Plains", "Splitter+Brute"), mana="W"), patrol=True)
    play(game, "activate Splitter+Brute", "target Splitter+Brute", "yes")
    assert (stats(game, "Splitter"), stats(game, "Brute")) == ((1, 2), (2, 1))


def test_with_towns_the_squad_in_a_lands_zone_has_the_bonus():
    game = towns(seat("Brute", mana="G"), seat("Flyer"), patrol=True)
    assert (stats(game, "Brute"), offered(game, "shelter")) == ((2, 1), [])
    attack(game, "Brute", "Flyer", by="Forest")
    assert (stats(game, "Brute"), wounds(game, "Brute")) == ((2, 2), [1])


def test_a_wounded_unit_that_lived_by_the_bonus_dies_on_leaving_the_land():
    game = towns(seat(at("Forest", "Brute+Flyer", damage=1), mana="G"), patrol=True)
    play(game, "move Brute+Flyer", "choose town-1-back")
    assert (squads(game, 0), zone(game, 0, "graveyard")) == (["Flyer"], ["Brute"])


def test_a_squad_that_dies_on_leaving_the_land_does_not_tap_the_one_it_went_to():
    game = towns(seat(at("Forest", "Brute", damage=1), "Flyer", mana="G"), patrol=True)
    play(game, "move Brute", "choose town-1-front")
    assert (squads(game, 0), is_tapped(game, "Flyer")) == (["Flyer"], False)


def test_a_wounded_unit_that_lived_by_the_bonus_dies_when_another_goes_on_top():
    game = towns(seat(at("Forest", "Brute+Flyer", damage=1), "Troll", mana="G"), patrol=True)
    play(game, "move Troll", "choose Forest")
    assert (squads(game, 0), stats(game, "Troll+Flyer")) == (["Troll+Flyer"], (2, 4))


def test_a_wounded_unit_survives_going_from_land_to_land():
    game = towns(seat(at("Forest", "Brute+Flyer", damage=1), mana="GU"), patrol=True)
    play(game, "move Brute+Flyer", "choose Island")
    assert wounds(game, "Brute+Flyer") == [1, 0]
