import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile

import pytest

import training
from hydra_env import ConfigError
from hydra_env.core.configs import CONFIGS

# With no network but its own loopback, and with every process of the cluster ending with the first.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"]


def can_isolate():
    if not shutil.which("unshare"):
        return False
    return subprocess.run([*ISOLATED, "true"], capture_output=True, check=False).returncode == 0


@pytest.mark.skipif(not can_isolate(), reason="needs Linux's user and network namespaces")
def test_a_match_and_a_run_finish_on_two_nodes_although_workers_and_a_node_are_killed(tmp_path):
    with tempfile.TemporaryDirectory() as sockets:  # whose paths must be short
        done = subprocess.run(
            [
                *ISOLATED,
                sys.executable,
                "-m",
                "tests.training.workers.two_nodes",
                tmp_path,
                sockets,
            ],
            cwd=CONFIGS.parent,
            env=os.environ | {"PYTHONPATH": str(CONFIGS.parent)},
            capture_output=True,
            text=True,
            timeout=400,
            check=False,
        )

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1]) == {
        "nodes": 2,
        "same": True,
        "same_analysis": True,
        "arena_kill": True,
        "forfeits": 1,
        "generations": 2,
        "training_kill": True,
        "steps": 448,
    }


@pytest.mark.parametrize("address", ["", "local", "127.0.0.1", "127.0.0.1:x", "ray://127.0.0.1:1"])
def test_an_address_is_a_host_and_port(address):
    with pytest.raises(ConfigError, match="HOST:PORT"):
        training.arena("duel", ["random"], 2, ray=address)


def test_an_address_with_no_cluster_is_refused_before_anything_is_written(tmp_path):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(ConfigError, match="cannot join a Ray cluster"):
            training.train("duel", out=tmp_path, ray=f"127.0.0.1:{ours.getsockname()[1]}")

    assert not list(tmp_path.iterdir())


def test_without_ray_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)

    with pytest.raises(ConfigError, match=r"hydra-env\[ray\]"):
        training.arena("duel", ["random"], 2, ray="127.0.0.1:1")
