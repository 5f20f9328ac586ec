"""`hydra-env deck build`."""

import json
from pathlib import Path

import pytest

from hydra_env import check_deck
from tests.hydra_env.cards.importing.files import CARDS, load

LIST = "4 Shock\n4 Sedge Elk\n1 Plummet\n2 Odd Riddle\n49 Island\n\n2 Fog\n"


@pytest.fixture
def build(run, monkeypatch, tmp_path):
    """Build from a list, and give the exit status, the output and the notes."""
    monkeypatch.chdir(tmp_path)
    load(tmp_path, CARDS)
    Path("mine.txt").write_text(LIST)
    return lambda *words: run("deck", "build", "mine.txt", *words)


def test_the_deck_is_the_output_and_the_notes_are_apart(build):
    status, out, err = build()
    assert (status, "Odd Riddle" in out) == (0, False)
    assert "left out 2 Odd Riddle: it cannot be played" in err
    assert build("--out", "deck.txt")[:2] == (0, "")
    assert Path("deck.txt").read_text(encoding="utf-8") == out
    report = check_deck("deck.txt", "hydra")
    assert (report.problems, report.warnings) == ([], [])
    assert json.loads(build("--json")[1])["main"] == report.main


def test_each_swap_is_printed(build):
    status, out, err = build("--substitute", "--as-listed", "--json")
    result = json.loads(out)
    (swap,) = result["swaps"]
    assert (status, sum(result["main"].values()), result["sideboard"]) == (0, 60, {"Fog": 2})
    assert result["main"][swap["substitute"]] == 2
    assert f"swapped 2 Odd Riddle -> {swap['substitute']} (" in err


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (("--out", "./mine.txt"), "overwrite mine.txt"),
        (("--out", "edited.txt"), "overwrite edited.txt"),
        (("--out", "absent/deck.txt"), "no folder"),
        (("--out", "."), "directory"),
        (("--as-listed",), "--substitute"),
        (("--format", "pauper"), "--as-listed"),
    ],
)
def test_bad_input_gives_one_line_and_the_status_2(build, words, reason):
    Path("edited.txt").write_text("1 Fog")
    status, out, err = build(*words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert reason in err
    assert (Path("mine.txt").read_text(), Path("edited.txt").read_text()) == (LIST, "1 Fog")
