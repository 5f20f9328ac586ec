"""The London mulligan (103.5)."""

import pytest

import agents
from hydra_env.core import questions
from tests.scenario import BEAR, WURM, new_game


def mulligan(game):
    """Seat 0 takes one, and puts the first cards on offer under. Gives their names."""
    game.play("yes")
    under = []
    while game.state.question == questions.BOTTOM:
        assert len(game.hand()) == 7 - len(under)
        move = next(iter(game.moves()))
        under.append(move.partition(" ")[2])
        game.play(move)
    return under


@pytest.mark.parametrize("preset", ["duel", "mental", "tribal"])
def test_each_deals_seven_and_puts_one_more_card_under(preset):
    game = new_game(preset, seed=3, london_mulligans=True)
    assert len(mulligan(game)) == 1
    game.play("no")
    assert len(mulligan(game)) == 2
    game.play("no")
    assert (len(game.hand()), len(game.hand(1))) == (5, 7)


def test_the_cards_go_to_the_bottom_where_only_their_owner_knows_them():
    game = new_game("duel", seed=3, london_mulligans=True)
    (under,) = mulligan(game)
    assert game.library()[-1] == under
    assert (list(game.known_library(0).values()), game.known_library(1)) == ([under], {})


def test_a_free_mulligan_puts_nothing_under_and_does_not_count():
    game = new_game("duel", seed=3, london_mulligans=True, free_mulligans=1)
    assert mulligan(game) == []
    game.play("no")
    assert len(mulligan(game)) == 1


@pytest.mark.parametrize("seed", range(12))
def test_the_heuristic_puts_under_a_spare_land_or_else_its_dearest_spell(seed):
    deck = {"Forest": 30, BEAR: 15, WURM: 15}
    game = new_game("duel", seed=seed, decks=[deck], london_mulligans=True).play("yes")
    hand = game.hand()
    expected = "Forest" if hand.count("Forest") > 3 else WURM if WURM in hand else BEAR
    game.apply(agents.load("heuristic").act(game.unwrapped))
    assert game.library()[-1] == expected
