"""Patrol: a land gives one squad +0/+1."""

from tests.scenario import player, tapped
from tests.scenario.squads import first_edition, in_zone, towns


def test_there_is_no_shelter_without_the_option():
    assert first_edition(player("Brute", lands="G")).offered("shelter") == set()
    assert towns(player(in_zone("Forest", "Brute"), lands="G")).stats("Brute") == (2, 1)


def test_any_land_shelters_a_squad_for_free_and_taps_nothing():
    game = first_edition(player("Brute", tapped("Island"), lands="R"), patrol=True)
    assert game.offered_after("shelter Brute") == {"Island", "Mountain"}
    game.play("shelter Brute", "choose Mountain")
    assert (game.stats("Brute"), game.permanent("Brute")["zone"]) == ((2, 2), "Mountain")
    assert (game.is_tapped("Brute"), game.lands(0, tapped=False)) == (False, ["Mountain"])
    assert game.offered("shelter") == set()


def test_a_new_squad_can_be_sheltered_and_still_grow():
    game = first_edition(player(hand=["Brute", "Trampler"], lands="GG"), patrol=True)
    game.cast_units("Brute")
    game.play("shelter Brute", "choose Forest")
    game.cast_units("Trampler")
    assert game.stats("Brute+Trampler") == (3, 4)


def test_a_land_takes_in_one_squad_a_turn_in_place_of_the_last():
    game = first_edition(player("Brute", "Wolf", lands="G"), patrol=True)
    game.play("shelter Brute", "choose Forest")
    assert game.offered("shelter") == set()
    game.next_turn()
    game.next_turn()
    assert game.offered("shelter") == {"Wolf"}
    game.play("shelter Wolf", "choose Forest")
    assert (game.stats("Brute"), game.stats("Wolf")) == ((2, 1), (1, 2))


def test_two_lands_of_one_name_shelter_two_squads():
    game = first_edition(player("Brute", "Wolf", lands="GG"), patrol=True)
    game.play("shelter Brute", "choose Forest", "shelter Wolf", "choose Forest")
    assert (game.stats("Brute"), game.stats("Wolf")) == ((2, 2), (1, 2))


def test_the_bonus_goes_to_whichever_unit_is_on_top():
    foe = player(tapped("Wolf+Flyer", zone="Forest"), lands="G")
    game = first_edition(player("Raider", "Brute"), foe, patrol=True)
    game.attack("Raider", "Wolf+Flyer")
    game.attack("Brute", "Wolf+Flyer")
    assert game.stats("Flyer") == (1, 2)


def test_one_blow_meets_the_bonus_only_once():
    foe = player(in_zone("Forest", "Wolf+Flyer+Shade"), lands="G")
    game = first_edition(player("Brute+Raider"), foe, patrol=True)
    game.attack("Brute+Raider", "Wolf+Flyer+Shade")
    assert game.squads(1) == ["Shade"]


def test_a_sheltered_squad_keeps_the_bonus_when_it_attacks():
    game = first_edition(player(in_zone("Forest", "Brute"), lands="G"), player("Wolf"), patrol=True)
    game.attack("Brute", "Wolf")
    assert (game.stats("Brute"), game.squads(1)) == ((2, 2), [])


def test_a_squad_whose_land_is_destroyed_loses_only_the_bonus():
    game = first_edition(
        player("Razer", lands="R"), player(in_zone("Forest", "Brute"), lands="GG"), patrol=True
    )
    game.play("activate Razer", "target Forest")
    assert (game.stats("Brute"), game.permanent("Brute")["zone"]) == ((2, 1), None)


def test_the_shelter_stays_with_the_top_part_of_a_split_squad():
    game = first_edition(player(in_zone("Plains", "Splitter+Brute"), lands="W"), patrol=True)
    game.play("activate Splitter+Brute", "target Splitter+Brute", "yes")
    assert (game.stats("Splitter"), game.stats("Brute")) == ((1, 2), (2, 1))


def test_with_towns_the_squad_in_a_lands_zone_has_the_bonus():
    game = towns(player("Brute", lands="G"), player("Flyer"), patrol=True)
    assert (game.stats("Brute"), game.offered("shelter")) == ((2, 1), set())
    game.attack("Brute", "Flyer", land="Forest")
    assert (game.stats("Brute"), game.unit_damage("Brute")) == ((2, 2), [1])


def test_a_wounded_unit_that_lived_by_the_bonus_dies_on_leaving_the_land():
    game = towns(player(in_zone("Forest", "Brute+Flyer", damage=1), lands="G"), patrol=True)
    game.play("move Brute+Flyer", "choose town-1-back")
    assert (game.squads(0), game.graveyard(0)) == (["Flyer"], ["Brute"])


def test_a_squad_that_dies_on_leaving_the_land_does_not_tap_the_one_it_went_to():
    game = towns(player(in_zone("Forest", "Brute", damage=1), "Flyer", lands="G"), patrol=True)
    game.play("move Brute", "choose town-1-front")
    assert (game.squads(0), game.is_tapped("Flyer")) == (["Flyer"], False)


def test_a_wounded_unit_that_lived_by_the_bonus_dies_when_another_goes_on_top():
    game = towns(
        player(in_zone("Forest", "Brute+Flyer", damage=1), "Troll", lands="G"), patrol=True
    )
    game.play("move Troll", "choose Forest")
    assert (game.squads(0), game.stats("Troll+Flyer")) == (["Troll+Flyer"], (2, 4))


def test_a_wounded_unit_survives_going_from_land_to_land():
    game = towns(player(in_zone("Forest", "Brute+Flyer", damage=1), lands="GU"), patrol=True)
    game.play("move Brute+Flyer", "choose Island")
    assert game.unit_damage("Brute+Flyer") == [1, 0]
