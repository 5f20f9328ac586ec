import pytest

from tests.hydra_env.cards.play.script import (
    BEAR,
    FILLER,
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


def test_diregraf_ghoul():
    assert cast("Diregraf Ghoul").tapped("Diregraf Ghoul")


def test_mortician_beetle():
    t = cast(
        "Tribute to Hunger", "yes", mine=["Mortician Beetle", OGRE], theirs=[BEAR], hand=["Shock"]
    )
    assert t.cast("Shock", OGRE).stats("Mortician Beetle") == (2, 2)


def test_blood_artist():
    t = cast("Day of Judgment", THEM, THEM, THEM, mine=["Blood Artist", BEAR], theirs=[OGRE])
    assert t.life == (23, 17)


def test_bloodthrone_vampire():
    t = table(mine=["Bloodthrone Vampire", BEAR]).activate("Bloodthrone Vampire", BEAR)
    assert (t.stats("Bloodthrone Vampire"), t.graveyard) == ((3, 3), [BEAR])


@pytest.mark.parametrize("card", ["Drudge Skeletons", "Cudgel Troll", "Wolfir Avenger"])
def test_regenerating(card):
    t = table(mine=[card], hand=["Murder", "Murder"]).activate(card).cast("Murder")
    assert t.tapped(card)
    assert t.cast("Murder").mine == []


def test_gatekeeper_of_malakir():
    assert cast("Gatekeeper of Malakir", UNKICKED, theirs=[BEAR]).theirs == [BEAR]
    assert cast("Gatekeeper of Malakir", KICKED, THEM, BEAR, theirs=[BEAR, WURM]).theirs == [WURM]


def test_leeching_sliver():
    t = table(mine=["Leeching Sliver", BEAR]).declare("Leeching Sliver", BEAR)
    assert t.life == (20, 19)


def test_ravenous_rats():
    assert cast("Ravenous Rats", BEAR, their_hand=[BEAR, WURM]).their_hand == [WURM]


def test_hypnotic_specter():
    t = table(mine=["Hypnotic Specter"], their_hand=[BEAR, WURM]).attack("Hypnotic Specter")
    assert (t.their_hand, t.their_graveyard) in [([BEAR], [WURM]), ([WURM], [BEAR])]


def test_lilianas_specter():
    t = cast("Liliana's Specter", BEAR, hand=[OGRE], their_hand=[BEAR, WURM])
    assert (t.hand, t.their_hand) == ([OGRE], [WURM])


def test_phyrexian_rager():
    t = cast("Phyrexian Rager")
    assert (t.hand, t.life) == ([FILLER], (19, 20))


def test_royal_assassin():
    t = table(mine=[BEAR, WURM], theirs=["Royal Assassin"]).declare(WURM)
    assert t.targets("Royal Assassin", by=THEM) == {WURM}
    assert t.activate("Royal Assassin", by=THEM).graveyard == [WURM]


def test_bloodhunter_bat():
    assert cast("Bloodhunter Bat", THEM).life == (22, 18)


def test_gravedigger():
    graves = {"graveyard": [WURM, "Shock"], "their_graveyard": [BEAR]}
    assert cast("Gravedigger", "yes", **graves).hand == [WURM]
    assert cast("Gravedigger", "no", **graves).hand == []


def test_skinrender():
    assert cast("Skinrender", WURM, theirs=[WURM]).next_turn().stats(WURM) == (3, 1)


def test_bloodgift_demon():
    t = table(mine=["Bloodgift Demon"]).next_turn().next_turn(THEM)
    assert (t.life, t.their_hand) == ((20, 19), [FILLER] * 2)


def test_morkrut_banshee():
    assert cast("Morkrut Banshee", theirs=[MASTODON]).stats(MASTODON) == (3, 5)
    t = cast("Shock", BEAR, theirs=[BEAR, "Mahamoti Djinn"], hand=["Morkrut Banshee"])
    assert t.cast("Morkrut Banshee", "Mahamoti Djinn").stats("Mahamoti Djinn") == (1, 2)


def test_grave_titan():
    t = cast("Grave Titan")
    assert (t.mine.count("Zombie"), t.creature("Zombie")) == (2, "2/2")
    assert t.next_turn().next_turn().attack("Grave Titan").mine.count("Zombie") == 4


def test_nightmare():
    t = table(mine=["Nightmare"], lands="BBBG", hand=["Swamp"])
    assert t.stats("Nightmare") == (3, 3)
    assert t.play("Swamp").stats("Nightmare") == (4, 4)


def test_bone_splinters():
    assert table(hand=["Bone Splinters"], theirs=[WURM]).castable() == set()
    t = cast("Bone Splinters", WURM, BEAR, mine=[BEAR, OGRE], theirs=[WURM])
    assert (t.mine, t.theirs) == ([OGRE], [])


def test_dark_ritual():
    t = cast("Dark Ritual", lands="B", hand=["Hypnotic Specter", "Bog Wraith", OGRE])
    assert t.castable() == {"Hypnotic Specter"}


def test_duress():
    t = table(hand=["Duress"], their_hand=[BEAR, "Forest", "Sol Ring", "Ponder"])
    assert t.options("cast Duress", THEM) == {"Sol Ring", "Ponder"}
    assert t.cast("Duress", "Ponder").their_graveyard == ["Ponder"]
    assert t.known_in_hand(to=ME) == ["Forest", BEAR, "Sol Ring"]


def test_reanimate():
    t = cast("Reanimate", their_graveyard=[WURM, "Shock"])
    assert (t.mine, t.life) == ([WURM], (14, 20))


def test_tragic_slip():
    t = cast(
        "Tragic Slip",
        WURM,
        theirs=[WURM, BEAR, "Darksteel Sentinel"],
        hand=["Shock", "Tragic Slip"],
    )
    assert t.stats(WURM) == (5, 3)
    assert t.cast("Shock", BEAR).cast("Tragic Slip", "Darksteel Sentinel").theirs == [WURM]


def test_tragic_slip_gives_minus_thirteen():
    hydra = "Primordial Hydra"
    t = cast(hydra, "number 14", theirs=[BEAR], hand=["Shock", "Tragic Slip"])
    assert t.cast("Shock", BEAR).cast("Tragic Slip").stats(hydra) == (1, 1)


def test_undying_evil():
    t = cast("Undying Evil", mine=[BEAR], hand=["Murder"])
    assert t.copy().cast("Murder").stats(BEAR) == (3, 3)
    twice = cast("Undying Evil", mine=[BEAR], hand=["Murder", "Undying Evil", "Murder"])
    assert twice.cast("Murder").cast("Undying Evil").cast("Murder").mine == []
    assert t.next_turn().cast("Murder").mine == []


def test_exsanguinate():
    assert cast("Exsanguinate", "number 4").life == (24, 16)


def test_lilianas_caress():
    t = cast(
        "Mind Rot",
        THEM,
        mine=["Liliana's Caress"],
        hand=["Wild Guess", BEAR],
        their_hand=[BEAR, BEAR],
    )
    assert t.cast("Wild Guess").life == (20, 16)


def test_sign_in_blood():
    t = cast("Sign in Blood", THEM)
    assert (t.their_hand, t.life) == ([FILLER] * 2, (20, 18))


def test_mind_rot():
    assert cast("Mind Rot", THEM, BEAR, OGRE, their_hand=[BEAR, WURM, OGRE]).their_hand == [WURM]


def test_tribute_to_hunger():
    t = cast("Tribute to Hunger", WURM, theirs=[BEAR, WURM])
    assert (t.theirs, t.life) == ([BEAR], (24, 20))
    assert cast("Tribute to Hunger").life == (20, 20)


def test_diabolic_tutor():
    assert cast("Diabolic Tutor", "Shock", library=[BEAR, "Shock"]).hand == ["Shock"]


def test_greed():
    t = table(mine=["Greed"]).activate("Greed")
    assert (t.hand, t.life) == ([FILLER], (18, 20))
    assert not table(mine=["Greed"], life=1).can("activate Greed")


def test_mutilate():
    t = cast("Mutilate", lands="BBBG", mine=[MASTODON], theirs=[WURM])
    assert (t.stats(MASTODON), t.stats(WURM)) == ((0, 2), (3, 1))


def test_corrupt():
    assert cast("Corrupt", THEM, lands="BBBBGG").life == (24, 16)
    bulwark = "Cho-Manno, Revolutionary"
    assert cast("Corrupt", bulwark, theirs=[bulwark]).life == (20, 20)
