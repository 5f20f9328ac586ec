"""Collections, which have more than cards, and more cards than a deck."""

import pytest

from hydra_env import DeckError, build_deck, new_game
from tests.hydra_env.cards.importing.files import OWN, atom, card, load, mtgjson


@pytest.mark.parametrize(
    ("column", "name", "value"),
    [
        ("Edition", "Clue", "tmh2"),
        ("Set code", "Tarpan", "TBLB"),
        ("Edition", "Forest // Forest", "aznr"),
        ("Set Name", "Morph Creature", "Khans of Tarkir Tokens"),
        ("Set Name", "Shock", "Art Series: Strixhaven"),
        ("Edition", "Clue", "Extras: Modern Horizons 2"),
        ("Type", "Food", "Token Artifact - Food"),
        ("Rarity", "Goblin", "Token"),
        ("Set", "Beast Token (4/4)", ""),
        ("Set", "Shock Art Card (Gold-Stamped Signature)", ""),
        ("Set", "Shock (Art Series)", ""),
        ("Set", "Emblem - Elk", ""),
        ("Set", "Event Ticket", ""),
    ],
)
def test_tokens_and_art_cards_are_left_out_with_a_count(read, column, name, value):
    report = read(f"Count,Name,{column}\n4,Fog,\n2,{name},{value}\n1,{name},{value}\n")
    assert (report.main, report.problems) == ({"Fog": 4}, [])
    assert ["line 3: left out 3, as tokens" in each for each in report.warnings] == [True]


@pytest.mark.parametrize("line", ["2 Clue (TMH2) 14", "2 Bird Token", "2 Fog // Fog (ASTX) 3"])
def test_so_they_are_in_a_text_list(read, line):
    assert read(f"4 Shock\n{line}").main == {"Shock": 4}


@pytest.mark.parametrize(
    ("name", "edition"),
    [("Shock", "TMP"), ("Shock", "ajmp"), ("Hydra Head", "tfth"), ("Moss Piper", "TOYS")],
)
def test_a_card_from_a_set_like_theirs_stays(read, tmp_path, name, edition):
    load(tmp_path, OWN, "mine.toml")
    assert read(f"Count,Name,Edition\n2,{name},{edition}").main == {name: 2}


@pytest.mark.parametrize(
    "download",
    [
        [card("New Elk"), *(card(name, layout="token") for name in ("Gnome", "Tarpan"))],
        mtgjson({"cards": [atom("New Elk")], "tokens": [atom("Gnome"), atom("Tarpan")]}),
    ],
)
def test_an_import_tells_the_tokens_that_nothing_else_marks(read, tmp_path, download):
    text = "Count,Name\n1,Gnome\n1,Tarpan\n1,Gnoll"
    assert list(read(text).main) == ["Gnoll", "Gnome", "Tarpan"]
    load(tmp_path, download)
    assert list(read(text).main) == ["Gnoll", "Tarpan"]


def test_a_hero_card_is_one_problem_among_the_others(read):
    problems = read("1 The Savant\n1 Unheard Of\n4 Shock").problems
    assert ["is a Hero card" in each for each in problems] == [True, False]


def test_a_collection_may_be_far_larger_than_a_deck(read, tmp_path):
    row = f'300,Shock,"{"a long note " * 9000}"\n'
    report = read(f"Count,Name,Note\n{row * 100}20000,Tarpan,\n")
    assert (report.main, report.problems) == ({"Shock": 30_000, "Tarpan": 20_000}, [])
    assert "deck build" in report.warnings[0]
    assert build_deck(tmp_path / "list").deck.counts()["Shock"] == 35
    assert build_deck({"Shock": 30_000}).deck.counts()["Shock"] == 35
    with pytest.raises(DeckError, match="limit of 10,000 cards; `hydra-env deck build`"):
        new_game("duel", decks=[{"Shock": 10_001}])
