import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    DRAKE,
    FILLER,
    HUMAN,
    KICKED,
    MASTODON,
    ME,
    OGRE,
    THEM,
    UNKICKED,
    WURM,
    cast,
    table,
)


def test_cathedral_sanctifier():
    assert cast("Cathedral Sanctifier").life == (23, 20)


def test_champion_of_the_parish():
    t = cast("Champion of the Parish", hand=[HUMAN, BEAR], their_hand=[HUMAN])
    t.cast(BEAR).cast(HUMAN).next_turn().cast(HUMAN, by=THEM)
    assert t.stats("Champion of the Parish") == (2, 2)


def test_doomed_traveler():
    t = cast("Murder", "Doomed Traveler", mine=["Doomed Traveler"])
    assert t.mine == ["Spirit"]
    assert t.creature("Spirit") == "1/1 flying"


def test_gideons_lawkeeper():
    t = table(mine=["Gideon's Lawkeeper"], theirs=[BEAR]).activate("Gideon's Lawkeeper", BEAR)
    assert t.tapped(BEAR)


@pytest.mark.parametrize(("life", "creature"), [(29, "1/1 lifelink"), (30, "6/6 flying lifelink")])
def test_serra_ascendant(life, creature):
    assert table(mine=["Serra Ascendant"], life=life).creature("Serra Ascendant") == creature


def test_soul_warden():
    t = cast("Soul Warden", hand=[BEAR], their_hand=["Raise the Alarm"])
    assert t.cast(BEAR).cast("Raise the Alarm", by=THEM).life == (23, 20)


def test_aegis_of_the_gods():
    t = table(mine=["Aegis of the Gods"], hand=["Shock"], their_hand=["Shock"])
    assert t.targets("Shock", by=THEM) == {THEM, "Aegis of the Gods"}
    assert ME in t.targets("Shock")


def test_ajanis_pridemate():
    t = cast("Cathedral Sanctifier", mine=["Ajani's Pridemate"], their_hand=["Lightning Helix"])
    assert t.cast("Lightning Helix", ME, by=THEM).stats("Ajani's Pridemate") == (3, 3)


def test_imposing_sovereign():
    t = cast(BEAR, mine=["Imposing Sovereign"], their_hand=[OGRE])
    assert not t.tapped(BEAR)
    assert t.next_turn().cast(OGRE, by=THEM).tapped(OGRE)


def test_luminarch_aspirant():
    t = table(mine=["Luminarch Aspirant", BEAR], theirs=[OGRE]).next_turn(BEAR).next_turn()
    assert t.stats(BEAR) == (3, 3)


def test_samite_healer():
    t = table(mine=["Samite Healer"], hand=["Shock", "Shock"]).activate("Samite Healer", ME)
    assert t.cast("Shock", ME).cast("Shock", ME).life == (17, 20)


def test_squadron_hawk():
    hawk = "Squadron Hawk"
    assert cast(hawk, "yes", hawk, hawk, hawk, library=[BEAR, *[hawk] * 4]).hand == [hawk] * 3
    assert cast(hawk, "no", library=[hawk]).hand == []


def test_thalia_guardian_of_thraben():
    thalia = "Thalia, Guardian of Thraben"
    t = table(
        mine=[thalia],
        hand=["Shock", "Raging Goblin"],
        their_hand=["Shock"],
        lands="R",
        their_lands="R",
    )
    assert t.castable() == {"Raging Goblin"}
    assert t.castable(by=THEM) == set()
    assert cast("Shock", THEM, mine=[thalia], lands="RW").life == (20, 18)


def test_attended_knight():
    t = cast("Attended Knight")
    assert (t.mine, t.creature("Soldier")) == (["Attended Knight", "Soldier"], "1/1")


def test_banisher_priest():
    t = cast("Banisher Priest", BEAR, theirs=[BEAR, OGRE], hand=["Shock"])
    assert (t.theirs, t.exile) == ([OGRE], [BEAR])
    assert t.cast("Shock", "Banisher Priest").theirs == [OGRE, BEAR]


def test_banisher_priest_exiles_nothing_once_it_has_left():
    t = table(hand=["Banisher Priest"], theirs=[BEAR], their_hand=["Shock"])
    t.begin("Banisher Priest").resolve_one(BEAR).cast("Shock", "Banisher Priest", by=THEM)
    assert (t.theirs, t.exile) == ([BEAR], [])


def test_crusader_of_odric():
    t = table(mine=["Crusader of Odric"], theirs=[OGRE], hand=["Raise the Alarm"])
    assert t.stats("Crusader of Odric") == (1, 1)
    assert t.cast("Raise the Alarm").stats("Crusader of Odric") == (3, 3)


def test_kor_sanctifiers():
    theirs = ["Exploration", "Sol Ring"]
    assert cast("Kor Sanctifiers", UNKICKED, theirs=theirs).theirs == theirs
    assert cast("Kor Sanctifiers", KICKED, "Sol Ring", theirs=theirs).theirs == ["Exploration"]
    assert cast("Kor Sanctifiers", KICKED, "Exploration", theirs=theirs).theirs == ["Sol Ring"]


def test_mentor_of_the_meek():
    t = cast("Mentor of the Meek", hand=[BEAR, WURM, HUMAN]).cast(WURM).cast(HUMAN, "no")
    assert t.hand == [BEAR]
    before = t.untapped_lands()
    assert t.cast(BEAR, "yes").hand == [FILLER]
    assert t.untapped_lands() == before - 3


def test_cho_manno_revolutionary():
    name = "Cho-Manno, Revolutionary"
    t = cast("Lightning Bolt", name, mine=[name], theirs=[WURM]).attack(name, blocks={WURM: name})
    assert (t.mine, t.damage(name)) == ([name], 0)


def test_master_splicer():
    t = cast("Master Splicer", theirs=["Patagia Golem"], hand=["Naturalize"])
    assert (t.stats("Phyrexian Golem"), t.stats("Patagia Golem")) == ((4, 4), (2, 3))
    assert t.cast("Naturalize", "Phyrexian Golem").mine == ["Master Splicer"]


def test_restoration_angel():
    t = cast(
        "Restoration Angel", "yes", mine=["Cathedral Sanctifier", "Serra Angel"], theirs=[BEAR]
    )
    assert (t.life, len(t.mine)) == ((23, 20), 3)
    assert cast("Restoration Angel", "no", mine=["Cathedral Sanctifier"]).life == (20, 20)


def test_restoration_angel_keeps_a_borrowed_creature():
    t = cast("Act of Treason", BEAR, theirs=[BEAR], hand=["Restoration Angel"])
    assert t.cast("Restoration Angel", "yes").next_turn().mine == ["Restoration Angel", BEAR]


def test_baneslayer_angel():
    t = table(mine=["Baneslayer Angel"], theirs=["Shivan Dragon", "Bloodgift Demon", DRAKE])
    assert t.blockers("Baneslayer Angel") == {DRAKE}


def test_captain_of_the_watch():
    t = cast("Captain of the Watch", mine=[BEAR], theirs=[HUMAN])
    assert t.mine.count("Soldier") == 3
    assert t.creature("Soldier") == "2/2 vigilance"
    assert [t.stats(name) for name in ("Captain of the Watch", BEAR, HUMAN)] == [
        (3, 3),
        (2, 2),
        (2, 1),
    ]


def test_sun_titan():
    t = cast(
        "Sun Titan",
        OGRE,
        "yes",
        graveyard=[OGRE, "Sol Ring", "Giant Spider", "Shock"],
        their_graveyard=[BEAR],
    )
    assert t.mine == [OGRE, "Sun Titan"]
    t.next_turn().next_turn().attack("Sun Titan", then=["yes"])
    assert t.graveyard == ["Giant Spider", "Shock"]


def test_condemn():
    t = table(mine=[WURM, BEAR], their_hand=["Condemn"]).declare(WURM)
    assert t.targets("Condemn", by=THEM) == {WURM}
    t.cast("Condemn", by=THEM)
    assert (t.library[-1], t.life) == (WURM, (24, 20))


def test_gods_willing():
    t = table(mine=[BEAR], hand=["Gods Willing"], their_hand=["Shock"], library=[WURM])
    t.begin("Shock", BEAR, by=THEM).cast("Gods Willing", "colour R", WURM)
    assert (t.mine, t.library[-1]) == ([BEAR], WURM)


def test_healing_salve():
    assert cast("Healing Salve", "mode 1", THEM).life == (20, 23)
    t = cast("Healing Salve", "mode 2", ME, hand=["Lava Axe"])
    assert t.life == (20, 20)
    assert t.cast("Lava Axe", ME).life == (18, 20)


def test_swords_to_plowshares():
    t = cast("Giant Growth", WURM, theirs=[WURM], hand=["Swords to Plowshares"])
    t.cast("Swords to Plowshares", WURM)
    assert (t.exile, t.life) == ([WURM], (20, 29))


def test_bonds_of_faith():
    t = cast(
        "Bonds of Faith", HUMAN, mine=[HUMAN, BEAR], theirs=[OGRE], hand=["Bonds of Faith"] * 2
    )
    t.cast("Bonds of Faith", BEAR).cast("Bonds of Faith", OGRE)
    assert (t.stats(HUMAN), t.stats(BEAR)) == ((4, 3), (2, 2))
    assert (t.attackers(), t.blockers(HUMAN)) == ({HUMAN}, set())


def test_honor_of_the_pure():
    t = cast("Honor of the Pure", mine=[HUMAN, BEAR], theirs=[MASTODON])
    assert [t.stats(name) for name in (HUMAN, BEAR, MASTODON)] == [(3, 2), (2, 2), (3, 5)]


def test_pacifism():
    t = cast("Pacifism", OGRE, mine=[BEAR], theirs=[OGRE, WURM])
    assert t.blockers(BEAR) == {WURM}
    assert t.next_turn().attackers() == {WURM}


def test_pacifism_binds_a_creature_that_loses_its_abilities():
    t = cast("Pacifism", OGRE, mine=[BEAR], theirs=[OGRE, WURM], hand=["Turn to Frog"])
    assert t.cast("Turn to Frog", OGRE).blockers(BEAR) == {WURM}


def test_oblivion_ring():
    t = cast("Oblivion Ring", theirs=["Sol Ring"], hand=["Naturalize"])
    assert (t.theirs, t.exile) == ([], ["Sol Ring"])
    assert t.cast("Naturalize").theirs == ["Sol Ring"]


def test_oblivion_ring_returns_an_aura_to_a_creature():
    t = cast("Trollhide", BEAR, mine=[BEAR, OGRE], hand=["Oblivion Ring", "Naturalize"])
    assert t.cast("Oblivion Ring", "Trollhide").stats(BEAR) == (2, 2)
    assert t.cast("Naturalize", OGRE).stats(OGRE) == (4, 4)


def test_day_of_judgment():
    t = cast("Day of Judgment", mine=[BEAR, "Sol Ring"], theirs=[WURM, "Sacred Wolf"])
    assert (t.mine, t.theirs) == (["Sol Ring"], [])


def test_divine_verdict():
    t = table(mine=[BEAR, HUMAN], theirs=[WURM, OGRE], hand=["Divine Verdict"])
    t.declare(BEAR).block({WURM: BEAR})
    assert t.targets("Divine Verdict") == {BEAR, WURM}
    assert t.cast("Divine Verdict", WURM).their_graveyard == [WURM]


def test_inspired_charge():
    t = cast("Inspired Charge", mine=[BEAR, WURM], theirs=[OGRE])
    assert [t.stats(name) for name in (BEAR, WURM, OGRE)] == [(4, 3), (8, 5), (2, 2)]
