"""`play` and `replay`, in the terminal and as commands."""

import io
import json
import re
import signal
import subprocess
import sys

import pytest

import agents
import hydra_env
from hydra_app.cli import main
from hydra_app.table import server, terminal
from hydra_env.core.configs import CONFIGS
from hydra_env.replays.tracing import move_text
from tests.hydra_app.table.helpers import Client, new_session

AGAINST = ["--against", "heuristic", "--hints", "heuristic", "--seed", "3", "--terminal"]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*words, typed=(), status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(words) == status
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "preset", ["everything", "challenge", "challenge-horde", "challenge-god", "squads-towns"]
)
def test_a_whole_game_in_the_terminal_is_the_engines_own(run, preset):
    game, agent, typed = hydra_env.new_game(preset, seed=3), agents.load("heuristic"), []
    while not game.is_over:
        action = agent.act(game)
        if game.player == 0:
            number = game.legal_actions().index(action) + 1
            is_by_number = len(typed) % 2 and "number 0" not in game.moves()
            typed.append(number if is_by_number else f"  {move_text(game, action).upper()} ")
        game.apply(action)
    words = AGAINST[2:] if game.num_players == 1 else AGAINST

    said = run("play", preset, *words, "--save", "game.json", typed=typed)

    assert hydra_env.load_replay("game.json").actions == game.history
    assert re.search(r"== .* won\.\n$", said.out)
    assert "--seed 3" in said.err
    assert "game.json" in said.err


@pytest.mark.parametrize("against", [["random, heuristic"], ["random", "--against", "heuristic"]])
def test_several_opponents_take_the_seats_in_turn(run, against):
    run("play", "--set=players=3", "--against", *against, "--terminal", "--save=g.json")

    assert hydra_env.load_replay("g.json").names == ["You", "random", "heuristic"]


def test_mistakes_undo_hints_and_cards(run):
    typed = ["pik main-land", "99", "undo", "card lightning bolt", "hint", "pick main-land", "undo"]

    said = run("play", "pointy", *AGAINST, "--save", "game.json", typed=[*typed, "quit"]).out

    assert "did you mean 'pick main-land'?" in said
    assert "number 99" in said
    assert "no move to take back" in said
    assert "Lightning Bolt {R}: Instant" in said
    assert "heuristic prefers:\n 100%  Pick from " in said
    assert "pick main-land  (2 points)" in said
    assert hydra_env.load_replay("game.json").actions == []


def test_a_typed_number_is_the_number_that_is_chosen():
    seats = [{"hand": ["Devil's Play"], "battlefield": ["Mountain"] * 5}, {}]
    session = new_session(hydra_env.position("duel", step="main", seats=seats))
    typed = iter(["cast devil’s play", "3", "target player_1", "quit"])

    terminal.play(session, print, lambda _: next(typed))

    assert session.view(0)["players"][1]["life"] == 17


def test_the_terminal_shows_no_hidden_card_and_waits_between_people(run):
    words = ["play", "duel", "--seats", "human,human", "--seed", "3", "--terminal"]
    hands = [each["hand"] for each in hydra_env.new_game("duel", seed=3).view(None)["players"]]
    first, second = ({card["name"] for card in hand} for hand in hands)

    mine, theirs = run(*words, typed=["no", ""]).out.split("Person 2 is to decide")

    assert {name for name in first | second if name in mine} == first
    assert {name for name in first | second if name in theirs} == second


def test_seats_set_the_number_of_players(run):
    run("play", "--seats", "random,human,heuristic", "--save", "a.json", "--terminal")
    run("play", "--set", "players=3", "--seat", "2", "--save", "b.json", *AGAINST)

    assert hydra_env.load_replay("a.json").names == ["random", "You", "heuristic"]
    assert hydra_env.load_replay("b.json").names == ["heuristic 1", "heuristic 2", "You"]


def test_agents_alone_are_watched_and_the_replay_steps_through_in_the_terminal(run):
    whole = run("play", "--seats", "heuristic,random", "--seed=1", "--save=game.json", "--terminal")
    typed = ["turn 4", "back", "seat 0", "card forest", "what", "end", ""]

    said = run("replay", "game.json", "--seat", "1", "--terminal", typed=typed).out

    assert whole.out.endswith("== heuristic won.\n")
    assert "== Turn 4: random" in said
    assert "Forest: Basic Land" in said
    assert said.count("Enter goes on.") == 2
    assert "== heuristic won." in said


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["play", "hydar"], "did you mean 'hydra'"),
        (["play", "--against", "heurstic"], "did you mean 'heuristic'"),
        (["play", "--hints", "nobody"], "unknown agent 'nobody'"),
        (["play", "--seat", "2"], "the seats are 0 to 1"),
        (["play", "challenge", "--against", "random"], "--set players=N adds more"),
        (["play", "--seats", "human,random", "--seat", "1"], "give it, or"),
        (["play", "--seats", "human,random", "--set", "players=3"], "2 players are named for 3"),
        (["play", "squads", "--seats", "human,random,random"], "players"),
        (["play", "--save", "mine.txt"], "is there already"),
        (["play", "--save", "none/game.json"], "no folder"),
        (["play", "--port", "70000"], "--port"),
        (["replay", "mine.txt"], "mine.txt is not a hydra-env replay"),
        (["replay", "cut.json"], "cut.json is cut short"),
        (["replay", "whole.json", "--seat", "2"], "the seats are 0 to 1"),
    ],
)
def test_bad_input_gets_one_line(run, tmp_path, words, problem):
    hydra_env.Recorder(hydra_env.new_game(seed=1)).save(tmp_path / "whole.json")
    (tmp_path / "cut.json").write_text((tmp_path / "whole.json").read_text()[:-9])
    (tmp_path / "mine.txt").write_text("4 Shock")

    said = run(*words, status=2)

    assert problem in said.err
    assert len(said.err.splitlines()) == 1
    assert (tmp_path / "mine.txt").read_text() == "4 Shock"


def test_a_busy_port_is_refused_before_anything_is_saved(run, tmp_path):
    with server.listen(0) as busy:
        said = run("play", "--port", str(busy.getsockname()[1]), "--save", "game.json", status=2)

    assert "address already in use" in said.err
    assert not list(tmp_path.iterdir())


def test_the_command_serves_until_ctrl_c_and_keeps_the_game(tmp_path):
    words = ["play", "pointy", *AGAINST[:-1], "--no-browser", "--save", str(tmp_path / "game.json")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "hydra_app.cli", *words]
    with subprocess.Popen(command, cwd=CONFIGS.parent, **pipes) as process:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]
            Client(int(port)).play("pick main-land")
        finally:
            process.send_signal(signal.SIGTERM)
        errors = process.communicate()[1]

    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert (
        json.loads((tmp_path / "game.json").read_text())["steps"][0]["move"]["text"]
        == "pick main-land"
    )
