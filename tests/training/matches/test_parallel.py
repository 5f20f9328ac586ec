"""The seed alone fixes a result, and workers end with the arena."""

import multiprocessing
import os
import random
import threading

import numpy as np
import pytest

import agents
import hydra_env
import training
from hydra_env import ConfigError

QUICK = {"life": 2, "max_turns": 16}
MODULE_RNG = np.random.default_rng()


class Counting(agents.Agent):
    def __init__(self):
        self.count = 0

    def act(self, game):
        self.count += 1
        if self.count % 97 == 0:
            raise RuntimeError(f"tired after {self.count}")
        return game.legal_actions()[self.count % len(game.legal_actions())]


class OwnGenerators(agents.Agent):
    def __init__(self):
        self.rng = [random.Random(), {"old": np.random.RandomState()}]

    def act(self, game):
        legal = game.legal_actions()
        return self.rng[0].choice([self.rng[1]["old"].choice(legal) for _ in range(2)])


def global_generators(observation, mask):
    return random.choice(np.random.choice(np.flatnonzero(mask), 2))  # noqa: NPY002


def module_generator(observation, mask):
    return MODULE_RNG.choice(np.flatnonzero(mask))


COUNTING = Counting()


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    rng = np.random.default_rng()
    policies = [
        global_generators,
        module_generator,
        lambda _, mask: rng.choice(np.flatnonzero(mask)),
    ]
    entrants = [
        *("random", agents.load("random"), f"{__name__}:COUNTING", Counting(), OwnGenerators()),
        *map(agents.from_policy, policies),
    ]

    def play(**settings):
        return training.arena("duel", entrants, 48, **QUICK, **settings)

    reports = []
    alone = play(seed=1)
    assert play(seed=1, workers=2, progress=lambda *at: reports.append(at)) == alone
    assert reports[-1] == (48, 48)
    assert play(seed=2).agents != alone.agents
    assert COUNTING.count == 0


def test_an_agents_generators_differ_between_heats():
    class Noting(OwnGenerators):
        def start(self, game, seat):
            rolls.append((self.rng[0].random(), MODULE_RNG.random(), random.random()))

    rolls = []
    training.arena("duel", [Noting(), Noting()], 8, max_turns=2)
    assert np.unique(rolls).size == 3 * 16


def test_the_users_generators_are_left_as_they_were():
    def states():
        _, keys, *rest = np.random.get_state()  # noqa: NPY002
        return random.getstate(), keys.tolist(), rest, MODULE_RNG.bit_generator.state

    before = states()
    training.arena(
        "duel", [*map(agents.from_policy, (global_generators, module_generator))], 2, **QUICK
    )
    assert states() == before


def test_torchs_generator_is_seeded_and_restored():
    import torch

    def sample(observation, mask):
        rolls.append(torch.rand(1).item())
        return mask.argmax()

    runs = []
    for _ in range(2):
        rolls, before = [torch.rand(1).item()], torch.get_rng_state()
        training.arena("duel", [agents.from_policy(sample)], 2, max_turns=2)
        assert torch.equal(torch.get_rng_state(), before)
        runs.append(rolls)
    assert runs[0][0] != runs[1][0]
    assert runs[0][1:] == runs[1][1:] != []


def test_an_agent_that_cannot_be_pickled_plays_but_not_in_workers():
    agent = Counting()
    agent.lock = threading.Lock()
    result = training.arena("duel", [agent, "random"], 2, max_turns=2)
    assert result.agents[0].decisions > agent.count == 0
    with pytest.raises(ConfigError, match="use one worker"):
        training.arena("duel", [agent, "random"], 4, workers=2)


def test_a_dead_worker_is_reported_and_the_others_are_ended():
    crashing = agents.from_policy(lambda *_: os._exit(5))
    with pytest.raises(ChildProcessError, match="exit status 5"):
        training.arena("duel", [crashing, "random"], 4, workers=2)
    assert not multiprocessing.active_children()


def test_an_error_that_is_no_agents_comes_back_from_a_worker():
    class Broken(hydra_env.HouseRule):
        def on_event(self, *_):
            if multiprocessing.parent_process():
                raise LookupError("a bad rule")

    with pytest.raises(LookupError, match="a bad rule"):
        training.arena("duel", ["random"], 2, workers=2, house_rules=[Broken()])


def test_ctrl_c_ends_workers_in_the_middle_of_a_heat():
    def interrupt(*_):
        workers.extend(multiprocessing.active_children())
        raise KeyboardInterrupt

    workers = []
    with pytest.raises(KeyboardInterrupt):
        training.arena("duel", ["random"], 100_000, workers=2, progress=interrupt, **QUICK)
    assert [worker.is_alive() for worker in workers] == [False, False]
