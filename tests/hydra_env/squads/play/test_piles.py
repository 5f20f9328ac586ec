"""Piles, and the starting hands that are drawn from them."""

import pytest

from tests.scenario import player
from tests.scenario.squads import new_game, side_up

BY_COLOUR = {
    "pile-1": {"Mountain": 3, "Raider": 9},
    "pile-2": {"Forest": 3, "Brute": 9},
    "pile-3": {"Island": 3, "Flyer": 9},
}
ONE_LAND = {"pile-1": {"Raider": 12}, "pile-2": {"Forest": 1, "Brute": 11}, "pile-3": {"Flyer": 12}}


def deal(preset, deck=BY_COLOUR, seed=0, **options):
    return new_game(preset, decks=[deck], seed=seed, ask="always", **options)


def draw(game, piles, word="pile"):
    """Draw from these piles in turn: "1123"."""
    game.play(*(f"draw {word}-{number}" for number in piles))


def test_the_first_edition_deals_seven_of_one_pile_of_36():
    game = deal("squads")
    assert (game.turn, game.player, game.asked(), game.life()) == (1, 0, "land", [7, 7])
    assert game.pile_sizes(0) == game.pile_sizes(1) == [29]


@pytest.mark.parametrize("size", [1, 9, 36])
def test_the_hand_size_is_an_option(size):
    game = deal("squads", hand_size=size)
    assert (game.life(), game.pile_sizes(1)) == ([size, size], [36 - size])


def test_the_shuffle_follows_the_seed_and_differs_between_seats():
    def order(seed, number=0):
        return deal("squads", seed=seed).seat(number)["piles"]["pile-1"]["known"]

    assert order(1) == order(1)
    assert order(2) != order(1) != order(1, 1)


@pytest.mark.parametrize("seed", range(8))
def test_a_hand_without_a_land_is_dealt_again(seed):
    game = deal("squads", ONE_LAND, seed)
    for number in (0, 1):
        assert "Forest" in game.hand(number)
        assert (game.life()[number], game.pile_sizes(number)) == (7, [29])


def test_each_player_in_turn_draws_seven_from_piles_of_their_choice():
    game = deal("squads-side-up")
    assert (game.player, game.offered("draw")) == (0, {"pile-1", "pile-2", "pile-3"})
    draw(game, "1111133")
    assert game.player == 1
    draw(game, "2222222")
    assert (game.turn, game.player, game.asked()) == (1, 0, "land")
    assert (game.pile_sizes(0), game.pile_sizes(1)) == ([7, 12, 10], [12, 5, 12])
    assert set(game.hand(1)) == {"Forest", "Brute"}


def test_with_towns_each_player_draws_six():
    game = deal("squads-towns")
    draw(game, "112233" * 2, "town")
    assert (game.turn, game.asked(), game.life()) == (1, "land", [6, 6])
    assert game.pile_sizes(0) == game.pile_sizes(1) == [10, 10, 10]


@pytest.mark.parametrize("seed", range(8))
def test_a_hand_is_dealt_again_from_the_same_piles(seed):
    game = deal("squads-side-up", ONE_LAND, seed)
    draw(game, "1121333")
    assert sorted(game.hand(0)) == [*["Flyer"] * 3, "Forest", *["Raider"] * 3]
    assert [card["name"] for card in game.seat(0)["piles"]["pile-2"]["known"]] == ["Brute"] * 11


def test_one_card_of_a_starting_hand_must_come_from_a_pile_with_lands():
    game = deal("squads-side-up", ONE_LAND)
    draw(game, "11133")
    assert len(game.moves()) == 3
    draw(game, "3")
    assert game.offered("draw") == {"pile-2"}


def test_a_pile_emptied_by_the_starting_hand_is_no_longer_offered():
    deck = {"pile-1": {"Forest": 2}, "pile-2": {"Brute": 17}, "pile-3": {"Flyer": 17}}
    game = deal("squads-side-up", deck)
    draw(game, "11")
    assert game.offered("draw") == {"pile-2", "pile-3"}


@pytest.mark.parametrize(
    ("preset", "piles", "sizes"),
    [("squads", 2, [18, 18]), ("squads-side-up", 1, [29]), ("squads-towns", 1, [30])],
)
def test_any_edition_may_have_another_number_of_piles(preset, piles, sizes):
    assert deal(preset, piles=piles).pile_sizes(0) == sizes


def test_a_unit_draws_from_any_pile_that_has_a_card():
    piles = {"pile-1": [], "pile-2": ["Flyer", "Island"], "pile-3": ["Raider"]}
    game = side_up(player(hand=["Brute"], lands="G", piles=piles))
    game.play("cast Brute")
    assert set(game.moves()) == {"draw pile-2", "draw pile-3"}
    game.play("draw pile-2")
    assert (game.hand(0), game.pile_sizes(0)) == (["Flyer"], [0, 1, 1])
