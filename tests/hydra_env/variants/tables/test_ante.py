"""Fake Ante. Its three cards are also in tests/hydra_env/cards/play/test_table_variant_cards.py."""

import pytest

from hydra_env import DeckError, new_game
from hydra_env.core.errors import DeckWarning
from tests.hydra_env.variants.tables.scenes import BEAR, BOLT, each, holding, options_after, seen
from tests.table import cast, player, setup, zone

IN_ANTE = 9  # a row's zone


def stakes(game, seat=None):
    return [[card["name"] for card in each["ante"]] for each in game.view(seat)["players"]]


def darkpact(library, *also):
    thief = holding("Darkpact", BOLT, *also, mana="BBBRUG", ante=["Fog"], library=library)
    game = setup(thief, {"ante": ["Tarpan"], "life": 3, "library": [BEAR]}, preset="ante")
    cast(game, "Darkpact", "target Tarpan")
    return game


def test_everybody_antes_one_card_before_the_deal():
    game = new_game("ante", seed=1, decks=[{"Forest": 20}, {"Island": 20}, {"Swamp": 20}])
    assert stakes(game, 1) == [["Forest"], ["Island"], ["Swamp"]]
    assert [len(hand) for hand in each(game, "hand")] == [7, 7, 7]
    assert [library["size"] for library in each(game, "library")] == [12, 12, 12]


def test_a_mulligan_leaves_the_stake_alone():
    game = new_game("ante", seed=1)
    before = stakes(game)
    game.play("yes")
    assert stakes(game) == before


def test_the_stakes_are_in_the_observation():
    game = setup({"ante": ["Fog"]}, {"ante": ["Tarpan"]}, preset="ante")
    rows = seen(game, 1, "rows")
    cards = zip(rows["card"], rows["seat"], rows["zone"], strict=True)
    found = {(game.card_names[card], seat) for card, seat, where in cards if where == IN_ANTE}
    assert found == {("Tarpan", 0), ("Fog", 1)}
    assert seen(game, 1, "rules")["ante"] == 1


def test_the_winner_does_not_get_the_stakes():
    winner = holding(BOLT, mana="R", ante=["Fog"])
    game = setup(winner, {"life": 3, "ante": ["Tarpan"]}, preset="ante")
    cast(game, BOLT, "target player_1")
    assert game.returns() == [1, -1]
    assert stakes(game) == [["Fog"], ["Tarpan"]]


def test_darkpact_aims_at_any_stake():
    thief = holding("Darkpact", mana="BBB", ante=["Fog"], graveyard=[BEAR])
    game = setup(thief, {"ante": ["Tarpan"]}, preset="ante")
    assert options_after(game, "cast Darkpact") == {"Fog", "Tarpan"}


def test_everybody_knows_where_a_taken_card_lies():
    game = darkpact(["Shock", BEAR])
    assert game.view(1)["players"][0]["library"]["top"]["name"] == "Tarpan"


def test_a_taken_card_goes_back_when_the_game_ends():
    game = darkpact(["Shock", BEAR])
    cast(game, BOLT, "target player_1")
    assert stakes(game) == [["Fog", "Shock"], ["Tarpan"]]
    assert zone(game, 0, "library") == [BEAR]


def test_a_taken_card_in_play_is_the_takers_own_until_the_end():
    game = darkpact(["Shock", BEAR, BEAR], "Ancestral Recall")
    cast(game, "Ancestral Recall", "target player_0")
    cast(game, "Tarpan")
    assert player(game, 0)["battlefield"][-1]["owner"] == 0
    earlier = game.clone()
    cast(game, BOLT, "target player_1")
    assert player(game, 0)["battlefield"][-1]["owner"] == 1
    assert player(earlier, 0)["battlefield"][-1]["owner"] == 0


def test_without_ante_its_cards_are_taken_out_with_a_warning():
    deck = {"Swamp": 10, "Darkpact": 2, "Contract from Below": 1, "Demonic Attorney": 1}
    with pytest.warns(DeckWarning, match="Contract from Below, Darkpact, Demonic Attorney"):
        game = new_game("duel", decks=[deck])
    assert zone(game, 0, "hand") + zone(game, 0, "library") == ["Swamp"] * 10
    assert "ante" not in player(game, 0)


def test_a_format_allows_its_cards_only_with_ante():
    deck = {"Swamp": 59, "Darkpact": 1}
    with pytest.raises(DeckError, match="Darkpact is for games with ante"):
        new_game("vanguard", decks=[deck])
    assert [len(stake) for stake in stakes(new_game("vanguard", decks=[deck], ante=True))] == [1, 1]
