"""Reading users' decks."""

import re
from pathlib import Path

import numpy as np
import pytest

from hydra_env.cards.decks import load_deck
from hydra_env.cards.decks.decklist import MOST_BYTES, MOST_CARDS
from hydra_env.core.errors import DeckError

LIST = "4 Lightning Bolt\n2 Man-o'-War\n1 Fog Bank\n"
COUNTS = {"Fog Bank": 1, "Lightning Bolt": 4, "Man-o'-War": 2}


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "mine.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def test_a_deck_has_an_entry_for_each_copy_sorted_by_name(saved):
    deck = load_deck(str(saved(LIST)))
    assert deck.name == "mine"
    names = [card.name for card in deck.cards]
    assert names == ["Fog Bank", *["Lightning Bolt"] * 4, *["Man-o'-War"] * 2]


@pytest.mark.parametrize(
    "text",
    [
        "4x Lightning Bolt\n2X Man-o'-War\nFog Bank",
        "4 x Lightning Bolt\n2× Man-o'-War\n1\tFog Bank\n0 Shock",
        "Deck\n  4  lightning bolt \n\n2 MAN-O’-WAR\n1 Fog\xa0Bank",
        "# Burn\n// and more\nMain deck (7):\n4 Lightning Bolt # best\n2 Man-o'-War//x\nFog Bank",
        "3 Lightning Bolt\n2 Man-o'-War\nFog Bank\nLightning Bolt",
        LIST.replace("\n", "\r\n"),
        LIST.replace("\n", "\r"),
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(saved, text):
    assert load_deck(saved(text)).counts() == COUNTS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_list_reads_the_same_however_it_is_saved(saved, encoding):
    assert load_deck(saved(LIST.replace("'", "’"), encoding)).counts() == COUNTS


@pytest.mark.parametrize(
    "text",
    [
        f"{LIST}\nSideboard\n2 Shock",
        f"{LIST}SIDEBOARD (2):\n2 Shock",
        f"{LIST}// Sideboard\n2 Shock",
        f"SB: 2 Shock\n{LIST}",
        f"[Sideboard]\n2 Shock\n[Main]\n{LIST}",
    ],
)
def test_the_sideboard_is_kept_apart(saved, text):
    deck = load_deck(saved(text))
    assert deck.counts() == COUNTS
    assert [card.name for card in deck.sideboard] == ["Shock", "Shock"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# x\n\n4 Shokc", "line 3: .*'Shokc'.*'Shock'"),
        ("Fog\nSideboard\n1.5 Shock", "line 3: .*count of Shock"),
        ("#\n" * 100_001, "100,000 lines.*deck build"),
        ("-1 Shock", "line 1: .*count of Shock.*'-1'"),
        ("1.5 Shock", "line 1: .*count of Shock.*'1.5'"),
        ("10000 Island\nShock", "line 2: .*10,000 cards"),
        (f"{10**200} Island", "line 1: .*10,000 cards"),
        ("<Deck>" + "<a/>" * 50_000, "line 1: .*50,000 elements"),
        ("# nothing", "no cards"),
        ("Sideboard\nShock", "no cards outside its sideboard"),
        ("4 Sho\0ck", "not a text file"),
    ],
    ids=lambda value: value[:25],
)
def test_a_bad_list_gets_one_line(saved, text, message):
    path = saved(text)
    with pytest.raises(DeckError, match=message) as error:
        load_deck(path)
    assert str(error.value).startswith(str(path))
    assert "\n" not in str(error.value)


def test_a_line_of_a_million_digits_gets_a_short_message(saved):
    with pytest.raises(DeckError, match=r"line 1: unknown card .{1,200}\Z"):
        load_deck(saved("9" * 1_000_000 + " Shock"))


def test_the_limits_are_inclusive(saved):
    text = f"{MOST_CARDS} Island\n#".ljust(MOST_BYTES, "#")
    assert len(load_deck(saved(text)).cards) == MOST_CARDS
    with pytest.raises(DeckError, match="10,000,000 bytes"):
        load_deck(saved(f"{text}#"))


def test_a_mapping_is_a_deck():
    deck = load_deck({"lightning bolt": np.int64(3), "Lightning Bolt": 1, "Fog": 0})
    assert deck.counts() == {"Lightning Bolt": 4}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"Shokc": 1}, "did you mean 'Shock'"),
        *[({"Shock": bad}, f"not {bad!r}") for bad in (-1, 1.5, "4", True)],
        ({"Shock": 10**12}, "10,000 cards"),
        ({}, "no cards"),
        (["Shock"], "not list"),
        ("red-gren", "did you mean 'red-green'"),
        ("", "unknown deck ''"),
        ("a\0b.txt", "unknown deck"),
        ("x" * 5000, "unknown deck"),
        ("no/such/list.txt", "cannot read no/such/list.txt"),
        (Path(), "cannot read ."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_source_gets_one_line(source, message):
    with pytest.raises(DeckError, match=re.escape(message)) as error:
        load_deck(source)
    assert "\n" not in str(error.value)


def test_a_bundled_name_wins_over_a_file_unless_it_is_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("benchmark").write_text(LIST)
    Path("mine").write_text(LIST)
    assert len(load_deck("Benchmark").cards) == 60
    assert load_deck(Path("benchmark")).counts() == load_deck("mine").counts() == COUNTS
