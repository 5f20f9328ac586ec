import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    DRAKE,
    HUMAN,
    ME,
    OGRE,
    THEM,
    WURM,
    ZOMBIE,
    cast,
    table,
)


@pytest.mark.parametrize(
    ("card", "enough", "too_little"),
    [
        ("Judge's Familiar", ["W", "U"], "G"),
        ("Frostburn Weird", ["UU", "UR", "RR"], "UG"),
        ("Rakdos Shred-Freak", ["BB", "BR", "RR"], "BG"),
        ("Selesnya Guildmage", ["GG", "GW", "WW"], "GB"),
        ("Turn to Mist", ["GW", "GU"], "GG"),
        ("Unmake", ["WWW", "WBB"], "WBG"),
    ],
)
def test_hybrid_mana(card, enough, too_little):
    for lands in enough:
        assert table(hand=[card], lands=lands, theirs=[BEAR]).castable() == {card}
    assert table(hand=[card], lands=too_little, theirs=[BEAR]).castable() == set()


def test_judges_familiar():
    t = table(hand=["Shock", "Raging Goblin"], theirs=["Judge's Familiar"], lands="RR")
    assert not t.copy().begin("Raging Goblin").can("activate Judge's Familiar", by=THEM)
    t.begin("Shock", THEM)
    paid = t.copy().activate("Judge's Familiar", "yes", by=THEM)
    assert (paid.life, paid.untapped_lands(), paid.theirs) == ((20, 18), 0, [])
    assert t.activate("Judge's Familiar", "no", by=THEM).life == (20, 20)


def test_selesnya_guildmage():
    mage = "Selesnya Guildmage"
    t = table(mine=[mage], theirs=[BEAR]).activate(mage, "mode 1").activate(mage, "mode 2")
    assert t.mine == ["Saproling", mage]
    assert [t.stats(name) for name in (mage, "Saproling", BEAR)] == [(3, 3), (2, 2), (2, 2)]


def test_turn_to_mist():
    t = cast("Turn to Mist", theirs=["Cathedral Sanctifier"])
    assert t.exile == ["Cathedral Sanctifier"]
    assert (t.next_turn().theirs, t.life) == (["Cathedral Sanctifier"], (20, 23))


def test_unmake():
    assert cast("Unmake", theirs=[WURM]).exile == [WURM]


def test_coiling_oracle():
    assert cast("Coiling Oracle", library=[BEAR]).hand == [BEAR]
    assert not cast("Coiling Oracle", library=["Taiga"]).tapped("Taiga")


def test_goblin_electromancer():
    t = table(
        mine=["Goblin Electromancer"],
        hand=["Searing Spear", "Pyroclasm", "Goblin Piker", "Fog"],
        their_hand=["Searing Spear"],
        lands="R",
        their_lands="R",
    )
    assert (t.castable(), t.castable(by=THEM)) == ({"Searing Spear", "Pyroclasm"}, set())


def test_golgari_charm():
    t = table(hand=["Golgari Charm", "Day of Judgment"], mine=[BEAR], theirs=[WURM, "Exploration"])
    shrunk = t.copy().cast("Golgari Charm", "mode 1")
    assert (shrunk.stats(BEAR), shrunk.stats(WURM)) == ((1, 1), (5, 3))
    assert t.copy().cast("Golgari Charm", "mode 2").theirs == [WURM]
    t.cast("Golgari Charm", "mode 3").cast("Day of Judgment")
    assert (t.mine, t.theirs) == ([BEAR], ["Exploration"])


def test_izzet_charm():
    t = table(
        hand=["Izzet Charm", BEAR],
        theirs=[WURM],
        their_hand=["Shock"],
        their_lands="RR",
        library=[DRAKE, HUMAN],
    )
    assert t.copy().cast("Izzet Charm", "mode 2").damage(WURM) == 2
    assert t.copy().cast("Izzet Charm", "mode 3", BEAR, DRAKE).hand == [HUMAN]
    assert t.begin("Shock", ME, by=THEM).cast("Izzet Charm", "mode 1").life == (20, 20)


def test_lightning_helix():
    assert cast("Lightning Helix", THEM).life == (23, 17)
    assert cast("Lightning Helix", WURM, theirs=[WURM]).damage(WURM) == 3


def test_selesnya_charm():
    t = table(hand=["Selesnya Charm"], mine=[BEAR], theirs=["Fire Elemental", "Air Elemental"])
    assert t.copy().cast("Selesnya Charm", "mode 1", BEAR).creature(BEAR) == "4/4 trample"
    assert t.copy().cast("Selesnya Charm", "mode 2").exile == ["Fire Elemental"]
    t.cast("Selesnya Charm", "mode 3")
    assert (t.mine, t.creature("Knight")) == (["Knight", BEAR], "2/2 vigilance")


@pytest.mark.parametrize("card", ["Terminate", "Putrefy"])
def test_destroying_without_regeneration(card):
    assert table(mine=["Cudgel Troll"], hand=[card]).activate("Cudgel Troll").cast(card).mine == []


def test_tidehollow_sculler():
    t = cast("Tidehollow Sculler", WURM, hand=["Naturalize"], their_hand=["Forest", WURM, BEAR])
    assert (t.exile, t.known_in_hand(to=ME)) == ([WURM], ["Forest", BEAR])
    assert t.cast("Naturalize").their_hand == [WURM, "Forest", BEAR]
    assert cast("Tidehollow Sculler", their_hand=["Forest"]).exile == []


def test_diregraf_captain():
    t = table(
        mine=["Diregraf Captain", ZOMBIE, BEAR], theirs=["Highborn Ghoul"], hand=["Day of Judgment"]
    )
    assert [t.stats(name) for name in t.mine + t.theirs] == [(2, 2), (2, 2), (3, 3), (2, 1)]
    assert t.cast("Day of Judgment").life == (20, 19)


def test_drogskol_captain():
    t = table(mine=["Drogskol Captain", "Chapel Geist", BEAR], theirs=["Orchard Spirit"])
    assert [t.creature(name) for name in t.mine + t.theirs] == [
        "3/4 flying hexproof",
        "2/2 flying",
        "2/2",
        "2/2",
    ]


def test_fires_of_yavimaya():
    t = cast(BEAR, mine=["Fires of Yavimaya"], theirs=[OGRE])
    assert (t.attackers(), t.creature(OGRE)) == ({BEAR}, "2/2")
    assert t.activate("Fires of Yavimaya", BEAR).creature(BEAR) == "4/4"


def test_lorescale_coatl():
    t = cast("Divination", mine=["Lorescale Coatl"]).next_turn()
    assert t.stats("Lorescale Coatl") == (4, 4)


def test_recoil():
    t = cast("Recoil", "Taiga", BEAR, theirs=["Taiga"], their_hand=[BEAR])
    assert (t.their_hand, t.their_graveyard) == (["Taiga"], [BEAR])


def test_recoil_makes_the_owner_discard():
    t = cast("Act of Treason", theirs=[WURM], hand=["Recoil", BEAR]).cast("Recoil", WURM)
    assert (t.hand, t.their_graveyard) == ([BEAR], [WURM])


def test_mind_funeral():
    top = ["Island", BEAR, "Taiga", "Swamp", OGRE, "Plains"]
    t = cast("Mind Funeral", their_library=[*top, "Forest"])
    assert (t.their_graveyard, t.their_library[0]) == (sorted(top), "Forest")
    assert table(hand=["Mind Funeral"]).targets("Mind Funeral") == {THEM}


def test_mind_funeral_takes_all_of_a_library_with_too_few_lands():
    t = cast("Mind Funeral", their_library=["Island"] * 3)
    assert (t.their_library, len(t.their_graveyard), t.game.is_over) == ([], 15, False)
