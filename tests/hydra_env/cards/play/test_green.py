import pytest

from tests.scenario import (
    BEAR,
    DRAKE,
    FILLER,
    KICKED,
    MASTODON,
    ME,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    after_casting,
    duel,
)


def test_arbor_elf():
    game = after_casting("Tarpan", mine=["Arbor Elf"], lands="GR", their_lands="R")
    assert game.legal_targets("Arbor Elf") == {"Forest"}
    assert game.activate("Arbor Elf").untapped_lands() == 2


def test_deepwood_wolverine():
    name = "Deepwood Wolverine"
    game = duel(mine=[name], theirs=[BEAR, OGRE])
    assert game.clone().attack(name).life() == [20, 19]
    game.declare_attackers(name).declare_blockers((BEAR, name), (OGRE, name)).resolve()
    assert game.stats(name) == (3, 1)


def test_tarpan():
    assert after_casting("Murder", mine=["Tarpan"]).life() == [21, 20]
    assert after_casting("Unsummon", mine=["Tarpan"]).life() == [20, 20]


def test_darkthicket_wolf():
    wolf = "Darkthicket Wolf"
    game = duel(mine=[wolf]).activate(wolf)
    assert game.stats(wolf) == (4, 4)
    assert not game.can(f"activate {wolf}")
    assert game.next_turn().activate(wolf, by=ME).stats(wolf) == (4, 4)


def test_elvish_visionary():
    assert after_casting("Elvish Visionary").hand() == [FILLER]


def test_hardy_veteran():
    game = duel(mine=["Hardy Veteran"])
    assert game.stats("Hardy Veteran") == (2, 4)
    assert game.next_turn().stats("Hardy Veteran") == (2, 2)


def test_kavu_titan():
    assert after_casting("Kavu Titan", UNKICKED).creature("Kavu Titan") == "2/2"
    assert after_casting("Kavu Titan", KICKED).next_turn().creature("Kavu Titan") == "5/5 trample"


def test_primordial_hydra():
    hydra = "Primordial Hydra"
    assert after_casting(hydra, "number 9").creature(hydra) == "9/9"
    game = after_casting(hydra, "number 5").next_turn()
    assert game.creature(hydra) == "5/5"
    assert game.next_turn().creature(hydra) == "10/10 trample"


def test_scavenging_ooze():
    ooze = "Scavenging Ooze"
    game = duel(mine=[ooze], graveyard=["Shock"], their_graveyard=[BEAR]).activate(ooze, "Shock")
    assert (game.stats(ooze), game.life()) == ((2, 2), [20, 20])
    game.activate(ooze)
    assert game.stats(ooze) == (3, 3)
    assert game.life() == [21, 20]
    assert sorted(game.exile()) == [BEAR, "Shock"]


def test_borderland_ranger():
    library = ["Taiga", "Island", "Swamp"]
    assert after_casting("Borderland Ranger", "yes", "Island", library=library).hand() == ["Island"]
    assert after_casting("Borderland Ranger", "no", library=library).hand() == []


def test_elvish_archdruid():
    game = duel(
        mine=["Elvish Archdruid", "Elvish Visionary", OGRE],
        theirs=["Llanowar Elves"],
        hand=["Garruk's Companion", "Centaur Courser"],
        lands="",
    )
    assert game.castable() == {"Garruk's Companion"}
    assert [game.stats(name) for name in game.board() + game.board(THEM)] == [
        (2, 2),
        (2, 2),
        (2, 2),
        (1, 1),
    ]


def test_orchard_spirit():
    game = duel(mine=["Orchard Spirit"], theirs=[BEAR, DRAKE, "Giant Spider"])
    assert game.legal_blockers("Orchard Spirit") == {DRAKE, "Giant Spider"}


def test_briarpack_alpha():
    game = after_casting("Briarpack Alpha", BEAR, mine=[BEAR])
    assert game.stats(BEAR) == (4, 4)
    assert game.next_turn().stats(BEAR) == (2, 2)


def test_festerhide_boar():
    assert after_casting("Festerhide Boar").stats("Festerhide Boar") == (3, 3)
    game = after_casting("Murder", theirs=[BEAR], hand=["Festerhide Boar"]).cast("Festerhide Boar")
    assert game.stats("Festerhide Boar") == (5, 5)


@pytest.mark.parametrize("victim", ["Sol Ring", "Exploration", "Taiga"])
def test_acidic_slime(victim):
    assert after_casting("Acidic Slime", victim, theirs=[victim]).graveyard(THEM) == [victim]


def test_thragtusk():
    game = after_casting("Thragtusk", hand=["Unsummon"]).cast("Unsummon")
    assert (game.life(), game.board(), game.creature("Beast")) == ([25, 20], ["Beast"], "3/3")


def test_primeval_titan():
    lands = ["Taiga", "Reliquary Tower", "Gavony Township"]
    game = after_casting("Primeval Titan", "yes", "Taiga", "Reliquary Tower", library=lands)
    assert (game.is_tapped("Taiga"), game.is_tapped("Reliquary Tower")) == (True, True)
    game = duel(mine=["Primeval Titan"], library=lands)
    game.attack("Primeval Titan", answers=["yes", "Taiga", "pass"])
    assert game.board() == ["Primeval Titan", "Taiga"]


def test_pelakka_wurm():
    game = after_casting("Pelakka Wurm", hand=["Murder"]).cast("Murder")
    assert (game.life(), game.hand()) == ([27, 20], [FILLER])


@pytest.mark.parametrize(
    ("card", "drawn", "again"), [("Exploration", 0, True), ("Explore", 1, False)]
)
def test_playing_a_second_land(card, drawn, again):
    game = after_casting(card, hand=["Forest"] * 4)
    assert game.hand().count(FILLER) == drawn
    assert not game.play_land("Forest").play_land("Forest").can("play Forest")
    assert game.next_turn().next_turn().play_land("Forest").can("play Forest") == again


def test_fog():
    game = after_casting("Fog", mine=[WURM, BEAR], theirs=[OGRE], hand=["Shock"])
    game.attack(WURM, BEAR, blocks=[(OGRE, BEAR)]).cast("Shock", THEM)
    assert (game.life(), game.damage(BEAR), game.damage(OGRE)) == ([20, 18], 0, 0)


def test_prey_upon():
    game = after_casting("Prey Upon", mine=[MASTODON], theirs=["Giant Spider"])
    assert (game.damage(MASTODON), game.damage("Giant Spider")) == (2, 3)


def test_rancor():
    game = after_casting("Rancor", mine=[BEAR], hand=["Murder"])
    assert game.creature(BEAR) == "4/2 trample"
    assert game.cast("Murder").hand() == ["Rancor"]


def test_rangers_guile():
    game = duel(mine=[BEAR], theirs=[OGRE], hand=["Ranger's Guile"], their_hand=["Murder"])
    game.put_on_stack("Murder", BEAR, by=THEM).cast("Ranger's Guile", by=ME)
    assert game.creature(BEAR) == "3/3 hexproof"


def test_windstorm():
    game = after_casting("Windstorm", "number 3", mine=[DRAKE], theirs=[BEAR, "Air Elemental"])
    assert game.board() == []
    assert game.damage(BEAR) == 0
    assert game.damage("Air Elemental") == 3
    assert game.life() == [20, 20]


def test_worldly_tutor():
    game = duel(hand=["Worldly Tutor"], library=["Shock", BEAR, WURM])
    assert game.first_choice("cast Worldly Tutor") == {BEAR, WURM, FILLER, "pass"}
    assert game.cast("Worldly Tutor", WURM).library()[0] == WURM


def test_rabid_bite():
    game = after_casting("Rabid Bite", mine=[MASTODON], theirs=[WURM])
    assert (game.damage(MASTODON), game.damage(WURM)) == (0, 3)
    assert after_casting("Rabid Bite", mine=["Typhoid Rats"], theirs=[WURM]).board(THEM) == []


def test_rampant_growth():
    game = duel(hand=["Rampant Growth"], lands="GG", library=["Taiga", "Island"])
    assert game.first_choice("cast Rampant Growth") == {"Island", "pass"}
    assert game.cast("Rampant Growth", "Island").is_tapped("Island")


def test_travel_preparations():
    game = after_casting("Travel Preparations", BEAR, OGRE, mine=[BEAR, OGRE, WURM])
    game.flashback("Travel Preparations", BEAR, "pass").next_turn()
    assert [game.stats(name) for name in (BEAR, OGRE, WURM)] == [(4, 4), (3, 3), (6, 4)]


def test_cultivate():
    game = after_casting(
        "Cultivate",
        "Island",
        "Swamp",
        "Swamp",
        lands="GGG",
        their_lands="",
        library=["Island", "Swamp", "Plains"],
    )
    assert (game.is_tapped("Swamp"), game.hand()) == (True, ["Island"])


def test_trollhide():
    game = after_casting("Trollhide", mine=[BEAR], hand=["Murder"], lands="GGGGGBBB")
    game.activate(BEAR).cast("Murder")
    assert (game.stats(BEAR), game.is_tapped(BEAR), game.untapped_lands()) == ((4, 4), True, 0)


def test_hunt_the_weak():
    game = after_casting("Hunt the Weak", mine=[BEAR], theirs=["Giant Spider"])
    assert (game.stats(BEAR), game.damage(BEAR), game.damage("Giant Spider")) == ((3, 3), 2, 3)


def test_overrun():
    game = after_casting("Overrun", mine=[BEAR], theirs=[OGRE])
    assert (game.creature(BEAR), game.creature(OGRE)) == ("5/5 trample", "2/2")


def test_spider_spawning():
    game = after_casting("Spider Spawning", graveyard=[BEAR, WURM, "Shock"], their_graveyard=[OGRE])
    assert (game.board(), game.creature("Spider")) == (["Spider"] * 2, "1/2 reach")
    assert game.flashback("Spider Spawning").board() == ["Spider"] * 4
