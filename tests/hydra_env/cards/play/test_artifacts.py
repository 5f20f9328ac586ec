import pytest

from tests.hydra_env.cards.play.script import BEAR, FILLER, HUMAN, ME, OGRE, THEM, WURM, cast, table


def test_bottle_gnomes():
    t = table(mine=["Bottle Gnomes"]).activate("Bottle Gnomes")
    assert (t.life, t.mine) == ((23, 20), [])


def test_gargoyle_sentinel():
    name = "Gargoyle Sentinel"
    t = table(mine=[name]).activate(name)
    assert (t.creature(name), t.attackers()) == ("3/3 flying", {name})
    assert t.next_turn().creature(name) == "3/3 defender"


def test_juggernaut():
    assert table(mine=["Juggernaut"], theirs=["Fog Bank", BEAR]).blockers("Juggernaut") == {BEAR}


def test_solemn_simulacrum():
    t = cast(
        "Solemn Simulacrum",
        "yes",
        "Island",
        hand=["Shock"],
        lands="RRRRR",
        their_lands="",
        library=["Island"],
    )
    assert t.tapped("Island")
    assert t.cast("Shock", "Solemn Simulacrum", "yes").hand == [FILLER]


def test_triskelion():
    t = cast("Triskelion", theirs=[HUMAN])
    assert t.stats("Triskelion") == (4, 4)
    t.activate("Triskelion", HUMAN).activate("Triskelion", THEM).activate("Triskelion", THEM)
    assert (t.stats("Triskelion"), t.theirs, t.life) == ((1, 1), [], (20, 18))
    assert not t.can("activate Triskelion")


@pytest.mark.parametrize(
    ("card", "equipped"),
    [
        ("Bonesplitter", "4/2"),
        ("Sylvok Lifestaff", "3/2"),
        ("Kitesail", "3/2 flying"),
        ("Swiftfoot Boots", "2/2 haste hexproof"),
        ("Loxodon Warhammer", "5/2 lifelink trample"),
        ("Whispersilk Cloak", "2/2 shroud unblockable"),
    ],
)
def test_equipping(card, equipped):
    t = cast(card, mine=[BEAR, OGRE], theirs=[WURM])
    assert t.targets(card) == {BEAR, OGRE}
    assert t.activate(card, BEAR).creature(BEAR) == equipped
    t.activate(card, OGRE).next_turn()
    assert (t.creature(BEAR), t.creature(OGRE)) == ("2/2", equipped)
    assert not t.can(f"activate {card}")


def test_sylvok_lifestaff():
    t = table(mine=["Sylvok Lifestaff", BEAR, OGRE], hand=["Pyroclasm"])
    t.activate("Sylvok Lifestaff", BEAR).cast("Pyroclasm")
    assert (t.life, t.mine) == ((23, 20), ["Sylvok Lifestaff"])


def test_whispersilk_cloak():
    t = table(mine=["Whispersilk Cloak", BEAR], theirs=[OGRE], hand=["Giant Growth"])
    t.activate("Whispersilk Cloak")
    assert (t.targets("Giant Growth"), t.blockers(BEAR)) == ({OGRE}, set())


@pytest.mark.parametrize("card", ["Sol Ring", "Palladium Myr"])
def test_making_two_colourless_mana(card):
    t = table(mine=[card], hand=["Mind Stone", "Manalith", "Tarpan"], lands="")
    assert t.castable() == {"Mind Stone"}


def test_azorius_signet():
    assert not table(mine=["Azorius Signet"], lands="").can("activate Azorius Signet")
    t = table(mine=["Azorius Signet"], hand=[HUMAN, HUMAN, "Phantasmal Bear"], lands="G")
    t.activate("Azorius Signet").cast(HUMAN).cast("Phantasmal Bear")
    assert (t.castable(), t.untapped_lands(), t.tapped("Azorius Signet")) == (set(), 0, True)


def test_howling_mine():
    t = table(mine=["Howling Mine"]).next_turn().next_turn()
    assert t.hand == t.their_hand == [FILLER] * 2
    assert table(mine=[{"name": "Howling Mine", "tapped": True}]).next_turn().their_hand == [FILLER]


def test_millstone():
    t = table(mine=["Millstone"]).activate("Millstone", THEM)
    assert t.their_graveyard == [FILLER] * 2


def test_mind_stone():
    t = table(mine=["Mind Stone"], lands="G").activate("Mind Stone")
    assert (t.hand, t.graveyard) == ([FILLER], ["Mind Stone"])
    assert not table(mine=["Mind Stone"], lands="").can("activate Mind Stone")


def test_shrine_of_burning_rage():
    shrine = "Shrine of Burning Rage"
    t = cast(OGRE, mine=[shrine], hand=[BEAR], their_hand=["Shock"]).cast(BEAR)
    t.cast("Shock", ME, by=THEM).next_turn().next_turn().activate(shrine, THEM)
    assert (t.life, t.graveyard) == ((18, 18), [shrine])


def test_tumble_magnet():
    t = cast("Tumble Magnet", theirs=[BEAR, "Exploration"])
    assert t.targets("Tumble Magnet") == {BEAR, "Tumble Magnet"}
    for _ in range(3):
        assert t.activate("Tumble Magnet", BEAR).tapped(BEAR)
        t.next_turn().next_turn()
    assert not t.can("activate Tumble Magnet")


def test_icy_manipulator():
    t = table(mine=["Icy Manipulator"], theirs=[BEAR, "Exploration"], lands="G", their_lands="")
    assert t.targets("Icy Manipulator") == {"Icy Manipulator", BEAR, "Forest"}
    assert t.activate("Icy Manipulator", BEAR).tapped(BEAR)


def test_font_of_mythos():
    t = table(mine=[{"name": "Font of Mythos", "tapped": True}]).next_turn()
    assert (len(t.hand), len(t.their_hand)) == (0, 3)
    assert len(t.next_turn().hand) == 3


def test_akromas_memorial():
    t = cast("Akroma's Memorial", mine=[BEAR], theirs=[OGRE], their_hand=["Shock", "Murder"])
    assert set(t.permanent(BEAR)["keywords"]) == {
        *("flying", "first strike", "vigilance", "trample", "haste"),
        *("protection from black", "protection from red"),
    }
    assert (t.creature(OGRE), t.targets("Murder", by=THEM)) == ("2/2", {OGRE})
