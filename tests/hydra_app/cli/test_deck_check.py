"""`hydra-env deck check`."""

import json

import pytest

LEGAL = "4 Lightning Bolt\n56 Mountain\nSideboard\n2 Fog\n"


@pytest.fixture
def check(run, monkeypatch, tmp_path):
    """Check a list, and give the exit status, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def check(text, *words, file="mine.txt"):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        return run("deck", "check", file, *words)

    return check


def test_a_legal_deck(check):
    status, out, err = check(LEGAL, "--format", "pauper")
    assert (status, err) == (0, "")
    assert all(fact in out for fact in ("60 cards", "2 in the sideboard", "no problem"))


def test_json(check):
    status, out, _ = check(LEGAL, "--format", "pauper", "--json")
    assert status == 0
    assert json.loads(out) == {
        "main": {"Lightning Bolt": 4, "Mountain": 56},
        "sideboard": {"Fog": 2},
        "generals": [],
        "problems": [],
        "warnings": [],
    }


def test_every_problem_has_a_line_and_the_status_is_1(check):
    text = "5 Shock\n1 Shivan Dragon\n1 Cranial Plating\n"
    status, out, _ = check(text, "--format", "pauper")
    head, *lines = out.splitlines()
    assert (status, "4 problems" in head, len(lines)) == (1, True, 4)
    status, out, _ = check(text, "--format", "pauper", "--json")
    assert (status, json.loads(out)["problems"]) == (1, [line.strip() for line in lines])


def test_each_unknown_card_is_named_with_its_line(check):
    status, out, _ = check("4 Shock\n2 Lightning Blot\n1 [bold]Nothing\n", "--json")
    report = json.loads(out)
    assert (status, report["main"]["Lightning Blot"], len(report["problems"])) == (1, 2, 2)
    assert all(words in report["problems"][0] for words in ("line 2", "Lightning Bolt"))
    assert "[bold]Nothing" in check("1 [bold]Nothing\n")[1]


def test_a_general_comes_from_its_heading_or_an_option(check):
    hound = "Isamaru, Hound of Konda"
    status, out, _ = check(f"Commander\n1 {hound}\n\n99 Plains", "--format", "edh", "--json")
    assert (status, json.loads(out)["generals"]) == (0, [hound])
    assert check("99 Plains", "--format", "edh")[0] == 1
    assert check("99 Forest", "--format", "edh", "--set", "generals=Rafiq of the Many")[0] == 0


def test_a_general_with_a_comma_in_its_name_can_be_set(check):
    words = ("--format", "edh", "--set", "generals=Isamaru, Hound of Konda")
    assert check("99 Plains", *words)[0] == 0


def test_a_bundled_deck(check):
    assert check("", "--format", "tribal", file="tribal-goblins")[0] == 0


def test_a_warning_is_no_problem(check):
    status, out, _ = check("20 Swamp\n1 Darkpact", "--format", "duel")
    assert (status, "warning: " in out) == (0, True)


def test_a_users_own_rules(check, tmp_path):
    (tmp_path / "rules.toml").write_text('format = 1\nname = "Calm"\nbanned = ["Lightning Bolt"]')
    status, out, _ = check(LEGAL, "--format", "duel", "--set", "deck_rules=rules.toml")
    assert (status, out.splitlines()[1:]) == (1, ["  Lightning Bolt is banned in Calm"])


@pytest.mark.parametrize(
    ("text", "words", "file", "reason"),
    [
        (LEGAL, (), "absent.txt", "absent.txt"),
        ("", (), "mine.txt", "no cards"),
        (LEGAL, ("--format", "paupr"), "mine.txt", "pauper"),
        (LEGAL, ("--set", "ante=true"), "mine.txt", "--format"),
        (LEGAL, ("--format", "duel", "--set", "antee=true"), "mine.txt", "antee"),
        (LEGAL, ("--format", "duel", "--set", "deck_rules=mine.txt"), "mine.txt", "not valid TOML"),
    ],
)
def test_bad_input_gives_one_line_and_the_status_2(check, text, words, file, reason):
    status, out, err = check(text, *words, file=file)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert reason in err
