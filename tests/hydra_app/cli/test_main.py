import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import agents
import hydra_env
from hydra_app.cli import main
from hydra_app.cli.demo import demo, narrate
from hydra_app.cli.flags import parse_key_values
from tests.paths import ROOT

SHORT = ["--games", "4", "--set", "max_turns=4"]


def test_help_imports_nothing_heavy():
    code = "import sys, hydra_app.cli as c; c.main([]); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"presets", "train", "arena", "bench"} <= set(words)
    assert {"torch", "numpy", "hydra_env", "matplotlib"}.isdisjoint(words)


def test_a_reader_that_has_left_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "hydra_app.cli", "presets"]
    done = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert done.returncode == 1
    assert not [line for line in done.stderr.splitlines() if b"interpreted" not in line]


def test_version(capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"hydra-env {project['project']['version']}\n"


def test_presets(run):
    status, out, _ = run("presets", "--json")
    assert status == 0
    assert [preset["name"] for preset in json.loads(out)["presets"]] == hydra_env.presets()
    assert set(hydra_env.presets()) <= set(run("presets")[1].split())


@pytest.mark.parametrize("compiled", [True, False])
def test_an_interpreted_engine_is_announced(run, monkeypatch, compiled):
    monkeypatch.setattr(hydra_env, "COMPILED", compiled)
    assert ("interpreted" in run("presets")[2]) != compiled


def test_arena_as_json(run):
    status, out, _ = run("arena", "hydra", "random", "random", *SHORT, "--set=players=3", "--json")
    result = json.loads(out)
    assert (status, result["players"], result["games"]) == (0, 3, 4)
    fields = ["name", "games", "score", "low", "high", "elo"]
    assert [list(agent)[:6] for agent in result["agents"]] == [fields, fields]


@pytest.mark.parametrize("mine", ["agents.py", "agents/__init__.py", "agents/a.txt", "training.py"])
def test_a_users_file_hides_no_package_of_ours(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("raise SystemExit(7)")
    command = [Path(sys.executable).with_name("hydra-env"), "arena", "squads", "random", *SHORT]

    assert subprocess.run(command, cwd=tmp_path, check=False).returncode == 0


def test_arena_finds_local_files_and_prints_their_names_as_text(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("local_agent.py").write_text("import agents\nsmile = agents.load('random')\n")
    Path("[bold]:smile:.toml").write_text("life = 5\n")
    status, out, _ = run("arena", "[bold]:smile:.toml", "local_agent:smile", "random", *SHORT)
    assert status == 0
    assert "[bold]:smile:.toml" in out
    assert "local_agent:smile" in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("arean", "'arena'"),
        ("arena", "PRESET"),
        ("arena hydra", "AGENT"),
        ("arena hydar random", "'hydar'; did you mean 'hydra'"),
        ("arena hydra randon", "'randon'; did you mean 'random'"),
        ("arena hydra randon --workers 2", "'randon'; did you mean 'random'"),
        ("arena hydra random --gmaes 2", "--games"),
        ("arena hydra random --games many", "--games"),
        ("arena hydra random --games 0", "games"),
        ("arena hydra random --set palyers=3", "'palyers'; did you mean 'players'"),
        ("arena hydra random --set players=9", "players"),
        ("arena hydra random --set players", "KEY=VALUE"),
        ("arena hydra random --set games=3", "unknown option 'games'"),
        ("arena hydra random --set preset=duel", "preset"),
        ('arena duel random --set decks=[{"Islnd":40},{"Island":40}]', "did you mean 'Island'"),
        ("arena missing.toml random", "missing.toml"),
        ("arena hydra random --json --csv", "not both"),
        ("arena all random --set games=3", "unknown option 'games'"),
        ("arena all random --set seed=3", "unknown option 'seed'"),
        ("arena all random --games 1000000", "games"),
        ("bench --seconds 0", "seconds"),
        ("bench --only memry", "did you mean 'memory'"),
        ("bench --seconds nan", "seconds"),
        ("bench --only engine --peer no-such-python", "no-such-python"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, words, message):
    status, out, err = run(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3", 3),
        (" True ", True),
        ("3/3", "3/3"),
        ("off", "off"),
        ("a=b.txt", "a=b.txt"),
        ("'7'", "7"),
        ("a, b", ["a", "b"]),
        ("[a, b]", ["a", "b"]),
        ("['a', 'b']", ["a", "b"]),
        ('{"Island": 4}', {"Island": 4}),
        ("{Island = 4}", {"Island": 4}),
    ],
)
def test_a_setting_reads_as_people_type_it(text, value):
    assert parse_key_values([f"max-turns ={text}"]) == {"max_turns": value}


def test_a_file_with_a_comma_is_one_value(tmp_path):
    path = tmp_path / "red, green.txt"
    path.touch()
    assert parse_key_values([f"deck={path}"]) == {"deck": str(path)}


def test_the_sample_game_tells_every_move_but_the_passes():
    game = hydra_env.new_game("hydra", seed=1, max_turns=10)
    told = " ".join(" ".join(narrate(game, [agents.load("random", 1)] * 2)).split())
    assert told.startswith("Turn 1, life 20 to 20 player_0:")
    again, at = hydra_env.new_game("hydra", seed=1, max_turns=10), 0
    for action in game.history:
        move = {number: text for text, number in again.moves().items()}[action]
        at = at if move == "pass" else told.index(move, at) + len(move)
        again.apply(action)
    assert game.is_over
    assert "pass" not in told.split()


def test_the_demo_reports_both_opponents(capsys):
    demo("random", games=2)
    out = capsys.readouterr().out
    assert "wins." in out
    assert out.count("hydra: 2 games") == 2
