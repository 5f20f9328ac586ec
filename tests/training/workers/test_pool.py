import os
import pickle
import shutil

import pytest

import agents
import hydra_env
from tests.training.tiny_runs import train
from training.workers.checkpoint_transfer import with_checkpoint, with_checkpoints
from training.workers.processes import ProcessPool


def test_a_lost_job_is_done_again_and_its_progress_is_taken_back(tmp_path):
    def work(job, report):
        report(1)
        if job == 2 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return job * job

    reports = []
    with ProcessPool(work, 2, fork=True) as pool:
        pool.start(range(5))
        assert pool.finish(reports.append) == [0, 1, 4, 9, 16]

    assert sorted(reports) == [-1] + [1] * 6


@pytest.mark.parametrize("rest", ["", "+search@4"])
def test_a_saved_agent_travels_with_its_name(tmp_path, rest):
    name, game = f"{train(tmp_path / 'run', steps=8).folder}{rest}", hydra_env.new_game("duel", 1)
    value, pickled = agents.load(name, 1).value(game), pickle.dumps(with_checkpoint(name))
    shutil.rmtree(tmp_path / "run")

    assert agents.load(pickle.loads(pickled), 1).value(game) == value


@pytest.mark.parametrize("name", ["", "trained", "trained+search", "search@4", "module:attribute"])
def test_other_names_travel_as_they_are(name):
    assert with_checkpoint(name) is name


def test_all_names_of_one_run_share_a_snapshot(tmp_path):
    run = train(tmp_path / "run", steps=8).folder
    names = [run, f"{run}+search", f"{run}/../run/agent.json"]

    assert len({id(each.networks) for each in with_checkpoints(names)}) == 1


def test_no_worker_does_jobs_of_two_groups():
    groups = [0, 1, 2, 0, 1, 2, 0, 0]
    with ProcessPool(lambda job, report: os.getpid(), 2, fork=True) as pool:
        pool.start(range(8), groups)
        workers = pool.finish()

    assert len(set(zip(workers, groups, strict=True))) == len(set(workers))
