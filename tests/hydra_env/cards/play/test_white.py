import pytest

from tests.scenario import (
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
    after_casting,
    duel,
)


def test_cathedral_sanctifier():
    assert after_casting("Cathedral Sanctifier").life() == [23, 20]


def test_champion_of_the_parish():
    game = after_casting("Champion of the Parish", hand=[HUMAN, BEAR], their_hand=[HUMAN])
    game.cast(BEAR).cast(HUMAN).next_turn().cast(HUMAN, by=THEM)
    assert game.stats("Champion of the Parish") == (2, 2)


def test_doomed_traveler():
    game = after_casting("Murder", "Doomed Traveler", mine=["Doomed Traveler"])
    assert game.board() == ["Spirit"]
    assert game.creature("Spirit") == "1/1 flying"


def test_gideons_lawkeeper():
    game = duel(mine=["Gideon's Lawkeeper"], theirs=[BEAR]).activate("Gideon's Lawkeeper", BEAR)
    assert game.is_tapped(BEAR)


@pytest.mark.parametrize(("life", "creature"), [(29, "1/1 lifelink"), (30, "6/6 flying lifelink")])
def test_serra_ascendant(life, creature):
    assert duel(mine=["Serra Ascendant"], life=life).creature("Serra Ascendant") == creature


def test_soul_warden():
    game = after_casting("Soul Warden", hand=[BEAR], their_hand=["Raise the Alarm"])
    assert game.cast(BEAR).cast("Raise the Alarm", by=THEM).life() == [23, 20]


def test_aegis_of_the_gods():
    game = duel(mine=["Aegis of the Gods"], hand=["Shock"], their_hand=["Shock"])
    assert game.legal_targets("Shock", by=THEM) == {THEM, "Aegis of the Gods"}
    assert ME in game.legal_targets("Shock")


def test_ajanis_pridemate():
    game = after_casting(
        "Cathedral Sanctifier", mine=["Ajani's Pridemate"], their_hand=["Lightning Helix"]
    )
    assert game.cast("Lightning Helix", ME, by=THEM).stats("Ajani's Pridemate") == (3, 3)


def test_imposing_sovereign():
    game = after_casting(BEAR, mine=["Imposing Sovereign"], their_hand=[OGRE])
    assert not game.is_tapped(BEAR)
    assert game.next_turn().cast(OGRE, by=THEM).is_tapped(OGRE)


def test_luminarch_aspirant():
    game = duel(mine=["Luminarch Aspirant", BEAR], theirs=[OGRE]).next_turn(BEAR).next_turn()
    assert game.stats(BEAR) == (3, 3)


def test_samite_healer():
    game = duel(mine=["Samite Healer"], hand=["Shock", "Shock"]).activate("Samite Healer", ME)
    assert game.cast("Shock", ME).cast("Shock", ME).life() == [17, 20]


def test_squadron_hawk():
    hawk = "Squadron Hawk"
    game = after_casting(hawk, "yes", hawk, hawk, hawk, library=[BEAR, *[hawk] * 4])
    assert game.hand() == [hawk] * 3
    assert after_casting(hawk, "no", library=[hawk]).hand() == []


def test_thalia_guardian_of_thraben():
    thalia = "Thalia, Guardian of Thraben"
    game = duel(
        mine=[thalia],
        hand=["Shock", "Raging Goblin"],
        their_hand=["Shock"],
        lands="R",
        their_lands="R",
    )
    assert game.castable() == {"Raging Goblin"}
    assert game.castable(by=THEM) == set()
    assert after_casting("Shock", THEM, mine=[thalia], lands="RW").life() == [20, 18]


def test_attended_knight():
    game = after_casting("Attended Knight")
    assert (game.board(), game.creature("Soldier")) == (["Attended Knight", "Soldier"], "1/1")


def test_banisher_priest():
    game = after_casting("Banisher Priest", BEAR, theirs=[BEAR, OGRE], hand=["Shock"])
    assert (game.board(THEM), game.exile()) == ([OGRE], [BEAR])
    assert game.cast("Shock", "Banisher Priest").board(THEM) == [OGRE, BEAR]


def test_banisher_priest_exiles_nothing_once_it_has_left():
    game = duel(hand=["Banisher Priest"], theirs=[BEAR], their_hand=["Shock"])
    game.put_on_stack("Banisher Priest").resolve_top(BEAR).cast("Shock", "Banisher Priest", by=THEM)
    assert (game.board(THEM), game.exile()) == ([BEAR], [])


def test_crusader_of_odric():
    game = duel(mine=["Crusader of Odric"], theirs=[OGRE], hand=["Raise the Alarm"])
    assert game.stats("Crusader of Odric") == (1, 1)
    assert game.cast("Raise the Alarm").stats("Crusader of Odric") == (3, 3)


def test_kor_sanctifiers():
    theirs = ["Exploration", "Sol Ring"]
    assert after_casting("Kor Sanctifiers", UNKICKED, theirs=theirs).board(THEM) == theirs
    game = after_casting("Kor Sanctifiers", KICKED, "Sol Ring", theirs=theirs)
    assert game.board(THEM) == ["Exploration"]
    game = after_casting("Kor Sanctifiers", KICKED, "Exploration", theirs=theirs)
    assert game.board(THEM) == ["Sol Ring"]


def test_mentor_of_the_meek():
    game = after_casting("Mentor of the Meek", hand=[BEAR, WURM, HUMAN])
    game.cast(WURM).cast(HUMAN, "no")
    assert game.hand() == [BEAR]
    before = game.untapped_lands()
    assert game.cast(BEAR, "yes").hand() == [FILLER]
    assert game.untapped_lands() == before - 3


def test_cho_manno_revolutionary():
    name = "Cho-Manno, Revolutionary"
    game = after_casting("Lightning Bolt", name, mine=[name], theirs=[WURM])
    game.attack(name, blocks=[(WURM, name)])
    assert (game.board(), game.damage(name)) == ([name], 0)


def test_master_splicer():
    game = after_casting("Master Splicer", theirs=["Patagia Golem"], hand=["Naturalize"])
    assert (game.stats("Phyrexian Golem"), game.stats("Patagia Golem")) == ((4, 4), (2, 3))
    assert game.cast("Naturalize", "Phyrexian Golem").board() == ["Master Splicer"]


def test_restoration_angel():
    game = after_casting(
        "Restoration Angel", "yes", mine=["Cathedral Sanctifier", "Serra Angel"], theirs=[BEAR]
    )
    assert (game.life(), len(game.board())) == ([23, 20], 3)
    game = after_casting("Restoration Angel", "no", mine=["Cathedral Sanctifier"])
    assert game.life() == [20, 20]


def test_restoration_angel_keeps_a_borrowed_creature():
    game = after_casting("Act of Treason", BEAR, theirs=[BEAR], hand=["Restoration Angel"])
    assert game.cast("Restoration Angel", "yes").next_turn().board() == ["Restoration Angel", BEAR]


def test_baneslayer_angel():
    game = duel(mine=["Baneslayer Angel"], theirs=["Shivan Dragon", "Bloodgift Demon", DRAKE])
    assert game.legal_blockers("Baneslayer Angel") == {DRAKE}


def test_captain_of_the_watch():
    game = after_casting("Captain of the Watch", mine=[BEAR], theirs=[HUMAN])
    assert game.board().count("Soldier") == 3
    assert game.creature("Soldier") == "2/2 vigilance"
    assert [game.stats(name) for name in ("Captain of the Watch", BEAR, HUMAN)] == [
        (3, 3),
        (2, 2),
        (2, 1),
    ]


def test_sun_titan():
    game = after_casting(
        "Sun Titan",
        OGRE,
        "yes",
        graveyard=[OGRE, "Sol Ring", "Giant Spider", "Shock"],
        their_graveyard=[BEAR],
    )
    assert sorted(game.board()) == [OGRE, "Sun Titan"]
    game.next_turn().next_turn().attack("Sun Titan", answers=["yes"])
    assert game.graveyard() == ["Giant Spider", "Shock"]


def test_condemn():
    game = duel(mine=[WURM, BEAR], their_hand=["Condemn"]).declare_attackers(WURM)
    assert game.legal_targets("Condemn", by=THEM) == {WURM}
    game.cast("Condemn", by=THEM)
    assert (game.library()[-1], game.life()) == (WURM, [24, 20])


def test_gods_willing():
    game = duel(mine=[BEAR], hand=["Gods Willing"], their_hand=["Shock"], library=[WURM])
    game.put_on_stack("Shock", BEAR, by=THEM).cast("Gods Willing", "colour R", WURM, by=ME)
    assert (game.board(), game.library()[-1]) == ([BEAR], WURM)


def test_healing_salve():
    assert after_casting("Healing Salve", "mode 1", THEM).life() == [20, 23]
    game = after_casting("Healing Salve", "mode 2", ME, hand=["Lava Axe"])
    assert game.life() == [20, 20]
    assert game.cast("Lava Axe", ME).life() == [18, 20]


def test_swords_to_plowshares():
    game = after_casting("Giant Growth", WURM, theirs=[WURM], hand=["Swords to Plowshares"])
    game.cast("Swords to Plowshares", WURM)
    assert (game.exile(), game.life()) == ([WURM], [20, 29])


def test_bonds_of_faith():
    game = after_casting(
        "Bonds of Faith", HUMAN, mine=[HUMAN, BEAR], theirs=[OGRE], hand=["Bonds of Faith"] * 2
    )
    game.cast("Bonds of Faith", BEAR).cast("Bonds of Faith", OGRE)
    assert (game.stats(HUMAN), game.stats(BEAR)) == ((4, 3), (2, 2))
    assert (game.legal_attackers(), game.legal_blockers(HUMAN)) == ({HUMAN}, set())


def test_honor_of_the_pure():
    game = after_casting("Honor of the Pure", mine=[HUMAN, BEAR], theirs=[MASTODON])
    assert [game.stats(name) for name in (HUMAN, BEAR, MASTODON)] == [(3, 2), (2, 2), (3, 5)]


def test_pacifism():
    game = after_casting("Pacifism", OGRE, mine=[BEAR], theirs=[OGRE, WURM])
    assert game.legal_blockers(BEAR) == {WURM}
    assert game.next_turn().legal_attackers() == {WURM}


def test_pacifism_binds_a_creature_that_loses_its_abilities():
    game = after_casting("Pacifism", OGRE, mine=[BEAR], theirs=[OGRE, WURM], hand=["Turn to Frog"])
    assert game.cast("Turn to Frog", OGRE).legal_blockers(BEAR) == {WURM}


def test_oblivion_ring():
    game = after_casting("Oblivion Ring", theirs=["Sol Ring"], hand=["Naturalize"])
    assert (game.board(THEM), game.exile()) == ([], ["Sol Ring"])
    assert game.cast("Naturalize").board(THEM) == ["Sol Ring"]


def test_oblivion_ring_returns_an_aura_to_a_creature():
    game = after_casting("Trollhide", BEAR, mine=[BEAR, OGRE], hand=["Oblivion Ring", "Naturalize"])
    assert game.cast("Oblivion Ring", "Trollhide").stats(BEAR) == (2, 2)
    assert game.cast("Naturalize", OGRE).stats(OGRE) == (4, 4)


def test_day_of_judgment():
    game = after_casting("Day of Judgment", mine=[BEAR, "Sol Ring"], theirs=[WURM, "Sacred Wolf"])
    assert (game.board(), game.board(THEM)) == (["Sol Ring"], [])


def test_divine_verdict():
    game = duel(mine=[BEAR, HUMAN], theirs=[WURM, OGRE], hand=["Divine Verdict"])
    game.declare_attackers(BEAR).declare_blockers((WURM, BEAR))
    assert game.legal_targets("Divine Verdict") == {BEAR, WURM}
    assert game.cast("Divine Verdict", WURM).graveyard(THEM) == [WURM]


def test_inspired_charge():
    game = after_casting("Inspired Charge", mine=[BEAR, WURM], theirs=[OGRE])
    assert [game.stats(name) for name in (BEAR, WURM, OGRE)] == [(4, 3), (8, 5), (2, 2)]
