import itertools
import multiprocessing
import shutil
from math import inf
from types import SimpleNamespace

import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch import get_num_threads, tensor

import agents
import hydra_env
import training
from hydra_env import ConfigError
from tests.training.tiny_runs import after, contents, gradient_steps, interrupt, manifest, train
from training.launch import train as launcher
from training.run import loop
from training.run.hardware import torch_threads
from training.run.optimiser import check_finite
from training.run.settings import resolve_settings


def test_a_run_leaves_an_agent_a_picture_and_logs(tmp_path):
    run = train(tmp_path, steps=250, players=3)

    game = hydra_env.new_game("duel", seed=1)
    assert agents.load(run.folder).act(game) in game.legal_actions()
    assert run.steps == manifest(tmp_path)["training"]["steps"] == 256
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    log = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [event.step for event in log.Scalars("train/entropy")] == [64, 128, 192, 256]
    assert [event.step for event in log.Scalars("score/random")] == [128, 256]


def test_a_seed_gives_the_same_weights(tmp_path):
    def weights(name, seed):
        run = train(tmp_path / name, seed=seed, workers=2)
        return manifest(run.folder)["files"]["weights"]

    assert weights("a", seed=1) == weights("b", seed=1) != weights("c", seed=2)


def test_more_workers_share_the_games(tmp_path):
    assert train(tmp_path, workers=4, steps=54, settings={"games": 9, "horizon": 2}).steps == 54


def test_the_teacher_is_asked_until_its_advice_has_faded(tmp_path):
    train(tmp_path, workers=2, steps=384, settings={"teacher": "heuristic", "teaching": 0.3})

    log = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    losses = [event.value for event in log.Scalars("train/imitation_loss")]
    assert losses[0] > 0 == losses[-1]


@pytest.mark.parametrize(("slowness", "measurements"), [(10, 2), (26, 1)])
def test_minutes_include_the_measurements(tmp_path, monkeypatch, slowness, measurements):
    # A clock that moves a second whenever it is read, and more during a measurement.
    ticks, measure = itertools.count(), loop.measure

    def slow_measure(*arguments):
        list(itertools.islice(ticks, slowness))
        return measure(*arguments)

    for module in (launcher, loop):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    monkeypatch.setattr(loop, "measure", slow_measure)

    run = train(tmp_path, steps=None, minutes=1)

    assert 57 <= run.seconds <= 61
    assert (run.spent, len(run.measurements)) == (1, measurements)


def test_an_interrupted_run_is_saved_and_resumes_to_its_end(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, workers=2, progress=after(128, interrupt))
    assert manifest(tmp_path)["training"]["steps"] == 128
    assert not multiprocessing.active_children()
    before = gradient_steps(tmp_path)

    run = training.train("hydra", out=tmp_path, resume=True)

    assert (run.steps, run.rules["max_turns"]) == (256, 6)
    assert gradient_steps(tmp_path) == 2 * before > 0


def test_an_error_saves_the_run_unless_its_weights_have_diverged(tmp_path):
    with pytest.raises(ZeroDivisionError):
        train(tmp_path, progress=after(192, lambda: 1 / 0))
    with pytest.raises(ConfigError, match="diverged"):
        train(tmp_path, resume=True, progress=after(256, lambda: check_finite(tensor(inf))))

    assert manifest(tmp_path)["training"]["steps"] == 192


def test_one_worker_is_one_thread_from_the_start(tmp_path, monkeypatch):
    """A second one hangs in a process that was forked after torch had used it."""
    seen, make = [], launcher.new_network
    monkeypatch.setattr(
        launcher, "new_network", lambda *it: seen.append(get_num_threads()) or make(*it)
    )

    with torch_threads(2):
        train(tmp_path, steps=8)

    assert seen == [1]


def test_resuming_starts_from_the_saved_weights_and_adds_its_budget(tmp_path):
    train(tmp_path, steps=64)
    weights = manifest(tmp_path)["files"]

    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, resume=True, progress=after(64, interrupt))
    assert manifest(tmp_path)["files"] == weights

    run = train(tmp_path, resume=True, steps=64, settings={"entropy": 0.5})
    assert (run.steps, run.settings["entropy"]) == (128, 0.5)
    assert [each.steps for each in run.measurements] == [64, 128]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "already holds a run"),
        ({"resume": True, "steps": None}, "is finished"),
        ({"resume": True, "preset": "duel"}, "trained on hydra"),
        ({"resume": True, "algo": "maskable-ppo"}, "trained by 'ppo'"),
        ({"resume": True, "life": 5}, "life = 20"),
        ({"resume": True, "settings": {"trunk_width": 9}}, "trunk_width = 8"),
    ],
)
def test_an_existing_run_is_left_alone(tmp_path, arguments, message):
    train(tmp_path, steps=8)
    before = contents(tmp_path)

    with pytest.raises(ConfigError, match=message):
        train(tmp_path, **arguments)

    assert contents(tmp_path) == before


def test_a_folder_in_use_is_refused(tmp_path):
    (tmp_path / "notes.txt").touch()
    for out in (tmp_path, tmp_path / "notes.txt"):
        with pytest.raises(ConfigError, match="not an empty folder"):
            train(out)
    with pytest.raises(ConfigError, match="another process"):
        train(tmp_path / "run", progress=lambda run: train(run.folder, resume=True))


def test_runs_are_numbered_and_the_last_resumes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    folders = [train(None, steps=8, resume=resume).folder for resume in (False, False, True)]

    assert [folder.as_posix() for folder in folders] == ["runs/hydra", *["runs/hydra-2"] * 2]
    shutil.rmtree("runs/hydra")
    assert [train(None, steps=8, resume=it).folder.name for it in (False, True)] == ["hydra-3"] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"preset": "hydar"}, "did you mean 'hydra'"),
        ({"lief": 3}, "did you mean 'life'"),
        ({"algo": "maskable_ppo"}, "did you mean 'maskable-ppo'"),
        ({"settings": {"rival_share": 0.95}}, "add up to at most 1"),
        ({"settings": {"rival": "heurstic"}}, "did you mean 'heuristic'"),
        ({"settings": {"mix": ["duel", "duek"]}}, "entry 2 .* did you mean 'duel'"),
        ({"settings": {"mix": [{"preset": "duel", "share": 0}]}}, "share must be"),
        ({"settings": {"mix": [{"players": 3}]}}, "names no preset"),
        ({"init": ""}, "empty name"),
        ({"init": "heurstic"}, "did you mean 'heuristic'"),
        ({"algo": "maskable-ppo", "init": "heuristic"}, "only from a saved network"),
        ({"algo": "maskable-ppo", "ray": "127.0.0.1:1"}, "cannot use Ray"),
        ({"algo": "maskable-ppo", "settings": {"teacher": ""}}, "of ppo, not of maskable-ppo"),
        ({"algo": "maskable-ppo", "settings": {"snapshot_share": 2.0}}, "share: .* 1, not 2"),
        ({"minutes": 1}, "not both"),
        ({"steps": 0}, "steps must be"),
        ({"steps": None, "minutes": float("nan")}, "minutes must be"),
        ({"workers": 0}, "workers must be"),
        ({"device": "gpu"}, "unknown device 'gpu'"),
        ({"device": "cuda:99"}, "no device 'cuda:99'"),
        ({"resume": True}, "no run to resume"),
        ({"settings": {"entrpy": 0.1}}, "'entrpy'; did you mean 'entropy'"),
        ({"settings": {"epochs": 0}}, "epochs: .* 1, not 0"),
        ({"settings": {"games": 8192, "horizon": 1024}}, "games times horizon"),
        ({"settings": {"opponents": "randm"}}, "did you mean 'random'"),
        ({"settings": {"teacher": "heurstic"}}, "did you mean 'heuristic'"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, arguments, message):
    with pytest.raises(ConfigError, match=message):
        train(tmp_path / "run", **arguments)

    assert not list(tmp_path.iterdir())


def test_a_settings_file_reads_as_notepad_saves_it(tmp_path):
    (tmp_path / "mine.toml").write_bytes("# mine\r\nentropy = 1\r\n".encode("utf-16"))

    assert resolve_settings(tmp_path / "mine.toml") == resolve_settings({"entropy": 1.0})
