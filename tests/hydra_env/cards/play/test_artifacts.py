import pytest

from tests.scenario import BEAR, FILLER, HUMAN, ME, OGRE, THEM, WURM, after_casting, duel, tapped


def test_bottle_gnomes():
    game = duel(mine=["Bottle Gnomes"]).activate("Bottle Gnomes")
    assert (game.life(), game.board()) == ([23, 20], [])


def test_gargoyle_sentinel():
    name = "Gargoyle Sentinel"
    game = duel(mine=[name]).activate(name)
    assert (game.creature(name), game.legal_attackers()) == ("3/3 flying", {name})
    assert game.next_turn().creature(name) == "3/3 defender"


def test_juggernaut():
    game = duel(mine=["Juggernaut"], theirs=["Fog Bank", BEAR])
    assert game.legal_blockers("Juggernaut") == {BEAR}


def test_solemn_simulacrum():
    game = after_casting(
        "Solemn Simulacrum",
        "yes",
        "Island",
        hand=["Shock"],
        lands="RRRRR",
        their_lands="",
        library=["Island"],
    )
    assert game.is_tapped("Island")
    assert game.cast("Shock", "Solemn Simulacrum", "yes").hand() == [FILLER]


def test_triskelion():
    game = after_casting("Triskelion", theirs=[HUMAN])
    assert game.stats("Triskelion") == (4, 4)
    game.activate("Triskelion", HUMAN).activate("Triskelion", THEM).activate("Triskelion", THEM)
    assert (game.stats("Triskelion"), game.board(THEM), game.life()) == ((1, 1), [], [20, 18])
    assert not game.can("activate Triskelion")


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
    game = after_casting(card, mine=[BEAR, OGRE], theirs=[WURM])
    assert game.legal_targets(card) == {BEAR, OGRE}
    assert game.activate(card, BEAR).creature(BEAR) == equipped
    game.activate(card, OGRE).next_turn()
    assert (game.creature(BEAR), game.creature(OGRE)) == ("2/2", equipped)
    assert not game.can(f"activate {card}", by=ME)


def test_sylvok_lifestaff():
    game = duel(mine=["Sylvok Lifestaff", BEAR, OGRE], hand=["Pyroclasm"])
    game.activate("Sylvok Lifestaff", BEAR).cast("Pyroclasm")
    assert (game.life(), game.board()) == ([23, 20], ["Sylvok Lifestaff"])


def test_whispersilk_cloak():
    game = duel(mine=["Whispersilk Cloak", BEAR], theirs=[OGRE], hand=["Giant Growth"])
    game.activate("Whispersilk Cloak")
    assert (game.legal_targets("Giant Growth"), game.legal_blockers(BEAR)) == ({OGRE}, set())


@pytest.mark.parametrize("card", ["Sol Ring", "Palladium Myr"])
def test_making_two_colourless_mana(card):
    game = duel(mine=[card], hand=["Mind Stone", "Manalith", "Tarpan"], lands="")
    assert game.castable() == {"Mind Stone"}


def test_azorius_signet():
    assert not duel(mine=["Azorius Signet"], lands="").can("activate Azorius Signet")
    game = duel(mine=["Azorius Signet"], hand=[HUMAN, HUMAN, "Phantasmal Bear"], lands="G")
    game.activate("Azorius Signet").cast(HUMAN).cast("Phantasmal Bear")
    assert game.castable() == set()
    assert game.untapped_lands() == 0
    assert game.is_tapped("Azorius Signet")


def test_howling_mine():
    game = duel(mine=["Howling Mine"]).next_turn().next_turn()
    assert game.hand() == game.hand(THEM) == [FILLER] * 2
    assert duel(mine=[tapped("Howling Mine")]).next_turn().hand(THEM) == [FILLER]


def test_millstone():
    game = duel(mine=["Millstone"]).activate("Millstone", THEM)
    assert game.graveyard(THEM) == [FILLER] * 2


def test_mind_stone():
    game = duel(mine=["Mind Stone"], lands="G").activate("Mind Stone")
    assert (game.hand(), game.graveyard()) == ([FILLER], ["Mind Stone"])
    assert not duel(mine=["Mind Stone"], lands="").can("activate Mind Stone")


def test_shrine_of_burning_rage():
    shrine = "Shrine of Burning Rage"
    game = after_casting(OGRE, mine=[shrine], hand=[BEAR], their_hand=["Shock"]).cast(BEAR)
    game.cast("Shock", ME, by=THEM).next_turn().next_turn().activate(shrine, THEM)
    assert (game.life(), game.graveyard()) == ([18, 18], [shrine])


def test_tumble_magnet():
    game = after_casting("Tumble Magnet", theirs=[BEAR, "Exploration"])
    assert game.legal_targets("Tumble Magnet") == {BEAR, "Tumble Magnet"}
    for _ in range(3):
        assert game.activate("Tumble Magnet", BEAR).is_tapped(BEAR)
        game.next_turn().next_turn()
    assert not game.can("activate Tumble Magnet")


def test_icy_manipulator():
    game = duel(mine=["Icy Manipulator"], theirs=[BEAR, "Exploration"], lands="G", their_lands="")
    assert game.legal_targets("Icy Manipulator") == {"Icy Manipulator", BEAR, "Forest"}
    assert game.activate("Icy Manipulator", BEAR).is_tapped(BEAR)


def test_font_of_mythos():
    game = duel(mine=[tapped("Font of Mythos")]).next_turn()
    assert (len(game.hand()), len(game.hand(THEM))) == (0, 3)
    assert len(game.next_turn().hand()) == 3


def test_akromas_memorial():
    game = after_casting(
        "Akroma's Memorial", mine=[BEAR], theirs=[OGRE], their_hand=["Shock", "Murder"]
    )
    assert set(game.permanent(BEAR)["keywords"]) == {
        *("flying", "first strike", "vigilance", "trample", "haste"),
        *("protection from black", "protection from red"),
    }
    assert (game.creature(OGRE), game.legal_targets("Murder", by=THEM)) == ("2/2", {OGRE})
