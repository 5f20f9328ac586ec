import pytest

from tests.scenario import (
    BEAR,
    FILLER,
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


def test_diregraf_ghoul():
    assert after_casting("Diregraf Ghoul").is_tapped("Diregraf Ghoul")


def test_mortician_beetle():
    game = after_casting(
        "Tribute to Hunger", "yes", mine=["Mortician Beetle", OGRE], theirs=[BEAR], hand=["Shock"]
    )
    assert game.cast("Shock", OGRE).stats("Mortician Beetle") == (2, 2)


def test_blood_artist():
    game = after_casting(
        "Day of Judgment", THEM, THEM, THEM, mine=["Blood Artist", BEAR], theirs=[OGRE]
    )
    assert game.life() == [23, 17]


def test_bloodthrone_vampire():
    game = duel(mine=["Bloodthrone Vampire", BEAR]).activate("Bloodthrone Vampire", BEAR)
    assert (game.stats("Bloodthrone Vampire"), game.graveyard()) == ((3, 3), [BEAR])


@pytest.mark.parametrize("card", ["Drudge Skeletons", "Cudgel Troll", "Wolfir Avenger"])
def test_regenerating(card):
    game = duel(mine=[card], hand=["Murder", "Murder"]).activate(card).cast("Murder")
    assert game.is_tapped(card)
    assert game.cast("Murder").board() == []


def test_gatekeeper_of_malakir():
    assert after_casting("Gatekeeper of Malakir", UNKICKED, theirs=[BEAR]).board(THEM) == [BEAR]
    game = after_casting("Gatekeeper of Malakir", KICKED, THEM, BEAR, theirs=[BEAR, WURM])
    assert game.board(THEM) == [WURM]


def test_leeching_sliver():
    game = duel(mine=["Leeching Sliver", BEAR]).declare_attackers("Leeching Sliver", BEAR).resolve()
    assert game.life() == [20, 19]


def test_ravenous_rats():
    assert after_casting("Ravenous Rats", BEAR, their_hand=[BEAR, WURM]).hand(THEM) == [WURM]


def test_hypnotic_specter():
    game = duel(mine=["Hypnotic Specter"], their_hand=[BEAR, WURM]).attack("Hypnotic Specter")
    assert (game.hand(THEM), game.graveyard(THEM)) in [([BEAR], [WURM]), ([WURM], [BEAR])]


def test_lilianas_specter():
    game = after_casting("Liliana's Specter", BEAR, hand=[OGRE], their_hand=[BEAR, WURM])
    assert (game.hand(), game.hand(THEM)) == ([OGRE], [WURM])


def test_phyrexian_rager():
    game = after_casting("Phyrexian Rager")
    assert (game.hand(), game.life()) == ([FILLER], [19, 20])


def test_royal_assassin():
    game = duel(mine=[BEAR, WURM], theirs=["Royal Assassin"]).declare_attackers(WURM)
    assert game.legal_targets("Royal Assassin", by=THEM) == {WURM}
    assert game.activate("Royal Assassin", by=THEM).graveyard() == [WURM]


def test_bloodhunter_bat():
    assert after_casting("Bloodhunter Bat", THEM).life() == [22, 18]


def test_gravedigger():
    graves = {"graveyard": [WURM, "Shock"], "their_graveyard": [BEAR]}
    assert after_casting("Gravedigger", "yes", **graves).hand() == [WURM]
    assert after_casting("Gravedigger", "no", **graves).hand() == []


def test_skinrender():
    assert after_casting("Skinrender", WURM, theirs=[WURM]).next_turn().stats(WURM) == (3, 1)


def test_bloodgift_demon():
    game = duel(mine=["Bloodgift Demon"]).next_turn().next_turn(THEM)
    assert (game.life(), game.hand(THEM)) == ([20, 19], [FILLER] * 2)


def test_morkrut_banshee():
    assert after_casting("Morkrut Banshee", theirs=[MASTODON]).stats(MASTODON) == (3, 5)
    game = after_casting("Shock", BEAR, theirs=[BEAR, "Mahamoti Djinn"], hand=["Morkrut Banshee"])
    assert game.cast("Morkrut Banshee", "Mahamoti Djinn").stats("Mahamoti Djinn") == (1, 2)


def test_grave_titan():
    game = after_casting("Grave Titan")
    assert (game.board().count("Zombie"), game.creature("Zombie")) == (2, "2/2")
    assert game.next_turn().next_turn().attack("Grave Titan").board().count("Zombie") == 4


def test_nightmare():
    game = duel(mine=["Nightmare"], lands="BBBG", hand=["Swamp"])
    assert game.stats("Nightmare") == (3, 3)
    assert game.play_land("Swamp").stats("Nightmare") == (4, 4)


def test_bone_splinters():
    assert duel(hand=["Bone Splinters"], theirs=[WURM]).castable() == set()
    game = after_casting("Bone Splinters", WURM, BEAR, mine=[BEAR, OGRE], theirs=[WURM])
    assert (game.board(), game.board(THEM)) == ([OGRE], [])


def test_dark_ritual():
    game = after_casting("Dark Ritual", lands="B", hand=["Hypnotic Specter", "Bog Wraith", OGRE])
    assert game.castable() == {"Hypnotic Specter"}


def test_duress():
    game = duel(hand=["Duress"], their_hand=[BEAR, "Forest", "Sol Ring", "Ponder"])
    assert game.first_choice("cast Duress", THEM) == {"Sol Ring", "Ponder"}
    assert game.cast("Duress", "Ponder").graveyard(THEM) == ["Ponder"]
    assert game.known_hand(ME, THEM) == ["Forest", BEAR, "Sol Ring"]


def test_reanimate():
    game = after_casting("Reanimate", their_graveyard=[WURM, "Shock"])
    assert (game.board(), game.life()) == ([WURM], [14, 20])


def test_tragic_slip():
    game = after_casting(
        "Tragic Slip",
        WURM,
        theirs=[WURM, BEAR, "Darksteel Sentinel"],
        hand=["Shock", "Tragic Slip"],
    )
    assert game.stats(WURM) == (5, 3)
    assert game.cast("Shock", BEAR).cast("Tragic Slip", "Darksteel Sentinel").board(THEM) == [WURM]


def test_tragic_slip_gives_minus_thirteen():
    hydra = "Primordial Hydra"
    game = after_casting(hydra, "number 14", theirs=[BEAR], hand=["Shock", "Tragic Slip"])
    assert game.cast("Shock", BEAR).cast("Tragic Slip").stats(hydra) == (1, 1)


def test_undying_evil():
    game = after_casting("Undying Evil", mine=[BEAR], hand=["Murder"])
    assert game.clone().cast("Murder").stats(BEAR) == (3, 3)
    twice = after_casting("Undying Evil", mine=[BEAR], hand=["Murder", "Undying Evil", "Murder"])
    assert twice.cast("Murder").cast("Undying Evil").cast("Murder").board() == []
    assert game.next_turn().cast("Murder", by=ME).board() == []


def test_exsanguinate():
    assert after_casting("Exsanguinate", "number 4").life() == [24, 16]


def test_lilianas_caress():
    game = after_casting(
        "Mind Rot",
        THEM,
        mine=["Liliana's Caress"],
        hand=["Wild Guess", BEAR],
        their_hand=[BEAR, BEAR],
    )
    assert game.cast("Wild Guess").life() == [20, 16]


def test_sign_in_blood():
    game = after_casting("Sign in Blood", THEM)
    assert (game.hand(THEM), game.life()) == ([FILLER] * 2, [20, 18])


def test_mind_rot():
    game = after_casting("Mind Rot", THEM, BEAR, OGRE, their_hand=[BEAR, WURM, OGRE])
    assert game.hand(THEM) == [WURM]


def test_tribute_to_hunger():
    game = after_casting("Tribute to Hunger", WURM, theirs=[BEAR, WURM])
    assert (game.board(THEM), game.life()) == ([BEAR], [24, 20])
    assert after_casting("Tribute to Hunger").life() == [20, 20]


def test_diabolic_tutor():
    assert after_casting("Diabolic Tutor", "Shock", library=[BEAR, "Shock"]).hand() == ["Shock"]


def test_greed():
    game = duel(mine=["Greed"]).activate("Greed")
    assert (game.hand(), game.life()) == ([FILLER], [18, 20])
    assert not duel(mine=["Greed"], life=1).can("activate Greed")


def test_mutilate():
    game = after_casting("Mutilate", lands="BBBG", mine=[MASTODON], theirs=[WURM])
    assert (game.stats(MASTODON), game.stats(WURM)) == ((0, 2), (3, 1))


def test_corrupt():
    assert after_casting("Corrupt", THEM, lands="BBBBGG").life() == [24, 16]
    bulwark = "Cho-Manno, Revolutionary"
    assert after_casting("Corrupt", bulwark, theirs=[bulwark]).life() == [20, 20]
