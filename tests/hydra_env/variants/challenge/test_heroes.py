"""The 21 Hero cards."""

import pytest

from hydra_env import new_game
from tests.hydra_env.variants.challenge.scenes import (
    BEAR,
    BRUTE,
    COURSER,
    HEAD,
    OGRE,
    WURM,
    do,
    each,
    end_turn,
    fight,
    hands,
    hero,
    hydra,
    hydras_turn,
    its,
    next_main,
    nonlands,
    question,
    scene,
    settle,
    tapped,
)
from tests.table import lands, life, permanent, play, stats, zone

NEW_BEAR = {"name": BEAR, "sick": True}


def untapped_lands(game, seat=0):
    permanents = game.view(None)["players"][seat]["battlefield"]
    return sum("Land" in each["types"] and not each["tapped"] for each in permanents)


def equipped(name, creature=BEAR, **rest):
    """A Bear that has just been equipped, which has cost two lands."""
    game = scene(hero(name, creature, lands=lands("GGGG")), hero(OGRE), **rest)
    do(game, f"activate {name}", *["mode 2"] * (name == "Cloak of the Philosopher"))
    assert (permanent(game, name)["attached_to"]["name"], untapped_lands(game)) == (BEAR, 2)
    return game


def test_the_avenger():
    game = scene(hero("The Avenger", BEAR, lands=lands("GGGG")), hero(OGRE), side=[BRUTE, HEAD])
    do(game, "activate The Avenger")
    assert (untapped_lands(game), permanent(game, "The Avenger")["tapped"]) == (1, True)
    assert its(fight(game, (BEAR, BRUTE))) == [HEAD]
    assert permanent(end_turn(game), BEAR)["keywords"] == []


def test_the_hunter():
    game = do(scene(hero("The Hunter", BEAR, lands=[]), hero(OGRE)), "activate The Hunter")
    assert (stats(game, BEAR), "activate The Hunter" in game.moves()) == ((3, 3), False)
    assert stats(end_turn(game), BEAR) == (2, 2)


def test_the_philosopher():
    game = hydras_turn(hero("The Philosopher", BEAR, lands=lands("GGG")), side=[HEAD, BRUTE])
    do(game, "activate The Philosopher", f"target {BRUTE}")
    assert (untapped_lands(game), life(end_turn(game))) == (1, [19])


def test_the_protector():
    game = hydras_turn(hero("The Protector", lands=[]), hero())
    do(game, "activate The Protector", "target player_1")
    assert life(end_turn(game)) == [17, 18]


def test_the_warrior():
    game = do(scene(hero("The Warrior", NEW_BEAR, lands=[]), side=[HEAD]), "activate The Warrior")
    assert each(fight(game, (BEAR, HEAD)), "damage") == [2]


def test_the_harvester():
    game = scene(hero("The Harvester", hand=[BEAR], lands=[]))
    do(game, "activate The Harvester", f"choose {BEAR}")
    assert (zone(game, 0, "hand"), zone(game, 0, "graveyard")) == (["Forest"], [BEAR])
    assert "activate The Harvester" not in game.moves()


def test_the_slayer():
    game = new_game("challenge", seed=1, players=2, heroes=[[], ["The Slayer"]])
    assert life(game) == [20, 27]


def test_the_general():
    game = scene(hero("The General", tapped(BEAR), lands=[]), hero(tapped(OGRE)))
    do(game, "activate The General")
    assert (stats(game, BEAR), permanent(game, BEAR)["tapped"]) == ((3, 3), False)
    assert (stats(game, OGRE), permanent(game, OGRE)["tapped"]) == ((2, 2), True)
    assert (zone(game, 0, "exile"), stats(end_turn(game), BEAR)) == (["The General"], (2, 2))


def test_the_provider():
    game = do(scene(hero("The Provider", WURM, lands=[]), hero(OGRE)), "activate The Provider")
    assert (life(game), zone(game, 0, "exile")) == ([26, 20], ["The Provider"])
    assert stats(end_turn(game), WURM) == (8, 6)


def test_the_savant():
    game = scene(hero("The Savant", lands=[]), hero(BEAR), side=[HEAD, tapped(BRUTE), OGRE])
    do(game, "activate The Savant")
    assert (permanent(game, BEAR)["tapped"], zone(game, 0, "exile")) == (False, ["The Savant"])
    assert (each(next_main(game), "tapped"), life(next_main(game))) == ([True] * 3, [20, 20])
    assert each(next_main(game), "tapped") == [False] * 3


def test_the_tyrant():
    side = [{"name": HEAD, "damage": 2}, BRUTE, "Typhoid Rats"]
    game = do(scene(hero("The Tyrant", lands=[]), hero(BEAR), side=side), "activate The Tyrant")
    assert (its(game), each(game, "toughness"), stats(game, BEAR)) == ([BRUTE], [5], (2, 2))
    assert (zone(game, 0, "exile"), each(end_turn(game), "toughness")) == (["The Tyrant"], [6])


def test_the_warmonger():
    game = scene(hero("The Warmonger", NEW_BEAR, lands=[]), hero(OGRE), side=[BRUTE])
    do(game, "activate The Warmonger")
    assert (stats(game, BEAR), stats(game, OGRE)) == ((4, 2), (2, 2))
    assert each(fight(game, (BEAR, BRUTE)), "damage") == [4]
    assert zone(game, 0, "exile") == ["The Warmonger"]


def test_the_explorer():
    game = scene(hero("The Explorer", hand=lands("GGG")), hero())
    assert [seat["land_drops"] for seat in game.view(0)["players"]] == [2, 1]
    play(game, "play Forest", "play Forest")
    assert "play Forest" not in game.moves()
    assert "play Forest" not in next_main(game).moves()
    assert next_main(game).view(0)["players"][0]["land_drops"] == 2


def test_the_vanquisher():
    game = new_game("challenge", seed=1, players=2, heroes=[["The Vanquisher"], []])
    assert hands(game) == [8, 7]
    game.play("yes")
    assert hands(game) == [7, 7]
    game = scene(hero("The Vanquisher", hand=[BEAR] * 10), hero(hand=[BEAR] * 10))
    assert hands(end_turn(game)) == [8, 7]


def test_axe_of_the_warmonger():
    game = equipped("Axe of the Warmonger", NEW_BEAR, side=[BRUTE])
    assert (stats(game, BEAR), each(fight(game, (BEAR, BRUTE)), "damage")) == ((4, 3), [4])


def test_bow_of_the_hunter():
    game = do(equipped("Bow of the Hunter", side=[HEAD]), f"activate {BEAR}", f"target {HEAD}")
    assert (each(game, "damage"), permanent(game, BEAR)["tapped"]) == ([2], True)
    assert f"activate {BEAR}" not in equipped("Bow of the Hunter", NEW_BEAR).moves()


def test_cloak_of_the_philosopher():
    game = equipped("Cloak of the Philosopher", tapped(BEAR))
    do(game, "activate Cloak of the Philosopher", "mode 1")
    assert (stats(game, BEAR), permanent(game, BEAR)["tapped"]) == ((3, 3), False)
    assert untapped_lands(game) == 0


def test_lash_of_the_tyrant():
    game = equipped("Lash of the Tyrant", side=[BRUTE, HEAD])
    assert (stats(game, BEAR), its(fight(game, (BEAR, BRUTE)))) == ((3, 4), [HEAD])


def test_spear_of_the_general():
    game = equipped("Spear of the General", side=[BRUTE, WURM])
    assert stats(game, BEAR) == (4, 2)
    assert (its(fight(game, (BEAR, BRUTE))), BEAR in nonlands(game)) == ([BRUTE], True)


def test_the_champion():
    library = ["Sol Ring", "Akroma's Memorial", "Krenko, Mob Boss", *[BEAR, OGRE] * 5]
    game = scene(hero("The Champion", lands=lands("GGG"), library=library))
    game.play("activate The Champion")
    assert question(game, "search") == {"choose Akroma's Memorial", "pass"}
    settle(game, "choose Akroma's Memorial")
    assert (nonlands(game), zone(game, 0, "exile")) == (["Akroma's Memorial"], ["The Champion"])
    assert untapped_lands(game) == 1
    assert zone(game, 0, "library") != [library[0], *library[2:]]
    assert "activate The Champion" not in scene(hero(tapped("The Champion"))).moves()


def destined(card, letters, *mine, **rest):
    seat = hero("The Destined", BEAR, *mine, hand=[card], lands=lands(letters))
    return scene(seat, hero(OGRE, hand=[card], lands=lands(letters)), side=[HEAD], **rest)


def test_the_destined():
    game = do(destined("Mark of the Vampire", "BBBB"), "cast Mark of the Vampire", f"target {BEAR}")
    assert (stats(game, BEAR), untapped_lands(game)) == ((4, 4), 2)


def test_the_destined_gives_nothing_for_a_teammates_creature_or_spell():
    game = destined("Mark of the Vampire", "BBBB")
    do(game, "cast Mark of the Vampire", f"target {OGRE}")
    do(game, "cast Mark of the Vampire", f"target {BEAR}", seat=1)
    assert (untapped_lands(game, 0), untapped_lands(game, 1)) == (0, 0)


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
    play(game, "cast Arc Trail", f"target {HEAD}")
    assert set(game.moves()) == set(game.clone().moves()) == {f"target {BEAR}"}
    game = destined("Travel Preparations", "G")
    play(game, "cast Travel Preparations", f"target {OGRE}")
    assert set(game.moves()) == {f"target {BEAR}"}
    assert (stats(settle(game), BEAR), stats(game, OGRE)) == ((3, 3), (3, 3))


def test_the_discount_counts_once_for_two_creatures():
    game = destined("Frost Breath", "UUU", COURSER, "Thalia, Guardian of Thraben")
    do(game, "cast Frost Breath", f"target {BEAR}", f"target {COURSER}")
    assert untapped_lands(game) == 1


def test_the_discount_pays_for_x():
    game = destined("Devil's Play", "RR")
    game.play("cast Devil's Play")
    assert set(game.moves()) == {f"number {x}" for x in range(4)}
    small = game.clone()
    small.play("number 1")
    assert f"target {HEAD}" in small.moves()
    game.play("number 2")
    assert set(game.moves()) == {f"target {BEAR}"}
    assert untapped_lands(settle(game)) == 1


def test_the_discount_pays_for_a_kicker():
    game = destined("Burst Lightning", "RRR")
    play(game, "cast Burst Lightning", "yes")
    assert set(game.moves()) == {f"target {BEAR}"}
    assert untapped_lands(settle(game)) == 0


def test_only_the_modes_that_earn_a_needed_discount_are_offered():
    game = destined("Selesnya Charm", "GW", "Thalia, Guardian of Thraben")
    game.play("cast Selesnya Charm")
    assert set(game.moves()) == {"mode 1"}


def test_the_destined_does_not_cheapen_abilities():
    assert "activate Kitesail" not in destined("Fog", "G", "Kitesail").moves()


def test_a_hero_card_is_a_permanent_that_is_exiled_rather_than_returned_to_hand():
    game = scene(hero("The Hunter", hand=["Into the Roil"]))
    do(game, "cast Into the Roil", "no", "target The Hunter")
    assert (zone(game, 0, "exile"), hands(game)) == (["The Hunter"], [0])


def test_hero_equipment_is_an_artifact_that_the_hydra_can_destroy():
    game = settle(hydras_turn(hero("Bow of the Hunter", "The Hunter"), library=["Naturalize"]))
    assert (nonlands(game), hydra(game)["size"]) == (["The Hunter"], 0)


def test_every_seat_starts_with_its_hero_cards_ready():
    game = new_game("challenge", seed=1, players=2, heroes=["The Harvester", "The Slayer"])
    play(game, "no", "no")
    assert [nonlands(game, seat) for seat in (0, 1)] == [["The Harvester", "The Slayer"]] * 2
    assert "activate The Harvester" in game.moves()


def test_a_position_has_the_hero_cards_of_its_options():
    game = scene(hero(BEAR), hero(), hero(life=4), heroes=["The Slayer"])
    assert (nonlands(game), life(game)) == (["The Slayer", BEAR], [27, 27, 4])
