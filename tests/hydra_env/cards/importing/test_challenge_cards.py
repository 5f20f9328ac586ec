"""Importing challenge cards and Hero cards, and keeping them out of the players' decks."""

import pytest

import hydra_env
from hydra_env import DeckError
from hydra_env.cards.lookup import find, playable_cards, playable_printed
from tests.hydra_env.cards.importing.files import card, load

SMITE = {"name": "Smite All", "type_line": "Sorcery", "oracle_text": "Each player loses 3 life."}
IN_TOML = 'name = "Smite All"\ntype = "Sorcery"\ntext = "Each player loses 3 life."\n'
PATRON = card("The Patron", "", "Hero", "You start the game with an additional 4 life.")
PATRON = {key: value for key, value in PATRON.items() if key not in ("power", "toughness")}


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ([SMITE], "cards.json"),
        ([SMITE | {"mana_cost": None}], "cards.json"),
        ([SMITE | {"mana_cost": ""}], "cards.json"),
        (IN_TOML, "mine.toml"),
        (IN_TOML + 'cost = ""', "mine.toml"),
    ],
)
def test_a_card_without_a_cost_is_a_challenge_card(tmp_path, content, name):
    assert load(tmp_path, content, name).challenge_cards == ("Smite All",)
    assert find("Smite All").is_challenge_card


def test_a_card_that_can_be_played_in_another_way_is_a_players(tmp_path):
    suspended = SMITE | {"oracle_text": "Suspend 2—{B}\nEach player loses 3 life."}
    assert load(tmp_path, [suspended]).challenge_cards == ()
    assert [each.name for each in playable_printed()] == ["Smite All"]


def test_a_refusal_says_that_the_cost_is_missing(tmp_path):
    with pytest.raises(DeckError, match=r"nothing says what X is.*it has no `cost`"):
        load(tmp_path, IN_TOML.replace("3", "X"), "mine.toml")


def test_neither_kind_is_offered_to_a_players_deck_or_allowed_in_one(tmp_path):
    assert load(tmp_path, [SMITE, PATRON]).playable == 2
    assert playable_printed() == []
    assert not {"Smite All", "The Patron"} & {each.name for each in playable_cards()}
    for name, words in (("Smite All", "for challenge decks"), ("The Patron", "a Hero card")):
        with pytest.raises(DeckError, match=words):
            hydra_env.new_game("duel", decks=[{"Forest": 56, name: 4}])


@pytest.mark.parametrize(
    ("preset", "core"),
    [
        ("challenge", {"Hydra Head": 3}),
        ("challenge-horde", {}),
        ("challenge-god", {"Xenagos Ascended": 1, "Serpent Dancers": 2}),
    ],
)
@pytest.mark.filterwarnings("ignore::hydra_env.DeckWarning")
def test_both_kinds_play_in_each_challenge(tmp_path, preset, core):
    load(tmp_path, [SMITE, PATRON])
    game = hydra_env.new_game(preset, seed=1, deck=core | {"Smite All": 40}, heroes=["The Patron"])
    assert game.view(0)["players"][0]["life"] == 24
    while not game.is_over:
        game.apply(game.legal_actions()[0])
    assert game.view(0)["players"][0]["life"] <= 0
