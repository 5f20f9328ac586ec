"""What users stored in format 1 must open in every later version.

The files in `1/` were written by version 0.1.0. Never make them again: a change that fails here
needs a migration. A new format gets a folder and a module beside these.
"""

import shutil
from pathlib import Path

import pytest
from safetensors.torch import load_file

import agents
import hydra_env
import training
from agents.network.checkpoint import Checkpoint
from agents.network.facts.layout import FACTS
from hydra_app.cli import main
from hydra_app.table.responses import replay_page
from hydra_env.cards.lookup import find, look_up
from tests.training.tiny_runs import gradient_steps
from training.run.settings import resolve_settings

STORED = Path(__file__).with_name("1")


def test_the_checkpoint_judges_a_position_as_it_did():
    seats = [
        {"hand": ["Shock", "Forest"], "battlefield": ["Mountain"]},
        {"battlefield": ["Tarpan"]},
    ]
    game, network = (
        hydra_env.position("duel", step="main", seats=seats),
        agents.load(STORED / "run")._unsharpened(),
    )

    policy = {move: network.policy(game)[action] for move, action in game.moves().items()}

    expected = {"pass": 0.323996, "cast Shock": 0.337899, "play Forest": 0.338105}
    assert policy == pytest.approx(expected, abs=1e-5)
    assert agents.load(STORED / "run").value(game) == pytest.approx(0.002088, abs=1e-5)


@pytest.mark.parametrize(
    ("run", "policies", "values"),
    [
        (
            "hinted-run",
            [[0.011285, 0.012946, 0.975769], [0.01114, 0.017503, 0.012079, 0.959278]],
            [0.041511, 0.039452],
        ),
        (
            "previewing-run",
            [[0.0, 0.005014, 0.994986], [0.000522, 0.00441, 7e-06, 0.995061]],
            [-0.510238, -0.507407],
        ),
    ],
)
def test_hints_previews_links_and_graveyards_count_as_they_did(run, policies, values):
    mine = {"hand": ["Shock", "Forest"], "battlefield": ["Mountain", "Runeclaw Bear"]}
    theirs = {"battlefield": ["Tarpan"], "graveyard": ["Island"], "exile": ["Serra Angel"]}
    seats = [mine | {"graveyard": ["Craw Wurm"]}, theirs]
    decks = [{"Plains": 60}] * 2  # so that a preview is the same in every deal
    game = hydra_env.position("duel", step="main", seats=seats, decks=decks)
    network = agents.load(STORED / run, 0)._unsharpened()

    for move, policy, value in zip(["cast Shock", "target Tarpan"], policies, values, strict=True):
        assert network.policy(game)[game.legal_actions()] == pytest.approx(policy, abs=1e-5)
        assert network.value(game) == pytest.approx(value, abs=1e-5)
        game.play(move)


@pytest.mark.parametrize(
    ("name", "preset", "steps", "turns"),
    [
        ("run", "hydra", 128, 6),
        ("hinted-run", "weary", 1024, 12),
        ("previewing-run", "weary", 1024, 12),
    ],
)
def test_its_run_resumes_with_its_optimiser_and_learns_the_new_inputs(
    tmp_path, name, preset, steps, turns
):
    folder = shutil.copytree(STORED / name, tmp_path / "run")
    (optimiser,) = folder.glob("optimiser-*")
    gradient_steps_before = load_file(optimiser)["value.bias.steps"]

    with pytest.warns(UserWarning, match="no record|without hints"):
        run = training.train(preset, out=folder, resume=True, steps=128, workers=1)

    assert (run.steps, len(run.stages), run.options) == (steps + 128, 2, {"max_turns": turns})
    assert gradient_steps(folder) > gradient_steps_before
    network = Checkpoint.open(folder).network()
    assert network.traits.any()
    assert network.critic_head.bias.any()
    silent = {"seat_facts"} if name == "hinted-run" else set()  # its ReLUs for a seat are dead
    assert all(network.sections[section].numbers.any() for section in FACTS.keys() - silent)
    assert training.arena(preset, [folder, "random"], 2, max_turns=4).games == 2


@pytest.mark.parametrize("name", ["hinted-run", "previewing-run"])
def test_a_run_with_hints_keeps_its_agent_when_it_goes_on_without_them(tmp_path, name):
    folder = shutil.copytree(STORED / name, tmp_path / "run")

    with pytest.warns(UserWarning, match="no record|now in .*hinted"):
        training.train("weary", out=folder, resume=True, steps=8, workers=1)

    assert (
        Checkpoint.open(folder / "hinted").agent_files()
        == Checkpoint.open(STORED / name).agent_files()
    )
    assert not Checkpoint.open(folder).shape.hinted


@pytest.mark.parametrize("name", ["run", "hinted-run", "previewing-run"])
def test_its_network_can_search_and_can_begin_a_new_run(tmp_path, recwarn, name):
    game = hydra_env.new_game("weary", seed=1)
    small = {"games": 2, "horizon": 2, "opponents": [], "evaluation_games": 2}

    run = training.train(
        "weary", init=STORED / name, out=tmp_path, steps=4, workers=1, settings=small, max_turns=2
    )

    assert run.algorithm == "probe"
    assert any("much weaker" in str(each.message) for each in recwarn) == (name != "run")
    assert agents.load(f"{STORED / name}+search@20").act(game) in game.legal_actions()


def test_a_file_of_settings_that_are_retired_opens(tmp_path):
    (tmp_path / "mine.toml").write_text("previews = 2\nmargin = 0.0\nturns = 5")

    with pytest.warns(UserWarning, match="no longer has the setting previews"):
        assert resolve_settings(tmp_path / "mine.toml", algorithm="probe").turns == 5


def test_a_run_that_lacks_one_of_its_own_layers_is_still_refused(tmp_path):
    manifest = shutil.copytree(STORED / "run", tmp_path / "run") / "agent.json"
    manifest.write_text(manifest.read_text().replace('"hinted": false', '"hinted": true'))

    with pytest.raises(hydra_env.ConfigError, match="does not fit the network: 'hint"):
        agents.load(manifest)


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
