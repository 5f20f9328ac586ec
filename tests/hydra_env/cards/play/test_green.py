import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    DRAKE,
    FILLER,
    KICKED,
    MASTODON,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    cast,
    table,
)


def test_arbor_elf():
    t = cast("Tarpan", mine=["Arbor Elf"], lands="GR", their_lands="R")
    assert t.targets("Arbor Elf") == {"Forest"}
    assert t.activate("Arbor Elf").untapped_lands() == 2


def test_deepwood_wolverine():
    name = "Deepwood Wolverine"
    t = table(mine=[name], theirs=[BEAR, OGRE])
    assert t.copy().attack(name).life == (20, 19)
    assert t.declare(name).block({BEAR: name, OGRE: name}).stats(name) == (3, 1)


def test_tarpan():
    assert cast("Murder", mine=["Tarpan"]).life == (21, 20)
    assert cast("Unsummon", mine=["Tarpan"]).life == (20, 20)


def test_darkthicket_wolf():
    wolf = "Darkthicket Wolf"
    t = table(mine=[wolf]).activate(wolf)
    assert t.stats(wolf) == (4, 4)
    assert not t.can(f"activate {wolf}")
    assert t.next_turn().activate(wolf).stats(wolf) == (4, 4)


def test_elvish_visionary():
    assert cast("Elvish Visionary").hand == [FILLER]


def test_hardy_veteran():
    t = table(mine=["Hardy Veteran"])
    assert t.stats("Hardy Veteran") == (2, 4)
    assert t.next_turn().stats("Hardy Veteran") == (2, 2)


def test_kavu_titan():
    assert cast("Kavu Titan", UNKICKED).creature("Kavu Titan") == "2/2"
    assert cast("Kavu Titan", KICKED).next_turn().creature("Kavu Titan") == "5/5 trample"


def test_primordial_hydra():
    hydra = "Primordial Hydra"
    assert cast(hydra, "number 9").creature(hydra) == "9/9"
    t = cast(hydra, "number 5").next_turn()
    assert t.creature(hydra) == "5/5"
    assert t.next_turn().creature(hydra) == "10/10 trample"


def test_scavenging_ooze():
    ooze = "Scavenging Ooze"
    t = table(mine=[ooze], graveyard=["Shock"], their_graveyard=[BEAR]).activate(ooze, "Shock")
    assert (t.stats(ooze), t.life) == ((2, 2), (20, 20))
    t.activate(ooze)
    assert (t.stats(ooze), t.life, t.exile) == ((3, 3), (21, 20), [BEAR, "Shock"])


def test_borderland_ranger():
    library = ["Taiga", "Island", "Swamp"]
    assert cast("Borderland Ranger", "yes", "Island", library=library).hand == ["Island"]
    assert cast("Borderland Ranger", "no", library=library).hand == []


def test_elvish_archdruid():
    t = table(
        mine=["Elvish Archdruid", "Elvish Visionary", OGRE],
        theirs=["Llanowar Elves"],
        hand=["Garruk's Companion", "Centaur Courser"],
        lands="",
    )
    assert t.castable() == {"Garruk's Companion"}
    assert [t.stats(name) for name in t.mine + t.theirs] == [(2, 2), (2, 2), (2, 2), (1, 1)]


def test_orchard_spirit():
    t = table(mine=["Orchard Spirit"], theirs=[BEAR, DRAKE, "Giant Spider"])
    assert t.blockers("Orchard Spirit") == {DRAKE, "Giant Spider"}


def test_briarpack_alpha():
    t = cast("Briarpack Alpha", BEAR, mine=[BEAR])
    assert t.stats(BEAR) == (4, 4)
    assert t.next_turn().stats(BEAR) == (2, 2)


def test_festerhide_boar():
    assert cast("Festerhide Boar").stats("Festerhide Boar") == (3, 3)
    t = cast("Murder", theirs=[BEAR], hand=["Festerhide Boar"]).cast("Festerhide Boar")
    assert t.stats("Festerhide Boar") == (5, 5)


@pytest.mark.parametrize("victim", ["Sol Ring", "Exploration", "Taiga"])
def test_acidic_slime(victim):
    assert cast("Acidic Slime", victim, theirs=[victim]).their_graveyard == [victim]


def test_thragtusk():
    t = cast("Thragtusk", hand=["Unsummon"]).cast("Unsummon")
    assert (t.life, t.mine, t.creature("Beast")) == ((25, 20), ["Beast"], "3/3")


def test_primeval_titan():
    lands = ["Taiga", "Reliquary Tower", "Gavony Township"]
    t = cast("Primeval Titan", "yes", "Taiga", "Reliquary Tower", library=lands)
    assert (t.tapped("Taiga"), t.tapped("Reliquary Tower")) == (True, True)
    t = table(mine=["Primeval Titan"], library=lands)
    assert t.attack("Primeval Titan", then=["yes", "Taiga", "pass"]).mine == [
        "Primeval Titan",
        "Taiga",
    ]


def test_pelakka_wurm():
    t = cast("Pelakka Wurm", hand=["Murder"]).cast("Murder")
    assert (t.life, t.hand) == ((27, 20), [FILLER])


@pytest.mark.parametrize(
    ("card", "drawn", "again"), [("Exploration", 0, True), ("Explore", 1, False)]
)
def test_playing_a_second_land(card, drawn, again):
    t = cast(card, hand=["Forest"] * 4)
    assert t.hand.count(FILLER) == drawn
    assert not t.play("Forest").play("Forest").can("play Forest")
    assert t.next_turn().next_turn().play("Forest").can("play Forest") == again


def test_fog():
    t = cast("Fog", mine=[WURM, BEAR], theirs=[OGRE], hand=["Shock"])
    t.attack(WURM, BEAR, blocks={OGRE: BEAR}).cast("Shock", THEM)
    assert (t.life, t.damage(BEAR), t.damage(OGRE)) == ((20, 18), 0, 0)


def test_prey_upon():
    t = cast("Prey Upon", mine=[MASTODON], theirs=["Giant Spider"])
    assert (t.damage(MASTODON), t.damage("Giant Spider")) == (2, 3)


def test_rancor():
    t = cast("Rancor", mine=[BEAR], hand=["Murder"])
    assert t.creature(BEAR) == "4/2 trample"
    assert t.cast("Murder").hand == ["Rancor"]


def test_rangers_guile():
    t = table(mine=[BEAR], theirs=[OGRE], hand=["Ranger's Guile"], their_hand=["Murder"])
    t.begin("Murder", BEAR, by=THEM).cast("Ranger's Guile")
    assert t.creature(BEAR) == "3/3 hexproof"


def test_windstorm():
    t = cast("Windstorm", "number 3", mine=[DRAKE], theirs=[BEAR, "Air Elemental"])
    assert (t.mine, t.damage(BEAR), t.damage("Air Elemental"), t.life) == ([], 0, 3, (20, 20))


def test_worldly_tutor():
    t = table(hand=["Worldly Tutor"], library=["Shock", BEAR, WURM])
    assert t.options("cast Worldly Tutor") == {BEAR, WURM, FILLER, "pass"}
    assert t.cast("Worldly Tutor", WURM).library[0] == WURM


def test_rabid_bite():
    t = cast("Rabid Bite", mine=[MASTODON], theirs=[WURM])
    assert (t.damage(MASTODON), t.damage(WURM)) == (0, 3)
    assert cast("Rabid Bite", mine=["Typhoid Rats"], theirs=[WURM]).theirs == []


def test_rampant_growth():
    t = table(hand=["Rampant Growth"], lands="GG", library=["Taiga", "Island"])
    assert t.options("cast Rampant Growth") == {"Island", "pass"}
    assert t.cast("Rampant Growth", "Island").tapped("Island")


def test_travel_preparations():
    t = cast("Travel Preparations", BEAR, OGRE, mine=[BEAR, OGRE, WURM])
    t.flashback("Travel Preparations", BEAR, "pass").next_turn()
    assert [t.stats(name) for name in (BEAR, OGRE, WURM)] == [(4, 4), (3, 3), (6, 4)]


def test_cultivate():
    t = cast(
        "Cultivate",
        "Island",
        "Swamp",
        "Swamp",
        lands="GGG",
        their_lands="",
        library=["Island", "Swamp", "Plains"],
    )
    assert (t.tapped("Swamp"), t.hand) == (True, ["Island"])


def test_trollhide():
    t = cast("Trollhide", mine=[BEAR], hand=["Murder"], lands="GGGGGBBB")
    t.activate(BEAR).cast("Murder")
    assert (t.stats(BEAR), t.tapped(BEAR), t.untapped_lands()) == ((4, 4), True, 0)


def test_hunt_the_weak():
    t = cast("Hunt the Weak", mine=[BEAR], theirs=["Giant Spider"])
    assert (t.stats(BEAR), t.damage(BEAR), t.damage("Giant Spider")) == ((3, 3), 2, 3)


def test_overrun():
    t = cast("Overrun", mine=[BEAR], theirs=[OGRE])
    assert (t.creature(BEAR), t.creature(OGRE)) == ("5/5 trample", "2/2")


def test_spider_spawning():
    t = cast("Spider Spawning", graveyard=[BEAR, WURM, "Shock"], their_graveyard=[OGRE])
    assert (t.mine, t.creature("Spider")) == (["Spider"] * 2, "1/2 reach")
    assert t.flashback("Spider Spawning").mine == ["Spider"] * 4
