"""Cards that some format bans."""

from tests.scenario import BEAR, FILLER, HUMAN, ME, OGRE, THEM, WURM, after_casting, duel


def test_skullclamp():
    game = duel(mine=["Skullclamp", BEAR, HUMAN]).activate("Skullclamp", BEAR)
    assert (game.stats(BEAR), game.hand()) == ((3, 1), [])
    assert (game.activate("Skullclamp", HUMAN).graveyard(), game.hand()) == ([HUMAN], [FILLER] * 2)


def test_cranial_plating():
    plating = "Cranial Plating"
    game = duel(mine=[plating, "Ancient Den", BEAR, OGRE], theirs=["Sol Ring"])
    assert game.activate(plating, "mode 2", BEAR).stats(BEAR) == (4, 2)
    game.declare_attackers(BEAR, OGRE).activate(plating, OGRE)
    assert (game.stats(BEAR), game.stats(OGRE)) == ((2, 2), (4, 2))


def test_demonic_tutor():
    game = after_casting("Demonic Tutor", WURM, library=[BEAR, WURM])
    assert (game.hand(), game.known_hand(THEM, ME)) == ([WURM], [])


def test_vampiric_tutor():
    game = after_casting("Vampiric Tutor", WURM, library=[BEAR, WURM])
    assert (game.library()[0], game.life()) == (WURM, [18, 20])
    assert WURM not in str(game.view(1))


def test_eternal_witness():
    game = duel(hand=["Eternal Witness"], graveyard=["Shock", "Taiga"], their_graveyard=[BEAR])
    assert game.first_choice("cast Eternal Witness") == {"Shock", "Taiga"}
    assert game.clone().cast("Eternal Witness", "Shock", "no").hand() == []
    assert game.cast("Eternal Witness", "Shock", "yes").hand() == ["Shock"]


def test_time_walk():
    game = after_casting("Time Walk")
    assert [game.next_turn().active_player(), game.next_turn().active_player()] == [ME, THEM]


def test_tinker():
    assert duel(hand=["Tinker"], mine=[BEAR]).castable() == set()
    game = duel(hand=["Tinker"], mine=["Ornithopter"], library=[WURM, "Triskelion"])
    assert game.first_choice("cast Tinker") == {"Triskelion", "pass"}
    assert game.cast("Tinker", "Triskelion").board() == ["Triskelion"]
    assert game.stats("Triskelion") == (4, 4)


def test_upheaval():
    game = after_casting(
        "Upheaval", mine=[BEAR], theirs=["Exploration"], lands="UUUUUU", their_lands="G"
    )
    assert sorted(game.hand()) == ["Island"] * 6 + [BEAR]
    assert game.hand(THEM) == ["Exploration", "Forest"]
