"""Work that starts at the same moment never shares a folder."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import training
from hydra_env import ConfigError
from tests.training.tiny_runs import TINY, contents, manifest, train
from training import folders
from training.launch import train as launcher
from training.launch import train_all
from training.run import saving

QUICK = TINY | {"opponents": [], "evaluations": 1}


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def just_before(monkeypatch, module, name, act):
    """Has `act` happen once, as the first call of a function begins."""
    function = getattr(module, name)

    def late(*arguments):
        monkeypatch.setattr(module, name, function)
        act()
        return function(*arguments)

    monkeypatch.setattr(module, name, late)


def test_each_of_many_gets_a_default_folder_of_its_own():
    together = threading.Barrier(8)

    def reserve(_):
        together.wait()
        with folders.reserved_folder(None, "duel", resume=False) as path:
            (path / "work").touch(exist_ok=False)
        return path.name

    with ThreadPoolExecutor(8) as pool:
        names = set(pool.map(reserve, range(40)))

    assert names == {"duel", *(f"duel-{number}" for number in range(2, 41))}


def test_a_file_in_place_of_runs_is_named():
    Path("runs").touch()

    with pytest.raises(ConfigError, match="cannot write to runs"):
        train(None)


def test_a_default_folder_that_stays_empty_is_not_left_behind():
    with folders.reserved_folder(None, "duel", resume=False) as path:
        assert path.is_dir()

    assert not Path("runs").exists()


def test_a_run_that_is_overtaken_takes_the_next_default_folder(monkeypatch):
    just_before(monkeypatch, launcher, "new_network", lambda: train(None, steps=8, seed=1))

    assert train(None, steps=8, seed=2).folder == Path("runs/hydra-2")

    seeds = [manifest(Path("runs", name))["training"]["seed"] for name in ("hydra", "hydra-2")]
    assert seeds == [1, 2]


def test_a_run_that_is_overtaken_on_its_way_to_the_lock_overwrites_nothing(monkeypatch):
    first = {}
    just_before(
        monkeypatch, saving, "locked", lambda: first.update(contents(train("run", steps=8).folder))
    )

    with pytest.raises(ConfigError, match="already holds a run"):
        train("run", steps=8, seed=2)

    assert contents(Path("run")) == first


@pytest.mark.parametrize("writes", [True, False])
def test_waiting_gets_the_folder_of_a_dead_holder_but_not_of_one_that_wrote(monkeypatch, writes):
    holder = folders.locked(Path("run"), "training")
    holder.__enter__()

    def end():
        if writes:
            Path("run/agent.json").touch()
        holder.__exit__(None, None, None)

    just_before(monkeypatch, folders.FileLock, "acquire", end)
    if writes:
        with pytest.raises(ConfigError, match="another process"), folders.locked(Path("run"), "x"):
            pass
    else:
        with folders.locked(Path("run"), "training"):
            assert not Path("run/agent.json").exists()


def test_all_holds_its_folder_between_its_runs(monkeypatch):
    monkeypatch.setattr(folders, "_SECONDS_TO_LET_GO", 0)
    monkeypatch.setattr(train_all, "train", lambda *_, **__: training.train_all(resume=True))

    with pytest.raises(ConfigError, match=r"another process is training in runs.all$"):
        training.train_all(steps=8, settings=QUICK)
