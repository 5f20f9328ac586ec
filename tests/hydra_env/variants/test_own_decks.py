"""Games in which each seat has a deck of its own."""

import pytest

from hydra_env import DeckError
from tests.scenario import new_game, player, setup


def test_paris_mulligans_go_round_the_table():
    game = new_game("duel", seed=1, ask="always")
    first = game.hand(0)
    seats = []
    for answer in ("yes", "yes", "yes", "no", "no"):
        assert game.asked() == "mulligan"
        seats.append(game.player)
        game.play(answer)
    assert (seats, game.hand_sizes()) == ([0, 1, 0, 1, 0], [5, 6])
    assert game.hand(0) != first[:5]
    assert game.seat(0)["library"]["size"] == 55


def test_mulligans_end_with_an_empty_hand():
    game = new_game("duel", seed=1, ask="always")
    game.play("yes", "no", *["yes"] * 6)
    assert (game.hand_sizes(), game.asked()) == ([0, 7], "priority")


@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 8)])
def test_only_in_a_two_player_game_is_the_first_draw_skipped(players, cards):
    game = new_game("duel", seed=1, players=players, mulligans=False, ask="always")
    game.pass_until("main")
    assert game.hand_sizes()[0] == cards


def test_drawing_from_an_empty_library_loses():
    assert setup({"library": []}, step="draw").returns() == [-1, 1]
    assert not setup({"library": ["Island"]}, step="draw").is_over
    assert not setup({"library": []}, step="draw", empty_library_loses=False).is_over


def test_a_deck_too_small_to_deal_is_refused():
    with pytest.raises(DeckError, match="3 cards"):
        new_game("duel", decks=[{"Island": 3}])


def test_hands_show_nothing_but_their_size():
    game = setup({}, player(hand=["Island", "Shock"]))
    assert game.view(0)["players"][1]["hand"] == [{"name": None, "sleeve": None, "land": None}] * 2
