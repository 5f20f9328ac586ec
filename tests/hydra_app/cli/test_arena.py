"""What `hydra-env arena` prints."""

import csv
import json
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

import training
from hydra_app.cli.arena import show
from tests.paths import ROOT
from training.matches.csv_export import as_csv

SHORT = ["--games=4", "--set=max_turns=3"]
NOISY = """
import os
print("importing")

class Noisy:
    def act(self, game):
        print("thinking")
        os.write(1, b"from C")
        raise ValueError("lost my \\x1b[31mplace")
"""


@pytest.mark.parametrize("workers", ["1", "2"])
def test_what_an_agent_prints_stays_out_of_the_json(tmp_path, workers):
    (tmp_path / "noisy.py").write_text(NOISY)
    words = ["arena", "hydra", "noisy:Noisy", "random", *SHORT, "--json", "--workers", workers]
    done = subprocess.run(
        [sys.executable, "-m", "hydra_app.cli", *words],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)["agents"][0]["forfeits"] == 4
    assert done.stderr.count("thinking") == done.stderr.count("from C") == 4
    assert "noisy:Noisy forfeited 4 of 4 games, first as player_" in done.stderr
    assert "ValueError: lost my  [31mplace (noisy.py, line 9)" in done.stderr


def test_the_table_shows_forfeits_whole_and_as_text(capsys):
    class Clumsy:
        def act(self, game):
            raise ValueError("[bold]\x1b[2J")

    show(training.arena("hydra", [Clumsy(), "random", "random"], 6, max_turns=3))
    out = capsys.readouterr().out
    assert re.search(
        r"^Clumsy +4 +0\.000 +0\.000 to 0\.\d+ +-\d+ +\S+ to \S+ +4 ", out, re.MULTILINE
    )
    assert re.search(r"^3 random #2 +1\.000 +0\.500 +-$", out, re.MULTILINE)
    assert "Clumsy forfeited 4 of 4 games" in out
    assert "[bold] [2J" in out


def test_the_csv_has_the_figures_of_the_json(run):
    words = ["arena", "duel", "heuristic", "random", "random", "--games=6", "--set=life=2"]
    result = json.loads(run(*words, "--json")[1])
    rows = list(csv.DictReader(run(*words, "--csv")[1].splitlines()))
    assert [row["label"] for row in rows] == ["heuristic", "random", "random #2"]
    for row, agent, scores in zip(rows, result["agents"], result["head_to_head"], strict=True):
        for figure in ("games", "score", "low", "high", "elo", "elo_low", "elo_high", "forfeits"):
            assert float(row[figure]) == agent[figure]
        assert row["vs random #2"] == ("" if scores[2] is None else str(scores[2]))


@pytest.mark.parametrize("name", ["=1+1", "+a", "-a", "@a", "\t=a", "007", "2026-01-02", "TRUE"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    result = training.arena("duel", ["random"], 1, max_turns=1)
    agent = replace(result.agents[0], name=name, label=name)
    _, row = csv.reader(as_csv(replace(result, preset=name, agents=[agent])).splitlines())
    assert row[:3] == ["'" + name.replace("\t", " ")] * 3


def test_all_lists_what_it_played_and_what_it_skipped(run):
    words = ["arena", "all", "random", "random", "--games=2", "--set=heads=2", "--set=max_turns=2"]
    played = ["challenge", "challenge-creature-heads", "challenge-custom"]
    status, out, _ = run(*words)
    assert (status, out.splitlines()[0]) == (0, "all: 12 games on 3 presets, 12 truncated")
    assert re.findall(r"^(\S+) +0\.000 +0\.000 +0$", out, re.MULTILINE) == played
    assert re.search(r"^Skipped .*duel.*'heads' is for challenge games", out, re.MULTILINE)
    rows = csv.DictReader(run(*words, "--csv")[1].splitlines())
    assert [row["preset"] for row in rows][::2] == [*played, "all"]
