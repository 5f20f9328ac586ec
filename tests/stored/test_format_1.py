"""What users stored in format 1 must open in every later version.

The files in `1/` were written by version 0.1.0. Never make them again: a change that fails here
needs a migration. A new format gets a folder and a module beside these.
"""

import shutil
from pathlib import Path

import pytest

import agents
import hydra_env
import training
from agents.network.guide import NetworkGuide
from hydra_app.cli import main
from hydra_app.table.responses import replay_page
from hydra_env.cards.lookup import find, look_up

STORED = Path(__file__).with_name("1")


def test_the_checkpoint_judges_a_position_as_it_did():
    seats = [
        {"hand": ["Shock", "Forest"], "battlefield": ["Mountain"]},
        {"battlefield": ["Tarpan"]},
    ]
    game, network = (
        hydra_env.position("duel", step="main", seats=seats),
        NetworkGuide(STORED / "run"),
    )

    policy = {move: network.policy(game)[action] for move, action in game.moves().items()}

    expected = {"pass": 0.323996, "cast Shock": 0.337899, "play Forest": 0.338105}
    assert policy == pytest.approx(expected, abs=1e-5)
    assert agents.load(STORED / "run").value(game) == pytest.approx(0.002088, abs=1e-5)


def test_its_run_resumes(tmp_path):
    shutil.copytree(STORED / "run", tmp_path / "run")

    run = training.train("hydra", out=tmp_path / "run", resume=True, steps=64, workers=1)

    assert (run.steps, len(run.stages), run.options) == (128 + 64, 2, {"max_turns": 6})


def test_the_replay_opens_whole():
    replay = hydra_env.load_replay(STORED / "replay.json")

    assert (replay.preset, replay.options, replay.seed) == ("everything", {"life": 4}, 3)
    assert (replay.names, len(replay.actions), len(replay.cards)) == (["You", "heuristic"], 56, 81)
    assert [len(replay.frames(seat)) for seat in (None, 0, 1)] == [103, 90, 85]
    assert replay.frames(0)[0].move == "pick main-nonland"
    assert replay_page(replay, 1, 10_000)["log"][-1]["text"] == "You won."


def test_the_terminal_shows_it(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda _: "")

    assert main(["replay", str(STORED / "replay.json"), "--terminal"]) == 0

    assert capsys.readouterr().out.count("== Turn ") == 9


def test_the_card_store_opens_whole(card_home):
    card_home.mkdir(parents=True)
    shutil.copy(STORED / "cards.sqlite", card_home)
    seats = [{"hand": ["Moss Piper"], "battlefield": ["Forest"] * 2}, {}]

    game = hydra_env.position("duel", step="main", seats=seats)
    game.play("cast Moss Piper")

    assert game.view(0)["players"][0]["life"] == 22
    assert (look_up("Moss Piper").origin, look_up("Harbour Lookout").origin) == ("own", "imported")
    assert find("Harbour Lookout").toughness == 2
    assert look_up("Unheard-of Ritual").printed.oracle_text == "Everybody changes chairs."


def test_the_files_of_cards_and_of_options_open():
    players = hydra_env.new_game(STORED / "options.toml").view(0)["players"]

    assert [(each["life"], each["points"], each["pains"]) for each in players] == [(15, 20, 0)] * 3
    assert hydra_env.import_cards(STORED / "cards.toml").playable == 1
