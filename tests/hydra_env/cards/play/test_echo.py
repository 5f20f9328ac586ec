"""The creatures with echo."""

import pytest

from tests.hydra_env.cards.play.script import BEAR, THEM, ZOMBIE, cast, table

TROLL = "Albino Troll"


def new(card):
    return {"name": card, "sick": True}


@pytest.mark.parametrize(
    ("card", "letters"),
    [
        (TROLL, "GW"),
        ("Bone Shredder", "BWW"),
        ("Ghitu Slinger", "RWW"),
        ("Keldon Champion", "RRWW"),
    ],
)
def test_echo_is_paid_once_at_the_next_own_upkeep_or_the_creature_goes(card, letters):
    t = table(mine=[new(card)], lands=letters).next_turn()
    assert (t.active, t.mine) == (THEM, [card])
    assert t.copy().next_turn("no").graveyard == [card]
    assert (t.next_turn("yes").mine, t.untapped_lands()) == ([card], 0)
    assert t.next_turn().next_turn().mine == [card]
    wrong = table(mine=[new(card)], lands=letters[1:] + "W").next_turn().next_turn()
    assert wrong.graveyard == [card]


def test_echo_is_due_again_for_a_new_controller():
    t = cast("Mind Control", theirs=[TROLL]).next_turn().next_turn("no")
    assert t.their_graveyard == [TROLL]


def test_echo_is_due_again_when_a_borrowed_creature_comes_back():
    assert cast("Act of Treason", theirs=[TROLL]).next_turn("no").their_graveyard == [TROLL]


def test_regeneration_does_not_save_from_echo():
    t = table(mine=[new(TROLL)]).next_turn()
    while not t.game.view(0)["stack"]:
        t.game.play("pass")
    assert t.activate(TROLL, "no").graveyard == [TROLL]


def test_albino_troll():
    t = table(mine=[TROLL], their_hand=["Murder"], lands="GW").activate(TROLL)
    assert (t.cast("Murder", by=THEM).mine, t.tapped(TROLL), t.untapped_lands()) == ([TROLL], 1, 0)


def test_bone_shredder():
    t = cast("Bone Shredder", theirs=[ZOMBIE, "Ornithopter", BEAR])
    assert (t.their_graveyard, t.creature("Bone Shredder")) == ([BEAR], "1/1 flying")
    assert cast("Bone Shredder", mine=[BEAR]).graveyard == [BEAR]


def test_ghitu_slinger():
    assert cast("Ghitu Slinger", THEM).life == (20, 18)
    t = cast("Ghitu Slinger", BEAR, theirs=[BEAR])
    assert (t.theirs, t.next_turn().next_turn("no").mine) == ([], [])


def test_keldon_champion():
    t = table(hand=["Keldon Champion"], theirs=[BEAR])
    assert t.options("cast Keldon Champion") == {"player_0", THEM}
    assert t.cast("Keldon Champion", THEM).attack("Keldon Champion").life == (20, 14)
