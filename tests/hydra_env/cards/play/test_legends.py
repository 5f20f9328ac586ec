"""The legendary creatures that serve as Generals."""

from tests.scenario import BEAR, FILLER, HUMAN, ME, OGRE, THEM, ZOMBIE, after_casting, duel

ELF = "Llanowar Elves"


def test_ezuri_renegade_leader():
    ezuri = "Ezuri, Renegade Leader"
    game = duel(mine=[ezuri, ELF, BEAR], theirs=["Arbor Elf"], hand=["Shock"])
    for elf in (ELF, "Arbor Elf"):
        assert game.clone().activate(ezuri, "mode 1", elf).cast("Shock", elf).is_tapped(elf)
    game.activate(ezuri, "mode 2")
    assert [game.creature(name) for name in sorted(game.board()) + game.board(THEM)] == [
        "5/5 trample",
        "4/4 trample",
        "2/2",
        "1/1",
    ]


def test_ezuri_regenerates_neither_itself_nor_another_tribe():
    ezuri = "Ezuri, Renegade Leader"
    assert not duel(mine=[ezuri, BEAR], lands="G").can(f"activate {ezuri}")


def test_phelddagrif():
    hippo = "Phelddagrif"
    game = duel(mine=[hippo]).activate(hippo, "mode 1")
    assert game.creature(hippo) == "4/4 trample"
    assert game.board(THEM) == ["Hippo"]
    assert game.creature("Hippo") == "1/1"
    game = duel(mine=[hippo]).activate(hippo, "mode 2")
    assert (game.creature(hippo), game.life()) == ("4/4 flying", [20, 22])
    for answer, drawn in (("yes", [FILLER]), ("no", [])):
        game = duel(mine=[hippo]).activate(hippo, "mode 3", answer)
        assert (game.hand(), game.hand(THEM)) == ([hippo], drawn)


def test_kokusho_the_evening_star():
    assert after_casting("Murder", mine=["Kokusho, the Evening Star"]).life() == [25, 15]
    assert after_casting("Unmake", mine=["Kokusho, the Evening Star"]).life() == [20, 20]


def test_sygg_river_guide():
    sygg, looter = "Sygg, River Guide", "Merfolk Looter"
    game = duel(mine=[sygg, looter, BEAR], theirs=["Scroll Thief"], their_hand=["Shock"])
    assert game.legal_targets(sygg) == {sygg, looter}
    game.put_on_stack("Shock", looter, by=THEM).activate(sygg, looter, "colour R", by=ME)
    assert game.creature(looter) == "1/1 protection from red"


def test_judith_the_scourge_diva():
    judith = "Judith, the Scourge Diva"
    game = after_casting("Raise the Alarm", mine=[judith, BEAR], theirs=[OGRE], hand=["Pyroclasm"])
    assert [game.stats(name) for name in (judith, BEAR, "Soldier", OGRE)] == [
        (2, 2),
        (3, 2),
        (2, 1),
        (2, 2),
    ]
    assert game.cast("Pyroclasm", THEM, THEM).life() == [20, 18]


def test_slimefoot_the_stowaway():
    slimefoot = "Slimefoot, the Stowaway"
    game = duel(mine=[slimefoot, BEAR], hand=["Pyroclasm"]).activate(slimefoot).activate(slimefoot)
    assert (game.board().count("Saproling"), game.creature("Saproling")) == (2, "1/1")
    assert game.cast("Pyroclasm").life() == [22, 18]


def test_ghost_council_of_orzhova():
    council = "Ghost Council of Orzhova"
    game = after_casting(council, mine=[BEAR])
    assert game.life() == [21, 19]
    game.activate(council, BEAR)
    assert (game.exile(), game.graveyard()) == ([council], [BEAR])
    assert (game.next_turn().board(), game.life()) == ([council], [22, 18])


def test_ghost_council_stays_dead_if_it_sacrifices_itself():
    council = "Ghost Council of Orzhova"
    game = duel(mine=[council]).activate(council).next_turn()
    assert (game.board(), game.graveyard()) == ([], [council])


def test_wort_boggart_auntie():
    game = duel(
        mine=["Wort, Boggart Auntie"], graveyard=["Raging Goblin", BEAR], their_graveyard=[FILLER]
    )
    game.next_turn()
    assert game.clone().next_turn("no").hand() == [FILLER]
    assert sorted(game.next_turn("yes").hand()) == [FILLER, "Raging Goblin"]


def test_agrus_kos_wojek_veteran():
    agrus = "Agrus Kos, Wojek Veteran"
    game = duel(mine=[agrus, OGRE, HUMAN, BEAR, "Raging Goblin"])
    assert game.clone().declare_attackers(OGRE).resolve().stats(OGRE) == (2, 2)
    game.declare_attackers(agrus, OGRE, HUMAN, BEAR).resolve()
    assert [game.stats(name) for name in (agrus, OGRE, HUMAN, BEAR, "Raging Goblin")] == [
        (5, 5),
        (4, 2),
        (2, 3),
        (2, 2),
        (1, 1),
    ]


def test_tatyova_benthic_druid():
    game = duel(mine=["Tatyova, Benthic Druid"], hand=["Forest"]).play_land("Forest")
    assert (game.life(), game.hand()) == ([21, 20], [FILLER])
    game = duel(theirs=["Tatyova, Benthic Druid"], hand=["Forest"]).play_land("Forest")
    assert game.life() == [20, 20]


def test_niv_mizzet_the_firemind():
    niv = "Niv-Mizzet, the Firemind"
    game = duel(mine=[niv], theirs=[BEAR], hand=["Divination"]).activate(niv, THEM)
    assert game.hand() == ["Divination", FILLER]
    assert game.life() == [20, 19]
    assert game.is_tapped(niv)
    assert game.cast("Divination", BEAR, BEAR).board(THEM) == []
    assert game.next_turn().life() == [20, 19]


def test_rafiq_of_the_many():
    rafiq = "Rafiq of the Many"
    game = duel(mine=[rafiq, BEAR])
    assert game.clone().attack(BEAR).life() == [20, 14]
    assert game.clone().attack(rafiq).life() == [20, 12]
    assert game.attack(rafiq, BEAR).life() == [20, 15]


def test_nekusar_the_mindrazer():
    game = duel(mine=["Nekusar, the Mindrazer"]).next_turn().next_turn()
    assert (game.hand(), game.hand(THEM), game.life()) == ([FILLER] * 2, [FILLER] * 2, [20, 18])


def test_sekkuar_deathkeeper():
    orc = "Sek'Kuar, Deathkeeper"
    game = after_casting(
        "Pyroclasm", mine=[orc, BEAR], theirs=[OGRE], hand=["Day of Judgment", "Doom Blade"]
    )
    assert (sorted(game.board()), game.creature("Graveborn")) == (["Graveborn", orc], "3/1 haste")
    assert game.castable() == {"Day of Judgment"}  # the token is black
    assert game.cast("Day of Judgment").board() == []


def test_solkanar_the_swamp_king():
    game = duel(mine=["Sol'kanar the Swamp King"], hand=[ZOMBIE, BEAR], their_hand=["Dark Ritual"])
    assert game.cast(ZOMBIE).cast(BEAR).cast("Dark Ritual", by=THEM).life() == [22, 20]


def test_palladia_mors():
    game = duel(mine=["Palladia-Mors"], lands="RGW").next_turn()
    assert game.clone().next_turn("no").graveyard() == ["Palladia-Mors"]
    assert (game.next_turn("yes").board(), game.untapped_lands()) == (["Palladia-Mors"], 0)
    assert duel(mine=["Palladia-Mors"], lands="RGG").next_turn().next_turn().board() == []
