"""What the benchmark counts. The clock is a fake that ticks once a reading."""

import itertools
import json
import sys
from importlib.metadata import version

import pytest

import hydra_env
from hydra_app.cli import main
from hydra_env import ConfigError
from hydra_env.core import questions
from training.bench import crowds, growth, learning, versions, workloads
from training.bench.peer import Peer
from training.run.settings import resolve_settings

FAKE_MANAGYM = """
from types import SimpleNamespace

def PlayerConfig(name, deck):
    assert sum(deck.values()) == 60 and deck["Man-o'-War"] == 4

class Env:
    def __init__(self, seed, skip_trivial): ...
    def set_seed(self, seed): ...
    def reset(self, players):
        return self.observation_for_player(0), {}
    def random_playout(self, seed, max_steps): ...
    def action_count(self):
        return 2
    def step(self, action):
        return self.observation_for_player(0), 0, True, False, {}
    def clone_env(self):
        return self
    def observation_for_player(self, seat):
        return SimpleNamespace(turn=SimpleNamespace(turn_number=40))
"""


@pytest.fixture(autouse=True)
def fake_clock(monkeypatch):
    for module in (workloads, versions):
        monkeypatch.setattr(module, "perf_counter", itertools.count().__next__)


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
    assert workloads.playouts("duel", workloads.BENCHMARK_OPTIONS, 2, 5) == workloads.Timing(
        2, counts
    )


def report(capsys, *words):
    assert main(["bench", "--seconds=0.001", "--rounds=1", *words, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    return found | {
        part: {row["name"]: row for row in found[part]} for part in ("results", "ratios")
    }


@pytest.mark.usefixtures("peer_package")
def test_each_of_the_engines_workloads_is_held_against_managyms(capsys):
    words = ["--only=engine", "--set=max_turns=4", "--peer", sys.executable]
    found = report(capsys, *words)
    results = found["results"]
    theirs = results["playouts: managym, benchmark deck"]
    assert theirs["turns_per_second"] == pytest.approx(40 * theirs["games_per_second"])
    assert results["Batch: hydra"]["decisions_per_second"] == versions.BATCH_SIZE
    for name in ("playouts: duel, benchmark deck", "Batch: hydra", "clone: hydra"):
        row = found["ratios"][name]
        ours, theirs = (
            results[each][f"{row['unit']}_per_second"] for each in (name, row["against"])
        )
        assert row["ratio"] == ours / theirs
    assert found["managym"] == "9"
    assert main(["bench", "--seconds=0.001", "--rounds=1", *words]) == 0
    assert "times the turns a second of playouts: managym" in capsys.readouterr().out


def test_a_rival_that_is_not_installed_has_no_ratio_and_the_report_says_how_to_get_it(
    capsys, monkeypatch
):
    monkeypatch.setattr(workloads, "find_spec", lambda name: None)
    words = ["--only=engine", "--set=max_turns=4"]
    assert {row["ratio"] for row in report(capsys, *words)["ratios"].values()} == {None}
    assert main(["bench", "--seconds=0.001", "--rounds=1", *words]) == 0
    out = capsys.readouterr().out
    assert "--peer" in out
    assert "rlcard" in out


def test_the_pettingzoo_loop_counts_decisions_and_not_the_steps_after_the_end():
    env = hydra_env.env("hydra", max_turns=3)
    assert workloads.pettingzoo_loop(env, 1, 0).counts["decisions"] == len(env.game.history)


def test_growth_and_the_arena_are_held_against_their_smaller_selves(capsys):
    found = report(capsys, "--only=growth", "--only=arena", "--set=max_turns=2")
    assert {name: row["against"] for name, row in found["ratios"].items()} == {
        "10× permanents": "1× permanents",
        "10× deck": "1× deck",
        "arena: two workers": "arena: one worker",
    }
    assert all(row["ratio"] > 0 for row in found["ratios"].values())


@pytest.mark.parametrize("board", crowds.BOARDS)
def test_a_crowded_board_has_its_creatures_and_each_kind_of_decision(board):
    start = crowds.position(board, 8, 0)
    lands = 8
    assert [len(each["battlefield"]) - lands for each in start.view(0)["players"]] == [8, 4]
    asked = [(game.turn, game.state.question) for game in crowds.decisions(start).values()]
    assert asked == [(1, questions.PRIORITY), (1, questions.ATTACK), (1, questions.BLOCK)]


def test_crowds_compare_the_two_sizes_and_report_the_longest_decision(capsys, monkeypatch):
    now = [0]

    def act(agent, game):
        now[0] += len(game.view(0)["players"][0]["battlefield"]) / 800

    monkeypatch.setattr(crowds, "SIZES", (2, 12))
    monkeypatch.setattr(crowds, "BOARDS", ["identical"])
    monkeypatch.setattr(crowds, "DECIDERS", ["search"])
    monkeypatch.setattr(crowds, "perf_counter", lambda: now[0])
    monkeypatch.setattr(crowds, "_act", act)
    monkeypatch.setattr(crowds, "play_turn", act)
    found = report(capsys, "--only=crowds")["crowds"]
    assert [row["ratio"] for row in found["growth"]] == pytest.approx([20 / 10] * 4)
    assert found["overrun"] == pytest.approx(20 / 800 / crowds.BUDGET)
    assert found["overrun_where_a_move_fits"] == pytest.approx(10 / 800 / crowds.BUDGET)
    assert main(["bench", "--seconds=0.001", "--rounds=1", "--only=crowds"]) == 0
    assert "search@20ms took at most 1.25 times its budget" in capsys.readouterr().out


def test_both_trainers_count_whole_rollouts():
    settings = resolve_settings(algorithm="ppo")
    arguments = {"max_turns": 2}, 0.001, 0
    for timing in (workloads.portable("train", *arguments), learning.maskable_ppo(*arguments)):
        assert timing.counts["samples"] == settings.games * settings.horizon


def test_another_version_is_timed_on_the_same_work(capsys):
    words = ["--only=engine", "--set=max_turns=4", "--baseline", sys.executable]
    found = report(capsys, *words)

    row = found["ratios"]["determinize: 16 times each"]
    ours, theirs = (found["results"][row[key]]["clones_per_second"] for key in ("name", "against"))
    assert (ours, row["ratio"]) == (16 * 50, ours / theirs)
    assert found["baseline"] == version("hydra-env")
    with pytest.raises(ConfigError, match="cannot run hydra-env with no-such-python"):
        Peer("no-such-python").version_round("Batch", {}, 0.001, 0)


def test_each_judged_position_is_counted(capsys):
    results = report(capsys, "--only=network", "--set=max_turns=4")["results"]

    assert [row["decisions_per_second"] for row in results.values()] == [64, 1]


def test_a_workers_memory_is_read_at_each_update():
    first, last = growth.worker_memory(2 * 8192, {"max_turns": 2}, 0)

    assert (first["steps"], last["steps"]) == (8192, 2 * 8192)
    assert last["resident_bytes"] > 10_000_000


def test_a_leak_shows_in_the_memory_readings(monkeypatch):
    kept, step = [], hydra_env.Batch.step

    def leaky_step(batch, actions):
        kept.extend(game.clone() for game in batch)
        step(batch, actions)

    batch = hydra_env.Batch("hydra", versions.BATCH_SIZE, 0)
    monkeypatch.setattr(growth, "running_batch", lambda *_: batch)
    monkeypatch.setattr(hydra_env.Batch, "step", leaky_step)
    first, *_, last = growth.memory_over(1, {}, 0)
    assert last["steps"] == 10 * first["steps"] == len(kept)
    assert last["blocks"] > first["blocks"] + 10 * len(kept)


def test_a_longer_game_weighs_more():
    short, long = (growth.game_bytes("hydra", {"max_turns": turns}, 0) for turns in (1, 30))
    assert 1000 < short < long


def test_a_broken_peer_gives_its_last_line(peer_package):
    (peer_package / "managym.py").write_text("import missing_library")
    with pytest.raises(ConfigError, match=r"managym.*No module named 'missing_library'$"):
        Peer(sys.executable).round("playouts", 0.001, 0)


def test_presets_that_the_options_do_not_fit_are_left_out(capsys):
    names = set(report(capsys, "--only=presets", "--set=players=3", "--set=max_turns=2")["results"])
    assert {"playouts: jyhad", "playouts: partnership"} & names == {"playouts: jyhad"}
