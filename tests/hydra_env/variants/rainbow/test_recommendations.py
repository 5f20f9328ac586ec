"""The deck-building recommendations, which warn and never refuse."""

import sys
import warnings

import pytest

from hydra_app.cli import main
from hydra_env import DeckWarning, new_game

BALANCED = {"Mountain": 20, "Forest": 20, "Goblin Piker": 35, "Runeclaw Bear": 35}


def complaints(deck):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        new_game("hydra", deck=deck)
    return [str(each.message) for each in caught if each.category is DeckWarning]


@pytest.mark.parametrize(
    "deck",
    [
        "rainbow-hydra",
        BALANCED,
        BALANCED | {"Taiga": 10},
        BALANCED | {"Sol Ring": 7, "Terminate": 7},
        BALANCED | {"Goblin Piker": 34, "Shivan Dragon": 1, "Runeclaw Bear": 34, "Giant Spider": 1},
        BALANCED | {"Goblin Piker": 34, "Shivan Dragon": 1, "Runeclaw Bear": 34, "Plummet": 1},
    ],
)
def test_a_deck_within_the_recommendations_gives_no_warning(deck):
    assert complaints(deck) == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"Forest": 21}, "basic lands.*20 red, 21 green"),
        ({"Goblin Piker": 36}, "nonlands.*36 red, 35 green"),
        ({"Taiga": 11}, r"11 nonbasic lands.*\(10\)"),
        ({"Sol Ring": 8, "Terminate": 7}, r"15 colourless and multicoloured.*\(14\)"),
        ({"Goblin Piker": 34, "Shivan Dragon": 1}, "flyers.* in green$"),
        ({"Mind Funeral": 1}, "reveal until.*Mind Funeral"),
    ],
)
def test_each_departure_gives_one_warning_and_the_game_can_be_played(change, words):
    with pytest.warns(DeckWarning, match=words) as caught:
        game = new_game("hydra", deck=BALANCED | change)
    assert (len(caught), game.is_over) == (1, False)


def test_a_colour_takes_part_even_if_it_has_only_lands():
    assert ["0 blue" in each for each in complaints(BALANCED | {"Island": 20})] == [True]


def test_a_rule_set_that_was_used_before_warns_again():
    deck = BALANCED | {"Forest": 22}
    assert len(complaints(deck)) == len(complaints(deck)) == 1


@pytest.mark.filterwarnings("always::hydra_env.DeckWarning")
def test_the_command_line_prints_one_line_for_each_however_many_games(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    deck = tmp_path / "lopsided.txt"
    cards = BALANCED | {"Forest": 21, "Taiga": 11}
    deck.write_text("".join(f"{count} {name}\n" for name, count in cards.items()))
    options = ["--games=4", "--workers=1", "--set=max_turns=2", f"--set=deck={deck}"]
    assert main(["arena", "hydra", "random", "random", *options]) == 0
    lines = [line for line in capsys.readouterr().err.splitlines() if "lopsided" in line]
    assert [line.startswith("hydra-env: warning: ") for line in lines] == [True, True]
    assert ("basic lands" in lines[0], "nonbasic lands" in lines[1]) == (True, True)
