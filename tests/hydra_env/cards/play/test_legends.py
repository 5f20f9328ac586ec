"""The legendary creatures that serve as Generals."""

from tests.hydra_env.cards.play.script import BEAR, FILLER, HUMAN, OGRE, THEM, ZOMBIE, cast, table

ELF = "Llanowar Elves"


def test_ezuri_renegade_leader():
    ezuri = "Ezuri, Renegade Leader"
    t = table(mine=[ezuri, ELF, BEAR], theirs=["Arbor Elf"], hand=["Shock"])
    for elf in (ELF, "Arbor Elf"):
        assert t.copy().activate(ezuri, "mode 1", elf).cast("Shock", elf).tapped(elf)
    t.activate(ezuri, "mode 2")
    assert [t.creature(name) for name in t.mine + t.theirs] == [
        "5/5 trample",
        "4/4 trample",
        "2/2",
        "1/1",
    ]


def test_ezuri_regenerates_neither_itself_nor_another_tribe():
    ezuri = "Ezuri, Renegade Leader"
    assert not table(mine=[ezuri, BEAR], lands="G").can(f"activate {ezuri}")


def test_phelddagrif():
    hippo = "Phelddagrif"
    t = table(mine=[hippo]).activate(hippo, "mode 1")
    assert (t.creature(hippo), t.theirs, t.creature("Hippo")) == ("4/4 trample", ["Hippo"], "1/1")
    t = table(mine=[hippo]).activate(hippo, "mode 2")
    assert (t.creature(hippo), t.life) == ("4/4 flying", (20, 22))
    for answer, drawn in (("yes", [FILLER]), ("no", [])):
        t = table(mine=[hippo]).activate(hippo, "mode 3", answer)
        assert (t.hand, t.their_hand) == ([hippo], drawn)


def test_kokusho_the_evening_star():
    assert cast("Murder", mine=["Kokusho, the Evening Star"]).life == (25, 15)
    assert cast("Unmake", mine=["Kokusho, the Evening Star"]).life == (20, 20)


def test_sygg_river_guide():
    sygg, looter = "Sygg, River Guide", "Merfolk Looter"
    t = table(mine=[sygg, looter, BEAR], theirs=["Scroll Thief"], their_hand=["Shock"])
    assert t.targets(sygg) == {sygg, looter}
    t.begin("Shock", looter, by=THEM).activate(sygg, looter, "colour R")
    assert t.creature(looter) == "1/1 protection from red"


def test_judith_the_scourge_diva():
    judith = "Judith, the Scourge Diva"
    t = cast("Raise the Alarm", mine=[judith, BEAR], theirs=[OGRE], hand=["Pyroclasm"])
    assert [t.stats(name) for name in (judith, BEAR, "Soldier", OGRE)] == [
        (2, 2),
        (3, 2),
        (2, 1),
        (2, 2),
    ]
    assert t.cast("Pyroclasm", THEM, THEM).life == (20, 18)


def test_slimefoot_the_stowaway():
    slimefoot = "Slimefoot, the Stowaway"
    t = table(mine=[slimefoot, BEAR], hand=["Pyroclasm"]).activate(slimefoot).activate(slimefoot)
    assert (t.mine.count("Saproling"), t.creature("Saproling")) == (2, "1/1")
    assert t.cast("Pyroclasm").life == (22, 18)


def test_ghost_council_of_orzhova():
    council = "Ghost Council of Orzhova"
    t = cast(council, mine=[BEAR])
    assert t.life == (21, 19)
    t.activate(council, BEAR)
    assert (t.exile, t.graveyard) == ([council], [BEAR])
    assert (t.next_turn().mine, t.life) == ([council], (22, 18))


def test_ghost_council_stays_dead_if_it_sacrifices_itself():
    council = "Ghost Council of Orzhova"
    t = table(mine=[council]).activate(council).next_turn()
    assert (t.mine, t.graveyard) == ([], [council])


def test_wort_boggart_auntie():
    t = table(
        mine=["Wort, Boggart Auntie"], graveyard=["Raging Goblin", BEAR], their_graveyard=[FILLER]
    ).next_turn()
    assert t.copy().next_turn("no").hand == [FILLER]
    assert t.next_turn("yes").hand == [FILLER, "Raging Goblin"]


def test_agrus_kos_wojek_veteran():
    agrus = "Agrus Kos, Wojek Veteran"
    t = table(mine=[agrus, OGRE, HUMAN, BEAR, "Raging Goblin"])
    assert t.copy().declare(OGRE).stats(OGRE) == (2, 2)
    t.declare(agrus, OGRE, HUMAN, BEAR)
    assert [t.stats(name) for name in (agrus, OGRE, HUMAN, BEAR, "Raging Goblin")] == [
        (5, 5),
        (4, 2),
        (2, 3),
        (2, 2),
        (1, 1),
    ]


def test_tatyova_benthic_druid():
    t = table(mine=["Tatyova, Benthic Druid"], hand=["Forest"]).play("Forest")
    assert (t.life, t.hand) == ((21, 20), [FILLER])
    assert table(theirs=["Tatyova, Benthic Druid"], hand=["Forest"]).play("Forest").life == (20, 20)


def test_niv_mizzet_the_firemind():
    niv = "Niv-Mizzet, the Firemind"
    t = table(mine=[niv], theirs=[BEAR], hand=["Divination"]).activate(niv, THEM)
    assert (t.hand, t.life, t.tapped(niv)) == (["Divination", FILLER], (20, 19), True)
    assert t.cast("Divination", BEAR, BEAR).theirs == []
    assert t.next_turn().life == (20, 19)


def test_rafiq_of_the_many():
    rafiq = "Rafiq of the Many"
    t = table(mine=[rafiq, BEAR])
    assert t.copy().attack(BEAR).life == (20, 14)
    assert t.copy().attack(rafiq).life == (20, 12)
    assert t.attack(rafiq, BEAR).life == (20, 15)


def test_nekusar_the_mindrazer():
    t = table(mine=["Nekusar, the Mindrazer"]).next_turn().next_turn()
    assert (t.hand, t.their_hand, t.life) == ([FILLER] * 2, [FILLER] * 2, (20, 18))


def test_sekkuar_deathkeeper():
    orc = "Sek'Kuar, Deathkeeper"
    t = cast("Pyroclasm", mine=[orc, BEAR], theirs=[OGRE], hand=["Day of Judgment", "Doom Blade"])
    assert (t.mine, t.creature("Graveborn")) == (["Graveborn", orc], "3/1 haste")
    assert t.castable() == {"Day of Judgment"}  # the token is black
    assert t.cast("Day of Judgment").mine == []


def test_solkanar_the_swamp_king():
    t = table(mine=["Sol'kanar the Swamp King"], hand=[ZOMBIE, BEAR], their_hand=["Dark Ritual"])
    assert t.cast(ZOMBIE).cast(BEAR).cast("Dark Ritual", by=THEM).life == (22, 20)


def test_palladia_mors():
    t = table(mine=["Palladia-Mors"], lands="RGW").next_turn()
    assert t.copy().next_turn("no").graveyard == ["Palladia-Mors"]
    assert (t.next_turn("yes").mine, t.untapped_lands()) == (["Palladia-Mors"], 0)
    assert table(mine=["Palladia-Mors"], lands="RGG").next_turn().next_turn().mine == []
