"""The towns edition: attacking from lands, flanking, and lasting damage."""

import pytest

from tests.hydra_env.squads.table import (
    at,
    attack,
    choices_after,
    end_turn,
    is_tapped,
    land_names,
    offered,
    pile_sizes,
    seat,
    squads,
    tapped,
    towns,
    wounds,
)
from tests.table import asked, life, permanent, play, stats

TOWNS = [f"player_1 town-{number}" for number in "123"]
NO_TOWNS = {"town-1": [], "town-2": [], "town-3": []}


def in_reach(squad, land, foe):
    """What a squad could attack from this land."""
    game = towns(seat(squad, land), foe)
    return choices_after(game, f"attack {squad}", f"choose {land}")


def test_a_squad_attacks_only_from_a_land_of_its_colours():
    game = towns(seat("Brute+Flyer", "Sentry", "Pack Wolf", tapped("Island"), mana="GGR"))
    assert offered(game, "attack") == ["Brute+Flyer"]
    assert choices_after(game, "attack Brute+Flyer") == ["Forest", "Island"]


def test_an_attacker_stays_on_the_land_and_does_not_tap_it():
    game = towns(seat("Brute", mana="G"))
    attack(game, "Brute", TOWNS[1], by="Forest")
    assert (permanent(game, "Brute")["zone"], is_tapped(game, "Brute")) == ("Forest", True)
    assert (land_names(game, 0, tapped=True), pile_sizes(game, 1)) == ([], [12, 10, 12])


def test_an_attacker_leaves_its_town_open():
    game = towns(seat("Brute", mana="G"), seat("Sentry", mana="W"))
    attack(game, "Brute", TOWNS[1], by="Forest")
    end_turn(game)
    assert "player_0 town-1" in choices_after(game, "attack Sentry", "choose Plains")


def test_an_untapped_squad_on_the_land_joins_the_attack_with_its_keywords_and_colours():
    mine = seat("Brute", at("Forest", "Troll+Sentry"), mana="G")
    game = towns(mine, seat(at("Plains", "Duelist"), mana="W"))
    attack(game, "Brute", "Duelist", by="Forest")
    assert (squads(game, 0), squads(game, 1)) == (["Brute+Troll+Sentry"], [])
    assert list(game.moves()) == ["pass"]


@pytest.mark.parametrize(("is_resident_tapped", "left"), [(False, 9), (True, 10)])
def test_a_tapped_squad_on_the_land_is_joined_only_after_the_attack(is_resident_tapped, left):
    game = towns(seat("Brute", at("Forest", "Troll", tapped=is_resident_tapped), mana="G"))
    attack(game, "Brute", TOWNS[0], by="Forest")
    assert (pile_sizes(game, 1)[0], squads(game, 0)) == (left, ["Brute+Troll"])


def test_an_attacker_that_fights_alone_dies_alone():
    game = towns(seat("Brute", tapped("Troll", zone="Forest"), mana="G"), seat("Assassin"))
    attack(game, "Brute", "Assassin", by="Forest")
    assert (squads(game, 0), permanent(game, "Troll")["zone"]) == (["Troll"], "Forest")


@pytest.mark.parametrize(("is_wall_tapped", "attackers"), [(False, []), (True, ["Brute"])])
def test_an_untapped_wall_keeps_others_from_attacking_from_its_land(is_wall_tapped, attackers):
    game = towns(seat("Brute", at("Forest", "Brute-Wall", tapped=is_wall_tapped), mana="G"))
    assert offered(game, "attack") == attackers


@pytest.mark.parametrize("is_front_tapped", [False, True])
def test_a_front_squad_covers_its_own_town_and_back_zone_and_nothing_else(is_front_tapped):
    front = at("town-1-front", "Sentry", tapped=is_front_tapped)
    foe = seat(front, at("town-1-back", "Troll"), at("town-2-back", "Flyer"))
    assert in_reach("Brute", "Forest", foe) == ["Flyer", "Sentry", *TOWNS[1:]]


def test_a_front_squad_that_cannot_be_attacked_covers_nothing():
    foe = seat(at("town-1-front", "Horror"), at("town-1-back", "Troll"))
    assert in_reach("Brute", "Forest", foe) == ["Troll", *TOWNS]


def test_a_squad_on_a_land_is_attacked_by_sharing_that_lands_colour():
    foe = seat(at("Forest", "Troll+Flyer"), at("Island", "Flyer+Brute"), mana="GUW")
    assert in_reach("Sentry+Brute", "Plains", foe) == ["Troll+Flyer", *TOWNS]


def test_a_flyer_reaches_every_town_and_every_squad_without_fear():
    pieces = ["Sentry", "Horror", at("town-1-back", "Troll"), at("Forest", "Brute")]
    foe = seat(*pieces, mana="G", piles={"town-3": []})
    assert in_reach("Flyer", "Island", foe) == ["Brute", "Sentry", "Troll", *TOWNS[:2]]


def test_squads_on_lands_do_not_cover_a_player_without_towns():
    foe = seat(at("Forest", "Troll"), at("Plains", "Sentry"), mana="GW", piles=NO_TOWNS)
    assert in_reach("Brute", "Forest", foe) == ["Troll", "player_1"]


def test_killing_the_front_squad_opens_the_town():
    game = towns(seat("Brute", "Duelist", mana="GW"), seat("Flyer"))
    attack(game, "Duelist", "Flyer", by="Plains")
    assert choices_after(game, "attack Brute", "choose Forest") == TOWNS


def test_the_first_attack_taps_a_defender_and_the_second_flanks_it():
    game = towns(seat("Flyer", "Brute+Raider", mana="UG"), seat("Brute-Wall"))
    attack(game, "Flyer", "Brute-Wall", by="Island")
    assert (is_tapped(game, "Brute-Wall"), wounds(game, "Brute-Wall")) == (True, [1])
    attack(game, "Brute+Raider", "Brute-Wall", by="Forest")
    assert (squads(game, 1), wounds(game, "Brute+Raider")) == ([], [0, 0])


def test_what_is_left_after_a_kill_stays_on_the_next_unit_and_does_not_weaken_it():
    game = towns(seat("Brute", mana="G"), seat("Flyer+Sentry+Phantom"))
    attack(game, "Brute", "Flyer+Sentry+Phantom", by="Forest")
    assert (wounds(game, "Sentry+Phantom"), stats(game, "Sentry+Phantom")) == ([1, 0], (2, 4))


def test_the_next_upkeep_heals_both_players_units():
    game = towns(seat("Sentry", mana="W"), seat("Phantom"))
    attack(game, "Sentry", "Phantom", by="Plains")
    assert wounds(game, "Sentry") == wounds(game, "Phantom") == [1]
    game.play("pass")
    assert wounds(game, "Sentry") == wounds(game, "Phantom") == [0]


def test_a_wound_stays_on_its_unit_under_another_and_counts_towards_its_death():
    mine = seat("Flyer", at("town-2-back", "Sentry+Berserker", damage=1))
    game = towns(mine, stack=["Blast"])
    play(game, "move Flyer", "choose town-2-back")
    assert wounds(game, "Flyer+Sentry+Berserker") == [0, 1, 0]
    play(game, "resolve Blast", "target Flyer+Sentry+Berserker")
    assert wounds(game, "Berserker") == [0]


def test_regeneration_leaves_no_wound():
    game = towns(seat("Brute", mana="G"), seat("Flyer+Troll"))
    attack(game, "Brute", "Flyer+Troll", by="Forest")
    assert wounds(game, "Flyer+Troll") == [0, 0]


def test_frenzy_attacks_again_from_its_land_and_its_wounds_add_up():
    game = towns(seat("Berserker", mana="R"), seat("Flyer", "Raider"))
    attack(game, "Berserker", "Flyer", by="Mountain")
    assert wounds(game, "Berserker") == [1]
    attack(game, "Berserker", "Raider", by="Mountain")
    assert squads(game, 0) == squads(game, 1) == []


@pytest.mark.parametrize("whom", ["Phantom", TOWNS[1]])
def test_frenzy_gets_nothing_for_a_mere_wound_or_for_a_town(whom):
    game = towns(seat("Berserker", mana="R"), seat(tapped("Phantom")))
    attack(game, "Berserker", whom, by="Mountain")
    assert is_tapped(game, "Berserker")


def test_frenzy_is_tapped_again_by_joining_a_tapped_squad():
    game = towns(seat("Berserker", tapped("Raider", zone="Mountain"), mana="R"), seat("Flyer"))
    attack(game, "Berserker", "Flyer", by="Mountain")
    assert is_tapped(game, "Berserker+Raider")


def trample_over(foe):
    """A 3/3 with trample attacks a Troll, which has a toughness of 2."""
    game = towns(seat("Brute-Trampler", mana="G"), foe)
    attack(game, "Brute-Trampler", "Troll", by="Forest")
    return game


@pytest.mark.parametrize("zone", ["town-2-front", "town-2-back"])
def test_trample_goes_to_the_defenders_town(zone):
    assert pile_sizes(trample_over(seat(at(zone, "Troll"))), 1) == [12, 11, 12]


def test_trample_counts_the_defenders_wounds():
    game = trample_over(seat({"name": "Troll", "damage": 1}))
    assert pile_sizes(game, 1) == [10, 12, 12]


def test_trample_over_a_land_goes_to_any_standing_town_that_the_attacker_chooses():
    game = trample_over(seat(at("Forest", "Troll"), "Sentry", mana="G", piles={"town-2": []}))
    assert (game.player, offered(game, "choose")) == (0, [TOWNS[0], TOWNS[2]])
    game.play(f"choose {TOWNS[0]}")
    assert pile_sizes(game, 1) == [11, 0, 12]


def test_a_dead_trampler_still_has_its_town_chosen():
    game = towns(seat("Brute-Trampler", mana="G"), seat(at("Forest", "Brute+Assassin"), mana="G"))
    attack(game, "Brute-Trampler", "Brute+Assassin", by="Forest")
    assert (squads(game, 0), asked(game)) == ([], "trample")
    game.play(f"choose {TOWNS[2]}")
    assert pile_sizes(game, 1) == [12, 12, 11]


def test_trample_goes_to_a_player_without_towns():
    game = trample_over(seat(at("Forest", "Troll"), mana="G", hand=3, piles=NO_TOWNS))
    assert life(game) == [0, 2]
