"""The 21 Hero cards."""

import pytest

from tests.scenario import BEAR, COURSER, HYDRA, OGRE, WURM, lands, new_game, tapped
from tests.scenario.challenge import BRUTE, HEAD, hero, heroes_turn, hydras_turn

NEW_BEAR = {"name": BEAR, "sick": True}


def equipped(name, creature=BEAR, **rest):
    """A Bear that has just been equipped, which has cost two lands."""
    game = heroes_turn(hero(name, creature, lands="GGGG"), hero(OGRE), **rest)
    game.activate(name, *["mode 2"] * (name == "Cloak of the Philosopher"))
    assert (game.permanent(name)["attached_to"]["name"], game.untapped_lands()) == (BEAR, 2)
    return game


def test_the_avenger():
    game = heroes_turn(hero("The Avenger", BEAR, lands="GGGG"), hero(OGRE), side=[BRUTE, HEAD])
    game.activate("The Avenger")
    assert (game.untapped_lands(), game.is_tapped("The Avenger")) == (1, True)
    assert game.attack((BEAR, BRUTE)).battlefield(HYDRA) == [HEAD]
    assert game.end_turn().permanent(BEAR)["keywords"] == []


def test_the_hunter():
    game = heroes_turn(hero("The Hunter", BEAR, lands=""), hero(OGRE)).activate("The Hunter")
    assert (game.stats(BEAR), "activate The Hunter" in game.moves()) == ((3, 3), False)
    assert game.end_turn().stats(BEAR) == (2, 2)


def test_the_philosopher():
    game = hydras_turn(hero("The Philosopher", BEAR, lands="GGG"), side=[HEAD, BRUTE])
    game.activate("The Philosopher", f"target {BRUTE}")
    assert (game.untapped_lands(), game.end_turn().life()) == (1, [19])


def test_the_protector():
    game = hydras_turn(hero("The Protector", lands=""), hero())
    game.activate("The Protector", "target player_1")
    assert game.end_turn().life() == [17, 18]


def test_the_warrior():
    game = heroes_turn(hero("The Warrior", NEW_BEAR, lands=""), side=[HEAD]).activate("The Warrior")
    assert game.attack((BEAR, HEAD)).each_permanent("damage", HYDRA) == [2]


def test_the_harvester():
    game = heroes_turn(hero("The Harvester", hand=[BEAR], lands=""))
    game.activate("The Harvester", f"choose {BEAR}")
    assert (game.hand(0), game.graveyard(0)) == (["Forest"], [BEAR])
    assert "activate The Harvester" not in game.moves()


def test_the_slayer():
    game = new_game("challenge", seed=1, players=2, heroes=[[], ["The Slayer"]])
    assert game.life() == [20, 27]


def test_the_general():
    game = heroes_turn(hero("The General", tapped(BEAR), lands=""), hero(tapped(OGRE)))
    game.activate("The General")
    assert (game.stats(BEAR), game.is_tapped(BEAR)) == ((3, 3), False)
    assert (game.stats(OGRE), game.is_tapped(OGRE)) == ((2, 2), True)
    assert (game.exile(0), game.end_turn().stats(BEAR)) == (["The General"], (2, 2))


def test_the_provider():
    game = heroes_turn(hero("The Provider", WURM, lands=""), hero(OGRE)).activate("The Provider")
    assert (game.life(), game.exile(0)) == ([26, 20], ["The Provider"])
    assert game.end_turn().stats(WURM) == (8, 6)


def test_the_savant():
    game = heroes_turn(hero("The Savant", lands=""), hero(BEAR), side=[HEAD, tapped(BRUTE), OGRE])
    game.activate("The Savant")
    assert (game.is_tapped(BEAR), game.exile(0)) == (False, ["The Savant"])
    assert game.next_turn().each_permanent("tapped", HYDRA) == [True] * 3
    assert game.next_turn().life() == [20, 20]
    assert game.next_turn().each_permanent("tapped", HYDRA) == [False] * 3


def test_the_tyrant():
    side = [{"name": HEAD, "damage": 2}, BRUTE, "Typhoid Rats"]
    game = heroes_turn(hero("The Tyrant", lands=""), hero(BEAR), side=side).activate("The Tyrant")
    assert game.battlefield(HYDRA) == [BRUTE]
    assert game.each_permanent("toughness", HYDRA) == [5]
    assert game.stats(BEAR) == (2, 2)
    assert game.exile(0) == ["The Tyrant"]
    assert game.end_turn().each_permanent("toughness", HYDRA) == [6]


def test_the_warmonger():
    game = heroes_turn(hero("The Warmonger", NEW_BEAR, lands=""), hero(OGRE), side=[BRUTE])
    game.activate("The Warmonger")
    assert (game.stats(BEAR), game.stats(OGRE)) == ((4, 2), (2, 2))
    assert game.attack((BEAR, BRUTE)).each_permanent("damage", HYDRA) == [4]
    assert game.exile(0) == ["The Warmonger"]


def test_the_explorer():
    game = heroes_turn(hero("The Explorer", hand=lands("GGG")), hero())
    assert [seat["land_drops"] for seat in game.view(0)["players"]] == [2, 1]
    game.play("play Forest", "play Forest")
    assert "play Forest" not in game.moves()
    assert "play Forest" not in game.next_turn().moves()
    assert game.next_turn().view(0)["players"][0]["land_drops"] == 2


def test_the_vanquisher():
    game = new_game("challenge", seed=1, players=2, heroes=[["The Vanquisher"], []])
    assert game.hand_sizes() == [8, 7]
    game.play("yes")
    assert game.hand_sizes() == [7, 7]
    game = heroes_turn(hero("The Vanquisher", hand=[BEAR] * 10), hero(hand=[BEAR] * 10))
    assert game.end_turn().hand_sizes() == [8, 7]


def test_axe_of_the_warmonger():
    game = equipped("Axe of the Warmonger", NEW_BEAR, side=[BRUTE])
    assert game.stats(BEAR) == (4, 3)
    assert game.attack((BEAR, BRUTE)).each_permanent("damage", HYDRA) == [4]


def test_bow_of_the_hunter():
    game = equipped("Bow of the Hunter", side=[HEAD]).activate(BEAR, f"target {HEAD}")
    assert (game.each_permanent("damage", HYDRA), game.is_tapped(BEAR)) == ([2], True)
    assert f"activate {BEAR}" not in equipped("Bow of the Hunter", NEW_BEAR).moves()


def test_cloak_of_the_philosopher():
    game = equipped("Cloak of the Philosopher", tapped(BEAR))
    game.activate("Cloak of the Philosopher", "mode 1")
    assert (game.stats(BEAR), game.is_tapped(BEAR)) == ((3, 3), False)
    assert game.untapped_lands() == 0


def test_lash_of_the_tyrant():
    game = equipped("Lash of the Tyrant", side=[BRUTE, HEAD])
    assert (game.stats(BEAR), game.attack((BEAR, BRUTE)).battlefield(HYDRA)) == ((3, 4), [HEAD])


def test_spear_of_the_general():
    game = equipped("Spear of the General", side=[BRUTE, WURM])
    assert game.stats(BEAR) == (4, 2)
    assert (game.attack((BEAR, BRUTE)).battlefield(HYDRA), BEAR in game.board()) == ([BRUTE], True)


def test_the_champion():
    library = ["Sol Ring", "Akroma's Memorial", "Krenko, Mob Boss", *[BEAR, OGRE] * 5]
    game = heroes_turn(hero("The Champion", lands="GGG", library=library))
    game.play("activate The Champion")
    assert set(game.pass_until_asked("search").moves()) == {"choose Akroma's Memorial", "pass"}
    game.resolve("choose Akroma's Memorial")
    assert (game.board(), game.exile(0)) == (["Akroma's Memorial"], ["The Champion"])
    assert game.untapped_lands() == 1
    assert game.library(0) != [library[0], *library[2:]]
    assert "activate The Champion" not in heroes_turn(hero(tapped("The Champion"))).moves()


def destined(card, letters, *mine, **rest):
    seat = hero("The Destined", BEAR, *mine, hand=[card], lands=letters)
    return heroes_turn(seat, hero(OGRE, hand=[card], lands=letters), side=[HEAD], **rest)


def test_the_destined():
    game = destined("Mark of the Vampire", "BBBB").cast("Mark of the Vampire", f"target {BEAR}")
    assert (game.stats(BEAR), game.untapped_lands()) == ((4, 4), 2)


def test_the_destined_gives_nothing_for_a_teammates_creature_or_spell():
    game = destined("Mark of the Vampire", "BBBB")
    game.cast("Mark of the Vampire", f"target {OGRE}")
    game.cast("Mark of the Vampire", f"target {BEAR}", by=1)
    assert (game.untapped_lands(0), game.untapped_lands(1)) == (0, 0)


@pytest.mark.parametrize(
    ("card", "letters"),
    [("Murder", "BW"), ("Mark of the Vampire", "B"), ("Divination", "U"), ("Lava Axe", "RRR")],
)
def test_the_destined_takes_off_two_generic_mana_and_only_for_a_target(card, letters):
    assert f"cast {card}" not in destined(card, letters).moves()


def test_a_spell_that_needs_the_discount_can_only_be_aimed_to_earn_it():
    game = destined("Searing Spear", "R")
    game.play("cast Searing Spear")
    assert set(game.moves()) == {f"target {BEAR}"}
    shrouded = destined("Searing Spear", "R", {"name": "Whispersilk Cloak", "attached_to": BEAR})
    assert "cast Searing Spear" not in shrouded.moves()


def test_one_of_several_targets_earns_the_discount():
    game = destined("Arc Trail", "R")
    game.play("cast Arc Trail", f"target {HEAD}")
    assert set(game.moves()) == set(game.clone().moves()) == {f"target {BEAR}"}
    game = destined("Travel Preparations", "G")
    game.play("cast Travel Preparations", f"target {OGRE}")
    assert set(game.moves()) == {f"target {BEAR}"}
    assert (game.resolve().stats(BEAR), game.stats(OGRE)) == ((3, 3), (3, 3))


def test_the_discount_counts_once_for_two_creatures():
    game = destined("Frost Breath", "UUU", COURSER, "Thalia, Guardian of Thraben")
    game.cast("Frost Breath", f"target {BEAR}", f"target {COURSER}")
    assert game.untapped_lands() == 1


def test_the_discount_pays_for_x():
    game = destined("Devil's Play", "RR")
    game.play("cast Devil's Play")
    assert set(game.moves()) == {f"number {x}" for x in range(4)}
    small = game.clone()
    small.play("number 1")
    assert f"target {HEAD}" in small.moves()
    game.play("number 2")
    assert set(game.moves()) == {f"target {BEAR}"}
    assert game.resolve().untapped_lands() == 1


def test_the_discount_pays_for_a_kicker():
    game = destined("Burst Lightning", "RRR")
    game.play("cast Burst Lightning", "yes")
    assert set(game.moves()) == {f"target {BEAR}"}
    assert game.resolve().untapped_lands() == 0


def test_only_the_modes_that_earn_a_needed_discount_are_offered():
    game = destined("Selesnya Charm", "GW", "Thalia, Guardian of Thraben")
    game.play("cast Selesnya Charm")
    assert set(game.moves()) == {"mode 1"}


def test_the_destined_does_not_cheapen_abilities():
    assert "activate Kitesail" not in destined("Fog", "G", "Kitesail").moves()


def test_a_hero_card_is_a_permanent_that_is_exiled_rather_than_returned_to_hand():
    game = heroes_turn(hero("The Hunter", hand=["Into the Roil"]))
    game.cast("Into the Roil", "no", "target The Hunter")
    assert (game.exile(0), game.hand_sizes()) == (["The Hunter"], [0])


def test_hero_equipment_is_an_artifact_that_the_hydra_can_destroy():
    game = hydras_turn(hero("Bow of the Hunter", "The Hunter"), library=["Naturalize"]).resolve()
    assert (game.board(), game.seat(HYDRA)["size"]) == (["The Hunter"], 0)


def test_every_seat_starts_with_its_hero_cards_ready():
    game = new_game("challenge", seed=1, players=2, heroes=["The Harvester", "The Slayer"])
    game.play("no", "no")
    assert [game.board(seat) for seat in (0, 1)] == [["The Harvester", "The Slayer"]] * 2
    assert "activate The Harvester" in game.moves()


def test_a_position_has_the_hero_cards_of_its_options():
    game = heroes_turn(hero(BEAR), hero(), hero(life=4), heroes=["The Slayer"])
    assert (game.board(), game.life()) == (["The Slayer", BEAR], [27, 27, 4])
