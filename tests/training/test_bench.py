"""What the benchmark counts. The clock is a fake that ticks once a reading."""

import itertools
import json
import sys

import pytest

import hydra_env
from hydra_env import ConfigError
from training.bench import workloads
from training.bench.peer import Peer
from training.cli import main

FAKE_MANAGYM = """
from types import SimpleNamespace

def PlayerConfig(name, deck):
    assert sum(deck.values()) == 60 and deck["Man-o'-War"] == 4

class Env:
    def __init__(self, seed, skip_trivial): ...
    def set_seed(self, seed): ...
    def reset(self, players): ...
    def random_playout(self, seed, max_steps): ...
    def observation_for_player(self, seat):
        return SimpleNamespace(turn=SimpleNamespace(turn_number=40))
"""


@pytest.fixture(autouse=True)
def fake_clock(monkeypatch):
    monkeypatch.setattr(workloads, "perf_counter", itertools.count().__next__)


@pytest.fixture
def peer_package(tmp_path, monkeypatch):
    for folder in ("manabot", "manabot-9.dist-info"):
        (tmp_path / folder).mkdir()
    (tmp_path / "manabot-9.dist-info/METADATA").write_text("Name: manabot\nVersion: 9\n")
    (tmp_path / "manabot/managym.py").write_text(FAKE_MANAGYM)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return tmp_path / "manabot"


def test_playouts_count_what_the_games_report():
    games = [hydra_env.new_game("duel", seed, **workloads.BENCHMARK_OPTIONS) for seed in (5, 6)]
    decisions = games[0].playout(5) + games[1].playout(6)
    counts = {"games": 2, "turns": games[0].turn + games[1].turn, "decisions": decisions}
    assert workloads.playouts("duel", workloads.BENCHMARK_OPTIONS, 2, 5) == workloads.Round(
        2, counts
    )


@pytest.mark.usefixtures("peer_package")
def test_the_report_has_every_workload_and_the_ratio(capsys):
    words = [
        "bench",
        "--seconds=0.001",
        "--rounds=1",
        "--set=max_turns=4",
        "--peer",
        sys.executable,
    ]
    assert main([*words, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    theirs, ours, *rest = report["results"]
    assert theirs["turns_per_second"] == pytest.approx(40 * theirs["games_per_second"])
    assert report["peer"]["turns_ratio"] == ours["turns_per_second"] / theirs["turns_per_second"]
    assert len(rest) == len(hydra_env.presets()) + 3
    assert rest[-3] == {"name": "Batch: hydra", "decisions_per_second": workloads.BATCH_SIZE}
    assert main(words) == 0
    assert "Against managym 9" in capsys.readouterr().out


def test_a_broken_peer_gives_its_last_line(peer_package):
    (peer_package / "managym.py").write_text("import missing_library")
    with pytest.raises(ConfigError, match=r"managym.*No module named 'missing_library'$"):
        Peer(sys.executable).playouts(0.001, 0)


def test_presets_that_the_options_do_not_fit_are_left_out(capsys):
    settings = ["--set=players=3", "--set=max_turns=2"]
    assert main(["bench", "--seconds=0.001", "--rounds=1", *settings, "--json"]) == 0
    names = {each["name"] for each in json.loads(capsys.readouterr().out)["results"]}
    assert {"playouts: jyhad", "playouts: partnership"} & names == {"playouts: jyhad"}
