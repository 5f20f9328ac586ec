"""Trains and plays on a Ray cluster of two nodes while workers die, and prints what happened.

`test_cluster` runs this in namespaces of its own, where the only network is loopback.
"""

import fcntl
import itertools
import json
import os
import signal
import socket
import struct
import sys
from pathlib import Path

import agents
import training
from tests.training.tiny_runs import TINY

QUICK = {"life": 3, "max_turns": 16}
SET_FLAGS, UP = 0x8914, 1


class Mortal(agents.Agent):
    """The heuristic, which notes its node. Each fuse makes it kill one worker."""

    def __init__(self):
        self.heuristic, self.noted = agents.load("heuristic"), False

    def act(self, game):
        if "ray" in sys.modules and os.getpid() != int(os.environ["DRIVER"]):
            folder = Path(os.environ["NOTES"])
            if not self.noted:
                (folder / f"node-{sys.modules['ray'].get_runtime_context().get_node_id()}").touch()
                self.noted = True
            try:
                (folder / "fuse").unlink()
            except FileNotFoundError:
                pass
            else:
                os.kill(os.getpid(), signal.SIGKILL)
        return self.heuristic.act(game)


class Hangs:
    def act(self, game):
        return sum(itertools.repeat(0))


def main(folder):
    assert [name for _, name in socket.if_nameindex() if _is_up(name)] == []
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
    os.environ |= {"DRIVER": str(os.getpid()), "NOTES": str(folder)}
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "RAY_TMPDIR": sys.argv[2]}
    os.environ["RAY_worker_niceness"] = "0"  # noqa: SIM112 (or a busy machine starves its workers)
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 80 << 20}
    cluster = Cluster()
    notices_soon = {"health_check_period_ms": 500, "health_check_initial_delay_ms": 0}
    cluster.add_node(include_dashboard=False, _system_config=notices_soon, **node)
    second = cluster.add_node(**node)
    mortal, fuse = "tests.training.workers.two_nodes:Mortal", folder / "fuse"

    # The run's folder is named from here, where no worker is.
    os.chdir(folder)
    training.train("duel", steps=8, out="first", workers=1, settings=TINY, **QUICK)
    match = {"preset": "duel", "agents": ["first", mortal], "games": 40, **QUICK}
    fuse.touch()
    on_ray = training.arena(**match, ray=cluster.address)
    report = {"same": on_ray == training.arena(**match), "arena_kill": not fuse.exists()}
    timed = training.arena("duel", [Hangs()], 1, ray=cluster.address, time_limit=0.1)
    report["forfeits"] = timed.agents[0].forfeits
    study = {"preset": "squads", "games": 100, "pilot": "first", "second_pilot": "random"}
    study |= {"own_decks": ["squads-sky-raid", "squads-stampede"], "only": True, "max_turns": 4}
    spread, alone = training.analyze(**study, ray=cluster.address), training.analyze(**study)
    report["same_analysis"] = (spread.games, spread.payoffs) == (alone.games, alone.payoffs)
    probing = {"algo": "probe", "ray": cluster.address, "settings": TINY, **QUICK}
    report["generations"] = len(
        training.train("duel", steps=256, out="probe", **probing).generations
    )
    report["nodes"] = len(list(folder.glob("node-*")))

    def sabotage(run):
        if run.steps == 64:
            fuse.touch()
        if run.steps == 256:
            cluster.remove_node(second, allow_graceful=False)

    settings = TINY | {"rival": mortal, "rival_share": 0.5, "opponents": []}
    arguments = {"ray": cluster.address, "settings": settings, "progress": sabotage, **QUICK}
    report["steps"] = training.train("duel", steps=448, out="second", **arguments).steps
    report["training_kill"] = not fuse.exists()
    print(json.dumps(report))


def _is_up(name):
    with socket.socket() as any_socket:
        flags = fcntl.ioctl(any_socket, SET_FLAGS - 1, struct.pack("16s24x", name.encode()))
    return struct.unpack_from("H", flags, 16)[0] & UP


if __name__ == "__main__":
    main(Path(sys.argv[1]))
