"""The staples that fill the decks of the formats."""

import pytest

from tests.scenario import (
    BEAR,
    DRAKE,
    FILLER,
    HUMAN,
    MASTODON,
    ME,
    OGRE,
    THEM,
    WURM,
    ZOMBIE,
    after_casting,
    duel,
)

TROLL = "Cudgel Troll"


@pytest.mark.parametrize(
    ("card", "drawn", "life"),
    [
        ("Wall of Omens", 1, 20),
        ("Angel of Mercy", 0, 23),
        ("Cloudkin Seer", 1, 20),
        ("Jace's Ingenuity", 3, 20),
        ("Night's Whisper", 2, 18),
        ("Harmonize", 3, 20),
        ("Baleful Strix", 1, 20),
    ],
)
def test_drawing_cards_and_changing_life(card, drawn, life):
    game = after_casting(card)
    assert (game.hand(), game.life()) == ([FILLER] * drawn, [life, 20])


@pytest.mark.parametrize(
    ("card", "victims"),
    [
        ("Disenchant", {"Ornithopter", "Exploration"}),
        ("Flesh to Dust", {BEAR, ZOMBIE, "Ornithopter"}),
        ("Liturgy of Blood", {BEAR, ZOMBIE, "Ornithopter"}),
        ("Mortify", {BEAR, ZOMBIE, "Ornithopter", "Exploration"}),
    ],
)
def test_what_a_spell_destroys(card, victims):
    game = duel(hand=[card], theirs=[BEAR, ZOMBIE, "Ornithopter", "Exploration", "Taiga"])
    assert game.legal_targets(card) == victims
    for victim in victims:
        assert game.clone().cast(card, victim).graveyard(THEM) == [victim]


@pytest.mark.parametrize(
    ("card", "survives"),
    [("Wrath of God", False), ("Flesh to Dust", False), ("Nekrataal", False), ("Mortify", True)],
)
def test_destroying_a_creature_that_regenerates(card, survives):
    game = duel(mine=[TROLL], hand=[card]).activate(TROLL).cast(card)
    assert (TROLL in game.board()) == survives


def test_kor_skyfisher():
    game = duel(hand=["Kor Skyfisher"], mine=["Sacred Wolf"], theirs=[BEAR], lands="WW")
    assert game.first_choice("cast Kor Skyfisher") == {"Kor Skyfisher", "Sacred Wolf", "Plains"}
    assert game.cast("Kor Skyfisher", "Plains").hand() == ["Plains"]


def test_archon_of_justice():
    game = after_casting("Murder", "Taiga", mine=["Archon of Justice"], theirs=["Taiga"])
    assert game.exile() == ["Taiga"]


def test_geist_honored_monk():
    game = after_casting("Geist-Honored Monk", mine=[BEAR], theirs=[OGRE])
    assert (game.stats("Geist-Honored Monk"), game.creature("Spirit")) == ((4, 4), "1/1 flying")


def test_journey_to_nowhere():
    game = after_casting("Journey to Nowhere", theirs=[WURM, "Sol Ring"], hand=["Disenchant"])
    assert game.exile() == [WURM]
    assert sorted(game.cast("Disenchant", "Journey to Nowhere").board(THEM)) == [WURM, "Sol Ring"]


def test_glorious_anthem():
    game = after_casting("Glorious Anthem", mine=[BEAR], theirs=[OGRE])
    assert (game.stats(BEAR), game.stats(OGRE)) == ((3, 3), (2, 2))


def test_wrath_of_god():
    game = after_casting(
        "Wrath of God", mine=[BEAR, "Sol Ring"], theirs=["Sacred Wolf", "Darksteel Sentinel"]
    )
    assert (game.board(), game.board(THEM)) == (["Sol Ring"], ["Darksteel Sentinel"])


def test_phantasmal_forces():
    game = duel(mine=["Phantasmal Forces"], lands="U").next_turn()
    assert game.clone().next_turn("no").graveyard() == ["Phantasmal Forces"]
    assert (game.next_turn("yes").board(), game.untapped_lands()) == (["Phantasmal Forces"], 0)


@pytest.mark.parametrize("name", [BEAR, "Taiga", "Exploration"])
def test_boomerang(name):
    assert after_casting("Boomerang", name, theirs=[name]).hand(THEM) == [name]


def test_impulse():
    game = duel(hand=["Impulse"], library=[BEAR, WURM, DRAKE, HUMAN, ZOMBIE])
    assert game.first_choice("cast Impulse") == {BEAR, WURM, DRAKE, HUMAN}
    game.cast("Impulse", DRAKE, HUMAN, BEAR)
    assert game.hand() == [DRAKE]
    assert game.library()[0] == ZOMBIE
    assert set(game.library()[-3:]) == {BEAR, WURM, HUMAN}


def test_exclude():
    game = duel(hand=[BEAR, "Divination"], their_hand=["Exclude"])
    assert game.clone().put_on_stack("Divination").castable(by=THEM) == set()
    assert game.put_on_stack(BEAR).cast("Exclude", by=THEM).graveyard() == [BEAR]
    assert game.hand(THEM) == [FILLER]


def test_control_magic():
    game = after_casting("Control Magic", theirs=[WURM], their_hand=["Disenchant"])
    assert game.board() == ["Control Magic", WURM]
    assert game.cast("Disenchant", by=THEM).board(THEM) == [WURM]


def test_opportunity():
    assert after_casting("Opportunity", THEM).hand(THEM) == [FILLER] * 4


def test_chittering_rats():
    game = duel(hand=["Chittering Rats", OGRE], their_hand=[BEAR, WURM])
    assert game.first_choice("cast Chittering Rats") == {BEAR, WURM}
    game.cast("Chittering Rats", WURM)
    assert (game.hand(THEM), game.library(THEM)[0]) == ([BEAR], WURM)
    assert WURM not in str(game.view(0))
    assert after_casting("Chittering Rats").library(THEM) == [FILLER] * 12


def test_nekrataal():
    game = duel(hand=["Nekrataal"], theirs=[BEAR, WURM, ZOMBIE, "Ornithopter"])
    assert game.first_choice("cast Nekrataal") == {BEAR, WURM}
    assert game.cast("Nekrataal", WURM).graveyard(THEM) == [WURM]


def test_harvester_of_souls():
    game = duel(
        mine=["Harvester of Souls", BEAR], theirs=[OGRE], hand=["Raise the Alarm", "Wrath of God"]
    )
    assert game.cast("Raise the Alarm").cast("Wrath of God", "yes", "no").hand() == [FILLER]


def test_raise_dead():
    game = after_casting("Raise Dead", graveyard=[BEAR, "Shock"], their_graveyard=[WURM])
    assert game.hand() == [BEAR]


def test_zombify():
    game = after_casting("Zombify", graveyard=[BEAR, "Sol Ring"], their_graveyard=[WURM])
    assert game.board() == [BEAR]


def test_chainers_edict():
    game = after_casting("Chainer's Edict", THEM, BEAR, theirs=[BEAR, "Sacred Wolf"])
    assert game.board(THEM) == ["Sacred Wolf"]
    assert game.flashback("Chainer's Edict", THEM).board(THEM) == []
    assert game.exile() == ["Chainer's Edict"]


def test_hymn_to_tourach():
    game = after_casting("Hymn to Tourach", THEM, their_hand=[BEAR, WURM, OGRE])
    assert (len(game.hand(THEM)), len(game.graveyard(THEM))) == (1, 2)


def test_phyrexian_arena():
    game = duel(mine=["Phyrexian Arena"]).next_turn().next_turn()
    assert (game.hand(), game.hand(THEM), game.life()) == ([FILLER] * 2, [FILLER], [19, 20])


def test_liturgy_of_blood():
    game = after_casting(
        "Liturgy of Blood", theirs=[BEAR], hand=["Hypnotic Specter", "Bog Wraith"], lands="BBGGG"
    )
    assert game.castable() == {"Hypnotic Specter"}


def test_kiln_fiend():
    game = duel(mine=["Kiln Fiend"], hand=["Fog", "Divination", BEAR], their_hand=["Fog"])
    game.cast("Fog").cast("Divination").cast(BEAR).cast("Fog", by=THEM)
    assert (game.stats("Kiln Fiend"), game.next_turn().stats("Kiln Fiend")) == ((7, 2), (1, 2))


def test_manic_vandal():
    game = after_casting("Manic Vandal", mine=["Kitesail"], theirs=["Exploration"])
    assert game.graveyard() == ["Kitesail"]


def test_thundermaw_hellkite():
    game = after_casting("Thundermaw Hellkite", mine=["Chapel Geist"], theirs=[DRAKE, BEAR])
    assert [
        (game.damage(name), game.is_tapped(name)) for name in (DRAKE, BEAR, "Chapel Geist")
    ] == [(1, True), (0, False), (0, False)]


def test_firebolt():
    game = after_casting("Firebolt", BEAR, theirs=[BEAR]).flashback("Firebolt", THEM)
    assert (game.board(THEM), game.life(), game.exile()) == ([], [20, 18], ["Firebolt"])


def test_flame_slash():
    assert after_casting("Flame Slash", theirs=[MASTODON]).damage(MASTODON) == 4


def test_stone_rain():
    game = duel(hand=["Stone Rain"], theirs=["Taiga", BEAR], lands="RRR", their_lands="")
    assert game.legal_targets("Stone Rain") == {"Taiga", "Mountain"}
    assert game.cast("Stone Rain", "Taiga").board(THEM) == [BEAR]


def test_river_boa():
    game = duel(mine=["River Boa"], hand=["Shock"]).activate("River Boa").cast("Shock", "River Boa")
    assert game.is_tapped("River Boa")


def test_yavimaya_elder():
    game = duel(mine=["Yavimaya Elder"], library=["Island", "Swamp"])
    game.activate("Yavimaya Elder", "yes", "Island", "Swamp")
    assert sorted(game.hand()) == [FILLER, "Island", "Swamp"]
    assert game.known_hand(THEM, ME) == ["Island", "Swamp"]


def test_silklash_spider():
    game = duel(mine=["Silklash Spider", DRAKE], theirs=["Air Elemental", BEAR])
    game.activate("Silklash Spider", "number 3")
    assert (game.graveyard(), game.damage("Air Elemental"), game.damage(BEAR)) == ([DRAKE], 3, 0)


def test_soul_of_the_harvest():
    game = after_casting(
        "Soul of the Harvest", hand=[BEAR, "Raise the Alarm"], their_hand=["Nephalia Seakite"]
    )
    game.cast("Raise the Alarm").cast("Nephalia Seakite", by=THEM)
    assert game.cast(BEAR, "yes").hand() == [FILLER]


def test_beast_within():
    game = after_casting("Beast Within", "Taiga", theirs=["Taiga"])
    assert (game.board(THEM), game.creature("Beast")) == (["Beast"], "3/3")
    game = after_casting("Beast Within", "Darksteel Ingot", mine=["Darksteel Ingot"])
    assert sorted(game.board()) == ["Beast", "Darksteel Ingot"]


def test_boros_guildmage():
    mage = "Boros Guildmage"
    for lands in ("RR", "RW", "WW"):
        assert duel(hand=[mage], lands=lands).castable() == {mage}
    game = duel(mine=[mage, BEAR]).activate(mage, "mode 1", BEAR).activate(mage, "mode 2", mage)
    assert (game.creature(BEAR), game.creature(mage)) == ("2/2 haste", "2/2 first strike")


def test_qasali_pridemage():
    game = duel(mine=["Qasali Pridemage"], theirs=["Sol Ring", "Exploration", BEAR])
    assert game.legal_targets("Qasali Pridemage") == {"Sol Ring", "Exploration"}
    assert game.activate("Qasali Pridemage", "Exploration").board() == []
    assert sorted(game.board(THEM)) == [BEAR, "Sol Ring"]


def test_bant_charm():
    game = duel(hand=["Bant Charm"], theirs=["Sol Ring", WURM], their_hand=["Shock"])
    assert game.clone().cast("Bant Charm", "mode 1").board(THEM) == [WURM]
    assert game.clone().cast("Bant Charm", "mode 2").library(THEM)[-1] == WURM
    game.put_on_stack("Shock", ME, by=THEM).cast("Bant Charm", "mode 3", by=ME)
    assert game.life() == [20, 20]
    game = duel(hand=["Divination"], their_hand=["Bant Charm"]).put_on_stack("Divination")
    assert game.castable(by=THEM) == set()


def test_blightning():
    game = after_casting("Blightning", THEM, BEAR, OGRE, their_hand=[BEAR, OGRE, WURM])
    assert (game.life(), game.hand(THEM)) == ([20, 17], [WURM])


def test_sprouting_thrinax():
    assert after_casting("Murder", mine=["Sprouting Thrinax"]).board() == ["Saproling"] * 3


def test_vulshok_morningstar():
    game = duel(mine=["Vulshok Morningstar", BEAR]).activate("Vulshok Morningstar")
    assert game.stats(BEAR) == (4, 4)


def test_nevinyrrals_disk():
    disk = "Nevinyrral's Disk"
    game = after_casting(disk, mine=[BEAR], theirs=["Exploration", "Ancient Den", "Taiga"])
    assert not game.can(f"activate {disk}")
    assert game.next_turn().next_turn().activate(disk).board() == []
    assert game.board(THEM) == ["Taiga"]
