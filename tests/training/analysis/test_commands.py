"""`analyze` and `sweep` as a user meets them: flags, files, reports and errors."""

import base64
import csv
import json
import re
import xml.etree.ElementTree as ET
from dataclasses import asdict
from html.parser import HTMLParser

import pytest

import training
from hydra_app.cli import main
from hydra_env import ConfigError, DeckError
from tests.training.analysis.planted import BEARS, BURN, QUICK, analyze
from training.analysis import sweeping
from training.analysis.report.files import read_analysis
from training.analysis.strategies.strategy_file import read_strategies

SMALL = [
    "--workers",
    "1",
    "--second-pilot",
    "agents.heuristic:HeuristicAgent",
    "--set",
    "max_turns=4",
]
THROWS = ["--house-rule", "tests.training.analysis.planted:Throws"]
NASTY = ["<script>alert(1)</script>", "=cmd|' /C calc'!A0", '"><img src=x> $x^$ \x1b[2J 龍']


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.links = set(), "", []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_command_leads_with_its_findings_and_writes_the_report(tmp_path, capsys):
    signs = "".join(f'[[strategy]]\nname = "{s}"\nprefer = "{s}"\n' for s in ("rock", "paper"))
    (tmp_path / "mine.toml").write_text(signs)
    mine = ["--strategies", str(tmp_path / "mine.toml"), "--only", "--games", "300"]

    assert main(["analyze", "hydra", *mine, *THROWS, *SMALL, "--out", str(tmp_path)]) == 0

    assert capsys.readouterr().out.splitlines()[2] == "“paper” dominates."
    page = Page(tmp_path / "report.html")
    assert page.text.index("“paper” dominates") < page.text.index("Who beats whom")
    assert page.links
    assert all(link.startswith("data:image/svg+xml;base64,") for link in page.links)
    assert json.loads((tmp_path / "report.json").read_text())["version"] == 1


def test_json_is_the_report_and_the_default_folder_is_a_new_one(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs" / "squads-analysis").mkdir(parents=True)

    assert main(["analyze", "squads", "--minutes", "0.002", "--json", *SMALL]) == 0

    folder = tmp_path / "runs" / "squads-analysis-2"
    printed = json.loads(capsys.readouterr().out)
    assert printed == json.loads(json.dumps(asdict(read_analysis(folder))))
    assert printed["trials"]


def test_users_names_stay_text(tmp_path):
    strategies = [
        training.Strategy(name, deck=deck)
        for name, deck in zip(NASTY, [BURN, BEARS, BEARS], strict=True)
    ]

    analyze(games=500, strategies=strategies, only=True, out=tmp_path, **QUICK)

    page = Page(tmp_path / "report.html")
    assert "script" not in page.tags
    assert all(link.startswith("data:") for link in page.links)
    assert all(name in page.text for name in NASTY)
    plot = ET.fromstring(base64.b64decode(page.links[0].partition(",")[2]))
    assert {NASTY[0], NASTY[2].replace("\x1b", " ")} <= set(plot.itertext())
    with (tmp_path / "payoffs.csv").open(encoding="utf-8-sig", newline="") as file:
        names = {row["strategy"] for row in csv.DictReader(file)}
    assert names == {NASTY[0], f"'{NASTY[1]}", "'" + NASTY[2].replace("\x1b", " ")}


def test_a_report_is_never_overwritten(tmp_path):
    (tmp_path / "report.html").write_text("mine")

    with pytest.raises(ConfigError, match=r"already holds report\.html"):
        analyze(out=tmp_path)

    assert (tmp_path / "report.html").read_text() == "mine"


def test_a_file_of_strategies_reads_as_people_save_it(tmp_path):
    (tmp_path / "mine.txt").write_text("20 Forest\n20 Tarpan\n")
    text = (
        '[[strategy]]\r\nname = “Bears”\r\ndeck = "mine.txt"\r\nplans = "Race"\r\nslips = 0.1\r\n'
    )
    (tmp_path / "a.toml").write_bytes(text.encode("utf-16"))

    result = analyze(games=1, strategies=tmp_path / "a.toml", own_decks=BURN, only=True, **QUICK)

    bears = next(each for each in result.strategies if each.name == "Bears")
    assert bears.description.startswith("Plays mine. Makes 10% of its moves at random. Attacks")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('name = "a"', r"only tables that are each headed \[\[strategy\]\]"),
        ("[[strategy]]\nplan = 'race'", "strategy 1: unknown key 'plan'; did you mean 'plans'"),
        ("[[strategy]]\nname = 'a'\n[[strategy]]\nslips = 0.1", "strategy 2: name: field required"),
        ("[[strategy]]\nname = 'a'\nslips = 5", "slips: must be less than or equal to 1"),
        ("format = 2\n[[strategy]]\nname = 'a'", "has format 2"),
    ],
)
def test_a_bad_file_of_strategies_is_refused(tmp_path, text, message):
    (tmp_path / "a.toml").write_text(text)

    with pytest.raises(ConfigError, match=message):
        read_strategies(tmp_path / "a.toml")


@pytest.mark.parametrize(
    ("preset", "arguments", "message"),
    [
        ("hydra", {"own_decks": ["red-green"]}, "all draw from one deck"),
        ("hydra", {"strategies": training.Strategy("a", ["only rde"])}, "did you mean 'only red'"),
        ("duel", {"strategies": training.Strategy("a", heroes=["The Slayer"])}, "for challenge"),
        ("duel", {"strategies": training.Strategy("a", vanguard="Hanna")}, "set `vanguards`"),
        ("duel", {"strategies": training.Strategy("red-green")}, "two strategies are called"),
        ("duel", {"strategies": [training.Strategy(str(n)) for n in range(33)]}, "at most 32"),
        ("duel", {"strategies": [len]}, "must be a training.Strategy"),
        ("duel", {"own_decks": [BURN], "only": True}, "at least two"),
        ("pauper", {"own_decks": [BURN]}, "is illegal"),
        ("duel", {"pilot": "heuristik"}, "did you mean 'heuristic'"),
        ("duel", {"minutes": 1}, "minutes or games, not both"),
        ("duel", {"games": 0}, "games must be"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, preset, arguments, message):
    with pytest.raises((ConfigError, DeckError), match=re.escape(message)):
        analyze(preset, out=tmp_path / "out", **arguments)

    assert not (tmp_path / "out").exists()


def sweep(out, **arguments):
    usual = {"games": 400, "own_decks": [BURN, BEARS], "only": True, "second_pilot": "heuristic"}
    return training.sweep("duel", {"life": [1, 9]}, out=out, **usual | arguments)


def test_a_sweep_says_what_changes_and_goes_on_after_an_interruption(tmp_path, monkeypatch):
    def interrupt(spent):
        if spent > 0.6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(tmp_path, progress=interrupt)
    first, studied, study = (tmp_path / "1" / "report.json").read_bytes(), [], sweeping.run_analysis
    monkeypatch.setattr(sweeping, "run_analysis", lambda *each: studied.append(1) or study(*each))

    result = sweep(tmp_path, resume=True)

    assert (len(studied), (tmp_path / "1" / "report.json").read_bytes()) == (1, first)
    assert result.findings[0].startswith("From life=1 to life=9: turns in a game rises from")
    assert {"1/report.html", "2/report.html"} <= set(Page(tmp_path / "report.html").links)
    with pytest.raises(ConfigError, match="holds a sweep with seed = 0, not 1"):
        sweep(tmp_path, seed=1)
    (tmp_path / "2" / "report.json").write_text("{}")
    with pytest.raises(ConfigError, match="is damaged"):
        sweep(tmp_path)


def test_a_sweep_takes_up_no_report_of_other_rules_or_of_an_edited_deck(tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text("20 Forest\n20 Tarpan\n")
    arguments = {"games": 2, "own_decks": [deck, BURN]}
    sweep(tmp_path, **arguments)
    deck.write_text("30 Forest\n10 Tarpan\n")

    with pytest.raises(ConfigError, match="holds a sweep with other decks"):
        sweep(tmp_path, **arguments)
    for file in tmp_path.glob("[rs]*"):
        file.unlink()
    with pytest.raises(ConfigError, match=r"1 already holds report\.json"):
        sweep(tmp_path, **arguments)


def test_a_larger_table_is_not_said_to_lower_the_first_seats_wins(tmp_path):
    arguments = {"own_decks": [BURN, BEARS], "only": True, "second_pilot": "heuristic", **QUICK}

    result = training.sweep("duel", {"players": [2, 4]}, games=1200, out=tmp_path, **arguments)

    assert "turns in a game rises" in result.findings[0]
    assert "win" not in result.findings[0].replace("nobody wins", "")


@pytest.mark.parametrize(
    ("lives", "seed", "options"), [([10, 20], 0, {"max_turns": 6}), ([20, 21], 2, {})]
)
def test_a_few_games_that_happen_to_agree_resolve_nothing(tmp_path, lives, seed, options):
    budget = {"games": 8, "second_pilot": "heuristic", "seed": seed}

    result = training.sweep("hydra", {"life": lives}, out=tmp_path, **budget, **options)

    figures = [each for measure in result.measures for each in measure.values if each]
    assert result.findings[0].endswith("no change is resolved at this budget.")
    assert all(each.low < each.high for each in figures)


def test_an_option_that_changes_nothing_is_not_resolved(tmp_path, capsys):
    decks = ["--deck", "red-green", "--deck", "white-blue", "--only", "--games", "200"]
    command = ["sweep", "duel", "--vary", "prey_life=6, 10", *decks, *SMALL, "--out", str(tmp_path)]

    assert main(command) == 0

    assert capsys.readouterr().out.startswith(
        "From prey_life=6 to prey_life=10, no change is resolved at this budget."
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--vary", "life=20"], "compares 2 to 64"),
        (["--vary", "life=20,0"], "option 'life' cannot be 0"),
        (["--vary", "lief=1,2"], "did you mean 'life'"),
        (["--vary", "life=1,2", "--set", "life=3"], "both set and varied"),
        (["--vary", "life=1,2", "--resume"], "no sweep to resume"),
        (["--vary", "life=1,2", "--house-rule", "json:dumps"], "is no house rule"),
    ],
)
def test_a_bad_sweep_is_refused_in_one_line(tmp_path, capsys, flags, message):
    assert main(["sweep", "hydra", *flags, *SMALL, "--out", str(tmp_path / "out")]) == 2

    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
