"""Which objects share a move."""

import pickle

from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import BEAR, BOLT, duel


def test_a_clone_is_not_the_same_target_as_what_it_copies():
    clone = beast("You may have this creature enter as a copy of any creature on the battlefield.")
    game = duel(hand=[clone, "Unsummon"], mine=[BEAR]).cast(NAME, BEAR)
    game.next_turn().next_turn().cast("Unsummon", f"target {BEAR} #2")
    assert NAME in game.hand()


def test_token_copies_from_before_and_after_pickling_share_a_move():
    twin = spell("Create a token that's a copy of target creature.")
    game = duel(hand=[twin, twin, BOLT], mine=[BEAR]).cast(NAME)
    game = pickle.loads(pickle.dumps(game.unwrapped))
    for move in (f"cast {NAME}", f"target {BEAR}"):
        game.apply(game.moves()[move])
    while game.view(None)["stack"]:
        game.apply(game.moves()["pass"])
    game.apply(game.moves()[f"cast {BOLT}"])
    assert [move for move in game.moves() if BEAR in move] == [
        f"target {BEAR}",
        f"target {BEAR} #2",
    ]
