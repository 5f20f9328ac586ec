"""The towns edition: attacking from lands, flanking, and lasting damage."""

import pytest

from tests.scenario import player, tapped
from tests.scenario.squads import in_zone, towns

TOWNS = [f"player_1 town-{number}" for number in "123"]
NO_TOWNS = {"town-1": [], "town-2": [], "town-3": []}


def in_reach(squad, land, foe):
    """What a squad could attack from this land."""
    game = towns(player(squad, land), foe)
    return game.offered_after(f"attack {squad}", f"choose {land}")


def test_a_squad_attacks_only_from_a_land_of_its_colours():
    game = towns(player("Brute+Flyer", "Sentry", "Pack Wolf", tapped("Island"), lands="GGR"))
    assert game.offered("attack") == {"Brute+Flyer"}
    assert game.offered_after("attack Brute+Flyer") == {"Forest", "Island"}


def test_an_attacker_stays_on_the_land_and_does_not_tap_it():
    game = towns(player("Brute", lands="G"))
    game.attack("Brute", TOWNS[1], land="Forest")
    assert (game.permanent("Brute")["zone"], game.is_tapped("Brute")) == ("Forest", True)
    assert (game.lands(0, tapped=True), game.pile_sizes(1)) == ([], [12, 10, 12])


def test_an_attacker_leaves_its_town_open():
    game = towns(player("Brute", lands="G"), player("Sentry", lands="W"))
    game.attack("Brute", TOWNS[1], land="Forest")
    game.next_turn()
    assert "player_0 town-1" in game.offered_after("attack Sentry", "choose Plains")


def test_an_untapped_squad_on_the_land_joins_the_attack_with_its_keywords_and_colours():
    mine = player("Brute", in_zone("Forest", "Troll+Sentry"), lands="G")
    game = towns(mine, player(in_zone("Plains", "Duelist"), lands="W"))
    game.attack("Brute", "Duelist", land="Forest")
    assert (game.squads(0), game.squads(1)) == (["Brute+Troll+Sentry"], [])
    assert list(game.moves()) == ["pass"]


@pytest.mark.parametrize(("is_resident_tapped", "left"), [(False, 9), (True, 10)])
def test_a_tapped_squad_on_the_land_is_joined_only_after_the_attack(is_resident_tapped, left):
    game = towns(player("Brute", in_zone("Forest", "Troll", tapped=is_resident_tapped), lands="G"))
    game.attack("Brute", TOWNS[0], land="Forest")
    assert (game.pile_sizes(1)[0], game.squads(0)) == (left, ["Brute+Troll"])


def test_an_attacker_that_fights_alone_dies_alone():
    game = towns(player("Brute", tapped("Troll", zone="Forest"), lands="G"), player("Assassin"))
    game.attack("Brute", "Assassin", land="Forest")
    assert (game.squads(0), game.permanent("Troll")["zone"]) == (["Troll"], "Forest")


@pytest.mark.parametrize(("is_wall_tapped", "attackers"), [(False, []), (True, ["Brute"])])
def test_an_untapped_wall_keeps_others_from_attacking_from_its_land(is_wall_tapped, attackers):
    game = towns(player("Brute", in_zone("Forest", "Brute-Wall", tapped=is_wall_tapped), lands="G"))
    assert game.offered("attack") == set(attackers)


@pytest.mark.parametrize("is_front_tapped", [False, True])
def test_a_front_squad_covers_its_own_town_and_back_zone_and_nothing_else(is_front_tapped):
    front = in_zone("town-1-front", "Sentry", tapped=is_front_tapped)
    foe = player(front, in_zone("town-1-back", "Troll"), in_zone("town-2-back", "Flyer"))
    assert in_reach("Brute", "Forest", foe) == {"Flyer", "Sentry", *TOWNS[1:]}


def test_a_front_squad_that_cannot_be_attacked_covers_nothing():
    foe = player(in_zone("town-1-front", "Horror"), in_zone("town-1-back", "Troll"))
    assert in_reach("Brute", "Forest", foe) == {"Troll", *TOWNS}


def test_a_squad_on_a_land_is_attacked_by_sharing_that_lands_colour():
    foe = player(in_zone("Forest", "Troll+Flyer"), in_zone("Island", "Flyer+Brute"), lands="GUW")
    assert in_reach("Sentry+Brute", "Plains", foe) == {"Troll+Flyer", *TOWNS}


def test_a_flyer_reaches_every_town_and_every_squad_without_fear():
    pieces = ["Sentry", "Horror", in_zone("town-1-back", "Troll"), in_zone("Forest", "Brute")]
    foe = player(*pieces, lands="G", piles={"town-3": []})
    assert in_reach("Flyer", "Island", foe) == {"Brute", "Sentry", "Troll", *TOWNS[:2]}


def test_squads_on_lands_do_not_cover_a_player_without_towns():
    foe = player(
        in_zone("Forest", "Troll"), in_zone("Plains", "Sentry"), lands="GW", piles=NO_TOWNS
    )
    assert in_reach("Brute", "Forest", foe) == {"Troll", "player_1"}


def test_killing_the_front_squad_opens_the_town():
    game = towns(player("Brute", "Duelist", lands="GW"), player("Flyer"))
    game.attack("Duelist", "Flyer", land="Plains")
    assert game.offered_after("attack Brute", "choose Forest") == set(TOWNS)


def test_the_first_attack_taps_a_defender_and_the_second_flanks_it():
    game = towns(player("Flyer", "Brute+Raider", lands="UG"), player("Brute-Wall"))
    game.attack("Flyer", "Brute-Wall", land="Island")
    assert (game.is_tapped("Brute-Wall"), game.unit_damage("Brute-Wall")) == (True, [1])
    game.attack("Brute+Raider", "Brute-Wall", land="Forest")
    assert (game.squads(1), game.unit_damage("Brute+Raider")) == ([], [0, 0])


def test_what_is_left_after_a_kill_stays_on_the_next_unit_and_does_not_weaken_it():
    game = towns(player("Brute", lands="G"), player("Flyer+Sentry+Phantom"))
    game.attack("Brute", "Flyer+Sentry+Phantom", land="Forest")
    assert (game.unit_damage("Sentry+Phantom"), game.stats("Sentry+Phantom")) == ([1, 0], (2, 4))


def test_the_next_upkeep_heals_both_players_units():
    game = towns(player("Sentry", lands="W"), player("Phantom"))
    game.attack("Sentry", "Phantom", land="Plains")
    assert game.unit_damage("Sentry") == game.unit_damage("Phantom") == [1]
    game.play("pass")
    assert game.unit_damage("Sentry") == game.unit_damage("Phantom") == [0]


def test_a_wound_stays_on_its_unit_under_another_and_counts_towards_its_death():
    mine = player("Flyer", in_zone("town-2-back", "Sentry+Berserker", damage=1))
    game = towns(mine, stack=["Blast"])
    game.play("move Flyer", "choose town-2-back")
    assert game.unit_damage("Flyer+Sentry+Berserker") == [0, 1, 0]
    game.play("resolve Blast", "target Flyer+Sentry+Berserker")
    assert game.unit_damage("Berserker") == [0]


def test_regeneration_leaves_no_wound():
    game = towns(player("Brute", lands="G"), player("Flyer+Troll"))
    game.attack("Brute", "Flyer+Troll", land="Forest")
    assert game.unit_damage("Flyer+Troll") == [0, 0]


def test_frenzy_attacks_again_from_its_land_and_its_wounds_add_up():
    game = towns(player("Berserker", lands="R"), player("Flyer", "Raider"))
    game.attack("Berserker", "Flyer", land="Mountain")
    assert game.unit_damage("Berserker") == [1]
    game.attack("Berserker", "Raider", land="Mountain")
    assert game.squads(0) == game.squads(1) == []


@pytest.mark.parametrize("whom", ["Phantom", TOWNS[1]])
def test_frenzy_gets_nothing_for_a_mere_wound_or_for_a_town(whom):
    game = towns(player("Berserker", lands="R"), player(tapped("Phantom")))
    game.attack("Berserker", whom, land="Mountain")
    assert game.is_tapped("Berserker")


def test_frenzy_is_tapped_again_by_joining_a_tapped_squad():
    game = towns(player("Berserker", tapped("Raider", zone="Mountain"), lands="R"), player("Flyer"))
    game.attack("Berserker", "Flyer", land="Mountain")
    assert game.is_tapped("Berserker+Raider")


def trample_over(foe):
    """A 3/3 with trample attacks a Troll, which has a toughness of 2."""
    game = towns(player("Brute-Trampler", lands="G"), foe)
    game.attack("Brute-Trampler", "Troll", land="Forest")
    return game


@pytest.mark.parametrize("zone", ["town-2-front", "town-2-back"])
def test_trample_goes_to_the_defenders_town(zone):
    assert trample_over(player(in_zone(zone, "Troll"))).pile_sizes(1) == [12, 11, 12]


def test_trample_counts_the_defenders_wounds():
    game = trample_over(player({"name": "Troll", "damage": 1}))
    assert game.pile_sizes(1) == [10, 12, 12]


def test_trample_over_a_land_goes_to_any_standing_town_that_the_attacker_chooses():
    game = trample_over(
        player(in_zone("Forest", "Troll"), "Sentry", lands="G", piles={"town-2": []})
    )
    assert (game.player, game.offered("choose")) == (0, {TOWNS[0], TOWNS[2]})
    game.play(f"choose {TOWNS[0]}")
    assert game.pile_sizes(1) == [11, 0, 12]


def test_a_dead_trampler_still_has_its_town_chosen():
    game = towns(
        player("Brute-Trampler", lands="G"), player(in_zone("Forest", "Brute+Assassin"), lands="G")
    )
    game.attack("Brute-Trampler", "Brute+Assassin", land="Forest")
    assert (game.squads(0), game.asked()) == ([], "trample")
    game.play(f"choose {TOWNS[2]}")
    assert game.pile_sizes(1) == [12, 12, 11]


def test_trample_goes_to_a_player_without_towns():
    game = trample_over(player(in_zone("Forest", "Troll"), hand=3, lands="G", piles=NO_TOWNS))
    assert game.life() == [0, 2]
