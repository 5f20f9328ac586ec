"""The staples that fill the decks of the formats."""

import pytest

from tests.hydra_env.cards.play.script import (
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
    cast,
    table,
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
    t = cast(card)
    assert (t.hand, t.life) == ([FILLER] * drawn, (life, 20))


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
    t = table(hand=[card], theirs=[BEAR, ZOMBIE, "Ornithopter", "Exploration", "Taiga"])
    assert t.targets(card) == victims
    for victim in victims:
        assert t.copy().cast(card, victim).their_graveyard == [victim]


@pytest.mark.parametrize(
    ("card", "survives"),
    [("Wrath of God", False), ("Flesh to Dust", False), ("Nekrataal", False), ("Mortify", True)],
)
def test_destroying_a_creature_that_regenerates(card, survives):
    t = table(mine=[TROLL], hand=[card]).activate(TROLL).cast(card)
    assert (TROLL in t.mine) == survives


def test_kor_skyfisher():
    t = table(hand=["Kor Skyfisher"], mine=["Sacred Wolf"], theirs=[BEAR], lands="WW")
    assert t.options("cast Kor Skyfisher") == {"Kor Skyfisher", "Sacred Wolf", "Plains"}
    assert t.cast("Kor Skyfisher", "Plains").hand == ["Plains"]


def test_archon_of_justice():
    assert cast("Murder", "Taiga", mine=["Archon of Justice"], theirs=["Taiga"]).exile == ["Taiga"]


def test_geist_honored_monk():
    t = cast("Geist-Honored Monk", mine=[BEAR], theirs=[OGRE])
    assert (t.stats("Geist-Honored Monk"), t.creature("Spirit")) == ((4, 4), "1/1 flying")


def test_journey_to_nowhere():
    t = cast("Journey to Nowhere", theirs=[WURM, "Sol Ring"], hand=["Disenchant"])
    assert t.exile == [WURM]
    assert t.cast("Disenchant", "Journey to Nowhere").theirs == [WURM, "Sol Ring"]


def test_glorious_anthem():
    t = cast("Glorious Anthem", mine=[BEAR], theirs=[OGRE])
    assert (t.stats(BEAR), t.stats(OGRE)) == ((3, 3), (2, 2))


def test_wrath_of_god():
    t = cast("Wrath of God", mine=[BEAR, "Sol Ring"], theirs=["Sacred Wolf", "Darksteel Sentinel"])
    assert (t.mine, t.theirs) == (["Sol Ring"], ["Darksteel Sentinel"])


def test_phantasmal_forces():
    t = table(mine=["Phantasmal Forces"], lands="U").next_turn()
    assert t.copy().next_turn("no").graveyard == ["Phantasmal Forces"]
    assert (t.next_turn("yes").mine, t.untapped_lands()) == (["Phantasmal Forces"], 0)


@pytest.mark.parametrize("name", [BEAR, "Taiga", "Exploration"])
def test_boomerang(name):
    assert cast("Boomerang", name, theirs=[name]).their_hand == [name]


def test_impulse():
    t = table(hand=["Impulse"], library=[BEAR, WURM, DRAKE, HUMAN, ZOMBIE])
    assert t.options("cast Impulse") == {BEAR, WURM, DRAKE, HUMAN}
    t.cast("Impulse", DRAKE, HUMAN, BEAR)
    assert (t.hand, t.library[0], set(t.library[-3:])) == ([DRAKE], ZOMBIE, {BEAR, WURM, HUMAN})


def test_exclude():
    t = table(hand=[BEAR, "Divination"], their_hand=["Exclude"])
    assert t.copy().begin("Divination").castable(by=THEM) == set()
    assert (t.begin(BEAR).cast("Exclude", by=THEM).graveyard, t.their_hand) == ([BEAR], [FILLER])


def test_control_magic():
    t = cast("Control Magic", theirs=[WURM], their_hand=["Disenchant"])
    assert t.mine == ["Control Magic", WURM]
    assert t.cast("Disenchant", by=THEM).theirs == [WURM]


def test_opportunity():
    assert cast("Opportunity", THEM).their_hand == [FILLER] * 4


def test_chittering_rats():
    t = table(hand=["Chittering Rats", OGRE], their_hand=[BEAR, WURM])
    assert t.options("cast Chittering Rats") == {BEAR, WURM}
    t.cast("Chittering Rats", WURM)
    assert (t.their_hand, t.their_library[0]) == ([BEAR], WURM)
    assert WURM not in str(t.game.view(0))
    assert cast("Chittering Rats").their_library == [FILLER] * 12


def test_nekrataal():
    t = table(hand=["Nekrataal"], theirs=[BEAR, WURM, ZOMBIE, "Ornithopter"])
    assert t.options("cast Nekrataal") == {BEAR, WURM}
    assert t.cast("Nekrataal", WURM).their_graveyard == [WURM]


def test_harvester_of_souls():
    t = table(
        mine=["Harvester of Souls", BEAR], theirs=[OGRE], hand=["Raise the Alarm", "Wrath of God"]
    )
    assert t.cast("Raise the Alarm").cast("Wrath of God", "yes", "no").hand == [FILLER]


def test_raise_dead():
    assert cast("Raise Dead", graveyard=[BEAR, "Shock"], their_graveyard=[WURM]).hand == [BEAR]


def test_zombify():
    assert cast("Zombify", graveyard=[BEAR, "Sol Ring"], their_graveyard=[WURM]).mine == [BEAR]


def test_chainers_edict():
    t = cast("Chainer's Edict", THEM, BEAR, theirs=[BEAR, "Sacred Wolf"])
    assert t.theirs == ["Sacred Wolf"]
    assert (t.flashback("Chainer's Edict", THEM).theirs, t.exile) == ([], ["Chainer's Edict"])


def test_hymn_to_tourach():
    t = cast("Hymn to Tourach", THEM, their_hand=[BEAR, WURM, OGRE])
    assert (len(t.their_hand), len(t.their_graveyard)) == (1, 2)


def test_phyrexian_arena():
    t = table(mine=["Phyrexian Arena"]).next_turn().next_turn()
    assert (t.hand, t.their_hand, t.life) == ([FILLER] * 2, [FILLER], (19, 20))


def test_liturgy_of_blood():
    t = cast(
        "Liturgy of Blood", theirs=[BEAR], hand=["Hypnotic Specter", "Bog Wraith"], lands="BBGGG"
    )
    assert t.castable() == {"Hypnotic Specter"}


def test_kiln_fiend():
    t = table(mine=["Kiln Fiend"], hand=["Fog", "Divination", BEAR], their_hand=["Fog"])
    t.cast("Fog").cast("Divination").cast(BEAR).cast("Fog", by=THEM)
    assert (t.stats("Kiln Fiend"), t.next_turn().stats("Kiln Fiend")) == ((7, 2), (1, 2))


def test_manic_vandal():
    assert cast("Manic Vandal", mine=["Kitesail"], theirs=["Exploration"]).graveyard == ["Kitesail"]


def test_thundermaw_hellkite():
    t = cast("Thundermaw Hellkite", mine=["Chapel Geist"], theirs=[DRAKE, BEAR])
    assert [(t.damage(name), t.tapped(name)) for name in (DRAKE, BEAR, "Chapel Geist")] == [
        (1, True),
        (0, False),
        (0, False),
    ]


def test_firebolt():
    t = cast("Firebolt", BEAR, theirs=[BEAR]).flashback("Firebolt", THEM)
    assert (t.theirs, t.life, t.exile) == ([], (20, 18), ["Firebolt"])


def test_flame_slash():
    assert cast("Flame Slash", theirs=[MASTODON]).damage(MASTODON) == 4


def test_stone_rain():
    t = table(hand=["Stone Rain"], theirs=["Taiga", BEAR], lands="RRR", their_lands="")
    assert t.targets("Stone Rain") == {"Taiga", "Mountain"}
    assert t.cast("Stone Rain", "Taiga").theirs == [BEAR]


def test_river_boa():
    t = table(mine=["River Boa"], hand=["Shock"]).activate("River Boa").cast("Shock", "River Boa")
    assert t.tapped("River Boa")


def test_yavimaya_elder():
    t = table(mine=["Yavimaya Elder"], library=["Island", "Swamp"])
    t.activate("Yavimaya Elder", "yes", "Island", "Swamp")
    assert (t.hand, t.known_in_hand(to=THEM)) == ([FILLER, "Island", "Swamp"], ["Island", "Swamp"])


def test_silklash_spider():
    t = table(mine=["Silklash Spider", DRAKE], theirs=["Air Elemental", BEAR])
    t.activate("Silklash Spider", "number 3")
    assert (t.graveyard, t.damage("Air Elemental"), t.damage(BEAR)) == ([DRAKE], 3, 0)


def test_soul_of_the_harvest():
    t = cast("Soul of the Harvest", hand=[BEAR, "Raise the Alarm"], their_hand=["Nephalia Seakite"])
    t.cast("Raise the Alarm").cast("Nephalia Seakite", by=THEM)
    assert t.cast(BEAR, "yes").hand == [FILLER]


def test_beast_within():
    t = cast("Beast Within", "Taiga", theirs=["Taiga"])
    assert (t.theirs, t.creature("Beast")) == (["Beast"], "3/3")
    t = cast("Beast Within", "Darksteel Ingot", mine=["Darksteel Ingot"])
    assert t.mine == ["Beast", "Darksteel Ingot"]


def test_boros_guildmage():
    mage = "Boros Guildmage"
    for lands in ("RR", "RW", "WW"):
        assert table(hand=[mage], lands=lands).castable() == {mage}
    t = table(mine=[mage, BEAR]).activate(mage, "mode 1", BEAR).activate(mage, "mode 2", mage)
    assert (t.creature(BEAR), t.creature(mage)) == ("2/2 haste", "2/2 first strike")


def test_qasali_pridemage():
    t = table(mine=["Qasali Pridemage"], theirs=["Sol Ring", "Exploration", BEAR])
    assert t.targets("Qasali Pridemage") == {"Sol Ring", "Exploration"}
    assert (t.activate("Qasali Pridemage", "Exploration").mine, t.theirs) == (
        [],
        [BEAR, "Sol Ring"],
    )


def test_bant_charm():
    t = table(hand=["Bant Charm"], theirs=["Sol Ring", WURM], their_hand=["Shock"])
    assert t.copy().cast("Bant Charm", "mode 1").theirs == [WURM]
    assert t.copy().cast("Bant Charm", "mode 2").their_library[-1] == WURM
    assert t.begin("Shock", ME, by=THEM).cast("Bant Charm", "mode 3").life == (20, 20)
    t = table(hand=["Divination"], their_hand=["Bant Charm"]).begin("Divination")
    assert t.castable(by=THEM) == set()


def test_blightning():
    t = cast("Blightning", THEM, BEAR, OGRE, their_hand=[BEAR, OGRE, WURM])
    assert (t.life, t.their_hand) == ((20, 17), [WURM])


def test_sprouting_thrinax():
    assert cast("Murder", mine=["Sprouting Thrinax"]).mine == ["Saproling"] * 3


def test_vulshok_morningstar():
    t = table(mine=["Vulshok Morningstar", BEAR]).activate("Vulshok Morningstar")
    assert t.stats(BEAR) == (4, 4)


def test_nevinyrrals_disk():
    disk = "Nevinyrral's Disk"
    t = cast(disk, mine=[BEAR], theirs=["Exploration", "Ancient Den", "Taiga"])
    assert not t.can(f"activate {disk}")
    assert (t.next_turn().next_turn().activate(disk).mine, t.theirs) == ([], ["Taiga"])
