"""A run goes on after a kill, a full disk or the loss of a worker."""

import errno
import json
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest
from safetensors.torch import load_file

import agents
import training
from hydra_app.cli import main
from hydra_env import ConfigError
from hydra_env.core.configs import CONFIGS
from tests.training.tiny_runs import TINY, after, gradient_steps, interrupt, manifest, train
from training.run import loop

OFTEN = {"checkpoint_seconds": 0.0, "snapshot_steps": 64, "snapshots": 4, "opponents": []}


class Crashing(agents.Agent):
    def act(self, game):
        os._exit(5)


def oldest_snapshots(folder):
    pool = load_file(folder / manifest(folder)["files"]["pool"])
    return [pool[f"{age}.value_head.weight"].tolist() for age in range(4)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_run_that_is_killed_midway_finishes_when_resumed(tmp_path):
    script = f"""
import os, signal, training
def die(run):
    if run.steps == 192:
        os.kill(os.getpid(), signal.SIGKILL)
training.train(
    "hydra", steps=320, out={str(tmp_path)!r}, workers=2, max_turns=6, progress=die,
    settings={TINY | OFTEN!r},
)
"""
    # The pipe closes only once the workers have gone too.
    killed = subprocess.run(
        [sys.executable, "-c", script], cwd=CONFIGS.parent, capture_output=True, check=False
    )
    assert killed.returncode == -signal.SIGKILL, killed.stderr
    before, league = gradient_steps(tmp_path), oldest_snapshots(tmp_path)

    run = training.train("hydra", out=tmp_path, resume=True, workers=2)

    assert (run.steps, [stage.steps for stage in run.stages]) == (320, [192, 128])
    assert gradient_steps(tmp_path) > before > 2
    assert oldest_snapshots(tmp_path)[:2] == league[2:]
    assert league[2] != league[3]


@pytest.mark.parametrize("files_written", range(4))
def test_a_full_disk_leaves_the_last_save_whole(tmp_path, monkeypatch, capsys, files_written):
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, settings=OFTEN | {"evaluations": 1}, progress=after(64, interrupt))
    words, sync = ["train", "hydra", "--out", str(tmp_path), "--resume", "--workers=1"], os.fsync
    room = [4 + files_written]  # a save is four files, and resuming begins with one

    def fill_up(descriptor):
        room[0] -= not os.path.isdir(descriptor)  # noqa: PTH112
        if room[0] < 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        sync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        assert main(words) == 2
    last_line = capsys.readouterr().err.splitlines()[-1]
    assert str(tmp_path) in last_line
    assert "No space left" in last_line
    assert manifest(tmp_path)["training"]["steps"] == 64
    assert len(list(tmp_path.glob("*.safetensors*"))) == 3

    assert main([*words, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["steps"] == 256
    assert len(list(tmp_path.glob("*.safetensors*"))) == 3


@pytest.mark.parametrize("part", ["optimiser", "pool"])
def test_resuming_names_a_damaged_file_and_changes_nothing(tmp_path, part):
    train(tmp_path, steps=8, settings=OFTEN)
    before = manifest(tmp_path)
    (tmp_path / before["files"][part]).write_bytes(b"")

    with pytest.raises(ConfigError, match=f"{part}-.* is damaged"):
        train(tmp_path, resume=True, settings=OFTEN)

    assert manifest(tmp_path) == before


def test_a_lost_workers_rollout_is_played_again(tmp_path):
    running = set(multiprocessing.active_children())

    def lose_the_workers():
        for worker in set(multiprocessing.active_children()) - running:
            worker.kill()
            worker.join()
            lost.append(worker)

    lost = []
    run = train(tmp_path, workers=2, progress=after(64, lose_the_workers))

    assert (run.steps, len(lost)) == (256, 2)
    assert set(multiprocessing.active_children()) == running


def test_workers_that_keep_dying_stop_the_run_and_it_is_saved(tmp_path):
    with pytest.raises(ChildProcessError, match="exit status 5"):
        train(tmp_path, workers=2, settings={"rival": f"{__name__}:Crashing", "rival_share": 0.5})

    assert (
        training.train("hydra", out=tmp_path, resume=True, settings={"rival": "random"}).spent == 1
    )


def test_a_run_that_died_in_its_first_save_can_start_again(tmp_path):
    for name in (".lock", f"weights-{'0' * 16}.safetensors", f"pool-{'0' * 16}.safetensors.part"):
        (tmp_path / name).touch()

    train(tmp_path, steps=8, settings=OFTEN)

    assert len(list(tmp_path.glob("*.safetensors*"))) == 3


def test_resuming_makes_a_last_measurement_that_was_interrupted(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(loop, "measure", lambda *_: interrupt())
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path, steps=8)

    assert training.train("hydra", out=tmp_path, resume=True).scores["random"].steps == 8


def test_a_runs_deck_may_move_but_not_change(tmp_path):
    for name, lands in (("first", 20), ("moved", 20), ("changed", 21)):
        (tmp_path / f"{name}.txt").write_text(f"{lands} Mountain\n40 Raging Goblin\n")

    def go(name, **arguments):
        decks = [str(tmp_path / f"{name}.txt")] * 2
        return train(tmp_path / "run", "duel", OFTEN, steps=8, decks=decks, **arguments)

    go("first")
    (tmp_path / "first.txt").unlink()
    assert go("moved", resume=True).steps == 16
    assert training.train("duel", steps=8, out=tmp_path / "run", resume=True).steps == 24
    with pytest.raises(ConfigError, match="decks = "):
        go("changed", resume=True)
