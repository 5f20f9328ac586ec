"""Cards that some format bans."""

from tests.hydra_env.cards.play.script import BEAR, FILLER, HUMAN, ME, OGRE, THEM, WURM, cast, table


def test_skullclamp():
    t = table(mine=["Skullclamp", BEAR, HUMAN]).activate("Skullclamp", BEAR)
    assert (t.stats(BEAR), t.hand) == ((3, 1), [])
    assert (t.activate("Skullclamp", HUMAN).graveyard, t.hand) == ([HUMAN], [FILLER] * 2)


def test_cranial_plating():
    plating = "Cranial Plating"
    t = table(mine=[plating, "Ancient Den", BEAR, OGRE], theirs=["Sol Ring"])
    assert t.activate(plating, "mode 2", BEAR).stats(BEAR) == (4, 2)
    t.declare(BEAR, OGRE).activate(plating, OGRE)
    assert (t.stats(BEAR), t.stats(OGRE)) == ((2, 2), (4, 2))


def test_demonic_tutor():
    t = cast("Demonic Tutor", WURM, library=[BEAR, WURM])
    assert (t.hand, t.known_in_hand(to=THEM)) == ([WURM], [])


def test_vampiric_tutor():
    t = cast("Vampiric Tutor", WURM, library=[BEAR, WURM])
    assert (t.library[0], t.life) == (WURM, (18, 20))
    assert WURM not in str(t.game.view(1))


def test_eternal_witness():
    t = table(hand=["Eternal Witness"], graveyard=["Shock", "Taiga"], their_graveyard=[BEAR])
    assert t.options("cast Eternal Witness") == {"Shock", "Taiga"}
    assert t.copy().cast("Eternal Witness", "Shock", "no").hand == []
    assert t.cast("Eternal Witness", "Shock", "yes").hand == ["Shock"]


def test_time_walk():
    t = cast("Time Walk")
    assert [t.next_turn().active, t.next_turn().active] == [ME, THEM]


def test_tinker():
    assert table(hand=["Tinker"], mine=[BEAR]).castable() == set()
    t = table(hand=["Tinker"], mine=["Ornithopter"], library=[WURM, "Triskelion"])
    assert t.options("cast Tinker") == {"Triskelion", "pass"}
    assert (t.cast("Tinker", "Triskelion").mine, t.stats("Triskelion")) == (["Triskelion"], (4, 4))


def test_upheaval():
    t = cast("Upheaval", mine=[BEAR], theirs=["Exploration"], lands="UUUUUU", their_lands="G")
    assert (t.hand, t.their_hand) == (["Island"] * 6 + [BEAR], ["Exploration", "Forest"])
