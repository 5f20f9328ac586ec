"""The creatures with echo."""

import pytest

from tests.scenario import BEAR, THEM, ZOMBIE, after_casting, duel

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
    game = duel(mine=[new(card)], lands=letters).next_turn()
    assert (game.active_player(), game.board()) == (THEM, [card])
    assert game.clone().next_turn("no").graveyard() == [card]
    assert (game.next_turn("yes").board(), game.untapped_lands()) == ([card], 0)
    assert game.next_turn().next_turn().board() == [card]
    wrong = duel(mine=[new(card)], lands=letters[1:] + "W").next_turn().next_turn()
    assert wrong.graveyard() == [card]


def test_echo_is_due_again_for_a_new_controller():
    game = after_casting("Mind Control", theirs=[TROLL]).next_turn().next_turn("no")
    assert game.graveyard(THEM) == [TROLL]


def test_echo_is_due_again_when_a_borrowed_creature_comes_back():
    game = after_casting("Act of Treason", theirs=[TROLL]).next_turn("no")
    assert game.graveyard(THEM) == [TROLL]


def test_regeneration_does_not_save_from_echo():
    game = duel(mine=[new(TROLL)]).next_turn()
    while not game.view(0)["stack"]:
        game.play("pass")
    assert game.activate(TROLL, "no").graveyard() == [TROLL]


def test_albino_troll():
    game = duel(mine=[TROLL], their_hand=["Murder"], lands="GW").activate(TROLL)
    assert game.cast("Murder", by=THEM).board() == [TROLL]
    assert game.is_tapped(TROLL) == 1
    assert game.untapped_lands() == 0


def test_bone_shredder():
    game = after_casting("Bone Shredder", theirs=[ZOMBIE, "Ornithopter", BEAR])
    assert (game.graveyard(THEM), game.creature("Bone Shredder")) == ([BEAR], "1/1 flying")
    assert after_casting("Bone Shredder", mine=[BEAR]).graveyard() == [BEAR]


def test_ghitu_slinger():
    assert after_casting("Ghitu Slinger", THEM).life() == [20, 18]
    game = after_casting("Ghitu Slinger", BEAR, theirs=[BEAR])
    assert (game.board(THEM), game.next_turn().next_turn("no").board()) == ([], [])


def test_keldon_champion():
    game = duel(hand=["Keldon Champion"], theirs=[BEAR])
    assert game.first_choice("cast Keldon Champion") == {"player_0", THEM}
    assert game.cast("Keldon Champion", THEM).attack("Keldon Champion").life() == [20, 14]
