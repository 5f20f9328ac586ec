import pytest

from tests.scenario import BEAR, DRAKE, HUMAN, ME, OGRE, THEM, WURM, ZOMBIE, after_casting, duel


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
        assert duel(hand=[card], lands=lands, theirs=[BEAR]).castable() == {card}
    assert duel(hand=[card], lands=too_little, theirs=[BEAR]).castable() == set()


def test_judges_familiar():
    game = duel(hand=["Shock", "Raging Goblin"], theirs=["Judge's Familiar"], lands="RR")
    assert not game.clone().put_on_stack("Raging Goblin").can("activate Judge's Familiar", by=THEM)
    game.put_on_stack("Shock", THEM)
    paid = game.clone().activate("Judge's Familiar", "yes", by=THEM)
    assert (paid.life(), paid.untapped_lands(), paid.board(THEM)) == ([20, 18], 0, [])
    assert game.activate("Judge's Familiar", "no", by=THEM).life() == [20, 20]


def test_selesnya_guildmage():
    mage = "Selesnya Guildmage"
    game = duel(mine=[mage], theirs=[BEAR]).activate(mage, "mode 1").activate(mage, "mode 2")
    assert sorted(game.board()) == ["Saproling", mage]
    assert [game.stats(name) for name in (mage, "Saproling", BEAR)] == [(3, 3), (2, 2), (2, 2)]


def test_turn_to_mist():
    game = after_casting("Turn to Mist", theirs=["Cathedral Sanctifier"])
    assert game.exile() == ["Cathedral Sanctifier"]
    assert (game.next_turn().board(THEM), game.life()) == (["Cathedral Sanctifier"], [20, 23])


def test_unmake():
    assert after_casting("Unmake", theirs=[WURM]).exile() == [WURM]


def test_coiling_oracle():
    assert after_casting("Coiling Oracle", library=[BEAR]).hand() == [BEAR]
    assert not after_casting("Coiling Oracle", library=["Taiga"]).is_tapped("Taiga")


def test_goblin_electromancer():
    game = duel(
        mine=["Goblin Electromancer"],
        hand=["Searing Spear", "Pyroclasm", "Goblin Piker", "Fog"],
        their_hand=["Searing Spear"],
        lands="R",
        their_lands="R",
    )
    assert (game.castable(), game.castable(by=THEM)) == ({"Searing Spear", "Pyroclasm"}, set())


def test_golgari_charm():
    game = duel(
        hand=["Golgari Charm", "Day of Judgment"], mine=[BEAR], theirs=[WURM, "Exploration"]
    )
    shrunk = game.clone().cast("Golgari Charm", "mode 1")
    assert (shrunk.stats(BEAR), shrunk.stats(WURM)) == ((1, 1), (5, 3))
    assert game.clone().cast("Golgari Charm", "mode 2").board(THEM) == [WURM]
    game.cast("Golgari Charm", "mode 3").cast("Day of Judgment")
    assert (game.board(), game.board(THEM)) == ([BEAR], ["Exploration"])


def test_izzet_charm():
    game = duel(
        hand=["Izzet Charm", BEAR],
        theirs=[WURM],
        their_hand=["Shock"],
        their_lands="RR",
        library=[DRAKE, HUMAN],
    )
    assert game.clone().cast("Izzet Charm", "mode 2").damage(WURM) == 2
    assert game.clone().cast("Izzet Charm", "mode 3", BEAR, DRAKE).hand() == [HUMAN]
    game.put_on_stack("Shock", ME, by=THEM).cast("Izzet Charm", "mode 1", by=ME)
    assert game.life() == [20, 20]


def test_lightning_helix():
    assert after_casting("Lightning Helix", THEM).life() == [23, 17]
    assert after_casting("Lightning Helix", WURM, theirs=[WURM]).damage(WURM) == 3


def test_selesnya_charm():
    game = duel(hand=["Selesnya Charm"], mine=[BEAR], theirs=["Fire Elemental", "Air Elemental"])
    assert game.clone().cast("Selesnya Charm", "mode 1", BEAR).creature(BEAR) == "4/4 trample"
    assert game.clone().cast("Selesnya Charm", "mode 2").exile() == ["Fire Elemental"]
    game.cast("Selesnya Charm", "mode 3")
    assert (sorted(game.board()), game.creature("Knight")) == (["Knight", BEAR], "2/2 vigilance")


@pytest.mark.parametrize("card", ["Terminate", "Putrefy"])
def test_destroying_without_regeneration(card):
    game = duel(mine=["Cudgel Troll"], hand=[card]).activate("Cudgel Troll").cast(card)
    assert game.board() == []


def test_tidehollow_sculler():
    game = after_casting(
        "Tidehollow Sculler", WURM, hand=["Naturalize"], their_hand=["Forest", WURM, BEAR]
    )
    assert (game.exile(), game.known_hand(ME, THEM)) == ([WURM], ["Forest", BEAR])
    assert sorted(game.cast("Naturalize").hand(THEM)) == [WURM, "Forest", BEAR]
    assert after_casting("Tidehollow Sculler", their_hand=["Forest"]).exile() == []


def test_diregraf_captain():
    game = duel(
        mine=["Diregraf Captain", ZOMBIE, BEAR], theirs=["Highborn Ghoul"], hand=["Day of Judgment"]
    )
    assert [game.stats(name) for name in sorted(game.board()) + game.board(THEM)] == [
        (2, 2),
        (2, 2),
        (3, 3),
        (2, 1),
    ]
    assert game.cast("Day of Judgment").life() == [20, 19]


def test_drogskol_captain():
    game = duel(mine=["Drogskol Captain", "Chapel Geist", BEAR], theirs=["Orchard Spirit"])
    assert [game.creature(name) for name in sorted(game.board()) + game.board(THEM)] == [
        "3/4 flying hexproof",
        "2/2 flying",
        "2/2",
        "2/2",
    ]


def test_fires_of_yavimaya():
    game = after_casting(BEAR, mine=["Fires of Yavimaya"], theirs=[OGRE])
    assert (game.legal_attackers(), game.creature(OGRE)) == ({BEAR}, "2/2")
    assert game.activate("Fires of Yavimaya", BEAR).creature(BEAR) == "4/4"


def test_lorescale_coatl():
    game = after_casting("Divination", mine=["Lorescale Coatl"]).next_turn()
    assert game.stats("Lorescale Coatl") == (4, 4)


def test_recoil():
    game = after_casting("Recoil", "Taiga", BEAR, theirs=["Taiga"], their_hand=[BEAR])
    assert (game.hand(THEM), game.graveyard(THEM)) == (["Taiga"], [BEAR])


def test_recoil_makes_the_owner_discard():
    game = after_casting("Act of Treason", theirs=[WURM], hand=["Recoil", BEAR])
    game.cast("Recoil", WURM)
    assert (game.hand(), game.graveyard(THEM)) == ([BEAR], [WURM])


def test_mind_funeral():
    top = ["Island", BEAR, "Taiga", "Swamp", OGRE, "Plains"]
    game = after_casting("Mind Funeral", their_library=[*top, "Forest"])
    assert (sorted(game.graveyard(THEM)), game.library(THEM)[0]) == (sorted(top), "Forest")
    assert duel(hand=["Mind Funeral"]).legal_targets("Mind Funeral") == {THEM}


def test_mind_funeral_takes_all_of_a_library_with_too_few_lands():
    game = after_casting("Mind Funeral", their_library=["Island"] * 3)
    assert (game.library(THEM), len(game.graveyard(THEM)), game.is_over) == ([], 15, False)
