"""Fake Ante. Its three cards are also in tests/hydra_env/cards/play/test_table_variant_cards.py."""

import pytest

from hydra_env import DeckError
from hydra_env.core.errors import DeckWarning
from tests.scenario import BEAR, BOLT, new_game, player, setup

IN_ANTE = 9  # a row's zone


def stakes(game, seat=None):
    return [[card["name"] for card in each["ante"]] for each in game.view(seat)["players"]]


def darkpact(library, *also):
    thief = player(hand=["Darkpact", BOLT, *also], lands="BBBRUG", ante=["Fog"], library=library)
    game = setup(thief, {"ante": ["Tarpan"], "life": 3, "library": [BEAR]}, preset="ante")
    game.cast("Darkpact", "target Tarpan")
    return game


def test_everybody_antes_one_card_before_the_deal():
    game = new_game("ante", seed=1, decks=[{"Forest": 20}, {"Island": 20}, {"Swamp": 20}])
    assert stakes(game, 1) == [["Forest"], ["Island"], ["Swamp"]]
    assert [len(hand) for hand in game.each_player("hand")] == [7, 7, 7]
    assert [library["size"] for library in game.each_player("library")] == [12, 12, 12]


def test_a_mulligan_leaves_the_stake_alone():
    game = new_game("ante", seed=1)
    before = stakes(game)
    game.play("yes")
    assert stakes(game) == before


def test_the_stakes_are_in_the_observation():
    game = setup({"ante": ["Fog"]}, {"ante": ["Tarpan"]}, preset="ante")
    rows = game.observed(1, "rows")
    cards = zip(rows["card"], rows["seat"], rows["zone"], strict=True)
    found = {(game.card_names[card], seat) for card, seat, where in cards if where == IN_ANTE}
    assert found == {("Tarpan", 0), ("Fog", 1)}
    assert game.observed(1, "rules")["ante"] == 1


def test_the_winner_does_not_get_the_stakes():
    winner = player(hand=[BOLT], lands="R", ante=["Fog"])
    game = setup(winner, {"life": 3, "ante": ["Tarpan"]}, preset="ante")
    game.cast(BOLT, "target player_1")
    assert game.returns() == [1, -1]
    assert stakes(game) == [["Fog"], ["Tarpan"]]


def test_darkpact_aims_at_any_stake():
    thief = player(hand=["Darkpact"], lands="BBB", ante=["Fog"], graveyard=[BEAR])
    game = setup(thief, {"ante": ["Tarpan"]}, preset="ante")
    assert game.offered_after("cast Darkpact") == {"Fog", "Tarpan"}


def test_everybody_knows_where_a_taken_card_lies():
    game = darkpact(["Shock", BEAR])
    assert game.view(1)["players"][0]["library"]["top"]["name"] == "Tarpan"


def test_a_taken_card_goes_back_when_the_game_ends():
    game = darkpact(["Shock", BEAR])
    game.cast(BOLT, "target player_1")
    assert stakes(game) == [["Fog", "Shock"], ["Tarpan"]]
    assert game.library(0) == [BEAR]


def test_a_taken_card_in_play_is_the_takers_own_until_the_end():
    game = darkpact(["Shock", BEAR, BEAR], "Ancestral Recall")
    game.cast("Ancestral Recall", "target player_0")
    game.cast("Tarpan")
    assert game.seat(0)["battlefield"][-1]["owner"] == 0
    earlier = game.clone()
    game.cast(BOLT, "target player_1")
    assert game.seat(0)["battlefield"][-1]["owner"] == 1
    assert earlier.seat(0)["battlefield"][-1]["owner"] == 0


def test_without_ante_its_cards_are_taken_out_with_a_warning():
    deck = {"Swamp": 10, "Darkpact": 2, "Contract from Below": 1, "Demonic Attorney": 1}
    with pytest.warns(DeckWarning, match="Contract from Below, Darkpact, Demonic Attorney"):
        game = new_game("duel", decks=[deck])
    assert game.hand(0) + game.library(0) == ["Swamp"] * 10
    assert "ante" not in game.seat(0)


def test_a_format_allows_its_cards_only_with_ante():
    deck = {"Swamp": 59, "Darkpact": 1}
    with pytest.raises(DeckError, match="Darkpact is for games with ante"):
        new_game("vanguard", decks=[deck])
    assert [len(stake) for stake in stakes(new_game("vanguard", decks=[deck], ante=True))] == [1, 1]
