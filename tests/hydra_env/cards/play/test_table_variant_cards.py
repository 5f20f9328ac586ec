"""The cards on which the table variants turn, in a duel. See also tests/hydra_env/variants/tables."""

from tests import table as basic
from tests.hydra_env.cards.play.script import BEAR, DRAKE, FILLER, ME, OGRE, THEM, WURM, cast, table


def stake(duel, seat):
    return [card["name"] for card in basic.player(duel.game, seat).get("ante", [])]


def test_contract_from_below():
    duel = cast("Contract from Below", hand=[BEAR], library=[WURM, OGRE])
    assert duel.graveyard == ["Contract from Below", BEAR]
    assert (stake(duel, 0), stake(duel, 1)) == ([WURM], [])
    assert duel.hand == sorted([OGRE, *[FILLER] * 6])


def test_demonic_attorney():
    duel = cast("Demonic Attorney", library=[WURM], their_library=[DRAKE])
    assert (stake(duel, 0), stake(duel, 1)) == ([WURM], [DRAKE])
    assert duel.library == duel.their_library == [FILLER] * 12


def test_darkpact():
    duel = table(hand=["Demonic Attorney", "Darkpact"], library=[WURM, OGRE], their_library=[DRAKE])
    assert not duel.can("cast Darkpact")
    duel.cast("Demonic Attorney").cast("Darkpact", DRAKE)
    assert (stake(duel, 0), stake(duel, 1)) == ([WURM, OGRE], [])
    assert duel.library == [DRAKE, *[FILLER] * 12]


def test_incinerate():
    assert cast("Incinerate", THEM).life == (20, 17)
    duel = table(hand=["Incinerate"], theirs=["River Boa"]).activate("River Boa", by=THEM)
    assert duel.cast("Incinerate", "River Boa").their_graveyard == ["River Boa"]


def test_fumarole():
    duel = cast("Fumarole", WURM, "Taiga", theirs=[WURM, "Taiga"])
    assert (duel.life, duel.their_graveyard) == ((17, 20), [WURM, "Taiga"])
    assert not table(hand=["Fumarole"], theirs=[WURM], life=2).can("cast Fumarole")
    assert not table(hand=["Fumarole"]).can("cast Fumarole")


def test_pestilence():
    duel = table(mine=["Pestilence", BEAR], theirs=[DRAKE]).activate("Pestilence")
    assert (duel.life, duel.damage(BEAR), duel.damage(DRAKE)) == ((19, 19), 1, 1)
    assert "Pestilence" in duel.copy().next_turn().mine
    assert duel.activate("Pestilence").mine == ["Pestilence"]
    assert duel.next_turn().graveyard == ["Pestilence", BEAR]


def test_stream_of_life():
    assert cast("Stream of Life", "number 5", THEM).life == (20, 25)


def test_ivory_tower():
    for cards, total in ((6, 22), (4, 20), (1, 20)):
        duel = table(mine=["Ivory Tower"], hand=[BEAR] * cards, their_hand=[BEAR] * 6)
        assert duel.next_turn().next_turn().life == (total, 20)


def test_wheel_of_fortune():
    duel = table(hand=["Wheel of Fortune", BEAR], their_hand=[DRAKE]).cast("Wheel of Fortune")
    assert (duel.graveyard, duel.their_graveyard) == ([BEAR, "Wheel of Fortune"], [DRAKE])
    assert duel.hand == duel.their_hand == [FILLER] * 7


def test_maze_of_ith():
    duel = table(mine=[BEAR], theirs=["Maze of Ith", OGRE])
    assert not duel.can("activate Maze of Ith", by=THEM)
    duel.declare(BEAR).block({OGRE: BEAR}).activate("Maze of Ith", by=THEM)
    assert not duel.tapped(BEAR)
    duel.next_turn()
    assert (duel.mine, duel.theirs) == ([BEAR], [OGRE, "Maze of Ith"])


def test_divine_intervention():
    duel = cast("Divine Intervention").next_turn().next_turn().next_turn()
    assert duel.permanent("Divine Intervention")["counters"] == {"charge": 1}
    game = duel.game
    basic.advance(game, "upkeep")
    basic.resolve(game)
    assert (game.is_over, game.truncated, game.returns(), game.turn) == (True, False, [0, 0], 5)


def test_shahrazad():
    """The smaller library runs out first."""
    duel = table(hand=["Shahrazad"], library=[FILLER] * 3, life=5).careless().begin("Shahrazad")
    game = duel.game
    basic.play(game, "pass", "pass")
    assert basic.life(game) == [20, 20]
    while "outer" in game.view(0):
        game.play(next(move for move in ("no", "pass", *game.moves()) if move in game.moves()))
    assert (duel.life, duel.graveyard, duel.active) == ((5, 10), ["Shahrazad"], ME)
    assert (len(duel.library), len(duel.their_library)) == (15, 12)
