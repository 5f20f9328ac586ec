"""The cards on which the table variants turn, in a duel."""

from tests.scenario import BEAR, DRAKE, FILLER, ME, OGRE, THEM, WURM, after_casting, duel


def stake(game, seat):
    return [card["name"] for card in game.seat(seat).get("ante", [])]


def test_contract_from_below():
    game = after_casting("Contract from Below", hand=[BEAR], library=[WURM, OGRE])
    assert sorted(game.graveyard()) == ["Contract from Below", BEAR]
    assert (stake(game, 0), stake(game, 1)) == ([WURM], [])
    assert sorted(game.hand()) == sorted([OGRE, *[FILLER] * 6])


def test_demonic_attorney():
    game = after_casting("Demonic Attorney", library=[WURM], their_library=[DRAKE])
    assert (stake(game, 0), stake(game, 1)) == ([WURM], [DRAKE])
    assert game.library() == game.library(THEM) == [FILLER] * 12


def test_darkpact():
    game = duel(hand=["Demonic Attorney", "Darkpact"], library=[WURM, OGRE], their_library=[DRAKE])
    assert not game.can("cast Darkpact")
    game.cast("Demonic Attorney").cast("Darkpact", DRAKE)
    assert (stake(game, 0), stake(game, 1)) == ([WURM, OGRE], [])
    assert game.library() == [DRAKE, *[FILLER] * 12]


def test_incinerate():
    assert after_casting("Incinerate", THEM).life() == [20, 17]
    game = duel(hand=["Incinerate"], theirs=["River Boa"]).activate("River Boa", by=THEM)
    assert game.cast("Incinerate", "River Boa").graveyard(THEM) == ["River Boa"]


def test_fumarole():
    game = after_casting("Fumarole", WURM, "Taiga", theirs=[WURM, "Taiga"])
    assert (game.life(), game.graveyard(THEM)) == ([17, 20], [WURM, "Taiga"])
    assert not duel(hand=["Fumarole"], theirs=[WURM], life=2).can("cast Fumarole")
    assert not duel(hand=["Fumarole"]).can("cast Fumarole")


def test_pestilence():
    game = duel(mine=["Pestilence", BEAR], theirs=[DRAKE]).activate("Pestilence")
    assert (game.life(), game.damage(BEAR), game.damage(DRAKE)) == ([19, 19], 1, 1)
    assert "Pestilence" in game.clone().next_turn().board()
    assert game.activate("Pestilence").board() == ["Pestilence"]
    assert sorted(game.next_turn().graveyard()) == ["Pestilence", BEAR]


def test_stream_of_life():
    assert after_casting("Stream of Life", "number 5", THEM).life() == [20, 25]


def test_ivory_tower():
    for cards, total in ((6, 22), (4, 20), (1, 20)):
        game = duel(mine=["Ivory Tower"], hand=[BEAR] * cards, their_hand=[BEAR] * 6)
        assert game.next_turn().next_turn().life() == [total, 20]


def test_wheel_of_fortune():
    game = duel(hand=["Wheel of Fortune", BEAR], their_hand=[DRAKE]).cast("Wheel of Fortune")
    assert (game.graveyard(), game.graveyard(THEM)) == ([BEAR, "Wheel of Fortune"], [DRAKE])
    assert game.hand() == game.hand(THEM) == [FILLER] * 7


def test_maze_of_ith():
    game = duel(mine=[BEAR], theirs=["Maze of Ith", OGRE])
    assert not game.can("activate Maze of Ith", by=THEM)
    game.declare_attackers(BEAR).declare_blockers((OGRE, BEAR)).activate("Maze of Ith", by=THEM)
    assert not game.is_tapped(BEAR)
    game.next_turn()
    assert (game.board(), sorted(game.board(THEM))) == ([BEAR], [OGRE, "Maze of Ith"])


def test_divine_intervention():
    game = after_casting("Divine Intervention").next_turn().next_turn().next_turn()
    assert game.permanent("Divine Intervention")["counters"] == {"charge": 1}
    game.pass_until("upkeep")
    game.resolve()
    assert (game.is_over, game.truncated, game.returns(), game.turn) == (True, False, [0, 0], 5)


def test_shahrazad():
    """The smaller library runs out first."""
    game = duel(hand=["Shahrazad"], library=[FILLER] * 3, life=5)
    game.answering_anything().put_on_stack("Shahrazad")
    game.play("pass", "pass")
    assert game.life() == [20, 20]
    while "outer" in game.view(0):
        game.play(next(move for move in ("no", "pass", *game.moves()) if move in game.moves()))
    assert (game.life(), game.graveyard(), game.active_player()) == ([5, 10], ["Shahrazad"], ME)
    assert (len(game.library()), len(game.library(THEM))) == (15, 12)
