"""Starting from an agent, training on many presets, and what a run records of its making."""

import json
import shlex

import pytest
from safetensors.torch import load_file

import agents
import hydra_env
import training
from agents.network.checkpoint import Checkpoint
from agents.network.families import SPECIALISTS, FamilyNetworks
from hydra_app.cli import main
from hydra_env import ConfigError
from hydra_env.core.configs import CONFIGS
from tests.training.tiny_runs import TINY, after, contents, interrupt, manifest, train
from training.ppo.trainer import Collector
from training.run.curriculum import bundled_runs
from training.run.mix import RuleSet
from training.run.settings import families
from training.run.starting import new_run

QUICK = TINY | {"opponents": [], "evaluations": 1}
WIDTHS = ("entity_width", "trunk_width", "scorer_width")
ANY_WIDTH = {name: value for name, value in QUICK.items() if name not in WIDTHS}


def weights(folder):
    return manifest(folder)["files"]["weights"]


def test_a_run_starts_from_a_copy_of_a_network_and_leaves_that_alone(tmp_path):
    first = train(tmp_path / "first", steps=64, settings=QUICK)
    before, at_start = contents(first.folder), []

    second = training.train(
        "duel",
        steps=128,
        out=tmp_path / "second",
        init=first.folder,
        algo="ppo",
        workers=1,
        settings=ANY_WIDTH,
        progress=lambda run: at_start.append(load_file(run.folder / weights(run.folder))),
    )

    start = load_file(first.folder / weights(first.folder))
    assert all(at_start[0][name][: len(each)].equal(each) for name, each in start.items())
    assert not at_start[-1]["card.weight"].equal(start["card.weight"])
    new_traits = [each["traits"][len(start["traits"]) :] for each in (at_start[0], at_start[-1])]
    assert [bool(each.any()) for each in new_traits] == [False, True]
    assert contents(first.folder) == before
    assert (first.settings["teacher"], second.settings["teacher"]) == ("heuristic", "")
    assert [stage.steps for stage in second.stages] == [64, 128]
    pool = load_file(second.folder / manifest(second.folder)["files"]["pool"])
    assert pool["0.value_head.weight"].equal(start["value_head.weight"])


def test_by_default_a_run_starts_from_the_shipped_network_that_plays_the_preset(tmp_path):
    game = hydra_env.new_game("squads", seed=1)
    with pytest.raises(KeyboardInterrupt):
        training.train("squads", out=tmp_path, workers=1, progress=after(0, interrupt))

    assert agents.load(tmp_path).value(game) == agents.load("trained").value(game)


@pytest.mark.parametrize(
    ("family", "preset", "opponent"),
    [
        ("constructed", "duel", "heuristic"),
        ("rainbow", "pointy", "heuristic"),
        ("general", "hydra", "heuristic"),
        ("squads", "squads-towns", "heuristic"),
        ("challenge", "challenge", "the game"),
    ],
)
def test_a_familys_settings_train_and_measure_only_what_the_user_asked_for(
    tmp_path, family, preset, opponent
):
    small = {"games": 2, "horizon": 2, "evaluation_games": 2}
    arguments = {"steps": 8, "workers": 1, "max_turns": 2, "settings": [family, small]}

    run = training.train(preset, out=tmp_path, algo="probe", init="trained", **arguments)

    assert run.settings["mix"] == []
    assert [(name, each.steps) for name, each in run.scores.items()] == [(opponent, 8)]


def test_an_agent_without_weights_becomes_the_teacher(tmp_path):
    assert train(tmp_path, steps=8, init="random").settings["teacher"] == "random"


def test_a_network_keeps_its_widths(tmp_path):
    first = train(tmp_path / "first", steps=8, settings=QUICK)

    with pytest.raises(ConfigError, match="sets trunk_width to 8, not 9"):
        train(tmp_path / "second", init=first.folder, settings={"trunk_width": 9})

    assert not (tmp_path / "second").exists()


@pytest.mark.parametrize(
    ("algo", "init", "settings", "trainer", "is_new"),
    [
        (None, None, {}, "probe", False),
        (None, None, {"turns": 3}, "probe", False),
        (None, None, {"entropy": 0.1}, "ppo", True),
        (None, None, {"trunk_width": 8}, "ppo", True),
        (None, "search@25", {}, "ppo", True),
        (None, "trained+search", {}, "ppo", True),
        (None, "trained+network", {}, "probe", False),
        (None, "network", {"entropy": 0.1}, "ppo", False),
        ("ppo", None, {}, "ppo", True),
        ("probe", None, {"trunk_width": 8}, "probe", True),
        ("maskable-ppo", "trained", {}, "maskable-ppo", False),
    ],
)
def test_what_is_asked_for_chooses_the_trainer_and_the_start(
    tmp_path, algo, init, settings, trainer, is_new
):
    run, saved = new_run(tmp_path, algo, RuleSet.of("duel", {}, ()), [settings], init, 0)

    assert (run.algorithm, saved is None) == (trainer, is_new)


def test_rule_sets_are_played_in_proportion_to_their_shares(tmp_path, monkeypatch):
    played, collect = [], Collector.collect

    def noting(collector, *arguments, **options):
        played.append(collector.league.games.num_players)
        return collect(collector, *arguments, **options)

    monkeypatch.setattr(Collector, "collect", noting)
    mix = ["partnership", {"preset": "duel", "players": 3, "share": 2}]

    train(tmp_path, steps=8 * 12, settings=QUICK | {"horizon": 1, "mix": mix})

    assert [played.count(seats) for seats in (2, 3, 4)] == [3, 6, 3]


def test_the_recorded_command_makes_the_same_weights(tmp_path):
    run = train(tmp_path / "api", steps=64, seed=3, players=3, settings={"mix": ["duel"]})
    (stage,) = run.stages
    program, *words = shlex.split(stage.command)

    assert main([*words, "--out", str(tmp_path / "command")]) == 0

    assert program == "hydra-env"
    assert weights(tmp_path / "command") == weights(run.folder)


@pytest.mark.parametrize("name", ["imitation", "values"])
def test_a_saved_network_can_go_on_learning_from_the_heuristic(tmp_path, name):
    first = train(tmp_path / "first", steps=8, settings=QUICK)
    settings = [CONFIGS / "training" / f"{name}.toml", QUICK]

    run = training.train(
        "hydra", steps=8, out=tmp_path / "more", init=first.folder, workers=1, settings=settings
    )

    assert run.settings["teacher"] == "heuristic"


def test_the_curriculum_has_a_run_and_settings_for_each_family():
    curriculum = bundled_runs()
    names = [planned.name for planned in curriculum]

    assert set(SPECIALISTS) <= set(names) & set(families())
    assert all(planned.init in (None, *names[:at]) for at, planned in enumerate(curriculum))


def test_all_resumes_where_it_stopped_and_its_folder_is_an_agent(tmp_path, capsys):
    curriculum = bundled_runs()

    def stop_in_the_second(run):
        if run.folder.name == curriculum[1].name:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.train_all(
            steps=100, out=tmp_path, workers=1, settings=QUICK, progress=stop_in_the_second
        )
    first = contents(tmp_path / curriculum[0].name)
    assert FamilyNetworks(tmp_path).name_for(hydra_env.new_game("squads")) == "general"
    with pytest.raises(ConfigError, match="already holds a run"):
        training.train_all(steps=100, out=tmp_path)
    with pytest.raises(ConfigError, match="resumes as it began"):
        training.train_all(steps=200, out=tmp_path, resume=True)

    assert main(["train", "all", "--out", str(tmp_path), "--resume", "--workers=1", "--json"]) == 0

    runs = json.loads(capsys.readouterr().out)["runs"]
    assert 100 <= sum(run["steps"] for run in runs) <= 100 + TINY["games"] * len(curriculum)
    assert {run["settings"]["trunk_width"] for run in runs} == {8}
    assert all(len(run["settings"]["mix"]) >= 2 for run in runs[1:])
    assert contents(tmp_path / curriculum[0].name) == first
    for planned in [each for each in curriculum if each.name in SPECIALISTS]:
        game = hydra_env.new_game(planned.preset, seed=1)
        assert FamilyNetworks(tmp_path).name_for(game) == planned.name
        assert agents.load(tmp_path).value(game) == agents.load(tmp_path / planned.name).value(game)
        stages = Checkpoint.open(tmp_path / planned.name).training["stages"]
        begun = [each for each in stages if "--resume" not in each["command"]]
        assert len(begun) == (2 if planned.name == "squads" else 3)
        assert "--algo ppo" in stages[0]["command"]
        assert "--algo probe" in stages[-1]["command"]


@pytest.mark.parametrize(
    "words", [["--set", "life=3"], ["--tune", "rival=nobody"], ["--minutes", "0"], ["--resume"]]
)
def test_all_refuses_bad_input_before_anything_is_written(tmp_path, capsys, words):
    assert main(["train", "all", "--out", str(tmp_path / "all"), *words]) == 2

    assert len(capsys.readouterr().err.splitlines()) == 1
    assert not list(tmp_path.iterdir())
