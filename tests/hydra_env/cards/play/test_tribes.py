"""Lords, and the other cards that care about a creature type."""

import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    FILLER,
    HUMAN,
    KICKED,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    ZOMBIE,
    cast,
    table,
)

ELF, GOBLIN, MERFOLK = "Elvish Visionary", "Raging Goblin", "Merfolk Looter"
THEIR_ELF, THEIR_GOBLIN, THEIR_MERFOLK = "Wellwisher", "Mogg Fanatic", "Cursecatcher"


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "creatures"),
    [
        ("Veteran Armorsmith", HUMAN, "Doomed Traveler", ["2/3", "2/2", "1/1"]),
        ("Veteran Swordsmith", HUMAN, "Doomed Traveler", ["3/2", "3/1", "1/1"]),
        (
            "Field Marshal",
            HUMAN,
            "Doomed Traveler",
            ["2/2", "3/2 first strike", "2/2 first strike"],
        ),
        ("Lord of Atlantis", MERFOLK, THEIR_MERFOLK, ["2/2", "2/2 islandwalk", "2/2 islandwalk"]),
        ("Master of the Pearl Trident", MERFOLK, THEIR_MERFOLK, ["2/2", "2/2 islandwalk", "1/1"]),
        ("Merfolk Sovereign", MERFOLK, THEIR_MERFOLK, ["2/2", "2/2", "1/1"]),
        ("Cemetery Reaper", ZOMBIE, "Diregraf Ghoul", ["2/2", "3/3", "2/2"]),
        ("Lord of the Undead", ZOMBIE, "Diregraf Ghoul", ["2/2", "3/3", "3/3"]),
        ("Goblin King", FILLER, THEIR_GOBLIN, ["2/2", "3/2 mountainwalk", "2/2 mountainwalk"]),
        ("Goblin Warchief", FILLER, THEIR_GOBLIN, ["2/2 haste", "2/1 haste", "1/1"]),
        ("Elvish Champion", ELF, THEIR_ELF, ["2/2", "2/2 forestwalk", "2/2 forestwalk"]),
        ("Imperious Perfect", ELF, THEIR_ELF, ["2/2", "2/2", "1/1"]),
    ],
)
def test_a_lord_changes_its_tribe(card, mine, theirs, creatures):
    t = table(mine=[card, mine, BEAR], theirs=[theirs])
    assert [t.creature(name) for name in (card, mine, theirs)] == creatures
    assert t.creature(BEAR) == "2/2"


@pytest.mark.parametrize(
    ("mine", "colour"),
    [
        (["River Boa"], "U"),
        (["Stonybrook Banneret"], "U"),
        (["Sygg, River Guide"], "U"),
        ([MERFOLK, "Lord of Atlantis"], "U"),
        ([GOBLIN, "Goblin King"], "R"),
        ([ELF, "Elvish Champion"], "G"),
    ],
)
def test_landwalk(mine, colour):
    others = "WUBRG".replace(colour, "")
    assert table(mine=mine, theirs=[BEAR], their_lands=colour).blockers(mine[0]) == set()
    assert table(mine=mine, theirs=[BEAR], their_lands=others).blockers(mine[0]) == {BEAR}


def test_precinct_captain():
    captain = "Precinct Captain"
    t = table(mine=[captain], theirs=[BEAR])
    assert t.copy().attack(captain, blocks={BEAR: captain}).mine == [captain]
    assert t.attack(captain).mine == [captain, "Soldier"]


def test_cursecatcher():
    t = table(hand=["Shock", GOBLIN], theirs=["Cursecatcher"], lands="RR")
    assert not t.copy().begin(GOBLIN).can("activate Cursecatcher", by=THEM)
    t.begin("Shock", THEM)
    paid = t.copy().activate("Cursecatcher", "yes", by=THEM)
    assert (paid.life, paid.untapped_lands(), paid.theirs) == ((20, 18), 0, [])
    assert t.activate("Cursecatcher", "no", by=THEM).life == (20, 20)


def test_merfolk_trickster():
    captain = "Diregraf Captain"
    t = cast("Merfolk Trickster", captain, mine=[BEAR], theirs=[captain, ZOMBIE])
    assert (t.tapped(captain), t.creature(captain), t.stats(ZOMBIE)) == (True, "2/2", (2, 2))
    assert t.next_turn().stats(ZOMBIE) == (3, 3)
    assert not cast("Merfolk Trickster", mine=[BEAR]).tapped(BEAR)


def test_stonybrook_banneret():
    hand = [MERFOLK, "Azure Mage", "Welkin Tern", "Lord of Atlantis"]
    t = table(mine=["Stonybrook Banneret"], hand=hand, lands="U")
    assert t.castable() == {MERFOLK, "Azure Mage"}
    both = "Talrand, Sky Summoner"
    assert table(mine=["Stonybrook Banneret"], hand=[both], lands="UU").castable() == set()
    assert table(theirs=["Stonybrook Banneret"], hand=hand, lands="U").castable() == set()


def test_merfolk_sovereign():
    t = table(mine=["Merfolk Sovereign", MERFOLK], theirs=[BEAR])
    assert t.targets("Merfolk Sovereign") == {"Merfolk Sovereign", MERFOLK}
    assert t.activate("Merfolk Sovereign", MERFOLK).blockers(MERFOLK) == set()


def test_carrion_feeder():
    t = table(mine=["Carrion Feeder", BEAR]).activate("Carrion Feeder", BEAR)
    assert (t.graveyard, t.next_turn().stats("Carrion Feeder")) == ([BEAR], (2, 2))


def test_festering_goblin():
    t = cast("Shock", "Festering Goblin", mine=["Festering Goblin"], theirs=[WURM])
    assert (t.stats(WURM), t.next_turn().stats(WURM)) == ((5, 3), (6, 4))


def test_cemetery_reaper():
    t = table(mine=["Cemetery Reaper"], graveyard=[BEAR, "Shock"], their_graveyard=[WURM])
    assert t.targets("Cemetery Reaper") == {BEAR, WURM}
    assert (t.activate("Cemetery Reaper", WURM).exile, t.stats("Zombie")) == ([WURM], (3, 3))


def test_lord_of_the_undead():
    t = table(
        mine=["Lord of the Undead"], graveyard=[ZOMBIE, BEAR], their_graveyard=["Gravedigger"]
    )
    assert t.activate("Lord of the Undead").hand == [ZOMBIE]


def test_goblin_bushwhacker():
    goblin = "Goblin Bushwhacker"
    t = cast(goblin, KICKED, mine=[BEAR], theirs=[OGRE])
    assert [t.creature(name) for name in (goblin, BEAR, OGRE)] == ["2/1 haste", "3/2 haste", "2/2"]
    assert cast(goblin, UNKICKED).creature(goblin) == "1/1"


def test_goblin_grenade():
    assert table(hand=["Goblin Grenade"], mine=[BEAR], theirs=[GOBLIN]).castable() == set()
    t = cast("Goblin Grenade", THEM, mine=[BEAR, GOBLIN])
    assert (t.mine, t.life) == ([BEAR], (20, 15))


def test_mogg_fanatic():
    t = table(mine=["Mogg Fanatic"], theirs=[HUMAN]).activate("Mogg Fanatic", HUMAN)
    assert (t.mine, t.theirs) == ([], [])


def test_mogg_war_marshal():
    t = cast("Mogg War Marshal").next_turn()
    assert t.copy().next_turn("yes").mine == ["Goblin", "Mogg War Marshal"]
    assert t.next_turn("no").mine == ["Goblin", "Goblin"]


def test_sparksmith():
    t = table(mine=["Sparksmith", BEAR], theirs=[GOBLIN, FILLER, WURM]).activate("Sparksmith", WURM)
    assert (t.damage(WURM), t.life) == (3, (17, 20))
    assert table(mine=["Sparksmith"], theirs=[GOBLIN]).activate("Sparksmith", GOBLIN).life == (
        18,
        20,
    )


def test_goblin_matron():
    t = table(hand=["Goblin Matron"], library=[BEAR, GOBLIN, "Goblin Grenade"])
    assert t.options("cast Goblin Matron", "yes") == {GOBLIN, FILLER, "pass"}
    assert t.cast("Goblin Matron", "yes", GOBLIN).known_in_hand(to=THEM) == [GOBLIN]


def test_goblin_warchief():
    t = table(mine=["Goblin Warchief"], hand=[FILLER, "Torch Fiend", "Ember Hauler"], lands="R")
    assert t.castable() == {FILLER}
    assert table(theirs=["Goblin Warchief"], hand=[FILLER], lands="R").castable() == set()


def test_beetleback_chief():
    assert cast("Beetleback Chief").mine == ["Beetleback Chief", "Goblin", "Goblin"]


def test_priest_of_titania():
    hand = ["Centaur Courser", "Giant Spider"]
    t = table(mine=["Priest of Titania", ELF, OGRE], theirs=[THEIR_ELF], hand=hand, lands="")
    assert t.castable() == {"Centaur Courser"}


def test_wellwisher():
    assert table(mine=["Wellwisher", BEAR], theirs=[ELF]).activate("Wellwisher").life == (22, 20)


def test_imperious_perfect():
    t = table(mine=["Imperious Perfect"]).activate("Imperious Perfect")
    assert t.creature("Elf Warrior") == "2/2"


def test_reclamation_sage():
    t = table(hand=["Reclamation Sage"], theirs=["Sol Ring", "Exploration", BEAR])
    assert t.options("cast Reclamation Sage") == {"Sol Ring", "Exploration"}
    assert t.copy().cast("Reclamation Sage", "Sol Ring", "no").their_graveyard == []
    assert t.cast("Reclamation Sage", "Sol Ring", "yes").their_graveyard == ["Sol Ring"]


def test_timberwatch_elf():
    t = table(mine=["Timberwatch Elf", BEAR], theirs=[ELF], hand=["Shock"])
    t.activate("Timberwatch Elf", BEAR).cast("Shock", ELF)
    assert (t.stats(BEAR), t.next_turn().stats(BEAR)) == ((4, 4), (2, 2))


def test_wood_elves():
    t = table(hand=["Wood Elves"], library=["Forest", "Island", "Taiga"])
    assert t.options("cast Wood Elves") == {"Forest", "Taiga", "pass"}
    assert not t.cast("Wood Elves", "Taiga").tapped("Taiga")


def test_lys_alana_huntmaster():
    t = table(mine=["Lys Alana Huntmaster"], hand=["Arbor Elf", "Llanowar Elves", BEAR])
    t.cast("Arbor Elf", "yes").cast("Llanowar Elves", "no").cast(BEAR)
    assert (t.mine.count("Elf Warrior"), t.creature("Elf Warrior")) == (1, "1/1")
