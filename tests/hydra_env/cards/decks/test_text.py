"""Text lists as people type them."""

import pytest

from hydra_env import DeckError, DeckWarning, check_deck, new_game
from hydra_env.cards.decks import load_deck
from tests.hydra_env.cards.importing.files import CARDS, card, load


@pytest.mark.parametrize(
    "text",
    [
        *("4xShock", "x4 Shock", "Shock x4", "Shock 4x", "Shock (x4)", "Shock (M14) x4"),
        *("4,Shock", "Shock;4", "Shock\t4", "- 4 Shock", "4 Shock;", '4 "Shock"', "\uff14 Shock"),
        *("2 Shock; 2 Shock", "4 Shock (PLST) DDC-49 *F*", "4 Shock (Magic 2014)", "4 Shock|M14"),
        *("4 [M14] Shock", "4 Shock <155> [M14] (F)", "4 Shock (M14) 155 // Burn"),
        *("Instants (4)\n4 Shock", "4 INSTANTS and SORC.\n4 Shock", "== Red ==\n4 Shock\n-----"),
        *("Name: Burn\n4 Shock\nTotal: 4", "Name\nShock\nShock\nShock\nShock", "Deck: 4 Shock"),
    ],
)
def test_four_shocks(read, text):
    report = read(text)
    assert (report.main, report.problems, report.warnings) == ({"Shock": 4}, [], [])


@pytest.mark.parametrize("is_imported", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        *("2001 Prize Elk", "+1 Antler", "Raincoat (Worn)", "Lending 1,000 Bows", "Elk Mark 2"),
        *("Big Elk, 3 a.m.", "Ward: Elk", "Sédge Elk", "Hither // Yon"),
    ],
)
def test_an_awkward_name_stays_whole(read, tmp_path, name, is_imported):
    if is_imported:
        load(tmp_path, CARDS if "//" in name else [card(name)])
    assert read(f"2 {name}\n{name}\n3x {name} (M20) 12 *F*").main == {name: 6}


@pytest.mark.parametrize("is_imported", [False, True])
def test_the_spellings_of_a_split_card_add_up(read, tmp_path, is_imported):
    if is_imported:
        load(tmp_path, CARDS)
    report = read("1 Hither/Yon\n1 hither /// yon\n1 Hither // Yon // my favourite")
    assert (report.main, len(report.problems)) == ({"Hither // Yon": 3}, int(not is_imported))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("My Red Deck\n\n4 Shock", "title"),
        ("Burn (4)\n4 Shock", "heading"),
        ("Burn:\n4 Shock", "heading"),
    ],
)
def test_a_line_that_is_taken_for_no_card_gives_a_warning(read, tmp_path, text, word):
    report = read(text)
    assert report.main == {"Shock": 4}
    with pytest.warns(DeckWarning, match=f"line 1: .* is taken for a {word}") as caught:
        load_deck(tmp_path / "list")
    assert [str(each.message) for each in caught] == report.warnings


@pytest.mark.parametrize("text", ["Shokc\n4 Fog", "Unheard Of\nFog"])
def test_a_first_line_that_may_be_a_card_is_no_title(read, text):
    assert "line 1: unknown card" in read(text).problems[0]


@pytest.mark.parametrize("line", ["Shock 4", "Shock (4)", "Shock [4]", "4. Shock", "Sidebaord"])
def test_an_ambiguous_line_gets_its_number(read, line):
    with pytest.raises(DeckError, match=r"line 2: .*('4 Shock'|'Sideboard'\?)$"):
        read(f"1 Fog\n{line}")


@pytest.mark.parametrize(
    ("text", "sideboard", "is_doubtful"),
    [
        ("36 Shock\n24 Mountain\n\n15 Fog", 15, False),
        ("Deck\n36 Shock\n24 Mountain\n\n\n3 Fog\n\n", 3, False),
        ("59 Shock (M14) 155\n\n1 Fog (M14) 171", 1, False),
        ("23 Shock\n17 Mountain\n\n22 Fog", 22, True),
        ("35 Shock\n24 Mountain\n\n1 Fog", 1, True),
        ("36 Shock\n\n24 Mountain\n\n15 Fog", 15, True),
        ("283 Shock\n\n12 Fog", 12, True),
        ("36 Shock\n\n24 Mountain", 0, False),
        ("45 Shock\n\n15 Mountain", 0, False),
        ("24 Mountain\n\n26 Shock\n\n10 Fog", 0, False),
        ("100 Mountain\n\n175 Shock\n\n12 Fog", 0, False),
        ("40 Mountain\n50 Shock\n\n10 Fog", 0, False),
        ("60 Mountain\n\n# Tricks\n10 Fog", 0, False),
        ("60 Mountain\n\nInstants\n10 Fog", 0, False),
        ("60 Mountain\n\n10 Fog\nSideboard\n2 Shock", 2, False),
        ("60 Mountain\n\n16 Fog", 0, True),
        ("4 Shock\n\n2 Fog", 0, True),
    ],
)
def test_an_empty_line_starts_a_sideboard_after_a_whole_deck(read, text, sideboard, is_doubtful):
    report = read(text)
    assert (sum(report.sideboard.values()), bool(report.warnings)) == (sideboard, is_doubtful)


def test_only_a_near_name_is_suggested(read):
    near, far = read("1 Lightening Blot\n1 Lightning Elk\n2 lightning elk").problems
    assert "did you mean 'Lightning Bolt'?" in near
    assert far.endswith("line 2: unknown card 'Lightning Elk'")


def test_an_unplayable_card_is_counted_and_keeps_the_deck_out_of_a_game(tmp_path):
    load(tmp_path, CARDS)
    deck = {"sedge elk": 20, "ODD RIDDLE": 2}
    report = check_deck(deck, "duel")
    assert report.main == {"Odd Riddle": 2, "Sédge Elk": 20}
    assert ["whistle" in problem.lower() for problem in report.problems] == [True]
    with pytest.raises(DeckError, match=r"Odd Riddle cannot be played.*--substitute"):
        new_game("duel", decks=[deck])


def test_a_squad_card_on_the_first_line_is_no_title(tmp_path):
    (tmp_path / "squad.txt").write_text("Brute-Trampler\nPile 2\n4 Forest\n\n2 Raider")
    report = check_deck(tmp_path / "squad.txt", "squads")
    assert (report.main, report.warnings) == ({"Brute-Trampler": 1, "Forest": 4, "Raider": 2}, [])
